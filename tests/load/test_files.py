"""Files and folders as people save them, and overrides from the command line."""

import os

import pytest
from loading import INPUTS, loaded, refused, story

from adventure.core.problems import Problem, ScenarioError
from adventure.load.loader import files_of, load
from adventure.story.page import plain

CLEAN = (INPUTS / "clean.yaml").read_text(encoding="utf-8")
MAIN = "title: T\nrules: third\nstart: b\n"


def outline(scenario):
    """Its words and its routes."""
    beats = [beat for scene in scenario.scenes.values() for beat in scene.beats()]
    words = [plain(beat.text or (), scenario.sheet) for beat in beats]
    order = list(scenario.scenes)
    return words, [(list(beat.sets), [order.index(leg.to) for leg in beat.goto or ()]) for beat in beats]


def errors(path):
    with pytest.raises(ScenarioError) as caught:
        load(path)
    return caught.value


def folder(path, **files):
    for name, text in files.items():
        (path / f"{name}.yaml").write_text(text)
    return path


@pytest.mark.parametrize("path", sorted((INPUTS / "same").iterdir()), ids=lambda path: path.stem)
def test_the_same_story_typed_another_way(path):
    words, routes = outline(loaded(CLEAN))
    if path.stem == "brackets_in_prose":
        words[words.index("The kettle is on.")] = "[lie] It is fine. [/] :skull: {name} 100% <b>$5</b> 雨"
    assert outline(load(path)) == (words, routes)


def test_scalars_mean_what_the_schema_expects():
    scenario = load(INPUTS / "same" / "numbers_as_words.yaml")
    assert (scenario.title, scenario.start, scenario.scenes["101"].choices[1].written) == ("12:30", "101", "2024-02-30")
    assert "007" in scenario.endings


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r", "  \n", "\t\n", "\n\n", "\n\t\n", "\n \t \n")),
        CLEAN.rstrip(),
        CLEAN.replace(": ", ":\t"),
        CLEAN.replace("shut. ", "shut.\u2028"),
        CLEAN.replace("goto: street\n", "goto: street\xa0\n"),
        CLEAN.replace("goto: street\n", "goto: &away street\n"),
        CLEAN.replace("goto: street\n", "<<: {goto: inside}\n        Goto: street\n"),
        CLEAN.replace("choice: Knock", "choice: !!str Knock"),
        CLEAN.replace("lost: gone", "lost: gone\ncast: ~\noptions: null\npassages: {}"),
        f"%YAML 1.1\n---\n{CLEAN}---\n",
        f"---\n# A header\n---\n{CLEAN}",
    ],
    ids=range(22),
)
def test_the_same_story_saved_another_way(data):
    assert outline(loaded(data)) == outline(loaded(CLEAN))


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("duplicate_scene", 22, "`street` is already on line 20"),
        ("hash_in_prose", 11, "`#3` would be dropped as a comment"),
        ("colon_in_prose", 11, "'Say: it is me'"),
        ("bracket_first", 11, "`[`"),
        ("quote_first", 11, '`"`'),
        ("comma_in_braces", 15, "comma"),
        ("bang_for_not", 18, "`not knocked`"),
        ("single_equals", 18, "`==`"),
        ("misspelt_scene", 15, "did you mean `inside`?"),
        ("misspelt_variable", 12, "did you mean `knocked`?"),
        ("degree_of_other_check", 16, "`brilliant` belongs to combat; a non-combat check has `outstanding`"),
        ("tab_indent", 18, "indent with spaces"),
        ("escape_code", 19, "cannot hold control characters"),
        ("windows_1252", 9, "save the file as UTF-8"),
    ],
)
def test_refused(name, line, words):
    [problem] = errors(INPUTS / "refused" / f"{name}.yaml").problems
    assert problem.where.line + 1 == line and words in problem.message


def test_a_message_shows_the_line_with_a_caret_under_wide_letters(tmp_path):
    (tmp_path / "a.yaml").write_text(CLEAN.replace("choice: Knock", "choice: 雨 #3"), encoding="utf-8")
    assert str(errors(tmp_path / "a.yaml")).split("\n")[1:] == [
        "   11 |       - choice: 雨 #3",
        "      |" + " " * 20 + "^",
    ]


def test_a_folder_pools_its_files_in_name_order(tmp_path):
    folder(
        tmp_path,
        scenario=MAIN,
        b="scenes: {b: {text: {use: rain}, set: {n: 1}, goto: a}}",
        a="chapter: Monday\nvariables: {n: 0}\ncast: {foe: }\npassages: {rain: Rain.}\nscenes: {a: {ending: defeat}}",
        empty="# Nothing yet\n",
        **{"._b": "\0\0"},
    )
    (tmp_path / "drafts").mkdir()
    folder(tmp_path / "drafts", old="[")
    for path in (tmp_path, tmp_path / "scenario.yaml"):
        scenario = load(path)
        assert [(scene.id, scene.chapter) for scene in scenario.scenes.values()] == [("a", "Monday"), ("b", "b")]
        assert (scenario.start, scenario.path) == ("b", tmp_path)
    assert "name its folder" in str(errors(tmp_path / "a.yaml"))


