"""A stranger's scenario, through every command: what it names stays text, and what passes a limit is refused."""

import csv
import io
import re

import pytest
import yaml

from adventure.cli import main

CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
TRICKS = '=1+\u202e<script>[/] ../../"]; \\ %%{init}%% $\\frac{$\t\n@x'


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("\nsheet\n1\n"))
        assert main(list(map(str, words))) == status
        shown = "".join(capsys.readouterr())
        assert not CONTROL.search(shown)
        return shown

    return run


@pytest.fixture
def tricky(tmp_path):
    folder = tmp_path / "=\x1b[2J<script>"
    folder.mkdir()
    fight = {"check": {"type": "combat", "against": "foe"}, "outcomes": {"success": TRICKS, "failure": TRICKS}}
    choices = [
        {"choice": TRICKS, "id": TRICKS, "set": {"n": 1}, **fight, "goto": f"{TRICKS}end"},
        {"choice": f"{TRICKS}2", "if": "n > 1", "locked": TRICKS},
        {"choice": f"{TRICKS}3", "goto": f"{TRICKS}stuck"},
    ]
    scenes = {
        TRICKS: {"title": TRICKS, "text": "${word}", "ask": {"into": "word", "prompt": TRICKS}, "choices": choices},
        f"{TRICKS}stuck": {"chapter": TRICKS, "choices": [{"choice": TRICKS, "if": "n > 1"}]},
        f"{TRICKS}end": {"title": TRICKS, "ending": "victory"},
    }
    top = dict.fromkeys(("title", "author", "blurb", "start"), TRICKS) | {
        "rules": "third",
        "character": {"name": TRICKS},
        "cast": {"foe": {"name": TRICKS, "humanity": 3, "hit": TRICKS}},
        "variables": {"n": {"max": 2, "show": TRICKS}, "word": TRICKS},
        "lost": f"{TRICKS}end",
    }
    (folder / "scenario.yaml").write_text(yaml.safe_dump(top))
    (folder / "\x1b]0;<script>\x07.yaml").write_text(yaml.safe_dump({"scenes": scenes}))
    return folder


def test_names_stay_text_in_the_terminal_and_choose_no_file(run, tricky, tmp_path):
    assert "<script>[/]" in run("play", tricky, "--plain")
    assert "<script>[/]" in run("check", tricky, status=1)
    assert "<script>[/]" in run("playtest", tricky, "--full")
    assert "<script>[/]" in run("map", tricky, "--odds")
    assert {path.name for path in tmp_path.iterdir()} == {"home", tricky.name}
    assert not any(CONTROL.search(path.name) for path in (tmp_path / "home").rglob("*"))


def test_names_stay_text_in_pages_sheets_and_diagrams(run, tricky, tmp_path):
    sheet = run("playtest", tricky, "--csv", "--html", "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "&lt;script&gt;" in page and page.count("<script") == 1 and not CONTROL.search(page)
    cells = [cell for row in csv.reader(io.StringIO(sheet)) for cell in row]
    assert any(cell.startswith("'=1+") for cell in cells) and not any(cell.startswith(("=", "@")) for cell in cells)
    assert not re.search("<script|%%", run("map", tricky, "--mermaid"))
    assert "script" not in re.sub(r'"(?:[^"\\]|\\.)*"', "", run("map", tricky, "--dot"))


def test_a_walkthrough_replays_whatever_its_scenario_is_called(run, tricky):
    run("playtest", tricky, "--read", "victory", "--record", tricky / "walkthroughs" / "won.walk")
    assert "1 passed, 0 failed" in run("test", tricky, "--show")


@pytest.mark.parametrize(("command", "shown"), [(["map"], b"Zoe"), (["map", "--dot"], "Zoë".encode())])
def test_output_that_cannot_hold_a_letter_does_not_fail(tmp_path, monkeypatch, command, shown):
    monkeypatch.setattr("sys.stdout", out := io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert main([*command, str(written(tmp_path, {"Zoë": {"ending": "victory"}}))]) == 0
    assert shown in out.buffer.getvalue()


def written(folder, scenes):
    path = folder / "story.yaml"
    path.write_text(yaml.safe_dump({"title": "T", "rules": "third", "scenes": scenes}, sort_keys=False))
    return path


@pytest.mark.parametrize("command", [["playtest"], ["map", "--odds"]])
def test_calls_that_nest_in_many_orders_are_refused(run, tmp_path, monkeypatch, command):
    monkeypatch.setattr("adventure.solve.layout.REPEAT_LIMIT", 1000)
    doors = [
        {"choice": f"Door {n}", "call": "hall", "goto": [{"if": "true", "goto": "return"}, "stay"]} for n in range(99)
    ]
    shown = run(*command, written(tmp_path, {"hall": {"choices": doors}}), status=1)
    assert "1,000 steps in scenes that calls repeat" in shown and shown.count("\n") == 1


@pytest.mark.parametrize("way", [{"goto": {"draw": "road"}}, {"choices": [{"offer": "road"}]}])
def test_storylets_that_all_find_one_another_count_against_the_limit(run, tmp_path, way):
    story = written(tmp_path, {f"s{n}": {"tags": ["road"], **way} for n in range(600)})
    assert run("play", story, "--plain", status=1).count("error[too-big]") == 1


def test_words_are_counted_through_passages_that_repeat_one_another(run, tmp_path):
    doubling = "".join(f"  p{n + 1}: [{{use: p{n}}}, {{use: p{n}}}]\n" for n in range(14))
    scenes = "scenes: {end: {text: {use: p14}, ending: victory}}"
    (tmp_path / "story.yaml").write_text(f"title: T\nrules: third\npassages:\n  p0: a b c\n{doubling}{scenes}")
    assert f'"words": {3 * 2**14}.0' in run("playtest", "story.yaml", "--json")


def test_a_heavy_loop_is_stopped_long_before_its_last_scene(run, tmp_path):
    steps = {f"n{n}": f"n{n} + 1" for n in range(1000)}
    scenes = {"mill": {"set": steps, "goto": "mill"}}
    story = {"title": "T", "rules": "third", "variables": dict.fromkeys(steps, 0), "scenes": scenes}
    (tmp_path / "story.yaml").write_text(yaml.safe_dump(story))
    assert "error[endless]" in run("play", "story.yaml", "--plain", status=1)
