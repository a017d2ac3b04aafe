"""Ways of looking at a story's map: with its odds, with fewer arrows, a chapter alone, or from afar."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING

from adventure.core.wording import some
from adventure.tools.story_map import MapEdge, MapNode, NodeKey, StoryMap, merged, percent

if TYPE_CHECKING:
    from adventure.playtest.traffic import Traffic

MOST_CALLERS = 3


def add_odds(story: StoryMap, traffic: "Traffic") -> None:
    """Gives each scene its chance of being seen, and each of its edges a share of its departures."""
    for scene, chance in traffic.seen.items():
        story.nodes[NodeKey("scene", scene)].seen = chance
    for scene, shares in traffic.shares.items():
        node = story.nodes[NodeKey("scene", scene)]
        edges = {(edge.to, edge.kind): edge for edge in node.edges}
        for departure, share in shares.items():
            target = NodeKey("tag" if departure.is_tag else "scene", departure.to)
            if departure.kind == "fall":
                node.fall_share = share
            elif departure.kind == "return":
                node.return_share = share
            elif edge := edges.get((target, departure.kind)):  # a route that every outcome replaces is not drawn
                edge.share = share


def fold_common_calls(story: StoryMap) -> None:
    """Has the callers name a scene that is called from all over, which would otherwise web a diagram with arrows."""
    callers = Counter(edge.to for node in story.nodes.values() for edge in node.edges if edge.kind == "call")
    for node in story.nodes.values():
        edges, node.edges = node.edges, []
        for edge in edges:
            if edge.kind == "call" and callers[edge.to] > MOST_CALLERS:
                share = "" if edge.share is None else f" {percent(edge.share)}"
                node.calls.append(f"calls {story.nodes[edge.to].name}{share}")
            else:
                node.edges.append(edge)


def one_chapter(story: StoryMap, chapter: str) -> StoryMap:
    """The map of one chapter, with the places just outside it."""
    inside = {key for key, node in story.nodes.items() if node.chapter == chapter}
    targets = {edge.to for key in inside for edge in story.nodes[key].edges}
    nodes = {}
    for key, node in story.nodes.items():
        inward = [edge for edge in node.edges if edge.to in inside]
        if key in inside:
            nodes[key] = node
        elif key in targets or inward:
            nodes[key] = replace(node, edges=inward, elsewhere=True)
    return replace(story, nodes=nodes)


def overview(story: StoryMap) -> StoryMap:
    """The map with one node for each chapter, and one for each ending."""

    def group_of(node: MapNode) -> NodeKey:
        if node.ending or node.key.kind in ("lost", "hook"):
            return node.key
        return NodeKey("chapter", node.chapter or "no chapter")

    groups: dict[NodeKey, list[MapNode]] = defaultdict(list)
    for node in story.nodes.values():
        groups[group_of(node)].append(node)
    nodes = {}
    for key, group in groups.items():
        edges = (MapEdge(group_of(story.nodes[edge.to]), edge.kind) for node in group for edge in node.edges)
        outward = merged(edge for edge in edges if edge.to != key)
        if key.kind == "chapter":
            scenes = sum(node.key.kind == "scene" for node in group)
            nodes[key] = MapNode(key, some(scenes, "scene"), start=any(node.start for node in group), edges=outward)
        else:
            nodes[key] = replace(group[0], chapter="", edges=outward)
    return replace(story, nodes=nodes)
