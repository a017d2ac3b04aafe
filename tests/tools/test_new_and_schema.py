import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from adventure.cli import main
from adventure.load import keys, shelf
from adventure.load.books import GAMES, built_in
from adventure.load.loader import files_of, load
from adventure.tools.schema import schema

HERE = Path(__file__).parent
GENERAL = Draft7Validator(schema())
SOUND = {
    "pawnshop": HERE.parent / "conversation" / "pawnshop.yaml",
    **shelf.shipped(),
    **{path.stem: path for path in (*HERE.glob("*.yaml"), *(HERE.parent / "examples").glob("*.yaml"))},
    **{
        name: HERE.parent / "inputs" / "same" / f"{name}.yaml"
        for name in ("anchors", "header_and_empty_keys", "letter_case", "yes_and_no")
    },
}


def as_an_editor_reads(file):
    return json.loads(
        json.dumps(yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)), default=str)
    )


def faults(validator, document):
    return [f"{error.json_path}: {error.message[:200]}" for error in validator.iter_errors(document)]


@pytest.mark.parametrize("rules", GAMES)
def test_a_starter_checks_clean_and_fits_the_schema_beside_it(rules, tmp_path, capsys):
    folder = tmp_path / "night-shift"
    assert main(["new", str(folder), "--rules", rules]) == 0
    scenario = load(folder)
    assert (scenario.title, scenario.rules.book.id) == ("Night Shift", rules)
    assert any(choice.trial for choice in scenario.scenes["door"].choices)
    beside = json.loads((folder / "schema.json").read_text())
    for each in (beside, schema()):
        assert faults(Draft7Validator(each), as_an_editor_reads(folder / "scenario.yaml")) == []
    capsys.readouterr()
    assert main(["schema", "--rules", rules]) == 0
    assert json.loads(capsys.readouterr().out) == beside
    assert main(["check", "--strict", str(folder)]) == 0, capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "title"), [("no", "No"), ("12:30", "12:30"), ("it's #1: [a]", "It's #1: [a]"), ("$x é", "$x É")]
)
def test_any_name_makes_a_title(tmp_path, name, title):
    assert main(["new", str(tmp_path / f"{name}.yaml")]) == 0
    assert load(tmp_path / f"{name}.yaml").title == title
    assert (tmp_path / f"{name}.schema.json").is_file()


@pytest.mark.parametrize(
    ("there", "name"),
    [
        ("a/scenario.yaml", "a"),
        ("a/schema.json", "a"),
        ("a/notes.yml", "a"),
        ("a", "a"),
        ("a.yaml", "a.yaml"),
        ("a.schema.json", "a.yaml"),
        ("a/scenario.yaml", "a/b.yaml"),
    ],
)
def test_new_changes_nothing_that_is_there(tmp_path, there, name, capsys):
    (tmp_path / there).parent.mkdir(exist_ok=True)
    (tmp_path / there).write_text("mine")
    assert main(["new", str(tmp_path / name)]) == 1
    assert Path(there).name in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.rglob("*") if file.is_file()] == ["mine"]


def test_the_schema_is_well_formed_and_gives_every_keys_help():
    Draft7Validator.check_schema(GENERAL.schema)
    text = json.dumps(GENERAL.schema)
    tables = [keys.SCENARIO, keys.SCENE, keys.CHOICE, keys.OFFER, keys.PASSAGE, keys.LEG, keys.ASK, keys.DECLARATION]
    for game in map(built_in, GAMES):
        tables += [game.option_fields, game.character_fields, game.cast_fields]
        tables += [form.fields for form in (*game.checks.values(), *game.verbs.values())]
    assert [name for table in tables for name, field in table.items() if json.dumps(field.help) not in text] == []


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_scenario_fits_the_schema(name):
    own = Draft7Validator(schema(load(SOUND[name]).rules.book))
    files = files_of(SOUND[name])
    assert faults(GENERAL, as_an_editor_reads(files[0])) == []
    for file in files[1:]:
        assert faults(own, as_an_editor_reads(file)) == [], file


def test_a_chapter_fits_without_naming_its_rules():
    chapter = "{chapter: One, scenes: {a: {check: {type: spirit, difficulty: 3}, do: rest}}}"
    assert not GENERAL.is_valid(yaml.safe_load(chapter))  # no one rule set has both
    assert GENERAL.is_valid(yaml.safe_load(chapter.replace(", do: rest", "")))


