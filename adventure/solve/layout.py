"""The shape of a story's graph: its nodes in order, its loops, and the regions that are solved one at a time."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from adventure.core.formula import ALWAYS
from adventure.core.reaching import reached
from adventure.engine.nodes import Attempt, End, Enter, Menu, Node, Question, exits
from adventure.engine.program import Program
from adventure.solve.budget import TooBig

REPEAT_LIMIT = 120_000  # calls that nest in many orders multiply the scenes

Links = Mapping[Node, Sequence[Node]]


def reverse_postorder(starts: Iterable[Node], onward: Callable[[Node], Sequence[Node]]) -> list[Node]:
    """All that the starts lead to, each before the nodes after it except where a loop goes back."""
    seen: set[Node] = set()
    finished: list[Node] = []
    stack: list[tuple[Node | None, Iterator[Node]]] = [(None, iter(starts))]
    while stack:
        for after in stack[-1][1]:
            if after not in seen:
                seen.add(after)
                stack.append((after, iter(onward(after))))
                break
        else:
            if node := stack.pop()[0]:
                finished.append(node)
    return finished[::-1]


def reversed_links(links: Links) -> defaultdict[Node, list[Node]]:
    before = defaultdict(list)
    for node, following in links.items():
        for after in following:
            before[after].append(node)
    return before


def component_heads(nodes: Sequence[Node], before: Links) -> dict[Node, Node]:
    """The first node of each node's strong component, by Kosaraju's algorithm. `nodes` are in reverse postorder."""
    heads: dict[Node, Node] = {}
    for head in nodes:
        stack = [head]
        while stack:
            if (node := stack.pop()) not in heads:
                heads[node] = head
                stack += before[node]
    return heads


def on_cycles(heads: Mapping[Node, Node], links: Links) -> set[Node]:
    cyclic = {head for node, head in heads.items() if head is not node or node in links[node]}
    return {node for node, head in heads.items() if head in cyclic}


def is_sure_decision(node: Node) -> bool:
    """Whether play always waits for the player here."""
    return isinstance(node, Question) or (isinstance(node, Menu) and any(e.available is ALWAYS for e in node.entries))


class Layout:
    """A story's whole graph. `nodes` are all that a route leads to, in reverse postorder."""

    def __init__(self, program: Program) -> None:
        self.exits: dict[Node, list[Node]] = {}

        def compiled_exits(node: Node) -> list[Node]:
            self.exits[node] = exits(node)
            if program.repeated > REPEAT_LIMIT:
                raise TooBig(f"{REPEAT_LIMIT:,} steps in scenes that calls repeat")
            return self.exits[node]

        self.nodes = reverse_postorder([program.start], compiled_exits)
        self.before = reversed_links(self.exits)
        self.place = {node: place for place, node in enumerate(self.nodes)}
        heads = component_heads(self.nodes, self.before)
        self.head = [self.place[heads[node]] for node in self.nodes]  # the place where each node's loop starts
        self.looped = on_cycles(heads, self.exits)

    def leading_to(self, goals: Iterable[Node]) -> set[Node]:
        """The goals, and the nodes from which a route leads to one."""
        return reached(goals, self.before.__getitem__)

    @cached_property
    def scene_of(self) -> dict[Node, str]:
        """The scene whose entry, menu or check each node follows from."""
        found: dict[Node, str] = {}
        for node in self.nodes:
            if isinstance(node, Enter | Menu | Attempt):
                found[node] = node.scene.id
            for after in self.exits[node]:
                found.setdefault(after, found[node])
        return found

    @cached_property
    def check_before(self) -> dict[Node, Attempt]:
        """The check that each node follows from, where every way there comes straight from one choice's checks."""
        found: dict[Node, Attempt] = {}
        for node in self.nodes:
            if isinstance(node, Attempt):
                found[node] = node
            elif not isinstance(node, Enter | Menu) and (first := found.get(self.before[node][0])):
                others = [found.get(earlier) for earlier in self.before[node]]
                if all(other and (other.scene, other.owner) == (first.scene, first.owner) for other in others):
                    found[node] = first
        return found

    @cached_property
    def doomed(self) -> set[Node]:
        """The nodes of loops from which no route leads to an ending."""
        if not self.looped:
            return set()
        return self.looped - self.leading_to(node for node in self.nodes if isinstance(node, End))

    def without_decisions(self, nodes: Collection[Node]) -> dict[Node, list[Node]]:
        """The links among some nodes that play can follow without waiting for the player."""
        links: dict[Node, list[Node]] = {}
        for node in nodes:
            following = [node.otherwise] if isinstance(node, Menu) else self.exits[node]
            links[node] = [] if is_sure_decision(node) else [after for after in following if after in nodes]
        return links

    @cached_property
    def spinning(self) -> set[Node]:
        """The nodes of loops that play may go round with no decision."""
        links = self.without_decisions(self.looped)
        nodes = reverse_postorder(links, links.__getitem__)
        return on_cycles(component_heads(nodes, reversed_links(links)), links)

    @cached_property
    def regions(self) -> list[list[Node]]:
        """Each is a scene, or scenes that loop together. Play enters one only at an `Enter`, and never goes back."""
        # With the links inside a scene going both ways, these are the strong components.
        links = {
            node: following if isinstance(node, Enter) else [*following, *self.before[node]]
            for node, following in self.exits.items()
        }
        heads = component_heads(reverse_postorder(self.nodes[:1], links.__getitem__), reversed_links(links))
        members: dict[Node, list[Node]] = {head: [] for head in heads.values()}
        for node in self.nodes:
            members[heads[node]].append(node)
        return list(members.values())
