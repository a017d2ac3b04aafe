import pytest
from bare_rules import Bench
from loaded_dice import applied, changes, offered, play, stage

from adventure.core.formula import ALWAYS, NEVER, constant
from adventure.load.books import built_in
from adventure.rules.in_force import Unplayable

CARES = {"text": "For Moss.", "if": ALWAYS}


def bot(core=10, **options):
    return Bench(built_in("battlebot"), {"decay_every": 0, **options}, {"core": core})


def test_core_is_never_rolled():
    bench = bot(6)
    result = play(bench.check("core", difficulty=6, boost=CARES), bench.sheet())
    assert (result.degree, result.sheet) == ("success", bench.sheet())


@pytest.mark.parametrize(
    ("core", "difficulty", "all_in", "left"), [(6, 7, False, 5), (3, 6, False, 0), (3, 7, True, 0), (6, 8, True, 4)]
)
def test_stress_costs_the_gap(core, difficulty, all_in, left):
    bench = bot(core)
    check = bench.check("core", difficulty=difficulty, all_in=all_in)
    result = play(check, bench.sheet(), "stress")
    assert (result.degree, result.sheet["core"]) == ("stressed", left)
    assert play(check, bench.sheet()).options[1].price == f"{core - left} Core" + ("" if left else ", then meltdown")


def test_a_gap_wider_than_core_fails_with_nothing_to_ask():
    bench = bot(3)
    assert play(bench.check("core", difficulty=7), bench.sheet()).degree == "failure"


def test_a_boost_needs_a_reason_but_no_hope():
    bench = bot(1)
    offer = play(bench.check("core", difficulty=11, boost=CARES), bench.sheet())
    assert (offered(offer), offer.options[1].reason) == (["accept", "boost"], "For Moss.")
    assert offered(play(bench.check("core", difficulty=2, boost={**CARES, "if": NEVER}), bench.sheet())) == [
        "accept",
        "stress",
    ]


def test_only_a_failed_boost_grows_spirit():
    bench = bot(6)
    check, sheet = bench.check("core", difficulty=9, boost=CARES), bench.sheet()
    ways = [play(check, sheet, *moves) for moves in (["boost", 3], ["boost", 2], ["accept"])]
    assert [(way.degree, changes(sheet, way)) for way in ways] == [
        ("boosted", {}),
        ("failure", {"spirit": 1}),
        ("failure", {}),
    ]


def test_a_failed_boost_may_be_stressed_at_the_full_price():
    bench = bot(6, stress_after_boost=True, decay_every=4)
    check, sheet = bench.check("core", difficulty=9, boost=CARES), bench.sheet()
    assert offered(play(check, sheet, "boost", 2)) == ["accept", "stress"]
    assert changes(sheet, play(check, sheet, "boost", 2, "stress")) == {"core": 3, "spirit": 1, "wear": 1}


@pytest.mark.parametrize(
    ("dice", "seen"), [((4, 6, 8, 10, 12), [4, 6, 8, 10, 12, 12]), ((4, 4, 8), [4, 4, 8, 8]), ((6,), [6, 6])]
)
def test_spirit_grows_with_each_failure(dice, seen):
    bench = bot(spirit_dice=dice)
    check, sheet = bench.check("spirit", difficulty=2), bench.sheet()
    for sides in seen:
        assert bench.rules.readable()["spirit"].value(sheet) == len(play(check, sheet).faces) == sides
        assert play(check, sheet, 2).sheet == sheet
        sheet = play(check, sheet, 1).sheet


@pytest.mark.parametrize(
    ("every", "cores"), [(4, [10, 10, 10, 9, 9, 9, 9, 8]), (1, [9, 8, 7, 6, 5, 4, 3, 2]), (0, [10] * 8)]
)
def test_core_decays_with_checks_of_either_kind(every, cores):
    bench = bot(decay_every=every)
    sheet, seen = bench.sheet(), []
    for kind, moves in [("core", []), ("spirit", [3])] * 4:
        sheet = play(bench.check(kind, difficulty=1), sheet, *moves).sheet
        seen.append(sheet["core"])
    assert seen == cores


def test_the_check_that_causes_meltdown_keeps_its_result_and_later_ones_fail():
    bench = bot(1, decay_every=1)
    result = play(bench.check("core", difficulty=1), bench.sheet())
    assert result.degree == "success" and bench.is_lost(result.sheet)
    for check in (bench.check("core", difficulty=1, all_in=True, boost=CARES), bench.check("spirit", difficulty=1)):
        assert play(check, result.sheet)[:2] == (result.sheet, "failure")
    assert applied(result.sheet, bench.rules.story_effect("core", constant(5))) == result.sheet


def test_the_player_is_warned_when_decay_will_take_the_last_core():
    bench = bot(1, decay_every=2)
    prompts = [play(bench.check("core", difficulty=2), bench.sheet(wear=wear)).prompt for wear in (0, 1)]
    assert ["meltdown" in prompt for prompt in prompts] == [False, True]


def test_repair_stops_at_ten_and_stage_is_out_of_ten():
    bench = bot(4)
    assert applied(bench.sheet(), bench.rules.story_effect("core", constant(99)))["core"] == 10
    assert [stage(bench, core=core) for core in (0, 2, 3, 5, 6, 7, 8)] == [
        "lost",
        "brink",
        "fraying",
        "fraying",
        "strained",
        "strained",
        "whole",
    ]


@pytest.mark.parametrize("given", [{"core": 0}, {"spirit_dice": ()}, {"spirit_dice": (4,) * 51}])
def test_an_unplayable_start_names_its_key(given):
    with pytest.raises(Unplayable) as fault:
        bot(**given)
    assert [fault.value.key] == list(given)
