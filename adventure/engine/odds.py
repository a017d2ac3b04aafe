"""The odds that a player is shown. They are sums over the same faces that play picks from."""

from fractions import Fraction
from typing import NamedTuple

from adventure.core.formula import BadArithmetic
from adventure.core.sheet import Sheet
from adventure.engine.events import Began, Resolved
from adventure.engine.nodes import Attempt, Entry
from adventure.engine.program import Program
from adventure.engine.stepping import Move, State, apply
from adventure.rules.check import Check
from adventure.rules.steps import Manner, Offer, Option, Result, Roll, Step
from adventure.rules.unfolding import left_alone, unfolded


class Prospect(NamedTuple):
    """A check as it looks before its first roll.

    `degrees` are best first. `roll` is None where no die is thrown; `note` then says why, and if the rules
    will put a decision instead, it is `offer`. `upfront` are ways to avoid the roll, such as a sacrifice.
    `results` are the ways that it can end if the player spends nothing more, with their chances.
    """

    check: Check
    success: Fraction
    degrees: dict[str, Fraction]
    roll: Roll | None
    note: str
    offer: Offer | None
    upfront: tuple[Option, ...]
    results: dict[Result, Fraction]

    @property
    def settled(self) -> Result | None:
        """The result, if it needs no roll and no answer."""
        return None if self.roll or self.offer else next(iter(self.results))


def of_move(program: Program, state: State, move: Move) -> Prospect | None:
    """The check that a move leads to. None if it has none, or if other decisions or rolls come first."""
    try:
        return prospect_of(program, state, move)
    except BadArithmetic:
        return None  # the fault is reported if play comes to it


def prospect_of(program: Program, state: State, move: Move) -> Prospect | None:
    source = move.source
    if isinstance(source, Option):
        assert isinstance(state.node, Attempt)
        return prospect(state.node.check, state.sheet, unfolded(source.then))
    choice = source.choice if isinstance(source, Entry) else None
    if not (choice and choice.trial):
        return None
    after, events = apply(program, state, move)  # its own beat may change the odds
    for place, event in enumerate(events):
        if isinstance(event, Began) and event.attempt.choice is choice:
            over = any(isinstance(later, Resolved) for later in events[place:])
            if over or after.step:
                return prospect(choice.trial.check, event.sheet, choice.trial.check.begin(event.sheet))
    return None


def prospect(check: Check, sheet: Sheet, step: Step) -> Prospect:
    upfront: tuple[Option, ...] = ()
    if isinstance(step, Offer) and step.manner is Manner.UPFRONT:
        upfront, step = step.options[1:], unfolded(step.options[0].then)
    results = left_alone(step)
    chances: dict[str, Fraction] = dict.fromkeys(check.degrees, Fraction(0))
    if not isinstance(step, Offer):
        for result, chance in results.items():
            chances[result.degree] += chance
    degrees = {degree: chance for degree, chance in chances.items() if chance}
    return Prospect(
        check=check,
        success=sum((chance for degree, chance in degrees.items() if check.succeeds(degree)), Fraction(0)),
        degrees=degrees,
        roll=step if isinstance(step, Roll) else None,
        note=step.note if isinstance(step, Result) else step.prompt if isinstance(step, Offer) else "",
        offer=step if isinstance(step, Offer) else None,
        upfront=upfront,
        results=results,
    )
