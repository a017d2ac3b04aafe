"""Starts a chapter again, for a game whose every decision in that chapter has been edited out of the story."""

from typing import NamedTuple

from adventure.core.sheet import Sheet
from adventure.engine import stepping
from adventure.engine.nodes import Fail
from adventure.game.game import Game
from adventure.game.hindsight import after_sets, choice_taken
from adventure.game.points import Point, Tallies
from adventure.game.records import PointRecord
from adventure.game.turn import Turn
from adventure.game.values import Totals, Values
from adventure.story.model import Scene
from adventure.story.slots import visits_key


class ChapterStart(NamedTuple):
    """A turn that enters a chapter, to follow the first `kept` records."""

    kept: int
    point: Point


def chapter_start(game: Game, records: list[PointRecord], playable: int) -> ChapterStart | None:
    """None if the last of the `playable` records is in the chapter that the game had reached, or if nothing tells."""
    scenes = game.program.scenario.scenes
    lost = range(playable, len(records))
    entered = [(place, scenes[name]) for place in lost for name in records[place].visits if name in scenes]
    entered = [(place, scene) for place, scene in entered if is_on_the_main_road(game, scene)]
    if not entered:
        return None
    chapter = entered[-1][1].chapter
    place = next(place for place, scene in entered if scene.chapter == chapter)
    latest = scenes.get(records[playable - 1].scene) if playable else None
    if not place or (latest and latest.chapter == chapter):
        return None
    opening = [scene for at, scene in entered if at == place and scene.chapter == chapter]
    point = entering(game, records, place, opening)
    return None if isinstance(point.state.node, Fail) else ChapterStart(place, point)


def is_on_the_main_road(game: Game, scene: Scene) -> bool:
    """Whether play can start from a scene with no call open."""
    return not (scene.storylet or scene.ending or scene.id in game.program.returning)


def entering(game: Game, records: list[PointRecord], place: int, opening: list[Scene]) -> Point:
    """Plays from the first of the scenes that opened a chapter in one turn, with what they did then taken back."""
    scenario = game.program.scenario
    values = Values(scenario)
    before, after = Totals(records, values).after(place), Totals(records, values).after(place + 1)
    keys = {effect.key for scene in opening for line in scene.beat.sets.values() for effect in line.effects}
    keys |= {visits_key(scene.id) for scene in opening} & scenario.slots.keys()
    on_the_way = values.sheet(before)
    if choice := choice_taken(game, records, place):
        on_the_way = after_sets(choice.beat, on_the_way)
    sheet = Sheet(values.sheet(after) | on_the_way.only(keys))
    visits = after.visits | {scene.id: before.visits.get(scene.id, 0) for scene in opening}
    tallies = Tallies(tries=after.tries, rolls=0, told=before.told, visits=visits)
    start = stepping.settle(game.program, game.program.enter(opening[0].id, ()), sheet)
    return Turn(game.program, game.dice, tallies).play(start, game.unasked())
