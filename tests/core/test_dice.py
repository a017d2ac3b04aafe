"""Dice notation gives the same chances as icepool, and as listing every throw."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import Die, d

from adventure.core.dice import BadDice, Details, DieFace, throws

NAMED = {"boon": (DieFace(0, "blank", 3), DieFace(2, "star"))}


def chances(pairs):
    weights = Counter()
    for outcome, weight in pairs:
        weights[outcome] += weight
    return {outcome: Fraction(weight, weights.total()) for outcome, weight in weights.items() if weight}


@pytest.mark.parametrize(
    ("notation", "die"),
    [
        ("2d6+1", 2 @ d(6) + 1),
        ("D8 - d6", d(8) - d(6)),
        ("d%", d(100)),
        ("4dF+5", 4 @ Die([-1, 0, 1]) + 5),
        ("2d20kh1", d(20).highest(2)),
        ("2d20kl", d(20).lowest(2)),
        ("4d6dl1", d(6).highest(4, 3)),
        ("5d8dh2", d(8).lowest(5, 3)),
        ("12d10>=8", 12 @ (d(10) >= 8).map(int, star=False)),
        ("3d6=6", 3 @ (d(6) == 6).map(int, star=False)),
        ("d6!2", d(6).explode(depth=2)),
        ("3d4!3kh2", d(4).explode(depth=3).highest(3, 2)),
        ("2d10!1>=8", 2 @ d(10).map(lambda x: int(x >= 8) + ((d(10) >= 8).map(int, star=False) if x == 10 else 0))),
        ("3d(boon)", 3 @ Die({0: 3, 2: 1})),
        ("20d6", 20 @ d(6)),
        ("0d6+2", Die([2])),
    ],
)
def test_totals(notation, die):
    assert chances((throw.total, throw.weight) for throw in throws(notation, NAMED, Details())) == chances(die.items())


@pytest.mark.parametrize("seed", range(30))
def test_the_details_of_kept_dice(seed):
    r = random.Random(seed)
    size, sides, end = r.randint(1, 4), r.choice([2, 3, 6, 12]), r.choice("hl")
    keep = r.randint(1, size)
    every = (sorted(throw, reverse=end == "h")[:keep] for throw in product(range(1, sides + 1), repeat=size))
    expected = chances(((sum(kept), max(kept), min(kept), (kept.count(2),)), 1) for kept in every)
    found = throws(f"{size}d{sides}k{end}{keep}", {}, Details(highest=True, lowest=True, showing=(2,)))
    assert chances(((each.total, each.highest, each.lowest, each.showing), each.weight) for each in found) == expected
    assert [each.total for each in found] == sorted(each.total for each in found)
    assert len({each.shown for each in found}) == len(found)


@pytest.mark.parametrize(
    ("notation", "cure"),
    [
        ("", "write dice as in"),
        ("7", "write dice as in"),
        ("2d", "write dice as in"),
        ("2d6*2", "write dice as in"),
        ("d0", "1 to 1,000"),
        ("d1001", "1 to 1,000"),
        ("51d6", "throw fewer"),
        ("d6!", "as in `d6!2`"),
        ("d6!11", "from 1 to 10"),
        ("d(bon)", "`boon`"),
    ],
)
def test_bad_dice_are_told_the_cure(notation, cure):
    with pytest.raises(BadDice, match=cure):
        throws(notation, NAMED, Details())
