"""`adventure explore`: what can be true in a scene, whether something can happen, and where names are first met."""

import argparse
import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from adventure.cli import Refusal
from adventure.cli.proving import add_budget, keep_play, replay_line, searching
from adventure.cli.scenarios import add_rule, add_scenario, locate, refusal
from adventure.core.formula import ALWAYS, Formula
from adventure.core.problems import ScenarioError, printable, suggestion
from adventure.load.loader import load
from adventure.prove import answers, telling
from adventure.prove.allowance import Allowance
from adventure.prove.entering import Entering
from adventure.prove.happening import Happening
from adventure.prove.inquiry import Inquiry
from adventure.prove.meetings import Meetings
from adventure.prove.proper_names import proper_names
from adventure.prove.reading import Reading
from adventure.story.model import Scenario
from adventure.story.strands import as_read

SETTLED, NOT_SETTLED = 0, 3
EXAMPLES = """\
examples:
  adventure explore STORY --scene square                    what can be true on entering it
  adventure explore STORY --scene square --if "trust > 2"   the same, when that holds
  adventure explore STORY --can "dead and tobin in crew"    whether that ever happens, and how
  adventure explore STORY --names                           where each proper name is first met
  adventure explore STORY --names Oskar                     the same for one, with the plays
"""


class Reply(NamedTuple):
    """An inquiry's answer, in lines of text and as data."""

    lines: Iterable[str]
    data: dict[str, Any]


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog, parser.formatter_class = EXAMPLES, argparse.RawDescriptionHelpFormatter
    add_scenario(parser)
    parser.add_argument("--scene", metavar="ID", help="list what can be true on entering this scene")
    asked = parser.add_mutually_exclusive_group()
    asked.add_argument(
        "--if", dest="given", metavar="CONDITION", help="with --scene, count only the plays where it holds"
    )
    asked.add_argument(
        "--can", metavar="CONDITION", help="find a play that makes it true; with --scene, on entering that"
    )
    asked.add_argument(
        "--names", nargs="*", metavar="NAME", help="list where these names, or all not in the journal, can first be met"
    )
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")
    add_budget(parser)
    add_rule(parser)


def run(args: argparse.Namespace) -> int:
    if args.names is not None and args.scene is not None:
        raise Refusal("adventure: --names covers the whole story; leave out --scene", 2)
    if args.scene is None and args.can is None and args.names is None:
        raise Refusal(f"adventure: ask with --scene, --can or --names\n\n{EXAMPLES.rstrip()}", 2)
    scenario, test = opened_with_condition(args)
    if args.scene is not None and args.scene not in scenario.scenes:
        cure = suggestion(args.scene, scenario.scenes, "`adventure map` shows them")
        raise Refusal(printable(f"adventure: there is no scene called `{args.scene}`; {cure}"), 2)
    if args.names is not None:
        reply = first_meetings(scenario, args)
    elif args.can is not None:
        reply = happening(scenario, test, args)
    else:
        reply = entering(scenario, test, args)
    if args.json:
        print(json.dumps(reply.data, indent=2))
    else:
        print(*reply.lines, *map(telling.filled, reply.data["excuses"]), sep="\n")
    return SETTLED if reply.data["settled"] else NOT_SETTLED


def opened_with_condition(args: argparse.Namespace) -> tuple[Scenario, Formula]:
    """The condition is read with the story, so that the story counts whatever it asks about, such as `visits`."""
    typed = {option: text for option, text in (("--can", args.can), ("--if", args.given)) if text is not None}
    try:
        scenario = load(locate(args.scenario), dict(args.rule), facts=typed)
    except ScenarioError as error:
        raise refusal(error) from None
    return scenario, scenario.always[-1].claim if typed else ALWAYS


def carried_out(inquiry: Inquiry) -> dict[str, Any]:
    with searching() as watch:
        inquiry.carry_out(watch)
    return {"settled": inquiry.is_settled, "excuses": [] if inquiry.is_settled else inquiry.excuses()}


def entering(scenario: Scenario, given: Formula, args: argparse.Namespace) -> Reply:
    inquiry = Entering(scenario, args.scene, given, Allowance(args.seconds, args.memory))
    data = carried_out(inquiry) | answers.entering_data(inquiry)
    return Reply(answers.entering_lines(inquiry, args.scene, args.given), data)


def happening(scenario: Scenario, test: Formula, args: argparse.Namespace) -> Reply:
    inquiry = Happening(scenario, test, args.scene, Allowance(args.seconds, args.memory))
    data = carried_out(inquiry) | {"answer": inquiry.answer}
    lines = [answers.happening_line(inquiry.answer, args.can, args.scene)]
    if play := inquiry.play:
        file = keep_play(scenario, dict(args.rule), play, "can", f"A way to make this true: {args.can}")
        lines += [*telling.evidence_lines(play), replay_line(args.scenario, file)]
        data |= telling.evidence_data(play, file)
    return Reply(lines, data)


def first_meetings(scenario: Scenario, args: argparse.Namespace) -> Reply:
    given = {as_read(name).strip(): list[str]() for name in args.names}
    if "" in given:
        raise Refusal("adventure: a name cannot be empty", 2)
    names = given or proper_names(Reading(scenario))
    inquiry = Meetings(scenario, names, bool(given), Allowance(args.seconds, args.memory))
    data = carried_out(inquiry)
    return Reply(answers.meetings_lines(inquiry), data | answers.meetings_data(inquiry))
