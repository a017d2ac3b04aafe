"""A scenario as loaded: every name resolved and every expression compiled."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from adventure.core.formula import Effect, Formula
from adventure.core.problems import Problem, Where
from adventure.core.sheet import Sheet, Slot
from adventure.rules.ruleset import Check, RuleSet, Values
from adventure.story.text import Text

FALLEN = "@fallen"  # lost, and the `lost` route has been taken for this fall
EVER_LOST = "@ever_lost"


def visits_key(scene: str) -> str:
    return f"visits:{scene}"


def once_key(scene: str, choice: str) -> str:
    return f"once:{scene}/{choice}"


def once_per_key(scene: str, choice: str) -> str:
    return f"once_per:{scene}/{choice}"


def variable_key(name: str, member: str = "") -> str:
    return f"var:{name}/{member}" if member else f"var:{name}"


class Leg(NamedTuple):
    """One entry of a route. `kind` is `scene`, `stay`, `return` or `draw` (`to` is then a tag).

    A draw with nothing eligible passes on to the next leg. `call` marks a leg of `lost` that comes back.
    """

    kind: str
    to: str
    test: Formula | None
    where: Where
    call: bool = False


Route = tuple[Leg, ...]


class Assignment(NamedTuple):
    """One line of `set`. A set variable has an effect for each member; they happen at once."""

    effects: tuple[Effect, ...]
    written: Formula
    where: Where


class Verb(NamedTuple):
    name: str
    given: Values
    where: Where
    test: Formula | None = None


class Ask(NamedTuple):
    key: str
    prompt: Text


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Beat:
    """None stands for a key that was left out, which an outcome takes from the degree that it builds on."""

    where: Where
    text: Text | None = None
    sets: Mapping[str, Assignment] = field(default_factory=dict)
    verbs: tuple[Verb, ...] | None = None
    ask: Ask | None = None
    call: Route | None = None
    goto: Route | None = None

    def over(self, base: "Beat") -> "Beat":
        return Beat(
            self.where,
            base.text if self.text is None else self.text,
            {**base.sets, **self.sets},
            base.verbs if self.verbs is None else self.verbs,
            self.ask or base.ask,
            base.call if self.call is None else self.call,
            self.goto or base.goto,
        )


class Trial(NamedTuple):
    """A check and its written outcomes, each already built on those along its arrows."""

    check: Check
    outcomes: Mapping[str, Beat]
    where: Where


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Choice:
    """`once_per` names a variable. `written` is the label as typed, for reports that have no sheet to fill it from."""

    id: str
    label: Text
    written: str
    beat: Beat
    test: Formula | None = None
    locked: Text | None = None
    once: bool = False
    once_per: str | None = None
    trial: Trial | None = None
    was: tuple[str, ...] = ()


class StoryletMenu(NamedTuple):
    """An `offer` among a scene's choices."""

    tag: str
    call: bool
    test: Formula | None
    beat: Beat


class Storylet(NamedTuple):
    """`eligible` includes its `once`."""

    tags: tuple[str, ...]
    eligible: Formula
    weight: Formula
    label: Text
    written: str


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Scene:
    """Its `beat` plays on each entry. It has `choices` or a `trial`, never both."""

    id: str
    chapter: str
    title: Text
    written: str  # the title as typed
    beat: Beat
    choices: tuple[Choice | StoryletMenu, ...]
    trial: Trial | None
    interrupt: Route
    lost: Route
    ending: str | None
    storylet: Storylet | None
    was: tuple[str, ...]

    @property
    def where(self) -> Where:
        return self.beat.where

    def beats(self) -> Iterator[Beat]:
        """Its own, its choices' and their outcomes'."""
        for owner in (self, *self.choices):
            yield owner.beat
            if not isinstance(owner, StoryletMenu) and owner.trial:
                yield from owner.trial.outcomes.values()


class Variable(NamedTuple):
    """`formula` reads it. A named expression has no slots, and a set has one for each member."""

    name: str
    formula: Formula
    slots: tuple[Slot, ...]
    show: str
    was: tuple[str, ...]
    where: Where


class Silence(NamedTuple):
    """A warning that the writer has silenced between two places."""

    code: str
    start: Where
    end: Where

    def covers(self, problem: Problem) -> bool:
        name, line, column = problem.where
        inside = (self.start.line, self.start.column) <= (line, column) < (self.end.line, self.end.column)
        return inside and problem.code == self.code and name == self.start.name


class Notes(NamedTuple):
    """What was seen while reading, for the checker."""

    sources: dict[str, list[str]]  # each file's lines
    silences: list[Silence]
    expressions: list[tuple[Formula, Where]]
    unused: dict[str, Where]  # variables and named passages that nothing mentions


@dataclass(frozen=True, eq=False, repr=False)
class Scenario:
    """`slots` is everything that a game of it remembers."""

    path: Path
    title: str
    blurb: str
    author: str
    rules: RuleSet
    variables: Mapping[str, Variable]
    blows: Mapping[str, Mapping[str, Beat]]  # each foe's `hit` and `miss`
    scenes: Mapping[str, Scene]
    start: str
    lost: Route
    slots: Mapping[str, Slot]
    notes: Notes
    hooks: Mapping[str, Beat] = field(default_factory=dict)  # `after_check` and `after_title`

    def shared_beats(self) -> Iterator[Beat]:
        """Those that belong to no scene."""
        yield from self.hooks.values()
        for blows in self.blows.values():
            yield from blows.values()

    @cached_property
    def sheet(self) -> Sheet:
        """As the story begins."""
        return Sheet({key: slot.start for key, slot in self.slots.items()})

    @cached_property
    def endings(self) -> dict[str, Scene]:
        return {scene.id: scene for scene in self.scenes.values() if scene.ending}

    @cached_property
    def tagged(self) -> dict[str, list[tuple[Scene, Storylet]]]:
        tagged: dict[str, list[tuple[Scene, Storylet]]] = {}
        for scene in self.scenes.values():
            if storylet := scene.storylet:
                for tag in storylet.tags:
                    tagged.setdefault(tag, []).append((scene, storylet))
        return tagged

    def destinations(self, route: Route | None) -> Iterator[str]:
        for leg in route or ():
            if leg.kind == "scene":
                yield leg.to
            elif leg.kind == "draw":
                yield from (scene.id for scene, _ in self.tagged[leg.to])
