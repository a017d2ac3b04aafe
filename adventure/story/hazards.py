"""When a formula fails, as another formula that never does."""

from collections.abc import Iterable, Mapping

from adventure.core import operators
from adventure.core.formula import NEVER, BadArithmetic, Effect, Formula, constant, reading, within
from adventure.core.intervals import FALSE, Interval, interval
from adventure.core.limits import PRODUCT_LIMIT, TEXT_LIMIT
from adventure.core.sheet import FLAG, TEXT, Sheet, Slot, counter, spelled
from adventure.story.conditions import both, one_or_more, unless

CAPITAL_GROWTH = 2  # a capital can be three letters


class Overflows(Formula):
    """Whether a product or a joined text passes its limit, which the story's own operators cannot say."""

    __slots__ = ()

    def __init__(self, formula: Formula) -> None:
        def fails(sheet: Sheet) -> bool:
            try:
                formula.value(sheet)
            except BadArithmetic:
                return True
            return False

        super().__init__("named", (formula,), FLAG)
        self.op = "overflows"
        self.value = fails


def length_key(key: str) -> str:
    return f"length:{key}"


def length_slots(slots: Iterable[Slot]) -> list[Slot]:
    """A further slot for each text variable, which is never less than its length."""
    return [counter(length_key(slot.key), len(slot.start), TEXT_LIMIT) for slot in slots if slot.type == TEXT]


class Hazards:
    """Works out when formulas fail, in a story with these slots."""

    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self.slots = slots
        self.failures: dict[Formula, Formula] = {}

    def declared(self, key: str) -> Interval:
        return self.slots[key].low, self.slots[key].high

    def failure(self, formula: Formula) -> Formula:
        if not formula.operands:
            return NEVER
        if formula not in self.failures:
            inner = [self.failure(operand) for operand in formula.operands]
            if any(failure is not NEVER for failure in inner):
                inner = list(self.when_worked_out(formula, inner))
            self.failures[formula] = one_or_more([*inner, self.own_failure(formula)])
        return self.failures[formula]

    def holding(self, test: Formula) -> Formula:
        """A test that never fails, since it is false wherever it cannot be worked out."""
        return both(unless(self.failure(test)), test)

    def when_worked_out(self, formula: Formula, failures: list[Formula]) -> Iterable[Formula]:
        """The failure of each operand, allowing for those that `if`, `and` and `or` pass over."""
        args = formula.args
        if formula.op == "if":
            return failures[0], both(args[0], failures[1]), both(unless(args[0]), failures[2])
        if formula.op not in ("and", "or"):
            return failures
        going_on = args if formula.op == "and" else [unless(arg) for arg in args]
        return (
            operators.all_of(*going_on[:place], failure)
            for place, failure in enumerate(failures)
            if failure is not NEVER
        )

    def own_failure(self, formula: Formula) -> Formula:
        if formula.op in ("//", "%"):
            test = operators.binary("==", formula.args[1], constant(0))
        elif formula.op == "*":
            test = Overflows(formula)
        elif formula.op == "join":
            test = both(operators.binary(">", self.length(formula), constant(TEXT_LIMIT)), Overflows(formula))
        else:
            return NEVER
        return NEVER if interval(test, self.declared) == FALSE else test

    def length(self, text: Formula) -> Formula:
        """A number that is never less than a text's length."""
        match text.op, text.args:
            case "const", [words]:
                return constant(len(words))
            case "slot", [key]:
                return reading(length_key(key))
            case "join", pieces:
                return operators.total([self.length(piece) for piece in pieces])
            case "if", [test, then, otherwise]:
                return operators.either(test, self.length(then), self.length(otherwise))
            case "capital", [inner]:
                return operators.total([self.length(inner), constant(CAPITAL_GROWTH)])
            case "named", [inner]:
                return self.length(inner)
        [value] = text.args  # it is spelled
        if value.type.name == "set":
            return constant(max(len(spelled(words, value.type)) for words in ((), value.type.words)))
        low, high = interval(value, self.declared)
        extremes = range(low, high + 1) if value.type.words else (low, min(high, PRODUCT_LIMIT))
        return constant(max(len(spelled(each, value.type)) for each in extremes))

    def lengths(self, effects: Iterable[Effect]) -> list[Effect]:
        """What some effects do to the slots that bound the lengths of texts."""
        return [
            Effect(length_key(key), within(self.length(formula), 0, TEXT_LIMIT))
            for key, formula in effects
            if formula.type == TEXT
        ]
