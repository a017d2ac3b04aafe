"""The title menu: continue, stories, tutorials and endings found. It loads no story until one is picked."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from adventure.game import saves
from adventure.game.covers import Cover, cover
from adventure.game.records import Unreadable
from adventure.game.saves import Folder
from adventure.load import shelf
from adventure.rules.display import Gauge
from adventure.terminal.files import progress, when
from adventure.terminal.front import Ballot, Banner, Block, Front, Row, Table, said

GAMES_LISTED = 3
MASTHEAD = Banner("T I N   S O U L", "Where the person ends and the machine begins")


class Wish(NamedTuple):
    scenario: Path
    new: bool


def unfinished() -> Iterator[tuple[Path, Row]]:
    shipped = shelf.shipped()
    for file in saves.latest_games():
        with suppress(Unreadable):  # picking the story says what is wrong
            save = saves.opened(file).save
            path = shipped.get(save.header.scenario, Path(save.header.scenario))
            if not save.finished and os.path.exists(path) and Folder(path).path == file.parent:
                yield path, Row(said(save.header.title), when(file), about=progress(save))


def story_row(path: Path, front: Cover) -> Row:
    rules, found = front.rules.capitalize(), list(Folder(path).endings().values())
    endings = f"{len(found)}/{max(len(found), found[-1].among)} endings" if found else ""
    return Row(said(front.title), " · ".join(filter(None, [endings, rules])), about=front.blurb)


def endings_page(covers: dict[Path, Cover]) -> Iterator[Block]:
    yield Banner("Endings found")
    for path, front in covers.items():
        found = list(Folder(path).endings().values())
        count = f"{len(found)} of {max(len(found), found[-1].among)}" if found else "none yet"
        yield Table(f"{front.title} · {count}", [Gauge(ending.rank, ending.title) for ending in found])


def wish(front: Front) -> Wish | None:
    """None is to quit."""
    shelves = {"Stories": shelf.stories(), "Tutorials": shelf.tutorials()}
    covers = {path: cover(path) for paths in shelves.values() for path in paths.values()}
    games = dict(unfinished())
    groups = {"Continue": list(games.items())[:GAMES_LISTED]}
    groups |= {
        name: [(path, story_row(path, covers[path])) for path in paths.values()] for name, paths in shelves.items()
    }
    entries = [
        (path, name, row._replace(group="" if place else name))
        for name, members in groups.items()
        for place, (path, row) in enumerate(members)
    ]
    rows = [*(row for _, _, row in entries), Row(said("Endings found"), group="Record")]
    front.accent = ""
    while (place := front.pick(Ballot(rows), MASTHEAD, leaving="quit")) is not None:
        if place == len(entries):
            front.page(*endings_page(covers))
            continue
        path, group, _ = entries[place]
        if group == "Continue" or path not in games:
            return Wish(path, new=False)
        ways = [Row(said("Continue"), about=games[path].about), Row(said("Start again"), about="The old game is kept.")]
        if (way := front.pick(Ballot(ways), Banner(covers[path].title))) is not None:
            return Wish(path, new=bool(way))
    return None
