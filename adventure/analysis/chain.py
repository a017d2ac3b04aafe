"""A graph under a fixed policy is a Markov chain: one factorisation tells where any inflow goes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csc_array, csr_array, vstack
from scipy.sparse.linalg import splu

from adventure.analysis.columns import Flags, Ints
from adventure.analysis.graph import Graph

CELLS_AT_ONCE = 2**21
TANGLE = 500  # a loop of more states than this needs a fill-reducing order


class Chain:
    """Flow stops in a loop that is never left, and on any edge that is `cut`. `gain` multiplies each edge's chance."""

    def __init__(self, graph: Graph, cut: Flags | None = None, gain: NDArray[Any] | None = None) -> None:
        self.graph = graph
        stopped = graph.trapped[graph.source] if cut is None else cut | graph.trapped[graph.source]
        self.chance = np.where(stopped, 0, graph.chance if gain is None else graph.chance * gain)
        # The circles are labelled against the flow, so this order leaves the matrix all but triangular.
        self.order = np.argsort(-graph.circle, kind="stable")
        self.place = np.argsort(self.order)
        every = np.arange(graph.count)
        cells = np.r_[every, self.place[graph.target]], np.r_[every, self.place[graph.source]]
        system = csc_array((np.r_[np.ones(graph.count), -self.chance], cells), shape=(graph.count, graph.count))
        tangled = np.bincount(graph.circle).max() > TANGLE
        # With no pivoting nothing cancels, so a state that cannot be reached gets exactly 0.
        self.factors = splu(
            system,
            "COLAMD" if tangled else "NATURAL",
            diag_pivot_thresh=0,
            relax=1,
            panel_size=1,
            options={"SymmetricMode": True},
        )

    def visits(self, states: Ints, mass: NDArray[Any]) -> NDArray[Any]:
        """How often each state is expected to be visited, when `mass` flows in at `states`."""
        inflow = np.zeros(self.graph.count, self.chance.dtype)
        np.add.at(inflow, self.place[states], mass)
        visits: NDArray[Any] = self.factors.solve(inflow)[self.place]
        return visits

    def worth(self, prize: NDArray[Any]) -> NDArray[Any]:
        """From each state, the expected sum of `prize` over the states visited."""
        worth: NDArray[Any] = self.factors.solve(prize[self.order], "T")[self.place]
        return worth

    def outflow(self, inflow: Any, entries: Ints, exits: Ints) -> Any:
        """Each row of the sparse `inflow` is a mass for each of `entries`. Gives the same for `exits`."""
        if len(entries) < inflow.shape[0]:  # cheaper to solve for each entry, and then to mix
            each = np.arange(len(entries))
            return inflow @ self.outflow(csr_array((np.ones(len(entries)), (each, each))), entries, exits)
        step, parts = max(1, CELLS_AT_ONCE // self.graph.count), []
        for start in range(0, inflow.shape[0], step):
            rows = inflow[start : start + step].tocoo()
            shape = rows.shape[0], self.graph.count
            dense = coo_array(
                (rows.data, (rows.row, self.place[entries[rows.col]])), shape, self.chance.dtype
            ).toarray()
            parts.append(csr_array(self.factors.solve(dense.T).T[:, self.place[exits]]))
        return parts[0] if len(parts) == 1 else vstack(parts, "csr")
