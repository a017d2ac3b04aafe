"""The inside of a check, unfolded once for each state of the slots that it reads, and kept as tables."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cached_property
from operator import mul
from typing import NamedTuple

import numpy as np

from adventure.core.formula import BadArithmetic, reads_of
from adventure.core.problems import Problem
from adventure.core.sheet import Sheet
from adventure.rules.check import Check
from adventure.rules.instructions import successors
from adventure.rules.interpreter import Interpreter
from adventure.rules.steps import ROLL_LIMIT, ROLLS_FOR_EVER, Offer, Pending, Result, Roll
from adventure.solve.budget import Shortage, TooBig
from adventure.solve.columns import Columns, Flags, Floats, Ints, with_room
from adventure.solve.guards import HANGS_ON_LUCK, Guard, Guards
from adventure.solve.wordless import wordless

UNDER_WAY = -1
# With at most this many rolls to expect from every phase, the chance of reaching play's limit is below rounding.
FEW_ROLLS = ROLL_LIMIT // 110
NEGLIGIBLE = 1e-22
UNCOUNTED_PHASES = 5000  # for one state, past which the check may have no last phase
PHASE_LIMIT = 400_000


class Way(NamedTuple):
    """Where some faces, or an option, lead. `places` are theirs among the engine's moves."""

    then: Pending | Result
    weight: int
    places: list[int]


class Phase(NamedTuple):
    """A roll, an offer, a result, or the message of an error.

    Faces that lead to the same phase are one move. For each move, `onward` has the phase that it leads to,
    `chances` its chance at a roll, and `places` its faces or option among the engine's moves.
    """

    sheet: Sheet
    step: Roll | Offer | Result | str
    onward: list[int]
    chances: list[float]
    places: list[list[int]]


class Tables(NamedTuple):
    """The phases as arrays: by phase, and then by move where there are two axes."""

    onward: Ints
    chance: Floats  # of a roll's moves; 1 for a result's only move
    offered: Flags
    habit: Flags
    verdict: Ints  # a place in `CheckTable.verdicts`, or `UNDER_WAY`
    values: Columns  # of each slot that the check writes


