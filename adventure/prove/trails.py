"""Turns the moves that lead to an error into a walkthrough's steps, by making them in the real engine."""

from collections.abc import Iterable, Iterator

from adventure.core.formula import reads_of
from adventure.core.problems import Problem
from adventure.core.sheet import Sheet, spelled
from adventure.engine.nodes import Menu
from adventure.engine.program import Program
from adventure.engine.stepping import State
from adventure.engine.trace import trace_of
from adventure.game.walkthrough import written_steps
from adventure.prove.verdict import Trail
from adventure.story.model import Scenario, once_key, variable_key, visits_key


def trail(program: Program, problem: Problem, moves: Iterable[str], shortest: bool) -> Trail:
    trace, state = trace_of(program, moves)
    return Trail(written_steps(trace), shortest, dict(causes(program, problem, state)))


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
