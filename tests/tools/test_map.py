import html
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from adventure.cli import main
from adventure.engine import stepping
from adventure.engine.events import Entered
from adventure.engine.program import Program
from adventure.game.luck import luck
from adventure.load import shelf
from adventure.load.loader import load
from adventure.tools.story_map import NodeKey, story_map

HERE = Path(__file__).parent
BAZAAR, HOSTILE = HERE / "bazaar.yaml", HERE / "hostile.yaml"


@pytest.fixture
def draw(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def run(*args):
        assert main(["map", *map(str, args)]) == 0
        return capsys.readouterr().out

    return run


def test_the_outline(draw):
    assert draw(BAZAAR).splitlines() == [
        "The Bazaar",
        "",
        "== Outside ==",
        "gate  The Gate  (start)",
        "  -> square (in Inside)",
        "home  Lamplight  (ending: victory)",
        "closing  (ending: partial)",
        "shelved  (ending: defeat)",
        "when lost",
        "  -> shelved (lost, defeat)",
        "",
        "== Inside ==",
        "square",
        "  -> closing (interrupt, partial, in Outside)",
        "  -> home (victory, in Outside): Haggle for the lamp [success]",
        "  -> any stall storylet (call): Wander",
        "  -> closing (partial, in Outside): Leave",
        "figs  (returns)",
        "wire  (returns)",
        "any stall storylet",
        "  -> figs",
        "  -> wire",
    ]


def test_a_chapter_alone_and_the_overview(draw, capsys):
    inside = draw(BAZAAR, "--chapter", "inside")
    assert "gate" in inside
    assert "shelved" not in inside
    assert "Inside  3 scenes\n  -> closing (interrupt, partial)\n  -> home (victory)" in draw(BAZAAR, "--overview")
    assert main(["map", str(BAZAAR), "--chapter", "Insde"]) == 2
    assert "did you mean `Inside`?" in capsys.readouterr().err


@pytest.mark.parametrize("name", shelf.shipped())
def test_every_scene_that_play_enters_can_be_reached_on_the_map(name):
    scenario = load(shelf.shipped()[name])
    nodes, program = story_map(scenario).nodes, Program(scenario)
    anywhere = [edge.to for key, node in nodes.items() if key.kind != "scene" for edge in node.edges]
    for seed in range(5):
        (state, events), open_to = stepping.begin(program), {NodeKey("scene", scenario.start), *anywhere}
        for turn in range(400):
            for key in (NodeKey("scene", event.scene.id) for event in events if isinstance(event, Entered)):
                assert key in open_to
                open_to.update(edge.to for edge in nodes[key].edges)
            if not state.moves:
                break
            state, events = stepping.apply(program, state, state.moves[luck(len(state.moves), seed, turn)])


def test_odds_come_from_the_playtester(draw, tmp_path):
    (tmp_path / "a.yaml").write_text(
        "title: A\nrules: third\nlost: c\nscenes:\n  a:\n    check: {type: noncombat, sacrifice: false}\n"
        "    outcomes: {success: {goto: b}, failure: {goto: c}}\n  b: {ending: victory}\n  c: {ending: defeat}\n"
    )
    out = draw(tmp_path / "a.yaml", "--odds")
    assert "-> b (80%, victory): success" in out  # 8 or under on a d10
    assert "c  (ending: defeat, seen 20%)" in out
    assert "-> b (84%, victory)" in draw(tmp_path / "a.yaml", "--odds", "--rule", "dice=3d6")  # 181 in 216


def test_a_return_is_a_departure_and_an_idle_tag_is_not_drawn(draw, tmp_path):
    (tmp_path / "a.yaml").write_text(
        "title: A\nrules: third\nscenes:\n  a: {choices: [{choice: Look, call: b}, {choice: Go, goto: c}]}\n"
        "  b: {tags: [idle], choices: [{choice: Back, goto: return}, {choice: Flee, goto: c}]}\n"
        "  c: {ending: victory}\n"
    )
    out = draw(tmp_path / "a.yaml", "--odds")
    assert "b  (returns 50%, seen 50%)\n  -> c (50%, victory): Flee" in out
    assert "idle" not in out


def test_a_scene_called_from_all_over_is_named_in_its_callers(draw, tmp_path):
    days = "".join(f"  d{day}: {{call: supper, goto: d{day + 1}}}\n" for day in range(4))
    rest = "  d4: {ending: victory}\n  supper: {goto: return}\n"
    (tmp_path / "a.yaml").write_text(f"title: A\nrules: third\nscenes:\n{days}{rest}")
    out = draw(tmp_path / "a.yaml", "--dot")
    assert (out.count("calls supper"), out.count("->")) == (4, 4)


def test_a_scene_that_only_a_hook_calls_is_on_the_map(draw, tmp_path):
    (tmp_path / "a.yaml").write_text(
        "title: A\nrules: third\nafter_title: {call: mood}\n"
        "scenes:\n  a: {title: A, goto: b}\n  b: {ending: victory}\n  mood: {goto: return}\n"
    )
    assert "after each title\n  -> mood (call)" in draw(tmp_path / "a.yaml")
    assert "mood  (returns 100%, seen 100%)" in draw(tmp_path / "a.yaml", "--odds")


def test_mermaid_holds_a_writers_words_only_as_character_codes(draw):
    out = draw(HOSTILE, "--mermaid")
    labels = re.findall(r'"([^"]*)"', out)
    for label in labels:
        assert re.fullmatch(r"(?:#\d+;|<br>|[^\W_]|[ ,'?!.])+", label)
        assert "direction " not in label
    shown = " ".join(html.unescape(label.replace("<br>", " ").replace("#", "&#")) for label in labels)
    assert "<img src=x onerror=alert(1)> &amp; \\N \\l" in shown
    assert "`**bold**` #35; |x| --> n1" in shown
    assert not re.search(r"click|%%|init", re.sub(r'"[^"]*"', "", out))


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_draws_a_writers_words_as_typed(draw):
    svg = subprocess.run(["dot", "-Tsvg"], input=draw(HOSTILE, "--dot").encode(), capture_output=True, check=True)
    root = ElementTree.fromstring(svg.stdout)
    shown = " ".join(text.text for text in root.findall(".//{*}text"))
    for words in ("<img src=x onerror=alert(1)> &amp; \\N \\l", '"} subgraph x { \\', 'a" -> "b', "[red]x[/] \\\\"):
        assert words in shown
    assert [len(root.findall(f".//{{*}}g[@class='{kind}']")) for kind in ("node", "edge", "cluster")] == [5, 6, 2]


def test_the_outline_prints_nothing_unprintable(draw):
    assert all(line.isprintable() for line in draw(HOSTILE).split("\n"))


def test_an_else_that_is_never_taken_gets_no_share(draw, tmp_path):
    (tmp_path / "a.yaml").write_text(
        "title: A\nrules: third\nscenes:\n  s: {goto: {draw: x, else: a}}\n"
        "  a: {tags: x, weight: 99999, ending: victory}\n  b: {tags: x, weight: 1, ending: defeat}\n"
    )
    assert "-> any x storylet (100%)\n  -> a (0%, victory)" in draw(tmp_path / "a.yaml", "--odds")


@pytest.mark.parametrize("form", [[], ["--dot"], ["--mermaid"]])
def test_odds_say_what_they_were_worked_out_under(form, draw):
    out = html.unescape(draw(BAZAAR, "--odds", *form).replace("#", "&#"))
    for key in load(BAZAAR).rules.options:
        assert f"{key}=" in out
    assert "The random player picks evenly among the choices." in out


@pytest.mark.parametrize("form", [[], ["--dot"], ["--mermaid"], ["--odds"], ["--overview"], ["--chapter", "Inside"]])
def test_a_map_is_written_over_another_and_over_nothing_else(form, draw, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    path = tmp_path / "map.txt"
    for _ in range(2):
        assert draw(BAZAAR, *form, "--out", path) == ""
        assert path.read_text("utf-8") == draw(BAZAAR, *form)
    for precious in (BAZAAR.read_text(), "Notes\n\n== Plans ==\nFinish the bazaar.\n", "digraph mine {}\n"):
        path.write_text(precious)
        with pytest.raises(SystemExit):
            main(["map", str(BAZAAR), *form, "--out", str(path)])
        assert "did not write" in capsys.readouterr().err
        assert path.read_text() == precious
