"""Turns the moves that lead to an error into a walkthrough's steps, by making them in the real engine."""

from collections.abc import Iterable, Iterator

from adventure.core.formula import reads_of
from adventure.core.problems import Problem
from adventure.core.sheet import Sheet, spelled
from adventure.engine import stepping
from adventure.engine.nodes import Attempt, Entry, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import State
from adventure.prove.verdict import Trail
from adventure.rules.steps import Manner, Offer
from adventure.story.model import Scenario, once_key, variable_key, visits_key
from adventure.tools.walkthrough import Recorder, Step


def followed(program: Program, moves: Iterable[str]) -> tuple[list[Step], State]:
    """The steps, and where they end."""
    recorder, state, chose = Recorder(program, 0, {}), stepping.begin(program)[0], None
    steps, moves = recorder.walkthrough.steps, iter(moves)
    while state.moves and (wanted := next(moves, None)) is not None:
        if isinstance(state.node, Question):
            words = wanted or state.sheet[state.node.ask.key]
            steps.append(Step("answer", words))
            state, chose = stepping.answer(program, state, words)[0], None
            continue
        move = next(move for move in state.moves if move.id == wanted)
        upfront = isinstance(state.step, Offer) and state.step.manner is Manner.UPFRONT
        with_choice = upfront and chose and isinstance(state.node, Attempt) and state.node.choice is chose
        recorder.note(state, move, asked=not with_choice)
        state = stepping.apply(program, state, move)[0]
        chose = move.source.choice if isinstance(move.source, Entry) else None
    return steps, state


def trail(program: Program, problem: Problem, moves: Iterable[str], shortest: bool) -> Trail:
    steps, state = followed(program, moves)
    return Trail(steps, shortest, dict(causes(program, problem, state)))


def causes(program: Program, problem: Problem, state: State) -> Iterator[tuple[str, str]]:
    """The values that explain an error: what its line reads, or what keeps its scene's choices away."""
    scenario, sheet = program.scenario, state.sheet
    if problem.code == "arithmetic":
        on_line = (formula for formula, at in scenario.notes.expressions if (at.name, at.line) == problem.where[:2])
        yield from values(scenario, reads_of(on_line), sheet)
        return
    here = (s for s in scenario.scenes.values() if (s.where.name, s.where.line, s.where.column) == problem.where)
    if scene := state.node.scene if isinstance(state.node, Menu) else next(here, None):
        choices = program.choices(scene)
        yield from values(scenario, reads_of(choice.test for choice in choices), sheet)
        yield from ((f'"{c.written[:60]}"', "spent") for c in choices if sheet.get(once_key(scene.id, c.id)))


def values(scenario: Scenario, keys: frozenset[str], sheet: Sheet) -> Iterator[tuple[str, str]]:
    for name, variable in scenario.variables.items():
        if any(slot.key in keys for slot in variable.slots):
            yield name, spelled(variable.formula.value(sheet), variable.formula.type)
    for key in sorted(keys):
        if key.startswith(visits_key("")):
            yield f"visits({key.removeprefix(visits_key(''))})", str(sheet[key])
        elif not key.startswith(variable_key("")) and (slot := scenario.slots[key]).label:
            yield slot.label, slot.show(sheet[key])
