"""Places in a story, named by ids so that they stay the same when the story is edited elsewhere."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias


class Part(StrEnum):
    """A part of a scene, choice or outcome that a call can come back to. The values are those that saves hold."""

    ENTRY = "@entry"
    MENU = "@menu"
    TITLE = "title"
    CALL = "call"
    THEN = "then"  # where its choices or outcomes come together
    GOTO = "goto"
    DEBUG = "debug"  # a value set under `--debug`


class Address(NamedTuple):
    """A place that a call can come back to.

    `choice` is the id of a choice or a sequel, and is empty for the scene's own beat. `degree` has the degree of each
    outcome that the place lies within, since two outcomes can hold the same choices. `hook` is the place just after the
    hook that runs at this part, and `after_fall` is where play goes on once a fall there has been dealt with.
    """

    scene: str
    part: Part
    choice: str = ""
    degree: str = ""
    hook: bool = False
    after_fall: bool = False


class Frame(NamedTuple):
    """An open call. `lost` marks the call made for a fall."""

    back: Address
    lost: bool = False


Frames: TypeAlias = tuple[Frame, ...]


class LuckSite(NamedTuple):
    """A place where dice are thrown: a check, a `roll`, or the `strike` or `draw` of the foe or tag in `subject`."""

    scene: str
    choice: str = ""
    kind: str = "check"
    subject: str = ""

    @property
    def key(self) -> str:
        """What luck hashes and saves count tries under. Changing it would change every seeded game."""
        owner = f"{self.scene}/{self.choice}"
        return owner if self.kind == "check" else f"{owner}/{self.kind}:{self.subject}"
