"""`adventure` with no command: the title menu."""

import argparse
import gc
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """Starting up makes almost no garbage, and looking for some would delay the first prompt."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def add_plain(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help="plain text and typed commands, for screen readers")


def arguments(parser: argparse.ArgumentParser) -> None:
    add_plain(parser)


def run(args: argparse.Namespace) -> int:
    with ExitStack() as stack:
        with uncollected():
            from adventure.game.app import App
            from adventure.game.views import CANCEL
            from adventure.terminal import app

            front = stack.enter_context(app.front(args.plain))
        game = App(front.plain)
        return app.run(game, game.send(CANCEL), front)
