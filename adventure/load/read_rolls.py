"""Reads the dice of a `roll(...)`, and works out each total that they can give."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from math import gcd, prod

from adventure.core import operators
from adventure.core.dice import MOST_THROWS, WORK_LIMIT, BadDice, Details, NamedDice, Pool, parsed, throws, too_many
from adventure.core.expressions import roll_key
from adventure.core.formula import BadArithmetic, Formula, constant
from adventure.core.problems import Problem, Where
from adventure.core.sheet import NUMBER, Sheet, Slot
from adventure.load.reader import FieldReader
from adventure.story.beats import DiceCase, DiceRoll

DICE_INSERT = re.compile(r"\$\{([^}]*)\}")
MOST_CASES = 100  # different sets of dice that one roll can come to
MOST_SHEETS = 20_000  # tried in finding them
TOTAL_COST = 12
SUMS_A_VALUE = 8


class RollReader:
    """Reads rolls. `slots` has those that dice may depend on, and `most` is the most rolls in one expression."""

    def __init__(self, reader: FieldReader, named: NamedDice, slots: Mapping[str, Slot]) -> None:
        self.reader = reader
        self.named = named
        self.slots = slots
        self.most = 0
        self.known: dict[str, dict[int, int]] = {}

    def rolls(self, notations: list[str], where: Where) -> tuple[DiceRoll, ...]:
        self.most = max(self.most, len(notations))
        return tuple(
            DiceRoll(roll_key(place), tuple(self.cases(notation, where))) for place, notation in enumerate(notations)
        )

    def cases(self, notation: str, where: Where) -> Iterator[DiceCase]:
        """The dice for each value that the notation's `${...}` can have."""
        notation = notation.strip("'\"")
        if found := re.fullmatch(r"(?:1 *, *)?(\d+)", notation):
            raise Problem("expression", f"`roll` takes dice; write `roll(d{found[1][:9]})`", where)
        sizes = [self.reader.expression(source, NUMBER, where) for source in DICE_INSERT.findall(notation)]
        faults = []
        values_found = self.values(sizes, where)
        for values in values_found:
            tests = [operators.binary("==", size, constant(value)) for size, value in zip(sizes, values, strict=True)]
            filled = notation
            for value in values:
                filled = DICE_INSERT.sub(str(value), filled, count=1)
            try:
                totals = self.totals(filled, where)
            except BadDice as bad:
                faults.append(Problem("arithmetic", str(bad), where))
                yield DiceCase(operators.all_of(*tests) if tests else None, {}, faults[-1])
            else:
                yield DiceCase(operators.all_of(*tests) if tests else None, totals)
        if faults and len(faults) == len(values_found):
            raise Problem("expression", faults[0].message, where)

    def values(self, sizes: list[Formula], where: Where) -> list[tuple[int, ...]]:
        """Every way that some numbers can come out together."""
        keys = sorted({key for size in sizes for key in size.reads})
        slots = [self.slots.get(key) for key in keys]
        ranges = [range(slot.low, slot.high + 1) for slot in slots if slot and slot.type.name != "text"]
        if len(ranges) < len(keys) or prod(map(len, ranges)) > MOST_SHEETS:
            message = "these dice depend on a number with no small limit; use a variable that has a `max`"
            raise Problem("too-big", message, where)
        self.reader.files.spend(prod(map(len, ranges)) * len(sizes), where)
        found = set()
        for held in product(*ranges):
            try:
                found.add(tuple(int(size.value(Sheet(zip(keys, held, strict=True)))) for size in sizes))
            except BadArithmetic:
                continue  # play stops at the test of the first case
        if not 0 < len(found) <= MOST_CASES:
            raise Problem("too-big", f"these dice have over {MOST_CASES} forms; add a number after the `roll`", where)
        return sorted(found)

    def totals(self, notation: str, where: Where) -> dict[int, int]:
        """Each total with its weight, from the lowest up. Raises `BadDice`."""
        if notation not in self.known:
            pools, added = parsed(notation, self.named)
            weights = Counter({added: 1})
            if all(pool.kept == pool.size for pool in pools):
                for pool in pools:
                    weights = self.with_pool(weights, pool, where)
            else:
                self.reader.files.spend(sum(map(cost_of_keeping, pools)), where)
                weights.clear()
                for throw in throws(notation, self.named, Details()):
                    weights[throw.total] += throw.weight
            common = gcd(*weights.values())
            self.known[notation] = {total: weights[total] // common for total in sorted(weights)}
        self.reader.files.spend(TOTAL_COST * len(self.known[notation]), where)
        return self.known[notation]

    def with_pool(self, weights: Counter[int], pool: Pool, where: Where) -> Counter[int]:
        """Adds dice that all count, by convolution, which is far quicker than telling their throws apart."""
        for _ in range(pool.size):
            self.reader.files.spend(len(weights) * len(pool.faces) // SUMS_A_VALUE, where)
            before, weights = weights, Counter()
            for (total, weight), (face, worth) in product(before.items(), pool.faces):
                weights[total + pool.sign * worth] += weight * face.weight
            if len(weights) > MOST_THROWS:
                raise too_many()
        return weights


def cost_of_keeping(pool: Pool) -> int:
    """About how much work a pool is for `throws`, counted as the values of a scenario are."""
    return min(WORK_LIMIT, (len(pool.faces) * pool.size) ** 2 * pool.kept // 4)
