"""The best possible play toward a goal."""

from collections.abc import Callable, Collection, Mapping

import numpy as np

from adventure.engine.nodes import Attempt, Menu, Node, Question
from adventure.solve.backward_pass import ExitValues
from adventure.solve.batch import Batch
from adventure.solve.budget import Budget, TooBig
from adventure.solve.columns import Floats, Ints, RowIndex, spans
from adventure.solve.forward_pass import Region
from adventure.solve.liveness import Liveness
from adventure.solve.policies import Exhaustive
from adventure.solve.value_iteration import CELLS_AT_ONCE, TIE, StateSpace, best_chances, shortest_lengths, state_values
from adventure.solve.worklist import MoveWeights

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

    Of moves that are as good, it takes the one that leads to the shortest play.
    """

    name = "best"

    def __init__(
        self, space: StateSpace, goal: Collection[str], progress: Callable[[float], None] | None = None
    ) -> None:
        super().__init__(space.liveness.model)
        self.space = space
        self.liveness = space.liveness
        self.plans: dict[Region, Plan] = {}
        for region, exits, start, _ in state_values(space, goal, lengths=True):
            if not start:
                self.plans[region] = Plan(region, exits)
                space.hold(region, exits.figures.nbytes)
            if progress:
                progress(len(self.plans) / len(space.regions))
        self.chance = self.chance_from({})

    def chance_from(self, starts: Mapping[str, int]) -> float:
        """The goal's chance from one of the space's starts, given as the values that differ from the story's."""
        model = self.liveness.model
        values = {key: np.array([starts.get(key, model.start(key))]) for key in self.liveness.at(model.program.start)}
        plan, states, places = self.cells(model.program.start, Batch(values, np.zeros(1, np.int64)))
        chance = float(plan.chance[states[0], places[0]])
        refuse_if_unsure(self.space, chance)
        return chance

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
        for start in range(0, len(new), step):
            some = new[start : start + step]
            chance = best_chances(self.space, region, plan.exits, some)
            moves = np.zeros(chance.shape, np.int16)
            moves[graph.trapped] = graph.move[graph.first_edge[:-1][graph.trapped], None]  # nothing helps there
            shortest_lengths(self.space, region, plan.exits, some, chance, moves)
            plan.moves, plan.chance = np.hstack([plan.moves, moves]), np.hstack([plan.chance, chance])


def refuse_if_unsure(space: StateSpace, chance: float) -> None:
    """A sure win cannot be bettered, whatever else might be typed."""
    if not space.has_every_answer and chance < 1 - TIE:
        raise TooBig(HANGS_ON_ANSWERS)


def chance_within(space: StateSpace, goal: Collection[str]) -> float:
    """The chance of the goal under best play, which is quicker to find than its moves. Raises `TooBig`."""
    for part in state_values(space, goal):
        chance = float(part.worth[part.region.graph.entries[0], 0])
    refuse_if_unsure(space, chance)
    return chance


def best_chance(liveness: Liveness, goal: Collection[str], budget: Budget) -> float:
    """The same, for a story whose states have not been found yet."""
    return chance_within(StateSpace(liveness, budget), goal)
