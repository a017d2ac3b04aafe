"""Finds bare numbers beside a figure, such as Humanity, whose scale depends on the dice."""

from collections.abc import Collection, Iterable, Iterator

from adventure.core.formula import COMPARISONS, Formula
from adventure.core.problems import Problem
from adventure.story.beats import Beat
from adventure.story.model import Scenario
from adventure.story.text import Pick

CODE = "bare-humanity"
ABOUT_ZERO = {(">=", 1), ("<", 1)}  # with the figure on the left
MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}


def bare(formula: Formula) -> int | None:
    """A number other than 0 that the formula can come to without `scaled`."""
    if formula.op == "const":
        return formula.args[0] if formula.type.name == "number" and formula.args[0] > 0 else None
    if formula.op == "if":
        return bare(formula.args[1]) or bare(formula.args[2])
    if formula.op in ("+", "-", "*") and all(arg.op == "const" for arg in formula.args):
        return bare(formula.args[0])
    return None


class Scales:
    """The figures of a story whose scale depends on the dice, by the slots that hold them."""

    def __init__(self, scenario: Scenario) -> None:
        readable = scenario.rules.readable()
        figures = {name: readable[name] for name in scenario.rules.scaled_names()}
        self.names = {key: name for name, each in figures.items() if isinstance(each, Formula) for key in each.reads}

    def figure(self, formula: Formula) -> str:
        """The name of the figure that a formula is, give or take a few points."""
        while formula.op in ("+", "-"):
            scaled = [arg for arg in formula.args if not arg.reads.isdisjoint(self.names)]
            if len(scaled) != 1 or any(arg.name == "scaled" for arg in formula.args):
                return ""
            formula = scaled[0]
        if formula.op in ("min", "max"):
            return next(filter(None, map(self.figure, formula.args)), "")
        return self.names.get(formula.args[0], "") if formula.op == "slot" else ""

    def clash(self, formula: Formula, skipped: Collection[Formula] = ()) -> tuple[str, int] | None:
        """A figure and the bare number that it is held against."""
        stack = [formula]
        while stack:
            part = stack.pop()
            if part.reads.isdisjoint(self.names) or part.name or part in skipped:
                continue
            args = [arg for arg in part.args if isinstance(arg, Formula)]
            stack += args
            if part.op not in (*COMPARISONS, "in", "min", "max"):
                continue
            name = next(filter(None, map(self.figure, args)), "")
            for place, arg in enumerate(args if name else ()):
                sign = part.op if place else MIRRORED.get(part.op, part.op)
                if (number := bare(arg)) and (sign, number) not in ABOUT_ZERO:
                    return name, number
        return None


def bare_numbers(scenario: Scenario, beats: Iterable[Beat], picks: Iterable[Pick]) -> Iterator[Problem]:
    scales, reported = Scales(scenario), set[Formula]()
    named = {variable.formula for variable in scenario.variables.values() if not variable.slots}
    for formula, where in scenario.notes.expressions:
        if not formula.reads.isdisjoint(scales.names) and (found := scales.clash(formula, reported)):
            name, number = found
            message = f"`{name}` is compared with {number}, which means something else with other dice"
            yield Problem(CODE, f"{message}; write `scaled({number})`", where)
            reported |= named & {formula}  # where it is declared, and not at each use
    written = {formula for formula, _ in scenario.notes.expressions}
    for pick in picks:
        for test, _, where in pick.cases:
            if test and test not in written and (found := scales.clash(test, written)):
                message = f"these cases are numbers, and `{found[0]}` runs on another scale with other dice"
                yield Problem(CODE, f"{message}; go `by: stage`, or use `if` with `scaled(...)`", where)
                break
    for beat in beats:
        for name, line in beat.sets.items():
            if name in scales.names.values() and (given := bare(line.written)):
                message = f"`{name}` is set to {given}, which means something else with other dice"
                yield Problem(CODE, f"{message}; write `scaled({given})`", line.where)
