"""Works out, for a game that was saved before its story had them, the values of new variables and journal entries."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from adventure.core.formula import BadArithmetic, Effect
from adventure.core.sheet import Sheet, SlotKind
from adventure.game import journal
from adventure.game.game import Game
from adventure.game.history import StandingFinder, changed, rolls_in
from adventure.game.log import Chosen, Ending, Heading, Line, RollLine
from adventure.game.records import PointRecord
from adventure.game.values import Totals, Values
from adventure.story.beats import Beat, Choice, Trial
from adventure.story.showing import introductions
from adventure.story.text import Paragraph, known_key


class Hindsight:
    """Goes over a save's turns, in today's names. `found` has the value of each new slot after the turn in hand."""

    def __init__(self, game: Game, records: list[PointRecord]) -> None:
        self.game = game
        self.scenario = game.program.scenario
        self.values = Values(self.scenario)
        self.records = list(records)
        saved = {key for record in records for key in record.values}
        slots = (slot for slot in self.values.slots.values() if slot.kind in (SlotKind.VARIABLE, SlotKind.KNOWN))
        self.found: dict[str, Any] = {slot.key: slot.start for slot in slots if slot.key not in saved}
        self.finder = StandingFinder(game, self.values, self.records, same_effects=False)
        self.totals = Totals(self.records, self.values)
        self.trial: Trial | None = None  # of the latest choice, until its check is over
        self.degree = ""  # as that check stands

    @property
    def has_found_anything(self) -> bool:
        return any(value != self.scenario.sheet[key] for key, value in self.found.items())

    def completed(self) -> list[PointRecord]:
        """The records, as if the story had always had these slots."""
        written: dict[str, Any] = {}
        for place, record in enumerate(self.records if self.found else ()):
            beats = list(self.beats_of(place))
            self.take_from(self.replayed(place) or self.after(beats, place))
            self.learn_names(record.lines)
            self.ask_the_writer(place)
            now = {key: self.values.saved(key, value) for key, value in self.found.items()}
            self.records[place] = record._replace(values=record.values | changed(now, written))
            written = now
        return self.records

    def take_from(self, sheet: Sheet) -> None:
        self.found = {key: sheet[key] for key in self.found}

    def sheet_after(self, count: int) -> Sheet:
        return Sheet(self.values.sheet(self.totals.after(count)) | self.found)

    def replayed(self, place: int) -> Sheet | None:
        """The sheet after a turn is played again, if it still goes through the same scenes with the same luck."""
        record, before = self.records[place], self.finder.standing(place - 1) if place else None
        point = None if before and before.gone else self.game.replay(before, record.steps, record.debug_command)
        if not point:
            return None
        entered = changed(point.standing.tallies.visits, before.tallies.visits if before else {})
        was_lucky, is_lucky = ([roll.good for roll in rolls_in(each.lines)] for each in (record, point))
        return point.state.sheet if entered.keys() == record.visits.keys() and was_lucky == is_lucky else None

    def beats_of(self, place: int) -> Iterator[Beat]:
        """The beats that a turn is known to have played: its choice, that choice's outcome, and its scenes."""
        scenes, record = self.scenario.scenes, self.records[place]
        before = self.records[place - 1] if place else None
        if before and before.at == "choices":
            choice = choice_taken(self.game, self.records, place)
            self.trial = choice.trial if choice else None
            self.degree = ""
            if choice:
                yield choice.beat
        if trial := self.trial:
            rolls = (line for line in record.lines if isinstance(line, RollLine))
            self.degree = next((roll.degree for roll in rolls if roll.degree in trial.check.degrees), self.degree)
            if record.at != "check" and self.degree:
                self.trial = None
                yield next(
                    trial.outcomes[each] for each in trial.check.fallbacks(self.degree) if each in trial.outcomes
                )
        yield from (scenes[scene].beat for scene in record.visits if scene in scenes)

    def after(self, beats: list[Beat], place: int) -> Sheet:
        """The sheet as the text and `set` of some beats leave it."""
        sheet = self.sheet_after(place)
        for beat in beats:
            sheet = after_sets(beat, with_effects(sheet, introductions(beat.text or ())))
        return sheet

    def learn_names(self, lines: tuple[Line, ...]) -> None:
        for line in lines:
            for entries in journal.named_in(self.scenario, words_of(line)):
                keys = [known_key(entry) for entry in entries]
                if len(keys) == 1 and keys[0] in self.found:  # a name that two entries share could be either
                    self.found[keys[0]] = 1

    def ask_the_writer(self, place: int) -> None:
        """Applies the story's `old_saves`."""
        if self.scenario.old_saves:
            sheet = self.sheet_after(place + 1)
            for line in self.scenario.old_saves.values():
                sheet = with_effects(sheet, [effect for effect in line.effects if effect.key in self.found])
            self.take_from(sheet)


def choice_taken(game: Game, records: list[PointRecord], place: int) -> Choice | None:
    """The choice that led to a record, if the story still has it."""
    before = records[place - 1]
    scene = game.program.scenario.scenes.get(before.scene) if before.at == "choices" else None
    choices = game.program.choices(scene) if scene else []
    return next((choice for choice in choices if (choice.id,) == records[place].steps[:1]), None)


def after_sets(beat: Beat, sheet: Sheet) -> Sheet:
    """A sheet as a beat's `set` leaves it. Dice that were never thrown set nothing."""
    for line in beat.sets.values():
        if not line.rolls:
            sheet = with_effects(sheet, list(line.effects))
    return sheet


def with_effects(sheet: Sheet, effects: list[Effect]) -> Sheet:
    with suppress(BadArithmetic):
        return Sheet(sheet | {key: formula.value(sheet) for key, formula in effects})
    return sheet


def words_of(line: Line) -> str:
    """The writer's words in a line of the log."""
    match line:
        case Paragraph():
            return line.plain
        case Heading() | Chosen():
            return line.words
        case Ending():
            return line.title
    return ""
