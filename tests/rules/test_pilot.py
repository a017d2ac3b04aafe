import pytest
from bare_rules import Bench, results
from fraction_chains import course, merged
from loaded_dice import applied, changes, offered, play, stage

from adventure.core.formula import ALWAYS, constant, reading
from adventure.core.operators import binary
from adventure.load.books import built_in
from adventure.rules.in_force import Unplayable
from adventure.rules.steps import Roll

FRIEND = {"by": "Ren", "if": ALWAYS}
CAST = {"foe": {"hp": 10, "evasion": 5, "armour": 1, "martial": "advanced", "zombie": True}}


def pilot(character=None, **options):
    skills = {"continence": "basic", "force": "advanced", "surveillance": "advanced", "surveillance.soft": "basic"}
    return Bench(built_in("pilot"), options, {"skills": skills, "issues": ["cynicism"], **(character or {})}, CAST)


def do(bench, sheet, verb, **given):
    return applied(sheet, *bench.rules.verb(verb, {"to": None, **given}))


def die(bench, sheet, skill):
    return bench.rules.readable()["die"].make(skill).value(sheet)


def test_there_are_thirteen_skills_six_halves_and_eight_issues():
    skills = built_in("pilot").checks.keys() - {"attack", "redemption"}
    assert (len({skill.partition(".")[0] for skill in skills}), len(skills)) == (13, 19)
    assert len(pilot().rules.readable()["has"].words) == 8


def test_degrees_take_the_first_match():
    bench = pilot({"skills": {"payload": "expert"}})
    degrees = [play(bench.check("payload", target=5), bench.sheet(), face).degree for face in range(1, 13)]
    assert degrees == ["fumble", "failure", "failure", "close", "narrow", *["success"] * 4, *["triumph"] * 3]
    assert play(bench.check("payload", target=2), bench.sheet(), 1).degree == "fumble"
    assert play(bench.check("payload", target=2, bonus={"rope": constant(1)}), bench.sheet(), 1).degree == "narrow"


def test_force_counts_at_least_half_its_die_before_bonuses():
    bench = pilot()
    roll = play(bench.check("force", target=7, bonus={"lever": constant(2)}), bench.sheet())
    assert [face.degree for face in roll.faces] == [*["close"] * 4, "narrow", *["success"] * 3]
    assert roll.faces[0].shown == "1, raised to 4 + 2 = 6"


def test_a_half_has_its_parents_bonuses_and_if_unrated_its_level():
    bench = pilot({"bonuses": {"surveillance": {"knack": constant(1)}, "surveillance.soft": {"kit": constant(2)}}})
    rolls = [play(bench.check(f"surveillance{half}", target=4), bench.sheet()) for half in ("", ".soft", ".hard")]
    knack, kit = ("knack", 1), ("kit", 2)
    assert [(roll.dice, roll.modifiers) for roll in rolls] == [("d8", (knack,)), ("d6", (knack, kit)), ("d8", (knack,))]


@pytest.mark.parametrize(
    ("skill", "to", "sides"),
    [("payload", None, 6), ("force", None, 12), ("surveillance.hard", None, 12), ("payload", "advanced", 8)],
)
def test_training(skill, to, sides):
    bench = pilot()
    assert die(bench, do(bench, bench.sheet(), "train", train=skill, to=to), skill) == sides


def test_training_stops_at_expert():
    bench = pilot({"skills": {"force": "expert"}})
    assert do(bench, bench.sheet(), "train", train="force") == bench.sheet()


def test_continence_needs_no_roll_in_three_cases_in_order():
    bench = pilot()
    check = bench.check("continence", target=4, issue="servility", task="orders")
    sheet = bench.sheet(**{"task:orders": 3})
    assert play(check, sheet.with_value("risk", 4)).degree == "failure"
    assert play(check, sheet).degree == "untempted"
    sheet = do(bench, sheet, "issue", issue="servility")
    assert play(check, sheet).degree == "acclimatized"
    assert isinstance(play(bench.check("continence", target=4, task="orders", vigilance=True), sheet), Roll)


