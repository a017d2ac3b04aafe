"""The questions that take several studies: what matters, ranges, grids, targets, books and versions."""

import json
import shlex
from functools import partial

import pytest
from playtesting import roll, spend

from adventure.cli import main
from adventure.playtest import scheduler
from adventure.playtest.scheduler import Job, Scheduler
from adventure.playtest.study import Watcher

WIN, HALF = {"goto": "won"}, {"goto": "half"}
TALK = {"type": "noncombat", "sacrifice": False}
DOOR = {"door": {"choices": [roll("Talk", WIN, HALF, TALK), {"choice": "Leave", "goto": "half"}]}}


@pytest.fixture
def is_quick():
    return False


def wins(data):
    return {value: each["endings"]["won"] for value, each in data["compare"]["values"].items()}


def printed(capsys, *args, status=0):
    assert main(["playtest", *map(str, args)]) == status
    out, err = capsys.readouterr()
    return " ".join(out.split()) or err


def test_what_matters_is_ranked_under_three_players(story, playtest):
    gate = {"gate": {"goto": [{"if": "coins < 3", "goto": "half"}, "door"]}}
    found = playtest(story(gate | DOOR, variables={"coins": 4, "hat": False}), "--matters")["matters"]
    assert found["own"] == pytest.approx({"random": 0.4, "lost": 0, "sensible": 0.64 / 1.8, "best": 0.8})
    settings = {each["name"]: each for each in found["settings"]}
    assert next(iter(settings)) == "coins"
    weak = settings["humanity"]["values"]["4"]
    assert [weak[player] for player in ("random", "sensible", "best")] == pytest.approx([0.2, 0.16 / 1.4, 0.4])
    assert settings["dice"]["values"]["d12"]["best"] == pytest.approx(10 / 12)
    assert [settings[name]["effect"] for name in ("coins", "humanity", "hat", "save_at")] == pytest.approx(
        [0.8, 0.4, 0, 0]
    )
    assert not found["sampled"]


def test_what_matters_can_keep_to_some_settings(story, playtest, capsys):
    climb = {"wall": {"choices": [roll("Climb", WIN, HALF, {"type": "locomotion", "target": 4})]}}
    path = story(climb, rules="pilot", character={"issues": ["severity"]})
    [setting] = playtest(path, "--matters", "--only", "skills.locomotion")["matters"]["settings"]
    chances = {level: each["best"] for level, each in setting["values"].items()}
    assert chances == pytest.approx({"basic": 3 / 6, "advanced": 5 / 8, "expert": 9 / 12})
    assert "sampled from 500 plays" in printed(capsys, path, "--matters", "--only", "risk_cells", "--runs", 500)
    assert "did you mean `risk_cells`" in printed(capsys, path, "--matters", "--only", "risk_cels", status=2)


def test_a_range_marks_the_storys_own_value(story, playtest, capsys):
    path = story(DOOR, character={"humanity": 6})
    data = playtest(path, "--compare", "humanity=2,5..7")
    assert wins(data) == pytest.approx({"2": 0.1, "5": 0.25, "6": 0.3, "7": 0.35})
    assert data["compare"]["own"] == "6"
    assert "6 (own) 7 ─" in printed(capsys, path, "--compare", "humanity=5..7")


def test_two_keys_make_a_grid(story, playtest, capsys):
    asked = story(DOOR), "--compare", "humanity=4,8", "--compare", "policy=random,best"
    rows = playtest(*asked)["compare"]["values"]
    assert [list(wins(row).values()) for row in rows.values()] == [pytest.approx([0.2, 0.4]), pytest.approx([0.4, 0.8])]
    assert "4 20.0%* 40.0%* 8 (own) 40.0% 80.0% " in printed(capsys, *asked)


def test_choices_and_books_can_be_compared(story, playtest, tmp_path):
    path = story(DOOR)
    assert wins(playtest(path, "--compare", "choose=Talk,Leave")) == pytest.approx({"Talk": 0.8, "Leave": 0})
    (book := tmp_path / "house.yaml").write_text("extends: third\ntitle: House\noptions:\n  dice: {default: d12}\n")
    data = playtest(path, "--compare", f"rules=third,{book}")
    assert (list(wins(data).values()), data["compare"]["own"]) == (pytest.approx([0.4, 5 / 12]), "third")


