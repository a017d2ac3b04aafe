"""Proofs under rule books that are nothing like the three games."""

import pytest
import yaml

from adventure.load.loader import load
from adventure.prove import check

GRADED = {"roll": "d6", "degree": {"success": "total >= 4"}}


@pytest.fixture
def checked(tmp_path):
    """A story in which one check can be tried any number of times, with any more choices and top-level keys."""

    def run(steps, choices=(), sheet=None, named=None, seconds=10, **top):
        book = {"title": "Any", "checks": {"try": {"steps": steps}}, "sheet": sheet or {}, "steps": named or {}}
        tried = {"choice": "Try", "check": "try", "outcomes": {"success": "Yes.", "failure": "No."}}
        menu = [tried, *choices, {"choice": "Leave", "goto": "end"}]
        scenes = {"yard": {"choices": menu}, "end": {"ending": "victory"}}
        (tmp_path / "rules").mkdir(exist_ok=True)
        (tmp_path / "rules/any.yaml").write_text(yaml.safe_dump(book, sort_keys=False))
        story = {"title": "T", "rules": "any", **top, "scenes": scenes}
        (tmp_path / "story.yaml").write_text(yaml.safe_dump(story, sort_keys=False))
        return check(load(tmp_path / "story.yaml"), seconds=seconds)

    return run


def codes(verdict):
    return [finding.problem.code for finding in verdict.findings]


def test_a_tally_with_no_max_is_proved(checked):
    steps = [GRADED, {"if": "not succeeded", "set": {"xp": "xp + 2"}}]
    choices = [{"choice": "Odd", "if": "xp == 7"}, {"choice": "Veteran", "if": "xp == 300"}]
    verdict = checked(steps, choices, {"xp": {}}, always=["xp < 400"])
    assert (verdict.proved, codes(verdict)) == (True, ["unreachable-choice", "untrue"])
    assert "Odd" in verdict.findings[0].problem.message
    play = verdict.findings[1].evidence
    assert (play.values, sum(step.kind == "choose" for step in play.steps)) == ({"xp": "400"}, 200)


def test_a_tally_that_the_check_also_consults(checked):
    steps = [{"set": {"scars": "scars + (2 if scars > 2 else 1)"}}, GRADED]
    choices = [{"choice": f"With {count}", "if": f"scars == {count}"} for count in (2, 3, 4, 5, 100, 101)]
    verdict = checked(steps, choices, {"scars": {}})
    assert verdict.proved
    assert [finding.problem.message.split("`")[1] for finding in verdict.findings] == ["With 4", "With 100"]


def test_a_value_that_only_its_rule_keeps_small_is_proved(checked):
    steps = [GRADED, {"set": {"heat": "0 if heat >= 49 else heat + 1"}}]
    verdict = checked(steps, [{"choice": "Boil", "if": "heat > 49"}], {"heat": {}})
    assert (verdict.proved, codes(verdict)) == (True, ["unreachable-choice"])


def test_a_rule_that_fails_only_after_many_uses_is_found(checked):
    verdict = checked([{"set": {"age": "age + 1"}}, {"let": {"x": "6 // (age - 500)"}}, GRADED], sheet={"age": {}})
    assert codes(verdict) == ["arithmetic"]
    assert sum(step.kind == "choose" for step in verdict.findings[0].evidence.steps) == 500


def test_a_check_that_reads_endless_values_is_not_called_proved(checked):
    steps = [{"set": {"age": "age + 1"}}, {"let": {"x": "6 // (age - 5000000)"}}, GRADED]
    verdict = checked(steps, sheet={"age": {}}, seconds=1.5)
    assert verdict.outcome() == "not proved"


@pytest.mark.parametrize(("total", "outcome"), [("min(30, sum + rolled)", "proved"), ("sum + rolled", "not proved")])
def test_dice_that_explode(total, outcome, checked):
    again = [{"roll": "d6"}, {"let": {"sum": total}}, {"if": "rolled == 6", "do": "again"}]
    steps = [{"let": {"sum": 0}}, "again", {"degree": {"success": "sum >= 8"}}]
    verdict = checked(steps, named={"again": again})
    assert (verdict.outcome(), codes(verdict)) == (outcome, [])
    assert ("`min`" in " ".join(verdict.excuses)) == (outcome == "not proved")


def test_a_check_that_can_never_finish_is_an_error(checked):
    again = [GRADED, {"if": "cursed", "do": "again"}]
    verdict = checked(
        ["again", {"set": {"cursed": "true"}}], sheet={"cursed": {"start": False}}, named={"again": again}
    )
    assert codes(verdict) == ["endless"]


def test_a_fact_must_hold_at_an_offer_inside_a_check(checked):
    offer = {"offer": "Again?", "answers": {"no": "Stop", "yes": "Go on"}}
    steps = [{"set": {"poise": 3}}, offer, {"set": {"poise": 0}}, GRADED]
    verdict = checked(steps, sheet={"poise": {"max": 3}}, always=["poise == 0"])
    assert (codes(verdict), verdict.findings[0].evidence.values) == (["untrue"], {"poise": "3"})
