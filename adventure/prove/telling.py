"""A verdict in a writer's words, and as data."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, takewhile
from typing import TYPE_CHECKING, Any

from adventure.core.problems import Place, Problem, printable
from adventure.core.wording import some
from adventure.core.wrapping import shortened, wrap
from adventure.prove.verdict import Counts, Diagnosis, Evidence, Verdict

if TYPE_CHECKING:
    from adventure.game.walkthrough import WrittenStep

WIDTH = 100
SHARED_STEPS = 4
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
        label = step.label if step.label.startswith(('"', "“")) else f'"{step.label}"'
        return f"{step.scene}: {label}" + (f", with {step.upfront}" if step.upfront else "")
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


def filled(words: str, hang: int = 0) -> str:
    return "\n".join(wrap(printable(words), WIDTH, hang))


def listing(names: Iterable[str]) -> Iterator[str]:
    """Indented lines of names with commas between them. No name is split."""
    lines = wrap(", ".join(printable(name).replace(" ", "\xa0") for name in names), WIDTH - 2)
    return ("  " + line.replace("\xa0", " ") for line in lines)


def evidence_lines(evidence: Evidence, previous: Evidence | None = None) -> Iterator[str]:
    """A play and its values. A long beginning that it shares with the `previous` one is not told again."""
    if not evidence.steps:
        yield "  It happens at the very start, before any choice."
    else:
        yield "  The shortest way there:" if evidence.shortest else "  The shortest way found (there may be a shorter):"
    lines, number = path_lines(evidence.steps), 1
    pairs = zip(lines, path_lines(previous.steps) if previous else (), strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    if shared >= SHARED_STEPS:
        yield f"    1. to {shared}. as in the way above"
        number += shared
    for line, run in groupby(lines[number - 1 :]):
        times = len(list(run))
        yield filled(f"  {number:>3}. {line}" + (f" ({times} times)" if times > 1 else ""), hang=9)
        number += times
    if evidence.values:
        values = ", ".join(f"{name} is {shortened(value, 60)}" for name, value in evidence.values.items())
        yield filled(f"  By then {values}.", hang=2)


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
    elif not verdict.plays:
        yield "Not searched: the story could not be laid out."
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


def place_data(where: Place) -> dict[str, Any]:
    return {"file": where.name, "line": where.line + 1, "column": where.column + 1}


def evidence_data(evidence: Evidence, walkthrough: str | None) -> dict[str, Any]:
    from adventure.game.walkthrough import keys_of  # so that --quick does not import the game

    path = [keys_of(step) for step in evidence.steps]
    return {"path": path, "shortest": evidence.shortest, "values": evidence.values, "walkthrough": walkthrough}


def finding_data(finding: Diagnosis, walkthrough: str | None) -> dict[str, Any]:
    problem, evidence, _ = finding
    data = {"severity": problem.severity, "code": problem.code, **place_data(problem.where), "message": problem.message}
    return data | evidence_data(evidence, walkthrough) if evidence else data


def verdict_data(verdict: Verdict, files: Mapping[Problem, str | None]) -> dict[str, Any]:
    return {
        "errors": verdict.count("error"),
        "warnings": verdict.count("warning"),
        "silenced": verdict.silenced,
        "problems": [finding_data(finding, files.get(finding.problem)) for finding in verdict.findings],
        "method": "proved" if verdict.proved else "sampled" if verdict.plays else "static",
        "errors_proved": verdict.sound,
        "plays": verdict.plays,
        "unsettled": [{"code": problem.code, **place_data(problem.where)} for problem in verdict.unsettled],
        "counts": verdict.counts._asdict(),
    }
