"""Bounds on every slot at every location, by abstract interpretation over intervals.

They hold in every play. They size the bits of a state, and they answer many questions with no search at all.
"""

import heapq
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from math import prod
from typing import TypeAlias

from adventure.core.formula import ALWAYS, COMPARISONS, Formula, parts
from adventure.core.intervals import Interval, Lookup, hull, interval, is_numeric, narrowed
from adventure.prove.allowance import Allowance
from adventure.prove.flow import Edge, EdgeKind, Flow, Location
from adventure.prove.unfolding import Unfolding

Box: TypeAlias = dict[str, Interval]  # a slot that is left out has its starting value, or is never read again

PATIENCE = 2  # times that a bound may move in a loop before it leaps to the next figure that the story names
LEAPS = 12  # such times before it leaps to the slot's own limit
SMALL = 32  # values; a check's own counters are not widened, since it is unfolded for every value
ROW_LIMIT = 30_000  # sets of values for which one check is unfolded at one location


class Bounds:
    """An interval for each slot at each location, and `overall` for the whole story.

    `boxes` has the locations that play may come to, and `open` the edges that it may take.
    """

    def __init__(self, flow: Flow, allowance: Allowance) -> None:
        self.flow = flow
        self.allowance = allowance
        self.starts = {key: (slot.start, slot.start) for key, slot in flow.slots.items() if is_numeric(slot.type)}
        self.overall = dict(self.starts)
        self.boxes: dict[Location, Box] = {flow.start: {}}
        self.open: set[Edge] = set()
        self.last_read = last_reads(flow)
        self.thresholds = thresholds(flow)
        self.widened: dict[tuple[Edge | Location, str], tuple[Interval, int]] = {}  # with the times that it has moved
        self.checked: dict[tuple[Unfolding, tuple[Interval, ...]], dict[str, Box]] = {}
        self.allowed: dict[tuple[Formula, tuple[Interval | None, ...]], bool] = {}
        self.spread()

    def lookup(self, box: Box) -> Lookup:
        starts = self.starts
        return lambda key: box.get(key) or starts[key]

    def allow(self, location: Location, test: Formula) -> bool:
        """Whether a test may hold at a location, for all that bounds can tell."""
        box = self.boxes.get(location)
        if box is None or test is ALWAYS:
            return box is not None
        key = test, tuple(map(box.get, test.reads))  # the journal and `always` put the same tests at every pause
        if key not in self.allowed:
            self.allowed[key] = narrowed(test, True, self.lookup(box)) is not None
        return self.allowed[key]

    def spread(self) -> None:
        """Carries the boxes along the edges, a loop at a time and in laps, until none grows."""
        flow = self.flow
        rank = {location: place for place, location in enumerate(flow.locations)}
        agenda, waiting = [(0, 0, 0)], {flow.start}
        while agenda:
            self.allowance.check()
            loop, lap, place = heapq.heappop(agenda)
            location = flow.locations[place]
            waiting.remove(location)
            for edge, box in self.onward(location):
                self.open.add(edge)
                after = edge.target
                if self.merge(after, box) and after not in waiting:
                    waiting.add(after)
                    next_lap = lap + (rank[after] <= place) if flow.loop_of[after] == loop else 0
                    heapq.heappush(agenda, (flow.loop_of[after], next_lap, rank[after]))

    def merge(self, location: Location, box: Box) -> bool:
        """Says whether the location's box has grown."""
        old = self.boxes.get(location)
        if location.enters:
            loop = self.flow.loop_of[location]
            box = {key: bounds for key, bounds in box.items() if self.last_read[key] >= loop}
        if old is None:
            self.boxes[location] = box
            return True
        grown = {}
        for key, _ in old.items() ^ box.items():
            before, now = old.get(key) or self.starts[key], box.get(key) or self.starts[key]
            if now[0] < before[0] or now[1] > before[1]:
                grown[key] = min(before[0], now[0]), max(before[1], now[1])
        if grown:
            self.boxes[location] = old | grown
        return bool(grown)

    def onward(self, location: Location) -> Iterable[tuple[Edge, Box]]:
        """Each edge that may be taken, with the box after it."""
        box = self.boxes[location]
        if location.check:
            written = self.after_check(location, location.check)
            return [(edge, self.write(box, written[edge.label])) for edge in location.edges if edge.label in written]
        slot, ways = self.lookup(box), []
        for edge in location.edges:
            tighter = {} if edge.guard is ALWAYS else narrowed(edge.guard, True, slot)
            if tighter is not None:
                ways.append((edge, self.after_effects(edge, box | tighter if tighter else box)))
        return ways

    def after_effects(self, edge: Edge, box: Box) -> Box:
        if edge.kind in (EdgeKind.LUCK, EdgeKind.NUMBER):
            return self.write(box, {edge.label: self.declared(edge.label)})
        effects = [effect for effect in edge.effects if effect.key in self.starts]
        if not effects:
            return box
        slot = self.lookup(box)
        if self.flow.is_looped(edge):
            keys = {key for effect in effects for key in effect.formula.reads if key in self.starts}
            slot = {key: self.widen(edge, key, slot(key)) for key in keys}.__getitem__
        return self.write(box, {key: self.held(key, interval(formula, slot)) for key, formula in effects})

    def declared(self, key: str) -> Interval:
        return self.flow.slots[key].low, self.flow.slots[key].high

    def held(self, key: str, bounds: Interval) -> Interval:
        """No play takes a slot past its limits, though the bounds of a sum such as a remainder may not show it."""
        low, high = self.declared(key)
        return max(low, min(high, bounds[0])), max(low, min(high, bounds[1]))

    def write(self, box: Box, written: Box) -> Box:
        for key, (low, high) in written.items():
            least, most = self.overall[key]
            if low < least or high > most:
                self.overall[key] = min(low, least), max(high, most)
        return box | written

    def widen(self, step: Edge | Location, key: str, now: Interval) -> Interval:
        """Bounds on what a step in a loop reads. They move only so many times, which is why the analysis ends."""
        (low, high), moves = self.widened.setdefault((step, key), (now, 0))
        if low <= now[0] and now[1] <= high:
            return low, high
        least, most = self.declared(key)
        if moves >= PATIENCE:
            named = self.thresholds[key] if moves < LEAPS else []
            below, above = named[: bisect_right(named, now[0])], named[bisect_left(named, now[1]) :]
            now = (
                max([least, *below[-1:]]) if now[0] < low else low,
                min([most, *above[:1]]) if now[1] > high else high,
            )
        self.widened[step, key] = (bounds := hull([(low, high), now])), moves + 1
        return bounds

    def after_check(self, location: Location, check: Unfolding) -> dict[str, Box]:
        """Bounds on what a check writes, for each way that it may end."""
        slot, inputs = self.lookup(self.boxes[location]), []
        if not all(key in self.starts for key in check.reads):
            return self.after_anything(location, check)
        for key in check.reads:
            low, high = self.declared(key)
            may_run_on = key in check.writes and high - low > SMALL
            inputs.append(self.widen(location, key, slot(key)) if may_run_on else slot(key))
        if prod(high - low + 1 for low, high in inputs) > ROW_LIMIT or check.is_cut_short:
            return self.after_anything(location, check)
        if (check, tuple(inputs)) not in self.checked:
            self.checked[check, tuple(inputs)] = results(check, inputs)
        return self.checked[check, tuple(inputs)]

    def after_anything(self, location: Location, check: Unfolding) -> dict[str, Box]:
        """For a check that reads too many values to try them all."""
        return {edge.label: {key: self.declared(key) for key in check.writes} for edge in location.edges}


