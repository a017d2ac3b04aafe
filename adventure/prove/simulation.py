"""Single plays of the flow graph, with the story's own formulas and checks. Whatever one comes to is reachable."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from adventure.core.formula import ALWAYS, Formula
from adventure.core.limits import ANSWER_LIMIT
from adventure.core.sheet import TEXT
from adventure.core.wording import can_be_typed
from adventure.engine import stepping
from adventure.prove.allowance import Allowance
from adventure.prove.flow import Edge, EdgeKind, Flow, Goal, Location, Watchpoint
from adventure.prove.text_codes import fold, strangers
from adventure.prove.unfolding import Exit, Fork, Unfolding

CLOCK_STEPS = 64  # between looks at the clock
KEPT = 8  # visits at each scene's entry and menu
KEPT_SHARE = 0.03  # of the memory for all of them, though one is kept at each whatever it takes
SLOT_BYTES = 40


class Moves(NamedTuple):
    """The moves of a play, as a list linked backwards so that plays can share their beginnings.

    The last is a move's id, an answer, or the whole of a check.
    """

    earlier: "Moves | None"
    last: str | tuple[Unfolding, Fork, Exit]


class Visit(NamedTuple):
    """A play as it arrives at a location. `run` counts the scenes since its last decision."""

    location: Location
    values: dict[str, Any]
    moves: Moves | None = None
    choices: int = 0
    run: int = 0

    def move_ids(self) -> list[str]:
        ids: list[str] = []
        link = self.moves
        while link:
            link, last = link
            ids += [last] if isinstance(last, str) else reversed(last[0].moves(*last[1:]))
        return ids[::-1]


class Play:
    """A play in progress."""

    __slots__ = ("choices", "location", "moves", "run", "values")

    def __init__(self, visit: Visit) -> None:
        self.location, values, self.moves, self.choices, self.run = visit
        self.values: Any = dict(values)

    def visit(self) -> Visit:
        return Visit(self.location, self.values.copy(), self.moves, self.choices, self.run)

    @property
    def is_over(self) -> bool:
        return not self.location.edges or self.run > stepping.SCENE_RUN_LIMIT

    def take(self, edge: Edge, outcome: Any = None) -> None:
        """`outcome` is a check's exit, an answer, or the value that luck gives."""
        values, kind = self.values, edge.kind
        if kind is EdgeKind.PLAIN:
            pass
        elif kind is EdgeKind.DEGREE:
            check = edge.source.check
            assert check
            self.moves = Moves(self.moves, (check, check.row_at(values), outcome))
            values.update(zip(check.writes, outcome.written, strict=False))
        elif kind is EdgeKind.LUCK:
            values[edge.label] = outcome
        elif kind is EdgeKind.ANSWER or kind is EdgeKind.NUMBER:
            self.moves = Moves(self.moves, "" if outcome == values[edge.label] else str(outcome))
            values[edge.label], self.run = outcome, 0
        else:
            self.moves = Moves(self.moves, edge.label)
            if kind is EdgeKind.CHOICE:
                self.choices += 1
                self.run = 0
        if edge.effects:
            values.update([(key, formula.value(values)) for key, formula in edge.effects])
        self.location = edge.target
        self.run += edge.target.enters


