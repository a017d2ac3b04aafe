"""The sheet: every value that a game remembers."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple, NoReturn

from adventure.core.languages import ENGLISH, Language

NUMBER_LIMIT = 1_000_000_000
LONGEST_BAR = 10


class Sheet(dict[str, Any]):
    """Slot key to value. Immutable and hashable; a dict underneath because reading it is the hot path."""

    __slots__ = ()

    def with_value(self, key: str, value: object) -> "Sheet":
        changed = Sheet(self)
        dict.__setitem__(changed, key, value)
        return changed

    def plus(self, key: str, amount: int) -> "Sheet":
        return self.with_value(key, self[key] + amount)

    def only(self, keys: Iterable[str]) -> "Sheet":
        return Sheet({key: self[key] for key in keys})

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type["Sheet"], tuple[dict[str, Any]]]:
        return Sheet, (dict(self),)

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a sheet is immutable: use with_value()")

    __setitem__ = __delitem__ = __ior__ = update = pop = popitem = clear = setdefault = _refuse


class ValueType(NamedTuple):
    """What kind of value something is. A `word` is held as its place in `words`, a flag as 0 or 1.

    `shown` has what the player reads for each word, if the story says. A set is listed in its `language`.
    """

    name: str
    words: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    language: Language = ENGLISH

    def is_like(self, other: "ValueType") -> bool:
        """Whether both hold the same values, however those are printed."""
        return self.name == other.name and self.words == other.words

    def word_shown(self, place: int) -> str:
        return self.shown[place] if self.shown else self.words[place].replace("_", " ")


NUMBER = ValueType("number")
FLAG = ValueType("flag")
TEXT = ValueType("text")
SPENT = ValueType("spent")  # the values, in order, for which a `once_per` choice has been taken


def one_of(*words: str) -> ValueType:
    return ValueType("word", words)


class SlotKind(Enum):
    """What a slot remembers, which gives its `owner` and `member` their meaning."""

    RULES = "rules"  # one of the rule book's own values
    FALL = "fall"  # the engine's note of whether the character has been lost
    ROLL = "roll"  # the total of a `roll`, which is 0 again once its line of `set` is done
    VARIABLE = "variable"  # the variable's name, and the word if it is a set
    VISITS = "visits"  # the scene
    ONCE = "once"  # the scene, and the choice's id
    ONCE_PER = "once_per"  # likewise
    KNOWN = "known"  # the entry of the journal that has been introduced


class Slot(NamedTuple):
    """One entry of the sheet. `key` is opaque: `kind`, `owner` and `member` say what the slot is.

    The player is told of its changes if it has a label, and of its limit if it `fills`.
    """

    key: str
    start: Any
    type: ValueType = NUMBER
    low: int = -NUMBER_LIMIT
    high: int = NUMBER_LIMIT
    label: str = ""
    captions: tuple[str, ...] = ()
    fills: bool = False
    kind: SlotKind = SlotKind.RULES
    owner: str = ""
    member: str = ""

    @property
    def name(self) -> str:
        """What a writer calls it in an expression. The members of a set go by the set's name."""
        if self.kind is SlotKind.VISITS:
            return f"visits({self.owner})"
        return self.owner if self.kind is SlotKind.VARIABLE else self.key

    @property
    def is_bar(self) -> bool:
        return self.type == NUMBER and self.low == 0 and 0 < self.high <= LONGEST_BAR

    def show(self, value: Any) -> str:
        if self.captions:
            return self.captions[int(value) - self.low]
        if self.type.words:
            return self.type.word_shown(value)
        return ("yes" if value else "no") if self.type == FLAG else str(value)


def counter(key: str, start: int, high: int, label: str = "") -> Slot:
    return Slot(key, start, NUMBER, 0, high, label)


def flag(key: str, start: bool = False, label: str = "") -> Slot:
    return Slot(key, int(start), FLAG, 0, 1, label)


def spelled(value: Any, value_type: ValueType) -> str:
    """A value as it prints in prose."""
    if value_type.name == "word":
        return value_type.word_shown(int(value))
    if value_type.name == "set":
        language, held = value_type.language, set(value)
        words = [value_type.word_shown(place) for place, word in enumerate(value_type.words) if word in held]
        if len(words) > 1:
            return language.comma.join(words[:-1]) + language.conjunction + words[-1]
        return words[0] if words else language.nothing
    if value_type == FLAG:
        return "true" if value else "false"
    return value if isinstance(value, str) else str(int(value))
