"""`adventure check`: a scenario's errors and warnings, with the way to each error."""

import argparse
import gc
import json
import textwrap
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from adventure.cli import Refusal
from adventure.cli.scenarios import SCENARIO_HELP, add_rule, locate, refusal
from adventure.core.problems import Problem, ScenarioError, excerpt, printable
from adventure.core.shell import command_line
from adventure.core.wording import some
from adventure.load.loader import load
from adventure.prove import check, telling
from adventure.prove.allowance import MEGABYTES, SECONDS
from adventure.prove.verdict import Counts, Diagnosis, Verdict
from adventure.story.model import Scenario

PROVED, FAILED, NOT_PROVED = 0, 1, 3
STATUS = {"failed": FAILED, "not proved": NOT_PROVED, "proved": PROVED, "not searched": PROVED}  # the worst first


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenarios", metavar="SCENARIO", nargs="+", help=SCENARIO_HELP)
    parser.add_argument("--quick", action="store_true", help="read the scenario without searching its states")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.add_argument(
        "--seconds", type=amount, default=SECONDS, metavar="N", help=f"time for the search (default: {SECONDS})"
    )
    parser.add_argument(
        "--memory", type=amount, default=MEGABYTES, metavar="MB", help=f"memory for the search (default: {MEGABYTES})"
    )
    add_rule(parser)


def amount(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise argparse.ArgumentTypeError(f"give a number, not {printable(text)!r}")
    return float(text)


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
    gc.freeze()  # a big scenario is millions of objects, which the collector would go through again and again
    try:
        verdict = check(scenario, args.quick, args.seconds, args.memory)
    finally:
        gc.unfreeze()
    files = keep_walkthroughs(scenario, verdict, rules)
    outcome = verdict.outcome(args.strict)
    if not args.json:
        show(name, scenario, verdict, files)
    return {"passed": STATUS[outcome] == PROVED, "verdict": outcome, **telling.verdict_data(verdict, files)}


def keep_walkthroughs(scenario: Scenario, verdict: Verdict, rules: Mapping[str, str]) -> dict[Problem, str]:
    """They go in the data folder, named by their steps, so that the writer's own folder is left alone."""
    shown = [(problem, evidence) for problem, evidence in verdict.findings if evidence]
    if not shown:
        return {}
    from adventure.game.saves import home
    from adventure.game.walkthrough import SUFFIX, Walkthrough, name_of, save, written

    files, story = {}, name_of(scenario.path)
    for problem, evidence in shown:
        about = f"A way to an error[{problem.code}]: {problem.message}"
        walkthrough = Walkthrough(story, evidence.seed, rules, evidence.steps, about=about)
        mark = zlib.crc32(written(walkthrough).encode(errors="replace"))
        file = home() / "errors" / f"{printable(story)[:40]}-{problem.code}-{mark:08x}{SUFFIX}"
        try:
            save(walkthrough, file)
        except OSError:
            continue  # the path is printed all the same
        files[problem] = str(file)
    return files


def show(name: str, scenario: Scenario, verdict: Verdict, files: Mapping[Problem, str]) -> None:
    for problem, evidence in verdict.findings:
        print(excerpt(problem, scenario.notes.sources))
        if evidence:
            print(*telling.evidence_lines(evidence), sep="\n")
            if problem in files:
                replay = command_line("adventure", "test", name, files[problem], "--show")
                print(printable(f"  Replay it: {replay}"))
            else:
                print("  It could not be saved for replay, because the data folder cannot be written.")
        print()
    for line in telling.assurance(verdict):
        print(printable(line) if line[0] == " " else textwrap.fill(printable(line), telling.WIDTH))
    found = telling.tally(verdict.count("error"), verdict.count("warning"), verdict.silenced)
    doubt = "not proved; " if verdict.outcome() == "not proved" else ""
    print(printable(f"{name}: {doubt}{found}. {telling.size(verdict.counts)}"))
