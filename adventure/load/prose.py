"""What YAML takes out of a writer's prose before we see it: line breaks, and quotation marks."""

import re

from adventure.core.problems import Problem
from adventure.load.yaml.nodes import Scalar

WHITESPACE = re.compile(r"[ \t\n]+")
ESCAPED_BREAK = re.compile(r"\\\n[ \t]*")
# What plain YAML would trip on or drop: a sign at the start, a colon, a comment, an escape or a space at either end.
NEEDS_QUOTES = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`\s]|:\s|:$|\s#|\\|\s$""")
NEEDS_QUOTES_IN_BRACES = re.compile(r"[,\[\]{}?:]")
SENTENCE = re.compile(r"[^\W\d_].*(?:[.!?,…—。！？؟।]|--)\*?$", re.DOTALL)


def source_of(node: Scalar, lines: list[str]) -> str:
    """The value as it stands in the file, with any quotes."""
    if node.where.line == node.end.line:
        return lines[node.where.line][node.where.column : node.end.column]
    held = lines[node.where.line : node.end.line + 1]
    if len(held) <= node.end.line - node.where.line:  # it ends with the file
        held.append("")
    held[-1] = held[-1][: node.end.column]
    held[0] = held[0][node.where.column :]
    return "\n".join(held)


def with_line_breaks(node: Scalar, lines: list[str]) -> str:
    """The text with the line breaks that YAML has made spaces, since in Chinese and Japanese they are not."""
    if node.style == "|" or node.where.line == node.end.line or node.text.isascii() or not lines:
        return node.text
    source = source_of(node, lines)
    if node.style == '"':
        source = ESCAPED_BREAK.sub("", source).replace("\\n", "\n")
    if node.style in ("'", '"'):
        source = source[:-1]
    # Gaps are paired from the end, since the source may begin with a header or an anchor.
    written = WHITESPACE.findall(source.rstrip(" \t\n"))
    text = list(node.text)
    for gap, as_typed in zip(reversed([*WHITESPACE.finditer(node.text.rstrip(" \t\n"))]), written[::-1], strict=False):
        if "\n" in as_typed and "\n" not in gap[0]:
            text[gap.start()] = "\n"
    return "".join(text)


def dropped_quotes(node: Scalar, lines: list[str]) -> Problem | None:
    """A sentence in double quotes that YAML did not need, which the writer probably meant as speech."""
    if node.style != '"' or node.end.line >= len(lines) or not SENTENCE.search(node.text[-200:]):
        return None
    before = lines[node.where.line][max(0, node.where.column - 80) : node.where.column]
    after = lines[node.end.line][node.end.column : node.end.column + 80]
    in_braces = after.lstrip().startswith((",", "]", "}"))
    is_json = re.search(r'"\s*:\s*$', before) or lines[0].startswith("{")
    if is_json or (in_braces and NEEDS_QUOTES_IN_BRACES.search(node.text)):
        return None
    if NEEDS_QUOTES.search(source_of(node, lines)[1:-1]):
        return None
    if len(node.text) <= 56 and "\n" not in node.text:
        cure = "write '\"" + node.text.replace("'", "''") + "\"'"
    else:
        cure = "write `|` after the key or dash, and the text with its quotes on the lines below"
    message = f"YAML drops these quotation marks; for speech {cure}, or else remove them"
    return Problem("dropped-quotes", message, node.where)
