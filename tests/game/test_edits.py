"""No edit to a story changes a game silently: a correction is followed, and anything else is told and can be undone."""

import json
import random
import shutil

import pytest
from game.sittings import FIXTURES, at_random, begun, edit, labels, notices, played, resumed, sheet, told

from adventure.core.problems import ScenarioError
from adventure.game import saves
from adventure.game.spelling import edit_distance, is_correction
from adventure.load.loader import load


@pytest.fixture
def story(tmp_path):
    return lambda name: tmp_path / shutil.copy(FIXTURES / f"{name}.yaml", tmp_path)


def as_0_1_0(session):
    """Takes out of the save all that the first release did not write."""
    path = session.autosave.path
    document = json.loads(path.read_bytes())
    path.write_text(json.dumps({key: value for key, value in document.items() if key not in ("outline", "edits")}))


@pytest.fixture(params=["resumed", "resumed from 0.1.0", "watched"])
def edited(request):
    """Edits a game's story, and gives the game as it goes on."""

    def edited(session, *swaps):
        path = session.scenario.path
        edit(path, *swaps)
        if request.param == "watched":
            session.notices.clear()
            session.reload()
        else:
            if request.param.endswith("0.1.0") and not session.restoration:
                as_0_1_0(session)
            session = resumed(path)
        session.save()
        return session

    return edited


def back(swaps):
    return [(new, old) for old, new in reversed(swaps)]


PURSE = "      - {choice: Take the purce, once: true, set: {coins: coins + 10}}\n"
MOVED = [(PURSE, ""), ("  end:", f"  yard:\n    choices:\n{PURSE}      - {{choice: In, goto: hall}}\n  end:")]
MOVED += [("Leave, goto: end", "Leave, goto: yard")]


@pytest.mark.parametrize(
    "swaps",
    [
        [("purce", "purse")],
        [("Take the purce", "take the the *purse*!")],
        [("once: true", "id: cash, once: true"), ("purce", "purse")],
        [("purce", "wallet, was: Take the purce")],
        MOVED,
        [*MOVED, ("purce", "purse")],
    ],
    ids=["mended", "restyled", "given an id", "was", "moved", "moved and mended"],
)
def test_a_corrected_choice_stays_spent(story, edited, swaps):
    session = edited(begun(story("once_label"), "Take", "Count"), *swaps)
    assert (notices(session), labels(session)) == ("", ["Count", "Leave"])
    if swaps[0] == MOVED[0]:
        assert labels(played(session, "Leave")) == ["In"]
        played(session, "In")
    session = edited(played(session, "Count"), *back(swaps)[: None if swaps[0] != MOVED[0] else -1])
    assert sheet(session)["var:coins"] == 10
    assert not any("purce" in label for label in labels(session))


def test_a_label_that_shows_a_value_is_followed(story, edited):
    path = story("once_label")
    edit(path, ("Take the purce", "'Add the purce to your ${coins}'"))
    session = edited(begun(path, "Add", "Count"), ("purce", "purse"))
    assert (notices(session), labels(session)) == ("", ["Count", "Leave"])


@pytest.mark.parametrize(
    "swaps",
    [[("Take the purce", "Pocket the money")], [(PURSE, PURSE.replace("rce", "rse") + PURSE.replace("rce", "rge"))]],
    ids=["reworded", "two as near"],
)
def test_a_spent_choice_that_cannot_be_found_is_told_once_and_comes_back(story, edited, swaps):
    session = edited(begun(story("once_label"), "Take", "Count"), *swaps)
    assert "You had used up the choice “Take the purce”" in notices(session)
    assert not resumed(played(session, "Count").scenario.path).notices
    session = edited(session, *back(swaps))
    assert (labels(session), "found again" in notices(session)) == (["Count", "Leave"], True)


def test_a_was_that_comes_late_still_counts(story, edited):
    session = played(edited(begun(story("once_label"), "Take"), ("Take the purce", "Rob")), "Count")
    assert labels(edited(session, ("Rob", "Rob, was: Take the purce"))) == ["Count", "Leave"]


