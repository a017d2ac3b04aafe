"""The journal: the people, places and goals that a player keeps notes on, and whose names a writer has proved."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from adventure.core.formula import ALWAYS, NEVER, Formula, reading
from adventure.core.problems import Where
from adventure.core.sheet import FLAG, Slot, SlotKind
from adventure.story.conditions import both
from adventure.story.showing import Showing
from adventure.story.text import Text, Words, known_key


@cache
def known(entry: str) -> Formula:
    """Whether a passage that introduces an entry has been shown."""
    return reading(known_key(entry), FLAG)


def journal_showing(entries: Iterable["JournalEntry"]) -> Showing:
    """What the journal shows, as formulas of the sheet at any decision or ending."""
    showing = Showing()
    for entry in entries:
        if entry.text is not None:
            if entry.test:
                showing.worked_out(entry.test, entry.is_due, entry.where)
            for heading in (entry.under, entry.name):
                showing.add((Words(heading, (), entry.where),), entry.listed)
            showing.add(entry.text, entry.listed)
    return showing


class JournalEntry(NamedTuple):
    """One entry. It is `introduced` if some passage introduces it, and `silenced` if its names go unchecked."""

    id: str
    name: str
    also: tuple[str, ...]
    under: str
    test: Formula | None
    text: Text | None
    introduced: bool
    silenced: bool
    was: tuple[str, ...]
    where: Where

    @property
    def slot(self) -> Slot:
        return Slot(known_key(self.id), 0, FLAG, 0, 1, kind=SlotKind.KNOWN, owner=self.id)

    @property
    def is_due(self) -> Formula:
        """When it is known, or has no introduction to wait for."""
        return known(self.id) if self.introduced else ALWAYS

    @property
    def listed(self) -> Formula:
        """When the player sees it."""
        if self.text is None:
            return NEVER
        return both(self.is_due, self.test or ALWAYS)

    @property
    def is_checked(self) -> bool:
        """Whether its names must wait for an introduction. Those of a goal, which has none to wait for, need not."""
        return not self.silenced and (self.introduced or self.text is None)
