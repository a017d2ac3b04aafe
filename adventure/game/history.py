"""Keeps a game's points as records, and makes a game again from records, in a story that may have been edited."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from adventure.core.problems import Place, Problem
from adventure.core.sheet import Sheet
from adventure.engine import stepping
from adventure.engine.compiler import CALL_LIMIT
from adventure.engine.nodes import End, Fail, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import State
from adventure.game.game import Game
from adventure.game.log import Line, RollLine
from adventure.game.points import NO_TALLIES, Point, Standing, Tallies
from adventure.game.records import NestedMenu, PointRecord, encoded
from adventure.game.turn import Turn
from adventure.game.values import Totals, Values
from adventure.story.slots import visits_key

ANCHORED = ("choices", "ending")  # any other point is found by playing its turn again from the one before
MISSING = object()


def kind_of(state: State) -> str:
    return {Menu: "choices", Question: "question", End: "ending", Fail: "fault"}.get(type(state.node), "check")


def changed(now: Mapping[str, Any], before: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in now.items() if before.get(key, MISSING) != value}


def rolls_in(lines: tuple[Line, ...]) -> list[RollLine]:
    """The rolls among some lines, without the words that only name or explain them."""
    return [line._replace(check="", gloss="", by="") for line in lines if isinstance(line, RollLine)]


def nested_menu(program: Program, state: State) -> NestedMenu | tuple[()]:
    """What a save notes of the menu at a state, if it is not its scene's own."""
    menu = state.node
    if not (isinstance(menu, Menu) and menu.is_nested):
        return ()
    menus = program.compiler(menu.scene.id, menu.frames).menus
    ids = tuple(entry.choice.id for entry in menu.entries)
    return NestedMenu(degrees=menu.address.degree, place=menus.index(menu), among=len(menus), choices=ids)


def menu_of(record: PointRecord, menus: list[Menu]) -> Menu | None:
    """The one of its scene's menus that a record stands at. A nested menu is known by the choices that it has."""
    if not record.menu:
        return next((menu for menu in menus if not menu.is_nested), None)
    saved, ids = record.menu, set(record.menu.choices)

    def likeness(menu: Menu) -> tuple[int, bool]:
        shared = sum(not ids.isdisjoint((entry.choice.id, *entry.choice.was)) for entry in menu.entries)
        return shared, menu.address.degree == saved.degrees

    best = max(menus, key=likeness, default=None)
    if best and likeness(best)[0]:
        return best
    # Every label has been reworded, so only a scene that has kept its shape can tell.
    in_place = menus[saved.place] if saved.place < len(menus) == saved.among else None
    return in_place if in_place and len(in_place.entries) == len(ids) else None


