"""A stranger's scenario gives a story or diagnostics, and nothing else."""

import random
import re

import pytest
from loading import INPUTS, loaded, refused, story

from adventure.core.limits import PROBLEM_LIMIT
from adventure.core.problems import ScenarioError
from adventure.engine.nodes import Question
from adventure.engine.program import Program
from adventure.game.game import Game
from adventure.game.log import in_words

CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
EVERYTHING = (
    story(
        """
    title: '*Hall* ${day}'
    text:
      - &rain {if: not flag, text: Rain., else: {use: sky}}
      - by: n
        cases: {0: None., 1-3: {cycle: [A, B]}, 4+: {lines: [C, D]}}
      - {note: Hello, join: true}
    interrupt: [{if: n > 5 and rope in pack, goto: end}]
    choices:
      - &wait {choice: Wait, set: {n: n + 1, pack: pack + lamp, name: '${name}!'}, once_per: day}
      - {<<: *wait, choice: Ask, ask: {into: name, prompt: Who?}, call: {draw: road}}
      - {choice: Pay, if: 10 // n > count(pack), locked: *rain, goto: hall, was: Give}
      - {offer: road, as: call}
    goto: end
    """,
        "passages: {sky: {random: [Dry., Wet.]}}\nafter_title: {text: '${rich}'}\nlost: {call: dust}",
        "rich: {means: n > 2, show: Rich}",
    )
    + "  dust: {tags: road, weight: n + 1, once: true, set: {humanity: humanity - 9}, goto: return}\n"
)
SEEDS = [
    EVERYTHING,
    *(path.read_text(encoding="utf-8") for path in sorted((INPUTS.parent / "examples").glob("*.yaml"))),
]
SCRAPS = [
    *"\n\t\r\xa0\x1b\x85\u2028\ufeff\ufffc:,#-?[]{}'\"*&!|>%@`\\$()=.~ 0é",
    *[
        ": ",
        "- ",
        "? ",
        " #3",
        "${",
        "${n}",
        "<<: ",
        "&a ",
        "*a",
        "---\n",
        "...\n",
        "!!str ",
        "\n  ",
        "|\n",
        "[]",
        "{}",
        "''",
    ],
    *["return", "stay", "else", "not ", " in ", "-1", "999999999", "visits(hall)", "{draw: road}", "goto: ", "strike"],
]


def mangled(rng, text):
    for _ in range(rng.choice([1, 1, 2, 4])):
        lines, words = text.split("\n"), list(re.finditer(r"\w+", text))
        at, line, how = rng.randrange(len(text)), rng.randrange(len(lines)), rng.randrange(7)
        word = rng.choice(words)
        if how == 0:
            text = text[:at] + rng.choice(SCRAPS) + text[at + rng.choice([0, 0, 1, 9]) :]
        elif how in (1, 2):
            text = text[: word.start()] + rng.choice([rng.choice(words)[0], rng.choice(SCRAPS)]) + text[word.end() :]
        else:
            key, value = lines[line].partition(":")[0], rng.choice(lines).partition(":")[2]
            changes = [[], [" " + lines[line]], [lines[line][2:]], [lines[line], rng.choice(lines)]]
            values = [[f"{key}:{value}"], [f"{key}: {rng.choice(SCRAPS)}"]]
            lines[line : line + 1] = rng.choice(changes if how == 3 else values)
            text = "\n".join(lines)
    return text


def everything_shown(source, rng):
    try:
        game = Game(Program(loaded(source)), 1)
    except ScenarioError as error:
        assert error.problems and all("; " in problem.message for problem in error.problems)
        return str(error)
    game.begin()
    while not game.point.over and len(game.points) < 12:
        if isinstance(game.point.state.node, Question):
            game.answer("Bo")
        else:
            game.choose(rng.choice([item for item in game.point.items if item.move]))
    return "\n".join(in_words(line) for point in game.points for line in point.lines)


