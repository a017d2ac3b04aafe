"""A rule set's own tables and curves, with no scenario. Every figure comes from walking the real checks."""

from collections.abc import Callable

from adventure.odds import battlebot, general, pilot, third
from adventure.odds.bench import Bench
from adventure.reports.model import Finding, Findings, Report, Section
from adventure.rules.book import Values

# A rule set that is not here gets the general studies.
STUDIES: dict[str, Callable[[Bench], list[Section]]] = {
    "third": third.studies,
    "pilot": pilot.studies,
    "battlebot": battlebot.studies,
}


def report(bench: Bench) -> Report:
    rules = bench.rules
    changed = f"With {_spelled(bench.chosen)}" if bench.chosen else "With the default options"
    sections = STUDIES.get(rules.book.id if rules.book.built_in else "", general.studies)(bench)
    if remarks := rules.display.remarks():
        sections.insert(0, Section("", [Findings([Finding(remark, warning=True) for remark in remarks])]))
    return Report(f"{rules.book.title}: the odds", f"{rules.book.summary}. {changed}. Every figure is exact.", sections)


def _spelled(options: Values) -> str:
    """As a writer would type them."""
    values = {key: list(value) if isinstance(value, tuple) else value for key, value in options.items()}
    return ", ".join(f"{key}={str(value).lower()}" for key, value in values.items())
