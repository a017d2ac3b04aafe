"""A finite stand-in for all the texts that variables can hold, including whatever a player types.

Texts are only ever compared for equality. So a text that the story cannot spell matters only in which other variables
hold it too, and it is enough to have one more such stranger than there are variables.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count, product
from math import prod

from adventure.core.formula import STRICT, Formula, parts
from adventure.core.intervals import Lookup, interval, is_numeric
from adventure.core.sheet import TEXT, spelled
from adventure.core.wording import can_be_typed
from adventure.prove.flow import EdgeKind, Flow

SPELLING_LIMIT = 256  # texts that one formula is taken to build, one by one

fold, capital = STRICT["fold"], STRICT["capital"]


def strangers() -> Iterator[str]:
    """Different answers, without end."""
    return (f"word{number}" for number in count(1))


class TextCodes:
    """A number for each text. Those that can be typed come first: the story's own, and then strangers."""

    def __init__(self, flow: Flow, overall: Lookup) -> None:
        self.overall = overall
        self.starts = {key: slot.start for key, slot in flow.slots.items() if slot.type == TEXT}
        self.written: dict[str, list[Formula]] = defaultdict(list)
        self.held: dict[str, set[str] | None] = {}
        formulas: set[Formula] = set()
        for location in flow.locations if self.starts else ():
            formulas.update(watchpoint.test for watchpoint in location.watchpoints)
            for edge in location.edges:
                formulas.update([edge.guard, *(formula for _, formula in edge.effects)])
                for key, formula in edge.effects:
                    self.written[key].append(formula)
                if edge.kind is EdgeKind.ANSWER:
                    self.held[edge.label] = None
        texts = {part for formula in formulas for part in parts(formula) if part.type == TEXT}
        spelt = set(self.starts.values()).union(*[self.spellings(text) or () for text in texts])
        spelt |= {capital(each) for text in spelt for each in (text, fold(text))} | set(map(fold, spelt))
        self.answers = sorted(filter(can_be_typed, spelt))
        others = sorted(spelt.difference(self.answers))
        room = len(self.starts) + 1
        self.typed = len(self.answers) + room  # the codes below this can be typed
        self.codes = dict(zip(self.answers, count())) | dict(zip(others, count(self.typed)))
        self.size = self.typed + len(others) + room

    def spellings(self, text: Formula) -> set[str] | None:
        """Every value that a text can have, or None if there are too many or a player has a say in it."""
        match text.op, text.args:
            case "const", [words]:
                return {words}
            case "slot", [key]:
                return self.values(key)
            case "spell", [value]:
                if not is_numeric(value.type):
                    return None
                low, high = interval(value, self.overall)
                return {spelled(n, value.type) for n in range(low, high + 1)} if high - low < SPELLING_LIMIT else None
        operands = [self.spellings(arg) for arg in text.args if arg.type == TEXT]
        finite = [each for each in operands if each is not None]
        if len(finite) < len(operands):
            return None
        if text.op in ("if", "named"):
            return set[str]().union(*finite)
        if prod(map(len, finite)) > SPELLING_LIMIT:
            return None
        return {applied(text.op, pieces) for pieces in product(*finite)}

    def values(self, key: str) -> set[str] | None:
        """The same for a slot. One that is built from itself has too many."""
        if key not in self.held:
            self.held[key] = None
            written = [self.spellings(formula) for formula in self.written[key]]
            if None not in written:
                self.held[key] = {self.starts[key]}.union(*filter(None, written))
        return self.held[key]

    def encoded(self, values: Mapping[str, str]) -> Iterator[tuple[str, int]]:
        """The code of each text slot in a state. Strangers are numbered as they come."""
        met: dict[str, int] = {}
        for key in self.starts:
            text = values[key]
            code = self.codes.get(text, self.codes.get(fold(text)))
            if code is None:
                first = len(self.answers) if can_be_typed(text) else self.size - len(self.starts) - 1
                code = met.setdefault(fold(text), first + len(met))
            yield key, code


def applied(op: str, texts: tuple[str, ...]) -> str:
    """`fold`, `capital` or `join`, with no limit on length."""
    return "".join(texts) if op == "join" else str(STRICT[op](*texts))
