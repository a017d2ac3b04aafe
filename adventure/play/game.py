"""A game in progress: the engine's states, with the dice thrown and the words worked out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from adventure.engine import events as happened
from adventure.engine import stepping
from adventure.engine.nodes import Attempt, Draw, End, Fail, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import SCENE_RUN_LIMIT, Move, Outcome, State
from adventure.play.log import Change, Chosen, Ending, Fault, Heading, Line, Throw
from adventure.play.luck import luck, thrown
from adventure.rules.sheet import Sheet
from adventure.rules.steps import Manner, Moment, Offer
from adventure.scenario.problems import Problem
from adventure.scenario.text import Paragraph, Span, Text, Vary, paragraphs, value_at

LINES_OF_A_LOOP = 12


class Item(NamedTuple):
    """A line of a menu. A locked choice has no move, and `detail` is the reason."""

    label: Paragraph
    move: Move | None
    price: str = ""
    detail: str = ""


@dataclass(frozen=True)
class Point:
    """A decision, or the end, with the `lines` that led to it from the point before.

    The counters are what keep luck fixed. They belong to the game, outside the state that is analysed.
    """

    state: State
    lines: tuple[Line, ...]
    prompt: str
    items: tuple[Item, ...]
    scene: str
    tries: dict[str, int]  # how often each check has been begun, and each draw made
    rolls: int  # thrown so far in the check in hand
    told: dict[str, tuple[int, int]]  # how often each varying passage has been shown, and its last item
    steps: tuple[str, ...]  # the id of every move since the point before, dice included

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
        turn = Turn(self, self.point, item.label.plain, item.move.id, upfront)
        self.points.append(turn.play(stepping.apply(self.program, self.point.state, item.move)))
        return self.point

    def answer(self, words: str) -> Point:
        turn = Turn(self, self.point, words, words)
        self.points.append(turn.play(stepping.answer(self.program, self.point.state, words)))
        return self.point

    def undo(self, to: int) -> Point:
        del self.points[to + 1 :]
        return self.point


class Turn:
    """Plays from one point to the next."""

    def __init__(self, game: Game, before: Point | None, chosen: str = "", step: str = "", upfront: str = "") -> None:
        self.game = game
        self.lines: list[Line] = [Chosen(chosen)] if chosen else []
        self.steps = [step] if step else []
        self.upfront = upfront
        self.scene = before.scene if before else ""
        self.tries = dict(before.tries) if before else {}
        self.rolls = before.rolls if before else 0
        self.told = dict(before.told) if before else {}
        self.entered = 0

    def play(self, outcome: Outcome) -> Point:
        state, events = outcome
        try:
            while move := self.automatic(state := self.absorb(state, events)):
                self.steps.append(move.id)
                state, events = stepping.apply(self.game.program, state, move)
            prompt, items = self.decision(state)
        except Problem as problem:  # arithmetic in a passage
            state, prompt, items = State(Fail(problem), state.sheet), "", []
        if isinstance(state.node, Fail):
            fault = state.node.problem
            shown = self.lines[:LINES_OF_A_LOOP] if fault.code == "endless" else self.lines
            self.lines = [*shown, Fault(fault.code, str(fault))]
        lines, steps = tuple(self.lines), tuple(self.steps)
        return Point(state, lines, prompt, tuple(items), self.scene, self.tries, self.rolls, self.told, steps)

    def automatic(self, state: State) -> Move | None:
        """The move that is made without asking the player, if there is one."""
        node, step = state.node, state.step
        if state.is_roll:
            assert isinstance(node, Attempt | Draw)
            if isinstance(node, Draw):
                self.count(node.site)
            self.rolls += 1
            move = thrown(state.moves, self.game.seed, node.site, self.tries[node.site], self.rolls)
            return self.game.rig(state, move) if self.game.rig else move
        if not (isinstance(step, Offer) and isinstance(node, Attempt)):
            return None
        if step.manner is Manner.UPFRONT and node.choice and self.steps == [node.choice.id]:
            return next((move for move in state.moves if move.id == self.upfront), state.moves[0])
        return state.moves[0] if step.manner is Manner.QUIET and not self.game.ask_always else None

    def count(self, site: str) -> None:
        self.tries[site] = self.tries.get(site, 0) + 1
        self.rolls = 0

    def absorb(self, state: State, events: list[happened.Event]) -> State:
        for event in events:
            match event:
                case happened.Entered(scene, sheet):
                    self.scene = scene.id
                    self.entered += 1
                    if self.entered > SCENE_RUN_LIMIT:
                        return State(stepping.endless(event), sheet)
                case happened.Told(text, sheet, heading=True):
                    self.lines += [Heading(title)] if (title := self.phrase(text, sheet).plain) else []
                case happened.Told(text, sheet):
                    self.lines += paragraphs(text, sheet, self.vary)
                case happened.Began(attempt, _):
                    self.count(attempt.site)
                case happened.Rolled(attempt, roll, face):
                    good = is_good(attempt, face.degree)
                    label = attempt.check.label
                    self.lines.append(
                        Throw(label, roll.dice, roll.modifiers, roll.needs, face.shown, face.degree, good)
                    )
                case happened.Resolved(attempt, degree, note) if note:
                    self.lines.append(Throw(attempt.check.label, "", (), "", note, degree, is_good(attempt, degree)))
                case happened.Changed(slot, before, after):
                    self.lines.append(Change(slot.key, slot.label, slot.show(before), slot.show(after)))
                case Moment():
                    self.lines.append(event)
        return state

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
        spans = [span for each in paragraphs(text, sheet, self.vary) for span in (Span(" "), *each.spans)]
        return Paragraph(tuple(span._replace(words=span.words.replace("\n", " ")) for span in spans[1:]))

    def vary(self, passage: Vary) -> int:
        times, last = self.told.get(passage.id, (0, 0))
        count = len(passage.items)
        if passage.mode == "sequence":
            item = min(times, count - 1)
        elif passage.mode == "cycle":
            item = times % count
        else:
            item = (last + 1 + luck(count - 1 if times else count, self.game.seed, passage.id, times)) % count
        self.told[passage.id] = times + 1, item
        return item


def is_good(attempt: Attempt, degree: str) -> bool:
    return attempt.check.succeeds(degree) if attempt.trial else degree != "hit"
