"""`adventure playtest`: a story's odds."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from adventure.cli import Refusal
from adventure.cli.progress import Progress
from adventure.cli.reporting import add_formats, deliver
from adventure.cli.scenarios import add_rule, add_scenario, pair, tangled
from adventure.cli.variants import Variant, variants
from adventure.core.files import typed_path
from adventure.core.problems import listed, printable, suggestion
from adventure.game.game import Game
from adventure.game.walkthrough import SUFFIX, write_walkthrough
from adventure.load.keys import RANKS
from adventure.playtest import reading
from adventure.playtest.comparison import comparison
from adventure.playtest.conditions import conditions
from adventure.playtest.findings import findings
from adventure.playtest.names import Names
from adventure.playtest.players import POLICIES
from adventure.playtest.report import endings_in_order, report, way_of_playing
from adventure.playtest.study import Study, endings_of, prepared, studied
from adventure.playtest.summary import as_data, what_was_tested
from adventure.reports.model import Playthrough, Prose, Report, Section
from adventure.solve.budget import MEGABYTES, SECONDS, TooBig
from adventure.story.model import Scenario

THOUSANDS = re.compile(r",(?=\d{3}\b)")


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    """An argument's type: a number above 0, which may be written as `10,000`."""

    def number(text: str) -> float:
        value = kind(THOUSANDS.sub("", text))
        if not value > 0:  # which NaN is not
            raise argparse.ArgumentTypeError("it must be more than 0")
        return value

    return number


def new_walkthrough(text: str) -> Path:
    if not text.endswith(SUFFIX) or os.path.lexists(typed_path(text)):
        raise argparse.ArgumentTypeError(f"name a new file that ends in {SUFFIX}")
    return typed_path(text)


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
    add(
        "--choose",
        action="append",
        default=[],
        metavar="LABEL",
        help="always take this choice, named by its label or id, when it is offered",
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
    try:
        scenarios = variants(args)
        for wanted in filter(None, (args.goal, args.read)):
            refuse_unknown(next(iter(scenarios.values())).scenario, wanted)
        answer = reading_report if args.read else odds_report
        with Progress() as progress:
            result, data = answer(scenarios, args, progress)
    except TooBig as too_big:
        raise tangled(too_big.limit) from None
    deliver(result, data, args)
    return 0


def refuse_unknown(scenario: Scenario, wanted: str) -> None:
    """Refuses a word that is neither one of the story's endings nor the rank of one."""
    if not endings_of(scenario, wanted):
        known = [*scenario.endings, *(rank for rank in RANKS if endings_of(scenario, rank))]
        cure = suggestion(wanted, known, f"use {listed(known)}" if known else "it has no endings yet")
        raise Refusal(printable(f"adventure: this story has no ending or rank `{wanted}`; {cure}"), 2)


def subtitle(study: Study, args: argparse.Namespace) -> str:
    """The rules, the overrides and the way of playing, in a line."""
    parts = [f"{study.scenario.rules.book.title} rules"]
    parts += [f"{key}={value}" for key, value in (*args.rule, *args.set)]
    if not args.compare or args.compare[0][0] != "policy":
        parts.append(way_of_playing(study))
    return ", ".join(parts)


def odds_report(scenarios: dict[str, Variant], args: argparse.Namespace, progress: Progress) -> tuple[Report, Any]:
    """The report of one study or a comparison, and its JSON. An interruption gives the studies made so far."""
    studies: dict[str, Study] = {}
    found, data = {}, {}
    playthroughs = []
    for value, (scenario, brief, topic) in scenarios.items():
        progress.topic = topic
        try:
            study = studied(scenario, brief, progress)
        except KeyboardInterrupt:
            if not studies:
                raise
            break
        names = Names(study.model.program)
        progress.stage("Looking for findings")
        studies[value] = study
        found[value] = findings(study, names, args.thorough)
        data[value] = as_data(study, names, found[value])
        if study.interrupted:
            break
        if args.html:
            games = reading.typical_games(study.model, study.policy, likeliest_of_each_rank(study), brief.seed)
            playthroughs += [playthrough(game, topic) for game in games if game]

    first = next(iter(studies))
    heading, full = subtitle(studies[first], args), bool(args.full or args.html or args.csv)
    if args.compare:
        [(key, _)] = args.compare
        result = comparison(key, studies, found, subtitle=heading, full=full)
        figures = data[first] | {"compare": {"key": key, "values": data}}
    else:
        result = report(studies[first], names, found[first], subtitle=heading, full=full)
        figures = data[first]
    if playthroughs:
        result = replace(result, sections=[*result.sections, Section("Typical playthroughs", playthroughs)])
    return result, figures


def likeliest_of_each_rank(study: Study) -> list[list[str]]:
    """For each rank, the likeliest of its endings that the sample reached, in a list of its own."""
    likeliest: dict[str | None, list[str]] = {}
    for ending in endings_in_order(study):
        if study.sample.sums.endings.get(ending):
            likeliest.setdefault(study.scenario.endings[ending].ending, [ending])
    return list(likeliest.values())


def playthrough(game: Game, topic: str) -> Playthrough:
    return Playthrough(topic + Names(game.program).ending(game.point.scene), reading.playthrough_lines(game))


def reading_report(scenarios: dict[str, Variant], args: argparse.Namespace, progress: Progress) -> tuple[Report, Any]:
    """The report of `--read`, and its JSON."""
    found: list[Playthrough] = []
    studies = []
    for scenario, brief, topic in scenarios.values():
        progress.topic = topic
        study = prepared(scenario, brief, progress)
        studies.append(study)
        progress.stage("Looking for a typical play")
        [game] = reading.typical_games(study.model, study.policy, [endings_of(scenario, args.read)], brief.seed)
        if not game:
            cure = "" if args.goal == args.read else f"; try adding --goal {args.read}"
            raise Refusal(
                printable(f"adventure: {topic}none of {sum(reading.SEARCH):,} plays reached `{args.read}`{cure}")
            )
        found.append(playthrough(game, topic))
        if args.record:
            record(game, args)
    first, names = studies[0], Names(studies[0].model.program)
    texts = [{"title": each.title, "text": [line.text for line in each.paragraphs]} for each in found]
    sections = [Section("", list(map(Prose, conditions(studies, names)))), Section("A typical playthrough", found)]
    result = Report(first.scenario.title, subtitle(first, args), sections)
    return result, what_was_tested(first, names) | {"playthroughs": texts}


def record(game: Game, args: argparse.Namespace) -> None:
    """Writes a play as the walkthrough that `--record` names."""
    if os.path.lexists(args.record):
        raise Refusal(printable(f"adventure: {args.record} has been made in the meantime; name a new file"))
    try:
        write_walkthrough(game, args.record, dict(args.rule), text=False)
    except OSError as error:
        raise Refusal(printable(f"adventure: cannot write {args.record}: {error.strerror}")) from None
    print(printable(f"Wrote {args.record}"), file=sys.stderr)