class CheckTable:
    """Every phase of one check that the analysis has come to. It grows as the check is entered in new states."""

    def __init__(self, check: Check, guards: Guards) -> None:
        self.check = check
        self.guards = guards
        self.writes = sorted(check.writes)
        reason = guards.of_reason(check.prose) if check.prose else Guard()
        self.reads = check.reads | reads_of(reason.formulas) - {slot.key for slot in reason.luck}
        self.reason_may_fail = bool(reason.failures)
        self.phases: list[Phase] = []
        self.numbers: dict[Hashable, int] = {}
        self.rolls_to_expect: list[float] = []  # by phase: an upper bound, however offers are answered
        self.verdicts = list(check.degrees)  # followed by the messages of any errors
        self.problems: dict[str, Problem] = {}  # for the messages whose place is not the check's own
        self.has_tolls = False
        by_move = np.zeros((0, 1), np.int64), np.zeros((0, 1)), np.zeros((0, 1), bool), np.zeros((0, 1), bool)
        self.built = self.store = Tables(*by_move, np.zeros(0, np.int64), {})
        self.written = np.zeros((0, 2, len(self.writes)), np.int32)  # by phase, after or before any toll, and slot

    @cached_property
    def interpreter(self) -> Interpreter:
        return wordless(self.check.interpreter)

    @cached_property
    def may_loop(self) -> bool:
        code = self.interpreter.code
        return any(to <= address for address in range(len(code)) for to in successors(code, address))

    def enter(self, sheet: Sheet) -> int:
        """The phase in which the check begins. Raises `TooBig`."""
        start = Pending(self.interpreter.begin, Sheet(dict.fromkeys(self.writes, 0) | sheet))
        known = waiting = len(self.phases)
        first = self.number(start)
        while waiting < len(self.phases) and not (self.may_loop and waiting > known + UNCOUNTED_PHASES):
            phase = self.phases[waiting]
            if ways := ways_on(phase.step):
                link(phase, ways, [self.number(way.then) for way in ways])
            waiting += 1
        if not self.may_loop or (waiting == len(self.phases) and self.ends_soon(known)):
            return first
        del self.phases[known:], self.rolls_to_expect[known:]
        self.numbers = {key: number for key, number in self.numbers.items() if number < known}
        return self.enter_counting_rolls(start)

    def step_of(self, then: Pending | Result) -> Roll | Offer | Result | str:
        try:
            step = then.step() if isinstance(then, Pending) else then
        except BadArithmetic as bad:
            return str(bad)
        if self.reason_may_fail and isinstance(step, Offer):
            return self.failing_reason(step) or step
        return step

    def failing_reason(self, offer: Offer) -> str:
        """The error in the writer's words for an offer, if there is one."""
        for option in offer.options:
            guard, messages = self.guards.of_reason(option.reason or ()), set()
            for luck in guard.every_luck():
                sheet = Sheet(offer.sheet | luck)
                problem = next((each.problem(sheet) for each in guard.failures if each.test.value(sheet)), None)
                messages.add(str(problem or ""))
                if problem:
                    self.problems[str(problem)] = problem
            if len(messages) > 1:
                raise TooBig(HANGS_ON_LUCK)
            if message := messages.pop():
                return message
        return ""

    def number(self, then: Pending | Result) -> int:
        """The phase that a face or an option leads to. A new one has no moves yet."""
        values = tuple(then.sheet.values())  # always in the same order, and quicker to hash than the sheet
        key = (values, then.args) if isinstance(then, Pending) else (values, then.degree, then.toll)
        number = self.numbers.get(key)
        if number is None:
            step = self.step_of(then)
            number = self.number(step) if isinstance(step, Result) and step is not then else self.add(then.sheet, step)
            self.numbers[key] = number
        return number

    def add(self, sheet: Sheet, step: Roll | Offer | Result | str) -> int:
        self.phases.append(Phase(sheet, step, [], [], []))
        self.rolls_to_expect.append(0)
        return len(self.phases) - 1

    def ends_soon(self, known: int) -> bool:
        """Whether there are few rolls to expect from each phase that is new, by value iteration.

        Each roll counts as 2, so once no figure moves by as much as 1, they are all upper bounds.
        """
        expected, moved = self.rolls_to_expect, 1.0
        new = [(number, self.phases[number]) for number in range(known, len(self.phases)) if self.phases[number].onward]
        while moved >= 1:
            moved = 0
            for number, (_, _, onward, chances, _) in reversed(new):
                after = [expected[target] for target in onward]
                now = 2 + sum(map(mul, chances, after)) if chances else max(after)
                moved, expected[number] = max(moved, now - expected[number]), now
                if now > FEW_ROLLS:
                    return False
        return True

    def enter_counting_rolls(self, start: Pending) -> int:
        """Unfolds a check that may roll for a long time, with a phase for each number of rolls so far.

        It stops where play does, and where the chance of getting so far is below rounding.
        """
        steps: dict[Pending, Roll | Offer | Result | str] = {}
        ways: dict[Pending, list[Way]] = {}
        numbers: dict[tuple[Pending, int], int] = {}
        chance: dict[int, float] = defaultdict(float)  # a bound on that of getting to each phase
        queue: list[tuple[Pending, int]] = []

        def number(then: Pending | Result, rolls: int) -> int:
            if isinstance(then, Pending) and then not in steps:
                steps[then] = self.step_of(then)
                ways[then] = ways_on(steps[then])
            if isinstance(then, Result) or not ways[then]:
                return self.number(then)
            if (then, rolls) not in numbers:
                numbers[then, rolls] = self.add(then.sheet, steps[then])
                self.rolls_to_expect[-1] = ROLL_LIMIT
                queue.append((then, rolls))
            return numbers[then, rolls]

        first = number(start, 0)
        chance[first] = 1
        for then, rolls in queue:
            here = numbers[then, rolls]
            phase, rolls = self.phases[here], rolls + isinstance(steps[then], Roll)
            if rolls > ROLL_LIMIT or chance[here] < NEGLIGIBLE:
                self.phases[here] = phase._replace(step=ROLLS_FOR_EVER)
                continue
            link(phase, ways[then], [number(way.then, rolls) for way in ways[then]])
            for move, target in enumerate(phase.onward):
                chance[target] += min(1, chance[here]) * (phase.chances[move] if phase.chances else 1)
            if len(self.phases) > PHASE_LIMIT:
                raise TooBig(f"{PHASE_LIMIT:,} states inside one check", shortage=Shortage.LAPS)
        return first

    @property
    def tables(self) -> Tables:
        if len(self.built.verdict) < len(self.phases):
            self.tabulate(len(self.built.verdict))
        return self.built

    def before_tolls(self, phases: Ints) -> Columns:
        """The slots that the check writes, as they are in some phases before any toll is taken."""
        return dict(zip(self.writes, self.written[phases, 1].T, strict=True))

    def tabulate(self, known: int) -> None:
        """Adds the phases from `known` on to the arrays, which have rows to spare."""
        new, count = self.phases[known:], len(self.phases)
        width = max(self.store.onward.shape[1], *(len(phase.onward) for phase in new))
        onward, chance, offered, habit = (with_room(array, count, width) for array in self.store[:4])
        verdict = with_room(self.store.verdict, count)
        self.store = Tables(onward, chance, offered, habit, verdict, {})
        written = [[phase.sheet[key] for key in self.writes] for phase in new]
        self.written = with_room(self.written, count, 2, len(self.writes))
        self.written[known:count] = np.array(written, np.int32).reshape(len(new), 1, len(self.writes))
        for number, (_, step, targets, chances, _) in enumerate(new, known):
            if targets:
                verdict[number], onward[number, : len(targets)] = UNDER_WAY, targets
            if isinstance(step, Roll):
                chance[number, : len(targets)] = chances
            elif isinstance(step, Offer):
                offered[number, : len(targets)] = True
                habit[number, : len(targets)] = [option.habit for option in step.options]
            else:
                word = step if isinstance(step, str) else step.degree
                if word not in self.verdicts:
                    self.verdicts.append(word)
                chance[number, 0], verdict[number] = 1, self.verdicts.index(word)
                if isinstance(step, Result) and step.toll:
                    self.has_tolls = True
                    self.written[number, 1, self.writes.index(step.toll.key)] += step.toll.amount
        values = dict(zip(self.writes, self.written[:count, 0].T, strict=True))
        self.built = Tables(onward[:count], chance[:count], offered[:count], habit[:count], verdict[:count], values)


