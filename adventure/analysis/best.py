"""The best possible play toward a goal."""

from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np

from adventure.analysis.batch import Batch
from adventure.analysis.columns import Floats, Ints
from adventure.analysis.levels import deciding
from adventure.analysis.moving import Odds
from adventure.analysis.worth import Region, Survey, worth
from adventure.engine.nodes import Attempt, Menu, Node, Question


@dataclass
class Plan:
    """One region's best moves, by decision and by column. Menus come first, and also have a `stake`."""

    row: Ints
    decisions: Ints
    menus: int
    column: Ints
    moves: Ints = field(init=False)
    stakes: Floats = field(init=False)


class Best:
    """Raises `TooBig`. `chance` is that of the goal."""

    name = "best"

    def __init__(self, survey: Survey, goal: Collection[str]) -> None:
        self.survey = survey
        self.relevance = survey.relevance
        self.plans: dict[Region, Plan] = {}
        for region, column, start, chance, picked in worth(survey, goal, pick=True):
            assert picked is not None
            graph, plan = region.graph, self.plans.get(region) or self.plan(region, column)
            columns, menus = slice(start, start + chance.shape[1]), plan.decisions[: plan.menus]
            plan.moves[:, columns] = picked[plan.decisions]
            if len(menus):
                edges = graph.edges_of(menus)
                starts = np.r_[0, np.diff(graph.first_edge)[menus].cumsum()[:-1]]
                even = np.add.reduceat(chance[graph.target[edges]] * graph.chance[edges, None], starts)
                plan.stakes[:, columns] = chance[menus] - even
            self.chance = float(chance[graph.entries[0], 0])  # the story's first region comes last

    def plan(self, region: Region, column: Ints) -> Plan:
        graph = region.graph
        kind = deciding(self.relevance.model, graph).astype(int)
        for node, station in graph.stations.items():
            kind[station.states] += isinstance(node, Menu)
        decisions = np.r_[(kind == 2).nonzero()[0], (kind == 1).nonzero()[0]]
        row = np.zeros(graph.count, np.int32)
        row[decisions] = np.arange(len(decisions))
        plan = self.plans[region] = Plan(row, decisions, int((kind == 2).sum()), column)
        width = int(column.max()) + 1
        self.survey.hold(region, (len(decisions) + 2 * plan.menus) * width)
        plan.moves = np.zeros((len(decisions), width), np.min_scalar_type(graph.move.max(initial=0)))
        plan.stakes = np.zeros((plan.menus, width), np.float16)
        return plan

    def reads(self, node: Node) -> frozenset[str]:
        return frozenset(self.relevance.at(node))

    def cells(self, node: Node, batch: Batch) -> tuple[Plan, Ints, Ints]:
        region, caps = self.survey.region_of[node], self.relevance.caps
        plan, station = self.plans[region], region.graph.stations[node]
        riders, columns = region.riding(node)
        values = {
            key: batch[key].clip(*caps[key]) if key in caps else batch[key]
            for key in (*station.register.keys, *riders.keys)
        }
        row = plan.row[station.states[station.register.find(values, len(batch))]]
        return plan, row, plan.column[columns[riders.find(values, len(batch))]]

    def stakes(self, node: Menu, batch: Batch) -> Floats:
        """How much likelier the goal is for choosing well here than for choosing evenly, with best play after."""
        plan, row, column = self.cells(node, batch)
        return plan.stakes[row, column].astype(float)

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: Odds) -> Odds:
        plan, row, column = self.cells(node, batch)
        if not len(plan.decisions):  # a check that makes offers elsewhere in the story, but never here
            return open_moves
        moves = plan.moves[row, column].astype(np.int64)
        table = np.eye(open_moves.table.shape[1])
        if not isinstance(node, Attempt):
            return Odds(table, moves)
        # The rows that are at a roll keep its chances.
        offered = self.relevance.model.insides[node.check].tables.offered[open_moves.kind, 0]
        return Odds(np.vstack([table, open_moves.table]), np.where(offered, moves, open_moves.kind + len(table)))
