"""A scenario's scenes and the ways between them, as the outline and the diagrams draw them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from adventure.story.model import Beat, Route, Scenario, Scene, StoryletMenu, Trial


class Key(NamedTuple):
    """`kind` is `scene`, `tag` (all its storylets), `lost` (the scenario's route), `hook` or `chapter`."""

    kind: str
    id: str


LOST = Key("lost", "")


@dataclass
class Way:
    """`kind` is `goto`, `call`, `interrupt`, `lost`, `storylet` (from a tag) or `return`."""

    to: Key
    kind: str
    labels: list[str] = field(default_factory=list)
    share: float | None = None


@dataclass
class Stop:
    """`falls` is the share of departures that take the scenario's `lost` route."""

    key: Key
    title: str = ""
    chapter: str = ""
    ending: str = ""
    start: bool = False
    returns: bool = False
    elsewhere: bool = False  # outside the chapter being drawn
    seen: float | None = None
    falls: float = 0
    ways: list[Way] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)  # named in place of a way

    @property
    def name(self) -> str:
        kind, name = self.key
        return {"tag": f"any {name} storylet", "lost": "when lost", "hook": name.replace("_", " each ")}.get(kind, name)

    @property
    def is_junction(self) -> bool:
        """It stands for a rule of the story, and not for a part of it."""
        return self.key.kind in ("tag", "lost", "hook")

    @property
    def marks(self) -> list[str]:
        marks = {
            "start": self.start,
            f"ending: {self.ending}": self.ending,
            "returns": self.returns,
            f"seen {percent(self.seen or 0)}": self.seen is not None,
            f"lost {percent(self.falls)}": self.falls,
        }
        return [mark for mark, holds in marks.items() if holds]


@dataclass
class StoryMap:
    title: str
    stops: dict[Key, Stop]
    note: str = ""

    def chapters(self) -> dict[str, list[Stop]]:
        chapters = defaultdict(list)
        for stop in self.stops.values():
            chapters[stop.chapter].append(stop)
        return chapters


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def story_map(scenario: Scenario) -> StoryMap:
    # The chapter that play starts in comes first, wherever its file sorts.
    scenes = sorted(scenario.scenes.values(), key=lambda scene: scene.id != scenario.start)
    stops = [stop_of(scene, scenario) for scene in scenes]
    for tag, storylets in scenario.tagged.items():
        ways = [Way(Key("scene", scene.id), "storylet") for scene, _ in storylets]
        stops.append(Stop(Key("tag", tag), chapter=storylets[0][0].chapter, ways=ways))
    hooks = [(Key("hook", name), beat.call, "call") for name, beat in scenario.hooks.items()]
    for key, route, kind in [(LOST, scenario.lost, "lost"), *hooks]:
        if route:
            chapter = next((scenario.scenes[scene].chapter for scene in scenario.destinations(route)), "")
            stops.append(Stop(key, chapter=chapter, ways=merged(legs(route, kind))))
    wanted = {way.to for stop in stops for way in stop.ways}  # a tag that nothing draws or offers is no way in
    return StoryMap(scenario.title, {stop.key: stop for stop in stops if stop.key.kind != "tag" or stop.key in wanted})


def stop_of(scene: Scene, scenario: Scenario) -> Stop:
    routes = (scene.interrupt, scene.lost, *(beat.goto or () for beat in scene.beats()))
    return Stop(
        Key("scene", scene.id),
        scene.written,
        scene.chapter,
        scene.ending or "",
        scene.id == scenario.start,
        not scene.ending and any(leg.kind == "return" for route in routes for leg in route),
        ways=merged(legs(scene.beat.call, "call") if scene.ending else ways_out(scene)),
    )


def ways_out(scene: Scene) -> Iterator[Way]:
    yield from legs(scene.beat.call, "call")
    yield from legs(scene.interrupt, "interrupt")
    for choice in scene.choices:
        if isinstance(choice, StoryletMenu):
            yield Way(Key("tag", choice.tag), "call" if choice.call else "goto", ["offered"])
            yield from legs(choice.beat.goto, "goto")
        else:
            yield from legs(choice.beat.call, "call", choice.written)
            yield from onward(choice.beat, choice.trial, choice.written)
    yield from onward(scene.beat, scene.trial, "")
    yield from legs(scene.lost, "lost")


def onward(beat: Beat, trial: Trial | None, label: str) -> Iterator[Way]:
    """A check's ways are marked `success` or `failure` when only that side of it takes them."""
    if not trial:
        yield from legs(beat.goto, "goto", label)
        return
    sides: dict[tuple[Key, str], set[str]] = defaultdict(set)
    for degree, outcome in trial.outcomes.items():
        for way in (*legs(outcome.call, "call"), *legs(outcome.goto or beat.goto, "goto")):
            sides[way.to, way.kind].add("success" if trial.check.succeeds(degree) else "failure")
    for (to, kind), taken in sides.items():
        side = next(iter(taken)) if len(taken) == 1 else ""
        words = f"{label} [{side}]" if label and side else label or side
        yield Way(to, kind, [words] if words else [])


def legs(route: Route | None, kind: str, label: str = "") -> Iterator[Way]:
    for leg in route or ():
        if leg.kind in ("scene", "draw"):
            yield Way(Key("tag" if leg.kind == "draw" else "scene", leg.to), kind, [label] if label else [])


def merged(ways: Iterator[Way]) -> list[Way]:
    """One for each place and kind, with every label."""
    labels: dict[tuple[Key, str], dict[str, None]] = defaultdict(dict)
    for way in ways:
        labels[way.to, way.kind].update(dict.fromkeys(way.labels))
    return [Way(to, kind, list(words)) for (to, kind), words in labels.items()]
