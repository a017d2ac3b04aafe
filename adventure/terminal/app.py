"""The game at a terminal: which front end it gets, and the loop that passes views to it and commands back."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from adventure.game.app import App
from adventure.game.views import Closed, Command, View


class Front(Protocol):
    """The full screen, or plain text."""

    plain: bool
    edited: Callable[[], bool] | None  # polled while the story waits, to send `reload`

    def ask(self, view: View) -> Command:
        """Shows a view, and waits for the player."""

    def close(self, view: View) -> None:
        """Shows the last view, without waiting."""


@contextmanager
def front(plain: bool) -> Iterator[Front]:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    if plain or dumb or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        from adventure.terminal.plain import PlainFront

        yield PlainFront()
        return
    from adventure.terminal.screen import opened

    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))  # so that the terminal is put back
    with opened() as screen:
        yield screen


def run(app: App, view: View, front: Front) -> int:
    """Plays from a first view to the last, and gives the exit status."""
    while not isinstance(view.prompt, Closed):
        if not app.player:  # the story that was being watched has been left
            front.edited = None
        view = app.send(front.ask(view))
    front.close(view)
    return view.prompt.status
