"""The journal beside the menu, on a terminal that is wide enough."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from adventure.game.journal import one_line
from adventure.game.views import JournalNote
from adventure.terminal.look import QUIET, Look

NARROWEST, WIDEST, TALLEST = 28, 50, 16
GUTTER = 2


def panel(notes: Sequence[JournalNote], look: Look, columns: int) -> list[Text]:
    """The goals with their words, and then the other entries by name."""
    width = min(WIDEST, columns - 1 - look.width - GUTTER)
    if width < NARROWEST:
        return []
    side = look.text(f"{look.glyphs.side} ", QUIET)
    lines = []
    for heading in dict.fromkeys(note.under for note in sorted(notes, key=lambda note: not note.is_goal)):
        under = [note for note in notes if note.under == heading]
        entries = [
            Text.assemble(look.text(f"{note.name}: "), look.text(one_line(note), QUIET))
            for note in under
            if note.is_goal
        ]
        if names := [note.name for note in under if not note.is_goal]:
            entries.append(look.text(", ".join(names), QUIET))
        for text in [look.text(heading or "Journal", f"bold {look.accent}"), *entries]:
            lines += look.wrapped(text, side, side, width=width)
    return lines


def beside(menu: list[Text], journal: list[Text], look: Look, room: int) -> list[Text]:
    """The two side by side, below the menu's first line. The journal makes them no taller than `room`."""
    most = max(len(menu), min(room, TALLEST)) - 1
    if len(journal) > most:
        side = look.text(f"{look.glyphs.side} ", QUIET)
        journal = [*journal[: most - 1], Text.assemble(side, look.hints(("n", "for the rest")))]
    lines = menu[:1]
    for left, right in zip_longest(menu[1:], journal, fillvalue=Text()):
        lines.append(Text.assemble(left, " " * (look.width + GUTTER - left.cell_len), right) if right else left)
    return lines
