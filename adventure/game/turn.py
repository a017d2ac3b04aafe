"""One turn of a game: the engine's steps from one point to the next, with the dice thrown and the words worked out."""

from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from adventure.core.languages import ENGLISH, language_of
from adventure.core.limits import SIZE_LIMIT
from adventure.core.problems import Problem
from adventure.core.sheet import Sheet, SlotKind
from adventure.engine import events as happened
from adventure.engine import stepping
from adventure.engine.addresses import LuckSite
from adventure.engine.nodes import Aside, Attempt, Draw, End, Fail, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import SCENE_RUN_LIMIT, Move, Outcome, State
from adventure.engine.trace import Script, TraceStep, replay
from adventure.game.log import Change, Chosen, Ending, Fault, Heading, Line, RollLine, TurningPoint, in_words
from adventure.game.luck import luck, shuffled, thrown
from adventure.game.points import Item, Point, Standing, Tallies
from adventure.rules.steps import ROLL_LIMIT, ROLLS_FOR_EVER, Face, Moment, Offer, Roll
from adventure.story.beats import Choice, PricePart
from adventure.story.page import continued, one_line
from adventure.story.text import Paragraph, Span, Text, Vary, value_at

LINES_OF_A_LOOP, LETTERS_OF_A_LOOP = 12, 4000  # how much of an endless loop is shown
PARAGRAPH_COST = 100

# Given the move that luck has picked at a roll, returns the move to make.
Rig: TypeAlias = Callable[[State, Move], Move]


class DiceSource(NamedTuple):
    """Where a game's rolls come from. `first_keys` holds the key that a renamed site had, so that its luck stays."""

    seed: int
    rig: Rig | None = None
    first_keys: Mapping[str, str] = {}


