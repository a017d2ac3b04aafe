"""A writer's expressions, checked for names and types and compiled to formulas. Their text is never run."""

import ast
import re
from collections.abc import Callable, Collection
from itertools import chain, islice
from typing import Any, NamedTuple, TypeAlias

from adventure.core import operators
from adventure.core.formula import Formula, constant, reading
from adventure.core.grammar import BadExpression, parse, unreadable
from adventure.core.letters import as_declared
from adventure.core.limits import DEPTH_LIMIT
from adventure.core.problems import listed, now_called, quoted, suggestion
from adventure.core.sheet import FLAG, NUMBER, NUMBER_LIMIT, TEXT, ValueType

OWN_FUNCTIONS = ("min", "max", "count", "capital")
CHANCE_ELSEWHERE = ("random", "rand", "randint", "rnd", "dice")

TRUTH = {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}
# With named expressions written out. They bound the time and the stack that working one out can take.
STEP_LIMIT, HEIGHT_LIMIT = 10_000, 150
SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}


class Function(NamedTuple):
    """A readable name with one argument: a bare word from `words`, or a number's formula if there are none.

    `words` may still be growing while the scenario is read, so it is consulted last. `within` has the scene that they
    are looked up in, if they belong to one.
    """

    make: Callable[[Any], Formula]
    words: Collection[str] | None = None
    noun: str = ""
    within: tuple[str, ...] = ()


# A name in an expression: its node, its kind, the name, a word's list or a choice's scene, and whether it is compared.
NameInExpression: TypeAlias = tuple[ast.expr, str, str, tuple[str, ...], bool]


class Scope:
    """The names that expressions may use. The scenario's own win over the rule book's, which match in any case."""

    def __init__(self, faulty: set[str]) -> None:
        self.own: dict[str, Formula] = {}
        self.given: dict[str, Formula | Function] = {}
        self.later: Collection[str] = ()  # the named expressions, which are declared in order
        self.faulty = faulty  # declared but unreadable, and already reported
        self.renamed: dict[str, str] = {}  # each variable's former names
        self.measures: dict[Formula, tuple[int, int]] = {}

    def measure(self, formula: Formula) -> tuple[int, int]:
        """How many steps a formula takes to work out, and how deep they go."""
        if formula.op in ("const", "slot"):
            return 1, 1
        if formula not in self.measures:
            parts = [self.measure(part) for part in formula.args if isinstance(part, Formula)] or [(0, 0)]
            self.measures[formula] = 1 + sum(steps for steps, _ in parts), 1 + max(height for _, height in parts)
        return self.measures[formula]

    def find(self, name: str) -> Formula | Function | None:
        """What a name means, if anything."""
        if name in self.own:
            return self.own[name]
        owner, dot, rest = name.rpartition(".")
        given = owner + dot + rest.lower()
        return self.own.get(as_declared(name, self.own)) or self.given.get(as_declared(given, self.given))


def roll_key(place: int) -> str:
    """The slot that holds the total of an expression's first roll, or its second, and so on."""
    return f"@roll:{place}"


def describe(value_type: ValueType) -> str:
    """A kind of value, in a writer's words."""
    if value_type.name == "word":
        return f"one of {listed(value_type.words)}"
    return {"flag": "true or false", "text": "text"}.get(value_type.name, f"a {value_type.name}")


