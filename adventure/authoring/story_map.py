"""A scenario's scenes and the ways between them, as the outline and the diagrams draw them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from adventure.scenario.model import Beat, Route, Scenario, Scene, StoryletMenu, Trial
from adventure.scenario.wording import some


class Key(NamedTuple):
    """`kind` is `scene`, `tag` (all its storylets), `lost` (the scenario's route), `hook` or `chapter`."""

    kind: str
    id: str


LOST = Key("lost", "")
MOST_CALLERS = 3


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


def add_odds(drawn: StoryMap, seen: Mapping[str, float], shares: Mapping[tuple[str, str], float]) -> None:
    """Each share goes on one way, so that those out of a scene add up. Returns and hooks get ways of their own."""
    stops = drawn.stops
    leads_to = {key: {way.to for way in stop.ways} for key, stop in stops.items() if key.kind != "scene"}
    fallen, hooked = (
        {end for key in leads_to if key.kind == kind for to in leads_to[key] for end in leads_to.get(to, {to})}
        for kind in ("lost", "hook")
    )
    departures: dict[str, dict[Key, float]] = defaultdict(dict)
    for (source, target), share in shares.items():
        departures[source][Key("scene", target)] = share
    for stop in (stop for stop in stops.values() if stop.key.kind == "scene"):
        stop.seen, left = seen.get(stop.key.id, 0), departures[stop.key.id]
        # After a call, the way on may be counted from the called scene, so no figure there does not mean never.
        certain = bool(left) and hooked.isdisjoint(left) and not any(way.kind == "call" for way in stop.ways)
        taken = set(left)
        for way in sorted(stop.ways, key=lambda way: way.to.kind != "scene"):
            ends = leads_to.get(way.to, {way.to})
            if (reached := left.keys() & ends) or (certain and taken.isdisjoint(ends)):
                way.share = sum(left.pop(key) for key in sorted(reached))
        stop.falls = sum(share for key, share in left.items() if key in fallen)
        unwritten = sorted(left.keys() - fallen, key=lambda key: (-left[key], key))
        stop.ways += [Way(key, "call" if key in hooked else "return", share=left[key]) for key in unwritten]
        if stop.returns:  # a return to a menu enters no scene, so the shares would be of only some departures
            stop.falls, stop.ways = 0, [replace(way, share=None) for way in stop.ways]


def untangle(drawn: StoryMap) -> None:
    """A scene that is called from all over would web a diagram with arrows, so its callers name it instead."""
    stops = drawn.stops
    callers = Counter(way.to for stop in stops.values() for way in stop.ways if way.kind == "call")
    for stop in stops.values():
        ways, stop.ways = stop.ways, []
        returns = sum(way.kind == "return" for way in ways)
        for way in ways:
            if way.kind == "call" and callers[way.to] > MOST_CALLERS:
                share = "" if way.share is None else f" {percent(way.share)}"
                stop.calls.append(f"calls {stops[way.to].name}{share}")
            elif way.kind != "return" or returns <= MOST_CALLERS:
                stop.ways.append(way)


def only(drawn: StoryMap, chapter: str) -> StoryMap:
    """One chapter, with the places just outside it."""
    inside = {key: stop for key, stop in drawn.stops.items() if stop.chapter == chapter}
    wanted = {way.to for stop in inside.values() for way in stop.ways}
    stops = {}
    for key, stop in drawn.stops.items():
        ways = [way for way in stop.ways if way.to in inside]
        if key in inside or key in wanted or ways:
            stops[key] = inside.get(key) or replace(stop, ways=ways, elsewhere=True)
    return replace(drawn, stops=stops)


def overview(drawn: StoryMap) -> StoryMap:
    """A stop for each chapter, and one for each ending."""

    def place(stop: Stop) -> Key:
        return (
            stop.key
            if stop.ending or stop.key.kind in ("lost", "hook")
            else Key("chapter", stop.chapter or "no chapter")
        )

    groups: dict[Key, list[Stop]] = defaultdict(list)
    for stop in drawn.stops.values():
        groups[place(stop)].append(stop)
    stops = {}
    for key, group in groups.items():
        ways = (Way(place(drawn.stops[way.to]), way.kind) for stop in group for way in stop.ways)
        outward = merged(way for way in ways if way.to != key and way.kind != "return")
        count = sum(stop.key.kind == "scene" for stop in group)
        whole = Stop(key, some(count, "scene"), start=any(stop.start for stop in group))
        stops[key] = replace(whole if key.kind == "chapter" else group[0], chapter="", ways=outward)
    return replace(drawn, stops=stops)
