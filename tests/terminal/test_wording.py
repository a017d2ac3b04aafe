"""What a player is told of a check: before it, in the log, and when the game is over."""

import random

import pytest
from game.sittings import EXAMPLES, at_random, begun, edit, menu_of, notices, played, resumed, sheet, told

from adventure.game import endings, pages
from adventure.game.log import Change, in_words
from adventure.game.records import parsed
from adventure.load import shelf
from adventure.terminal.plain import row_words

CORE = "{type: core, difficulty: %d}"
PILOT = "rules: pilot\ncharacter: {issues: [naivete], skills: {continence: basic}, risk: %d}"
LARK = "rules: third\ncast: {lark: {name: Lark, humanity: 1}}\ncharacter: {humanity: 4}"


@pytest.fixture
def story(tmp_path):
    def story(head, check, lost="end"):
        path, waiting = tmp_path / "story.yaml", "{type: redemption, months: 120}" if "pilot" in head else check
        path.write_text(
            f"title: T\n{head}\nlost: {lost}\nscenes:\n  start:\n    text: Here.\n    choices:\n"
            f"      - {{choice: Try, check: {check}, goto: start, outcomes: {{success: Won., failure: Lost.}}}}\n"
            "      - {choice: Stop, goto: end}\n"
            "  asleep:\n    text: Asleep.\n    choices:\n"
            f"      - choice: Wait\n        check: {waiting}\n"
            "        outcomes:\n"
            "          success: {goto: [{if: stage == lost, goto: asleep}, waking]}\n"
            "          failure: {goto: asleep}\n"
            "  waking: {title: Waking, text: A finger moves., goto: end}\n"
            "  end: {ending: victory, text: Over.}\n"
        )
        return path

    return story


def bot(core, every):
    return f"rules: battlebot\noptions: {{decay_every: {every}}}\ncharacter: {{core: {core}}}"


def rows(session):
    return menu_of(session).rows


def latest(session):
    return [words for line in session.game.point.lines if (words := in_words(line)).startswith("[")]


def test_decay_is_told_apart_from_stress(story):
    session = begun(story(bot(7, 1), CORE % 8), "Try")
    assert "decay then takes 1 Core" in session.game.point.prompt
    assert rows(session)[1].all_stakes == ["Lose 1 Core, lose 1 Core to decay."]
    assert latest(played(session, "Stress"))[1:] == ["[Core: 6, was 7]", "[Decay. Core: 5, was 6]"]
    assert told(resumed(session.scenario.path)) == told(session)


def test_a_plain_success_names_decay_only_when_it_comes(story):
    session = begun(story(bot(8, 2), CORE % 3))
    assert (rows(session)[0].stakes, latest(played(session, "Try"))[1:]) == ("", [])
    assert rows(session)[0].stakes == "Lose 1 Core to decay."
    assert latest(played(session, "Try"))[1:] == ["[Decay. Core: 7, was 8]"]


def test_plain_mode_gives_the_gap_and_the_sum_that_ends_in_meltdown(story):
    session = begun(story(bot(6, 1), CORE % 11))
    assert row_words(rows(session)[0], 1).startswith("1. Try (Core, 5 short)\n   Core 6 is 5 short of difficulty 11.")
    assert row_words(rows(played(session, "Try"))[1], 2).splitlines() == [
        "2. Stress the system (succeeds; costs 5 Core, then meltdown; you will melt down!)",
        "   Lose 1 Core to decay.",
    ]


def test_a_stress_that_takes_the_last_core_leaves_none_to_decay(story):
    assert latest(begun(story(bot(3, 1), CORE % 6), "Try", "Stress"))[1:] == ["[Core: 0, was 3]"]


