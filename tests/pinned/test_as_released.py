"""Plays, saves, walkthroughs and odds are what they were in release 0.1.0.

`pytest tests/pinned -m exhaustive` runs the slower cases: the odds under more rules, and toward every ending.
"""

import json
import re
from collections import deque
from itertools import combinations

import pytest
from released import (
    assert_same_figures,
    exact_figures,
    figures_of,
    first_edition,
    keyboard_of,
    output_of,
    pinned,
    play_arguments,
    resumed,
    rule_arguments,
    scenario,
)

GAMES, TABLES, ENDINGS = pinned("games.json.xz"), pinned("tables.json.xz"), pinned("endings.json")
TUTORIALS = ["grey-by-appointment", "no-trouble-at-all", "minus-four"]

# The game's own words that have been changed on purpose: a pattern for each, and what to put in its place.
REWORDED = {
    r"(?<=\d)\\:(?=\d)": ":",  # Markdown needs no escape in a time
    r"\(fails by one\)": "(a failure: short by one)",
    r"(?<!type )\b(\d+s to sacrifice)": r"type \1",
    r"(your last Humanity), and be lost": r"\1, and you will be lost!",
    r" You may (?:stress|boost) .*": "",  # the answers now have a line of their own
    r"^   You (?:will|could) .*\n": "",  # and so have the stakes
    r"\b(d\d+)(\++)(?![\d+])": lambda found: f"{found[1]} (step {len(found[2]) + 1})",
    r"^  Stage: \w+\n": "",
    r"^Turning points:\n(?:  .*\n)+": "",  # they are now the writer's
    r"^Your last choices:\n(?:  .*\n)+": "",  # a resumed game now opens with these
    r"^There is no check there.\n": "",  # a roll behind a choice has odds too
}
# Lines that play now has as well.
ADDED = re.compile(
    r"   \S.*|\d+\. .*: (?:No roll|Core \d|\d*d\d).*|6\. See which endings are left"
    r"|  You are .*|  In all games: .*"
    r"|To give a command's word .*|Choices that you have taken before .*"
)
# What a line may have gained: more terms for a choice, a gauge's limit, or the share of the story that has been seen.
TERMS = re.compile(r"(\d+\. .*?)(?: \(([^()]*(?:\([^()]*\)[^()]*)*)\))?")
LIMIT = re.compile(r"(?<=\d) of \d+")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path))
    monkeypatch.setattr("adventure.load.shelf.content", first_edition)
    monkeypatch.setattr("os.fsync", lambda descriptor: None)  # thousands of saves would wait for the disk
    return tmp_path


def lines_of(text):
    for old, new in REWORDED.items():
        text = re.sub(old, new, text, flags=re.M)
    return [line for line in text.splitlines() if line]


def says_as_much(line, released):
    if line == released or line.partition(" Seen in all games: ")[0] == released:
        return True
    if (now := TERMS.fullmatch(line)) and (then := TERMS.fullmatch(released)):
        terms, released_terms = ({*(found[2] or "").split("; ")} - {""} for found in (now, then))
        return (now[1] == then[1] and released_terms <= terms) or (now[1] == released)
    limits = [found.span() for found in LIMIT.finditer(line)]
    subsets = (chosen for count in range(len(limits)) for chosen in combinations(limits, count + 1))
    return any(without(line, chosen) == released for chosen in subsets)


def without(line, spans):
    for start, end in reversed(spans):
        line = line[:start] + line[end:]
    return line


def assert_as_released(text, released):
    """All that was printed then is printed now, in the same order, and anything else is a known addition."""
    waiting = deque(lines_of(released))
    lines = lines_of(text)
    for place, line in enumerate(lines):
        if waiting and says_as_much(line, waiting[0]):
            waiting.popleft()
        elif not ADDED.fullmatch(line):
            before = "\n".join(lines[max(0, place - 5) : place])
            pytest.fail(f"{before}\nnow:   {line}\n0.1.0: {waiting[0] if waiting else ''}", pytrace=False)
    assert not waiting


def named(*keys):
    def name(case):
        parts = (case[key] if isinstance(case[key], list) else [case[key]] for key in keys)
        return "-".join(str(word) for part in parts for word in part)

    return name


@pytest.mark.parametrize("play", GAMES["plays"], ids=named("story", "seed", "rules"))
def test_a_seeded_play_prints_the_same(play):
    assert_as_released(output_of(*play_arguments(play), keyboard=keyboard_of(play["typed"])), play["output"])


@pytest.mark.parametrize("save", GAMES["saves"], ids=named("story", "place"))
def test_a_save_opens_whole_and_goes_on_the_same(save, home):
    transcript, output = resumed(save, home)
    assert_as_released(transcript, save["transcript"])
    assert_as_released(output, save["output"])


@pytest.mark.parametrize("story", GAMES["walkthroughs"])
def test_walkthroughs_pass_with_their_approved_text(story, home):
    walkthroughs = {home / name: text for name, text in GAMES["walkthroughs"][story].items()}
    for file, text in walkthroughs.items():
        file.write_text(text, "utf-8")
    assert f"{len(walkthroughs)} passed, 0 failed." in output_of("test", scenario(story), *walkthroughs)


def case(*values, quick):
    return pytest.param(*values, marks=[] if quick else [pytest.mark.exhaustive])


RANDOM_PLAY = [
    case(story, rules, quick=rules == "random" and story in TUTORIALS)
    for story in ENDINGS
    for rules in ENDINGS[story]
    if rules != "best"
]
BEST_PLAY = [
    case(story, goal, quick=goal == "victory" and story in TUTORIALS)
    for story in ENDINGS
    for goal in ENDINGS[story]["best"]
]
QUICK_RULES = [[], ["dice=1d6"], ["risk_cells=2", "redemption_bonus=3"], ["decay_every=1", "stress_after_boost=true"]]


@pytest.mark.parametrize(("story", "rules"), RANDOM_PLAY)
def test_random_play_has_the_same_odds(story, rules):
    overrides = [] if rules == "random" else rule_arguments(rules.split(" & "))
    playtest = json.loads(output_of("playtest", story, *overrides, "--quick", "--json", "--seconds", 600))
    assert_same_figures(exact_figures(playtest), ENDINGS[story][rules])


@pytest.mark.parametrize(("story", "goal"), BEST_PLAY)
def test_best_play_has_the_same_odds(story, goal):
    playtest = json.loads(output_of("playtest", story, "--goal", goal, "--quick", "--json", "--seconds", 600))
    assert playtest["goal"]["chance"] == pytest.approx(ENDINGS[story]["best"][goal], abs=1e-9)


@pytest.mark.parametrize(
    "tables", [case(each, quick=each["rules"] in QUICK_RULES) for each in TABLES], ids=named("game", "rules")
)
def test_a_games_tables_keep_every_option_and_figure(tables):
    data = json.loads(output_of("odds", tables["game"], *rule_arguments(tables["rules"]), "--json"))
    assert_same_figures(data["options"], tables["options"])
    assert_same_figures(figures_of(data["figures"]), figures_of(tables["figures"]))
