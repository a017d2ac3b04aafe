"""`adventure play`."""

import argparse
from contextlib import ExitStack

from adventure.cli import Refusal
from adventure.cli.menu import add_plain, uncollected
from adventure.cli.scenarios import add_rule, add_scenario, locate, refusal
from adventure.core.problems import ScenarioError, printable


def arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    parser.add_argument("--new", action="store_true", help="start again, keeping the previous game")
    parser.add_argument("--seed", type=int, metavar="N", help="start again with this luck")
    add_plain(parser)
    add_rule(parser)
    parser.add_argument("--watch", action="store_true", help="reload the scenario whenever its files are saved")
    parser.add_argument("--debug", action="store_true", help="allow jump, set, force, why and values")


def run(args: argparse.Namespace) -> int:
    with ExitStack() as stack:
        with uncollected():
            from adventure.game.app import App
            from adventure.game.player import Player
            from adventure.game.records import Unreadable
            from adventure.game.saves import AUTOSAVES
            from adventure.game.session import session_of
            from adventure.game.watch import Watch
            from adventure.terminal import app

            path, rules = locate(args.scenario), {key.lower(): value for key, value in args.rule}
            watch = Watch(path) if args.watch else None
            try:
                session = session_of(path, rules, args.new, args.seed)
            except ScenarioError as error:
                raise refusal(error) from None
            except Unreadable as fault:
                raise Refusal(printable(f"adventure: {fault} Add --new to start another game.")) from None
            if watch:
                watch.add_book(session.scenario.rules.book)
            front = stack.enter_context(app.front(args.plain))
        front.edited = watch.changed if watch else None
        player = Player(session, plain=front.plain, debugging=args.debug, watching=args.watch)
        may_have_moved = not (args.new or args.seed is not None or session.folder.files(AUTOSAVES))
        return app.run(App(front.plain, player), player.open(may_have_moved), front)
