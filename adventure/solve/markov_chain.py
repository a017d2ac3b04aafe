"""A graph under a fixed policy is a Markov chain: one factorisation tells where any inflow goes."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csc_array, csr_array, vstack
from scipy.sparse.linalg import splu

from adventure.solve.columns import Flags, Ints
from adventure.solve.state_graph import StateGraph

CELLS_AT_ONCE = 2**21
SMALL_LOOP = 200  # states. Factorising a bigger loop can fill any memory, so flow is sent round it a lap at a time
PATIENCE = 300  # laps, after which a loop is so slow to leave that factorising it is worth the risk
LARGEST_FACTORISED = 30_000
NEGLIGIBLE = 1e-17


class MarkovChain:
    """Flow stops in a loop that is never left, and on any edge that is `cut`. `gain` multiplies each edge's chance.

    `afford` is told how many figures are being held, and may raise to stop the work.
    """

    def __init__(
        self,
        graph: StateGraph,
        check_budget: Callable[[int], None],
        cut: Flags | None = None,
        gain: NDArray[Any] | None = None,
    ) -> None:
        self.graph = graph
        self.check_budget = check_budget
        stopped = graph.trapped[graph.source] if cut is None else cut | graph.trapped[graph.source]
        self.chance = np.where(stopped, 0, graph.chance if gain is None else graph.chance * gain)
        # The circles are labelled against the flow, so this order leaves the matrix all but triangular.
        self.order = np.lexsort((graph.place, -graph.component))
        self.place = np.argsort(self.order)
        self.cells = self.place[graph.target], self.place[graph.source]
        sizes = np.bincount(graph.component)
        self.largest = int(sizes.max())
        self.factorise(
            (self.cells[0] <= self.cells[1]) & (sizes[graph.component[graph.source]] > SMALL_LOOP), "NATURAL"
        )

    def factorise(self, put_off: Flags, order: str) -> None:
        """The edges that are `put_off` are left out of the factors, and followed at the end of each lap."""
        (rows, columns), every, shape = self.cells, np.arange(self.graph.count), (self.graph.count,) * 2
        self.back = None
        if put_off.any():
            self.back = csr_array((self.chance[put_off], (rows[put_off], columns[put_off])), shape)
        cells = np.r_[every, rows[~put_off]], np.r_[every, columns[~put_off]]
        system = csc_array((np.r_[np.ones(len(every)), -self.chance[~put_off]], cells), shape)
        # With no pivoting nothing cancels, so a state that cannot be reached gets exactly 0.
        self.factors = splu(system, order, diag_pivot_thresh=0, relax=1, panel_size=1, options={"SymmetricMode": True})

    def solve(self, given: NDArray[Any], way: str = "N") -> NDArray[Any]:
        """Goes round until what is left is below rounding and reaches no new state."""
        total: NDArray[Any] = self.factors.solve(given, way)
        lap, laps, reached = total, 0, -1
        while self.back is not None:
            lap = self.factors.solve((self.back if way == "N" else self.back.T) @ lap, way)
            total, laps = total + lap, laps + 1
            spent = (np.abs(lap).max(axis=0) <= NEGLIGIBLE * np.abs(given).max(axis=0)).all()
            if spent and reached == (reached := int(np.count_nonzero(total))):
                break
            self.check_budget(0)
            if laps == PATIENCE and self.largest <= LARGEST_FACTORISED:
                self.factorise(np.zeros(len(self.chance), bool), "COLAMD")
                return self.solve(given, way)
        return total

    def visits(self, states: Ints, mass: NDArray[Any]) -> NDArray[Any]:
        """How often each state is expected to be visited, when `mass` flows in at `states`."""
        inflow = np.zeros((self.graph.count, *mass.shape[1:]), self.chance.dtype)
        np.add.at(inflow, self.place[states], mass)
        return self.solve(inflow)[self.place]

    def worth(self, prize: NDArray[Any]) -> NDArray[Any]:
        """From each state, the expected sum of `prize` over the states visited."""
        return self.solve(prize[self.order], "T")[self.place]

    def outflow(self, inflow: Any, entries: Ints, exits: Ints) -> Any:
        """Each row of the sparse `inflow` is a mass for each of `entries`. Gives the same for `exits`."""

        def solved(rows: Any) -> Any:
            cells = np.repeat(np.arange(rows.shape[0]), np.diff(rows.indptr)), self.place[entries[rows.indices]]
            dense = coo_array((rows.data, cells), (rows.shape[0], self.graph.count), self.chance.dtype).toarray()
            return csr_array(self.solve(dense.T).T[:, self.place[exits]])

        if len(entries) >= inflow.shape[0]:
            return self.in_parts(solved, inflow, self.graph.count)
        # It is cheaper to solve for each entry alone, and then to mix the answers.
        each = np.arange(len(entries) + 1)
        transfer = self.in_parts(solved, csr_array((np.ones(len(entries)), each[:-1], each)), self.graph.count)
        return self.in_parts(lambda rows: rows @ transfer, inflow, len(exits))

    def in_parts(self, work: Callable[[Any], Any], rows: Any, width: int) -> Any:
        step, parts = max(1, CELLS_AT_ONCE // width), []
        if step >= rows.shape[0]:
            return work(rows)
        for start in range(0, rows.shape[0], step):
            parts.append(work(rows[start : start + step]))
            self.check_budget(sum(part.nnz for part in parts))
        return vstack(parts, "csr")