def test_balance_sets_three_players_beside_each_endings_best_chance(story, playtest):
    data = playtest(story(DOOR), "--balance")
    assert wins(data) == pytest.approx({"random": 0.4, "sensible": 0.64 / 1.8, "best": 0.8})
    assert data["aimed_at"] == pytest.approx({"won": 0.8, "half": 1, "gone": 0})


@pytest.mark.parametrize(("wanted", "value"), [("25%", "250"), ("0.731", "731"), ("100", "900")])
def test_a_target_is_found_in_a_long_range(wanted, value, story, playtest):
    scenes = {"draw": {"goto": {"draw": "lot"}}}
    scenes |= {
        "yes": {"tags": ["lot"], "weight": "luck"} | WIN,
        "no": {"tags": ["lot"], "weight": "1000 - luck"} | HALF,
    }
    data = playtest(story(scenes, variables={"luck": 1}), "--compare", "luck=1..900", "--target", f"victory={wanted}")
    assert data["target"]["value"] == value
    assert len(data["compare"]["values"]) < 25


def test_against_tells_what_an_edit_changed(story, playtest, tmp_path):
    old = story(DOOR).rename(tmp_path / "old.yaml")
    new = story(
        {"door": {"choices": [*DOOR["door"]["choices"], {"choice": "Key", "goto": "won"}]}}, character={"humanity": 5}
    )
    data = playtest(new, "--against", old)
    changes = data["against"]
    assert [changes["before"]["endings"]["won"], data["endings"]["won"]] == pytest.approx([0.4, 0.5])
    assert [changes[kind] for kind in ("added", "removed", "changed")] == [
        ['"Key" in door'],
        [],
        ["humanity from 8 to 5"],
    ]
    assert changes["shifts"][0] == {
        "what": 'Passes "Talk" in door',
        "before": pytest.approx(0.8),
        "after": pytest.approx(0.5),
    }


@pytest.mark.parametrize(
    "asked", [["--set", "cyberpoints=4"], ["--rule", "cyberpoints=4"], ["--compare", "cyberpoints=4,5"]]
)
def test_a_start_that_the_book_sets_gets_advice_that_works(asked, story, playtest, capsys):
    message = printed(capsys, story(DOOR), *asked, status=2)
    assert playtest(*shlex.split(message.splitlines()[1])[2:])["sheet"]["Cyberpoints"]["start"] == 4


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ("--compare humanity=1..1000000000", "the most is 100"),
        ("--compare humanity=7..9", "from 0 to 8"),
        ("--compare humanity=1,2 --compare humanity=3,4", "different keys"),
        ("--compare policy=random,wise", "sensible"),
        ("--target lost=25%", "goes with one --compare"),
        ("--compare humanity=1..8 --target lots=25%", "did you mean `lost`"),
        ("--matters --balance", "does not go with"),
        ("--against nowhere.yaml", "no scenario called"),
    ],
)
def test_a_question_that_cannot_be_answered_is_explained(asked, words, story, capsys):
    assert words in printed(capsys, story(DOOR), *asked.split(), status=2)


def test_one_budget_covers_every_variant(story, playtest):
    data = playtest(story(DOOR, variables={"n": 0}), "--compare", "n=1..9", "--seconds", 0.001)
    assert data["compare"]["not_reached"] == list("23456789")


def test_odds_sets_values_and_books_side_by_side(tmp_path, capsys):
    (book := tmp_path / "house.yaml").write_text("extends: battlebot\ntitle: House\noptions: {spirit_dice: [20]}\n")
    assert main(["odds", "battlebot", str(book), "--json"]) == 0
    values = json.loads(capsys.readouterr().out)["compare"]["values"]
    assert [each["options"]["spirit_dice"][0] for each in values.values()] == [4, 20]
    assert main(["odds", "third", "--compare", "dice=d10,d12"]) == 0
    assert "to pass a non-combat roll 80.0% 83.3%" in " ".join(capsys.readouterr().out.split())


