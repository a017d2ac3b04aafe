import pytest
from game.sittings import begun, edit, labels, notices, played, resumed, sheet, told

from adventure.game import debug
from adventure.game.log import RollLine
from adventure.game.watch import Watch


@pytest.mark.parametrize(
    ("name", "words", "wanted"),
    [
        ("fare", "4", {"var:fare": 4}),
        ("mood", "glad", {"var:mood": 2}),
        ("name", "Mrs Bo", {"var:name": "Mrs Bo"}),
        ("pack", "lamp, ticket", {"var:pack/rope": 0, "var:pack/lamp": 1, "var:pack/ticket": 1}),
        ("humanity", "2", {"humanity": 2}),
    ],
)
def test_a_value_that_is_set_is_saved_and_can_be_undone(ferry, name, words, wanted):
    session = begun(ferry, "Bo")
    before = sheet(session)
    session.game.debug("set", name, words)
    session.save()
    session = resumed(ferry)
    assert sheet(session) == before | wanted
    assert session.game.undo(1).state.sheet == before


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (("set", "fair", "1"), "did you mean `fare`"),
        (("set", "fare", "6"), "from 0 to 5"),
        (("set", "mood", "sad"), "`calm`, `cross` or `glad`"),
        (("jump", "celar"), "did you mean `cellar`"),
    ],
)
def test_a_mistake_changes_nothing(ferry, command, message):
    game = begun(ferry, "Bo").game
    with pytest.raises(debug.Refused, match=message):
        game.debug(*command)
    assert len(game.points) == 2


@pytest.mark.parametrize(("name", "value", "scene"), [("humanity", "0", "adrift"), ("day", "6", "missed")])
def test_setting_a_value_can_cause_a_fall_or_an_interrupt_but_finds_no_ending(ferry, name, value, scene):
    session = begun(ferry, "Bo")
    assert session.game.debug("set", name, value).scene == scene
    session.save()
    assert not session.folder.endings()


def test_a_jump_to_a_question_is_resumed_there(ferry):
    session = begun(ferry, "Bo", "Sleep")
    session.game.debug("jump", "landing")
    session.save()
    session = resumed(ferry)
    assert (notices(session), session.game.point.prompt) == ("", "What do they call you?")


@pytest.mark.parametrize("degree", ["outstanding", "incomplete", "abysmal", "success", "failure"])
@pytest.mark.parametrize("humanity", ["1", "5", "8"])
def test_any_degree_can_be_forced(ferry, degree, humanity):
    session = begun(ferry, "Bo")
    session.game.debug("set", "humanity", humanity)
    session.forced_roll.force(session.scenario, degree)
    [roll] = [line for line in played(session, "Work").game.point.lines if isinstance(line, RollLine)]
    assert roll.good if degree == "success" else roll.degree == degree
    assert not session.forced_roll.degree


DUEL = """
title: T
rules: pilot
character: {issues: [naivete], evasion: 9, hp: 20}
cast: {joss: {name: Joss, damage: 7}}
scenes:
  yard:
    choices:
      - {choice: Stand still, do: {strike: joss}}
      - {choice: Stop, goto: end}
  end: {ending: victory}
"""


def test_a_forced_hit_does_its_damage_though_no_face_could_hit(tmp_path):
    (path := tmp_path / "duel.yaml").write_text(DUEL.replace("hp: 20", "hp: 20, armour: 2, shield: 0"))
    session = begun(path)
    session.forced_roll.force(session.scenario, "hit")
    assert sheet(played(session, "Stand"))["hp"] == 20 - (7 - 2)


@pytest.mark.parametrize(("name", "level"), [("force", "expert"), ("skill:force", "Expert"), ("force", "d12")])
def test_a_skill_is_set_by_the_name_of_its_level(tmp_path, name, level):
    (path := tmp_path / "duel.yaml").write_text(DUEL)
    session = begun(path)
    session.game.debug("set", name, level)
    assert sheet(session)["skill:force"] == 3


def test_each_hidden_choice_has_its_reason(ferry):
    session = begun(ferry, "Bo", "Take the lamp")
    session.game.choose(session.game.point.items[0], "sacrifice")
    assert dict(debug.hidden(session.scenario, session.game.point.state)) == {
        "Work a shift": "already taken for this `day`",
        "Take the lamp": "already taken, and it is `once`",
        "Board the ferry": "`fare >= 4` is false: fare is 3",
    }


def test_a_reason_names_sets_and_visits_as_the_writer_does(ferry):
    edit(ferry, ("fare >= 4", "lamp in pack or ticket in pack or visits(inn) > 0"))
    session = begun(ferry, "Bo")
    [(_, reason)] = debug.hidden(session.scenario, session.game.point.state)
    assert reason.endswith("is false: pack holds rope, visits(inn) is 0")


@pytest.mark.parametrize(("before", "back"), [(["Bo"], "quay"), (["Bo", "Visit the inn"], "quay"), ([], "landing")])
def test_a_jump_into_a_called_scene_can_return_even_after_a_save(ferry, before, back):
    session = begun(ferry, *before)
    session.game.debug("jump", "cellar")
    session.save()
    point = played(resumed(ferry), "Climb back").game.point
    assert (point.scene, point.over) == (back, False)


def test_a_fault_that_has_been_mended_goes_back_to_the_decision(ferry):
    edit(ferry, ("day + 1", "day + 1 // (fare - 2)"))
    assert "arithmetic" in told(begun(ferry, "Bo", "Sleep"))[-1]
    assert resumed(ferry).game.point.over
    edit(ferry, (" // (fare - 2)", ""))
    assert "Sleep" in labels(resumed(ferry))


def test_an_edit_is_noticed_once_when_it_has_settled(ferry):
    watch = Watch(ferry)
    assert not watch.changed()
    edit(ferry, ("Barrels", "Kegs"))
    assert [watch.changed() for _ in range(3)] == [False, True, False]


def test_an_endless_loop_of_long_text_is_stopped_and_not_shown(ferry):
    edit(ferry, ("text: A puddle., goto: return", f"text: {'a' * 500_000}, goto: puddle"))
    game = begun(ferry, "Bo").game
    point = game.debug("jump", "puddle")
    assert [type(line).__name__ for line in point.lines] == ["Chosen", "Fault"]
    assert point.lines[-1].code == "endless"
    assert point.standing.tallies.visits["puddle"] < 100  # 32 MB is 67 rounds
