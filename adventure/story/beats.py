"""Beats, and what they are made of: routes, changes, checks and choices."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from adventure.core.formula import ALWAYS, NEVER, Effect, Formula
from adventure.core.problems import Problem, Where
from adventure.core.sheet import NUMBER_LIMIT
from adventure.rules.book import Values
from adventure.rules.check import Check
from adventure.story.text import Fact, Text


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
