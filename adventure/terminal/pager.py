"""A page to scroll through, apart from the story."""

from rich.text import Text

from adventure.terminal.look import Look

CLOSING_KEYS = ("escape", "q", "c-c", "c-m", "c-j", "?", "c", "n")


class Pager:
    """Shows `room` lines at a time."""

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
        """True closes the page."""
        if key in CLOSING_KEYS or (key == " " and self.top == self.last):
            return True
        page, whole = self.room - 1, len(self.lines)
        steps = {"up": -1, "k": -1, "down": 1, "j": 1, " ": page, "pagedown": page, "pageup": -page}
        steps |= {"home": -whole, "end": whole}
        self.top = max(0, min(self.last, self.top + steps.get(key, 0)))
        return None
