"""Explains a file that YAML refuses, in a writer's terms.

The parser stops at the first fault, often lines after its cause. This reads the lines as a writer sees them, names
each cause, and cuts it out so that the rest of the file can still be checked. It never decides what a file means.
"""

import re
from typing import NamedTuple

from adventure.core.problems import Place, Problem, Where
from adventure.load.yaml import traps
from adventure.load.yaml.diagnostics import Diagnostics
from adventure.load.yaml.traps import GAP, ODD_SPACES, indentation
from adventure.load.yaml.value_faults import (
    BLOCK_HEADER,
    COLON,
    HEAD,
    LONGEST,
    OPENERS,
    OWN_KEYS,
    Misplaced,
    RawValue,
    fault,
    is_blank,
    no_colon,
)

LINES_READ = 40_000
MOST_TABBED_LINES = 5  # with more, the layout is anyone's guess


class OpenCollection(NamedTuple):
    """A mapping (`key`) or list (`dash`) that has not ended, and the column that its entries start in."""

    column: int
    kind: str


def first_line_to_read(lines: list[str], stopped: int) -> int:
    """The top of the file or, in a very long one, the start of some scene a little above the fault."""
    if stopped < LINES_READ // 2:
        return 0
    near = [number for number in range(stopped - 2000, stopped - 20) if not is_blank(lines[number])]
    return min(near, key=lambda number: indentation(lines[number]), default=stopped)


