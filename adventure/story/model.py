"""A scenario as loaded: every name resolved and every expression compiled."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from adventure.core.formula import Formula
from adventure.core.problems import Where
from adventure.core.sheet import Sheet, Slot
from adventure.rules.in_force import Rules
from adventure.story.beats import (
    Assignment,
    Beat,
    Choice,
    Leg,
    PlacedBeat,
    Route,
    StoryletMenu,
    Trial,
    placed_beats,
)
from adventure.story.journal import JournalEntry
from adventure.story.notes import Notes
from adventure.story.text import Fact, Text, Vary


class Storylet(NamedTuple):
    """What lets a scene be drawn or offered by its tags. `eligible` includes its `once`."""

    tags: tuple[str, ...]
    eligible: Formula
    weight: Formula
    label: Text
    written: str


class SceneLink(NamedTuple):
    """One way out of a scene. `kind` is the key that it is written under: `goto`, `call`, `interrupt` or `lost`.

    `owner` is the choice or `offer` that it lies within, if any. An `offer` leads to its tag. A way out of an outcome
    has its `degree` and its `trial`, and the `goto` that only serves a trial's outcomes has the `trial` alone.
    """

    kind: str
    leg: Leg
    owner: Choice | StoryletMenu | None = None
    degree: str = ""
    trial: Trial | None = None

    @property
    def is_call(self) -> bool:
        return self.kind == "call" or self.leg.call


@dataclass(frozen=True, eq=False, repr=False)
class Scene:
    """A place in the story. Its `beat` plays on each entry."""

    id: str
    chapter: str
    title: Text
    written: str  # the title as typed
    beat: Beat
    interrupt: Route
    lost: Route
    ending: str | None
    storylet: Storylet | None
    was: tuple[str, ...]
    hint: str = ""  # of an ending

    @property
    def where(self) -> Where:
        return self.beat.where

    @property
    def choices(self) -> tuple[Choice | StoryletMenu, ...]:
        """The scene's own menu, without the choices nested in it."""
        return self.beat.choices or ()

    @property
    def trial(self) -> Trial | None:
        return self.beat.trial

    @cached_property
    def placed(self) -> list[PlacedBeat]:
        """The scene's own beat, and every beat that is nested in it."""
        return list(placed_beats(PlacedBeat(self.beat), set()))

    def beats(self) -> Iterator[Beat]:
        return (at.beat for at in self.placed)

    def every_choice(self) -> list[Choice | StoryletMenu]:
        """Each choice and `offer`, nested or not."""
        return [at.choice for at in self.placed if at.choice and at.choice.beat is at.beat]

    def texts(self) -> Iterator[Text]:
        """Every text that is written in the scene."""
        yield self.title
        yield self.storylet.label if self.storylet else ()
        for beat in self.beats():
            yield from beat.texts()
        for choice in self.every_choice():
            if isinstance(choice, Choice):
                yield choice.label
                yield choice.locked or ()

    def trials(self) -> dict[str, Trial]:
        """Each check, by the id of the choice or sequel that has it. The scene's own has an empty one."""
        return {at.owner: at.beat.trial for at in self.placed if at.beat.trial}


class Variable(NamedTuple):
    """One of the story's variables, which `formula` reads.

    A named expression has no slots, and a set has one for each member. `words_were` gives each former word's new name.
    """

    name: str
    formula: Formula
    slots: tuple[Slot, ...]
    show: str
    was: tuple[str, ...]
    where: Where
    words_were: Mapping[str, str] = {}
    quiet: bool = False  # it is on the sheet, but its changes are not told


