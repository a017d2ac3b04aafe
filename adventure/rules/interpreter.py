"""The one interpreter of checks: it runs a check's instructions from one roll, offer or result to the next."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, cast

from adventure.core import dice
from adventure.core.formula import ALWAYS, BadArithmetic, Effect, Formula
from adventure.core.problems import listed
from adventure.core.sheet import Sheet
from adventure.rules import instructions as keys
from adventure.rules.book import Book, Fallbacks, successes
from adventure.rules.instructions import Announce, Finish, Instruction, Jump, MakeOffer, RollDice
from adventure.rules.steps import Face, Manner, Moment, Offer, Option, Pending, Result, Roll, Step, Toll
from adventure.rules.terms import LOCAL

RUN_LIMIT = 20_000  # instructions with no roll or offer between
REPEAT_LIMIT = 1000
GRADINGS_KEPT = 256
NO_DEGREE = -1
NEGATIVE_POOL = re.compile(r"^-\d+(?= *[dD])")


class NeverFinishes(BadArithmetic):
    """A check's steps loop with no roll or offer among them."""


class CheckValues(dict[str, Any]):
    """The slots that a check uses and its locals, as they change. A local that has no value yet is blank."""

    def __missing__(self, key: str) -> int:
        return 0

    def value(self, formula: Formula) -> Any:
        return formula.value(cast(Sheet, self))

    def words(self, text: Formula) -> str:
        return str(self.value(text)).strip()

    def apply(self, effects: Iterable[Effect]) -> None:
        for key, formula in effects:
            self[key] = self.value(formula)


@lru_cache(maxsize=256)
def throws_of(book: Book, notation: str, details: dice.Details) -> list[dice.Throw]:
    """A pool whose size has come to less than 0 has no dice."""
    return dice.throws(NEGATIVE_POOL.sub("0", notation), book.dice, details)


class Grading(NamedTuple):
    """The part of a roll that depends only on its dice and what they are held against, and so is seldom new.

    Each face has a weight, words, a degree, and a place among the `changes` that faces make to the locals.
    """

    called: str
    needs: str
    by: str
    modifiers: tuple[tuple[str, int], ...]
    faces: list[tuple[int, str, str, int]]
    changes: list[tuple[tuple[str, Any], ...]]


