"""A graph under a fixed policy is a Markov chain, and one linear system tells where any inflow goes."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csc_array, csr_array, vstack

from adventure.solve.columns import Flags, Ints, joined, ranked
from adventure.solve.state_graph import StateGraph

CELLS_AT_ONCE = 2**21
FEW_CELLS = 2**16
SHALLOW = 40  # blocks of edges. A graph with no more, and no loop, is stepped through without being factorised
SMALL_LOOP = 200  # states. Factorising a bigger loop can fill any memory, so flow is sent round it a lap at a time
PATIENCE = 300  # laps, after which a loop is so slow to leave that factorising it is worth the risk
LARGEST_FACTORISED = 30_000
NEGLIGIBLE = 1e-17

BudgetCheck = Callable[[int], None]  # is told how many figures are being held, and may raise to stop the work


class Outflow(NamedTuple):
    """Masses by exit and row, as a compressed sparse matrix. `ends` says where each exit's begin and end."""

    ends: Ints
    rows: Ints
    mass: NDArray[Any]


class MarkovChain:
    """The flow through a graph. It stops in a loop that is never left, and on any edge that is `cut`.

    `gain` multiplies each edge's chance.
    """

    def __init__(
        self, graph: StateGraph, check_budget: BudgetCheck, cut: Flags | None = None, gain: NDArray[Any] | None = None
    ) -> None:
        self.graph = graph
        self.check_budget = check_budget
        self.chance = graph.chance if gain is None else graph.chance * gain
        if cut is not None or not graph.is_forward:
            stopped = graph.trapped[graph.source]
            self.chance = np.where(stopped if cut is None else stopped | cut, 0, self.chance)
        blocks = sum(len(here.edge_blocks) for here in graph.states_at.values())
        self.is_shallow = graph.is_forward and 0 < blocks <= SHALLOW

    @cached_property
    def system(self) -> "LinearSystem":
        return LinearSystem(self.graph, self.graph.source, self.graph.target, self.chance, self.check_budget)

    @cached_property
    def step(self) -> Any:
        return self.graph.matrix(self.chance)

    @property
    def goes_in_laps(self) -> bool:
        return not self.is_shallow and self.system.back is not None

    def visits(self, states: Ints, mass: NDArray[Any]) -> NDArray[Any]:
        """How often each state is expected to be visited, when `mass` flows in at `states`. It may have columns."""
        graph = self.graph
        inflow = np.zeros((graph.count, *mass.shape[1:]), self.chance.dtype)
        np.add.at(inflow, states, mass)
        if not self.is_shallow:
            return self.system.solve(inflow)
        if mass.ndim > 1 or inflow.dtype.kind == "c":
            return series(self.step.T.__matmul__, inflow)
        return series(lambda flow: np.bincount(graph.target, flow[graph.source] * self.chance, graph.count), inflow)

    def worth(self, prize: NDArray[Any]) -> NDArray[Any]:
        """From each state, the expected sum of `prize` over the states visited. It may have columns."""
        return series(self.step.__matmul__, prize) if self.is_shallow else self.system.solve(prize, backwards=True)

    def outflow(self, inflow: Any, exits: Ints, possible_only: bool = False) -> Outflow:
        """Each row of the sparse `inflow` is a mass for each of the graph's entries. Gives the same for `exits`.

        With `possible_only` it tells only where flow can come out, so that no long shot rounds to nothing.
        """
        graph, (rows, entries) = self.graph, inflow.shape
        if not self.is_shallow or max(rows * len(exits), graph.count * entries) > FEW_CELLS:
            sparse = self.sparse_outflow(inflow, exits, possible_only).tocsc()
            return Outflow(sparse.indptr, sparse.indices, sparse.data)
        # With so few cells, making sparse matrices would take longer than the sums.
        weights = np.ones(len(graph.source)) if possible_only else self.chance
        step = csc_array((weights, graph.target, graph.first_edge), shape=(graph.count, graph.count))
        start = np.zeros((graph.count, entries), weights.dtype)  # by state and entry
        start[graph.entries, np.arange(entries)] = 1
        mass = series(step.__matmul__, start)[exits] @ inflow.toarray().T  # by exit and row
        exit, row = (mass != 0).nonzero()
        return Outflow(exit.searchsorted(np.arange(len(exits) + 1)), row, mass[exit, row])

    def sparse_outflow(self, inflow: Any, exits: Ints, possible_only: bool) -> Any:
        graph = self.graph
        if self.is_shallow:
            work = self.stepping_to(exits, possible_only)
        elif possible_only:
            work = self.reaching(exits)
        else:
            work = partial(self.system.solve_sparse, graph.entries, exits)
        if not possible_only or inflow.shape[0] == 1:
            return self.through(work, inflow, len(exits))
        # Many rows come in at just the same entries.
        kinds: dict[bytes, int] = {}
        entries, size = inflow.indices.tobytes(), inflow.indices.itemsize
        kind = np.array(
            [kinds.setdefault(entries[a:b], len(kinds)) for a, b in pairwise((inflow.indptr * np.int64(size)).tolist())]
        )
        return self.through(work, inflow[ranked(kind, len(kinds))[0]], len(exits))[kind]

    def through(self, work: Callable[[Any], Any], inflow: Any, exits: int) -> Any:
        graph = self.graph
        entries = len(graph.entries)
        if entries >= inflow.shape[0]:
            return self.in_parts(work, inflow, graph.count)
        # It is cheaper to solve for each entry alone, and then to mix the answers.
        each = np.arange(entries + 1)
        transfer = self.in_parts(work, csr_array((np.ones(entries), each[:-1], each)), graph.count)
        return self.in_parts(lambda rows: rows @ transfer, inflow, exits)

    def stepping_to(self, exits: Ints, possible_only: bool) -> Callable[[Any], Any]:
        """Moves sparse rows of mass along the edges, until all of it has come to rest."""
        graph = self.graph
        sizes = np.diff(graph.first_edge) + graph.final  # a last state gets an edge to itself
        first_edge = np.concatenate([[0], sizes.cumsum()])
        moving = ~graph.final.repeat(sizes)
        target, chance = np.arange(graph.count).repeat(sizes), np.ones(len(moving), self.chance.dtype)
        target[moving], chance[moving] = graph.target, 1 if possible_only else self.chance
        step = csr_array((chance, target, first_edge), shape=(graph.count, graph.count))
        column = np.full(graph.count, len(exits))  # the one past the last is for endings and errors
        column[exits] = np.arange(len(exits))

        def work(rows: Any) -> Any:
            mass = csr_array((rows.data, graph.entries[rows.indices], rows.indptr), shape=(rows.shape[0], graph.count))
            while not graph.final[mass.indices].all():
                mass = mass @ step
            columns = column[mass.indices]
            leaves = columns < len(exits)
            ends = np.concatenate([[0], leaves.cumsum()])[mass.indptr]
            return csr_array((mass.data[leaves], columns[leaves], ends), shape=(rows.shape[0], len(exits)))

        return work

    def reaching(self, exits: Ints) -> Callable[[Any], Any]:
        """Counts paths in place of chances, with each strong component shrunk to one of its states."""
        graph = self.graph
        stands_for = np.zeros(graph.count, np.int64)
        stands_for[graph.component] = np.arange(graph.count)
        stand_in = stands_for[graph.component]
        source, target = stand_in[graph.source], stand_in[graph.target]
        between = source != target
        system = LinearSystem(graph, source[between], target[between], np.ones(between.sum()), self.check_budget)
        return partial(system.solve_sparse, stand_in[graph.entries], exits)

    def in_parts(self, work: Callable[[Any], Any], rows: Any, width: int) -> Any:
        step = max(1, CELLS_AT_ONCE * (8 if self.is_shallow else 1) // width)
        if step >= rows.shape[0]:
            return work(rows)
        parts = []
        for start in range(0, rows.shape[0], step):
            parts.append(work(rows[start : start + step]))
            self.check_budget(sum(part.nnz for part in parts))
        return vstack(parts, "csr")


def series(step: Callable[[Any], Any], start: NDArray[Any]) -> NDArray[Any]:
    """The sum of `start` under every power of a matrix, one of which is zero."""
    total, term = start.copy(), start
    while (term := step(term)).any():
        total += term
    return total


class LinearSystem:
    """The balance of flow at every state of a graph, along some weighted edges, by LU factorisation.

    The edges that go back in a big loop are left out of the factors, and followed at the end of each lap, which is
    Gauss-Seidel iteration.
    """

    def __init__(
        self, graph: StateGraph, source: Ints, target: Ints, weight: NDArray[Any], check_budget: BudgetCheck
    ) -> None:
        self.count = graph.count
        self.weight = weight
        self.check_budget = check_budget
        # Components are numbered against the flow, so this order leaves the matrix all but triangular.
        self.order = np.argsort(-graph.component, kind="stable")
        self.place = np.empty(graph.count, np.int64)
        self.place[self.order] = np.arange(graph.count)
        self.rows, self.columns = self.place[target], self.place[source]
        sizes = np.bincount(graph.component)
        self.largest = int(sizes.max())
        put_off = (self.rows <= self.columns) & (sizes[graph.component[source]] > SMALL_LOOP)
        self.back = None
        if put_off.any():
            self.back = csr_array((weight[put_off], (self.rows[put_off], self.columns[put_off])), (self.count,) * 2)
        self.factors = self.factorised(~put_off, "NATURAL")

    def factorised(self, edges: Flags, order: str) -> Any:
        from scipy.sparse.linalg import splu  # slow to import, and many stories have no loop

        every = np.arange(self.count)
        cells = joined([every, self.rows[edges]]), joined([every, self.columns[edges]])
        system = csc_array((joined([np.ones(self.count), -self.weight[edges]]), cells), (self.count,) * 2)
        # With no pivoting nothing cancels, so a state that cannot be reached gets exactly 0.
        return splu(system, order, diag_pivot_thresh=0, relax=1, panel_size=1, options={"SymmetricMode": True})

    def solve(self, given: NDArray[Any], backwards: bool = False) -> NDArray[Any]:
        """By state, as `given` is: the flow that it brings or, `backwards`, the sum of it that lies ahead."""
        return self.solve_in_order(given[self.order], "T" if backwards else "N")[self.place]

    def solve_sparse(self, entries: Ints, exits: Ints, rows: Any) -> Any:
        """Each of the sparse rows is a mass for each entry. Gives the same for the exits."""
        cells = np.arange(rows.shape[0]).repeat(np.diff(rows.indptr)), self.place[entries[rows.indices]]
        dense = coo_array((rows.data, cells), (rows.shape[0], self.count), self.weight.dtype).toarray()
        return csr_array(self.solve_in_order(dense.T, "N").T[:, self.place[exits]])

    def solve_in_order(self, given: NDArray[Any], way: str) -> NDArray[Any]:
        """Goes round until what is left is below rounding and reaches no new state."""
        total: NDArray[Any] = self.factors.solve(given, way)
        lap, laps, reached = total, 0, -1
        while self.back is not None:
            lap = self.factors.solve((self.back if way == "N" else self.back.T) @ lap, way)
            total, laps = total + lap, laps + 1
            if (np.abs(lap).max(axis=0) <= NEGLIGIBLE * np.abs(given).max(axis=0)).all():
                reached, before = int(np.count_nonzero(total)), reached
                if reached == before:
                    break
            self.check_budget(0)
            if laps == PATIENCE and self.largest <= LARGEST_FACTORISED:
                self.factors, self.back = self.factorised(np.ones(len(self.weight), bool), "COLAMD"), None
                return self.solve_in_order(given, way)
        return total
