"""The inside of a check: rolls, offers to the player, and a result. Nothing here draws a random number."""

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from adventure.core.sheet import Sheet

ROLL_LIMIT = 10_000  # in one check
ROLLS_FOR_EVER = "this check rolls again and again; give it a way out in its rule book"


class Moment(NamedTuple):
    """Something that should look and feel like an event. A `late` one waits for the story to tell of it first."""

    kind: str
    title: str
    text: str = ""
    late: bool = False


class Toll(NamedTuple):
    """A loss that comes with a check whatever its degree. It is named, so as not to be taken for the check's cost."""

    name: str
    key: str
    amount: int


class Result(NamedTuple):
    """A check's degree, with its own effects already on the sheet. `note` explains a degree that no die gave."""

    sheet: Sheet
    degree: str
    note: str = ""
    moment: Moment | None = None
    toll: Toll | None = None

    @property
    def before_toll(self) -> Sheet:
        return self.sheet.plus(self.toll.key, self.toll.amount) if self.toll else self.sheet


class Pending(NamedTuple):
    """A rule not yet applied. Rules can loop (a re-roll may earn another), so the next step is built on demand."""

    rule: Callable[..., "Step"]
    sheet: Sheet
    args: tuple[Any, ...] = ()

    def step(self) -> "Step":
        return self.rule(self.sheet, *self.args)


class Face(NamedTuple):
    """One way that a roll can fall. `shown` is the dice and their arithmetic, as the player reads them.

    It has no `degree` if the roll does not settle one.
    """

    weight: int
    shown: str
    degree: str
    then: Pending | Result
    cause: str = ""  # of whatever the face itself changes at once


class Roll(NamedTuple):
    """Faces are listed from the lowest throw up, so that the same luck gives the same dice in any situation."""

    dice: str
    needs: str
    faces: tuple[Face, ...]
    modifiers: tuple[tuple[str, int], ...]
    by: str
    sheet: Sheet  # as the steps before the roll have left it
    origin: Pending  # that makes this roll again


class Manner(Enum):
    """How play puts an offer, so that it does not nag."""

    UPFRONT = "upfront"  # as a modifier on the choice itself; the first option is the plain one
    ASK = "ask"
    QUIET = "quiet"  # the first option is taken unless the player wants to be asked always


class Option(NamedTuple):
    """One answer to an offer. The `random` policy picks among those with `habit`. `reason` is the writer's text."""

    id: str
    label: str
    price: str
    then: Pending | Result
    habit: bool = True
    reason: Any = None


class Offer(NamedTuple):
    """A decision that the rules give the player. The first option always spends nothing.

    `brief` stands in a menu in place of the odds, beside a choice whose check opens with this offer.
    """

    prompt: str
    options: tuple[Option, ...]
    manner: Manner
    brief: str
    sheet: Sheet  # as the steps before the offer have left it


Step: TypeAlias = Roll | Offer | Result
