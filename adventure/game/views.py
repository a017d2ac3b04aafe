"""All that passes between the game and a front end: a command goes in, and a view comes out.

Both are plain data. A front end draws a view, and sends back one of the commands that it holds or a typed line.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from adventure.game.log import Line
from adventure.rules.display import Gauge
from adventure.story.text import Paragraph, Span


class Command(NamedTuple):
    """Something that the player does.

    `name` is one of the table in `commands.py`, or else: `choose` a move by its id, perhaps by a `way` round its roll;
    `answer` a question; `type` a command's line; `cancel` a prompt; `reload` the edited story; `leave` at once.
    It is `early` if the player has not yet been shown all of the latest text.
    """

    name: str
    argument: str = ""
    way: str = ""
    early: bool = False


CANCEL = Command("cancel")


class Notice(NamedTuple):
    """The program speaking for itself. It is no part of the game's log."""

    words: str
    warning: bool = False


class Banner(NamedTuple):
    """The title of a page. One that `opens` a story belongs at the top of a clean screen."""

    title: str
    subtitle: str = ""
    opens: bool = False


class Topic(NamedTuple):
    """Some words under a heading."""

    title: str
    words: str


class GaugeTable(NamedTuple):
    """Labels and their readings, in two columns."""

    title: str
    gauges: Sequence[Gauge]


class Sparkline(NamedTuple):
    """How a figure out of `full` went, over a game."""

    label: str
    figures: Sequence[int]
    full: int


class Listing(NamedTuple):
    """Lines whose spacing matters, such as an error with a caret under its place."""

    words: str


class JournalNews(NamedTuple):
    """The names of the journal's entries that a turn has added or changed."""

    names: Sequence[str]


class Pause(NamedTuple):
    """A moment's wait before what follows, which any key ends. `words` stand on the screen meanwhile."""

    seconds: float
    words: str = ""


Block: TypeAlias = Line | Notice | Banner | Topic | GaugeTable | Sparkline | Listing | JournalNews | Pause


class DegreeOdds(NamedTuple):
    """One degree of a roll, with its percentage."""

    name: str
    percent: str


class Chances(NamedTuple):
    """A check's odds. `how` gives the dice and the target, or says why there are none."""

    how: str
    success: float | None = None
    good: Sequence[DegreeOdds] = ()
    bad: Sequence[DegreeOdds] = ()


class UpfrontWay(NamedTuple):
    """A way round a choice's roll, such as a sacrifice. It is switched on with `key`."""

    command: Command
    key: str
    label: str
    price: str
    odds: str
    danger: str = ""


class MenuRow(NamedTuple):
    """One line of a menu, and the command that picking it sends. A row that is `locked`, for this reason, has none.

    Beside the label stand the `tag`, the `odds`, an offer's `price`, the sure `cost` that the story has for it, and
    any `danger` of losing the character. `about`, `chances` and `stakes` are its detail, and `all_stakes` the longer
    form that goes with the degrees. `group` heads it, and a row that is `within` belongs to the one above.
    """

    label: Paragraph
    command: Command | None = None
    tag: str = ""
    odds: str = ""
    price: str = ""
    cost: str = ""
    danger: str = ""
    about: str = ""
    chances: Chances | None = None
    stakes: str = ""
    all_stakes: Sequence[str] = ()
    ways: Sequence[UpfrontWay] = ()
    taken_before: bool = False
    locked: str = ""
    group: str = ""
    within: bool = False


class JournalNote(NamedTuple):
    """An entry of the journal, as it reads now. A goal is one that no passage introduces."""

    name: str
    under: str
    paragraphs: Sequence[Paragraph]
    is_goal: bool


class MenuView(NamedTuple):
    """The story's own menu, with the highlight on the row at `start`.

    `status` is the player's gauges and `foes` the other side's. `hints` name the keys that are most worth knowing.
    """

    rows: Sequence[MenuRow]
    prompt: str = ""
    start: int = 0
    status: Sequence[Gauge] = ()
    foes: Sequence[Gauge] = ()
    journal: Sequence[JournalNote] = ()
    hints: Sequence[tuple[str, str]] = ()

    @property
    def numbered(self) -> list[int]:
        """The rows that can be picked. A locked one has no number."""
        return [place for place, row in enumerate(self.rows) if row.command]


class QuestionView(NamedTuple):
    """The story's own question, to be met with `answer`. An empty answer takes the default."""

    prompt: str
    default: str
    takes_words: bool = True  # or else only a number


class ListView(NamedTuple):
    """A menu apart from the story, under some blocks of its own. Escape sends `cancel`, and is called `leaving`."""

    above: Sequence[Block]
    menu: MenuView
    cancel: Command = CANCEL
    leaving: str = "back"


class EntryView(NamedTuple):
    """A request for the argument of a command, such as a file's name."""

    prompt: str
    command: str
    default: str = ""


class PageView(NamedTuple):
    """Something to look up, apart from the story. Closing it sends `then`."""

    blocks: Sequence[Block]
    then: Command = CANCEL


class Closed(NamedTuple):
    """Play is over, with this exit status. The player may have asked for the title menu."""

    status: int = 0
    to_title: bool = False


Prompt: TypeAlias = MenuView | QuestionView | ListView | EntryView | PageView | Closed


class View(NamedTuple):
    """What to add to the running text, and what to ask next.

    `familiar` has the places of the blocks that the player has read before. If the game has `moved` to another point,
    any earlier text that has yet to be shown is out of date. `keys` gives the name of each key's command.
    """

    prompt: Prompt
    blocks: Sequence[Block] = ()
    familiar: Sequence[int] = ()
    moved: bool = False
    accent: str = ""
    keys: Mapping[str, str] = {}


def as_paragraph(words: str) -> Paragraph:
    return Paragraph((Span(words),))


def as_json(value: Any) -> Any:
    """A view, or any part of one, as JSON holds it. Each record has the name of its class under `type`."""
    if hasattr(value, "_asdict"):
        return {"type": type(value).__name__, **as_json(value._asdict())}
    if isinstance(value, Mapping):
        return {key: as_json(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(each) for each in value]
    return value


def command_of(fields: Mapping[str, Any]) -> Command:
    """The command that a JSON object stands for."""
    name, argument, way = (str(fields.get(key, "")) for key in ("name", "argument", "way"))
    return Command(name, argument, way, early=bool(fields.get("early")))
