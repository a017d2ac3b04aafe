"""Which warnings the writer has silenced with `ignore`."""

import re
from collections import defaultdict

from adventure.core.problems import Problem
from adventure.story.notes import Notes, Silence

# A key, and then nothing but what YAML allows before its value.
ONLY_A_KEY = re.compile(r"""(?:"[^"\n]*"|'[^'\n]*'|[^\n]+?)[ ]*:(?:\s|&\S++|#[^\n]*+|-(?=\s))*+""")


class Silences:
    """A story's `ignore` keys, by code and file."""

    def __init__(self, notes: Notes) -> None:
        self.sources = notes.sources
        self.written: dict[tuple[str, str], list[Silence]] = defaultdict(list)
        for silence in notes.silences:
            self.written[silence.code, silence.start.name].append(silence)

    def cover(self, problem: Problem) -> bool:
        near = self.written.get((problem.code, problem.where.name), ())
        return any(silence.covers(problem) or self.names(problem, silence) for silence in near)

    def names(self, problem: Problem, silence: Silence) -> bool:
        """A scene, variable or case is reported at its key, which stands just before the keys that hold `ignore`."""
        (name, line, column), start = problem.where, silence.start
        if not 0 <= start.line - line <= 50 or (start.line, start.column) <= (line, column):
            return False
        lines = self.sources[name][line : start.line + 1]
        between = "\n".join([*lines[:-1], lines[-1][: start.column]])[column:]
        return bool(ONLY_A_KEY.fullmatch(between)) and "{" not in between.partition("#")[0]
