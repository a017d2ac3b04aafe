"""Splits an expression into its parts, and explains the signs that writers bring from other languages."""

import ast
import re
from functools import lru_cache

from adventure.core.letters import marks_as_letters
from adventure.core.limits import DEPTH_LIMIT, LENGTH_LIMIT
from adventure.core.problems import quoted

KEYWORDS = {"and", "or", "not", "if", "else", "in"}
ROLL = r"(?i:roll)\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"  # dice have a notation of their own
TOKEN = re.compile(
    rf"""({ROLL}|[\w.]+|'(?:[^']|'')*'|"(?:[^"]|"")*")"""  # a roll, a name, a number or a quotation
    r"|(===|!==|=>|=<|<>|[-+]=|\+\+|\*\*|&&|\|\|)"  # a sign from another language
    r"|(//|[=!<>]=|[-+*%<>(),\[\]])"  # a sign of ours
    r"|(\S)"
)
UNCLOSED = "close the quotation, and double any quote inside it, as in `'it''s'`"
STRAYS = {
    "=": "write `==` to compare",
    "===": "write `==`",
    "!": "write `not`",
    "/": "write `//`, which divides and rounds down",
    **dict.fromkeys("?:", "write `A if CONDITION else B`"),
    "#": "put a space before it to start a comment",
    "×": "write `*`",
    **dict.fromkeys(["&&", "&"], "write `and`"),
    **dict.fromkeys(["||", "|"], "write `or`"),
    **dict.fromkeys(["!==", "<>", "≠"], "write `!=`"),
    **dict.fromkeys(["=>", "≥"], "write `>=`"),
    **dict.fromkeys(["=<", "≤"], "write `<=`"),
    **dict.fromkeys(["+=", "-=", "++"], "under `set`, write `coins: coins + 1`"),
    **dict.fromkeys(["**", "^"], "multiply with `*`"),
    **dict.fromkeys("${}", "`${...}` is for text, so write the bare name here"),
    **dict.fromkeys("'\"", UNCLOSED),
    **dict.fromkeys("‘’“”", "use straight quotes"),
    **dict.fromkeys("–—−", "use a plain `-`"),
}
IN_WORDS = {
    **dict.fromkeys(["more than", "greater than", "over", "above"], ">"),
    **dict.fromkeys(["less than", "fewer than", "under", "below"], "<"),
    "at least": ">=",
    "at most": "<=",
}


class BadExpression(Exception):
    """An expression that cannot be read. With no `code`, the cause has been reported already."""

    def __init__(self, code: str, message: str) -> None:
        self.code = code
        self.message = message


def tokens_of(source: str) -> list[tuple[str, str, str, str]]:
    """Each part of an expression, as the groups of `TOKEN`. Only one of them is not empty."""
    if source.isascii():
        return TOKEN.findall(source)
    tokens = []
    for found in TOKEN.finditer(marks_as_letters(source)):
        atom, foreign, sign, unknown = found.groups("")
        tokens.append((atom and source[found.start() : found.end()], foreign, sign, unknown))
    return tokens


@lru_cache(maxsize=1024)
def tree_of(shape: str) -> ast.expr:
    """Most of a story's expressions share a few shapes, such as `a0 == a1`."""
    return ast.parse(shape, mode="eval").body


def parse(source: str) -> tuple[ast.expr, list[str]]:
    """An expression's tree and its atoms, by Python's grammar.

    It has none of its words: a writer may well call a variable `pass` or a word `007`.
    Each name, number and quotation becomes `a0`, `a1`... in the tree, which is its place in the list.
    """
    if len(source) > LENGTH_LIMIT:
        raise BadExpression("too-big", "this expression is over 1,000 characters; split it between named expressions")
    parts: list[str] = []
    atoms: list[str] = []
    tokens = tokens_of(source)
    depth = 0
    after_value = False
    for place, (atom, foreign, sign, unknown) in enumerate(tokens):
        if stray := foreign or unknown:
            raise BadExpression("expression", f"`{stray}` has no meaning here; {STRAYS.get(stray, 'remove it')}")
        if sign in ("(", "["):
            depth += 1
        elif sign in (")", "]"):
            depth -= 1
        if depth > DEPTH_LIMIT:
            raise BadExpression("too-big", f"this expression is nested more than {DEPTH_LIMIT} deep; simplify it")
        word = atom.lower()
        # Where a value is due, `in` or `or` can only be one, as in `door == in`.
        is_keyword = word in KEYWORDS if after_value else word == "not" and has_operand(tokens[place + 1 : place + 2])
        if sign or is_keyword:
            parts.append(sign or word)
            after_value = sign in (")", "]") or (word == "not" and after_value)
        else:
            parts.append(f"a{len(atoms)}")
            atoms.append(atom)
            after_value = True
    try:
        return tree_of(" ".join(parts)), atoms
    except (SyntaxError, RecursionError, MemoryError):
        raise unreadable(source, atoms) from None


def place_of_atom(node: ast.expr) -> int:
    assert isinstance(node, ast.Name)
    return int(node.id[1:])


def has_operand(following: list[tuple[str, str, str, str]]) -> bool:
    return any(sign not in (")", "]", ",") for _, _, sign, _ in following)


def unreadable(source: str, atoms: list[str]) -> BadExpression:
    """What is wrong with an expression that the grammar refuses, going by the slips that writers make."""
    if not source.strip():
        return BadExpression("expression", "this expression is empty; write a name or a number in it")
    if found := re.search(r"(?i)\broll +(\d*d\w+)", source):
        cure = f"write `roll({found[1][:40]})`"
    elif re.search(r"\bchosen *\([^()]* [^()]*\)", source):
        cure = "`chosen` takes an id, not a label, so give the choice an `id`"
    elif found := re.search(r"(\w+) +(?:has|holds|contains|includes) +(\w+)", source):
        cure = f"to look in a set, write `{found[2]} in {found[1]}`"
    elif found := re.search(rf"(\w+) +(?:is +)?({'|'.join(IN_WORDS)}) +(\w+)", source):
        cure = f"write `{found[1]} {IN_WORDS[found[2]]} {found[3]}`"
    elif {"is", "equals"} & set(atoms):
        cure = "compare with `==` or `!=`"
    elif re.search(r"""\\['"]|\w'\w""", source):
        cure = "double any quote inside a quotation, as in `'it''s'`"
    elif source.count("(") != source.count(")"):
        cure = "give each `(` its `)`"
    elif re.search(r"\d,\d{3}", source):
        cure = "write numbers without commas"
    elif re.search(r"\b(?:and|or) +[=!<>]", source):
        cure = "name the variable on both sides, as in `n > 1 and n < 5`"
    elif re.search(r"\bif\b", source) and not re.search(r"\belse\b", source):
        cure = "write `A if CONDITION else B`"
    elif "," in source and "(" not in source:
        cure = "join conditions with `and` or `or`"
    else:
        cure = "check that it has a sign such as `==` or `and` between each two values, and a value on each side"
    return BadExpression("expression", f"{quoted(source)} is not a whole expression; {cure}")
