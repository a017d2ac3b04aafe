"""Why YAML refuses a value, in a writer's terms. `syntax` finds the values."""

import re
from typing import NamedTuple

import yaml

from adventure.core.problems import Place, Problem, Where, quoted
from adventure.load import keys
from adventure.load.yaml import traps
from adventure.load.yaml.parsing import event_source
from adventure.load.yaml.traps import cure, indentation

LONGEST = 5000  # characters of a line or value that are looked at
OWN_KEYS = {*keys.SCENARIO, *keys.SCENE, *keys.CHOICE, *keys.OFFER, *keys.PASSAGE, *keys.LEG, *keys.DECLARATION}
OWN_KEYS |= {*keys.ASK, *keys.BLOWS, "success", "failure", "type", "name"}
HEAD = re.compile(
    r""" *+(?P<dashes>(?:-(?: ++|$))*+)(?:&[\w-]++ ++(?=\w+: ))?"""
    r"""(?:(?P<key>"[^"]*+"|'[^']*+'|(?![?:] )[^\s'"\[\]{},#&*!|>%@`](?:(?!:\s|:$| \#).)*+) *+:(?:[ \t]++|$))?"""
    r"""(?P<anchor>&[\w-]++(?: ++|$))?""",
    re.ASCII,
)
BLOCK_HEADER = re.compile(r"[|>](?:[1-9][-+]|[-+]?[1-9]?)(?:\s+#.*|\s*)$")
COLON = re.compile(r":(?:[ \t]|$)")
COMMENT = re.compile(r"(?:^|[ \t])#")
QUOTATION = re.compile(r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+\"""", re.DOTALL)
BAD_ESCAPE = "between double quotes, YAML reads `\\` as a code; use 'single quotes', or double the `\\`"
TERNARY = "YAML trips on the colon of `? :`; write `A if CONDITION else B`"
OPENERS = {
    "[": "as the start of a list",
    "{": "as the start of keys and values",
    "*": "as a copy of something named earlier",
    "&": "as a name to copy this by",
    "-": "as the start of a list",
    "|": "as a sign that the text is on the lines below",
    ">": "as a sign that the text is on the lines below",
    **dict.fromkeys("%@`,]}?:", "as one of its own signs"),
}


class RawValue(NamedTuple):
    """What follows a key or a dash, with the lines that carry it on, up to `end`."""

    key: str
    where: Place
    end: int
    text: str
    lines: list[str]  # the whole file's

    def place(self, index: int) -> Place:
        """Where in the file a character of the text is."""
        line = self.text.count("\n", 0, index)
        column = index - self.text.rfind("\n", 0, index) - 1 if line else self.where.column + index
        return Place(self.where.name, self.where.line + line, column)


class Misplaced(Problem):
    """A fault of layout, which leaves the whole of its scene in doubt."""


def is_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def fault(value: RawValue) -> Problem | None:
    """Why YAML refuses a value, if it does. Raises `Misplaced` if the cause is the layout around it."""
    text = value.text
    first, opener = text.partition("\n")[0], text[0]
    if BLOCK_HEADER.match(first):
        return block_fault(value)
    if opener in "'\"":
        return quote_fault(value)
    if opener in "[{":
        return flow_fault(value) if len(text) < LONGEST else None
    if opener == "!" and not first.startswith("!!str "):
        return traps.tagged(value.where, value.key, value.lines)
    if alias := re.match(r"\*[\w-]+(?:[ \t]*$|[ \t]+#.*)", first, re.ASCII):
        return trailing(value, alias.end(), leading(value))
    if opener in OPENERS and (opener not in "-?:" or first[1:2] in ("", " ", "\t")):
        return leading(value)
    return plain_fault(value)


def block_fault(value: RawValue) -> Problem | None:
    if re.match(r".[-+]?\d", value.text):  # the header says how far the text is indented
        return None
    numbers = [number for number in range(value.where.line + 1, value.end) if value.lines[number].strip()]
    for number in numbers:
        depth, wanted = indentation(value.lines[number]), indentation(value.lines[numbers[0]])
        if depth < wanted and not is_blank(value.lines[number]):
            refuse_key(value, number)
            message = f"this line starts left of its text's first line (line {numbers[0] + 1}); line the two up"
            return Problem("yaml", message, Place(value.where.name, number, depth))
    return None


def quote_fault(value: RawValue) -> Problem | None:
    mark, whole = value.text[0], cure(value.text)
    found = QUOTATION.match(value.text)
    if not found:
        message = f"YAML reads a leading `{mark}` as a quotation, and it is never closed; close it, or {whole}"
        return Problem("needs-quotes", message, value.where)
    if mark == '"' and (stop := trips_at(found[0])) is not None:
        return Problem("needs-quotes", BAD_ESCAPE, value.place(stop))
    if mark == "'" and re.match(r"\w'\w", value.text[found.end() - 2 :]):
        message = "this apostrophe ends the quoted text; type it twice (''), or put the text in double quotes"
        return Problem("needs-quotes", message, value.place(found.end() - 1))
    message = f"YAML reads a leading `{mark}` as quoting the whole text, but more follows the quotation; {whole}"
    return trailing(value, found.end(), Problem("needs-quotes", message, value.where))


def trailing(value: RawValue, end: int, problem: Problem) -> Problem | None:
    """`problem`, if anything but comments comes after `end`."""
    for offset, rest in enumerate(value.text[end:].split("\n")):
        if rest.strip()[:1] not in ("", "#"):
            if offset:
                refuse_key(value, value.place(end).line + offset)
            return problem
    return None


def refuse_key(value: RawValue, number: int) -> None:
    """Raises if a line that YAML would add to the value above is really a key."""
    head = HEAD.match(value.lines[number])
    if head and (key := head["key"]) and (key in OWN_KEYS or value.lines[number].endswith(f"  {key}:")):
        message = f"{quoted(key)} is indented under a line that already has its value"
        remedy = "line it up with the keys that it goes with"
        if key in keys.DECLARATION and value.key and value.key not in OWN_KEYS:
            start = quoted("start: " + value.text.partition("\n")[0].strip())
            remedy = f"if `{value.key}` is a variable, move its value to a line beside this one, as {start}"
        raise Misplaced(
            "yaml", f"{message}; {remedy}", Place(value.where.name, number, indentation(value.lines[number]))
        )


def plain_fault(value: RawValue) -> Problem | None:
    """The fault in unquoted text: a colon that would make a key, or words after what would be a comment."""
    start = 0  # of the line, in the text
    comment = None  # where the first one starts
    first = value.text.partition("\n")[0]
    for offset, line in enumerate(value.text.split("\n")):
        found = COMMENT.search(line)
        words = line[: found.start()] if found else line
        colon = COLON.search(words) if comment is None else None
        if words.strip() and (comment is not None or colon):
            if offset and not value.key:
                if re.match(r"[\w.]+:[^ ]", first):
                    raise Misplaced(*traps.tight_colon(first, value.where).args)
                if colon and (problem := bare_label(value) or no_colon(first, value.where)):
                    raise Misplaced(*problem.args)
            if offset:
                refuse_key(value, value.where.line + offset)
            if comment is not None:
                return traps.hash_in_prose(value.text[comment:], value.place(comment))
            assert colon
            if re.search(r" \? [^?]* $", words[: colon.start()]):
                return Problem("expression", TERNARY, value.place(start + colon.start()))
            return traps.colon_in_prose(value.text, value.place(start + colon.start()))
        if found and comment is None:
            comment = start + found.end() - 1
        start += len(line) + 1
    return None


def flow_fault(value: RawValue) -> Problem | None:
    text = value.text
    if (stop := trips_at(text)) is None:
        return None
    inside, closer = ("braces", "}") if text[0] == "{" else ("brackets", "]")
    before, char = text[:stop], text[stop : stop + 1]
    if char == "\\" and '"' in before:
        return Problem("needs-quotes", BAD_ESCAPE, value.place(stop))
    if before.rstrip().endswith(closer) and trips_at(before) is None:
        if char == closer:
            return Problem("yaml", f"this `{closer}` closes nothing; remove it", value.place(stop))
        return trailing(value, len(before.rstrip()), leading(value))
    quote = "put the whole text in quotes"
    if before.endswith("$") and char == "{":
        return Problem("needs-quotes", f"inside {inside}, YAML trips on `${{`; {quote}", value.place(stop - 1))
    if found := re.search(r"\s(#\S*)", before):
        return traps.hash_in_prose(found[1], value.place(found.start(1)))
    if re.search(r" \? [^?,]* $", before):
        return Problem("expression", TERNARY, value.place(stop))
    start = re.search(r"""(?:[\[{,:]\s|[\[{])\s*(?:(['"])(?:(?!: ).)*|([*&!])[^\s,]*\s*)$""", before)
    if start:
        index = max(start.start(1), start.start(2))
        if text[index] == "!":
            key = re.search(r"(\w+): *$", text[:index])
            return traps.tagged(value.place(index), key[1] if key else "", value.lines)
        other = "double quotes" if text[index] == "'" else "'single quotes'"
        message = f"YAML trips on the leading `{text[index]}` of this text; put the whole text in {other}"
        return Problem("needs-quotes", message, value.place(index))
    if not char:
        remedy = "put any text with a brace in quotes" if re.match(r"\{\w+: ", text) else cure(text)
        return Problem("yaml", f"this `{text[0]}` is never closed; add `{closer}`, or {remedy}", value.where)
    if char == ":" and (key := re.search(r"\s(\w+)$", before)) and key[1] in OWN_KEYS:
        return Problem("yaml", f"a comma is missing before `{key[1]}`; add one", value.place(key.start(1)))
    return Problem("needs-quotes", f"inside {inside}, YAML trips on this `{char}`; {quote}", value.place(stop))


def bare_label(value: RawValue) -> Problem | None:
    """The fault of a label without `choice:`, such as `- Sleep` with a choice's keys below it."""
    number, column = value.where.line, value.where.column
    dash = len(value.lines[number][:column].rstrip()) - 1
    above = (line for line in value.lines[max(0, number - traps.NEAR) : number][::-1] if not is_blank(line))
    parent = next((line for line in above if indentation(line) <= dash and not line.startswith("-", dash)), "")
    label = value.text.partition("\n")[0].strip()
    if parent.strip().lower() != "choices:" or label.split()[0] in OWN_KEYS:
        return None
    return Problem("yaml", f"a choice starts with its own key; write {quoted(f'- choice: {label}', 70)}", value.where)


def no_colon(text: str, where: Where) -> Problem | None:
    word = re.split(r"[\s=;：]", text)[0]
    if word in OWN_KEYS or re.fullmatch(r"\w+(?:[;：]?\s*| *= *\w+| - .*)", text):
        return Problem("yaml", f"{quoted(word)} has no colon after it; write {quoted(word + ':')}", where)
    return None


def leading(value: RawValue) -> Problem:
    """The fault of a text that starts with one of YAML's own signs."""
    opener = value.text[0]
    if opener == "-" and re.match(r"- +\w+: ", value.text):
        return Problem("yaml", "a list starts on the line below its key; move this `- ` down", value.where)
    shown = "backtick" if opener == "`" else f"`{opener}`"
    whole = cure(value.text)
    return Problem("needs-quotes", f"YAML reads a leading {shown} {OPENERS[opener]}; {whole}", value.where)


def trips_at(text: str) -> int | None:
    """Where YAML gives up on a value by itself, if it does."""
    try:
        for _ in iter(event_source(f"k: {text}"), None):
            pass
    except yaml.MarkedYAMLError as error:
        stop = max(0, error.problem_mark.index - len("k: ")) if error.problem_mark else 0
        if re.search("escape|hexdecimal", error.problem or ""):  # the parser may have stopped just past the backslash
            return max(0, text.rfind("\\", 0, stop + 1))
        return stop
    return None
