"""The rules, stated a second time with icepool's dice, must give the same fractions."""

from fractions import Fraction
from functools import cache

import pytest
from bare_rules import Bench, degrees, exactly, measured, preferring, success
from icepool import Die, d

from adventure.core.formula import ALWAYS, constant
from adventure.load.books import built_in

OPEN_ENDED = Die([d(6).map(lambda x: -3 if x <= 2 else -2), -1, 0, 0, 1, d(6).map(lambda x: 3 if x >= 5 else 2)])
DICE = {"d10": d(10), "d12": d(12), "d20": d(20), "3d6": 3 @ (d(6) % 6), "1d6": OPEN_ENDED}
STARTS = {"d10": 8, "d12": 10, "d20": 16, "3d6": 10, "1d6": 10}
LEVELS = {"none": 4, "basic": 6, "advanced": 8, "expert": 12}
BY_MARGIN = {
    "noncombat": "outstanding great good adequate incomplete failure terrible abysmal",
    "combat": "misfire miss destructive grazing damaging solid devastating brilliant",
}
BY_TOTAL = {
    "noncombat": "abysmal terrible failure adequate good great outstanding",
    "combat": "misfire miss grazing damaging solid devastating brilliant",
}


def chances(die):
    return {outcome: Fraction(weight, die.denominator()) for outcome, weight in die.items() if weight}


@cache
def degree_die(dice, humanity, kind):
    if dice == "1d6":
        level = (humanity + 1) // 2 - 4
        total = OPEN_ENDED + (level if kind == "noncombat" else -level)
        return total.map(lambda x: BY_TOTAL[kind].split()[max(-3, min(3, x)) + 3])
    margin = DICE[dice] - humanity
    margin = (margin + 1) // 2 if dice == "d20" else margin
    return margin.map(lambda x: BY_MARGIN[kind].split()[max(-4, min(3, x)) + 4])


def hits(dice, humanity):
    return degree_die(dice, humanity, "combat").map(lambda degree: degree in ("solid", "devastating", "brilliant"))


def graded(die, total, target):
    tests = {
        "triumph": total >= 2 * target,
        "narrow": total == target,
        "success": total > target,
        "fumble": die == 1,
        "close": total == target - 1,
    }
    return next((degree for degree, holds in tests.items() if holds), "failure")


@pytest.mark.parametrize("dice", DICE)
@pytest.mark.parametrize("kind", BY_MARGIN)
def test_a_thirds_degrees(dice, kind):
    bench = Bench(built_in("third"), {"dice": dice})
    for humanity in range(1, STARTS[dice] + 1):
        assert degrees(bench.check(kind), bench.sheet(humanity=humanity)) == chances(degree_die(dice, humanity, kind))