def test_jobs_share_the_cores_and_the_memory(monkeypatch):
    monkeypatch.setattr(scheduler, "usable_cores", lambda: 2)
    monkeypatch.setattr(scheduler, "HEAD_START", 0)
    with Scheduler(40, 1000, Watcher()) as running:
        processes, seconds, megabytes = zip(*running.run([Job("", partial(spend, 0.2))] * 4), strict=True)
    assert len(set(processes)) == 2
    assert seconds[0] == pytest.approx(20, abs=0.1)
    assert 2 * max(megabytes) <= 1000


def test_a_finding_is_put_only_to_the_variants_that_it_is_true_of(story, capsys):
    scenes = {
        "draw": {"goto": {"draw": "lot"}},
        "yes": {"tags": ["lot"], "weight": "luck"} | WIN,
        "no": {"tags": ["lot"], "weight": "1000 - luck"} | HALF,
    }
    text = printed(capsys, story(scenes, variables={"luck": 1}), "--compare", "luck=0,2,5,500")
    assert "! 0: No play can reach the ending won." in text
    assert "! 2: Under random play, almost nobody sees the ending won: about one play in 500." in text
    assert "in 500. (With other figures, also for 5.)" in text
    assert "! No play can reach the ending gone." in text


def test_an_ending_that_one_player_never_gets_is_no_long_shot(story, capsys):
    text = printed(
        capsys,
        story({"door": {"choices": [roll("Talk", WIN, WIN, TALK), {"choice": "Go"} | HALF]}}),
        "--compare",
        "policy=random,bold",
    )
    assert "! bold: Under bold play, nobody sees the ending half: its chance works out at 0." in text


def test_a_target_names_each_crossing(story, capsys):
    gate = {"gate": {"goto": [{"if": "n in (3, 4)", "goto": "door"}, "half"]}}
    door = {"door": {"choices": [roll("Talk", WIN, HALF)]}}  # passed one time in five
    text = printed(capsys, story(gate | door, variables={"n": 1}), "--compare", "n=1..7", "--target", "won=15%")
    assert "crosses 15.0% between n=2 (0%) and n=3 (20.0%), and again between n=4 (20.0%) and n=5 (0%)." in text
    assert "n won half gone ─" in text  # the values run down the side, under their key


def test_a_compared_value_is_refused_as_it_was_typed(story, capsys):
    path = story(DOOR)
    unknown = printed(capsys, path, "--compare", "door.difficulty=3..6", status=2)
    assert "--compare door.difficulty: " in unknown and "put a variable in its place" in unknown
    dice = printed(capsys, path, "--compare", "dice=d10,d8", status=2)
    assert "--compare dice: " in dice and "--compare rules=A,B" in dice
    assert "--set" not in unknown and "--rule dice" not in dice


@pytest.mark.parametrize(
    ("override", "own"),
    [
        ("--rule=full_humanity=6", False),
        ("--set=humanity=5", False),
        ("--rule=full_humanity=8", True),
        ("--rules=third", True),
    ],
)
def test_only_the_story_as_written_is_marked_as_its_own(override, own, story, capsys):
    assert ("(own)" in printed(capsys, story(DOOR), "--compare", "dice=d10,d12", override)) == own


def test_a_listed_part_comes_alone_and_says_what_its_shares_are_of(story, capsys):
    checks = printed(capsys, path := story(DOOR), "--list", "checks")
    assert "Tries per play Passed when tried" in checks and '"Talk" in door 0.50 80.0%' in checks
    assert "Rule book" in checks and "Endings" not in checks and "Findings" not in checks
    assert "Plays that take it" in printed(capsys, path, "--list", "scenes")
    assert "Taken when offered" in printed(capsys, path, "--list", "choices")


def test_the_sheet_gives_captions_and_leaves_out_a_books_hidden_values(story, capsys):
    plead = roll("Plead", WIN, HALF, {"type": "spirit", "difficulty": 5})  # which a d4 fails, and so it grows
    text = printed(capsys, story({"door": {"choices": [plead]}}, rules="battlebot"), "--list", "sheet")
    assert "Spirit d4 d6 100%" in text
    assert "wear" not in text
