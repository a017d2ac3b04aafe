"""Notices when a scenario's files, or its rule book's, have been saved."""

from pathlib import Path

from adventure.core.files import files_in
from adventure.game.storage import DISK, Stamp
from adventure.load.books import folder_beside
from adventure.load.loader import YAML_SUFFIXES, files_of
from adventure.rules.book import Book

POLL_SECONDS = 0.025


class Watch:
    """Make it before loading the scenario, so that no edit slips in between."""

    def __init__(self, scenario: Path) -> None:
        self.scenario = scenario
        self.books: list[Path] = []
        self.loaded = self.seen = self.stamps()

    def add_book(self, book: Book) -> None:
        """Watches a book too, with those that it extends, wherever they are."""
        self.books = list(map(Path, book.sources))
        self.loaded = self.seen = self.stamps() | self.loaded

    def stamps(self) -> dict[Path, Stamp | None]:
        own_books = files_in(folder_beside(self.scenario), *YAML_SUFFIXES)
        return {file: DISK.stamp(file) for file in [*files_of(self.scenario), *own_books, *self.books]}

    def changed(self) -> bool:
        """True once for each edit, when two looks agree that the editor has finished writing."""
        before, self.seen = self.seen, self.stamps()
        if self.seen != before or self.seen == self.loaded:
            return False
        self.loaded = self.seen
        return True
