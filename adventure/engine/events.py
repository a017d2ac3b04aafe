"""What the engine reports as it goes."""

from typing import Any, NamedTuple, TypeAlias

from adventure.core.sheet import Sheet, Slot
from adventure.engine.nodes import Aside, Attempt
from adventure.rules.steps import Face, Moment, Roll
from adventure.story.model import Scene
from adventure.story.text import Text


class Entered(NamedTuple):
    """Play has entered a scene."""

    scene: Scene
    sheet: Sheet


class Resumed(NamedTuple):
    """Play has gone straight to a menu in a scene."""

    scene: Scene


class Told(NamedTuple):
    """Some text is to be shown. Its words are not worked out until somebody wants to read them."""

    text: Text
    sheet: Sheet
    heading: bool
    aside: Aside | None = None


class Began(NamedTuple):
    """A check or a strike has begun."""

    attempt: Attempt
    sheet: Sheet


class Rolled(NamedTuple):
    """The dice of a check have fallen."""

    attempt: Attempt
    roll: Roll
    face: Face


class Resolved(NamedTuple):
    """A check has its degree. `note` explains one that no die gave."""

    attempt: Attempt
    degree: str
    note: str


class Changed(NamedTuple):
    """A slot that has a label has changed. `cause` names a toll, or the face that did it."""

    slot: Slot
    before: Any
    after: Any
    cause: str = ""


Event: TypeAlias = Entered | Resumed | Told | Began | Rolled | Resolved | Changed | Moment
