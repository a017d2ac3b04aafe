"""What every option is worth at the decisions that best play comes to."""

from collections.abc import Mapping

import numpy as np

from adventure.engine.nodes import Attempt, Menu
from adventure.rules.steps import Offer
from adventure.solve.batch import PHASE
from adventure.solve.best_play import BestPlay
from adventure.solve.columns import Flags, Floats, Ints, groups
from adventure.solve.figures import check_of, coverage_at
from adventure.solve.forward_pass import SolvedRegion
from adventure.solve.outcomes import OptionKey, OptionTotals


def add_best_options(options: Mapping[OptionKey, OptionTotals], best: BestPlay, region: SolvedRegion) -> None:
    """Adds one region of a forward pass under best play to `options`, which makes its entries on demand."""
    graph = region.graph
    for node, here in graph.states_at.items():
        batch = here.batch
        if isinstance(node, Menu):
            worths, picked = best.worths(node, batch), graph.move[graph.first_edge[batch.tags]]
            totals = [options[OptionKey(key)] for key in coverage_at(node)]
            add_decisions(totals, region.visits[batch.tags], worths, picked, habits=~np.isnan(worths))
        elif isinstance(node, Attempt):
            table = best.liveness.model.check_tables[node.check]
            if not len(batch := batch.take(table.tables.offered[batch[PHASE] - 1, 0])):
                continue
            worths, picked = best.worths(node, batch), graph.move[graph.first_edge[batch.tags]]
            for phase, rows in groups(batch[PHASE] - 1, len(table.phases)):
                offer = table.phases[phase].step
                assert isinstance(offer, Offer)
                totals = [options[OptionKey(check_of(node), option.label)] for option in offer.options]
                habits = np.tile(table.tables.habit[phase, : worths.shape[1]], (len(rows), 1))
                add_decisions(totals, region.visits[batch.tags[rows]], worths[rows], picked[rows], habits=habits)


def add_decisions(totals: list[OptionTotals], visits: Floats, worths: Floats, picked: Ints, *, habits: Flags) -> None:
    """The arrays are by state, and then by move. `habits` are the moves among which `random` would pick."""
    as_played = worths[np.arange(len(picked)), picked]
    at_random = np.where(habits, worths, 0).sum(axis=1) / habits.sum(axis=1).clip(1)
    for move, total in enumerate(totals):
        offered, taken = visits * ~np.isnan(worths[:, move]), visits * (picked == move)
        total.offered += float(offered.sum())
        total.taken += float(taken.sum())
        total.value += float(offered @ np.nan_to_num(worths[:, move]))
        total.baseline += float(offered @ as_played)
        total.gain += float(taken @ (as_played - at_random))
