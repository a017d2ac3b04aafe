"""How states pass from one region to the next.

A region touches few of the slots that matter. The rest are its *passengers*: they ride through unchanged. So a state
is a pair, of a row of the passengers and a row of the region's own slots, and each region splits its states afresh.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array

from adventure.engine.nodes import Node
from adventure.solve.columns import Ints, RowIndex, distinct, joined, ranked


class Pairing(NamedTuple):
    """A function of a region's passengers and exits that depends only on a kind of each, and is known for some pairs.

    A pair's code is its passenger's kind times `width`, plus its exit's kind. `codes` are in order.
    """

    passenger_kind: Ints
    exit_kind: Ints
    width: int
    codes: Ints
    answers: Ints

    def grid(self) -> tuple[Ints, Ints, Ints]:
        """The answers, by kind of passenger and kind of exit, with -1 where there is none; and the kinds of each."""
        passengers, passenger_kind = distinct([self.passenger_kind], len(self.passenger_kind))
        exits, exit_kind = distinct([self.exit_kind], len(self.exit_kind))
        codes = self.passenger_kind[passengers, None] * self.width + self.exit_kind[exits]
        places = self.codes.searchsorted(codes)
        is_known = self.codes.take(places, mode="clip") == codes
        return np.where(is_known, self.answers.take(places, mode="clip"), -1), passenger_kind, exit_kind


class Link(NamedTuple):
    """Which passengers and which entry of the next region a state comes to, when it leaves by one node."""

    passengers: Pairing
    entries: Pairing


class StateDistribution(NamedTuple):
    """States that have left a region by one node: for each, its row of the passengers, its exit and its mass.

    The region that takes them in adds its `Link` to `links`.
    """

    node: Node
    passengers: RowIndex
    exits: RowIndex
    passenger: Ints
    exit: Ints
    mass: NDArray[Any]
    links: dict[Node, Link]


class Arrivals(NamedTuple):
    """The states that come to a region. `entries` is by slot and entry, and its first row says at which node."""

    passengers: RowIndex
    entries: Ints
    inflow: Any  # a sparse matrix, by passengers and entry


def regrouped(
    distributions: Sequence[StateDistribution],
    live: Mapping[Node, Collection[str]],
    local_keys: Sequence[str],
    passenger_keys: Sequence[str],
) -> Arrivals:
    """Splits states by another region's slots. A slot that is not `live` at a state's node counts as 0 there."""
    row_of = {key: row for row, key in enumerate([*local_keys, *passenger_keys], 1)}
    nodes = list(live)

    def side_by_side(indexes: list[RowIndex]) -> tuple[Ints, list[slice]]:
        """One table, by slot and row, and each index's rows in it. It has 0 for a slot that an index lacks."""
        table = np.zeros((len(row_of) + 1, sum(index.count for index in indexes)), np.int32)
        stretches, start = [], 0
        for index, distribution in zip(indexes, distributions, strict=True):
            stretches.append(stretch := slice(start, start + index.count))
            start += index.count
            wanted = live[distribution.node]
            if slots := [slot for slot, key in enumerate(index.keys) if key in wanted and key in row_of]:
                table[[row_of[index.keys[slot]] for slot in slots], stretch] = index.rows[slots]
        return table, stretches

    riding, riding_parts = side_by_side([each.passengers for each in distributions])
    leaving, leaving_parts = side_by_side([each.exits for each in distributions])
    if len(nodes) > 1:
        for each, part in zip(distributions, leaving_parts, strict=True):
            leaving[0, part] = nodes.index(each.node)
    passenger = joined([each.passenger + part.start for each, part in zip(distributions, riding_parts, strict=True)])
    exit = joined([each.exit + part.start for each, part in zip(distributions, leaving_parts, strict=True)])

    def half(slots: slice) -> tuple[Ints, Ints, Pairing]:
        """The distinct rows of some slots, the one that each state has, and the same as a function of its pair."""
        passenger_rows, passenger_kind = distinct(riding[slots], riding.shape[1])
        exit_rows, exit_kind = distinct(leaving[slots], leaving.shape[1])
        width = len(exit_rows)
        codes = (passenger_kind * width)[passenger] + exit_kind[exit]
        first, pair = ranked(codes, len(passenger_rows) * width)
        values = riding[slots].take(passenger[first], axis=1) + leaving[slots].take(exit[first], axis=1)
        rows, number = distinct(values, len(first))
        return values.take(rows, axis=1), number[pair], Pairing(passenger_kind, exit_kind, width, codes[first], number)

    entries, entry, to_entry = half(slice(len(local_keys) + 1))
    passengers, row, to_passengers = half(slice(len(local_keys) + 1, None))
    for each, rode, left in zip(distributions, riding_parts, leaving_parts, strict=True):
        pairings = (to_passengers, to_entry)
        each.links[each.node] = Link(
            *(Pairing(whole.passenger_kind[rode], whole.exit_kind[left], *whole[2:]) for whole in pairings)
        )
    mass = joined([each.mass for each in distributions])
    inflow = summed(mass, row, entry, (passengers.shape[1], entries.shape[1]))
    return Arrivals(RowIndex(passenger_keys, passengers), entries, inflow)


def summed(mass: NDArray[Any], row: Ints, column: Ints, shape: tuple[int, int]) -> Any:
    """A sparse matrix of the masses that fall in each cell. Counting in a table is quicker than sorting, if it fits."""
    if shape[0] * shape[1] > 8 * len(mass) + 4096 or mass.dtype.kind == "c":
        return coo_array((mass, (row, column)), shape).tocsr()
    cells = np.bincount(row * shape[1] + column, mass, shape[0] * shape[1])
    filled = (cells != 0).nonzero()[0]
    ends = filled.searchsorted(np.arange(shape[0] + 1) * shape[1])
    columns = filled - (np.arange(shape[0]) * shape[1]).repeat(np.diff(ends))
    return csr_array((cells[filled], columns, ends), shape)
