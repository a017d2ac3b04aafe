"""The one question: can play come to these states? It is answered yes with a play, no, or not at all."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from itertools import product
from math import prod

from oxidd.util import DDMemoryError

from adventure.core.formula import Formula
from adventure.prove.allowance import Allowance, OutOfMemory, OutOfTime
from adventure.prove.backward import Backward, Growth
from adventure.prove.bit_vectors import States
from adventure.prove.bounds import ROW_LIMIT, Bounds
from adventure.prove.flow import BEYOND, Edge, EdgeKind, Goal, Location
from adventure.prove.preimages import Preimages
from adventure.prove.simulation import Play, Simulator, Visit
from adventure.prove.unfolding import UNFOLDED_NO_FURTHER, Unfolding
from adventure.story.hazards import length_key

FIRST_SHARE = 1.0  # seconds that each question gets before the others have had theirs
STEP_LIMIT = 100_000  # in a play that is traced
PATIENCE = 100  # steps that a play goes on for after it has found something, in case there is more nearby
WIDENINGS = 40  # times that checks are unfolded further, in the hope that there is an end to what they read
UNBOUNDED = 10**8


class Doubt(Enum):
    """Why a question was left open."""

    TIME = auto()
    MEMORY = auto()
    INEXACT = auto()  # a value has no exact diagram, and no play bore out what was assumed of it
    LONG = auto()  # the play would be too long to trace
    UNFOLDING = auto()  # a check reads too many values, or goes on too long


class Unsettled(Exception):
    """A question that more time would not settle."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt)
        self.doubt = doubt


GIVING_UP = (OutOfTime, Unsettled, OutOfMemory, DDMemoryError, MemoryError)


