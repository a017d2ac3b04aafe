"""Plays a walkthrough's steps against the scenario as it is today, and says where the two differ."""

import re
from collections import deque
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from adventure.core.problems import Problem, Where, listed, quoted
from adventure.engine import odds
from adventure.engine.nodes import Draw, End, Fail, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import Move, State
from adventure.engine.trace import BadAnswer, TraceStep, accepted, comes_with_choice, is_quiet
from adventure.game.game import Game
from adventure.game.points import Item, Point
from adventure.game.walkthrough import NOWHERE, UNDECIDED, Recorder, Walkthrough, WrittenStep
from adventure.rules.steps import Face
from adventure.story.beats import Ask, Choice
from adventure.tools.text_diff import changes_to_story, common_prefix

DICE = ("roll", "draw")
UNSCRIPTED = 1000  # offers and questions that a replay may pass over, in case they come round for ever
REWORDED = 0.6  # how alike two labels must be for one to be taken as the other, reworded


class Remark(NamedTuple):
    """Something to tell the writer about a step, or with no `step` about the whole walkthrough."""

    step: WrittenStep | None
    message: str


class Replay(NamedTuple):
    """How a walkthrough plays today.

    `changes` and `diff` can be approved, by saving `today`. An `obstacle` or a `fault` stopped the replay.
    """

    today: Walkthrough
    shown: list[str]
    scenes: set[str]
    changes: list[Remark]
    diff: list[str]
    obstacle: Remark | None
    fault: Problem | None

    @property
    def stopped(self) -> bool:
        return bool(self.obstacle or self.fault)

    @property
    def passed(self) -> bool:
        return not (self.stopped or self.changes or self.diff)


class Obstacle(Exception):
    """A step cannot be taken in the story as it is now."""


def replay(program: Program, walkthrough: Walkthrough) -> Replay:
    follower, obstacle = Follower(program, walkthrough), None
    recorder = Recorder(program, walkthrough.seed, walkthrough.rules)
    try:
        for point in follower.points():
            recorder.add(point)
    except Obstacle as stop:
        obstacle = Remark(follower.ahead[0] if follower.ahead else None, str(stop))
    last = recorder.last
    fault = last.state.node.problem if last and isinstance(last.state.node, Fail) else None
    today = recorder.finished(walkthrough.text is not None, follower.places)
    today.about = walkthrough.about
    diff = []
    if not (obstacle or fault):
        follower.compare_endings(walkthrough.ending)
        if walkthrough.text is not None:
            labels = [step.label for step in walkthrough.steps if step.label]
            diff = changes_to_story(walkthrough.text, recorder.story, labels)
    return Replay(
        today=today,
        shown=recorder.shown,
        scenes=set(last.standing.tallies.visits) if last else set(),
        changes=follower.changes,
        diff=diff,
        obstacle=obstacle,
        fault=fault,
    )