class VaryingPassage(NamedTuple):
    """A varying passage as a save knows it: by the scene or named passage that owns it, and its items as typed."""

    passage: Vary
    owner: str
    written: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Scenario:
    """A whole story with its rules. `slots` is everything that a game of it remembers."""

    path: Path
    title: str
    blurb: str
    author: str
    rules: Rules
    variables: Mapping[str, Variable]
    blows: Mapping[str, Mapping[str, Beat]]  # each foe's `hit` and `miss`
    scenes: Mapping[str, Scene]
    start: str
    lost: Route
    slots: Mapping[str, Slot]
    notes: Notes
    language: str = "en"
    hooks: Mapping[str, Beat] = field(default_factory=dict)  # `after_check` and `after_title`
    varying: Mapping[str, VaryingPassage] = field(default_factory=dict)  # by the passage's id
    journal: Mapping[str, JournalEntry] = field(default_factory=dict)
    always: tuple[Fact, ...] = ()
    old_saves: Mapping[str, Assignment] = field(default_factory=dict)  # by the variable's name

    def every_beat(self) -> Iterator[Beat]:
        yield from self.shared_beats()
        for scene in self.scenes.values():
            yield from scene.beats()

    def shared_beats(self) -> Iterator[Beat]:
        """The beats that belong to no scene."""
        yield from self.hooks.values()
        for blows in self.blows.values():
            yield from blows.values()

    def shared_texts(self) -> Iterator[Text]:
        """The texts that belong to no scene."""
        for beat in self.shared_beats():
            yield from beat.texts()
        yield from (entry.text or () for entry in self.journal.values())

    @cached_property
    def sheet(self) -> Sheet:
        """The sheet as the story begins."""
        return Sheet({key: slot.start for key, slot in self.slots.items()})

    @cached_property
    def endings(self) -> dict[str, Scene]:
        return {scene.id: scene for scene in self.scenes.values() if scene.ending}

    @cached_property
    def chapter_titles(self) -> dict[str, list[str]]:
        """Each chapter's scenes that have a heading. A group that starts with a storylet is no stretch of the story."""
        titled: dict[str, list[str]] = {}
        for scene in self.scenes.values():
            if scene.title and not scene.ending:
                titled.setdefault(scene.chapter, []).append(scene.id)
        chapters = {name: scenes for name, scenes in titled.items() if not self.scenes[scenes[0]].storylet}
        return chapters if len(chapters) > 1 else {}

    @cached_property
    def tagged(self) -> dict[str, list[tuple[Scene, Storylet]]]:
        """The storylets that have each tag."""
        tagged: dict[str, list[tuple[Scene, Storylet]]] = {}
        for scene in self.scenes.values():
            if storylet := scene.storylet:
                for tag in storylet.tags:
                    tagged.setdefault(tag, []).append((scene, storylet))
        return tagged

    def links(self, scene: Scene) -> Iterator[SceneLink]:
        """Every way out of a scene, whatever its condition. Hooks belong to no scene, and are left out."""
        yield from (SceneLink("call", leg) for leg in scene.beat.call or ())
        if scene.ending:
            return
        yield from (SceneLink("interrupt", leg) for leg in scene.interrupt)
        for at in scene.placed[1:]:
            yield from links_of(at)
        yield from gotos_of(scene.placed[0])
        yield from (SceneLink("lost", leg) for leg in scene.lost or self.lost)

    def destinations(self, route: Iterable[Leg] | None) -> Iterator[str]:
        """The scenes that these legs name, or could draw."""
        for leg in route or ():
            if leg.kind == "scene":
                yield leg.to
            elif leg.kind == "draw":
                yield from (scene.id for scene, _ in self.tagged[leg.to])


def links_of(at: PlacedBeat) -> Iterator[SceneLink]:
    """The calls and the `goto` of one beat."""
    trial = at.of.trial if at.of else None
    yield from (SceneLink("call", leg, at.choice, at.degree, trial) for leg in at.beat.call or ())
    if isinstance(offer := at.choice, StoryletMenu):
        yield SceneLink("call" if offer.call else "goto", Leg("draw", offer.tag, None, at.beat.where), offer)
    yield from gotos_of(at)


def gotos_of(at: PlacedBeat) -> Iterator[SceneLink]:
    """A beat's `goto`. An outcome with none falls back on the one beside its check, unless a `then` comes between."""
    beat = at.beat
    if at.of:
        route = beat.goto or (None if at.of.then else at.of.goto)
        yield from (SceneLink("goto", leg, at.choice, at.degree, at.of.trial) for leg in route or ())
    else:
        yield from (
            SceneLink("goto", leg, at.choice, trial=None if beat.then else beat.trial) for leg in beat.goto or ()
        )
