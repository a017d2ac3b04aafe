"""`adventure odds`: a rule book's own tables and charts."""

import argparse
from collections.abc import Iterable

from adventure.cli import Refusal
from adventure.cli.reporting import add_formats, deliver
from adventure.cli.scenarios import BOOK_HELP, add_rule, opened_book, pair, refusal
from adventure.core.problems import Place, Problem, ScenarioError, printable
from adventure.load.overrides import as_node
from adventure.load.yaml.nodes import Node
from adventure.load.yaml.tree import Files
from adventure.odds.report import report_on
from adventure.odds.trials import Laboratory
from adventure.reports.tidy import as_data
from adventure.rules.book import Book
from adventure.rules.in_force import Unplayable


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", metavar="BOOK", help=BOOK_HELP)
    add_rule(parser, with_book=False)
    parser.add_argument(
        "--set", action="append", type=pair, default=[], metavar="KEY=VALUE", help="change one of the character's keys"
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


def run(args: argparse.Namespace) -> int:
    book = opened_book(args.rules)
    laboratory = laboratory_for(book, args.rule, args.set)
    try:
        report = report_on(laboratory)
    except ScenarioError as error:
        raise refusal(error) from None
    options = laboratory.rules_for(laboratory.base).options
    deliver(report, {"rules": book.id, "options": options, "figures": as_data(report)}, args)
    return 0
