"""`adventure playtest`: a story's odds."""

import argparse
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from adventure.cli import Refusal
from adventure.cli.progress import Progress
from adventure.cli.reporting import add_formats, deliver
from adventure.cli.scenarios import add_rule, add_scenario, opened, pair, tangled
from adventure.core.files import typed_path
from adventure.core.problems import listed, printable, suggestion
from adventure.game.game import Game
from adventure.load.keys import RANKS
from adventure.playtest import reading
from adventure.playtest.comparison import comparison
from adventure.playtest.findings import findings
from adventure.playtest.names import Names
from adventure.playtest.report import endings_in_order, report, way_of_playing
from adventure.playtest.study import Brief, Study, endings_of, prepared, studied
from adventure.playtest.summary import as_data
from adventure.reports.model import Passage, Report, Section
from adventure.solve.budget import MEGABYTES, SECONDS, TooBig
from adventure.solve.policies import POLICIES
from adventure.story.model import Scenario
from adventure.tools.walkthrough import SUFFIX, write_walkthrough

THOUSANDS = re.compile(r",(?=\d{3}\b)")
COMMA = re.compile(r",(?![^\[]*\])")  # a value may itself be a list


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not (value := kind(THOUSANDS.sub("", text))) > 0:
            raise argparse.ArgumentTypeError("it must be more than 0")
        return value

    return number


def new_walkthrough(text: str) -> Path:
    path = typed_path(text)
    if path.suffix != SUFFIX or path.exists():
        raise argparse.ArgumentTypeError(f"name a new file that ends in {SUFFIX}")
    return path


def arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    add_rule(parser)
    add = parser.add_argument
    add("--set", action="append", type=pair, default=[], metavar="NAME=VALUE", help="override a starting value")
    player = parser.add_mutually_exclusive_group()
    player.add_argument("--policy", type=str.lower, choices=POLICIES, default="random", help="how the player plays")
    player.add_argument(
        "--goal", default="", metavar="ENDING", help="play as well as possible toward an ending or a rank"
    )
    add("--runs", type=positive(int), default=0, metavar="N", help="sample this many plays instead of solving")
    add("--seed", type=int, default=0, metavar="N", help="the luck of whatever is sampled")
    add(
        "--compare",
        action="append",
        type=pair,
        metavar="KEY=A,B,...",
        help="set values of an option, a start or `policy` side by side",
    )
    add("--read", metavar="ENDING", help="print a typical playthrough to an ending or a rank")
    add("--record", type=new_walkthrough, metavar="FILE", help="with --read, also write that play as a walkthrough")
    add("--full", action="store_true", help="list every scene, choice and degree")
    add("--thorough", action="store_true", help="compare each choice with its neighbours, however big the story")
    add("--seconds", type=positive(float), default=SECONDS, metavar="N", help=f"time for an exact solve ({SECONDS})")
    add("--memory", type=positive(float), default=MEGABYTES, metavar="MB", help=f"memory for one ({MEGABYTES})")
    add_formats(parser)


def run(args: argparse.Namespace) -> int:
    if args.record and (not args.read or args.compare or args.set):
        raise Refusal("adventure: --record goes with --read, and a walkthrough cannot hold --compare or --set", 2)
    scenarios = variants(args)
    for wanted in filter(None, (args.goal, args.read)):
        refuse_unknown(next(iter(scenarios.values())).scenario, wanted)
    try:
        with Progress() as progress:
            result, data = (read if args.read else examine)(scenarios, args, progress)
    except TooBig as too_big:
        raise tangled(too_big.limit) from None
    deliver(result, data, args)
    return 0


class Variant(NamedTuple):
    """`topic` tells it from the others in a comparison."""

    scenario: Scenario
    brief: Brief
    topic: str = ""


