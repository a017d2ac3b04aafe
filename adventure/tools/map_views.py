"""Ways of looking at a story's map: with its odds, untangled, a chapter alone, or from afar."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from adventure.core.wording import some
from adventure.tools.story_map import Key, Stop, StoryMap, Way, merged, percent

MOST_CALLERS = 3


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
