"""The solver says what play does at the edges: failing arithmetic, typed answers, and play's own limits."""

from textwrap import dedent

import pytest
from loading import INPUTS, loaded

from adventure.load.loader import load
from adventure.solve import exact
from adventure.solve.best_play import HANGS_ON_ANSWERS, best_chance
from adventure.solve.budget import Budget, Shortage, TooBig
from adventure.solve.guards import HANGS_ON_LUCK
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.policies import Random
from adventure.solve.sampling import Sample, batches

VERDICTS = INPUTS / "verdicts"
ENDINGS = "  won: {ending: victory}\n  gone: {ending: defeat}\n"


def story(variables, scenes):
    return loaded(f"title: T\nrules: none\nvariables: {variables}\nscenes:\n{indented(scenes)}{ENDINGS}")


def indented(text):
    return "".join(f"  {line}\n" for line in dedent(text).strip().splitlines())


def solved(scenario):
    model = Model(scenario)
    return exact.solve(Liveness(model), Random(model), Budget())


def sampled(scenario, runs=200, budget=None):
    model = Model(scenario)
    return sum(batches(model, Random(model), runs, 0, budget=budget), Sample())


def best(scenario, goal="won"):
    return best_chance(Liveness(Model(scenario)), [goal], Budget())


def chance_of_error(figures, words):
    return sum(chance for problem, chance in figures.faults.items() if words in problem)


@pytest.fixture
def short_runs(monkeypatch):
    """Play's limit of scenes in a row, lowered for the solver so that a test need not go through ten thousand."""
    monkeypatch.setattr("adventure.solve.guards.SCENE_RUN_LIMIT", 50)


@pytest.mark.parametrize(
    ("name", "endings", "error", "share"),
    [
        ("countdown_divides", {}, "divides by zero", 1),
        ("later_item_divides", {"home": 1}, "", 0),
        ("long_sum", {"c": 0.5}, "divides by zero", 0.5),
        ("scaled_threshold", {"rich": 1}, "", 0),
        ("score_overflows", {"home": 1}, "", 0),
        pytest.param("long_spin", {}, "round and round", 1, marks=pytest.mark.exhaustive),
    ],
)
def test_stories_that_guesses_about_ranges_got_wrong(name, endings, error, share):
    scenario = load(VERDICTS / f"{name}.yaml")
    for figures, margin in (solved(scenario), 1e-12), (sampled(scenario).figures, 0.15):
        assert {key: value for key, value in figures.endings.items() if value} == pytest.approx(endings, abs=margin)
        assert chance_of_error(figures, error) == pytest.approx(share, abs=margin)


@pytest.mark.parametrize(("name", "goal"), [("typed_code", "open"), ("three_names", "home")])
def test_best_play_types_what_wins(name, goal):
    assert best(load(VERDICTS / f"{name}.yaml"), goal) == 1


def test_best_play_can_guess_a_text_that_is_built_later():
    scenes = """
        a: {ask: {into: guess, prompt: "Well?"}, goto: b}
        b: {set: {n: roll(1d4), code: "B${n}"}, goto: [{if: guess == code, goto: won}, gone]}
    """
    assert best(story("{guess: none, code: none, n: 0}", scenes)) == pytest.approx(1 / 4)


@pytest.mark.parametrize(
    ("variable", "test", "chance"),
    [("0", "n > 5000 and n < 5002", 1), ("0", "n > 5 and n < 6", 0), ("{start: 0, max: 99}", "n * 3 == 51", 1)],
)
def test_best_play_tries_every_number_that_can_matter(variable, test, chance):
    scenes = f"a: {{ask: {{into: n, prompt: How many}}, goto: [{{if: {test}, goto: won}}, gone]}}"
    assert best(story(f"{{n: {variable}}}", scenes)) == chance


@pytest.mark.parametrize(
    "scenes",
    [
        "a: {ask: {into: n, prompt: How many}, goto: [{if: n * 3 == 1353, goto: won}, gone]}",
        """
        a: {ask: {into: name, prompt: Who}, goto: b}
        b: {set: {name: "Sir ${name}"}, goto: [{if: name == 'Sir Kay', goto: won}, gone]}
        """,
    ],
)
def test_best_play_is_not_exact_where_it_cannot_try_every_answer(scenes):
    with pytest.raises(TooBig, match=HANGS_ON_ANSWERS):
        best(story("{n: 0, name: Ash}", scenes))


def test_an_error_that_hangs_on_a_random_passage_is_sampled():
    scenario = story("{n: 0}", "a: {text: {random: [Fine., '${6 // n} each.']}, set: {n: 1}, goto: won}")
    with pytest.raises(TooBig, match=HANGS_ON_LUCK):
        solved(scenario)
    assert sampled(scenario, 2000).figures.endings["won"] == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize(("laps", "wins"), [(48, 1), (49, 0)])
