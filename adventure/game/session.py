"""A game together with its saves and its scenario's files."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from adventure.core.files import write_atomically
from adventure.engine.nodes import End
from adventure.engine.program import Program
from adventure.game import saves
from adventure.game.debug import ForcedRoll
from adventure.game.game import Game
from adventure.game.history import History
from adventure.game.log import Ending
from adventure.game.records import Header, Record, document
from adventure.game.saves import AUTOSAVES, NAMED, Autosave, Folder, Opened
from adventure.load.loader import load
from adventure.story.model import Scenario


class Notice(NamedTuple):
    """The program speaking for itself. It is no part of the game's log."""

    words: str
    warning: bool = False


class Session:
    """Call `begin` or `resume` first, and `save` after every change. `notices` collects what the player must hear."""

    game: Game
    journal: History
    autosave: Autosave

    def __init__(self, scenario: Scenario, rules: Mapping[str, str]) -> None:
        self.program = Program(scenario)
        self.rules = dict(rules)
        self.folder = Folder(scenario.path)
        self.folder.sweep()
        self.forced_roll = ForcedRoll()
        self.ask_always = saves.asks_always()
        self.notices: list[Notice] = []
        self.unsaved = False

    @property
    def scenario(self) -> Scenario:
        return self.program.scenario

    @property
    def debugged(self) -> bool:
        return any(point.debug_command for point in self.game.points)

    @property
    def records(self) -> list[Record]:
        self.journal.catch_up()
        return self.journal.records

    def fresh(self, seed: int) -> None:
        self.game = Game(self.program, seed, self.forced_roll)
        self.game.ask_always = self.ask_always
        self.journal = History(self.game)

    def begin(self, seed: int | None = None) -> None:
        self.fresh(int.from_bytes(os.urandom(4)) if seed is None else seed)
        self.game.begin()
        self.autosave = Autosave(self.folder)

    def resume(self, opened: Opened) -> None:
        """Raises `ScenarioError`, and changes nothing, if the story cannot be played under the save's rules."""
        header, records = opened.save
        if header.rules != self.rules:
            self.program, self.rules = Program(load(self.scenario.path, header.rules)), header.rules
        own = opened.stamp and opened.path in self.folder.files(AUTOSAVES)
        self.autosave = Autosave(self.folder, opened if own else None)
        if opened.damage:
            self.notices.append(Notice(f"{opened.damage} Play goes on from the copy made just before it.", True))
        self.restore(header.seed, self.rescaled(records, header.scale))

    def rescaled(self, records: list[Record], scale: int) -> list[Record]:
        """After an edit to the story's options, the self keeps its share of the whole."""
        rules = self.scenario.rules
        if scale in (0, rules.full_reserve):
            return records
        now = [record._replace(values=rules.rescaled(record.values, scale)) for record in records]
        label = rules.status(self.scenario.sheet)[0].label
        words = f"The story's rules have changed: {label} is now out of {rules.full_reserve}, not {scale}."
        self.notices.append(Notice(words + " Yours has been rescaled to match." * (now != records), True))
        return now

    def restore(self, seed: int, records: list[Record]) -> bool:
        """Says whether the game is still where it was."""
        self.fresh(seed)
        if not (dropped := self.journal.restore(records)):
            return True
        if self.game.points:
            back = f"You have gone back {dropped} decision{'s' * (dropped > 1)}, to the latest that is still there."
        else:
            self.game.begin()
            back = "None of this game's places is left, so it starts again."
        self.notices.append(Notice(f"The story has changed since this game was saved. {back}", True))
        self.autosave = Autosave(self.folder)  # the old file is kept, in case the edit is taken back
        return False

    def reload(self) -> None:
        """Raises `ScenarioError`, and changes nothing, if the files no longer load."""
        scale = self.scenario.rules.full_reserve
        self.program = Program(load(self.scenario.path, self.rules))
        if self.restore(self.game.seed, self.rescaled(self.records, scale)):
            self.retell()

    def retell(self) -> None:
        """Plays the latest turn again, to show its new words, provided that it still leads to the same place."""
        points, now = self.game.points, self.game.point
        before = points[-2].standing if len(points) > 1 else None
        again = None if before and before.gone else self.game.replay(before, now.steps, now.debug_command)
        if again and again.state.node is now.state.node:
            points[-1] = again

    def document(self, name: str = "") -> bytes:
        self.journal.catch_up()
        scale = self.scenario.rules.full_reserve
        header = Header(self.folder.scenario, self.scenario.title, name, self.game.seed, self.rules, scale)
        return document(header, self.journal.encoded)

    def save(self) -> None:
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
            self.notices += [Notice("The game is being saved again.")] if self.unsaved else []
            self.unsaved = False

    def save_as(self, name: str) -> None:
        """A name may be used again. Each use is a file of its own, so none is overwritten."""
        try:
            write_atomically(self.folder.fresh(NAMED), self.document(name))
            self.notices.append(Notice(f"Saved as “{name}”."))
        except OSError as error:
            self.notices.append(Notice(self.failure(error), True))

    def failure(self, error: OSError) -> str:
        return f"The game could not be saved in {self.folder.path} ({error.strerror or error})."

    def note_ending(self) -> None:
        node, lines = self.game.point.state.node, self.game.point.lines
        if isinstance(node, End) and not self.debugged:
            title = next((line.title for line in lines if isinstance(line, Ending)), node.scene.id)
            self.folder.note_ending(node.scene, title, len(self.scenario.endings))

    def set_asking(self, always: bool) -> None:
        self.ask_always = self.game.ask_always = always
        try:
            saves.ask_always(always)
        except OSError as error:
            self.notices.append(Notice(f"The setting could not be saved ({error.strerror or error}).", True))
