"""Turns a game's log into the running text that a front end shows."""

from collections.abc import Iterable, Mapping, Sequence

from adventure.engine.nodes import End
from adventure.game import journal, pages
from adventure.game.log import Chosen, Ending, Heading, Line, RollLine, TurningPoint
from adventure.game.session import Session
from adventure.game.views import Block, JournalNews, Notice, Pause, Prompt, View
from adventure.story.text import Paragraph

ROLL_SECONDS, ENDING_SECONDS = 0.7, 2.0
TURNS_LOOKED_AT = 5
TURNS_RETOLD = 20


class Narrator:
    """Collects the blocks for the next view."""

    def __init__(self, session: Session, plain: bool) -> None:
        self.session = session
        self.plain = plain
        self.blocks: list[Block] = []
        self.familiar: list[int] = []
        self.moved = False

    @property
    def glosses(self) -> Mapping[str, str]:
        """The player's words for checks and degrees. Plain mode keeps the book's, which scripts look for."""
        return {} if self.plain else self.session.scenario.rules.book.glosses

    def view(self, prompt: Prompt, keys: Mapping[str, str]) -> View:
        """Hands over what has been collected."""
        accent = self.session.scenario.rules.book.colour
        view = View(prompt, blocks=self.blocks, familiar=self.familiar, moved=self.moved, accent=accent, keys=keys)
        self.blocks, self.familiar, self.moved = [], [], False
        return view

    def show(self, blocks: Iterable[Block], familiar: bool = False) -> None:
        for block in blocks:
            if familiar:
                self.familiar.append(len(self.blocks))
            self.blocks.append(block)

    def say(self, words: str, warning: bool = False) -> None:
        self.blocks.append(Notice(words, warning))

    def pass_on_notices(self) -> None:
        self.show(self.session.notices)
        self.session.notices.clear()

    def tell_turn(self, roll_matters: bool = False) -> None:
        """The turn that has just been played. A roll that matters, and an ending, wait a moment."""
        self.moved = True
        session, pauses = self.session, self.session.settings.pauses and not self.plain
        for block in self.blocks_of(session.game.point.lines, self.journal_news()):
            if pauses and roll_matters and isinstance(block, RollLine) and block.dice:
                self.blocks.append(Pause(ROLL_SECONDS, rolling(block)))
                roll_matters = False
            elif pauses and isinstance(block, Ending):
                self.blocks.append(Pause(ENDING_SECONDS))
            self.show([block], familiar=isinstance(block, Paragraph) and session.seen.has_read(block))
        if session.game.point.over and not session.debugged:  # no command may follow
            session.note_read()

    def retell_turn(self) -> None:
        """A turn that has been redone."""
        self.moved = True
        self.show(self.blocks_of(self.session.game.point.lines), familiar=True)

    def look_after_edit(self) -> None:
        """The latest passage again. Whatever has been reworded further back in the scene comes first."""
        self.moved = True
        if earlier := reworded(self.session):
            self.show([*earlier, *self.blocks_of(self.session.game.point.lines)])
        else:
            self.look()

    def look(self, familiar: bool = False) -> None:
        """The latest passage again, from the last turn that had prose, since a turn may be no more than a roll."""
        points = self.session.game.points
        first = len(points) - 1
        earliest = max(0, len(points) - TURNS_LOOKED_AT)
        while first > earliest and not any(isinstance(line, Paragraph) for line in points[first].lines):
            first -= 1
        lines = [line for point in points[first:] for line in point.lines]
        if not any(isinstance(line, Heading) for line in lines):
            headings = [line for point in points[:first] for line in point.lines if isinstance(line, Heading)]
            lines[:0] = [Heading(heading.words) for heading in headings[-1:]]
        elif isinstance(lines[0], Chosen):
            del lines[0]
        self.moved = True
        self.show(self.blocks_of(lines), familiar)

    def blocks_of(self, lines: Sequence[Line], news: Sequence[Block] = ()) -> list[Block]:
        """Some lines that lead up to the present point, and the figures if that is an ending."""
        blocks: list[Block] = [self.in_players_words(line) for line in lines if not isinstance(line, TurningPoint)]
        if not (blocks and isinstance(blocks[-1], Ending) and isinstance(self.session.game.point.state.node, End)):
            return [*blocks, *news]
        figures = pages.brief_recap(self.session, self.plain)
        if self.plain:  # whoever reads a pipe looks for the ending in its last line
            return [*blocks[:-1], *figures, blocks[-1]]
        return [*blocks, *figures]

    def in_players_words(self, line: Line) -> Line:
        if self.plain or not isinstance(line, RollLine):
            return line
        check, degree = (self.glosses.get(words, words) for words in (line.check, line.degree))
        return line._replace(check=check, degree=degree, gloss="")

    def journal_news(self) -> list[Block]:
        scenario, points = self.session.scenario, self.session.game.points
        if not scenario.journal:
            return []
        now = journal.notes(scenario, points[-1].state.sheet)
        if len(points) > 1 and points[-2].standing.gone:
            return []
        before = journal.notes(scenario, points[-2].state.sheet) if len(points) > 1 else {}
        names = journal.news(before, now)
        return [JournalNews(names)] if names else []


def reworded(session: Session) -> list[Block]:
    """Today's words for each earlier turn of this stay in a scene whose words an edit has changed."""
    game, records = session.game, session.records
    latest = len(records) - 1  # which a reload has already told again
    entry = max((place for place, record in enumerate(records) if game.point.scene in record.visits), default=latest)
    found: dict[tuple[Line, ...], None] = {}
    for place in [entry, *range(max(entry + 1, latest - TURNS_RETOLD), latest)] if entry < latest else []:
        point, before = game.points[place], game.points[place - 1].standing if place else None
        again = None if before and before.gone else game.replay(before, point.steps, point.debug_command)
        if again and prose_in(again.lines) != prose_in(point.lines):
            found[prose_in(again.lines)] = None
    return [line for lines in found for line in lines]


def prose_in(lines: Sequence[Line]) -> tuple[Line, ...]:
    return tuple(line for line in lines if isinstance(line, Heading | Paragraph))


def rolling(roll: RollLine) -> str:
    """What is known of a roll while the dice are in the air."""
    return " · ".join(filter(None, [roll.check, roll.throw, f"needs {roll.needs}" if roll.needs else ""]))
