"""Turns formulas into decision diagrams."""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import product

from adventure.core.formula import COMPARISONS, STRICT, Formula
from adventure.core.intervals import FALSE, Lookup, interval, is_numeric
from adventure.core.sheet import TEXT, spelled
from adventure.prove.allowance import Allowance
from adventure.prove.bit_vectors import BitVector, Inexact, States, fixed
from adventure.prove.space import Space
from adventure.prove.text_codes import applied, fold


class Unknowns:
    """A further variable for each test that has no exact diagram. A search must allow for either answer."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self.variables: dict[Formula, States] = {}
        self.cube = space.true

    def of(self, test: Formula) -> States:
        if test not in self.variables:
            [number] = self.space.manager.add_vars(1)
            self.variables[test] = self.space.manager.var(number)
            self.cube &= self.variables[test]
        return self.variables[test]


class Encoder:
    """A translator of formulas for the states within some bounds. It reads any other as the nearest within them."""

    def __init__(self, space: Space, unknowns: Unknowns, bounds: Lookup, allowance: Allowance) -> None:
        self.space = space
        self.circuits = space.circuits
        self.unknowns = unknowns
        self.bounds = bounds
        self.allowance = allowance
        self.tests: dict[Formula, States] = {}
        self.numbers: dict[Formula, BitVector] = {}

    def test(self, formula: Formula) -> States:
        """The states in which a flag holds."""
        if formula not in self.tests:
            try:
                self.tests[formula] = self.new_test(formula)
            except Inexact:
                self.tests[formula] = self.unknowns.of(formula)
        return self.tests[formula]

    def new_test(self, formula: Formula) -> States:
        circuits, args = self.circuits, formula.args
        match formula.op:
            case "not":
                return ~self.test(args[0])
            case "and":
                return self.all_of(self.test(arg) for arg in args)
            case "or":
                return ~self.all_of(~self.test(arg) for arg in args)
            case "in":
                return ~self.all_of(~self.equal(args[0], item) for item in args[1:])
            case "==":
                return self.equal(*args)
            case "!=":
                return ~self.equal(*args)
            case "<" | ">" | "<=" | ">=":
                a, b = map(self.number, args if formula.op in ("<", ">=") else reversed(args))
                return circuits.less(a, b) if formula.op in ("<", ">") else ~circuits.less(a, b)
            case "overflows" if interval(formula, self.bounds) == FALSE:
                return circuits.false
            case "overflows" | "spent":
                raise Inexact
            case "like":
                pattern = args[1].args[0]
                return ~self.all_of(~states for text, states in self.texts(args[0]) if STRICT["like"](text, pattern))
        return ~circuits.equal(self.number(formula), fixed(0))

    def all_of(self, tests: Iterable[States]) -> States:
        states = self.circuits.true
        for test in tests:
            states &= test
            if states == self.circuits.false:
                break
        return states

    def equal(self, a: Formula, b: Formula) -> States:
        if a.type.name == "set":
            return self.all_of(self.test(x).equiv(self.test(y)) for x, y in zip(members(a), members(b), strict=True))
        if a.type == TEXT and None not in map(self.space.texts.spellings, (a, b)):
            ours = dict(self.texts(a))
            return ~self.all_of(~(states & ours[text]) for text, states in self.texts(b) if text in ours)
        return self.circuits.equal(self.number(a), self.number(b))

    def slot(self, key: str) -> BitVector:
        return self.space.read(key, self.space.limits[key] if key in self.space.texts.starts else self.bounds(key))

    def number(self, formula: Formula) -> BitVector:
        """A number, a flag, a word, or a text's code. Raises `Inexact`."""
        if formula not in self.numbers:
            self.allowance.check()
            self.numbers[formula] = self.new_number(formula)
        return self.numbers[formula]

    def new_number(self, formula: Formula) -> BitVector:
        circuits, op, args = self.circuits, formula.op, formula.args
        if op == "slot":
            return self.slot(args[0])
        if op == "named":
            return self.number(args[0])
        if op == "if":
            test = self.test(args[0])
            if test in (circuits.true, circuits.false):
                return self.number(args[1] if test == circuits.true else args[2])
            return circuits.select(test, self.number(args[1]), self.number(args[2]))
        if formula.type == TEXT:
            return self.code(formula)
        if op == "const":
            return fixed(int(args[0]))
        if op in (*COMPARISONS, "not", "and", "or", "in", "like", "spent", "overflows"):
            return circuits.of_flag(self.test(formula))
        operands = [self.number(arg) for arg in args]
        if op == "within":
            return circuits.clamp(operands[0], operands[1].low, operands[2].low)
        if op == "-":
            return circuits.add(operands[0], circuits.negated(operands[1]))
        work: dict[str, Callable[[BitVector, BitVector], BitVector]] = {
            "+": circuits.add,
            "count": circuits.add,
            "min": circuits.least,
            "max": circuits.greatest,
            "*": circuits.product,
            "//": circuits.quotient,
            "%": circuits.remainder,
        }
        return reduce(work[op], operands)

    def code(self, text: Formula) -> BitVector:
        circuits, codes = self.circuits, self.space.texts.codes
        if text.op in ("fold", "capital"):  # a stranger's code stands for it in any letter case
            code = inner = self.number(text.args[0])
            for words, number in codes.items():
                changed = applied(text.op, (words,))
                if changed != words:
                    new = codes.get(changed, codes[fold(words)])
                    code = circuits.select(circuits.equal(inner, fixed(number)), fixed(new), code)
            return code
        result = None
        for words, states in self.texts(text):
            if words not in codes:
                raise Inexact
            result = circuits.select(states, fixed(codes[words]), result) if result else fixed(codes[words])
        return result or fixed(0)

    def texts(self, text: Formula) -> Iterable[tuple[str, States]]:
        """Each value of a text that has only a few, with the states in which it has it."""
        circuits, known = self.circuits, self.space.texts
        values = known.spellings(text)
        if values is None:
            raise Inexact
        if text.op == "const":
            return [(text.args[0], circuits.true)]
        if text.op == "slot":
            return [(words, circuits.equal(self.number(text), fixed(known.codes[words]))) for words in sorted(values)]
        if text.op == "named":
            return self.texts(text.args[0])
        found = dict.fromkeys(sorted(values), circuits.false)
        if text.op == "spell":
            assert is_numeric(text.args[0].type)
            for value, states in circuits.cases(self.number(text.args[0])):
                words = spelled(value, text.args[0].type)
                found[words] = found.get(words, circuits.false) | states
        elif text.op == "if":
            test = self.test(text.args[0])
            for side, when in zip(text.args[1:], (test, ~test), strict=True):
                for words, states in self.texts(side):
                    found[words] |= when & states
        else:
            for pieces in product(*map(self.texts, text.args)):
                words = applied(text.op, tuple(piece for piece, _ in pieces))
                found[words] |= self.all_of(states for _, states in pieces)
        return found.items()


def members(held: Formula) -> tuple[Formula, ...]:
    """The flags of a set."""
    return members(held.args[0]) if held.op == "named" else held.args
