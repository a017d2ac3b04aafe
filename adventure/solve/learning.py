"""Where best play is too big to solve: a good policy, learned from sampled plays by natural policy gradient."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import Attempt, Menu, Question
from adventure.solve.answers import Answers
from adventure.solve.batch import Batch
from adventure.solve.budget import Budget
from adventure.solve.columns import Floats, Ints, joined
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.policies import Exhaustive
from adventure.solve.rollouts import Rollouts
from adventure.solve.sampling import generator
from adventure.solve.softmax_policy import DecisionKind, SoftmaxPolicy
from adventure.solve.worklist import MoveWeights, Policy

ROUNDS = 24
FIRST_PLAYS = 500
MOST_PLAYS = 20_000
CELLS_A_ROUND = 20_000_000  # a figure for each feature and move of each decision
TRIAL_PLAYS = 10_000
TRIAL_EVERY = 3  # rounds, after which the greedy player is tried too
PATIENCE = 2  # trials, over which the best player must get better by `PROGRESS` for learning to go on
PROGRESS = 1.01
GOOD_ENOUGH = 0.995
HASTE = 0.02  # of a win, which is lost by a play twice as long as usual, so that the shorter play is preferred
STRIDE = 0.15  # the mean Kullback-Leibler divergence by which a round may change a decision
LONGEST_STRIDE = 20  # in scores, for a move that adds as much to the chance of a win as there is already
MEMORY = 0.85  # of its scores that a round keeps, so that an early mistake can be undone
DOUBT = 3  # imaginary decisions that back the present scores
WHIMS = 1.5  # decisions in each play that are made at random, so that no move is written off for good
CELLS_REMEMBERED = 10_000_000
BYTES_A_CELL = 80  # with the working copies


class Experience(NamedTuple):
    """Some decisions of one kind. The arrays are by decision, and then by feature, table or move."""

    plays: Ints
    features: Floats
    cells: Ints
    chances: Floats
    moves: Ints


class Pupil(Exhaustive):
    """Plays as a policy does but for a share of `whims`, and remembers as many plays as fit in its `room`."""

    def __init__(self, policy: SoftmaxPolicy, plays: int, whims: float, room: float, rng: np.random.Generator) -> None:
        super().__init__(policy.model)
        self.policy = policy
        self.whims = whims
        self.room = room
        self.rng = rng
        self.decisions = np.zeros(plays, np.int64)
        self.work = 0  # in cells
        self.experience: dict[DecisionKind, list[Experience]] = defaultdict(list)
        self.remembered: dict[DecisionKind, int] = defaultdict(lambda: plays)  # the first so many plays
        self.held: Counter[DecisionKind] = Counter()  # in cells

    def decide(self, node: Menu | Attempt | Question, batch: Batch, open_moves: MoveWeights) -> MoveWeights:
        moves = np.zeros(len(batch), np.int64)
        self.decisions[batch.tags] += 1
        for kind, rows, features, cells, is_open, chances in self.policy.situations(node, batch, open_moves):
            chances = (1 - self.whims) * chances + is_open * (self.whims / is_open.sum(axis=1, keepdims=True))
            moves[rows] = drawn = drawn_from(chances, self.rng)
            self.work += features.size + chances.size
            self.remember(kind, Experience(batch.tags[rows], features, cells.T, chances, drawn))
        if self.held.total() > self.room:
            self.forget_half(max(self.held, key=self.held.__getitem__))
        return MoveWeights(np.eye(open_moves.table.shape[1]), moves)

    def remember(self, kind: DecisionKind, found: Experience) -> None:
        if self.remembered[kind] < len(self.decisions):
            kept = (found.plays < self.remembered[kind]).nonzero()[0]
            found = Experience._make(array[kept] for array in found)
        self.experience[kind].append(found)
        self.held[kind] += found.features.size + found.chances.size

    def forget_half(self, kind: DecisionKind) -> None:
        self.remembered[kind] //= 2
        self.held[kind] = 0
        for found in self.experience.pop(kind):
            self.remember(kind, found)


def drawn_from(chances: Floats, rng: np.random.Generator) -> Ints:
    """A column for each row, in proportion."""
    sums = chances.cumsum(axis=1)
    return np.asarray((sums <= rng.random((len(sums), 1)) * sums[:, -1:]).sum(axis=1))


def improve(kind: DecisionKind, experience: list[Experience], reward: Floats) -> None:
    """One step of natural policy gradient, within a trust region.

    Each move's advantage is fitted with a block of the Fisher matrix, and then each table takes up what is left over.
    Every part is shrunk by as much of it as luck would explain, as James and Stein do.
    """
    plays, features, cells, chances, moves = (joined(arrays) for arrays in zip(*experience, strict=True))
    if not len(plays):
        return
    mean, spread = features.mean(axis=0), features.std(axis=0)
    varying = (spread > 0).nonzero()[0]
    basis = np.column_stack([np.ones(len(moves)), (features[:, varying] - mean[varying]) / spread[varying]])
    doubt = DOUBT * np.eye(basis.shape[1])

    advantage = reward[plays]
    advantage -= basis @ np.linalg.solve(basis.T @ basis + doubt / 100, basis.T @ advantage)
    for cell in cells.T:
        advantage -= (np.bincount(cell, advantage) / (np.bincount(cell) + DOUBT))[cell]
    if (advantage**2).mean() < 1e-12:
        return
    # These are all by move and decision.
    chances = np.ascontiguousarray(chances.T)
    gradient = ((np.arange(len(chances))[:, None] == moves) - chances) * advantage
    curvature = chances * (1 - chances)
    noise = gradient**2
    change = np.zeros(chances.shape)

    step, table_steps = np.zeros((basis.shape[1], len(chances))), [np.zeros(table.shape) for table in kind.tables]
    for move in curvature.any(axis=1).nonzero()[0].tolist():
        total = gradient[move] @ basis
        inverse = np.linalg.inv(basis.T * curvature[move] @ basis + doubt)
        by_luck = np.vdot(inverse, basis.T * noise[move] @ basis)
        step[:, move] = inverse @ total * shrinkage(total @ inverse @ total, by_luck)
        change[move] = basis @ step[:, move]
        for table_step, cell in zip(table_steps, cells.T, strict=True):
            left_over, weight, variance = (
                np.bincount(cell, figures, len(table_step))
                for figures in (gradient[move] - curvature[move] * change[move], curvature[move], noise[move])
            )
            weight += DOUBT
            belief = shrinkage((left_over**2 / weight).sum(), (variance / weight).sum())
            table_step[:, move] = left_over / weight * belief
            change[move] += table_step[cell, move]

    divergence = ((chances * change**2).sum(axis=0) - (chances * change).sum(axis=0) ** 2).mean() / 2
    stride = min(LONGEST_STRIDE / reward.mean(), np.sqrt(STRIDE / max(divergence, 1e-30)))
    kind.weights = MEMORY * kind.weights
    kind.weights[varying] += stride * step[1:] / spread[varying, None]
    kind.weights[0] += stride * (step[0] - mean[varying] / spread[varying] @ step[1:])
    kind.tables = [MEMORY * table + stride * each for table, each in zip(kind.tables, table_steps, strict=True)]


def shrinkage(seen: float, by_luck: float) -> float:
    """The share of an effect to believe, given its squared size and what luck alone would make that."""
    return max(0, 1 - by_luck / seen) if seen > 0 else 0


class Candidate(NamedTuple):
    """A policy as it stood after some round, and a share of plays that it is fairly sure to win."""

    wins: float
    is_greedy: bool
    scores: dict[DecisionKind, tuple[Floats, list[Floats]]]


class Learner:
    """Improves a policy a round at a time. Each round is sized by the one before."""

    def __init__(self, model: Model, goal: Collection[str], seed: int, budget: Budget) -> None:
        liveness = Liveness(model)
        Answers(liveness)
        self.policy = SoftmaxPolicy(liveness)
        self.goal = goal
        self.seed = seed
        self.budget = budget
        self.best = Candidate(-1, False, {})
        self.plays = FIRST_PLAYS
        self.laps = Rollouts.laps
        self.whims = 0.0
        self.room = min(CELLS_REMEMBERED, budget.megabytes * 2**20 / BYTES_A_CELL / 2)

    def won(self, player: Policy, plays: int, rng: np.random.Generator) -> Floats:
        """By play. The policy is kept as it stands if it has done better than any before."""
        rollouts = Rollouts(self.policy.model, player, plays, rng)
        rollouts.budget, rollouts.laps = self.budget, self.laps
        rollouts.play()
        won = rollouts.ended_at(self.goal).astype(float)
        sure = (won.sum() - 2 * np.sqrt(won.var() * plays) - 1) / plays  # so that a small trial does not win by luck
        if sure >= self.best.wins:
            scores = {kind: (kind.weights, kind.tables) for kind in self.policy.kinds.values()}
            self.best = Candidate(sure, self.policy.is_greedy, scores)
        return won

    def practise(self, number: int) -> None:
        self.policy.is_greedy, rng = False, generator(self.seed, 1, number)
        pupil = Pupil(self.policy, self.plays, self.whims, self.room, rng)
        won = self.won(pupil, self.plays, rng)
        if won.any():
            winners = pupil.decisions[won > 0]
            reward = won * (1 - HASTE) ** (pupil.decisions / max(1, winners.mean()))
            for kind, experience in pupil.experience.items():
                if not self.budget.passed():
                    improve(kind, experience, reward)
            self.laps = min(Rollouts.laps, 3 * int(winners.max()) + 10)
            self.whims = min(WHIMS / (winners.mean() + 1), 0.2) * (1 - number / ROUNDS)
        fitting = self.plays * min(CELLS_A_ROUND, 2 * int(self.room)) // (pupil.work + 1)
        self.plays = min(MOST_PLAYS, max(FIRST_PLAYS, fitting))

    def always_wins(self, number: int) -> bool:
        """Tries the greedy player."""
        self.policy.is_greedy = True
        return bool(self.won(self.policy, min(self.plays, TRIAL_PLAYS), generator(self.seed, 5, number)).all())

    def best_policy(self) -> SoftmaxPolicy:
        self.policy.is_greedy = self.best.is_greedy
        for kind, scores in self.best.scores.items():
            kind.weights, kind.tables = scores
        return self.policy


def learn(
    model: Model, goal: Collection[str], seed: int, budget: Budget, progress: Callable[[float], None] | None = None
) -> SoftmaxPolicy:
    """The best player that was found in the time. `progress` is told what share of the work is done."""
    learner = Learner(model, goal, seed, budget)
    trials: list[float] = []  # how the best so far stood after each
    for number in range(ROUNDS):
        started = budget.spent
        learner.practise(number)
        is_last = bool(budget.passed(seconds=1.5 * (budget.spent - started)))
        if is_last or number % TRIAL_EVERY == TRIAL_EVERY - 1:
            always_wins = learner.always_wins(number)
            trials.append(learner.best.wins)
            has_stalled = len(trials) > PATIENCE and 0 < trials[-1] < trials[-1 - PATIENCE] * PROGRESS
            if is_last or always_wins or has_stalled or trials[-1] > GOOD_ENOUGH:
                break
        if progress:
            progress(max(number / ROUNDS, budget.spent / budget.seconds))
    return learner.best_policy()
