"""A game is a list of points: each decision that has been reached, with what was shown on the way to it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from adventure.engine.stepping import Move, State
from adventure.game.log import Line
from adventure.story.text import Paragraph


class Item(NamedTuple):
    """A line of a menu. A locked choice has no move, and `detail` is the reason."""

    label: Paragraph
    move: Move | None
    price: str = ""
    detail: str = ""


class Tallies(NamedTuple):
    """The counts that keep luck fixed and text varied. They are the game's, outside the state that is analysed."""

    tries: dict[str, int]  # how often each check has been begun, and each draw made, by its site's key
    rolls: int  # thrown so far in the check in hand
    told: dict[str, tuple[int, int]]  # how often each varying passage has been shown, and its last item
    visits: dict[str, int]  # of every scene, since an edit may start to ask about any


NO_TALLIES = Tallies(tries={}, rolls=0, told={}, visits={})


class Standing(NamedTuple):
    """All that play needs to go on from a point. It is `gone` if an edit has taken the place out of the story."""

    state: State
    prompt: str
    items: tuple[Item, ...]
    tallies: Tallies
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
    debug_command: tuple[str, ...] = ()  # what led here in place of a decision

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
