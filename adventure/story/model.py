"""A scenario as loaded: every name resolved and every expression compiled."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from adventure.core.expressions import roll_key
from adventure.core.formula import ALWAYS, NEVER, Effect, Formula
from adventure.core.problems import Problem, Where
from adventure.core.sheet import FLAG, NUMBER_LIMIT, SPENT, Sheet, Slot, SlotKind
from adventure.rules.book import Values
from adventure.rules.check import Check
from adventure.rules.in_force import Rules
from adventure.story.journal import JournalEntry
from adventure.story.text import Fact, Text, Vary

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


FALL_SLOTS = tuple(Slot(key, 0, FLAG, 0, 1, kind=SlotKind.FALL) for key in (FALLEN, EVER_LOST))


def roll_slot(place: int) -> Slot:
    return Slot(roll_key(place), 0, kind=SlotKind.ROLL)


def visits_slot(scene: str) -> Slot:
    return Slot(visits_key(scene), 0, low=0, kind=SlotKind.VISITS, owner=scene)


def once_slot(scene: str, choice: str) -> Slot:
    return Slot(once_key(scene, choice), 0, FLAG, 0, 1, kind=SlotKind.ONCE, owner=scene, member=choice)


def once_per_slot(scene: str, choice: str) -> Slot:
    return Slot(once_per_key(scene, choice), (), SPENT, kind=SlotKind.ONCE_PER, owner=scene, member=choice)


class Leg(NamedTuple):
    """One entry of a route. `kind` is `scene`, `stay`, `return` or `draw` (`to` is then a tag).

    A draw with nothing eligible passes on to the next leg. `call` marks a leg of `lost` that comes back.
    With a `menu`, play goes straight to some choices in the scene: those under that id or, if it is empty, its own.
    """

    kind: str
    to: str
    test: Formula | None
    where: Where
    call: bool = False
    menu: str | None = None

    def stays_in(self, scene: str) -> bool:
        """Whether it only goes back to some choices of the scene that it is written in."""
        return self.kind == "stay" or (self.menu is not None and self.to == scene)


Route = tuple[Leg, ...]


class DiceCase(NamedTuple):
    """The dice that a roll throws when `test` holds: each total with its weight, or else why they cannot be thrown."""

    test: Formula | None
    totals: Mapping[int, int]
    fault: Problem | None = None


class DiceRoll(NamedTuple):
    """A `roll(...)`, whose total goes into the slot `key`. Exactly one of its cases holds."""

    key: str
    cases: tuple[DiceCase, ...]


class Assignment(NamedTuple):
    """One line of `set`. A set variable has an effect for each member; they happen at once, after any `rolls`."""

    effects: tuple[Effect, ...]
    written: Formula
    where: Where
    rolls: tuple[DiceRoll, ...] = ()


class Verb(NamedTuple):
    """One line of `do`: a verb of the rules, with the values given to it."""

    name: str
    given: Values
    where: Where
    test: Formula | None = None


class Ask(NamedTuple):
    """A question whose answer goes into the slot `key`. It takes any text, or else one of some `numbers`."""

    key: str
    prompt: Text
    numbers: range | None = None

    @property
    def wanted(self) -> str:
        """What a player must type, where not just anything will do."""
        if self.numbers is None:
            return ""
        low, high = self.numbers[0], self.numbers[-1]
        if high == NUMBER_LIMIT:
            return "a whole number" if low == -NUMBER_LIMIT else f"a whole number from {low:,} up"
        return f"a whole number from {low:,} to {high:,}"


# The commonest parts of a story never change, but are not `frozen`, which would make loading slower by a twentieth.
@dataclass(eq=False, repr=False, slots=True)
class Beat:
    """What a scene, choice, outcome or sequel does: its text, its changes, what is nested in it and its routes.

    After its `call` come its `choices` or its `trial`, never both, then its `then`, and then its `goto`.
    None stands for a key that was left out, which an outcome takes from the degree that it builds on.
    """

    where: Where
    text: Text | None = None
    sets: Mapping[str, Assignment] = field(default_factory=dict)
    verbs: tuple[Verb, ...] | None = None
    ask: Ask | None = None
    call: Route | None = None
    goto: Route | None = None
    assume: tuple[Fact, ...] | None = None  # as it starts, or for a choice whenever it is offered
    choices: "tuple[Choice | StoryletMenu, ...] | None" = None
    trial: "Trial | None" = None
    then: "tuple[Sequel, ...] | None" = None
    stakes: Text | None = None
    surprise: bool | None = None
    turning_point: Text | None = None

    def texts(self) -> Iterator[Text]:
        """Its own texts, without those of the beats that it holds."""
        prompt, reasons = self.ask and self.ask.prompt, self.trial and self.trial.check.prose
        return filter(None, (self.text, self.stakes, self.turning_point, prompt, reasons))

    def over(self, base: "Beat") -> "Beat":
        """This beat, with each key that it leaves out taken from another."""
        return Beat(
            where=self.where,
            text=base.text if self.text is None else self.text,
            sets={**base.sets, **self.sets},
            verbs=base.verbs if self.verbs is None else self.verbs,
            ask=self.ask or base.ask,
            call=base.call if self.call is None else self.call,
            goto=self.goto or base.goto,
            assume=base.assume if self.assume is None else self.assume,
            choices=base.choices if self.choices is None else self.choices,
            then=base.then if self.then is None else self.then,
            stakes=base.stakes if self.stakes is None else self.stakes,
            surprise=base.surprise if self.surprise is None else self.surprise,
            turning_point=base.turning_point if self.turning_point is None else self.turning_point,
        )


class Sequel(NamedTuple):
    """One of the beats under a `then`. No choice or other sequel of its scene has its `id`."""

    id: str
    beat: Beat
    test: Formula | None = None


class Trial(NamedTuple):
    """A check and its written outcomes, each already built on those along its arrows."""

    check: Check
    outcomes: Mapping[str, Beat]
    where: Where


class PricePart(NamedTuple):
    """An amount that a choice takes from a `purse`, which the player knows by its `label`."""

    label: str
    amount: Formula
    purse: Formula


class Price(NamedTuple):
    """What a choice costs. It is on the menu, affordable or not, while `listed` holds, which is the choice's `if`."""

    charges: tuple[PricePart, ...]
    listed: Formula

    @property
    def explains_itself(self) -> Formula:
        """When the choice's `locked` is not the reason for its being locked. Beside an `if`, that is about the `if`."""
        return NEVER if self.listed is ALWAYS else self.listed


