"""Which slots can still matter at each node. The rest are dropped, so that states differing only in them merge."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from adventure.core.formula import Effect, Formula, reads_of
from adventure.core.sheet import NUMBER, NUMBER_LIMIT
from adventure.engine.nodes import Assign, Attempt, Node, Question, reads, tests
from adventure.solve.ranges import Counters
from adventure.story.model import EVER_LOST

if TYPE_CHECKING:
    from adventure.solve.model import Model


class Liveness:
    """`probes` are further questions to be asked at some nodes. `kept` slots matter everywhere."""

    def __init__(self, model: "Model", probes: Mapping[Node, Sequence[Formula]] | None = None) -> None:
        self.model = model
        self.probes = probes or {}
        rules = model.scenario.rules
        self.kept = frozenset({*rules.reserve.reads, EVER_LOST}) & model.changing
        self.keys = sorted(model.changing)
        self.bit = {key: 1 << place for place, key in enumerate(self.keys)}
        self.masks: dict[frozenset[str], int] = {}
        self.spelled: dict[int, list[str]] = {}
        self.live = dict.fromkeys(model.layout.nodes, self.mask(self.kept))
        self.flow_back()

    def mask(self, keys: frozenset[str]) -> int:
        if keys not in self.masks:
            self.masks[keys] = sum(self.bit.get(key, 0) for key in keys)
        return self.masks[keys]

    def spell(self, mask: int) -> list[str]:
        if mask not in self.spelled:
            self.spelled[mask] = [self.keys[place] for place, bit in enumerate(bin(mask)[:1:-1]) if bit == "1"]
        return self.spelled[mask]

    def at(self, node: Node) -> list[str]:
        """Faults of arithmetic are not in the graph, and keep only what every node does."""
        return self.spell(self.live.get(node, self.mask(self.kept)))

    def effects(self, node: Assign) -> list[Effect]:
        after = self.live[node.then]
        return [
            effect
            for effect in node.effects
            if after & self.bit[effect.key] or self.model.is_risky(effect.formula.reads)
        ]

    def uses(self, node: Node) -> tuple[frozenset[str], frozenset[str]]:
        """What a node reads and writes, of the things that matter."""
        read, written = frozenset[str](), frozenset[str]()
        if isinstance(node, Assign):
            effects = self.effects(node)
            read, written = reads_of(effect.formula for effect in effects), frozenset(effect.key for effect in effects)
        elif isinstance(node, Attempt):
            read, written = node.check.reads, node.check.writes
        elif isinstance(node, Question):  # one answer keeps the old value
            read = written = frozenset([node.ask.key] if self.live[node.then] & self.bit[node.ask.key] else [])
        else:
            read = reads(node)
        asked = [*self.probes.get(node, ()), *self.model.hazards.get(node, ())]
        return read | reads_of(asked) if asked else read, written

    def flow_back(self) -> None:
        layout, live, kept = self.model.layout, self.live, self.mask(self.kept)
        pending = layout.nodes[::-1]
        while True:
            changed = False
            for node in pending:
                after = 0
                for following in layout.exits[node]:
                    after |= live[following]
                read, written = self.uses(node)
                now = after & ~self.mask(written) | self.mask(read) | kept
                if now != live[node]:
                    live[node], changed = now, True
            if not (changed and layout.looped):
                return

    def touched(self, nodes: Iterable[Node]) -> int:
        mask = self.mask(self.kept)
        for node in nodes:
            read, written = self.uses(node)
            mask |= self.mask(read) | self.mask(written)
        return mask

    @cached_property
    def unbounded(self) -> int:
        """The mask of the numbers that have neither a `max` nor a cap."""
        slots = self.model.scenario.slots
        bounds = {key: self.caps.get(key, (0, slots[key].high)) for key in self.keys if slots[key].type == NUMBER}
        return self.mask(frozenset(key for key, (_, high) in bounds.items() if high == NUMBER_LIMIT))

    @cached_property
    def caps(self) -> dict[str, tuple[int, int]]:
        effects: set[Effect] = set()
        asked = {formula for formulas in (*self.probes.values(), *self.model.hazards.values()) for formula in formulas}
        fixed = {*self.kept, *(key for keys in self.model.risky for key in keys)}
        for node in self.model.layout.nodes:
            if isinstance(node, Assign):
                effects.update(self.effects(node))
            elif isinstance(node, Attempt):
                fixed |= node.check.reads | node.check.writes
            else:
                asked.update(tests(node))
        return Counters(self.model.scenario.slots, effects, fixed).caps(asked)
