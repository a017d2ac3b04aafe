"""A save as data: versioned JSON that names everything by id. Reading it trusts nothing."""

import json
import re
from collections.abc import Callable
from operator import call
from typing import Any, NamedTuple, NoReturn

from adventure.core.wording import harmless
from adventure.engine.addresses import Address, Frame, Frames, Part
from adventure.game.log import Change, Chosen, Ending, Fault, Heading, Line, RollLine, TurningPoint
from adventure.load.books import BOOK
from adventure.rules.steps import Moment
from adventure.story.text import Paragraph, Span

FORMAT = 1
KINDS = ("choices", "check", "question", "ending", "fault")
COUNT_LIMIT = 2**63
ENCODER = json.JSONEncoder(check_circular=False)


class Unreadable(Exception):
    """A save that cannot be opened. Its message follows the save's name."""


class Newer(Unreadable):
    """A save in a format that only a later version knows."""


class NestedMenu(NamedTuple):
    """A menu that is not its scene's own: the outcomes that it lies in, its `place` `among` the scene's, its ids."""

    degrees: str
    place: int
    among: int
    choices: tuple[str, ...]


class PointRecord(NamedTuple):
    """One point of a game. Its four mappings hold only what has changed since the point before.

    `scale` is the rules' full reserve when its values were written, or 0 if that is not known.
    """

    at: str  # one of `KINDS`
    scene: str
    calls: Frames
    lines: tuple[Line, ...]
    steps: tuple[str, ...]
    debug_command: tuple[str, ...]
    rolls: int
    values: dict[str, Any]
    tries: dict[str, int]
    told: dict[str, tuple[int, int]]
    visits: dict[str, int]
    menu: NestedMenu | tuple[()] = ()
    scale: int = 0


class Outline(NamedTuple):
    """The story as it was when the game was last saved. A save from 0.1.0 has an empty one."""

    options: dict[str, str]
    words: dict[str, tuple[str, ...]]  # of each variable that has any
    labels: dict[str, str]  # of each choice that can be spent, by its slot's key
    passages: dict[str, tuple[str, ...]]  # a fingerprint of each item of each varying passage


class Name(NamedTuple):
    """Something that can be renamed: a `scene`, a `variable`, a scene's `choice` or a variable's `word`."""

    kind: str
    owner: str
    member: str = ""


class LeftBehind(NamedTuple):
    """What the player had been shown, `after` so many points, when an edit took those places out of the story."""

    after: int
    lines: tuple[Line, ...]


class Edits(NamedTuple):
    """What edits to the story have done to a game."""

    renamed: tuple[tuple[Name, Name], ...]  # old and new, so that a rename can be taken back
    luck: dict[str, str]  # the key that each renamed luck site had first
    aside: dict[str, Any]  # as in `History`
    abandoned: tuple[LeftBehind, ...] = ()


NO_EDITS = Edits(renamed=(), luck={}, aside={})


class Header(NamedTuple):
    """What a save says of the whole game.

    `scenario` is a shipped story's id or a path. `name` is the player's, and empty in an autosave. `scale` is the
    rules' full reserve when it was written, or 0 if that is not known.
    """

    scenario: str
    title: str
    name: str
    seed: int
    rules: dict[str, str]
    scale: int
    outline: Outline
    edits: Edits


class SaveFile(NamedTuple):
    """All that a save holds."""

    header: Header
    records: list[PointRecord]

    @property
    def finished(self) -> bool:
        return self.records[-1].at == "ending"

    @property
    def place(self) -> str:
        """The latest heading, or the ending."""
        lines = (line for record in reversed(self.records) for line in reversed(record.lines))
        for line in lines:
            if isinstance(line, Heading):
                return line.words
            if isinstance(line, Ending):
                return f"The end: {line.title}"
        return ""


# A shape is a type, [the shape of each item], {str: the shape of each value}, or (a builder, its arguments' shapes).
def together(*parts: object) -> tuple[object, ...]:
    return parts


