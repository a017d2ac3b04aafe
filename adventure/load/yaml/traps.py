"""The ways that YAML quietly takes prose for something else, explained in a writer's terms."""

import re

from adventure.core.problems import Place, Problem, Where, quoted
from adventure.load.yaml.nodes import Node, Scalar, Seq

QUOTE = "put the whole text in 'single quotes', or on the lines below a `|`"
GAP = "\ufffc"
ODD_SPACES = "\xa0\u2002\u2003\u2007\u2009\u200b\u202f\u3000\ufeff"
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
SENTENCE_ENDS = tuple(".!?…:*\"'”’)")
NEAR = 200  # how many lines or columns around a value are searched for its traps

# These patterns are compiled on first use, since most scenarios never need them.
KEY_LINE = r" *(?:- |[\w.]+:(?: |$))"
COMMENTED_OUT = r"#+(?:$|[-=#* ]|[\w.]+:(?: |$))"
TIGHT_COLON = r"(?:- +)?(text|goto|set|do|call|use|if|else|note|by|choice|check|ending|title):[^\s:]"
SWALLOWED = (
    r"(?m)^(?:(?:goto: \w+|set: \{.*\}|ending: (?:victory|partial|defeat|unranked)|- choice: .*|(?:- )?use: \w+) *$"
    r"|choices: *\n *- |(?:outcomes|set): *\n +\w+:)"
)


def cure(text: str) -> str:
    """How to quote this very text, spelled out if it is short."""
    text = text.strip()
    if len(text) > 56 or not text or "\n" in text or ("'" in text and ('"' in text or "\\" in text)):
        return "write `|` after the key or dash, and the text on the lines below, indented" if "'" in text else QUOTE
    mark = '"' if "'" in text else "'"
    straight = "straight " if text[0] in "“‘" else ""
    return f"put the whole text in {straight}quotes: {mark}{text}{mark}"


def control_character(char: str, where: Where) -> Problem:
    message = f"text cannot hold control characters, and this has U+{ord(char):04X}; remove it"
    return Problem("control-character", message, where)


def duplicate(key: Scalar, first: Scalar) -> Problem:
    remedy = {
        "choice": "start each choice with `- `",
        "if": "join the two with `and`, or start a new entry with `- `",
        "text": "make them one text, or start a new entry with `- `",
        **dict.fromkeys(["set", "scenes", "variables", "choices"], "put what they hold under just one"),
        "goto": "remove one, or start a new entry with `- `",
    }.get(key.text.lower(), "rename or remove one")
    return Problem("duplicate", f"{quoted(key.text)} is already on line {first.where.line + 1}; {remedy}", key.where)


def rest_of_line(where: Where, lines: list[str]) -> str:
    return lines[where.line][where.column : where.column + NEAR] if where.line < len(lines) else ""


def tagged(where: Where, key: str, lines: list[str]) -> Problem:
    """A leading `!`, which YAML takes for a tag."""
    text = rest_of_line(where, lines)
    condition = re.match(r"! *([\w(][^,}#]*)", text)
    if condition and (key.lower() in ("if", "means") or condition[1].strip() == key):
        return Problem("needs-quotes", f"YAML would drop this `!`; write `not {condition[1].strip()}`", where)
    negation = ", or write `not` if it is a condition" if condition and condition[1].strip().islower() else ""
    return Problem(
        "needs-quotes", f"YAML would drop a leading `!` and the word it touches; {cure(text)}{negation}", where
    )


def brackets_as_key(where: Where, lines: list[str]) -> Problem:
    if rest_of_line(where, lines).startswith("{"):
        return Problem("needs-quotes", f"YAML trips on these braces; write `${{name}}` for a value, or {QUOTE}", where)
    message = f"YAML reads `[` as the start of a list; remove the brackets if these are cases, or else {QUOTE}"
    return Problem("needs-quotes", message, where)


def has_colon(end: Where, lines: list[str]) -> bool:
    return rest_of_line(end, lines).lstrip().startswith(":")


