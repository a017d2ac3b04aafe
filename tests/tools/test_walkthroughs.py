import random
import shutil
from pathlib import Path

import pytest
from random_stories import random_story

from adventure.cli import main
from adventure.core.problems import ScenarioError
from adventure.engine.nodes import Fail, Question
from adventure.engine.program import Program
from adventure.game.game import Game
from adventure.game.walkthrough import SUFFIX, Walkthrough, WrittenStep, folder_of, save, write_walkthrough
from adventure.load import shelf
from adventure.load.loader import load
from adventure.tools.read_walkthrough import STEP_LIMIT, read_walkthrough
from adventure.tools.replay import replay
from adventure.tools.text_diff import differences

HERE = Path(__file__).parent
SCENARIOS = [HERE / "bazaar.yaml", HERE / "hostile.yaml", *sorted((HERE.parent / "examples").glob("*.yaml"))]
ANSWERS = ["", "No", "a: b # c", 'O\'Hara, "Red"', "  火星 🙂 ", "12:30", "*x", "{}", "a\u2028b", "null", "007"]


def played(scenario, seed, most=60, rules=None):
    rng, game = random.Random(seed), Game(Program(load(scenario, rules)), seed)
    game.ask_always = seed % 2 == 0
    game.begin()
    while not game.point.over and len(game.points) < most:
        if isinstance(game.point.state.node, Question):
            game.answer(ANSWERS[seed % len(ANSWERS)])
        else:
            game.choose(rng.choice([item for item in game.point.items if item.move]), rng.choice(["", "", "sacrifice"]))
    return game


class Desk:
    """A copy of the bazaar and its walkthrough, to edit."""

    def __init__(self, folder, capsys):
        self.story = Path(shutil.copy(HERE / "bazaar.yaml", folder))
        self.walk = Path(shutil.copy(HERE / "format1.walk", folder))
        self.capsys = capsys
        self.test("--approve")  # the game's own wording of rolls may have moved on

    def edit(self, old, new, file=None):
        file = file or self.story
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")

    def steps(self, steps, more=""):
        self.walk.write_text(f"format: 1\nscenario: bazaar\n{more}\nsteps: {steps}\n", encoding="utf-8")

    def test(self, *options):
        status = main(["test", str(self.walk), *options])
        return status, " ".join(self.capsys.readouterr().out.split())


@pytest.fixture
def desk(tmp_path, capsys):
    return Desk(tmp_path, capsys)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda path: path.stem)
def test_any_play_replays_as_it_was_recorded(scenario, tmp_path):
    for seed in range(22):
        game = played(scenario, seed, most=60 if seed % 5 else 3)
        write_walkthrough(game, tmp_path / "a.walk", {})
        walkthrough = read_walkthrough(tmp_path / "a.walk")
        result = replay(game.program, walkthrough)
        assert result.passed, (seed, result)
        assert walkthrough.ending == (game.point.scene if game.point.over else "")
        walkthrough.seed, walkthrough.text = seed + 1000, None  # the recorded dice decide, whatever the seed
        again = replay(game.program, walkthrough)
        assert again.passed
        assert again.today.steps == result.today.steps


@pytest.mark.parametrize("seed", range(30))
def test_a_play_of_a_random_story_replays(seed, tmp_path):
    game = played(random_story(seed, tmp_path).path, seed)
    write_walkthrough(game, tmp_path / "a.walk", {})
    result = replay(game.program, read_walkthrough(tmp_path / "a.walk"))
    assert (result.changes, result.diff, result.obstacle) == ([], [], None)
    assert bool(result.fault) == isinstance(game.point.state.node, Fail)


def test_whatever_is_written_reads_back_the_same(tmp_path):
    rng = random.Random(0)
    bits = [*"#:,-*&![]{}'\"|>~\\é🙂", " ", " ", ": ", " - ", "a", "goto", "text", "null", "1"]
    for _ in range(300):
        a, b, c = ("".join(rng.choices(bits, k=rng.randint(1, 6))).strip() or "a" for _ in range(3))
        steps = [WrittenStep("answer", a), WrittenStep("choose", b, c, a), WrittenStep("draw", c)]
        save(Walkthrough(a, -5, {"dice": b}, steps, c, [" ".join(a.split())], b), tmp_path / "a.walk")
        read = read_walkthrough(tmp_path / "a.walk")
        assert [step[:4] for step in read.steps] == [step[:4] for step in steps]
        assert (read.scenario, read.seed, read.rules, read.ending, read.about) == (a, -5, {"dice": b}, c, b)
        assert read.text == [" ".join(a.split())]


