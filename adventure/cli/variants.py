"""What `playtest` is asked to study: one scenario for each compared value, with its overrides checked."""

import argparse
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from adventure.cli import Refusal
from adventure.cli.comparing import BOOK_KEYS, compared_values, range_of
from adventure.cli.scenarios import book_override, locate, refusal
from adventure.core.problems import ScenarioError, listed, printable, quoted, suggestion
from adventure.core.sheet import Sheet, Slot
from adventure.core.shell import command_line
from adventure.engine.program import Program
from adventure.load.books import BOOK
from adventure.playtest.jobs import Variant
from adventure.playtest.names import Names, file_and_line
from adventure.playtest.overwrites import Overwrite, WastedStart, play_alike, wasted_start
from adventure.playtest.players import POLICIES
from adventure.playtest.rewards import settable
from adventure.playtest.settings import overrides_starting, settings_of
from adventure.playtest.source import StorySource
from adventure.playtest.study import Brief
from adventure.solve.figures import CoverageKey
from adventure.story.model import Scenario

MOST_NAMED = 4
MOST_VARIANTS = 100
BEST = "best"  # among compared policies
BOOK_EACH = (
    "--rule would apply to every variant. To give each its own options, write a small rule book for each, "
    "with `extends` and `options`, and use --compare rules=A,B."
)


class ComparedKey(NamedTuple):
    """One `--compare`. `kind` is `policy`, `choose`, `book`, `rule` or `start`. A lone range is also in `numbers`."""

    key: str
    kind: str
    values: list[str]
    numbers: range | None


class Request:
    """The story as the command line gives it, and its variants. Anything that is wrong raises `Refusal`."""

    def __init__(self, args: argparse.Namespace, brief: Brief) -> None:
        self.args = args
        self.source = StorySource(locate(args.scenario), dict(args.rule), dict(args.set))
        self.written = StorySource(self.source.path, {key: value for key, value in args.rule if key == BOOK})
        if not args.set and self.written.rules == self.source.rules:
            self.written = self.source
        story = self.loaded(self.written)
        if args.policy == BEST:  # another way to give a goal
            args.policy, args.goal = "random", brief.aim(story)
            brief = replace(brief, policy=args.policy, goal=args.goal)
        self.brief = replace(brief, forced=forced_choices(args.choose, story))
        self.axes = [axis(key, given, story) for key, given in args.compare or ()]
        if len(self.axes) > 2 or len({(each.kind, each.key.lower()) for each in self.axes}) < len(self.axes):
            raise Refusal("adventure: give --compare once, or twice with different keys for a grid", 2)

    def loaded(self, source: StorySource, topic: str = "") -> Scenario:
        try:
            return source.scenario
        except ScenarioError as error:
            if source is not self.written:
                self.advise_on_starts(source)
            raise (self.refusal_of_variant(error, topic) if topic else refusal(error)) from None

    def refusal_of_variant(self, error: ScenarioError, topic: str) -> Refusal:
        """The loader knows a compared value only as an override, so its faults are put back to `--compare`."""
        overrides = {"book": "--rules", "rule": "--rule {}", "start": "--set {}"}
        axes = {overrides[each.kind].format(each.key): each for each in self.axes if each.kind in overrides}
        others = [problem for problem in error.problems if problem.where.name not in axes]
        lines, advice = [f"adventure: the story cannot be played with {topic}"], []
        for problem in error.problems:
            if compared := axes.get(problem.where.name):
                lines.append(f"--compare {compared.key}: {problem.message}")
                if compared.kind == "rule" and problem.code == "conflict":
                    advice = [BOOK_EACH]
        elsewhere = [str(ScenarioError(others, error.sources))] if others else []
        return Refusal("\n".join([*elsewhere, *map(printable, lines + advice)]), 2)

    def advise_on_starts(self, source: StorySource) -> None:
        """Refuses a number for one of the book's own values that no key of that name sets, with the way to ask."""
        story = self.written.scenario
        for typed, value in (*source.starts.items(), *source.rules.items()):
            name, value = typed.lower(), value.strip()
            if typed in story.variables or name in story.rules.book.character_fields or not value.isdecimal():
                continue
            overrides = overrides_starting(self.written, name, value)
            if overrides is None:
                continue
            lines = [f"adventure: the rule book gives {quoted(name)} its start"]
            if overrides:
                options = [word for option, key, each in overrides for word in (option, f"{key}={each}")]
                lines[0] += f"; to make that {value}, run"
                lines.append(f"  {command_line(*same_command(self.args, name), *options)}")
            else:
                lines[0] += f", and no one option makes that {value}; `set` it in the story's first scene"
            raise Refusal("\n".join(map(printable, lines)), 2)

    def variants(self) -> list[Variant]:
        """All are loaded first, so that a mistake in the last does not waste the others' time."""
        counts = [len(each.numbers or each.values) for each in self.axes]
        if prod(counts) > MOST_VARIANTS:
            cure = "compare fewer" + (", or search the range with --target" if len(counts) == 1 else "")
            raise Refusal(f"adventure: that is {prod(counts):,} variants, and the most is {MOST_VARIANTS}; {cure}", 2)
        found = [self.variant(values) for values in product(*(each.values for each in self.axes))]
        self.refuse_wasted_starts(found)
        return found

    def variant(self, values: tuple[str, ...]) -> Variant:
        """The story with a value for each axis."""
        source, brief = self.source, self.brief
        for (key, kind, _, _), value in zip(self.axes, values, strict=True):
            if kind == "policy":
                brief = self.played_by(value, brief)
            elif kind == "choose":
                brief = replace(brief, forced=forced_choices([value], self.written.scenario) + brief.forced)
            elif kind == "book":
                source = source.with_rule(*book_override(value))
            else:
                source = source.with_rule(key, value) if kind == "rule" else source.with_start(key, value)
        topic = ", ".join(f"{each.key}={value}" for each, value in zip(self.axes, values, strict=True))
        self.loaded(source, topic)
        return Variant(source, brief, values, topic and f"{topic}: ")

    def played_by(self, policy: str, brief: Brief) -> Brief:
        """With `policy=best`, any goal is that player's alone, and is what the others are measured by."""
        aim = brief.aim(self.written.scenario)
        if policy.lower() == BEST:
            return replace(brief, goal=aim)
        if policy.lower() not in POLICIES:
            raise Refusal(f"adventure: the policies to compare are {listed([*POLICIES, BEST], 'and')}", 2)
        return replace(brief, policy=policy.lower(), goal="", measure=aim)

    def own_values(self, variant: Variant) -> tuple[bool, ...]:
        """For each axis, whether the variant has the value that the story is written with."""
        story, found = variant.source.scenario, []
        for key, kind, _, _ in self.axes:
            if kind == "book":
                own = self.written if BOOK not in self.written.rules else StorySource(self.written.path)
                found.append(book_file(story) == book_file(self.loaded(own)))
            else:
                own_value, value = (value_of(key, each) for each in (self.written.scenario, story))
                found.append(kind in ("rule", "start") and own_value is not None and own_value == value)
        return tuple(found)

    def is_altered(self, variant: Variant) -> bool:
        """Whether an override that is not being compared makes a variant differ from the story as it is written."""
        compared = {BOOK if each.kind == "book" else each.key.lower() for each in self.axes}
        fixed = {*self.source.rules, *self.source.starts}
        if not self.axes or not (fixed := {key for key in fixed if key.lower() not in compared}):
            return False
        try:
            own = (StorySource(self.written.path) if self.written.rules else self.written).scenario
        except ScenarioError:
            return True
        story = variant.source.scenario
        if BOOK in fixed and book_file(story) != book_file(own):
            return True
        values = [(value_of(key, own), value_of(key, story)) for key in fixed - {BOOK}]
        return any(written is None or written != given for written, given in values)

    def refuse_wasted_starts(self, variants: Sequence[Variant]) -> None:
        compared = [each.key for each in self.axes]
        for place, each in enumerate(self.axes):
            if each.kind == "start":
                rest = variants[0].labels[:place] + variants[0].labels[place + 1 :]
                row = [one for one in variants if one.labels[:place] + one.labels[place + 1 :] == rest]
                self.refuse_overwritten("--compare", each.key, {one.labels[place]: one.source for one in row})
        for name, value in self.source.starts.items():
            if name not in compared:
                self.refuse_overwritten("--set", name, {value: variants[0].source})

    def refuse_overwritten(self, option: str, name: str, asked: Mapping[str, StorySource]) -> None:
        """Refuses values of a start that could change nothing, because the story overwrites it. `asked` is by value."""
        first = next(iter(asked.values()))
        scenario, scenarios = first.scenario, [source.scenario for source in asked.values()]
        if option == "--set":
            try:
                others = {key: value for key, value in first.starts.items() if key != name}
                scenarios.append(replace(first, starts=others).scenario)
            except ScenarioError:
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
        if waste is None or (waste.shown and self.args.read) or not play_alike(scenarios, self.args.policy):
            return
        wanted = {value: source.scenario.sheet.only(keys) for value, source in asked.items()}
        lines = overwritten_message(option, name, waste) + ways_to_ask(name, wanted, waste, Names(program), self.args)
        raise Refusal("\n".join(map(printable, lines)), 2)


