"""The values that a story's names can have on entering a scene."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from adventure.core import operators
from adventure.core.formula import BadArithmetic, Formula, constant, reading
from adventure.core.intervals import hull, interval
from adventure.core.problems import Place
from adventure.core.sheet import FLAG, TEXT, SlotKind
from adventure.engine.nodes import Node
from adventure.prove.allowance import Allowance
from adventure.prove.flow import Goal, Watchpoint
from adventure.prove.happening import is_entry, on_entering
from adventure.prove.inquiry import Inquiry
from adventure.prove.lowering import Asker
from adventure.prove.prover import Doubt, Prover, Unsettled
from adventure.prove.simulation import Simulator, Visit
from adventure.story.conditions import both, one_or_more, unless
from adventure.story.hazards import Hazards
from adventure.story.journal import known
from adventure.story.model import Scenario

ENTERS = Goal("enters", Place(""))
LISTED = 40  # values; of a number that may have more, only the least and the greatest are looked for
FARTHEST = 1000  # from the nearest value, since a loop may count to a thousand million one at a time


@dataclass
class Possible:
    """The `values` that something can have. They are all its values if they are `listed` and `settled`.

    Otherwise a number's least and greatest are among them, save at an end that is `open`. A text that is not listed
    is the player's to type, or has too many spellings.
    """

    name: str
    formula: Formula
    is_the_books: bool = False
    start: Any = 0
    values: set[Any] = field(default_factory=set)
    listed: bool = True
    settled: bool = False
    open: set[int] = field(default_factory=set)  # -1 for the low end, and 1 for the high


def readable(scenario: Scenario) -> Iterator[Possible]:
    """All that a story's conditions can read, as they would write it."""
    for name, variable in scenario.variables.items():
        formula = variable.formula
        if formula.type.name == "set":
            yield from (
                Possible(f"{w} in {name}", held) for w, held in zip(formula.type.words, formula.args, strict=True)
            )
        else:
            yield Possible(name, formula)
    yield from (Possible(f"known({entry.id})", known(entry.id)) for entry in scenario.journal.values())
    for slot in scenario.slots.values():
        if slot.kind is SlotKind.VISITS:
            yield Possible(slot.name, reading(slot.key))
    for name, value in scenario.rules.readable().items():
        if isinstance(value, Formula) and value.reads and value.type.name != "set":
            yield Possible(name, value, is_the_books=True)


class Entrance(Asker):
    """The questions at a scene's entrance: whether each of some values can be as at the start, and otherwise."""

    def __init__(self, scenario: Scenario, scene: str, given: Formula, asked: list[Possible]) -> None:
        self.scene = scene
        self.watchpoints = [Watchpoint(ENTERS, given)]
        hazards = Hazards(scenario.slots)
        for each in asked:
            for sign in ("==", "!="):
                test = Formula(sign, (each.formula, constant(each.start, each.formula.type)), FLAG)
                self.watchpoints.append(
                    Watchpoint(ENTERS._replace(detail=each.name + sign), both(given, hazards.holding(test)))
                )

    def at_node(self, node: Node) -> list[Watchpoint]:
        return self.watchpoints if is_entry(node) and node.scene.id == self.scene else []


class Entering(Inquiry):
    """The search for every value on entering a scene, in the plays where a condition is `given` there."""

    def __init__(self, scenario: Scenario, scene: str, given: Formula, allowance: Allowance) -> None:
        self.hazards = Hazards(scenario.slots)
        self.given = self.hazards.holding(on_entering(given, scene))
        self.possible = list(readable(scenario))
        for each in self.possible:
            each.formula = on_entering(each.formula, scene)
            with suppress(BadArithmetic):
                each.start = each.formula.value(scenario.sheet)
        super().__init__(scenario, [Entrance(scenario, scene, self.given, self.possible)], allowance)

    def shown_goals(self) -> list[Goal]:
        return []

    def shorten(self, prover: Prover) -> None:
        """No play is shown."""

    def after_sampling(self, simulator: Simulator) -> None:
        kept = (visit for location, _ in simulator.flow.watchpoints[ENTERS] for visit in simulator.kept[location])
        for visit in [*kept, *(visit for goal, visit in simulator.witnesses.items() if goal.code == ENTERS.code)]:
            self.note(visit)

    def note(self, visit: Visit) -> None:
        sheet: Any = visit.values
        if self.given.value(sheet):
            for each in self.possible:
                with suppress(BadArithmetic):
                    each.values.add(each.formula.value(sheet))

    def search(self, prover: Prover) -> None:
        self.allowance.begin("Proving", len(self.possible) + 1)
        prover.share_out([partial(prover.settle, ENTERS), *(partial(self.settle, prover, p) for p in self.possible)])

    def can(self, prover: Prover, test: Formula) -> bool:
        """Whether play can enter with a test true. If so, all the values that it enters with are noted."""
        test = both(self.given, self.hazards.holding(test))
        visit = prover.reach(prover.where((location, test) for location, _ in prover.flow.watchpoints[ENTERS]))
        if visit:
            self.note(visit)
        return bool(visit)

    def settle(self, prover: Prover, each: Possible) -> None:
        bounds = prover.bounds
        boxes = [bounds.boxes[place] for place, _ in prover.flow.watchpoints[ENTERS] if place in bounds.boxes]
        if boxes and each.formula.type == TEXT:
            each.listed = prover.space.texts.spellings(each.formula) is not None
        elif boxes and each.formula.type.name == "number":
            low, high = hull(interval(each.formula, bounds.lookup(box)) for box in boxes)
            each.listed = high - low < LISTED
        if each.listed:
            self.find_all(prover, each)
        elif each.formula.type != TEXT and (each.values or self.can(prover, is_other(each))):
            self.find_extreme(prover, each, -1)
            self.find_extreme(prover, each, 1)
        each.settled = self.is_closed

    def find_all(self, prover: Prover, each: Possible) -> None:
        while True:
            found = len(each.values)
            if not self.can(prover, is_other(each)):
                return
            if len(each.values) == found:
                raise Unsettled(Doubt.INEXACT)

    def find_extreme(self, prover: Prover, each: Possible, sign: int) -> None:
        """Goes outwards in strides that double for as long as play can follow, and then begins again."""
        stride, first = 1, max(sign * value for value in each.values)
        while (farthest := max(sign * value for value in each.values)) - first < FARTHEST:
            beyond = operators.binary(">=" if sign > 0 else "<=", each.formula, constant(sign * (farthest + stride)))
            if self.can(prover, beyond):
                stride *= 2
            elif stride == 1:
                return
            else:
                stride = 1
        each.open.add(sign)

    @property
    def answer(self) -> str:
        """Whether any play enters."""
        return "yes" if ENTERS in self.witnesses else "no" if ENTERS in self.ruled_out else "not settled"

    @property
    def is_settled(self) -> bool:
        return self.answer == "no" or (self.answer == "yes" and all(each.settled for each in self.possible))


def is_other(each: Possible) -> Formula:
    """Whether something has a value that has not been seen yet."""
    formula = each.formula
    return unless(one_or_more(Formula("==", (formula, constant(v, formula.type)), FLAG) for v in sorted(each.values)))
