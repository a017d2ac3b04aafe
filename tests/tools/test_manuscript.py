"""`script`, `uses` and `rename`, and the cures for habits from other tools."""

import json
import re
import shutil
from pathlib import Path

import pytest
from loading import refused, story
from random_stories import conversation, dice, introductions, prices, visits, wide_story

from adventure.cli import main
from adventure.game.session import session_of
from adventure.load import shelf
from adventure.load.loader import load
from adventure.story.text import Words, walk
from adventure.tools.occurrences import NameIndex
from adventure.tools.renaming import RENAMABLE, Renaming

INN = """\
title: Inn  # the inn
rules: none
start: inn
variables:
  coins: 3  # coins
  purse: {start: 1}
  name: Ash, of the coins
  day: {one_of: [monday, tuesday]}
  pack:
    set_of:
      - rope
      - word: lamp
        show: a lamp
    start: [rope]
scenes:
  road:
    text: No *coins* grow on the **road** on monday. 1. <b>
    ending: unranked
  inn:
    text:
      - "The inn takes coins.\\n${coins} coins, ${'coins' if coins > 1 else 'one'}."
      - lines: |
          coins ${coins}
          ${purse} coins
      - by: day
        cases:
          monday-tuesday: It is ${day}, ${name}.
    choices:
      - choice: Buy rope
        id: buy
        if: rope not in pack and not chosen(inn.buy) and visits(inn) < 3
        price: {coins: 2}
        set: {pack: pack + rope + lamp, purse: purse - 5}
        goto: {menu: inn}
      - choice: Leave the inn
        goto: road
"""


@pytest.fixture
def inn(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("inn.yaml").write_text(INN)
    return Path("inn.yaml")


def changed_lines(path):
    return [line.strip() for line in path.read_text().splitlines() if line not in INN.splitlines()]


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        (
            "coins",
            "gold",
            [
                "gold: {start: 3, was: coins}  # coins",
                "- \"The inn takes coins.\\n${gold} coins, ${'coins' if gold > 1 else 'one'}.\"",
                "coins ${gold}",
                "price: {gold: 2}",
            ],
        ),
        (
            "inn",
            "tavern",
            [
                "start: tavern",
                "tavern:",
                "was: inn",
                "if: rope not in pack and not chosen(tavern.buy) and visits(tavern) < 3",
                "goto: {menu: tavern}",
            ],
        ),
        (
            "monday",
            "mon",
            ["day: {one_of: [{word: mon, was: monday}, tuesday]}", "mon-tuesday: It is ${day}, ${name}."],
        ),
        (
            "inn.buy",
            "pay",
            ["id: pay", "was: buy", "if: rope not in pack and not chosen(inn.pay) and visits(inn) < 3"],
        ),
        ("pack.lamp", "torch", ["- word: torch", "was: lamp", "set: {pack: pack + rope + torch, purse: purse - 5}"]),
        ("name", "who", ['who: {start: "Ash, of the coins", was: name}', "monday-tuesday: It is ${day}, ${who}."]),
        (
            "purse",
            "bag",
            ["bag: {min: 0, was: purse, start: 1}", "${bag} coins", "set: {pack: pack + rope + lamp, bag: bag - 5}"],
        ),
    ],
)
def test_a_rename_changes_the_name_and_leaves_the_prose(inn, old, new, lines):
    assert main(["rename", str(inn), old, new]) == 0
    assert changed_lines(inn) == lines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_rename_keeps_the_encoding_and_the_line_ends(inn, encoding):
    def saved(text):
        return ("\ufeff" * encoding.endswith("be") + text.replace("Inn", "Ínn 🏨").replace("\n", "\r\n")).encode(
            encoding
        )

    main(["rename", str(inn), "inn", "tavern"])
    expected = saved(inn.read_text())
    inn.write_bytes(saved(INN))
    assert main(["rename", str(inn), "inn", "tavern"]) == 0
    assert inn.read_bytes() == expected


