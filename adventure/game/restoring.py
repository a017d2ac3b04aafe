"""Makes a game from a save, in the story as it is now, and says whatever an edit has changed about it."""

from collections.abc import Iterator

from adventure.core.sheet import SlotKind
from adventure.core.wording import some
from adventure.engine.nodes import End
from adventure.game.chapter_start import chapter_start
from adventure.game.hindsight import Hindsight
from adventure.game.history import History, StandingFinder, changed
from adventure.game.migration import Migration
from adventure.game.misfits import MisfitFinder, quote, rule_changes, shown
from adventure.game.records import Edits, LeftBehind, Outline, SaveFile
from adventure.game.renames import Renames

MOST_SENTENCES = 8
UNTOLD = (SlotKind.ONCE_PER, SlotKind.KNOWN)  # whose changes under a retelling show for themselves


class Restoration:
    """A save put into a new game's history. `dropped` counts the decisions at its end that the story no longer has.

    With `retelling`, the last turn is played again in today's words, provided that it still leads to the same place.
    """

    def __init__(self, history: History, save: SaveFile, retelling: bool) -> None:
        game = history.game
        self.history = history
        self.scenario = game.program.scenario
        self.retelling = retelling
        self.renames = Renames(game.program, save)
        migration = Migration(self.renames)
        self.save = migration.save()
        labels = {migration.slots[key].key: label for key, label in self.saved_labels()}
        self.finder = MisfitFinder(game.program, self.save, labels)
        game.dice = game.dice._replace(first_keys=self.save.header.edits.luck)
        hindsight = Hindsight(game, self.save.records)
        records = hindsight.completed()
        self.has_worked_out = hindsight.has_found_anything
        standings = StandingFinder(game, history.values, records, same_effects=not retelling)
        playable = standings.playable()
        self.dropped = len(records) - playable
        self.restart = chapter_start(game, records, playable) if self.dropped else None
        self.kept = self.restart.kept if self.restart else playable
        history.restore(records[: self.kept], standings)
        history.aside = dict(self.save.header.edits.aside) if self.kept else {}
        self.abandoned = self.save.header.edits.abandoned
        if self.dropped:
            lines = tuple(line for record in records[self.kept :] for line in record.lines)
            self.abandoned += (LeftBehind(self.kept, lines),)
        if self.restart:
            game.add(self.restart.point)
        elif not self.kept:
            game.begin()
        history.catch_up()

    @property
    def edits(self) -> Edits:
        return self.save.header.edits._replace(aside=self.history.aside, abandoned=self.abandoned)

    def saved_labels(self) -> Iterator[tuple[str, str]]:
        """The label of each choice that the player has spent, as they saw it, by its slot's saved key."""
        saved = self.renames.saved
        for key, name in saved.slots.items():
            if name.is_choice and (taken := saved.taken.get((name.owner, name.member))):
                yield key, taken.label
            elif label := self.renames.save.header.outline.labels.get(key):
                yield key, label

    def news(self, outline: Outline) -> str:
        """All that the player must hear on coming back to the game. `outline` is that of today's story."""
        history, header = self.history, self.save.header
        if not self.kept:
            return "None of this game's places is left, so it starts again. `load` lists the game as it was."
        sentences = list(rule_changes(self.scenario, header, outline.options))
        if sentences and any(history.values.of_record(record) != record.values for record in history.records):
            sentences.append("Yours has been rescaled to match.")
        for old in self.renames.doubtful:
            sentences.append(f"{quote(old.member)} is taken to be {quote(self.renames.found[old].member)} now.")
        before = history.aside
        misfits = self.new_misfits()
        if self.restart:
            sentences.append("Your place is no longer in it, so you go on from the start of its chapter.")
            sentences.append("`load` lists the game as it was.")
        elif self.dropped:
            back = some(self.dropped, "decision")
            sentences.append(f"You have gone back {back}, to the latest that is still there.")
            sentences.append("`load` lists the game as it was.")
        else:
            sentences += brief(list(self.returned(before)))
            if self.retelling:
                sentences += brief(list(self.retell()))
        return " ".join(filter(None, [*sentences, misfits]))

    def new_misfits(self) -> str:
        """Sets aside what does not fit at the game's present point, and tells of whatever is new among it."""
        history = self.history
        misfits = self.finder.misfits(history.latest)
        stand_ins = {key: misfit.stand_in for key, misfit in misfits.items()}
        sentences = [misfits[key].sentence for key in changed(stand_ins, history.aside) if misfits[key].sentence]
        history.aside = stand_ins
        kept = ["What you had is kept, and comes back if the edit is undone."] if sentences else []
        return " ".join([*brief(sentences), *kept])

    def returned(self, before: dict[str, object]) -> Iterator[str]:
        """A sentence for each value that had been set aside, and that the story has a place for again."""
        values, saved = self.history.values, self.history.latest.values
        for key, stand_in in before.items():
            if key in self.history.aside or key not in values.slots or key not in saved:
                continue
            if saved[key] == stand_in or (stand_in is None and values.is_start(key, saved[key])):
                continue
            slot = values.slots[key]
            if slot.kind in (SlotKind.ONCE, SlotKind.ONCE_PER):
                yield "A choice that you had used up has been found again."
            elif slot.kind is SlotKind.KNOWN:
                yield f"The journal has {quote(slot.owner)} again."
            elif slot.kind is SlotKind.VARIABLE and slot.member:
                yield f"{quote(slot.owner)} {'holds' if saved[key] else 'lacks'} {quote(slot.member)} again."
            else:
                yield f"{quote(slot.label or slot.name)} is {shown(saved[key])} again."

    def retell(self) -> Iterator[str]:
        """Plays the last turn again, and gives a sentence for each value that it now leaves otherwise."""
        history = self.history
        points, now = history.game.points, history.game.point
        before = points[-2].standing if len(points) > 1 else None
        again = None if before and before.gone else history.game.replay(before, now.steps, now.debug_command)
        if not again:
            return
        same_ending = isinstance(again.state.node, End) and again.scene == now.scene
        if again.state.node is not now.state.node and not same_ending:
            return
        kept = (key for key in history.records[-1].values if key in history.aside and key in history.values.slots)
        if any(again.state.sheet[key] != now.state.sheet[key] for key in kept):
            return  # it would write over a value that has been set aside
        old, known = history.values.sheet(history.latest), set(history.latest.values)
        history.replace_last(again)
        for key, slot in history.values.slots.items():
            if key in known and again.state.sheet[key] != old[key] and slot.kind not in UNTOLD:
                name = slot.label or " ".join([slot.name, slot.member]).strip()
                was, value = (shown(history.values.saved(key, sheet[key])) for sheet in (old, again.state.sheet))
                yield f"The last turn now leaves {quote(name)} at {value}, not {was}."


def brief(sentences: list[str]) -> list[str]:
    """The first few different sentences, and a count of the rest."""
    different = list(dict.fromkeys(sentences))
    if len(different) <= MOST_SENTENCES + 1:
        return different
    return [*different[:MOST_SENTENCES], f"There are {len(different) - MOST_SENTENCES:,} more such changes."]
