"""What values a story's numbers can take: which formulas might fail, and which counters can be capped."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import inf

from adventure.core.formula import COMPARISONS, Effect, Formula, parts
from adventure.core.limits import PRODUCT_LIMIT
from adventure.core.sheet import NUMBER, NUMBER_LIMIT, TEXT, Slot

Range = tuple[float, float]

ROUNDS = 64  # enough for anything that doubles to pass the limit; a counter that creeps is taken never to get there
RULE_FIGURE = (-1000, 1000)  # whatever a rule set works out for itself is small


def range_of(formula: Formula, known: Mapping[str, Range]) -> Range:
    op, args = formula.op, formula.args
    if formula.type != NUMBER:
        return (args[0], args[0]) if op == "const" and formula.type != TEXT else (0, max(1, len(formula.type.words)))
    if op in ("const", "slot", "count"):
        return (args[0], args[0]) if op == "const" else known[args[0]] if op == "slot" else (0, len(args))
    if op == "named":
        return range_of(args[0], known)
    if op not in ("+", "-", "*", "//", "%", "min", "max", "if", "within"):
        return RULE_FIGURE
    ranges = []
    for arg in args[op == "if" :]:  # not a comprehension, which would double the depth of a long sum
        ranges.append(range_of(arg, known))
    (a, b), (c, d) = ranges[:2]
    lows, highs = zip(*ranges, strict=True)
    if op == "*":
        corners = [x * y if x and y else 0 for x in (a, b) for y in (c, d)]
        return min(corners), max(corners)
    return {
        "+": (sum(lows), sum(highs)),
        "-": (a - d, b - c),
        "//": (0, b) if a >= 0 and c >= 0 else (-max(-a, b), max(-a, b)),
        "%": (min(0, c + 1), max(0, d - 1)),
        "min": (min(lows), min(highs)),
        "max": (max(lows), max(highs)),
        "if": (min(lows), max(highs)),
        "within": (min(max(a, c), highs[-1]), max(min(b, highs[-1]), c)),
    }[op]


def likely_ranges(slots: Mapping[str, Slot], effects: Iterable[Effect]) -> dict[str, Range]:
    numbers = {key: slot for key, slot in slots.items() if slot.type == NUMBER}
    wide = {key for key, slot in numbers.items() if slot.high - slot.low >= NUMBER_LIMIT // 2}
    known: dict[str, Range] = {
        key: (slot.start, slot.start) if key in wide else (slot.low, slot.high) for key, slot in numbers.items()
    }
    growing = [effect for effect in effects if effect.key in wide]
    for _ in range(ROUNDS):
        for key, formula in growing:
            (low, high), (least, most) = known[key], range_of(formula, known)
            known[key] = max(min(low, least), numbers[key].low), min(max(high, most), numbers[key].high)
    return known


def may_fail(formula: Formula, known: Mapping[str, Range]) -> bool:
    for part in parts(formula):
        if part.op in ("*", "//", "%"):
            low, high = range_of(part if part.op == "*" else part.args[1], known)
            if low <= 0 <= high if part.op != "*" else max(-low, high) > PRODUCT_LIMIT:
                return True
    return False


def terms(formula: Formula) -> Iterator[tuple[int, Formula]]:
    """A sum's terms, with their signs."""
    stack = [(1, formula)]
    while stack:
        sign, part = stack.pop()
        if part.op in ("+", "-"):
            stack += [(sign, part.args[0]), *((sign if part.op == "+" else -sign, arg) for arg in part.args[1:])]
        else:
            yield sign, part


class Counters:
    """Finds numbers that only move one way and are only held against bounded figures.

    Past the furthest of those figures, every value of such a number behaves alike, so it can be capped there.
    """

    def __init__(self, slots: Mapping[str, Slot], effects: Iterable[Effect], fixed: Iterable[str]) -> None:
        """`fixed` slots are used by the rules, whose insides cannot be seen."""
        self.slots = slots
        self.known: dict[str, Range] = {key: (s.low, s.high) for key, s in slots.items() if s.type == NUMBER}
        self.spoiled = set(fixed)
        self.marks: dict[str, list[float]] = defaultdict(list)  # figures that each is held against
        self.direction: dict[str, int] = {}
        self.rest: list[Formula] = []
        resets: dict[str, list[float]] = defaultdict(list)
        for key, formula in effects:
            if key not in self.known:
                self.rest.append(formula)
            elif key in formula.reads:
                self.stepped(key, formula.args[0] if formula.op == "within" else formula)
            else:
                self.rest.append(formula)
                resets[key] += range_of(formula, self.known)
        for key, direction in self.direction.items():
            if key not in self.spoiled:
                starts, (low, high) = [slots[key].start, *resets[key]], self.known[key]
                self.known[key] = (min(starts), high) if direction > 0 else (low, max(starts))

    def stepped(self, key: str, formula: Formula) -> None:
        own = [(sign, term) for sign, term in terms(formula) if key in term.reads]
        others = [(sign, term) for sign, term in terms(formula) if key not in term.reads]
        low, high = self.total(others)
        direction = 1 if low >= 0 else -1 if high <= 0 else 0
        plain = len(own) == 1 and own[0][0] == 1 and own[0][1].op == "slot"
        if plain and direction and self.direction.setdefault(key, direction) == direction:
            self.rest += [term for _, term in others]
        else:
            self.spoiled.add(key)
            self.rest.append(formula)

    def total(self, signed: Iterable[tuple[int, Formula]]) -> Range:
        ranges = [sorted(sign * end for end in range_of(term, self.known)) for sign, term in signed]
        return sum(low for low, _ in ranges), sum(high for _, high in ranges)

    def caps(self, tests: Iterable[Formula]) -> dict[str, tuple[int, int]]:
        stack, seen = [*tests, *self.rest], set()
        while stack:
            formula = stack.pop()
            if formula in seen or formula.reads.isdisjoint(self.direction):
                continue
            seen.add(formula)
            if formula.op in COMPARISONS and formula.args[0].type == NUMBER:
                stack += self.compared(*formula.args)
            elif formula.op and formula.op != "slot":
                stack += formula.args
            else:
                self.spoiled |= formula.reads
        caps = {}
        for key, direction in self.direction.items():
            slot, marks = self.slots[key], [self.slots[key].start, *self.marks[key]]
            if key not in self.spoiled:
                low, high = (-inf, max(marks) + 1) if direction > 0 else (min(marks) - 1, inf)
                caps[key] = int(max(low, slot.low)), int(min(high, slot.high))
        return caps

    def compared(self, left: Formula, right: Formula) -> list[Formula]:
        """Notes where each counter in `left - right` stops mattering, and gives the terms that are not counters."""
        signed = [*terms(left), *((-sign, term) for sign, term in terms(right))]
        others = []
        for place, (sign, term) in enumerate(signed):
            if term.op == "slot" and term.args[0] in self.direction:
                low, high = self.total((-sign * s, t) for s, t in signed[:place] + signed[place + 1 :])
                self.marks[term.args[0]].append(high if self.direction[term.args[0]] > 0 else low)
            else:
                others.append(term)
        return others
