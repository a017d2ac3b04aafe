"""What the checker found, and how sure it is."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from adventure.core.problems import Problem

if TYPE_CHECKING:
    from adventure.game.walkthrough import WrittenStep

PLAYS_SHOWN = 20


class Evidence(NamedTuple):
    """A play from the start to an error. `values` is what the error's place reads, in the writer's names."""

    steps: list["WrittenStep"]
    shortest: bool
    values: dict[str, str]
    seed: int = 0


class Diagnosis(NamedTuple):
    """An error or a warning. An error that only playing shows has the way to it.

    A name that is shown too soon has its `entry` in the journal.
    """

    problem: Problem
    evidence: Evidence | None = None
    entry: str = ""

    @property
    def length(self) -> int:
        return len(self.evidence.steps) if self.evidence else 0


def with_plays(findings: Collection[Diagnosis]) -> set[Problem]:
    """The errors that are told with their plays. Of very many, a name has one only at its mention nearest the start."""
    errors = sorted((each for each in findings if each.evidence), key=lambda each: (each.length, each.problem.where))
    if len(errors) <= PLAYS_SHOWN:
        return {each.problem for each in errors}
    return set({each.entry or each.problem: each.problem for each in reversed(errors)}.values())


class Counts(NamedTuple):
    """A story's size."""

    words: int
    scenes: int
    choices: int
    checks: int
    endings: int


@dataclass
class Verdict:
    """What a check comes to.

    `sound` says that every error is among the findings, and `surveyed` that unreachable parts were looked for.
    `unsettled` is what was neither reached nor ruled out. `excuses` say why a search stopped short.
    """

    findings: list[Diagnosis]
    counts: Counts
    silenced: int = 0
    searched: bool = False
    plays: int = 0
    unfinished: int = 0  # of those plays
    sound: bool = False
    surveyed: bool = False
    unsettled: list[Problem] = field(default_factory=list)
    excuses: list[str] = field(default_factory=list)

    @property
    def proved(self) -> bool:
        return self.sound and not self.unsettled

    def outcome(self, strict: bool = False) -> str:
        """`failed`, `not proved`, `proved` or `not searched`. With `strict`, a warning is a failure."""
        if self.count("error") or (strict and self.findings):
            return "failed"
        if not self.searched:
            return "not searched"
        return "proved" if self.proved else "not proved"

    def count(self, severity: str) -> int:
        return sum(finding.problem.severity == severity for finding in self.findings)
