"""An unreduced analysis to hold the real one against: every whole state that play can be in, one move at a time."""

import numpy as np
from scipy.sparse import csr_array

from adventure.engine import stepping
from adventure.engine.events import Entered
from adventure.engine.nodes import End, Menu, Question
from adventure.engine.program import Program
from adventure.story.model import EVER_LOST


class TooMany(Exception):
    pass


class BruteForce:
    def __init__(self, scenario, most=2500, answers=()):
        program = Program(scenario)
        start, events = stepping.begin(program)
        self.opening = {event.scene.id for event in events if isinstance(event, Entered)}
        self.states, self.edges, numbers = [start], [], {start: 0}
        for number, state in enumerate(self.states):
            if len(self.states) > most:
                raise TooMany
            ways = [(habit(state, move), stepping.apply(program, state, move)) for move in state.moves]
            if isinstance(state.node, Question):
                ways += [(0, stepping.answer(program, state, words)) for words in answers]
            for weight, (after, events) in ways:
                if after not in numbers:
                    numbers[after] = len(self.states)
                    self.states.append(after)
                entered = {event.scene.id for event in events if isinstance(event, Entered)}
                self.edges.append((number, numbers[after], weight / sum(w for w, _ in ways), entered))
        self.source, self.target, self.chance = (np.array([edge[i] for edge in self.edges]) for i in range(3))

    def where(self, test):
        return np.array([bool(test(state)) for state in self.states], float)

    def ending(self, *names):
        return self.where(lambda state: isinstance(state.node, End) and state.node.scene.id in names)

    def expected(self, prize, keep=1):
        """From each state, the sum of `prize` over a random play."""
        if not self.edges:
            return prize
        step = csr_array((self.chance * keep, (self.source, self.target)), shape=(len(prize),) * 2)
        return settled(lambda worth: prize + step @ worth, prize)

    def lost(self):
        lost = self.where(lambda state: state.sheet[EVER_LOST])
        return self.expected(lost, 1 - lost[self.source] if self.edges else 1)[0]

    def decisions_in_plays_that_end(self):
        ends = self.expected(self.where(lambda state: isinstance(state.node, End)))
        return self.expected(ends * self.where(lambda state: isinstance(state.node, Menu)))[0]

    def seen(self, scene):
        if scene in self.opening or not self.edges:
            return float(scene in self.opening)
        enters = np.array([scene in edge[3] for edge in self.edges])
        return self.expected(np.bincount(self.source, self.chance * enters, len(self.states)), ~enters)[0]

    def best(self, *endings):
        goal, rolls = self.ending(*endings), self.where(lambda state: state.is_roll)

        def step(worth):
            most = goal.copy()
            np.maximum.at(most, self.source, worth[self.target])
            return np.where(rolls, np.bincount(self.source, self.chance * worth[self.target], len(goal)), most)

        return settled(step, goal)[0] if self.edges else goal[0]


def habit(state, move):
    return move.weight if state.is_roll else int(getattr(move.source, "habit", True))


def settled(step, worth):
    while np.abs((new := step(worth)) - worth).max() > 1e-13:
        worth = new
    return new
