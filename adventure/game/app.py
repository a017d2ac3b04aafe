"""The whole application, with no screen: the title menu, and the way between it and a game."""

from pathlib import Path

from adventure.core.problems import ScenarioError
from adventure.game.player import Player
from adventure.game.records import Unreadable
from adventure.game.session import session_of
from adventure.game.storage import DISK, Storage
from adventure.game.views import (
    CANCEL,
    Banner,
    Closed,
    Command,
    Listing,
    ListView,
    MenuRow,
    MenuView,
    Notice,
    PageView,
    View,
    as_paragraph,
)


class App:
    """Passes commands to the game in hand, or else to the title menu. It never waits and draws nothing."""

    def __init__(self, plain: bool, player: Player | None = None, storage: Storage = DISK) -> None:
        self.plain = plain
        self.player = player
        self.storage = storage

    def send(self, command: Command) -> View:
        view = self.player.send(command) if self.player else self.at_title(command)
        if isinstance(view.prompt, Closed) and view.prompt.to_title:
            self.player = None
            return self.at_title(CANCEL)._replace(blocks=view.blocks, moved=True)
        return view

    def at_title(self, command: Command) -> View:
        from adventure.game.title import TitleMenu

        title = TitleMenu(self.storage)
        match command.name, command.argument:
            case "leave", _:
                return View(Closed())
            case "endings", "":
                return View(title.endings())
            case "story", path if ways := title.ways_in(Path(path)):
                return View(ways)
            case "story" | "continue" | "new" | "endings", path:
                return self.enter(Path(path), command.name)
        return View(title.menu())

    def enter(self, path: Path, purpose: str) -> View:
        """Loads a story, to play it or to look at its endings."""
        try:
            session = session_of(path, {}, new=purpose in ("new", "endings"), storage=self.storage)
        except ScenarioError as error:
            return View(PageView([Notice("This story cannot be played.", warning=True), Listing(str(error))]))
        except Unreadable as fault:
            start = Command("new", str(path))
            rows = [MenuRow(as_paragraph("Start a new game"), start, about="The old save stays where it is.")]
            return View(ListView([Banner("The saved game cannot be opened")], MenuView(rows, prompt=str(fault))))
        self.player = Player(session, plain=self.plain, from_title=True)
        return self.player.send(Command("endings")) if purpose == "endings" else self.player.open()
