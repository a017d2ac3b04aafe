"""A game is always at a decision, a roll or an ending. Applying one of its moves is deterministic."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from adventure.core.formula import BadArithmetic
from adventure.core.problems import Problem
from adventure.core.sheet import Sheet
from adventure.engine.events import Began, Changed, Entered, Event, Resolved, Resumed, Rolled, Told
from adventure.engine.nodes import Assign, Attempt, Branch, Draw, Enter, Entry, Fail, Lot, Menu, Node, Question, Say
from adventure.engine.program import Program
from adventure.rules.steps import Face, Offer, Option, Pending, Result, Roll
from adventure.story.text import value_at

SCENE_RUN_LIMIT = 10_000
COPY_LIMIT = 15_000_000  # values copied with no move between; it stops a heavy loop before its 10,000th scene
COPIES_A_CHANGE = 20  # what working out a change costs beside its copy of the sheet


class Move(NamedTuple):
    """One way on from a state. A decision's moves have no weight, and a question's one move has no `source`."""

    id: str
    weight: int
    source: Entry | Option | Face | Lot | None


@dataclass(frozen=True, slots=True)
class State:
    """Where a game stands: at a decision, a roll or, with no moves, an `End` or a `Fail`.

    `step` is the roll or offer in hand inside a check.
    """

    node: Node
    sheet: Sheet
    step: Roll | Offer | None = None
    moves: tuple[Move, ...] = field(default=(), compare=False)

    @property
    def is_roll(self) -> bool:
        return isinstance(self.node, Draw) or isinstance(self.step, Roll)


Outcome = tuple[State, list[Event]]


def begin(program: Program) -> Outcome:
    """Plays from the start of the story up to its first decision, roll or ending."""
    return settle(program, program.start, program.scenario.sheet)


def settle(program: Program, node: Node, sheet: Sheet) -> Outcome:
    """Plays from a node up to the next decision, roll or ending."""
    run = Run(program, sheet)
    return run.on_from(node), run.events


def apply(program: Program, state: State, move: Move) -> Outcome:
    """Makes a move, and plays on to the next decision, roll or ending. At a question it takes the default."""
    run, node, source = Run(program, state.sheet), state.node, move.source
    if isinstance(source, Entry | Lot):
        return run.on_from(source.then), run.events
    if isinstance(node, Question):
        return answer(program, state, str(state.sheet[node.ask.key]))
    assert isinstance(node, Attempt) and source
    if isinstance(source, Face):
        assert isinstance(state.step, Roll)
        run.events.append(Rolled(node, state.step, source))
    cause = source.cause if isinstance(source, Face) else ""
    return run.on_from(run.within(node, source.then, cause)), run.events


def conclude(program: Program, state: State, result: Result) -> Outcome:
    """Ends the check in hand with one of its results, and plays on."""
    assert isinstance(state.node, Attempt)
    run = Run(program, state.sheet)
    return run.on_from(run.within(state.node, result)), run.events


def answer(program: Program, state: State, words: str) -> Outcome:
    """Answers a question with these words, and plays on."""
    assert isinstance(state.node, Question)
    run = Run(program, state.sheet)
    ask = state.node.ask
    run.change(state.sheet.with_value(ask.key, words if ask.numbers is None else int(words)), [ask.key])
    return run.on_from(state.node.then), run.events


def endless(entered: Entered | Resumed) -> Fail:
    message = "the story goes round and round here with no choice; give the loop a way out"
    return Fail(Problem("endless", message, entered.scene.where))


class Run:
    """One run through the nodes, from a move to the next state. It collects the events on the way."""

    def __init__(self, program: Program, sheet: Sheet) -> None:
        self.slots = program.scenario.slots
        self.sheet = sheet
        self.events: list[Event] = []
        self.scenes = self.copied = 0

    def on_from(self, at: Node | State) -> State:
        while not isinstance(at, State):
            try:
                at = self.step(at)
            except Problem as problem:
                at = Fail(problem)
        return at

    def step(self, node: Node) -> Node | State:
        sheet = self.sheet
        match node:
            case Say():
                self.events.append(Told(node.text, sheet, node.heading, node.aside))
                return node.then
            case Enter():
                entered = Resumed(node.scene) if node.resumes else Entered(node.scene, sheet)
                self.events.append(entered)
                self.scenes += 1
                return endless(entered) if self.scenes > SCENE_RUN_LIMIT or self.copied > COPY_LIMIT else node.then
            case Branch():
                return node.yes if value_at(node.test, sheet, node.where) else node.no
            case Assign():
                values = {effect.key: value_at(effect.formula, sheet, node.where) for effect in node.effects}
                self.change(Sheet(sheet | values), values)
                if node.moment:
                    self.events.append(node.moment)
                return node.then
            case Menu():
                offered = (e for e in node.entries if value_at(e.available, sheet, e.choice.beat.where))
                moves = tuple(Move(entry.choice.id, 0, entry) for entry in offered)
                return State(node, sheet, None, moves) if moves else node.otherwise
            case Draw():
                lots = (Move(lot.id, value_at(lot.weight, sheet, lot.where), lot) for lot in node.lots)
                moves = tuple(move for move in lots if move.weight)
                return State(node, sheet, None, moves) if moves else node.otherwise
            case Attempt():
                self.events.append(Began(node, sheet))
                return self.within(node, Pending(node.check.begin, sheet))
            case Question():
                return State(node, sheet, None, (Move("answer", 0, None),))
        return State(node, sheet)

    def within(self, node: Attempt, then: Pending | Result, cause: str = "") -> Node | State:
        """The next step inside a check, or else its outcome."""
        writes = sorted(node.check.writes)
        if isinstance(then, Pending):
            self.change(then.sheet, writes, cause)
        try:
            step = then.step() if isinstance(then, Pending) else then
        except BadArithmetic as bad:
            return Fail(Problem("arithmetic", str(bad), node.where))
        if isinstance(step, Roll | Offer):
            self.change(step.sheet, writes)
        if isinstance(step, Roll):
            return State(node, self.sheet, step, tuple(Move(face.shown, face.weight, face) for face in step.faces))
        if isinstance(step, Offer):
            return State(node, self.sheet, step, tuple(Move(option.id, 0, option) for option in step.options))
        self.events.append(Resolved(node, step.degree, step.note))
        self.change(step.before_toll, writes)
        if step.toll:
            self.change(step.sheet, [step.toll.key], step.toll.name)
        if step.moment:
            self.events.append(step.moment)
        return node.outcomes[step.degree]

    def change(self, sheet: Sheet, keys: Iterable[str], cause: str = "") -> None:
        before, self.sheet = self.sheet, sheet
        self.copied += len(sheet) + COPIES_A_CHANGE
        for key in keys:
            if before[key] != sheet[key] and self.slots[key].label:
                self.events.append(Changed(self.slots[key], before[key], sheet[key], cause))
