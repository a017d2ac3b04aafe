"""What every state of a story is worth to a player who wants certain endings, worked out from the endings back."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import End, Enter, Node
from adventure.solve.budget import Budget, TooBig
from adventure.solve.columns import Columns, Floats, Ints, RowIndex, taken
from adventure.solve.forward_pass import Factor, ForwardPass, SolvedRegion
from adventure.solve.levels import Decisions, Level, Rolls, levels
from adventure.solve.liveness import Liveness
from adventure.solve.policies import Exhaustive
from adventure.solve.state_graph import StateGraph

CELLS_AT_ONCE = 2**19
SETTLED = 1e-14
TIE = 1e-11
FOR_EVER = 1e6  # the length given to a play that never ends
OFFER_LENGTH = 1e-5  # so that putting a thing off is never free


class Region:
    def __init__(self, liveness: Liveness, solved: SolvedRegion) -> None:
        self.liveness = liveness
        self.nodes = solved.nodes
        self.graph = solved.graph
        self.passengers = solved.passengers
        self.riders: dict[tuple[str, ...], tuple[RowIndex, Ints]] = {}

    @cached_property
    def levels(self) -> list[Level]:
        return levels(self.liveness.model, self.graph)

    def riding(self, node: Node) -> tuple[RowIndex, Ints]:
        """The passengers that still matter at a node, and for each combination a column that has it."""
        live = set(self.liveness.at(node))
        keys = tuple(key for key in self.passengers.keys if key in live)
        if keys not in self.riders:
            index = RowIndex(keys)
            self.riders[keys] = index, index.add(self.passengers.columns, self.passengers.count)[1]
        return self.riders[keys]


class StateSpace:
    """Every state that any play can reach. Raises `TooBig`."""

    def __init__(self, liveness: Liveness, budget: Budget) -> None:
        self.liveness = liveness
        self.budget = budget
        self.regions: list[Region] = []
        self.cells = self.size = 0
        sweep = ForwardPass(liveness, Exhaustive(liveness.model), budget)
        sweep.possible_only = True
        for solved in sweep.regions():
            self.regions.append(region := Region(liveness, solved))
            self.cells += solved.graph.count * solved.passengers.count
            self.hold(region, solved.graph.count * 150 + solved.passengers.rows.nbytes)
        self.region_of = {node: region for region in self.regions for node in region.nodes}

    def hold(self, region: Region, size: int) -> None:
        self.size += size
        if limit := self.budget.passed(self.size):
            node = next(node for node in region.graph.states_at if isinstance(node, Enter))
            raise TooBig(limit, node.scene.id, region.passengers.columns | region.graph.states_at[node].index.columns)


class EntryValues(NamedTuple):
    """Figures for some of a region's states. Passengers that fare alike share a column, which `column` gives.

    A figure is NaN where the state and the passengers cannot occur together.
    """

    row: Ints
    column: Ints
    figures: Floats  # by layer, row and column


class StateValues(NamedTuple):
    """All of a region's states for some of its columns. `picked` is each decision's best edge, if asked for."""

    region: Region
    column: Ints
    start: int
    worth: Floats
    picked: Ints | None


def state_values(space: StateSpace, goal: Collection[str], pick: bool) -> Iterator[StateValues]:
    """The chance of the goal under best play. To `pick` moves it also finds lengths, which break ties."""
    tables: dict[Region, EntryValues] = {}
    readers = {space.region_of[node]: region for region in reversed(space.regions) for node in ways_out(space, region)}
    for region in reversed(space.regions):
        graph = region.graph
        exits, figures = exit_figures(space, region, tables, goal, 1 + pick)
        mixer = np.random.default_rng(0).integers(1, 2**63, figures.shape[:2], np.uint64) | np.uint64(1)
        bits = figures.view(np.uint64)
        _, first, column = np.unique(np.einsum("lep,le->p", bits ^ (bits >> np.uint64(29)), mixer), True, True)
        entries = np.unique(graph.entries)
        kept = np.empty((1 + pick, len(entries), len(first)))
        space.hold(region, kept.nbytes)
        step = max(1, CELLS_AT_ONCE // graph.count)
        for start in range(0, len(first), step):
            columns = first[start : start + step]
            layers = np.zeros((1 + pick, graph.count, len(columns)))
            layers[1:] = FOR_EVER
            layers[:, exits] = figures[:, :, columns]
            picked = backward_pass(region, layers, lambda: space.hold(region, 0))  # noqa: B023
            kept[:, :, start : start + step] = layers[:, entries]
            yield StateValues(region, column, start, layers[0], picked)
        row = np.full(graph.count, -1)
        row[entries] = np.arange(len(entries))
        tables[region] = EntryValues(row, column, kept)
        for done in {space.region_of[node] for node in ways_out(space, region)}:
            if readers[done] is region:
                space.hold(region, -tables.pop(done).figures.nbytes)


def ways_out(space: StateSpace, region: Region) -> list[Node]:
    entered = (node for node in region.graph.states_at if isinstance(node, Enter))
    return [node for node in entered if space.region_of.get(node, region) is not region]


def exit_figures(
    space: StateSpace, region: Region, tables: Mapping[Region, EntryValues], goal: Collection[str], layers: int
) -> tuple[Ints, Floats]:
    graph, riders = region.graph, region.passengers
    exits = graph.final.nonzero()[0]
    space.hold(region, size := 3 * layers * len(exits) * riders.count * 8)
    space.hold(region, -size)
    figures = np.zeros((layers, len(exits), riders.count))
    figures[1:] = FOR_EVER
    for node, here in graph.states_at.items():
        if isinstance(node, End):
            figures[:, exits.searchsorted(here.states)] = np.array([node.scene.id in goal, 0])[:layers, None, None]
    for node in ways_out(space, region):
        here, onward = graph.states_at[node], space.region_of[node]
        table, there = tables[onward], onward.graph.states_at[node]
        leaving = Factor(here.index.columns, len(here.states), np.arange(len(here.states)))
        riding = Factor(riders.columns, riders.count, np.arange(riders.count))
        index, columns = onward.riding(node)
        row = crossed(there.index, leaving, riding, table.row[there.states])
        column = crossed(index, leaving, riding, table.column[columns])
        found = table.figures.reshape(layers, -1).take(row * table.figures.shape[2] + column, axis=1, mode="clip")
        found[:, (row < 0) | (column < 0)] = np.nan
        figures[:, exits.searchsorted(here.states)] = found
    return exits, figures


def crossed(index: RowIndex, down: Factor, across: Factor, answers: Ints) -> Ints:
    """For each pairing of a row of `down` with one of `across`, the answer for its number in the index, or -1."""
    a, b = down.narrowed(index.keys), across.narrowed(index.keys)
    columns: Columns = taken(b.columns, np.tile(np.arange(b.size), a.size))
    columns |= taken(a.columns, np.repeat(np.arange(a.size), b.size))
    grid = np.append(answers, -1)[index.find(columns, a.size * b.size)].reshape(a.size, b.size)
    return grid[a.rows][:, b.rows]


def backward_pass(region: Region, layers: Floats, check_budget: Callable[[], None]) -> Ints | None:
    graph, chance = region.graph, layers[0]

    def likeliest(block: Decisions) -> Floats:
        return np.asarray(chance[graph.target[block.edges]].max(axis=0))

    for level in region.levels:
        settle(level, chance, likeliest, SETTLED, check_budget)
    if len(layers) == 1:
        return None
    length, picked = layers[1], np.zeros(chance.shape, np.int32)
    picked[graph.trapped] = graph.move[graph.first_edge[:-1][graph.trapped], None]  # where nothing helps, any open move
    for level in region.levels:
        costs = {id(b): toll(graph, b, chance) for b in level.blocks if isinstance(b, Decisions)}

        def lengths(block: Decisions) -> Floats:
            return np.asarray(length[graph.target[block.edges]] + costs[id(block)])  # noqa: B023

        settle(level, length, lambda block: lengths(block).min(axis=0), OFFER_LENGTH / 1000, check_budget)
        for block in level.blocks:
            if isinstance(block, Decisions):
                best = (lengths(block) <= length[block.states] + OFFER_LENGTH / 10).argmax(axis=0)
                picked[block.states] = np.take_along_axis(graph.move[block.edges].T, best, axis=1)
    return picked


def toll(graph: StateGraph, block: Decisions, chance: Floats) -> Floats:
    """What each move adds to the length of a play. One that gives up any chance of the goal is out of the question."""
    best = chance[graph.target[block.edges]] >= chance[block.states] * (1 - TIE)
    return np.where(best, np.where(graph.choosing[block.edges], 1, OFFER_LENGTH)[:, :, None], np.inf)


def settle(
    level: Level, figures: Floats, best: Callable[[Decisions], Floats], within: float, check_budget: Callable[[], None]
) -> None:
    moving = True
    while moving:
        moving = False
        for block in level.blocks:
            new = block.chances @ figures if isinstance(block, Rolls) else best(block)
            if level.loops and not moving:
                with np.errstate(invalid="ignore"):
                    moving = bool((np.abs(new - figures[block.states]) > within).any())
            figures[block.states] = new
        if moving:
            check_budget()
