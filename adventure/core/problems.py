"""What is wrong with a scenario, and where."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple, Protocol

from adventure.core.codes import CODES
from adventure.core.limits import PROBLEM_LIMIT, SCENE_LIMIT
from adventure.core.wording import harmless
from adventure.core.wrapping import columns

LINE_END = re.compile(r"[\n-\r\x1c-\x1f\x85\u2028\u2029]")
COMPARED = 200  # names, for one suggestion


class Where(Protocol):
    """A place in a file, counted from 0. The YAML parser's own marks fit, which saves copying them."""

    @property
    def name(self) -> str: ...
    @property
    def line(self) -> int: ...
    @property
    def column(self) -> int: ...


class Place(NamedTuple):
    """A `Where` that is made here, and not by the parser."""

    name: str
    line: int = 0
    column: int = 0


def printable(text: str) -> str:
    """Text from a stranger, made safe to quote in a message."""
    return harmless(LINE_END.sub(" ", text))


def quoted(text: str, most: int = 40) -> str:
    return f"`{text if len(text) <= most else text[: most - 3] + '...'}`"


def listed(words: Iterable[str], last: str = "or", most: int = 24) -> str:
    names = [quoted(word) for word in islice(words, most + 1)]
    if len(names) > most:
        return ", ".join(names[:most]) + " and others"
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # only a faulty scenario pays for the import

    word, names = word[:40], list(islice(known, SCENE_LIMIT))
    if len(names) > COMPARED:  # one slip of the keys leaves half of the word as it was
        head, tail = word[: len(word) // 2], word[(len(word) + 1) // 2 :]
        names = [name for name in names if name.startswith(head) or name.endswith(tail)][:COMPARED]
    by_lower = {name[:60].lower(): name for name in names}
    close = get_close_matches(word.lower(), by_lower, n=1, cutoff=0.7)
    return by_lower[close[0]] if close else None


def suggestion(word: str, known: Iterable[str], otherwise: str) -> str:
    close = nearest(word, known)
    unseen = sorted(char for char in set(word) ^ set(close or word) if not char.isprintable())
    if close and unseen:
        return f"did you mean {quoted(close, 80)}? They differ by U+{ord(unseen[0]):04X}, which cannot be seen"
    return f"did you mean {quoted(close, 80)}?" if close else otherwise


def now_called(old: str, new: str) -> str:
    """What to say of a name that the story gives under a `was`."""
    return f"{quoted(old)} has been renamed; write {quoted(new, 80)}"


class Problem(Exception):
    """An error or a warning. `message` says what is wrong and, after a semicolon, what to do."""

    def __init__(self, code: str, message: str, where: Where) -> None:
        if len(message) > 400:  # a name can be of any length
            message = re.sub(r"([^\s`]{80})[^\s`]+", r"\1...", message[:100_000])[:800]
        super().__init__(code, message, Place(where.name, where.line, where.column))
        self.code = code
        self.message = printable(message)
        self.where: Place = self.args[2]

    @property
    def severity(self) -> str:
        return CODES[self.code].severity

    def __str__(self) -> str:
        name, line, column = self.where
        return f"{printable(name)}:{line + 1}:{column + 1}: {self.severity}[{self.code}]: {self.message}"


class ScenarioError(Exception):
    """A scenario that cannot be played, with everything that is known to be wrong with it."""

    def __init__(self, problems: Iterable[Problem], sources: dict[str, list[str]]) -> None:
        problems = list(problems)
        unique = {str(problem): problem for problem in problems}  # an alias repeats its anchor's faults
        self.problems = sorted(unique.values(), key=lambda problem: problem.where)
        self.sources = sources
        more = ["There may be more; mend these and try again."] if len(problems) >= PROBLEM_LIMIT else []
        super().__init__("\n".join([*(excerpt(problem, sources) for problem in self.problems), *more]))


def excerpt(problem: Problem, sources: dict[str, list[str]], width: int = 100) -> str:
    """The message, then the writer's own line with a caret under the place."""
    name, line, column = problem.where
    lines = sources.get(name, [])
    if line >= len(lines) or not lines[line].strip():
        return str(problem)
    start = max(0, column - width // 2) if len(lines[line]) > width else 0
    shown = printable(lines[line][start : start + width])
    number = f"{line + 1:>5} | "
    return f"{problem}\n{number}{shown}\n{'| ':>{len(number)}}{' ' * columns(shown[: column - start])}^"
