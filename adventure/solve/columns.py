"""States as columns of whole numbers, and ways to find the distinct ones."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]
Columns: TypeAlias = dict[str, Ints]

CODE_LIMIT = 2**62
FEW_KINDS = 6
MANY_CELLS = 20_000


def joined(arrays: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """The arrays end to end."""
    if len(arrays) == 1:
        return arrays[0]
    return np.concatenate(arrays) if arrays else np.zeros(0, np.int64)


def taken(columns: Mapping[str, Ints], rows: Ints | Flags) -> Columns:
    """Some rows of every column."""
    return {key: column[rows] for key, column in columns.items()}


def ranked(codes: Ints, size: int) -> tuple[Ints, Ints]:
    """For codes under `size`: a row that has each distinct code, in rising order, and each row's place among those."""
    if size > 8 * len(codes) + 4096:
        order = codes.argsort()
        rising = codes[order]
        is_new = np.ones(len(codes), bool)
        is_new[1:] = rising[1:] != rising[:-1]
        place = np.empty(len(codes), np.int64)
        place[order] = is_new.cumsum() - 1
        return order[is_new], place
    table = np.zeros(size, np.int64)  # a table is several times faster than a sort
    table[codes] = np.arange(1, len(codes) + 1)
    present = (table > 0).nonzero()[0]
    first = table[present] - 1
    table[present] = np.arange(len(present))
    return first, table[codes]


def distinct(columns: Iterable[Ints | Flags] | Ints, count: int) -> tuple[Ints, Ints]:
    """One row of each distinct kind, in the order of their values, and each row's kind."""
    digits = np.asarray(columns if isinstance(columns, np.ndarray) else list(columns), np.int32)  # by column and row
    if count == 1 or not len(digits):
        return np.zeros(1, np.int64), np.zeros(count, np.int64)
    if digits.min() < 0 or digits.size > MANY_CELLS:  # or else it is quicker to count from 0
        digits = digits - digits.min(axis=1, keepdims=True)
    bases = [top + 1 for top in digits.max(axis=1).tolist()]
    if len(bases) == 1:
        return ranked(digits[0].astype(np.int64), bases[0])
    # Each row is read as a number in mixed radix, from its last column. Before that can overflow, it is ranked.
    codes: Ints | int = 0
    size, end = 1, len(bases)
    while True:
        place_values = []
        start = end
        while start and size * bases[start - 1] < CODE_LIMIT:
            start -= 1
            place_values.append(size)
            size *= bases[start]
        values = np.array(place_values[::-1], np.int64)
        codes = codes + np.einsum("c,cr->r", values, digits[start:end])
        first, codes = ranked(np.asarray(codes), size)
        if not start:
            return first, codes
        size, end = len(first), start


def alike(rows: NDArray[Any]) -> tuple[Ints, Ints]:
    """`distinct` for the rows of a wide array of any numbers. They are compared bit for bit."""
    kinds: dict[bytes, int] = {}
    kind = np.array([kinds.setdefault(row.tobytes(), len(kinds)) for row in np.ascontiguousarray(rows)])
    return ranked(kind, len(kinds))


def groups(kinds: Ints, count: int) -> list[tuple[int, Ints]]:
    """The rows of each kind that occurs, for kinds under `count`."""
    if count <= FEW_KINDS:
        found = [(kind, (kinds == kind).nonzero()[0]) for kind in range(count)]
        return [(kind, rows) for kind, rows in found if len(rows)]
    order = kinds.astype(np.min_scalar_type(count)).argsort(kind="stable")  # a radix sort
    sizes = np.bincount(kinds, minlength=count)
    present = sizes.nonzero()[0]
    ends = sizes[present].cumsum().tolist()
    return [(kind, order[start:end]) for kind, start, end in zip(present.tolist(), [0, *ends], ends, strict=False)]


def spans(starts: Ints, sizes: Ints) -> tuple[Ints, Ints]:
    """Every place in a list of ranges, and which range each belongs to."""
    owner = np.arange(len(sizes)).repeat(sizes)
    return np.arange(len(owner)) + (starts - sizes.cumsum() + sizes)[owner], owner


def with_room(array: NDArray[Any], *shape: int) -> NDArray[Any]:
    """The array if it is at least this big, and otherwise a copy padded with zeros, with rows to spare."""
    if all(has >= needs for has, needs in zip(array.shape, shape, strict=True)):
        return array
    rows = len(array) if len(array) >= shape[0] else 2 * shape[0]
    bigger = np.zeros((rows, *map(max, array.shape[1:], shape[1:])), array.dtype)
    bigger[tuple(map(slice, array.shape))] = array
    return bigger


