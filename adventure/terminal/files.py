"""The commands that deal in files: loading a save, and writing a transcript or a walkthrough."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from adventure.core.files import write_atomically
from adventure.core.problems import quoted
from adventure.core.wording import some
from adventure.game import saves
from adventure.game.records import SaveFile, Unreadable
from adventure.game.saves import AUTOSAVES, NAMED, Opened
from adventure.game.session import Notice, Session
from adventure.terminal.front import Ballot, Banner, Front, Row, said

GAMES_LISTED = 30


def when(path: Path) -> str:
    stamp = saves.stamp_at(path)
    moment = time.localtime(stamp[1] // 10**9 if stamp else 0)
    return f"{moment.tm_mday} {time.strftime('%b %H:%M', moment)}"


def progress(save: SaveFile) -> str:
    made = len(save.records) - 1
    rules = [f"{key}={value}" for key, value in save.header.rules.items()]
    return ", ".join(filter(None, [save.place, some(made, "decision"), *rules]))


def save_row(path: Path) -> Row:
    try:
        save = saves.opened(path).save
    except Unreadable:
        return Row(said(f"{path.name} (cannot be opened)"), when(path))
    return Row(said(f"{save.header.name}: {progress(save)}" if save.header.name else progress(save)), when(path))


def save_to_load(session: Session, front: Front, name: str) -> Opened | None:
    """By its name or its file, or else from a list. Raises `Unreadable`."""
    folder = session.folder
    if name:
        for path in folder.files(NAMED):
            with suppress(Unreadable):
                if (opened := saves.opened(path)).save.header.name.casefold() == " ".join(name.casefold().split()):
                    return opened
        if os.path.isfile(file := os.path.expanduser(name)):
            return of_this_story(session, saves.opened(Path(file)))
        front.show(Notice(f"No save that can be opened is called {quoted(name)}. `load` alone lists them all."))
        return None
    games = [path for path in folder.files(AUTOSAVES) if path != session.autosave.path][:GAMES_LISTED]
    groups = {"Named saves": folder.files(NAMED), "Earlier games": games}
    listed = [(path, "" if place else group) for group, paths in groups.items() for place, path in enumerate(paths)]
    if not listed:
        front.show(Notice("There is no other save of this story."))
        return None
    rows = [save_row(path)._replace(group=group) for path, group in listed]
    picked = front.pick(Ballot(rows), Banner("Load which game?", "The game in hand is kept."))
    return None if picked is None else saves.opened(listed[picked][0])


def of_this_story(session: Session, opened: Opened) -> Opened:
    if not any(record.scene in session.scenario.scenes for record in opened.save.records):
        raise Unreadable(f"The save {opened.path} is of another story, {quoted(opened.save.header.title)}.")
    return opened


def write(
    session: Session, front: Front, given: str, noun: str, suffix: str, fill: Callable[[Path], object], home: Path
) -> None:
    """A bare name goes in `home`. A file that is already there is never replaced."""
    stem = session.folder.name
    names = (f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    free = next(name for name in names if not os.path.lexists(home / name))
    if not (name := given or front.enter(f"Write the {noun} to which file?", free)):
        return
    name = os.path.expanduser(name.strip("\"'"))
    folder = Path() if os.path.dirname(name) else home
    path = Path(name, free) if os.path.isdir(name) else folder / (name if Path(name).suffix else name + suffix)
    try:
        if os.path.lexists(path):
            front.show(Notice(f"{path} is already there, and has been left as it is. Give another name.", True))
            return
        fill(path)
        front.show(Notice(f"The {noun} is in {path.absolute()}"))
    except (OSError, ValueError) as error:
        front.show(Notice(f"The {noun} could not be written to {path} ({getattr(error, 'strerror', error)}).", True))


def write_transcript(session: Session, front: Front, given: str) -> None:
    from adventure.game.transcript import transcript

    def fill(path: Path) -> None:
        write_atomically(path, transcript(session.game).encode())

    write(session, front, given, "transcript", ".md", fill, Path())


def write_walkthrough(session: Session, front: Front, given: str, for_writer: bool) -> None:
    """A writer's goes where `adventure test` looks, and a player's where they are."""
    from adventure.game import walkthrough

    if session.debugged:
        front.show(Notice("A walkthrough cannot replay a `jump` or a `set`. Undo them first.", True))
        return

    def fill(path: Path) -> None:
        walkthrough.write_walkthrough(session.game, path, session.rules)

    home = walkthrough.folder_of(session.scenario.path) if for_writer else Path()
    write(session, front, given, "walkthrough", walkthrough.SUFFIX, fill, home)