@pytest.mark.parametrize(
    ("rules", "scene", "fits"),
    [
        ("third", "{txet: a}", False),
        ("third", "{ending: triumph}", False),
        ("third", "{choices: [{goto: a}]}", False),
        ("third", "{choices: [{offer: a, as: call}]}", True),
        ("third", "{text: [{if: a, text: [{cycle: [a, {lnes: b}]}]}]}", False),
        ("third", "{text: [{if: a, text: [{cycle: [a, {lines: b}]}]}]}", True),
        ("third", "{check: spirit}", False),
        ("third", "{outcomes: {success: a}}", False),
        ("battlebot", "{check: {type: spirit}}", False),
        ("battlebot", "{check: {type: spirit, difficulty: 12}}", False),
        ("battlebot", "{check: {type: core, difficulty: a + 1, boost: {text: a, if: b}}}", True),
        ("pilot", "{do: [rest, {train: force, to: expert}, {damage: 3}]}", True),
        ("pilot", "{do: {train: knitting}}", False),
        ("pilot", "{do: damage}", False),
        ("third", "{outcomes: {success: a, failure: b, grate: c}}", False),
        ("third", "{outcomes: {success: a, failure: b, great: c, misfire: d}}", True),
        ("pilot", "{outcomes: {success: a, failure: b, great: c}}", False),
        ("third", "{choices: [null, {Offer: a, as: Call}], Text: a, ending: Victory}", True),
        ("third", "{Txet: a}", False),
    ],
)
def test_the_schema_tells_right_from_wrong(rules, scene, fits):
    assert GENERAL.is_valid(yaml.safe_load(f"{{title: T, rules: {rules}, scenes: {{a: {scene}}}}}")) == fits


def left_empty(fields, **given):
    return dict.fromkeys(fields) | given


@pytest.mark.parametrize("rules", GAMES)
def test_every_optional_key_may_be_left_empty(rules):
    game = built_in(rules)
    choices = [left_empty(keys.CHOICE, choice="A"), left_empty(keys.OFFER, offer="a")]
    scenes = {
        "a": left_empty(keys.SCENE),
        "b": {"text": [left_empty(keys.PASSAGE)], "goto": [left_empty(keys.LEG)], "choices": choices},
    }
    filled = {
        "options": left_empty(game.option_fields),
        "character": left_empty(game.character_fields),
        "variables": {"v": left_empty(keys.DECLARATION)},
        "scenes": scenes,
    }
    for given in ({}, filled):
        assert faults(GENERAL, left_empty(keys.SCENARIO, title="T", rules=rules, **given)) == []


def completions(part):
    """The values that the YAML language server offers. It follows references, `allOf` and `anyOf`, but no `if`."""
    if "$ref" in part:
        return completions(GENERAL.schema["definitions"][part["$ref"].rpartition("/")[2]])
    own = {*part.get("enum", ()), *(snippet["label"] for snippet in part.get("defaultSnippets", ()))}
    return own.union(*map(completions, [*part.get("allOf", ()), *part.get("anyOf", ())]))


@pytest.mark.parametrize("rules", GAMES)
def test_an_editor_can_complete_every_check_and_verb(rules):
    file = GENERAL.schema["definitions"][f"{rules}.file"]
    scene = file["properties"]["scenes"]["additionalProperties"]["properties"]
    assert completions(scene["check"]) == set(built_in(rules).checks)
    assert completions(scene["do"]) >= set(built_in(rules).verbs)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_schema_renews_its_own_file_even_as_powershell_saved_it(tmp_path, encoding):
    file = tmp_path / "schema.json"
    file.write_text(json.dumps(schema(), indent=1), encoding)
    assert main(["schema", "--rules", "pilot", "--out", str(file)]) == 0
    assert json.loads(file.read_text("utf-8")) == schema(built_in("pilot"))


def test_schema_replaces_no_other_file(tmp_path, capsys):
    file = tmp_path / "scenario.yaml"
    file.write_text("title: Mine")
    assert main(["schema", "--out", str(file)]) == 1
    assert file.read_text() == "title: Mine"
    assert "pick another name" in capsys.readouterr().err


def test_the_default_is_a_plain_story(tmp_path):
    assert main(["new", str(tmp_path / "a")]) == 0
    assert load(tmp_path / "a").rules.book.id == "none"
    beside = Draft7Validator(json.loads((tmp_path / "a" / "schema.json").read_text()))
    assert faults(beside, as_an_editor_reads(tmp_path / "a" / "scenario.yaml")) == []
    assert main(["check", "--strict", str(tmp_path / "a")]) == 0


@pytest.mark.parametrize("name", ["a", "a.yaml"])
def test_a_starter_takes_a_book_and_its_parent_with_it(tmp_path, name):
    shelf = tmp_path / "books"
    shelf.mkdir()
    (shelf / "house.yaml").write_text("extends: battlebot\ntitle: House\n")
    (shelf / "mine.yml").write_text("extends: house\ntitle: Mine\nsummary: ''\n")
    story = tmp_path / "work" / name
    assert main(["new", str(story), "--rules", str(shelf / "mine.yml")]) == 0
    shelf.rename(tmp_path / "gone")
    assert load(story).rules.book.title == "Mine"
    assert main(["check", "--strict", str(story)]) == 0
