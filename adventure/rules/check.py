"""One use of a book's check, with the story's keys filled in."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from adventure.core.sheet import Sheet
from adventure.rules.book import Fallbacks, fallbacks
from adventure.rules.interpreter import Interpreter
from adventure.rules.steps import Step


class Check:
    """A check, or a foe's strike. Equal uses share one object, so that they are solved once.

    `against` is the foe who strikes back afterwards. `prose` is the story's text that its offers may show.
    Its steps are compiled when they are first wanted, since a play meets few of a story's checks.
    """

    def __init__(
        self, label: str, degrees: Fallbacks, against: str | None, prose: Any, compile: Callable[[], Interpreter]
    ) -> None:
        self.label = label
        self.degrees = degrees
        self.against = against
        self.prose = prose
        self.compile = compile

    @cached_property
    def interpreter(self) -> Interpreter:
        return self.compile()

    @property
    def reads(self) -> frozenset[str]:
        """Every slot that it looks at."""
        return self.interpreter.reads

    @property
    def writes(self) -> frozenset[str]:
        """Every slot that it may change. One that it does not also read, it always overwrites."""
        return self.interpreter.writes

    def begin(self, sheet: Sheet) -> Step:
        """Raises `BadArithmetic`, as may any step that follows."""
        return self.interpreter.begin(sheet)

    def fallbacks(self, degree: str) -> list[str]:
        return fallbacks(self.degrees, degree)

    def succeeds(self, degree: str) -> bool:
        return "success" in self.fallbacks(degree)
