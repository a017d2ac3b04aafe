"""What every state of a story is worth to a player who wants certain endings, worked out from the endings back."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import Enter, Fail, Node
from adventure.solve.answers import Answers
from adventure.solve.backward_pass import EntryValues, ExitValues, exit_values
from adventure.solve.budget import Budget
from adventure.solve.columns import Floats, Ints
from adventure.solve.forward_pass import ForwardPass, Region
from adventure.solve.levels import Decisions, Level, Rolls, levels
from adventure.solve.liveness import Liveness
from adventure.solve.policies import Exhaustive

CELLS_AT_ONCE = 2**19
BYTES_A_GRAPH_EDGE = 120  # with its levels
SETTLED = 1e-14  # as a share of each figure, so that one which creeps up from nothing is not taken to have settled
TIE = 1e-11
FOR_EVER = 1e6  # the length given to a play that never ends
OFFER_LENGTH = 1e-5  # so that putting a thing off is never free
ANSWER_ROUNDS = 3


class StateSpace:
    """Every state that any play can reach. Raises `TooBig`. `progress` is told what share of the story is done.

    Unless it `has_every_answer`, a player could type something that leads elsewhere. With `other_start`, it also
    has the states that play can reach from those values of the self, and so serves only for `BestPlay`.
    """

    def __init__(
        self,
        liveness: Liveness,
        budget: Budget,
        progress: Callable[[float], None] | None = None,
        other_start: Mapping[str, int] | None = None,
    ) -> None:
        self.other_start = other_start
        self.liveness = liveness
        self.budget = budget
        self.progress = progress
        self.regions: list[Region] = []
        self.known_levels: dict[Region, list[Level]] = {}
        self.size = 0  # bytes
        answers = Answers(liveness)
        self.has_every_answer = False
        for _ in range(ANSWER_ROUNDS):
            self.explore()
            # A text that the story builds is one more thing to type, which may lead to more of them.
            if not answers.is_complete or not answers.add_those_met():
                self.has_every_answer = answers.is_complete
                break
        else:
            self.explore()
        self.region_of = {node: region for region in self.regions for node in region.nodes}

    def explore(self) -> None:
        self.regions, self.size = [], 0
        forward = ForwardPass(
            self.liveness,
            Exhaustive(self.liveness.model),
            self.budget,
            possible_only=True,
            other_start=self.other_start,
        )
        for solved in forward.regions():
            self.regions.append(region := solved.region)
            self.hold(region, len(region.graph.source) * BYTES_A_GRAPH_EDGE + 2 * region.passengers.rows.nbytes)
            forward.bytes_held = self.size
            if self.progress:
                self.progress(len(self.regions) / len(self.liveness.regions))

    def levels(self, region: Region) -> list[Level]:
        if region not in self.known_levels:
            self.known_levels[region] = levels(self.liveness.model, region.graph)
        return self.known_levels[region]

    def hold(self, region: Region, size: int) -> None:
        """Counts some bytes as held from now on."""
        self.size += size
        self.check_budget(region)

    def check_budget(self, region: Region, size: int = 0) -> None:
        if limit := self.budget.passed(self.size + size):
            raise self.budget.too_big(limit, region.scene, region.columns)


class StateValues(NamedTuple):
    """The goal's chance in all of a region's states, for the columns of its `exits` from `start` on.

    `worth` is by state and column, and NaN where the state and the passengers cannot occur together.
    """

    region: Region
    exits: ExitValues
    start: int
    worth: Floats


def state_values(space: StateSpace, goal: Collection[str], *, lengths: bool = False) -> Iterator[StateValues]:
    """The chance of the goal under best play, a region at a time. The story's first region comes last.

    With `lengths`, the exits' figures have a second layer: the fewest decisions to expect, giving up no chance.
    """
    layers = 2 if lengths else 1
    onward: dict[Node, EntryValues] = {}
    last_reader = {space.region_of[node]: region for region in reversed(space.regions) for node in region.links}
    for region in reversed(space.regions):
        graph = region.graph
        exits = exit_values(
            region,
            onward,
            lambda ending: [float(ending.scene.id in goal), 0.0][:layers],
            layers=layers,
            impossible=np.nan,
            check_budget=partial(space.check_budget, region),
        )
        kept = np.empty((len(graph.entries), len(exits.figures), layers))
        space.hold(region, kept.nbytes)
        step = max(1, CELLS_AT_ONCE // graph.count)
        for start in range(0, len(exits.figures), step):
            columns = slice(start, start + step)
            worth = best_chances(space, region, exits, columns)
            kept[:, columns, 0] = worth[graph.entries]
            if lengths:
                kept[:, columns, 1] = shortest_lengths(space, region, exits, columns, worth)[graph.entries]
            yield StateValues(region, exits, start, worth)
        onward |= {node: EntryValues(exits.column, kept) for node in region.nodes if isinstance(node, Enter)}
        for done in {space.region_of[node] for node in region.links}:
            if last_reader[done] is region:
                freed = [onward.pop(node) for node in done.nodes if node in onward]
                space.hold(region, -freed[0].figures.nbytes)


def best_chances(space: StateSpace, region: Region, exits: ExitValues, columns: slice | list[int]) -> Floats:
    """The goal's chance by state and column, for some columns of the exits."""
    at_exits = exits.figures[columns, :, 0].T
    chance = np.zeros((region.graph.count, at_exits.shape[1]))
    chance[exits.exits] = at_exits

    def likeliest(block: Decisions) -> Floats:
        return np.asarray(chance.take(block.targets, axis=0).max(axis=0))

    def has_moved(before: Floats, now: Floats) -> bool:
        return bool((now - before > SETTLED * now).any())

    for level in space.levels(region):
        settle(level, chance, likeliest, has_moved, partial(space.check_budget, region))
    return chance


