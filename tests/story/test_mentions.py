"""Where a name from the journal can be shown, held against reading the words that play shows."""

import json
import random
import re
from itertools import product

import pytest
from loading import loaded, story

from adventure.core.sheet import Sheet
from adventure.engine.mentions import mentions_at, mentions_in
from adventure.engine.nodes import Enter, exits
from adventure.engine.program import Program
from adventure.engine.showing import shown_at
from adventure.story.journal import journal_showing
from adventure.story.mentions import NameFinder
from adventure.story.page import paragraphs
from adventure.story.showing import Showing

JOURNAL = """
journal:
  oskar: {also: [the keeper's brother]}
  vane: {name: Oskar Vane}
  unit: {name: Unit 7}
  kit: {name: rope and lamp}
  tokyo: {name: 東京}
"""


def nodes_of(scenario):
    found, stack = {}, [Program(scenario).start]
    while stack:
        if (node := stack.pop()) not in found:
            found[node] = None
            stack += exits(node)
    return [node for node in found if not isinstance(node, Enter)]


def early(scene, top="", variables="", more="", sheet=None):
    """The names that any node shows too soon, if play comes to it with the starting values."""
    scenario = loaded(story(scene, JOURNAL + top, variables) + more)
    finder, values = NameFinder(scenario), Sheet(scenario.sheet | (sheet or {}))
    return sorted(
        each.name
        for node in nodes_of(scenario)
        for each in mentions_at(node, shown_at(node), finder)
        if each.early.value(values)
    )


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Oskar's coat, *Oskar*.", ["Oskar", "Oskar"]),
        ("Oskarsson, oskar, OSKAR, McOskar, Oskar2", []),
        ("Oskar Vane and Oskar Vanes", ["Oskar", "Oskar Vane"]),
        ("|\n  the keeper’s\n  brother", ["the keeper's brother"]),
        ("['Oskar', Vane]", ["Oskar"]),
        ("['Oskar', {text: Vane, join: true}]", ["Oskar Vane"]),
        ("['Oskar', {if: flag, text: Vane, join: true}]", ["Oskar"]),
        ("['Os', {if: flag, text: x}, {text: kar, join: tight}]", ["Oskar"]),
        ("['Oskar', {text: sson, join: tight}]", []),
        ("${'Oskar' if flag else 'he'} ${'Oskar' if not flag else 'he'}${''} Vane", ["Oskar Vane"]),
        ("Unit ${n + 7}, Unit ${n}, Unit ${n + 77}, Unit ${n + 7}${n}", ["Unit 7"]),
        ("${capital('oskar')}", ["Oskar"]),
        ("${pack + lamp}; ${pack + lamp + honey_jar}", ["rope and lamp"]),
        ("私は東京へ", ["東京"]),
        ("[{text: Oskar, introduces: oskar}, Oskar]", []),
        ("['Oskar', {text: He, introduces: oskar}]", ["Oskar"]),
        ("[{if: flag, text: He, introduces: oskar, else: Oskar}, Oskar]", ["Oskar", "Oskar"]),
        ("[{text: Oskar Vane, introduces: vane}]", []),
    ],
)
def test_names_in_prose(text, names):
    assert early(f"text: {text}\ngoto: end") == names


def test_a_known_name_is_not_early():
    assert early("text: Oskar\ngoto: end", sheet={"known:oskar": 1}) == []


def test_titles_labels_prompts_and_the_reasons_that_are_shown_count():
    scene = """
        title: ['Oskar', Vane]
        ask: {into: name, prompt: 'Unit 7?'}
        choices:
          - {choice: Go to 東京, goto: end}
          - {choice: Oskar, if: flag}
          - {choice: Shut, if: flag, locked: Not without rope and lamp.}
    """
    assert early(scene) == ["Oskar Vane", "Unit 7", "rope and lamp", "東京"]


