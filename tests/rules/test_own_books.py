"""The manual's books, and others of kinds that no built-in one is, against icepool and through every command."""

import json
import re
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
import yaml
from bare_rules import exactly, measured
from icepool import Die, d
from icepool import map as map_dice
from jsonschema import Draft7Validator
from released import keyboard_of, output_of

from adventure.cli import main
from adventure.cli.scenarios import opened
from adventure.core import dice
from adventure.core.limits import WORD_LIMIT
from adventure.load import book_keys, book_odds, books, shelf
from adventure.load.books import BUILT_IN, built_in_file, load_book
from adventure.odds.trials import MOST_TURNS
from adventure.rules.book_expressions import BUILT_IN as FUNCTIONS
from adventure.rules.fields import Field
from adventure.rules.proofreading import SECONDS
from adventure.rules.step_compiler import STEP_LIMIT
from adventure.rules.steps import ROLL_LIMIT
from adventure.tools.book_schema import book_schema

PAGES = Path(__file__).parents[2] / "docs" / "rules"
GUIDE, REFERENCE = ((PAGES / page).read_text("utf-8") for page in ("books.md", "book-format.md"))
FILES = {
    text.partition("\n")[0][2:] if text.startswith("# ") else "ford.yaml": text
    for text in re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "rules").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path / "home"))
    return tmp_path


def chances(die):
    return {outcome: Fraction(weight, die.denominator()) for outcome, weight in die.items() if weight}


def one_roll(notation, **keys):
    check = {
        "keys": {"target": {"required": True}},
        "steps": {"roll": notation, "degree": {"success": "total >= target"}},
    }
    Path("one.yaml").write_text(yaml.safe_dump({"title": "One", "checks": {"test": check}, **keys}))
    return load_book(Path("one.yaml"))


@pytest.mark.parametrize("name", ["embers", "rooftops", "tide"])
def test_each_game_is_short_and_plays_from_a_starter(name):
    assert FILES[f"rules/{name}.yaml"].count("\n") < 50
    output_of("new", "winter", "--rules", f"rules/{name}.yaml")
    assert "Proved" in output_of("check", "--strict", "winter")
    assert json.loads(output_of("playtest", "winter", "--json"))["method"] == "exact"
    assert "THE END" in output_of("play", "winter", "--plain", keyboard=keyboard_of(["1"] * 40))


@pytest.mark.parametrize("grit", range(-1, 4))
def test_two_dice_in_three_bands(grit):
    book = load_book(Path("rules/embers.yaml"))
    bands = (2 @ d(6) + grit - 1).map(lambda total: "success" if total >= 10 else "costly" if total >= 7 else "failure")
    trial = {"check": "dare", "character": {"grit": grit}, "keys": {"edge": -1}}
    assert measured(book, **trial) == exactly(chances(bands))
    warmth = Die([5]).map(lambda left: bands.map(lambda band: max(0, left - "scf".index(band[0]))), repeat=4)
    assert measured(book, turns=4, mean="warmth", **trial) == exactly(warmth.mean())


@pytest.mark.parametrize("pool", range(1, 5))
@pytest.mark.parametrize("answer", ["roll", "push"])
def test_a_pool_that_takes_its_highest_die(pool, answer):
    def band(dice):
        return "critical" if dice.count(6) > 1 else ["failure", "partial", "success"][(dice[-1] > 3) + (dice[-1] > 5)]

    bands = d(6).pool(pool + (answer == "push")).expand().map(band, star=False)
    book = load_book(Path("rules/rooftops.yaml"))
    trial = {"check": "sneak", "character": {"dice": {"sneak": pool}}, "answers": answer}
    assert measured(book, **trial) == exactly(chances(bands))
    stress = bands.map(lambda band: {"failure": 2, "partial": 1}.get(band, 0)) + 2 * (answer == "push")
    assert measured(book, mean="stress", **trial) == exactly(stress.mean())


@pytest.mark.parametrize(("check", "side"), [("land", 1), ("sea", -1)])
def test_one_number_rolled_over_or_under(check, side):
    def bands(tide):
        return (side * (d(8) - tide)).map(lambda gap: "insight" if gap == 0 else "success" if gap > 0 else "failure")

    book = load_book(Path("rules/tide.yaml"))
    for tide in range(1, 8):
        assert measured(book, check=check, sheet={"tide": tide}) == exactly(chances(bands(tide)))
    rolls = sum(1 / chances(bands(tide))["failure"] for tide in range(4, 8))
    assert measured(book, check=check, until="lost", count=True) == exactly(rolls)


