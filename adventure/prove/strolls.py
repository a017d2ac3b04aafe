"""Plays one game at a time, for a story whose calls nest in too many ways to lay out. It can only find errors."""

import random

from adventure.core.problems import Problem
from adventure.engine import stepping
from adventure.engine.nodes import Fail, Question
from adventure.engine.program import Program
from adventure.prove.trails import trail
from adventure.prove.verdict import Finding, Verdict
from adventure.solve.budget import Budget
from adventure.story.model import Scenario

PLAYS = 300
MOVES = 1000  # in one play
ERRORS = 3  # tangled calls fail at every one of their sites, and a few show the fault


def stroll(scenario: Scenario, verdict: Verdict, budget: Budget) -> None:
    program, rng = Program(scenario), random.Random(0)
    ways: dict[str, tuple[Problem, list[str]]] = {}
    while verdict.plays < PLAYS and len(ways) < ERRORS and not (verdict.plays and budget.passed()):
        state, moves = stepping.begin(program)[0], list[str]()
        while state.moves and len(moves) < MOVES:
            move = rng.choice(state.moves)
            moves.append("" if isinstance(state.node, Question) else move.id)
            state = stepping.apply(program, state, move)[0]
        verdict.plays += 1
        verdict.unfinished += bool(state.moves)
        if isinstance(state.node, Fail):
            problem = state.node.problem
            if str(problem) not in ways or len(moves) < len(ways[str(problem)][1]):
                ways[str(problem)] = problem, moves
    verdict.findings += [Finding(problem, trail(program, problem, moves, False)) for problem, moves in ways.values()]
