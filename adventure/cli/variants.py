"""What `playtest` is asked to study: one scenario for each compared value, with its overrides checked."""

import argparse
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from adventure.cli import Refusal
from adventure.cli.scenarios import opened
from adventure.core.problems import listed, printable, quoted, suggestion
from adventure.core.sheet import Sheet, Slot
from adventure.core.shell import command_line
from adventure.engine.program import Program
from adventure.load.books import BOOK
from adventure.playtest.names import Names, file_and_line
from adventure.playtest.overwrites import Overwrite, WastedStart, play_alike, wasted_start
from adventure.playtest.players import POLICIES
from adventure.playtest.rewards import settable
from adventure.playtest.study import Brief
from adventure.solve.figures import CoverageKey
from adventure.story.model import Scenario

COMMA = re.compile(r",(?![^\[]*\])")  # a value may itself be a list
MOST_NAMED = 4


class Variant(NamedTuple):
    """One scenario and what is asked of it. `topic` tells it from the others in a comparison."""

    scenario: Scenario
    brief: Brief
    topic: str = ""


def variants(args: argparse.Namespace) -> dict[str, Variant]:
    """By the compared value. All are loaded first, so that a mistake in the last does not waste the others' time."""
    key, values = comparison_asked(args)
    rules, starts = dict(args.rule), dict(args.set)
    plain = opened(args.scenario, {BOOK: rules[BOOK]} if BOOK in rules else {})
    brief = Brief(
        policy=args.policy,
        goal=args.goal,
        runs=args.runs,
        seed=args.seed,
        seconds=args.seconds,
        megabytes=args.memory,
        forced=forced_choices(args.choose, plain),
    )
    if not key or (key == "policy" and key not in plain.variables):
        scenario = opened(args.scenario, rules, starts) if rules or starts else plain
        if key and (brief.goal or not set(values) <= set(POLICIES)):
            raise Refusal(f"adventure: the policies to compare are {listed(POLICIES, 'and')}, with no --goal", 2)
        found = {value: Variant(scenario, replace(brief, policy=value), f"{value}: ") for value in values}
        found = found or {"": Variant(scenario, brief)}
    else:
        found = {}
        for value in values:
            if key.lower() in (BOOK, *plain.rules.book.option_fields):
                scenario = opened(args.scenario, rules | {key: value}, starts)
            else:
                scenario = opened(args.scenario, rules, starts | {key: value})
            found[value] = Variant(scenario, brief, f"{key}={value}: ")
        refuse_overwritten("--compare", key, {value: each.scenario for value, each in found.items()}, args)
    for name in starts.keys() - {key} if len(found) > 1 else starts:
        refuse_overwritten("--set", name, {starts[name]: next(iter(found.values())).scenario}, args)
    return found


def comparison_asked(args: argparse.Namespace) -> tuple[str, list[str]]:
    """The key and the values of `--compare`. Both are empty without it."""
    if not args.compare:
        return "", []
    [(key, given), *others] = args.compare
    values = [value.strip() for value in COMMA.split(given)]
    values = list(dict.fromkeys(filter(None, values)))
    if len(values) < 2 or others:
        raise Refusal("adventure: --compare takes one key, with two or more values, as in dice=d10,3d6", 2)
    return key, values


def forced_choices(wanted: Sequence[str], scenario: Scenario) -> tuple[CoverageKey, ...]:
    """The choices that `--choose` names, in its order."""
    if not wanted:
        return ()
    names = Names(Program(scenario))
    keys: list[CoverageKey] = []
    for words in wanted:
        found = names.choices_called(words)
        if not found:
            found = names.choices_containing(words)
            if len({names.full_label(key) for key in found}) > 1:
                some = "".join(f"\n  {names.choice(key)}" for key in found[:MOST_NAMED])
                message = f"adventure: {quoted(words)} is part of {len(found)} choices; give more of its label, as in"
                raise Refusal("\n".join(map(printable, (message + some).split("\n"))), 2)
        if not found:
            labels = [names.full_label(key) for key in names.choices]
            cure = suggestion(words, labels, "give its id or its label, which --full lists")
            raise Refusal(printable(f"adventure: this story has no choice {quoted(words)}; {cure}"), 2)
        keys += found
    return tuple(dict.fromkeys(keys))


