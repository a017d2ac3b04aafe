"""Ways of playing that need no knowledge of the whole story."""

import numpy as np

from adventure.core.reaching import reached
from adventure.engine.nodes import Attempt, End, Menu, Node, Question
from adventure.solve.batch import Batch
from adventure.solve.budget import Budget
from adventure.solve.check_table import UNDER_WAY, CheckTable
from adventure.solve.columns import Flags, Floats, RowIndex, distinct, taken
from adventure.solve.liveness import Liveness
from adventure.solve.markov_chain import MarkovChain
from adventure.solve.model import Model
from adventure.solve.state_graph import Explorer
from adventure.solve.worklist import MoveWeights

TIE = 1e-9
SECOND_THOUGHTS = 0.05  # in a loop, the weight of the choices that a policy dislikes; or it might never leave


class Exhaustive:
    """Tries everything, evenly. It stands for all that a player could do."""

    name = "every"

    def __init__(self, model: Model) -> None:
        self.model = model

    def reads(self, node: Node) -> frozenset[str]:
        return frozenset()

    @staticmethod
    def options(check_table: CheckTable) -> Floats | None:
        return None

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        return open_moves


class Random:
    """Picks evenly among the choices, and among the options that the rules mark as habits. It types nothing."""

    name = "random"
    summary = "picks evenly among the choices"

    def __init__(self, model: Model) -> None:
        self.model = model

    def reads(self, node: Node) -> frozenset[str]:
        return frozenset()

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        if isinstance(node, Menu):
            return self.choose(node, batch, open_moves)
        return MoveWeights(np.eye(1, open_moves.table.shape[1]), open_moves.kind)

    def choose(self, node: Menu, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        return open_moves

    def options(self, check_table: CheckTable) -> Floats:
        return check_table.tables.habit.astype(float)


class Tempered(Random):
    """A player with tastes. Within a check it takes the first option that makes the most of its `prizes`."""

    def prizes(self, check_table: CheckTable) -> Floats:
        """By phase. Here, 1 for a success."""
        passed = [
            verdict in check_table.check.degrees and check_table.check.succeeds(verdict)
            for verdict in check_table.verdicts
        ]
        return np.array([*passed, False], float)[check_table.tables.verdict]

    def options(self, check_table: CheckTable) -> Floats:
        onward, chance, offered, _, verdict, _ = check_table.tables
        prizes = self.prizes(check_table) * (verdict != UNDER_WAY)
        worth, before = prizes, prizes + 1
        while np.abs(worth - before).max() > TIE / 1000:
            best = np.where(offered, worth[onward], 0).max(axis=1) + (chance * worth[onward]).sum(axis=1)
            worth, before = np.where(verdict == UNDER_WAY, best, prizes), worth
        good = offered & (worth[onward] >= worth[:, None] - TIE)
        return np.asarray(good & (good.cumsum(axis=1) == 1), float)

    def favouring(self, node: Menu, open_moves: Floats, score: Floats) -> Floats:
        """The weights of a menu's moves, by kind and move, for a player who likes the highest score."""
        score = np.where(open_moves > 0, score, -np.inf)
        liked = score >= score.max(axis=1, keepdims=True) - TIE
        return open_moves * np.where(liked, 1, SECOND_THOUGHTS if node in self.model.layout.looped else 0)


class Bold(Tempered):
    """A player who seeks out checks."""

    name = "bold"
    summary = "seeks out checks, and pays any price to pass them"

    def choose(self, node: Menu, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        tested = np.array([*(entry.choice.trial is not None for entry in node.entries), False], float)
        return MoveWeights(self.favouring(node, open_moves.table, tested), open_moves.kind)


class Horizon:
    """The nodes between a menu and the next. `left` is by state and by move, and NaN until it is needed."""

    def __init__(self, nodes: set[Node], states: RowIndex, moves: int) -> None:
        self.nodes = nodes
        self.states = states
        self.left: Floats = np.zeros((0, moves))


class Cautious(Tempered):
    """A player who looks one choice ahead, to keep as much of the self as it can."""

    name = "cautious"
    summary = "does whatever is expected to leave the most {reserve} at its next choice"

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.liveness = Liveness(model)
        self.ahead: dict[Menu, Horizon | None] = {}

    def prizes(self, check_table: CheckTable) -> Floats:
        """What is left of the self, with success to break ties."""
        reserve, phases = (
            self.model.scenario.rules.reserve,
            Batch(check_table.tables.values, check_table.tables.verdict),
        )
        left = self.model.reserve(phases) if reserve.reads <= check_table.check.writes else 0
        return left + super().prizes(check_table) / 1000

    def horizon(self, menu: Menu) -> Horizon | None:
        """None if the self is safe between this menu and the next."""
        if menu not in self.ahead:
            liveness, exits = self.liveness, self.model.layout.exits

            def onward(node: Node) -> list[Node]:
                return [after for after in exits[node] if not isinstance(after, Menu | End)]

            nodes = reached(onward(menu), onward)
            uses = [liveness.uses(node) for node in nodes]
            read = liveness.mask(liveness.kept.union(*(read for read, _ in uses))) & liveness.live[menu]
            safe = all(self.model.scenario.rules.reserve.reads.isdisjoint(written) for _, written in uses)
            self.ahead[menu] = None if safe else Horizon(nodes, RowIndex(liveness.spell(read)), len(exits[menu]))
        return self.ahead[menu]

    def reads(self, node: Node) -> frozenset[str]:
        horizon = self.horizon(node) if isinstance(node, Menu) else None
        return frozenset(horizon.states.keys if horizon else ())

    def choose(self, node: Menu, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        if not (horizon := self.horizon(node)):
            return open_moves
        state = horizon.states.add({key: batch[key] for key in horizon.states.keys}, len(batch))[0]
        first, kind = distinct([state, open_moves.kind], len(batch))
        state, table = state[first], open_moves.table[open_moves.kind[first]]
        unknown = np.full((horizon.states.count - len(horizon.left), horizon.left.shape[1]), np.nan)
        horizon.left = np.concatenate([horizon.left, unknown])
        needed = np.zeros(horizon.left.shape, bool)
        np.logical_or.at(needed, state, table > 0)
        needed &= np.isnan(horizon.left)
        if needed.any():
            horizon.left.T[needed.T] = self.look_ahead(node, horizon, needed)
        return MoveWeights(self.favouring(node, table, horizon.left[state]), kind)

    def look_ahead(self, menu: Menu, horizon: Horizon, needed: Flags) -> Floats:
        """The reserve to expect, for each move in turn and each state that needs it."""
        explorer = Explorer(self.liveness, self, horizon.nodes, self.liveness.touched(horizon.nodes), Budget())
        for after, rows in zip(self.model.layout.exits[menu], needed.T, strict=True):
            if rows.any():
                explorer.enter(after, taken(horizon.states.columns, rows), int(rows.sum()))
        graph = explorer.explore()
        return MarkovChain(graph, explorer.check_budget).worth(graph.reserves(self.model) * graph.final)[graph.entries]


POLICIES: dict[str, type[Random]] = {policy.name: policy for policy in (Random, Cautious, Bold)}
