"""The best possible play toward a goal."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from adventure.engine.nodes import Attempt, Menu, Node, Question
from adventure.solve.batch import PHASE, Batch
from adventure.solve.budget import Budget
from adventure.solve.columns import Floats, Ints
from adventure.solve.levels import deciding
from adventure.solve.liveness import Liveness
from adventure.solve.value_iteration import Region, StateSpace, state_values
from adventure.solve.worklist import MoveWeights


@dataclass
class Plan:
    """One region's best moves and their stakes, by decision and by column."""

    row: Ints
    decisions: Ints
    column: Ints
    habits: csr_array  # where the `random` policy goes from each decision
    moves: Ints
    stakes: Floats
    chance: Floats


class BestPlay:
    """Raises `TooBig`. `chance` is that of the goal."""

    name = "best"

    def __init__(self, space: StateSpace, goal: Collection[str]) -> None:
        self.space = space
        self.liveness = space.liveness
        self.plans: dict[Region, Plan] = {}
        for region, column, start, chance, picked in state_values(space, goal, pick=True):
            assert picked is not None
            plan = self.plans.get(region) or self.plan(region, column)
            columns = slice(start, start + chance.shape[1])
            plan.moves[:, columns] = picked[plan.decisions]
            plan.chance[:, columns] = chance
            plan.stakes[:, columns] = chance[plan.decisions] - plan.habits @ chance
            self.chance = float(chance[region.graph.entries[0], 0])  # the story's first region comes last

    def plan(self, region: Region, column: Ints) -> Plan:
        graph, model = region.graph, self.liveness.model
        decisions = deciding(model, graph).nonzero()[0]
        row = np.zeros(graph.count, np.int32)
        row[decisions] = np.arange(len(decisions))
        habit = np.ones(len(graph.move))
        for node, here in graph.states_at.items():
            if isinstance(node, Attempt):
                edges = graph.edges_of(here.states)
                phase = here.batch[PHASE][here.states.searchsorted(graph.source[edges])] - 1
                habit[edges] = model.check_tables[node.check].tables.habit[phase, graph.move[edges]]
        habit /= np.bincount(graph.source, habit).clip(1)[graph.source] if len(habit) else 1
        habits = csr_array((habit, graph.target, graph.first_edge), (graph.count, graph.count))[decisions]
        shape = len(decisions), int(column.max()) + 1
        self.space.hold(region, 3 * shape[0] * shape[1])
        moves = np.zeros(shape, np.min_scalar_type(graph.move.max(initial=0)))
        self.plans[region] = Plan(
            row, decisions, column, habits, moves, np.zeros(shape, np.float16), np.zeros((graph.count, shape[1]))
        )
        return self.plans[region]

    def reads(self, node: Node) -> frozenset[str]:
        return frozenset(self.liveness.at(node))

    def cells(self, node: Node, batch: Batch) -> tuple[Plan, Ints, Ints]:
        region, caps = self.space.region_of[node], self.liveness.caps
        plan, here = self.plans[region], region.graph.states_at[node]
        riders, columns = region.riding(node)
        values = {
            key: batch[key].clip(*caps[key]) if key in caps else batch[key] for key in (*here.index.keys, *riders.keys)
        }
        row = plan.row[here.states[here.index.find(values, len(batch))]]
        return plan, row, plan.column[columns[riders.find(values, len(batch))]]

    def stakes(self, node: Menu | Attempt, batch: Batch) -> Floats:
        """How much likelier the goal is for choosing well here than as `random` does, with best play after."""
        plan, row, column = self.cells(node, batch)
        return plan.stakes[row, column].astype(float)

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        plan, row, column = self.cells(node, batch)
        if not len(plan.decisions):  # a check that makes offers elsewhere in the story, but never here
            return open_moves
        moves = plan.moves[row, column].astype(np.int64)
        table = np.eye(open_moves.table.shape[1])
        if not isinstance(node, Attempt):
            return MoveWeights(table, moves)
        # The rows that are at a roll keep its chances.
        offered = self.liveness.model.check_tables[node.check].tables.offered[open_moves.kind, 0]
        return MoveWeights(np.vstack([table, open_moves.table]), np.where(offered, moves, open_moves.kind + len(table)))

    def worths(self, node: Menu | Attempt, batch: Batch) -> Floats:
        """The goal's chance after each move, with best play after, by row and move. NaN where a move is closed."""
        plan, row, column = self.cells(node, batch)
        graph, states = self.space.region_of[node].graph, plan.decisions[row]
        edges = graph.edges_of(states)
        rows = np.repeat(np.arange(len(batch)), np.diff(graph.first_edge)[states])
        width = len(node.entries) + 1 if isinstance(node, Menu) else int(graph.move[edges].max()) + 1
        worths = np.full((len(batch), width), np.nan)
        worths[rows, graph.move[edges]] = plan.chance[graph.target[edges], column[rows]]
        return worths


def best_chance(liveness: Liveness, goal: Collection[str], budget: Budget) -> float:
    """The chance of the goal under best play. Raises `TooBig`."""
    for part in state_values(StateSpace(liveness, budget), goal, pick=False):
        chance = float(part.worth[part.region.graph.entries[0], 0])
    return chance