def test_every_file_of_a_folder_is_reported_on(tmp_path):
    folder(tmp_path, scenario=MAIN, a="scenes:\n  b:\n    text: A: b\n    goto: c", b="rules: pilot\nscenes: {b: {}}")
    found = [(os.path.basename(each.where.name), each.code) for each in errors(tmp_path).problems]
    assert found == [
        ("a.yaml", "needs-quotes"),
        ("a.yaml", "unknown-scene"),
        ("b.yaml", "unknown-key"),
        ("b.yaml", "duplicate"),
    ]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs links and pipes")
@pytest.mark.parametrize("kind", ["outside", "circle", "nowhere", "pipe", "folder"])
def test_only_ordinary_files_inside_the_folder_are_read(tmp_path, kind):
    (tmp_path / "secret.yaml").write_text("hidden words: [")
    (root := tmp_path / "story").mkdir()
    part = folder(root, scenario=MAIN + "scenes: {b: {ending: victory}}") / "a.yaml"
    if kind in ("pipe", "folder"):
        (os.mkfifo if kind == "pipe" else os.mkdir)(part)
    else:
        part.symlink_to({"outside": "../secret.yaml", "circle": "a.yaml", "nowhere": "b.txt"}[kind])
    error = errors(root)
    assert [problem.code for problem in error.problems] == ["unreadable"] and "hidden" not in str(error)


def test_a_folder_with_no_main_file_is_not_read(tmp_path):
    [problem] = errors(folder(tmp_path, a="[")).problems
    assert problem.code == "unreadable" and problem.where.name.endswith("scenario.yaml")


def test_overrides_are_taken_as_typed():
    starts = {
        "n": "4",
        "flag": "Yes",
        "name": "Unit #7: Bo",
        "day": "tuesday",
        "pack": "[lamp]",
        "foe.humanity": "2",
        "humanity": "4",
    }
    scenario = loaded(story(top="cast: {foe: {humanity: 3}}"), rules={"Dice": "D20"}, starts=starts)
    values = {name: variable.formula.value(scenario.sheet) for name, variable in scenario.variables.items()}
    assert values == {"n": 4, "flag": True, "name": "Unit #7: Bo", "day": 1, "pack": ("lamp",)}
    assert (scenario.sheet["humanity"], scenario.sheet["foe.humanity"]) == (8, 4)
    assert loaded(story(), starts={"name": "7"}).sheet["var:name"] == "7"


@pytest.mark.parametrize(
    ("overrides", "words"),
    [
        ({"rules": {"dise": "d12"}}, "`dice`"),
        ({"rules": {"dice": ""}}, "`d10`"),
        ({"starts": {"flg": "1"}}, "`flag`"),
        ({"starts": {"m": "9"}}, "0 to 3"),
        ({"starts": {"n": "many"}}, "whole number"),
        ({"starts": {"flag": "3"}}, "true"),
        ({"starts": {"name": "\x1b[2J"}}, "control"),
    ],
)
def test_a_bad_override_is_blamed_and_nothing_else(overrides, words):
    source = story("goto: [{if: m > n and flag, goto: end}, hall]", variables="m: {max: 3}")
    [problem] = refused(source, **overrides)
    assert problem.where.name.startswith("--") and words in problem.message


def test_a_warning_is_silenced_only_where_it_stands():
    scenario = loaded(story("ignore: [unreachable-scene]\ngoto: end"))
    [silence] = scenario.notes.silences
    covered = [silence.covers(Problem("unreachable-scene", "", scene.where)) for scene in scenario.scenes.values()]
    assert covered == [True, False]
    assert set(scenario.notes.unused) == {"n", "flag", "name", "day", "pack"}


def test_chapters_are_in_order_of_code_point_even_where_paths_compare_without_case(tmp_path, monkeypatch):
    monkeypatch.setattr(type(tmp_path), "__lt__", lambda one, other: str(one).lower() < str(other).lower())
    folder(tmp_path, scenario=MAIN, b="", C="", _d="", é="", f="")
    assert [file.stem for file in files_of(tmp_path)] == ["scenario", "C", "_d", "b", "f", "é"]


def test_a_main_file_in_capitals_is_read_once(tmp_path):
    folder(tmp_path, Scenario=MAIN, b="scenes: {b: {ending: defeat}}")
    assert [file.name for file in files_of(tmp_path)] == ["Scenario.yaml", "b.yaml"]
    assert list(load(tmp_path).scenes) == ["b"]