def tight_colon(text: str, where: Where) -> Problem:
    key, _, rest = text.partition(":")
    if rest[:1] and rest[0] in ODD_SPACES:
        return Problem("yaml", f"the space after {quoted(key + ':')} is not an ordinary one; type it again", where)
    return Problem("yaml", f"a space is missing after the colon; write {quoted(f'{key}: {rest}')}", where)


def key_alone(key: Scalar, before: Node | None, flow: bool, lines: list[str]) -> Problem:
    """A key with no colon, which is what YAML makes of the words after a comma in braces, or after a `? `."""
    if not flow:
        where = Place(key.where.name, key.where.line, max(0, key.where.column - 2))
        return Problem("needs-quotes", f"YAML would drop a leading `?`; {cure(rest_of_line(where, lines))}", where)
    if re.match(r"[A-Za-z_]+:\S", key.text):
        return tight_colon(key.text, key.where)
    if re.match(r"\w+ *[-+]?=", key.text):
        return Problem("yaml", "in braces, a name and its value have `: ` between them; write `name: value`", key.where)
    if lines[key.where.line][: key.where.column].endswith("{{"):
        return Problem("needs-quotes", "YAML trips on `{{`; write `${name}` to print a variable", key.where)
    if before is None:
        message = f"YAML reads braces as keys and values, and {quoted(key.text)} has no value"
        remedy = f"add `: ` and one, write `${{...}}` to print a variable, or {QUOTE}"
        return Problem("needs-quotes", f"{message}; {remedy}", key.where)
    return comma_in_braces(key, before)


def comma_in_braces(key: Scalar, before: Node | None) -> Problem:
    text = before.text if isinstance(before, Scalar) else ""
    noun = "expression" if text.count("(") > text.count(")") else "text"
    quotes = "straight quotes, as curly ones do not count" if text[:1] in ("“", "‘") else "quotes"
    message = f"inside braces, the comma before {quoted(key.text)} ended the {noun}; put the whole {noun} in {quotes}"
    return Problem("needs-quotes", message, key.where)


def colon_in_prose(text: str, where: Where) -> Problem:
    return Problem("needs-quotes", f"YAML takes the words before this colon (`:`) for a key; {cure(text)}", where)


