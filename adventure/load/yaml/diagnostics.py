"""What one load has found wrong so far, and how much of the format's limits it has used."""

from collections.abc import Iterator
from contextlib import contextmanager

from adventure.core.expressions import Expression
from adventure.core.limits import DEPTH_LIMIT, PROBLEM_LIMIT, SIZE_LIMIT, VALUE_LIMIT
from adventure.core.problems import Problem, Where
from adventure.load.yaml.nodes import Node, Scalar


class Abandoned(Exception):
    """The end of the reading of one value, for a reason that has been reported already."""


class GivenUp(Exception):
    """The end of the whole load, at a limit or after too many problems. What was found has been reported."""


class Diagnostics:
    """The problems of one load, and its running totals against the limits."""

    def __init__(self) -> None:
        self.sources: dict[str, list[str]] = {}  # each file's lines
        self.problems: list[Problem] = []
        self.mislaid: set[str] = set()  # names that a reported fault hides, and whose uses are not further faults
        self.doubts: dict[Scalar, Problem] = {}  # faults only if the value turns out to be prose
        self.hashed: set[str] = set()  # the files that have a `#` with no space after it
        self.faults = 0  # values that could not be read, whether reported there or earlier
        self.size = 0
        self.values = 0

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Wraps a whole reading. However that fails, it ends here with the reason among the `problems`."""
        try:
            yield
        except Problem as problem:
            self.problems.append(problem)
        except (Abandoned, GivenUp):
            pass

    def report(self, code: str, message: str, where: Where) -> None:
        self.record(Problem(code, message, where))

    def record(self, problem: Problem) -> None:
        self.problems.append(problem)
        self.faults += 1
        if len(self.problems) >= PROBLEM_LIMIT:
            raise GivenUp

    def note_name(
        self,
        kind: str,
        name: str,
        role: str,
        node: Node,
        *,
        words: tuple[str, ...] = (),
        body: Node | None = None,
        spelled: str = "",
        after: str = "",
    ) -> None:
        """Hears of each name in the files. A load needs none of them, so only the tools that do keep them.

        `kind` is such as `scene` or `word`, and `role` is `declared`, `set`, `read` or `reached`. A word has the
        `words` that it is one of, a choice has its scene there, and a declaration has its `body`. A name that is only
        part of its value is `spelled` so, and `after` is what follows it there.
        """

    def note_expression(
        self, expression: Expression, node: Node, text: str = "", end: int = 0, is_assigned: bool = False
    ) -> None:
        """Likewise of each expression, after which the value's `text` goes on from `end`."""

    def too_big(self, message: str, where: Where) -> GivenUp:
        self.problems.append(Problem("too-big", message, where))
        return GivenUp()

    def too_deep(self, where: Where) -> GivenUp:
        return self.too_big(f"this is nested more than {DEPTH_LIMIT} deep; flatten it", where)

    def spend(self, values: int, where: Where, size: int = 0) -> None:
        """Counts values and bytes against the limits. Raises `GivenUp` past either."""
        self.values += values
        self.size += size
        if self.size > SIZE_LIMIT:
            raise self.too_big("the scenario is over 32 MB, counting what its aliases repeat; make it smaller", where)
        if self.values > VALUE_LIMIT:
            counting = "counting what aliases, draws and offers repeat"
            raise self.too_big(f"the scenario has over {VALUE_LIMIT:,} values, {counting}; make it smaller", where)