@pytest.mark.parametrize(
    ("knocks", "swap", "heard"),
    [
        (2, ("Thrid", "Third"), "Third knock."),
        (3, ("Thrid", "Third"), "Third knock."),
        (1, ("knock.", "knok."), "Second knok."),
        (2, ("Thrid knock.", "Silence., More."), "Silence."),
    ],
)
def test_a_mended_sequence_goes_on(story, edited, knocks, swap, heard):
    session = edited(begun(story("sequence_item"), *["Knock"] * knocks), swap)
    assert (notices(session), told(played(session, "Knock"))[-1]) == ("", heard)


def test_a_sequence_that_is_rewritten_is_told_and_comes_back(story, edited):
    swaps = [("First knock., Second knock., Thrid knock.", "Tap., Rap.")]
    session = edited(begun(story("sequence_item"), "Knock", "Knock"), *swaps)
    assert "may start again" in notices(session)
    session = edited(played(session, "Knock"), *back(swaps))
    assert "Thrid knock." in told(played(session, "Knock"))[-1]


@pytest.mark.parametrize(
    ("swaps", "stock"),
    [
        ([("lantren", "lantern"), ("freind", "friend")], "Pack: lantern. She is your friend."),
        (
            [
                ("[lantren]", "[{word: lamp, was: lantren}]"),
                ("+ lantren", "+ lamp"),
                ("enemy, freind", "enemy, {word: pal, was: [chum, freind]}"),
                (": freind}", ": pal}"),
            ],
            "Pack: lamp. She is your pal.",
        ),
    ],
    ids=["mended", "was"],
)
def test_corrected_words_are_kept(story, edited, swaps, stock):
    session = edited(begun(story("word"), "Take"), *swaps)
    assert (notices(session), told(played(session, "Take"))[-1]) == ("", stock)
    session = edited(session, *back(swaps))
    assert (notices(session), told(played(session, "Take"))[-1]) == ("", "Pack: lantren. She is your freind.")


def test_a_word_is_not_taken_for_one_that_was_always_there(story):
    path = story("word")
    edit(path, ("enemy, freind", "enemy, freind, frend"))
    begun(path, "Take")
    edit(path, ("freind, ", ""), (", ally: freind", ""))
    assert "“ally” was “freind”, which the story no longer allows, so it is now “enemy”" in notices(resumed(path))


def test_a_former_word_cannot_be_in_use(story):
    edit(path := story("word"), ("[enemy,", "[{word: enemy, was: freind},"))
    with pytest.raises(ScenarioError, match="still in use"):
        load(path)


@pytest.mark.parametrize(
    ("swaps", "says"),
    [
        ([("coins: 0", "coins: {max: 4}")], "“coins” was 10, which the story no longer allows, so it is now 4."),
        ([("coins: 0", "coins: none"), ("coins + 10", "lots")], "so it is now “none”."),
        ([("coins: 0", "coins: false"), ("coins + 10", "not false")], "so it is now yes."),
        ([("coins", "gold")], "“coins” was 10, and the story no longer keeps it."),
        ([("once: true", "once: false")], "it can now be taken again"),
    ],
    ids=["clamped", "text", "flag", "gone", "not once"],
)
@pytest.mark.parametrize("decisions", [["Take"], ["Take", "Count"]])
def test_a_value_that_no_longer_fits_is_told_and_comes_back(story, edited, swaps, says, decisions):
    session = edited(begun(story("once_label"), *decisions), *swaps)
    assert says in notices(session)
    session = edited(played(session, "Count", "Count"), *back(swaps))
    assert (sheet(session)["var:coins"], labels(session)) == (10, ["Count", "Leave"])
    assert "again" in notices(session)


def test_a_value_of_the_old_kind_comes_back_after_play_has_set_the_new(story, edited):
    swaps = [("coins: 0", "coins: none"), ("coins + 10", "lots"), ("Count, ", "Count, set: {coins: some}, ")]
    session = played(edited(begun(story("once_label"), "Take"), *swaps), "Count", "Count")
    assert sheet(edited(session, *back(swaps)))["var:coins"] == 10


def test_undoing_to_a_value_that_no_longer_fits_is_told(story, edited):
    path = story("once_label")
    edit(path, ("Count, ", "Count, set: {coins: 1}, "))
    session = edited(begun(path, "Take", "Count"), ("coins: 0", "coins: {max: 4}"))
    assert not session.notices
    session.undo(1)
    assert "“coins” was 10" in notices(session)


def test_a_changed_option_is_told(ferry):
    begun(ferry, "Bo")
    edit(ferry, ("cyberpoints: true", "cyberpoints: false"))
    assert "The rule “cyberpoints” is now false, not true." in notices(resumed(ferry))


