"""The sheet: every value that a game remembers, and the formulas that read it."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, NoReturn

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
    """What kind of value something is. A `word` is held as its place in `words`, a flag as 0 or 1."""

    name: str
    words: tuple[str, ...] = ()


NUMBER = ValueType("number")
FLAG = ValueType("flag")
TEXT = ValueType("text")


def one_of(*words: str) -> ValueType:
    return ValueType("word", words)


class Slot(NamedTuple):
    """One entry of the sheet. The player is told of its changes if it has a label, and of its limit if it `fills`."""

    key: str
    start: Any
    type: ValueType = NUMBER
    low: int = -NUMBER_LIMIT
    high: int = NUMBER_LIMIT
    label: str = ""
    captions: tuple[str, ...] = ()
    fills: bool = False

    @property
    def is_bar(self) -> bool:
        return self.type == NUMBER and self.low == 0 and 0 < self.high <= LONGEST_BAR

    def show(self, value: Any) -> str:
        if self.captions:
            return self.captions[int(value) - self.low]
        if self.type.words:
            return str(self.type.words[value]).replace("_", " ")
        return ("yes" if value else "no") if self.type == FLAG else str(value)


def counter(key: str, start: int, high: int, label: str = "") -> Slot:
    return Slot(key, start, NUMBER, 0, high, label)


def flag(key: str, start: bool = False, label: str = "") -> Slot:
    return Slot(key, int(start), FLAG, 0, 1, label)


class Formula:
    """A pure function of the sheet that says which slots it reads.

    `op` and `args` give its structure to whoever wants to reason about it: `const` (a value), `slot` (a key) or an
    operator with formulas for arguments. With no `op` it is opaque.
    """

    __slots__ = ("args", "op", "reads", "sort", "value")

    def __init__(
        self,
        value: Callable[[Sheet], Any],
        reads: Iterable[str],
        value_type: ValueType = NUMBER,
        op: str = "",
        args: tuple[Any, ...] = (),
    ) -> None:
        self.value = value
        self.reads = frozenset(reads)
        self.type = value_type
        self.op = op
        self.args = args


def constant(value: object, value_type: ValueType = NUMBER) -> Formula:
    return Formula(lambda sheet: value, (), value_type, "const", (value,))


def reading(key: str, value_type: ValueType = NUMBER) -> Formula:
    return Formula(lambda sheet: sheet[key], (key,), value_type, "slot", (key,))


def reads_of(formulas: Iterable[Formula | None]) -> frozenset[str]:
    return frozenset(key for formula in formulas if formula for key in formula.reads)


def within(formula: Formula, low: int, high: int) -> Formula:
    value = formula.value
    return Formula(
        lambda sheet: max(low, min(high, int(value(sheet)))),
        formula.reads,
        NUMBER,
        "within",
        (formula, constant(low), constant(high)),
    )


class Effect(NamedTuple):
    """Gives one slot a new value."""

    key: str
    formula: Formula


ALWAYS = constant(1, FLAG)