class History:
    """A game's records, kept in step with its points.

    `aside` has the saved things that the story has no place for, each with the value that play uses instead. Such a
    value is not written until play changes it, so the saved one comes back if the edit is undone.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.values = Values(game.program.scenario)
        self.points: list[Point] = []
        self.records: list[PointRecord] = []
        self.encoded: list[bytes] = []
        self.totals = Totals(self.records, self.values)
        self.aside: dict[str, Any] = {}

    @property
    def latest(self) -> Totals:
        """What all the records add up to."""
        return self.totals.after(len(self.records))

    def catch_up(self) -> None:
        """Follows the game through whatever has been played or undone."""
        points, kept = self.game.points, min(len(self.points), len(self.game.points))
        while kept and self.points[kept - 1] is not points[kept - 1]:
            kept -= 1
        self.truncate(kept)
        for point in points[kept:]:
            self.add(point, self.record(point))

    def truncate(self, count: int) -> None:
        if count < len(self.points):
            del self.points[count:], self.records[count:], self.encoded[count:]
            self.totals.rewind()

    def add(self, point: Point, record: PointRecord) -> None:
        self.points.append(point)
        self.records.append(record)
        self.encoded.append(encoded(record))

    def record(self, point: Point) -> PointRecord:
        """The record of the next point."""
        state, tallies, before = point.state, point.standing.tallies, self.latest
        saved = {key: self.values.saved(key, state.sheet[key]) for key in self.values.slots}
        values = changed(saved, before.values | self.aside)
        for key in values:
            self.aside.pop(key, None)
        return PointRecord(
            at=kind_of(state),
            scene=point.scene,
            calls=state.node.frames if isinstance(state.node, Menu) else (),
            lines=point.lines,
            steps=point.steps,
            debug_command=point.debug_command,
            rolls=tallies.rolls,
            values=values,
            tries=changed(tallies.tries, before.tries),
            told=changed(tallies.told, before.told),
            visits=changed(tallies.visits, before.visits),
            menu=nested_menu(self.game.program, state),
            scale=self.game.program.scenario.rules.full_reserve,
        )

    def restore(self, records: list[PointRecord], finder: "StandingFinder") -> None:
        """Fills a new game with the first of the finder's records."""
        for place, record in enumerate(records):
            find = partial(finder.standing, place)
            self.add(Point(record.lines, record.scene, record.steps, find, record.debug_command), record)
        self.game.points = list(self.points)

    def replace_last(self, point: Point) -> None:
        """Puts a retelling in place of the last point. Whatever of its record was set aside stays in it."""
        old = self.records[-1]
        self.truncate(len(self.records) - 1)
        new = self.record(point)
        values = {key: value for key, value in self.values.of_record(old).items() if key in self.aside}
        told = {key: value for key, value in old.told.items() if key in self.aside}
        visits = {scene: count for scene, count in old.visits.items() if visits_key(scene) in self.aside}
        self.add(point, new._replace(values=values | new.values, told=told | new.told, visits=visits | new.visits))
        self.game.points[-1] = point


class StandingFinder:
    """Finds where each record stands in the story as it is now.

    With `same_effects`, a point inside a check counts as gone if its turn would now leave other values.
    """

    def __init__(self, game: Game, values: Values, records: list[PointRecord], same_effects: bool) -> None:
        self.game = game
        self.values = values
        self.records = records
        self.same_effects = same_effects
        self.totals = Totals(records, values)
        self.found: dict[int, Standing] = {}
        missing = Problem("unknown-scene", "this decision is no longer in the story; undo further", Place("save"))
        nowhere = State(Fail(missing), game.program.scenario.sheet)
        self.gone = Standing(nowhere, prompt="", items=(), tallies=NO_TALLIES, gone=True)

    def playable(self) -> int:
        """How many records there are up to the last that the story still has a place for."""
        count = len(self.records)
        while count and self.standing(count - 1).gone:
            count -= 1
        return count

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
        """A menu or an ending, from the record's own keys."""
        record = self.records[place]
        if record.scene not in self.game.program.scenario.scenes:
            return None
        totals = self.totals.after(place + 1)
        state = self.state(record, self.values.sheet(totals))
        tallies = Tallies(tries=totals.tries, rolls=record.rolls, told=totals.told, visits=totals.visits)
        return self.recalled(state, tallies) if state else None

    def recalled(self, state: State, tallies: Tallies) -> Standing | None:
        with suppress(Problem):  # arithmetic in a label
            return Turn(self.game.program, self.game.dice, tallies).recall(state)
        return None

    def state(self, record: PointRecord, sheet: Sheet) -> State | None:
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
        menu = menu_of(record, program.compiler(scene.id, record.calls).menus)
        state = stepping.settle(program, menu, sheet)[0] if menu else None
        return state if state and state.node is menu else None

    def replayed(self, place: int) -> Standing | None:
        """A question, an offer or a fault, by playing its turn again."""
        record, before = self.records[place], self.found[place - 1] if place else None
        point = None if before and before.gone else self.game.replay(before, record.steps, record.debug_command)
        if not point or kind_of(point.state) != record.at:
            return None
        state, totals = point.state, self.totals.after(place + 1)
        saved = self.values.sheet(totals).only(totals.values.keys() & self.values.slots.keys())
        sheet = Sheet(state.sheet | saved)
        if record.at == "question":
            return self.recalled(State(state.node, sheet, None, state.moves), point.standing.tallies)
        # An offer answers the roll that the player saw, so that roll must still mean the same.
        differs = rolls_in(point.lines) != rolls_in(record.lines) or (self.same_effects and sheet != state.sheet)
        return None if record.at == "check" and differs else point.standing
