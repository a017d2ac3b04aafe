"""A rule book with no story around it, and the outcome of its checks in fractions, apart from the solver."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

import pytest
from fraction_chains import ONE, ZERO, Chances, Process, after, mean

from adventure.core.formula import constant
from adventure.core.sheet import Sheet
from adventure.load.book_odds import TRIAL
from adventure.load.books import built_in
from adventure.load.read_book_values import BookValueReader
from adventure.load.yaml.tree import Files
from adventure.odds.trials import BareTrial, Laboratory
from adventure.rules.book import Book, Values
from adventure.rules.check import Check
from adventure.rules.fields import Amount, Fields, defaults
from adventure.rules.in_force import Rules
from adventure.rules.steps import Offer, Option, Pending, Result, Roll

Policy: TypeAlias = Callable[[Offer], Sequence[Option]]  # picks evenly among those that it gives
Turn: TypeAlias = Callable[[Sheet], Chances[Sheet]]


def by_habit(offer: Offer) -> list[Option]:
    return [option for option in offer.options if option.habit]


def preferring(*wanted: str) -> Policy:
    """Takes the first of these that is on offer, or else spends nothing."""
    return lambda offer: (
        [option for id in wanted for option in offer.options if option.id == id][:1] or offer.options[:1]
    )


def _walk(policy: Policy, verdict: Callable[[Result], Hashable]) -> Process[Pending | Result]:
    """The inside of a check: its rolls and offers, up to a result."""

    def onward(pending: Pending | Result) -> Chances[Pending | Result]:
        assert isinstance(pending, Pending)
        step = pending.step()
        if isinstance(step, Result):
            return {step: ONE}
        weights: Counter[Pending | Result] = Counter()
        if isinstance(step, Roll):
            for face in step.faces:
                weights[face.then] += face.weight
        else:
            weights.update(option.then for option in policy(step))
        total = weights.total()
        return {then: Fraction(weight, total) for then, weight in weights.items()}

    return Process(onward, lambda step: verdict(step) if isinstance(step, Result) else None, lambda step: ZERO)


def results(check: Check, sheet: Sheet, policy: Policy = by_habit) -> dict[Result, Fraction]:
    return _walk(policy, lambda result: result).fate(Pending(check.begin, sheet)).ends


def degrees(check: Check, sheet: Sheet, policy: Policy = by_habit) -> dict[str, Fraction]:
    return _walk(policy, lambda result: result.degree).fate(Pending(check.begin, sheet)).ends


def success(check: Check, sheet: Sheet, policy: Policy = by_habit) -> Fraction:
    return mean(degrees(check, sheet, policy), check.succeeds)


def _filled(fields: Fields, given: Mapping[str, Any]) -> Values:
    """Defaults for what is left out, and formulas for plain numbers where the rules take expressions."""
    return defaults(fields) | {
        key: constant(value) if isinstance(fields[key].kind, Amount) else value for key, value in given.items()
    }


class Bench:
    """Raises `Unplayable` if the rules refuse the options. `chosen` are those not left at their defaults."""

    def __init__(
        self,
        game: Book,
        chosen: Values,
        character: Values | None = None,
        cast: Mapping[str, Values] | None = None,
    ) -> None:
        self.chosen, self.character, self.cast = chosen, character, cast
        self.rules = Rules(
            game,
            _filled(game.option_fields, chosen),
            {"name": "", **_filled(game.character_fields, character or {})},
            {foe: {"name": foe, **_filled(game.cast_fields, member)} for foe, member in (cast or {}).items()},
        )

    def varied(
        self, character: Values | None = None, cast: Mapping[str, Values] | None = None, **options: Any
    ) -> "Bench":
        return Bench(self.rules.book, self.chosen | options, character or self.character, cast or self.cast)

    def check(self, kind: str, **given: Any) -> Check:
        return self.rules.check(kind, _filled(self.rules.book.checks[kind].fields, given))

    def sheet(self, **values: int) -> Sheet:
        """The starting sheet, with these slots changed. Ask for it after making the checks."""
        return Sheet({slot.key: slot.start for slot in self.rules.slots()} | values)

    def is_lost(self, sheet: Sheet) -> bool:
        return bool(self.rules.lost.value(sheet))

    def turn(self, check: Check, policy: Policy = by_habit) -> Turn:
        """The check, and then its foe's strike if it has one."""
        own = _turn(check, policy)
        if not check.against:
            return own
        strike = _turn(self.rules.strike(check.against), policy)
        return lambda sheet: after(own(sheet), strike)


def _turn(check: Check, policy: Policy) -> Turn:
    """Solves the check once for each setting of the slots that it uses."""
    used, walk = check.reads | check.writes, _walk(policy, lambda result: result.sheet)

    def turn(sheet: Sheet) -> Chances[Sheet]:
        ends = walk.fate(Pending(check.begin, sheet.only(used))).ends
        return {Sheet(sheet | changed): chance for changed, chance in ends.items()}

    return turn


def measured(book, **trial):
    """The figure that `adventure odds` would give for one trial, written with the keys of an exhibit."""
    files = Files()
    clause = BookValueReader(files).clause(files.parse("trial", json.dumps(trial).encode()), TRIAL)
    laboratory = Laboratory(built_in(book) if isinstance(book, str) else book, {}, {})
    tried = BareTrial(laboratory, laboratory.base.under(clause))
    return tried.cell().value if tried.setup.measure else tried.degrees()


def exactly(figure):
    """Equal but for a float's rounding."""
    if isinstance(figure, dict):
        return pytest.approx({key: float(each) for key, each in figure.items()}, rel=1e-12)
    return pytest.approx(float(figure), rel=1e-12)