class Expression:
    """Compiles one expression. `mentions` are its functions' bare words, to be looked up when all are known."""

    def __init__(self, source: str, scope: Scope) -> None:
        self.source = source
        self.scope = scope
        self.atoms: list[str] = []
        self.mentions: list[tuple[str, Function]] = []
        self.names: set[str] = set()
        self.references: list[NameInExpression] = []
        self.comparing = 0  # how many comparisons are open
        self.forks: list[Formula] = []  # each `A if CONDITION else B` in it
        self.rolls: dict[ast.expr, str] = {}  # the notation of each `roll(...)`, in order
        self.cost = 0  # of compiling it, in the values that a scenario's size is counted in

    def compile(self, wanted: ValueType | None) -> Formula:
        """The formula, of the `wanted` kind if there is one. Raises `BadExpression`."""
        tree, self.atoms = parse(self.source)
        formula = self.expect(tree, wanted, 0)
        steps, height = self.scope.measure(formula)
        if steps > STEP_LIMIT or height > HEIGHT_LIMIT:
            raise too_long()
        return formula

    def spend(self, cost: int) -> None:
        self.cost += cost
        if self.cost > 20 * STEP_LIMIT:  # `a < b < c` compiles `b` twice, and so doubles with each nesting
            raise too_long()

    def atom(self, node: ast.expr) -> str:
        """The name, number or quotation that a node is, or nothing if it is more than one."""
        return self.atoms[int(node.id[1:])] if isinstance(node, ast.Name) else ""

    def expect(self, node: ast.expr, wanted: ValueType | None, depth: int) -> Formula:
        """A node's formula, which must be of the `wanted` kind. A flag will do for a number."""
        formula = self.formula(node, wanted, depth + 1)
        if (
            wanted is None
            or formula.type is wanted
            or formula.type.is_like(wanted)
            or (wanted, formula.type) == (NUMBER, FLAG)
        ):
            return formula
        what = quoted(self.atom(node) or self.source)
        mismatch = f"{what} gives {describe(formula.type)} where {describe(wanted)} is needed"
        raise BadExpression("wrong-type", f"{mismatch}; {cure_for_kind(formula, wanted)}")

    def formula(self, node: ast.expr, hint: ValueType | None, depth: int) -> Formula:
        """A node's formula, counted against the limits. `hint` is the kind by which a bare word is read."""
        if depth > DEPTH_LIMIT:
            raise BadExpression("too-big", f"this expression is nested more than {DEPTH_LIMIT} deep; simplify it")
        formula = self.unchecked(node, hint, depth)
        self.spend(8 + len(formula.reads) // 4)
        if formula.type.name == "set" and not self.atom(node):  # a new set has a formula for each member
            self.spend(4 * len(formula.args))
        return formula

    def unchecked(self, node: ast.expr, hint: ValueType | None, depth: int) -> Formula:
        match node:
            case ast.Name():
                return self.name(node, hint)
            case ast.UnaryOp(ast.Not(), operand):
                return operators.negation(self.expect(operand, FLAG, depth))
            case ast.UnaryOp(ast.USub(), operand):
                return operators.binary("-", constant(0), self.expect(operand, NUMBER, depth))
            case ast.UnaryOp(ast.UAdd(), operand):
                number = self.expect(operand, NUMBER, depth)
                return operators.binary("+", constant(0), number) if number.type == FLAG else number
            case ast.BoolOp(op, values):
                join = operators.all_of if isinstance(op, ast.And) else operators.any_of
                return join(*(self.expect(value, FLAG, depth) for value in values))
            case ast.BinOp():
                return self.arithmetic(node, hint, depth)
            case ast.Compare(left, ops, rights):
                pairs = zip([left, *rights], ops, rights, strict=False)
                self.comparing += 1
                comparisons = [self.comparison(a, op, b, depth) for a, op, b in pairs]
                self.comparing -= 1
                return operators.all_of(*comparisons)
            case ast.IfExp(test, body, orelse):
                then = self.formula(body, hint or self.type_of(orelse), depth + 1)
                otherwise = self.expect(orelse, NUMBER if then.type == FLAG else then.type, depth)
                self.forks.append(operators.either(self.expect(test, FLAG, depth), then, otherwise))
                return self.forks[-1]
            case ast.List(items) if hint and hint.name == "set":
                return operators.holding(hint, {hint.words[self.member(item, hint)] for item in items})
            case ast.Call(ast.Name() as function, arguments, []):
                return self.call(self.atom(function), arguments, depth)
        raise unreadable(self.source, self.atoms)

    def roll(self, node: ast.expr) -> Formula:
        """The total of some dice, which are thrown into a slot before the expression is worked out."""
        self.rolls.setdefault(node, self.atom(node).partition("(")[2][:-1].strip())
        return reading(roll_key(list(self.rolls).index(node)))

    def type_of(self, node: ast.expr) -> ValueType | None:
        """The kind of the variable that a node names, by which a bare word on its other side is read."""
        found = self.scope.find(self.atom(node))
        return found.type if isinstance(found, Formula) else None

    def refer(self, node: ast.expr, kind: str, name: str, words: tuple[str, ...] = ()) -> None:
        self.references.append((node, kind, name, words, self.comparing > 0))

    def name(self, node: ast.expr, hint: ValueType | None) -> Formula:
        """The formula of one atom: a roll, an expected word, a quotation, a variable, a flag or a number."""
        name = self.atom(node)
        if name[-1] == ")":
            return self.roll(node)
        if hint and hint.name == "word" and (word := find_word(unquoted(name), hint.words)):
            self.refer(node, "word", word, hint.words)
            return constant(hint.words.index(word), hint)
        if name[0] in "'\"":
            return constant(unquoted(name), TEXT)
        found = self.scope.find(name)
        if isinstance(found, Formula):
            declared = as_declared(name, self.scope.own)
            self.names.add(declared)
            self.refer(node, "variable", declared)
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

    def unknown(self, name: str, hint: ValueType | None) -> BadExpression:
        """What is wrong with a name that means nothing."""
        if name in self.scope.faulty or name.partition(".")[0] in self.scope.faulty:
            return BadExpression("", "")
        if name in self.scope.renamed:
            return BadExpression("unknown-name", now_called(name, self.scope.renamed[name]))
        if name in self.scope.later:
            message = f"a named expression can use only those above it; move {quoted(name)} up, or break the circle"
            return BadExpression("unknown-name", message)
        if hint and hint.name == "set" and name in hint.words:
            return BadExpression(
                "wrong-type", f"{quoted(name)} is one member, not a set; add it with `+`, or write `[{name}]`"
            )
        if re.fullmatch(r"\d{0,3}d\d{1,4}", name) and self.scope.given:
            return BadExpression("unknown-name", f"{quoted(name)} is dice; under `set`, write `roll({name})`")
        chosen = self.scope.given.get("chosen")
        if isinstance(chosen, Function) and name in (chosen.words or ()):
            return BadExpression("unknown-name", f"{quoted(name)} is a choice; write {quoted(f'chosen({name})', 90)}")
        if re.fullmatch(r"\d*\.\d*", name):
            return BadExpression("expression", f"{quoted(name)} is not a whole number; round it")
        for owner, held in islice(self.scope.own.items(), 1000):
            if held.type.name == "set" and name in held.type.words:
                return BadExpression("unknown-name", f"{quoted(name)} is a member of a set; write `{name} in {owner}`")
        words = hint.words if hint else ()
        cure = f"use {listed(words)}" if words else "declare it under `variables`, or put it in quotes if it is text"
        joined = re.search(rf"[\w-]*(?:\w-{re.escape(name)}|{re.escape(name)}-\w)[\w-]*", self.source)
        cure = suggestion(joined[0] if joined else name, chain(words, self.scope.own, self.scope.given), cure)
        return BadExpression("unknown-name", f"nothing is called {quoted(name)}; {cure}")

    def member(self, node: ast.expr, value_type: ValueType) -> int:
        """The place of a word in a set's list."""
        name = unquoted(self.atom(node))
        word = find_word(name, value_type.words)
        if not word:
            cure = suggestion(name, value_type.words, f"use {listed(value_type.words)}")
            raise BadExpression("unknown-name", f"{quoted(name or self.source)} is not in this set's list; {cure}")
        self.refer(node, "word", word, value_type.words)
        return value_type.words.index(word)

    def arithmetic(self, node: ast.expr, hint: ValueType | None, depth: int) -> Formula:
        """A chain of `+`, `-`, `*`, `//` and `%` on numbers, or of `+` and `-` on a set."""
        terms = []
        while isinstance(node, ast.BinOp):  # a long sum leans left; a loop keeps it within the depth limit
            terms.append((SIGNS[type(node.op)], node.right))
            node = node.left
        terms.reverse()
        first = self.formula(node, hint, depth + 1)
        if first.type.name == "set" and all(sign in "+-" for sign, _ in terms):
            return self.changed_set(first, terms)
        if first.type not in (NUMBER, FLAG):
            cure = "join texts with `${...}`" if first.type == TEXT else "name the word itself, or count with a number"
            sign = next((sign for sign, _ in terms if sign not in "+-"), terms[0][0])
            raise BadExpression("wrong-type", f"`{sign}` needs numbers, not {describe(first.type)}; {cure}")
        added: list[Formula] = [first]
        taken: list[Formula] = []
        for sign, term in terms:
            number = self.expect(term, NUMBER, depth)
            if sign == "+":
                added.append(number)
            elif sign == "-":
                taken.append(number)
            else:
                product = operators.binary(sign, operators.total(added, taken), number)
                self.spend(len(product.reads) // 4)
                added, taken = [product], []
        return operators.total(added, taken)

    def changed_set(self, held: Formula, terms: list[tuple[str, ast.expr]]) -> Formula:
        members = list(held.args)
        for sign, term in terms:
            for member in term.elts if isinstance(term, ast.List) else [term]:
                members[self.member(member, held.type)] = constant(int(sign == "+"), FLAG)
        return operators.set_of(held.type, members)

    def comparison(self, left: ast.expr, op: ast.cmpop, right: ast.expr, depth: int) -> Formula:
        if isinstance(op, ast.In | ast.NotIn):
            found = self.membership(left, right, depth)
            return found if isinstance(op, ast.In) else operators.negation(found)
        hint = self.type_of(right)
        own = self.type_of(left)
        if own and find_word(self.atom(right), own.words):  # the expected word wins over a variable of its name
            hint = None
        a = self.formula(left, hint, depth + 1)
        b = self.expect(right, NUMBER if a.type == FLAG else a.type, depth)
        sign = SIGNS[type(op)]
        if a.type.name in ("text", "set") and sign not in ("==", "!="):
            raise BadExpression("wrong-type", f"{describe(a.type)} has no order; compare it with `==` or `!=`")
        return operators.binary(sign, a, b)

    def membership(self, left: ast.expr, right: ast.expr, depth: int) -> Formula:
        """Whether a value is among those in brackets, or a word is in a set."""
        if isinstance(right, ast.Tuple | ast.List) and right.elts:
            value = self.formula(left, None, depth + 1)
            return operators.among(value, [self.expect(item, value.type, depth) for item in right.elts])
        kind = self.type_of(left)
        if kind and kind.name == "word" and find_word(self.atom(right), kind.words):
            return self.comparison(left, ast.Eq(), right, depth)  # a list of one, whose brackets mean nothing
        held = self.a_set(right, "in", depth)
        return held.operands[self.member(left, held.type)]

    def a_set(self, node: ast.expr, user: str, depth: int) -> Formula:
        held = self.formula(node, None, depth + 1)
        if held.type.name != "set":
            raise BadExpression(
                "wrong-type", f"`{user}` needs a set, not {describe(held.type)}; declare one with `set_of`"
            )
        return held

    def call(self, name: str, arguments: list[ast.expr], depth: int) -> Formula:
        name = name.lower()
        if name in ("min", "max"):
            if len(arguments) < 2:
                raise BadExpression("expression", f"`{name}` needs two or more numbers; write `{name}(a, b)`")
            return operators.extreme(name, [self.expect(argument, NUMBER, depth) for argument in arguments])
        function = self.scope.given.get(name)
        if name not in OWN_FUNCTIONS and not isinstance(function, Function):
            if name in CHANCE_ELSEWHERE:
                raise BadExpression("unknown-name", f"no function is called `{name}`; {self.as_roll(arguments)}")
            known = [*OWN_FUNCTIONS, *(key for key, f in self.scope.given.items() if isinstance(f, Function))]
            raise BadExpression(
                "unknown-name",
                f"no function is called {quoted(name)}; {suggestion(name, known, f'use {listed(known)}')}",
            )
        if len(arguments) != 1:
            raise BadExpression("expression", f"`{name}` takes one thing in its brackets; give it exactly one")
        if name == "capital":
            return operators.capital(self.expect(arguments[0], None, depth))
        if not isinstance(function, Function):
            return operators.count(self.a_set(arguments[0], name, depth))
        if function.words is None:
            return function.make(self.expect(arguments[0], NUMBER, depth))
        if not (word := unquoted(self.atom(arguments[0]))):
            raise BadExpression(
                "expression", f"`{name}` takes one {function.noun}; quote it if it has dashes or spaces"
            )
        word = find_word(word, function.words) or word
        self.mentions.append((word, function))
        self.refer(arguments[0], function.noun, word, function.within)
        return function.make(word)

    def as_roll(self, arguments: list[ast.expr]) -> str:
        """How to say with `roll` what another tool's `random(1, 6)` says."""
        bounds = [int(self.atom(each)) for each in arguments if re.fullmatch(r"\d{1,9}", self.atom(each))]
        low, high = bounds if len(bounds) == 2 and bounds[0] <= bounds[1] else (1, 6)
        added = f"{low - 1:+}" if low != 1 else ""
        return f"under `set`, write `roll(d{high - low + 1}{added})`"


def cure_for_kind(formula: Formula, wanted: ValueType) -> str:
    """What to do about a value of the wrong kind."""
    if formula.type == TEXT and formula.op == "const":
        return "remove the quotes"
    if wanted != FLAG:
        return "change one or the other"
    if formula.op == "const":
        return "write `true` or `false`"
    cures = {"number": "compare it, as in `... > 0`", "set": "ask what is `in` it"}
    return cures.get(formula.type.name, "compare it with `==`")


def too_long() -> BadExpression:
    return BadExpression("too-big", "with any named expressions written out, this is too long; simplify it")


def unquoted(atom: str) -> str:
    """What a quotation holds, where a doubled quote stands for one. Any other atom is itself."""
    quote = atom[:1]
    return atom[1:-1].replace(quote * 2, quote) if quote in ("'", '"') else atom


def find_word(word: str, words: Collection[str]) -> str | None:
    """The word of a list that is meant: as typed, or else in lower case."""
    for spelling in (as_declared(word, words), word.lower()):
        if spelling in words:
            return spelling
    return None
