"""The running text: what has been printed, what has yet to be, and where a page of it may end."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text

from adventure.game.log import Change, Chosen, Ending, Heading, RollLine
from adventure.game.views import Banner, Block, JournalNews, Notice, Pause, View
from adventure.rules.steps import Moment
from adventure.story.text import Paragraph
from adventure.terminal.blocks import lines_of, spaced
from adventure.terminal.look import Look

REMEMBERED = 100  # pieces, which is more than any screen holds
LEADS_IN = Heading | Banner | Chosen | RollLine | Moment | Pause
FOLLOWS_ON = Change | Ending | JournalNews


class Piece(NamedTuple):
    """A block as set at the present width, with the blank line before it. A page break may leave only part."""

    block: Block
    lines: list[Text]
    gap: bool
    familiar: bool = False
    part: bool = False


class Scroll:
    """The story's text as pieces, printed or waiting. `fresh` counts those printed since the last key."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.printed: deque[Piece] = deque(maxlen=REMEMBERED)
        self.waiting: list[Piece] = []
        self.fresh = 0
        self.held = 0  # the last waiting pieces, if a command came at a stop before them

    def piece(self, block: Block, gap: bool, familiar: bool = False) -> Piece:
        lines = lines_of(block, self.look)
        return Piece(block, [Text(), *lines] if gap and lines else lines, gap and bool(lines), familiar)

    def add(self, view: View) -> None:
        """Takes a view's blocks. The answer to a command at a stop comes before the text that was waiting."""
        held, self.waiting = [] if view.moved else self.waiting, []
        before = self.printed[-1].block if self.printed else None
        familiar = set(view.familiar)
        for place, block in enumerate(view.blocks):
            self.waiting.append(self.piece(block, spaced(before, block), place in familiar))
            before = before if isinstance(block, Pause) else block
        self.waiting += held
        self.held = len(held)
        self.fresh = self.fresh if held else 0

    def take(self) -> Piece:
        """The next piece, which is about to be printed."""
        piece = self.waiting.pop(0)
        if piece.lines:
            self.printed.append(piece)
            self.fresh += 1
        return piece

    def passable(self) -> int:
        """How many of the waiting pieces may scroll by unread: those up to the last familiar one before any new."""
        count = 0
        for place, piece in enumerate(self.waiting):
            if piece.familiar or isinstance(piece.block, Chosen):  # the player knows what they chose
                count = place + 1
            elif not isinstance(piece.block, LEADS_IN | FOLLOWS_ON):
                break
        return count

    def news(self) -> int:
        """The lines that must stay in sight."""
        pieces = [piece for piece in self.waiting[self.passable() :] if piece.lines]
        return height(pieces) - pieces[0].gap if pieces else 0

    def page_length(self, room: int) -> int:
        """How many pieces make a page. It ends between paragraphs, unless one is too long for any page."""
        waiting = self.waiting
        first = count = self.passable()
        room += waiting[first].gap
        while count < len(waiting) and len(waiting[count].lines) <= room:
            room -= len(waiting[count].lines)
            count += 1
        ends = range(first + 1, min(count, len(waiting) - 1) + 1)  # some text is left to go with the menu
        if breaks := [end for end in ends if may_break(waiting[end - 1].block, waiting[end].block)]:
            return breaks[-1]
        has_prose = any(isinstance(piece.block, Paragraph) for piece in waiting[first:count])
        if count == len(waiting) or has_prose or room <= waiting[count].gap:
            return count
        if count > first and len(waiting[count].lines) <= room + height(waiting[first:count]):
            return count
        piece = waiting[count]
        waiting[count : count + 1] = [
            piece._replace(lines=piece.lines[:room], part=True),
            piece._replace(lines=piece.lines[room:], gap=False, part=True),
        ]
        return count + 1

    def put_back(self) -> None:
        """Makes the latest page wait again."""
        for _ in range(min(self.fresh, len(self.printed))):
            self.waiting.insert(0, self.printed.pop())
        self.fresh = self.held = 0

    def reset(self) -> None:
        """Sets every piece again, at a new width."""
        self.printed = deque(map(self.set_again, self.printed), maxlen=REMEMBERED)
        self.waiting = list(map(self.set_again, self.waiting))

    def set_again(self, piece: Piece) -> Piece:
        if not piece.part:
            return self.piece(piece.block, piece.gap, piece.familiar)
        lines = piece.lines[int(piece.gap) :]
        if isinstance(piece.block, Paragraph) and not piece.block.note and "\n" not in piece.block.plain:
            lines = [Text(" ").join(lines)]
        wrapped = [line for each in lines for line in self.look.wrapped(each)]
        return piece._replace(lines=[Text(), *wrapped] if piece.gap else wrapped)

    def last_words(self) -> list[Text]:
        """What is printed on the way out. Prose is left for when the game resumes, if it will."""
        is_finished = any(isinstance(piece.block, Ending) for piece in self.waiting)
        return lines_in(piece for piece in self.waiting if is_finished or isinstance(piece.block, Notice))


def lines_in(pieces: Iterable[Piece]) -> list[Text]:
    return [line for piece in pieces for line in piece.lines]


def height(pieces: Sequence[Piece]) -> int:
    return sum(len(piece.lines) for piece in pieces)


def may_break(before: Block, after: Block) -> bool:
    """A title, a roll or an event stays with the words that follow it, and a change or the end with those before."""
    comes_to_an_end = isinstance(after, Pause) and not after.words
    return not (isinstance(before, LEADS_IN | Ending) or isinstance(after, FOLLOWS_ON) or comes_to_an_end)
