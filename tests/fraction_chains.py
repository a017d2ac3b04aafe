"""Exact answers about a random process that may loop, in fractions."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

State = TypeVar("State", bound=Hashable)
Chances: TypeAlias = Mapping[State, Fraction]

ZERO, ONE = Fraction(0), Fraction(1)


class Fate(NamedTuple):
    """The chance of each verdict, and the mean score on the way to one: infinite if none may ever come."""

    ends: dict[Any, Fraction]
    score: Fraction | float

    def of(self, verdict: Hashable) -> Fraction:
        return self.ends.get(verdict, ZERO)


def merged(chances: Iterable[tuple[State, Fraction]]) -> dict[State, Fraction]:
    total: dict[State, Fraction] = {}
    for state, chance in chances:
        total[state] = total[state] + chance if state in total else chance
    return total


def after(chances: Chances[State], turn: Callable[[State], Chances[State]]) -> dict[State, Fraction]:
    return merged((then, chance * odds) for state, chance in chances.items() for then, odds in turn(state).items())


def course(start: State, turn: Callable[[State], Chances[State]], turns: int) -> Iterator[Chances[State]]:
    """Where things stand at the start, and after each turn."""
    chances = {start: ONE}
    yield chances
    for _ in range(turns):
        yield (chances := after(chances, turn))


def mean(chances: Chances[State], measure: Callable[[State], int | Fraction]) -> Fraction:
    """With a test for a measure, this is the chance that it holds."""
    return sum((chance * measure(state) for state, chance in chances.items()), ZERO)


# A state's equation: shares of other states (by number), of verdicts (each in a tuple) and of the score.
_Equation: TypeAlias = dict[int | tuple[Hashable] | None, Fraction]
_SCORE = None


class Process(Generic[State]):
    """Takes turns until `verdict` gives something other than None. It remembers every state that it has solved.

    Each turn scores 1, so that a score is a number of turns, unless `worth` says otherwise.
    """

    def __init__(
        self,
        turn: Callable[[State], Chances[State]],
        verdict: Callable[[State], Hashable | None],
        worth: Callable[[State], Fraction] = lambda state: ONE,
    ) -> None:
        self.turn, self.verdict, self.worth = turn, verdict, worth
        self.states: list[State] = []
        self.numbers: dict[State, int] = {}
        self.equations: list[_Equation] = []

    def fate(self, start: State) -> Fate:
        fresh, first = len(self.states), self.term(start)
        while len(self.equations) < len(self.states):
            state = self.states[len(self.equations)]
            shares = [(self.term(then), chance) for then, chance in self.turn(state).items()]
            self.equations.append(merged([(_SCORE, self.worth(state)), *shares]))
        self.solve(fresh)
        equation: _Equation = self.equations[first] if isinstance(first, int) else {first: ONE}
        ends = {term[0]: share for term, share in equation.items() if isinstance(term, tuple)}
        return Fate(ends, equation.get(_SCORE, ZERO) if sum(ends.values()) == 1 else math.inf)

    def term(self, state: State) -> int | tuple[Hashable]:
        if (end := self.verdict(state)) is not None:
            return (end,)
        number = self.numbers.setdefault(state, len(self.states))
        if number == len(self.states):
            self.states.append(state)
        return number

    def solve(self, fresh: int) -> None:
        """Gaussian elimination, later states first, so that only real loops leave anything to substitute back."""
        order: dict[int, int] = {}
        for number in self.later_first(fresh):
            equation = self.equations[number]
            while solved := [term for term in equation if isinstance(term, int) and (term < fresh or term in order)]:
                self.substitute(equation, min(solved, key=lambda term: order.get(term, -1)))
            if stays := equation.pop(number, ZERO):
                self.equations[number] = {term: share / (1 - stays) for term, share in equation.items() if stays < 1}
            order[number] = len(order)
        for equation in (self.equations[number] for number in reversed(order)):
            for term in [term for term in equation if isinstance(term, int)]:
                self.substitute(equation, term)

    def substitute(self, equation: _Equation, number: int) -> None:
        share = equation.pop(number)
        for term, part in self.equations[number].items():
            equation[term] = equation[term] + share * part if term in equation else share * part

    def later_first(self, fresh: int) -> Iterator[int]:
        seen: set[int] = set()
        stack = [(fresh, False)] if fresh < len(self.states) else []
        while stack:
            number, finished = stack.pop()
            if finished:
                yield number
            elif number >= fresh and number not in seen:
                seen.add(number)
                stack += [(number, True), *((term, False) for term in self.equations[number] if isinstance(term, int))]
