"""The odds that a player is shown. They are sums over the same faces that play picks from."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from adventure.core.sheet import Sheet
from adventure.engine.events import Began, Resolved
from adventure.engine.nodes import Attempt, Entry
from adventure.engine.program import Program
from adventure.engine.stepping import Move, State, apply
from adventure.rules.ruleset import Check
from adventure.rules.steps import Manner, Offer, Option, Pending, Result, Roll, Step


class Prospect(NamedTuple):
    """A check as it looks before its first roll.

    `degrees` are best first. `roll` is None where no die is thrown; `note` then says why, and if the rules
    will put a decision instead, it is `offer`. `upfront` are ways to avoid the roll, such as a sacrifice.
    `stakes` gives, for each slot that the check itself may change, the least and the greatest change. That
    leaves out any toll, which is in `results`: the ways that it can end if the player spends nothing more.
    """

    check: Check
    success: Fraction
    degrees: dict[str, Fraction]
    roll: Roll | None
    note: str
    offer: Offer | None
    upfront: tuple[Option, ...]
    stakes: dict[str, tuple[int, int]]
    results: list[Result]


def of_move(program: Program, state: State, move: Move) -> Prospect | None:
    """The check that a move leads to. None if it has none, or if other decisions or rolls come first."""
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


def unfolded(then: Pending | Result) -> Step:
    return then.step() if isinstance(then, Pending) else then


def prospect(check: Check, sheet: Sheet, step: Step) -> Prospect:
    upfront: tuple[Option, ...] = ()
    if isinstance(step, Offer) and step.manner is Manner.UPFRONT:
        upfront, step = step.options[1:], unfolded(step.options[0].then)
    weights: Counter[str] = Counter()
    if isinstance(step, Roll):
        for face in step.faces:
            weights[face.degree] += face.weight
    elif isinstance(step, Result):
        weights[step.degree] = 1
    degrees = {degree: Fraction(weights[degree], weights.total()) for degree in check.degrees if weights[degree]}
    results = list(left_alone(step))
    ends = [result.before_toll for result in results]
    changes = {key: [end[key] - sheet[key] for end in ends] for key in sorted(check.writes)}
    return Prospect(
        check=check,
        success=sum((chance for degree, chance in degrees.items() if check.succeeds(degree)), Fraction(0)),
        degrees=degrees,
        roll=step if isinstance(step, Roll) else None,
        note=step.note if isinstance(step, Result) else step.prompt if isinstance(step, Offer) else "",
        offer=step if isinstance(step, Offer) else None,
        upfront=upfront,
        stakes={key: (min(amounts), max(amounts)) for key, amounts in changes.items() if any(amounts)},
        results=results,
    )


def left_alone(step: Step) -> Iterator[Result]:
    """How a step can end if the player spends nothing more on it."""
    if isinstance(step, Result):
        yield step
    elif isinstance(step, Offer):
        yield from left_alone(unfolded(step.options[0].then))
    else:
        for then in dict.fromkeys(face.then for face in step.faces):
            yield from left_alone(unfolded(then))
