"""The ways that prose trips YAML, explained in a writer's terms."""

import re
from typing import Any

import yaml

from adventure.scenario.problems import Place, Problem, Where, quoted

QUOTE = "put the whole text in 'single quotes', or on the lines below a `|`"
CONTROL_MESSAGE = "text cannot hold control characters; remove it, and use *stars* for emphasis"
VALUE = re.compile(r"\s*(?:- +)*(?:[\w.]+: +)?")
OPENERS = {
    "[": "a leading `[` as a list",
    "{": "a leading `{` as a mapping",
    '"': 'a leading `"` as a quotation that must be the whole text',
    "'": "a leading `'` as a quotation that must be the whole text",
    "*": "a leading `*` as an alias",
    "&": "a leading `&` as an anchor",
    **{char: f"a leading `{char}` as one of its own signs" for char in "!%@`>|,]}"},
}


def explain(error: yaml.YAMLError, name: str, lines: list[str]) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        for number, line in enumerate(lines):
            if found := yaml.reader.Reader.NON_PRINTABLE.search(line):
                return Problem("control-character", CONTROL_MESSAGE, Place(name, number, found.start()))
        return Problem("yaml", "this is not YAML; check that it is the right file", Place(name))
    mark = error.problem_mark
    number = min(mark.line, len(lines) - 1)
    line = lines[number]
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent:
        return Problem(
            "tab", "this line is indented with a tab; indent with spaces", Place(name, number, indent.index("\t"))
        )
    start = VALUE.match(line).end()  # type: ignore[union-attr]
    opener = line[start : start + 1]
    if error.context == "while parsing a flow mapping" and line[: mark.column + 1].endswith("${"):
        return Problem("needs-quotes", "inside braces, `${` ends the text; put the text in 'single quotes'", mark)
    if opener in OPENERS and mark.column >= start and not (error.context or "").startswith("while parsing a flow"):
        return Problem("needs-quotes", f"YAML reads {OPENERS[opener]}; {QUOTE}", Place(name, number, start))
    if (error.problem or "").startswith("mapping values are not allowed") and mark.column >= start:
        return Problem("needs-quotes", f"YAML reads `: ` as the start of a new key; {QUOTE}", mark)
    return Problem(
        "yaml", f"YAML {error.problem}; check the indentation, quotes and brackets here and just above", mark
    )


def tagged(event: Any, lines: list[str]) -> Problem:
    where = event.start_mark
    if re.search(r"\bif:\s*$", lines[where.line][: where.column], re.IGNORECASE):
        condition = f"{event.tag[1:]} {getattr(event, 'value', '')}".strip()
        return Problem("needs-quotes", f"YAML would drop this `!`; write `not {condition}`", where)
    return Problem("needs-quotes", f"YAML would drop {quoted(event.tag)} as a tag; {QUOTE}", where)


def has_colon(end: Where, lines: list[str]) -> bool:
    return lines[end.line][end.column :].lstrip().startswith(":")


def stray_in_braces(text: str, where: Where, after_comma: bool) -> Problem:
    if after_comma:
        message = f"inside braces, the comma before {quoted(text)} ended the text; put the text in 'single quotes'"
    else:
        message = f"YAML reads braces as keys and values, and {quoted(text)} has no value; add a `: `, or {QUOTE}"
    return Problem("needs-quotes", message, where)


def dropped_comment(end: Where, lines: list[str]) -> Problem | None:
    """A `#` with a space after it is a real comment. Any other, after prose, was meant as part of it."""
    line = lines[end.line] if end.line < len(lines) else ""
    if "#" in line and (found := re.match(r"\s*(#\S+)", line[end.column :])):
        where = Place(end.name, end.line, end.column + found.start(1))
        return Problem("needs-quotes", f"{quoted(found[1])} would be dropped as a comment; {QUOTE}", where)
    return None
