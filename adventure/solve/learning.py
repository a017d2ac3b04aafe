"""Where best play is too big to solve: a good policy, learned by imitating the plays that reached the goal."""

from collections import defaultdict
from collections.abc import Collection

import numpy as np

from adventure.engine.nodes import Menu, Node
from adventure.rules.book_expressions import STAGE
from adventure.solve.batch import Batch
from adventure.solve.budget import Budget
from adventure.solve.check_table import CheckTable
from adventure.solve.columns import Floats, Ints, joined
from adventure.solve.model import Model
from adventure.solve.policies import POLICIES, Random
from adventure.solve.rollouts import Rollouts
from adventure.solve.sampling import generator
from adventure.solve.worklist import MoveWeights

ROUNDS = 16
PLAYS = 5000
DOUBT = 4  # imaginary plays that back each choice's present odds, so that a lucky few do not decide
HASTE = 0.998  # what a win is worth for each decision that it took, so that the shorter play is preferred
LEAST_TASTE = 1e-6  # never 0, since a disliked choice may be the only one available


class Learned(Random):
    """Weighs each menu's choices by the stage of the self, and takes a check's offers as its `temper` does."""

    name = "best found"

    def __init__(self, model: Model, temper: Random, tastes: dict[Menu, Floats]) -> None:
        super().__init__(model)
        self.temper = temper
        self.tastes = tastes
        self.stage = model.scenario.rules.stage

    def reads(self, node: Node) -> frozenset[str]:
        return self.stage.reads

    def options(self, check_table: CheckTable) -> Floats:
        return self.temper.options(check_table)

    def choose(self, node: Menu, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        if node not in self.tastes:
            return open_moves
        table = (open_moves.table[:, None] * self.tastes[node]).reshape(-1, open_moves.table.shape[1])
        return MoveWeights(table, open_moves.kind * len(STAGE.words) + self.model.values(self.stage, batch))


class Lesson(Rollouts):
    laps = 200  # a play that dawdles longer teaches nothing

    def __init__(self, policy: Learned, rng: np.random.Generator) -> None:
        super().__init__(policy.model, policy, PLAYS, rng)
        self.learner = policy
        self.taken: dict[Menu, list[tuple[Ints, Ints, Ints]]] = defaultdict(list)

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        if isinstance(node, Menu):
            self.taken[node].append((batch.tags, self.model.values(self.learner.stage, batch), moves))

    def improved(self, won: Floats) -> dict[Menu, Floats]:
        """Each choice gains by how much better its takers did than everyone who met the menu."""
        tastes = dict(self.learner.tastes)
        for menu, records in self.taken.items():
            tries, wins = np.zeros((2, len(STAGE.words), len(menu.entries) + 1))
            for plays, stages, moves in records:
                np.add.at(tries, (stages, moves), 1)
                np.add.at(wins, (stages, moves), won[plays])
            usual = (wins.sum(axis=1, keepdims=True) + 0.5) / (tries.sum(axis=1, keepdims=True) + 1)
            gain = (wins + DOUBT) / (tries * usual + DOUBT)
            taste = tastes.get(menu, 1) * gain**3
            tastes[menu] = (taste / taste.max(axis=1, keepdims=True)).clip(LEAST_TASTE)
        return tastes


def learn(model: Model, goal: Collection[str], seed: int, budget: Budget) -> Learned:
    def trial(policy: Learned, *stream: int) -> tuple[float, Learned, dict[Menu, Floats]]:
        lesson = Lesson(policy, generator(seed, 1, *stream))
        lesson.play()
        choosers = joined([plays for records in lesson.taken.values() for plays, _, _ in records])
        won = lesson.ended_at(goal) * HASTE ** np.bincount(choosers, minlength=PLAYS)
        return float(won.sum()), policy, lesson.improved(won)

    tempers = [temper(model) for temper in POLICIES.values()]
    results: list[tuple[float, Learned, dict[Menu, Floats]]] = []
    tastes: dict[Menu, Floats] = {}
    trying = tempers
    for number in range(ROUNDS):
        results.append(max((trial(Learned(model, temper, tastes), number) for temper in trying), key=lambda r: r[0]))
        _, policy, tastes = results[-1]
        trying = tempers if number % 8 == 5 else [policy.temper]
        if budget.passed():
            break
    return max(reversed(results), key=lambda result: result[0])[1]
