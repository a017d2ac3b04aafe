"""Where saves live, and how they are written so that none is lost.

Every game has a file of its own, and only the process that last read or wrote a file ever replaces it.
"""

import json
import os
import re
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from adventure.game.records import Newer, SaveFile, Unreadable, fitted, parsed
from adventure.game.storage import DISK, Stamp, Storage
from adventure.load import shelf
from adventure.load.loader import root_of

DRAFT_SECONDS = 3600
AUTOSAVES, NAMED = "game", "save"
ENDINGS, SEEN, SETTINGS = "endings.jsonl", "seen.txt", "settings.json"


def spare_of(path: Path) -> Path:
    return path.with_suffix(".bak")


class OpenedSave(NamedTuple):
    """A save that has been read. If its spare had to stand in, `damage` says why and there is no `stamp`."""

    path: Path
    save: SaveFile
    stamp: Stamp | None
    damage: str = ""


def read(path: Path, storage: Storage) -> tuple[SaveFile, Stamp]:
    try:
        data, stamp = storage.read(path)
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror})") from None
    return parsed(data), stamp


def opened(path: Path, storage: Storage = DISK) -> OpenedSave:
    """The save in a file, or else in its spare. Raises `Unreadable`, with a whole message."""
    try:
        return OpenedSave(path, *read(path, storage))
    except Unreadable as fault:
        message = f"The save {path} {fault}. It has been left as it is."
        if not isinstance(fault, Newer):
            with suppress(Unreadable):
                return OpenedSave(path, read(spare_of(path), storage)[0], None, message)
        raise Unreadable(message) from None


def newest_first(folder: Path, pattern: str, storage: Storage) -> list[Path]:
    stamped = [(stamp.time, path) for path in storage.find(folder, pattern) if (stamp := storage.stamp(path))]
    return [path for _, path in sorted(stamped, reverse=True)]


def latest_games(storage: Storage = DISK) -> list[Path]:
    """Each story's latest autosave, the most recently played first."""
    latest: dict[Path, Path] = {}
    for path in newest_first(storage.home / "saves", f"*/{AUTOSAVES}-*.json", storage):
        latest.setdefault(path.parent, path)
    return list(latest.values())


class FoundEnding(NamedTuple):
    """An ending that the player has reached. The story had `among` endings at the time."""

    scene: str
    title: str
    rank: str
    among: int
    was: tuple[str, ...]


class SaveFolder:
    """One scenario's saves. It is named for where the scenario is, and never by anything that the scenario says."""

    def __init__(self, scenario: Path, storage: Storage = DISK) -> None:
        path = root_of(scenario).resolve()
        shipped = next((name for name, each in shelf.shipped().items() if each.resolve() == path), None)
        self.storage = storage
        self.scenario = shipped or str(path)
        self.name = re.sub(r"[^a-z0-9]+", "-", path.stem.lower()).strip("-")[:40] or "story"
        whereabouts = blake2b(os.fsencode(path), digest_size=5).hexdigest()
        self.path = storage.home / "saves" / (shipped or f"{self.name}-{whereabouts}")

    def files(self, kind: str) -> list[Path]:
        return newest_first(self.path, f"{kind}-*.json", self.storage)

    def games(self) -> Iterator[OpenedSave]:
        """Each autosave that can be read, the latest first."""
        for path in self.files(AUTOSAVES):
            with suppress(Unreadable):
                yield opened(path, self.storage)

    def latest(self) -> OpenedSave | None:
        """The latest autosave. Raises `Unreadable`."""
        files = self.files(AUTOSAVES)
        return opened(files[0], self.storage) if files else None

    def before_a_move(self, title: str, scenes: Collection[str]) -> list["SaveFolder"]:
        """The folders of stories that are no longer where they were, and that were this one. The latest is first."""
        folders = []
        for file in latest_games(self.storage):
            if file.parent == self.path or file.parent.name in shelf.shipped():
                continue
            with suppress(Unreadable, OSError, ValueError):
                header, records = opened(file, self.storage).save
                place = Path(header.scenario)
                named_alike = header.title == title or place.stem == Path(self.scenario).stem
                if place.is_absolute() and not shelf.is_scenario(place) and named_alike:
                    visited = {scene for record in records for scene in record.visits}
                    folder = SaveFolder(place, self.storage)
                    if folder.path == file.parent and 2 * len(visited & set(scenes)) > len(visited):
                        folders.append(folder)
        return folders

    def fresh(self, kind: str) -> Path:
        return self.path / f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.json"

    def sweep(self) -> None:
        """Removes the drafts of processes that were killed while writing."""
        for draft in self.storage.find(self.path, "*.draft"):
            stamp = self.storage.stamp(draft)
            if stamp and stamp.time / 10**9 < time.time() - DRAFT_SECONDS:
                with suppress(OSError):
                    self.storage.remove(draft)

    def lines_of(self, name: str) -> list[str]:
        """The lines of one of the folder's records, which are only ever added to."""
        with suppress(OSError):
            return self.storage.read(self.path / name)[0].decode(errors="replace").split("\n")
        return []

    def add_lines(self, name: str, lines: list[str]) -> None:
        """Adds to a record. Each line break comes before its line, so one that is cut short spoils no other."""
        if lines:
            self.storage.append(self.path / name, "".join(f"\n{line}" for line in lines).encode())

    def endings(self) -> dict[str, FoundEnding]:
        found: dict[str, FoundEnding] = {}
        for line in self.lines_of(ENDINGS):
            with suppress(ValueError, RecursionError, Unreadable):
                ending = fitted(json.loads(line), (FoundEnding, str, str, str, int, [str]))
                found = {scene: each for scene, each in found.items() if scene not in (ending.scene, *ending.was)}
                found[ending.scene] = ending
        return found

    def note_ending(self, ending: FoundEnding) -> None:
        if self.endings().get(ending.scene) != ending:
            self.add_lines(ENDINGS, [json.dumps(ending)])


class Autosave:
    """One game's file. The write before is kept as a spare, so that damage costs one decision."""

    def __init__(self, folder: SaveFolder, resumed: OpenedSave | None = None) -> None:
        self.folder = folder
        self.path = resumed.path if resumed else folder.fresh(AUTOSAVES)
        self.stamp = resumed.stamp if resumed else None
        self.written = b""

    def write(self, data: bytes) -> bool:
        """Saves. Says whether something else had changed the file, so that this game has moved to a new one."""
        now = self.folder.storage.stamp(self.path)
        taken = now is not None and now != self.stamp
        if taken:
            self.path = self.folder.fresh(AUTOSAVES)
        elif now and data == self.written:
            return False
        spare = spare_of(self.path) if now and not taken else None
        self.stamp = self.folder.storage.write(self.path, data, spare)
        self.written = data
        return taken


class Settings(NamedTuple):
    """The player's preferences, which hold for every story."""

    ask_always: bool = False
    pauses: bool = True


def read_settings(storage: Storage) -> Settings:
    with suppress(OSError, ValueError, RecursionError, AttributeError):
        given = json.loads(storage.read(storage.home / SETTINGS)[0])
        return Settings(ask_always=given.get("ask_always") is True, pauses=given.get("pauses") is not False)
    return Settings()


def write_settings(settings: Settings, storage: Storage) -> None:
    storage.write(storage.home / SETTINGS, json.dumps(settings._asdict()).encode())
