"""What the analysis says that a text shows is what play shows."""

import json
import random
from itertools import count, product

import pytest
from loading import loaded, story

from adventure.core.formula import BadArithmetic
from adventure.core.problems import Problem
from adventure.core.sheet import Sheet
from adventure.engine.program import Program
from adventure.engine.showing import shown_at
from adventure.story.counting import written_words
from adventure.story.page import paragraphs
from adventure.story.showing import Showing
from adventure.story.text import walk

TESTS = ["flag", "not flag", "n > 0", "n == 2", "4 // n > 2"]


def random_text(rng, numbers, depth, named=True):
    """Each piece of prose starts with a word of its own."""

    def inner():
        return random_text(rng, numbers, depth - 1, named)

    def passage():
        word = f"w{next(numbers)}"
        match rng.choice(["words", "insert", "fork", *(["if", "by", "vary", "use", "lines"] if depth else [])]):
            case "insert":
                return f"{word} ${{{rng.choice(['n', 'n', '6 // (n - 1)'])}}}"
            case "fork":
                return f"{word} ${{'a b c' if {rng.choice(TESTS)} else ''}} coin${{'s' if flag else ''}}"
            case "if":
                return {"if": rng.choice(TESTS), "text": inner()} | rng.choice([{}, {"else": inner()}])
            case "by":
                return {"by": "n", "cases": {"0": inner(), "2+": inner()}} | rng.choice([{}, {"else": inner()}])
            case "vary":
                return {rng.choice(["sequence", "cycle"]): [inner() for _ in range(rng.randint(1, 3))]}
            case "use" if named:
                return {"use": "shared", "join": rng.random() < 0.5}
            case "lines":
                return {"lines": inner()}
        return word

    return [passage() for _ in range(rng.randint(1, 3))]


class Counts:
    """Varies text as a game does."""

    def __init__(self):
        self.times = {}

    def __call__(self, passage):
        times, items = self.times.get(passage.id, 0), len(passage.items)
        self.times[passage.id] = times + 1
        return min(times, items - 1) if passage.mode == "sequence" else times % items


def first_failure(showing, sheet):
    for hazard in showing.hazards:
        try:
            hazard.trial.value(sheet)
        except BadArithmetic:
            return hazard.where.line, hazard.where.column
    return None


@pytest.mark.parametrize("seed", range(40))
def test_the_formulas_agree_with_play_at_each_showing(seed):
    rng, numbers = random.Random(seed), count()
    shared, written = random_text(rng, numbers, 1, named=False), random_text(rng, numbers, 2)
    scenario = loaded(story(f"text: {json.dumps(written)}\ngoto: end", f"passages: {{shared: {json.dumps(shared)}}}"))
    text = scenario.scenes["hall"].beat.text
    showing = Showing().add(text)
    [(_, pieces)] = showing.texts
    for n, flag in product(range(3), range(2)):
        vary, items = Counts(), dict.fromkeys(showing.counters, 0)
        for _ in range(4):
            sheet = Sheet(scenario.sheet | {"var:n": n, "var:flag": flag} | items)
            try:
                words = " ".join(paragraph.plain for paragraph in paragraphs(text, sheet, vary)).split()
            except Problem as problem:
                assert first_failure(showing, sheet) == problem.where[1:]
                break
            assert first_failure(showing, sheet) is None
            shown = [piece.words.source.split()[0] for piece in pieces if piece.when.value(sheet)]
            assert shown == [word for word in words if word[0] == "w"]
            assert sum(many for when, many in showing.words.items() if when.value(sheet)) == len(words)
            items = {key: counter.after.value(sheet) for key, counter in showing.counters.items()}


def test_each_side_of_an_inline_branch_is_an_alternative_unless_it_is_empty_or_a_named_expression():
    text = "text: ${'one' if flag else 'two' if n > 0 else ''} ${size}\ngoto: end"
    scenario = loaded(story(text, variables="size: {means: \"'big' if flag else 'small'\"}"))
    alternatives = Showing().add(scenario.scenes["hall"].beat.text).alternatives
    found = [(each.kind, each.quotation, bool(each.shown.value(scenario.sheet))) for each in alternatives]
    assert found == [("inline if", "one", False), ("inline else", "", True), ("inline if", "two", False)]


@pytest.mark.parametrize(("flag", "labels"), [("no", ["Go"]), ("yes", ["Shut.", "Open", "Go"])])
def test_a_locked_choice_is_shown_only_if_its_reason_has_words(flag, labels):
    choices = "choices: [{choice: Open, if: n > 0, locked: {if: flag, text: Shut.}}, {choice: Go, goto: end}]"
    scenario = loaded(story(choices), starts={"flag": flag})
    pieces = [piece for _, each in shown_at(Program(scenario).compiler("hall", ()).menus[0]).texts for piece in each]
    assert [piece.words.source for piece in pieces if piece.when.value(scenario.sheet)] == labels


@pytest.mark.parametrize(
    ("prose", "words"),
    [
        ("${'one two three four five six' if flag else 'seven eight nine'}", 9),
        ("You have ${n} coin${'' if n == 1 else 's'}.", 4),
        ("${capital('the man' if flag else name)} waits.", 4),
        ("It is ${'very ' if flag else ''}cold.", 4),
        ("港の灯りが消えた。朝が来た。", 6),
        ("“港の灯り” is four letters", 5),
        ("पैसा नहीं है", 3),
    ],
)
def test_written_words(prose, words):
    scenario = loaded(story(f"text: {json.dumps(prose, ensure_ascii=False)}\ngoto: end"))
    assert written_words(walk(scenario.scenes["hall"].beat.text)) == words
