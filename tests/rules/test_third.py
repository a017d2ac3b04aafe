from fractions import Fraction

import pytest
from bare_rules import Bench
from loaded_dice import applied, changes, offered, play, stage

from adventure.core.formula import constant
from adventure.load.books import built_in
from adventure.rules.in_force import Unplayable
from adventure.rules.steps import Manner, Roll

CAST = {"foe": {"humanity": 4, "cyberpoints": 1}, "robot": {}}


def third(humanity=8, **options):
    return Bench(built_in("third"), options, {"humanity": humanity}, CAST)


@pytest.mark.parametrize(
    ("dice", "starts"),
    [
        ("d10", [8, 7, 6, 4, 3]),
        ("d12", [10, 9, 8, 5, 4]),
        ("d20", [16, 14, 12, 8, 6]),
        ("3d6", [10, 9, 8, 5, 4]),
        ("1d6", [10, 9, 8, 5, 4]),
    ],
)
def test_humanity_is_converted_from_the_d10_scale(dice, starts):
    assert [third(h, dice=dice).sheet()["humanity"] for h in (8, 7, 6, 4, 3)] == starts
    bench = third(dice=dice)
    assert bench.sheet()["foe.humanity"] == starts[3]
    assert bench.rules.readable()["scaled"].make(constant(7)).value(bench.sheet()) == starts[1]


def test_each_face_of_the_d10_has_its_degree():
    bench = third(6)
    living, fighting = (
        [play(bench.check(kind), bench.sheet(), die).degree for die in range(1, 11)] for kind in ("noncombat", "combat")
    )
    assert " ".join(living) == "outstanding outstanding great good adequate incomplete failure terrible abysmal abysmal"
    assert (
        " ".join(fighting) == "misfire misfire miss destructive grazing damaging solid devastating brilliant brilliant"
    )


@pytest.mark.parametrize(
    ("kind", "chain"),
    [
        ("noncombat", "outstanding great good success"),
        ("noncombat", "adequate success"),
        ("noncombat", "incomplete success"),
        ("noncombat", "sacrificed success"),
        ("noncombat", "abysmal terrible failure"),
        ("combat", "brilliant devastating success"),
        ("combat", "solid success"),
        ("combat", "damaging grazing failure"),
        ("combat", "destructive failure"),
        ("combat", "miss failure"),
        ("combat", "misfire failure"),
    ],
)
def test_degrees_fall_back_along_their_arrows(kind, chain):
    assert list(third().check(kind).fallbacks(chain.split()[0])) == chain.split()


@pytest.mark.parametrize(("loss", "costly"), [("any", [7, 8, 9, 10]), ("extreme", [9, 10])])
def test_which_failures_cost_humanity(loss, costly):
    bench = third(6, loss=loss)
    for kind, dice in (("noncombat", costly), ("telepresence", costly), ("combat", [])):
        left = [play(bench.check(kind), bench.sheet(), die).sheet["humanity"] for die in range(1, 11)]
        assert left == [5 if die in dice else 6 for die in range(1, 11)]


def test_she_may_sacrifice_even_her_last_point():
    bench = third(1)
    offer = play(bench.check("noncombat"), bench.sheet())
    assert (offer.manner, offer.options[1].price) == (Manner.UPFRONT, "your last Humanity")
    result = play(bench.check("noncombat"), bench.sheet(), "sacrifice")
    assert result.degree == "sacrificed" and bench.is_lost(result.sheet)


@pytest.mark.parametrize(
    ("options", "kind", "given"),
    [
        ({"sacrifice": False}, "noncombat", {}),
        ({}, "noncombat", {"sacrifice": False}),
        ({}, "telepresence", {"sacrifice": False}),
        ({}, "telepresence", {"destructive": True}),
        ({}, "combat", {}),
        ({"saving_throws": True}, "save", {}),
    ],
)
def test_where_no_sacrifice_is_offered(options, kind, given):
    bench = third(2, **options)
    assert isinstance(play(bench.check(kind, **given), bench.sheet()), Roll)


def test_destructive_telepresence_is_combat():
    bench = third()
    result = play(bench.check("telepresence", destructive=True, against="robot"), bench.sheet(), 9)
    assert (result.degree, changes(bench.sheet(), result)) == ("solid", {"robot.down": 1})
    with pytest.raises(Unplayable, match="destructive"):
        bench.check("telepresence", against="robot")


