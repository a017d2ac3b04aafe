"""Everything that `check` asks of a story, and the verdict that the answers add up to."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial

from adventure.core.problems import Problem
from adventure.prove import loops
from adventure.prove.allowance import Allowance, OutOfTime
from adventure.prove.facts import Facts
from adventure.prove.flow import Goal, goal_at
from adventure.prove.inquiry import LEAST_SECONDS, Inquiry
from adventure.prove.parts import Parts
from adventure.prove.prover import GIVING_UP, Doubt, Prover, Unsettled
from adventure.prove.replaying import causes, values
from adventure.prove.silences import Silences
from adventure.prove.simulation import Simulator, Visit
from adventure.prove.verdict import Diagnosis, Verdict, with_plays
from adventure.story.model import Scenario


class Survey(Inquiry):
    """The search for a story's errors, and for the parts of it that no play reaches."""

    def __init__(
        self, scenario: Scenario, connected: Collection[str], silences: Silences, allowance: Allowance
    ) -> None:
        self.silences = silences
        self.parts = Parts(scenario)
        self.facts = Facts(scenario)
        super().__init__(scenario, [self.parts, self.facts], allowance)
        for scene in scenario.scenes.values():  # also those that compiling will show to be out of reach
            if scene.id in connected:
                self.parts.scene(scene)
        self.errors: dict[Goal, Diagnosis] = {}
        self.confirmed: dict[Goal, Visit] = {}  # the witness that each error shows
        self.endless: dict[Goal, loops.Endless] = {}
        self.idle_facts: list[Problem] = []
        self.open_errors: int | None = None  # the questions about errors that have no answer yet, once they are put

    def shown_goals(self) -> list[Goal]:
        stated = [goal for goal, problem in self.facts.problems.items() if not self.silences.cover(problem)]
        return [*self.lowering.faults, *stated]

    def after_sampling(self, simulator: Simulator) -> None:
        for goal in self.shown_goals():
            witness = simulator.witnesses.get(goal)
            if witness and witness is not self.confirmed.get(goal):
                self.confirm(goal, witness)

    def search(self, prover: Prover) -> None:
        allowance = self.allowance
        about_errors: list[Callable[[], None]] = [
            self.find_idle_facts,
            *(partial(self.find_errors, prover, goals) for goals in self.error_groups()),
            *(partial(self.find_endless, partial(loops.traps, prover, loop)) for loop in loops.loops(prover)),
            partial(
                self.find_endless, partial(loops.long_runs, prover, self.lowering.locations, len(self.scenario.slots))
            ),
        ]
        self.open_errors = len(about_errors)
        unseen = [part for part in self.parts.messages if part not in self.witnesses]
        wanted = [part for part in unseen if not self.is_silenced(part)]
        tasks: list[Callable[[], None]] = [partial(self.answer, task) for task in about_errors]
        tasks += [partial(self.find_part, prover, part) for part in wanted]
        allowance.begin("Proving", len(tasks))
        prover.share_out(tasks)
        with allowance.until(min(allowance.deadline, allowance.spent + LEAST_SECONDS)):  # only to count them
            for part in sorted(set(unseen).difference(wanted)):
                with suppress(OutOfTime, Unsettled):
                    prover.settle(part)

    def answer(self, task: Callable[[], None]) -> None:
        task()
        assert self.open_errors
        self.open_errors -= 1

    def find_idle_facts(self) -> None:
        self.idle_facts = list(self.facts.idle(self.allowance))

    def is_silenced(self, part: Goal) -> bool:
        return self.silences.cover(self.parts.problem(part))

    def find_part(self, prover: Prover, part: Goal) -> None:
        prover.settle(part)
        if part in prover.ruled_out:
            for holder in sorted(self.parts.holders[part]):
                prover.settle(holder)

    def error_groups(self) -> list[list[Goal]]:
        """Each fault and fact by itself, and together all the mentions of one entry of the journal."""
        groups: dict[Goal | str, list[Goal]] = defaultdict(list)
        for goal in self.shown_goals():
            groups[self.facts.entries.get(goal, goal)].append(goal)
        return list(groups.values())

    def find_errors(self, prover: Prover, goals: list[Goal]) -> None:
        try:
            prover.settle(*goals)
        finally:
            found = [goal for goal in goals if goal in self.witnesses and goal not in self.errors]
            unconfirmed = [goal for goal in found if not self.confirm(goal, self.witnesses[goal])]
        if unconfirmed:
            raise Unsettled(Doubt.INEXACT)

    def find_endless(self, search: Callable[[], Iterator[loops.Endless]]) -> None:
        for endless in search():
            goal = goal_at(endless.problem.code, endless.problem.where, endless.problem.message)
            self.endless[goal] = endless
            if goal not in self.errors and not self.confirm(goal, endless.witness):
                raise Unsettled(Doubt.LONG if endless.is_stopped else Doubt.INEXACT)

    def confirm(self, goal: Goal, witness: Visit, shortest: bool = False) -> bool:
        """Notes an error if the real game bears it out."""
        is_stopped = goal in self.endless and self.endless[goal].is_stopped
        for play in self.replays(goal, witness, to_fault=is_stopped or goal in self.lowering.faults):
            if goal in self.facts.problems:
                problem = self.facts.problems[goal]
                explained = values(self.scenario, self.facts.shown[goal], play.sheet)
            elif goal in self.lowering.faults and goal.code != "endless":
                if not (play.fault and (play.fault.code, play.fault.where) == goal[:2]):
                    continue
                problem, explained = play.fault, causes(self.program, play.fault, play)
            else:
                if is_stopped and not (play.fault and play.fault.code == goal.code):
                    continue
                problem = Problem(goal.code, goal.detail, goal.where)
                explained = causes(self.program, problem, play)
            evidence = play.evidence(shortest, dict(explained))
            self.errors[goal] = Diagnosis(problem, evidence, self.facts.entries.get(goal, ""))
            self.confirmed[goal] = witness
            return True
        return False

    def shorten(self, prover: Prover) -> None:
        """Looks for the way to each error with the fewest choices, beginning with those that will be shown."""
        shown = with_plays(self.errors.values())
        for goal in sorted(
            self.errors, key=lambda goal: (self.errors[goal].problem not in shown, self.errors[goal].length)
        ):
            with suppress(*GIVING_UP):
                states = self.endless[goal].states if goal in self.endless else prover.states(goal)
                witness, (problem, evidence, entry) = prover.shortest(states), self.errors[goal]
                if evidence and witness and witness.move_ids() == self.confirmed[goal].move_ids():
                    self.errors[goal] = Diagnosis(problem, evidence._replace(shortest=True), entry)
                elif witness:
                    self.confirm(goal, witness, shortest=True)

    @property
    def is_settled(self) -> bool:
        """Of the questions about errors, that is."""
        return self.is_closed and self.open_errors == 0

    def add_to(self, verdict: Verdict) -> None:
        verdict.searched = True
        verdict.sound = self.is_settled
        verdict.findings += [*self.errors.values(), *map(Diagnosis, self.idle_facts)]
        if self.simulator:
            verdict.plays, verdict.unfinished = self.simulator.count, self.simulator.unfinished
            self.add_parts(verdict)
        if not verdict.proved:
            verdict.excuses = self.excuses()

    def add_parts(self, verdict: Verdict) -> None:
        """A part that no play reaches earns a warning, unless it lies inside another."""
        reached, ruled_out = set(self.witnesses), set(self.ruled_out)
        verdict.surveyed = True
        for part in sorted(self.parts.messages.keys() - reached, key=lambda part: (part.where, part)):
            holders = self.parts.holders[part]
            if self.is_silenced(part):
                verdict.silenced += 1
            elif not holders or holders & reached:
                if part in ruled_out:
                    verdict.findings.append(Diagnosis(self.parts.problem(part)))
                else:
                    verdict.unsettled.append(self.parts.problem(part))
            elif part in ruled_out and not holders <= ruled_out | self.parts.messages.keys():
                verdict.unsettled.append(self.parts.problem(part))
