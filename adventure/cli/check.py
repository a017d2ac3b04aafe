"""`adventure check`: a scenario's errors and warnings, with the way to each error."""

import argparse
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from adventure.cli import Refusal
from adventure.cli.proving import add_budget, keep_play, replay_line, searching
from adventure.cli.scenarios import SCENARIO_HELP, add_rule, locate, refusal
from adventure.core.problems import Problem, ScenarioError, excerpt, printable
from adventure.core.wording import some
from adventure.load.loader import load
from adventure.prove import check, telling
from adventure.prove.verdict import Counts, Diagnosis, Verdict, with_plays
from adventure.story.model import Scenario

PROVED, FAILED, NOT_PROVED = 0, 1, 3
STATUS = {"failed": FAILED, "not proved": NOT_PROVED, "proved": PROVED, "not searched": PROVED}  # the worst first


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenarios", metavar="SCENARIO", nargs="+", help=SCENARIO_HELP)
    parser.add_argument("--quick", action="store_true", help="read the scenario without searching its states")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    add_budget(parser)
    add_rule(parser)


def run(args: argparse.Namespace) -> int:
    results: list[dict[str, Any]] = []
    for name, path in [(name, locate(name)) for name in args.scenarios]:
        if results and not args.json:
            print(flush=True)
        results.append({"scenario": name, **examine(name, path, args)})
    worst = min((result["verdict"] for result in results), key=list(STATUS).index)
    if args.json:
        print(json.dumps({"passed": STATUS[worst] == PROVED, "verdict": worst, "scenarios": results}, indent=2))
    return STATUS[worst]


def examine(name: str, path: Path, args: argparse.Namespace) -> dict[str, Any]:
    rules = dict(args.rule)
    try:
        scenario = load(path, rules)
    except ScenarioError as error:
        if refusal(error).status == 2:
            raise Refusal(f"{printable(name)}: {error}" if len(args.scenarios) > 1 else str(error), 2) from None
        if not args.json:
            found = some(len(error.problems), "error")
            print(error, "", printable(f"{name}: {found}. It can be searched once it loads."), sep="\n")
        unloaded = Verdict([Diagnosis(problem) for problem in error.problems], Counts(0, 0, 0, 0, 0))
        return {"passed": False, "verdict": "failed", **telling.verdict_data(unloaded, {}), "counts": None}
    with searching() as watch:
        verdict = check(scenario, quick=args.quick, seconds=args.seconds, megabytes=args.memory, watch=watch)
    files = keep_plays(scenario, verdict, rules)
    outcome = verdict.outcome(args.strict)
    if not args.json:
        show(name, scenario, verdict, files)
    return {"passed": STATUS[outcome] == PROVED, "verdict": outcome, **telling.verdict_data(verdict, files)}


def keep_plays(scenario: Scenario, verdict: Verdict, rules: Mapping[str, str]) -> dict[Problem, str | None]:
    files, shown = {}, with_plays(verdict.findings)
    for problem, evidence, _ in verdict.findings:
        if evidence and problem in shown:
            about = f"A way to an error[{problem.code}]: {problem.message}"
            files[problem] = keep_play(scenario, rules, evidence, kind=problem.code, about=about)
    return files


def show(name: str, scenario: Scenario, verdict: Verdict, files: Mapping[Problem, str | None]) -> None:
    further = [each.problem for each in verdict.findings if each.evidence and each.problem not in files]
    if further:
        print(*further, sep="\n")
        print(f"Those are {some(len(further), 'further mention')} of the names below. --json has a play to each.\n")
    previous = None
    for problem, evidence, _ in verdict.findings:
        if not evidence:
            print(excerpt(problem, scenario.notes.sources), end="\n\n")
        elif problem in files:
            print(excerpt(problem, scenario.notes.sources), *telling.evidence_lines(evidence, previous), sep="\n")
            print(replay_line(name, files[problem]), end="\n\n")
            previous = evidence
    for line in telling.assurance(verdict):
        print(printable(line) if line[0] == " " else telling.filled(line))
    found = telling.tally(verdict.count("error"), verdict.count("warning"), verdict.silenced)
    doubt = "not proved; " if verdict.outcome() == "not proved" else ""
    print(printable(f"{name}: {doubt}{found}. {telling.size(verdict.counts)}"))
