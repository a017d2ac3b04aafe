"""Expressions mean what the format says, and what Python makes of the same arithmetic."""

import random

import pytest
from loading import loaded, refused, story

from adventure.core.formula import BadArithmetic
from adventure.core.sheet import Sheet, spelled

MORE = """
door: {one_of: [in, out, not]}
tuesday: {one_of: [day, night]}
pass: 3
größe: 2
answer: {one_of: [yes, no]}
ready: {means: n == 0 and not flag}
"""


def value(expression):
    scenario = loaded(story(variables=f"{MORE}it:\n  means: |-\n    {expression}"))
    formula = scenario.variables["it"].formula
    return spelled(formula.value(scenario.sheet), formula.type)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1 + 2 * 3 - -7 // 2", "11"),
        ("+2", "2"),
        ("007", "7"),
        ("true + true", "2"),
        ("min(5, pass, 9) + MAX(größe, 1)", "5"),
        ("NOT flag And True", "true"),
        ("0 < pass < 3", "false"),
        ("'it' if ready else \"it's\"", "it"),
        ("name == 'Ash' and name != 'a # b'", "true"),
        ("day < tuesday", "true"),
        ("wednesday > day", "true"),
        ("day == Monday", "true"),
        ("wednesday if ready else day", "wednesday"),
        ("day in (monday, wednesday) and day not in (tuesday)", "true"),
        ("pass in [1, 3]", "true"),
        ("door == in and door != not", "true"),
        ("answer == yes", "true"),
        ("stage == whole and stage > strained and brink < stage", "true"),
        ("Humanity + scaled(4)", "12"),
        ("visits(hall) + visits('end')", "0"),
        ("rope in pack and lamp not in pack", "true"),
        ("pack + [honey_jar, lamp]", "rope, lamp and honey jar"),
        ("count(pack - rope)", "0"),
        ("pack == [rope]", "true"),
        ("+".join("1" * 500), "500"),
        ("-".join("1" * 500), "-498"),
        ("(" * 64 + "1" + ")" * 64, "1"),
    ],
    ids=lambda text: text[:40],
)
def test_meaning(expression, expected):
    assert value(expression) == expected


def test_the_scenarios_own_names_win_over_the_rules():
    scenario = loaded(story(variables="stage: 4\nit: {means: stage + 1}"))
    assert scenario.variables["it"].formula.value(scenario.sheet) == 5


@pytest.mark.parametrize(
    "source", ["n.__class__", "[x for x in pack]", "lambda: 1", "open('f')", "n ** 9", "pack[0]", "max(*pack)"]
)
def test_python_is_not_the_language(source):
    [problem] = refused(story(variables=f'it: {{means: "{source}"}}'))
    assert problem.code in ("expression", "unknown-name")


def number(rng, depth):
    if not depth:
        return rng.choice(["a", "b", "p", str(rng.randrange(10))])
    x, y = number(rng, depth - 1), number(rng, rng.randrange(depth))
    return rng.choice(
        [
            *(f"{x} {sign} {y}" for sign in ("+", "-", "*", "//")),
            f"({x})",
            f"-{x}",
            f"min({x}, {y})",
            f"max({x},{y},1)",
            f"({x} if {condition(rng, depth - 1)} else {y})",
            f"({condition(rng, depth - 1)})",
        ]
    )


def condition(rng, depth):
    if not depth:
        return rng.choice(["p", "q", "True", "False"])
    x, y, p, q = (make(rng, depth - 1) for make in (number, number, condition, condition))
    sign = rng.choice(["==", "!=", "<", "<=", ">", ">="])
    return rng.choice([f"{x} {sign} {y}", f"{x} {sign} {y} < b", f"not {p}", f"{p} and {q}", f"{p} or {q}", f"({p})"])


@pytest.mark.parametrize("seed", range(4))
def test_random_expressions_agree_with_python(seed):
    rng = random.Random(seed)
    sources = [rng.choice([number, condition])(rng, rng.randint(1, 3)) for _ in range(150)]
    named = "".join(f"e{place}: {{means: '{source}'}}\n" for place, source in enumerate(sources))
    scenario = loaded(story(variables=f"a: 0\nb: 0\np: no\nq: no\n{named}"))
    for _ in range(6):
        values = {"a": rng.randint(-5, 5), "b": rng.randint(-5, 5), "p": rng.randrange(2), "q": rng.randrange(2)}
        sheet = Sheet({f"var:{name}": each for name, each in values.items()})
        for place, source in enumerate(sources):
            formula = scenario.variables[f"e{place}"].formula
            try:
                expected = eval(source, dict(values))
            except ZeroDivisionError:
                with pytest.raises(BadArithmetic):
                    formula.value(sheet)
            else:
                assert formula.value(sheet.only(formula.reads)) == expected, source
