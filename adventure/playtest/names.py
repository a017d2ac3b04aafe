"""What a report calls the parts of a story: the writer's own words, wherever there are some."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from adventure.core.charset import LIKENESSES
from adventure.core.problems import Problem, Where
from adventure.core.sheet import SlotKind
from adventure.core.wrapping import shortened
from adventure.engine.program import Program
from adventure.solve.budget import Shortage, TooBig
from adventure.solve.figures import CoverageKey
from adventure.solve.outcomes import OptionKey
from adventure.story.beats import Choice, Trial
from adventure.story.page import plain
from adventure.story.text import Text

LABEL_LENGTH = 60
CULPRITS_NAMED = 8
HOPELESS = 30  # values to keep apart, with which no budget is likely to be enough
ADVICE = {
    Shortage.TIME: "--seconds gives it longer",
    Shortage.MEMORY: "--memory gives it more",
    Shortage.LAPS: "give the number that keeps growing a `max`",
}


def file_and_line(where: Where) -> str:
    return f"{Path(where.name).name}:{where.line + 1}"


def comparable(words: str) -> str:
    """Words without what a person cannot be expected to retype: letter case, spacing and the shape of quotes."""
    return " ".join(unicodedata.normalize("NFKC", words).translate(LIKENESSES).casefold().split())


class Names:
    """The names of one story's endings, choices, checks and slots."""

    def __init__(self, program: Program) -> None:
        self.scenario = program.scenario
        self.choices: dict[CoverageKey, Choice] = {
            CoverageKey(scene.id, choice.id): choice
            for scene in self.scenario.scenes.values()
            for choice in program.choices(scene)
        }

    def as_shown(self, text: Text, written: str) -> str:
        """A title or label as it would read at the start of the story, or else as it was typed."""
        try:
            return plain(text, self.scenario.sheet) or written
        except Problem:
            return written

    def title(self, scene_id: str) -> str:
        scene = self.scenario.scenes[scene_id]
        return shortened(self.as_shown(scene.title, scene.written), LABEL_LENGTH)

    def ending(self, scene_id: str) -> str:
        """An ending's title, with its id unless that says the same."""
        title = self.title(scene_id)
        if not title:
            return scene_id
        same_as_id = title.lower().replace(" ", "_") == scene_id.lower()
        return title if same_as_id else f"{title} ({scene_id})"

    def full_label(self, key: CoverageKey) -> str:
        choice = self.choices[key._replace(degree="")]
        return self.as_shown(choice.label, choice.written)

    def label(self, key: CoverageKey) -> str:
        return shortened(self.full_label(key), LABEL_LENGTH)

    def choice(self, key: CoverageKey) -> str:
        """A choice with its scene, or else the scene's own check or strike, or one under a `then`."""
        if key._replace(degree="") in self.choices:
            return f'"{self.label(key)}" in {key.scene}'
        kind = "check" if key.choice in self.scenario.scenes[key.scene].trials() else "strike"
        return f"the {kind}{f' at {self.where(key)}' if key.choice else ''} in {key.scene}"

    def option(self, key: OptionKey) -> str:
        """A choice's label, with any answer to an offer in its check."""
        label = self.label(key.owner) if key.owner in self.choices else ""
        return ": ".join(filter(None, [label, key.label]))

    def aim(self, word: str) -> str:
        """An ending by its title, or a rank."""
        return self.ending(word) if word in self.scenario.endings else word.lower()

    def choices_called(self, words: str) -> list[CoverageKey]:
        """The choices with this id or, failing that, this label. `SCENE.` before either keeps to one scene."""
        by_id = [key for key in self.choices if words in (key.choice, f"{key.scene}.{key.choice}")]
        if by_id:
            return by_id
        wanted, found = comparable(words), []
        for key, choice in self.choices.items():
            labels = {self.full_label(key), self.label(key), choice.written}
            if any(wanted in (comparable(label), comparable(f"{key.scene}.{label}")) for label in labels):
                found.append(key)
        return found

    def choices_containing(self, words: str) -> list[CoverageKey]:
        wanted = comparable(words)
        return [key for key in self.choices if wanted and wanted in comparable(self.full_label(key))]

    def handle(self, key: CoverageKey) -> str:
        """Words that name this choice, and no other, on a command line."""
        label = self.full_label(key)
        for words in (label, f"{key.scene}.{label}"):
            if self.choices_called(words) == [key] and words.isprintable() and not words.startswith("-"):
                return words
        return f"{key.scene}.{key.choice}"

    def where(self, key: CoverageKey) -> str:
        choice, placed = self.choices.get(key._replace(degree="")), self.scenario.scenes[key.scene].placed
        beat = choice.beat if choice else next(at.beat for at in placed if at.owner == key.choice)
        return file_and_line(beat.where)

    def trials(self) -> Iterator[tuple[CoverageKey, Trial]]:
        """Every check that the writer wrote."""
        for scene in self.scenario.scenes.values():
            for owner, trial in scene.trials().items():
                yield CoverageKey(scene.id, owner), trial

    def slot(self, key: str) -> str:
        slot = self.scenario.slots[key]
        if slot.kind in (SlotKind.ONCE, SlotKind.ONCE_PER):
            return f"whether {self.choice(CoverageKey(slot.owner, slot.member))} is spent"
        if slot.kind is SlotKind.RULES:
            return slot.label or slot.name
        return f"{slot.member} in {slot.name}" if slot.member else slot.name

    def value(self, key: str) -> str:
        """A slot as the sheet labels it, or else as the writer names it."""
        return self.scenario.slots[key].label or self.slot(key)

    def culprits(self, too_big: TooBig) -> dict[str, int]:
        """How many values each slot had where an analysis stopped, by name."""
        named = (key for key in too_big.culprits if key in self.scenario.slots and not key.startswith("@"))
        return {self.slot(key): too_big.culprits[key] for key in named}

    def cause(self, too_big: TooBig) -> str:
        """A clause that names what made an analysis too big, if anything stands out."""
        culprits = [f"{name} ({count:,} values)" for name, count in self.culprits(too_big).items()]
        more = f" and {len(culprits) - CULPRITS_NAMED} more" if len(culprits) > CULPRITS_NAMED else ""
        return f", where it had to keep apart {', '.join(culprits[:CULPRITS_NAMED])}{more}" if culprits else ""

    def excuse(self, too_big: TooBig) -> str:
        """The rest of a sentence whose subject is the analysis that stopped, with any advice that would help."""
        place = f" at {too_big.scene}" if too_big.scene else ""
        if too_big.shortage is Shortage.KNOWLEDGE:
            return f"stopped{place}, since the answer hangs on {too_big.limit}"
        limit = too_big.limit if too_big.shortage is Shortage.LAPS else f"its share of the budget ({too_big.limit})"
        advice = "" if len(too_big.culprits) > HOPELESS else f"; {ADVICE[too_big.shortage]}"
        return f"passed {limit}{place}{self.cause(too_big)}{advice}"
