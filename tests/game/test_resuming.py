"""A reloaded game is the same game, and stays as much so as an edit to its story allows."""

import json
import random
import shutil

import pytest
from game.sittings import (
    EXAMPLES,
    FERRY,
    FIXTURES,
    at_random,
    begun,
    edit,
    in_a_check,
    labels,
    notices,
    played,
    resumed,
    sheet,
    told,
)

from adventure.core.problems import ScenarioError
from adventure.game.log import in_words
from adventure.game.saves import SaveFolder
from adventure.game.session import session_of
from adventure.game.transcript import transcript
from adventure.load import shelf

STORIES = [FERRY, *sorted(EXAMPLES.glob("*.yaml"))]


def seen(point):
    items = [(item.label, item.move and item.move.id, item.detail) for item in point.items]
    return point.lines, point.steps, point.prompt, items, point.state.sheet, point.standing.tallies


@pytest.mark.parametrize("story", STORIES, ids=lambda path: path.stem)
@pytest.mark.parametrize("seed", range(3))
def test_reloading_at_every_decision_changes_nothing(story, seed):
    straight = session_of(story, {}, seed=seed).game
    session = begun(story, seed=seed)
    while not straight.point.over and len(straight.points) < 30:
        session = resumed(story)
        assert not session.notices
        for game in (straight, session.game):
            at_random(game, random.Random(f"{seed} {len(game.points)}"))
        session.save()
        assert seen(session.game.point) == seen(straight.point)
    session.resume(session.folder.latest())
    assert [seen(point) for point in reversed(session.game.points)] == [seen(p) for p in reversed(straight.points)]
    assert transcript(session.game) == transcript(straight)


@pytest.mark.parametrize("story", shelf.shipped())
def test_every_decision_of_a_shipped_story_can_be_resumed(story):
    session, chance = begun(shelf.shipped()[story]), random.Random(2)
    while not session.game.point.over and len(session.game.points) < 150:
        at_random(session.game, chance)
    session.save()
    before = [seen(point) for point in session.game.points]
    session.resume(session.folder.latest())
    assert [seen(point) for point in session.game.points] == before


def test_undo_after_a_reload_gives_the_same_roll_even_after_a_detour(ferry):
    roll = in_a_check(ferry, "Bo", "Work").game.point.lines
    session = resumed(ferry)
    session.game.undo(1)
    played(session, "Wander", "Visit", "Leave")
    assert played(resumed(ferry), "Work").game.point.lines == roll


def test_a_game_saved_in_a_check_inside_two_calls_goes_on_from_there(ferry):
    in_a_check(ferry, "Bo", "Visit", "Go down", "Talk")
    session = resumed(ferry)
    assert labels(session) == ["Let it stand", "Roll again"]
    assert played(session, "Let it stand", "Climb", "Leave").game.point.scene == "quay"


def test_rule_overrides_are_remembered_and_others_start_a_new_game(ferry):
    begun(ferry, "Bo", rules={"dice": "d20"})
    assert sheet(resumed(ferry))["humanity"] == 10  # 5 on the d10 scale
    assert len(session_of(ferry, {"dice": "d20"}).game.points) == 2
    other = session_of(ferry, {"dice": "d12"})
    assert len(other.game.points) == 1
    assert "other rules" in notices(other)


def test_a_finished_game_is_not_resumed(ferry):
    session = begun(ferry, "Bo", *["Sleep"] * 5)
    assert list(session.folder.endings()) == ["missed"]
    assert len(resumed(ferry).game.points) == 1


RENAMES = [
    ("  inn:\n", "  tavern:\n    was: inn\n"),
    ("call: inn", "call: tavern"),
    ("goto: inn", "goto: tavern"),
    ("  quay:\n", "  harbour/east:\n    was: quay\n"),
    ("goto: quay", "goto: harbour/east"),
    ("  cellar:\n", "  vault:\n    was: cellar\n"),
    ("call: cellar", "call: vault"),
    ("busker: {", "fiddler: {was: busker, "),
    ("choice: Take the lamp", "was: Take the lamp\n        choice: Pocket the lamp"),
    ("choice: Work a shift", "id: work\n        choice: Work a shift"),
    ("choice: Visit the inn", "was: Visit the inn\n        choice: Visit the tavern"),
    ("choice: Talk to the cat", "was: Talk to the cat\n        choice: Talk to the dog"),
    ("pack: {set_of: [rope, lamp, ticket]", "bag: {was: pack, set_of: [ticket, lamp, rope]"),
    ("pack: pack", "bag: bag"),
    ("day: {start", "date: {was: day, start"),
    ("day >=", "date >="),
    ("once_per: day", "once_per: date"),
    ("day: day", "date: date"),
]


def test_renamed_scenes_choices_and_variables_are_followed(ferry):
    session = begun(ferry, "Bo", "Sleep", "Take the lamp")
    session.game.choose(session.game.point.items[0], "sacrifice")
    while not sheet(session)["visits:busker"]:
        session.game.choose(next(item for item in session.game.point.items if item.move.id == "wander"))
    before = told(played(session, "Visit", "Go down"))
    edit(ferry, *RENAMES)
    session = resumed(ferry)
    assert (notices(session), session.game.point.scene, told(session)) == ("", "vault", before)
    assert not any(point.standing.gone for point in session.game.points)
    assert "fiddler" in session.game.points[-3].steps
    played(session, "Climb", "Leave")
    assert "Still the quay." in told(session)[-3:]
    assert [label for label in labels(session) if label.startswith(("Work", "Pocket"))] == []
    wanted = {"var:date": 2, "var:bag/lamp": 1, "var:bag/rope": 0, "visits:fiddler": 1, "var:name": "Bo"}
    assert sheet(session).only(wanted) == wanted
    assert "Work a shift" in labels(played(session, "Sleep"))