def refuse_overwritten(option: str, name: str, asked: Mapping[str, Scenario], args: argparse.Namespace) -> None:
    """Refuses values of a start that could change nothing, because the story overwrites it. `asked` is by value."""
    scenarios = list(asked.values())
    scenario = scenarios[0]
    if option == "--set":
        others = {key: value for key, value in args.set if key != name}
        try:
            scenarios.append(opened(args.scenario, dict(args.rule), others))
        except Refusal:
            return  # the other overrides are not valid without this one, so it makes a difference
    if any(each.slots.keys() != scenario.slots.keys() for each in scenarios):
        return
    sheets = [each.sheet for each in scenarios]
    keys = [key for key in sheets[0] if len({sheet[key] for sheet in sheets}) > 1]
    if not keys:  # the story's own value: would any other be overwritten?
        keys = slots_called(name, scenario)
        sheets.append(Sheet(sheets[0] | {key: another_value(scenario.slots[key]) for key in keys}))
    program = Program(scenario)
    waste = wasted_start(program.start, sheets, scenario.rules.reserve)
    if waste is None or (waste.shown and args.read) or not play_alike(scenarios, args.policy):
        return
    wanted = {value: each.sheet.only(keys) for value, each in asked.items()}
    lines = overwritten_message(option, name, waste) + ways_to_ask(name, wanted, waste, Names(program), args)
    raise Refusal("\n".join(map(printable, lines)), 2)


def slots_called(name: str, scenario: Scenario) -> list[str]:
    """The keys of a variable's slots, or of one of the rules' numbers that a story can set."""
    if name in scenario.variables:
        return [slot.key for slot in scenario.variables[name].slots]
    key = settable(scenario.rules).get(name.lower())
    return [key] if key and key in scenario.slots else []


def another_value(slot: Slot) -> object:
    if isinstance(slot.start, str):
        return slot.start + "?"
    return slot.start + 1 if slot.start < slot.high else slot.start - 1


def overwritten_message(option: str, name: str, waste: WastedStart) -> list[str]:
    places = list(dict.fromkeys(file_and_line(each.where) for each in waste.overwrites))
    named = ", ".join(places[:MOST_NAMED]) + (" and elsewhere" if len(places) > MOST_NAMED else "")
    reader = "anything but its text" if waste.shown else "anything"
    return [
        f"adventure: {option} {name} would change no odds, since the story overwrites {quoted(name)} "
        f"before {reader} reads it ({named})"
    ]


def ways_to_ask(
    name: str, wanted: Mapping[str, Sheet], waste: WastedStart, names: Names, args: argparse.Namespace
) -> list[str]:
    """For each value, the command that takes the choice which sets it, or else the edit that would."""

    def sets(overwrite: Overwrite, sheet: Sheet) -> bool:
        return all(overwrite.values.get(key) == value for key, value in sheet.items())

    command = ["adventure", "playtest", args.scenario]
    for option, pairs in (("--rule", args.rule), ("--set", args.set)):
        command += [word for key, value in pairs if key != name for word in (option, f"{key}={value}")]
    for option, value in (("--goal", args.goal), ("--read", args.read)):
        command += [option, value] if value else []
    if args.policy != "random":
        command += ["--policy", args.policy]

    lines, unmatched = [], []
    for value, sheet in wanted.items():
        choices = dict.fromkeys(each.choice for each in waste.overwrites if each.choice and sets(each, sheet))
        if choices:
            options = [word for key in choices if key for word in ("--choose", names.handle(key))]
            lines += [f"For {name}={value}, take the choice that sets it:", f"  {command_line(*command, *options)}"]
        else:
            unmatched.append(f"{name}={value}")
    if unmatched:
        lines.append(f"For {', '.join(unmatched)}, change that `set` in the story, or take it out, and run this again.")
    if waste.shown and not args.read:
        lines.append("To see what it does to the text, add --read with an ending.")
    return lines