class RowIndex:
    """A set of distinct rows of some slots, numbered in the order that they were first added.

    It may start with `rows`, by slot and row, which must be distinct already.
    """

    def __init__(self, keys: Sequence[str], rows: Ints | None = None) -> None:
        self.keys = keys
        self.chunks: list[Ints] = [] if rows is None else [rows]  # each by slot and row
        self.count: int = 0 if rows is None else rows.shape[1]
        self.search: SortedCodes | None = None  # made only when a second batch needs it

    @property
    def rows(self) -> Ints:
        """By slot and row."""
        if len(self.chunks) > 1:
            self.chunks = [np.concatenate(self.chunks, axis=1)]
        return self.chunks[0]

    @property
    def columns(self) -> Columns:
        return dict(zip(self.keys, self.rows, strict=True))

    def stacked(self, columns: Mapping[str, Ints], count: int) -> Ints:
        return np.array([columns[key] for key in self.keys], np.int32).reshape(len(self.keys), count)

    def add(self, columns: Mapping[str, Ints], count: int) -> tuple[Ints, Ints]:
        """Each row's number, and the rows that are new, by slot and row."""
        rows = self.stacked(columns, count)
        first, kind = distinct(rows, count)
        rows = rows.take(first, axis=1)
        if not self.count:
            self.chunks, self.count = [rows], len(first)
            return kind, rows
        if not self.search or not self.search.fits(rows).all():
            self.search = SortedCodes(self.rows, rows)
        numbers, is_new = self.search.add(rows)
        rows = rows[:, is_new]
        self.chunks.append(rows)
        self.count += rows.shape[1]
        return numbers[kind], rows

    def find(self, columns: Mapping[str, Ints], count: int) -> Ints:
        """Each row's number, or -1."""
        self.search = self.search or SortedCodes(self.rows, self.rows[:, :1])
        rows = self.stacked(columns, count)
        return np.where(self.search.fits(rows), self.search.find(self.search.coded(rows))[0], -1)


class SortedCodes:
    """A binary search among rows. Each has one code, with room for values like those that are `coming`."""

    def __init__(self, rows: Ints, coming: Ints) -> None:
        every = np.concatenate([rows, coming], axis=1)
        low, high = every.min(axis=1, keepdims=True).astype(np.int64), every.max(axis=1, keepdims=True)
        slack = np.where(high - low > 2, high - low, 0)  # a growing counter must not cost a new search at every step
        self.low, self.high = low - slack, high + slack
        bases = (self.high - self.low + 1).ravel()
        is_short = np.log2(bases).sum() < 62
        self.place_values = np.cumprod(bases[::-1])[::-1] // bases if is_short else None
        codes = self.coded(rows)
        self.numbers = codes.argsort()
        self.codes = codes[self.numbers]

    def fits(self, rows: Ints) -> Flags:
        return np.asarray(((rows >= self.low) & (rows <= self.high)).all(axis=0))

    def coded(self, rows: Ints) -> NDArray[Any]:
        """A number for each row where that fits in a word, and otherwise its bytes. Both sort as the rows do."""
        if self.place_values is None:
            return np.ascontiguousarray((rows - self.low).T, ">u8").view(f"V{8 * len(rows)}").ravel()
        return np.asarray(np.einsum("c,cr->r", self.place_values, rows - self.low))

    def find(self, codes: NDArray[Any]) -> tuple[Ints, Ints]:
        """Each code's number or -1, and its place among the codes."""
        places = self.codes.searchsorted(codes)
        is_there = self.codes.take(places, mode="clip") == codes
        return np.where(is_there, self.numbers.take(places, mode="clip"), -1), places

    def add(self, rows: Ints) -> tuple[Ints, Flags]:
        """Each row's number, and whether it is new. The rows are distinct and in order."""
        codes = self.coded(rows)
        numbers, places = self.find(codes)
        is_new = numbers < 0
        known, new = len(self.codes), np.count_nonzero(is_new)
        if new:
            numbers[is_new] = np.arange(known, known + new)
            is_old = np.ones(known + new, bool)
            is_old[places[is_new] + np.arange(new)] = False
            self.codes = merged(self.codes, codes[is_new], is_old)
            self.numbers = merged(self.numbers, numbers[is_new], is_old)
        return numbers, is_new


def merged(old: NDArray[Any], new: NDArray[Any], is_old: Flags) -> NDArray[Any]:
    both = np.empty(len(is_old), old.dtype)
    both[is_old], both[~is_old] = old, new
    return both
