"""Plays a walkthrough's steps against the scenario as it is today, and says where the two differ."""

import re
from collections import deque
from difflib import get_close_matches
from typing import NamedTuple

from adventure.core.problems import Problem, listed, quoted
from adventure.engine import odds
from adventure.engine.nodes import Draw, End, Fail, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import Move, State
from adventure.game.game import Game, Item, Point
from adventure.rules.steps import Face
from adventure.story.model import Choice
from adventure.tools.text_diff import differences, shared
from adventure.tools.walkthrough import (
    UNDECIDED,
    Recorder,
    Step,
    Walkthrough,
    goes_without_saying,
    paragraph,
    spelled_out,
)

DICE = ("roll", "draw")
UNSCRIPTED = 1000  # offers and questions that a replay may pass over, in case they come round for ever
REWORDED = 0.6  # how alike two labels must be for one to be taken as the other, reworded


class Remark(NamedTuple):
    """`step` is None for what concerns the whole walkthrough."""

    step: Step | None
    message: str


class Replay(NamedTuple):
    """`changes` and `diff` can be approved, by saving `today`. An `obstacle` or a `fault` stopped the replay."""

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
    pass


def replay(program: Program, walkthrough: Walkthrough) -> Replay:
    walker, obstacle = Walker(program, walkthrough), None
    try:
        walker.walk()
    except Obstacle as stop:
        obstacle = Remark(walker.ahead[0] if walker.ahead else None, str(stop))
    recorder, node = walker.recorder, walker.game.point.state.node
    fault = node.problem if isinstance(node, Fail) else None
    today = recorder.finished(walkthrough.text is not None)
    today.about = walkthrough.about
    diff = []
    if not (obstacle or fault):
        walker.compare_endings(walkthrough.ending)
        if walkthrough.text is not None:
            diff = differences(walkthrough.text, [paragraph(spelled_out(words)) for words in recorder.shown])
    return Replay(today, recorder.shown, recorder.scenes, walker.changes, diff, obstacle, fault)


