"""A mistake in a rule book gets one error, with its place, its cause and its cure. `‸` marks the place."""

import random
import shutil

import pytest

from adventure.core.problems import ScenarioError
from adventure.load.books import GAMES, built_in_file, load_book

HEAD = "title: T\nsheet:\n  heart: {start: 3, max: 3}\nself: heart\n"


def check(*steps, top=""):
    return f"{HEAD}{top}checks:\n  test:\n    steps:\n" + "".join(f"      - {step}\n" for step in steps)


PASS = "{roll: d6, degree: {success: total > 3}}"
MISTAKES = [
    (check("{‸rol: d6, degree: success}"), "unknown-key", "`roll`"),
    (check("{roll: ‸2x6, degree: success}"), "bad-value", "`2d6+1`"),
    (check("{roll: ‸d6!, degree: success}"), "bad-value", "`d6!2`"),
    (check("{roll: d6, degree: {success: ‸totl > 3}}"), "unknown-name", "`total`"),
    (check("{degree: {success: ‸total > 3}}"), "unknown-name", "`total`"),
    (check("{roll: d6, degree: {‸great: total > 3}}"), "unknown-name", "`success`"),
    (check(PASS, "{set: {hart: ‸heart - 1}}"), "unknown-name", "`heart`"),
    (check(PASS, "{set: {heart: ‸heart.}}"), "unknown-name", "remove the dot"),
    (check(PASS, "{let: {heart: ‸1}}"), "conflict", "`set`"),
    (check(PASS, "{set: {heart: ‸__import__('os')}}"), "unknown-name", "`__import__`"),
    (check(PASS, "{set: {heart: ‸sides}}", top="options: {sides: [4, 6]}\n"), "wrong-type", "a list"),
    (check("{roll: d6, bonus: ‸heart // 2, degree: success}"), "missing-key", "label"),
    (HEAD + "cast: {keys: {size: 2}, sheet: {life: ‸size}}\n", "unknown-name", "`foe.size`"),
    (
        "extends: pilot\nchecks:\n  push:\n    steps: {roll: d6, degree: {success: ‸die(3) > 1}}\n",
        "unknown-name",
        "pilot",
    ),
    (check(PASS, "{needs: ‸a lot}"), "missing-key", "`roll`"),
    (check("‸trow", top=f"steps:\n  throw: {PASS}\n"), "unknown-name", "`throw`"),
    (check("{if: heart > 1, result: success}").replace("test", "‸test"), "no-way-on", "`else`"),
    (check("spin", top=f"steps:\n  spin: [{PASS}, spin]\n").replace("test", "‸test"), "endless", "way out"),
    (
        check("spin", top=f"steps:\n  spin: [{PASS}, {{if: total < 7, do: spin}}]\n").replace("test", "‸test"),
        "endless",
        "way out",
    ),
    (check("spin", top=f"steps:\n  spin: [{{if: heart > 1, do: ‸spin}}, {PASS}]\n"), "conflict", "last thing"),
    (check("{roll: d6, degree: {success: total // (heart - 3) > 1}}").replace("test", "‸test"), "arithmetic", "zero"),
    (check(PASS, "{offer: Hm, answers: {‸pay: {if: heart > 1}, stop: Stop}}"), "conflict", "always open"),
    (check(PASS, "{set: {heart: a}}", top="workings:\n  ‸a: b\n  b: a\n"), "conflict", "circle"),
    (HEAD.replace("heart: {start: 3", "‸heart: {start: 4"), "conflict", "outside 0 to 3"),
    (HEAD + "verbs:\n  ‸rest: {steps: {roll: d6}}\n", "conflict", "make it a check"),
    (HEAD + "odds:\n  A:\n    - {table: T, ‸row: 1..3}\n", "unknown-key", "`rows`"),
    ("format: ‸2\nwonders: 7\n", "newer-format", "upgrade"),
    ("extends: ‸thrid\n", "unknown-name", "`third`"),
    ("extends: ‸mine\n", "conflict", "circle"),
    ("extends: battlebot\nsteps:\n  spirit_rol: ‸grow\n", "unknown-name", "`spirit_roll`"),
    ("extends: battlebot\noptions:\n  stres_cost: ‸2\n", "unknown-name", "`stress_cost`"),
    ("extends: battlebot\noptions:\n  stress_cost: ‸20\n", "bad-value", "0 to 10"),
    ("extends: battlebot\nchecks:\n  ‸sprit: remove\n", "unknown-name", "`spirit`"),
]


@pytest.mark.parametrize(("text", "code", "cure"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_gets_one_error_with_its_place_and_cure(text, code, cure, tmp_path):
    (tmp_path / "mine.yaml").write_text(text.replace("‸", ""), "utf-8")
    with pytest.raises(ScenarioError) as caught:
        load_book(tmp_path / "mine.yaml")
    before = text.partition("‸")[0].split("\n")
    found = {(each.code, each.where.line, each.where.column) for each in caught.value.problems}
    assert found == {(code, len(before) - 1, len(before[-1]))}, str(caught.value)
    assert cure in caught.value.problems[0].message


@pytest.mark.parametrize("name", GAMES)
def test_a_built_in_book_passes_the_checks_that_any_other_gets(name, tmp_path):
    assert load_book(shutil.copy(built_in_file(name), tmp_path / "copy.yaml")).id == "copy"


def test_a_book_that_takes_too_long_to_check_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("adventure.rules.proofreading.SECONDS", -1)
    (tmp_path / "mine.yaml").write_text(check(PASS))
    with pytest.raises(ScenarioError, match="too-big"):
        load_book(tmp_path / "mine.yaml")


def mangled(text, r):
    """A book with a few of its lines dropped or repeated, or its words swapped for others of its own."""
    lines, words = text.split("\n"), [*text.split(), "", "0", "-1", "true", "[]", "{}", "remove", "${}", "99999"]
    for _ in range(r.randint(1, 2)):
        place = r.randrange(len(lines))
        own = lines[place].split()
        if r.random() < 0.2 or not own:
            lines[place : place + 1] = r.choice([[], [r.choice(lines)]])
        else:
            lines[place] = lines[place].replace(r.choice(own), r.choice(words), 1)
    return "\n".join(lines)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(1, 100))])
def test_a_mangled_book_loads_or_gets_diagnostics(seed, tmp_path):
    r = random.Random(seed)
    for _ in range(40):
        text = mangled(built_in_file(r.choice(GAMES)).read_text("utf-8").partition("\nodds:")[0], r)
        (tmp_path / "mine.yaml").write_text(text, "utf-8")
        try:
            assert load_book(tmp_path / "mine.yaml").title is not None
        except ScenarioError as error:
            assert all(problem.message and problem.where.name for problem in error.problems)
