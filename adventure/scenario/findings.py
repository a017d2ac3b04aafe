"""What one load has found wrong so far, and how much of the format's limits it has used."""

from adventure.scenario.limits import DEPTH_LIMIT, PROBLEM_LIMIT, SIZE_LIMIT, VALUE_LIMIT
from adventure.scenario.nodes import Scalar
from adventure.scenario.problems import Problem, Where


class Abandoned(Exception):
    """This value cannot be read, for a reason that has been reported already."""


class TooManyProblems(Exception):
    """Ends the whole load. What was found has been reported."""


class TooBig(TooManyProblems):
    """One problem of this kind is one too many, since reading on is what the limit is there to prevent."""


class Findings:
    def __init__(self) -> None:
        self.sources: dict[str, list[str]] = {}  # each file's lines
        self.problems: list[Problem] = []
        self.mislaid: set[str] = set()  # names that a reported fault hides, and whose uses are not further faults
        self.doubts: dict[Scalar, Problem] = {}  # faults only if the value turns out to be prose
        self.hashed: set[str] = set()  # the files that have a `#` with no space after it
        self.faults = 0  # values that could not be read, whether reported there or earlier
        self.size = 0
        self.values = 0

    def report(self, code: str, message: str, where: Where) -> None:
        self.record(Problem(code, message, where))

    def record(self, problem: Problem) -> None:
        self.problems.append(problem)
        self.faults += 1
        if len(self.problems) >= PROBLEM_LIMIT:
            raise TooManyProblems

    def too_big(self, message: str, where: Where) -> TooBig:
        self.problems.append(Problem("too-big", message, where))
        return TooBig()

    def too_deep(self, where: Where) -> TooBig:
        return self.too_big(f"this is nested more than {DEPTH_LIMIT} deep; flatten it", where)

    def spend(self, values: int, where: Where, size: int = 0) -> None:
        self.values += values
        self.size += size
        if self.size > SIZE_LIMIT:
            raise self.too_big("the scenario is over 32 MB, counting what its aliases repeat; make it smaller", where)
        if self.values > VALUE_LIMIT:
            raise self.too_big(
                f"the scenario has over {VALUE_LIMIT:,} values, counting what its aliases repeat; make it smaller",
                where,
            )