@pytest.mark.parametrize(("dice", "threshold"), [("d10", 3), ("d12", 4), ("d20", 6), ("3d6", 4), ("1d6", 4)])
def test_a_save_rolls_only_at_low_humanity_with_the_option_on(dice, threshold):
    on, off = third(dice=dice, saving_throws=True), third(dice=dice)
    assert isinstance(play(on.check("save"), on.sheet(humanity=threshold)), Roll)
    assert play(on.check("save"), on.sheet(humanity=threshold + 1)).degree == "success"
    assert play(off.check("save"), off.sheet(humanity=1)).degree == "success"


@pytest.mark.parametrize("loss", ["any", "extreme"])
def test_a_failed_save_loses_her(loss):
    bench = third(3, saving_throws=True, loss=loss)
    assert changes(bench.sheet(), play(bench.check("save"), bench.sheet(), 3)) == {}
    assert changes(bench.sheet(), play(bench.check("save"), bench.sheet(), 4)) == {"humanity": 0}


def test_on_3d6_she_may_play_on_at_zero_until_a_save_fails():
    bench = third(0, dice="3d6", at_zero="plays_on", saving_throws=True)
    sheet = bench.sheet()
    assert not bench.is_lost(sheet) and stage(bench) == "brink"
    assert offered(play(bench.check("noncombat"), sheet)) == []  # she has nothing to pay with
    assert play(bench.check("noncombat"), sheet, "0+0+0 = 0").degree == "incomplete"
    assert play(bench.check("noncombat"), sheet, "0+0+1 = 1").sheet == sheet
    assert bench.is_lost(play(bench.check("save"), sheet, "0+0+1 = 1").sheet)


@pytest.mark.parametrize(("given", "key"), [({"humanity": 0}, "humanity"), ({"at_zero": "plays_on"}, "at_zero")])
def test_an_unplayable_start_names_its_key(given, key):
    with pytest.raises(Unplayable) as fault:
        third(**given)
    assert fault.value.key == key


def test_the_open_ended_die_follows_the_table_not_the_worked_example():
    bench = third(dice="1d6")
    roll = play(bench.check("combat"), bench.sheet(humanity=3))
    assert roll.modifiers == (("Humanity", 2),)
    faces = {face.shown: face.degree for face in roll.faces}
    assert faces["1 then 3 is -2, total +0 Fair"] == "damaging"
    assert faces["6 then 5 is +3, total +5 Superb"] == "brilliant"


@pytest.mark.parametrize(
    ("options", "his", "die", "change"),
    [
        ({}, 4, 5, {}),
        ({}, 4, 6, {"foe.humanity": 3}),
        ({}, 1, 6, {"foe.humanity": 0}),
        ({}, 0, 6, {"foe.down": 1}),
        ({"foe_at_zero": "falls"}, 1, 6, {"foe.humanity": 0, "foe.down": 1}),
        ({"loss": "extreme"}, 4, 7, {}),
        ({"loss": "extreme"}, 4, 8, {"foe.humanity": 3}),
        ({"loss": "extreme"}, 0, 6, {"foe.down": 1}),
    ],
)
def test_what_her_hit_does_to_a_foe(options, his, die, change):
    bench = third(5, **options)
    sheet = bench.sheet(**{"foe.humanity": his})
    assert changes(sheet, play(bench.check("combat", against="foe"), sheet, die)) == change


@pytest.mark.parametrize(
    ("loss", "his", "dice", "degree", "hers"),
    [
        ("any", 4, [4], "miss", 8),
        ("any", 4, [5], "hit", 7),
        ("any", 0, [], "hit", 7),
        ("extreme", 4, [6], "hit", 8),
        ("extreme", 4, [7], "hit", 7),
        ("extreme", 0, [], "hit", 7),
    ],
)
def test_what_a_foes_strike_does(loss, his, dice, degree, hers):
    bench = third(loss=loss)
    result = play(bench.rules.strike("foe"), bench.sheet(**{"foe.humanity": his}), *dice)
    assert (result.degree, result.sheet["humanity"]) == (degree, hers)


@pytest.mark.parametrize(("foe", "values"), [("robot", {}), ("foe", {"foe.down": 1}), ("foe", {"humanity": 0})])
def test_who_does_not_strike(foe, values):
    bench = third()
    assert play(bench.rules.strike(foe), bench.sheet(**values)).degree == "none"


