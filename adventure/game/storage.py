"""Where a game keeps its saves, records and settings. A front end with no disk brings a `Storage` of its own."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from adventure.core.files import typed_path, write_atomically

SIZE_LIMIT = 256 * 2**20


class Stamp(NamedTuple):
    """What tells one writing of a file from any other. `time` is in nanoseconds since 1970."""

    identity: int
    time: int
    size: int


class Storage(Protocol):
    """Bytes kept under paths. What fails raises `OSError`, with a `strerror` that a player can read."""

    @property
    def home(self) -> Path:
        """The folder that the game's own files go in."""

    def stamp(self, path: Path) -> Stamp | None:
        """None if nothing is there."""

    def find(self, folder: Path, pattern: str) -> list[Path]:
        """The paths in a folder that match a pattern such as `*/game-*.json`, in any order."""

    def read(self, path: Path) -> tuple[bytes, Stamp]:
        """All that is under a path."""

    def write(self, path: Path, data: bytes, spare: Path | None = None) -> Stamp:
        """Replaces what is under a path, wholly or not at all. What was there is kept under `spare`, if it can be."""

    def append(self, path: Path, data: bytes) -> None:
        """Adds to the end of what is under a path, without losing what another game adds at the same time."""

    def remove(self, path: Path) -> None:
        """Deletes what is under a path."""


class Disk:
    """The storage of a game in a terminal."""

    @property
    def home(self) -> Path:
        if given := os.environ.get("ADVENTURE_HOME"):
            return typed_path(given)
        from platformdirs import user_data_path

        return user_data_path("tinsoul", appauthor=False)

    def stamp(self, path: Path) -> Stamp | None:
        with suppress(OSError, ValueError):
            return stamp_of(path.stat() if path.exists() else path.lstat())  # a link to nothing is something
        return None

    def find(self, folder: Path, pattern: str) -> list[Path]:
        with suppress(OSError):
            return list(folder.glob(pattern))
        return []

    def read(self, path: Path) -> tuple[bytes, Stamp]:
        if not path.is_file():
            raise OSError(errno.ENOENT, "it is not a file")
        with path.open("rb") as file:
            status = os.fstat(file.fileno())
            if status.st_size > SIZE_LIMIT:
                raise OSError(errno.EFBIG, "it is over 256 MB, which is too big to be a save")
            return file.read(), stamp_of(status)

    def write(self, path: Path, data: bytes, spare: Path | None = None) -> Stamp:
        if spare:
            with suppress(OSError):  # not every file system has links
                spare.unlink(missing_ok=True)
                os.link(path, spare)
        return stamp_of(write_atomically(path, data))

    def append(self, path: Path, data: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            file.write(data)

    def remove(self, path: Path) -> None:
        path.unlink()


DISK = Disk()


def stamp_of(status: os.stat_result) -> Stamp:
    return Stamp(status.st_ino, status.st_mtime_ns, status.st_size)
