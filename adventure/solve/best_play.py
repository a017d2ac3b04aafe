"""The best possible play toward a goal."""

from collections import deque
from collections.abc import Callable, Collection
from functools import cached_property

import numpy as np

from adventure.engine.nodes import Attempt, End, Fail, Menu, Node, Question
from adventure.solve.backward_pass import ExitValues
from adventure.solve.batch import Batch
from adventure.solve.budget import Budget, TooBig
from adventure.solve.columns import Floats, Ints, RowIndex, spans
from adventure.solve.forward_pass import Region
from adventure.solve.levels import Decisions
from adventure.solve.liveness import Liveness
from adventure.solve.policies import Exhaustive
from adventure.solve.value_iteration import CELLS_AT_ONCE, StateSpace, best_chances, settle, state_values
from adventure.solve.worklist import MoveWeights

TIE = 1e-11
FOR_EVER = 1e6  # the length given to a play that never ends
OFFER_LENGTH = 1e-5  # so that putting a thing off is never free
FEW_CELLS = 2**15  # a region with no more is planned for all its columns at once
HANGS_ON_ANSWERS = "what a player might type"


class Plan:
    """One region's best moves, for the columns that play has come to.

    `chance` and `moves` are by state and by a column's `place`, which is -1 until that column has been planned.
    """

    def __init__(self, region: Region, exits: ExitValues) -> None:
        self.exits = exits
        self.place = np.full(len(exits.figures), -1)
        self.chance = np.zeros((region.graph.count, 0))
        self.moves = np.zeros((region.graph.count, 0), np.int16)
        self.riders: dict[Node, tuple[RowIndex, Ints]] = {}


