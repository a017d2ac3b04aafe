"""Carries figures back from each region's entries to the exits of the regions that lead there."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from adventure.engine.nodes import End, Node
from adventure.solve.columns import Floats, Ints, alike, distinct
from adventure.solve.forward_pass import Region


class EntryValues(NamedTuple):
    """Figures for a region's entries. Passengers that fare alike share a column, which `column` gives."""

    column: Ints
    figures: Floats  # by entry, column and layer


class ExitValues(NamedTuple):
    """The same for its `exits`, the states that have no edge."""

    exits: Ints
    column: Ints
    figures: Floats  # by column, exit and layer


def exit_values(
    region: Region,
    onward: Mapping[Node, EntryValues],
    at_ending: Callable[[End], list[float]],
    *,
    layers: int,
    impossible: float,
    check_budget: Callable[[int], None],
) -> ExitValues:
    """`onward` has the figures for each way out. An error gets 0, and a pair that cannot occur gets `impossible`.

    `check_budget` is told how many bytes are needed.
    """
    graph = region.graph
    exits = graph.final.nonzero()[0]
    # Passengers that come to the same entries and columns by every exit need be looked up only once.
    grids, signatures = {}, []
    for node, link in region.links.items():
        entries, passenger_kind, exit_kind = link.entries.grid()
        passengers, other_passenger_kind, other_exit_kind = link.passengers.grid()
        columns = np.append(onward[node].column, -1)[passengers]
        grids[node] = (entries, passenger_kind, exit_kind), (columns, other_passenger_kind, other_exit_kind)
        signatures += [passenger_kind, alike(columns)[1][other_passenger_kind]]
    passengers, signature = distinct(signatures, region.passengers.count)

    check_budget(5 * 8 * layers * len(exits) * len(passengers))
    figures = np.zeros((len(passengers), len(exits), layers))
    for node, here in graph.states_at.items():
        if isinstance(node, End):
            figures[:, exits.searchsorted(here.states)] = at_ending(node)
        elif node in grids:
            entry, column = (grid[rows[passengers]][:, columns] for grid, rows, columns in grids[node])
            table = onward[node].figures
            found = table.reshape(-1, layers).take(entry * table.shape[1] + column, axis=0, mode="clip")
            found[(entry < 0) | (column < 0)] = impossible
            figures[:, exits.searchsorted(here.states)] = found
    first, column = alike(figures.reshape(len(figures), -1))
    return ExitValues(exits, column[signature], figures[first])
