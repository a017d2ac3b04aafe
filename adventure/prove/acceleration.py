"""Loop acceleration: going round a cycle any number of times in a few steps, by repeated squaring.

Without it, a search would count a number with no `max` through a thousand million values, one at a time.
"""

from oxidd.bcdd import BCDDFunction, BCDDSubstitution

from adventure.prove.bit_vectors import States
from adventure.prove.flow import Edge, EdgeKind
from adventure.prove.preimages import Preimages
from adventure.prove.space import WIDE

DOUBLINGS = 32
NODE_LIMIT = 2000  # in one bit's diagram; past this, squaring again costs more than it saves


class Accelerator:
    """A table of what 1, 2, 4, 8... laps of each cycle do: their guard, and what becomes of each bit."""

    def __init__(self, steps: Preimages) -> None:
        self.steps = steps
        self.powers: dict[tuple[Edge, ...], list[tuple[States, BCDDSubstitution]]] = {}

    def before(self, cycle: tuple[Edge, ...], states: States) -> States:
        """The states from which some number of laps leads into a set. Each of them really can make those laps."""
        if cycle not in self.powers:
            self.powers[cycle] = self.squared(cycle)
        for guard, changes in self.powers[cycle]:
            self.steps.allowance.check()
            more = states | guard & states.substitute(changes)
            if more == states or more.node_count() > max(NODE_LIMIT, 2 * states.node_count()):
                break
            states = more
        return states

    def squared(self, cycle: tuple[Edge, ...]) -> list[tuple[States, BCDDSubstitution]]:
        steps, space = self.steps, self.steps.space
        written = {key for edge in cycle for key in steps.transfer(edge).written}
        if any(steps.transfer(edge).unknown for edge in cycle):
            return []
        if not any(len(space.variables[key]) > WIDE for key in written):
            return []
        guard, bits = space.true, {number: space.bit[number] for key in written for number in space.variables[key]}
        for edge in reversed(cycle):  # its checks and questions are taken to change nothing, where they can
            transfer = steps.transfer(edge)
            if edge.kind is EdgeKind.DEGREE:
                guard &= steps.unchanged_by(edge)
            if transfer.changes is not None:
                guard = guard.substitute(transfer.changes)
                bits = {number: bit.substitute(transfer.changes) for number, bit in bits.items()}
            guard = steps.resolved(guard & transfer.guard, surely=True)
        if any(steps.resolved(bit, surely=True) != bit for bit in bits.values()):
            return []
        powers: list[tuple[States, BCDDSubstitution]] = []
        while guard != space.false and len(powers) < DOUBLINGS:
            steps.allowance.check()
            guarded = {number: bit & guard for number, bit in bits.items()}  # as good, and at times far simpler
            bits = min(bits, guarded, key=lambda each: sum(bit.node_count() for bit in each.values()))
            changes = BCDDFunction.make_substitution(bits.items())
            powers.append((guard, changes))
            guard &= guard.substitute(changes)
            if guard == space.false or max(each.node_count() for each in (guard, *bits.values())) > NODE_LIMIT:
                break
            bits = {number: bit.substitute(changes) for number, bit in bits.items()}
        return powers
