"""What values a story's numbers can take, and which counters can be capped without changing any play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from adventure.core.formula import COMPARISONS, Effect, Formula
from adventure.core.intervals import Interval, interval, is_numeric
from adventure.core.sheet import NUMBER, Slot

PATIENCE = 8  # rounds in which a bound may creep, before it is widened to the slot's own limit


def bounds(slots: Mapping[str, Slot], effects: Iterable[Effect], free: Iterable[str]) -> dict[str, Interval]:
    """Bounds on each slot that hold in every play: the least fixed point over intervals, with widening.

    The effects may come in any order, any number of times. A `free` slot may take any value within its limits.
    """
    known = {key: (slot.low, slot.high) for key, slot in slots.items() if is_numeric(slot.type)}
    tracked = {key for key in known if slots[key].type == NUMBER}.difference(free)
    known |= {key: (slots[key].start, slots[key].start) for key in tracked}
    changes = [effect for effect in effects if effect.key in tracked]
    rounds = 0
    while widen(known, changes, slots, leap=rounds >= PATIENCE):
        rounds += 1
    return known


def widen(known: dict[str, Interval], effects: Sequence[Effect], slots: Mapping[str, Slot], leap: bool) -> bool:
    """Makes room in `known` for what each effect can come to, and says whether any bound has moved."""
    moved = False
    for key, formula in effects:
        (low, high), (least, most), slot = known[key], interval(formula, known.__getitem__), slots[key]
        if least < low:
            low = slot.low if leap else max(least, slot.low)
        if most > high:
            high = slot.high if leap else min(most, slot.high)
        if (low, high) != known[key]:
            known[key] = low, high
            moved = True
    return moved


def terms(formula: Formula) -> Iterator[tuple[int, Formula]]:
    """A sum's terms, with their signs."""
    stack = [(1, formula)]
    while stack:
        sign, part = stack.pop()
        if part.op == "+":
            stack += [(sign, arg) for arg in part.args]
        elif part.op == "-":
            stack += [(sign, part.args[0]), (-sign, part.args[1])]
        else:
            yield sign, part


class Counters:
    """The numbers that only move one way, unless they are set afresh, and are only held against bounded figures.

    Past the furthest of those figures, every value of such a number behaves alike, so it can be capped there.
    `known` bounds every slot. A `fixed` slot is used in some way that the effects and the tests do not show.
    """

    def __init__(
        self, slots: Mapping[str, Slot], known: Mapping[str, Interval], effects: Iterable[Effect], fixed: Iterable[str]
    ) -> None:
        self.slots = slots
        self.known = known
        self.spoiled = set(fixed)
        self.marks: dict[str, list[int]] = defaultdict(list)  # figures that each is held against
        self.direction: dict[str, int] = {}
        self.other_uses: list[Formula] = []
        for key, formula in effects:
            if slots[key].type == NUMBER and key in formula.reads:
                self.add_step(key, formula.args[0] if formula.op == "within" else formula)
            else:
                self.other_uses.append(formula)

    def add_step(self, key: str, formula: Formula) -> None:
        own = [(sign, term.op) for sign, term in terms(formula) if key in term.reads]
        others = [(sign, term) for sign, term in terms(formula) if key not in term.reads]
        low, high = self.total(others)
        direction = 1 if low >= 0 else -1 if high <= 0 else 0
        if own == [(1, "slot")] and direction and self.direction.setdefault(key, direction) == direction:
            self.other_uses += [term for _, term in others]
        else:
            self.spoiled.add(key)
            self.other_uses.append(formula)

    def total(self, signed: Iterable[tuple[int, Formula]]) -> Interval:
        ranges = [sorted(sign * end for end in interval(term, self.known.__getitem__)) for sign, term in signed]
        return sum(low for low, _ in ranges), sum(high for _, high in ranges)

    def caps(self, tests: Iterable[Formula]) -> dict[str, Interval]:
        """The limits within which each counter can be held, where these tests are all that is asked of it."""
        stack, seen = [*tests, *self.other_uses], set()
        while stack:
            formula = stack.pop()
            if formula in seen or formula.reads.isdisjoint(self.direction):
                continue
            seen.add(formula)
            if formula.op == "slot":
                self.spoiled |= formula.reads
            elif (formula.op in COMPARISONS or formula.op == "in") and formula.args[0].type == NUMBER:
                for other in formula.args[1:]:
                    stack += self.compared(formula.args[0], other)
            else:
                stack += formula.args
        caps = {}
        for key in self.direction.keys() - self.spoiled:
            slot, marks = self.slots[key], [self.slots[key].start, *self.marks[key]]
            if self.direction[key] > 0:
                caps[key] = slot.low, min(max(marks) + 1, slot.high)
            else:
                caps[key] = max(min(marks) - 1, slot.low), slot.high
        return caps

    def compared(self, left: Formula, right: Formula) -> list[Formula]:
        """Notes where each counter in `left - right` stops mattering, and gives the terms that are not counters."""
        signed = [*terms(left), *((-sign, term) for sign, term in terms(right))]
        others = []
        for place, (sign, term) in enumerate(signed):
            if term.op == "slot" and term.args[0] in self.direction:
                rest = signed[:place] + signed[place + 1 :]
                low, high = self.total((-sign * its_sign, each) for its_sign, each in rest)
                self.marks[term.args[0]].append(high if self.direction[term.args[0]] > 0 else low)
            else:
                others.append(term)
        return others