def indentation(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def owner_column(node: Scalar, lines: list[str]) -> int:
    """The column of the key or dash that a value belongs to. Lines indented beyond it carry the value on."""
    before = lines[node.where.line][: min(node.where.column, NEAR)]
    start = len(before) - len(before.lstrip(" -"))
    if before[start:]:
        return start
    return before.rfind("-") if "-" in before else node.where.column - 1


def runs_on(node: Scalar, lines: list[str]) -> bool:
    """Whether a quotation that was never closed has swallowed the keys below it, up to some later quote mark."""
    owner = owner_column(node, lines)
    below = lines[node.where.line + 1 : min(node.end.line + 1, node.where.line + NEAR)]
    return any(indentation(line) <= owner and re.match(KEY_LINE, line) for line in below)


def hash_in_prose(words: str, where: Where, text: str = "") -> Problem:
    message = f"{quoted(words.split()[0])} would be dropped as a comment, with the rest of its line; {cure(text)}"
    return Problem("needs-quotes", message, where)


def dropped_comment(node: Scalar, lines: list[str]) -> Problem | None:
    """Prose that YAML took for a comment. Only a `#` with a space after it is likely to have been meant as one."""
    name, column = node.where.name, node.where.column
    first, last = node.where.line, node.end.line
    if first >= len(lines):
        return None
    block = node.style in ("|", ">")
    header = rest_of_line(node.where, lines) if block else ""
    if "# " not in header and (found := re.search(r"#\S.*", header)):
        return hash_in_prose(found[0], Place(name, first, column + found.start()), header)
    after = rest_of_line(node.end, lines)
    if not block and (found := re.match(r"\s*(#(?:\S.*)?)$", after)):
        whole = rest_of_line(node.where, lines) if first == last and node.plain else ""
        return hash_in_prose(found[1], Place(name, last, node.end.column + found.start(1)), whole)
    if column > NEAR or (not block and after.strip()[:1] not in ("", "#")):
        return None
    owner = owner_column(node, lines)
    nearby = [range(last if block else last + 1, min(last + NEAR, len(lines)))]
    if not lines[first][:column].strip():  # the text starts below its key, so it may have lost its first words
        nearby.append(range(first - 1, max(first - NEAR, -1), -1))
    for numbers in nearby:
        for number in numbers:
            words = lines[number].lstrip(" ")
            if number < first and (found := re.fullmatch(r"(?:- +)*(?:\w+: +|- +)(#\S.*)", words[:NEAR])):
                return hash_in_prose(found[1], Place(name, number, indentation(lines[number]) + found.start(1)))
            if words[:1] not in ("", "#"):
                break
            if words and indentation(lines[number]) > owner and not re.match(COMMENTED_OUT, words):
                return hash_in_prose(words, Place(name, number, indentation(lines[number])))
    return None


def empty_block(node: Scalar, lines: list[str]) -> Problem:
    message = f"YAML reads a leading `{node.style}` as a sign that the text is on the lines below, and none is there"
    return Problem("needs-quotes", f"{message}; indent it, or {cure(rest_of_line(node.where, lines))}", node.where)


def swallowed_key(node: Scalar, lines: list[str]) -> Problem | None:
    """A key that has become part of a text, for want of a space or by being indented too far."""
    if node.plain and re.match(TIGHT_COLON, node.text):
        return tight_colon(node.text, node.where)
    if node.plain and node.end.line > node.where.line and lines[node.where.line][: node.where.column].endswith("- "):
        below = range(node.where.line + 1, min(node.end.line + 1, node.where.line + NEAR))
        number = next((n for n in below if re.match(r" *- [A-Z]", lines[n])), 0)
    elif node.style in ("|", ">"):
        block = lines[node.where.line + 1 : node.end.line + bool(node.end.column)]
        depth = next((indentation(line) for line in block if line.strip()), 0)
        text = "\n".join(line[depth:] for line in block)
        found = re.search(SWALLOWED, text)
        number = node.where.line + 1 + text.count("\n", 0, found.start()) if found else 0
    else:
        return None
    if not 0 < number < len(lines):
        return None
    message = f"{quoted(lines[number].strip())} is indented like the text above it, so it would be printed"
    where = Place(node.where.name, number, indentation(lines[number]))
    if re.match(r" *(?:- )?use: ", lines[number]) and not node.plain:
        return Problem("yaml", f"{message}; make the text a list, with `- |` for the words and `- use:` below", where)
    return Problem("yaml", f"{message}; move it left, to line up with its fellows", where)


def brackets_in_prose(node: Seq, alternatives: bool = False) -> Problem | None:
    """Prose that YAML took for a list, such as `[Static]` or `[Well, hello]`.

    A list of `alternatives` may well be `[red, green]`, so there only a sentence cut in two is suspect.
    """
    unquoted = [item for item in node.items if isinstance(item, Scalar) and item.plain]
    if unquoted and len(node.items) == 1 and not alternatives:
        message = f"YAML reads `[` as a list and would drop the brackets; {cure(f'[{unquoted[0].text}]')}"
        return Problem("needs-quotes", message, node.where)
    if unquoted and (not alternatives or unquoted[-1].text.endswith(SENTENCE_ENDS)):
        for item in unquoted:
            if item is not node.items[-1] and not item.text.endswith(SENTENCE_ENDS):
                remedy = "put each passage in quotes" if alternatives else QUOTE
                return Problem("needs-quotes", f"after a `[`, this comma ends the passage; {remedy}", item.end)
    return None


def dash_in_prose(node: Seq, lines: list[str]) -> Problem | None:
    """A dash of dialogue that YAML took for a list in a list, as in `- - Hello`."""
    only = node.items[0] if len(node.items) == 1 else None
    if isinstance(only, Scalar) and only.plain and lines[node.where.line][: node.where.column].rstrip().endswith("-"):
        return Problem("needs-quotes", f"YAML would drop a leading `-`; {cure(f'- {only.text}')}", node.where)
    return None