def test_dice_changed_and_changed_back_give_the_same_humanity(ferry, edited):
    edit(ferry, ("options: {", "options: {dice: d20, "))
    session = begun(ferry, "Bo")
    session.game.choose(session.game.point.items[0], "sacrifice")
    assert sheet(played(session, "Sleep"))["humanity"] == 9
    session = edited(session, ("d20", "d10"))
    assert "Humanity is now out of 8, not 16. Yours has been rescaled" in notices(session)
    assert sheet(edited(played(session, "Sleep"), ("d10", "d20")))["humanity"] == 9


@pytest.mark.parametrize("seed", range(3))
def test_a_mended_label_keeps_its_luck(ferry, edited, seed):
    session = begun(ferry, "Bo", "Work", seed=seed)
    roll = session.game.point.steps[1:]
    session = edited(session, ("Work a shift", "Work a shfit"))
    session.undo(1)
    session.save()
    assert played(resumed(ferry), "Work").game.point.steps[1:] == roll


def test_a_question_keeps_the_values_that_were_saved(ferry):
    begun(ferry)
    edit(ferry, ("fare: {start: 2", "fare: {start: 3"))
    assert sheet(resumed(ferry))["var:fare"] == 2


def test_a_watched_edit_to_the_last_turn_says_what_it_changed(story):
    session = begun(path := story("once_label"), "Take")
    edit(path, ("+ 10", "+ 20"))
    session.reload()
    assert "The last turn now leaves “coins” at 20, not 10." in notices(session)


def test_going_back_from_an_ending_keeps_the_finished_game(story):
    session = begun(story("once_label"), "Take", "Leave")
    session.undo(0)
    played(session, "Count", "Count", "Count")
    kept = [saves.opened(path).save for path in session.folder.files(saves.AUTOSAVES)]
    assert sorted((len(save.records), save.finished) for save in kept) == [(3, True), (4, False)]


SLIPS = [("lamp", "lmap"), ("cross", "corss"), ("Gulls", "Guls"), ("Welcome", "Wlecome"), ("shift", "shfit")]
SLIPS += [("rope", "ropes"), ("Visit", "Vist"), ("Talk", "Tlak"), ("Stroll", "Strol"), ("glad", "gald")]


@pytest.mark.parametrize("seed", range(8))
def test_a_game_through_many_corrections_is_the_game_without_them(ferry, tmp_path, seed):
    (tmp_path / "twin").mkdir()
    twin = tmp_path / shutil.copy(ferry, tmp_path / "twin")
    edit(
        ferry,
        (
            "        check: noncombat\n        outcomes:",
            "        check: noncombat\n        id: same\n        outcomes:",
        ),
    )
    slips = random.Random(seed)
    shutil.copy(ferry, twin)
    session, straight = begun(ferry, seed=seed), begun(twin, seed=seed)
    for turn in range(20):
        if straight.game.point.over:
            break
        old, new = slips.choice(SLIPS)
        edit(ferry, (new, old) if new in ferry.read_text() else (old, new))
        session = resumed(ferry)
        assert notices(session) == ""
        for game in (session.game, straight.game):
            at_random(game, random.Random(f"{seed} {turn}"))
        session.save()
        assert list(sheet(session).values()) == list(sheet(straight).values())
        counts = [
            sorted(times for times, _ in each.game.point.standing.tallies.told.values()) for each in (session, straight)
        ]
        assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("old", "new", "corrected"),
    [
        ("Take teh purse", "Take the purse.", True),
        ("Open the trap door", "Open the trapdoor", True),
        ("Acomodate him", "Accommodate him", True),
        ("Lock the door", "Unlock the door", False),
        ("Open door 101", "Open door 102", False),
        ("Trust him", "Never trust him", False),
        ("Take the red key", "Take the blue key", False),
        ("Go up", "Go in", False),
        ("...", "!", False),
    ],
)
def test_a_correction_is_told_from_other_words(old, new, corrected):
    assert is_correction(old, new) == is_correction(new, old) == corrected


def test_edit_distance_gives_the_textbook_figures():
    pairs = [("kitten", "sitting"), ("ca", "abc"), ("ab", "ba"), ("", "abc")]
    assert [edit_distance(*pair) for pair in pairs] == [3, 3, 1, 3]
