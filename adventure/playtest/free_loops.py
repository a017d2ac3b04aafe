"""Loops that farm a reward for free. Sampled plays suggest laps, and the engine then tries every roll of each."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from adventure.engine import stepping
from adventure.engine.events import Resolved
from adventure.engine.nodes import End, Menu, Node
from adventure.playtest.rewards import rewards, settable
from adventure.solve.batch import Batch
from adventure.solve.budget import Budget
from adventure.solve.columns import Columns, Ints
from adventure.solve.figures import CoverageKey
from adventure.solve.liveness import Liveness
from adventure.solve.policies import Random
from adventure.solve.rollouts import Rollouts
from adventure.solve.sampling import generator
from adventure.story.slots import visits_key

PLAYS = 2000
BYTES_A_VALUE = 16  # that a play had at a menu, so that they take a quarter of the memory at most
LAPS_TRIED = 12  # for each choice and reward
STATES_A_LAP = 500  # a lap that can go more ways than this is not reported
MOVE = "@move"  # 1 more than the place of the choice last taken at a menu, or 0 for none


class Lap(NamedTuple):
    """A way round a loop: the menu that it starts from, the live values there, and the choice to take at each menu."""

    menu: Menu
    values: Mapping[str, Any]
    choices: Mapping[Node, str]


class LapFinder(Rollouts):
    """Random plays, watched for any that come back to a menu with a reward gained and nothing lost."""

    laps = 100

    def __init__(self, liveness: Liveness, seed: int, budget: Budget) -> None:
        model = liveness.model
        values = sum(len(liveness.at(node)) + 1 for node in model.layout.looped if isinstance(node, Menu))
        plays = int(min(PLAYS, 1 + budget.megabytes * 2**20 / (BYTES_A_VALUE * values)))
        super().__init__(model, Random(model), plays, generator(seed, 2))
        self.budget = budget
        self.liveness = liveness
        self.rewards = rewards(model)
        self.visit_counts = set(map(visits_key, model.scenario.scenes))
        self.last: dict[Menu, Columns] = {}  # each play as it last left the menu
        self.found: dict[tuple[CoverageKey, str], list[Lap]] = defaultdict(list)  # by first choice and reward

    def moved(self, node: Node, batch: Batch, moves: Ints) -> None:
        if not isinstance(node, Menu) or node not in self.model.layout.looped:
            return
        now = {key: batch[key] for key in self.liveness.at(node)}
        if node not in self.last:
            self.last[node] = {key: np.zeros(self.count, np.int32) for key in (*now, MOVE)}
        last = self.last[node]
        before = {key: column[batch.tags] for key, column in last.items()}
        free = (before[MOVE] > 0) & self.no_worse(before, now)
        for key in sorted(self.rewards.keys() & now.keys()):
            gained = free & (now[key] != before[key])
            moves_taken, rows = np.unique(before[MOVE][gained], return_index=True)
            for move, play in zip(moves_taken.tolist(), batch.tags[gained][rows].tolist(), strict=True):
                laps = self.found[CoverageKey(node.scene.id, node.entries[move - 1].choice.id), key]
                if len(laps) < LAPS_TRIED:
                    laps.append(self.last_lap(node, play))
        for key, values in now.items():
            last[key][batch.tags] = values
        last[MOVE][batch.tags] = np.where(moves < len(node.entries), moves + 1, 0)

    def no_worse(self, before: Mapping[str, Any], now: Mapping[str, Any]) -> Any:
        """Whether nothing has changed but rewards, for the better. It takes single values, or columns of them."""
        same: Any = True
        for key, value in now.items():
            if key in self.rewards:
                same = same & ((value - before[key]) * self.rewards[key] >= 0)
            elif key in self.visit_counts and key in self.liveness.caps:
                past_caring = before[key] >= self.liveness.caps[key][1] - 1
                same = same & ((value == before[key]) | past_caring)
            else:
                same = same & (value == before[key])
        return same

    def last_lap(self, menu: Menu, play: int) -> Lap:
        """The lap that a play has just made. Keeping its last choice at each menu erases any loops within the lap."""
        values = {}
        for key in self.liveness.at(menu):
            value = int(self.last[menu][key][play])
            values[key] = self.model.decoded[value] if key in self.model.coded else value
        moves = {each: int(columns[MOVE][play]) for each, columns in self.last.items()}
        return Lap(menu, values, {each: each.entries[move - 1].choice.id for each, move in moves.items() if move})

    def free_gain(self, lap: Lap, reward: str) -> Lap | None:
        """The next lap, if this one's first choice can gain the reward and no roll on the way can do any harm.

        Only a passed check or a victory may take play off the lap. Offers are declined, since they cost something.
        """
        program, sheet = self.model.program, self.model.scenario.sheet
        for key, value in lap.values.items():
            sheet = sheet.with_value(key, value)
        start, _ = stepping.settle(program, lap.menu, sheet)
        # Each entry: a state, whether a check has been passed, and whether the first choice gained (None until known).
        stack: list[tuple[stepping.State, bool, bool | None]] = [(start, False, None)]
        seen = set(stack)
        next_lap = None
        while stack:
            state, passed_before, gained_before = stack.pop()
            for move in moves_on_lap(state, lap):
                after, events = stepping.apply(program, state, move)
                passed = passed_before or any(map(is_pass, events))
                gained = gained_before
                if gained is None and isinstance(after.node, Menu):
                    gained = after.sheet[reward] != sheet[reward]
                if after.node is lap.menu:
                    values = {key: after.sheet[key] for key in lap.values}
                    if not self.no_worse(lap.values, values):
                        return None
                    if gained and values[reward] != sheet[reward]:
                        next_lap = lap._replace(values=values)
                elif not moves_on_lap(after, lap):
                    if not is_welcome_exit(after, passed):
                        return None
                elif (after, passed, gained) not in seen:
                    seen.add((after, passed, gained))
                    stack.append((after, passed, gained))
            if len(seen) > STATES_A_LAP:
                return None
        return next_lap


def moves_on_lap(state: stepping.State, lap: Lap) -> tuple[stepping.Move, ...]:
    """Every way that a roll can fall, the lap's choice at a menu, or the first answer to an offer or a question."""
    if isinstance(state.node, Menu):
        return tuple(move for move in state.moves if move.id == lap.choices.get(state.node))
    return state.moves if state.is_roll else state.moves[:1]


def is_pass(event: object) -> bool:
    return isinstance(event, Resolved) and bool(event.attempt.trial) and event.attempt.check.succeeds(event.degree)


def is_welcome_exit(state: stepping.State, passed: bool) -> bool:
    """Whether a player who is taken off a lap to this state has lost nothing by it."""
    if isinstance(state.node, End):
        return state.node.scene.ending == "victory"
    return passed and isinstance(state.node, Menu)


def free_loops(liveness: Liveness, seed: int, budget: Budget) -> list[tuple[CoverageKey, str]]:
    """The choice and the reward's slot of each. A story's own number must be gained twice, or it is done only once."""
    model = liveness.model
    if budget.passed() or not any(isinstance(node, Menu) for node in model.layout.looped):
        return []
    finder = LapFinder(liveness, seed, budget)
    if finder.rewards:
        finder.play()
    restorable = settable(model.scenario.rules).values()

    def is_free(lap: Lap, reward: str) -> bool:
        again = None if budget.passed() else finder.free_gain(lap, reward)
        return again is not None and (reward in restorable or finder.free_gain(again, reward) is not None)

    return sorted(pair for pair, laps in finder.found.items() if any(is_free(lap, pair[1]) for lap in laps))
