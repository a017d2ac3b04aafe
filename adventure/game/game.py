"""A game in progress: its points so far, and the ways to reach the next."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from adventure.engine import stepping
from adventure.engine.nodes import Question
from adventure.engine.program import Program
from adventure.engine.stepping import Move, State
from adventure.engine.trace import OffTrace, Script, TraceStep, comes_with_choice, folding_of, following, is_quiet
from adventure.game import debug
from adventure.game.points import NO_TALLIES, Item, Point, Standing
from adventure.game.turn import DiceSource, Rig, Turn


class Game:
    """One play of a story. With `ask_always`, even the offers that are usually passed over are put to the player."""

    def __init__(self, program: Program, seed: int, rig: Rig | None = None) -> None:
        self.program = program
        self.dice = DiceSource(seed, rig)
        self.ask_always = False
        self.points: list[Point] = []
        self.undone: list[Point] = []  # what can be redone, the next last

    @classmethod
    def of_moves(cls, program: Program, seed: int, ids: Sequence[str]) -> "Game":
        """The game that makes exactly these moves, dice included. Raises `OffTrace`."""
        script = following(ids)
        game = cls(program, seed, scripted_rolls(script))
        for _ in game.follow(script):
            pass
        return game

    @property
    def seed(self) -> int:
        return self.dice.seed

    @property
    def point(self) -> Point:
        return self.points[-1]

    def begin(self) -> Point:
        self.points = []
        return self.add(self.opening_turn(self.dice, self.unasked()))

    def choose(self, item: Item, upfront: str = "") -> Point:
        """Takes a line of the menu. `upfront` is the id of one of its `Prospect.upfront`, such as `sacrifice`."""
        assert item.move
        return self.add(self.turn(self.point.standing, item.move, self.dice, self.unasked(upfront)))

    def answer(self, words: str) -> Point:
        """Raises `BadAnswer`, with nothing played."""
        return self.add(self.turn(self.point.standing, words, self.dice, self.unasked()))

    def debug(self, *command: str) -> Point:
        """Plays a `jump` or a `set` as a turn. Raises `debug.Refused`."""
        return self.add(self.debug_turn(self.point.standing, command, self.dice, self.unasked()))

    def undo(self, to: int) -> Point:
        self.undone += reversed(self.points[to + 1 :])
        del self.points[to + 1 :]
        return self.point

    def redo(self) -> bool:
        """Brings back the point that was undone last, with any after it that an edit has removed. Says if it did."""
        if all(point.standing.gone for point in self.undone):
            return False
        self.points.append(self.undone.pop())
        while self.point.standing.gone:
            self.points.append(self.undone.pop())
        return True

    def follow(self, script: Script) -> Iterator[Point]:
        """Plays from the start with the decisions of a script, and gives each point as it is reached.

        The script is asked at every offer too. A move that play would have made unasked gets no point of its own.
        """
        held: list[Move | str | None] = []

        def folded(state: State, previous: TraceStep | None) -> Move | None:
            if state.step:
                move = script(state, previous)
                if isinstance(move, Move) and folding_of(state, move, previous):
                    return move
                held.append(move)
            return None

        self.points = []
        yield self.add(self.opening_turn(self.dice, folded))
        while not self.point.over:
            move = held.pop() if held else script(self.point.state, None)
            if move is None:
                return
            yield self.add(self.turn(self.point.standing, move, self.dice, folded))

    def replay(self, before: Standing | None, steps: Sequence[str], debug_command: tuple[str, ...]) -> Point | None:
        """A turn played again with the same decision and dice, or None if the story no longer lets it go that way."""
        script = following(steps)
        dice = self.dice._replace(rig=scripted_rolls(script))

        def offers(state: State, previous: TraceStep | None) -> Move | str | None:
            return script(state, previous) if state.step else None

        point = None
        with suppress(OffTrace, debug.Refused):
            if not before:
                point = self.opening_turn(dice, offers)
            elif debug_command:
                point = self.debug_turn(before, debug_command, dice, offers)
            elif (move := script(before.state, None)) is not None:
                point = self.turn(before, move, dice, offers)
        return point if point and point.steps == tuple(steps) else None

    def add(self, point: Point) -> Point:
        self.points.append(point)
        self.undone.clear()
        return point

    def unasked(self, upfront: str = "") -> Script:
        """The script that settles the offers which are not put to the player."""

        def script(state: State, previous: TraceStep | None) -> Move | None:
            if comes_with_choice(state, previous):
                return next((move for move in state.moves if move.id == upfront), state.moves[0])
            return state.moves[0] if is_quiet(state) and not self.ask_always else None

        return script

    def opening_turn(self, dice: DiceSource, then: Script) -> Point:
        return Turn(self.program, dice, NO_TALLIES).play(stepping.begin(self.program), then)

    def turn(self, before: Standing, decision: Move | str, dice: DiceSource, then: Script) -> Point:
        """The turn that begins with a decision, and goes on as `then` says."""

        def script(state: State, previous: TraceStep | None) -> Move | str | None:
            return then(state, previous) if previous else decision

        node = before.state.node
        if isinstance(node, Question):
            label = decision or str(before.state.sheet[node.ask.key])
        else:
            assert isinstance(decision, Move)
            label = next(item.label.plain for item in before.items if item.move and item.move.id == decision.id)
        return Turn(self.program, dice, before.tallies).play((before.state, []), script, str(label))

    def debug_turn(self, before: Standing, command: tuple[str, ...], dice: DiceSource, then: Script) -> Point:
        start = debug.carry_out(self.program, before.state, command)
        return Turn(self.program, dice, before.tallies).play(start, then, f"debug: {' '.join(command)}", command)


def scripted_rolls(script: Script) -> Rig:
    """The rig that takes every roll from a script."""

    def rig(state: State, lucky: Move) -> Move:
        move = script(state, None)
        if not isinstance(move, Move):
            raise OffTrace
        return move

    return rig
