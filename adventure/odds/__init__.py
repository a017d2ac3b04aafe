"""A rule set's own tables and curves, with no scenario. Every figure comes from walking the real checks."""

from collections.abc import Callable

from adventure.odds import battlebot, general, pilot, third
from adventure.odds.bench import Bench
from adventure.reports.model import Finding, Findings, Report, Section
from adventure.rules import RuleSet
from adventure.rules.battlebot import Battlebot
from adventure.rules.pilot import Pilot
from adventure.rules.ruleset import Values
from adventure.rules.third import Third

# A rule set that is not here gets the general studies.
STUDIES: dict[type[RuleSet], Callable[[Bench], list[Section]]] = {
    Third: third.studies,
    Pilot: pilot.studies,
    Battlebot: battlebot.studies,
}


def report(bench: Bench) -> Report:
    rules = bench.rules
    changed = f"With {_spelled(bench.chosen)}" if bench.chosen else "With the default options"
    sections = STUDIES.get(type(rules), general.studies)(bench)
    if remarks := rules.remarks():
        sections.insert(0, Section("", [Findings([Finding(remark, warning=True) for remark in remarks])]))
    return Report(f"{rules.title}: the odds", f"{rules.summary}. {changed}. Every figure is exact.", sections)


def _spelled(options: Values) -> str:
    """As a writer would type them."""
    values = {key: list(value) if isinstance(value, tuple) else value for key, value in options.items()}
    return ", ".join(f"{key}={str(value).lower()}" for key, value in values.items())
