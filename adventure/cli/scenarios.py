"""The SCENARIO argument and the overrides that go with it."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from adventure.cli import Refusal
from adventure.core.files import typed_path
from adventure.core.problems import Problem, ScenarioError, listed, printable, suggestion
from adventure.load import shelf
from adventure.load.books import BOOK, BUILT_IN, load_book, located
from adventure.load.loader import load
from adventure.rules.book import Book
from adventure.story.model import Scenario

SCENARIO_HELP = "a shipped story's id, or the path of a file or folder"
BOOK_HELP = f"a rule book: {', '.join(BUILT_IN)}, or the path of a file"


def pair(text: str) -> tuple[str, str]:
    """Reads a KEY=VALUE argument."""
    key, equals, value = text.partition("=")
    if not (key.strip() and equals):
        raise argparse.ArgumentTypeError(f"write it as KEY=VALUE, not {printable(text)!r}")
    return key.strip(), value


def add_scenario(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help=SCENARIO_HELP)


def book_override(text: str) -> tuple[str, str]:
    """Reads a BOOK argument. A path is made absolute, since a saved game may be resumed from another folder."""
    if not text.strip():
        raise argparse.ArgumentTypeError("give a rule book's name, or the path of its file")
    path = typed_path(text)
    return BOOK, str(path.resolve()) if text.lower() not in BUILT_IN and path.is_file() else text


def add_book(parser: argparse.ArgumentParser) -> None:
    """The book joins the overrides in `args.rule`."""
    parser.add_argument(
        "--rules",
        dest="rule",
        action="append",
        type=book_override,
        default=[],
        metavar="BOOK",
        help="use this rule book, a name or a path, in place of the story's own",
    )


def add_rule(parser: argparse.ArgumentParser, with_book: bool = True) -> None:
    if with_book:
        add_book(parser)
    parser.add_argument(
        "--rule", action="append", type=pair, default=[], metavar="KEY=VALUE", help="override one of the rule options"
    )


def locate(name: str) -> Path:
    """The path that a SCENARIO argument names. One on disk wins over a shipped one of the same name."""
    shipped, path = shelf.shipped(), typed_path(name)
    if name in shipped and not shelf.is_scenario(path):
        return shipped[name]
    if not path.exists():
        cure = suggestion(name, shipped, f"give a path, or {listed(shipped)}")
        raise Refusal(printable(f"adventure: there is no scenario called `{name}`; {cure}"), 2)
    return path


def opened(name: str, rules: Mapping[str, str] | None = None, starts: Mapping[str, str] | None = None) -> Scenario:
    """The scenario that a SCENARIO argument names, loaded. Raises `Refusal`."""
    try:
        return load(locate(name), rules, starts)
    except ScenarioError as error:
        raise refusal(error) from None


def opened_book(name: str) -> Book:
    """The rule book that a BOOK argument names, loaded. Raises `Refusal`."""
    try:
        return load_book(located(name, None, "BOOK"))
    except Problem as problem:
        raise Refusal(printable(f"adventure: {problem.message}"), 2) from None
    except ScenarioError as error:
        raise refusal(error) from None


def tangled(limit: str) -> Refusal:
    """The refusal of a scenario whose calls nest in too many ways to analyse."""
    return Refusal(f"adventure: this scenario has over {limit}; use `goto` for some of them")


def refusal(error: ScenarioError) -> Refusal:
    """The refusal of a scenario that did not load. It blames the command line if only overrides are at fault."""
    overrides = all(problem.where.name.startswith("--") for problem in error.problems)
    return Refusal(str(error), 2 if overrides else 1)
