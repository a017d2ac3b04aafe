"""Reads the command line, runs the command that it names, and turns each way of failing into a status."""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from importlib import import_module

from adventure import __version__
from adventure.cli import Refusal
from adventure.cli.streams import Persistent, standard_streams
from adventure.core.problems import printable

COMMANDS = {
    "play": "play a story, resuming an unfinished game",
    "check": "find a scenario's errors and dead ends",
    "explore": "ask what can be true in a story, and where",
    "playtest": "work out a story's odds",
    "rules": "list the built-in rule books, or print one",
    "odds": "show a rule book's own tables",
    "new": "start a scenario",
    "map": "draw a scenario's scenes",
    "script": "print a scenario's prose as a manuscript",
    "uses": "show where a name is set and read",
    "rename": "rename a scene, variable or word everywhere",
    "test": "replay a scenario's walkthroughs",
    "publish": "write a site that plays a story in a browser",
    "schema": "print the JSON Schema of a scenario or a rule book",
}
# Their status is a verdict, so they run to the end even if nobody reads it. Any other stops at a closed pipe.
JUDGES = ("check", "test")


def dispatch(argv: Sequence[str] | None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are sparse, and idle threads cost time to start
    gc.set_threshold(100_000)  # every command builds a lot and discards little
    with standard_streams():
        try:
            return run(sys.argv[1:] if argv is None else argv)
        except Refusal as refusal:
            print(refusal, file=sys.stderr)
            return refusal.status
        except BrokenPipeError:
            return 0
        except OSError as error:
            culprit = f"{error.filename}: " if error.filename else ""
            print(printable(f"adventure: {culprit}{error.strerror or error}"), file=sys.stderr)
            return 1


def run(argv: Sequence[str]) -> int:
    name = argv[0] if argv and argv[0] in COMMANDS else "menu"
    with dying_at_interrupt():
        module = import_module(f"adventure.cli.{name}")
    parser = top_parser() if name == "menu" else command_parser(name)
    module.arguments(parser)
    args = parser.parse_args(argv) if name == "menu" else parse_in_any_order(parser, argv[1:])
    with redirect_stdout(Persistent(sys.stdout)) if name in JUDGES else nullcontext():
        status: int = module.run(args)
        sys.stdout.flush()
    return status


def top_parser() -> argparse.ArgumentParser:
    description = "Tin Soul, a text adventure. With no command, it opens the title menu."
    parser = argparse.ArgumentParser(prog="adventure", description=description)
    parser.add_argument("--version", action="version", version=f"Tin Soul {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND")
    for command, job in COMMANDS.items():
        commands.add_parser(command, help=job)
    return parser


def command_parser(name: str) -> argparse.ArgumentParser:
    job = COMMANDS[name]
    return argparse.ArgumentParser(prog=f"adventure {name}", description=f"{job[0].upper()}{job[1:]}.")


def parse_in_any_order(parser: argparse.ArgumentParser, words: Sequence[str]) -> argparse.Namespace:
    """Options may come between the other arguments, as in `test SCENARIO --show FILE`."""
    args, left_over = parser.parse_known_args(words)  # first, because the intermixed parser mishandles `--`
    return parser.parse_intermixed_args(words) if left_over else args


@contextmanager
def dying_at_interrupt() -> Iterator[None]:
    """Lets Ctrl-C end the process at once. An import can lose a `KeyboardInterrupt`, or make it another error."""
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:  # a background job ignores it
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
