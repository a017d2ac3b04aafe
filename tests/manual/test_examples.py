"""Runs the manual's examples in order, in an empty folder, and compares what they show.

A `console` block's commands are run. A comment just above a block says what else to do with it:
`write: FILE` saves it, `merge: FILE` adds or replaces its entries, `play: STEPS` compares it with a play of the
scenario last saved, and `break: [FILE, OLD, NEW]` makes an edit for that block alone, whose commands must then fail.
`edit` is like it, but lasts, and stands just above a `merge`. In what is shown, `...` stands for anything.
"""

import re
import shlex
from pathlib import Path

import pytest
import yaml

from adventure.cli import main
from adventure.core.problems import ScenarioError
from adventure.engine import odds
from adventure.engine.program import Program
from adventure.game.log import in_words
from adventure.load.loader import load
from adventure.tools.read_walkthrough import read_walkthrough
from adventure.tools.replay import Follower

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(
    r"^(?:<!-- (\w+): ([^\n]*) -->\n)?(?:```(\w+)\n(.*?)^```$|(?<=-->\n)(?=<!-- merge))", re.MULTILINE | re.DOTALL
)


def assert_shows(expected, actual, whole=True):
    pattern = ".*".join(re.escape(" ".join(part.split())) for part in expected.split("..."))
    match = re.fullmatch if whole else re.search
    assert match(pattern, " ".join(actual.split())), f"The manual shows:\n{expected}\nbut it gives:\n{actual}"


def entries(text, indent):
    parts = re.split(rf"^(?={indent}\w+:)", text, flags=re.MULTILINE)
    return {part.split(":")[0]: part for part in parts}


def merged(old, new):
    """What the guide asks its reader to do by hand."""
    sections = entries(old, "")
    for key, text in entries(new, "").items():
        pooled = key in ("scenes", "variables", "passages") and key in sections
        sections[key] = "".join((entries(sections[key], "  ") | entries(text, "  ")).values()) if pooled else text
    return "".join(sections.values())


def played(scenario, steps):
    """Each point's lines and its menu."""
    Path("example.walk").write_text(f"format: 1\nsteps: {steps}\n", encoding="utf-8")
    follower, seen = Follower(Program(load(scenario)), read_walkthrough(Path("example.walk"))), []
    for point in follower.points():
        seen += [*map(in_words, point.lines), point.prompt]
        numbers = iter(range(1, 100))
        for item in point.items:
            prospect = item.move and odds.of_move(follower.program, point.state, item.move)
            aside = f"{prospect.check.label}, {float(prospect.success):.0%}" if prospect else item.detail
            seen.append(f"{f'{next(numbers)}.' if item.move else '-'} {item.label.plain} {aside and f'({aside})'}")
    assert follower.changes == []
    return "\n".join(seen)


def run_commands(block, status, capsys):
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        line, _, expected = example.partition("\n")
        command, _, target = line.partition(" > ")
        program, *args = shlex.split(command)
        assert program == "adventure"
        capsys.readouterr()
        given = main(args)
        out, err = capsys.readouterr()
        assert given == status, f"{line}\n{out}{err}"
        if target:
            Path(target).write_text(out, encoding="utf-8")
        assert_shows(expected, err if target else out + err)


@pytest.mark.parametrize("page", ["writing.md", "format.md", "tools.md", "checking.md", "playtesting.md"])
def test_the_examples_show_what_they_say(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "100")
    scenario = None
    for action, detail, language, block in BLOCK.findall((DOCS / page).read_text(encoding="utf-8")):
        if action in ("write", "merge"):
            file = Path(detail)
            file.parent.mkdir(exist_ok=True)
            file.write_text(merged(file.read_text("utf-8"), block) if action == "merge" else block, encoding="utf-8")
            scenario = file if file.suffix == ".yaml" else scenario
        elif action == "play":
            assert_shows(block, played(scenario, detail), whole=False)
            assert main(["check", "--strict", str(scenario)]) == 0, f"{block}\n{capsys.readouterr().out}"
        elif action == "edit":
            name, old, new = yaml.safe_load(detail)
            Path(name).write_text(Path(name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        elif action == "break":
            name, old, new = yaml.safe_load(detail)
            sound = Path(name).read_text(encoding="utf-8")
            Path(name).write_text(sound.replace(old, new), encoding="utf-8")
            run_commands(block, 1, capsys)
            Path(name).write_text(sound, encoding="utf-8")
        elif language == "console":
            run_commands(block, 0, capsys)
        else:
            assert all(line.startswith("#") for line in block.splitlines()), f"This example is not run:\n{block}"


TRAPS = re.findall(r"^\| `(text: .*?)` \|.*\| `(text: .*)` \|$", (DOCS / "writing.md").read_text("utf-8"), re.MULTILINE)


@pytest.mark.parametrize(("trips", "works"), TRAPS)
def test_each_trap_trips_and_its_cure_works(trips, works, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    story, file = "title: T\nrules: third\nscenes:\n  a:\n    ending: victory\n    {}\n", Path("a.yaml")
    file.write_text(story.format(trips))
    with pytest.raises(ScenarioError):
        load(file)
    file.write_text(story.format(works))
    assert played(file, []).startswith(yaml.safe_load(works)["text"] + "\n")
