"""Turns the moves that lead to an error into a walkthrough's steps, by making them in the real engine."""

from collections.abc import Iterable, Iterator

from adventure.authoring.checker.verdict import Trail
from adventure.authoring.walkthrough import Recorder, Step
from adventure.engine import stepping
from adventure.engine.nodes import Attempt, Entry, Fail, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import State
from adventure.rules.sheet import Sheet, reads_of
from adventure.rules.steps import Manner, Offer
from adventure.scenario.model import Choice, Scenario, Scene
from adventure.scenario.problems import Problem
from adventure.scenario.text import spelled


def followed(program: Program, moves: Iterable[str]) -> tuple[list[Step], State]:
    """The steps, and where they end."""
    recorder, state, chose = Recorder(program, 0, {}), stepping.begin(program)[0], False
    steps, moves = recorder.walkthrough.steps, iter(moves)
    while state.moves and (wanted := next(moves, None)) is not None:
        if isinstance(state.node, Question):
            words = wanted or state.sheet[state.node.ask.key]
            steps.append(Step("answer", words))
            state, chose = stepping.answer(program, state, words)[0], False
            continue
        move = next(move for move in state.moves if move.id == wanted)
        upfront = isinstance(state.step, Offer) and state.step.manner is Manner.UPFRONT
        with_choice = upfront and chose and isinstance(state.node, Attempt) and state.node.choice
        recorder.note(state, move, asked=not with_choice)
        state, chose = stepping.apply(program, state, move)[0], isinstance(move.source, Entry)
    return steps, state


def trail(program: Program, problem: Problem, moves: Iterable[str], shortest: bool) -> Trail:
    steps, state = followed(program, moves)
    return Trail(steps, shortest, dict(values(program.scenario, read_at(program, problem, state), state.sheet)))


def read_at(program: Program, problem: Problem, state: State) -> frozenset[str]:
    """The slots that a writer will want to know the values of."""
    scenario, (name, line, column) = program.scenario, problem.where
    if problem.code == "arithmetic":
        return reads_of(f for f, at in scenario.notes.expressions if (at.name, at.line) == (name, line))
    scenes: Iterable[Scene] = (
        s for s in scenario.scenes.values() if (s.where.name, s.where.line, s.where.column) == (name, line, column)
    )
    if isinstance(state.node, Menu):
        scenes = [state.node.scene]
    elif not (isinstance(state.node, Fail) and problem.code == "dead-end"):
        return frozenset()
    choices: Iterator[Choice] = (choice for scene in scenes for choice in program.choices(scene))
    return reads_of(choice.test for choice in choices)


def values(scenario: Scenario, keys: frozenset[str], sheet: Sheet) -> Iterator[tuple[str, str]]:
    for name, variable in scenario.variables.items():
        if any(slot.key in keys for slot in variable.slots):
            yield name, spelled(variable.formula.value(sheet), variable.formula.sort)
    for key in sorted(keys):
        if key.startswith("visits:"):
            yield f"visits({key.partition(':')[2]})", str(sheet[key])
        elif ":" not in key and (slot := scenario.slots[key]).label:
            yield slot.label, slot.show(sheet[key])
