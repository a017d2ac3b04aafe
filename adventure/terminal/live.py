"""The live part of the screen: prompt_toolkit draws some lines below the text, and erases them when a key ends it."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

from prompt_toolkit import PromptSession
from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import Output
from prompt_toolkit.styles import ANSI_COLOR_NAMES
from prompt_toolkit.styles import Style as StyleSheet
from rich.color import ColorSystem
from rich.console import Console
from rich.style import Style
from rich.text import Text

from adventure.game.views import Command
from adventure.game.watch import POLL_SECONDS

T = TypeVar("T")
NAMED_KEYS = ("up", "down", "pageup", "pagedown", "home", "end", "c-i", "s-tab", "c-m", "c-j", "c-c", "escape")


LEAVE = Command("leave")


class Resized(Exception):
    """The terminal has changed its size, so what is on it must be set again."""


class Interrupted(Exception):
    """A command has come that is no answer to the prompt in hand."""

    def __init__(self, command: Command) -> None:
        self.command = command


@cache
def style_of(style: Style | None) -> str:
    """rich's style, as prompt_toolkit spells it."""
    if not style:
        return ""
    words = [name for name in ("bold", "dim", "italic", "reverse") if getattr(style, name)]
    number = style.color.downgrade(ColorSystem.STANDARD).number if style.color else None
    return " ".join(words if number is None else [*words, ANSI_COLOR_NAMES[1 + number]])


class Live:
    """Draws lines and reads keys, or a line of typing."""

    def __init__(self, keyboard: Input, output: Output, console: Console) -> None:
        self.keyboard = keyboard
        self.output = output
        self.console = console
        self.size = output.get_size()
        self.draw: Callable[[], list[Text]] = list
        self.press: Callable[[str], Any] = lambda key: None
        keys = KeyBindings()
        for key in (Keys.Any, *NAMED_KEYS):
            keys.add(key, eager=key != Keys.Any)(self.pressed)
        keys.add("c-d", eager=True)(lambda event: end(event.app, Interrupted(LEAVE)))
        keys.add("c-z")(lambda event: event.app.suspend_to_background())
        # The hidden cursor rests on the first line. However a resize re-wraps the rest, erasing from there is right.
        window = Window(FormattedTextControl(self.fragments, show_cursor=False), dont_extend_height=True)
        self.app: Application[Any] = Application(
            Layout(window),
            key_bindings=keys,
            erase_when_done=True,
            input=keyboard,
            output=output,
        )
        self.app.ttimeoutlen = 0.05
        # Every style is given in place, and the default sheet is slow to build.
        self.app.renderer.style = StyleSheet([])

    def fragments(self) -> StyleAndTextTuples:
        if self.output.get_size() != self.size:
            self.app.create_background_task(self.interrupt(Resized()))
            return []
        segments = Text("\n").join(self.draw()).render(self.console)
        return [(style_of(segment.style), segment.text) for segment in segments]

    async def interrupt(self, reason: Exception) -> None:
        end(self.app, reason)

    def pressed(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[-1].key
        try:
            result = self.press(key.value if isinstance(key, Keys) else key)
        except Interrupted as interruption:
            end(event.app, interruption)
        else:
            if result is not None and not event.app.is_done:
                event.app.exit(result=result)

    def run(
        self,
        draw: Callable[[], list[Text]],
        press: Callable[[str], T | None],
        edited: Callable[[], bool] | None = None,
        seconds: float | None = None,
    ) -> T | None:
        """Until `press` gives something, or `seconds` have passed. Raises `Interrupted` or `Resized`."""

        def start() -> None:
            watch(self.app, edited)
            if seconds is not None:
                self.app.create_background_task(self.expire(seconds))

        self.draw, self.press = draw, press
        try:
            return cast(T | None, self.app.run(start, set_exception_handler=False, handle_sigint=False))
        except (EOFError, KeyboardInterrupt):
            raise Interrupted(LEAVE) from None

    async def expire(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        if not self.app.is_done:
            self.app.exit(result=None)

    def line(
        self, lead: StyleAndTextTuples, hint: str, edited: Callable[[], bool] | None, may_leave: bool
    ) -> str | None:
        """A line of typing, with the usual editing keys. Escape gives None, and so does Ctrl-C.

        At a prompt that the player `may_leave` the game from, Ctrl-C clears the line, and leaves if it is clear.
        """

        def interrupt(event: KeyPressEvent) -> None:
            if not may_leave:
                event.app.exit(result=None)
            elif event.current_buffer.text:
                event.current_buffer.reset()
            else:
                end(event.app, Interrupted(LEAVE))

        keys = KeyBindings()
        keys.add("escape", eager=True)(lambda event: event.app.exit(result=None))
        keys.add("c-c", eager=True)(interrupt)
        session: PromptSession[str | None] = PromptSession(
            lead,
            placeholder=[("dim", hint)],
            key_bindings=keys,
            erase_when_done=True,
            input=self.keyboard,
            output=self.output,
        )
        session.app.ttimeoutlen = self.app.ttimeoutlen
        try:
            return session.prompt(pre_run=lambda: watch(session.app, edited), set_exception_handler=False)
        except (EOFError, KeyboardInterrupt):
            raise Interrupted(LEAVE) from None


def end(app: Application[Any], reason: Exception) -> None:
    if app.future and not app.future.done():
        app.exit(exception=reason)


def watch(app: Application[Any], edited: Callable[[], bool] | None) -> None:
    """Ends a prompt when the story's files are edited."""

    async def poll(edited: Callable[[], bool]) -> None:
        while not (app.is_done or edited()):
            await asyncio.sleep(POLL_SECONDS)
        end(app, Interrupted(Command("reload")))

    if edited:
        app.create_background_task(poll(edited))