class Simulator:
    """A random player of the flow graph, which remembers what its plays have come to.

    `witnesses` has a visit for each goal that one came to, and `kept` some for each scene.
    For the goals in `errors`, a witness gives way to one with fewer choices.
    """

    def __init__(self, flow: Flow, errors: set[Goal], allowance: Allowance) -> None:
        self.flow = flow
        self.errors = errors
        self.allowance = allowance
        self.start = Visit(flow.start, {key: slot.start for key, slot in flow.slots.items()}, run=1)
        self.count = 0
        self.unfinished = 0
        self.witnesses: dict[Goal, Visit] = {}
        self.open = {location: list(location.watchpoints) for location in flow.locations if location.watchpoints}
        self.kept: dict[Location, list[Visit]] = defaultdict(list, {flow.start: [self.start]})
        size = sum(bool(location.scene) for location in flow.locations) * SLOT_BYTES * (len(flow.slots) + 8)
        self.room = max(1, min(KEPT, int(allowance.memory * KEPT_SHARE / size)))
        self.arrivals: Counter[Location] = Counter()
        self.taken: Counter[Edge] = Counter()
        self.welcome: dict[Fork, tuple[list[Exit], list[Exit]]] = {}
        self.texts = [key for key, slot in flow.slots.items() if slot.type == TEXT]
        self.answers: list[str] = []  # the texts that the story spells, once they are known
        self.random = random.Random(0)

    def watch_only(self, may_hold: Callable[[Location, Formula], bool]) -> None:
        for location, watchpoints in self.open.items():
            unseen = (each for each in watchpoints if each.goal not in self.witnesses or each.goal in self.errors)
            self.open[location] = [each for each in unseen if may_hold(location, each.test)]

    def arrive(self, play: Play) -> bool:
        """Notes what a play has come to. Says whether any of it is new."""
        location, new = play.location, False
        if play.run > stepping.SCENE_RUN_LIMIT:
            return False
        if location.scene:
            self.keep(play)
        if watchpoints := self.open.get(location):
            values, still = play.values, list[Watchpoint]()
            for watchpoint in watchpoints:
                goal, test = watchpoint
                known = self.witnesses.get(goal)
                if known and goal not in self.errors:
                    continue
                if (test is ALWAYS or test.value(values)) and (not known or play.choices < known.choices):
                    self.witnesses[goal] = play.visit()
                    new = new or not known
                still.append(watchpoint)
            self.open[location] = still
        return new

    def keep(self, play: Play) -> None:
        """Reservoir sampling, which never drops the first visit."""
        kept = self.kept[play.location]
        self.arrivals[play.location] = arrivals = self.arrivals[play.location] + 1
        if len(kept) < self.room:
            kept.append(play.visit())
        elif 0 < (place := int(self.random.random() * arrivals)) < self.room:
            kept[place] = play.visit()

    def sample(self, patience: int, visit: Visit | None = None) -> None:
        """Plays on, from the start by default, until `patience` steps in a row bring nothing new."""
        play, idle = Play(visit or self.start), 0
        self.count += 1
        for step, _ in enumerate(self.wander(play)):
            if not step % CLOCK_STEPS:
                self.allowance.check()
            idle = 0 if self.arrive(play) else idle + 1
            if idle > patience:
                self.unfinished += 1
                return

    def wander(self, play: Play) -> Iterator[None]:
        """Moves a play at random, pausing at each location. Its dice are loaded, and it may be set in its ways."""
        chance = self.random.random
        luck, habit = self.random.choice([0.5, 0.8, 0.9, 0.97]), self.random.choice([0, 0, 0, 0.7, 1])
        habits: dict[Location, Edge] = {}
        yield
        while not play.is_over:
            location = play.location
            edges, outcome = location.edges, None
            if location.check:
                exits, welcome = self.exits(location.check, play.values)
                outcome = self.pick(welcome if chance() < luck else exits)
                edge = next(edge for edge in edges if edge.label == outcome.label)
            elif len(edges) == 1:
                edge = edges[0]
                if edge.kind is not EdgeKind.PLAIN:
                    outcome = self.pick(self.outcomes(edge, play.values))
            elif edges[0].kind is EdgeKind.PLAIN:
                edge = edges[0] if edges[0].guard.value(play.values) else edges[1]
            else:
                open_edges = [edge for edge in edges[:-1] if edge.guard.value(play.values)] or edges[-1:]
                if habits.get(location) in open_edges and chance() < habit:
                    edge = habits[location]
                else:  # of two at random, the less trodden
                    edge = habits[location] = min(
                        self.pick(open_edges), self.pick(open_edges), key=self.taken.__getitem__
                    )
                self.taken[edge] += 1
            play.take(edge, outcome)
            yield

    def pick(self, items: list[Any]) -> Any:
        return items[int(self.random.random() * len(items))]

    def exits(self, check: Unfolding, values: Any) -> tuple[list[Exit], list[Exit]]:
        """The ways that a check can end, and those of them that a lucky play takes."""
        fork = check.row_at(values)
        if fork not in self.welcome:
            exits = list(check.listed(fork.exits & check.ends))
            before = [values[key] for key in check.writes]

            def upset(way_out: Exit) -> tuple[bool, int]:
                fails = way_out.label not in check.check.degrees or not check.check.succeeds(way_out.label)
                return fails, sum(old != new for old, new in zip(before, way_out.written, strict=False))

            least = min(map(upset, exits))
            self.welcome[fork] = exits, [way_out for way_out in exits if upset(way_out) == least]
        return self.welcome[fork]

    def outcomes(self, edge: Edge, values: Any) -> list[Any]:
        """What can come of an edge, with the outcome that changes nothing first if there is one."""
        if check := edge.source.check:
            before = tuple(values[key] for key in check.writes)
            exits = [way_out for way_out in check.listed(check.row_at(values).exits) if way_out.label == edge.label]
            return sorted(exits, key=lambda way_out: way_out.written != before)
        if edge.kind is EdgeKind.LUCK:
            slot = self.flow.slots[edge.label]
            return [values[edge.label], *range(slot.low, slot.high + 1)]
        if edge.kind is EdgeKind.NUMBER:
            slot = self.flow.slots[edge.label]
            likely = (slot.low, slot.high, slot.start + 1, self.random.randint(slot.low, slot.high))
            return [values[edge.label], *(number for number in likely if number <= slot.high)]
        if edge.kind is EdgeKind.ANSWER:
            texts = [*(values[key] for key in self.texts), *self.answers]
            taken = set(map(fold, texts))
            stranger = next(text for text in strangers() if text not in taken)
            return [values[edge.label], stranger, *filter(can_be_typed, texts), stranger.ljust(ANSWER_LIMIT, "o")]
        return [None] if edge.guard.value(values) else []
