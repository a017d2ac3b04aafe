"""A story as a flow graph: places joined by guarded edges, with the questions that are asked at each place."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from adventure.core.formula import ALWAYS, Effect, Formula, reads_of
from adventure.core.problems import Place, Where
from adventure.core.reaching import reached
from adventure.core.sheet import Slot, SlotKind
from adventure.prove.unfolding import Unfolding
from adventure.story.model import Scene


class Goal(NamedTuple):
    """Something that a play may or may not come to: a part of the story, an error, or what a writer has asked about.

    It is known by where it is written, so that it is one goal wherever calls and aliases repeat it.
    """

    code: str
    where: Place
    detail: str = ""


def goal_at(code: str, where: Where, detail: str = "") -> Goal:
    return Goal(code, Place(where.name, where.line, where.column), detail)


BEYOND = Goal("beyond", Place(""))  # leaving what has been laid out; no answer can be "no" until this one is


class Watchpoint(NamedTuple):
    """A play comes to `goal` if `test` holds as it arrives at the watchpoint's location."""

    goal: Goal
    test: Formula = ALWAYS


class EdgeKind(Enum):
    """How an edge comes to be taken, which gives its `label` its meaning."""

    PLAIN = auto()
    CHOICE = auto()  # the player picks it; the label is the move's id
    DRAW = auto()  # luck picks it; likewise
    DEGREE = auto()  # a check ends in the label, and changes its own slots
    ANSWER = auto()  # the player types a text into the slot that the label names
    NUMBER = auto()  # the player types any of that slot's values
    LUCK = auto()  # that slot takes any of its values


@dataclass(eq=False, repr=False, slots=True)
class Edge:
    """A step that can be taken when `guard` holds. Its effects all read the state as it was before any of them."""

    source: "Location"
    target: "Location"
    guard: Formula = ALWAYS
    effects: tuple[Effect, ...] = ()
    kind: EdgeKind = EdgeKind.PLAIN
    label: str = ""

    @property
    def is_decision(self) -> bool:
        return self.kind in (EdgeKind.CHOICE, EdgeKind.ANSWER, EdgeKind.NUMBER)


@dataclass(eq=False, repr=False, slots=True)
class Location:
    """A place where play can be. With no edges, play is over.

    At a `check` there is an edge for each way that it can end. Elsewhere the last edge is open when no other is.
    `scene` is set at a scene's entry, which `enters` marks, and at its menu.
    """

    scene: Scene | None = None
    enters: bool = False
    check: Unfolding | None = None
    edges: list[Edge] = field(default_factory=list)
    watchpoints: list[Watchpoint] = field(default_factory=list)

    def lead_to(self, target: "Location", guard: Formula = ALWAYS, effects: tuple[Effect, ...] = ()) -> "Location":
        self.edges.append(Edge(self, target, guard, effects))
        return target

    def reads(self) -> frozenset[str]:
        """The slots that decide its way on, or that its questions look at."""
        keys = reads_of([*(edge.guard for edge in self.edges), *(watchpoint.test for watchpoint in self.watchpoints)])
        typed = [edge.label for edge in self.edges if edge.kind in (EdgeKind.ANSWER, EdgeKind.NUMBER)]
        return keys.union(typed, self.check.keys if self.check else ())


class Flow:
    """The graph, cut down to the slots that some question depends on, and put in order.

    `loops` are its strong components, each before those that it leads to; one of a single location need not loop.
    `locations` follow that order. `edge_rank` is the order in which a depth-first search finishes with the edges.
    """

    def __init__(self, start: Location, slots: Mapping[str, Slot]) -> None:
        self.start = start
        locations = depth_first(start)[0]
        relevant = keep_relevant(locations)
        self.slots = {key: slot for key, slot in slots.items() if key in relevant}
        fuse(locations)
        locations, edges = depth_first(start)
        self.edge_rank = {edge: rank for rank, edge in enumerate(edges)}
        self.incoming: dict[Location, list[Edge]] = {location: [] for location in locations}
        for edge in edges:
            self.incoming[edge.target].append(edge)
        self.loops = list(strong_components(locations, self.incoming))
        self.locations = [location for loop in self.loops for location in loop]
        self.loop_of = {location: number for number, loop in enumerate(self.loops) for location in loop}
        self.watchpoints: dict[Goal, list[tuple[Location, Formula]]] = defaultdict(list)
        for location in self.locations:
            for goal, test in location.watchpoints:
                self.watchpoints[goal].append((location, test))

    def is_looped(self, edge: Edge) -> bool:
        return self.loop_of[edge.source] == self.loop_of[edge.target]

    def changes_freely(self, key: str) -> bool:
        """False for a slot that only counts things done `once`, which a `max` would not help. Only advice uses it."""
        limits = {key for key, slot in self.slots.items() if slot.kind in (SlotKind.ONCE, SlotKind.VISITS)}

        def onward(location: Location) -> list[Location]:
            return [
                edge.target for edge in location.edges if self.is_looped(edge) and limits.isdisjoint(edge.guard.reads)
            ]

        writing = [edge for edge in self.edge_rank if self.is_looped(edge) and key in dict(edge.effects)]
        return not writing or any(edge.source in reached([edge.target], onward) for edge in writing[:20])


