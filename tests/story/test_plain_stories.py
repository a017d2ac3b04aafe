"""Stories with no rule book, and the forms that they lean on: dice, prices, numbers, and words in other languages."""

import json
from fractions import Fraction

import icepool
import pytest
from engine.test_play_order import Play
from game.sittings import begun, played, resumed
from loading import carets, loaded, refused, story

from adventure.cli import main
from adventure.engine import stepping
from adventure.engine.program import Program
from adventure.engine.trace import BadAnswer
from adventure.game.log import Change, in_words
from adventure.game.transcript import prose
from adventure.story.page import paragraphs

NONE = "rules: none\n"


def chances(expression, variables=""):
    """The chance of each value of `n` after it is set, by following every move."""
    program = Program(loaded(story(f"set: {{n: '{expression}'}}\ngoto: end", variables=variables, rules="none")))
    found, states = {}, [(stepping.begin(program)[0], Fraction(1))]
    while states:
        state, chance = states.pop()
        total = sum(move.weight for move in state.moves)
        states += [(stepping.apply(program, state, m)[0], chance * m.weight / total) for m in state.moves]
        if not state.moves:
            found[state.sheet["var:n"]] = found.get(state.sheet["var:n"], 0) + chance
    return found


@pytest.mark.parametrize(
    ("expression", "die"),
    [
        ("roll(2d6)", 2 @ icepool.d6),
        ("Roll( 2D6 + 1 ) * 2", (2 @ icepool.d6 + 1) * 2),
        ("roll(d6) - roll(d6)", icepool.d6 - icepool.d6),
        ("roll(2d20kh1)", icepool.d20.highest(2)),
        ("roll(30d6-2d4)", 30 @ icepool.d6 - 2 @ icepool.d4),
        ("roll(4dF)", 4 @ icepool.Die([-1, 0, 1])),
        ("roll(5d10>=8)", 5 @ icepool.d10.map(lambda face: int(face >= 8))),
        ("roll(d6!2)", icepool.d6.explode(depth=2)),
        ("roll(d%) % 7", icepool.d100 % 7),
        ("roll(${max(1, pool)}d4)", 3 @ icepool.d4),
        ("1 if 2 < roll(d6) < 5 else 0", icepool.Die([1, 0, 0])),
    ],
)
def test_a_roll_has_the_odds_of_its_dice(expression, die):
    expected = {total: Fraction(ways, die.denominator()) for total, ways in die.items()}
    assert chances(expression, "pool: {start: 3, max: 5}") == expected


@pytest.mark.parametrize(
    ("scene", "cure"),
    [
        ("text: ‸${roll(d6)}", "only in the `set`"),
        ("choices: [{choice: A, if: ‸roll(d6) > 3}]", "only in the `set`"),
        ("set:\n  n: ‸roll(2x6)", "`2d6+1`"),
        ("set:\n  n: ‸roll(1, 6)", "`roll(d6)`"),
        ("set:\n  n: ‸random(3, 8)", "`roll(d6+2)`"),
        ("set:\n  n: ‸roll(${n}d6)", "`max`"),
        ("check: ‸noncombat\noutcomes: {success: A, failure: B}", "`roll`"),
        ("choices: [{choice: A, price: ‸5}]", "coins: 5"),
        ("choices: [{choice: A, price: {‸flag: 1}}]", "not a number"),
        ("choices: [{choice: A, price: {n: 1}, set: {n: ‸n - 1}}]", "remove it from `set`"),
        ("ask: {into: ‸flag, prompt: Well?}", "`choices`"),
    ],
)
def test_mistakes_are_told_their_cure(scene, cure):
    text, places = carets(story(f"{scene}\ngoto: end", rules="none"))
    problems = refused(text)
    assert [problem.where[1:] for problem in problems] == places
    assert cure in problems[0].message


def test_roll_is_still_a_name_and_a_remainder_takes_the_divisors_sign():
    play = Play(
        "a: {set: {roll: roll + 1}, then: '${roll} ${-7 % 3} ${7 % -3} ${2 + 9 % 4 * 2}', goto: end}", NONE, "{roll: 1}"
    )
    assert play.told == "2 2 -2 4 <end>"


def test_a_price_is_shown_tested_and_paid():
    scenes = """
        shop:
          choices:
            - {choice: Rope, price: {coins: 2 + n}}
            - {choice: Lamp, price: {coins: 1}, if: n > 0}
            - {choice: Go, goto: end}
        """
    play = Play(scenes, NONE, "{coins: 3, n: 0}")
    assert play.menu == ["Rope (coins: 2)", "Go"]
    play.choose("Rope (coins: 2)")
    assert [(item.label.plain, item.detail) for item in play.game.point.items if not item.move] == [
        ("Rope (coins: 2)", "You have 1.")
    ]


