"""The few instructions that a book's steps compile to, and which values each of them still needs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from adventure.core.formula import Effect, Formula, reads_of
from adventure.core.problems import Where
from adventure.rules.terms import LOCAL

# The locals that the interpreter itself reads or fills in.
DEGREE, NOTE, ANNOUNCED = LOCAL + "degree", LOCAL + "note", LOCAL + "announced "
ROLLED, COUNTED, TOTAL, TRIES = LOCAL + "rolled", LOCAL + "counted", LOCAL + "total", LOCAL + "tries"
HIGHEST, LOWEST, THROW, ARITHMETIC = LOCAL + "highest", LOCAL + "lowest", LOCAL + "throw", LOCAL + "arithmetic"
SHOWING, LOSES = LOCAL + "showing ", LOCAL + "loses "  # each is followed by a face's value, or an answer's id


@dataclass(slots=True)
class Jump:
    """Goes to another instruction, or with `unless` only when that does not hold."""

    where: Where
    unless: Formula | None = None
    to: int = 0


class Bonus(NamedTuple):
    """A number that is added to a roll when `test` holds."""

    label: Formula
    amount: Formula
    test: Formula


class RollDice(NamedTuple):
    """Throws dice. For each throw, `grading` gives it a degree if it is `graded`, and `at_once` changes the sheet."""

    notation: Formula
    called: Formula
    by: Formula
    needs: Formula
    bonuses: tuple[Bonus, ...]
    repeat: Formula
    counts_as: Formula
    grading: tuple[Effect, ...]
    graded: bool
    shown: Formula
    at_once: tuple[Effect, ...]
    because: Formula
    where: Where


class Answer(NamedTuple):
    """One way to answer an offer. Its steps start at `to`."""

    id: str
    test: Formula
    label: Formula
    price: Formula
    habit: Formula
    reason: Any
    to: int


class MakeOffer(NamedTuple):
    """Puts a decision to the player, unless only one answer is open."""

    prompt: Formula
    brief: Formula
    upfront: bool
    ask: Formula
    answers: list[Answer]


class Announce(NamedTuple):
    """Marks the check's result as an event."""

    kind: str
    title: Formula
    text: Formula
    late: bool


class Finish(NamedTuple):
    """Ends the check in the degree that it has, after taking any toll."""

    where: Where
    toll_name: str = ""
    toll: Effect | None = None


Instruction: TypeAlias = Effect | Jump | RollDice | MakeOffer | Announce | Finish


def successors(code: Sequence[Instruction], address: int) -> list[int]:
    match code[address]:
        case Jump(_, unless, to):
            return [to, address + 1] if unless else [to]
        case MakeOffer(answers=answers):
            return [answer.to for answer in answers]
        case Finish():
            return []
    return [address + 1]


def effects_of(instruction: Instruction) -> Iterable[Effect]:
    match instruction:
        case Effect():
            return [instruction]
        case RollDice():
            return [*instruction.grading, *instruction.at_once]
        case Finish(toll=toll) if toll:
            return [toll]
    return []


def liveness(code: Sequence[Instruction], at_finish: frozenset[str]) -> list[frozenset[str]]:
    """The slots and locals that may be read from each instruction on, before they are overwritten."""
    live = [frozenset[str]()] * len(code)
    onward = [successors(code, address) for address in range(len(code))]
    loops = any(to <= address for address, targets in enumerate(onward) for to in targets)
    changed = True
    while changed:
        changed = False
        for address in reversed(range(len(code))):
            after = frozenset[str]().union(*[live[to] for to in onward[address]]) if onward[address] else at_finish
            before = live_before(code[address], after)
            changed |= loops and before != live[address]
            live[address] = before
    return live


def live_before(instruction: Instruction, live: frozenset[str]) -> frozenset[str]:
    match instruction:
        case Effect(key, formula):
            return live - {key} | formula.reads
        case Jump(_, unless):
            return live | reads_of([unless])
        case Announce(_, title, text):
            return live - {ANNOUNCED} | title.reads | text.reads
        case Finish(toll=toll):
            return live | {toll.key, *toll.formula.reads} if toll else live
        case MakeOffer():
            return live | {key for key in read_by_offer(instruction) if not key.startswith(LOSES)}
    roll = instruction
    bonuses = (formula for bonus in roll.bonuses for formula in bonus)
    before = reads_of([roll.notation, roll.called, roll.by, roll.needs, roll.repeat, *bonuses])
    return frozenset(key for key in wanted_of_dice(roll, live) if not is_thrown(key)) | before


def wanted_of_dice(roll: RollDice, live: frozenset[str]) -> frozenset[str]:
    """What may be read once the dice have landed."""
    live |= roll.because.reads
    for effect in reversed(roll.at_once):
        live = live_before(effect, live)
    live |= roll.shown.reads
    for effect in reversed(roll.grading):
        live = live_before(effect, live)
    return live | roll.counts_as.reads


def is_thrown(key: str) -> bool:
    """Whether a local is one that each roll fills in."""
    return key in (ROLLED, COUNTED, TOTAL, TRIES, HIGHEST, LOWEST, THROW, ARITHMETIC) or key.startswith(SHOWING)


def read_by_offer(offer: MakeOffer) -> frozenset[str]:
    formulas = (formula for each in offer.answers for formula in (each.test, each.label, each.price, each.habit))
    return reads_of([offer.prompt, offer.brief, offer.ask, *formulas])


def asks_who_loses(instruction: Instruction) -> bool:
    """Whether an offer's words depend on which of its answers would lose the character."""
    return isinstance(instruction, MakeOffer) and any(key.startswith(LOSES) for key in read_by_offer(instruction))