def axis(key: str, given: str, story: Scenario) -> ComparedKey:
    """Reads one `--compare`. A variable's name wins over any other meaning but an option's."""
    kinds = {"policy": "policy", "choose": "choose"} | dict.fromkeys(BOOK_KEYS, "book")
    kind = "start" if key in story.variables else kinds.get(key.lower(), "start")
    if key.lower() in story.rules.book.option_fields:
        kind = "rule"
    return ComparedKey(key, kind, compared_values(given, MOST_VARIANTS), range_of(given))


def book_file(scenario: Scenario) -> Path:
    return Path(scenario.rules.book.file).resolve()


def value_of(name: str, scenario: Scenario) -> str | None:
    """The value of an option or a start, as it would be typed."""
    return next((each.own for each in settings_of(scenario) if each.name in (name, name.lower())), None)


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
            cure = suggestion(words, labels, "give its id or its label, which --list scenes gives")
            raise Refusal(printable(f"adventure: this story has no choice {quoted(words)}; {cure}"), 2)
        keys += found
    return tuple(dict.fromkeys(keys))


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


def same_command(args: argparse.Namespace, name: str) -> list[str]:
    """The words of a command that asks the same of the story, without any override of this name."""
    command = ["adventure", "playtest", args.scenario]
    for option, pairs in (("--rule", args.rule), ("--set", args.set)):
        for key, value in pairs:
            if key.lower() != name.lower():
                command += ["--rules", value] if (option, key) == ("--rule", BOOK) else [option, f"{key}={value}"]
    for option, value in (("--goal", args.goal), ("--read", args.read)):
        command += [option, value] if value else []
    return command + ["--policy", args.policy] * (args.policy != "random")


def ways_to_ask(
    name: str, wanted: Mapping[str, Sheet], waste: WastedStart, names: Names, args: argparse.Namespace
) -> list[str]:
    """For each value, the command that takes the choice which sets it, or else the edit that would."""

    def sets(overwrite: Overwrite, sheet: Sheet) -> bool:
        return all(overwrite.values.get(key) == value for key, value in sheet.items())

    command = same_command(args, name)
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
