"""The steps that a scenario compiles to. The order of beats, routes and falls is all in how they are linked.

Each node says which slots decide what it does (`reads`) and where it can lead (`exits`). Text is not among the
reads, since words never change what happens.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple, TypeAlias

from adventure.core.formula import Effect, Formula, reads_of
from adventure.core.problems import Problem, Where
from adventure.engine.addresses import Address, Frames, LuckSite
from adventure.rules.check import Check
from adventure.rules.steps import Moment
from adventure.story.beats import Ask, Choice, Trial
from adventure.story.model import Scene
from adventure.story.text import Text


@dataclass(eq=False, repr=False)
class Enter:
    """Enters a scene, which is compiled when it is first entered, once for each stack of open calls.

    One that `resumes` goes straight to a menu there, and is not a visit. Any loop with no decision has an `Enter`.
    """

    scene: Scene
    frames: Frames
    build: Callable[[], "Node"]
    resumes: bool = False

    @cached_property
    def then(self) -> "Node":
        return self.build()


class Aside(Enum):
    """What a text is for, if it is not shown in the story's flow. A `SURPRISE` has no words."""

    STAKES = "stakes"
    SURPRISE = "surprise"
    TURNING_POINT = "turning point"


@dataclass(eq=False, repr=False)
class Say:
    """Shows some text. One with none that `opens` a beat of a `then` lets the checker see play come to that."""

    text: Text
    then: "Node"
    heading: bool = False
    opens: Where | None = field(default=None, kw_only=True)
    aside: Aside | None = None


@dataclass(eq=False, repr=False)
class Assign:
    """Changes the sheet. Its effects all read the sheet as it was before any of them."""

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
    """One storylet that a draw may pick, or one total of some dice. Its `weight` is 0 while it is not eligible."""

    id: str
    where: Where
    weight: Formula
    then: "Node"


@dataclass(eq=False, repr=False)
class Draw:
    """Picks a storylet, or the total of a `roll`, by weight. With none eligible, play goes on to `otherwise`."""

    site: LuckSite
    lots: Sequence[Lot]
    where: Where
    otherwise: "Node"

    @property
    def throws_dice(self) -> bool:
        return self.site.kind == "roll"


class Entry(NamedTuple):
    """One choice of a menu. `fresh` is false once it is spent, and `available` is that and the choice's `if`."""

    choice: Choice
    fresh: Formula
    available: Formula
    then: "Node"


@dataclass(eq=False, repr=False)
class Menu:
    """Some choices: a scene's own, or those nested at `address`. With none available, play goes on to `otherwise`."""

    scene: Scene
    frames: Frames
    address: Address
    otherwise: "Node"
    entries: list[Entry] = field(default_factory=list)

    @property
    def is_nested(self) -> bool:
        return bool(self.address.choice or self.address.degree)


@dataclass(eq=False, repr=False)
class Attempt:
    """A check, or a foe's strike (which has no `trial`). `played` is the written outcome for each degree."""

    site: LuckSite
    check: Check
    where: Where
    outcomes: Mapping[str, "Node"]
    played: Mapping[str, str]
    scene: Scene
    choice: Choice | None
    trial: Trial | None

    @property
    def owner(self) -> str:
        """The id of the choice or sequel that it belongs to or was provoked by, if there is one."""
        return self.site.choice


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
    """Every node that this one can lead to."""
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
    """The slots that decide what a node does."""
    match node:
        case Assign():
            return reads_of(effect.formula for effect in node.effects)
        case Attempt():
            return node.check.reads
    return reads_of(tests(node))
