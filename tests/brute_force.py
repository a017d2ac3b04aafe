"""An unreduced analysis to hold the real ones against: every whole state that play can be in, one move at a time.

It steps the engine that plays the game, and works out every text that a player would be shown.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from adventure.core.problems import Problem
from adventure.engine import stepping
from adventure.engine.events import Entered, Told
from adventure.engine.nodes import End, Fail, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import State
from adventure.story.page import paragraphs
from adventure.story.slots import EVER_LOST
from adventure.story.text import value_at


class TooMany(Exception):
    pass


class Edge(NamedTuple):
    """A move. `chance` is under random play, and `entered` has the scene and the sheet at each entry on the way."""

    source: int
    target: int
    chance: float
    entered: list[Entered]


class BruteForce:
    """`states` are in order of distance from the start. One may be listed again with its sequences at other items.

    Past `most` states it raises `TooMany`, unless it may be `partial`. Those from `explored` on then have no edges.
    """

    def __init__(self, scenario, most=2500, answers=(), partial=False):
        self.scenario, program = scenario, Program(scenario)
        start, self.opening = shown(*stepping.begin(program), frozenset())
        situations, numbers = [start], {start: 0}
        self.edges, self.explored = [], 0
        for number, (state, showings) in enumerate(situations):
            if len(situations) > most:
                if partial:
                    break
                raise TooMany
            self.explored += 1
            ways = [(habit(state, move), stepping.apply(program, state, move)) for move in state.moves]
            if isinstance(state.node, Question):
                typed = answers if state.node.ask.numbers is None or not answers else map(str, state.node.ask.numbers)
                ways += [(0, stepping.answer(program, state, words)) for words in typed]
            total = sum(weight for weight, _ in ways)
            for weight, outcome in ways:
                after, entered = shown(*outcome, showings)
                if after not in numbers:
                    numbers[after] = len(situations)
                    situations.append(after)
                self.edges.append(Edge(number, numbers[after], weight / total, entered))
        self.states = [state for state, _ in situations]
        self.complete = self.explored == len(self.states)
        self.source = np.array([edge.source for edge in self.edges], int)
        self.target = np.array([edge.target for edge in self.edges], int)
        self.chance = np.array([edge.chance for edge in self.edges], float)

    def where(self, test):
        return np.array([bool(test(state)) for state in self.states], float)

    def ending(self, *names):
        return self.where(lambda state: isinstance(state.node, End) and state.node.scene.id in names)

    def expected(self, prize, keep=1):
        """From each state, the sum of `prize` over a random play."""
        step = csr_array((self.chance * keep, (self.source, self.target)), shape=(len(prize),) * 2)
        return settled(lambda worth: prize + step @ worth, prize)

    def over_edges(self, amounts, keep=1):
        """The sum over a random play of an amount for each edge."""
        return self.expected(np.bincount(self.source, self.chance * amounts, len(self.states)).astype(float), keep)[0]

    def unexplored(self):
        """The chance that a random play goes beyond the states that were explored."""
        return self.expected((np.arange(len(self.states)) >= self.explored).astype(float))[0]

    def faults(self):
        """The chance of stopping at each of the story's errors."""
        problems = [str(state.node.problem) if isinstance(state.node, Fail) else "" for state in self.states]
        return {each: self.expected((np.array(problems) == each).astype(float))[0] for each in set(problems) - {""}}

    def lost(self):
        lost = self.where(lambda state: state.sheet[EVER_LOST])
        return self.expected(lost, 1 - lost[self.source])[0]

    def decisions_in_plays_that_end(self):
        ends = self.expected(self.where(lambda state: isinstance(state.node, End)))
        return self.expected(ends * self.where(lambda state: isinstance(state.node, Menu)))[0]

    def seen(self, scene):
        if any(entry.scene.id == scene for entry in self.opening):
            return 1.0
        enters = np.array([any(entry.scene.id == scene for entry in edge.entered) for edge in self.edges], bool)
        return self.over_edges(enters, ~enters)

    def summed_over_entries(self, scene, amount):
        """The sum of `amount(sheet)` over a play's entries to a scene. Only for a story whose plays all stop."""

        def summed(entered):
            return sum(amount(entry.sheet) for entry in entered if entry.scene.id == scene)

        return summed(self.opening) + self.over_edges(np.array([summed(edge.entered) for edge in self.edges]))

    def best(self, *endings):
        goal, rolls = self.ending(*endings), self.where(lambda state: state.is_roll)

        def step(worth):
            most = goal.copy()
            np.maximum.at(most, self.source, worth[self.target])
            return np.where(rolls, np.bincount(self.source, self.chance * worth[self.target], len(goal)), most)

        return settled(step, goal)[0]


def shown(state, events, showings):
    """The state and each varying passage's next item once the texts on the way are shown; and the scenes entered.

    A text that fails stops the play there.
    """
    turns, entered = dict(showings), []

    def vary(passage):
        item, count = turns.get(passage.id, 0), len(passage.items)
        turns[passage.id] = min(item + 1, count - 1) if passage.mode == "sequence" else (item + 1) % count
        return item

    sheet = state.sheet
    try:
        for event in events:
            if isinstance(event, Entered):
                entered.append(event)
            elif isinstance(event, Told):
                paragraphs(event.text, sheet := event.sheet, vary)
        show_decision(state, sheet := state.sheet, vary)
    except Problem as problem:
        state = State(Fail(problem), sheet)
    return (state, frozenset(turns.items())), entered


def show_decision(state, sheet, vary):
    node = state.node
    if isinstance(node, End):
        paragraphs(node.scene.title, sheet, vary)
    elif isinstance(node, Question):
        paragraphs(node.ask.prompt, sheet, vary)
    elif isinstance(node, Menu):
        offered = {move.id for move in state.moves}
        for entry in node.entries:
            choice = entry.choice
            locked = choice.id not in offered and choice.locked and value_at(entry.fresh, sheet, choice.beat.where)
            if choice.id in offered or (locked and paragraphs(choice.locked, sheet, vary)):
                paragraphs(choice.label, sheet, vary)
    for option in getattr(state.step, "options", ()):
        paragraphs(option.reason or (), sheet, vary)


def habit(state, move):
    return move.weight if state.is_roll else int(getattr(move.source, "habit", True))


def settled(step, worth):
    while np.abs((new := step(worth)) - worth).max() > 1e-13:
        worth = new
    return new
