"""A sitting at the terminal: which front it gets, and the way between the title menu and a game."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from adventure.core.problems import ScenarioError
from adventure.engine.nodes import Fail
from adventure.game.records import Unreadable
from adventure.game.session import Notice, Session, session_of
from adventure.terminal.front import Ballot, Banner, Front, Leave, Listing, Row, said
from adventure.terminal.player import Player


@contextmanager
def front(plain: bool) -> Iterator[Front]:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    if plain or dumb or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        from adventure.terminal.plain import Plain

        yield Plain()
        return
    from adventure.terminal.screen import opened

    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))  # so that the terminal is put back
    with opened() as screen:
        yield screen


def play(session: Session, front: Front, debugging: bool = False) -> int:
    if Player(session, front, debugging).run().to_title:
        return from_title(front)
    return status(session)


def status(session: Session) -> int:
    return int(session.unsaved or isinstance(session.game.point.state.node, Fail))


def from_title(front: Front) -> int:
    from adventure.terminal.title import wish

    front.edited = None
    with suppress(Leave):
        front.flush()
        while wished := wish(front):
            if session := wished_for(front, *wished):
                if not Player(session, front, from_title=True).run().to_title:
                    return status(session)
                front.flush()
    return 0


def wished_for(front: Front, path: Path, new: bool) -> Session | None:
    try:
        return session_of(path, {}, new)
    except ScenarioError as error:
        front.page(Notice("This story cannot be played.", True), Listing(str(error)))
    except Unreadable as fault:
        rows = [Row(said("Start a new game"), about="The old save stays where it is.")]
        if front.pick(Ballot(rows, str(fault)), Banner("The saved game cannot be opened")) is not None:
            return wished_for(front, path, new=True)
    return None