def test_a_game_stopped_at_the_offer_to_keep_a_good_roll_replays_that_far(tmp_path):
    game = Game(Program(load(HERE / "bazaar.yaml")), 1, rig=lambda state, lucky: state.moves[2])
    game.ask_always = True
    game.begin()
    game.choose(game.answer("A").items[0])
    write_walkthrough(game, tmp_path / "a.walk", {})
    result = replay(game.program, read_walkthrough(tmp_path / "a.walk"))
    assert (result.passed, result.today.ending) == (True, "")


def test_format_1_still_replays():
    result = replay(Program(load(HERE / "bazaar.yaml", {"dice": "d12"})), read_walkthrough(HERE / "format1.walk"))
    assert (result.stopped, result.changes, result.today.ending) == (False, [], "home")
    assert [line for line in result.diff if not line.startswith(("@", "- [", "+ ["))] == []


def test_a_replay_can_be_read(desk):
    status, out = desk.test("--show")
    assert status == 0
    assert "> Noor" in out
    assert "Figs." in out
    assert "d12" in out
    assert "ends at `home` after 3 choices" in out


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_walkthrough_saved_on_windows_is_the_same(desk, encoding, newline):
    desk.walk.write_text(desk.walk.read_text(encoding="utf-8"), encoding=encoding, newline=newline)
    assert desk.test()[0] == 0


def test_changed_words_are_shown_and_can_be_approved(desk):
    desk.edit("nobody looks twice", "everybody looks twice")
    before = desk.walk.read_bytes()
    status, out = desk.test()
    assert status == 1
    assert "- Noor stands among the stalls, and nobody looks" in out
    assert "+ Noor stands among the stalls, and everybody looks" in out
    assert desk.walk.read_bytes() == before
    assert desk.test("--approve")[0] == 0
    assert desk.test()[0] == 0
    assert desk.walk.read_bytes() != before
    assert read_walkthrough(desk.walk).about.startswith("Format 1")


def test_only_the_writers_words_are_compared(desk):
    desk.edit("[Humanity: 9, was 10]", "[Humanity falls]\n\n  !! Ouch !!", desk.walk)
    desk.edit("> Roll again", "> Try once more", desk.walk)
    desk.edit("It is yours.\n\n  It works.", "It *is*yours. It works.", desk.walk)
    assert desk.test()[0] == 0
    desk.edit("text: Figs.", "text: ['[Static]', Figs.]")
    assert "+ [Static]" in desk.test()[1]


COMMENTED = """\
# Why this walk exists.
format: 1  # never change
scenario: bazaar
steps:  # the short way
  # Her name has a mark.
  - answer: 'No #1'   # quoted
  - {draw: figs}  # this has gone
  - choose: Haggle for the lamp
    with: sacrifice  # costs one
  # The end.
text: |  # approved
  # Not a comment.
# Last words.
"""


def test_approving_keeps_the_writers_comments(desk):
    desk.walk.write_text(COMMENTED, encoding="utf-16", newline="\r\n")
    assert desk.test("--approve")[0] == 0
    lines = desk.walk.read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if "#" in line and "No #1" not in line][1:] == [
        "# Why this walk exists.",
        "format: 1  # never change",
        "steps:  # the short way",
        "  # Her name has a mark.",
        "  # this has gone",
        "  - {scene: square, choose: 783a831d, label: Haggle for the lamp, with: sacrifice}  # costs one",
        "# The end.",
        "text: |  # approved",
        "# Last words.",
    ]
    assert "  - {answer: 'No #1'}  # quoted" in lines
    desk.edit("It is yours", "It is mine")
    assert desk.test("--approve")[0] == desk.test()[0] == 0
    assert desk.walk.read_text(encoding="utf-8").replace("mine", "yours").splitlines() == lines