class BestPlay(Exhaustive):
    """The policy that makes a goal likeliest, which is its `chance`. Raises `TooBig`.

    Of moves that are as good, it takes the shortest way out of the region, and on toward the goal.
    """

    name = "best"

    def __init__(
        self, space: StateSpace, goal: Collection[str], progress: Callable[[float], None] | None = None
    ) -> None:
        super().__init__(space.liveness.model)
        self.space = space
        self.goal = goal
        self.liveness = space.liveness
        self.plans: dict[Region, Plan] = {}
        self.chance = 0.0
        for region, exits, start, worth in state_values(space, goal):
            if not start:
                self.plans[region] = Plan(region, exits)
                space.hold(region, exits.figures.nbytes)
            if progress:
                progress(len(self.plans) / len(space.regions))
            self.chance = float(worth[region.graph.entries[0], 0])
        if not space.has_every_answer and self.chance < 1 - TIE:
            raise TooBig(HANGS_ON_ANSWERS)

    def reads(self, node: Node) -> frozenset[str]:
        return frozenset(self.liveness.at(node) if isinstance(node, Menu | Attempt | Question) else ())

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        plan, states, places = self.cells(node, batch)
        return MoveWeights(np.eye(open_moves.table.shape[1]), plan.moves[states, places].astype(np.int64))

    def worths(self, node: Menu | Attempt, batch: Batch) -> Floats:
        """The goal's chance after each move, with best play after, by row and move. NaN where a move is closed.

        In a check, each row must be at an offer.
        """
        plan, states, places = self.cells(node, batch)
        graph = self.space.region_of[node].graph
        edges, rows = spans(graph.first_edge[states], graph.first_edge[states + 1] - graph.first_edge[states])
        width = len(node.entries) + 1 if isinstance(node, Menu) else int(graph.move[edges].max()) + 1
        worths = np.full((len(batch), width), np.nan)
        worths[rows, graph.move[edges]] = plan.chance[graph.target[edges], places[rows]]
        return worths

    def cells(self, node: Node, batch: Batch) -> tuple[Plan, Ints, Ints]:
        """The plan for a node, and each row's state and place in it."""
        region, caps = self.space.region_of[node], self.liveness.caps
        plan, here = self.plans[region], region.graph.states_at[node]
        if node not in plan.riders:
            live = set(self.liveness.at(node))
            index = RowIndex([key for key in region.passengers.keys if key in live])
            numbers, _ = index.add(region.passengers.columns, region.passengers.count)
            column: Ints = np.empty(index.count, np.int64)
            column[numbers] = plan.exits.column  # passengers that differ only in what no longer matters fare alike
            plan.riders[node] = index, column
        riders, column = plan.riders[node]
        values = {key: batch[key] for key in (*here.index.keys, *riders.keys)}
        values |= {key: values[key].astype(np.int64).clip(*caps[key]) for key in values.keys() & caps.keys()}
        columns = column[riders.find(values, len(batch))]
        if (plan.place[columns] < 0).any():
            self.extend(region, columns)
        return plan, here.states[here.index.find(values, len(batch))], plan.place[columns]

    def extend(self, region: Region, columns: Ints) -> None:
        """Plans for the columns that are new."""
        plan, graph = self.plans[region], region.graph
        wanted = np.arange(len(plan.place)) if len(plan.place) * graph.count <= FEW_CELLS else np.unique(columns)
        new = wanted[plan.place[wanted] < 0].tolist()
        plan.place[new] = np.arange(len(new)) + plan.chance.shape[1]
        step = max(1, CELLS_AT_ONCE // graph.count)
        chances = [best_chances(self.space, region, plan.exits, new[at : at + step]) for at in range(0, len(new), step)]
        plan.moves = np.hstack([plan.moves, *(self.shortest_moves(region, chance) for chance in chances)])
        plan.chance = np.hstack([plan.chance, *chances])

    @cached_property
    def distance(self) -> dict[Node, int]:
        """The fewest menus on a route from each node to the goal, by breadth-first search."""
        layout = self.model.layout
        found: dict[Node, int] = {}
        queue = deque[tuple[Node, int]](
            (node, 0) for node in layout.nodes if isinstance(node, End) and node.scene.id in self.goal
        )
        while queue:
            node, menus = queue.popleft()
            if node not in found:
                found[node] = menus
                queue.extend((earlier, menus + 1) for earlier in layout.before[node] if isinstance(earlier, Menu))
                queue.extendleft((earlier, menus) for earlier in layout.before[node] if not isinstance(earlier, Menu))
        return found

    def shortest_moves(self, region: Region, chance: Floats) -> Ints:
        """By state and column, the move that leads to the shortest play among those that give up no chance.

        Without this a player could go round a loop for ever, with the goal always as likely and never nearer.
        """
        graph = region.graph
        length, moves = np.full(chance.shape, FOR_EVER), np.zeros(chance.shape, np.int16)
        for node, here in graph.states_at.items():
            if not here.edge_blocks and not isinstance(node, Fail):
                length[here.states] = self.distance.get(node, 0)
        moves[graph.trapped] = graph.move[graph.first_edge[:-1][graph.trapped], None]  # where nothing helps, any move
        steps = np.where(graph.choosing, 1, OFFER_LENGTH)  # by edge
        costs: dict[int, Floats] = {}  # for each block, by move, state and column

        def lengths(block: Decisions) -> Floats:
            return np.asarray(length.take(block.targets, axis=0) + costs[id(block)])

        def has_moved(before: Floats, now: Floats) -> bool:
            with np.errstate(invalid="ignore"):
                return bool((np.abs(now - before) > OFFER_LENGTH / 1000).any())

        for level in self.space.levels(region):
            decisions = [block for block in level.blocks if isinstance(block, Decisions)]
            costs.clear()
            for block in decisions:
                is_best = chance.take(block.targets, axis=0) >= chance[block.states] * (1 - TIE)
                costs[id(block)] = np.where(is_best, steps[block.edges][:, :, None], np.inf)
            settle(level, length, lambda block: lengths(block).min(axis=0), has_moved, lambda: None)
            for block in decisions:
                best = (lengths(block) <= length[block.states] + OFFER_LENGTH / 10).argmax(axis=0)
                moves[block.states] = graph.move[block.edges[best, np.arange(len(block.states))[:, None]]]
        return moves


def best_chance(liveness: Liveness, goal: Collection[str], budget: Budget) -> float:
    """The chance of the goal under best play. Raises `TooBig`."""
    return BestPlay(StateSpace(liveness, budget), goal).chance