@pytest.mark.parametrize("seed", range(4))
def test_mangled_scenarios_give_only_diagnostics(seed):
    rng = random.Random(seed)
    assert loaded(SEEDS[seed]).scenes
    for _ in range(150):
        source = mangled(rng, SEEDS[seed])
        assert not CONTROL.search(everything_shown(source, rng)), source


def tenfold(first, reference, levels=12):
    lists = (f"  p{n + 1}: &p{n + 1} [{', '.join([reference.format(n)] * 10)}]\n" for n in range(levels))
    return f"passages:\n  p0: &p0 {first}\n{''.join(lists)}"


def named(first, step, count):
    return f"e0: {{means: {first}}}\n" + "".join(f"e{n + 1}: {{means: {step.format(f'e{n}')}}}\n" for n in range(count))


PAST_A_LIMIT = {
    "size": lambda: story("text: " + "a" * 2**25),
    "aliases of nothing": lambda: story(top=tenfold("[]", "*p{}")),
    "aliases of a long text": lambda: story(top=tenfold("a" * 40_000, "*p{}", 3)),
    "merges": lambda: story(top=tenfold("{text: a}", "{{<<: {{text: *p{}}}}}")),
    "named passages": lambda: story(top=tenfold("''", "{{use: p{}}}")),
    "a chain of passages": lambda: story(
        top="passages:\n" + "".join(f"  p{n}: {{use: p{n + 1}}}\n" for n in range(900))
    ),
    "named expressions": lambda: story(variables=named("n", "{0} + {0}", 60)),
    "a chain of expressions": lambda: story(variables=named("n", "-{}", 900)),
    "chained comparisons": lambda: story(variables=f"e: {{means: {'0 < (' * 25}n{') < 2' * 25}}}"),
    "sets in sets": lambda: story(variables=named("pack", "'pack if count({}) > 1 else []'", 40)),
    "words": lambda: story(variables=f"w: {{one_of: {list(range(1001))}}}"),
    "brackets": lambda: story("text: " + "[" * 100_000),
    "dashes": lambda: story("text:\n  " + "- " * 100_000),
    "depth by alias": lambda: story(f"title: &a {'[' * 40}{']' * 40}\ntext: {'[' * 40}*a{']' * 40}"),
    "scenes": lambda: story() + "".join(f"  s{n}:\n" for n in range(49_999)),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_past_a_limit_there_is_one_short_message(case):
    [problem] = refused(PAST_A_LIMIT[case]())
    assert problem.code == "too-big" and len(problem.message) < 120


def test_tiny_values_count_against_a_limit_of_their_own(monkeypatch):
    for module in ("builder", "diagnostics"):
        monkeypatch.setattr(f"adventure.load.yaml.{module}.VALUE_LIMIT", 1000)
    assert [problem.code for problem in refused(story(f"text: [{'a., ' * 1000}]"))] == ["too-big"]


def test_nesting_up_to_the_limit_plays():
    source = story(f"text: {'{text: ' * 61}deep{'}' * 61}\ngoto: end")
    assert everything_shown(source, random.Random(1)).startswith("deep")


def test_errors_are_few_and_short_however_many_and_long_the_faults():
    with pytest.raises(ScenarioError) as caught:
        loaded(story() + "".join(f"  s{n}: {{goto: {'x' * 5000}, set: {{{'y' * 900}: 1}}}}\n" for n in range(300)))
    assert len(caught.value.problems) == PROBLEM_LIMIT and len(str(caught.value)) < 500 * PROBLEM_LIMIT
    assert "There may be more" in str(caught.value)


def test_a_slip_is_still_recognised_among_thousands_of_names():
    scenes = "".join(f"  room_{n}_north: {{ending: defeat}}\n" for n in range(3000))
    assert "`room_2718_north`" in refused(story("goto: room_2718_nroth") + scenes)[0].message


def test_a_passage_that_swells_in_play_is_cut_short():
    source = story(f"text: {'${t}' * 4000}\ngoto: end", variables=f"t: {'a' * 10_000}")
    shown = everything_shown(source, random.Random(1))
    assert 1_000_000 < len(shown) < 1_000_100 and "THE END" in shown
