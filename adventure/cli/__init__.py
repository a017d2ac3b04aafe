"""The `adventure` command. Each subcommand is a module with `arguments(parser)` and `run(args)`, imported on use."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

COMMANDS = {
    "play": "play a story, resuming an unfinished game",
    "check": "find a scenario's errors and dead ends",
    "playtest": "work out a story's odds",
    "odds": "show a rule set's own tables",
    "new": "start a scenario",
    "map": "draw a scenario's scenes",
    "test": "replay a scenario's walkthroughs",
    "schema": "print the scenario format's JSON Schema",
}


class Refusal(Exception):
    """Ends the command with a message. Status 1 blames a scenario, save or test, and 2 the command line."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are sparse, and idle threads cost time to start
    gc.set_threshold(100_000)  # every command builds a lot and discards little
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows, or an old locale, cannot hold every letter
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(
        prog="adventure", description="Tin Soul, a text adventure. With no command, it opens the title menu."
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    name = argv[0] if argv and argv[0] in COMMANDS else "menu"
    module = import_module(f"adventure.cli.{name}")
    for command, job in COMMANDS.items():
        subparser = commands.add_parser(command, help=job, description=job.capitalize() + ".")
        if command == name:
            module.arguments(subparser)
    if name == "menu":
        module.arguments(parser)
    args = parser.parse_args(argv)
    try:
        status: int = module.run(args)
        sys.stdout.flush()
        return status
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return refusal.status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        return 0
    except OSError as error:
        print(f"adventure: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