def results(check: Unfolding, inputs: list[Interval]) -> dict[str, Box]:
    exits = 0
    for row in product(*(range(low, high + 1) for low, high in inputs)):
        exits |= check.row(row).exits
    written = defaultdict(list)
    for label, values in check.listed(exits):
        written[label].append(values)
    return {
        label: {key: (min(each), max(each)) for key, each in zip(check.writes, zip(*rows, strict=True), strict=False)}
        for label, rows in written.items()
    }


def last_reads(flow: Flow) -> dict[str, int]:
    """For each slot, the last of the flow's loops in which anything reads it."""
    last = dict.fromkeys(flow.slots, -1)
    for location in flow.locations:
        keys = location.reads().union(*[formula.reads for edge in location.edges for _, formula in edge.effects])
        for key in keys:
            last[key] = flow.loop_of[location]
    return last


def thresholds(flow: Flow) -> dict[str, list[int]]:
    """For each slot, the figures on either side of those that a guard in a loop compares it with."""
    named: dict[str, set[int]] = defaultdict(set)
    guards = {edge.guard for edge in flow.edge_rank if edge.guard is not ALWAYS and flow.is_looped(edge)}
    for part in (part for guard in guards for part in parts(guard) if part.op in COMPARISONS):
        for figure in (arg.args[0] for arg in part.args if arg.op == "const" and is_numeric(arg.type)):
            for key in part.reads:
                named[key] |= {figure - 1, figure, figure + 1}
    return defaultdict(list, {key: sorted(figures) for key, figures in named.items()})