def test_a_question_for_a_number_takes_only_one_within_its_limits():
    scenes = "a: {ask: {into: n, prompt: Age?}, then: '${n + 1}', goto: end}"
    play = Play(scenes, NONE, "{n: {start: 5, min: 1, max: 2000}}")
    for words in ("ten", "0", "2001", "1.5", "1,2"):
        with pytest.raises(BadAnswer, match="from 1 to 2,000"):
            play.game.answer(words)
    for words, told in (("1,200", "1201"), ("１２", "13"), ("", "6")):
        play.game.undo(0)
        play.game.answer(words)
        assert play.told == f"{told} <end>"


@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_a_shuffle_shows_every_item_before_it_repeats_one(count):
    items = list("abcde"[:count])
    play = Play(f"a: {{choices: [{{choice: Again, text: {{shuffle: {json.dumps(items)}}}}}]}}", NONE, seed=count)
    shown = [play.choose("Again") for _ in range(12 * count)]
    laps = [tuple(shown[start : start + count]) for start in range(0, len(shown), count)]
    assert all(sorted(lap) == items for lap in laps)
    assert count == 1 or all(shown[place] != shown[place + 1] for place in range(len(shown) - 1))
    assert count < 3 or len(set(laps)) > 1


@pytest.mark.parametrize(
    ("source", "spans"),
    [
        ("a **b c** d", [("a ", 0, 0), ("b c", 0, 1), (" d", 0, 0)]),
        ("**I**", [("I", 0, 1)]),
        ("***both***", [("both", 1, 1)]),
        ("**a *bc* d**", [("a ", 0, 1), ("bc", 1, 1), (" d", 0, 1)]),
        ("*a **b** c*", [("a ", 1, 0), ("b", 1, 1), (" c", 1, 0)]),
        ("un**believ**able", [("un", 0, 0), ("believ", 0, 1), ("able", 0, 0)]),
        ("f**k and s**t, 2**3 or 4**5, ** no ** ****", [("f**k and s**t, 2**3 or 4**5, ** no ** ****", 0, 0)]),
        ("\\*\\*no\\*\\*", [("**no**", 0, 0)]),
    ],
)
def test_bold(source, spans):
    scenario = loaded(story(f"text: '{source}'\ngoto: end"))
    [paragraph] = paragraphs(scenario.scenes["hall"].beat.text, scenario.sheet)
    assert list(paragraph.spans) == spans


def test_bold_is_kept_in_a_save_and_a_transcript(tmp_path, monkeypatch):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path))
    path = tmp_path / "story.yaml"
    path.write_text(story("text: A **loud** day.\nchoices: [{choice: Go, set: {n: roll(d100)}}]", rules="none"))
    rolled = played(begun(path), "Go").game.point.state.sheet
    session = resumed(path)
    assert session.game.point.state.sheet == rolled
    assert prose(session.game.points[0].lines[0]) == "A **loud** day."


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", "une corde, lamp and un pot. nothing. true. la nuit"),
        ("fr-CA", "une corde, lamp et un pot. rien. vrai. la nuit"),
        ("ja", "une corde、lampとun pot. なし. はい. la nuit"),
        ("tlh", "une corde, lamp, un pot. —. 1. la nuit"),
    ],
)
def test_words_have_display_names_and_lists_follow_the_language(language, told):
    variables = """
      kit: {set_of: [{word: rope, show: une corde}, lamp, {word: jar, show: un pot}], start: [rope, lamp, jar]}
      hour: {one_of: [day, {word: night, show: la nuit}], start: night}
      other: {one_of: [day, night]}
    """
    text = "'${kit}. ${kit - rope - lamp - jar}. ${hour != other}. ${hour}'"
    assert Play(f"a: {{text: {text}, goto: end}}", f"{NONE}language: {language}\n", variables).told == f"{told} <end>"


def test_a_quiet_variable_is_not_announced():
    variables = "{n: {show: Loud}, m: {show: Soft, quiet: true}, s: {set_of: [a], show: Bag, quiet: true}}"
    play = Play("a: {set: {n: 1, m: 1, s: s + a}, goto: end}", NONE, variables)
    assert [line.label for line in play.game.point.lines if isinstance(line, Change)] == ["Loud"]


SAFE = """
title: The Safe
rules: none
variables: {code: 0, luck: 0}
scenes:
  safe:
    ask: {into: code, prompt: The number?}
    set: {luck: roll(2d6)}
    goto:
      - {if: code == 451451, goto: open}
      - {if: luck >= 10, goto: forced}
      - shut
  open: {ending: victory, assume: code == 7}
  forced: {ending: unranked}
  shut: {ending: unranked}
"""


def test_the_commands_know_a_plain_story(tmp_path, capsys):
    path = tmp_path / "safe.yaml"
    path.write_text(SAFE)
    assert main(["check", str(path)]) == 1
    out = capsys.readouterr().out
    assert "error[untrue]" in out and "451451" in out and "warning[" not in out
    assert main(["playtest", str(path), "--json"]) == 0
    endings = json.loads(capsys.readouterr().out)["endings"]
    assert endings["forced"] == pytest.approx(6 / 36)
    assert in_words(Play("a: {ending: unranked}", NONE).game.point.lines[-1]) == "THE END: a"
