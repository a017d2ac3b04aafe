import math
import random
from fractions import Fraction

import numpy as np
import pytest

from adventure.odds.chains import Process

HALF = Fraction(1, 2)


def test_the_gamblers_ruin():
    walk = Process(lambda coins: {coins - 1: HALF, coins + 1: HALF}, lambda coins: {0: "ruin", 10: "rich"}.get(coins))
    for coins in (3, 7, 10, 0):
        fate = walk.fate(coins)
        assert (fate.of("rich"), fate.score) == (Fraction(coins, 10), coins * (10 - coins))


def test_a_loop_with_no_way_out_never_ends():
    turns = {"start": {"end": HALF, "a": HALF}, "a": {"a": HALF, "b": HALF}, "b": {"a": Fraction(1)}}
    assert Process(turns.get, {"end": "end"}.get).fate("start") == ({"end": HALF}, math.inf)


@pytest.mark.parametrize("seed", range(20))
def test_a_tangled_chain_agrees_with_a_linear_solve(seed):
    luck, size = random.Random(seed), 9
    weights = np.array([[luck.choice([0, 0, 0, 1, 5]) for _ in range(size + 1)] + [1] for _ in range(size)])
    odds = weights / weights.sum(axis=1, keepdims=True)
    wins, turns = (np.linalg.solve(np.eye(size) - odds[:, :size], each) for each in (odds[:, size], np.ones(size)))
    chain = Process(
        lambda state: {to: Fraction(int(w), int(weights[state].sum())) for to, w in enumerate(weights[state]) if w},
        {size: "win", size + 1: "lose"}.get,
    )
    for start in luck.sample(range(size), size):
        fate = chain.fate(start)
        assert (float(fate.of("win")), float(fate.score)) == pytest.approx((wins[start], turns[start]))
