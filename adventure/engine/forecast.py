"""What a menu may say of a move before it is made: its first check, and how things can stand at the next decision.

It looks ahead through the same nodes that play takes, so the story never has to state a chance or a price.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from adventure.core.formula import BadArithmetic
from adventure.core.sheet import Sheet
from adventure.engine import stepping
from adventure.engine.events import Began, Event, Resolved, Told
from adventure.engine.nodes import Aside, Attempt, Draw, Entry
from adventure.engine.odds import Prospect, prospect
from adventure.engine.program import Program
from adventure.engine.stepping import Move, State
from adventure.rules.check import Check
from adventure.rules.steps import Moment, Option, Result, Toll
from adventure.rules.unfolding import unfolded

BRANCH_LIMIT = 400  # ways that one move's rolls can fall, beyond which a forecast is not complete
CERTAIN = Fraction(1)


class FirstCheck(NamedTuple):
    """The check that a move leads to, and the sheet with which it begins."""

    attempt: Attempt
    sheet: Sheet
    prospect: Prospect

    def goes_well(self, degree: str) -> bool:
        """For the player, who wants a foe's blow to miss."""
        return self.attempt.check.succeeds(degree) if self.attempt.trial else degree != "hit"


class Future(NamedTuple):
    """One way that things can stand at the next decision, or at a surprise, if the player spends nothing more.

    `good` says how the first check went, and `toll` is that check's. `stakes` are the writer's, met on the way.
    It is not `finished` if the limit was reached first.
    """

    chance: Fraction
    sheet: Sheet
    good: bool | None = None
    toll: Toll | None = None
    stakes: tuple[Told, ...] = ()
    lost: bool = False
    finished: bool = True
    rolled_again: bool = False  # after the first check


class Forecaster:
    """Makes forecasts in one story, and remembers what each check comes to for the values that it uses."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.prospects: dict[tuple[Check, Sheet], Prospect] = {}

    def forecast(self, state: State, move: Move) -> "Forecast":
        """The forecast for a choice, or for an answer to one of the rules' offers."""
        return Forecast(self, state, move)

    def prospect(self, check: Check, sheet: Sheet) -> Prospect:
        """A check's prospect. Its sheets hold only the check's own slots. Raises `BadArithmetic`."""
        used = sheet.only(check.reads | check.writes)
        if (check, used) not in self.prospects:
            self.prospects[check, used] = prospect(check, used, check.begin(used))
        return self.prospects[check, used]


