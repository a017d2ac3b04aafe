"""Ways of playing that need no knowledge of the whole story."""

import numpy as np

from adventure.analysis.batch import Batch
from adventure.analysis.budget import Budget
from adventure.analysis.chain import Chain
from adventure.analysis.columns import Floats, distinct, taken
from adventure.analysis.graph import Explorer
from adventure.analysis.inside import UNDER_WAY, Inside, Tables
from adventure.analysis.model import Model
from adventure.analysis.moving import Odds
from adventure.analysis.relevance import Relevance
from adventure.engine.nodes import Attempt, End, Menu, Node, Question

TIE = 1e-9
SECOND_THOUGHTS = 0.05  # in a loop, the weight of the choices that a policy dislikes; or it might never leave


class Every:
    """Tries everything, evenly. It stands for all that a player could do."""

    name = "every"

    def __init__(self, model: Model) -> None:
        self.model = model

    def reads(self, node: Node) -> frozenset[str]:
        return frozenset()

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: Odds) -> Odds:
        return open_moves


class Random(Every):
    """Picks evenly among the choices, and among the options that the rules mark as habits."""

    name = "random"
    summary = "picks evenly, never sacrifices, and re-rolls every failure"

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.offers: dict[Inside, tuple[Tables, Floats]] = {}

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: Odds) -> Odds:
        if isinstance(node, Menu):
            return self.choose(node, batch, open_moves)
        if isinstance(node, Question):
            return Odds(np.eye(1, open_moves.table.shape[1]), open_moves.kind)
        inside = self.model.insides[node.check]
        if inside not in self.offers or self.offers[inside][0] is not inside.tables:
            self.offers[inside] = inside.tables, inside.tables.chance + self.options(inside)
        return Odds(self.offers[inside][1], open_moves.kind)

    def choose(self, node: Menu, batch: Batch, open_moves: Odds) -> Odds:
        return open_moves

    def options(self, inside: Inside) -> Floats:
        return inside.tables.habit.astype(float)


class Tempered(Random):
    """Has tastes: within a check it takes the first option that makes the most of its `prizes`."""

    def prizes(self, inside: Inside) -> Floats:
        """By phase. Here, 1 for a success."""
        passed = [verdict in inside.check.degrees and inside.check.succeeds(verdict) for verdict in inside.verdicts]
        return np.array([*passed, False], float)[inside.tables.verdict]

    def options(self, inside: Inside) -> Floats:
        onward, chance, offered, _, verdict, _ = inside.tables
        prizes = self.prizes(inside) * (verdict != UNDER_WAY)
        worth, before = prizes, prizes + 1
        while np.abs(worth - before).max() > TIE / 1000:
            best = np.where(offered, worth[onward], 0).max(axis=1) + (chance * worth[onward]).sum(axis=1)
            worth, before = np.where(verdict == UNDER_WAY, best, prizes), worth
        good = offered & (worth[onward] >= worth[:, None] - TIE)
        return np.asarray(good & (good.cumsum(axis=1) == 1), float)

    def favouring(self, node: Menu, open_moves: Floats, score: Floats) -> Floats:
        score = np.where(open_moves > 0, score, -np.inf)
        liked = score >= score.max(axis=1, keepdims=True) - TIE
        return open_moves * np.where(liked, 1, SECOND_THOUGHTS if node in self.model.layout.looped else 0)


class Bold(Tempered):
    name = "bold"
    summary = "seeks out checks, and pays any price to pass them"

    def choose(self, node: Menu, batch: Batch, open_moves: Odds) -> Odds:
        tested = np.array([*(entry.choice.trial is not None for entry in node.entries), False], float)
        return Odds(self.favouring(node, open_moves.table, tested), open_moves.kind)


class Cautious(Tempered):
    name = "cautious"
    summary = "does whatever is expected to leave the most of the self at its next choice"

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.relevance = Relevance(model)
        self.ahead: dict[Menu, tuple[set[Node], int]] = {}

    def prizes(self, inside: Inside) -> Floats:
        """What is left of the self, with success to break ties."""
        reserve, phases = self.model.scenario.rules.reserve, Batch(inside.tables.values, inside.tables.verdict)
        left = self.model.values(reserve, None, phases) if reserve.reads <= inside.check.writes else 0
        return left + super().prizes(inside) / 1000

    def horizon(self, menu: Menu) -> tuple[set[Node], int]:
        """The nodes between a menu and the next, and the slots that they touch. None if the self is safe there."""
        if menu not in self.ahead:
            exits, nodes = self.model.layout.exits, set[Node]()
            stack = list(exits[menu])
            while stack:
                if not isinstance(node := stack.pop(), Menu | End) and node not in nodes:
                    nodes.add(node)
                    stack += exits[node]
            reserve = self.model.scenario.rules.reserve.reads
            safe = all(reserve.isdisjoint(self.relevance.uses(node)[1]) for node in nodes)
            self.ahead[menu] = (
                (set(), 0) if safe else (nodes, self.relevance.touched(nodes) & self.relevance.live[menu])
            )
        return self.ahead[menu]

    def reads(self, node: Node) -> frozenset[str]:
        return frozenset(self.relevance.spell(self.horizon(node)[1]) if isinstance(node, Menu) else ())

    def choose(self, node: Menu, batch: Batch, open_moves: Odds) -> Odds:
        nodes, local = self.horizon(node)
        if not nodes:
            return open_moves
        columns = {key: batch[key] for key in self.relevance.spell(local)}
        first, kind = distinct([*columns.values(), open_moves.kind], len(batch))
        table = open_moves.table[open_moves.kind[first]]
        explorer = Explorer(self.relevance, self, nodes, self.relevance.touched(nodes), Budget())
        for after, rows in zip(self.model.layout.exits[node], table.T > 0, strict=True):
            if rows.any():
                explorer.enter(after, taken(columns, first[rows]), int(rows.sum()))
        graph = explorer.explore()
        left = np.zeros(graph.count)
        for station in graph.stations.values():
            left[station.states] = self.model.values(self.model.scenario.rules.reserve, None, station.batch)
        score = np.zeros(table.T.shape)
        score[table.T > 0] = Chain(graph, explorer.afford).worth(left * graph.final)[graph.entries]
        return Odds(self.favouring(node, table, score.T), kind)


POLICIES: dict[str, type[Random]] = {policy.name: policy for policy in (Random, Cautious, Bold)}
