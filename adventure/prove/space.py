"""The bits of a state: how many each slot has, and their order in the decision diagrams."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from oxidd.bcdd import BCDDManager

from adventure.core.formula import COMPARISONS, Formula, parts
from adventure.core.intervals import Interval
from adventure.prove.allowance import STACK
from adventure.prove.bit_vectors import BitVector, Circuits, States, fixed
from adventure.prove.bounds import Bounds
from adventure.prove.flow import Flow
from adventure.prove.text_codes import TextCodes

WIDE = 8  # bits; numbers with more are interleaved with those that they are added to or compared with
NODE_BYTES = 48  # with its share of the library's hash tables, at the moment when they double
CACHE_ENTRIES = 2**20
CACHE_ENTRY_BYTES = 20
GARBAGE = 2**20  # nodes that are let pile up before any are collected


class Space:
    """The Boolean variables that spell a state, and the manager of the diagrams over them.

    `variables` numbers each slot's bits, the least first. They hold its value less the low end of its `limits`.

    A slot that a check writes has a second set, `after`, for its new value. The diagrams may take `room` bytes.
    """

    def __init__(self, flow: Flow, bounds: Bounds, room: float) -> None:
        self.texts = TextCodes(flow, bounds.overall.__getitem__)
        self.limits = bounds.overall | dict.fromkeys(self.texts.starts, (0, self.texts.size - 1))
        widths = {key: (high - low).bit_length() for key, (low, high) in self.limits.items()}
        self.variables: dict[str, list[int]] = {key: [] for key in widths}
        rolled = {key for location in flow.locations if location.check for key in location.check.writes}
        self.after: dict[str, list[int]] = {key: [] for key in rolled}
        total = 0
        for key in bit_order(flow, widths):
            for numbers in (self.variables, self.after) if key in rolled else (self.variables,):
                numbers[key].insert(0, total)
                total += 1

        os.environ["OXIDD_STACK_SIZE"] = str(STACK)  # its own default reserves a gigabyte
        entries = int(min(CACHE_ENTRIES, room / 8 / CACHE_ENTRY_BYTES))
        nodes = int((room - entries * CACHE_ENTRY_BYTES) / NODE_BYTES)
        self.manager = BCDDManager(min(max(nodes, 4 * total + 16), 2**31 - 2), max(entries, 16), 1)
        self.bit = [self.manager.var(number) for number in self.manager.add_vars(total)]
        self.circuits = Circuits(self.manager.true())
        self.true, self.false = self.circuits.true, self.circuits.false
        self.collect_at = GARBAGE
        self.spelt: dict[tuple[str, int], list[tuple[int, bool]]] = {}

    def read(self, key: str, bounds: Interval) -> BitVector:
        """A slot that is known to lie within bounds. Bits that spell a value outside them stand for the nearest."""
        bits, low = tuple(self.bit[number] for number in self.variables[key]), self.limits[key][0]
        return self.circuits.clamp(BitVector(bits, low, low + 2 ** len(bits) - 1), *bounds)

    def stored(self, key: str, number: BitVector) -> Iterator[tuple[int, States]]:
        """What each of a slot's bits becomes when it is given a number."""
        variables = self.variables[key]
        return zip(variables, self.circuits.above(number, self.limits[key][0], len(variables)), strict=True)

    def holding(self, key: str, value: int, variables: list[int]) -> States:
        """The states in which some of a slot's variables spell a value."""
        states, offset = self.true, value - self.limits[key][0]
        for place, number in enumerate(variables):
            states &= self.bit[number] if offset >> place & 1 else ~self.bit[number]
        return states

    def cube(self, variables: Iterable[int]) -> States:
        """Some variables, in the form that the library quantifies over."""
        cube = self.true
        for number in sorted(variables, reverse=True):
            cube &= self.bit[number]
        return cube

    def depends(self, states: States, key: str) -> bool:
        return states.exists(self.cube(self.variables[key])) != states

    def assignment(self, values: Mapping[str, Any]) -> list[tuple[int, bool]]:
        """A state as the value of each variable."""
        numbers = {**values, **dict(self.texts.encoded(values))} if self.texts.starts else values
        assignment = []
        for key in self.variables:
            pair = key, numbers[key]
            if (bits := self.spelt.get(pair)) is None:
                offset = numbers[key] - self.limits[key][0]
                bits = self.spelt[pair] = [(n, bool(offset >> at & 1)) for at, n in enumerate(self.variables[key])]
            assignment += bits
        return assignment

    def first_value(self, key: str, sets: Iterable[States], values: Mapping[str, Any]) -> list[int]:
        """A value for one slot that puts a state in the first of some sets that any value does, if there is one.

        It is the least that is not negative, or else the least.
        """
        assignment, variables = self.assignment(values), self.variables[key]
        (low, high), cube = self.limits[key], self.cube(variables)

        def is_possible(states: States) -> bool:
            return states.exists(cube).eval(assignment)

        states = next(filter(is_possible, sets), None)
        if states is None:
            return []
        natural = states & ~self.circuits.less(self.read(key, (low, high)), fixed(0))
        states, value = natural if is_possible(natural) else states, low
        for place, number in reversed(list(enumerate(variables))):
            if is_possible(states & ~self.bit[number]):
                states &= ~self.bit[number]
            else:
                value += 1 << place
        return [min(value, high)]

    def tidy(self) -> None:
        """Frees unused nodes now and then. Left to itself, the library would first fill all the memory it may have."""
        if self.manager.approx_num_inner_nodes() > self.collect_at:
            self.manager.gc()
            self.collect_at = max(GARBAGE, 2 * self.manager.num_inner_nodes())


def bit_order(flow: Flow, widths: Mapping[str, int]) -> Iterator[str]:
    """A slot's key for each bit, from the top of the diagrams down, with the greatest of a slot's bits first.

    A change costs least near the top, so numbers that change often go there. The rest follow in the story's order,
    which keeps together what one scene decides.
    """
    changes: Counter[str] = Counter()
    for location in flow.locations:
        changes.update(location.check.writes if location.check else ())
        changes.update(key for edge in location.edges for key, _ in edge.effects)
    keys = [key for key in changes if widths.get(key)] + [key for key in widths if widths[key] and key not in changes]
    keys.sort(key=lambda key: -changes[key] if widths[key] > 1 and changes[key] > 3 else 0)
    groups = {key: [key] for key in keys}
    for related in mixed_together(flow, {key for key in keys if widths[key] > WIDE}):
        merged = list(dict.fromkeys(member for key in sorted(related) for member in groups[key]))
        groups |= dict.fromkeys(merged, merged)
    for group in {id(groups[key]): groups[key] for key in keys}.values():
        for place in reversed(range(max(widths[key] for key in group))):
            yield from (key for key in group if place < widths[key])


def mixed_together(flow: Flow, wide: set[str]) -> Iterator[frozenset[str]]:
    """Sets of wide slots that meet in one comparison or one change."""
    tests: set[Formula] = set()
    for location in flow.locations if len(wide) > 1 else ():
        tests.update(watchpoint.test for watchpoint in location.watchpoints)
        for edge in location.edges:
            tests.add(edge.guard)
            for key, formula in edge.effects:
                tests.add(formula)
                if key in wide and not wide.isdisjoint(formula.reads - {key}):
                    yield (formula.reads | {key}) & wide
    for test in tests:
        if len(test.reads & wide) > 1:
            yield from (part.reads & wide for part in parts(test) if part.op in (*COMPARISONS, "in"))
