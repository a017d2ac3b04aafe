"""`adventure check`, as a writer meets it."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from adventure.cli import main
from adventure.core.codes import CODES
from adventure.prove.inquiry import Inquiry

TESTS = Path(__file__).parents[1]
FLAWED = TESTS / "inputs" / "flawed"
HEAD = "title: T\nrules: third\n"
END = "  end: {ending: victory, text: Done.}\n"
GONE = "lost: end\n"


def story(scenes, variables="", top=""):
    declared = f"variables: {{{variables}}}\n"
    return f"{HEAD}{declared}{top}scenes:\n{scenes}\n{END}"


def one(keys, variables="", top=""):
    """A story whose first scene is on line 5, if `top` is empty."""
    return story(f"  a: {{{keys}}}", variables, top)


def codes(result):
    return [problem["code"] for problem in result["problems"]]


def trial(outcomes, check="noncombat"):
    return f"goto: end, check: {check}, outcomes: {{success: Yes., failure: No., {outcomes}}}"


EARNS = {
    "encoding": HEAD.encode() + b"blurb: Zo\xeb\n",
    "control-character": one('text: "\\e[2J", goto: end'),
    "yaml": HEAD + "scenes:\n  a:\n    - x\n   b: 1\n",
    "tab": HEAD + "scenes:\n\ta: {}\n",
    "needs-quotes": story("  a:\n    text: Room #3\n    goto: end"),
    "duplicate": story("  a: {goto: end}\n  a: {goto: end}"),
    "too-big": one("goto: end", "n: {means: 2000000000}"),
    "newer-format": one("goto: end", top="format: 99\n"),
    "unknown-key": one("goto: end, txet: Hm."),
    "missing-key": HEAD,
    "bad-value": one("ending: draw"),
    "conflict": one("goto: end, weight: 2"),
    "unknown-scene": one("goto: edn"),
    "unknown-name": one("goto: end, text: '${nobody}'"),
    "wrong-degree": one(trial("brilliant: Oh.")),
    "expression": one("goto: end, text: '${1 +}'"),
    "wrong-type": one("goto: [{if: 3, goto: end}, end]"),
    "no-way-on": one("text: Stuck."),
    "dead-end": one("choices: [{choice: Wait, once: true}]"),
    "endless": one("choices: [{choice: Wait}]"),
    "arithmetic": one("goto: end, set: {n: 1 // n}", "n: 0"),
    "no-lost-route": one("goto: end, set: {humanity: 0}"),
    "bad-call": one("goto: return"),
    "untrue": one("goto: end, assume: n > 0", "n: 0"),
    "not-introduced": one("goto: end, text: Oskar waits.", top="journal: {oskar: {name: Oskar}}\n"),
    "idle-fact": one("goto: end, text: [{if: n > 0, text: Up., assume: n >= 0}]", "n: 1"),
    "unreachable-scene": story("  a: {goto: end}\n  b: {goto: end}"),
    "unreachable-ending": story("  a: {goto: [{if: n > 0, goto: b}, end]}\n  b: {ending: defeat}", "n: 0"),
    "unreachable-choice": one("goto: end, choices: [{choice: Fly, if: n > 0, goto: end}]", "n: 0"),
    "unreachable-degree": one(trial("abysmal: Oh.")),
    "unreachable-passage": one("goto: end, text: [{if: n > 0, text: Never.}]", "n: 0"),
    "unused-variable": one("goto: end", "n: 0"),
    "not-inserted": one("goto: end, text: 'Day ${n} or {n}, {not} $5.'", "n: 0"),
    "other-markup": story("  a:\n    goto: end\n    text: Go [[north]]."),
    "dropped-quotes": story('  a:\n    goto: end\n    text: "Who is there?"'),
    "not-as-typed": one("goto: end, text: 'Agent ${n}'", "n: 007"),
    "set-above-text": one("goto: end, set: {n: roll(d6)}, text: 'Now ${n}'", "n: 0"),
    "bare-humanity": one("goto: end, set: {humanity: 5}"),
}


@pytest.mark.parametrize("code", CODES)
def test_every_code_can_be_earned(code, checked):
    result = checked(Path.cwd() if code == "unreadable" else EARNS[code])
    assert (code, CODES[code].severity) in [(problem["code"], problem["severity"]) for problem in result["problems"]]
    assert result["passed"] == (CODES[code].severity == "warning")


def test_the_manual_lists_every_code():
    rows = re.findall(
        r"^\| `([a-z-]+)` \| (error|warning) \| (.*) \|$",
        (TESTS.parent / "docs/checking.md").read_text(encoding="utf-8"),
        re.M,
    )
    assert rows == [(code, *entry) for code, entry in CODES.items()]


@pytest.mark.parametrize(
    ("name", "code", "line", "passed"),
    [
        ("choices_run_out", "dead-end", 5, False),
        ("loop_without_choice", "endless", 20, False),
        ("degree_out_of_reach", "unreachable-degree", 16, True),
        ("ending_out_of_reach", "unreachable-ending", 65, True),
    ],
)
def test_the_flawed_inputs(name, code, line, passed, checked):
    result = checked(FLAWED / f"{name}.yaml")
    assert (code, line) in [(problem["code"], problem["line"]) for problem in result["problems"]]
    assert (result["passed"], result["method"]) == (passed, "proved")
    assert not checked(FLAWED / f"{name}.yaml", "--strict")["passed"]
    assert code not in codes(checked(FLAWED / f"{name}.yaml", "--quick"))


@pytest.mark.parametrize(
    ("name", "way", "shown"),
    [
        ("choices_run_out", '1. hall: "Knock", roll ', "Nobody comes."),
        ("loop_without_choice", '1. hall: "Leave"\n', "You turn the corner."),
    ],
)
def test_the_printed_command_replays_the_error(name, way, shown, capsys):
    Path("my story.yaml").write_bytes((FLAWED / f"{name}.yaml").read_bytes())
    assert main(["check", "my story.yaml", "--rule", "dice=d20"]) == 1
    out = capsys.readouterr().out
    assert way in out
    assert main(shlex.split(re.search(r"Replay it: adventure (.*)", out)[1])) == 1
    replayed = capsys.readouterr().out
    assert shown in replayed
    assert re.search(r"error\[.*?\]", out)[0] in replayed
    assert [path.name for path in Path().iterdir()] == ["my story.yaml"]


def test_several_scenarios_and_the_counts(capsys):
    Path("a.yaml").write_text(story("  a: {text: &t One two three., choices: [{choice: Go on, text: *t, goto: end}]}"))
    Path("b.yaml").write_text(EARNS["unknown-scene"])
    assert main(["check", "b.yaml", "a.yaml"]) == 1
    out = capsys.readouterr().out
    assert "no scene is called `edn`" in out
    assert out.endswith("a.yaml: no errors, no warnings. 6 words, 2 scenes, 1 choice, 0 checks, 1 ending.\n")
    assert main(["check", "a.yaml", "--strict"]) == 0
    assert main(["check", "a.yaml", "nowhere"]) == main(["check", "a.yaml", "--rule", "dice=d7"]) == 2


def test_quick_leaves_the_arrays_alone():
    program = (
        "import sys; from adventure.cli import main; main(sys.argv[1:]); print({'numpy', 'scipy'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", program, "check", "--quick", str(TESTS / "inputs/clean.yaml")]
    assert subprocess.run(command, capture_output=True, text=True, check=True, cwd=TESTS.parent).stdout.endswith(
        "set()\n"
    )


@pytest.mark.parametrize(
    "source",
    [
        story("  a: {goto: end}\n  b:  # spare\n\n    goto: end\n    ignore: unreachable-scene"),
        story("  a: {goto: [{if: n > 0, goto: b}, end]}\n  b: {ending: defeat, ignore: [unreachable-ending]}", "n: 0"),
        one("goto: end", "n: {start: 0, ignore: unused-variable}"),
        one(trial("abysmal: {text: Oh., ignore: unreachable-degree}")),
        one("ignore: unreachable-degree, " + trial("abysmal: Oh.")),
        one("goto: end, text: [{by: stage, cases: {brink: {text: Cold., ignore: unreachable-passage}}}]"),
        one("goto: end, set: {humanity: 5}, ignore: bare-humanity"),
    ],
)
def test_a_warning_is_silenced_where_it_stands(source, checked):
    result = checked(source, "--strict")
    assert (result["passed"], result["problems"], result["silenced"]) == (True, [], 1)


def test_a_silence_does_not_reach_its_neighbours(checked):
    result = checked(story("  a: {goto: end}\n  b:\n    goto: end\n  c:\n    ignore: unreachable-scene\n    goto: end"))
    assert [(problem["code"], problem["line"]) for problem in result["problems"]] == [("unreachable-scene", 6)]
    assert codes(checked(one("goto: end", "m: 0, n: {start: 0, ignore: unused-variable}"))) == ["unused-variable"]
    cases = "{by: stage, cases: {brink: Cold., fraying: {text: Cool., ignore: unreachable-passage}}}"
    assert codes(checked(one(f"goto: end, text: [{cases}]"))) == ["unreachable-passage"]


NEVER = "[{if: n > 0, text: [{if: n > 1, text: Deep.}]}]"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (one(f"goto: end, text: {NEVER}", "n: 0"), ["passage"]),
        (
            one(f"goto: end, choices: [{{choice: X, if: n > 0, text: {NEVER}, {trial('abysmal: O')}}}]", "n: 0"),
            ["choice"],
        ),
        (story(f"  a: {{goto: [{{if: n > 0, goto: b}}, end]}}\n  b: {{text: {NEVER}, goto: end}}", "n: 0"), ["scene"]),
        (one(trial("abysmal: Oh."), top="options: {degrees: false}\n"), []),
        (one(trial("good: Fine., terrible: Oh."), top="character: {humanity: 1}\n" + GONE), ["degree"]),
        (one(trial("", "save")), []),
        # Shown anywhere is shown.
        (
            story(
                "  a: {text: [{use: p}], set: {n: 1}, goto: b}\n  b: {text: [{use: p}], goto: end}",
                "n: 0",
                "passages: {p: [{if: n > 0, text: Up., else: Down.}]}\n",
            ),
            [],
        ),
        (
            story("  a: {text: &p [{if: n > 0, text: Up.}], set: {n: 1}, goto: b}\n  b: {text: *p, goto: end}", "n: 0"),
            [],
        ),
        (one("goto: end, text: [{sequence: [First., {if: n == 0, text: Second.}]}]", "n: 0"), []),
        # Titles, labels, locks and blows are text too.
        (one("goto: end, title: [{if: n > 0, text: Up, else: Down}]", "n: 0"), ["passage"]),
        (
            story(
                "  a: {goto: [{if: n > 0, goto: end}, b]}\n  b: {ending: defeat, title: [{if: n > 0, text: Up}]}",
                "n: 0",
            ),
            ["passage", "ending"],
        ),
        (one("choices: [{choice: [{if: n > 0, text: Up, else: Down}], goto: end}]", "n: 0"), ["passage"]),
        (one("choices: [{choice: Go, if: n == 0, locked: Shut., goto: end}]", "n: 0"), ["passage"]),
        (
            one("goto: end, do: {strike: foe}", top=GONE + "cast: {foe: {humanity: 0, hit: Ow., miss: Ha.}}\n"),
            ["passage"],
        ),
        (
            one("ask: {into: who, prompt: Who}, goto: b", "who: Ash")
            + "  b: {text: [{by: who, cases: {Kit: Hello.}}], goto: end}",
            [],
        ),
    ],
)
def test_what_no_play_reaches(source, expected, checked):
    result = checked(source)
    assert (codes(result), result["method"]) == ([f"unreachable-{noun}" for noun in expected], "proved")


@pytest.mark.parametrize(
    ("keys", "warned"),
    [
        *((f"text: '${{{test}}}'", True) for test in ["humanity > 4", "3 >= humanity - 1", "humanity in (2, 3)"]),
        *((f"text: '${{{test}}}'", False) for test in ["humanity > scaled(4)", "humanity == 0", "1 <= humanity"]),
        ("text: '${foe.humanity < 2}'", True),
        ("text: '${humanity > foe.humanity}'", False),
        ("text: [{by: humanity, cases: {1-3: Low., 4+: High.}}]", True),
        ("text: [{by: stage, cases: {whole: High.}}]", False),
        ("set: {humanity: 'min(humanity + 1, 6)'}", True),
        ("set: {humanity: humanity - 2}", False),
        ("set: {humanity: scaled(7)}", False),
        ("set: {humanity: 0}", False),
    ],
)
def test_bare_humanity(keys, warned, checked):
    result = checked(one(f"goto: end, {keys}", top="cast: {foe: {humanity: 3}}\n"), "--quick")
    assert codes(result) == ["bare-humanity"] * warned


def test_a_named_expression_is_blamed_once(checked):
    source = one("goto: end, text: '${low} ${not low}'", "low: {means: humanity < 4}")
    assert [problem["line"] for problem in checked(source, "--quick")["problems"]] == [3]


@pytest.mark.parametrize(
    "keys",
    [
        "goto: end, text: '${1 // n}'",
        "goto: end, text: [{sequence: ['${1 // n}', Fine.]}]",
        "goto: end, text: [{if: 1 // n > 0, text: Hm.}]",
        "choices: [{choice: 'Pay ${1 // n}', goto: end}]",
        "choices: [{choice: Pay, if: n > 0, locked: '${1 // n}'}, {choice: Go, goto: end}]",
        "ending: defeat, title: '${1 // n}'",
    ],
)
@pytest.mark.parametrize("sampled", [True, False])
def test_arithmetic_fails_in_words_too(keys, sampled, checked, monkeypatch):
    if not sampled:
        monkeypatch.setattr(Inquiry, "sample", lambda self, simulator, rounds: None)
    first = "  a: {choices: [{choice: Keep, goto: end}, {choice: Spend, set: {n: 0}, goto: b}]}"
    result = checked(story(f"{first}\n  b: {{{keys}}}", "n: 1"))
    [error] = [problem for problem in result["problems"] if problem["severity"] == "error"]
    assert (error["code"], error["line"], error["values"]) == ("arithmetic", 6, {"n": "0"})
    assert [step["label"] for step in error["path"]] == ["Spend"]


def test_a_guarded_division_is_no_error(checked):
    choices = (
        "[{choice: Spend, if: n > 0, set: {n: n - 1}}, {choice: 'Share ${6 // n}', if: n > 0}, {choice: Go, goto: end}]"
    )
    assert codes(checked(one(f"choices: {choices}", "n: 2"))) == []


@pytest.mark.parametrize(("scenes", "expected"), [(50, []), (51, ["endless"])])
def test_too_long_a_chain_with_no_decision(scenes, expected, checked, monkeypatch):
    monkeypatch.setattr("adventure.engine.stepping.SCENE_RUN_LIMIT", 50)
    menu = "  a: {choices: [{choice: Go, goto: s1}]}\n"
    chain = "\n".join(f"  s{n}: {{goto: {f's{n + 1}' if n < scenes - 1 else 'end'}}}" for n in range(1, scenes))
    loop = f"  s1: {{set: {{n: n + 1}}, goto: [{{if: n < {scenes - 1}, goto: s1}}, end]}}"
    for source in (story(menu + chain), story(menu + loop, "n: 0")):
        result = checked(source)
        assert (codes(result), result["errors_proved"]) == (expected, True)
        assert all(len(problem["path"]) == 1 for problem in result["problems"])


def combination_lock(last):
    """Twelve right answers in a row, which no sample will give."""
    wrong = ", ".join(f"{{choice: Wrong {n}, goto: NEXT}}" for n in range(3))
    scene = f"  sN: {{choices: [{wrong}, {{choice: Right, set: {{n: n + 1}}, goto: NEXT}}]}}"
    scenes = [scene.replace("sN", f"s{n}").replace("NEXT", f"s{n + 1}") for n in range(12)]
    return story("\n".join([*scenes, f"  s12: {{{last}}}"]), "n: 0")


def test_an_error_too_rare_to_sample_is_found_with_its_path(checked):
    [error] = checked(combination_lock("choices: [{choice: Out, if: n < 12, goto: end}]"))["problems"]
    assert (error["code"], error["shortest"], error["values"]) == ("dead-end", True, {"n": "12"})
    assert [step["label"] for step in error["path"]] == ["Right"] * 12


def test_what_was_only_sampled_is_not_called_unreachable(checked, capsys):
    source = combination_lock("goto: end, text: [{if: n == 12, text: Open.}]")
    assert checked(source, "--strict")["passed"]
    hurried = checked(source, "--seconds", "0")
    assert (hurried["passed"], hurried["method"], hurried["problems"]) == (False, "sampled", [])
    assert [part["code"] for part in hurried["unsettled"]] == ["unreachable-passage"]
    assert main(["check", "story.yaml", "--seconds", "0", "--strict"]) == 3
    out = capsys.readouterr().out
    assert "not proved" in out.splitlines()[-1]
    assert "Only sampled" in out
    assert "Proved" not in out


def test_values_that_never_go_together_are_no_error(checked):
    first = "  a: {choices: [{choice: X, set: {x: true}, goto: b}, {choice: Y, set: {y: true}, goto: b}]}"
    last = "  b: {choices: [{choice: One, if: x or y, goto: end}, {choice: Both, if: x and y, goto: end}]}"
    result = checked(story(f"{first}\n{last}", "x: false, y: false"))
    assert (codes(result), result["method"]) == (["unreachable-choice"], "proved")


def test_calls_too_tangled_to_search_are_still_played(checked, monkeypatch):
    monkeypatch.setattr("adventure.prove.lowering.REPEAT_LIMIT", 300)
    again = ", ".join(f"{{choice: Door {n}, call: a, goto: [{{if: n == {n}, goto: end}}, stay]}}" for n in range(9))
    result = checked(one(f"choices: [{again}, {{choice: Out, if: visits(a) > 1, goto: return}}]", "n: 0"))
    assert (set(codes(result)), result["method"], result["errors_proved"]) == ({"bad-call"}, "sampled", False)


def test_a_loop_with_no_way_out_is_found_though_its_states_never_end(checked):
    counting = "  b: {choices: [{choice: N, set: {n: n + 1}}, {choice: M, if: n > m, set: {m: m + 1}}]}"
    source = story("  a: {choices: [{choice: In, goto: b}, {choice: Out, goto: end}]}\n" + counting, "n: 0, m: 0")
    result = checked(source)
    assert (codes(result), result["method"]) == (["endless"], "proved")


def test_scenes_that_only_a_hook_calls_are_connected(checked):
    source = story("  a: {title: A, goto: end}\n  b: {goto: return}", top="after_title: {call: b}\n")
    assert codes(checked(source)) == []


@pytest.mark.parametrize(("route", "warned"), [("{menu: shop}", True), ("shop", False)])
def test_an_opening_text_that_every_route_skips_is_reported(route, warned, capsys):
    shop = "  shop: {text: A bell rings., choices: [{choice: Stay, goto: stay}, {choice: Go, goto: end}]}"
    Path("story.yaml").write_text(story(f"  road: {{choices: [{{choice: In, goto: {route}}}]}}\n{shop}"))
    main(["check", "story.yaml"])
    assert ("opening text of `shop`" in " ".join(capsys.readouterr().out.split())) == warned