def test_a_check_in_hand_follows_renames(ferry):
    in_a_check(ferry, "Bo", "Visit", "Go down", "Talk")
    edit(ferry, *RENAMES)
    session = resumed(ferry)
    assert (notices(session), labels(session)) == ("", ["Let it stand", "Roll again"])


def test_a_check_that_has_changed_goes_back_to_its_choice(ferry):
    in_a_check(ferry, "Bo", "Work")
    edit(ferry, ("once_per: day\n        check: noncombat", "once_per: day\n        check: combat"))
    session = resumed(ferry)
    assert "gone back 1 decision," in notices(session)
    assert "Work a shift" in labels(session)


def test_values_are_fitted_to_the_edited_story(ferry):
    begun(ferry, "Bo", "Sleep", "Sleep", "Sleep", "Visit", "Leave")
    edit(
        ferry,
        ("[calm, cross, glad]", "[glad, cross, calm]"),
        ("day: {start: 1, max: 9", "coins: 7\n  day: {start: 1, max: 3"),
        ("text: Barrels.", "text: Visit ${visits(inn)}."),
    )
    wanted = {"var:mood": 2, "var:coins": 7, "var:day": 3, "visits:inn": 1}
    assert sheet(resumed(ferry)).only(wanted) == wanted


def test_a_vanished_scene_goes_back_and_keeps_the_old_game(ferry):
    old = begun(ferry, "Bo", "Visit", "Go down")
    kept = old.autosave.path.read_bytes()
    edit(ferry, ("cellar", "crypt"))
    session = resumed(ferry)
    assert session.game.point.scene == "inn"
    assert "gone back 1 decision," in notices(session)
    played(session, "Leave")
    assert old.autosave.path.read_bytes() == kept


def test_a_vanished_scene_in_the_past_stays_in_the_transcript(ferry):
    begun(ferry, "Bo", "Visit", "Go down", "Climb", "Leave")
    edit(ferry, ("cellar", "crypt"), ("Barrels.", "Bones."))
    session = resumed(ferry)
    assert "The scene “cellar” cannot be found" in notices(session)
    assert "Barrels." in transcript(session.game)
    assert [point.standing.gone for point in session.game.points] == [False, False, False, True, False, False]


def test_a_vanished_caller_goes_back_to_before_the_call(ferry):
    begun(ferry, "Bo", "Visit", "Go down")
    edit(ferry, ("quay", "pier"))
    assert resumed(ferry).game.point.scene == "landing"


def test_a_story_with_nothing_left_starts_again(ferry):
    begun(ferry, "Bo", "Sleep")
    shutil.copy(EXAMPLES / "fence.yaml", ferry)
    session = resumed(ferry)
    assert len(session.game.points) == 1
    assert not session.game.point.over
    assert "The story has changed" in notices(session)


@pytest.mark.parametrize("seed", range(6))
def test_any_edit_between_any_two_decisions_leaves_a_game_that_plays(ferry, seed):
    chance, lines = random.Random(seed), ferry.read_text(encoding="utf-8").splitlines(keepends=True)
    begun(ferry, seed=seed)
    for _ in range(25):
        start = chance.randrange(len(lines))
        ferry.write_text("".join(lines[:start] + lines[start + chance.randint(1, 4) :]), encoding="utf-8")
        try:
            session = resumed(ferry)
        except ScenarioError:
            continue
        assert not session.game.point.standing.gone
        if not session.game.point.over:
            at_random(session.game, chance)
        session.save()
        assert told(session) == told_in(session.folder.latest().save)


def told_in(save):
    return [in_words(line) for record in save.records for line in record.lines]


def test_reloading_in_play_shows_the_new_words_in_the_same_place(ferry):
    session = begun(ferry, "Bo", "Visit", "Go down")
    edit(ferry, ("Barrels.", "Kegs."))
    session.reload()
    assert told(session)[-1] == "Kegs."
    edit(ferry, ("call: cellar", "call: celar"))
    with pytest.raises(ScenarioError):
        session.reload()
    assert played(session, "Climb").game.point.scene == "inn"


def test_a_save_of_format_1_opens(ferry):
    saved = FIXTURES / "format1.json"
    assert json.loads(saved.read_bytes())["format"] == 1
    folder = SaveFolder(ferry).path
    folder.mkdir(parents=True)
    shutil.copy(saved, folder / "game-1.json")
    session = resumed(ferry)
    assert (notices(session), session.rules, labels(session)) == ("", {"dice": "d12"}, ["Let it stand", "Roll again"])
    wanted = {"var:name": "Zoë", "var:day": 2, "var:pack/lamp": 1, "var:pack/rope": 0, "var:fare": 3}
    assert sheet(session).only(wanted) == wanted
    assert not any(point.standing.gone for point in session.game.points)
    assert labels(played(session, "Let it stand", "Climb", "Leave"))[0] == "Visit the inn"