class Prover:
    """The search backwards from a goal, until it meets a state that some play has been in or has found all there is.

    `ruled_out` counts only once it holds `BEYOND`. `doubts` gives the slots with no bound that each doubt arose over.
    """

    def __init__(self, simulator: Simulator, doubts: dict[Doubt, set[str]], allowance: Allowance) -> None:
        self.simulator = simulator
        self.flow = simulator.flow
        self.allowance = allowance
        self.bounds = Bounds(self.flow, allowance)
        self.steps = Preimages(self.flow, self.bounds, allowance)
        self.space = self.steps.space
        simulator.answers = self.space.texts.answers
        simulator.watch_only(self.bounds.allow)
        self.ruled_out: set[Goal] = set()
        self.doubts = doubts
        self.assignments: dict[Location, list[tuple[Visit, list[tuple[int, bool]]]]] = {}
        self.latest = self.space.false  # the set that the search in hand has just found

    def share_out(self, tasks: Iterable[Callable[[], None]]) -> None:
        """Gives each task some time, and starts those that need more again with more. So none holds up the rest."""
        allowance, waiting, share = self.allowance, list(tasks), FIRST_SHARE
        while waiting and allowance.left:
            unfinished: list[Callable[[], None]] = []
            blamed: set[str] = set()
            for task in waiting:
                alone = not unfinished and task is waiting[-1]
                try:
                    with allowance.until(
                        allowance.deadline if alone else min(allowance.deadline, allowance.spent + share)
                    ):
                        allowance.check()
                        task()
                    allowance.done += 1
                except OutOfTime:
                    unfinished.append(task)
                    blamed |= self.unbounded_in_latest()
                except Unsettled as unsettled:
                    self.doubts.setdefault(unsettled.doubt, set()).update(self.unbounded_in_latest())
                except DDMemoryError:
                    self.latest = self.space.false
                    self.doubts.setdefault(Doubt.MEMORY, set())
                    self.steps.forget()
            waiting, share = unfinished, 4 * share
            if waiting and not allowance.left:
                self.doubts.setdefault(Doubt.TIME, set()).update(blamed)
        if waiting:
            self.doubts.setdefault(Doubt.TIME, set())

    def unbounded_in_latest(self) -> set[str]:
        latest, self.latest = self.latest, self.space.false
        if latest == self.space.false:
            return set()
        unbounded = (key for key, (low, high) in self.bounds.overall.items() if high - low > UNBOUNDED)
        try:
            return {key for key in unbounded if self.space.depends(latest, key) and self.flow.changes_freely(key)}
        except DDMemoryError:
            return set()

    def states(self, *goals: Goal) -> dict[Location, States]:
        """The states in which a play has come to one of some goals."""
        return self.where(each for goal in goals for each in self.flow.watchpoints.get(goal, ()))

    def where(self, tests: Iterable[tuple[Location, Formula]]) -> dict[Location, States]:
        """The states in which some test holds at its location."""
        found: dict[Location, States] = {}
        for location, test in tests:
            if self.bounds.allow(location, test):
                found[location] = found.get(location, self.space.false) | self.steps.where(location, test)
        return found

    def settle(self, *goals: Goal) -> None:
        """Finds a witness for each goal, or rules it out. Goals that depend on the same values can share a search."""
        witnesses = self.simulator.witnesses
        while unsettled := [goal for goal in goals if goal not in witnesses and goal not in self.ruled_out]:
            visit = self.reach(self.states(*unsettled))
            if not visit:
                self.ruled_out.update(unsettled)
                return
            self.simulator.sample(PATIENCE, visit)
            if witnesses.keys().isdisjoint(unsettled):
                raise Unsettled(Doubt.INEXACT)

    def reach(self, goal: Mapping[Location, States]) -> Visit | None:
        """A play that comes to one of these states, or None if none can."""
        search, misleading = Backward(self.steps, goal), set[Location]()
        next_look = 0  # other plays than the start are only a short cut, which is tried ever less often
        for count, location in enumerate(search):
            self.latest = states = search.at(location)
            is_due = count >= next_look and location in self.simulator.kept and location not in misleading
            if not (is_due or location is self.flow.start):
                continue
            next_look = count + count // 8
            if visit := next((visit for visit, bits in self.kept_at(location) if states.eval(bits)), None):
                try:
                    return self.follow(search, visit)
                except Unsettled as unsettled:  # from earlier on, a play may do what was assumed of it
                    if unsettled.doubt is not Doubt.INEXACT or location is self.flow.start:
                        raise
                    misleading.add(location)
        if misleading:
            raise Unsettled(Doubt.INEXACT)
        return None

    def kept_at(self, location: Location) -> list[tuple[Visit, list[tuple[int, bool]]]]:
        kept, known = self.simulator.kept[location], self.assignments.setdefault(location, [])
        known += [(visit, self.space.assignment(visit.values)) for visit in kept[len(known) :]]
        return known

    def shortest(self, goal: Mapping[Location, States]) -> Visit | None:
        """A play that comes to one of these states with the fewest choices."""
        start = self.simulator.start
        assignment = self.space.assignment(start.values)
        search = Backward(self.steps, goal, costs=lambda edge: edge.kind is EdgeKind.CHOICE)
        for location in search:
            if location is start.location and search.at(location).eval(assignment):
                return self.follow(search, start)
        return None

    def follow(self, search: Backward, visit: Visit) -> Visit:
        """Plays from a state that a search has found to its goal, always into a set that was found earlier."""
        play, steps = Play(visit), 0
        growth = self.growth(search, play)
        while growth and growth.edges:
            self.allowance.check()
            if (steps := steps + len(growth.edges)) > STEP_LIMIT or play.is_over:
                raise Unsettled(Doubt.LONG)
            if growth.cycle:
                for edge in growth.edges:
                    self.step(play, edge, self.simulator.outcomes(edge, play.values))
                growth = self.growth(search, play)
            else:
                growth = self.descend(search, play, growth)
        if not growth:
            raise Unsettled(Doubt.INEXACT)
        return play.visit()

    def growth(self, search: Backward, play: Play) -> Growth | None:
        return search.growth(play.location, self.space.assignment(play.values))

    def step(self, play: Play, edge: Edge, outcomes: list[object]) -> None:
        if not outcomes:
            raise Unsettled(Doubt.UNFOLDING if edge.label == UNFOLDED_NO_FURTHER else Doubt.INEXACT)
        play.take(edge, outcomes[0])
        self.simulator.arrive(play)

    def descend(self, search: Backward, play: Play, growth: Growth) -> Growth | None:
        [edge] = growth.edges
        outcomes = self.simulator.outcomes(edge, play.values)
        if edge.kind is EdgeKind.NUMBER:
            sets = (each.states for each in search.history[edge.target])
            outcomes[1:] = self.space.first_value(edge.label, sets, play.values)
        elif edge.kind is EdgeKind.ANSWER and self.is_about_lengths(search):
            outcomes.reverse()  # the longest first, since that is what the search has assumed
        if len(outcomes) > 1:
            visit, times = play.visit(), {}
            for outcome in outcomes:
                trial = Play(visit)
                trial.take(edge, outcome)
                if found := self.growth(search, trial):
                    times[outcome] = found.time
            outcomes = sorted(times, key=times.__getitem__)
            if search.costs and (check := edge.source.check):  # any is as short, so spare the reader needless re-rolls
                start = check.row_at(play.values)
                outcomes.sort(key=lambda way_out: (times[way_out] >= growth.time, len(check.moves(start, way_out))))
        self.step(play, edge, outcomes)
        history = search.history[edge.target]
        if len(history) == 1 and not self.steps.inexact:
            return history[0]
        after = self.growth(search, play)
        return after if after and after.time < growth.time else None

    def is_about_lengths(self, search: Backward) -> bool:
        keys = [key for key in map(length_key, self.space.texts.starts) if key in self.space.variables]
        earliest = [history[0].states for history in search.history.values() if history][:2]  # the goal, and its guard
        return any(self.space.depends(states, key) for states in earliest for key in keys)

    def close(self) -> None:
        """Settles `BEYOND`, unfolding checks further for as long as some play brings them values that are new."""
        checks = {location.check for location in self.bounds.boxes if location.check}
        for _ in range(WIDENINGS):
            rows = {check: len(check.rows) for check in checks}
            try:
                self.settle(BEYOND)
                if BEYOND not in self.ruled_out:
                    self.doubts.setdefault(Doubt.UNFOLDING, set())
                return
            except Unsettled as unsettled:
                if unsettled.doubt is not Doubt.UNFOLDING:
                    raise
            grown = [check for check in checks if len(check.rows) > rows[check]]
            endless = [check for check in grown if not self.unfold_around(check)]
            self.steps.forget()
            if endless:
                break
        self.latest = self.space.false
        overall = self.bounds.overall
        widest = {key for check in grown for key in check.reads if key not in overall or span(overall[key]) > ROW_LIMIT}
        self.doubts.setdefault(Doubt.UNFOLDING, set()).update(widest)

    def unfold_around(self, check: Unfolding) -> bool:
        """Unfolds a check for the values that it has met and half as far again, unless those are too many."""
        if not all(key in self.bounds.starts for key in check.reads):
            return False
        ranges = []
        for key, values in zip(check.reads, zip(*check.rows, strict=True), strict=True):
            low, high, (least, most) = min(values), max(values), self.bounds.overall[key]
            margin = (high - low) // 2 + 1 if most - least > ROW_LIMIT else 0
            ranges.append(range(max(least, low - margin), min(most, high + margin) + 1))
        if prod(map(len, ranges)) > ROW_LIMIT:
            return False
        for inputs in product(*ranges):
            check.row(inputs)
        return True


def span(bounds: tuple[int, int]) -> int:
    return bounds[1] - bounds[0]