class Follower:
    """Makes a game follow a walkthrough's steps as nearly as the story still allows, and notes each change."""

    def __init__(self, program: Program, walkthrough: Walkthrough) -> None:
        self.program = program
        self.ahead = deque(walkthrough.steps)
        self.done: WrittenStep | None = None
        self.changes: list[Remark] = []
        self.places: list[Where] = []  # for each move made, where its step is written
        self.spare_moves = UNSCRIPTED + 2 * len(walkthrough.steps)
        self.game = Game(program, walkthrough.seed, self.roll)
        # Steps typed by a writer may leave every roll to the seed.
        self.has_dice = any(step.kind in DICE for step in walkthrough.steps)

    def points(self) -> Iterator[Point]:
        """Each point as it is reached. Raises `Obstacle`."""
        for point in self.game.follow(self.decide):
            yield point
            del self.game.points[:-1]  # nothing is undone, and each point has its own copy of the tallies
        node = self.game.point.state.node
        if isinstance(node, End):
            self.pass_over(until=("choose",))
            if self.ahead:
                raise Obstacle(f"the story has already ended, at {quoted(node.scene.id)}")

    def pop(self) -> WrittenStep:
        self.done = self.ahead.popleft()
        return self.done

    def use(self) -> WrittenStep:
        """The next step, which gives the move in hand."""
        self.places[-1] = self.ahead[0].where
        return self.pop()

    def change(self, message: str) -> None:
        self.changes.append(Remark(self.done, message))

    def pass_over(self, until: tuple[str, ...]) -> None:
        while self.ahead and self.ahead[0].kind not in until:
            self.change(f"this `{self.pop().kind}` no longer comes up")

    def decide(self, state: State, previous: TraceStep | None) -> Move | str | None:
        self.places.append(NOWHERE)
        if state.step:
            return self.take(state, previous)
        point, node = self.game.point, state.node
        self.spare_moves -= 1
        if not self.spare_moves:
            raise Obstacle(f"the story goes round in {quoted(point.scene)} without coming to a choice")
        self.pass_over(until=("choose", "answer") if isinstance(node, Question) else ("choose",))
        if not self.ahead:
            return None
        if isinstance(node, Menu):
            item = self.item(point, node, self.ahead[0])
            self.use()
            return item.move
        if isinstance(node, Question) and self.ahead[0].kind == "answer":
            return self.answer(node.ask)
        self.change(f"the story now asks {quoted(point.prompt)}; it was left unanswered")
        return ""

    def answer(self, ask: Ask) -> str:
        words = self.ahead[0].value
        try:
            answer = words and accepted(ask, words)
        except BadAnswer:
            raise Obstacle(f"{quoted(words)} is not {ask.wanted}") from None
        self.use()
        return answer

    def take(self, state: State, previous: TraceStep | None) -> Move | None:
        """The move at an offer from the rules."""
        options, first = {move.id: move for move in state.moves}, state.moves[0]
        if comes_with_choice(state, previous) and self.done:
            return options.get(self.done.upfront, first)
        step = self.ahead[0] if self.ahead else None
        if step and step.kind == "take" and step.value.lower() in options:
            return options[self.use().value.lower()]
        if step and len(self.ahead) == 1 and (step.kind, step.value) == ("take", UNDECIDED):
            return None
        if is_quiet(state):
            return first
        if not step:
            return None
        if step.kind == "take":
            raise Obstacle(f"{quoted(step.value)} is not on offer; the rules offer {listed(options)}")
        self.spare_moves -= 1
        if not self.spare_moves:
            raise Obstacle(f"the rules go on offering {listed(options)} without coming to a choice")
        self.change(f"the rules now offer {listed(options)} after this; `{first.id}` was taken")
        return first

    def item(self, point: Point, menu: Menu, step: WrittenStep) -> Item:
        scene = menu.scene
        if step.scene and step.scene not in (scene.id, *scene.was):
            raise Obstacle(f"play is in {quoted(scene.id)}, not {quoted(step.scene)}")
        items = {item.move.id: item for item in point.items if item.move}
        choices = sorted((entry.choice for entry in menu.entries), key=lambda choice: choice.id not in items)
        choice = named(step, choices, items) or reworded(step, [choice for choice in choices if choice.id in items])
        if not choice or choice.id not in items:
            fate = "is not available now" if choice else f"is not a choice of {quoted(scene.id)}"
            menu_shows = listed((item.label.plain for item in items.values()), "and")
            words = step.label or step.value
            cure = "" if choice else f". If you reworded it, give the choice {quoted(f'was: {words}', 90)}"
            raise Obstacle(f"{quoted(words, 80)} {fate}; the menu has {menu_shows}{cure}")
        item = items[choice.id]
        if step.upfront:
            assert item.move
            prospect = odds.of_move(self.program, point.state, item.move)
            if not (prospect and any(option.id == step.upfront for option in prospect.upfront)):
                raise Obstacle(f"{quoted(choice.written, 80)} cannot be taken with {quoted(step.upfront)} now")
        if not named(step, [choice], items):
            self.changes.append(Remark(step, f"this choice seems to be reworded as {quoted(choice.written, 80)}"))
        return item

    def roll(self, state: State, lucky: Move) -> Move:
        """The move at a roll or a draw."""
        self.places.append(NOWHERE)
        kind = "draw" if isinstance(state.node, Draw) and not state.node.throws_dice else "roll"
        if not (self.ahead and self.ahead[0].kind == kind):
            if self.has_dice:
                self.change(f"a new {kind} comes after this; the seed gave {quoted(lucky.id)}")
            return lucky
        step = self.use()
        move = self.drawn(step, state.moves) if kind == "draw" else rolled(step, state.moves)
        if not move:
            self.change(f"{quoted(step.value or step.gives)} cannot come up now; the seed gave {quoted(lucky.id)}")
        elif isinstance(move.source, Face) and step.gives not in ("", move.source.degree):
            self.change(f"this roll gave {quoted(step.gives)} and now gives `{move.source.degree}`")
        return move or lucky

    def drawn(self, step: WrittenStep, moves: tuple[Move, ...]) -> Move | None:
        scenes = self.program.scenario.scenes
        return next((move for move in moves if step.value in (move.id, *scenes[move.id].was)), None)

    def compare_endings(self, expected: str) -> None:
        point = self.game.point
        node = point.state.node
        if not expected or (isinstance(node, End) and expected in (node.scene.id, *node.scene.was)):
            return
        now = f"ends at {quoted(node.scene.id)}" if isinstance(node, End) else f"stops short in {quoted(point.scene)}"
        self.changes.append(Remark(None, f"it should end at {quoted(expected)}, and now {now}"))


def named(step: WrittenStep, choices: list[Choice], items: dict[str, Item]) -> Choice | None:
    """The choice that a step names: by its id, or else by a former id or its words."""

    def names(choice: Choice) -> tuple[str, ...]:
        shown = [items[choice.id].label.plain] if choice.id in items else []
        return (*choice.was, choice.written, *shown)

    by_id = (choice for choice in choices if choice.id == step.value)
    return next(by_id, None) or next((choice for choice in choices if step.value in names(choice)), None)


def reworded(step: WrittenStep, choices: list[Choice]) -> Choice | None:
    by_words = {choice.written[:200]: choice for choice in choices}
    close = get_close_matches((step.label or step.value)[:200], by_words, n=1, cutoff=REWORDED)
    return by_words[close[0]] if close else None


def rolled(step: WrittenStep, moves: tuple[Move, ...]) -> Move | None:
    """The face that a step names.

    A face is shown as its dice and then their arithmetic, so the same dice are found under a changed bonus.
    """
    if not step.value:
        return next(
            (move for move in moves if isinstance(move.source, Face) and move.source.degree == step.gives), None
        )
    wanted = re.split(r",? ", step.value)

    def likeness(move: Move) -> int:
        return common_prefix(wanted, re.split(r",? ", move.id))

    best = next((move for move in moves if move.id == step.value), None) or max(moves, key=likeness)
    return best if likeness(best) else None
