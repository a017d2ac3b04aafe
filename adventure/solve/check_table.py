"""The inside of a check, unfolded once for each state of the slots that it reads, and kept as tables."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from adventure.core.formula import BadArithmetic
from adventure.core.sheet import Sheet
from adventure.rules.check import Check
from adventure.rules.steps import Offer, Pending, Result, Roll
from adventure.solve.columns import Columns, Flags, Floats, Ints

UNDER_WAY = -1


class Phase(NamedTuple):
    """A roll, an offer, a result, or the message of a formula that failed.

    Faces that lead to the same phase are one move; `names` gives each move's faces or option, with their weights.
    """

    sheet: Sheet
    step: Roll | Offer | Result | str
    onward: list[int]
    names: list[dict[str, int]]


class Tables(NamedTuple):
    """By phase, and then by move where there are two axes. `verdict` is a place in `Inside.verdicts`."""

    onward: Ints
    chance: Floats  # of a roll's moves; 1 for a result's only move
    offered: Flags
    habit: Flags
    verdict: Ints
    values: Columns


class CheckTable:
    def __init__(self, check: Check) -> None:
        self.check = check
        self.phases: list[Phase] = []
        self.numbers: dict[object, int] = {}
        self.before_toll: dict[int, Sheet] = {}  # for each phase that is a result with a toll
        self.verdicts = list(check.degrees)  # followed by the messages of any faults
        self.built = self.tabulate([], 1)

    def enter(self, sheet: Sheet) -> int:
        blank = dict.fromkeys(self.check.writes, 0)
        waiting = len(self.phases)
        first = self.number(Pending(self.check.begin, Sheet(blank | sheet)))
        while waiting < len(self.phases):
            self.unfold(self.phases[waiting])
            waiting += 1
        return first

    def number(self, then: Pending | Result) -> int:
        key = then if isinstance(then, Pending) else (then.sheet, then.degree, then.toll)
        if (known := self.numbers.get(key)) is not None:
            return known
        step: Roll | Offer | Result | str
        try:
            step = then.step() if isinstance(then, Pending) else then
        except BadArithmetic as bad:
            step = str(bad)
        if isinstance(step, Result) and step is not then:
            self.numbers[key] = self.number(step)
        else:
            self.numbers[key] = len(self.phases)
            self.phases.append(Phase(then.sheet, step, [], []))
            if isinstance(step, Result) and step.toll:
                self.before_toll[self.numbers[key]] = step.before_toll
        return self.numbers[key]

    def unfold(self, phase: Phase) -> None:
        if isinstance(phase.step, Offer):
            phase.onward.extend(self.number(option.then) for option in phase.step.options)
            phase.names.extend({option.id: 1} for option in phase.step.options)
        elif isinstance(phase.step, Roll):
            moves: dict[int, dict[str, int]] = {}
            for face in phase.step.faces:
                moves.setdefault(self.number(face.then), {})[face.shown] = face.weight
            phase.onward.extend(moves)
            phase.names.extend(moves.values())

    @property
    def tables(self) -> Tables:
        old, known = self.built, len(self.built.verdict)
        if known < len(self.phases):
            new = self.tabulate(self.phases[known:], old.onward.shape[1])
            wider = (0, 0), (0, new.onward.shape[1] - old.onward.shape[1])

            def below(top: NDArray[Any], rest: NDArray[Any]) -> NDArray[Any]:
                return np.concatenate([np.pad(top, wider[: top.ndim]), rest])

            values = {key: below(old.values[key], column) for key, column in new.values.items()}
            self.built = Tables._make([*map(below, old[:-1], new[:-1]), values])
        return self.built

    def tabulate(self, phases: list[Phase], least_width: int) -> Tables:
        shape = len(phases), max([least_width, *(len(phase.onward) for phase in phases)])
        onward, chance = np.zeros(shape, np.int64), np.zeros(shape)
        offered, habit = np.zeros((2, *shape), bool)
        verdict = np.full(shape[0], UNDER_WAY)
        for number, (_, step, following, names) in enumerate(phases):
            onward[number, : len(following)] = following
            if isinstance(step, Roll):
                total = sum(face.weight for face in step.faces)
                chance[number, : len(names)] = [sum(faces.values()) / total for faces in names]
            elif isinstance(step, Offer):
                offered[number, : len(names)] = True
                habit[number, : len(names)] = [option.habit for option in step.options]
            else:
                word = step if isinstance(step, str) else step.degree
                self.verdicts += [] if word in self.verdicts else [word]
                chance[number, 0], verdict[number] = 1, self.verdicts.index(word)
        values: Columns = {key: np.array([phase.sheet[key] for phase in phases], np.int32) for key in self.check.writes}
        return Tables(onward, chance, offered, habit, verdict, values)
