"""Plain mode, through a pipe. Most cases call `main` in this process, to be quick."""

import io
import os
import random
import subprocess
import sys

import pytest
from game.sittings import EXAMPLES, begun, edit, in_a_check, resumed, sheet
from terminal.ttys import Terminal, piped

from adventure.cli import main
from adventure.game.commands import COMMANDS
from adventure.load import loader, shelf

GATE = EXAMPLES / "tram_gate.yaml"


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return main([*map(str, arguments)]), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return run


@pytest.mark.parametrize("name", ["tram_gate", "causeway", "fence"])
def test_each_example_plays_to_an_ending_through_a_pipe(name):
    status, out, err = piped("play", EXAMPLES / f"{name}.yaml", "--seed", 4, typed="1\r\n" * 200)
    assert (status, err) == (0, "")
    assert out.splitlines()[-1].startswith("THE END")
    assert "\x1b" not in out


def test_a_dumb_terminal_gets_plain_mode():
    with Terminal("play", GATE, TERM="dumb", columns=40) as terminal:
        terminal.wait("3. Cook its power supply", ">")
        assert terminal.status("\x03") == 0
        assert b"\x1b" not in terminal.raw


def test_the_end_of_input_saves_and_the_next_run_resumes(run, ferry):
    assert run("play", ferry, typed=["Bo", "2"])[0] == 0
    status, out, _ = run("play", ferry)
    assert (status, "Resuming after 2 decisions" in out, "2. Leave" in out) == (0, True, True)
    assert "Resuming" not in run("play", ferry, "--new")[1]


def test_odds_and_sacrifice(run):
    out = run("play", GATE, "--seed", 1, typed=["odds 3", "3s", "9", "", "2s"])[1]
    assert "1. Ask the attendant about her cough (non-combat, 60%; type 1s to sacrifice 1 Humanity)" in out
    assert "succeeds: brilliant 20%, devastating 10%, solid 10%" in out  # 9 and 10, 8, and 7 against Humanity 6
    assert out.count("Type a number from 1 to 3") == 3
    assert "[Humanity: 5, was 6]" in out


def test_a_locked_choice_has_no_number(run, ferry):
    out = run("play", ferry, typed=["", "6"])[1]
    assert "Welcome, Ash." in out
    assert "-. Board the ferry (locked: You have 2.)" in out
    assert "Type a number from 1 to 5" in out


def test_a_command_at_a_question_is_a_command_only_in_lower_case(run, ferry):
    run("play", ferry, typed=["sheet", "/help", "Help"])
    assert sheet(resumed(ferry))["var:name"] == "Help"


def test_a_commands_word_is_an_answer_in_quotation_marks(run, ferry):
    assert '"look"' in run("play", ferry, typed=['"look"'])[1].partition("> look")[0]
    assert sheet(resumed(ferry))["var:name"] == "look"


def test_typed_control_codes_and_stray_bytes_reach_no_output(ferry, tmp_path):
    status, out, _ = piped(
        "play", ferry, typed=b"\x1b[2J\xff\x07Bo\n\x1b]0;x\nsave \x1b[1m\ntranscript\n", cwd=tmp_path
    )
    assert status == 0
    assert all(char.isprintable() or char == "\n" for char in out + (tmp_path / "ferry.md").read_text(encoding="utf-8"))


def test_an_ascii_pipe_gets_the_nearest_letters(ferry):
    edit(ferry, ("The clerk has a form.", "“Zoë’s form”—here…"))
    assert '"Zoe\'s form"--here...' in piped("play", ferry, PYTHONIOENCODING="ascii")[1]


def test_a_save_that_cannot_be_written_is_reported_before_the_first_decision(run, ferry, home):
    home.write_text("in the way")
    status, out, _ = run("play", ferry, typed=["Bo"])
    assert status == 1
    assert out.index("could not be saved") < out.index("What do they call you?") < out.index("NOT been saved")


def test_a_damaged_save_with_no_spare_is_refused_until_new(run, ferry):
    path = begun(ferry).autosave.path
    path.write_text("{")
    status, _, err = run("play", ferry)
    assert (status, str(path) in err, "--new" in err) == (1, True, True)
    assert run("play", ferry, "--new", typed=["Bo"])[0] == run("play", ferry)[0] == 0
    assert path.read_text() == "{"


def test_a_bad_rule_is_bad_usage(run):
    assert run("play", GATE, "--rule", "dice=d7")[0] == 2


def test_loading_a_save_brings_back_its_rules(run, ferry):
    run("play", ferry, "--rule", "dice=d20", typed=["Bo", "save Big Dice"])
    out = run("play", ferry, "--new", typed=["Cy", "load big dice"])[1]
    assert out.rindex("Humanity: 10 of 16") > out.rindex("Humanity: 5 of 8")


