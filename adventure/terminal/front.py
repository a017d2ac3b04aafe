"""What passes between the game and a front, which is either the full screen or plain text."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, Protocol, TypeAlias

from adventure.game.log import Line
from adventure.game.session import Notice
from adventure.rules.display import Gauge
from adventure.story.text import Paragraph, Span


class Banner(NamedTuple):
    title: str
    subtitle: str = ""


class Topic(NamedTuple):
    title: str
    words: str


class Table(NamedTuple):
    title: str
    gauges: Sequence[Gauge]


class Trail(NamedTuple):
    """How a figure out of `full` went, over a game."""

    label: str
    figures: Sequence[int]
    full: int


class Listing(NamedTuple):
    """Lines whose spacing matters, such as an error with a caret under its place."""

    words: str


Block: TypeAlias = Line | Notice | Banner | Topic | Table | Trail | Listing


class Way(NamedTuple):
    """A way round a choice's roll, such as a sacrifice. It is typed as `key` after the choice's number."""

    id: str
    label: str
    price: str
    odds: str

    @property
    def key(self) -> str:
        return self.id[0]


class Chances(NamedTuple):
    """`how` gives the dice and the target, or says why there are none. Each degree comes with its percentage.

    `notable` is as much of `how` and `stakes` as a player must hear even without asking.
    """

    how: str
    success: Fraction | None = None
    good: tuple[tuple[str, str], ...] = ()
    bad: tuple[tuple[str, str], ...] = ()
    stakes: str = ""
    notable: str = ""


class Row(NamedTuple):
    """`tag`, `price` and `odds` stand beside the label, and `about` shows when it is highlighted. `group` heads it."""

    label: Paragraph
    tag: str = ""
    odds: str = ""
    about: str = ""
    chances: Chances | None = None
    ways: tuple[Way, ...] = ()
    locked: str = ""
    group: str = ""
    price: str = ""


def said(words: str) -> Paragraph:
    return Paragraph((Span(words),))


class Ballot(NamedTuple):
    """A menu. `status` is the player's gauges and `foes` the other side's. `keys` gives each key's command."""

    rows: Sequence[Row]
    prompt: str = ""
    status: Sequence[Gauge] = ()
    foes: Sequence[Gauge] = ()
    keys: Mapping[str, str] = {}

    @property
    def numbered(self) -> list[int]:
        """The rows that can be picked. A locked one has no number."""
        return [place for place, row in enumerate(self.rows) if not row.locked]


class Picked(NamedTuple):
    row: int
    way: str = ""


class Typed(NamedTuple):
    command: str
    argument: str = ""


class Leave(Exception):
    """Ctrl-C, Ctrl-D or the end of input, at any prompt."""


class Edited(Exception):
    """The scenario's files changed while the game waited for a decision."""


class Front(Protocol):
    plain: bool
    accent: str
    edited: Callable[[], bool] | None  # polled during `decide` and `answer`

    def show(self, *blocks: Block) -> None:
        """Adds to the running text."""

    def flush(self) -> None:
        """Lets the player read whatever is still waiting to be shown."""

    def page(self, *blocks: Block) -> None:
        """Something to look up, apart from the running text."""

    def decide(self, ballot: Ballot) -> Picked | Typed:
        """The story's own menu."""

    def answer(self, prompt: str, default: str) -> str | Typed:
        """The story's own question."""

    def pick(self, ballot: Ballot, *above: Block, leaving: str = "back") -> int | None:
        """A menu apart from the story. None is no pick, and `leaving` is the word for that."""

    def enter(self, prompt: str, default: str = "") -> str:
        """A name or a command. Empty if the player thinks better of it."""