def variants(args: argparse.Namespace) -> dict[str, Variant]:
    """By the compared value. All are loaded first, so that a mistake in the last does not waste the others' time."""
    brief = Brief(args.policy, args.goal, args.runs, args.seed, args.seconds, args.memory)
    rules, starts = dict(args.rule), dict(args.set)
    if not args.compare:
        return {"": Variant(opened(args.scenario, rules, starts), brief)}
    [(key, given), *others] = args.compare
    values = list(dict.fromkeys(filter(None, map(str.strip, COMMA.split(given)))))
    if len(values) < 2 or others:
        raise Refusal("adventure: --compare takes one key, with two or more values, as in dice=d10,3d6", 2)
    plain = opened(args.scenario)
    option = key.lower() in plain.rules.option_fields
    if key == "policy" and key not in plain.variables:
        if brief.goal or not set(values) <= set(POLICIES):
            raise Refusal(f"adventure: the policies to compare are {listed(POLICIES, 'and')}, with no --goal", 2)
        scenario = opened(args.scenario, rules, starts)
        return {value: Variant(scenario, replace(brief, policy=value), f"{value}: ") for value in values}
    overrides = {
        value: (rules | {key: value}, starts) if option else (rules, starts | {key: value}) for value in values
    }
    return {
        value: Variant(opened(args.scenario, *both), brief, f"{key}={value}: ") for value, both in overrides.items()
    }


def refuse_unknown(scenario: Scenario, wanted: str) -> None:
    if not endings_of(scenario, wanted):
        known = [*scenario.endings, *(rank for rank in RANKS if endings_of(scenario, rank))]
        cure = suggestion(wanted, known, f"use {listed(known)}" if known else "it has no endings yet")
        raise Refusal(printable(f"adventure: this story has no ending or rank `{wanted}`; {cure}"), 2)


def subtitle(study: Study, args: argparse.Namespace) -> str:
    by_policy = bool(args.compare) and args.compare[0][0] == "policy"
    changes = [f"{key}={value}" for key, value in (*args.rule, *args.set)]
    return ", ".join([f"{study.scenario.rules.title} rules", *changes, *([] if by_policy else [way_of_playing(study)])])


def examine(scenarios: dict[str, Variant], args: argparse.Namespace, progress: Progress) -> tuple[Report, Any]:
    studies, notes, data, readings = {}, {}, {}, []
    for value, (scenario, brief, topic) in scenarios.items():
        progress.topic = topic
        try:
            study = studies[value] = studied(scenario, brief, progress)
        except KeyboardInterrupt:
            if not studies:
                raise
            break
        names = Names(study.model.program)
        progress.stage("Looking for findings")
        notes[value] = findings(study, names, args.thorough)
        data[value] = as_data(study, names, notes[value])
        if study.interrupted:
            break
        if args.html:
            games = reading.typical(study.model, study.policy, likeliest_of_each_rank(study), brief.seed)
            readings += [passage(game, progress.topic) for game in games if game]
    first, figures = next(iter(studies.values())), next(iter(data.values()))
    full = bool(args.full or args.html or args.csv)
    if args.compare:
        result = comparison(args.compare[0][0], studies, notes, subtitle(first, args), full)
        figures = figures | {"compare": {"key": args.compare[0][0], "values": data}}
    else:
        result = report(first, names, notes[""], subtitle(first, args), full)
    if readings:
        result = replace(result, sections=[*result.sections, Section("Typical playthroughs", readings)])
    return result, figures


def likeliest_of_each_rank(study: Study) -> list[list[str]]:
    likely = (ending for ending in reversed(endings_in_order(study)) if study.sample.sums.endings.get(ending))
    return [[ending] for ending in reversed({study.scenario.endings[e].ending: e for e in likely}.values())]


def passage(game: Game, topic: str) -> Passage:
    return Passage(topic + Names(game.program).ending(game.point.scene), reading.as_fiction(game))


def read(scenarios: dict[str, Variant], args: argparse.Namespace, progress: Progress) -> tuple[Report, Any]:
    found: list[Passage] = []
    for scenario, brief, topic in scenarios.values():
        progress.topic = topic
        study = prepared(scenario, brief, progress)
        progress.stage("Looking for a typical play")
        [game] = reading.typical(study.model, study.policy, [endings_of(scenario, args.read)], brief.seed)
        if not game:
            cure = "" if args.goal == args.read else f"; try adding --goal {args.read}"
            raise Refusal(
                printable(f"adventure: {topic}none of {sum(reading.SEARCH):,} plays reached `{args.read}`{cure}")
            )
        found.append(passage(game, topic))
        if args.record:
            write_walkthrough(game, args.record, dict(args.rule), text=False)
    data = {"playthroughs": [{"title": each.title, "text": [p.text for p in each.paragraphs]} for each in found]}
    return Report(scenario.title, subtitle(study, args), [Section("A typical playthrough", found)]), data