def test_renames_add_up_and_can_be_taken_back(inn):
    for old, new in (("road", "lane"), ("lane", "path"), ("path", "way"), ("way", "road")):
        assert main(["rename", str(inn), old, new]) == 0
    assert changed_lines(inn) == ["was: [path, way, lane]"]


@pytest.mark.parametrize(
    "words", ["coins purse", "coins not", "coins true", "inn road", "road stay!", "rope lamp", "nothing x", "coins a-b"]
)
def test_a_bad_rename_changes_nothing(inn, words, capsys):
    assert main(["rename", str(inn), *words.split()]) in (1, 2)
    assert inn.read_text() == INN and capsys.readouterr().err


def test_a_rename_does_not_capture_another_name(tmp_path, capsys):
    path = tmp_path / "a.yaml"
    path.write_text(story("text: ${stage} ${n}\ngoto: end"))
    assert main(["rename", str(path), "n", "stage"]) == 1
    assert "${n}" in path.read_text()


@pytest.mark.parametrize("seed", range(2))
def test_every_name_of_a_random_story_can_be_renamed(seed, tmp_path):
    index = NameIndex(wide_story(seed, tmp_path, [conversation, dice, visits, prices, introductions]).path, {})
    declared = {(use.kind, use.name) for use in index.uses if use.role == "declared" and use.kind in RENAMABLE}
    for subject in index.subjects():
        if subject[:2] in declared:
            [data] = Renaming(index, subject, "fresh").files({}).values()
            assert data.count(b"fresh") == len(index.occurrences(subject))


def test_walkthroughs_follow_a_rename(tmp_path):
    source = shelf.shipped()["minus-four"]
    shutil.copytree(source.parent, tmp_path / "copy")
    path = tmp_path / "copy" / source.name
    index = NameIndex(path, {})
    for name in (index.scenario.start, *list(index.scenario.endings)[:2]):
        assert main(["rename", str(path), name, f"{name}_anew", "--kind", "scene"]) == 0
    assert main(["test", str(path)]) == 0


def test_a_choice_is_renamed_in_its_own_scene_only_and_a_save_follows(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path))
    path = tmp_path / "a.yaml"
    before = """\
title: T
rules: none
scenes:
  hall:
    choices:
      - {choice: Talk, id: talk, once: true, choices: [{choice: More, goto: {menu: talk}}, {choice: Go, goto: yard}]}
      - {choice: Wait, if: chosen(talk), goto: yard}
  yard:
    text: ${chosen(talk)} ${chosen(hall.talk)}
    choices: [{choice: Talk, id: talk, goto: {menu: hall.talk}}, {choice: Back, goto: hall}]
"""
    path.write_text(before)
    session = session_of(path, {})
    for place in (0, 1, 1):
        session.game.choose(session.game.point.items[place])
    session.save()
    assert main(["rename", str(path), "talk", "chat"]) == 2
    assert "(hall.talk) or the choice `talk` of `yard` (yard.talk)" in capsys.readouterr().err
    assert main(["rename", str(path), "hall.talk", "chat"]) == 0
    expected = before.replace("id: talk, once", "id: chat, was: talk, once").replace("hall.talk", "hall.chat")
    assert path.read_text() == expected.replace("menu: talk", "menu: chat").replace("chosen(talk),", "chosen(chat),")
    assert [item.label.plain for item in session_of(path, {}).game.point.items] == ["Wait"]


def test_the_manuscript_reads_as_play_does(tmp_path, capsys):
    path = tmp_path / "a.yaml"
    scene = "turning_point: You came.\ntext: 'It is ${n}:00, or 9:30:15 :100:'\nchoices: [{choice: Wait, goto: stay}]"
    path.write_text(story(scene))
    assert main(["script", str(path)]) == 0
    out = capsys.readouterr().out
    assert "It is ‹n›:00, or 9:30:15 \\:100:\n\n*(In the recap)* You came." in out
    assert "*(Goes to the same choices again)*" in out


