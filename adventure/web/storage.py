"""A game's storage in a browser: a copy in memory, which the page's worker keeps in step with IndexedDB."""

import errno
import time
from pathlib import Path

from adventure.game.storage import Stamp


class Mirror:
    """Files by their paths. `unstored` are those that the browser has yet to take."""

    home = Path("/home")

    def __init__(self) -> None:
        self.files: dict[Path, tuple[bytes, Stamp]] = {}
        self.unstored: set[Path] = set()
        self.latest = 0

    def receive(self, path: Path, data: bytes, written: int) -> None:
        """Takes a file as the browser holds it, perhaps from another tab. It was `written` at this many nanoseconds."""
        self.files[path] = data, Stamp(0, written, len(data))
        self.unstored.discard(path)
        self.latest = max(self.latest, written)

    def stamp(self, path: Path) -> Stamp | None:
        return self.files[path][1] if path in self.files else None

    def find(self, folder: Path, pattern: str) -> list[Path]:
        return [path for path in self.files if path.match(str(folder / pattern))]

    def read(self, path: Path) -> tuple[bytes, Stamp]:
        if path not in self.files:
            raise OSError(errno.ENOENT, "it is not there")
        return self.files[path]

    def write(self, path: Path, data: bytes, spare: Path | None = None) -> Stamp:
        """The browser stores a turn wholly or not at all, so no spare is needed."""
        self.receive(path, data, max(time.time_ns(), self.latest + 1))  # a browser's clock is coarse
        self.unstored.add(path)
        return self.files[path][1]

    def append(self, path: Path, data: bytes) -> None:
        self.write(path, self.files.get(path, (b"",))[0] + data)

    def remove(self, path: Path) -> None:
        """The game removes only the drafts that a disk can be left with."""
        del self.files[path]
