"""Makes a play's moves in the real game, to confirm where they lead and to write them down as a walkthrough."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from adventure.core.formula import reads_of
from adventure.core.problems import Problem
from adventure.core.sheet import Sheet, Slot, SlotKind, spelled
from adventure.engine import stepping
from adventure.engine.events import Began, Entered, Told
from adventure.engine.nodes import Fail, Menu
from adventure.engine.program import Program
from adventure.engine.trace import OffTrace, TraceStep, following, replay
from adventure.game.game import Game
from adventure.game.walkthrough import written_steps
from adventure.prove.allowance import Allowance
from adventure.prove.flow import Flow, Goal
from adventure.prove.lowering import Lowering
from adventure.prove.simulation import Visit
from adventure.prove.verdict import Evidence
from adventure.story.model import Scenario
from adventure.story.slots import once_key
from adventure.story.text import Vary

SEEDS = 300  # tried, for one that shows the right items of some `random` passages


class Replayed(NamedTuple):
    """A visit as the game plays it: the whole sheet there, and the error that stops the game in that turn, if any."""

    trace: list[TraceStep]
    seed: int
    sheet: Sheet
    state: stepping.State
    fault: Problem | None

    def evidence(self, shortest: bool, values: Mapping[str, str]) -> Evidence:
        return Evidence(written_steps(self.trace), shortest, dict(values), self.seed)


def replays(lowering: Lowering, flow: Flow, goal: Goal, visit: Visit, to_fault: bool) -> Iterator[Replayed]:
    """A witness in the real game, under seeds that give each `random` passage the item that it relied on.

    `to_fault` plays its last turn out with all the words, to see whether the game stops.
    """
    tests = [test for location, test in flow.watchpoints.get(goal, ()) if location is visit.location]
    guards = [edge.guard for edge in flow.incoming[visit.location]] if goal in lowering.faults else []
    lucky = lowering.lucky
    items = {lucky[key]: visit.values[key] for key in reads_of(tests) if key in lucky}
    is_lucky = not lucky.keys().isdisjoint(reads_of([*tests, *guards]))
    moves = visit.move_ids()
    play = stepped(lowering.program, moves, visit, lowering.allowance)
    if play and not is_lucky and not to_fault:
        yield play  # nothing depends on the words, which take most of a game's time
    elif play:
        for seed in range(SEEDS if is_lucky else 1):
            lowering.allowance.check()
            game = played(lowering.program, seed, moves)
            node = game.point.state.node
            if shows_items(game, items):
                yield play._replace(seed=seed, fault=node.problem if isinstance(node, Fail) else None)


def stepped(program: Program, moves: list[str], visit: Visit, allowance: Allowance) -> Replayed | None:
    """A visit's moves in the engine, or None if they do not come to its values there."""
    trace = []
    state, events = stepping.begin(program)
    try:
        for transition in replay(program, state, following(moves)):
            allowance.check()
            trace.append(transition.step)
            state, events = transition.state, transition.events
    except OffTrace:
        return None
    expected = {key: value for key, value in visit.values.items() if key in state.sheet}
    sheets = [*(event.sheet for event in events if isinstance(event, Entered | Told | Began)), state.sheet]
    sheet = next((sheet for sheet in sheets if expected.items() <= sheet.items()), None)
    if sheet is None or len(trace) < len(moves):
        return None
    return Replayed(trace, 0, sheet, state, state.node.problem if isinstance(state.node, Fail) else None)


def played(program: Program, seed: int, moves: list[str]) -> Game:
    """The game that makes some moves, with all its words. If they end before a roll, luck finishes that turn."""
    script = following(moves)

    def rig(state: stepping.State, lucky: stepping.Move) -> stepping.Move:
        move = script(state, None)
        return move if isinstance(move, stepping.Move) else lucky

    game = Game(program, seed, rig)
    for _ in game.follow(script):
        pass
    return game


def shows_items(game: Game, items: Mapping[Vary, int]) -> bool:
    """Whether a game has last shown these items of some varying passages."""
    told = game.point.standing.tallies.told
    return all(told.get(passage.id, (0, item))[1] == item for passage, item in items.items())


def causes(program: Program, problem: Problem, play: Replayed) -> Iterator[tuple[str, str]]:
    """The values that explain why play stopped: what the line reads, or what keeps the scene's choices away."""
    scenario, sheet = program.scenario, play.sheet
    if problem.code == "arithmetic":
        on_line = (formula for formula, at in scenario.notes.expressions if (at.name, at.line) == problem.where[:2])
        yield from values(scenario, reads_of(on_line), sheet)
        return
    here = (s for s in scenario.scenes.values() if (s.where.name, s.where.line, s.where.column) == problem.where)
    if scene := play.state.node.scene if isinstance(play.state.node, Menu) else next(here, None):
        choices = program.choices(scene)
        yield from values(scenario, reads_of(choice.test for choice in choices), sheet)
        yield from ((f'"{c.written[:60]}"', "spent") for c in choices if sheet.get(once_key(scene.id, c.id)))


def values(scenario: Scenario, keys: Collection[str], sheet: Sheet) -> Iterator[tuple[str, str]]:
    """Some slots' values, under the names that the writer knows them by."""
    for name, variable in scenario.variables.items():
        if any(slot.key in keys for slot in variable.slots):
            yield name, spelled(variable.formula.value(sheet), variable.formula.type)
    for slot in (scenario.slots[key] for key in sorted(keys) if key in scenario.slots):
        if slot.kind is SlotKind.RULES and slot.label:
            yield slot.label, slot.show(sheet[slot.key])
        elif slot.kind in (SlotKind.RULES, SlotKind.VISITS, SlotKind.KNOWN) or is_asked_about(slot, scenario):
            yield name_in_conditions(slot), spelled(sheet[slot.key], slot.type)


def is_asked_about(slot: Slot, scenario: Scenario) -> bool:
    """Whether a slot is one that a `chosen` reads. That of any other choice has no name that the writer would know."""
    return slot.kind is SlotKind.ONCE and any(slot.key in formula.reads for formula, _ in scenario.notes.expressions)


def name_in_conditions(slot: Slot) -> str:
    if slot.kind is SlotKind.ONCE:
        return f"chosen({slot.owner}.{slot.member})"
    return f"known({slot.owner})" if slot.kind is SlotKind.KNOWN else slot.name
