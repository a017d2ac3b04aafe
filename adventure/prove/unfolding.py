"""What a check can come to from each set of values that it reads, found by following its rolls and offers."""

from collections import deque
from collections.abc import Collection, Hashable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from adventure.core.formula import BadArithmetic, Formula
from adventure.core.sheet import Sheet, Slot
from adventure.prove.allowance import Allowance
from adventure.prove.saturation import saturations
from adventure.rules.check import Check
from adventure.rules.instructions import Answer, Jump
from adventure.rules.steps import ROLL_LIMIT, Offer, Pending, Result, Roll

# The ways that a check can end, besides its degrees.
FAILS, NEVER_ENDS, UNFOLDED_NO_FURTHER = "@fails", "@never ends", "@unfolded no further"
# Not ways to end, but views from the middle: at any offer, and at one that shows the writer's own words.
AT_OFFER, AT_REASON = "@at an offer", "@at a reason"
VIEWS = (AT_OFFER, AT_REASON)
STEPS_AFTER_A_CUT = 200  # new rolls and offers for one set of values, once a check has proved too long to unfold

Inputs: TypeAlias = tuple[Any, ...]  # a value for each of `Unfolding.reads`


class Exit(NamedTuple):
    """One way out of a check. A degree or a view has a value for each of `Unfolding.writes`."""

    label: str
    written: tuple[Any, ...] = ()


class Fork:
    """A roll or an offer inside a check, or a point where it stops. `exits` has a bit for each that it can lead to."""

    __slots__ = ("exits", "moves")

    def __init__(self, exits: int = 0) -> None:
        self.moves: dict[Fork, str] = {}  # where each move leads, with one id that does
        self.exits = exits


class Unfolding:
    """A check's graph of rolls and offers. It grows as it is asked about, and shares what inputs have in common.

    `views` are those that somebody has a question at. `reads` and `writes` are the flow graph's slots for the
    check's own `inputs` and `outputs`, which differ where one is `saturated`.
    """

    def __init__(self, check: Check, slots: Mapping[str, Slot], views: Collection[str], allowance: Allowance) -> None:
        self.check = check
        self.views = views
        self.allowance = allowance
        self.saturated = saturations(check, slots)
        self.inputs = sorted(check.reads | check.writes if views else check.reads)  # a view may come before a write
        self.outputs = sorted(check.writes)
        self.reads = [self.saturated[key].given.key if key in self.saturated else key for key in self.inputs]
        self.writes = [self.saturated[key].returned.key if key in self.saturated else key for key in self.outputs]
        self.keys = frozenset([*self.reads, *self.writes])
        self.unread = {key: slots[key].start for key in check.writes}
        self.is_cut_short = False
        self.rows: dict[Inputs, Fork] = {}
        self.forks: dict[Pending, Fork] = {}
        self.stops: dict[Exit, Fork] = {}
        self.exits: list[Exit] = []
        self.ends = 0  # the bits of the exits that are not views

    def row(self, inputs: Inputs) -> Fork:
        """Where the check begins for these values."""
        if inputs not in self.rows:
            self.allowance.check()
            sheet = Sheet(self.unread | dict(zip(self.inputs, inputs, strict=True)))
            self.rows[inputs] = self.unfold(Pending(self.check.begin, sheet))
        return self.rows[inputs]

    def row_at(self, values: Mapping[str, Any]) -> Fork:
        return self.row(tuple([values[key] for key in self.reads]))

    def listed(self, exits: int) -> Iterator[Exit]:
        """The exits whose bits are set."""
        while exits:
            lowest = exits & -exits
            yield self.exits[lowest.bit_length() - 1]
            exits ^= lowest

    def stop(self, way_out: Exit) -> Fork:
        if way_out not in self.stops:
            self.stops[way_out] = Fork(1 << len(self.exits))
            self.exits.append(way_out)
            if way_out.label not in VIEWS:
                self.ends |= self.stops[way_out].exits
        return self.stops[way_out]

    def stop_at(self, label: str, sheet: Sheet) -> Fork:
        return self.stop(Exit(label, tuple([sheet[key] for key in self.outputs])))

    def unfold(self, first: Pending) -> Fork:
        limit = STEPS_AFTER_A_CUT if self.is_cut_short else ROLL_LIMIT
        new: dict[Pending, Fork] = {}
        waiting: deque[tuple[Pending, Fork]] = deque()

        def fork_of(then: Pending | Result) -> Fork:
            if isinstance(then, Result):
                return self.stop_at(then.degree, then.sheet)
            if known := self.forks.get(then) or new.get(then):
                return known
            if len(new) >= limit:
                self.is_cut_short = True
                return self.stop(Exit(UNFOLDED_NO_FURTHER))
            new[then] = fork = Fork()
            waiting.append((then, fork))
            return fork

        start = fork_of(first)
        while waiting:
            pending, fork = waiting.popleft()
            try:
                step = pending.step()
            except BadArithmetic:
                fork.moves[self.stop(Exit(FAILS))] = ""
                continue
            if isinstance(step, Roll):
                fork.moves = {fork_of(face.then): face.shown for face in reversed(step.faces)}
            elif isinstance(step, Offer):
                fork.moves = {fork_of(option.then): option.id for option in reversed(step.options)}
                for view in self.views:
                    if view == AT_OFFER or any(option.reason for option in step.options):
                        fork.moves[self.stop_at(view, step.sheet)] = ""
            else:
                fork.moves[fork_of(step)] = ""
        spread(list(new.values()))
        if stuck := [fork for fork in new.values() if not fork.exits & self.ends]:
            for fork in stuck:
                fork.moves[self.stop(Exit(NEVER_ENDS))] = ""
            spread(list(new.values()))
        self.forks |= new
        return start

    def moves(self, start: Fork, way_out: Exit) -> list[str]:
        """The ids of the fewest moves that lead from the start of the check to one of its exits."""
        goal, paths = self.stops[way_out], {start: list[str]()}
        queue = deque([start])
        while goal not in paths:
            fork = queue.popleft()
            for after, move in reversed(fork.moves.items()):
                if after not in paths and after.exits & goal.exits:
                    paths[after] = [*paths[fork], move] if move else paths[fork]
                    queue.append(after)
        return paths[goal]


def mechanics(part: object) -> Hashable:
    """A check's instructions, or a part of them, without the story's reasons or the places where they are written.

    Checks with equal mechanics unfold alike.
    """
    match part:
        case Formula(op="const" | "slot"):
            return part.op, part.args, part.type
        case Formula():
            return part.op, mechanics(part.args), part.type
        case Jump():
            return mechanics(part.unless), part.to
        case Answer() if not isinstance(part.reason, bool):
            return mechanics(part._replace(reason=bool(part.reason)))
        case tuple() | list():
            return type(part), *map(mechanics, part)
    return part if isinstance(part, str | int) else None


def spread(forks: list[Fork]) -> None:
    """Gives each fork the exits of those that it leads to, until nothing changes."""
    changed = True
    while changed:
        changed = False
        for fork in reversed(forks):
            exits = fork.exits
            for after in fork.moves:
                exits |= after.exits
            if exits != fork.exits:
                fork.exits, changed = exits, True