@pytest.mark.parametrize(
    ("notation", "die"),
    [("4dF", 4 @ Die([-1, 0, 1])), ("2d20kh1", d(20).highest(2)), ("d6!3", d(6).explode(depth=3))],
)
def test_fudge_dice_advantage_and_an_exploding_die(notation, die):
    book = one_roll(notation)
    for target in range(die.min_outcome(), die.max_outcome() + 2):
        passes = chances(die >= target).get(True, 0)
        assert measured(book, check="test", keys={"target": target}, chance="succeeded") == exactly(passes)


def test_the_general_tables_follow_whatever_changes_the_odds():
    one_roll("2d20kh1")
    by_target = json.loads(output_of("odds", "one.yaml", "--json"))["figures"]["Test"]["Degrees by target"]
    assert {int(row): each.get("failure", 0) for row, each in by_target.items()} == exactly(
        {target: Fraction(target - 1, 20) ** 2 for target in range(1, 22)}
    )
    tables = json.loads(output_of("odds", "rules/rooftops.yaml", "--json"))["figures"]["Climb"]
    assert tables["Giving one answer whenever it is offered"]["push"]["Success"] == 0.75


def test_a_book_can_ask_for_its_own_table():
    figures = json.loads(output_of("odds", "rules/long-winter.yaml", "--json"))["figures"]
    loss = (2 @ d(6) + 2).map(lambda total: (total < 10) + (total < 7))
    assert figures["Lasting the winter"]["Chance of still being alight"]["2"]["after 6"] == exactly(
        chances(6 @ loss < 5)[True]
    )


def test_a_house_rule_keeps_the_tables_of_the_book_beneath():
    figures = json.loads(output_of("odds", "kinder.yaml", "--json"))["figures"]
    assert figures["Spirit"]["Success on one roll"]["4"]["d6"] == 0.75
    assert figures["The price of stress"]["Core paid to force a success, by difficulty"]["6"]["8"] == 4


def test_a_house_rule_may_add_and_remove_checks():
    added = "  hunch: {steps: {roll: d4, degree: {success: total > 1}}}\n"
    Path("house.yaml").write_text(f"extends: battlebot\nchecks:\n  spirit: remove\n{added}")
    shown = " ".join(output_of("odds", "house.yaml").split())
    assert "“Success on one roll” is left out, since under these rules no check is called `spirit`." in shown
    assert "Hunch" in shown and "75.0%" in shown.partition("Hunch")[2]


@pytest.mark.parametrize("story", shelf.tutorials())
def test_a_house_rule_that_changes_nothing_changes_nothing(story):
    Path("same.yaml").write_text(f"extends: {opened(story).rules.book.id}\n")
    plays = []
    for more in ([], ["--rules", "same.yaml"]):
        shutil.rmtree("home", ignore_errors=True)
        keyboard = keyboard_of(["sheet", *["1"] * 5])
        plays.append(output_of("play", story, "--plain", "--seed", 1, *more, keyboard=keyboard).split("\n")[2:])
    assert plays[0] == plays[1]


def test_a_foe_strikes_back_until_it_is_down():
    hit, bite = 2 @ d(6) + 2 >= 8, d(6) >= 5

    def exchange(warmth, life):
        def after(hits, bites):
            return (warmth, 0) if life == hits else (warmth - bites, life - hits)

        return (warmth, life) if 0 in (warmth, life) else map_dice(after, hit, bite)

    end = Die([(5, 3)]).map(exchange, star=True, repeat="inf")
    fight = {"check": "fight", "keys": {"against": "foe", "using": "wits"}, "foe": {"size": 3}}
    trial = {**fight, "character": {"stats": {"wits": 2}}, "until": "foe.down or lost", "mean": "warmth"}
    assert measured(load_book(Path("rules/wolves.yaml")), **trial) == exactly(end.marginals[0].mean())


