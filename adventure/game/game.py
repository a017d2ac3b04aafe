"""A game in progress: the engine's states, with the dice thrown and the words worked out."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from adventure.core.limits import SIZE_LIMIT
from adventure.core.problems import Problem
from adventure.core.sheet import Sheet
from adventure.engine import events as happened
from adventure.engine import stepping
from adventure.engine.nodes import Attempt, Draw, End, Fail, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import SCENE_RUN_LIMIT, Move, Outcome, State
from adventure.game import debug
from adventure.game.log import Change, Chosen, Ending, Fault, Heading, Line, Throw, in_words
from adventure.game.luck import luck, thrown
from adventure.rules.steps import Face, Manner, Moment, Offer, Roll
from adventure.story.page import continued, one_line
from adventure.story.text import Paragraph, Span, Text, Vary, value_at

LINES_OF_A_LOOP, LETTERS_OF_A_LOOP = 12, 4000  # how much of an endless loop is shown
PARAGRAPH_COST = 100
BLOWS = {"hit": "hits you", "miss": "misses you"}


class Item(NamedTuple):
    """A line of a menu. A locked choice has no move, and `detail` is the reason."""

    label: Paragraph
    move: Move | None
    price: str = ""
    detail: str = ""


class Counters(NamedTuple):
    """What keeps luck fixed and text varied. It belongs to the game, outside the state that is analysed."""

    tries: dict[str, int]  # how often each check has been begun, and each draw made
    rolls: int  # thrown so far in the check in hand
    told: dict[str, tuple[int, int]]  # how often each varying passage has been shown, and its last item
    visits: dict[str, int]  # of every scene, since an edit may start to ask about any


class Standing(NamedTuple):
    """All that play needs to go on from a point. It is `gone` if an edit has taken the place out of the story."""

    state: State
    prompt: str
    items: tuple[Item, ...]
    counters: Counters
    gone: bool = False


@dataclass(frozen=True, eq=False)
class Point:
    """A decision, or the end, with the `lines` that led to it from the point before.

    A reloaded game has many points and needs few of them, so each one's standing is found when it is first wanted.
    """

    lines: tuple[Line, ...]
    scene: str
    steps: tuple[str, ...]  # the id of every move since the point before, dice included
    find: Callable[[], Standing]
    meddling: tuple[str, ...] = ()  # the debugging command that led here in place of a decision

    @cached_property
    def standing(self) -> Standing:
        return self.find()

    @property
    def state(self) -> State:
        return self.standing.state

    @property
    def prompt(self) -> str:
        return self.standing.prompt

    @property
    def items(self) -> tuple[Item, ...]:
        return self.standing.items

    @property
    def over(self) -> bool:
        return not self.state.moves


class Game:
    """`rig` may overrule a roll, by returning another of the state's moves than the one that luck gave."""

    def __init__(self, program: Program, seed: int, rig: Callable[[State, Move], Move] | None = None) -> None:
        self.program = program
        self.seed = seed
        self.rig = rig
        self.ask_always = False
        self.points: list[Point] = []

    @property
    def point(self) -> Point:
        return self.points[-1]

    def begin(self) -> Point:
        self.points = [Turn(self, None).play(stepping.begin(self.program))]
        return self.point

    def choose(self, item: Item, upfront: str = "") -> Point:
        """`upfront` is the id of one of the choice's `Prospect.upfront`, such as `sacrifice`."""
        assert item.move
        turn = Turn(self, self.point.standing.counters, item.label.plain, item.move.id, upfront)
        self.points.append(turn.play(stepping.apply(self.program, self.point.state, item.move)))
        return self.point

    def answer(self, words: str) -> Point:
        turn = Turn(self, self.point.standing.counters, words, words)
        self.points.append(turn.play(stepping.answer(self.program, self.point.state, words)))
        return self.point

    def meddle(self, *command: str) -> Point:
        """Raises `debug.Refused`."""
        self.points.append(self.meddled(self.point.standing, command, None))
        return self.point

    def meddled(self, before: Standing, command: tuple[str, ...], script: Sequence[str] | None) -> Point:
        turn = Turn(self, before.counters, f"debug: {' '.join(command)}", script=script)
        return turn.play(debug.meddled(self.program, before.state, command), command)

    def replay(self, before: Standing | None, steps: Sequence[str], meddling: tuple[str, ...] = ()) -> Point | None:
        """A turn played again with the same decision and dice, or None if the story no longer lets it go that way."""
        try:
            if not before:
                return Turn(self, None, script=steps).play(stepping.begin(self.program))
            if meddling:
                return self.meddled(before, meddling, steps)
            if steps and isinstance(before.state.node, Question):
                turn = Turn(self, before.counters, steps[0], steps[0], script=steps[1:])
                return turn.play(stepping.answer(self.program, before.state, steps[0]))
            for item in before.items:
                if item.move and item.move.id in steps[:1]:
                    turn = Turn(self, before.counters, item.label.plain, item.move.id, script=steps[1:])
                    return turn.play(stepping.apply(self.program, before.state, item.move))
        except (OffScript, debug.Refused):
            pass
        return None

    def undo(self, to: int) -> Point:
        del self.points[to + 1 :]
        return self.point


