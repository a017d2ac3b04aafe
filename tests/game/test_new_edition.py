"""A game that was saved before its story was reworked."""

import random

import pytest
from game.sittings import at_random, begun, edit, labels, notices, played, resumed, sheet
from released import pinned

from adventure.game import journal, saves
from adventure.game.session import Session
from adventure.game.transcript import transcript
from adventure.load import shelf
from adventure.load.loader import load

ADD_STEPS = [
    ("  dog: true\n", "  dog: true\n  steps: 0\n"),
    ("Rest, text", "Rest, set: {steps: steps + 1}, text"),
    ("set: {dog: false}", "set: {dog: false, steps: steps + 100}"),
    ("    text: Mud", "    set: {steps: steps + 10}\n    text: Mud"),
]


def whole(session):
    return transcript(session.game, session.abandoned)


def listed(session):
    return list(journal.notes(session.scenario, sheet(session)))


@pytest.mark.parametrize("seed", range(12))
def test_a_new_variable_is_what_it_would_have_been_at_every_point(ford, seed):
    def game():
        session, chance = begun(ford, seed=seed), random.Random(seed)
        while not session.game.point.over and len(session.game.points) < 8:
            at_random(session.game, chance)
        session.save()
        return session

    path = game().autosave.path
    edit(ford, *ADD_STEPS)
    old = Session(load(ford), {}, resumed=saves.opened(path))
    assert [point.state.sheet for point in old.game.points] == [point.state.sheet for point in game().game.points]


def test_where_a_turn_goes_another_way_its_choice_and_scenes_still_count_and_it_is_told_once(ford):
    begun(ford, "Pay", "Rest", "Rest")
    edit(ford, *ADD_STEPS, ("pack - rope}, goto: far_bank", "pack - rope, steps: 1000}, goto: river"))
    session = resumed(ford)
    assert (sheet(session)["var:steps"], "worked out" in notices(session)) == (1012, True)
    session.save()
    assert (sheet(resumed(ford))["var:steps"], notices(resumed(ford))) == (1012, "")


def test_the_writer_can_say_what_a_new_variable_was(ford):
    begun(ford, "Whistle", "Pay")
    edit(ford, ("  dog: true\n", "  dog: true\n  paid: false\nold_saves: {paid: coins < 31 and visits(river) == 0}\n"))
    assert [point.state.sheet["var:paid"] for point in resumed(ford).game.points] == [0, 0, 1]
    assert sheet(begun(ford, "Pay"))["var:paid"] == 0


def test_a_new_entry_is_known_if_the_game_has_shown_its_name(ford):
    begun(ford, "Pay")
    entries = "  ferryman: {name: ferryman, text: He rows.}\n  ferry: {name: ferry, text: A boat.}\nscenes:\n"
    edit(ford, ("scenes:\n", entries), ("text: A lamp is lit.", "text: {text: A lamp., introduces: [ferryman, ferry]}"))
    session = resumed(ford)
    assert listed(session) == ["ferryman"]
    session.undo(0)
    assert listed(session) == ["cross"]


def test_an_entry_is_followed_by_its_was_and_its_loss_is_told(ford):
    begun(ford, "Whistle", "Pay")
    edit(
        ford,
        ("  bet:\n    name: Bet", "  hound:\n    was: bet\n    name: Hound"),
        ("introduces: bet", "introduces: hound"),
    )
    assert (listed(resumed(ford)), notices(resumed(ford))) == (["hound"], "")
    edit(ford, ("    was: bet\n", ""))
    assert "The journal no longer has “bet”." in notices(resumed(ford))


def test_a_game_whose_chapter_has_been_rewritten_goes_on_from_its_start_with_its_transcript_whole(ford):
    before = whole(begun(ford, "Pay", "Rest", "Walk"))
    jetty = "    text: Mud, and a jetty.\n    set: {coins: coins + 1}\n    goto: jetty\n  jetty:\n"
    edit(ford, ("    text: Mud, and a road.\n", jetty), ("  inn:", "  tavern:"), ("goto: inn", "goto: tavern"))
    session = resumed(ford)
    assert "from the start of its chapter" in notices(session)
    assert (labels(session), sheet(session)["var:coins"]) == (["Rest", "Walk on"], 31 - 3 + 1)
    played(session, "Walk")
    after = whole(resumed(ford))
    assert after.startswith(before) and "Mud, and a jetty." in after.removeprefix(before)


def test_a_game_that_goes_back_within_its_chapter_keeps_its_transcript(ford):
    before = whole(begun(ford, "Pay", "Walk"))
    edit(ford, ("  inn:", "  tavern:"), ("goto: inn", "goto: tavern"))
    session = resumed(ford)
    assert ("gone back 1 decision" in notices(session), whole(session).startswith(before)) == (True, True)


RELEASED = [save for save in pinned("games.json.xz")["saves"] if save["story"] in shelf.shipped()]
CASES = [pytest.param(save, marks=[pytest.mark.exhaustive] if place % 5 else []) for place, save in enumerate(RELEASED)]


@pytest.mark.parametrize("save", CASES, ids=lambda save: f"{save['story']}-{save['place']}")
def test_a_released_save_opens_in_todays_story_with_its_transcript_whole_and_plays_to_an_ending(save, tmp_path):
    (file := tmp_path / "old.json").write_text(save["file"], "utf-8")
    opened, chance = saves.opened(file), random.Random(1)
    rules = opened.save.header.rules
    session = Session(load(shelf.shipped()[save["story"]], rules), rules, resumed=opened)
    shown = [line for point in session.game.points[: session.restoration.kept] for line in point.lines]
    shown += [line for left in session.abandoned for line in left.lines]
    assert shown == [line for record in opened.save.records for line in record.lines]
    assert session.restoration.kept or len(opened.save.records) == 1 or "starts again" in notices(session)
    while not session.game.point.over:
        at_random(session.game, chance)
    assert session.records[-1].at == "ending"
