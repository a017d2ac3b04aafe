"""The game as the page's worker drives it: a command comes in as JSON, and a view goes out as JSON."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from adventure.core.problems import printable
from adventure.game import commands, files
from adventure.game.player import Player
from adventure.game.records import Unreadable
from adventure.game.saves import AUTOSAVES
from adventure.game.session import Session, session_of
from adventure.game.views import (
    Command,
    GaugeTable,
    ListView,
    MenuRow,
    MenuView,
    Notice,
    PageView,
    Prompt,
    View,
    as_json,
    as_paragraph,
    command_of,
)
from adventure.load.yaml.prepared import PREPARED
from adventure.web.storage import Mirror

LIBRARY_ARCHIVE = "libraries.zip"
TREES = "trees.json"  # the tree of each YAML file in the archive
LEAVING = ("quit", "title", "leave")  # a page is left by closing it
FILE_ROWS = [
    MenuRow(as_paragraph("Save this game as a file"), Command("download")),
    MenuRow(as_paragraph("Open a game from a file"), Command("upload")),  # the page itself asks for the file
]


class PagePlayer(Player):
    """A player who has no folders and no title menu. A file that they ask for waits in `download`, with its name."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.allowed = {name: command for name, command in self.allowed.items() if name not in LEAVING}
        self.keys = {key: name for key, name in self.keys.items() if name in (*self.allowed, "menu")}
        self.download: tuple[str, str] | None = None

    def afterwards(self) -> MenuView:
        return without_leaving(super().afterwards())

    def do_menu(self, argument: str) -> Prompt:
        listed = super().do_menu(argument)
        assert isinstance(listed, ListView)
        return listed._replace(menu=MenuView([*without_leaving(listed.menu).rows, *FILE_ROWS]))

    def do_help(self, argument: str) -> Prompt:
        page = super().do_help(argument)
        assert isinstance(page, PageView)
        *topics, keys = page.blocks
        assert isinstance(keys, GaugeTable)
        kept = [gauge for gauge in keys.gauges if commands.BY_KEY.get(gauge.label) not in LEAVING]
        return PageView([*topics, keys._replace(gauges=kept)])

    def do_download(self, argument: str) -> None:
        self.download = f"{self.session.folder.name}-save.json", self.session.document().decode()

    def export(self, export: files.Export, name: str) -> None:
        self.download = export.free_name(), export.text()


def without_leaving(menu: MenuView) -> MenuView:
    return menu._replace(rows=[row for row in menu.rows if not (row.command and row.command.name in LEAVING)])


def install(folder: str) -> None:
    """Takes up the libraries and the trees in the folder where a site's archive has been unpacked."""
    sys.path.append(str(Path(folder, LIBRARY_ARCHIVE)))
    for place, rows in json.loads(Path(folder, TREES).read_bytes()).items():
        PREPARED[Path(folder, place).read_bytes()] = rows


class Host:
    """One story in one tab."""

    def __init__(self, story: str, rules: Mapping[str, str]) -> None:
        self.story = Path(story)
        self.rules = dict(rules)
        self.storage = Mirror()
        self.player: PagePlayer | None = None

    def receive(self, path: str, data: bytes, written: str) -> None:
        self.storage.receive(Path(path), data, int(written))

    def unstored(self) -> list[tuple[str, bytes, str]]:
        """Each file that is to be stored, as `receive` takes it. A time has too many digits for a script's number."""
        files = ((path, *self.storage.read(path)) for path in self.storage.unstored)
        return [(path.as_posix(), data, str(stamp.time)) for path, data, stamp in files]

    def stored(self) -> None:
        self.storage.unstored.clear()

    def answer(self, request: str) -> str:
        """The first request opens the game, and its argument is any seed for a new one."""
        command = command_of(json.loads(request))
        if not self.player:
            view = self.opened(command.argument)
        elif command.name == "upload":
            view = self.uploaded(self.player, name=command.way, text=command.argument)
        else:
            view = self.player.send(Command("begin") if command.name in LEAVING else command)
        assert self.player
        game = self.player.session.game
        reply: dict[str, Any] = {"view": as_json(view), "download": self.player.download}
        reply["resumes"] = len(game.points) > 1 and not game.point.over
        self.player.download = None
        return json.dumps(reply)

    def opened(self, typed_seed: str) -> View:
        seed = int(typed_seed) if typed_seed.isdecimal() and len(typed_seed) < 100 else None
        try:
            session = session_of(self.story, self.rules, seed=seed, storage=self.storage)
        except Unreadable as fault:
            session = session_of(self.story, self.rules, new=True, storage=self.storage)
            session.notices.append(Notice(f"{fault} This is a new game.", warning=True))
        self.player = PagePlayer(session)
        return self.player.open(may_have_moved=seed is None and not session.folder.files(AUTOSAVES))

    def uploaded(self, player: PagePlayer, name: str, text: str) -> View:
        """Opens a save from the player's own disk. It goes on as a new game here, and the one in hand is kept."""
        path = Path("/", printable(name).replace("/", "-"))
        self.storage.receive(path, text.encode(errors="replace"), 0)
        view = player.send(Command("open", str(path)))
        self.storage.remove(path)
        return view
