"""A menu on the screen: its layout at any size, and what each key does to it."""

from collections.abc import Mapping, Sequence
from functools import cache

from rich.text import Text

from adventure.game.views import Command, MenuRow, MenuView, UpfrontWay
from adventure.terminal.look import BAD, GOOD, QUIET, Look

ROOMY = 60  # columns, from which a check's name fits beside its choice
BAR = 10
LEAST_ROWS = 4  # lines kept for the choices, however short the screen
DEGREES_KEY = "o"
STEPS = {"up": -1, "k": -1, "s-tab": -1, "down": 1, "j": 1, "c-i": 1}


class Picker:
    """One menu with its highlight.

    `keys` gives the command of each key that is not the menu's own. With `degrees`, the detail is the long one.
    """

    def __init__(self, menu: MenuView, look: Look, keys: Mapping[str, Command], degrees: bool = False) -> None:
        self.menu = menu
        self.look = look
        self.keys = keys
        self.degrees = degrees
        self.numbers = {place: number for number, place in enumerate(menu.numbered, 1)}
        self.at = menu.start
        self.digits = ""
        self.way = ""  # the key of the way round the roll that is switched on
        self.top = 0
        self.page = 1
        self.gap = 1  # blank lines above the detail and the status line
        self.row = cache(self.row_lines)
        self.head: list[Text] = []
        self.foot: list[Text] = []
        self.details: list[list[Text]] = []
        self.odds_width = max(len(odds) for row in menu.rows for odds in (row.odds, *(way.odds for way in row.ways)))
        self.has_marks = any(row.taken_before for row in menu.rows)
        self.margin = 0
        self.lay_out()

    def lay_out(self) -> None:
        """Call again when the width changes."""
        rows, look = self.menu.rows, self.look
        self.row.cache_clear()
        self.head = look.wrapped(look.text(self.menu.prompt)) if self.menu.prompt else []
        self.foot = self.foot_lines()
        self.details = [self.detail(row) for row in rows]
        widest = max(look.text(row.group).cell_len for row in rows)
        self.margin = widest + 2 if look.width >= ROOMY and 0 < widest <= look.width // 4 else 0

    @property
    def detail_height(self) -> int:
        """The detail keeps the height of the tallest, so that nothing jumps as the highlight moves."""
        return max(map(len, self.details))

    @property
    def height(self) -> int:
        """With nothing left out."""
        return self.frame(self.detail_height) + sum(len(self.row(place, False, "")) for place in self.places)

    @property
    def places(self) -> range:
        return range(len(self.menu.rows))

    def frame(self, detail: int) -> int:
        return 1 + len(self.head) + (detail + self.gap if detail else 0) + self.gap + len(self.foot)

    def squeeze(self, room: int) -> None:
        """Does without its blank lines, if that is what it takes to fit."""
        self.gap = 1
        if self.height > room:
            self.gap = 0
            self.gap = int(self.height > room)

    def lines(self, height: int, above: Sequence[Text] = ()) -> list[Text]:
        """On a short screen the choices scroll, and if too few would be left, the detail is cut."""
        height -= len(above)
        rows = [self.row(place, place == self.at, self.way) for place in self.places]
        details = self.detail(self.menu.rows[self.at], self.way) if self.way else self.details[self.at]
        room, all_rows = height - self.frame(0) - self.gap, sum(map(len, rows))
        detail = max(len(details), min(self.detail_height, room - all_rows))
        detail = max(0, min(detail, room - min(all_rows, LEAST_ROWS)))
        shown = self.window(rows, max(1, height - self.frame(detail)))
        gap = [Text()] * self.gap
        below = [*gap, *(details + [Text()] * detail)[:detail]] if detail else []
        lines = [Text(), *self.head, *shown, *below, *gap, *self.foot]
        if len(lines) > height:
            lines = [*self.head, *shown][-height:]
        return [*above, *lines]

    def window(self, rows: list[list[Text]], room: int) -> list[Text]:
        """As many rows as fit, around the highlight."""
        lines = [line for row in rows for line in row]
        if len(lines) <= room:
            return lines
        inner = max(1, room - 1)  # one line says what is out of sight
        start = sum(map(len, rows[: self.at]))
        self.top = min(start, max(self.top, start + len(rows[self.at]) - inner), len(lines) - inner)
        self.page = max(1, inner * len(rows) // len(lines))
        owners = [place for place, row in enumerate(rows) for _ in row]
        above, below = owners[self.top], len(rows) - 1 - owners[self.top + inner - 1]
        glyphs = self.look.glyphs
        more = [f"{mark} {count} more" for mark, count in ((glyphs.up, above), (glyphs.down, below)) if count]
        return [*lines[self.top : self.top + inner], self.look.text("  " + "   ".join(more), QUIET)][:room]

    def row_lines(self, place: int, here: bool, key: str) -> list[Text]:
        look, row = self.look, self.menu.rows[place]
        lead, right = self.lead(place, here), self.terms(row, here, way_of(row, key))
        indent = " " * lead.cell_len
        label = look.paragraph(row.label)
        if not row.command:
            label.stylize(QUIET)
        elif here:
            label.stylize("bold")
        if not right:
            lines = look.wrapped(label, lead)
        elif right.cell_len > look.width // 2:
            lines = look.closed(look.wrapped(label, lead), right, indent)
        else:
            first, *rest = look.wrapped(label, lead, width=look.width - right.cell_len - 2)
            lines = [look.beside(first, right) or first, *rest]
        if danger := (way_of(row, key) or row).danger:
            lines += look.wrapped(look.text(f"! {danger.capitalize()}", f"bold {BAD}"), indent)
        if row.locked:
            lines += look.wrapped(look.text(f"Locked: {row.locked}", f"{QUIET} italic"), indent)
        if row.group and not self.margin:
            return [*look.wrapped(look.text(row.group, QUIET)), *lines]
        return lines

    def lead(self, place: int, here: bool) -> Text:
        """All that stands before a row's label."""
        look, row = self.look, self.menu.rows[place]
        margin = look.text(row.group if self.margin else "", QUIET)
        margin.pad_right(self.margin - margin.cell_len)
        pointer = look.text(f"{look.glyphs.pointer if here else ' '} ", f"bold {look.accent}")
        number = str(self.numbers.get(place, look.glyphs.locked)).rjust(len(str(len(self.numbers))))
        mark = f"{look.glyphs.good if row.taken_before else ' '} " if self.has_marks else " "
        after = look.text(f" {mark}{'  ' if row.within else ''}", QUIET)
        return Text.assemble(margin, pointer, look.text(number, "bold" if here else QUIET), after)

    def terms(self, row: MenuRow, here: bool, way: UpfrontWay | None) -> Text:
        """All that stands after a row's label. On a narrow screen a check's name is left to the detail."""
        look = self.look
        parts = [look.text(row.price or row.cost)]
        if way:
            parts.append(look.text(way.label.lower(), f"bold {look.accent}"))
        elif look.width >= ROOMY or not row.odds:
            parts.append(look.text(row.tag, QUIET))
        if odds := (way or row).odds:
            parts.append(look.text(odds.rjust(self.odds_width), "bold" if here else ""))
        return Text("  ").join(part for part in parts if part)

    def detail(self, row: MenuRow, key: str = "") -> list[Text]:
        """A line of odds and one of stakes, or with `degrees` all that is known."""
        look = self.look
        if way := way_of(row, key):
            instead = look.wrapped(look.text(f"No roll. You will pay {way.price}."), "  ")
            return look.closed(instead, look.hints((key, "roll instead")), "  ")
        lines = look.wrapped(look.text(row.about, "italic" if row.chances else ""), "  ") if row.about else []
        lines += self.odds_lines(row)
        for stakes in row.all_stakes if self.degrees and row.all_stakes else filter(None, [row.stakes]):
            lines += look.wrapped(look.text(stakes), "  ")
        return lines

    def odds_lines(self, row: MenuRow) -> list[Text]:
        look, glyphs, chances = self.look, self.look.glyphs, row.chances
        if not chances:
            return []
        is_named = look.width >= ROOMY or not row.tag or chances.how.startswith(row.tag)
        pieces = [look.text(chances.how if is_named else f"{row.tag}: {chances.how}")]
        if chances.success is not None and look.width >= ROOMY:
            least, most = int(chances.success > 0), BAR - int(chances.success < 1)
            pieces.append(look.pips(glyphs.bar, max(least, min(most, round(chances.success * BAR))), BAR))
        lines = look.flowed(pieces, "  ", "  ")
        hints = [(way.key, f"{way.label.lower()} {way.price}") for way in row.ways]
        if chances.good or chances.bad:
            hints.append((DEGREES_KEY, "less" if self.degrees else "odds"))
        if hints:
            lines = look.closed(lines, look.hints(*hints), "  ")
        sides = (f"{glyphs.good} pass:", GOOD, chances.good), (f"{glyphs.bad} fail:", BAD, chances.bad)
        for mark, colour, degrees in sides if self.degrees else ():
            each = (Text.assemble(look.text(f"{name} ", QUIET), f"{percent}%") for name, percent in degrees)
            lines += look.flowed(each, "  ", look.text(f"  {mark} ", colour))
        return lines

    def foot_lines(self) -> list[Text]:
        """The gauges, and as many of the hints as fit beside them."""
        look, hints = self.look, self.menu.hints
        lines = look.flowed(map(look.gauge, self.menu.status), "  ")[: 2 if look.width >= ROOMY else 3]
        lines = [*look.flowed(map(look.gauge, self.menu.foes), "  ")[:2], *lines]
        for count in range(len(hints), 0, -1) if lines else ():
            if joined := look.beside(lines[-1], look.hints(*hints[-count:])):
                return [*lines[:-1], joined]
        every_length = (look.hints(*hints[first:]) for first in range(len(hints) + 1))
        return [*lines, next(line for line in every_length if line.cell_len <= look.width)]

    def press(self, key: str) -> Command | None:
        """The command that a key sends, if it does more than change what is shown."""
        rows, digits = self.menu.rows, self.digits
        self.digits = ""
        leaps = {"pageup": -self.page, "pagedown": self.page, "home": -len(rows), "end": len(rows)}
        if key.isascii() and key.isdecimal():
            return self.number(digits + key)
        if any(way_of(row, key) for row in rows):
            self.way = "" if self.way == key else key
        elif key in STEPS:
            self.at = (self.at + STEPS[key]) % len(rows)
        elif key in leaps:
            self.at = max(0, min(len(rows) - 1, self.at + leaps[key]))
        elif key in ("c-m", "c-j"):
            return self.picked()
        elif key == "escape" and self.way:
            self.way = ""
        elif key == DEGREES_KEY:
            self.degrees = not self.degrees
            self.lay_out()
        else:
            return self.keys.get(key)
        return None

    def number(self, digits: str) -> Command | None:
        """A number is taken at once unless a longer one begins with it. Then it waits for a digit or Enter."""
        numbered = self.menu.numbered
        if not 1 <= int(digits) <= len(numbered):
            return None
        self.at = numbered[int(digits) - 1]
        if int(digits) * 10 > len(numbered):
            return self.picked()
        self.digits = digits
        return None

    def picked(self) -> Command | None:
        row = self.menu.rows[self.at]
        return (way_of(row, self.way) or row).command


def way_of(row: MenuRow, key: str) -> UpfrontWay | None:
    return next((way for way in row.ways if way.key == key), None)
