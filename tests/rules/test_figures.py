"""The figures that the rules were designed against."""

from fractions import Fraction

import pytest
from loaded_dice import applied, play

from adventure.core.formula import constant
from adventure.load.books import built_in
from adventure.odds import battlebot, pilot, third
from adventure.odds.bench import Bench, degrees, success


def percent(chance):
    return f"{100 * float(chance):.2f}%"


@pytest.mark.parametrize(("dice", "mean"), [("d10", "4609/252"), ("d12", "55991/2310"), ("1d6", "2169/85")])
def test_noncombat_rolls_until_humanity_zero(dice, mean):
    assert third.declines(Bench(built_in("third"), {"dice": dice}))[0].score == Fraction(mean)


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
    [duel] = third.duels_of(Bench(built_in("third"), {"foe_at_zero": at_zero}), [(8, 4)])
    assert percent(third.won(duel)) == wins


def test_zombie_within_ten_checks():
    bench = pilot.trained(Bench(built_in("pilot"), {"risk_cells": 3}), "continence", "basic")
    assert percent(list(pilot.zombie_by(bench, 10))[-1]) == "22.48%"


def test_months_to_redeem():
    bench = Bench(built_in("pilot"), {})
    assert (pilot.redemption(bench).score, percent(pilot.redeemed_by(bench, 12)[-1])) == (30, "7.70%")


def test_damage_through_shield_and_armour():
    bench = Bench(built_in("pilot"), {}, {"shield": 50, "armour": 5})
    assert applied(bench.sheet(), *bench.rules.verb("damage", {"damage": constant(20)}))["hp"] == 20 - 5


def test_core_six_stressed_against_seven():
    bench = Bench(built_in("battlebot"), {}, {"core": 6})
    assert play(bench.check("core", difficulty=7), bench.sheet(), "stress").sheet["core"] == 5


def test_spirit_rolls_from_d4_to_d12():
    assert battlebot.growth(Bench(built_in("battlebot"), {"decay_every": 0}), 5).score == 7