@pytest.mark.parametrize("dice", ["d10", "3d6", "1d6"])
@pytest.mark.parametrize("at_zero", ["fights_on", "falls"])
def test_a_duel(dice, at_zero):
    def blow(hers, his, hit):
        if hit and (his == 0 or (his == 1 and at_zero == "falls")):
            return hers, -1
        his -= hit
        return (hits(dice, his) if his else Die([True])).map(lambda struck: (hers - struck, his))

    def exchange(hers, his):
        return (hers, his) if hers == 0 or his < 0 else hits(dice, hers).map(lambda hit: blow(hers, his, hit))

    end = Die([(STARTS[dice], STARTS[dice] // 2)]).map(exchange, star=True, repeat="inf")
    duel = {"check": "combat", "keys": {"against": "foe"}, "foe": {"humanity": 4}, "until": "foe.down or lost"}
    won = measured("third", options={"dice": dice, "foe_at_zero": at_zero}, chance="foe.down", **duel)
    assert won == exactly(chances(end.marginals[1])[-1])


@pytest.mark.parametrize("sides", [10, 12, 20])
def test_rerolls_with_cyberpoints(sides):
    def passes(humanity, points):
        def roll(face):
            left = max(0, points - (face == sides))
            return face <= humanity or (left > 0 and passes(humanity, left - 1))

        return d(sides).map(roll)

    bench = Bench(built_in("third"), {"dice": f"d{sides}", "cyberpoints": True})
    for humanity in (1, 4, 8):
        for points in range(3):
            sheet = bench.sheet(humanity=humanity, cyberpoints=points)
            assert success(bench.check("noncombat"), sheet) == chances(passes(humanity, points))[True]


@pytest.mark.parametrize(("level", "sides"), LEVELS.items())
@pytest.mark.parametrize("skill", ["technology", "force", "continence"])
def test_a_pilots_degrees(level, sides, skill):
    bench = Bench(built_in("pilot"), {}, {"skills": {skill: level}})
    die = d(sides).map(lambda face: max(face, sides // 2) if skill == "force" else face)
    for target in range(1, 15):
        for bonus in (-1, 0, 3):
            expected = die.map(lambda face, b=bonus, t=target: graded(face, face + b, t), star=False)
            check = bench.check(skill, target=target, bonus={"help": constant(bonus)})
            assert degrees(check, bench.sheet()) == chances(expected)


@pytest.mark.parametrize(("level", "sides"), LEVELS.items())
def test_the_risk_bar_with_support_and_strain(level, sides):
    def throw(risk, strain, target, again):
        def falls(face):
            after = risk + 1 if face == 1 else max(0, risk - (face >= 2 * target))
            if face >= target or again or after == 3:
                return after, min(3, strain + (again and face < target))
            return throw(after, strain, target + strain, True)

        return d(sides).map(falls)

    def check(risk, strain):
        return (risk, strain) if risk == 3 else throw(risk, strain, 5, False)

    end = Die([(0, 0)]).map(check, star=True, repeat=8)
    zombie = measured(
        "pilot",
        options={"risk_cells": 3},
        character={"skills": {"continence": level}},
        check="continence",
        keys={"target": 5, "support": "a friend"},
        turns=8,
        chance="zombie",
    )
    assert zombie == exactly(chances(end.marginals[0])[3])


@pytest.mark.parametrize("bonus", [0, 2])
def test_redemption(bonus):
    def month(level):
        return level if level == 4 else level + (d(sides := (4, 6, 8, 12)[level]) + bonus >= sides)

    expected = chances(Die([0]).map(month, repeat=12))[4]
    months = {"check": "redemption", "keys": {"for": "foe"}, "foe": {"zombie": True}, "turns": 12}
    assert measured("pilot", options={"redemption_bonus": bonus}, chance="not foe.zombie", **months) == exactly(
        expected
    )


@pytest.mark.parametrize(("step", "sides"), list(enumerate([4, 6, 8, 10, 12])))
def test_spirit_and_boosts(step, sides):
    bench = Bench(built_in("battlebot"), {})
    for difficulty in range(1, 12):
        expected = d(sides).map(lambda face, t=difficulty: graded(face, face, t), star=False)
        assert degrees(bench.check("spirit", difficulty=difficulty), bench.sheet(spirit=step)) == chances(expected)
        boost = bench.check("core", difficulty=difficulty, boost={"text": "", "if": ALWAYS})
        boosted = success(boost, bench.sheet(spirit=step, core=2), preferring("boost"))
        assert boosted == chances(d(sides) + 2 >= difficulty).get(True, 0)


def test_successes_in_a_lifetime_of_boosting():
    def check(checks, spirit, wins):
        core = 10 - checks
        boost = d((4, 6, 8, 10, 12)[spirit]) + core >= 11
        # A failed boost is not stressed, and a boost is always on offer.
        return boost.map(lambda won: (checks + 1, min(4, spirit + (not won)), wins + won))

    end = Die([(0, 0, 0)]).map(check, star=True, repeat=10)
    life = {
        "check": "core",
        "keys": {"difficulty": 11, "boost": "It cares."},
        "answers": ["boost", "stress"],
        "until": "lost",
    }
    assert measured("battlebot", options={"decay_every": 1}, count="succeeded", **life) == exactly(
        end.marginals[2].mean()
    )
