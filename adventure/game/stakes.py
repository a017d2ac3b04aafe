"""What a move costs for certain and what it puts at risk, in a few words each."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from adventure.core.formula import BadArithmetic
from adventure.core.problems import Problem
from adventure.core.sheet import FLAG, NUMBER, Sheet, Slot, spelled
from adventure.engine.forecast import Forecast, Future
from adventure.engine.nodes import Entry
from adventure.game.journal import names_too_soon
from adventure.game.turn import charges_of
from adventure.story.model import Scenario, Variable
from adventure.story.page import plain

ALWAYS, PASS, FAIL, UNSURE = "Either way", "Pass", "Fail", "Could"
ORDER = {ALWAYS: 0, FAIL: 1, PASS: 2}


def percent(chance: Fraction) -> str:
    """A chance as a percentage. Only what is certain reads as 0 or 100."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9"
    return f"{float(100 * chance):.1f}".removesuffix(".0")


class Consequence(NamedTuple):
    """Something that a future holds. A `grave` one is in the line of stakes, and a `costly` one on the row if sure."""

    words: str
    grave: bool = False
    costly: bool = False


class Stakes(NamedTuple):
    """A move's sure `cost`, its stakes in one `line`, and all of them, with a line for each way that it can go."""

    cost: str
    line: str
    lines: list[str]


class StakesWriter:
    """Puts forecasts into words, for the decision at one sheet."""

    def __init__(self, scenario: Scenario, sheet: Sheet) -> None:
        self.scenario = scenario
        self.rules = rules = scenario.rules
        self.sheet = sheet
        self.variables = [variable for variable in scenario.variables.values() if variable.show and not variable.quiet]
        self.values = [value for value in rules.display.sheet_values.values() if value.slot.label]
        self.values.sort(key=lambda value: value.slot.key not in rules.reserve.reads)

    def danger(self, forecast: Forecast) -> str:
        if not forecast.may_lose:
            return ""
        return f"you {'will' if forecast.sure_to_lose else 'could'} {self.rules.to_fall}"

    def stakes(self, forecast: Forecast) -> Stakes:
        """What is paid on the way to a roll is set apart from what the roll decides."""
        first, futures = forecast.first, forecast.futures
        is_rolled = bool(first and first.prospect.roll and futures[0].good is not None)
        paid = first.sheet if first and is_rolled else self.sheet
        outlay = [each for each in self.changes(self.sheet, paid) if each.costly]
        holders: dict[Consequence, list[int]] = defaultdict(list)  # the places of the futures that hold each
        for place, future in enumerate(futures):
            for consequence in dict.fromkeys(self.consequences(paid, future)):
                holders[consequence].append(place)
        together: dict[tuple[int, ...], list[Consequence]] = defaultdict(list)
        for consequence, places in holders.items():
            together[tuple(places)].append(consequence)
        costs, brief, full = outlay, [], []
        groups = [(occasion([futures[at] for at in places], futures), group) for places, group in together.items()]
        for when, group in sorted(groups, key=lambda group: ORDER.get(group[0], len(ORDER))):
            grave = [each for each in group if each.grave]
            if when == ALWAYS:
                costs += [each for each in group if each.costly]
                grave = [each for each in grave if not each.costly and each.words != self.rules.to_fall]  # on the row
                group = group if first else grave  # what a choice with no check gives is for the story to tell
                when = ALWAYS if is_rolled else ""
            brief += sentence(when, grave)
            full += sentence(when, group)
        in_label = self.price_in_label(forecast)
        cost = ", ".join(each.words for each in costs if each.words not in in_label)
        return Stakes(cost=cost, line=" ".join(brief), lines=full)

    def price_in_label(self, forecast: Forecast) -> list[str]:
        """The costs that a choice's `price` has already put after its label."""
        entry = forecast.move.source
        charges = charges_of(entry.choice, self.sheet) if isinstance(entry, Entry) else ()
        return [f"{-charge.amount.value(self.sheet):+} {charge.label}" for charge in charges]

    def in_the_storys_words(self, future: Future) -> Iterator[str]:
        for told in future.stakes:
            with suppress(Problem):  # the fault is reported if play comes to it
                words = plain(told.text, told.sheet)
                if words and not names_too_soon(self.scenario, words, self.sheet):
                    yield words.removesuffix(".")

    def consequences(self, before: Sheet, future: Future) -> Iterator[Consequence]:
        yield from (Consequence(words, grave=True) for words in self.in_the_storys_words(future))
        toll = future.toll
        yield from self.changes(before, future.sheet.plus(toll.key, toll.amount) if toll else future.sheet)
        if toll:
            yield Consequence(f"lose {toll.amount} {self.scenario.slots[toll.key].label} to {toll.name}", grave=True)
        if future.lost:
            yield Consequence(self.rules.to_fall, grave=True)

    def changes(self, before: Sheet, after: Sheet) -> Iterator[Consequence]:
        """What differs on the character sheet. The self comes first."""
        for value in self.values:
            slot = value.slot
            if before[slot.key] != after[slot.key]:
                words = self.rules.display.stake(slot, before[slot.key], after[slot.key])
                hurts = self.hurts_self(slot, before, after)
                is_own = not value.bindings
                yield Consequence(words, grave=hurts, costly=hurts or (is_own and is_spent(slot, before, after)))
        for variable in self.variables:
            with suppress(BadArithmetic):
                yield from variable_changes(variable, before, after)

    def hurts_self(self, slot: Slot, before: Sheet, after: Sheet) -> bool:
        reserve = self.rules.reserve
        with suppress(BadArithmetic):
            return slot.key in reserve.reads and bool(reserve.value(after) < reserve.value(before))
        return False


def is_spent(slot: Slot, before: Sheet, after: Sheet) -> bool:
    """Whether one of the book's numbers has moved the wrong way: down, or up if it is one that fills."""
    return slot.type == NUMBER and not slot.captions and (after[slot.key] > before[slot.key]) == slot.fills


def variable_changes(variable: Variable, before: Sheet, after: Sheet) -> Iterator[Consequence]:
    """A number may be a purse or a danger, so its change counts either way. A thing gained is for the story to tell."""
    old, new, value_type = variable.formula.value(before), variable.formula.value(after), variable.formula.type
    if old == new:
        return
    if value_type == NUMBER:
        yield Consequence(f"{new - old:+} {variable.show}", costly=True)
    elif value_type.name == "set":
        if gone := [word for word in old if word not in new]:
            yield Consequence(f"{variable.show}: lose {spelled(gone, value_type)}", costly=True)
    elif value_type == FLAG:
        if old:
            yield Consequence(f"{variable.show}: no", costly=True)
    elif value_type.words:
        yield Consequence(f"{variable.show}: {spelled(new, value_type)}", costly=True)


def occasion(some: list[Future], futures: list[Future]) -> str:
    """When it is that just some of the futures come about."""
    if len(some) == len(futures):
        return ALWAYS
    for when, good in ((FAIL, False), (PASS, True)):
        if all(each.good is good for each in some) and len(some) == sum(each.good is good for each in futures):
            return when
    if not all(each.finished for each in futures):
        return UNSURE
    chance = f"{percent(sum((each.chance for each in some), Fraction(0)))}% chance"
    return f"{chance}, with the next roll" if any(each.rolled_again for each in some) else chance


def sentence(when: str, group: list[Consequence]) -> list[str]:
    """One sentence for some consequences, or none if there are none."""
    words = ", ".join(each.words for each in group)
    if not words:
        return []
    words = f"{when}: {words}" if when else words[0].upper() + words[1:]
    return [words if words.endswith(("!", "?")) else f"{words}."]
