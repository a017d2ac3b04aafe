"""`adventure odds`: a rule book's own tables and curves."""

import argparse

from adventure import odds
from adventure.cli import Refusal
from adventure.cli.reporting import add_formats, deliver
from adventure.cli.scenarios import add_rule
from adventure.core.problems import Place, printable
from adventure.load.books import GAMES, built_in
from adventure.load.read_scenario import ScenarioReader
from adventure.load.yaml.tree import Files
from adventure.odds.bench import Bench
from adventure.reports.tidy import as_data
from adventure.rules.book import Book, Values
from adventure.rules.in_force import Unplayable


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", metavar="RULES", type=str.lower, choices=GAMES, help=", ".join(GAMES))
    add_rule(parser, with_book=False)
    add_formats(parser)


def option(game: Book, key: str, text: str) -> Values:
    """Read as it is for the commands that take a scenario."""
    files = Files()
    scenario = ScenarioReader(files, {}, {})
    with files.collecting():
        name = scenario.reader.look_up(key.lower(), game.option_fields, "option", Place(key))
        value = scenario.reader.value(scenario.override("--rule", key, text), game.option_fields[name].kind)
        if not files.problems:
            return {name: value}
    raise Refusal(f"adventure: --rule {printable(key)}: {files.problems[0].message}", 2)


def run(args: argparse.Namespace) -> int:
    game, chosen = built_in(args.rules), Values()
    for key, text in args.rule:
        chosen |= option(game, key, text)
    try:
        bench = Bench(game, chosen)
    except Unplayable as fault:
        raise Refusal(f"adventure: --rule {fault.key}: {fault}", 2) from None
    report = odds.report(bench)
    deliver(report, {"rules": game.id, "options": bench.rules.options, "figures": as_data(report)}, args)
    return 0
