"""One step backwards: the states from which an edge leads into a given set."""

from collections import defaultdict
from typing import NamedTuple

from oxidd.bcdd import BCDDFunction, BCDDSubstitution
from oxidd.util import BooleanOperator

from adventure.core.formula import ALWAYS, Formula
from adventure.core.intervals import Interval
from adventure.prove.allowance import Allowance
from adventure.prove.bit_vectors import Inexact, States, fixed
from adventure.prove.bounds import Bounds
from adventure.prove.encoding import Encoder, Unknowns
from adventure.prove.flow import Edge, EdgeKind, Flow, Location
from adventure.prove.space import Space
from adventure.prove.unfolding import UNFOLDED_NO_FURTHER, Unfolding


class Transfer(NamedTuple):
    """An edge as diagrams. `changes` gives bits after it as functions of the bits before, for the slots in `written`.

    `unknown` are the slots whose new values have no exact diagram.
    """

    guard: States
    changes: BCDDSubstitution | None
    written: list[str]
    unknown: list[str]


class Relation(NamedTuple):
    """A check as diagrams. For each way of ending, it relates the values before to the `after` variables."""

    endings: dict[str, States]
    to_after: BCDDSubstitution
    from_after: BCDDSubstitution
    after: States


class Preimages:
    """The preimage of a set of states under each edge that play may take.

    A set at a location treats a state outside the location's bounds as the nearest one inside. So a set that is only
    about impossible states is empty, and one that no longer depends on a slot does not mention it.
    """

    def __init__(self, flow: Flow, bounds: Bounds, allowance: Allowance, share: float = 1) -> None:
        self.flow = flow
        self.bounds = bounds
        self.allowance = allowance
        self.space = Space(flow, bounds, allowance.diagram_bytes * share)
        self.unknowns = Unknowns(self.space)
        self.incoming = {
            location: [edge for edge in flow.incoming[location] if edge in bounds.open] for location in bounds.boxes
        }
        self.inexact = 0  # steps so far that had to allow for a value with no exact diagram
        self.transfers: dict[Edge, Transfer] = {}
        self.relations: dict[Unfolding, Relation] = {}
        self.clamps: dict[tuple[str, Interval], list[tuple[int, States]]] = {}

    def forget(self) -> None:
        """For when checks have been unfolded further, or the diagrams have no more room."""
        self.relations.clear()
        self.transfers.clear()
        self.space.manager.gc()

    def encoder(self, location: Location) -> Encoder:
        return Encoder(self.space, self.unknowns, self.bounds.lookup(self.bounds.boxes[location]), self.allowance)

    def where(self, location: Location, test: Formula) -> States:
        """The states at a location in which a test holds."""
        return self.space.true if test is ALWAYS else self.encoder(location).test(test)

    def resolved(self, states: States, surely: bool) -> States:
        """A set without the unknown tests: the states that are in it whatever they come to, or else that may be."""
        if not self.unknowns.variables:
            return states
        plain = states.forall(self.unknowns.cube) if surely else states.exists(self.unknowns.cube)
        self.inexact += plain != states
        return plain

    def before(self, edge: Edge, states: States, surely: bool) -> States:
        """The states from which some choice, roll or answer on this edge leads into a set.

        Where a value has no exact diagram, they are those that `surely` do so, or else those that may.
        """
        space, transfer = self.space, self.transfer(edge)
        if edge.kind is EdgeKind.DEGREE:
            relation = self.relation(edge)
            after = states.substitute(relation.to_after)
            states = after.apply_exists(BooleanOperator.AND, relation.endings[edge.label], relation.after)
        elif edge.kind is EdgeKind.ANSWER:
            typed = space.circuits.less(self.encoder(edge.source).slot(edge.label), fixed(space.texts.typed))
            states |= (states & typed).exists(space.cube(space.variables[edge.label]))  # or it keeps its value
        elif edge.kind in (EdgeKind.LUCK, EdgeKind.NUMBER):
            states = states.exists(space.cube(space.variables[edge.label]))
        for key in transfer.unknown:
            cube = space.cube(space.variables[key])
            plain = states.forall(cube) if surely else states.exists(cube)
            self.inexact += plain != states
            states = plain
        if transfer.changes is not None:
            states = states.substitute(transfer.changes)
        return states & transfer.guard

    def unchanged_by(self, edge: Edge) -> States:
        """The states in which a check can end along an edge with nothing changed."""
        relation = self.relation(edge)
        return relation.endings[edge.label].substitute(relation.from_after)

    def transfer(self, edge: Edge) -> Transfer:
        if edge not in self.transfers:
            self.transfers[edge] = self.new_transfer(edge)
        return self.transfers[edge]

    def new_transfer(self, edge: Edge) -> Transfer:
        space, encoder = self.space, self.encoder(edge.source)
        pairs: list[tuple[int, States]] = []
        written, unknown = [], []
        for key, formula in edge.effects:
            if space.variables.get(key):
                try:
                    pairs += space.stored(key, encoder.number(formula))
                    written.append(key)
                except Inexact:
                    unknown.append(key)
        for key in self.tighter_before(edge).difference(written, unknown):
            pairs += self.clamp(key, encoder.bounds(key))
        changes = BCDDFunction.make_substitution(pairs) if pairs else None
        return Transfer(space.true if edge.guard is ALWAYS else encoder.test(edge.guard), changes, written, unknown)

    def tighter_before(self, edge: Edge) -> set[str]:
        """The slots whose bounds at an edge's source may tell more than those at its target."""
        bounds, check = self.bounds, edge.source.check
        before, after = bounds.boxes[edge.source], bounds.boxes[edge.target]
        keys = {key for key in check.keys if key in bounds.starts} if check else set()
        loop = self.flow.loop_of[edge.target]
        for key, _ in () if before is after else before.items() ^ after.items():
            (low, high), (least, most) = before.get(key) or bounds.starts[key], after.get(key) or bounds.starts[key]
            if (low > least or high < most) and bounds.last_read[key] >= loop:
                keys.add(key)
        return keys

    def clamp(self, key: str, bounds: Interval) -> list[tuple[int, States]]:
        if (key, bounds) not in self.clamps:
            pairs = self.space.stored(key, self.space.read(key, bounds))
            self.clamps[key, bounds] = [(number, bit) for number, bit in pairs if bit != self.space.bit[number]]
        return self.clamps[key, bounds]

    def relation(self, edge: Edge) -> Relation:
        check = edge.source.check
        assert check
        if check not in self.relations:
            self.relations[check] = self.new_relation(check)
        return self.relations[check]

    def new_relation(self, check: Unfolding) -> Relation:
        space = self.space
        cubes: dict[tuple[str, int, bool], States] = {}

        def holding(keys: list[str], values: tuple[int, ...], after: bool) -> States:
            states = space.true
            for key, value in zip(keys, values, strict=False):
                if (key, value, after) not in cubes:
                    low, high = space.limits[key]
                    variables = (space.after if after else space.variables)[key]
                    cubes[key, value, after] = (
                        space.holding(key, value, variables) if low <= value <= high else space.false
                    )
                states &= cubes[key, value, after]
            return states

        alike: dict[int, States] = defaultdict(lambda: space.false)
        for inputs, fork in check.rows.items() if all(key in self.bounds.starts for key in check.reads) else ():
            alike[fork.exits] |= holding(check.reads, inputs, False)
        written = {each: holding(check.writes, each.written, True) for each in check.exits}
        endings: dict[str, States] = defaultdict(lambda: space.false)
        unfolded = space.false
        for exits, states in alike.items():
            self.allowance.check()
            unfolded |= states
            for each in check.listed(exits):
                endings[each.label] |= states & written[each]
        endings[UNFOLDED_NO_FURTHER] |= ~unfolded
        pairs = [pair for key in check.writes for pair in zip(space.variables[key], space.after[key], strict=True)]
        return Relation(
            endings,
            to_after=BCDDFunction.make_substitution((now, space.bit[then]) for now, then in pairs),
            from_after=BCDDFunction.make_substitution((then, space.bit[now]) for now, then in pairs),
            after=space.cube(then for _, then in pairs),
        )
