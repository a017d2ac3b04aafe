"""The steps that a scenario compiles to. The order of beats, routes and falls is all in how they are linked.

Each node says which slots decide what it does (`reads`) and where it can lead (`exits`). Text is not among the
reads, since words never change what happens.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from adventure.core.formula import Effect, Formula, reads_of
from adventure.core.problems import Problem, Where
from adventure.rules.ruleset import Check
from adventure.rules.steps import Moment
from adventure.story.model import Ask, Choice, Scene, Trial
from adventure.story.text import Text

ENTRY, MENU = "@entry", "@menu"


class Frame(NamedTuple):
    """An open call, by where it returns to: a scene's `ENTRY`, its `MENU`, or else a `step` of one of its beats.

    `choice` is empty for the scene's own beat. `lost` marks the call made for a fall.
    """

    scene: str
    step: str
    choice: str = ""
    lost: bool = False


Frames: TypeAlias = tuple[Frame, ...]


@dataclass(eq=False, repr=False)
class Enter:
    """A scene is compiled when play first enters it, once for each stack of open calls."""

    scene: Scene
    frames: Frames
    build: Callable[[], "Node"]

    @cached_property
    def then(self) -> "Node":
        return self.build()


@dataclass(eq=False, repr=False)
class Say:
    """Shows some text."""

    text: Text
    then: "Node"
    heading: bool = False


@dataclass(eq=False, repr=False)
class Assign:
    """Its effects all read the sheet as it was before any of them."""

    effects: Sequence[Effect]
    where: Where
    then: "Node"
    moment: Moment | None = None


@dataclass(eq=False, repr=False)
class Branch:
    """Goes one way or the other."""

    test: Formula
    where: Where
    yes: "Node"
    no: "Node"


class Lot(NamedTuple):
    """`weight` is 0 while the storylet is not eligible."""

    scene: Scene
    weight: Formula
    then: "Node"


@dataclass(eq=False, repr=False)
class Draw:
    """`site` names the place for luck's sake, and stays the same when the scenario is edited elsewhere."""

    site: str
    lots: Sequence[Lot]
    where: Where
    otherwise: "Node"


class Entry(NamedTuple):
    """`fresh` is false once a `once` choice is spent. `available` is that and the choice's `if`."""

    choice: Choice
    fresh: Formula
    available: Formula
    then: "Node"


@dataclass(eq=False, repr=False)
class Menu:
    """A scene's choices. With none available, play goes on to `otherwise`."""

    scene: Scene
    frames: Frames
    otherwise: "Node"
    entries: list[Entry] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Attempt:
    """A check, or a foe's strike (which has no `trial`). `played` is the written outcome for each degree.

    `owner` is the id of the choice that it belongs to or was provoked by, if there is one.
    """

    site: str
    owner: str
    check: Check
    where: Where
    outcomes: Mapping[str, "Node"]
    played: Mapping[str, str]
    scene: Scene
    choice: Choice | None
    trial: Trial | None


@dataclass(eq=False, repr=False)
class Question:
    """Asks the player to type something."""

    ask: Ask
    then: "Node"


@dataclass(eq=False, repr=False)
class End:
    """An ending."""

    scene: Scene


@dataclass(eq=False, repr=False)
class Fail:
    """The scenario is at fault, and play cannot go on."""

    problem: Problem


Node: TypeAlias = Enter | Say | Assign | Branch | Draw | Menu | Attempt | Question | End | Fail


def exits(node: Node) -> list[Node]:
    match node:
        case Enter() | Say() | Assign() | Question():
            return [node.then]
        case Branch():
            return [node.yes, node.no]
        case Draw():
            return [*(lot.then for lot in node.lots), node.otherwise]
        case Menu():
            return [*(entry.then for entry in node.entries), node.otherwise]
        case Attempt():
            return list(node.outcomes.values())
    return []


def tests(node: Node) -> list[Formula]:
    """The formulas that decide which way a node leads."""
    match node:
        case Branch():
            return [node.test]
        case Draw():
            return [lot.weight for lot in node.lots]
        case Menu():
            return [entry.available for entry in node.entries]
    return []


def reads(node: Node) -> frozenset[str]:
    match node:
        case Assign():
            return reads_of(effect.formula for effect in node.effects)
        case Attempt():
            return node.check.reads
    return reads_of(tests(node))
