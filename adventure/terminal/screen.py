"""The full-screen front. Prose goes into the terminal's own scrollback, a page at a time, above the live part."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.console import Console
from rich.text import Text

from adventure.game.log import Change, Chosen, Ending, Heading, RollLine
from adventure.game.session import Notice
from adventure.rules.steps import Moment
from adventure.story.text import Paragraph
from adventure.terminal.blocks import lines_of, spaced
from adventure.terminal.front import Ballot, Banner, Block, Picked, Typed, said
from adventure.terminal.live import Live, Resized, style_of
from adventure.terminal.look import NEUTRAL, Look
from adventure.terminal.picker import Picker

PAUSE_HEIGHT = 2
REMEMBERED = 100  # pieces, which is more than any screen holds
DECIDING = (("c", "sheet"), ("m", "menu"), ("u", "undo"), ("?", "help"))
CLOSING_KEYS = ("escape", "q", "c-m", "c-j", "?", "c")


class Piece(NamedTuple):
    """A block as set at the present width, with the blank line before it. A page break may leave only part."""

    block: Block
    lines: list[Text]
    gap: bool
    part: bool = False


@contextmanager
def opened() -> Iterator["Screen"]:
    keyboard, output = create_input(), create_output()
    if isinstance(output, Vt100_Output):
        output.enable_cpr = False  # the layout needs no answer from the terminal, so it never waits for one
    # Raw mode is held between prompts too, so that keys typed ahead are never echoed into the story.
    with keyboard.raw_mode():
        try:
            yield (screen := Screen(keyboard, output, Console(highlight=False, markup=False, emoji=False)))
            screen.finish()
        finally:
            with suppress(OSError):  # the terminal may have closed
                output.show_cursor()
                output.flush()


class Screen:
    plain = False

    def __init__(self, keyboard: Input, output: Output, console: Console) -> None:
        self.output = output
        self.console = console
        self.live = Live(keyboard, output, console)
        self.look = Look(console)
        self.look.fit(self.live.size.columns)
        self.edited: Callable[[], bool] | None = None
        self.read: deque[Piece] = deque(maxlen=REMEMBERED)
        self.unread: deque[Piece] = deque()
        self.fresh = 0  # pieces printed since the last key, which the player may not have read yet
        self.drawn = self.live.size  # the size at which the text on the screen was set

    @property
    def accent(self) -> str:
        return self.look.accent

    @accent.setter
    def accent(self, colour: str) -> None:
        self.look.accent = colour or NEUTRAL

    @property
    def rows(self) -> int:
        return max(4, self.live.size.rows)

    def piece(self, block: Block, gap: bool) -> Piece:
        return Piece(block, [*[Text()] * gap, *lines_of(block, self.look)], gap)

    def show(self, *blocks: Block) -> None:
        for block in blocks:
            before = self.unread or self.read
            self.unread.append(self.piece(block, spaced(before[-1].block if before else None, block)))

    def print(self, lines: Sequence[Text]) -> None:
        if lines:
            self.console.print(Text("\n").join(lines), soft_wrap=True)

    def reveal(self, count: int) -> None:
        pieces = [self.unread.popleft() for _ in range(count)]
        self.print([line for piece in pieces for line in piece.lines])
        self.read += pieces
        self.fresh += count

    def measure(self) -> None:
        self.live.size = self.output.get_size()
        self.look.fit(self.live.size.columns)

    def refit(self) -> bool:
        """After a resize, sets the screen's text again, with the latest page as unread. Says whether it did."""
        self.measure()
        if self.drawn == self.live.size:
            return False
        self.drawn = self.live.size
        self.unread.extendleft(self.read.pop() for _ in range(min(self.fresh, len(self.read))))
        self.fresh = 0
        for pieces in (self.read, self.unread):
            again = [self.reset(piece) for piece in pieces]
            pieces.clear()
            pieces += again
        self.output.cursor_goto(0, 0)
        self.output.erase_down()
        self.output.flush()
        self.print([line for piece in self.read for line in piece.lines][-self.rows :])
        return True

    def reset(self, piece: Piece) -> Piece:
        if not piece.part:
            return self.piece(piece.block, piece.gap)
        lines = piece.lines[piece.gap :]
        if isinstance(piece.block, Paragraph) and not piece.block.note and "\n" not in piece.block.plain:
            lines = [Text(" ").join(lines)]
        wrapped = [line for each in lines for line in self.look.wrapped(each)]
        return piece._replace(lines=[*[Text()] * piece.gap, *wrapped])

    def turn_pages(self, below: int, watching: bool = True) -> None:
        """Prints the unread text, pausing before any would be pushed out of sight, counting `below` lines under it."""
        while self.unread and news(self.unread) + below > self.rows:
            self.reveal(self.page_length())
            hint = [Text(), self.look.hints((self.look.glyphs.down, "more"), ("space", "to read on"))]
            self.live.run(hint.copy, lambda key: True, self.edited if watching else None)
            self.fresh = 0
        self.reveal(len(self.unread))

    def page_length(self) -> int:
        """How many pieces make a page. It ends with a paragraph if it can, and leaves some text to go with the menu."""
        room, count = self.rows - PAUSE_HEIGHT, 0
        for piece in self.unread:
            if (room := room - len(piece.lines)) < 0:
                break
            count += 1
        unread = self.unread
        breaks = [at for at in range(1, min(count, len(unread) - 1) + 1) if may_break(unread[at - 1], unread[at])]
        if breaks or count == len(unread):
            return breaks[-1] if breaks else count
        piece, fits = unread[count], room + len(unread[count].lines)
        if fits > piece.gap:
            unread[count] = Piece(piece.block, piece.lines[fits:], False, True)
            unread.insert(count, Piece(piece.block, piece.lines[:fits], piece.gap, True))
        return count + (fits > piece.gap)

    def flush(self) -> None:
        while self.unread:
            self.refit()
            with suppress(Resized):
                self.turn_pages(1, watching=False)

    def finish(self) -> None:
        """On the way out nothing waits for a key. Unread prose is left for when the game resumes, if it will."""
        if not any(isinstance(piece.block, Ending) for piece in self.unread):
            self.unread = deque(piece for piece in self.unread if isinstance(piece.block, Notice))
        self.reveal(len(self.unread))

    def decide(self, ballot: Ballot) -> Picked | Typed:
        self.refit()
        picker = Picker(ballot, self.look, DECIDING)
        while True:
            tall = picker.height
            if tall > self.rows - 3:  # it must scroll anyway, so it shares the screen with the text
                tall = max(self.rows * 2 // 3, self.rows - 1 - height(self.unread))
            with suppress(Resized):
                self.turn_pages(tall)
                reply = self.live.run(partial(picker.lines, tall), picker.press, self.edited)
                self.fresh = 0
                return reply
            self.refit()
            picker.lay_out()

    def typing(self, prompt: str, hint: str, text: str = "", edited: Callable[[], bool] | None = None) -> str | None:
        while True:
            self.refit()
            pointer = self.look.text(f"{self.look.glyphs.pointer} ", self.accent)
            lines = [Text(), *self.look.wrapped(self.look.text(prompt, "bold")), pointer]
            with suppress(Resized):
                self.turn_pages(len(lines) + 1, bool(edited))
                lead = [(style_of(each.style), each.text) for each in Text("\n").join(lines).render(self.console)]
                words = self.live.line([*lead], self.look.text(hint).plain[: self.look.width - 2], text, edited)
                self.fresh = 0
                return words

    def answer(self, prompt: str, default: str) -> str | Typed:
        hint = f"{default}  (type another, or Esc for the menu)" if default else "type here, or Esc for the menu"
        if (words := self.typing(prompt, hint, edited=self.edited)) is None:
            return Typed("menu")
        self.show(said(prompt))
        return words.strip() or default

    def enter(self, prompt: str, default: str = "") -> str:
        words = self.typing(prompt, default or "Esc to go back")
        return "" if words is None else words.strip() or default

    @contextmanager
    def apart(self) -> Iterator[None]:
        """On the terminal's other screen, which leaves the story as it was."""
        self.output.enter_alternate_screen()
        try:
            yield
        finally:
            self.output.quit_alternate_screen()
            self.output.flush()

    def laid_out(self, blocks: Sequence[Block]) -> list[Text]:
        """Starts the other screen afresh, at its present size."""
        self.measure()
        self.output.cursor_goto(0, 0)
        self.output.erase_down()
        return [line for block in blocks for line in self.piece(block, True).lines]

    def pick(self, ballot: Ballot, *above: Block, leaving: str = "back") -> int | None:
        """A key of the ballot's own picks the row that is tagged with it."""
        keys = {"escape": "", "q": "", **{key: key for key in ballot.keys}}
        tagged = {row.tag: place for place, row in enumerate(ballot.rows) if row.tag in ballot.keys}
        picker = Picker(ballot._replace(keys=keys), self.look, [("enter", "pick"), ("esc", leaving)])
        with self.apart():
            while True:
                head = self.laid_out(above)[: self.rows // 3]
                picker.lay_out()
                with suppress(Resized):
                    reply = self.live.run(partial(picker.lines, self.rows, head), picker.press)
                    return reply.row if isinstance(reply, Picked) else tagged.get(reply.command)

    def page(self, *blocks: Block) -> None:
        with self.apart():
            while True:
                with suppress(Resized):
                    reader = Reader(self.laid_out(blocks), self.rows - PAUSE_HEIGHT, self.look)
                    self.live.run(reader.draw, reader.press)
                    return


class Reader:
    """A page to scroll through."""

    def __init__(self, lines: list[Text], room: int, look: Look) -> None:
        self.lines = lines
        self.room = room
        self.look = look
        self.top = 0
        self.last = max(0, len(lines) - room)

    def draw(self) -> list[Text]:
        more = [("space", "more")] if self.top < self.last else []
        scroll = [("up, down", "scroll")] if self.last and self.look.width > 50 else []
        return [*self.lines[self.top : self.top + self.room], Text(), self.look.hints(*more, *scroll, ("esc", "back"))]

    def press(self, key: str) -> bool | None:
        if key in CLOSING_KEYS or (key == " " and self.top == self.last):
            return True
        page, whole = self.room - 1, len(self.lines)
        steps = {"up": -1, "k": -1, "down": 1, "j": 1, " ": page, "pagedown": page, "pageup": -page}
        self.top = max(0, min(self.last, self.top + (steps | {"home": -whole, "end": whole}).get(key, 0)))
        return None


def height(pieces: Sequence[Piece]) -> int:
    return sum(len(piece.lines) for piece in pieces)


def news(pieces: Sequence[Piece]) -> int:
    """The lines that must stay in sight. The player knows what they chose, so its record may scroll away."""
    known = int(isinstance(pieces[0].block, Chosen) and len(pieces) > 1)
    return height(pieces) - known * len(pieces[0].lines) - pieces[known].gap


def may_break(before: Piece, after: Piece) -> bool:
    """A title, a roll or an event stays with the words that follow it, and a change or the end with those before."""
    leads = isinstance(before.block, Heading | Banner | Chosen | RollLine | Moment)
    return not leads and not isinstance(after.block, Change | Ending) and not isinstance(before.block, Ending)