class Turn:
    """Plays from one point to the next, and writes the lines that the player reads."""

    def __init__(self, program: Program, dice: DiceSource, before: Tallies) -> None:
        self.program = program
        self.dice = dice
        self.tries = dict(before.tries)
        self.rolls = before.rolls
        self.told = dict(before.told)
        self.visits = dict(before.visits)
        self.lines: list[Line] = []
        self.scene = ""
        self.entered = 0
        self.letters = 0
        self.check_from = 0  # where the lines of the check in hand begin, after any roll
        self.recalling = False
        self.late: list[Moment] = []  # waiting for the next passage

    def play(self, start: Outcome, script: Script, chosen: str = "", debug_command: tuple[str, ...] = ()) -> Point:
        """Plays on until `script` leaves a decision to the player. `chosen` is the label of what began the turn."""

        def with_dice(state: State, previous: TraceStep | None) -> Move | str | None:
            return self.throw(state) if state.is_roll else script(state, previous)

        self.lines = [Chosen(chosen)] if chosen else []
        self.check_from = len(self.lines)
        state, events = start
        steps = []
        try:
            self.absorb(events)
            for transition in replay(self.program, state, with_dice):
                steps.append(transition.step.id)
                state = transition.state
                self.absorb(transition.events)
            self.show_late_moments()
            standing = self.standing(state)
        except Problem as problem:  # arithmetic in a passage, or an endless loop
            standing = self.standing(State(Fail(problem), state.sheet))
        node = standing.state.node
        if isinstance(node, Fail):
            shown = opening(self.lines) if node.problem.code == "endless" else self.lines
            self.lines = [*shown, Fault(node.problem.code, str(node.problem))]
        return Point(
            lines=tuple(self.lines),
            scene=node.scene.id if isinstance(node, Menu | Attempt | End) else self.scene,
            steps=tuple(steps),
            find=lambda: standing,
            debug_command=debug_command,
        )

    def standing(self, state: State) -> Standing:
        prompt, items = self.decision(state)
        tallies = Tallies(tries=self.tries, rolls=self.rolls, told=self.told, visits=self.visits)
        return Standing(state, prompt, tuple(items), tallies)

    def recall(self, state: State) -> Standing:
        """A decision that has been shown before, in the words that it had then."""
        self.recalling = True
        return self.standing(state)

    def throw(self, state: State) -> Move:
        """The move that a roll or a draw makes."""
        node = state.node
        assert isinstance(node, Attempt | Draw)
        if isinstance(node, Draw):
            self.count_try(node.site)
        self.rolls += 1
        if self.rolls > ROLL_LIMIT:
            raise Problem("endless", ROLLS_FOR_EVER, node.where)
        key = node.site.key
        occasion = self.dice.seed, self.dice.first_keys.get(key, key), self.tries.get(key, 0), self.rolls
        lucky = thrown(state.moves, *occasion)
        return self.dice.rig(state, lucky) if self.dice.rig else lucky

    def count_try(self, site: LuckSite) -> None:
        self.tries[site.key] = self.tries.get(site.key, 0) + 1
        self.rolls = 0

    def absorb(self, events: list[happened.Event]) -> None:
        """Turns events into lines. Raises `Problem`."""
        for event in events:
            match event:
                case happened.Entered(scene) | happened.Resumed(scene):
                    self.scene = scene.id
                    if isinstance(event, happened.Entered):
                        self.visits[scene.id] = self.visits.get(scene.id, 0) + 1
                    self.entered += 1
                    if self.entered > SCENE_RUN_LIMIT or self.letters > SIZE_LIMIT:  # more than any story holds
                        raise stepping.endless(event).problem
                case happened.Told(text, sheet, heading=True):
                    if title := self.phrase(text, sheet).plain:
                        self.lines.append(Heading(title, self.opens_chapter()))
                        self.letters += len(title)
                case happened.Told(text, sheet, aside=Aside() as aside):
                    words = self.phrase(text, sheet).plain  # stakes too, so that play meets any fault in them
                    if words and aside is Aside.TURNING_POINT:
                        self.lines.append(TurningPoint(words))
                        self.letters += len(words)
                case happened.Told(text, sheet):
                    self.tell(text, sheet)
                case happened.Began(attempt, _):
                    self.show_late_moments()
                    self.count_try(attempt.site)
                    self.check_from = len(self.lines)
                case happened.Rolled(attempt, roll, face):
                    self.lines.append(self.roll_line(attempt, roll, face))
                    self.check_from = len(self.lines)
                case happened.Resolved(attempt, degree, note) if note:
                    self.lines.insert(self.check_from, result_line(attempt, degree, note))  # before what it cost
                case happened.Changed():
                    self.lines.append(self.change_line(event))
                case Moment(late=True):
                    self.late.append(event)
                case Moment():
                    self.lines.append(event)

    def opens_chapter(self) -> bool:
        """Whether the title of the scene in hand is the first of its chapter's to be shown."""
        scenario = self.program.scenario
        titled = scenario.chapter_titles.get(scenario.scenes[self.scene].chapter, ()) if self.scene else ()
        return self.scene in titled and sum(self.visits.get(scene, 0) for scene in titled) == 1

    def tell(self, text: Text, sheet: Sheet) -> None:
        """Shows a text. If it opens with a `join`, it continues the last paragraph, above any changes since."""
        place = len(self.lines) - 1
        while place >= 0 and isinstance(self.lines[place], Change | TurningPoint):
            place -= 1
        last = self.lines[place] if place >= 0 else None
        before = last if isinstance(last, Paragraph) else None
        told = continued(before, text, sheet, self.vary)
        if before:
            self.lines[place] = joined = told.pop(0)
            self.letters += len(joined.plain) - len(before.plain)
        self.lines += told
        self.letters += sum(len(paragraph.plain) + PARAGRAPH_COST for paragraph in told)
        if told or (before and self.lines[place] != before):
            self.show_late_moments()

    def show_late_moments(self) -> None:
        self.lines += self.late
        self.late = []

    def roll_line(self, attempt: Attempt, roll: Roll, face: Face) -> RollLine:
        rules = self.program.scenario.rules
        degree = attempt.played[face.degree] if face.degree and not rules.plays_degrees else face.degree
        line = result_line(attempt, degree, face.shown)
        gloss = rules.book.glosses.get(degree, "")
        if gloss and not line.good:
            gloss = f"a failure: {gloss}"
        by = roll.by if attempt.trial else ""
        return line._replace(dice=roll.dice, modifiers=roll.modifiers, needs=roll.needs, gloss=gloss, by=by)

    def change_line(self, event: happened.Changed) -> Change:
        slot, before, after, cause = event
        if news := self.program.scenario.rules.display.news(slot, before, after):
            return Change(slot.key, news, before="", after="")
        fills = slot.fills or (slot.kind is SlotKind.VARIABLE and slot.is_bar)
        limit = str(slot.high) if fills else ""
        return Change(slot.key, slot.label, before=slot.show(before), after=slot.show(after), limit=limit, cause=cause)

    def decision(self, state: State) -> tuple[str, list[Item]]:
        """The prompt and the menu at a state. An ending adds its line."""
        node, sheet = state.node, state.sheet
        if isinstance(state.step, Offer):
            items = []
            for option, move in zip(state.step.options, state.moves, strict=True):
                reason = self.phrase(option.reason or (), sheet).plain
                items.append(Item(Paragraph((Span(option.label),)), move, option.price, reason))
            return state.step.prompt, items
        if isinstance(node, Menu):
            return "", self.menu_items(node, state)
        if isinstance(node, Question):
            return self.phrase(node.ask.prompt, sheet).plain, []
        if isinstance(node, End):
            title = self.phrase(node.scene.title, sheet).plain or node.scene.id
            self.lines.append(Ending(node.scene.id, title, node.scene.ending or ""))
        return "", []

    def menu_items(self, menu: Menu, state: State) -> list[Item]:
        sheet, moves = state.sheet, {move.id: move for move in state.moves}
        items = []
        for entry in menu.entries:
            choice = entry.choice
            if choice.id in moves:
                items.append(Item(self.label(choice, sheet), moves[choice.id]))
            elif (choice.locked or choice.price) and value_at(entry.fresh, sheet, choice.beat.where):
                # A reason that comes out empty hides the choice, so a writer can decide when it is worth showing.
                by_price = choice.price and value_at(choice.price.explains_itself, sheet, choice.beat.where)
                reason = "" if by_price else self.phrase(choice.locked or (), sheet).plain
                reason = reason or self.shortfall(choice, sheet)
                if reason:
                    items.append(Item(self.label(choice, sheet), None, detail=reason))
        return items

    def label(self, choice: Choice, sheet: Sheet) -> Paragraph:
        """A choice's label, with any price after it."""
        label = self.phrase(choice.label, sheet)
        if charges := charges_of(choice, sheet):
            where = choice.beat.where
            price = ", ".join(f"{charge.label}: {value_at(charge.amount, sheet, where)}" for charge in charges)
            return Paragraph((*label.spans, Span(f" ({price})")))
        return label

    def shortfall(self, choice: Choice, sheet: Sheet) -> str:
        """The reason for a choice that is locked by its price alone."""
        charges = charges_of(choice, sheet)
        if len(charges) == 1 and language_of(self.program.scenario.language) is ENGLISH:
            return f"You have {charges[0].purse.value(sheet)}."
        return ", ".join(f"{charge.label}: {charge.purse.value(sheet)}" for charge in charges)

    def phrase(self, text: Text, sheet: Sheet) -> Paragraph:
        """A title or a label, on one line."""
        return one_line(text, sheet, self.vary)

    def vary(self, passage: Vary) -> int:
        """Which item of a varying passage comes up."""
        times, last = self.told.get(passage.id, (0, 0))
        count = len(passage.items)
        if self.recalling and times:
            return last % count
        if passage.mode == "sequence":
            item = min(times, count - 1)
        elif passage.mode == "cycle":
            item = times % count
        elif passage.mode == "shuffle":
            item = shuffled(count, times, self.dice.seed, passage.id)
        else:
            others = count - 1 if times else count  # the same item never comes twice running
            item = (last + 1 + luck(others, self.dice.seed, passage.id, times)) % count
        self.told[passage.id] = times + 1, item
        return item


def charges_of(choice: Choice, sheet: Sheet) -> tuple[PricePart, ...]:
    """What a choice costs. Nothing is shown while its own `if` fails."""
    if choice.price and value_at(choice.price.listed, sheet, choice.beat.where):
        return choice.price.charges
    return ()


def opening(lines: list[Line]) -> list[Line]:
    """As much of an endless loop as is worth showing."""
    first = lines[:LINES_OF_A_LOOP]
    totals = accumulate(len(in_words(line)) for line in first)
    return [line for line, total in zip(first, totals, strict=True) if total <= LETTERS_OF_A_LOOP]


def result_line(attempt: Attempt, degree: str, shown: str) -> RollLine:
    """The line for a degree, without any dice. A foe's blow is told from the player's side."""
    if attempt.trial:
        words, good = degree, not degree or attempt.check.succeeds(degree)
    else:
        words, good = {"hit": "hits you", "miss": "misses you"}.get(degree, degree), degree != "hit"
    return RollLine(attempt.check.label, dice="", modifiers=(), needs="", shown=shown, degree=words, good=good)