RETURN_STEP = re.compile(rf"(?:([^/]+)/)??({'|'.join(Part)})(/hook)?(/lost)?")


def frame_of(scene: str, step: str, choice: str, lost: bool) -> Frame:
    if not (found := RETURN_STEP.fullmatch(step)):
        unfit()
    degree, part, hook, after_fall = found.groups()
    return Frame(Address(scene, Part(part), choice, degree or "", bool(hook), bool(after_fall)), lost)


def saved_frame(frame: Frame) -> list[object]:
    back = frame.back
    step = "/".join(filter(None, [back.degree, back.part, "hook" * back.hook, "lost" * back.after_fall]))
    return [back.scene, step, back.choice, frame.lost]


LINES: dict[str, tuple[Any, ...]] = {
    "heading": (Heading, str, bool),
    "paragraph": (Paragraph, [(Span, str, bool, bool)], bool),
    "chosen": (Chosen, str),
    "throw": (RollLine, str, str, [(together, str, float)], str, str, str, bool, str, str),
    "change": (Change, str, str, str, str, str, str),
    "moment": (Moment, str, str, str, bool),
    "turning_point": (TurningPoint, str),
    "ending": (Ending, str, str, str),
    "fault": (Fault, str, str),
}
LINE_NAMES = {shape[0]: name for name, shape in LINES.items()}
SPARE = {Heading: 1, Span: 1, RollLine: 2, Change: 2, Moment: 1}  # how many of the last parts may be left out
RECORD: dict[str, Any] = {
    "at": str,
    "scene": str,
    "calls": [(frame_of, str, str, str, bool)],
    "lines": [Line],
    "steps": [str],
    "meddling": [str],
    "rolls": int,
    "values": {str: object},
    "tries": {str: int},
    "told": {str: (together, int, int)},
    "visits": {str: int},
    "menu": (NestedMenu, str, int, int, [str]),
}
OUTLINE: dict[str, Any] = {
    "options": {str: str},
    "words": {str: [str]},
    "labels": {str: str},
    "passages": {str: [str]},
}
NAME = (Name, str, str, str)
EDITS: dict[str, Any] = {
    "renamed": [(together, NAME, NAME)],
    "luck": {str: str},
    "aside": {str: object},
    "abandoned": [(LeftBehind, int, [Line])],
}


def unfit() -> NoReturn:
    raise Unreadable("is damaged: part of it is not what a save holds there")


def reader(shape: Any) -> Callable[[Any], Any]:
    """Checks a value against a shape, and builds it.

    `int` stands for a count and `float` for any whole number. `object` is checked against the story later.
    """
    match shape:
        case list([item]):
            each = reader(item)
            return lambda value: tuple(map(each, value)) if type(value) is list else unfit()
        case dict():
            each = reader(shape[str])
            return lambda value: {key: each(item) for key, item in value.items()} if type(value) is dict else unfit()
        case tuple([build, *shapes]):
            parts = [reader(part) for part in shapes]
            sizes = range(len(parts) - SPARE.get(build, 0), len(parts) + 1)
            return lambda value: (
                build(*map(call, parts, value)) if type(value) is list and len(value) in sizes else unfit()
            )
    low = 0 if shape is int else -COUNT_LIMIT
    simple: dict[Any, Callable[[Any], Any]] = {
        str: lambda value: harmless(value) if type(value) is str else unfit(),
        bool: lambda value: value if type(value) is bool else unfit(),
        object: lambda value: value,
        Line: line_of,
    }
    return simple.get(shape, lambda value: value if type(value) is int and low <= value < COUNT_LIMIT else unfit())


def line_of(value: Any) -> Any:
    known = type(value) is list and value and type(value[0]) is str and value[0] in LINE_READERS
    return LINE_READERS[value[0]](value[1:]) if known else unfit()


def fitted(value: Any, shape: Any) -> Any:
    return reader(shape)(value)


