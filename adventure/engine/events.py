"""What the engine reports as it goes."""

from typing import Any, NamedTuple, TypeAlias

from adventure.core.sheet import Sheet, Slot
from adventure.engine.nodes import Attempt
from adventure.rules.steps import Face, Moment, Roll
from adventure.story.model import Scene
from adventure.story.text import Text


class Entered(NamedTuple):
    scene: Scene
    sheet: Sheet


class Told(NamedTuple):
    """The words are not worked out until somebody wants to read them."""

    text: Text
    sheet: Sheet
    heading: bool


class Began(NamedTuple):
    attempt: Attempt
    sheet: Sheet


class Rolled(NamedTuple):
    attempt: Attempt
    roll: Roll
    face: Face


class Resolved(NamedTuple):
    attempt: Attempt
    degree: str
    note: str


class Changed(NamedTuple):
    """`cause` names a toll, or the face that did it."""

    slot: Slot
    before: Any
    after: Any
    cause: str = ""


Event: TypeAlias = Entered | Told | Began | Rolled | Resolved | Changed | Moment