def ways_on(step: Roll | Offer | Result | str) -> list[Way]:
    """Each option of an offer, or each place that a roll's faces lead to."""
    if isinstance(step, Offer):
        return [Way(option.then, 1, [place]) for place, option in enumerate(step.options)]
    if not isinstance(step, Roll):
        return []
    places: dict[int, list[int]] = defaultdict(list)
    for place, face in enumerate(step.faces):
        places[id(face.then)].append(place)  # faces that lead to the same place mostly share it, and hashing is slow
    faces = step.faces
    return [Way(faces[each[0]].then, sum([faces[place].weight for place in each]), each) for each in places.values()]


def link(phase: Phase, ways: list[Way], targets: list[int]) -> None:
    """Gives a phase its moves. `targets` has the phase that each way leads to."""
    is_roll, total = isinstance(phase.step, Roll), sum([way.weight for way in ways])
    moves: dict[int, int] = {}
    for way, target in zip(ways, targets, strict=True):
        if is_roll and target in moves:
            phase.chances[moves[target]] += way.weight / total
            phase.places[moves[target]] = phase.places[moves[target]] + way.places
            continue
        moves[target] = len(phase.onward)
        phase.onward.append(target)
        phase.places.append(way.places)
        if is_roll:
            phase.chances.append(way.weight / total)
