"""A play as a list of typed steps, and the one loop that makes moves in the engine and notes them down."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, StrEnum
from typing import NamedTuple, TypeAlias

from adventure.engine import stepping
from adventure.engine.events import Event
from adventure.engine.nodes import Attempt, Draw, Entry, Lot, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import Move, State
from adventure.rules.steps import Face, Manner, Offer
from adventure.story.beats import Ask

NUMERAL = re.compile(r"[-+]?(?:\d{1,20}|\d{1,3}(?:[, ]\d{3}){1,5})")


class StepKind(StrEnum):
    """What sort of move a step is."""

    CHOOSE = "choose"  # a choice of the story's
    TAKE = "take"  # an option that the rules offer
    ANSWER = "answer"
    ROLL = "roll"
    DRAW = "draw"


class Folding(Enum):
    """Why a `take` need not be put to the player as a decision of its own."""

    IMPLIED = "implied"  # the option that spends nothing, of a quiet offer or of one that comes with its choice
    WITH_CHOICE = "with choice"  # picked together with the choice just before, as a sacrifice is


class TraceStep(NamedTuple):
    """One move that was made. `id` is the move's, or the words of an answer.

    A choice also has its `scene` and its `label` as written, and a roll its `degree`.
    """

    kind: StepKind
    id: str
    scene: str = ""
    label: str = ""
    degree: str = ""
    folding: Folding | None = None


class Transition(NamedTuple):
    """A step, the state that it led to, and what happened on the way."""

    step: TraceStep
    state: State
    events: list[Event]


# Given a state and the step before it, gives one of its moves, the words that answer a question, or None to stop.
Script: TypeAlias = Callable[[State, TraceStep | None], Move | str | None]


class OffTrace(Exception):
    """A recorded move cannot be made in the story as it is now."""


class BadAnswer(OffTrace):
    """Some words are not the number that a question takes. The message tells the player what to type."""


def accepted(ask: Ask, words: str) -> str:
    """An answer as the game keeps it. Raises `BadAnswer`."""
    if ask.numbers is None:
        return words
    typed = unicodedata.normalize("NFKC", words).strip().replace("−", "-")
    digits = re.sub("[, ]", "", typed)
    if not NUMERAL.fullmatch(typed) or int(digits) not in ask.numbers:
        raise BadAnswer(f"Type {ask.wanted}.")
    return str(int(digits))


def replay(program: Program, state: State, script: Script) -> Iterator[Transition]:
    """Makes a script's moves, one at a time, until it stops or play is over. An empty answer takes the default."""
    previous = None
    while state.moves and (move := script(state, previous)) is not None:
        step = step_of(state, move, previous)
        if isinstance(move, str):
            state, events = stepping.answer(program, state, step.id)
        else:
            state, events = stepping.apply(program, state, move)
        yield Transition(step, state, events)
        previous = step


def following(ids: Iterable[str]) -> Script:
    """The script that makes exactly these moves, dice and offers included."""
    remaining = iter(ids)

    def script(state: State, previous: TraceStep | None) -> Move | str | None:
        wanted = next(remaining, None)
        if wanted is None:
            return None
        if isinstance(state.node, Question):
            return wanted
        for move in state.moves:
            if move.id == wanted:
                return move
        raise OffTrace(wanted)

    return script


def step_of(state: State, move: Move | str, previous: TraceStep | None) -> TraceStep:
    """The step that a move makes at a state."""
    if isinstance(state.node, Question):
        typed = move if isinstance(move, str) else ""
        ask = state.node.ask
        return TraceStep(StepKind.ANSWER, accepted(ask, typed) if typed else str(state.sheet[ask.key]))
    assert isinstance(move, Move)
    match move.source:
        case Entry(choice):
            assert isinstance(state.node, Menu)
            return TraceStep(StepKind.CHOOSE, move.id, scene=state.node.scene.id, label=choice.written)
        case Face() as face:
            return TraceStep(StepKind.ROLL, move.id, degree=face.degree)
        case Lot():
            assert isinstance(state.node, Draw)
            return TraceStep(StepKind.ROLL if state.node.throws_dice else StepKind.DRAW, move.id)
    return TraceStep(StepKind.TAKE, move.id, folding=folding_of(state, move, previous))


def folding_of(state: State, move: Move, previous: TraceStep | None) -> Folding | None:
    """How a move at an offer from the rules is folded away, if it is."""
    spends_nothing = move.id == state.moves[0].id
    if comes_with_choice(state, previous):
        return Folding.IMPLIED if spends_nothing else Folding.WITH_CHOICE
    return Folding.IMPLIED if spends_nothing and is_quiet(state) else None


def comes_with_choice(state: State, previous: TraceStep | None) -> bool:
    """Whether a state is the upfront offer of the choice that has just been taken."""
    node, offer = state.node, state.step
    if not (isinstance(node, Attempt) and isinstance(offer, Offer) and offer.manner is Manner.UPFRONT):
        return False
    return bool(node.choice and previous and previous.kind is StepKind.CHOOSE and previous.id == node.choice.id)


def is_quiet(state: State) -> bool:
    """Whether a state is an offer that play passes over, such as a re-roll of a good roll."""
    return isinstance(state.step, Offer) and state.step.manner is Manner.QUIET
