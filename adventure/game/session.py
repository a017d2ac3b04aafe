"""A game together with its saves and its scenario's files."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from adventure.core.problems import ScenarioError
from adventure.engine.nodes import End
from adventure.engine.program import Program
from adventure.game import saves
from adventure.game.debug import ForcedRoll
from adventure.game.game import Game
from adventure.game.history import History
from adventure.game.log import Ending
from adventure.game.outline import outline_of
from adventure.game.records import NO_EDITS, Header, LeftBehind, PointRecord, SaveFile, Unreadable, document
from adventure.game.saves import AUTOSAVES, NAMED, Autosave, FoundEnding, OpenedSave, SaveFolder, Settings
from adventure.game.seen import Seen
from adventure.game.storage import DISK, Storage
from adventure.game.views import Notice
from adventure.load.loader import load
from adventure.story.model import Scenario

if TYPE_CHECKING:
    from adventure.game.restoring import Restoration


class Session:
    """A game of one story, kept saved. Call `save` after every change. `notices` collects what the player must hear.

    It opens with the game in `resumed`, or else with a new one.
    """

    def __init__(
        self,
        scenario: Scenario,
        rules: Mapping[str, str],
        resumed: OpenedSave | None = None,
        seed: int | None = None,
        storage: Storage = DISK,
    ) -> None:
        self.program = Program(scenario)
        self.outline = outline_of(scenario)
        self.rules = dict(rules)
        self.folder = SaveFolder(scenario.path, storage)
        self.folder.sweep()
        self.autosave = Autosave(self.folder)
        self.forced_roll = ForcedRoll()
        self.settings = saves.read_settings(storage)
        self.seen = Seen(self.folder)
        self.noted = 0  # how many of the game's points are in `seen`
        self.notices: list[Notice] = []
        self.unsaved = False
        self.history = self.empty_history(0)
        self.restoration: Restoration | None = None
        if resumed:
            self.resume(resumed)
        else:
            self.begin(seed)

    @property
    def scenario(self) -> Scenario:
        return self.program.scenario

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def debugged(self) -> bool:
        """Whether the game holds a `jump` or a `set`."""
        return any(point.debug_command for point in self.game.points)

    @property
    def name(self) -> str:
        """What tells this game from the story's others."""
        return self.autosave.path.stem

    @property
    def abandoned(self) -> tuple[LeftBehind, ...]:
        return self.restoration.abandoned if self.restoration else ()

    @property
    def records(self) -> list[PointRecord]:
        self.history.catch_up()
        return self.history.records

    def empty_history(self, seed: int) -> History:
        game = Game(self.program, seed, self.forced_roll)
        game.ask_always = self.settings.ask_always
        return History(game)

    def begin(self, seed: int | None = None) -> None:
        """Starts a new game, in a file of its own."""
        self.history = self.empty_history(int.from_bytes(os.urandom(4)) if seed is None else seed)
        self.restoration = None
        self.noted = 0
        self.game.begin()
        self.autosave = Autosave(self.folder)

    def load_story(self, rules: Mapping[str, str]) -> None:
        scenario = load(self.scenario.path, rules)
        self.program, self.outline, self.rules = Program(scenario), outline_of(scenario), dict(rules)

    def resume(self, opened: OpenedSave) -> None:
        """Goes on with a save. Raises `ScenarioError`, and changes nothing, if its rules no longer fit the story."""
        if opened.save.header.rules != self.rules:
            self.load_story(opened.save.header.rules)
        own = opened.stamp and opened.path in self.folder.files(AUTOSAVES)
        self.autosave = Autosave(self.folder, opened if own else None)
        if opened.path.parent != self.folder.path:
            self.inherit(opened.path.parent)
        if opened.damage:
            self.notices.append(Notice(f"{opened.damage} Play goes on from the copy made just before it.", True))
        self.restore(opened.save)

    def former_folders(self) -> list[SaveFolder]:
        """Where the story's games were saved before it was moved."""
        return self.folder.before_a_move(self.scenario.title, self.scenario.scenes)

    def inherit(self, path: Path) -> None:
        """Takes over the endings found and the text read, if this is one of the former folders."""
        for former in self.former_folders():
            if former.path == path:
                self.seen.gather(former)
                with suppress(OSError):
                    for ending in former.endings().values():
                        self.folder.note_ending(ending)

    def reload(self) -> None:
        """Goes on in the edited story. Raises `ScenarioError`, and changes nothing, if it has errors."""
        records = self.records
        save = SaveFile(self.header(), records)
        self.load_story(self.rules)
        self.restore(save, retelling=True)

    def restore(self, save: SaveFile, retelling: bool = False) -> None:
        from adventure.game.restoring import Restoration  # a new game does not pay for the import

        self.history = self.empty_history(save.header.seed)
        self.restoration = Restoration(self.history, save, retelling)
        self.tell_of_edits(self.restoration.news(self.outline))
        if self.restoration.has_worked_out:
            self.notices.append(Notice("What is new in the story has been worked out from this game so far."))
        self.noted = len(self.game.points)
        if self.restoration.dropped:
            self.autosave = Autosave(self.folder)  # the old file is kept, in case the edit is taken back

    def tell_of_edits(self, news: str) -> None:
        if news:
            self.notices.append(Notice(f"The story has changed since this game was saved. {news}", True))

    def undo(self, to: int) -> None:
        """Goes back to an earlier point. A finished game keeps its file, and play goes on in a new one."""
        if isinstance(self.game.point.state.node, End):
            self.save()
            self.autosave = Autosave(self.folder)
            if not self.unsaved:
                self.notices.append(Notice("The finished game is kept. `load` lists it."))
        self.game.undo(to)
        self.history.catch_up()
        self.noted = min(self.noted, to + 1)
        if self.restoration:
            self.restoration.abandoned = tuple(each for each in self.abandoned if each.after <= to + 1)
            self.tell_of_edits(self.restoration.new_misfits())

    def redo(self) -> bool:
        """Goes forward again, if there is anything to go forward to."""
        has_moved = self.game.redo()
        self.noted = max(self.noted, len(self.game.points))
        return has_moved

    def header(self, name: str = "") -> Header:
        return Header(
            scenario=self.folder.scenario,
            title=self.scenario.title,
            name=name,
            seed=self.game.seed,
            rules=self.rules,
            scale=self.scenario.rules.full_reserve,
            outline=self.outline,
            edits=self.restoration.edits if self.restoration else NO_EDITS,
        )

    def document(self, name: str = "") -> bytes:
        """The game as the bytes of a save."""
        records = self.records
        return document(self.header(name), records, self.history.encoded)

    def note_read(self) -> None:
        """Notes that the player has read the latest turn, and its menu."""
        point = self.game.point
        self.seen.note_read([*point.lines, *(item.label for item in point.items if item.move)])

    def save(self) -> None:
        records = self.records
        if self.noted < len(records) and not self.debugged:
            self.seen.note_turns(self.name, records[max(0, self.noted - 1) :])
            self.noted = len(records)
        try:
            if self.autosave.write(self.document()):
                words = "Another game has written to this save, so this one now has its own. `load` lists both."
                self.notices.append(Notice(words))
            self.note_ending()
        except OSError as error:
            if not self.unsaved:
                self.notices.append(Notice(f"{self.failure(error)} Saving is tried again after each decision.", True))
            self.unsaved = True
        else:
            if self.unsaved:
                self.notices.append(Notice("The game is being saved again."))
            self.unsaved = False

    def save_as(self, name: str) -> None:
        """Keeps a copy under a name. Each use of a name is a file of its own, so none is overwritten."""
        try:
            self.folder.storage.write(self.folder.fresh(NAMED), self.document(name))
            self.notices.append(Notice(f"Saved as “{name}”."))
        except OSError as error:
            self.notices.append(Notice(self.failure(error), True))

    def failure(self, error: OSError) -> str:
        return f"The game could not be saved in {self.folder.path} ({error.strerror or error})."

    def note_ending(self) -> None:
        node, lines = self.game.point.state.node, self.game.point.lines
        if isinstance(node, End) and not self.debugged:
            title = next((line.title for line in lines if isinstance(line, Ending)), node.scene.id)
            scene, among = node.scene, len(self.scenario.endings)
            self.folder.note_ending(FoundEnding(scene.id, title, rank=scene.ending or "", among=among, was=scene.was))

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.game.ask_always = settings.ask_always
        try:
            saves.write_settings(settings, self.folder.storage)
        except OSError as error:
            self.notices.append(Notice(f"The setting could not be saved ({error.strerror or error}).", True))


def session_of(
    path: Path, rules: Mapping[str, str], new: bool = False, seed: int | None = None, storage: Storage = DISK
) -> Session:
    """The latest game of a story if it is unfinished, or else a new one. Raises `ScenarioError` or `Unreadable`."""
    latest = None if new or seed is not None else SaveFolder(path, storage).latest()
    unfinished = latest if latest and not latest.save.finished else None
    if unfinished and (not rules or rules == unfinished.save.header.rules):
        rules = unfinished.save.header.rules
        try:
            scenario = load(path, rules)
        except ScenarioError:
            load(path)  # raises, if the story itself is at fault
            given = ", ".join(f"{key}={value}" for key, value in rules.items())
            raise Unreadable(f"The saved game is played with {given}, which the story no longer allows.") from None
        return Session(scenario, rules, resumed=unfinished, storage=storage)
    session = Session(load(path, rules), rules, seed=seed, storage=storage)
    if latest and latest.damage:
        session.notices.append(Notice(latest.damage, True))
    if unfinished:
        session.notices.append(Notice("The saved game has other rules, so this is a new one. `load` lists the old."))
    return session
