"""A sitting at the terminal: which front it gets, and the way between the title menu and a game."""

import io
import os
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from adventure.core.problems import ScenarioError
from adventure.engine.nodes import Fail
from adventure.game.records import Unreadable
from adventure.game.saves import Folder
from adventure.game.session import Notice, Session
from adventure.load.loader import load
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


def session_of(path: Path, rules: Mapping[str, str], new: bool = False, seed: int | None = None) -> Session:
    """Resumes the latest game if it is unfinished. Raises `ScenarioError` or `Unreadable`."""
    latest = None if new or seed is not None else Folder(path).latest()
    unfinished = latest if latest and not latest.save.finished else None
    if unfinished and (not rules or rules == unfinished.save.header.rules):
        rules = unfinished.save.header.rules
        try:
            session = Session(load(path, rules), rules)
        except ScenarioError:
            load(path)  # raises, if the story itself is at fault
            given = ", ".join(f"{key}={value}" for key, value in rules.items())
            raise Unreadable(f"The saved game is played with {given}, which the story no longer allows.") from None
        session.resume(unfinished)
        return session
    session = Session(load(path, rules), rules)
    session.begin(seed)
    if latest and latest.damage:
        session.notices.append(Notice(latest.damage, True))
    if unfinished:
        session.notices.append(Notice("The saved game has other rules, so this is a new one. `load` lists the old."))
    return session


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