class Interpreter:
    """One check's instructions, with the slots that they read and write."""

    def __init__(self, book: Book, code: Sequence[Instruction], degrees: Fallbacks, lost: Formula) -> None:
        self.book = book
        self.code = code
        self.degrees = degrees
        self.lost = lost
        changed = {effect.key for instruction in code for effect in keys.effects_of(instruction)}
        self.writes = frozenset(key for key in changed if not key.startswith(LOCAL))
        self.live = keys.liveness(code, self.writes | {keys.DEGREE, keys.NOTE, keys.ANNOUNCED})
        self.reads = frozenset(key for key in self.live[0] if not key.startswith(LOCAL))
        self.foresees = any(map(keys.asks_who_loses, code))
        if self.foresees:
            self.reads |= lost.reads
        self.slots = tuple(self.reads | self.writes)
        self.live_locals = lru_cache(maxsize=None)(self.locals_at)
        self.read_by_dice = lru_cache(maxsize=None)(self.dice_reads)
        self.grading = lru_cache(maxsize=GRADINGS_KEPT)(self.graded)
        blanks = {key: "" for instruction in code for key, formula in keys.effects_of(instruction) if is_text(formula)}
        self.start = {**blanks, keys.THROW: "", keys.ARITHMETIC: "", keys.DEGREE: NO_DEGREE, keys.ANNOUNCED: None}

    def locals_at(self, address: int) -> list[str]:
        return sorted(key for key in self.live[address] if key.startswith(LOCAL))

    def begin(self, sheet: Sheet) -> Step:
        return self.step(sheet, self.frame(sheet, self.start), 0)

    def resume(self, sheet: Sheet, address: int, values: tuple[Any, ...]) -> Step:
        return self.step(sheet, self.frame(sheet, dict(zip(self.live_locals(address), values, strict=True))), address)

    def frame(self, sheet: Sheet, local_values: dict[str, Any]) -> CheckValues:
        return CheckValues({key: sheet[key] for key in self.slots}, **local_values)

    def step(self, sheet: Sheet, frame: CheckValues, address: int) -> Step:
        address = self.run(frame, address)
        sheet = self.changed(sheet, frame)
        match instruction := self.code[address]:
            case RollDice():
                return self.roll(instruction, address, sheet, frame)
            case MakeOffer():
                return self.offer(instruction, sheet, frame)
        assert isinstance(instruction, Finish)
        return self.result(instruction, sheet, frame)

    def run(self, frame: CheckValues, address: int) -> int:
        """Runs up to a roll, an offer with more than one answer, or the end, and gives its address."""
        for _ in range(RUN_LIMIT):
            instruction = self.code[address]
            address += 1
            if type(instruction) is Effect:
                frame[instruction.key] = frame.value(instruction.formula)
            elif type(instruction) is Jump:
                if not (instruction.unless and frame.value(instruction.unless)):
                    address = instruction.to
            elif type(instruction) is Announce:
                title, text = frame.words(instruction.title), frame.words(instruction.text)
                frame[keys.ANNOUNCED] = Moment(instruction.kind, title, text, instruction.late)
            elif type(instruction) is MakeOffer and not any(frame.value(each.test) for each in instruction.answers[1:]):
                address = instruction.answers[0].to
            else:
                return address - 1
        raise NeverFinishes("this check goes round and round with no roll; give the loop in its rule book a way out")

    def changed(self, sheet: Sheet, frame: CheckValues) -> Sheet:
        changes = {key: frame[key] for key in self.writes if frame[key] != sheet[key]}
        return Sheet(sheet | changes) if changes else sheet

    def onward(self, sheet: Sheet, frame: CheckValues, address: int) -> Pending | Result:
        """Where a face or an answer leads."""
        address = self.run(frame, address)
        if isinstance(finish := self.code[address], Finish):
            return self.result(finish, self.changed(sheet, frame), frame)
        return self.pending(sheet, frame, address)

    def pending(self, sheet: Sheet, frame: CheckValues, address: int) -> Pending:
        """Only live locals are kept, so that faces which differ in nothing that matters lead to the same place."""
        values = tuple([frame[key] for key in self.live_locals(address)])
        return Pending(self.resume, self.changed(sheet, frame), (address, values))

    def degree(self, frame: CheckValues) -> str:
        number = frame[keys.DEGREE]
        word = self.book.degree_type.words[number] if number != NO_DEGREE else ""
        if word not in self.degrees:
            given = f"`{word}`" if word else "no degree"
            raise BadArithmetic(f"this check comes to {given}; have its rule book give {listed(self.degrees)}")
        return word

    def result(self, finish: Finish, sheet: Sheet, frame: CheckValues) -> Result:
        toll = None
        if finish.toll:
            key, value = finish.toll.key, frame.value(finish.toll.formula)
            toll = Toll(finish.toll_name, key, sheet[key] - value) if value < sheet[key] else None
            sheet = sheet.with_value(key, value)
        return Result(sheet, self.degree(frame), frame[keys.NOTE].strip(), frame[keys.ANNOUNCED], toll)

    def offer(self, offer: MakeOffer, sheet: Sheet, frame: CheckValues) -> Offer:
        answers = [answer for answer in offer.answers if frame.value(answer.test)]
        leads_to = [self.onward(sheet, CheckValues(frame), answer.to) for answer in answers]
        for answer, then in zip(answers, leads_to, strict=True):
            frame[keys.LOSES + answer.id] = self.foresees and isinstance(then, Result) and self.lost.value(then.sheet)
        habits = [bool(frame.value(answer.habit)) for answer in answers]
        habits[0] |= not any(habits)
        options = tuple(
            Option(answer.id, frame.words(answer.label), frame.words(answer.price), then, habit, answer.reason or None)
            for answer, then, habit in zip(answers, leads_to, habits, strict=True)
        )
        manner = Manner.UPFRONT if offer.upfront else Manner.ASK if frame.value(offer.ask) else Manner.QUIET
        return Offer(frame.words(offer.prompt), options, manner, frame.words(offer.brief), sheet)

    def roll(self, roll: RollDice, address: int, sheet: Sheet, frame: CheckValues) -> Roll:
        grading = self.grading(address, tuple([frame[key] for key in self.read_by_dice(address)]))
        ways_on: list[tuple[Pending | Result, str]] = []
        for changes in grading.changes:
            landed = CheckValues(frame)
            landed.update(changes)
            landed.apply(roll.at_once)
            cause = landed.words(roll.because)
            ways_on.append(((self.pending if cause else self.onward)(sheet, landed, address + 1), cause))
        faces = tuple([Face(weight, shown, degree, *ways_on[way]) for weight, shown, degree, way in grading.faces])
        origin = self.pending(sheet, frame, address)
        return Roll(grading.called, grading.needs, faces, grading.modifiers, grading.by, sheet, origin)

    def forced(self, roll: Roll, degree: str) -> Face:
        """A face that the dice do not have: a middling throw that has this degree, with all that follows from it."""
        address, values = roll.origin.args
        instruction = self.code[address]
        assert isinstance(instruction, RollDice)
        frame = self.frame(roll.sheet, dict(zip(self.live_locals(address), values, strict=True)))
        landings = list(self.landings(instruction, address, frame, sum(amount for _, amount in roll.modifiers)))
        _, landed = landings[len(landings) // 2]
        landed[keys.DEGREE] = self.book.degree_type.words.index(degree)
        landed.apply(instruction.at_once)
        return Face(1, "forced", degree, self.onward(roll.sheet, landed, address + 1))

    def dice_reads(self, address: int) -> list[str]:
        """The slots and locals that a roll's `Grading` depends on."""
        roll = self.code[address]
        assert isinstance(roll, RollDice)
        reads = keys.live_before(roll._replace(at_once=(), because=ALWAYS), frozenset([keys.DEGREE]))
        return sorted(reads)

    def graded(self, address: int, values: tuple[Any, ...]) -> Grading:
        """Throws a roll's dice in every way, given a value for each of `dice_reads`."""
        roll, frame = self.code[address], CheckValues(zip(self.read_by_dice(address), values, strict=True))
        assert isinstance(roll, RollDice)
        bonuses = [bonus for bonus in roll.bonuses if frame.value(bonus.test)]
        modifiers = tuple((frame.words(bonus.label), int(frame.value(bonus.amount))) for bonus in bonuses)
        landings = list(self.landings(roll, address, frame, sum(amount for _, amount in modifiers)))
        times = frame.value(roll.repeat)
        if times > 1:
            landings = self.repeated(roll, landings, times)
        wanted = keys.wanted_of_dice(roll._replace(grading=(), shown=ALWAYS, counts_as=ALWAYS), self.live[address + 1])
        graded = {key for key, _ in roll.grading}
        matters = sorted(key for key in wanted if keys.is_thrown(key) or key in graded)
        ways: dict[tuple[tuple[str, Any], ...], int] = {}
        faces = []
        shown = told_apart([landed.words(roll.shown) for _, landed in landings])
        for (weight, landed), words in zip(landings, shown, strict=True):
            way = ways.setdefault(tuple([(key, landed[key]) for key in matters]), len(ways))
            faces.append((weight, words, self.degree(landed) if roll.graded else "", way))
        called, needs, by = frame.words(roll.called), frame.words(roll.needs), frame.words(roll.by)
        return Grading(called, needs, by, modifiers, faces, list(ways))

    def landings(
        self, roll: RollDice, address: int, frame: CheckValues, bonus: int
    ) -> Iterator[tuple[int, CheckValues]]:
        """Each throw's weight, and the frame once it has been graded."""
        wanted = keys.wanted_of_dice(roll, self.live[address + 1])
        counted = sorted(key for key in wanted if key.startswith(keys.SHOWING))
        showing = tuple(int(key.removeprefix(keys.SHOWING)) for key in counted)
        details = dice.Details(keys.HIGHEST in wanted, keys.LOWEST in wanted, showing)
        added = f" {'+' if bonus > 0 else '-'} {abs(bonus)}" if bonus else ""
        for throw in throws_of(self.book, frame.words(roll.notation), details):
            landed = CheckValues(frame)
            landed.update(zip(counted, throw.showing, strict=True))
            landed[keys.ROLLED], landed[keys.THROW], landed[keys.TRIES] = throw.total, throw.shown, 1
            landed[keys.HIGHEST], landed[keys.LOWEST] = throw.highest, throw.lowest
            landed[keys.COUNTED] = landed.value(roll.counts_as)
            landed[keys.TOTAL] = total = landed[keys.COUNTED] + bonus
            landed[keys.ARITHMETIC] = f"{added} = {total}" if bonus or throw.is_sum else ""
            landed.apply(roll.grading)
            yield throw.weight, landed

    def repeated(
        self, roll: RollDice, landings: list[tuple[int, CheckValues]], times: int
    ) -> list[tuple[int, CheckValues]]:
        """Up to `times` throws, stopping at the first success, as one roll: a face says when that came, if it did.

        Each degree's lowest throw stands for all that give it, and the worst outcome comes first.
        """
        if times > REPEAT_LIMIT:
            raise BadArithmetic(f"this repeats a roll {times:,} times; keep it to {REPEAT_LIMIT:,}")
        weights: Counter[str] = Counter()
        frames: dict[str, CheckValues] = {}
        for weight, landed in landings:
            weights[self.degree(landed)] += weight
            frames.setdefault(self.degree(landed), landed)
        good = [degree for degree in weights if degree in successes(self.degrees)]
        misses = weights.total() - sum(weights[degree] for degree in good)
        endings = [(degree, times) for degree in weights if degree not in good]
        endings += [(degree, tries) for tries in range(times, 0, -1) for degree in good]
        found = []
        for degree, tries in endings:
            if weight := misses ** (tries - 1) * weights[degree] * weights.total() ** (times - tries):
                throw = f"{degree} at try {tries} of {times}"
                found.append(
                    (weight, CheckValues(frames[degree] | {keys.TRIES: tries, keys.THROW: throw, keys.ARITHMETIC: ""}))
                )
        return found


def is_text(formula: Formula) -> bool:
    return formula.type.name == "text"


def told_apart(faces: list[str]) -> Iterator[str]:
    """Saves and walkthroughs know a face by how it is shown, so no two may be shown alike."""
    seen: Counter[str] = Counter()
    for shown in faces:
        seen[shown] += 1
        yield shown if seen[shown] == 1 else f"{shown} ({seen[shown]})"