@dataclass(eq=False, repr=False, slots=True)
class Choice:
    """One choice of a scene, however deeply it is nested. No other there has its `id`.

    `once_per` names a variable. `written` is the label as typed, for reports that have no sheet to fill it from.
    `test` includes being able to pay any `price`, and the beat's `set` includes paying it.
    """

    id: str
    label: Text
    written: str
    beat: Beat
    test: Formula | None = None
    locked: Text | None = None
    once: bool = False
    once_per: str | None = None
    price: Price | None = None
    was: tuple[str, ...] = ()

    @property
    def trial(self) -> Trial | None:
        return self.beat.trial


class StoryletMenu(NamedTuple):
    """An `offer` among some choices. Its `id` is its tag, unless the scene offers that tag twice."""

    tag: str
    call: bool
    test: Formula | None
    beat: Beat
    id: str


class PlacedBeat(NamedTuple):
    """A beat, and where it stands in its scene.

    `owner` is the id of the choice or sequel that it is, or is an outcome of, and is empty for the scene itself.
    `choice` is the nearest choice or `offer` that it lies within. An outcome has its `degree` and the beat it is `of`.
    """

    beat: Beat
    owner: str = ""
    choice: Choice | StoryletMenu | None = None
    degree: str = ""
    of: Beat | None = None


def placed_beats(at: PlacedBeat, seen: set[int]) -> Iterator[PlacedBeat]:
    """A beat and all those nested in it, in reading order. What one outcome takes from another comes only once."""
    yield at
    beat = at.beat
    if beat.choices and id(beat.choices) not in seen:
        seen.add(id(beat.choices))
        for choice in beat.choices:
            yield from placed_beats(PlacedBeat(choice.beat, choice.id, choice), seen)
    if beat.trial:
        for degree, outcome in beat.trial.outcomes.items():
            yield from placed_beats(PlacedBeat(outcome, at.owner, at.choice, degree, beat), seen)
    if beat.then and id(beat.then) not in seen:
        seen.add(id(beat.then))
        for sequel in beat.then:
            yield from placed_beats(PlacedBeat(sequel.beat, sequel.id, at.choice), seen)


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


class VaryingPassage(NamedTuple):
    """A varying passage as a save knows it: by the scene or named passage that owns it, and its items as typed."""

    passage: Vary
    owner: str
    written: tuple[str, ...]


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
    warnings: list[Problem]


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
