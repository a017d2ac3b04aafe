"""A scenario's scenes and the ways between them, as the outline and the diagrams draw them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from adventure.story.model import Beat, Route, Scenario, Scene, StoryletMenu, Trial


class NodeKey(NamedTuple):
    """Which node of the map.

    `kind` is `scene`, `tag` (all its storylets), `lost` (the scenario's route), `hook` or `chapter`.
    """

    kind: str
    id: str


LOST = NodeKey("lost", "")


@dataclass
class MapEdge:
    """A way from one node to another. `kind` is `goto`, `call`, `interrupt`, `lost` or `storylet` (from a tag)."""

    to: NodeKey
    kind: str
    labels: list[str] = field(default_factory=list)
    share: float | None = None


@dataclass
class MapNode:
    """A scene, or a junction between scenes. `seen` and the shares of its departures are known only with the odds."""

    key: NodeKey
    title: str = ""
    chapter: str = ""
    ending: str = ""
    start: bool = False
    returns: bool = False
    elsewhere: bool = False  # outside the chapter being drawn
    seen: float | None = None
    fall_share: float = 0  # by the scenario's `lost` route
    return_share: float | None = None
    edges: list[MapEdge] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)  # named in place of an edge

    @property
    def name(self) -> str:
        kind, name = self.key
        if kind == "tag":
            return f"any {name} storylet"
        if kind == "hook":
            return name.replace("_", " each ")
        return "when lost" if kind == "lost" else name

    @property
    def is_junction(self) -> bool:
        """Whether it stands for a rule of the story, and not for a part of it."""
        return self.key.kind in ("tag", "lost", "hook")

    @property
    def marks(self) -> list[str]:
        """The notes that go beside its name."""
        marks = ["start"] if self.start else []
        if self.ending:
            marks.append(f"ending: {self.ending}")
        if self.returns:
            marks.append("returns" if self.return_share is None else f"returns {percent(self.return_share)}")
        if self.seen is not None:
            marks.append(f"seen {percent(self.seen)}")
        if self.fall_share:
            marks.append(f"lost {percent(self.fall_share)}")
        return marks


@dataclass
class StoryMap:
    """A story as a directed graph. `notes` go under its title."""

    title: str
    nodes: dict[NodeKey, MapNode]
    notes: list[str] = field(default_factory=list)

    def chapters(self) -> dict[str, list[MapNode]]:
        chapters = defaultdict(list)
        for node in self.nodes.values():
            chapters[node.chapter].append(node)
        return chapters


def percent(chance: float) -> str:
    """A whole percentage, never rounded to a certainty that it is not."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def story_map(scenario: Scenario) -> StoryMap:
    # The chapter that play starts in comes first, wherever its file sorts.
    scenes = sorted(scenario.scenes.values(), key=lambda scene: scene.id != scenario.start)
    nodes = [node_of(scene, scenario) for scene in scenes]
    for tag, storylets in scenario.tagged.items():
        edges = [MapEdge(NodeKey("scene", scene.id), "storylet") for scene, _ in storylets]
        nodes.append(MapNode(NodeKey("tag", tag), chapter=storylets[0][0].chapter, edges=edges))
    hooks = [(NodeKey("hook", name), beat.call, "call") for name, beat in scenario.hooks.items()]
    for key, route, kind in [(LOST, scenario.lost, "lost"), *hooks]:
        if route:
            chapter = next((scenario.scenes[scene].chapter for scene in scenario.destinations(route)), "")
            nodes.append(MapNode(key, chapter=chapter, edges=merged(route_edges(route, kind))))
    wanted = {edge.to for node in nodes for edge in node.edges}  # a tag that nothing draws or offers is no way in
    return StoryMap(scenario.title, {node.key: node for node in nodes if node.key.kind != "tag" or node.key in wanted})


def node_of(scene: Scene, scenario: Scenario) -> MapNode:
    routes = (scene.interrupt, scene.lost, *(beat.goto or () for beat in scene.beats()))
    return MapNode(
        key=NodeKey("scene", scene.id),
        title=scene.written,
        chapter=scene.chapter,
        ending=scene.ending or "",
        start=scene.id == scenario.start,
        returns=not scene.ending and any(leg.kind == "return" for route in routes for leg in route),
        edges=merged(route_edges(scene.beat.call, "call") if scene.ending else edges_out(scene)),
    )


def edges_out(scene: Scene) -> Iterator[MapEdge]:
    yield from route_edges(scene.beat.call, "call")
    yield from route_edges(scene.interrupt, "interrupt")
    for choice in scene.choices:
        if isinstance(choice, StoryletMenu):
            yield MapEdge(NodeKey("tag", choice.tag), "call" if choice.call else "goto", ["offered"])
            yield from route_edges(choice.beat.goto, "goto")
        else:
            yield from route_edges(choice.beat.call, "call", choice.written)
            yield from goto_edges(choice.beat, choice.trial, choice.written)
    yield from goto_edges(scene.beat, scene.trial, "")
    yield from route_edges(scene.lost, "lost")


def goto_edges(beat: Beat, trial: Trial | None, label: str) -> Iterator[MapEdge]:
    """The edges by which play goes on from a beat. One that only one side of its check takes is marked so."""
    if not trial:
        yield from route_edges(beat.goto, "goto", label)
        return
    sides: dict[tuple[NodeKey, str], set[str]] = defaultdict(set)
    for degree, outcome in trial.outcomes.items():
        for edge in (*route_edges(outcome.call, "call"), *route_edges(outcome.goto or beat.goto, "goto")):
            sides[edge.to, edge.kind].add("success" if trial.check.succeeds(degree) else "failure")
    for (to, kind), taken in sides.items():
        side = next(iter(taken)) if len(taken) == 1 else ""
        words = f"{label} [{side}]" if label and side else label or side
        yield MapEdge(to, kind, [words] if words else [])


def route_edges(route: Route | None, kind: str, label: str = "") -> Iterator[MapEdge]:
    for leg in route or ():
        if leg.kind in ("scene", "draw"):
            yield MapEdge(NodeKey("tag" if leg.kind == "draw" else "scene", leg.to), kind, [label] if label else [])


def merged(edges: Iterator[MapEdge]) -> list[MapEdge]:
    """One edge for each target and kind, with every label."""
    labels: dict[tuple[NodeKey, str], dict[str, None]] = defaultdict(dict)
    for edge in edges:
        labels[edge.to, edge.kind].update(dict.fromkeys(edge.labels))
    return [MapEdge(to, kind, list(words)) for (to, kind), words in labels.items()]