class Forecast:
    """What one move will bring. Each part is worked out when it is first wanted."""

    def __init__(self, forecaster: Forecaster, state: State, move: Move) -> None:
        self.forecaster = forecaster
        self.program = forecaster.program
        self.before = state
        self.move = move
        self.after, self.events = stepping.apply(self.program, state, move)

    @cached_property
    def first(self) -> FirstCheck | None:
        """The check whose odds are shown: the one in hand, the choice's own, or else the first that is in doubt."""
        with suppress(BadArithmetic):  # the fault is reported if play comes to it
            source = self.move.source
            return self.check_in_hand(source) if isinstance(source, Option) else self.check_ahead()
        return None

    def check_in_hand(self, option: Option) -> FirstCheck:
        attempt = self.before.node
        assert isinstance(attempt, Attempt)
        sheet = self.before.sheet if isinstance(option.then, Result) else option.then.sheet
        return FirstCheck(attempt, sheet, prospect(attempt.check, sheet, unfolded(option.then)))

    def check_ahead(self) -> FirstCheck | None:
        source, hidden = self.move.source, False
        choice = source.choice if isinstance(source, Entry) else None
        own, in_doubt = None, None
        for event in self.events:
            if isinstance(event, Told) and event.aside is Aside.SURPRISE:
                hidden = True
            elif isinstance(event, Resolved):
                in_doubt = None
            elif isinstance(event, Began):
                in_doubt = None if hidden else event
                if choice and event.attempt.choice is choice:
                    own = own or event
        began = own or (in_doubt if self.after.step else None)
        if not began:
            return None
        return FirstCheck(began.attempt, began.sheet, self.forecaster.prospect(began.attempt.check, began.sheet))

    @property
    def chance(self) -> Fraction | None:
        """The chance of success that is shown. There is none with no check, or one that opens with an offer."""
        first = self.first
        if not first or first.prospect.offer:
            return None
        degrees = first.prospect.degrees.items()
        return sum((chance for degree, chance in degrees if first.goes_well(degree)), Fraction(0))

    @cached_property
    def futures(self) -> list[Future]:
        return list(self.unfold(self.after, self.events))

    @cached_property
    def losses(self) -> list[list[bool]]:
        """For each answer to the offer that the move stops at, or for the move alone: whether each future is a loss."""
        if not (self.first and self.first.prospect.offer and self.after.step):
            return [[future.lost for future in self.futures]]
        outcomes = (stepping.apply(self.program, self.after, answer) for answer in self.after.moves)
        return [[future.lost for future in self.unfold(*outcome)] for outcome in outcomes]

    @property
    def may_lose(self) -> bool:
        """Whether the character can be lost, however the player answers."""
        return all(map(any, self.losses))

    @property
    def sure_to_lose(self) -> bool:
        if self.first and self.first.prospect.offer:
            return all(map(all, self.losses))
        one_future = next(self.unfold(self.after, self.events, widest=1))  # which is usually safe, and settles it
        return one_future.lost and all(future.lost for future in self.unfold(self.after, self.events))

    def by_way_of(self, option: Option) -> "Forecast":
        """The forecast for taking the choice together with one of its upfront options."""
        move = next(move for move in self.after.moves if move.id == option.id)
        return Forecast(self.forecaster, self.after, move)

    def unfold(self, state: State, events: list[Event], widest: int | None = None) -> Iterator[Future]:
        """Every future, by breadth-first search, or those by only the `widest` so many results of each check."""
        settled = self.first.prospect.settled if self.first else None
        queue = deque([(Future(CERTAIN, state.sheet, toll=settled.toll if settled else None), state, events)])
        branches = 0
        while queue:
            future, state, events = queue.popleft()
            future, is_hidden = self.past(future, state, events)
            ways = [] if is_hidden else self.ways_on(future, state, events, widest)
            branches += len(ways)
            if ways and branches <= BRANCH_LIMIT:
                queue += ways
            else:
                yield future._replace(finished=not ways)

    def past(self, future: Future, state: State, events: Sequence[Event]) -> tuple[Future, bool]:
        """A future after some events, and whether a surprise among them hides the rest."""
        sheet, stakes, fell, is_hidden = state.sheet, future.stakes, future.lost, False
        for event in events:
            if isinstance(event, Moment) and event is self.program.scenario.rules.falling:
                fell = True
            elif isinstance(event, Told) and event.aside is Aside.STAKES:
                stakes += (event,)
            elif isinstance(event, Told) and event.aside is Aside.SURPRISE:
                sheet, is_hidden = event.sheet, True
                break
        lost = self.program.scenario.rules.lost
        with suppress(BadArithmetic):
            fell = fell or bool(lost.value(sheet) and not lost.value(self.before.sheet))
        return future._replace(sheet=sheet, stakes=stakes, lost=fell), is_hidden

    def ways_on(
        self, future: Future, state: State, events: list[Event], widest: int | None
    ) -> list[tuple[Future, State, list[Event]]]:
        """Each way that the dice at a state can fall. There are none at a decision, a draw of storylets or an end."""
        node = state.node
        if isinstance(node, Draw) and node.throws_dice:
            whole = sum(move.weight for move in state.moves)
            if len(state.moves) > BRANCH_LIMIT:  # too many to follow, so only their number is needed
                return [(future, state, [])] * len(state.moves)
            future = future._replace(rolled_again=future.good is not None)
            shares = ((future._replace(chance=future.chance * move.weight / whole), move) for move in state.moves)
            return [(share, *stepping.apply(self.program, state, move)) for share, move in shares]
        if not (isinstance(node, Attempt) and state.step):
            return []
        try:
            ahead = self.prospect_at(state, events)
        except BadArithmetic:
            return []
        if ahead.offer:
            return []
        first = self.first if self.first and self.first.prospect is ahead and state is self.after else None
        ways = []
        for result, chance in islice(ahead.results.items(), widest):
            onward = future._replace(chance=future.chance * chance)
            if first:
                onward = onward._replace(good=first.goes_well(result.degree), toll=result.toll)
            elif ahead.roll:
                onward = onward._replace(rolled_again=True)
            whole_result = result._replace(sheet=Sheet(state.sheet | result.sheet))
            ways.append((onward, *stepping.conclude(self.program, state, whole_result)))
        return ways

    def prospect_at(self, state: State, events: list[Event]) -> Prospect:
        """The prospect of the check that a state is inside. `events` led to that state."""
        assert isinstance(state.node, Attempt) and state.step
        for event in reversed(events):
            if isinstance(event, Began):
                return self.forecaster.prospect(state.node.check, event.sheet)
        if state is self.after and self.first:
            return self.first.prospect
        return prospect(state.node.check, state.sheet, state.step)