@pytest.mark.parametrize(
    ("target", "bonus", "face", "degree", "risk"),
    [
        (3, 0, 1, "fumble", 2),
        (3, 0, 2, "close", 1),
        (3, 0, 5, "success", 1),
        (3, 0, 6, "triumph", 0),
        (3, 2, 4, "triumph", 0),
        (3, 5, 1, "triumph", 2),
        (-3, -6, 2, "close", 1),
    ],
)
def test_what_a_continence_die_does_to_risk(target, bonus, face, degree, risk):
    bench = pilot({"risk": 1})
    result = play(bench.check("continence", target=target, bonus={"help": constant(bonus)}), bench.sheet(), face)
    assert (result.degree, result.sheet["risk"]) == (degree, risk)
    assert (result.moment and result.moment.kind) == ("hijack" if degree in ("fumble", "close") else None)


@pytest.mark.parametrize("needed", [1, 3])
def test_rolled_successes_count_towards_acclimatization_and_failures_do_not_reset_it(needed):
    bench = pilot(acclimatize_after=needed)
    check = bench.check("continence", target=4, task="orders", support=FRIEND)
    sheet = bench.sheet()
    for _ in range(needed):
        sheet = play(check, sheet, 2, "keep").sheet
        sheet = play(check, sheet, 2, "support", 5).sheet
    assert play(check, sheet).degree == "acclimatized"
    assert bench.rules.readable()["acclimatized"].make("orders").value(sheet)


def test_rest_forgets_unfinished_counts_and_shock_forgets_all():
    bench = pilot()
    for task in ("done", "begun"):
        bench.check("continence", target=4, task=task)
    sheet = bench.sheet(strain=2, **{"task:done": 3, "task:begun": 2})
    assert do(bench, sheet, "rest") == bench.sheet(**{"task:done": 3})
    assert do(bench, sheet, "shock") == bench.sheet(strain=2)


def test_support_gives_one_reroll_against_a_target_raised_by_strain():
    bench = pilot()
    check = bench.check("continence", target=2, support=FRIEND)
    sheet = bench.sheet(strain=1)
    assert offered(play(check, sheet, 2)) == []
    assert play(check, sheet, 1, "support").needs == "3 or more"
    assert changes(sheet, play(check, sheet, 1, "support", 1)) == {"risk": 2, "strain": 2}
    assert changes(sheet, play(check, sheet, 1, "support", 5)) == {"risk": 1}  # twice the first target only
    assert changes(sheet, play(check, sheet, 1, "support", 6)) == {}
    assert play(check, bench.sheet(strain=3), 1, "support", 2).sheet["strain"] == 3


def test_the_friends_condition_is_read_after_the_failure():
    bench = pilot()
    check = bench.check("continence", target=4, support={"by": "Ren", "if": binary(">", reading("risk"), constant(0))})
    assert offered(play(check, bench.sheet(), 2)) == []
    assert offered(play(check, bench.sheet(), 1)) == ["keep", "support"]


def test_no_support_follows_the_failure_that_makes_a_zombie():
    bench = pilot(risk_cells=1)
    assert bench.is_lost(play(bench.check("continence", target=4, support=FRIEND), bench.sheet(), 1).sheet)


@pytest.mark.parametrize(
    ("raw", "shield", "armour", "left"),
    [(20, 50, 5, 15), (5, 50, 0, 18), (9, 5, 0, 11), (10, 5, 0, 11), (3, 0, 5, 20), (99, 0, 0, 0), (99, 100, 0, 20)],
)
def test_the_shield_comes_before_armour(raw, shield, armour, left):
    bench = pilot({"shield": shield, "armour": armour})
    sheet = do(bench, bench.sheet(), "damage", damage=constant(raw))
    assert (sheet["hp"], bench.rules.readable()["vulnerable"].value(sheet)) == (left, left == 0)
    assert not bench.is_lost(sheet)