class Proofreader:
    """Reads a refused file line by line, reporting each fault and cutting it out of a copy."""

    def __init__(self, diagnostics: Diagnostics, name: str, stopped: Where) -> None:
        source = diagnostics.sources[name]
        self.diagnostics = diagnostics
        self.name = name
        self.stopped = stopped
        self.lines = [line[:LONGEST] for line in source]
        self.start = first_line_to_read(self.lines, min(stopped.line, len(source) - 1))
        self.end = min(len(source), self.start + LINES_READ)
        self.mendable = self.start == 0 and self.lines == source  # whether the copy can stand in for the file
        self.levels: list[OpenCollection] = []  # outermost first
        self.awaits_value = True  # whether the line before left its value to the lines below
        self.entry = (0, 0)  # the line and column of the scene, or the like, that is being read
        self.prose: Problem | None = None  # the cause, if the line before had a colon and turns out to go on

    def proofread(self) -> str | None:
        """Reports the faults, and returns the file without them, unless too much of it is in doubt."""
        reported, number = len(self.diagnostics.problems), self.start
        if self.plain_indentation():
            while number < self.end:
                try:
                    number = self.read_line(number)
                except Misplaced as problem:
                    self.diagnostics.record(problem)
                    number = self.cut_entry(max(number, problem.where.line))
        if len(self.diagnostics.problems) == reported:
            message = "YAML cannot follow the layout here; check the indentation, quotes and brackets here and above"
            self.diagnostics.report("yaml", message, self.stopped)
            return None
        return "\n".join(self.lines) if self.mendable else None

    def is_blank(self, number: int) -> bool:
        return is_blank(self.lines[number])

    def plain_indentation(self) -> bool:
        """Reports tabs and look-alike spaces once for all their lines, and says whether reading can go on."""
        tabs, odd = [], []
        block_column = None  # of the key whose `|` or `>` is open
        for number in range(self.start, self.end):
            line = self.lines[number]
            words, depth = line.lstrip(f" \t{ODD_SPACES}"), indentation(line)
            indent = line.removesuffix(words)
            if not words or words.startswith("# "):
                self.lines[number] = ""
                continue
            in_block = block_column is not None and depth > block_column
            opens_block = self.lines[number - 1][-1:] in "|>"
            if in_block and (len(indent) == depth or not opens_block):
                continue  # there they are part of the text
            if "\t" in indent:
                tabs.append(Place(self.name, number, indent.index("\t")))
            elif len(indent) > depth:
                odd.append(Place(self.name, number, depth))
                line = self.lines[number] = " " * len(indent) + words
            head = HEAD.match(line)
            assert head
            block_column = max(head.start("key"), depth) if BLOCK_HEADER.match(line, head.end()) else None
        self.report_indentation(tabs, "a tab", "spaces")
        self.report_indentation(odd, "non-breaking or other special spaces", "spaces from the space bar")
        if len(tabs) > MOST_TABBED_LINES:
            self.mendable = False
            return False
        return True

    def report_indentation(self, places: list[Place], used: str, wanted: str) -> None:
        if not places:
            return
        others = ""
        if len(places) == 2:
            others = f" (as is line {places[1].line + 1})"
        elif len(places) > 2:
            others = f" (as are {len(places) - 1} more below)"
        self.diagnostics.report("tab", f"this line is indented with {used}{others}; indent with {wanted}", places[0])

    def read_line(self, number: int) -> int:
        """Reads one line and those that carry it on, and gives the number of the next."""
        line = self.lines[number]
        if self.is_blank(number) or re.match(r"(?:---|\.\.\.)(?:\s|$)|%YAML ", line):
            return number + 1
        if line.startswith("```"):
            self.diagnostics.report(
                "yaml", "these backticks came with copied text; remove the line", Place(self.name, number)
            )
            self.lines[number] = ""
            return number + 1
        if line.lstrip(" ").startswith("\t"):
            return self.cut_entry(number)
        head = HEAD.match(line)
        assert head
        key, indent = head["key"] or "", indentation(line)
        prose, self.prose = self.prose, None
        first_below = self.awaits_value and len(self.levels) > 2
        if not (key or head["dashes"] or self.is_awaited(indent)):
            raise Misplaced(*(prose or self.stray(number)).args)
        tight_dash = not head["dashes"] and key[:1] == "-" and key[1:].lower() in OWN_KEYS
        false_dash = key and line.startswith(("– ", "— ", "• "), indent)
        if tight_dash or false_dash or line.startswith("//", indent):
            raise Misplaced(*self.stray(number).args)
        if key or head["dashes"]:
            opened = [OpenCollection(indent + found.start(), "dash") for found in re.finditer("-", head["dashes"])]
            if key:
                opened.append(OpenCollection(head.start("key"), "key"))
            self.line_up(number, indent, opened[0].kind)
            self.levels += opened[1:]
            if len(self.levels) <= 2:
                self.entry = number, indent
        column = head.end()
        self.awaits_value = line[column:].strip()[:1] in ("", "#")
        if self.awaits_value:
            return number + 1
        if head["anchor"] and line[column] not in "|>'\"[{" and COLON.search(line, column):
            column = head.start("anchor")
        wordy = key.lower() not in OWN_KEYS and ((" " in key and "," not in key) or key[:1].isupper())
        if wordy and (head["dashes"] or first_below):
            self.prose = traps.colon_in_prose(line[head.start("key") :], Place(self.name, number, head.end("key")))
        value = self.value(key, number, column)
        if problem := fault(value):
            if self.prose:
                problem, self.prose = self.prose, None
                column = head.start("key")
                self.levels.pop()
                value = self.value("", number, column)
            self.diagnostics.record(problem)
            self.diagnostics.mislaid.update(re.findall(r"(\w+):", value.text))
            self.lines[number : value.end] = [line[:column] + GAP] + [""] * (value.end - number - 1)
        return value.end

    def is_awaited(self, indent: int) -> bool:
        """Whether a line with this indentation is the value of the line before."""
        return self.awaits_value and (not self.levels or indent > self.levels[-1].column)

    def line_up(self, number: int, indent: int, kind: str) -> None:
        """Opens a level for a key or a dash, or goes back to the level that it lines up with. Raises `Misplaced`."""
        levels, where = self.levels, Place(self.name, number, indent)
        here = OpenCollection(indent, kind)
        list_level_with_its_key = self.awaits_value and kind == "dash" and levels[-1:] == [(indent, "key")]
        if self.is_awaited(indent) or list_level_with_its_key:
            levels.append(here)
            return
        columns = sorted({column for column, each in levels if each == kind}, key=lambda column: abs(column - indent))
        if here in levels:
            del levels[levels.index(here) + 1 :]
        elif (indent, "dash") in levels:
            message = "this line is level with the dashes of a list; start it with `- `, or indent it by 2 more spaces"
            raise Misplaced("yaml", message, where)
        elif (indent, "key") in levels:
            message = "this `- ` starts an entry where there is no list; remove the dash, or put it under a key such as"
            raise Misplaced("yaml", f"{message} `choices:` or `text:`", where)
        else:
            near = " or ".join(map(str, sorted(columns[:2]))) or "more"
            message = f"this line is indented by {indent} and lines up with nothing above; indent it by {near} spaces"
            raise Misplaced("yaml", message, where)

    def stray(self, number: int) -> Problem:
        """The fault of a line that is neither a key, nor an entry of a list, nor part of the text above."""
        text, where = self.lines[number].strip(), Place(self.name, number, indentation(self.lines[number]))
        if re.match(r"[\w.]+:[^ ]", text):
            return traps.tight_colon(text, where)
        if text[0] in "-–—•" or text.startswith("* "):
            return Problem("yaml", "an entry of a list starts with a plain dash and a space; write `- `", where)
        if text.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            return Problem("yaml", "this marks two versions left by a merge; keep one, and remove the marks", where)
        if text.startswith("//"):
            return Problem("yaml", "`//` does not start a comment here; write `# `", where)
        if found := re.search(r" (#\S.*):", text):
            return traps.hash_in_prose(
                found[1], where._replace(column=where.column + found.start(1)), text.split(":")[0]
            )
        if problem := no_colon(text, where):
            return problem
        if text[0] in OPENERS and COLON.search(text):
            return Problem("needs-quotes", f"YAML trips on a key that starts with `{text[0]}`; put it in quotes", where)
        message = "these words belong to no key; if they carry on the text above, indent them further than its key"
        return Problem("yaml", message, where)

    def cut_entry(self, number: int) -> int:
        """Cuts out the scene, or the like, that holds a line, and gives the line after it."""
        first, column = self.entry
        end = number + 1
        while end < self.end and (self.is_blank(end) or indentation(self.lines[end].expandtabs()) > column):
            end += 1
        head = HEAD.match(self.lines[first])
        if not (head and head["key"] and self.levels and column > self.levels[0].column):
            self.mendable = False  # a fault at the top leaves the rest in doubt
            return self.end
        for line in self.lines[first:end]:
            self.diagnostics.mislaid.update(re.findall(r"^\s*([\w -]+)", line))
        self.lines[first:end] = [f"{head[0].rstrip()} {GAP}"] + [""] * (end - first - 1)
        self.levels = [level for level in self.levels if level.column <= column]
        self.awaits_value = False
        return end

    def value(self, key: str, number: int, column: int) -> RawValue:
        """The value that starts at a column, with the lines that carry it on."""
        owner = self.levels[-1].column if self.levels else -1
        end = number + 1
        for below in range(number + 1, self.end):
            line = self.lines[below]
            if line.strip() and (indentation(line) > owner or line.strip() in ("}", "]")):
                end = below + 1
            elif not self.is_blank(below):
                break
        text = "\n".join([self.lines[number][column:], *self.lines[number + 1 : end]])
        return RawValue(key=key, where=Place(self.name, number, column), end=end, text=text, lines=self.lines)