class Walker:
    def __init__(self, program: Program, walkthrough: Walkthrough) -> None:
        self.program = program
        self.ahead = deque(walkthrough.steps)
        self.done: Step | None = None
        self.changes: list[Remark] = []
        self.recorder = Recorder(program, walkthrough.seed, walkthrough.rules)
        self.game = Game(program, walkthrough.seed, self.rig)
        self.game.ask_always = True
        # Steps typed by a writer may leave every roll to the seed.
        self.has_dice = any(step.kind in DICE for step in walkthrough.steps)

    def walk(self) -> None:
        point: Point | None = self.game.begin()
        most = 2 * len(self.ahead) + UNSCRIPTED
        while point:
            self.recorder.add(point)
            if not (most := most - 1):
                raise Obstacle(f"the story goes round in {quoted(point.scene)} without coming to a choice")
            del self.game.points[:-1]  # nothing is undone, and each point has its own copy of the counters
            point = self.onward(point)

    def pop(self) -> Step:
        self.done = self.ahead.popleft()
        return self.done

    def change(self, message: str) -> None:
        self.changes.append(Remark(self.done, message))

    def onward(self, point: Point) -> Point | None:
        state, ahead = point.state, self.ahead
        if isinstance(state.node, Fail):
            return None
        if state.step:
            return self.take(point)
        while ahead and ahead[0].kind != "choose" and not (ahead[0].kind == "answer" and is_question(state)):
            self.change(f"this `{self.pop().kind}` no longer comes up")
        if not ahead:
            return None
        if isinstance(state.node, Question):
            if ahead[0].kind == "answer":
                return self.game.answer(self.pop().value)
            self.change(f"the story now asks {quoted(point.prompt)}; it was left unanswered")
            return self.game.answer(state.sheet[state.node.ask.key])
        if isinstance(state.node, End):
            raise Obstacle(f"the story has already ended, at {quoted(state.node.scene.id)}")
        assert isinstance(state.node, Menu)
        item = self.item(point, state.node, ahead[0])
        return self.game.choose(item, self.pop().upfront)

    def take(self, point: Point) -> Point | None:
        """At an offer from the rules."""
        state, options = point.state, {item.move.id: item for item in point.items if item.move}
        if self.ahead and self.ahead[0].kind == "take" and self.ahead[0].value.lower() in options:
            return self.game.choose(options[self.pop().value.lower()])
        if len(self.ahead) == 1 and self.ahead[0][:2] == ("take", UNDECIDED):
            return None
        first = state.moves[0].id
        if not goes_without_saying(state, first):
            if not self.ahead:
                return None
            if self.ahead[0].kind == "take":
                raise Obstacle(f"{quoted(self.ahead[0].value)} is not on offer; the rules offer {listed(options)}")
            self.change(f"the rules now offer {listed(options)} after this; `{first}` was taken")
        return self.game.choose(options[first])

    def item(self, point: Point, menu: Menu, step: Step) -> Item:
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

    def rig(self, state: State, lucky: Move) -> Move:
        kind = "draw" if isinstance(state.node, Draw) else "roll"
        if not (self.ahead and self.ahead[0].kind == kind):
            if self.has_dice:
                self.change(f"a new {kind} comes after this; the seed gave {quoted(lucky.id)}")
            return lucky
        step = self.pop()
        move = self.drawn(step, state.moves) if kind == "draw" else rolled(step, state.moves)
        if not move:
            self.change(f"{quoted(step.value or step.gives)} cannot come up now; the seed gave {quoted(lucky.id)}")
        elif isinstance(move.source, Face) and step.gives not in ("", move.source.degree):
            self.change(f"this roll gave {quoted(step.gives)} and now gives `{move.source.degree}`")
        return move or lucky

    def drawn(self, step: Step, moves: tuple[Move, ...]) -> Move | None:
        scenes = self.program.scenario.scenes
        return next((move for move in moves if step.value in (move.id, *scenes[move.id].was)), None)

    def compare_endings(self, expected: str) -> None:
        point = self.game.point
        node = point.state.node
        if not expected or (isinstance(node, End) and expected in (node.scene.id, *node.scene.was)):
            return
        now = f"ends at {quoted(node.scene.id)}" if isinstance(node, End) else f"stops short in {quoted(point.scene)}"
        self.changes.append(Remark(None, f"it should end at {quoted(expected)}, and now {now}"))


def is_question(state: State) -> bool:
    return isinstance(state.node, Question)


def named(step: Step, choices: list[Choice], items: dict[str, Item]) -> Choice | None:
    """By its id, or else by a former id or its words."""

    def names(choice: Choice) -> tuple[str, ...]:
        shown = [items[choice.id].label.plain] if choice.id in items else []
        return (*choice.was, choice.written, *shown)

    by_id = (choice for choice in choices if choice.id == step.value)
    return next(by_id, None) or next((choice for choice in choices if step.value in names(choice)), None)


def reworded(step: Step, choices: list[Choice]) -> Choice | None:
    by_words = {choice.written[:200]: choice for choice in choices}
    close = get_close_matches((step.label or step.value)[:200], by_words, n=1, cutoff=REWORDED)
    return by_words[close[0]] if close else None


def rolled(step: Step, moves: tuple[Move, ...]) -> Move | None:
    """A face is shown as its dice and then their arithmetic, so the same dice are found under a changed bonus."""
    if not step.value:
        return next(
            (move for move in moves if isinstance(move.source, Face) and move.source.degree == step.gives), None
        )
    wanted = re.split(r",? ", step.value)

    def likeness(move: Move) -> int:
        return shared(wanted, re.split(r",? ", move.id))

    best = next((move for move in moves if move.id == step.value), None) or max(moves, key=likeness)
    return best if likeness(best) else None
