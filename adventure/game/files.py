"""The commands that deal in files: loading a save, and writing a transcript or a walkthrough."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from adventure.core.problems import quoted
from adventure.core.wording import some
from adventure.game import saves
from adventure.game.records import SaveFile, Unreadable
from adventure.game.saves import AUTOSAVES, NAMED, OpenedSave, SaveFolder
from adventure.game.session import Session
from adventure.game.storage import Storage
from adventure.game.views import Banner, Command, ListView, MenuRow, MenuView, Notice, as_paragraph

GAMES_LISTED = 30


def when(path: Path, storage: Storage) -> str:
    stamp = storage.stamp(path)
    moment = time.localtime(stamp.time // 10**9 if stamp else 0)
    return f"{moment.tm_mday} {time.strftime('%b %H:%M', moment)}"


def progress(save: SaveFile) -> str:
    rules = [f"{key}={value}" for key, value in save.header.rules.items()]
    return ", ".join(filter(None, [save.place, some(len(save.records) - 1, "decision"), *rules]))


def save_row(path: Path, storage: Storage) -> MenuRow:
    try:
        save = saves.opened(path, storage).save
        label = f"{save.header.name}: {progress(save)}" if save.header.name else progress(save)
    except Unreadable:
        label = f"{path.name} (cannot be opened)"
    return MenuRow(as_paragraph(label), Command("open", str(path)), tag=when(path, storage))


def saves_of(folder: SaveFolder) -> list[Path]:
    return [*folder.files(NAMED), *folder.files(AUTOSAVES)[:GAMES_LISTED]]


def save_list(session: Session) -> ListView | None:
    """The saves that can be loaded, if there are any."""
    folder = session.folder
    groups = {
        "Named saves": folder.files(NAMED),
        "Earlier games": [path for path in folder.files(AUTOSAVES) if path != session.autosave.path][:GAMES_LISTED],
        "Before the story moved": [path for old in session.former_folders() for path in saves_of(old)],
    }
    rows = [
        save_row(path, folder.storage)._replace(group="" if place else group)
        for group, paths in groups.items()
        for place, path in enumerate(paths)
    ]
    return ListView([Banner("Load which game?", "The game in hand is kept.")], MenuView(rows)) if rows else None


def game_from_before_a_move(session: Session) -> ListView | None:
    """The offer to go on with an unfinished game that was saved while the story was somewhere else."""
    for folder in session.former_folders()[:1]:
        with suppress(Unreadable):
            if (game := folder.latest()) and not game.save.finished:
                begin = Command("begin")
                rows = [
                    MenuRow(as_paragraph("Continue it"), Command("open", str(game.path)), about=progress(game.save)),
                    MenuRow(as_paragraph("Start a new game"), begin, about="`load` will still list the old one."),
                ]
                above = Banner(session.scenario.title, f"A game was saved while this story was at {folder.scenario}.")
                return ListView([above], MenuView(rows), cancel=Command("leave"), leaving="quit")
    return None


def save_called(session: Session, name: str) -> OpenedSave | None:
    """A save by its name or its file. Raises `Unreadable`."""
    storage = session.folder.storage
    for path in session.folder.files(NAMED):
        with suppress(Unreadable):
            opened = saves.opened(path, storage)
            if opened.save.header.name.casefold() == " ".join(name.casefold().split()):
                return opened
    file = Path(os.path.expanduser(name))
    if not storage.stamp(file):
        return None
    opened = saves.opened(file, storage)
    if not any(record.scene in session.scenario.scenes for record in opened.save.records):
        raise Unreadable(f"The save {opened.path} is of another story, {quoted(opened.save.header.title)}.")
    return opened


class Export:
    """A kind of file that a game can be written as. A bare name goes in the folder `home`."""

    def __init__(self, session: Session, noun: str, suffix: str, home: Path, text: Callable[[], str]) -> None:
        self.storage = session.folder.storage
        self.stem = session.folder.name
        self.noun = noun
        self.suffix = suffix
        self.home = home
        self.text = text

    def free_name(self) -> str:
        names = (self.stem + (f"-{number}" if number > 1 else "") + self.suffix for number in count(1))
        return next(name for name in names if not self.storage.stamp(self.home / name))

    def path_for(self, typed: str) -> Path:
        name = os.path.expanduser(typed.strip("\"'"))
        if os.path.isdir(name):
            return Path(name, self.free_name())
        folder = Path() if os.path.dirname(name) else self.home
        return folder / (name if Path(name).suffix else name + self.suffix)

    def write(self, typed: str) -> Notice:
        """Writes the file, and says how that went. One that is already there is never replaced."""
        path = self.path_for(typed)
        if self.storage.stamp(path):
            return Notice(f"{path} is already there, and has been left as it is. Give another name.", warning=True)
        try:
            self.storage.write(path, self.text().encode(errors="replace"))
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            return Notice(f"The {self.noun} could not be written to {path} ({reason}).", warning=True)
        return Notice(f"The {self.noun} is in {path.absolute()}")


def transcript_export(session: Session) -> Export:
    from adventure.game.transcript import transcript

    return Export(session, "transcript", ".md", Path(), text=lambda: transcript(session.game, session.abandoned))


def walkthrough_export(session: Session, for_writer: bool) -> Export:
    """A writer's goes where `adventure test` looks, and a player's where they are."""
    from adventure.game import walkthrough

    def text() -> str:
        return walkthrough.written(walkthrough.walkthrough_of(session.game, session.rules))

    home = walkthrough.folder_of(session.scenario.path) if for_writer else Path()
    return Export(session, "walkthrough", walkthrough.SUFFIX, home, text=text)
