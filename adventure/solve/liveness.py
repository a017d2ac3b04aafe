"""Which slots can still matter at each node. The rest are dropped, so that states differing only in them merge."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from adventure.core.formula import Effect, Formula, reads_of
from adventure.core.intervals import Interval
from adventure.core.sheet import NUMBER, NUMBER_LIMIT
from adventure.engine.nodes import Assign, Attempt, Draw, Enter, Menu, Node, Question, Say, reads, tests
from adventure.solve.guards import Guard
from adventure.solve.model import Model
from adventure.solve.ranges import Counters
from adventure.story.slots import EVER_LOST

NOTHING = frozenset[str]()
FUSED_BITS = 5  # of further slots that a region may take on, to save passing its states to another
WIDEST_SLOT = 4  # bits, as a rough count of the values that a number takes


class Liveness:
    """Strong liveness: a slot is live where it can still steer a play. The `kept` slots are live everywhere.

    A set of slots is a mask, with a bit for each of `keys`.
    """

    def __init__(self, model: Model) -> None:
        self.model = model
        self.guards: Mapping[Node, Guard] = model.guards.at
        self.kept = frozenset({*model.scenario.rules.reserve.reads, EVER_LOST}) & model.changing
        self.keys = sorted(model.changing)
        self.bit = {key: 1 << place for place, key in enumerate(self.keys)}
        self.masks: dict[frozenset[str], int] = {}
        self.spelled: dict[int, list[str]] = {}
        self.live = dict.fromkeys(model.layout.nodes, self.mask(self.kept))
        self.used: dict[Node, int] = {}  # what each node reads or writes
        self.shortcuts: dict[Node, Node] = {}  # past the nodes that do nothing that matters
        self.flow_back()

    @property
    def counts_scenes(self) -> bool:
        return self.guards is not self.model.guards.at

    def count_scenes(self) -> None:
        """From now on, follows how many scenes have been entered with no decision."""
        self.guards = self.model.counting_guards
        self.flow_back()

    def mask(self, keys: frozenset[str]) -> int:
        if keys not in self.masks:
            self.masks[keys] = sum(self.bit.get(key, 0) for key in keys)
        return self.masks[keys]

    def spell(self, mask: int) -> list[str]:
        """The keys in a mask."""
        if mask not in self.spelled:
            keys, rest = [], mask
            while rest:
                lowest = rest & -rest
                keys.append(self.keys[lowest.bit_length() - 1])
                rest ^= lowest
            self.spelled[mask] = keys
        return self.spelled[mask]

    def at(self, node: Node) -> list[str]:
        """The slots that are live at a node. An error that a guard finds is not in the graph, and has the `kept`."""
        return self.spell(self.live.get(node, self.mask(self.kept)))

    def effects(self, node: Assign) -> list[Effect]:
        after = self.live[node.then]
        return [effect for effect in node.effects if after & self.bit[effect.key]]

    def uses(self, node: Node) -> tuple[frozenset[str], frozenset[str]]:
        """What a node reads, and what it overwrites, of the things that matter."""
        read, written = NOTHING, NOTHING
        if isinstance(node, Assign):
            if effects := self.effects(node):
                read = reads_of(effect.formula for effect in effects)
                written = frozenset(effect.key for effect in effects)
        elif isinstance(node, Attempt):
            read, written = self.model.check_tables[node.check].reads, node.check.writes
        elif isinstance(node, Question):
            if self.live[node.then] & self.bit[node.ask.key]:
                read = written = frozenset([node.ask.key])  # one answer keeps the old value
        elif not isinstance(node, Say | Enter):
            read = reads(node)
        if guard := self.guards.get(node):
            read |= reads_of(guard.formulas) - {slot.key for slot in guard.luck}
        return read, written

    def flow_back(self) -> None:
        """Works back from the endings, again wherever a loop carries a change round, until nothing changes."""
        layout, live, kept = self.model.layout, self.live, self.mask(self.kept)
        stale = set(layout.nodes)
        while stale:
            for node in reversed(layout.nodes):
                if node not in stale:
                    continue
                stale.remove(node)
                after = kept
                for following in layout.exits[node]:
                    after |= live[following]
                read, written = map(self.mask, self.uses(node))
                self.used[node] = read | written
                if (now := after & ~written | read | kept) != live[node]:
                    live[node] = now
                    stale.update(layout.before[node])
        self.shortcuts = {}
        for node in reversed(layout.nodes):
            if isinstance(node, Say | Assign) and not self.used[node] and node not in self.guards:
                self.shortcuts[node] = self.shortcuts.get(node.then, node.then)

    def touched(self, nodes: Iterable[Node]) -> int:
        """The mask of the slots that some nodes read or write, and those that are kept."""
        mask = self.mask(self.kept)
        for node in nodes:
            mask |= self.used[node]
        return mask

    @cached_property
    def regions(self) -> list[list[Node]]:
        """The layout's regions, with each that has no choice or roll fused into the only one that leads to it."""
        layout = self.model.layout
        fused: list[list[Node]] = []
        own_slots: list[int] = []
        owner: dict[Node, int] = {}
        for nodes in layout.regions:
            number, touched = len(fused), self.touched(nodes)
            sources = {owner.get(earlier) for earlier in layout.before[nodes[0]]}
            is_plain = not any(isinstance(node, Menu | Attempt | Draw | Question) for node in nodes)
            if is_plain and len(sources) == 1 and layout.looped.isdisjoint(nodes):
                source = owner[layout.before[nodes[0]][0]]
                further = (self.touched(fused[source]) | touched) & ~own_slots[source]
                if self.bits_in(further & self.live[fused[source][0]]) <= FUSED_BITS:
                    number = source
            if number == len(fused):
                fused.append([])
                own_slots.append(touched)
            fused[number] += nodes
            owner.update(dict.fromkeys(nodes, number))
        return fused

    def bits_in(self, mask: int) -> int:
        slots = (self.model.slots[key] for key in self.spell(mask))
        return sum(min((slot.high - slot.low).bit_length(), WIDEST_SLOT) for slot in slots)

    @cached_property
    def unbounded(self) -> int:
        """The mask of the numbers that have no near limit, and no cap, in some direction that they can move."""
        known, slots = self.model.guards.bounds, self.model.scenario.slots
        found = set()
        for key in self.keys:
            if key in slots and slots[key].type == NUMBER:
                (low, high), (least, most) = known[key], self.caps.get(key, known[key])
                if max(low, least) == -NUMBER_LIMIT or min(high, most) == NUMBER_LIMIT:
                    found.add(key)
        return self.mask(frozenset(found))

    @cached_property
    def live_effects(self) -> list[Effect]:
        nodes = (node for node in self.model.layout.nodes if isinstance(node, Assign) and self.used[node])
        return list(dict.fromkeys(effect for node in nodes for effect in self.effects(node)))

    @cached_property
    def live_tests(self) -> list[Formula]:
        """Every formula that steers a play, outside the checks."""
        guarding = (formula for guard in self.model.guards.at.values() for formula in guard.formulas)
        return list(dict.fromkeys([*guarding, *(test for node in self.model.layout.nodes for test in tests(node))]))

    @cached_property
    def read_by_rules(self) -> frozenset[str]:
        tables = self.model.check_tables.values()
        return self.kept.union(
            *(table.reads | table.check.writes for table in tables), self.model.scenario.rules.lost.reads
        )

    @cached_property
    def caps(self) -> dict[str, Interval]:
        """The limits past which a counter's value makes no difference."""
        model = self.model
        items = {key: (slot.low, slot.high) for key, slot in model.guards.slots.items()}
        fixed = {*self.read_by_rules, *model.answers}
        return Counters(model.slots, model.guards.bounds | items, self.live_effects, fixed).caps(self.live_tests)
