"""Stories on which a guess about a range, or about what a player types, would give a false verdict."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from adventure.cli import main

ROOT = Path(__file__).parents[2]
VERDICTS = ROOT / "tests/inputs/verdicts"
CHECK = [sys.executable, "-m", "adventure", "check"]
MEASURED = """import sys
from adventure.cli import main
status = main(sys.argv[1:])
print(open("/proc/self/status").read(), file=sys.stderr)
sys.exit(status)"""


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("countdown_divides.yaml", ["unreachable-ending", "arithmetic"]),
        ("score_overflows.yaml", []),
        ("long_sum.yaml", ["arithmetic"]),
        ("scaled_threshold.yaml", ["unreachable-ending"]),
        ("later_item_divides.yaml", []),
        ("typed_code.yaml", []),
        ("three_names.yaml", []),
        ("long_spin.yaml", ["unused-variable", "endless"]),
        ("inline_branch.yaml", ["unreachable-passage"]),
        ("last_lock", ["unreachable-choice", "unreachable-ending", "dead-end"]),
    ],
)
def test_the_verdict(name, expected, checked):
    result = checked(VERDICTS / name)
    assert ([problem["code"] for problem in result["problems"]], result["errors_proved"]) == (expected, True)


def test_the_details(checked):
    assert "`poor`" in checked(VERDICTS / "scaled_threshold.yaml")["problems"][0]["message"]
    assert checked(VERDICTS / "inline_branch.yaml")["counts"]["words"] == 9
    error = checked(VERDICTS / "countdown_divides.yaml")["problems"][-1]
    assert (len(error["path"]), error["values"]) == (70, {"days_left": "0"})


@pytest.mark.parametrize(("name", "code"), [("last_lock", "dead-end"), ("long_spin.yaml", "endless")])
def test_the_printed_command_comes_to_the_error(name, code, capsys):
    assert main(["check", str(VERDICTS / name)]) == 1
    assert main(shlex.split(re.search(r"Replay it: adventure (.*)", capsys.readouterr().out)[1])) == 1
    assert f"error[{code}]" in capsys.readouterr().out


def plain(variables, scenes):
    return f"title: T\nrules: none\nvariables: {{{variables}}}\nscenes:\n{scenes}\n  end: {{ending: victory}}\n"


def test_a_typed_number_is_worked_out_and_not_guessed(checked):
    result = checked(
        plain("n: 0", "  a: {ask: {into: n, prompt: How many}, goto: b}\n  b: {assume: n * 3 != 1353, goto: end}")
    )
    assert [(problem["code"], problem["values"]) for problem in result["problems"]] == [("untrue", {"n": "451"})]


def test_a_remainder_of_a_counter_with_no_max(checked):
    choices = "[{choice: On, set: {n: n + 4}}, {choice: Odd, if: n % 2 == 1}, {choice: Out, if: n % 7 == 3, goto: end}]"
    result = checked(plain("n: 0", f"  a: {{choices: {choices}, interrupt: [{{if: n > 5000, goto: end}}]}}"))
    assert ([problem["code"] for problem in result["problems"]], result["verdict"]) == (
        ["unreachable-choice"],
        "proved",
    )


def test_the_rarest_throw_of_a_roll_is_covered(checked):
    result = checked(plain("n: 0", "  a: {set: {n: roll(12d6)}, goto: b}\n  b: {text: '${1 // (n - 72)}', goto: end}"))
    assert [(problem["code"], problem["values"]) for problem in result["problems"]] == [("arithmetic", {"n": "72"})]


def test_a_text_that_grows_by_an_answer_can_pass_its_limit(checked):
    choices = "[{choice: Add, set: {log: '${log} ${who}'}}, {choice: Go, goto: end}]"
    result = checked(plain("log: x, who: A", f"  a: {{ask: {{into: who, prompt: Who}}, choices: {choices}}}"))
    assert [problem["code"] for problem in result["problems"] if "path" in problem] == ["arithmetic"]


@pytest.mark.parametrize("difficulty", ["3 + (day > 5)", "3 + day // 2", "min(9, 2 * visits(a))", "9 - day"])
def test_a_check_may_depend_on_a_counter_with_no_max(difficulty, checked):
    tried = (
        f"{{choice: Try, check: {{type: spirit, difficulty: '{difficulty}'}}, outcomes: {{success: A, failure: B}}}}"
    )
    choices = f"[{tried}, {{choice: Sleep, set: {{day: day + 1}}, goto: a}}, {{choice: Go, if: day > 0, goto: end}}]"
    result = checked(plain("day: 0", f"  a: {{choices: {choices}}}").replace("none", "battlebot\nlost: end"))
    assert (result["verdict"], result["problems"]) == ("proved", [])


def test_a_loop_that_the_game_stops_for_its_weight_is_an_error(checked, monkeypatch):
    monkeypatch.setattr("adventure.engine.stepping.COPY_LIMIT", 2000)
    result = checked(plain("n: 0", "  a: {set: {n: n + 1}, goto: [{if: n > 500, goto: end}, a]}"))
    assert [problem["code"] for problem in result["problems"]] == ["endless"]


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shapes")
    subprocess.run([sys.executable, ROOT / "benchmarks/make_shapes.py", folder], check=True)
    return folder


@pytest.mark.parametrize("name", ["hub40", "deck60", "shop", "meters30", "calendar30"])
def test_the_usual_shapes_are_proved(name, shapes, checked):
    result = checked(shapes / "usual" / f"{name}.yaml", "--strict")
    assert result["verdict"] == "proved"


@pytest.mark.skipif(sys.platform != "linux", reason="it measures memory as Linux does")
@pytest.mark.parametrize(
    ("limit", "options", "megabytes", "advice"),
    [
        ("unlimited", "--memory 150", 150, "more --memory"),
        ("unlimited", "--seconds 1", 500, "time; more --seconds"),
        ("550000", "", 300, "that this machine allows"),
    ],
)
def test_a_budget_holds(limit, options, megabytes, advice, shapes):
    story = shapes / "large/deck600.yaml"
    command = f"ulimit -v {limit}; {shlex.join([sys.executable, '-c', MEASURED, 'check', str(story)])} {options}"
    child = subprocess.run(["sh", "-c", command], capture_output=True, text=True)
    *_, excuse, last = child.stdout.splitlines()
    assert (child.returncode, "not proved" in last, advice in excuse) == (3, True, True)
    assert int(re.search(r"VmHWM:\s*(\d+) kB", child.stderr)[1]) < megabytes * 1024


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a pseudo-terminal")
def test_a_long_search_shows_progress_and_can_be_interrupted(shapes):
    child = pexpect.spawn(CHECK[0], [*CHECK[1:], str(shapes / "large/hub400.yaml")], env=os.environ | {"TERM": "xterm"})
    child.expect(rb"of at most 60 s")
    child.sendintr()
    assert b"Traceback" not in child.read()
    assert child.wait() == 130