def shortest_lengths(
    space: StateSpace,
    region: Region,
    exits: ExitValues,
    columns: slice | list[int],
    chance: Floats,
    moves: Ints | None = None,
) -> Floats:
    """The fewest decisions to expect by state and column, among the moves that give up none of the `chance`.

    Without this a player could go round a loop for ever, with the goal always as likely and never nearer. If it is
    given an array for `moves`, it fills in the first of the shortest.
    """
    graph = region.graph
    length = np.full(chance.shape, FOR_EVER)
    length[exits.exits] = exits.figures[columns, :, 1].T
    for node, here in graph.states_at.items():
        if isinstance(node, Fail):
            length[here.states] = FOR_EVER
    steps = np.where(graph.choosing, 1, OFFER_LENGTH)  # by edge
    costs: dict[int, Floats] = {}  # for each block, by move, state and column

    def lengths(block: Decisions) -> Floats:
        return np.asarray(length.take(block.targets, axis=0) + costs[id(block)])

    def has_moved(before: Floats, now: Floats) -> bool:
        with np.errstate(invalid="ignore"):
            return bool((np.abs(now - before) > OFFER_LENGTH / 1000).any())

    for level in space.levels(region):
        decisions = [block for block in level.blocks if isinstance(block, Decisions)]
        costs.clear()
        for block in decisions:
            costs[id(block)] = steps[block.edges][:, :, None]
            if len(block.edges) > 1:
                is_best = chance.take(block.targets, axis=0) >= chance[block.states] * (1 - TIE)
                costs[id(block)] = np.where(is_best, costs[id(block)], np.inf)
        settle(level, length, lambda block: lengths(block).min(axis=0), has_moved, partial(space.check_budget, region))
        if moves is not None:
            for block in decisions:
                best = (lengths(block) <= length[block.states] + OFFER_LENGTH / 10).argmax(axis=0)
                moves[block.states] = graph.move[block.edges[best, np.arange(len(block.states))[:, None]]]
    return length


def settle(
    level: Level,
    figures: Floats,
    best: Callable[[Decisions], Floats],
    has_moved: Callable[[Floats, Floats], bool],
    check_budget: Callable[[], None],
) -> None:
    """Value iteration over one level, in Gauss-Seidel order. `figures` is by state and column."""
    moving = True
    while moving:
        moving = False
        for block in level.blocks:
            new = block.chances @ figures if isinstance(block, Rolls) else best(block)
            if level.loops and not moving:
                moving = has_moved(figures[block.states], new)
            figures[block.states] = new
        if moving:
            check_budget()
