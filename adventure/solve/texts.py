"""The text that each node shows. Words decide nothing, except that arithmetic in them can stop a play."""

from collections.abc import Callable, Iterator

from adventure.core import operators
from adventure.core.formula import ALWAYS, BadArithmetic, Formula
from adventure.core.sheet import FLAG, Sheet
from adventure.engine.nodes import Attempt, End, Menu, Node, Question, Say
from adventure.rules.check import Check
from adventure.rules.steps import Offer
from adventure.story.text import Marked, Pick, Styled, Text, Vary, text_reads, value_at


class Probe(Formula):
    """A flag that Python works out, standing where the solver expects a formula."""

    def __init__(self, value: Callable[[Sheet], int], reads: frozenset[str]) -> None:
        super().__init__("and", (), FLAG)
        self.op, self.value, self.reads = "probe", value, reads


def both(a: Formula, b: Formula) -> Formula:
    return b if a is ALWAYS else a if b is ALWAYS else operators.all_of(a, b)


def offers_reason(check: Check) -> Formula:
    def offered(sheet: Sheet) -> bool:
        step = check.begin(Sheet(dict.fromkeys(check.writes, 0) | sheet))
        return isinstance(step, Offer) and any(option.reason for option in step.options)

    return Probe(offered, check.reads)


def locked_test(fresh: Formula, available: Formula) -> Formula:
    return both(fresh, operators.negation(available))


def texts_at(node: Node) -> Iterator[tuple[Text, Formula]]:
    """Each text that a node can show, and when."""
    match node:
        case Say():
            yield node.text, ALWAYS
        case End():
            yield node.scene.title, ALWAYS
        case Question():
            yield node.ask.prompt, ALWAYS
        case Attempt() if reason := node.check.prose:
            yield reason, offers_reason(node.check)
        case Menu():
            for choice, fresh, available, _ in node.entries:
                yield choice.label, fresh if choice.locked else available
                if choice.locked:  # with nothing available the menu is passed by, and its locks are never seen
                    shown = operators.any_of(*(entry.available for entry in node.entries))
                    yield choice.locked, both(locked_test(fresh, available), shown)


def rehearse(text: Text, sheet: Sheet) -> None:
    """Works out every value in a text, in each item of a varying passage. Raises `Problem`."""
    for passage in text:
        if isinstance(passage, Pick):
            rehearse(case.text if (case := passage.chosen(sheet)) else (), sheet)
        elif isinstance(passage, Vary):
            for item in passage.items:
                rehearse(item, sheet)
        elif isinstance(passage, Styled | Marked):
            rehearse(passage.text, sheet)
        else:
            for insert in passage.inserts:
                value_at(insert, sheet, passage.where)


def hazard(text: Text, when: Formula) -> Formula:
    def shown(sheet: Sheet) -> int:
        try:
            if when.value(sheet):
                rehearse(text, sheet)
        except BadArithmetic:
            pass  # the node itself meets a condition that fails
        return 0

    return Probe(shown, text_reads(text) | when.reads)
