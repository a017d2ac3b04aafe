"""Whether a story overwrites a starting value before it can make any difference.

This is constant propagation over the story's graph, for several starting sheets at once. It follows every route
until the sheets agree, and stops as soon as a test or a check reads a slot in which they differ.
"""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from adventure.core.formula import BadArithmetic, Formula, reads_of
from adventure.core.problems import Where
from adventure.core.reaching import reached
from adventure.core.sheet import Sheet
from adventure.engine.nodes import Assign, Attempt, Branch, Draw, End, Enter, Menu, Node, Question, exits, reads
from adventure.engine.showing import shown_at
from adventure.playtest.players import POLICIES
from adventure.solve.figures import CoverageKey
from adventure.solve.model import Model
from adventure.solve.sampling import batches
from adventure.story.model import Scenario

CONFIRMING_PLAYS = 500


class Unknown(Enum):
    """A slot's value where it depends on the play: the same from every start, or perhaps not."""

    SAME = "same"
    DIFFERENT = "different"


Values: TypeAlias = tuple[Any, ...] | Unknown  # one value for each starting sheet


class Knowledge(NamedTuple):
    """What holds on every route to a node. `choice` is the choice that has just led here with no roll, if only one."""

    values: Mapping[str, Values]
    choice: CoverageKey | None

    @property
    def differing(self) -> set[str]:
        return {key for key, values in self.values.items() if differ(values)}


class Overwrite(NamedTuple):
    """A line that overwrites the start: its place, the choice that leads to it, and the known values that it leaves."""

    where: Where
    choice: CoverageKey | None
    values: Mapping[str, Any]


class WastedStart(NamedTuple):
    """Where a start is overwritten, and whether any text shows it first."""

    overwrites: list[Overwrite]
    shown: bool


def differ(values: Values) -> bool:
    return len(set(values)) > 1 if isinstance(values, tuple) else values is Unknown.DIFFERENT


def joined(first: Knowledge, second: Knowledge) -> Knowledge:
    """What holds where two routes meet."""
    values = dict(first.values)
    for key, other in second.values.items():
        if values[key] != other:
            values[key] = Unknown.DIFFERENT if differ(values[key]) or differ(other) else Unknown.SAME
    return Knowledge(values, first.choice if first.choice == second.choice else None)


def evaluated(formula: Formula, known: Mapping[str, Values], starts: int) -> Values:
    inputs = {key: known[key] for key in formula.reads}
    exact = {key: values for key, values in inputs.items() if isinstance(values, tuple)}
    if len(exact) == len(inputs):
        sheets = [Sheet({key: values[index] for key, values in exact.items()}) for index in range(starts)]
        try:
            return tuple(map(formula.value, sheets))
        except BadArithmetic:
            pass
    return Unknown.DIFFERENT if any(map(differ, inputs.values())) else Unknown.SAME


def successors(node: Node, known: Knowledge, starts: int) -> list[tuple[Node, Knowledge]]:
    """Where a node can lead, and what is known on arriving."""
    values, choice = known
    changes: dict[str, Values] = {}
    onward = exits(node)
    match node:
        case Assign():
            changes = {effect.key: evaluated(effect.formula, values, starts) for effect in node.effects}
        case Branch() if isinstance(holds := evaluated(node.test, values, starts), tuple):
            onward = [node.yes if holds[0] else node.no]
        case Question():  # the old value is the default answer
            changes = {node.ask.key: Unknown.DIFFERENT if differ(values[node.ask.key]) else Unknown.SAME}
        case Attempt():
            changes, choice = dict.fromkeys(node.check.writes, Unknown.SAME), None
        case Draw():
            choice = None
        case Menu():
            ways, always_open = [], False
            for entry in node.entries:
                available = evaluated(entry.available, values, starts)
                always_open |= isinstance(available, tuple) and all(available)
                if isinstance(available, Unknown) or any(available):
                    ways.append((entry.then, Knowledge(values, CoverageKey(node.scene.id, entry.choice.id))))
            return ways if always_open else [*ways, (node.otherwise, Knowledge(values, None))]
    after = Knowledge({**values, **changes} if changes else values, choice)
    return [(each, after) for each in onward]


def shown_slots(node: Node) -> frozenset[str]:
    """The slots that a node's words depend on."""
    pieces = [piece for _, pieces in shown_at(node).texts for piece in pieces]
    return reads_of(formula for piece in pieces for formula in (piece.when, *piece.inserts))


def is_ever_read(keys: set[str], start: Node) -> bool:
    """Whether any test, check or text in the story reads one of these slots."""
    nodes = (node for node in reached([start], exits) if not isinstance(node, Assign))
    return any(keys & (reads(node) | shown_slots(node)) for node in nodes)


def wasted_start(start: Enter, sheets: Sequence[Sheet], reserve: Formula) -> WastedStart | None:
    """None unless the story overwrites what differs between the sheets, and nothing but text ever reads it."""
    first = Knowledge({key: tuple(sheet[key] for sheet in sheets) for key in sheets[0]}, None)
    known: dict[Node, Knowledge] = {start: first}
    pending: dict[Node, None] = {start: None}
    shown = survives = False
    while pending:
        node, _ = pending.popitem()
        differing = known[node].differing
        if not differing:
            continue
        if not isinstance(node, Assign) and differing & reads(node):
            return None
        if isinstance(node, End):
            if differing & reserve.reads:  # the report gives the reserve at the ending
                return None
            survives = True
        shown = shown or bool(differing & shown_slots(node))
        for after, knowledge in successors(node, known[node], len(sheets)):
            merged = joined(known[after], knowledge) if after in known else knowledge
            if merged != known.get(after):
                known[after], pending[after] = merged, None
    overwrites = []
    for node, before in known.items():
        if isinstance(node, Assign) and before.differing:
            [(_, result)] = successors(node, before, len(sheets))
            if before.differing - result.differing:
                left = {effect.key: result.values[effect.key] for effect in node.effects}
                values = {key: each[0] for key, each in left.items() if isinstance(each, tuple)}
                overwrites.append(Overwrite(node.where, before.choice, values))
    if not overwrites:
        return None
    # A value that can last to an ending is not wasted by the overwriting if it changes words, or if nothing reads it.
    if survives and (shown or not is_ever_read(first.differing, start)):
        return None
    return WastedStart(sorted(overwrites, key=lambda each: (each.where.name, each.where.line)), shown)


def play_alike(scenarios: Sequence[Scenario], policy: str) -> bool:
    """Whether the same luck gives the same plays. A key of the rules may do more than fill a slot at the start."""
    tallies = []
    for scenario in scenarios:
        model = Model(scenario)
        tallies.append(next(batches(model, POLICIES[policy](model), CONFIRMING_PLAYS, 0)).sums.times)
    return all(tally == tallies[0] for tally in tallies)
