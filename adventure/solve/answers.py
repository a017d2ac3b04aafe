"""What a player might type: a few answers to each question that stand for all the rest."""

from collections.abc import Iterator
from itertools import count, islice

from adventure.core.formula import COMPARISONS, Formula, parts
from adventure.core.reaching import reached
from adventure.core.sheet import TEXT
from adventure.core.wording import can_be_typed
from adventure.solve.liveness import Liveness

ANSWER_COUNT_LIMIT = 1000  # at one question
# A text that only meets these matters only in which other texts it equals.
TELLS_ONLY_EQUALITY = ("==", "!=", "in", "if", "named", "fold")


class Answers:
    """Fills in a model's `answers`, for the questions whose answer can steer a play.

    A text needs every other that it could be compared with, and a stranger for each slot that it can be copied to.
    A number that is only compared with constants needs one value from each stretch between them.
    """

    def __init__(self, liveness: Liveness) -> None:
        self.model = model = liveness.model
        self.effects = liveness.live_effects
        self.read_by_rules = liveness.read_by_rules
        self.parts: set[Formula] = set()
        self.texts: list[str] = []
        self.is_complete = True
        if model.answers:
            formulas = [*liveness.live_tests, *(effect.formula for effect in self.effects)]
            self.parts = {part for formula in formulas for part in parts(formula)}
        read = self.read_by_rules.union(*(part.reads for part in self.parts))
        self.typed = [key for key in model.answers if key in read and model.slots[key].type == TEXT]
        for key in model.answers.keys() & read - set(self.typed):
            model.answers[key] = list(self.numbers(key))
        if self.typed:
            self.start_texts()

    def numbers(self, key: str) -> list[int]:
        slot = self.model.slots[key]
        uses = [part for part in self.parts if any(arg.op == "slot" and key in arg.reads for arg in part.operands)]
        figures = {arg.args[0] for part in uses for arg in part.operands if arg.op == "const"}
        is_only_compared = (
            key not in self.read_by_rules
            and all(part.op in COMPARISONS or part.op == "in" for part in uses)
            and all(arg.op == "const" or arg.args == (key,) for part in uses for arg in part.operands)
            and all(effect.formula.op != "slot" or key not in effect.formula.reads for effect in self.effects)
        )
        if not is_only_compared and slot.high - slot.low < ANSWER_COUNT_LIMIT:
            return list(range(slot.low, slot.high + 1))
        self.is_complete &= is_only_compared
        near = {figure + step for figure in figures for step in (-1, 0, 1)} | {slot.low, slot.high}
        return sorted(int(value) for value in near if slot.low <= value <= slot.high)

    def start_texts(self) -> None:
        def copied_to(key: str) -> Iterator[str]:
            return (other for other, formula in self.effects if formula.type == TEXT and key in formula.reads)

        holders = reached(self.typed, copied_to)
        for part in self.parts:
            texts = [arg for arg in part.operands if arg.type == TEXT]
            takes_apart = part.op not in TELLS_ONLY_EQUALITY and any(arg.reads & holders for arg in texts)
            compares_unheld = part.type != TEXT and any(
                each.op in ("join", "spell", "capital") for arg in texts for each in parts(arg)
            )
            self.is_complete &= not (takes_apart or compares_unheld)
        self.is_complete &= holders.isdisjoint(self.read_by_rules)
        written = {part.args[0] for part in self.parts if part.op == "const" and part.type == TEXT}
        written |= {
            self.model.slots[key].start
            for part in self.parts
            if part.op == "slot" and part.type == TEXT
            for key in part.reads
        }
        folded = {text.casefold() for text in written}
        names = (f"Somebody {number}" if number > 1 else "Somebody" for number in count(1))
        strangers = islice((name for name in names if name.casefold() not in folded), len(holders) + 1)
        self.add([*sorted(written), *strangers])

    def add(self, texts: list[str]) -> bool:
        """Says whether any of the texts is a new answer."""
        known = {text.casefold(): text for text in self.texts}
        for text in filter(can_be_typed, texts):
            known.setdefault(text.casefold(), text)
        if len(known) > ANSWER_COUNT_LIMIT:
            self.is_complete = False
            return False
        has_grown, self.texts = len(known) > len(self.texts), list(known.values())
        for key in self.typed:
            self.model.answers[key] = list(self.texts)
        return has_grown

    def add_those_met(self) -> bool:
        """Adds the texts that the story has built in the states explored so far. Says whether any is new."""
        return bool(self.typed) and self.add([text for text in self.model.decoded if isinstance(text, str)])
