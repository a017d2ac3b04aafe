"""Puts some questions to a story: lays it out, samples plays, and replays in the real game whatever it finds."""

from collections.abc import Collection, Iterator, Sequence

from adventure.core.formula import reads_of
from adventure.core.problems import listed
from adventure.engine.program import Program
from adventure.prove.allowance import Allowance
from adventure.prove.flow import Goal
from adventure.prove.lowering import REPEAT_LIMIT, Asker, Lowering
from adventure.prove.prover import Doubt
from adventure.prove.replaying import SEEDS, Replayed, replayed, shows_items
from adventure.prove.simulation import Simulator, Visit
from adventure.story.model import Scenario

ROUND = 8  # plays
IDLE_ROUNDS = 2  # that find nothing new, before the search takes over
LEAST_SECONDS = 1.0  # for laying out a story and a first round of plays, however little is allowed
LEAST_PATIENCE = 300  # steps


class Inquiry:
    """A story's flow graph with some askers' questions in it, and the plays that have been made of it."""

    def __init__(self, scenario: Scenario, askers: Sequence[Asker], allowance: Allowance) -> None:
        self.scenario = scenario
        self.allowance = allowance
        self.program = Program(scenario)
        self.lowering = Lowering(self.program, askers, allowance)
        self.flow = self.lowering.flow()
        self.simulator = Simulator(self.flow, set(self.lowering.faults), allowance)

    def sample(self) -> None:
        """Makes plays for as long as they find things more cheaply than searches would."""
        plays, idle = self.simulator, 0
        while idle < IDLE_ROUNDS:
            found = len(plays.witnesses)
            for _ in range(ROUND):
                plays.sample(max(LEAST_PATIENCE, len(self.flow.locations)))
            idle = idle + 1 if len(plays.witnesses) == found else 0
            if self.allowance.spent > self.allowance.seconds / 4:
                return

    def replays(self, goal: Goal, visit: Visit) -> Iterator[Replayed]:
        """A witness in the real game, under seeds that give each `random` passage the item that it relied on."""
        tests = [test for location, test in self.flow.watchpoints.get(goal, ()) if location is visit.location]
        guards = [edge.guard for edge in self.flow.incoming[visit.location]] if goal in self.lowering.faults else []
        lucky = self.lowering.lucky
        items = {lucky[key]: visit.values[key] for key in reads_of(tests) if key in lucky}
        seeds = 1 if lucky.keys().isdisjoint(reads_of([*tests, *guards])) else SEEDS
        for play, game in replayed(self.program, visit, self.allowance, seeds):
            if shows_items(game, items):
                yield play

    def excuse(self, doubt: Doubt, keys: Collection[str]) -> str:
        return excuse(doubt, [self.scenario.slots[key].name for key in sorted(keys)], self.lowering.tangled)


def excuse(doubt: Doubt, unbounded: Sequence[str] = (), tangled: bool = False) -> str:
    """Why something was not settled, and what might help."""
    names = listed(unbounded, "and", 4)
    bound = f"a `max` and a `min` on {names}" if unbounded else ""
    match doubt:
        case Doubt.TIME:
            return f"The search ran out of time; {bound + ', or ' if bound else ''}more --seconds may let it finish."
        case Doubt.MEMORY:
            return "The search ran out of memory; more --memory may let it finish."
        case Doubt.LONG:
            return f"Only a play too long to replay could settle it{f'; {bound} would shorten it' if bound else ''}."
        case Doubt.INEXACT:
            what = "a product or quotient of large numbers, a text built from an answer, or a `once_per` of many values"
            advice = f"; {bound} may help" if bound else ""
            return f"The search cannot follow {what}, and no play bore out the worst case{advice}."
    if tangled:
        return f"Calls nest in so many ways that they repeat over {REPEAT_LIMIT:,} steps; use `goto` for some of them."
    if unbounded:
        return f"A check reads more values than can be tried; {bound} may let the search finish."
    return "A check goes on for more rolls, or reads more values, than can be tried."
