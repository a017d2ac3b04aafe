"""Exact outcomes under a fixed policy: a backward pass over the regions that a forward pass has solved.

The forward pass tells how often each state is visited, and this one how each state ends. Their product along an edge,
summed over the passengers, is the chance of going that way and then reaching an ending.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from adventure.engine.nodes import Attempt, Enter, Menu, Node
from adventure.solve.backward_pass import EntryValues, exit_values
from adventure.solve.budget import Budget
from adventure.solve.columns import Floats, Ints, groups, joined
from adventure.solve.figures import CoverageKey, Figures, check_of, coverage_at, repeatable
from adventure.solve.forward_pass import Region, SolvedRegion
from adventure.solve.liveness import Liveness
from adventure.solve.markov_chain import MarkovChain
from adventure.solve.outcomes import OptionKey, Outcomes
from adventure.solve.state_graph import StateGraph

CELLS_AT_ONCE = 2**20
BYTES_A_STATE = 150  # of a region's graph
SETTLED = 1e-15


class PolicyEvaluation:
    """Is shown each region of a forward pass through `keep`, and then gives the `outcomes`.

    The first layer of every array of chances is for the `aim`, and one follows for each of `endings`.
    """

    def __init__(self, liveness: Liveness, aim: Collection[str], endings: Sequence[str], budget: Budget) -> None:
        self.liveness = liveness
        self.model = liveness.model
        self.endings = endings
        self.layers = [aim, *([ending] for ending in endings)]
        self.budget = budget
        self.inflows: dict[Region, Any] = {}  # each a sparse matrix, by passengers and entry
        self.visits: dict[Region, Floats] = {}
        self.region_of: dict[Node, Region] = {}
        self.onward: dict[Node, EntryValues] = {}
        self.size = 0
        self.result = Outcomes()
        self.reached: dict[CoverageKey, Floats] = defaultdict(lambda: np.zeros(len(self.layers)))
        self.repeatable = repeatable(self.model.layout)

    def keep(self, solved: SolvedRegion) -> None:
        """Past its share of the memory it lets go of everything, so that the forward pass can still finish."""
        region = solved.region
        self.size += 12 * solved.by_passengers.nnz + BYTES_A_STATE * solved.graph.count + region.passengers.rows.nbytes
        if self.size > self.budget.megabytes * 2**20:
            self.inflows, self.visits, self.region_of = {}, {}, {}
            return
        self.inflows[region], self.visits[region] = solved.by_passengers, solved.visits
        self.region_of.update(dict.fromkeys(region.nodes, region))

    def check_budget(self, size: int = 0) -> None:
        if limit := self.budget.passed(self.size + size):
            raise self.budget.too_big(limit)

    def outcomes(self, figures: Figures) -> Outcomes:
        """Raises `TooBig`. The takers of a choice are left out where `figures` is unsure how many they are."""
        self.check_budget()
        regions = list(self.inflows)[::-1]
        last_reader = {self.region_of[node]: region for region in regions for node in region.links}
        for region in regions:
            self.evaluate(region, figures)
            for done in {self.region_of[node] for node in region.links}:
                if last_reader[done] is region:
                    freed = [self.onward.pop(node) for node in done.nodes if node in self.onward]
                    self.size -= freed[0].figures.nbytes
        for key, chances in self.reached.items():
            if self.endings and key not in figures.unsure and figures.seen.get(key):
                shares = (chances[1:] / figures.seen[key]).clip(0, 1)
                self.result.takers[key] = dict(zip(self.endings, shares.tolist(), strict=True))
        return self.result

    def evaluate(self, region: Region, figures: Figures) -> None:
        graph, layers = region.graph, len(self.layers)
        exits, column, at_exits = exit_values(
            region,
            self.onward,
            lambda ending: [ending.scene.id in layer for layer in self.layers],
            layers=layers,
            impossible=0,
            check_budget=self.check_budget,
        )
        merging = csr_array((np.ones(len(column)), (column, np.arange(len(column)))))
        inflow = merging @ self.inflows.pop(region)
        chain = MarkovChain(graph, self.check_budget)

        kept = np.zeros((len(graph.entries), len(at_exits), layers))
        choices = self.choice_edges(region)
        watched = joined([*choices.values(), *(edges for _, edges in self.check_edges(region))])
        products = np.zeros((len(graph.source), layers))  # by edge: visits to its source, times its target's chances
        step = max(1, CELLS_AT_ONCE // (max(graph.count, len(watched)) * layers))
        for start in range(0, len(at_exits), step):
            self.check_budget(kept.nbytes)
            columns = at_exits[start : start + step]
            prizes = np.zeros((graph.count, len(columns), layers))
            prizes[exits] = columns.transpose(1, 0, 2)
            chances = chain.worth(prizes.reshape(graph.count, -1)).reshape(prizes.shape)
            kept[:, start : start + len(columns)] = chances[graph.entries]
            if not len(watched):
                continue
            mass = inflow[start : start + step].toarray().T
            visits = chain.visits(graph.entries, mass)
            products[watched] += along(graph, watched, visits, chances)
            for key, edges in choices.items():
                if self.endings and key in self.repeatable and key not in figures.unsure:
                    cut = np.isin(np.arange(len(graph.source)), edges)  # so that only a first taking counts
                    first_visits = MarkovChain(graph, self.check_budget, cut).visits(graph.entries, mass)
                    self.reached[key] += graph.chance[edges] @ along(graph, edges, first_visits, chances)

        self.onward |= {node: EntryValues(column, kept) for node in region.nodes if isinstance(node, Enter)}
        self.size += kept.nbytes
        self.add_choices(region, choices, products)
        self.add_checks(region, products[:, 0])

    def choice_edges(self, region: Region) -> dict[CoverageKey, Ints]:
        graph, found = region.graph, defaultdict(list)
        for node, here in graph.states_at.items():
            if isinstance(node, Menu):
                keys, edges = list(coverage_at(node)), here.edges
                for move, rows in groups(graph.move[edges], len(keys) + 1):
                    if move < len(keys):
                        found[keys[move]].append(edges[rows])
        return {key: joined(parts) for key, parts in found.items()}

    def check_edges(self, region: Region) -> Iterator[tuple[Attempt, Ints]]:
        for node, here in region.graph.states_at.items():
            if isinstance(node, Attempt) and node.trial:
                yield node, here.edges

    def add_choices(self, region: Region, choices: dict[CoverageKey, Ints], products: Floats) -> None:
        graph = region.graph
        visits = self.visits[region] * ~graph.trapped
        as_played = np.bincount(graph.source, graph.chance * products[:, 0], graph.count)
        for key, edges in choices.items():
            sources, totals = graph.source[edges], self.result.options[OptionKey(key)]
            totals.offered += float(visits[sources].sum())
            totals.taken += float(visits[sources] @ graph.chance[edges])
            totals.value += float(products[edges, 0].sum())
            totals.baseline += float(as_played[sources].sum())
            if key not in self.repeatable:
                self.reached[key] += graph.chance[edges] @ products[edges]

    def add_checks(self, region: Region, products: Floats) -> None:
        """The chance of passing is a martingale, so its variance and covariance are sums over the check's steps."""
        graph = region.graph
        visits = self.visits[region] * ~graph.trapped
        for node, edges in self.check_edges(region):
            here, table = graph.states_at[node], self.model.check_tables[node.check]
            passes = [verdict in node.check.degrees and node.check.succeeds(verdict) for verdict in table.verdicts]
            verdict = table.tables.verdict[graph.phase[edges]]
            passed = np.array([*passes, False], float)[verdict]  # by edge; a check under way has the verdict -1
            source, target = (here.states.searchsorted(ends[edges]) for ends in (graph.source, graph.target))
            target = target.clip(max=len(here.states) - 1)  # it counts only where the check is still under way
            passing: NDArray[Any] = np.zeros(len(here.states))
            before = passing + 1
            while np.abs(passing - before).max() > SETTLED:
                after = np.where(verdict < 0, passing[target], passed)
                passing, before = np.bincount(source, graph.chance[edges] * after, len(passing)), passing
            step = after - passing[source]
            totals = self.result.checks[check_of(node)]
            totals.variance += float((visits[graph.source[edges]] * graph.chance[edges]) @ step**2)
            totals.covariance += float((products[edges] * graph.chance[edges]) @ step)


def along(graph: StateGraph, edges: Ints, visits: Floats, chances: Floats) -> Floats:
    """For each edge and layer, the visits to its source times its target's chances, summed over the columns."""
    return np.asarray(np.einsum("ec,ecl->el", visits[graph.source[edges]], chances[graph.target[edges]]))
