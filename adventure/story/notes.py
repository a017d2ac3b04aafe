"""What the reader saw in a scenario's files that play has no use for, and the checker has."""

from typing import NamedTuple

from adventure.core.formula import Formula
from adventure.core.problems import Problem, Where


class Silence(NamedTuple):
    """A warning that the writer has silenced between two places."""

    code: str
    start: Where
    end: Where

    def covers(self, problem: Problem) -> bool:
        name, line, column = problem.where
        inside = (self.start.line, self.start.column) <= (line, column) < (self.end.line, self.end.column)
        return inside and problem.code == self.code and name == self.start.name


class Notes(NamedTuple):
    """What was seen while reading, for the checker."""

    sources: dict[str, list[str]]  # each file's lines
    silences: list[Silence]
    expressions: list[tuple[Formula, Where]]
    unused: dict[str, Where]  # variables and named passages that nothing mentions
    warnings: list[Problem]
