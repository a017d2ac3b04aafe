"""`adventure playtest`: a story's odds."""

import argparse
import os
import re
from collections.abc import Callable
from math import inf
from pathlib import Path

from adventure.cli import Refusal
from adventure.cli.progress import Progress
from adventure.cli.questions import answer
from adventure.cli.reporting import add_formats, deliver
from adventure.cli.scenarios import add_rule, add_scenario, pair, tangled
from adventure.cli.variants import BEST, Request
from adventure.core.files import typed_path
from adventure.core.problems import printable
from adventure.game.walkthrough import SUFFIX
from adventure.playtest.players import POLICIES
from adventure.playtest.report import PARTS
from adventure.playtest.scheduler import Scheduler
from adventure.playtest.study import Brief, Detail
from adventure.playtest.targets import COUNTS, Target
from adventure.solve.budget import MEGABYTES, SECONDS, TooBig

MANY_SECONDS = 300  # for a command with several variants
CLASHES = {
    "matters": ("compare", "against", "read", "balance", "each_ending", "policy"),
    "balance": ("compare", "against", "read", "policy"),
    "against": ("compare", "read"),
    "read": ("target", "each_ending"),
    "quick": ("thorough",),
    "measure": ("goal",),
}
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


def target(text: str) -> Target:
    """Reads `lost=25%`. A chance may also be a fraction, as in `lost=0.25`."""
    figure, value = pair(text)
    try:
        number = float(value.strip().removesuffix("%"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"write it as FIGURE=25%, not {printable(text)!r}") from None
    if "%" in value or (number > 1 and figure not in COUNTS):
        number /= 100
    if not 0 <= number <= (1e9 if figure in COUNTS else 1):
        raise argparse.ArgumentTypeError("a chance is from 0% to 100%")
    return Target(figure, number)


def arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    add_rule(parser)
    add = parser.add_argument
    add("--set", action="append", type=pair, default=[], metavar="NAME=VALUE", help="override a starting value")

    group = parser.add_argument_group("the player")
    add, either = group.add_argument, group.add_mutually_exclusive_group().add_argument
    either("--policy", type=str.lower, choices=[*POLICIES, BEST], default="random", help="how the player plays")
    either("--goal", default="", metavar="ENDING", help="play as well as possible toward an ending or a rank")
    add("--choose", action="append", default=[], metavar="LABEL", help="always take this choice when it is offered")
    add("--measure", default="", metavar="ENDING", help="judge choices, checks and settings by this, and not victory")

    add = parser.add_argument_group("questions").add_argument
    add("--matters", action="store_true", help="vary each option and starting value, and rank them by their effect")
    add("--only", action="append", default=[], metavar="NAME,...", help="with --matters, vary only these")
    add("--balance", action="store_true", help="random, sensible and best play side by side, with --each-ending")
    add("--each-ending", action="store_true", help="add each ending's chance for a player who aims at it")
    add(
        "--compare",
        action="append",
        type=pair,
        metavar="KEY=A,B",
        help="set side by side values (or a range, 2..6) of an option, a start, `policy`, `choose` or `rules`; "
        "twice for a grid",
    )
    add("--target", type=target, metavar="FIGURE=N%", help="with --compare, find the value that gives this figure")
    add("--against", metavar="SCENARIO", help="show what differs from this earlier version of the story")
    add("--read", metavar="ENDING", help="print a typical playthrough to an ending or a rank")
    add("--record", type=new_walkthrough, metavar="FILE", help="with --read, also write that play as a walkthrough")

    add = parser.add_argument_group("how much").add_argument
    add("--list", action="append", type=str.lower, choices=PARTS, default=[], help="give only this part, in full")
    add("--full", action="store_true", help="give every part in full")
    add("--quick", action="store_true", help="only the odds, with no further solves for choices, checks or findings")
    add("--thorough", action="store_true", help="solve whatever would be sampled or skipped in a big story")
    add("--runs", type=positive(int), default=0, metavar="N", help="sample this many plays instead of solving")
    add("--seed", type=int, default=0, metavar="N", help="the luck of whatever is sampled")
    add(
        "--seconds",
        type=positive(float),
        metavar="N",
        help=f"time for the whole command ({SECONDS}, or {MANY_SECONDS} with several variants or --thorough)",
    )
    add("--memory", type=positive(float), default=MEGABYTES, metavar="MB", help=f"memory for it ({MEGABYTES})")
    add_formats(parser)


def refuse_clashes(args: argparse.Namespace) -> None:
    """Refuses options that ask different questions, or that go with another which is missing."""
    if args.record and (not args.read or args.compare or args.set):
        raise Refusal("adventure: --record goes with --read, and a walkthrough cannot hold --compare or --set", 2)
    if args.only and not args.matters:
        raise Refusal("adventure: --only goes with --matters", 2)
    if args.target and len(args.compare or ()) != 1:
        raise Refusal("adventure: --target goes with one --compare, as in --compare hp=5..40 --target lost=25%", 2)
    given = {name for name, value in vars(args).items() if value and (name, value) != ("policy", "random")}
    for name, others in CLASHES.items():
        if name in given and (clash := next((other for other in others if other in given), None)):
            message = f"adventure: --{name} does not go with --{clash.replace('_', '-')}; run one, and then the other"
            raise Refusal(message, 2)


def brief_of(args: argparse.Namespace) -> Brief:
    if args.compare or args.against or args.matters or args.read or args.quick:
        detail = Detail.COVERAGE
    else:
        detail = Detail.TAKERS if "choices" in args.list else Detail.OUTCOMES
    return Brief(
        policy=args.policy,
        goal=args.goal,
        measure=args.measure,
        runs=args.runs,
        seed=args.seed,
        detail=detail,
        thorough=args.thorough,
    )


def seconds_for(args: argparse.Namespace) -> float:
    """A number of runs is played in full, unless a time is given too."""
    if args.seconds:
        return float(args.seconds)
    if args.runs:
        return inf
    many = args.compare or args.against or args.matters or args.each_ending or args.thorough
    return MANY_SECONDS if many else SECONDS


def run(args: argparse.Namespace) -> int:
    refuse_clashes(args)
    if args.balance:
        args.compare, args.each_ending = [("policy", f"random,sensible,{BEST}")], True
    if args.full or args.html or args.csv:
        args.list = PARTS
    try:
        with Progress() as progress, Scheduler(seconds_for(args), args.memory, progress) as scheduler:
            report, data = answer(Request(args, brief_of(args)), scheduler)
    except TooBig as too_big:
        raise tangled(too_big.limit) from None
    deliver(report, data, args)
    return 0
