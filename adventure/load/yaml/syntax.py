"""Explains a file that YAML refuses, in a writer's terms.

The parser stops at the first fault, often lines after its cause. This reads the lines as a writer sees them, names
each cause, and cuts it out so that the rest of the file can still be checked. It never decides what a file means.
"""

import re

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
    Value,
    fault,
    is_blank,
    no_colon,
)

LINES_READ = 40_000
ODD_INDENT = re.compile(f"[ \t{ODD_SPACES}]*")


class Proofreading:
    """Reports a file's faults. If `mended`, `lines` is the file with all of them cut out."""

    def __init__(self, findings: Diagnostics, name: str, stopped: Where) -> None:
        self.findings = findings
        self.name = name
        self.lines = [line[:LONGEST] if len(line) > LONGEST else line for line in findings.sources[name]]
        self.mended = self.lines == findings.sources[name]
        self.levels: list[tuple[int, str]] = []  # the column of each open mapping (`key`) and list (`dash`)
        self.open = True  # whether the line before left its value to the lines below
        self.entry = (0, 0)  # the line and column of the scene, or the like, that is being read
        self.prose: Problem | None = None  # the cause, if the line before had a colon and turns out to go on
        reported = len(findings.problems)
        number = self.start(min(stopped.line, len(self.lines) - 1))
        self.end = min(len(self.lines), number + LINES_READ)
        if self.plain_indentation(number):
            while number < self.end:
                try:
                    number = self.line(number)
                except Misplaced as problem:
                    findings.record(problem)
                    number = self.cut_entry(max(number, problem.where.line))
        if len(findings.problems) == reported:
            message = "YAML cannot follow the layout here; check the indentation, quotes and brackets here and above"
            findings.report("yaml", message, stopped)
            self.mended = False

    def start(self, stopped: int) -> int:
        """In a very long file, the start of some scene a little above the fault."""
        if stopped < LINES_READ // 2:
            return 0
        self.mended = False
        near = [number for number in range(stopped - 2000, stopped - 20) if not self.is_blank(number)]
        return min(near, key=lambda number: indentation(self.lines[number]), default=stopped)

    def is_blank(self, number: int) -> bool:
        return is_blank(self.lines[number])

    def plain_indentation(self, start: int) -> bool:
        """Reports tabs and look-alike spaces once for all their lines. False if the layout is then anyone's guess."""
        tabs, odd, text_depth = [], [], None
        for number in range(start, self.end):
            line = self.lines[number]
            indent, depth = ODD_INDENT.match(line)[0], indentation(line)  # type: ignore[index]
            if indent == line or line[len(indent) :].startswith("# "):
                self.lines[number] = ""
                continue
            if (
                text_depth is not None
                and depth > text_depth
                and (len(indent) == depth or self.lines[number - 1][-1:] not in "|>")
            ):
                continue  # inside a `|`, they are part of the text
            if "\t" in indent:
                tabs.append(Place(self.name, number, indent.index("\t")))
            elif len(indent) > depth:
                odd.append(Place(self.name, number, depth))
                line = self.lines[number] = " " * len(indent) + line[len(indent) :]
            head = HEAD.match(line)
            assert head
            text_depth = max(head.start("key"), depth) if BLOCK_HEADER.match(line, head.end()) else None
        for places, what in ((tabs, "a tab"), (odd, "non-breaking or other special spaces")):
            if places:
                others = f" (as are {len(places) - 1} more below)" if len(places) > 2 else ""
                others = f" (as is line {places[1].line + 1})" if len(places) == 2 else others
                plain = "spaces" if places is tabs else "spaces from the space bar"
                self.findings.report(
                    "tab", f"this line is indented with {what}{others}; indent with {plain}", places[0]
                )
        self.mended &= len(tabs) <= 5
        return len(tabs) <= 5

    def line(self, number: int) -> int:
        """Reads one line and those that carry it on, and gives the number of the next."""
        line = self.lines[number]
        if self.is_blank(number) or re.match(r"(?:---|\.\.\.)(?:\s|$)|%YAML ", line):
            return number + 1
        if line.startswith("```"):
            self.findings.report(
                "yaml", "these backticks came with copied text; remove the line", Place(self.name, number)
            )
            self.lines[number] = ""
            return number + 1
        if line.lstrip(" ").startswith("\t"):
            return self.cut_entry(number)
        head = HEAD.match(line)
        assert head
        key, indent = head["key"] or "", indentation(line)
        prose, self.prose, first_below = self.prose, None, self.open and len(self.levels) > 2
        if not (key or head["dashes"] or (self.open and (not self.levels or indent > self.levels[-1][0]))):
            raise Misplaced(*(prose or self.stray(number)).args)
        tight_dash = not head["dashes"] and key[:1] == "-" and key[1:].lower() in OWN_KEYS
        if tight_dash or (line.startswith(("//", "– ", "— ", "• "), indent) and (key or line[indent] == "/")):
            raise Misplaced(*self.stray(number).args)
        if key or head["dashes"]:
            self.line_up(number, indent, "dash" if head["dashes"] else "key")
            dashes = [(indent + found.start(), "dash") for found in re.finditer("-", head["dashes"])]
            self.levels += (dashes + ([(head.start("key"), "key")] if key else []))[1:]
            if len(self.levels) <= 2:
                self.entry = number, indent
        column = head.end()
        self.open = line[column:].strip()[:1] in ("", "#")
        if self.open:
            return number + 1
        if head["anchor"] and line[column] not in "|>'\"[{":
            column = head.start("anchor") if COLON.search(line, column) else column
        wordy = key.lower() not in OWN_KEYS and ((" " in key and "," not in key) or key[:1].isupper())
        if wordy and (head["dashes"] or first_below):
            self.prose = traps.colon_in_prose(line[head.start("key") :], Place(self.name, number, head.end("key")))
        value = self.value(key, number, column)
        if problem := fault(value):
            if self.prose:
                problem, column, self.prose = self.prose, head.start("key"), None
                self.levels.pop()
                value = self.value("", number, column)
            self.findings.record(problem)
            self.findings.mislaid.update(re.findall(r"(\w+):", value.text))
            self.lines[number : value.end] = [line[:column] + GAP] + [""] * (value.end - number - 1)
        return value.end

    def line_up(self, number: int, indent: int, kind: str) -> None:
        levels, where = self.levels, Place(self.name, number, indent)
        if self.open and (not levels or indent > levels[-1][0] or (kind == "dash" and levels[-1] == (indent, "key"))):
            levels.append((indent, kind))
            return
        columns = sorted({column for column, each in levels if each == kind}, key=lambda column: abs(column - indent))
        if (indent, kind) in levels:
            del levels[levels.index((indent, kind)) + 1 :]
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
        """A line that is neither a key, nor an entry of a list, nor part of the text above."""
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
        if not (head and head["key"] and self.levels and column > self.levels[0][0]):
            self.mended = False  # a fault at the top leaves the rest in doubt
            return self.end
        for line in self.lines[first:end]:
            self.findings.mislaid.update(re.findall(r"^\s*([\w -]+)", line))
        self.lines[first:end] = [f"{head[0].rstrip()} {GAP}"] + [""] * (end - first - 1)
        self.levels = [level for level in self.levels if level[0] <= column]
        self.open = False
        return end

    def value(self, key: str, number: int, column: int) -> Value:
        owner, end = self.levels[-1][0] if self.levels else -1, number + 1
        for below in range(number + 1, self.end):
            line = self.lines[below]
            if line.strip() and (indentation(line) > owner or line.strip() in ("}", "]")):
                end = below + 1
            elif not self.is_blank(below):
                break
        text = "\n".join([self.lines[number][column:], *self.lines[number + 1 : end]])
        return Value(key, Place(self.name, number, column), end, text, self.lines)