def test_attributes_are_on_the_sheet_and_name_their_bonus():
    story = FILES["ford.yaml"].replace("embers", "wolves").replace("{grit: 2}", "{stats: {wits: 2}}\ncast: {wolf: {}}")
    story = story.replace("dare, edge: -1", "fight, against: wolf, using: wits").replace("costly:", "#")
    Path("ford.yaml").write_text(story)
    shown = output_of("play", "ford.yaml", "--plain", keyboard=keyboard_of(["sheet", "1"]))
    assert all(words in shown for words in ("Grit: 1", "Might: 0", "Wits: 2", "2d6, +2 wits"))


def test_a_house_rule_names_a_member_as_a_story_does():
    Path("house.yaml").write_text(
        "extends: pilot\nchecks:\n  push: {steps: {roll: 'd${die(force)}', degree: {success: total > 3}}}"
    )
    assert measured(load_book(Path("house.yaml")), check="push", chance="succeeded") == 0.25


def test_the_story_in_the_manual_is_played_by_its_book():
    assert "Proved" in output_of("check", "--strict", "ford.yaml")
    assert "lose 1 Warmth" in output_of("play", "ford.yaml", "--plain", keyboard=keyboard_of(["help"]))


def test_a_save_and_a_walkthrough_remember_another_book(folder, monkeypatch):
    walk = folder / "walk.walk"
    output_of(
        "play", "minus-four", "--plain", "--rules", "kinder.yaml", keyboard=keyboard_of(["1", f"walkthrough {walk}"])
    )
    [save] = folder.glob("home/saves/*/*.json")
    assert (
        json.loads(save.read_text())["book"] == yaml.safe_load(walk.read_text())["book"] == str(folder / "kinder.yaml")
    )
    monkeypatch.chdir(folder / "rules")
    assert "keep the higher" in output_of("play", "minus-four", "--plain", keyboard=keyboard_of(["help"]))
    assert "1 passed" in output_of("test", "minus-four", walk)


def test_a_built_in_name_cannot_be_shadowed():
    Path("rules/third.yaml").write_text(FILES["rules/embers.yaml"])
    Path("t.yaml").write_text(
        "{title: T, rules: third, scenes: {a: {text: Hm., choices: {choice: Go, goto: b}}, b: {ending: victory}}}"
    )
    assert "Humanity" in output_of("play", "t.yaml", "--plain")


def test_rules_lists_and_prints_the_built_in_books(capsys):
    assert [line.split()[0] for line in output_of("rules").split("\n\n")[0].splitlines()] == list(BUILT_IN)
    assert output_of("rules", "Pilot") == built_in_file("pilot").read_text("utf-8")
    output_of("rules", "third", "--out", "mine.yaml")
    assert load_book(Path("mine.yaml")).title == "Third"
    assert main(["rules", "pilot", "--out", "mine.yaml"]) == 1
    assert load_book(Path("mine.yaml")).title == "Third"


def test_the_schema_takes_every_sound_book_and_no_misspelt_key():
    validator = Draft7Validator(book_schema())
    validator.check_schema(validator.schema)
    texts = [text for name, text in FILES.items() if name != "ford.yaml"]
    for text in [*texts, *(built_in_file(name).read_text("utf-8") for name in BUILT_IN), "checks: {save: remove}"]:
        document = json.loads(json.dumps(yaml.safe_load(text)))
        assert [error.message[:200] for error in validator.iter_errors(document)] == []
    for wrong in ("sheet: {hp: {strat: 1}}", "steps: {a: [{answers: {b: {prise: 1}}}]}", "odds: {A: [{tabel: T}]}"):
        assert not validator.is_valid(yaml.safe_load(wrong))


def test_the_reference_has_every_key_function_and_limit():
    tables = [table for module in (book_keys, book_odds) for table in vars(module).values() if isinstance(table, dict)]
    keys = {name for table in tables for name, field in table.items() if isinstance(field, Field)}
    assert {*keys, *FUNCTIONS} - set(re.findall(r"`(\w+)[`(]", REFERENCE)) == set()
    rows = REFERENCE.split("## Limits")[1].split("|---|---|\n")[1].split("\n\n")[0].splitlines()
    assert [int(re.search(r"[\d,]+", row.split("|")[2])[0].replace(",", "")) for row in rows] == [
        *(books.SIZE_LIMIT // 1024, books.LINEAGE_LIMIT, SECONDS, STEP_LIMIT, ROLL_LIMIT, WORD_LIMIT),
        *(dice.MOST_DICE, dice.MOST_SIDES, dice.DEEPEST_EXPLOSION, dice.MOST_THROWS, MOST_TURNS),
    ]