def test_an_exchange():
    bench = pilot({"skills": {"martial_conflict": "basic"}, "shield": 50})
    attack, strike, sheet = bench.check("attack", against="foe"), bench.rules.strike("foe"), bench.sheet()
    assert [changes(sheet, play(attack, sheet, face)) for face in (4, 5)] == [{}, {"foe.hp": 5}]
    assert play(strike, sheet).dice == "d8"
    assert [changes(sheet, play(strike, sheet, face)) for face in (3, 4)] == [{}, {"hp": 17}]
    down = sheet.with_value("foe.hp", 0)
    assert (play(attack, down).degree, play(strike, down).degree) == ("success", "none")
    assert attack == bench.check("attack", against="foe")


def test_repair_stops_at_the_starting_hp():
    bench = pilot()
    assert applied(bench.sheet(hp=3), bench.rules.story_effect("hp", constant(99)))["hp"] == 20


def test_a_zombies_bar_is_frozen_and_her_skills_still_work():
    bench = pilot()
    sheet = applied(bench.sheet(), bench.rules.story_effect("risk", constant(9)))
    assert applied(sheet, bench.rules.story_effect("risk", constant(0)))["risk"] == 4
    assert die(bench, sheet, "continence") == 4
    assert play(bench.check("force", target=4), sheet, 8).degree == "triumph"


def test_redemption_climbs_the_dice_and_frees_her():
    bench = pilot()
    check, sheet = bench.check("redemption"), bench.sheet(risk=4)
    for sides in (4, 6, 8):
        assert play(check, sheet, sides - 1).degree == "failure"
        result = play(check, sheet, sides)
        sheet = result.sheet
        assert result.degree == "success" and bench.is_lost(sheet)
    assert [play(check, sheet, 12, face).sheet["risk"] for face in (1, 3, 12)] == [3, 1, 0]
    result = play(check, sheet, 12, 1)
    assert (result.degree, result.moment.kind, die(bench, result.sheet, "continence")) == ("redeemed", "redeemed", 12)

    fallen_again = result.sheet.with_value("risk", 4)
    assert play(check, fallen_again).dice == "d4"
    assert play(check, play(check, fallen_again, 4).sheet).dice == "d6"


def test_a_cast_member_is_redeemed_the_same_way():
    bench = pilot()
    check, sheet = bench.check("redemption", **{"for": "foe"}), bench.sheet()
    for sides in (4, 6, 8, 12):
        result = play(check, sheet, sides)
        sheet = result.sheet
    assert (result.degree, sheet["foe.zombie"], die(bench, sheet, "continence")) == ("redeemed", 0, 6)
    for free in (check, bench.check("redemption")):
        assert (play(free, sheet).degree, play(free, sheet).sheet["months"]) == ("success", 0)


@pytest.mark.parametrize("bonus", [-1, 0, 1, 3, 12])
def test_several_months_are_single_months_up_to_the_first_success(bonus):
    bench = pilot(redemption_bonus=bonus)
    one, start = bench.turn(bench.check("redemption")), bench.sheet(risk=4)

    def month(sheet):
        if sheet["recovery"]:
            return {sheet: 1}
        return {after.with_value("months", sheet["months"] + 1): chance for after, chance in one(sheet).items()}

    at_once = results(bench.check("redemption", months=5), start)
    assert merged((result.sheet, chance) for result, chance in at_once.items()) == list(course(start, month, 5))[-1]


def test_redemption_reads_plainly():
    bench = pilot()
    roll = play(bench.check("redemption", months=3), bench.sheet(risk=4))
    assert (roll.dice, roll.needs) == ("d4 monthly for 3 months", "4")
    assert [face.shown for face in roll.faces] == [
        "under 4 for 3 months",
        "4 in month 3",
        "4 in month 2",
        "4 in month 1",
    ]


def test_stage_is_by_empty_cells():
    assert [stage(pilot(), risk=risk) for risk in range(5)] == ["whole", "strained", "fraying", "brink", "lost"]


def test_she_cannot_start_as_a_zombie_or_go_without_an_issue():
    with pytest.raises(Unplayable, match="zombie"):
        pilot({"risk": 2}, risk_cells=2)
    blank = pilot({"issues": []}).rules
    blank.review({"issue"})
    with pytest.raises(Unplayable, match="at least one issue"):
        blank.review({"rest"})
