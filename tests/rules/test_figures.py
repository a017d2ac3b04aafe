"""The figures that the rules were designed against."""

from fractions import Fraction

import pytest
from bare_rules import Bench, degrees, exactly, measured, success
from loaded_dice import applied, play

from adventure.core.formula import constant
from adventure.load.books import built_in


def percent(chance):
    return f"{100 * float(chance):.2f}%"


@pytest.mark.parametrize(("dice", "mean"), [("d10", "4609/252"), ("d12", "55991/2310"), ("1d6", "2169/85")])
def test_noncombat_rolls_until_humanity_zero(dice, mean):
    rolls = measured("third", options={"dice": dice}, check="noncombat", until="humanity == 0", count=True)
    assert rolls == exactly(Fraction(mean))


def test_noncombat_success_on_3d6():
    bench = Bench(built_in("third"), {"dice": "3d6"})
    assert success(bench.check("noncombat"), bench.sheet()) == Fraction(181, 216)


def test_the_open_ended_die():
    bench = Bench(built_in("third"), {"dice": "1d6"})
    odds = degrees(bench.check("noncombat"), bench.sheet(humanity=8))  # where the modifier is 0
    rising = ["abysmal", "terrible", "failure", "adequate", "good", "great", "outstanding"]
    assert [18 * odds[degree] for degree in rising] == [1, 2, 3, 6, 3, 2, 1]


def test_spending_two_cyberpoints_on_failures():
    bench = Bench(built_in("third"), {"cyberpoints": True})
    assert success(bench.check("noncombat"), bench.sheet()) == Fraction("0.968")


@pytest.mark.parametrize(("at_zero", "wins"), [("fights_on", "71.49%"), ("falls", "92.11%")])
def test_a_duel_with_an_assassin(at_zero, wins):
    duel = {"check": "combat", "keys": {"against": "foe"}, "foe": {"humanity": 4}, "until": "foe.down or lost"}
    assert percent(measured("third", options={"foe_at_zero": at_zero}, chance="foe.down", **duel)) == wins


def test_zombie_within_ten_checks():
    pilot = {"options": {"risk_cells": 3}, "character": {"skills": {"continence": "basic"}}}
    assert (
        percent(measured("pilot", check="continence", keys={"target": 5}, turns=10, chance="zombie", **pilot))
        == "22.48%"
    )


def test_months_to_redeem():
    months = {"check": "redemption", "keys": {"for": "foe"}, "foe": {"zombie": True}, "until": "not foe.zombie"}
    assert measured("pilot", count=True, **months) == 30
    assert percent(measured("pilot", turns=12, chance="not foe.zombie", **months)) == "7.70%"


def test_damage_through_shield_and_armour():
    bench = Bench(built_in("pilot"), {}, {"shield": 50, "armour": 5})
    assert applied(bench.sheet(), *bench.rules.verb("damage", {"damage": constant(20)}))["hp"] == 20 - 5


def test_core_six_stressed_against_seven():
    bench = Bench(built_in("battlebot"), {}, {"core": 6})
    assert play(bench.check("core", difficulty=7), bench.sheet(), "stress").sheet["core"] == 5


def test_spirit_rolls_from_d4_to_d12():
    assert (
        measured(
            "battlebot",
            check="spirit",
            keys={"difficulty": 5},
            options={"decay_every": 0},
            until="spirit == 12",
            count=True,
        )
        == 7
    )
