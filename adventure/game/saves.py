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

from adventure.core.files import typed_path, write_atomically
from adventure.game.records import Newer, SaveFile, Unreadable, fitted, parsed
from adventure.load import shelf
from adventure.load.loader import root_of

SIZE_LIMIT = 256 * 2**20
DRAFT_SECONDS = 3600
AUTOSAVES, NAMED = "game", "save"

Stamp = tuple[int, int, int]


def home() -> Path:
    if given := os.environ.get("ADVENTURE_HOME"):
        return typed_path(given)
    from platformdirs import user_data_path

    return user_data_path("tinsoul", appauthor=False)


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_ino, status.st_mtime_ns, status.st_size


def stamp_at(path: Path) -> Stamp | None:
    try:
        return stamp_of(path.stat())
    except OSError:
        return None


def spare_of(path: Path) -> Path:
    return path.with_suffix(".bak")


class Opened(NamedTuple):
    """A save that has been read. If its spare had to stand in, `damage` says why and there is no `stamp`."""

    path: Path
    save: SaveFile
    stamp: Stamp | None
    damage: str = ""


def read(path: Path) -> tuple[SaveFile, Stamp]:
    try:
        if not path.is_file():
            raise Unreadable("is not a file")
        with path.open("rb") as file:
            status = os.fstat(file.fileno())
            if status.st_size > SIZE_LIMIT:
                raise Unreadable("is over 256 MB, which is too big to be a save")
            return parsed(file.read()), stamp_of(status)
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror})") from None


def opened(path: Path) -> Opened:
    """The save in a file, or else in its spare. Raises `Unreadable`, with a whole message."""
    try:
        return Opened(path, *read(path))
    except Unreadable as fault:
        message = f"The save {path} {fault}. It has been left as it is."
        if not isinstance(fault, Newer):
            with suppress(Unreadable):
                return Opened(path, read(spare_of(path))[0], None, message)
        raise Unreadable(message) from None


def newest_first(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        stamped = [(stamp[1], path) for path in folder.glob(pattern) if (stamp := stamp_at(path))]
        return [path for _, path in sorted(stamped, reverse=True)]
    return []


def latest_games() -> list[Path]:
    """Each story's latest autosave, the most recently played first."""
    latest: dict[Path, Path] = {}
    for path in newest_first(home() / "saves", f"*/{AUTOSAVES}-*.json"):
        latest.setdefault(path.parent, path)
    return list(latest.values())


class Found(NamedTuple):
    """An ending that the player has reached. The story had `among` endings at the time."""

    scene: str
    title: str
    rank: str
    among: int
    was: tuple[str, ...]


class Folder:
    """One scenario's saves. It is named for where the scenario is, and never by anything that the scenario says."""

    def __init__(self, scenario: Path) -> None:
        path = root_of(scenario).resolve()
        shipped = next((name for name, each in shelf.shipped().items() if each.resolve() == path), None)
        self.scenario = shipped or str(path)
        self.name = re.sub(r"[^a-z0-9]+", "-", path.stem.lower()).strip("-")[:40] or "story"
        whereabouts = blake2b(os.fsencode(path), digest_size=5).hexdigest()
        self.path = home() / "saves" / (shipped or f"{self.name}-{whereabouts}")

    def files(self, kind: str) -> list[Path]:
        return newest_first(self.path, f"{kind}-*.json")

    def latest(self) -> Opened | None:
        return next(map(opened, self.files(AUTOSAVES)), None)

    def before_a_move(self, title: str, scenes: Collection[str]) -> list["Folder"]:
        """The folders of stories that are no longer where they were, and that were this one. The latest is first."""
        folders = []
        for file in latest_games():
            if file.parent == self.path or file.parent.name in shelf.shipped():
                continue
            with suppress(Unreadable, OSError, ValueError):
                header, records = opened(file).save
                place = Path(header.scenario)
                named_alike = header.title == title or place.stem == Path(self.scenario).stem
                if place.is_absolute() and not shelf.is_scenario(place) and named_alike:
                    visited = {scene for record in records for scene in record.visits}
                    folder = Folder(place)
                    if folder.path == file.parent and 2 * len(visited & set(scenes)) > len(visited):
                        folders.append(folder)
        return folders

    def fresh(self, kind: str) -> Path:
        return self.path / f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.json"

    def sweep(self) -> None:
        """Removes the drafts of processes that were killed while writing."""
        with suppress(OSError):
            for draft in self.path.glob("*.draft"):
                if draft.stat().st_mtime < time.time() - DRAFT_SECONDS:
                    draft.unlink()

    def endings(self) -> dict[str, Found]:
        found: dict[str, Found] = {}
        for ending in self.endings_noted():
            found = {scene: each for scene, each in found.items() if scene not in (ending.scene, *ending.was)}
            found[ending.scene] = ending
        return found

    def endings_noted(self) -> Iterator[Found]:
        with suppress(OSError):
            for line in (self.path / "endings.jsonl").read_bytes().splitlines():
                with suppress(ValueError, RecursionError, Unreadable):
                    yield fitted(json.loads(line), (Found, str, str, str, int, [str]))

    def note_ending(self, ending: Found) -> None:
        """Adds an ending to the file. The line break comes first, so a line cut short spoils no other."""
        if self.endings().get(ending.scene) != ending:
            self.path.mkdir(parents=True, exist_ok=True)
            with (self.path / "endings.jsonl").open("a", encoding="utf-8") as file:
                file.write(f"\n{json.dumps(ending)}")


class Autosave:
    """One game's file. The write before is kept as a spare, so that damage costs one decision."""

    def __init__(self, folder: Folder, resumed: Opened | None = None) -> None:
        self.folder = folder
        self.path, self.stamp = (resumed.path, resumed.stamp) if resumed else (folder.fresh(AUTOSAVES), None)
        self.written = b""

    def write(self, data: bytes) -> bool:
        """Saves. Says whether something else had changed the file, so that this game has moved to a new one."""
        now = stamp_at(self.path)
        taken = now is not None and now != self.stamp
        if taken:
            self.path = self.folder.fresh(AUTOSAVES)
        elif now and data == self.written:
            return False
        elif now:
            with suppress(OSError):  # not every file system has links
                spare_of(self.path).unlink(missing_ok=True)
                os.link(self.path, spare_of(self.path))
        self.stamp, self.written = stamp_of(write_atomically(self.path, data)), data
        return taken


def asks_always() -> bool:
    with suppress(OSError, ValueError, RecursionError, TypeError, KeyError):
        return json.loads((home() / "settings.json").read_bytes())["ask_always"] is True
    return False


def ask_always(wanted: bool) -> None:
    write_atomically(home() / "settings.json", json.dumps({"ask_always": wanted}).encode())
