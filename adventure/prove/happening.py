"""Whether a condition can ever be true, and by what play."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TypeGuard

from adventure.core import operators
from adventure.core.formula import Formula, constant, reading, within
from adventure.core.problems import Place
from adventure.core.sheet import NUMBER_LIMIT
from adventure.engine.nodes import Enter, Node
from adventure.prove.allowance import Allowance
from adventure.prove.flow import Goal, Watchpoint
from adventure.prove.inquiry import Inquiry
from adventure.prove.lowering import Asker
from adventure.prove.prover import GIVING_UP, Doubt, Prover, Unsettled
from adventure.prove.replaying import values
from adventure.prove.simulation import Simulator, Visit
from adventure.prove.verdict import Evidence
from adventure.story.conditions import substituted
from adventure.story.hazards import Hazards
from adventure.story.model import Scenario
from adventure.story.slots import visits_key

HAPPENS = Goal("happens", Place(""))


def on_entering(formula: Formula, scene: str | None) -> Formula:
    """A formula as a scene's own conditions see it, for whom this visit has been counted."""
    if scene is None:
        return formula
    key = visits_key(scene)
    return substituted(formula, {key: within(operators.total([reading(key), constant(1)]), 0, NUMBER_LIMIT)})


def is_entry(node: Node) -> TypeGuard[Enter]:
    return isinstance(node, Enter) and not node.resumes


class Condition(Asker):
    """The question of a test on entering a scene. With no scene, it is put on entering any, and at every pause."""

    def __init__(self, test: Formula, scene: str | None) -> None:
        self.watchpoint = Watchpoint(HAPPENS, test)
        self.scene = scene

    def at_node(self, node: Node) -> Iterator[Watchpoint]:
        if is_entry(node) and self.scene in (None, node.scene.id):
            yield self.watchpoint

    def at_every_pause(self) -> Iterator[Watchpoint]:
        if self.scene is None:
            yield self.watchpoint


class Happening(Inquiry):
    """The search for a play that makes a test true. `play` is the shortest found."""

    def __init__(self, scenario: Scenario, test: Formula, scene: str | None, allowance: Allowance) -> None:
        watched = Hazards(scenario.slots).holding(on_entering(test, scene))
        super().__init__(scenario, [Condition(watched, scene)], allowance)
        self.visits = visits_key(scene or "")
        self.test = test
        self.play: Evidence | None = None

    def shown_goals(self) -> list[Goal]:
        return [HAPPENS]

    def after_sampling(self, simulator: Simulator) -> None:
        if witness := simulator.witnesses.get(HAPPENS):
            self.write_down(witness)

    def search(self, prover: Prover) -> None:
        self.allowance.begin("Proving")
        prover.share_out([partial(self.settle, prover)])

    def settle(self, prover: Prover) -> None:
        prover.settle(HAPPENS)
        if HAPPENS in self.witnesses and not (self.play or self.write_down(self.witnesses[HAPPENS])):
            raise Unsettled(Doubt.INEXACT)

    def write_down(self, witness: Visit, shortest: bool = False) -> bool:
        if play := next(self.replays(HAPPENS, witness), None):
            sheet = play.sheet.plus(self.visits, 1) if self.visits in play.sheet else play.sheet
            self.play = play.evidence(shortest, dict(values(self.scenario, self.test.reads, sheet)))
        return bool(play)

    def shorten(self, prover: Prover) -> None:
        with suppress(*GIVING_UP):
            if self.play and (witness := prover.shortest(prover.states(HAPPENS))):
                self.write_down(witness, shortest=True)

    @property
    def answer(self) -> str:
        return "yes" if self.play else "no" if HAPPENS in self.ruled_out else "not settled"

    @property
    def is_settled(self) -> bool:
        return self.answer != "not settled"