class OffScript(Exception):
    pass


class Turn:
    """Plays from one point to the next. With a `script`, it makes those moves in place of luck's."""

    def __init__(
        self,
        game: Game,
        before: Counters | None,
        chosen: str = "",
        step: str = "",
        upfront: str = "",
        script: Sequence[str] | None = None,
    ) -> None:
        self.game = game
        self.lines: list[Line] = [Chosen(chosen)] if chosen else []
        self.steps = [step] if step else []
        self.upfront = upfront
        self.script = None if script is None else deque(script)
        tries, self.rolls, told, visits = before or Counters({}, 0, {}, {})
        self.tries, self.told, self.visits = dict(tries), dict(told), dict(visits)
        self.scene = ""
        self.entered = 0
        self.letters = 0
        self.check_from = len(self.lines)  # where the lines of the check in hand begin, after any roll
        self.recalling = False
        self.late: list[Moment] = []  # waiting for the next passage

    def play(self, outcome: Outcome, meddling: tuple[str, ...] = ()) -> Point:
        state, events = outcome
        try:
            while move := self.automatic(state := self.absorb(state, events)):
                self.steps.append(move.id)
                state, events = stepping.apply(self.game.program, state, move)
            self.catch_up()
            standing = self.standing(state)
        except Problem as problem:  # arithmetic in a passage
            standing = self.standing(State(Fail(problem), state.sheet))
        node = standing.state.node
        if isinstance(node, Fail):
            shown = opening(self.lines) if node.problem.code == "endless" else self.lines
            self.lines = [*shown, Fault(node.problem.code, str(node.problem))]
        scene = node.scene.id if isinstance(node, Menu | Attempt | End) else self.scene
        return Point(tuple(self.lines), scene, tuple(self.steps), lambda: standing, meddling)

    def standing(self, state: State) -> Standing:
        prompt, items = self.decision(state)
        return Standing(state, prompt, tuple(items), Counters(self.tries, self.rolls, self.told, self.visits))

    def recall(self, state: State) -> Standing:
        """A decision that has been shown before, in the words that it had then."""
        self.recalling = True
        return self.standing(state)

    def automatic(self, state: State) -> Move | None:
        """The move that is made without asking the player, if there is one."""
        node, step = state.node, state.step
        if state.is_roll:
            assert isinstance(node, Attempt | Draw)
            if isinstance(node, Draw):
                self.count(node.site)
            self.rolls += 1
            if self.script is not None:
                return self.scripted(state, self.script)
            move = thrown(state.moves, self.game.seed, node.site, self.tries.get(node.site, 0), self.rolls)
            return self.game.rig(state, move) if self.game.rig else move
        if self.script is not None:
            return self.scripted(state, self.script) if self.script else None
        if not (isinstance(step, Offer) and isinstance(node, Attempt)):
            return None
        if step.manner is Manner.UPFRONT and node.choice and self.steps == [node.choice.id]:
            return next((move for move in state.moves if move.id == self.upfront), state.moves[0])
        return state.moves[0] if step.manner is Manner.QUIET and not self.game.ask_always else None

    def scripted(self, state: State, script: deque[str]) -> Move:
        wanted = script.popleft() if script else None
        for move in state.moves if state.is_roll or state.step else ():
            if move.id == wanted:
                return move
        raise OffScript

    def count(self, site: str) -> None:
        self.tries[site] = self.tries.get(site, 0) + 1
        self.rolls = 0

    def absorb(self, state: State, events: list[happened.Event]) -> State:
        for event in events:
            match event:
                case happened.Entered(scene, sheet):
                    self.scene = scene.id
                    self.visits[scene.id] = self.visits.get(scene.id, 0) + 1
                    self.entered += 1
                    if self.entered > SCENE_RUN_LIMIT or self.letters > SIZE_LIMIT:  # more than any story holds
                        return State(stepping.endless(event), sheet)
                case happened.Told(text, sheet, heading=True):
                    self.lines += [Heading(title)] if (title := self.phrase(text, sheet).plain) else []
                    self.letters += len(title)
                case happened.Told(text, sheet):
                    self.tell(text, sheet)
                case happened.Began(attempt, _):
                    self.catch_up()
                    self.count(attempt.site)
                    self.check_from = len(self.lines)
                case happened.Rolled(attempt, roll, face):
                    self.lines.append(self.throw(attempt, roll, face))
                    self.check_from = len(self.lines)
                case happened.Resolved(attempt, degree, note) if note:
                    result = Throw(attempt.check.label, "", (), "", note, *verdict(attempt, degree))
                    self.lines.insert(self.check_from, result)  # before what it cost
                case happened.Changed():
                    self.lines.append(self.change(event))
                case Moment(late=True):
                    self.late.append(event)
                case Moment():
                    self.lines.append(event)
        return state

    def tell(self, text: Text, sheet: Sheet) -> None:
        """Shows a text. If it opens with a `join`, it continues the last paragraph, above any changes since."""
        place = len(self.lines) - 1
        while place >= 0 and isinstance(self.lines[place], Change):
            place -= 1
        last = self.lines[place] if place >= 0 else None
        before = last if isinstance(last, Paragraph) else None
        told = continued(before, text, sheet, self.vary)
        written = [paragraph for paragraph in told if paragraph != before]
        if before:
            self.lines[place] = told.pop(0)
        self.lines += told
        self.letters += sum(len(paragraph.plain) + PARAGRAPH_COST for paragraph in written)
        if written or told:
            self.catch_up()

    def catch_up(self) -> None:
        self.lines += self.late
        self.late = []

    def throw(self, attempt: Attempt, roll: Roll, face: Face) -> Throw:
        rules = self.game.program.scenario.rules
        degree = face.degree if rules.plays_degrees else attempt.played[face.degree]
        rolled = attempt.check.label, roll.dice, roll.modifiers, roll.needs, face.shown
        return Throw(*rolled, *verdict(attempt, degree), rules.glosses.get(degree, ""))

    def change(self, event: happened.Changed) -> Change:
        slot, before, after, cause = event
        if news := self.game.program.scenario.rules.news(slot, after):
            return Change(slot.key, news, "", "")
        fills = slot.fills or (slot.key.startswith("var:") and slot.is_bar)
        return Change(slot.key, slot.label, slot.show(before), slot.show(after), str(slot.high) * fills, cause)

    def decision(self, state: State) -> tuple[str, list[Item]]:
        node, sheet = state.node, state.sheet
        if isinstance(node, End):
            title = self.phrase(node.scene.title, sheet).plain or node.scene.id
            self.lines.append(Ending(node.scene.id, title, node.scene.ending or ""))
        if isinstance(node, Question):
            return self.phrase(node.ask.prompt, sheet).plain, []
        if isinstance(state.step, Offer):
            return state.step.prompt, [
                Item(
                    Paragraph((Span(option.label),)), move, option.price, self.phrase(option.reason or (), sheet).plain
                )
                for option, move in zip(state.step.options, state.moves, strict=True)
            ]
        moves, items = {move.id: move for move in state.moves}, []
        for choice, fresh, _, _ in node.entries if isinstance(node, Menu) else ():
            if choice.id in moves:
                items.append(Item(self.phrase(choice.label, sheet), moves[choice.id]))
            elif choice.locked and value_at(fresh, sheet, choice.beat.where):
                reason = self.phrase(choice.locked, sheet).plain
                # A reason that comes out empty hides the choice, so a writer can decide when it is worth showing.
                items += [Item(self.phrase(choice.label, sheet), None, detail=reason)] if reason else []
        return "", items

    def phrase(self, text: Text, sheet: Sheet) -> Paragraph:
        """A title or a label, on one line."""
        return one_line(text, sheet, self.vary)

    def vary(self, passage: Vary) -> int:
        times, last = self.told.get(passage.id, (0, 0))
        count = len(passage.items)
        if self.recalling and times:
            return last % count
        if passage.mode == "sequence":
            item = min(times, count - 1)
        elif passage.mode == "cycle":
            item = times % count
        else:
            item = (last + 1 + luck(count - 1 if times else count, self.game.seed, passage.id, times)) % count
        self.told[passage.id] = times + 1, item
        return item


def opening(lines: list[Line]) -> list[Line]:
    first = lines[:LINES_OF_A_LOOP]
    totals = accumulate(len(in_words(line)) for line in first)
    return [line for line, total in zip(first, totals, strict=True) if total <= LETTERS_OF_A_LOOP]


def verdict(attempt: Attempt, degree: str) -> tuple[str, bool]:
    """The degree as the player reads it, and whether it is good for them."""
    return (degree, attempt.check.succeeds(degree)) if attempt.trial else (BLOWS.get(degree, degree), degree != "hit")
