"""The title menu: the stories with their tutorials, the endings found, and games to continue. It loads no story."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from adventure.game import saves
from adventure.game.covers import Cover, cover
from adventure.game.files import progress, when
from adventure.game.records import Unreadable
from adventure.game.saves import SaveFolder
from adventure.game.storage import Storage
from adventure.game.views import Banner, Command, ListView, MenuRow, MenuView, as_paragraph
from adventure.load import shelf

GAMES_LISTED = 2  # so that every row has a number of one digit
MASTHEAD = Banner("T I N   S O U L", "Where the person ends and the machine begins")


class TitleMenu:
    """The shipped stories, each followed by the tutorials for its rules, and the games that are unfinished."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.tutorials = {path: cover(path) for path in shelf.tutorials().values()}
        self.covers: dict[Path, Cover] = {}
        for path in shelf.stories().values():
            self.covers[path] = story = cover(path)
            self.covers |= {
                each: tutorial for each, tutorial in self.tutorials.items() if tutorial.rules == story.rules
            }
        self.covers |= self.tutorials
        self.games = dict(self.unfinished())

    def unfinished(self) -> Iterator[tuple[Path, MenuRow]]:
        shipped = shelf.shipped()
        for file in saves.latest_games(self.storage):
            with suppress(Unreadable):  # picking the story says what is wrong
                save = saves.opened(file, self.storage).save
                path = shipped.get(save.header.scenario, Path(save.header.scenario))
                if not save.finished and os.path.exists(path) and SaveFolder(path, self.storage).path == file.parent:
                    command, tag = Command("continue", str(path)), when(file, self.storage)
                    yield path, MenuRow(as_paragraph(save.header.title), command, tag=tag, about=progress(save))

    def endings_found(self, path: Path) -> str:
        found = list(SaveFolder(path, self.storage).endings().values())
        return f"{len(found)} of {max(len(found), found[-1].among)} endings" if found else ""

    def story_row(self, path: Path) -> MenuRow:
        story, is_tutorial = self.covers[path], path in self.tutorials
        tag = " · ".join(filter(None, [self.endings_found(path), "tutorial" if is_tutorial else story.rules.title()]))
        return MenuRow(
            as_paragraph(story.title), Command("story", str(path)), tag, about=story.blurb, within=is_tutorial
        )

    def menu(self) -> ListView:
        """Games to continue come last, so that the stories keep their numbers. The highlight starts on the latest."""
        rows = [self.story_row(path) for path in self.covers]
        rows[0] = rows[0]._replace(group="Stories")
        rows.append(MenuRow(as_paragraph("Endings found"), Command("endings"), group="Record"))
        start = len(rows) if self.games else 0
        games = list(self.games.values())[:GAMES_LISTED]
        rows += [row._replace(group="" if place else "Continue") for place, row in enumerate(games)]
        return ListView([MASTHEAD], MenuView(rows, start=start), cancel=Command("leave"), leaving="quit")

    def ways_in(self, path: Path) -> ListView | None:
        """The ways into a story that has an unfinished game."""
        if path not in self.games:
            return None
        rows = [
            self.games[path]._replace(label=as_paragraph("Continue")),
            MenuRow(as_paragraph("Start again"), Command("new", str(path)), about="The old game is kept."),
        ]
        return ListView([Banner(self.covers[path].title)], MenuView(rows))

    def endings(self) -> ListView:
        rows = [
            MenuRow(as_paragraph(story.title), Command("endings", str(path)), self.endings_found(path) or "none yet")
            for path, story in self.covers.items()
        ]
        return ListView([Banner("Endings found")], MenuView(rows))
