"""A menu on the screen: its layout at any size, and what each key does to it."""

from collections.abc import Sequence
from functools import cache

from rich.text import Text

from adventure.terminal.front import Ballot, Chances, Picked, Row, Typed, Way
from adventure.terminal.look import BAD, GOOD, QUIET, Look

ROOMY = 60  # columns, from which a check's name fits beside its choice
BAR = 20
LEAST_ROWS = 4  # lines kept for the choices, however short the screen
Hints = Sequence[tuple[str, str]]


class Picker:
    def __init__(self, ballot: Ballot, look: Look, hints: Hints) -> None:
        self.ballot = ballot
        self.look = look
        self.hints = hints
        self.numbers = {place: number for number, place in enumerate(ballot.numbered, 1)}
        self.at = next(iter(self.numbers), 0)
        self.digits = ""
        self.way = ""  # the key of the way round the roll that is switched on
        self.top = 0
        self.page = 1
        self.lay_out()

    def lay_out(self) -> None:
        """Call again when the width changes."""
        self.row = cache(self.row_lines)
        self.chances = cache(self.chances_lines)
        rows, look = self.ballot.rows, self.look
        self.head = look.wrapped(look.text(self.ballot.prompt)) if self.ballot.prompt else []
        self.foot = self.foot_lines()
        self.odds_width = max(len(odds) for row in rows for odds in (row.odds, *(way.odds for way in row.ways)))
        self.margin = max(len(row.group) + 2 if row.group and look.width >= ROOMY else 0 for row in rows)
        # The detail keeps the height of the tallest, so that nothing jumps as the highlight moves.
        self.details = [self.detail(row) for row in rows]
        self.detail_height = max(map(len, self.details))

    @property
    def height(self) -> int:
        """With nothing left out."""
        return self.frame(self.detail_height) + sum(len(self.row(place, False, "")) for place in self.places)

    @property
    def places(self) -> range:
        return range(len(self.ballot.rows))

    def frame(self, detail: int) -> int:
        return 1 + len(self.head) + (detail + 1 if detail else 0) + 1 + len(self.foot)

    def lines(self, height: int, above: Sequence[Text] = ()) -> list[Text]:
        """On a short screen the choices scroll, and if too few would be left, the detail is cut."""
        height -= len(above)
        rows = [self.row(place, place == self.at, self.way) for place in self.places]
        room, all_rows = height - self.frame(0) - 1, sum(map(len, rows))
        detail = max(len(self.details[self.at]), min(self.detail_height, room - all_rows))
        detail = max(0, min(detail, room - min(all_rows, LEAST_ROWS)))
        details = self.detail(self.ballot.rows[self.at], self.way) if self.way else self.details[self.at]
        shown = self.window(rows, max(1, height - self.frame(detail)))
        below = [Text(), *details, *[Text()] * detail][: detail + 1] if detail else []
        lines = [Text(), *self.head, *shown, *below, Text(), *self.foot]
        return [*above, *(lines if len(lines) <= height else [*self.head, *shown][-height:])]

    def window(self, rows: list[list[Text]], room: int) -> list[Text]:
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

    def way_of(self, row: Row, key: str) -> Way | None:
        return next((way for way in row.ways if way.key == key), None)

    def row_lines(self, place: int, here: bool, key: str) -> list[Text]:
        look, row = self.look, self.ballot.rows[place]
        number = str(self.numbers.get(place, look.glyphs.locked)).rjust(len(str(len(self.numbers))))
        pointer = look.text(f"{look.glyphs.pointer if here else ' '} ", f"bold {look.accent}")
        margin = look.text(row.group.ljust(self.margin) if self.margin else "", QUIET)
        lead = Text.assemble(margin, pointer, look.text(number, "bold" if here else QUIET), "  ")
        label = look.paragraph(row.label)
        label.stylize(QUIET if row.locked else "bold" if here else "")
        way = self.way_of(row, key)
        tag, odds = (way.label.lower(), way.odds) if way else (row.tag, row.odds)
        # A check's name is also in the detail. A price or a way round the roll always shows.
        tag = row.price or (tag if way or look.width >= ROOMY or not row.odds else "")
        right = look.text(tag, f"bold {look.accent}" if way else QUIET)
        if odds:
            right = Text.assemble(right, "  " if tag else "", look.text(odds.rjust(self.odds_width), "bold" * here))
        if right.cell_len > look.width // 2:
            lines = look.closed(look.wrapped(label, lead), right, " " * lead.cell_len)
        else:
            first, *rest = look.wrapped(label, lead, width=look.width - (right.cell_len + 2 if right else 0))
            lines = [(look.beside(first, right) or first) if right else first, *rest]
        if row.locked:
            lines += look.wrapped(look.text(f"Locked: {row.locked}", f"{QUIET} italic"), " " * lead.cell_len)
        return [*(look.wrapped(look.text(row.group, QUIET)) if row.group and not self.margin else []), *lines]

    def detail(self, row: Row, key: str = "") -> list[Text]:
        look = self.look
        if way := self.way_of(row, key):
            instead = look.wrapped(look.text(f"No roll. You will pay {way.price}."), "  ")
            return look.closed(instead, look.hints((key, "roll instead")), "  ")
        about = look.wrapped(look.text(row.about, "italic" if row.chances else ""), "  ") if row.about else []
        name = row.tag if look.width < ROOMY and row.odds else ""
        return [*about, *(self.chances(row.chances, name, row.ways) if row.chances else [])]

    def chances_lines(self, chances: Chances, name: str, ways: tuple[Way, ...]) -> list[Text]:
        look, glyphs = self.look, self.look.glyphs
        pieces = [look.text(f"{name}: {chances.how}" if name and not chances.how.startswith(name) else chances.how)]
        if chances.success is not None and look.width >= ROOMY:
            filled = max(chances.success > 0, min(BAR - (chances.success < 1), round(chances.success * BAR)))
            pieces.append(look.pips(glyphs.bar, filled, BAR))
        lines = look.flowed(pieces, "  ", "  ")
        hints = [look.hints((way.key, f"{way.label.lower()} {way.price}")) for way in ways]
        if len(hints) == 1 and (joined := look.beside(lines[-1], hints[0])):
            lines[-1], hints = joined, []
        sides = (f"{glyphs.good} pass:", GOOD, chances.good), (f"{glyphs.bad} fail:", BAD, chances.bad)
        for mark, colour, degrees in sides:
            each = (Text.assemble(look.text(f"{degree} ", QUIET), f"{chance}%") for degree, chance in degrees)
            lines += look.flowed(each, "  ", look.text(f"  {mark} ", colour))
        if chances.stakes:
            lines += look.wrapped(look.text(chances.stakes, "bold" * chances.stakes.endswith("!")), "  ")
        return [*lines, *look.flowed(hints, "  ", "  ")]

    def foot_lines(self) -> list[Text]:
        look = self.look
        lines = look.flowed(map(look.gauge, self.ballot.status), "  ")[: 2 if look.width >= ROOMY else 3]
        lines = [*look.flowed(map(look.gauge, self.ballot.foes), "  ")[:2], *lines]
        for count in range(len(self.hints), 0, -1) if lines else ():
            if joined := look.beside(lines[-1], look.hints(*self.hints[-count:])):
                return [*lines[:-1], joined]
        return [*lines, *look.flowed((look.hints(hint) for hint in self.hints), "  ")]

    def press(self, key: str) -> Picked | Typed | None:
        rows, digits, self.digits = self.ballot.rows, self.digits, ""
        moves = {"up": -1, "k": -1, "s-tab": -1, "down": 1, "j": 1, "c-i": 1}
        leaps = {"pageup": -self.page, "pagedown": self.page, "home": -len(rows), "end": len(rows)}
        if key.isascii() and key.isdecimal():
            return self.number(digits + key)
        if any(self.way_of(row, key) for row in rows):
            self.way = "" if self.way == key else key
        elif key in moves:
            self.at = (self.at + moves[key]) % len(rows)
        elif key in leaps:
            self.at = max(0, min(len(rows) - 1, self.at + leaps[key]))
        elif key in ("c-m", "c-j"):
            return self.picked()
        elif key == "escape" and self.way:
            self.way = ""
        elif key in self.ballot.keys:
            return Typed(self.ballot.keys[key])
        return None

    def number(self, digits: str) -> Picked | None:
        """A number is taken at once unless a longer one begins with it. Then it waits for a digit or Enter."""
        numbered = self.ballot.numbered
        if not 1 <= int(digits) <= len(numbered):
            return None
        self.at = numbered[int(digits) - 1]
        if int(digits) * 10 > len(numbered):
            return self.picked()
        self.digits = digits
        return None

    def picked(self) -> Picked | None:
        row = self.ballot.rows[self.at]
        way = self.way_of(row, self.way)
        return None if row.locked else Picked(self.at, way.id if way else "")