def test_options_may_come_between_the_scenario_and_a_file(desk):
    assert main(["test", str(desk.story), "--show", str(desk.walk)]) == 0


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("goto: home}", "goto: closing}", "should end at `home`, and now ends at `closing`"),
        ("Haggle for the lamp", "Haggle for that lamp", "seems to be reworded as `Haggle for that lamp`"),
        ("        call: {draw: stall}\n", "", "this `draw` no longer comes up"),
        ("tags: [stall], text: Figs.", "tags: [stall], if: false, text: Figs.", "`figs` cannot come up now"),
        ("rules: third\n", "rules: third\ncharacter: {humanity: 7}\n", "gave `failure` and now gives `terrible`"),
    ],
)
def test_a_change_fails_until_it_is_approved(desk, old, new, says):
    desk.edit(old, new)
    status, out = desk.test()
    assert (status, says in out) == (1, True), out
    assert (desk.test("--approve")[0], desk.test()[0]) == (0, 0)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("id: wander", "id: wander\n        if: false", "`Wander` is not available now; the menu has"),
        ("goto: square", "goto: closing", "the story has already ended, at `closing`"),
        ("check: noncombat", "check: {type: noncombat, sacrifice: false}", "cannot be taken with `sacrifice`"),
        ("goto: square", "goto: gate", "the story goes round in `gate` without coming to a choice"),
        ("text: Figs.", "text: '${1 // (hours - 1)}'", "error[arithmetic]"),
    ],
)
def test_what_stops_a_replay_cannot_be_approved(desk, old, new, says):
    desk.edit(old, new)
    before = desk.walk.read_bytes()
    status, out = desk.test("--approve")
    assert (status, says in out) == (1, True), out
    assert desk.walk.read_bytes() == before


def test_a_choice_reworded_past_guessing_is_mended_as_the_message_says(desk):
    desk.edit("Haggle for the lamp", "Name a price")
    assert "`was: Haggle for the lamp`" in desk.test()[1]
    desk.edit("Name a price", "Name a price\n        was: Haggle for the lamp")
    assert (desk.test("--approve")[0], desk.test()[0]) == (0, 0)


def test_with_no_walkthroughs_it_says_where_to_record_one(desk):
    assert main(["test", str(desk.story)]) == 1
    assert f"the name {folder_of(desk.story) / 'first.walk'}" in desk.capsys.readouterr().err


def test_declared_renames_and_reordering_change_nothing(desk):
    for old, new in (("square", "plaza"), ("home", "flat"), ("figs", "dates")):
        desk.edit(old, new)
    desk.edit("  plaza:\n", "  plaza:\n    was: square\n")
    desk.edit("flat: {", "flat: {was: home, ")
    desk.edit("dates: {", "dates: {was: figs, ")
    desk.edit("    choices:\n", "    choices:\n      - {choice: Sit, goto: closing}\n")
    desk.steps("[{answer: A}, {scene: square, choose: wander}, {draw: figs}, {choose: Haggle for the lamp}, {roll: 2}]")
    desk.edit("steps", "ending: home\nsteps", desk.walk)
    assert desk.test()[0] == 0


def test_a_typed_walkthrough_can_name_a_degree(desk):
    desk.steps("[{answer: A}, {choose: Haggle for the lamp}, {gives: abysmal}]", "rules: {dice: d12}")
    desk.edit("rules: third\n", "rules: third\ncharacter: {humanity: 4}\n")
    status, out = desk.test("--show")
    assert status == 0
    assert "Rolled 8: abysmal" in out  # Humanity 5 on d12, and a margin of 3
    assert "stops short" in out


def test_the_same_die_is_thrown_under_a_changed_bonus(tmp_path):
    story = tmp_path / "lift.yaml"
    story.write_text(
        "title: Lift\nrules: pilot\ncharacter: {issues: cynicism}\nscenes:\n  b: {ending: victory}\n"
        "  a: {check: {type: payload, target: 4, bonus: {rope: 1}}, outcomes: {success: Up, failure: Down}, goto: b}\n"
        "start: a\n"
    )
    (tmp_path / "a.walk").write_text("format: 1\nsteps: [{roll: 2 + 3 = 5, gives: success}]")
    result = replay(Program(load(story)), read_walkthrough(tmp_path / "a.walk"))
    assert result.today.steps[0].value == "2 + 1 = 3"
    assert [change.message for change in result.changes] == ["this roll gave `success` and now gives `close`"]


def test_a_bug_report_fails_until_the_story_is_mended(desk):
    desk.edit("text: The guard has a list.", "text: ${1 // hours}")
    write_walkthrough(played(desk.story, 1), desk.walk, {}, text=False)
    status, out = desk.test()
    assert (status, "error[arithmetic]" in out) == (1, True)
    desk.edit("${1 // hours}", "Mended.")
    assert desk.test()[0] == 0