def test_undo_stops_short_of_a_decision_that_has_vanished(run, ferry):
    begun(ferry, "Bo", "Visit", "Go down", "Climb")
    edit(ferry, ("cellar", "crypt"))
    assert "no longer in the story" in run("play", ferry, typed=["undo"])[1]
    assert len(resumed(ferry).game.points) == 3


def test_rerolls_can_be_offered_always_and_the_setting_is_kept(run):
    seed = next(seed for seed in range(50) if "THE END" in run("play", GATE, "--seed", seed, typed=["1"])[1])
    run("play", GATE, typed=["rerolls"])
    assert "Roll again" in run("play", GATE, "--seed", seed, typed=["1"])[1]


def test_no_file_is_written_over(run, ferry, tmp_path):
    (tmp_path / "notes.md").write_text("mine")
    out = run("play", ferry, typed=["Bo", "transcript notes", "transcript", "transcript"])[1]
    assert "already there" in out
    assert (tmp_path / "notes.md").read_text() == "mine"
    assert sorted(path.name for path in tmp_path.glob("*.md")) == ["ferry-2.md", "ferry.md", "notes.md"]


def test_a_writers_walkthrough_goes_where_test_looks(run, ferry):
    run("play", ferry, "--debug", typed=["Bo", "walkthrough", "walkthrough", "walkthrough inn", "walkthrough ./here"])
    kept = sorted(path.name for path in (ferry.parent / "walkthroughs" / "ferry").iterdir())
    assert (kept, os.path.exists("here.walk")) == (["ferry-2.walk", "ferry.walk", "inn.walk"], True)
    assert "3 passed" in run("test", ferry)[1]


def test_the_debug_status_names_the_scene_of_a_fault(run, ferry):
    edit(ferry, ("day + 1", "day + 1 // (fare - 2)"))
    out = run("play", ferry, "--debug", typed=["Bo", "5"])[1]
    assert "[scene: quay]" in out.partition("cannot go on")[2]


def test_a_walkthrough_written_after_a_reload_replays(run, ferry):
    in_a_check(ferry, "Bo", "Wander", "Sleep", "Visit", "Go down", "Talk")
    run("play", ferry, typed=["1", "2", "2", "walkthrough walkthroughs/ferry/one"])
    status, out, _ = run("test", ferry)
    assert (status, "one" in out) == (0, True)


def test_debugging_commands_need_the_option(run, ferry):
    assert "only in a game started with --debug" in run("play", ferry, typed=["Bo", "jump away"])[1]
    out = run("play", ferry, "--debug", typed=["set fare = 4", "set name=A B", "values", "6"])[1]
    assert "name: A B" in out
    assert out.splitlines()[-1] == "THE END: Away (victory)"


def test_watch_reloads_while_waiting_for_a_line(ferry):
    with Terminal("play", ferry, "--watch", "--plain") as terminal:
        terminal.wait("What do they call you?")
        edit(ferry, ("has a form", "has a stamp"))
        terminal.wait("The clerk has a stamp.")
        assert terminal.status("quit\n") == 0


def test_the_title_menu_loads_no_story_until_one_is_picked(run, monkeypatch):
    monkeypatch.setattr(loader, "ScenarioReader", None)
    status, out, _ = run(typed=[len(shelf.shipped()) + 1, "quit"])
    monkeypatch.undo()
    assert (status, out.count("none yet")) == (0, len(shelf.shipped()))
    for path in shelf.tutorials().values():
        assert loader.load(path).blurb in out


@pytest.mark.parametrize("seed", range(4))
def test_no_typing_breaks_the_game(run, ferry, seed):
    chance = random.Random(seed)
    words = [
        *"1212345",
        "2s",
        "",
        "odds",
        "back",
        "menu",
        *(c.name for c in COMMANDS if c.name not in ("quit", "title")),
    ]
    arguments = ["", "", "", "1", "0", "²", "inn", "fare 3", "great", "\0", "x" * 300, "~nobody/x", "."]
    typed = [f"{chance.choice(words)} {chance.choice(arguments) * (chance.random() < 0.4)}" for _ in range(120)]
    status, _, err = run("play", ferry, "--debug", "--seed", seed, typed=typed)
    assert (status in (0, 1), err) == (True, "")


def test_play_imports_nothing_heavy(ferry):
    code = "import sys, adventure.cli as c, adventure.terminal.screen; c.main(sys.argv[1:]); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code, "play", os.fspath(ferry)], input=b"", capture_output=True)
    modules = set(done.stdout.decode().split())
    assert "prompt_toolkit" in modules
    assert not modules & {"numpy", "scipy", "matplotlib", "adventure.tools", "adventure.solve"}
