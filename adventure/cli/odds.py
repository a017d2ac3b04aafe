"""`adventure odds`: a rule book's own tables and charts."""

import argparse
from collections.abc import Iterable
from itertools import product
from math import prod

from adventure.cli import Refusal
from adventure.cli.comparing import BOOK_KEYS, compared_values
from adventure.cli.reporting import add_formats, deliver
from adventure.cli.scenarios import BOOK_HELP, add_rule, opened_book, pair, refusal
from adventure.core.problems import Place, Problem, ScenarioError, printable
from adventure.load.overrides import as_node
from adventure.load.yaml.nodes import Node
from adventure.load.yaml.tree import Files
from adventure.odds.report import report_on
from adventure.odds.trials import Laboratory
from adventure.reports.merging import merged
from adventure.reports.options import options_in_force
from adventure.reports.tidy import as_data
from adventure.rules.book import Book
from adventure.rules.in_force import Unplayable

MOST_COMPARED = 12


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", metavar="BOOK", nargs="+", help=f"{BOOK_HELP}; several are set side by side")
    add_rule(parser, with_book=False)
    parser.add_argument(
        "--set", action="append", type=pair, default=[], metavar="KEY=VALUE", help="change one of the character's keys"
    )
    parser.add_argument(
        "--compare",
        action="append",
        type=pair,
        default=[],
        metavar="KEY=A,B",
        help="set side by side values (or a range, 2..6) of an option or of a key of the character",
    )
    add_formats(parser)


def laboratory_for(book: Book, rules: Iterable[tuple[str, str]], starts: Iterable[tuple[str, str]]) -> Laboratory:
    """A book under the overrides of a command line. Raises `Refusal`."""
    files = Files()

    def nodes(option: str, pairs: Iterable[tuple[str, str]]) -> dict[str, Node]:
        return {key.lower(): as_node(files, option, key, text) for key, text in pairs}

    with files.collecting():
        laboratory = Laboratory(book, nodes("--rule", rules), nodes("--set", starts))
        try:
            if not files.problems:
                laboratory.rules_for(laboratory.base)
                return laboratory
        except Unplayable as fault:
            option = "--set" if fault.key in book.character_fields else "--rule"
            raise Problem("conflict", str(fault), Place(f"{option} {fault.key}")) from None
    problem = files.problems[0]
    if problem.where.name.startswith("--"):
        raise Refusal(printable(f"adventure: {problem.where.name}: {problem.message}"), 2)
    raise refusal(ScenarioError([problem], book.sources))


def laboratories(args: argparse.Namespace) -> dict[str, Laboratory]:
    """One for each book and compared value, by a label that names whatever differs between them."""
    books, axes = list(dict.fromkeys(args.rules)), {}
    for key, given in args.compare:
        if key.lower() in BOOK_KEYS:
            books = compared_values(given, MOST_COMPARED)
        else:
            axes[key.lower()] = compared_values(given, MOST_COMPARED)
    if len(books) * prod(map(len, axes.values())) > MOST_COMPARED:
        raise Refusal(f"adventure: no more than {MOST_COMPARED} sets of odds fit side by side; compare fewer", 2)
    found = {}
    for name in books:
        book = opened_book(name)
        for values in product(*axes.values()):
            compared = list(zip(axes, values, strict=True))
            rules = [*args.rule, *(each for each in compared if each[0] not in book.character_fields)]
            starts = [*args.set, *(each for each in compared if each[0] in book.character_fields)]
            label = ", ".join([name] * (len(books) > 1) + list(values))
            found[label] = laboratory_for(book, rules, starts)
    return found


def run(args: argparse.Namespace) -> int:
    compared = laboratories(args)
    try:
        reports = {label: report_on(laboratory) for label, laboratory in compared.items()}
    except ScenarioError as error:
        raise refusal(error) from None
    rules = {label: laboratory.rules_for(laboratory.base) for label, laboratory in compared.items()}
    data: dict[str, dict[str, object]] = {
        label: {"rules": rules[label].book.id, "options": rules[label].options, "figures": as_data(report)}
        for label, report in reports.items()
    }
    first = next(iter(reports))
    if len(reports) == 1:
        deliver(reports[first], data[first], args)
        return 0
    keys = [key for key, _ in args.compare if key.lower() not in BOOK_KEYS]
    books = dict.fromkeys(each.book for each in rules.values())
    key = ", ".join(["rules"] * (len(books) > 1) + keys)
    title = f"{' and '.join(dict.fromkeys(book.title for book in books))}: the odds by {key}"
    subtitle = f"{options_in_force(list(rules.values()))} Every figure is exact."
    deliver(merged(reports, title, subtitle), data[first] | {"compare": {"key": key, "values": data}}, args)
    return 0
