"""A writer's expressions, checked for names and types and compiled to formulas. Their text is never run."""

import ast
import re
from collections.abc import Collection

from adventure.rules.ruleset import Function
from adventure.rules.sheet import FLAG, NUMBER, NUMBER_LIMIT, TEXT, Formula, Sort, constant
from adventure.scenario import operators
from adventure.scenario.problems import listed, quoted, suggestion

LENGTH_LIMIT = 1000
DEPTH_LIMIT = 64
KEYWORDS = {"and", "or", "not", "if", "else", "in"}
TRUTH = {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}
TOKEN = re.compile(r"""\s*(?:([\w.]+|'[^']*'|"[^"]*")|(//|[=!<>]=|[-+*<>(),\[\]])|(&&|\|\||\S))""")
STRAYS = {
    "=": "write `==` to compare",
    "!": "write `not`",
    "&&": "write `and`",
    "&": "write `and`",
    "||": "write `or`",
    "|": "write `or`",
    "/": "write `//`, which divides and rounds down",
    "$": "`${...}` is for text, so write the bare name here",
    "?": "write `A if CONDITION else B`",
    "'": "close the quotation",
    '"': "close the quotation",
    **dict.fromkeys("‘’“”", "use straight quotes"),
    **dict.fromkeys("–—−", "use a plain `-`"),
}
SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}


class BadExpression(Exception):
    def __init__(self, code: str, message: str) -> None:
        self.code = code
        self.message = message


class Scope:
    """The names that expressions may use. The scenario's own win over the rule set's, which match in any case."""

    def __init__(self) -> None:
        self.own: dict[str, Formula] = {}
        self.given: dict[str, Formula | Function] = {}
        self.lengths: dict[str, int] = {}  # of named expressions, written out
        self.faulty: set[str] = set()  # declared but unreadable, and already reported

    def find(self, name: str) -> Formula | Function | None:
        owner, dot, rest = name.rpartition(".")
        return self.own.get(name) or self.given.get(owner + dot + rest.lower())


def describe(sort: Sort) -> str:
    if sort.name == "word":
        return f"one of {listed(sort.words)}"
    return {"number": "a number", "flag": "true or false", "text": "text", "set": "a set"}[sort.name]