def test_a_foe_that_is_down_needs_no_roll():
    bench = third()
    assert play(bench.check("combat", against="foe"), bench.sheet(**{"foe.down": 1})).degree == "success"


def test_once_lost_she_wins_fights_and_fails_everything_else():
    bench = third(saving_throws=True, cyberpoints=True)
    sheet = bench.sheet(humanity=0)
    degrees = [play(bench.check(kind), sheet).degree for kind in ("combat", "noncombat", "telepresence", "save")]
    assert degrees == ["success", "failure", "failure", "failure"]
    assert applied(sheet, bench.rules.story_effect("humanity", constant(5)))["humanity"] == 0


def test_set_keeps_humanity_and_cyberpoints_within_bounds():
    for on, cap in ((True, 9), (False, 0)):
        bench = third(3, dice="d12", cyberpoints=on)
        sheet = applied(
            bench.sheet(), *(bench.rules.story_effect(name, constant(99)) for name in bench.rules.writable())
        )
        assert (sheet["humanity"], sheet["cyberpoints"]) == (10, cap)


def test_with_the_option_off_nobody_has_cyberpoints():
    sheet = third().sheet()
    assert sheet["cyberpoints"] == sheet["foe.cyberpoints"] == 0


def test_only_the_last_roll_counts():
    bench = third(5, cyberpoints=True)
    check, sheet = bench.check("noncombat"), bench.sheet()
    assert changes(sheet, play(check, sheet, 9, "reroll", 8, "reroll", 4)) == {"cyberpoints": 0}
    assert changes(sheet, play(check, sheet, 2, "reroll", 8, "keep")) == {"cyberpoints": 1, "humanity": 4}


def test_the_worst_face_takes_a_cyberpoint_before_it_can_be_spent():
    bench = third(cyberpoints=True)
    assert play(bench.check("noncombat"), bench.sheet(cyberpoints=1), 10).degree == "terrible"
    assert offered(play(bench.check("noncombat"), bench.sheet(cyberpoints=0), 1)) == ["keep", "reroll"]
    assert play(bench.check("noncombat"), bench.sheet(cyberpoints=9), 1, "keep").sheet["cyberpoints"] == 9


@pytest.mark.parametrize(
    ("dice", "ends"), [("d10", 10), ("d12", 12), ("d20", 20), ("3d6", Fraction(216, 20)), ("1d6", 18)]
)
@pytest.mark.parametrize("kind", ["noncombat", "combat"])
def test_the_end_faces_gain_and_lose_cyberpoints(dice, ends, kind):
    bench = third(dice=dice, cyberpoints=True, sacrifice=False)
    faces = play(bench.check(kind), bench.sheet()).faces
    gains = [face.then.sheet["cyberpoints"] - 2 for face in faces for _ in range(face.weight)]
    assert Fraction(len(gains), gains.count(1)) == Fraction(len(gains), gains.count(-1)) == ends
    assert (gains[0], gains[-1]) == ((-1, 1) if kind == "combat" or dice == "1d6" else (1, -1))


@pytest.mark.parametrize(
    ("degrees", "die", "manner"),
    [(True, 9, Manner.ASK), (True, 8, Manner.ASK), (True, 7, Manner.QUIET), (False, 8, Manner.QUIET)],
)
def test_play_stops_for_a_reroll_only_when_it_could_matter(degrees, die, manner):
    bench = third(cyberpoints=True, degrees=degrees)
    assert play(bench.check("noncombat"), bench.sheet(), die).manner is manner


def test_a_foe_rerolls_misses_and_its_faces_earn_nothing():
    bench = third(cyberpoints=True)
    strike, sheet = bench.rules.strike("foe"), bench.sheet()
    assert changes(sheet, play(strike, sheet, 1, 10)) == {"foe.cyberpoints": 0, "humanity": 7}
    assert play(strike, sheet, 2, 2).degree == "miss"
    assert changes(sheet, play(strike, sheet, 10)) == {"humanity": 7}


def test_stage_is_by_quarters_of_the_standard_start():
    assert (
        " ".join(stage(third(6), humanity=h) for h in range(9))
        == "lost brink brink fraying fraying strained strained whole whole"
    )
    assert [stage(third(dice="d12"), humanity=h) for h in (2, 3, 5, 6, 7, 8)] == [
        "brink",
        "fraying",
        "fraying",
        "strained",
        "strained",
        "whole",
    ]
