"""What every state of a story is worth to a player who wants certain endings, worked out from the endings back."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import Enter, Node
from adventure.solve.answers import Answers
from adventure.solve.backward_pass import EntryValues, ExitValues, exit_values
from adventure.solve.budget import Budget
from adventure.solve.columns import Floats
from adventure.solve.forward_pass import ForwardPass, Region
from adventure.solve.levels import Decisions, Level, Rolls, levels
from adventure.solve.liveness import Liveness
from adventure.solve.policies import Exhaustive

CELLS_AT_ONCE = 2**19
BYTES_A_GRAPH_EDGE = 120  # with its levels
SETTLED = 1e-14  # as a share of each figure, so that one which creeps up from nothing is not taken to have settled
ANSWER_ROUNDS = 3


class StateSpace:
    """Every state that any play can reach. Raises `TooBig`. `progress` is told what share of the story is done.

    Unless it `has_every_answer`, a player could type something that leads elsewhere.
    """

    def __init__(self, liveness: Liveness, budget: Budget, progress: Callable[[float], None] | None = None) -> None:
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
        forward = ForwardPass(self.liveness, Exhaustive(self.liveness.model), self.budget, possible_only=True)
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


def state_values(space: StateSpace, goal: Collection[str]) -> Iterator[StateValues]:
    """The chance of the goal under best play, a region at a time. The story's first region comes last."""
    onward: dict[Node, EntryValues] = {}
    last_reader = {space.region_of[node]: region for region in reversed(space.regions) for node in region.links}
    for region in reversed(space.regions):
        graph = region.graph
        exits = exit_values(
            region,
            onward,
            lambda ending: [ending.scene.id in goal],
            layers=1,
            impossible=np.nan,
            check_budget=partial(space.check_budget, region),
        )
        kept = np.empty((len(graph.entries), len(exits.figures), 1))
        space.hold(region, kept.nbytes)
        step = max(1, CELLS_AT_ONCE // graph.count)
        for start in range(0, len(exits.figures), step):
            worth = best_chances(space, region, exits, slice(start, start + step))
            kept[:, start : start + step, 0] = worth[graph.entries]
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