class Expression:
    """Compiles one expression. `mentions` are its functions' bare words, to be looked up when all are known."""

    def __init__(self, source: str, scope: Scope) -> None:
        if len(source) > LENGTH_LIMIT:
            raise BadExpression("too-big", "this expression is over 1,000 characters; split it between variables")
        self.source = source
        self.scope = scope
        self.atoms: list[str] = []
        self.mentions: list[tuple[str, Function]] = []
        self.names: set[str] = set()
        self.length = len(source)

    def compile(self, wanted: Sort | None) -> Formula:
        formula = self.expect(self.parse(), wanted, 0)
        if self.length > 2 * LENGTH_LIMIT:
            raise BadExpression("too-big", "with its named expressions written out, this is too long; simplify it")
        return formula

    def parse(self) -> ast.expr:
        """Python's grammar, but none of its words: a writer may well call a variable `pass` or a word `007`."""
        parts = []
        for atom, sign, stray in TOKEN.findall(self.source):
            if stray:
                raise BadExpression("expression", f"`{stray}` has no meaning here; {STRAYS.get(stray, 'remove it')}")
            if sign or atom.lower() in KEYWORDS:
                parts.append(sign or atom.lower())
            else:
                parts.append(f"a{len(self.atoms)}")
                self.atoms.append(atom)
        if len(parts) == 1 and not self.atoms:  # a lone `in` or `not` can only be a word
            parts, self.atoms = ["a0"], [self.source.strip()]
        try:
            return ast.parse(" ".join(parts), mode="eval").body
        except (SyntaxError, RecursionError, MemoryError):
            raise self.unreadable() from None

    def unreadable(self) -> BadExpression:
        cure = "write `==` for `is`" if "is" in self.atoms else "check its operators and brackets"
        return BadExpression("expression", f"{quoted(self.source)} is not a whole expression; {cure}")

    def atom(self, node: ast.expr) -> str:
        return self.atoms[int(node.id[1:])] if isinstance(node, ast.Name) else ""

    def expect(self, node: ast.expr, wanted: Sort | None, depth: int) -> Formula:
        formula = self.formula(node, wanted, depth + 1)
        if wanted is None or formula.sort == wanted or (wanted, formula.sort) == (NUMBER, FLAG):
            return formula
        cure = "compare it with something" if wanted == FLAG else "change one or the other"
        what = quoted(self.atom(node) or self.source)
        raise BadExpression(
            "wrong-type", f"{what} gives {describe(formula.sort)} where {describe(wanted)} is needed; {cure}"
        )

    def formula(self, node: ast.expr, hint: Sort | None, depth: int) -> Formula:
        if depth > DEPTH_LIMIT:
            raise BadExpression("too-big", f"this expression is nested more than {DEPTH_LIMIT} deep; simplify it")
        match node:
            case ast.Name():
                return self.name(self.atom(node), hint)
            case ast.UnaryOp(ast.Not(), operand):
                return operators.negation(self.expect(operand, FLAG, depth))
            case ast.UnaryOp(ast.USub(), operand):
                return operators.binary("-", constant(0), self.expect(operand, NUMBER, depth))
            case ast.UnaryOp(ast.UAdd()):
                raise BadExpression("expression", "a leading `+` adds to nothing; name the variable, as in `coins + 1`")
            case ast.BoolOp(op, values):
                join = operators.all_of if isinstance(op, ast.And) else operators.any_of
                return join(*(self.expect(value, FLAG, depth) for value in values))
            case ast.BinOp():
                return self.arithmetic(node, hint, depth)
            case ast.Compare(left, ops, rights):
                pairs = zip([left, *rights], ops, rights, strict=False)
                return operators.all_of(*(self.comparison(a, op, b, depth) for a, op, b in pairs))
            case ast.IfExp(test, body, orelse):
                then = self.formula(body, hint, depth + 1)
                otherwise = self.expect(orelse, NUMBER if then.sort == FLAG else then.sort, depth)
                return operators.either(self.expect(test, FLAG, depth), then, otherwise)
            case ast.List(items) if hint and hint.name == "set":
                held = {self.member(item, hint) for item in items}
                return operators.set_of(hint, [constant(int(place in held), FLAG) for place in range(len(hint.words))])
            case ast.Call(ast.Name() as function, arguments, []):
                return self.call(self.atom(function), arguments, depth)
        raise self.unreadable()

    def name(self, name: str, hint: Sort | None) -> Formula:
        if hint and hint.name == "word" and (word := find_word(name.strip("'\""), hint.words)):
            return constant(hint.words.index(word), hint)
        if name[0] in "'\"":
            return constant(name[1:-1], TEXT)
        found = self.scope.find(name)
        if isinstance(found, Formula):
            self.names.add(name)
            self.length += self.scope.lengths.get(name, 0)
            return found
        if found:
            raise BadExpression("expression", f"`{name}` needs something in brackets; write `{name}(...)`")
        if name.lower() in TRUTH:
            return constant(TRUTH[name.lower()], FLAG)
        if name.isdecimal():
            if int(name) > NUMBER_LIMIT:
                raise BadExpression("too-big", "numbers go up to 1,000,000,000; use a smaller one")
            return constant(int(name))
        raise self.unknown(name, hint)

    def unknown(self, name: str, hint: Sort | None) -> BadExpression:
        if name in self.scope.faulty:
            return BadExpression("", "")
        if re.fullmatch(r"\d*\.\d*", name):
            return BadExpression("expression", f"{quoted(name)} is not a whole number; round it")
        words = hint.words if hint else ()
        cure = f"use {listed(words)}" if words else "declare it under `variables`, or put it in quotes if it is text"
        joined = re.search(rf"[\w-]*(?:\w-{re.escape(name)}|{re.escape(name)}-\w)[\w-]*", self.source)
        cure = suggestion(joined[0] if joined else name, [*self.scope.own, *self.scope.given, *words], cure)
        return BadExpression("unknown-name", f"nothing is called {quoted(name)}; {cure}")

    def member(self, node: ast.expr, sort: Sort) -> int:
        name = self.atom(node).strip("'\"")
        if not (word := find_word(name, sort.words)):
            cure = suggestion(name, sort.words, f"use {listed(sort.words)}")
            raise BadExpression("unknown-name", f"{quoted(name or self.source)} is not in this set's list; {cure}")
        return sort.words.index(word)

    def arithmetic(self, node: ast.expr, hint: Sort | None, depth: int) -> Formula:
        terms = []
        while isinstance(node, ast.BinOp):  # a long sum leans left; a loop keeps it within the depth limit
            terms.append((SIGNS[type(node.op)], node.right))
            node = node.left
        total = self.formula(node, hint, depth + 1)
        for sign, term in reversed(terms):
            if total.sort.name == "set" and sign in "+-":
                members = list(total.args)
                members[self.member(term, total.sort)] = constant(int(sign == "+"), FLAG)
                total = operators.set_of(total.sort, members)
            elif total.sort in (NUMBER, FLAG):
                total = operators.binary(sign, total, self.expect(term, NUMBER, depth))
            else:
                raise BadExpression("wrong-type", f"`{sign}` needs numbers, not {describe(total.sort)}; use a number")
        return total

    def comparison(self, left: ast.expr, op: ast.cmpop, right: ast.expr, depth: int) -> Formula:
        if isinstance(op, ast.In | ast.NotIn):
            found = self.membership(left, right, depth)
            return found if isinstance(op, ast.In) else operators.negation(found)
        other = self.scope.find(self.atom(right))
        a = self.formula(left, other.sort if isinstance(other, Formula) else None, depth + 1)
        b = self.expect(right, NUMBER if a.sort == FLAG else a.sort, depth)
        sign = SIGNS[type(op)]
        if a.sort.name in ("text", "set") and sign not in ("==", "!="):
            raise BadExpression("wrong-type", f"{describe(a.sort)} has no order; compare it with `==` or `!=`")
        return operators.binary(sign, a, b)

    def membership(self, left: ast.expr, right: ast.expr, depth: int) -> Formula:
        if isinstance(right, ast.Tuple | ast.List) and right.elts:
            value = self.formula(left, None, depth + 1)
            self.length += len(right.elts) * self.scope.lengths.get(self.atom(left), 0)
            return operators.among(value, [self.expect(item, value.sort, depth) for item in right.elts])
        found: Formula = (held := self.a_set(right, "in", depth)).args[self.member(left, held.sort)]
        return found

    def a_set(self, node: ast.expr, user: str, depth: int) -> Formula:
        held = self.formula(node, None, depth + 1)
        if held.sort.name != "set":
            raise BadExpression(
                "wrong-type", f"`{user}` needs a set, not {describe(held.sort)}; declare one with `set_of`"
            )
        return held

    def call(self, name: str, arguments: list[ast.expr], depth: int) -> Formula:
        name = name.lower()
        if name in ("min", "max"):
            if len(arguments) < 2:
                raise BadExpression("expression", f"`{name}` needs two or more numbers; write `{name}(a, b)`")
            return operators.extreme(name, [self.expect(argument, NUMBER, depth) for argument in arguments])
        function = self.scope.given.get(name)
        if name != "count" and not isinstance(function, Function):
            known = ["min", "max", "count", *(key for key, f in self.scope.given.items() if isinstance(f, Function))]
            raise BadExpression(
                "unknown-name",
                f"no function is called {quoted(name)}; {suggestion(name, known, f'use {listed(known)}')}",
            )
        if len(arguments) != 1:
            raise BadExpression("expression", f"`{name}` takes one thing in its brackets; give it exactly one")
        if not isinstance(function, Function):
            return operators.count(self.a_set(arguments[0], name, depth))
        if function.words is None:
            return function.make(self.expect(arguments[0], NUMBER, depth))
        if not (word := self.atom(arguments[0]).strip("'\"")):
            raise BadExpression(
                "expression", f"`{name}` takes one {function.noun}; quote it if it has dashes or spaces"
            )
        word = find_word(word, function.words) or word
        self.mentions.append((word, function))
        return function.make(word)


def find_word(word: str, words: Collection[str]) -> str | None:
    return word if word in words else word.lower() if word.lower() in words else None