def empty(shape: Any) -> Callable[[], Any]:
    """What makes the value of a key that has been left out."""
    if isinstance(shape, type):
        return shape
    return dict if type(shape) is dict else tuple


LINE_READERS = {name: reader(shape) for name, shape in LINES.items()}
RECORD_READERS = [(key, reader(shape), empty(shape)) for key, shape in RECORD.items()]


def parsed(data: bytes) -> SaveFile:
    """The save that these bytes hold. Raises `Unreadable`."""
    try:
        top = json.loads(data)
    except (ValueError, RecursionError):
        raise Unreadable("is damaged: it has been cut short or altered") from None
    if type(top) is not dict or type(top.get("format")) is not int or top["format"] < 1:
        raise Unreadable("is damaged: it does not say which format it is in")
    if top["format"] > FORMAT:
        raise Newer("is from a newer version of Tin Soul; upgrade to open it")
    scenario, seed, points = top.get("scenario"), top.get("seed"), top.get("points")
    if not (type(scenario) is str and type(seed) is int and type(points) is list and points):
        raise Unreadable("is damaged: its story, seed or points are missing")
    rules = {harmless(key): value for key, value in fitted(top.get("rules"), {str: str}).items()}
    if BOOK in top:
        rules[BOOK] = fitted(top[BOOK], str)
    header = Header(
        scenario=scenario,
        title=fitted(top.get("title"), str),
        name=fitted(top.get("name"), str),
        seed=seed,
        rules=rules,
        scale=fitted(top.get("scale", 0), int),
        outline=Outline(**section(top.get("outline", {}), OUTLINE)),
        edits=Edits(**section(top.get("edits", {}), EDITS)),
    )
    scales = dict(fitted(top.get("scales", []), [(together, int, int)]))
    records, scale = [], header.scale
    for place, point in enumerate(points):
        scale = scales.get(place, scale)
        records.append(record_of(point, scale))
    return SaveFile(header, records)


def section(value: Any, shapes: dict[str, Any]) -> dict[str, Any]:
    """The known keys of one of the header's objects."""
    given = fitted(value, {str: object})
    return {key: fitted(given[key], shape) if key in given else empty(shape)() for key, shape in shapes.items()}


def record_of(point: Any, scale: int) -> PointRecord:
    if type(point) is not dict or point.get("at") not in KINDS or not point.keys() <= RECORD.keys():
        raise Unreadable("is damaged: one of its points is not a point of a game")
    parts = [read(point[key]) if key in point else blank() for key, read, blank in RECORD_READERS]
    return PointRecord._make([*parts, scale])


def saved_lines(lines: tuple[Line, ...]) -> list[list[object]]:
    return [[LINE_NAMES[type(line)], *line] for line in lines]


def encoded(record: PointRecord) -> bytes:
    lines = saved_lines(record.lines)
    point = dict(zip(RECORD, record, strict=False)) | {"lines": lines, "calls": list(map(saved_frame, record.calls))}
    return ENCODER.encode({key: value for key, value in point.items() if value}).encode()


def document(header: Header, records: list[PointRecord], points: list[bytes]) -> bytes:
    """A save's bytes. `points` are the records ready encoded, so that saving a long game costs little more."""
    edits = header.edits._asdict() | {
        "abandoned": [(after, saved_lines(lines)) for after, lines in header.edits.abandoned]
    }
    top = {"format": FORMAT, **header._asdict(), "outline": header.outline._asdict(), "edits": edits}
    if BOOK in header.rules:
        top |= {BOOK: header.rules[BOOK], "rules": {key: value for key, value in header.rules.items() if key != BOOK}}
    if any(record.scale != header.scale for record in records):
        starts = (
            place for place, record in enumerate(records) if not place or record.scale != records[place - 1].scale
        )
        top["scales"] = [(place, records[place].scale) for place in starts]
    head = json.dumps(top).removesuffix("}")
    return b'%s, "points": [\n%s\n]}\n' % (head.encode(), b",\n".join(points))
