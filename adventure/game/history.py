"""Keeps a game's points as records, and makes a game again from records, in a story that may have been edited."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from adventure.core.problems import Place, Problem
from adventure.core.sheet import Sheet
from adventure.engine import stepping
from adventure.engine.compiler import CALL_LIMIT
from adventure.engine.nodes import End, Fail, Menu, Question
from adventure.engine.stepping import State
from adventure.game.game import Game
from adventure.game.log import RollLine
from adventure.game.points import Point, Standing, Tallies
from adventure.game.records import Record, encoded
from adventure.game.renames import Renames
from adventure.game.turn import Turn
from adventure.game.values import Values

ANCHORED = ("choices", "ending")  # any other point is found by playing its turn again from the one before


class Totals:
    """The records' changes, added up as far as one of them. Going forward costs only the difference."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.records = records
        self.rewind()

    def rewind(self) -> None:
        self.count = 0
        self.values: dict[str, Any] = {}
        self.tries: dict[str, int] = {}
        self.told: dict[str, tuple[int, int]] = {}
        self.visits: dict[str, int] = {}

    def after(self, count: int) -> "Totals":
        if count < self.count:
            self.rewind()
        for record in self.records[self.count : count]:
            self.values |= record.values
            self.tries |= record.tries
            self.told |= record.told
            self.visits |= record.visits
        self.count = count
        return self


def kind_of(state: State) -> str:
    return {Menu: "choices", Question: "question", End: "ending", Fail: "fault"}.get(type(state.node), "check")


def changed(now: Mapping[str, Any], before: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in now.items() if before.get(key) != value}


def meaning(throw: RollLine) -> RollLine:
    return throw._replace(check="", gloss="")


class History:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.values = Values(game.program.scenario)
        self.points: list[Point] = []
        self.records: list[Record] = []
        self.encoded: list[bytes] = []
        self.totals = Totals(self.records)
        self.sheet: Mapping[str, Any] = {}  # the latest one recorded

    def catch_up(self) -> None:
        """Follows the game through whatever has been played or undone."""
        points, kept = self.game.points, min(len(self.points), len(self.game.points))
        while kept and self.points[kept - 1] is not points[kept - 1]:
            kept -= 1
        if kept < len(self.points):
            del self.points[kept:], self.records[kept:], self.encoded[kept:]
            self.totals.rewind()
            self.sheet = {}
        for point in points[kept:]:
            self.add(point, self.record(point))

    def add(self, point: Point, record: Record) -> None:
        self.points.append(point)
        self.records.append(record)
        self.encoded.append(encoded(record))

    def record(self, point: Point) -> Record:
        state, counters, before = point.state, point.standing.tallies, self.totals.after(len(self.records))
        # Visits are saved among the counters.
        moved = {key: value for key, value in changed(state.sheet, self.sheet).items() if not key.startswith("visits:")}
        self.sheet = state.sheet
        return Record(
            kind_of(state),
            point.scene,
            state.node.frames if isinstance(state.node, Menu) else (),
            point.lines,
            point.steps,
            point.debug_command,
            counters.rolls,
            changed({key: self.values.saved(key, value) for key, value in moved.items()}, before.values),
            changed(counters.tries, before.tries),
            changed(counters.told, before.told),
            changed(counters.visits, before.visits),
        )

    def restore(self, records: list[Record]) -> int:
        """Fills a new game. Gives the number of points dropped from the end because the story no longer has them."""
        renames = Renames(self.game.program)
        finder = Finder(self.game, self.values, list(renames.records(records) if renames.needed else records))
        kept = len(records)
        while kept and finder.standing(kept - 1).gone:
            kept -= 1
        for place, record in enumerate(finder.records[:kept]):
            find = partial(finder.standing, place)
            self.add(Point(record.lines, record.scene, record.steps, find, record.debug_command), record)
        self.game.points = list(self.points)
        return len(records) - kept


class Finder:
    """Finds where each record stands in the story as it is now."""

    def __init__(self, game: Game, values: Values, records: list[Record]) -> None:
        self.game = game
        self.values = values
        self.records = records
        self.totals = Totals(records)
        self.found: dict[int, Standing] = {}
        missing = Problem("unknown-scene", "this decision is no longer in the story; undo further", Place("save"))
        nowhere = State(Fail(missing), game.program.scenario.sheet)
        self.gone = Standing(nowhere, "", (), Tallies({}, 0, {}, {}), gone=True)

    def standing(self, place: int) -> Standing:
        first = place
        while first and first not in self.found and self.records[first].at not in ANCHORED:
            first -= 1
        for each in range(first, place + 1):
            if each not in self.found:
                find = self.anchored if self.records[each].at in ANCHORED else self.replayed
                self.found[each] = find(each) or self.gone
        return self.found[place]

    def anchored(self, place: int) -> Standing | None:
        record = self.records[place]
        if record.scene not in self.game.program.scenario.scenes:
            return None
        totals = self.totals.after(place + 1)
        state = self.state(record, self.values.sheet(totals.values, totals.visits))
        counters = Tallies(totals.tries, record.rolls, totals.told, totals.visits)
        try:
            return Turn(self.game.program, self.game.dice, counters).recall(state) if state else None
        except Problem:  # arithmetic in a label
            return None

    def state(self, record: Record, sheet: Sheet) -> State | None:
        program = self.game.program
        scene = program.scenario.scenes[record.scene]
        if record.at == "ending":
            return State(End(scene), sheet) if scene.ending else None
        if len(record.calls) > CALL_LIMIT or program.fall.value(sheet):  # new limits can leave the character lost
            return None
        try:
            for depth in range(len(record.calls)):
                program.resume(record.calls[: depth + 1])
        except KeyError:
            return None
        menu = program.compiler(scene.id, record.calls).menu
        state = stepping.settle(program, menu, sheet)[0] if menu else None
        return state if state and state.node is menu else None

    def replayed(self, place: int) -> Standing | None:
        record, before = self.records[place], self.found[place - 1] if place else None
        point = None if before and before.gone else self.game.replay(before, record.steps, record.debug_command)
        if not point or kind_of(point.state) != record.at:
            return None
        # An offer answers the roll that the player saw, so that roll must still mean the same.
        now, then = ([meaning(line) for line in each.lines if isinstance(line, RollLine)] for each in (point, record))
        return point.standing if record.at != "check" or now == then else None
