"""Works out a formula for a whole batch of states at once."""

from collections.abc import Callable, Hashable, Mapping, Set
from functools import partial, reduce
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from adventure.core.formula import BadArithmetic, Formula
from adventure.core.intervals import is_numeric
from adventure.core.sheet import NUMBER, Sheet, Slot
from adventure.solve.batch import Batch
from adventure.solve.columns import Ints, distinct

T = TypeVar("T")
ColumnFunction: TypeAlias = Callable[[Batch], Any]  # gives a column, or one number for every row

MEMO_LIMIT = 100_000
WORD_LIMIT = 2**62


def folding(ufunc: Callable[..., Any], **options: Any) -> Callable[..., Any]:
    work = partial(ufunc, **options)
    return lambda *operands: reduce(work, operands)


def dividing(ufunc: Callable[..., Any]) -> Callable[..., Any]:
    """Both sides of an `if` are worked out, so a divisor may be 0 in rows whose answer is never used."""
    return lambda a, b: ufunc(a, np.where(b == 0, 1, b), dtype=np.int64)


# Flags are 0 or 1, and may be held in any type, so arithmetic names the type of its result.
ON_COLUMNS: dict[str, Callable[..., Any]] = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "not": np.logical_not,
    "and": folding(np.logical_and),
    "or": folding(np.logical_or),
    "in": lambda value, *items: reduce(np.logical_or, [value == item for item in items], np.False_),
    "if": np.where,
    "named": lambda value: value,
    "+": folding(np.add, dtype=np.int64),
    "count": folding(np.add, dtype=np.int64),
    "-": folding(np.subtract, dtype=np.int64),
    "*": folding(np.multiply, dtype=np.int64),
    "//": dividing(np.floor_divide),
    "%": dividing(np.remainder),
    "min": folding(np.minimum),
    "max": folding(np.maximum),
    "within": lambda number, low, high: np.maximum(np.minimum(number, high), low),
}


class Vectorised(NamedTuple):
    """A formula's function of a batch. No value that it gives is further from 0 than `size`."""

    function: ColumnFunction
    size: int


class Memo(NamedTuple):
    """The answers of one function of a sheet, by the values of `keys`. The slots in `fixed` never change."""

    keys: list[str]
    fixed: dict[str, Any]
    answers: dict[tuple[int, ...], Any]


class ColumnEvaluator:
    """Formulas as functions of columns. Only the slots that are `changing` have a column.

    Numbers that fit in a machine word go through numpy. Anything else is worked out by the formula itself, once for
    each distinct state, and texts and the like are numbered to fit in a column.
    """

    def __init__(self, slots: Mapping[str, Slot], changing: Set[str]) -> None:
        self.slots = slots
        self.changing = changing
        self.coded = {key for key in changing if not is_numeric(slots[key].type)}
        self.codes: dict[Hashable, int] = {}
        self.decoded: list[Hashable] = []
        self.memos: dict[Hashable, Memo] = {}
        self.compiled: dict[Formula, Vectorised] = {}

    def encode(self, value: Any) -> int:
        if isinstance(value, int):
            return value
        if value not in self.codes:
            self.codes[value] = len(self.decoded)
            self.decoded.append(value)
        return self.codes[value]

    def start(self, key: str) -> int:
        return self.encode(self.slots[key].start)

    def values(self, formula: Formula, batch: Batch) -> Ints:
        """The formula's value in each row. Where it fails, the value means nothing."""
        found = (self.compiled.get(formula) or self.vectorised(formula)).function(batch)
        return found if found.ndim else np.full(len(batch), found)

    def tabulate(
        self, name: Hashable, reads: Set[str], work: Callable[[Sheet], T], batch: Batch
    ) -> tuple[list[T], Ints]:
        """`work`'s answer for each distinct state of the slots that it reads, and which of them each row has."""
        if name not in self.memos:
            fixed = {key: self.slots[key].start for key in reads - self.changing}
            self.memos[name] = Memo(sorted(reads & self.changing), fixed, {})
        keys, fixed, memo = self.memos[name]
        if len(memo) > MEMO_LIMIT:
            memo.clear()
        columns = np.array([batch[key] for key in keys], np.int32).reshape(len(keys), len(batch))
        first, kind = distinct(columns, len(batch))
        answers = []
        for row in map(tuple, columns[:, first].T.tolist()):
            if row not in memo:
                values = {key: self.decoded[v] if key in self.coded else v for key, v in zip(keys, row, strict=True)}
                memo[row] = work(Sheet(fixed | values))
            answers.append(memo[row])
        return answers, kind

    def vectorised(self, formula: Formula) -> Vectorised:
        if formula not in self.compiled:
            self.compiled[formula] = self.compile(formula)
        return self.compiled[formula]

    def compile(self, formula: Formula) -> Vectorised:
        if self.changing.isdisjoint(formula.reads):
            value = self.single(formula, Sheet({key: self.slots[key].start for key in formula.reads}))
            constant = np.array(value, np.int64 if abs(value) < WORD_LIMIT else object)
            return Vectorised(lambda batch: constant, abs(value))
        if formula.op == "slot":
            slot = self.slots[formula.args[0]]
            return Vectorised(lambda batch: batch[slot.key], max(abs(slot.low), abs(slot.high)))
        if formula.op not in ON_COLUMNS or not all(is_numeric(arg.type) for arg in formula.args):
            return Vectorised(partial(self.state_by_state, formula), WORD_LIMIT if formula.type == NUMBER else 1)
        operands = [self.vectorised(arg) for arg in formula.args]
        sizes = [operand.size for operand in operands]
        size = size_of(formula, sizes)
        if max(size, *sizes) >= WORD_LIMIT:
            return Vectorised(partial(self.state_by_state, formula), size)
        work, functions = ON_COLUMNS[formula.op], [operand.function for operand in operands]
        return Vectorised(lambda batch: work(*[function(batch) for function in functions]), size)

    def single(self, formula: Formula, sheet: Sheet) -> int:
        try:
            return int(self.encode(formula.value(sheet)))
        except BadArithmetic:
            return 0

    def state_by_state(self, formula: Formula, batch: Batch) -> Ints:
        answers, kind = self.tabulate(formula, formula.reads, partial(self.single, formula), batch)
        return np.array(answers)[kind]


def size_of(formula: Formula, sizes: list[int]) -> int:
    """A bound on the size of a formula's value, given those of its operands."""
    if formula.type != NUMBER:
        return max(1, len(formula.type.words))
    if formula.op == "*":
        return min(sizes[0] * sizes[1], WORD_LIMIT)
    if formula.op == "within":
        return max(sizes[1:])
    return sum(sizes) if formula.op in ("+", "-", "count") else max(sizes)
