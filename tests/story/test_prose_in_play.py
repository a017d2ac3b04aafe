"""Text as a game shows it, and the warnings about what YAML or a variable's kind would change in it."""

import pytest
from loading import loaded, story

from adventure.engine.program import Program
from adventure.game.game import Game
from adventure.game.log import in_words
from adventure.prove import check

JOINED = "  next: {text: %s, ending: victory}\n"


@pytest.mark.parametrize(
    ("between", "text", "lines"),
    [
        ("", "{text: ', sipping.', join: true}", ["I reply, sipping."]),
        ("", "[{if: flag, text: ', no', join: true}, {text: twice., join: true}, B]", ["I reply twice.", "B"]),
        ("set: {tea: 1}", "{text: ', sipping.', join: true}", ["I reply, sipping.", "[Tea: 1, was 0]"]),
        ("", "[{if: flag, text: A}, {text: B, join: true}]", ["I reply", "B"]),
        ("", "{note: A, join: true}", ["I reply", "Note: A"]),
    ],
)
def test_a_join_that_opens_a_text_continues_the_text_before(between, text, lines):
    source = story(f"text: I reply\n{between}\ngoto: next", variables="tea: {start: 0, show: Tea}") + JOINED % text
    assert [in_words(line) for line in Game(Program(loaded(source)), 1).begin().lines[:-1]] == lines


@pytest.mark.parametrize("answer", ["Heron", "HERON", "heron"])
def test_every_comparison_of_texts_ignores_letter_case(answer):
    scene = """
        ask: {into: name, prompt: Say}
        choices:
          - choice: Pay
            once_per: name
            text:
              - {by: name, cases: {'HeRoN': first, 'heron': second}, else: neither}
              - ${name} ${name in ('egret', 'hERON')}
            set: {name: hERon}
          - {choice: Go, goto: end}
    """
    game = Game(Program(loaded(story(scene))), 1)
    game.begin()
    point = game.choose(game.answer(answer).items[0])
    assert [in_words(line) for line in point.lines[1:]] == ["first", f"{answer} true"]
    assert [item.label.plain for item in point.items] == ["Go"]


def warnings(code, scene, variables=""):
    findings = check(loaded(story(f"{scene}\ngoto: end", variables=variables)), quick=True).findings
    return [finding.problem.message for finding in findings if finding.problem.code == code]


@pytest.mark.parametrize(
    ("scene", "cure"),
    [
        ('text: "Well, then."', """'"Well, then."'"""),
        ('text: "It\'s late!"', """'"It''s late!"'"""),
        ('text:\n  - "Who—"', """'"Who—"'"""),
        ('choices: [{choice: "Commander.", goto: end}]', """'"Commander."'"""),
        ('text: "One\n  two."', """'"One two."'"""),
        (f'text: "{"Long " * 20}end."', "`|`"),
    ],
)
def test_speech_whose_quotes_yaml_drops_earns_a_warning(scene, cure):
    [message] = warnings("dropped-quotes", scene)
    assert cure in message


@pytest.mark.parametrize(
    "scene",
    [
        'text: "Warning: wet floor."',
        'text: "*Now* run."',
        'text: "Locker #9."',
        'text: "One.\\nTwo."',
        'text: "The Hall"',
        "text: 'Well, then.'",
        "text: '\"Well, then.\"'",
        'text: {text: "Well, then."}',
        '"text": "Well."',
        'text: "Well."\nignore: dropped-quotes',
    ],
)
def test_quotes_that_are_needed_or_hold_no_sentence_earn_none(scene):
    assert warnings("dropped-quotes", scene) == []


@pytest.mark.parametrize(
    ("variables", "scene", "words"),
    [
        ("v: NO", "text: ${v}", "`NO` is a flag, and prints as `false`"),
        ("v: off", "text: ${capital(v)}", "`off` is a flag"),
        ("v: 007", "text: ${v}", "`007` is a number, and prints as `7`"),
        ("v: {start: 007, show: Badge}", "", "`007` is a number"),
        ("v: 0", "set: {v: 05}\ntext: 8.${v}", "`05` is a number"),
        ("v: no", "text: {if: v, text: A}", None),
        ("v: no", "text: ${'a' if v else 'b'}", None),
        ("v: false", "text: ${v}", None),
        ("v: '007'", "text: ${v}", None),
    ],
)
def test_a_value_that_would_not_print_as_typed_earns_a_warning(variables, scene, words):
    assert [words in message for message in warnings("not-as-typed", scene, variables)] == [True] * bool(words)


@pytest.mark.parametrize(
    ("scene", "cure"),
    [
        ("set: {n: roll(2d6)}\ntext: You score ${n}.", "old `n`; for the new value move the text under `then`"),
        ("set: {flag: roll(d2) > 1}\ntext: [{if: flag, text: Up.}]", "old `flag`"),
        ("set: {n: roll(d6)}\ntext: ${twice}", "old `n`"),
        ("set: {n: roll(d6)}\ntext: ${n}\nchoices: [{choice: Go}]", "set it in the beat before"),
        ("set: {n: 1}\ntext: ${n}", None),
        ("text: ${n}\nset: {n: roll(d6)}", None),
        ("set: {n: roll(d6)}\ntext: ${flag}\nthen: ${n}", None),
        ("set: {n: roll(d6)}\ntext: ${n}\nignore: set-above-text", None),
    ],
)
def test_dice_thrown_above_a_text_that_reads_them_earn_a_warning(scene, cure):
    found = warnings("set-above-text", scene, "twice: {means: n * 2}")
    assert [cure in message for message in found] == [True] * bool(cure)
