"""A verdict in a writer's words, and as data."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from adventure.core.problems import Problem, printable
from adventure.core.wording import some
from adventure.prove.verdict import Counts, Diagnosis, Evidence, Verdict

if TYPE_CHECKING:
    from adventure.game.walkthrough import WrittenStep

WIDTH = 100
UNSETTLED_SHOWN = 20
NOUNS = {
    "unreachable-scene": "scene",
    "unreachable-ending": "ending",
    "unreachable-choice": "choice",
    "unreachable-degree": "degree",
    "unreachable-passage": "passage",
}


def told(step: "WrittenStep") -> str:
    if step.kind == "choose":
        return f'{step.scene}: "{step.label}"' + (f", with {step.upfront}" if step.upfront else "")
    if step.kind == "roll":
        return f"roll {step.value} ({step.gives})" if step.gives else f"roll {step.value}"
    return {"draw": "draw {}", "take": "take {}", "answer": 'answer "{}"'}[step.kind].format(step.value)


def path_lines(steps: Sequence["WrittenStep"]) -> list[str]:
    """A line for each choice, with the dice that follow it."""
    lines: list[list[str]] = []
    for step in steps:
        if step.kind == "choose" or not lines:
            lines.append([] if step.kind == "choose" else ["at the start"])
        lines[-1].append(told(step))
    return [printable(", ".join(line)) for line in lines]


def evidence_lines(evidence: Evidence) -> Iterator[str]:
    if not evidence.steps:
        yield "  It happens at the very start, before any choice."
    else:
        yield "  The shortest way there:" if evidence.shortest else "  The shortest way found (there may be a shorter):"
    number = 1
    for line, run in groupby(path_lines(evidence.steps)):
        times = len(list(run))
        again = f" ({times} times)" if times > 1 else ""
        yield textwrap.fill(line + again, WIDTH, initial_indent=f"  {number:>3}. ", subsequent_indent=" " * 9)
        number += times
    if evidence.values:
        values = ", ".join(
            f"{name} is {value[:60]}{'...' * (len(value) > 60)}" for name, value in evidence.values.items()
        )
        yield textwrap.fill(printable(f"By then {values}."), WIDTH, initial_indent="  ", subsequent_indent="  ")


def assurance(verdict: Verdict) -> Iterator[str]:
    """What was proved, and what was only sampled."""
    if not verdict.searched:
        yield "Not searched: dead ends and parts that no play reaches are found only without --quick."
        return
    other = "other " if verdict.count("error") else ""
    if verdict.sound:
        claim = (
            "there are no other errors" if other else "no play gets stuck or fails, and an ending is always in reach"
        )
        yield f"Proved, over every choice and roll: {claim}."
    else:
        yield f"Only sampled: {some(verdict.plays, 'play')} met no {other}error, but a rare one may remain."
        if verdict.unfinished:
            yield f"{verdict.unfinished:,} of them were still going round a loop when they were stopped."
    if verdict.unsettled:
        yield f"Only sampled: no play came to {some(len(verdict.unsettled), 'part')}, though a rare one might:"
    elif verdict.surveyed:
        flagged = verdict.silenced or any(finding.problem.code in NOUNS for finding in verdict.findings)
        yield f"Proved: some play reaches every {'other ' * bool(flagged)}scene, ending, choice, degree and passage."
    for problem in verdict.unsettled[:UNSETTLED_SHOWN]:
        name, line, column = problem.where
        yield f"  {name}:{line + 1}:{column + 1}: this {NOUNS[problem.code]}"
    if len(verdict.unsettled) > UNSETTLED_SHOWN:
        yield f"  and {len(verdict.unsettled) - UNSETTLED_SHOWN:,} more, which --json lists"
    yield from verdict.excuses


def tally(errors: int, warnings: int, silenced: int = 0) -> str:
    found = ", ".join(some(n, noun) if n else f"no {noun}s" for n, noun in ((errors, "error"), (warnings, "warning")))
    return found + (f" ({silenced:,} silenced)" if silenced else "")


def size(counts: Counts) -> str:
    return ", ".join(some(count, noun[:-1]) for noun, count in counts._asdict().items()) + "."


def problem_data(problem: Problem) -> dict[str, Any]:
    name, line, column = problem.where
    place = {"file": name, "line": line + 1, "column": column + 1}
    return {"severity": problem.severity, "code": problem.code, **place, "message": problem.message}


def finding_data(finding: Diagnosis, walkthrough: str | None) -> dict[str, Any]:
    data = problem_data(finding.problem)
    if evidence := finding.evidence:
        from adventure.game.walkthrough import keys_of

        path = [keys_of(step) for step in evidence.steps]
        data |= {"path": path, "shortest": evidence.shortest, "values": evidence.values, "walkthrough": walkthrough}
    return data


def verdict_data(verdict: Verdict, files: Mapping[Problem, str]) -> dict[str, Any]:
    return {
        "errors": verdict.count("error"),
        "warnings": verdict.count("warning"),
        "silenced": verdict.silenced,
        "problems": [finding_data(finding, files.get(finding.problem)) for finding in verdict.findings],
        "method": "proved" if verdict.proved else "sampled" if verdict.plays else "static",
        "errors_proved": verdict.sound,
        "plays": verdict.plays,
        "unsettled": [
            {key: value for key, value in problem_data(problem).items() if key not in ("severity", "message")}
            for problem in verdict.unsettled
        ],
        "counts": verdict.counts._asdict(),
    }
