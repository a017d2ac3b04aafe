"""What can be said of any rule set, from its own description of its checks."""

from collections.abc import Iterator

from adventure.odds.bench import Bench, results
from adventure.odds.chains import mean
from adventure.odds.tables import degree_table
from adventure.reports.model import Block, Number, Prose, Section, Table
from adventure.rules.check import Check
from adventure.rules.fields import Amount, Form, Whole
from adventure.rules.in_force import Unplayable

MOST_ROWS = 12


def studies(bench: Bench) -> list[Section]:
    return [
        Section(kind, [Prose(form.help), *_study(bench, kind, form)]) for kind, form in bench.rules.book.checks.items()
    ]


def _study(bench: Bench, kind: str, form: Form) -> Iterator[Block]:
    """A check that needs one number is tried at a range of them."""
    needed = {key: field.kind for key, field in form.fields.items() if field.required}
    try:
        match list(needed.items()):
            case []:
                corner, checks = "Check", {kind: bench.check(kind)}
            case [(corner, Amount(low, high) | Whole(low, high))]:
                first = min(high, max(1, low))
                numbers = range(first, high + 1)[:MOST_ROWS]
                checks = {str(number): bench.check(kind, **{corner: number}) for number in numbers}
            case _:
                raise Unplayable(f"it needs {' and '.join(needed)}")
    except Unplayable as fault:
        yield Prose(f"Its odds depend on a scenario ({fault}). Use `adventure playtest` on one that has this check.")
        return
    sheet = bench.sheet()
    cases = {name: (check, sheet) for name, check in checks.items()}
    yield degree_table("Degrees for a new character", corner.capitalize(), bench, cases)
    costs = {name: _cost(bench, check) for name, check in checks.items()}
    if any(cost.value for cost in costs.values()):
        columns = [corner.capitalize(), bench.rules.reserve_name]
        yield Table("Mean change in the self", columns, [[name, cost] for name, cost in costs.items()])


def _cost(bench: Bench, check: Check) -> Number:
    sheet, reserve = bench.sheet(), bench.rules.reserve.value
    return Number(float(mean(results(check, sheet), lambda result: reserve(result.sheet) - reserve(sheet))), places=2)
