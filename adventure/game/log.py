"""What a player has been shown, as data. The screen, transcripts and walkthroughs each present it in their own way."""

from typing import NamedTuple, TypeAlias

from adventure.rules.steps import Moment
from adventure.story.text import Paragraph


class Heading(NamedTuple):
    """A scene's title. The first that a player meets in a chapter opens it."""

    words: str
    opens_chapter: bool = False


class Chosen(NamedTuple):
    """The label of a choice that was taken, or an answer that was typed."""

    words: str


class RollLine(NamedTuple):
    """A roll, or with no `dice` a result that needed none, for which `shown` is the reason."""

    check: str
    dice: str
    modifiers: tuple[tuple[str, int], ...]
    needs: str
    shown: str
    degree: str
    good: bool  # for the player
    gloss: str = ""
    by: str = ""  # who throws, if that is not the player and the check's name does not say

    @property
    def throw(self) -> str:
        """The dice with what is added to them."""
        dice = f"{self.by}'s {self.dice}" if self.by else self.dice
        return " ".join([dice, *(f"{amount:+} {label}" for label, amount in self.modifiers)])


class Change(NamedTuple):
    """A change to something on the sheet. With no `before` or `after`, the label is a sentence that says it all."""

    key: str
    label: str
    before: str
    after: str
    limit: str = ""
    cause: str = ""

    @property
    def reached(self) -> str:
        return f"{self.after} of {self.limit}" if self.limit else self.after

    @property
    def is_holding(self) -> bool:
        """Something gained or gone, where the value before goes without saying."""
        return {self.before, self.after} == {"gained", "gone"}


class TurningPoint(NamedTuple):
    """The writer's line on what has just been decided. It is kept for the recap, and not shown as it happens."""

    words: str


class Ending(NamedTuple):
    """The end of a game."""

    scene: str
    title: str
    rank: str


class Fault(NamedTuple):
    """The scenario is at fault, and play cannot go on from here."""

    code: str
    message: str


Line: TypeAlias = Heading | Paragraph | Chosen | RollLine | Change | Moment | TurningPoint | Ending | Fault


def in_words(line: Line) -> str:
    """One line of the log as plain text."""
    match line:
        case Heading():
            return f"== {line.words} =="
        case Paragraph():
            words = "".join(span.starred for span in line.spans)
            return f"Note: {words}" if line.note else words
        case Chosen():
            return f"> {line.words}"
        case RollLine() if not line.dice:
            return f"[{line.check}: {line.degree}, {line.shown}]"
        case RollLine():
            dice = ", ".join([line.dice, *(f"{amount:+} {label}" for label, amount in line.modifiers)])
            dice = f"{line.by}'s {dice}" if line.by and not line.degree else dice
            needs = f", needs {line.needs}" if line.needs else ""
            gloss = f" ({line.gloss})" if line.gloss else ""
            degree = f": {line.degree}" if line.degree else ""
            return f"[{line.check}: {dice}{needs}. Rolled {line.shown}{degree}{gloss}]"
        case Change() if not (line.before or line.after):
            return f"[{line.label}]"
        case Change() if line.is_holding:
            return f"[{line.label} {line.after}]"
        case Change():
            cause = f"{line.cause.capitalize()}. " if line.cause else ""
            return f"[{cause}{line.label}: {line.reached}, was {line.before}]"
        case Moment():
            return f"!! {line.title} !! {line.text}".rstrip()
        case TurningPoint():
            return f"[Turning point: {line.words}]"
        case Ending():
            return f"THE END: {line.title}" + ("" if line.rank == "unranked" else f" ({line.rank})")
        case Fault():
            return f"The story cannot go on. {line.message}"
