"""What every rule set provides. The engine, the screen and the playtester know a game only through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeAlias

from adventure.core import operators
from adventure.core.expressions import Function
from adventure.core.formula import Effect, Formula, constant, reading
from adventure.core.sheet import Sheet, Slot, one_of
from adventure.rules.fields import Fields, Form
from adventure.rules.steps import Moment, Step

Values: TypeAlias = dict[str, Any]
Fallbacks: TypeAlias = Mapping[str, str | None]

STAGE = one_of("lost", "brink", "fraying", "strained", "whole")
STRIKE: Fallbacks = {"hit": None, "miss": None, "none": None}


def stage_of(have: Formula, full: int, lost: Formula) -> Formula:
    stage = constant(1, STAGE)
    for quarters in (1, 2, 3):
        above = operators.binary(">", have, constant(quarters * full // 4))
        stage = operators.either(above, constant(1 + quarters, STAGE), stage)
    return Formula("named", (operators.either(lost, constant(0, STAGE), stage),), STAGE, "stage")


def equals(key: str, value: int) -> Formula:
    return operators.binary("==", reading(key), constant(value))


def fallbacks(arrows: Fallbacks, degree: str) -> Iterator[str]:
    """The degree, then each one along its arrows."""
    step: str | None = degree
    while step:
        yield step
        step = arrows[step]


class Unplayable(Exception):
    """The writer asked the rules for something that they cannot do. `key` names the value at fault."""

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key


class Check(ABC):
    """One use of a mechanic. One with fields is a frozen dataclass, so that equal checks are solved once."""

    @property
    @abstractmethod
    def label(self) -> str:
        """What the menu calls it."""

    @property
    @abstractmethod
    def degrees(self) -> Fallbacks:
        """Its degrees, best first, each with the one that it falls back to."""

    @property
    @abstractmethod
    def reads(self) -> frozenset[str]:
        """Every slot that it looks at."""

    @property
    @abstractmethod
    def writes(self) -> frozenset[str]:
        """Every slot that it may change. One that it does not also read, it must always overwrite."""

    @property
    def prose(self) -> Any:
        """The writer's text that one of its options may show."""
        return ()

    @property
    def against(self) -> str | None:
        """The foe who strikes back afterwards."""
        return None

    @abstractmethod
    def begin(self, sheet: Sheet) -> Step: ...

    def fallbacks(self, degree: str) -> Iterator[str]:
        return fallbacks(self.degrees, degree)

    def succeeds(self, degree: str) -> bool:
        return "success" in self.fallbacks(degree)


@dataclass(frozen=True, repr=False)
class Blow(Check):
    """A foe's strike. Its degree is `none` when the foe cannot make one."""

    rules: "RuleSet"
    foe: str

    @property
    def label(self) -> str:
        return f"{self.rules.cast[self.foe]['name']} strikes"

    @property
    def degrees(self) -> Fallbacks:
        return STRIKE


class Gauge(NamedTuple):
    """A figure for the status line or the sheet: `have` out of `full` pips, or else `text`.

    `style` is `self`, `token`, `cell` or `bar`; the screen picks the glyphs.
    """

    label: str
    text: str = ""
    have: int = 0
    full: int = 0
    style: str = ""


class RuleSet(ABC):
    """A game, set up with one scenario's options, character and cast. Each arrives with its defaults filled in."""

    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    accent: ClassVar[str]
    reserve_name: ClassVar[str]
    falling: ClassVar[Moment]
    to_fall: ClassVar[str] = "be lost"  # follows "You could"
    glosses: ClassVar[Mapping[str, str]] = {}  # for the degrees whose names do not say which way they went

    option_fields: ClassVar[Fields] = {}
    character_fields: ClassVar[Fields] = {}
    cast_fields: ClassVar[Fields] = {}  # empty for a game without foes
    checks: ClassVar[Mapping[str, Form]]
    verbs: ClassVar[Mapping[str, Form]] = {}

    # Set by each game's constructor.
    reserve: Formula  # how much of the self is left, out of `full_reserve`
    full_reserve: int
    lost: Formula

    habit = ""  # how a player who chooses at random answers its offers, as a sentence; empty if it makes none
    plays_degrees = True
    can_return = False  # whether the lost can come back

    def __init__(self, options: Values, character: Values, cast: Mapping[str, Values]) -> None:
        self.options = options
        self.character = character
        self.cast = cast

    @property
    def stage(self) -> Formula:
        return stage_of(self.reserve, self.full_reserve, self.lost)

    def unless_lost(self, key: str, formula: Formula) -> Effect:
        """A `set` of the self's own number, which cannot change once the character is lost."""
        return Effect(key, operators.either(self.lost, reading(key), formula))

    @abstractmethod
    def slots(self) -> list[Slot]:
        """Asked for after every check has been built."""

    @abstractmethod
    def readable(self) -> dict[str, Formula | Function]:
        """Names for expressions, besides `stage`."""

    @abstractmethod
    def writable(self) -> dict[str, Callable[[Formula], Effect]]:
        """Names for `set`."""

    @abstractmethod
    def check(self, kind: str, given: Values) -> Check: ...

    def verb(self, name: str, given: Values) -> list[Effect]:
        """Asked for after every check has been built."""
        raise NotImplementedError

    def strike(self, foe: str) -> Check:
        """A foe's blow, with the degrees of `STRIKE`."""
        raise NotImplementedError

    def review(self, verbs_used: Collection[str]) -> None:  # noqa: B027
        """Raise `Unplayable` for a fault that shows only once the whole scenario has been read."""

    def owners_of(self, degree: str) -> str:
        """The kinds of check that have this degree, to tell a writer who has used it on another."""
        return ""

    def remarks(self) -> list[str]:
        """What a designer should know about these options, for the playtester to pass on."""
        return []

    def scaled_names(self) -> Collection[str]:
        """Readable numbers whose meaning depends on the options, so that a bare number beside one is suspect."""
        return ()

    @abstractmethod
    def status(self, sheet: Sheet) -> list[Gauge]:
        """The status line, with the self first, as pips."""

    def fighting_status(self, sheet: Sheet) -> list[Gauge]:
        return self.status(sheet)

    def stake(self, slot: Slot, before: int, after: int) -> str:
        """A change that a check may make, as words to follow "You could"."""
        if slot.captions:
            return f"bring {slot.label} to {slot.show(after)}"
        return f"{'gain' if after > before else 'lose'} {abs(after - before)} {slot.label}"

    def news(self, slot: Slot, value: int) -> str:
        """A sentence for a slot's new value, where the two values side by side would be obscure."""
        return ""

    def rescaled(self, saved: Values, full_reserve: int) -> Values:
        """Values saved when the story's options gave another `full_reserve`, as they should be under these."""
        return saved

    def details(self, sheet: Sheet) -> dict[str, list[Gauge]]:
        """Further sections of the character sheet."""
        return {}

    def foe_status(self, foe: str, sheet: Sheet) -> list[Gauge]:
        return []

    @abstractmethod
    def help(self) -> dict[str, str]:
        """The rules in force, in a player's words, by heading."""
