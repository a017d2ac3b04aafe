"""The full-screen front end. Prose goes into the terminal's own scrollback, a page at a time, above the live part."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.console import Console
from rich.text import Text

from adventure.game.views import (
    CANCEL,
    Banner,
    Block,
    Command,
    EntryView,
    ListView,
    MenuView,
    PageView,
    Pause,
    QuestionView,
    View,
    as_paragraph,
)
from adventure.terminal import side_panel
from adventure.terminal.live import LEAVE, Interrupted, Live, Resized, style_of
from adventure.terminal.look import NEUTRAL, QUIET, Look
from adventure.terminal.pager import Pager
from adventure.terminal.picker import Picker
from adventure.terminal.scroll import Scroll, lines_in

STOP_HEIGHT = 2


@contextmanager
def opened() -> Iterator["Screen"]:
    keyboard, output = create_input(), create_output()
    if isinstance(output, Vt100_Output):
        output.enable_cpr = False  # the layout needs no answer from the terminal, so it never waits for one
    # Raw mode is held between prompts too, so that keys typed ahead are never echoed into the story.
    with keyboard.raw_mode():
        try:
            yield Screen(keyboard, output, Console(highlight=False, markup=False, emoji=False))
        finally:
            with suppress(OSError):  # the terminal may have closed
                output.show_cursor()
                output.flush()


class Screen:
    """Draws each view, and reads keys until one of them makes a command."""

    plain = False

    def __init__(self, keyboard: Input, output: Output, console: Console) -> None:
        self.output = output
        self.console = console
        self.live = Live(keyboard, output, console)
        self.look = Look(console)
        self.look.fit(self.live.size.columns)
        self.scroll = Scroll(self.look)
        self.edited: Callable[[], bool] | None = None
        self.keys: dict[str, Command] = {}
        self.degrees = False  # whether menus show their long detail
        self.drawn = self.live.size  # the size at which the text on the screen was set

    @property
    def rows(self) -> int:
        return max(4, self.live.size.rows)

    def ask(self, view: View) -> Command:
        self.look.accent = view.accent or NEUTRAL
        self.keys = {key: Command(name) for key, name in view.keys.items()} | {"c-c": LEAVE}
        self.scroll.add(view)
        try:
            match prompt := view.prompt:
                case MenuView():
                    command = self.decide(prompt)
                case QuestionView():
                    command = self.answer(prompt)
                case EntryView():
                    command = self.enter(prompt)
                case ListView():
                    command = self.pick(prompt)
                case PageView():
                    command = self.page(prompt)
                case _:
                    command = LEAVE
        except Interrupted as interruption:
            command = interruption.command
        return command._replace(early=bool(self.scroll.waiting))

    def close(self, view: View) -> None:
        self.scroll.add(view)
        self.print(self.scroll.last_words())

    # The running text.

    def print(self, lines: Sequence[Text]) -> None:
        if lines:
            self.console.print(Text("\n").join(lines), soft_wrap=True)

    def reveal(self, count: int) -> None:
        """Prints some of the waiting pieces."""
        lines: list[Text] = []
        for _ in range(count):
            piece = self.scroll.take()
            if isinstance(piece.block, Pause):
                self.print(lines)
                lines = []
                self.pause(piece.block)
            elif isinstance(piece.block, Banner) and piece.block.opens:
                self.print(lines)
                self.clear()
                lines = piece.lines[int(piece.gap) :]
            else:
                lines += piece.lines
        self.print(lines)

    def clear(self) -> None:
        """Pushes what is on the screen into the scrollback."""
        self.output.write_raw("\n" * self.rows)
        self.output.cursor_goto(0, 0)
        self.output.flush()

    def pause(self, pause: Pause) -> None:
        look = self.look
        lead = look.text(f"  {look.glyphs.die} ", look.accent)
        lines = look.wrapped(look.text(f"{pause.words} …", QUIET), lead) if pause.words else [Text()]
        self.live.run(lines.copy, self.read_on, seconds=pause.seconds)

    def read_on(self, key: str) -> bool:
        """A command's key does its work at a stop or a pause, and any other goes on."""
        command = self.keys.get(key)
        if command and command.name != "skip":  # what is waiting is new, so that would stop here anyway
            raise Interrupted(command)
        return True

    def turn_pages(self, below: int) -> None:
        """Prints the waiting text, and stops before any that is new would scroll away, with `below` lines under it."""
        scroll = self.scroll
        if scroll.held:
            self.reveal(len(scroll.waiting) - scroll.held)
            self.stop()
        while scroll.news() and scroll.news() + below > self.rows:
            self.reveal(scroll.page_length(self.rows - STOP_HEIGHT))
            self.stop()
        self.reveal(len(scroll.waiting))

    def stop(self) -> None:
        """Waits for the player to read what is on the screen."""
        hint = [Text(), self.look.hints((self.look.glyphs.down, "more"), ("space", "to read on"))]
        try:
            self.live.run(hint.copy, self.read_on, self.edited)
        except Resized:
            self.scroll.put_back()
            raise
        self.scroll.fresh = self.scroll.held = 0

    def measure(self) -> None:
        self.live.size = self.output.get_size()
        self.look.fit(self.live.size.columns)

    def refit(self) -> None:
        """After a resize, sets the screen's text again."""
        self.measure()
        if self.drawn != self.live.size:
            self.drawn = self.live.size
            self.scroll.reset()
            self.erase()
            self.print(lines_in(self.scroll.printed)[-self.rows :])

    def erase(self) -> None:
        self.output.cursor_goto(0, 0)
        self.output.erase_down()
        self.output.flush()

    # Prompts under the running text.

    def decide(self, menu: MenuView) -> Command:
        self.refit()
        picker = Picker(menu, self.look, self.keys, self.degrees)
        while True:
            news = self.scroll.news()
            picker.squeeze(self.rows - news)
            tall = picker.height
            if tall > self.rows - 3:  # it must scroll anyway, so it shares the screen with the text
                tall = max(self.rows * 2 // 3, self.rows - 1 - news)
            with suppress(Resized):
                self.turn_pages(tall)
                journal = side_panel.panel(menu.journal, self.look, self.live.size.columns)
                draw = partial(self.menu_lines, picker, tall, journal, spare=self.rows - news)
                command = self.live.run(draw, picker.press, self.edited)
                assert command
                self.degrees = picker.degrees
                return command
            self.refit()
            picker.lay_out()

    def menu_lines(self, picker: Picker, tall: int, journal: list[Text], spare: int) -> list[Text]:
        if picker.degrees != self.degrees:  # the player has asked for more, so the text may give way to it
            tall = max(tall, min(picker.height, self.rows - 1))
        lines = picker.lines(tall)
        return side_panel.beside(lines, journal, self.look, spare) if journal else lines

    def typing(self, prompt: str, hint: str, is_the_storys: bool) -> str | None:
        while True:
            self.refit()
            pointer = self.look.text(f"{self.look.glyphs.pointer} ", self.look.accent)
            lines = [Text(), *self.look.wrapped(self.look.text(prompt, "bold")), pointer]
            lead = [(style_of(each.style), each.text) for each in Text("\n").join(lines).render(self.console)]
            with suppress(Resized):
                if is_the_storys:
                    self.turn_pages(len(lines) + 1)
                hint = self.look.text(hint).plain[: self.look.width - 2]
                return self.live.line([*lead], hint, self.edited if is_the_storys else None, may_leave=is_the_storys)

    def answer(self, question: QuestionView) -> Command:
        default = question.default
        hint = f"{default}  (type another, or Esc for the menu)" if default else "type here, or Esc for the menu"
        words = self.typing(question.prompt, hint, is_the_storys=True)
        if words is None:
            return Command("menu")
        self.scroll.add(View(question, blocks=[as_paragraph(question.prompt)]))
        self.reveal(1)
        return Command("answer", words)

    def enter(self, entry: EntryView) -> Command:
        words = self.typing(entry.prompt, entry.default or "Esc to go back", is_the_storys=False)
        argument = "" if words is None else words.strip() or entry.default
        return Command(entry.command, argument) if argument else CANCEL

    # Prompts on the terminal's other screen, which leaves the story as it was.

    @contextmanager
    def apart(self) -> Iterator[None]:
        self.output.enter_alternate_screen()
        try:
            yield
        finally:
            self.output.quit_alternate_screen()
            self.output.flush()

    def laid_out(self, blocks: Sequence[Block]) -> list[Text]:
        """Starts the other screen afresh, at its present size."""
        self.measure()
        self.erase()
        return lines_in(self.scroll.piece(block, gap=True) for block in blocks)

    def pick(self, listed: ListView) -> Command:
        """A row that is tagged with its command's key is picked by that key."""
        keys = dict.fromkeys(("escape", "q", "c-c"), listed.cancel)
        keys |= {
            row.tag: row.command for row in listed.menu.rows if row.command and self.keys.get(row.tag) == row.command
        }
        picker = Picker(listed.menu._replace(hints=[("enter", "pick"), ("esc", listed.leaving)]), self.look, keys)
        if not self.keys.keys() - {"c-c"}:  # at the title menu, no story is left to print what is waiting
            self.reveal(len(self.scroll.waiting))
        with self.apart():
            while True:
                head = self.laid_out(listed.above)[: self.rows // 3]
                picker.lay_out()
                with suppress(Resized):
                    return self.live.run(partial(picker.lines, self.rows, head), picker.press) or listed.cancel

    def page(self, page: PageView) -> Command:
        with self.apart():
            while True:
                with suppress(Resized):
                    pager = Pager(self.laid_out(page.blocks), self.rows - STOP_HEIGHT, self.look)
                    self.live.run(pager.draw, pager.press)
                    return page.then
