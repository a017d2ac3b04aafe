"""What `check` and `explore` share: a budget for the search, a sign of progress, and plays saved for replay."""

import argparse
import gc
import sys
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from adventure.core.problems import printable
from adventure.core.shell import command_line
from adventure.prove.allowance import MEGABYTES, SECONDS, Allowance
from adventure.prove.verdict import Evidence
from adventure.story.model import Scenario

if TYPE_CHECKING:
    from rich.status import Status

QUIET_SECONDS = 1  # before any progress is shown


def add_budget(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seconds", type=amount, default=SECONDS, metavar="N", help=f"time for the search (default: {SECONDS})"
    )
    parser.add_argument(
        "--memory", type=amount, default=MEGABYTES, metavar="MB", help=f"memory for the search (default: {MEGABYTES})"
    )


def amount(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise argparse.ArgumentTypeError(f"give a number, not {printable(text)!r}")
    return float(text)


@contextmanager
def searching() -> Iterator[Callable[[Allowance], None]]:
    """Gives the function that shows a search's progress, on standard error if that is a terminal."""
    status: Status | None = None

    def show(allowance: Allowance) -> None:
        nonlocal status
        if allowance.spent < QUIET_SECONDS or not sys.stderr.isatty():
            return
        counted = f", {allowance.done:,} of {allowance.total:,} questions" if allowance.total else ""
        words = f"{allowance.stage}{counted} ({allowance.spent:.0f} of at most {allowance.seconds:g} s)"
        if not status:
            from rich.console import Console

            status = stack.enter_context(Console(stderr=True).status(words, spinner="line", refresh_per_second=4))
        status.update(words)

    with ExitStack() as stack:
        gc.freeze()  # a big scenario is millions of objects, which the collector would go through again and again
        stack.callback(gc.unfreeze)
        yield show


def keep_play(scenario: Scenario, rules: Mapping[str, str], evidence: Evidence, kind: str, about: str) -> str | None:
    """Saves a walkthrough in the data folder, named by its steps, so that the writer's own folder is left alone."""
    from adventure.game.storage import DISK
    from adventure.game.walkthrough import SUFFIX, Walkthrough, name_of, save, written

    story = name_of(scenario.path)
    walkthrough = Walkthrough(story, evidence.seed, rules, evidence.steps, about=about)
    mark = zlib.crc32(written(walkthrough).encode(errors="replace"))
    file = DISK.home / "errors" / f"{printable(story)[:40]}-{kind}-{mark:08x}{SUFFIX}"
    try:
        save(walkthrough, file)
    except OSError:
        return None  # the play is printed all the same
    return str(file)


def replay_line(scenario: str, file: str | None) -> str:
    if not file:
        return "  It could not be saved for replay, because the data folder cannot be written."
    return printable(f"  Replay it: {command_line('adventure', 'test', scenario, file, '--show')}")