def test_uses_tells_setting_from_reading(inn, capsys):
    assert main(["uses", str(inn), "rope"]) == 0
    shown = [re.sub(r".*:(\d+): .*", r"\1", line) for line in capsys.readouterr().out.splitlines()]
    assert shown == ["The word `rope` of `pack`", "Declared", "11", "Set", "14", "33", "Read", "31"]


def test_the_manuscript_is_in_reading_order_with_its_asides(inn, capsys):
    assert main(["script", str(inn)]) == 0
    out = capsys.readouterr().out
    assert out.index("### `inn`") < out.index("### `road`")
    assert "*(If `day` is `monday-tuesday`)* It is ‹day›, ‹name›." in out
    assert "No *coins* grow on the **road** on monday. 1. \\<b\\>" in out
    assert "| | road | 10 |" in out


@pytest.mark.parametrize("name", ["minus-four", "candor"])
def test_the_manuscript_has_every_word_and_the_checkers_count(name, capsys):
    main(["check", "--quick", "--json", name])
    checked = capsys.readouterr().out
    main(["script", name])
    out = capsys.readouterr().out
    total = re.search(r"In all.*\*\*([\d,]+)\*\*", out)[1].replace(",", "")
    assert f'"words": {total}' in json.dumps(json.loads(checked))
    scenario, printed = load(shelf.shipped()[name]), re.sub(r"[^a-z]", "", re.sub("</?(em|strong)>", "", out))
    texts = [*scenario.shared_texts(), *(text for scene in scenario.scenes.values() for text in scene.texts())]
    pieces = [
        piece for text in texts for each in walk(text) if isinstance(each, Words) for piece in each.source.split("\0")
    ]
    assert [piece for piece in pieces if re.sub("[^a-z]", "", piece) not in printed] == []


@pytest.mark.parametrize(
    ("prose", "cure"),
    [
        ("It is {flag: dark|light}.", "${'dark' if flag else 'light'}"),
        ("It is {flag: dark}.", "${'dark' if flag else ''}"),
        ("It is {&day|night}.", "`cycle:`"),
        ("Go [[north->end]].", "`- choice: north` with `goto: end`"),
        ("We ran <>", "join: true"),
        ("You leave. -> street", "goto: street"),
        ("and so -> end", "goto: end"),
        ("-> END", "an `ending`"),
        ("Then <<set $n to 1>>", "`set`"),
        ("Paris -> Rome", None),
        ("A sign {Closed: back at 2} and a <> b, [sic] or 3 -> 4", None),
    ],
)
def test_other_tools_markup_earns_a_warning(prose, cure, tmp_path, capsys):
    path = tmp_path / "a.yaml"
    path.write_text(story(f"text: |\n  {prose}\ngoto: end"))
    assert main(["check", "--quick", str(path)]) == 0
    warnings = [line for line in capsys.readouterr().out.splitlines() if "[other-markup]" in line]
    assert [cure in line for line in warnings] == ([True] if cure else [])


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        (story("text: {flag: dark|light}\ngoto: end"), "${'dark' if flag else 'light'}"),
        (story("text: It is {flag: dark|light}.\ngoto: end"), "${'dark' if flag else 'light'}"),
        (story("text: [[north]]\ngoto: end"), "choice: north"),
        (story("text: '${flag: dark|light}'\ngoto: end"), "A if CONDITION else B"),
        (story("goto: -> end"), "remove the signs"),
        (story("was: lobby\ngoto: lobby"), "write `hall`"),
        (story("was: lobby\ntext: ${visits(lobby)}\ngoto: end"), "write `hall`"),
        (story("text: ${gold}\ngoto: end", variables="cash: {start: 0, was: gold}"), "write `cash`"),
        ("=== hut ===\nTea?\n* [Yes] -> END\n", "an ink story"),
        (":: Start\nGo [[north]].\n", "a Twine story"),
    ],
)
def test_a_habit_that_stops_the_load_gets_its_cure(text, cure):
    assert cure in refused(text)[0].message
