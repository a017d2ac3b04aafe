"""A check made turn after turn, with no story around it, as a Markov chain for the playtester's solver."""

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from math import isclose
from typing import NamedTuple, TypeAlias

import numpy as np

from adventure.core.formula import Effect
from adventure.core.sheet import Sheet
from adventure.rules.check import Check
from adventure.rules.steps import Offer, Option, Pending, Result, Roll
from adventure.rules.unfolding import ways_on
from adventure.solve.columns import Floats
from adventure.solve.markov_chain import MarkovChain
from adventure.solve.state_graph import NO_PHASE, StateGraph


class Rest(NamedTuple):
    """A position between two turns. `degree` is that of the latest check."""

    sheet: Sheet
    degree: str


class UnderWay(NamedTuple):
    """A position inside a turn. It has the check's `degree` once the foe is striking back."""

    pending: Pending
    degree: str


Position: TypeAlias = Rest | UnderWay
Spread: TypeAlias = dict[Rest, float]  # a chance, or a mean number of visits, for each position
Charge: TypeAlias = Callable[[int], None]  # is told of each piece of work, and may raise to stop it


class Exchange:
    """One check and any blow in return, or else one verb's effects, by a player with fixed answers.

    `preferred` are the answers to take when they are offered, in order. With None, the player goes by habit.
    """

    def __init__(
        self,
        check: Check | None,
        strike: Check | None,
        effects: Sequence[Effect],
        preferred: Sequence[str] | None,
        charge: Charge,
    ) -> None:
        self.check = check
        self.strike = strike
        self.effects = effects
        self.preferred = preferred
        self.charge = charge
        self.known: dict[Position, dict[Position, float]] = {}

    @property
    def slots(self) -> set[str]:
        """All that it reads or writes."""
        checks = [check for check in (self.check, self.strike) if check]
        of_checks = {key for check in checks for key in check.reads | check.writes}
        return of_checks | {key for effect in self.effects for key in (effect.key, *effect.formula.reads)}

    def onward(self, position: Position) -> dict[Position, float]:
        """The chance of each position that can come next."""
        if position not in self.known:
            self.known[position] = self.unfold(position)
        return self.known[position]

    def unfold(self, position: Position) -> dict[Position, float]:
        if isinstance(position, Rest) and self.check:
            return {UnderWay(Pending(self.check.begin, position.sheet), ""): 1.0}
        if isinstance(position, Rest):
            changes = {effect.key: effect.formula.value(position.sheet) for effect in self.effects}
            return {Rest(Sheet(position.sheet | changes), ""): 1.0}
        step = position.pending.step()
        weights: dict[Pending | Result, int]
        if isinstance(step, Result):
            weights = {step: 1}
        elif isinstance(step, Roll):
            self.charge(len(step.faces))
            weights = ways_on(step)
        else:
            weights = ways_on(step._replace(options=self.answers(step)))
        whole = sum(weights.values())
        chances: dict[Position, float] = {}
        for then, weight in weights.items():
            following = self.position_at(then, position.degree)
            chances[following] = chances.get(following, 0) + weight / whole
        return chances

    def answers(self, offer: Offer) -> tuple[Option, ...]:
        """Those among which the player picks evenly."""
        if self.preferred is None:
            return tuple(option for option in offer.options if option.habit)
        offered = {option.id: option for option in offer.options}
        return (next((offered[name] for name in self.preferred if name in offered), offer.options[0]),)

    def position_at(self, then: Pending | Result, degree: str) -> Position:
        if isinstance(then, Pending):
            return UnderWay(then, degree)
        if self.strike and not degree:
            return UnderWay(Pending(self.strike.begin, then.sheet), then.degree)
        return Rest(then.sheet, degree or then.degree)


class TurnsTaken(NamedTuple):
    """How some turns go.

    `stands` is where things stand at the start and after each turn or, with no limit of turns, only at the end.
    `visits` is how often a turn ends at each position. It is `endless` if the end may never come.
    """

    stands: list[Spread]
    visits: Spread
    endless: bool


def course(turn: Exchange, start: Sheet, turns: int | None, is_over: Callable[[Rest], bool]) -> TurnsTaken:
    """Takes turns until it is over, or there have been so many."""
    first = Rest(start, "")
    positions, edges = explored(turn, first, turns, is_over)
    rests = np.array([number for number, each in enumerate(positions) if isinstance(each, Rest)])

    def spread(amounts: Collection[float]) -> Spread:
        pairs = ((positions[number], float(amount)) for number, amount in zip(rests, amounts, strict=True))
        return {rest: amount for rest, amount in pairs if amount and isinstance(rest, Rest)}

    if turns is None:
        graph = graph_of(edges, len(positions))
        visits = MarkovChain(graph, lambda held: None).visits(np.array([0]), np.array([1.0]))
        ends = spread((visits * graph.final)[rests])
        visits[0] -= 1  # the start is not the end of a turn
        return TurnsTaken([ends], spread(visits[rests]), bool(graph.trapped.any()))
    # Without the one edge out of each rest, one solve is one turn.
    leaving = np.isin(edges[:, 0], rests)
    sources, targets = edges[leaving, :2].T.astype(np.int64)
    chain = MarkovChain(graph_of(edges[~leaving], len(positions)), lambda held: None)
    here, visits = np.eye(1, len(positions))[0], np.zeros(len(positions))
    stands = [{first: 1.0}]
    for _ in range(turns):
        turn.charge(len(rests) // 10)
        arrived = chain.visits(targets, here[sources])
        here[sources] = 0
        here, visits = here + arrived, visits + arrived
        stands.append(spread(here[rests]))
    return TurnsTaken(stands, spread(visits[rests]), False)


def explored(
    turn: Exchange, first: Rest, turns: int | None, is_over: Callable[[Rest], bool]
) -> tuple[list[Position], Floats]:
    """Every position within so many turns, found a turn at a time, and a row for each edge: from, to and chance."""
    numbers: dict[Position, int] = {first: 0}
    edges: list[tuple[int, int, float]] = []
    rests, taken = [first], 0
    while rests and taken != turns:
        queue: list[Position] = [rest for rest in rests if not is_over(rest)]
        rests, taken = [], taken + 1
        for position in queue:
            turn.charge(1)
            for following, chance in turn.onward(position).items():
                if following not in numbers:
                    numbers[following] = len(numbers)
                    if isinstance(following, Rest):
                        rests.append(following)
                    else:
                        queue.append(following)
                edges.append((numbers[position], numbers[following], chance))
    return list(numbers), np.array(sorted(edges)).reshape(-1, 3)


def graph_of(edges: Floats, count: int) -> StateGraph:
    source, target = edges[:, :2].T.astype(np.int64)
    return StateGraph(
        count=count,
        states_at={},
        entries=np.zeros(1, np.int64),
        source=source,
        target=target,
        move=np.zeros_like(source),
        chance=edges[:, 2],
        phase=np.full_like(source, NO_PHASE),
        charges=[],
    )


def tidied(figure: float) -> float:
    """A figure without its rounding error, where it is a simple fraction, so that a certainty is 1 and not nearly."""
    simple = float(Fraction(figure).limit_denominator(100_000))
    return simple if isclose(simple, figure, rel_tol=1e-13) else figure
