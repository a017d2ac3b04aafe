"""States as columns of whole numbers, and ways to find the distinct ones."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]
Columns: TypeAlias = dict[str, Ints]

WORD = 2**62


def joined(arrays: Sequence[NDArray[Any]]) -> NDArray[Any]:
    return arrays[0] if len(arrays) == 1 else np.concatenate(arrays) if arrays else np.zeros(0, np.int64)


def taken(columns: Mapping[str, Ints], rows: Ints | Flags) -> Columns:
    return {key: column[rows] for key, column in columns.items()}


def ranked(codes: Ints, size: int) -> tuple[Ints, Ints]:
    """For codes under `size`: a row that has each distinct code, and each row's place among those."""
    if size > 8 * len(codes) + 4096:
        _, first, place = np.unique(codes, return_index=True, return_inverse=True)
        return first, place
    table = np.full(size, -1)  # a table is several times faster than a sort
    table[codes] = np.arange(len(codes))
    present = (table >= 0).nonzero()[0]
    first = table[present]
    table[present] = np.arange(len(present))
    return first, table[codes]


def distinct(columns: Iterable[Ints], count: int) -> tuple[Ints, Ints]:
    """One row of each distinct kind, and each row's kind."""
    codes: Ints | None = None
    size = 1
    for column in columns:
        low, high = int(column.min()), int(column.max())
        if low == high:
            continue
        span, digits = high - low + 1, np.subtract(column, low, dtype=np.int64)
        if codes is not None and size * span >= WORD:
            first, codes = ranked(codes, size)
            size = len(first)
        codes = digits if codes is None else codes * span + digits
        size *= span
    return (np.zeros(1, np.int64), np.zeros(count, np.int64)) if codes is None else ranked(codes, size)


def groups(kinds: Ints, count: int) -> Iterable[tuple[int, Ints]]:
    """The rows of each kind that occurs, for kinds under `count`."""
    if count <= 8:
        found = ((kind, (kinds == kind).nonzero()[0]) for kind in range(count))
        return [(kind, rows) for kind, rows in found if len(rows)]
    order = np.argsort(kinds.astype(np.min_scalar_type(count)), kind="stable")
    sizes = np.bincount(kinds, minlength=count)
    ends = sizes.cumsum()
    return [(kind, order[ends[kind] - sizes[kind] : ends[kind]]) for kind in sizes.nonzero()[0].tolist()]


def spans(starts: Ints, sizes: Ints) -> tuple[Ints, Ints]:
    """Every place in a list of ranges, and which range each belongs to."""
    owner = np.repeat(np.arange(len(sizes)), sizes)
    return np.arange(len(owner)) + (starts - sizes.cumsum() + sizes)[owner], owner


class RowIndex:
    """Numbers distinct rows in the order that they are first added."""

    def __init__(self, keys: Sequence[str]) -> None:
        self.keys = keys
        self.count = 0
        self.chunks: list[Ints] = []  # each is slots by rows
        self.low = self.span = np.zeros((len(keys), 1), np.int64)
        self.codes: NDArray[Any] | None = None  # sorted, and made only when a second batch needs them
        self.numbers: Ints = np.zeros(0, np.int64)

    @property
    def rows(self) -> Ints:
        self.chunks = [np.concatenate(self.chunks, axis=1)] if len(self.chunks) > 1 else self.chunks
        return self.chunks[0]

    @property
    def columns(self) -> Columns:
        return dict(zip(self.keys, self.rows, strict=True))

    def add(self, columns: Mapping[str, Ints], count: int) -> tuple[Ints, Ints]:
        """Each row's number, and one row for each number that is new, in order."""
        first, kind = distinct((columns[key] for key in self.keys), count)
        rows = self.stacked(columns, first)
        numbers = self.look_up(rows, widen=True) if self.count else np.full(len(first), -1)
        new = (numbers < 0).nonzero()[0]
        numbers[new] = np.arange(self.count, self.count + len(new))
        if len(new):
            self.chunks.append(rows[:, new])
            self.count += len(new)
            if self.codes is not None:
                codes = self.coded(self.chunks[-1])
                order = codes.argsort()
                places = self.codes.searchsorted(codes[order])
                self.codes = np.insert(self.codes, places, codes[order])
                self.numbers = np.insert(self.numbers, places, numbers[new][order])
        return numbers[kind], first[new]

    def find(self, columns: Mapping[str, Ints], count: int) -> Ints:
        """Each row's number, or -1."""
        return self.look_up(self.stacked(columns, np.arange(count)), widen=False)

    def stacked(self, columns: Mapping[str, Ints], rows: Ints) -> Ints:
        return np.array([columns[key][rows] for key in self.keys], np.int32).reshape(len(self.keys), len(rows))

    def look_up(self, rows: Ints, widen: bool) -> Ints:
        if self.codes is None or (widen and not self.fits(rows).all()):
            self.reindex(rows if widen else self.rows)
        assert self.codes is not None
        codes = self.coded(rows)
        places = self.codes.searchsorted(codes).clip(max=self.count - 1)
        return np.where((self.codes[places] == codes) & self.fits(rows), self.numbers[places], -1)

    def fits(self, rows: Ints) -> Flags:
        inside: Flags = np.all((rows >= self.low) & (rows < self.low + self.span), axis=0)
        return inside

    def reindex(self, coming: Ints) -> None:
        every = np.concatenate([self.rows, coming], axis=1).astype(np.int64)
        low, high = every.min(axis=1, keepdims=True), every.max(axis=1, keepdims=True)
        slack = np.where(high - low > 8, high - low, 0)  # a growing counter must not cost an index at every step
        self.low, self.span = low - slack, high - low + 1 + 2 * slack
        codes = self.coded(self.rows)
        self.numbers = codes.argsort()
        self.codes = codes[self.numbers]

    def coded(self, rows: Ints) -> NDArray[Any]:
        """One number for each row where that fits in a word, and otherwise its bytes."""
        if np.log2(self.span).sum() >= 62:
            return np.ascontiguousarray(rows.T).view(f"V{4 * len(self.keys)}").ravel()
        worth = np.cumprod(self.span) // self.span.ravel()
        codes: Ints = worth @ (rows - self.low)
        return codes