def depth_first(start: Location) -> tuple[list[Location], list[Edge]]:
    """The locations in reverse postorder, and the edges in postorder."""
    seen, locations, edges = {start}, [], []
    stack: list[tuple[Edge | None, Location, Iterator[Edge]]] = [(None, start, iter(start.edges))]
    while stack:
        for edge in stack[-1][2]:
            if edge.target not in seen:
                seen.add(edge.target)
                stack.append((edge, edge.target, iter(edge.target.edges)))
                break
            edges.append(edge)
        else:
            way_in, location, _ = stack.pop()
            locations.append(location)
            if way_in:
                edges.append(way_in)
    return locations[::-1], edges


def strong_components(locations: list[Location], incoming: Mapping[Location, list[Edge]]) -> Iterator[list[Location]]:
    """Kosaraju's algorithm, given the locations in reverse postorder."""
    waiting = {location: place for place, location in enumerate(locations)}

    def before(location: Location) -> list[Location]:
        return [edge.source for edge in incoming[location] if edge.source in waiting]

    for location in locations:
        if location in waiting:
            members = reached([location], before) if before(location) else [location]
            yield sorted(members, key=waiting.pop)


def keep_relevant(locations: list[Location]) -> set[str]:
    """Drops every change to a slot that no question depends on, and gives the slots that are left."""
    sources: dict[str, set[str]] = defaultdict(set)
    read: set[str] = set()
    for location in locations:
        read |= location.reads()
        for edge in location.edges:
            for key, formula in edge.effects:
                sources[key] |= formula.reads
    relevant = reached(read, sources.__getitem__)
    for location in locations:
        for edge in location.edges:
            if edge.effects:
                edge.effects = tuple(effect for effect in edge.effects if effect.key in relevant)
            if edge.kind is EdgeKind.LUCK and edge.label not in relevant:
                edge.kind = EdgeKind.PLAIN
    return relevant


def fuse(locations: list[Location]) -> None:
    """Joins steps that always follow one another, so that every later pass has fewer to take."""
    ways_in: dict[Location, int] = defaultdict(int)
    for location in locations:
        for edge in location.edges:
            ways_in[edge.target] += 1
    for location in reversed(locations):
        for edge in location.edges:
            while (onward := passing_through(edge.target)) and can_extend(edge, onward):
                edge.effects += onward.effects
                ways_in[edge.target] -= 1
                ways_in[onward.target] += bool(ways_in[edge.target])
                edge.target = onward.target
        only = only_edge(location)
        if only and not only.effects and ways_in[only.target] == 1 and can_absorb(location, after := only.target):
            location.scene, location.edges = location.scene or after.scene, after.edges
            location.watchpoints += after.watchpoints
            for edge in location.edges:
                edge.source = location


def only_edge(location: Location) -> Edge | None:
    return location.edges[0] if len(location.edges) == 1 and location.edges[0].kind is EdgeKind.PLAIN else None


def passing_through(location: Location) -> Edge | None:
    """The way on from a location that does nothing itself."""
    return None if location.scene or location.watchpoints else only_edge(location)


def can_extend(edge: Edge, onward: Edge) -> bool:
    if not onward.effects:
        return True
    written = {effect.key for effect in edge.effects}
    clash = any(key in written or not written.isdisjoint(formula.reads) for key, formula in onward.effects)
    return not clash and edge.kind in (EdgeKind.PLAIN, EdgeKind.CHOICE, EdgeKind.DRAW)


def can_absorb(location: Location, after: Location) -> bool:
    same_scene = not (location.scene and after.scene) or location.scene is after.scene
    return same_scene and not (after.enters or after.check)