@pytest.mark.parametrize(
    ("given", "value", "names"),
    [
        ("Oskar", "Oskar", ["Oskar Vane"]),
        ("Oskar", "oskar", []),
        ("Unit ${n}", "Unit 7", ["Unit 7"]),
        ("Unit ${n}", "Unit 8", []),
        ("${n} of 東京", "12 of 東京", ["東京"]),
        ("${name}, 東京 too", "Ash, 東京 too, 東京 too", ["東京"]),
    ],
)
def test_what_a_text_variable_is_given_counts_when_it_is_shown(given, value, names):
    scene = f"text: ${{name}} Vane\nset:\n  name: {given}\ngoto: end"
    assert sorted(set(early(scene, sheet={"var:name": value}))) == names


@pytest.mark.parametrize(("flag", "names"), [(0, []), (1, ["the keeper's brother"])])
def test_a_name_can_run_on_into_the_next_scene(flag, names):
    scene = "text: It is the keeper's\nset: {who: brother}\ngoto: [{if: flag, goto: next}, end]"
    more = "  next: {text: {text: '${who}.', join: true}, goto: end}\n"
    assert early(scene, variables="who: {one_of: [dog, brother]}", more=more, sheet={"var:flag": flag}) == names


def test_the_journal_can_give_a_name_away_and_a_goal_is_not_checked():
    scenario = loaded(story("text: Find him\ngoto: end", JOURNAL + "  goal: {name: Find him, text: It is Oskar.}"))
    finder = NameFinder(scenario)
    [mention] = mentions_in(journal_showing(scenario.journal.values()), finder, one_line=False)
    assert mention.name == "Oskar" and mention.early.value(scenario.sheet) and "Find him" not in finder.names


def test_a_mention_is_placed_on_its_own_line():
    source = story("text: |\n  One.\n\n  Then Oskar.\ngoto: end", JOURNAL)
    scenario = loaded(source)
    [mention] = [
        each for node in nodes_of(scenario) for each in mentions_at(node, shown_at(node), NameFinder(scenario))
    ]
    assert source.splitlines()[mention.where.line][mention.where.column :] == "Oskar."


def random_passage(rng, depth):
    words = [
        "Al",
        "Al",
        "Bo",
        "Al Bo",
        "o",
        "B",
        "x",
        ",",
        "${who}",
        "${'Al' if flag else ''}",
        "${n}",
        "${capital(w)}",
    ]
    passage = {"text": "".join(rng.choice(words) + rng.choice(["", " "]) for _ in range(rng.randint(1, 3)))}
    if depth and rng.random() < 0.3:
        passage = {rng.choice(["text", "lines"]): [random_passage(rng, depth - 1) for _ in range(2)]}
    if rng.random() < 0.5:
        passage["if"] = rng.choice(["flag", "not flag", "n == 1", "w == bo"])
    return passage | rng.choice([{}, {"join": True}, {"join": "tight"}])


@pytest.mark.parametrize("seed", range(60))
def test_the_formulas_find_exactly_the_names_that_a_reader_would(seed):
    rng = random.Random(seed)
    written = json.dumps([random_passage(rng, 1) for _ in range(5)])
    top = "journal: {al: , bo: , both: {name: Al Bo}, one: {name: Bo 1}}"
    scene = f"text: {written}\nset: {{who: Bo}}\ngoto: end"
    scenario = loaded(story(scene, top, "who: Al\nw: {one_of: [al, bo]}"))
    text = scenario.scenes["hall"].beat.text
    mentions = mentions_in(Showing().add(text), NameFinder(scenario), one_line=False)
    for flag, n, w, who in product(range(2), range(3), range(2), ["Al", "Bo"]):
        sheet = Sheet(scenario.sheet | {"var:flag": flag, "var:n": n, "var:w": w, "var:who": who})
        page = "\n".join(" ".join(paragraph.plain.split()) for paragraph in paragraphs(text, sheet))
        found = [hit for name in ("Al", "Bo", "Al Bo", "Bo 1") for hit in re.finditer(rf"\b{name}\b", page)]
        longest = [
            a[0] for a in found if not any(b is not a and b.start() <= a.start() and a.end() <= b.end() for b in found)
        ]
        assert sorted(each.name for each in mentions if each.shown.value(sheet)) == sorted(longest), (page, written)
