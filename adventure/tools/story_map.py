"""A scenario's scenes and the ways between them, as the outline and the diagrams draw them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from adventure.load.keys import UNRANKED
from adventure.story.beats import Leg, StoryletMenu
from adventure.story.model import Scenario, Scene, SceneLink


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
            marks.append("ending" if self.ending == UNRANKED else f"ending: {self.ending}")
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
    """The map of a whole story, as it is written."""
    # The chapter that play starts in comes first, wherever its file sorts.
    scenes = sorted(scenario.scenes.values(), key=lambda scene: scene.id != scenario.start)
    nodes = [node_of(scene, scenario) for scene in scenes]
    for tag, storylets in scenario.tagged.items():
        edges = [MapEdge(NodeKey("scene", scene.id), "storylet") for scene, _ in storylets]
        nodes.append(MapNode(NodeKey("tag", tag), chapter=storylets[0][0].chapter, edges=edges))
    hooks = [(NodeKey("hook", name), beat.call, "call") for name, beat in scenario.hooks.items()]
    for key, route, kind in [(LOST, scenario.lost, "lost"), *hooks]:
        if route:
            edges = [MapEdge(target, kind) for target in map(target_of, route) if target]
            chapter = next((scenario.scenes[scene].chapter for scene in scenario.destinations(route)), "")
            nodes.append(MapNode(key, chapter=chapter, edges=merged(edges)))
    wanted = {edge.to for node in nodes for edge in node.edges}  # a tag that nothing draws or offers is no way in
    return StoryMap(scenario.title, {node.key: node for node in nodes if node.key.kind != "tag" or node.key in wanted})


def node_of(scene: Scene, scenario: Scenario) -> MapNode:
    # The scenario's `lost` route is drawn once, from a node of its own.
    links = [link for link in scenario.links(scene) if link.kind != "lost" or scene.lost]
    return MapNode(
        key=NodeKey("scene", scene.id),
        title=scene.written,
        chapter=scene.chapter,
        ending=scene.ending or "",
        start=scene.id == scenario.start,
        returns=any(link.leg.kind == "return" for link in links),
        edges=merged(labelled_edges(scene, links)),
    )


def target_of(leg: Leg) -> NodeKey | None:
    """The node that a leg leads to. One that stays or returns has none."""
    kind = {"scene": "scene", "draw": "tag"}.get(leg.kind)
    return NodeKey(kind, leg.to) if kind else None


def labelled_edges(scene: Scene, links: Iterable[SceneLink]) -> Iterator[MapEdge]:
    """An edge for each target of each choice. One that only one side of a check takes is marked with that side."""
    sides: dict[tuple[NodeKey, str, str], set[str]] = defaultdict(set)  # by target, kind and label
    for link in links:
        target = target_of(link.leg)
        if target is None or link.leg.stays_in(scene.id):
            continue
        if isinstance(link.owner, StoryletMenu):
            sides[target, link.kind, "offered" if target == NodeKey("tag", link.owner.tag) else ""].add("")
            continue
        trial = link.trial
        key = target, link.kind, link.owner.written if link.owner else ""
        if trial and link.degree:
            sides[key].add("success" if trial.check.succeeds(link.degree) else "failure")
        elif not trial or link.kind != "goto":  # the `goto` beside a check has come already, with each outcome
            sides[key].add("")
    for (target, kind, label), taken in sides.items():
        side = taken.pop() if len(taken) == 1 else ""
        words = f"{label} [{side}]" if label and side else label or side
        yield MapEdge(target, kind, [words] if words else [])


def merged(edges: Iterable[MapEdge]) -> list[MapEdge]:
    """One edge for each target and kind, with every label."""
    labels: dict[tuple[NodeKey, str], dict[str, None]] = defaultdict(dict)
    for edge in edges:
        labels[edge.to, edge.kind].update(dict.fromkeys(edge.labels))
    return [MapEdge(to, kind, list(words)) for (to, kind), words in labels.items()]