def test_scenes_in_a_row_count_from_the_last_decision(short_runs, laps, wins):
    """After the choice come `b`, the laps and the ending, and the scene after the fiftieth is one too many."""
    scenes = f"""
        a: {{choices: [{{choice: Go, goto: b}}]}}
        b: {{goto: spin}}
        spin: {{set: {{n: n + 1}}, goto: [{{if: n >= {laps}, goto: won}}, spin]}}
    """
    scenario = story("{n: 0}", scenes)
    for figures in solved(scenario), sampled(scenario).figures:
        assert (figures.endings["won"], chance_of_error(figures, "round and round")) == (wins, 1 - wins)
    assert best(scenario) == wins


def test_a_loop_that_luck_leaves_can_outlast_plays_limit(short_runs):
    scenario = story("{n: 0}", "a: {set: {n: roll(1d20)}, goto: [{if: n == 1, goto: won}, a]}")
    assert solved(scenario).endings["won"] == pytest.approx(1 - 0.95**49)
    assert best(scenario) == pytest.approx(1 - 0.95**49)


PATIENT = """
format: 1
title: Patient
checks:
  wait:
    degrees: {success: , failure: }
    steps: again
steps:
  again:
    - roll: d%d
    - if: rolled == 1
      result: success
      else: again
"""


@pytest.mark.parametrize("sides", [2, 50])
def test_a_check_stops_at_plays_limit_of_rolls(tmp_path, monkeypatch, sides):
    monkeypatch.setattr("adventure.solve.check_table.ROLL_LIMIT", 100)
    monkeypatch.setattr("adventure.solve.check_table.FEW_ROLLS", 0)
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "patient.yaml").write_text(PATIENT % sides)
    scenes = "  a: {check: wait, outcomes: {success: {goto: won}, failure: {goto: gone}}}\n"
    (tmp_path / "scenario.yaml").write_text(f"title: T\nrules: patient\nscenes:\n{scenes}{ENDINGS}")
    scenario, stopped = load(tmp_path), (1 - 1 / sides) ** 100
    figures = solved(scenario)
    assert figures.endings["won"] == best(scenario) == pytest.approx(1 - stopped)
    assert chance_of_error(figures, "again and again") == pytest.approx(stopped)
    assert sampled(scenario, 4000).figures.endings["won"] == pytest.approx(1 - stopped, abs=0.03)


def test_best_play_finds_a_way_that_is_too_unlikely_for_a_float():
    slips = ", ".join(f"{{choice: Slip {number}, goto: gone}}" for number in range(15))
    step = "{choice: Step, set: {n: n + 1}, goto: [{if: n >= 280, goto: shore}, ice]}"
    assert (
        best(story("{n: 0}", f"ice: {{choices: [{step}, {slips}]}}\nshore: {{choices: [{{choice: Up, goto: won}}]}}"))
        == 1
    )


def test_flags_that_only_words_read_are_never_live():
    scenes = """
        a:
          choices: [{choice: Tea, id: tea, set: {warm: true}, goto: b}, {choice: None, goto: b}]
        b: {text: [{if: chosen(a.tea) and warm, text: "${6 // max(1, n)} cups."}], set: {n: n + 1}, goto: won}
    """
    liveness = Liveness(Model(story("{warm: false, n: 0}", scenes)))
    assert not any(map(liveness.at, liveness.model.layout.nodes))


def test_a_sample_keeps_to_its_time():
    scenes = "a: {choices: [{choice: Wait, set: {n: n + 1}, goto: [{if: n > 400, goto: won}, a]}]}"
    budget = Budget(0.5)
    sample = sampled(story("{n: 0}", scenes), 10**9, budget)
    assert 0 < sample.runs < 10**9 and budget.spent < 1.5
    assert sample.figures.endings["won"] + sample.figures.endless == 1


def test_a_story_is_known_to_be_too_big_from_its_count_of_states():
    flags = [f"f{number}" for number in range(30)]
    choices = ", ".join(f"{{choice: Take {flag}, if: not {flag}, set: {{{flag}: true}}}}" for flag in flags)
    scenario = story(
        "{" + ", ".join(f"{flag}: false" for flag in flags) + "}", f"a: {{choices: [{choices}], goto: won}}"
    )
    model = Model(scenario)
    with pytest.raises(TooBig) as caught:
        exact.solve(Liveness(model), Random(model), Budget(megabytes=50))
    assert caught.value.shortage is Shortage.MEMORY