@pytest.mark.parametrize("path", [EXAMPLES / "fence.yaml", *shelf.tutorials().values()], ids=lambda path: path.stem)
def test_the_log_accounts_for_every_point_of_the_self(path):
    for seed in range(5):
        session, chance = begun(path, seed=seed), random.Random(seed)
        while not session.game.point.over and len(session.game.points) < 60:
            at_random(session.game, chance)
        [key] = session.scenario.rules.reserve.reads
        value = session.scenario.sheet[key]
        for line in (line for point in session.game.points for line in point.lines):
            if isinstance(line, Change) and line.key == key:
                assert int(line.before) == value
                value = int(line.after)
        assert value == sheet(session)[key]


def test_a_pilot_sees_the_limit_of_risk_and_no_idle_hp(story):
    path = story(PILOT % 3, "{type: continence, target: 3, task: refusing}")
    session = begun(path)
    assert rows(session)[0].all_stakes == [  # on a d6: 3 or more, then a 1, then twice the target
        "Pass: get more used to this.",
        "16.7% chance: fill a risk cell, become a zombie.",
        "16.7% chance: clear a risk cell.",
    ]
    assert [gauge.label for gauge in menu_of(session).status] == ["Risk"]
    seen = {words for seed in range(30) for words in latest(begun(path, "Try", seed=seed))}
    assert {"[Risk: 4 of 4, was 3]", "[Risk: 2 of 4, was 3]", "[Getting used to “refusing”: 1 of 3]"} <= seen


def test_hp_shows_in_a_fight(story):
    session = begun(story(PILOT % 0 + "\ncast: {joss: {name: Joss}}", "{type: attack, against: joss}"))
    assert [gauge.label for gauge in menu_of(session).status] == ["Risk", "HP"]


def test_redemption_is_announced_after_its_prose(story):
    session = begun(story(PILOT % 3, "{type: continence, target: 4}", lost="asleep"))
    while not session.game.point.over:
        played(session, "")
    log = told(session)
    assert log[log.index("A finger moves.") + 1].startswith("!! Redeemed !!")
    assert "[Continence is now expert (d12)]" in log
    trail = pages.sparkline(session)
    assert (trail.label, trail.figures[0], max(trail.figures)) == ("Risk", 3, 4)
    assert [gauge.label for gauge in pages.turning_points(session)] == ["Zombie", "Redeemed"]


def test_a_fight_says_which_way_each_roll_went(story):
    path, seen = story(LARK, "{type: combat, against: lark}"), set()
    for seed in range(40):
        seen |= set(told(begun(path, "Try", "Try", seed=seed)))
    assert {
        "[combat: d10, needs over 4. Rolled 3: grazing (a failure: only a scratch)]",
        "[Lark's Humanity: 0, was 1]",
        "[Lark is down]",
        "[Lark strikes: hits you, since at Humanity 0 it cannot miss]",
    } <= seen


def test_an_ending_that_is_not_saved_still_counts_in_its_recap(story):
    session = begun(story(bot(5, 0), CORE % 1))
    session.game.choose(session.game.point.items[1])
    assert endings.count_found(session) == "1 of 1"


@pytest.mark.parametrize(("was", "now", "humanity", "foe"), [("d10", "d20", 8, 2), ("d20", "d10", 4, 1)])
def test_a_change_of_dice_rescales_a_save_once(story, was, now, humanity, foe):
    path = story(f"{LARK}\noptions: {{dice: {was}}}", "{type: combat, against: lark}")
    begun(path)
    edit(path, (f"dice: {was}", f"dice: {now}"))
    for said in (True, False):
        session = resumed(path)
        assert (sheet(session)["humanity"], sheet(session)["lark.humanity"]) == (humanity, foe)
        assert ("rescaled" in notices(session)) == said
        session.save()


def test_a_change_of_dice_rescales_under_watch(story):
    path = story(f"{LARK}\noptions: {{dice: d10}}", "{type: noncombat}")
    session = begun(path)
    session.game.choose(session.game.point.items[0], "sacrifice")
    edit(path, ("dice: d10", "dice: d20"))
    session.reload()  # the latest turn is played again, so the sacrifice now comes off 8
    assert (sheet(session)["humanity"], parsed(session.document()).header.scale) == (7, 16)