def test_a_folder_runs_all_that_it_keeps_and_counts_what_they_reach(desk, tmp_path, capsys):
    desk.story.rename(tmp_path / "scenario.yaml")
    assert main(["test", str(tmp_path)]) == 1
    assert "no .walk files" in capsys.readouterr().err
    folder_of(tmp_path).mkdir()
    shutil.copy(desk.walk, folder_of(tmp_path))
    (folder_of(tmp_path) / "bad.walk").write_text("format: 1\nsteps: [{chose: x}]")
    assert main(["test", str(tmp_path)]) == 1
    out = capsys.readouterr().out
    assert "did you mean `choose`?" in out
    assert "1 passed, 1 failed." in out
    assert "4 of 7 scenes and 1 of 3 endings. None ends at `closing` or `shelved`." in out


def test_a_walkthrough_cannot_name_a_path(desk):
    desk.edit("scenario: bazaar", f"scenario: {desk.story}", desk.walk)
    status, out = desk.test()
    assert (status, "cannot find the scenario" in out) == (1, True)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("format: 2\nmoves: []", "newer-format"),
        ("", "missing-key"),
        ("format: 1\nseed: 1.5", "bad-value"),
        ("format: 1\nsteps: [{roll: 1, choose: a}]", "conflict"),
        ("format: 1\nsteps: [{roll: 1, label: a}]", "conflict"),
        ('format: 1\nsteps: [{answer: "\\e[2J"}]', "control-character"),
        ("format: 1\nsteps: [" + "{roll: 1}," * (STEP_LIMIT + 1) + "]", "too-big"),
        ("format: 1\nsteps: " + "[" * 100, "too-big"),
    ],
    ids=range(8),
)
def test_a_faulty_walkthrough_is_refused(tmp_path, text, code):
    (tmp_path / "a.walk").write_text(text)
    with pytest.raises(ScenarioError) as refusal:
        read_walkthrough(tmp_path / "a.walk")
    assert [problem.code for problem in refusal.value.problems] == [code]


PIECES = [
    *b"{ } [ ] : , - & * ! # | > ' \" ~ 0 -1 ? %".split(),
    *b"roll draw take answer choose with gives text steps rules seed ending scenario dice".split(),
    *(b"\n", b"\t", b"\x00", b"\xff", b"\x1b[2J", b'"\\e"', b'"\\ud800"', b"9" * 5000, b"&a [*a]", b"<<: ", b"\n---\n"),
]


def mangled(data, rng):
    lines = data.split(b"\n")
    for _ in range(rng.randint(1, 3)):
        place, other = rng.randrange(min(22, len(lines))), rng.randrange(min(22, len(lines)))
        line, cut = lines[place], rng.randint(0, len(lines[place]))
        lines[place] = rng.choice(
            [
                b"",
                lines[other],
                line[:cut] + rng.choice(PIECES) + line[cut + rng.randint(0, 6) :],
                line.partition(b":")[0] + b": " + rng.choice(PIECES) + b"}" * (b"{" in line),
            ]
        )
    return b"\n".join(lines)


def test_a_mangled_walkthrough_gives_only_a_verdict(desk):
    data, statuses = desk.walk.read_bytes(), set()
    for seed in range(400):
        desk.walk.write_bytes(mangled(data, random.Random(seed)))
        status, out = desk.test("--show", "--approve")
        assert out.isprintable(), seed
        statuses.add(status)
    assert statuses == {0, 1}


def test_a_long_paragraph_shows_only_the_words_near_the_change():
    words = [f"w{number}" for number in range(30)]
    changed = [*words[:15], "new", *words[16:]]
    assert differences(["== A ==", " ".join(words), "z"], ["== A ==", " ".join(changed), "z"]) == [
        "@ == A ==",
        "- ... w9 w10 w11 w12 w13 w14 w15 w16 w17 w18 w19 w20 w21 ...",
        "+ ... w9 w10 w11 w12 w13 w14 new w16 w17 w18 w19 w20 w21 ...",
    ]


KEEPERS = {name: path for name, path in shelf.shipped().items() if folder_of(path).is_dir()}


@pytest.mark.parametrize("name", KEEPERS)
def test_shipped_walkthroughs_replay(name, capsys):
    assert main(["test", str(KEEPERS[name])]) == 0, capsys.readouterr().out


def test_no_shipped_walkthrough_is_out_of_place():
    kept = {file for path in KEEPERS.values() for file in folder_of(path).glob(f"*{SUFFIX}")}
    assert set(shelf.content().rglob(f"*{SUFFIX}")) == kept
