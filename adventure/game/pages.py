"""The character sheet, the help, the recap and the list of decisions, as blocks that any front end can show."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from adventure.core.formula import BadArithmetic
from adventure.core.sheet import Sheet
from adventure.core.wording import some
from adventure.game import commands, endings, journal, menu_view
from adventure.game.log import Chosen, Heading, Line, RollLine, TurningPoint
from adventure.game.records import PointRecord
from adventure.game.session import Session
from adventure.game.values import Totals, Values
from adventure.game.views import (
    Banner,
    Block,
    Command,
    GaugeTable,
    ListView,
    MenuRow,
    MenuView,
    Notice,
    Sparkline,
    Topic,
    as_paragraph,
)
from adventure.rules.display import Gauge
from adventure.rules.steps import Moment
from adventure.story.model import Scenario

SPARKLINE_LENGTH = 26
IN_BRIEF = 3  # turning points, choices or goals
ODDS = (
    "A choice's percentage is the chance that the first roll it leads to goes your way. Beside it is whatever it is "
    "sure to cost, and a warning if it could be the end of you. The story may still have surprises."
)
LUCK = "The dice are fixed for each game. If you undo and try the same thing, you get the same roll."
MENU_KEYS = (
    Gauge("up, down", "Highlight a choice"),
    Gauge("enter", "Take it"),
    Gauge("1 to 9", "Take a choice by its number"),
    Gauge("m", "All of the commands, as a menu"),
)
ODDS_KEYS = (Gauge("o", "Show the odds of each degree, and all that is at stake"),)
PLAIN_KEYS = (Gauge("a number", "Take that choice"),)
ODDS_WORDS = (
    Gauge("a number and a letter", "Take that choice and pay in place of its roll, where that is offered"),
    Gauge("odds N", "A choice's odds by degree, and all that is at stake"),
)
STAGES = {
    "whole": "You are wholly yourself",
    "strained": "You are mostly yourself",
    "fraying": "You are fraying",
    "brink": "You are on the brink",
    "lost": "You are lost",
}


def banner(session: Session) -> Banner:
    scenario, book = session.scenario, session.scenario.rules.book
    overrides = "".join(f", {key}={value}" for key, value in session.rules.items())
    parts = [
        f"by {scenario.author}" if scenario.author else "",
        f"{book.title} rules{overrides}" if book.checks else "",
    ]
    return Banner(scenario.title, " · ".join(filter(None, parts)), opens=True)


def sheet(scenario: Scenario, values: Sheet) -> Iterator[Block]:
    rules = scenario.rules
    gauges = rules.display.status(values)
    if rules.full_reserve:
        gauges.append(Gauge(STAGES[rules.stage.type.words[rules.stage.value(values)]]))
    shown = [menu_view.gauge(variable, values) for variable in scenario.variables.values() if variable.show]
    summary = rules.book.summary if gauges else "" if shown else "This story keeps nothing on a sheet."
    yield Banner(rules.character.get("name") or "Character sheet", summary)
    if gauges:
        yield GaugeTable("", gauges)
    if shown:
        yield GaugeTable("The story", shown)
    with suppress(BadArithmetic):  # a bonus that cannot be worked out is reported when it is rolled
        yield from (GaugeTable(title, gauges) for title, gauges in rules.display.sections(values).items() if gauges)


def help_page(scenario: Scenario, plain: bool, debug: bool) -> Iterator[Block]:
    book = scenario.rules.book
    if book.checks:
        yield Banner(f"The rules: {book.title}", book.summary)
        yield from (Topic(title, words) for title, words in scenario.rules.display.help().items())
        yield Topic("The odds", ODDS)
        yield Topic("Luck", LUCK)
    yield Banner("How to play", "The game is saved after every decision.")
    listed = [
        Gauge(f"{command.name} {command.takes}".strip() if plain else command.key, command.does)
        for command in commands.of_use(scenario, debug)
    ]
    keys = PLAIN_KEYS if plain else MENU_KEYS
    yield GaugeTable("", [*keys, *((ODDS_WORDS if plain else ODDS_KEYS) if book.checks else ()), *listed])


def command_list(scenario: Scenario, plain: bool, debug: bool) -> ListView:
    rows = [
        MenuRow(as_paragraph(command.does), Command(command.name), tag="" if plain else command.key)
        for command in commands.of_use(scenario, debug)
    ]
    return ListView([Banner(scenario.title)], MenuView(rows))


def selves(scenario: Scenario, records: Sequence[PointRecord], places: Iterable[int]) -> Iterator[Gauge]:
    """The gauge of the self at each of some points, which are in order. The story must have a self."""
    values = Values(scenario)
    totals, slots = Totals(records, values), scenario.rules.slots()
    for place in places:
        totals.after(place + 1)
        yield scenario.rules.display.status(Sheet(scenario.sheet | {s.key: values.restored(s, totals) for s in slots}))[
            0
        ]


def sparkline(session: Session) -> Sparkline:
    """The self over the game, as the status line shows it."""
    scenario, last = session.scenario, len(session.records) - 1
    places = sorted({step * last // (SPARKLINE_LENGTH - 1) for step in range(SPARKLINE_LENGTH)})
    gauges = [scenario.rules.display.status(scenario.sheet)[0], *selves(scenario, session.records, places)]
    return Sparkline(gauges[0].label, [gauge.have for gauge in gauges], gauges[0].full)


def decision_of(lines: Sequence[Line]) -> str:
    return next((line.words for line in lines if isinstance(line, Chosen)), "")


def decision_list(scenario: Scenario, records: Sequence[PointRecord], file: str = "") -> ListView:
    """A game's decisions, the latest first, each with the self as it was. `file` names an old game."""
    gauges = selves(scenario, records, range(len(records))) if scenario.rules.full_reserve else None
    rows, heading = [], ""
    for place, (before, record) in enumerate(pairwise(records)):
        heading = next((line.words for line in reversed(before.lines) if isinstance(line, Heading)), heading)
        gauge = next(gauges) if gauges else None
        if decision := decision_of(record.lines):
            command = Command("rewind", f"{place} {file}".strip())
            tag = f"{gauge.label} {gauge.have}" if gauge else ""
            rows.append(MenuRow(as_paragraph(decision), command, tag=tag, group=heading))
    rows.reverse()
    groups = ["", *(row.group for row in rows)]
    rows = [row._replace(group="") if row.group == above else row for row, above in zip(rows, groups, strict=False)]
    return ListView([Banner("Take back which decision?")], MenuView(rows))


def turning_points(session: Session) -> list[Gauge]:
    """Those that the writer has named, and the character's falls and returns."""
    found = []
    for line in (line for point in session.game.points for line in point.lines):
        if isinstance(line, TurningPoint):
            found.append(Gauge(line.words))
        elif isinstance(line, Moment) and line.kind in ("lost", "redeemed"):
            found.append(Gauge(line.title, line.text))
    return list(dict.fromkeys(found))


def so_far(session: Session) -> Iterator[Block]:
    """A few lines to bring a player back into a game: what has been decided, and what they are trying to do."""
    scenario, records = session.scenario, session.records
    named = [line.words for record in records for line in record.lines if isinstance(line, TurningPoint)]
    decisions = [decision_of(record.lines) for before, record in pairwise(records) if before.at == "choices"]
    if named:
        yield GaugeTable("So far", [Gauge(words) for words in named[-IN_BRIEF:]])
    elif chosen := list(filter(None, decisions)):  # a return to the start of a chapter has no label
        yield GaugeTable("Your last choices", [Gauge(words) for words in chosen[-IN_BRIEF:]])
    goals = [note for note in journal.notes(scenario, session.game.point.state.sheet).values() if note.is_goal]
    if goals:
        lines = [Gauge(note.name, journal.one_line(note)) for note in goals if note.under == goals[0].under]
        yield GaugeTable(goals[0].under or "Journal", lines[:IN_BRIEF])


def brief_recap(session: Session, plain: bool) -> list[Block]:
    """Short enough to leave the story's last words in sight. Plain mode stops here, so it tells a little more."""
    sentences = [f"{some(len(session.game.points) - 1, 'decision')}."]
    if session.scenario.rules.full_reserve:
        label, figures, _ = sparkline(session)
        went = f"went from {figures[0]} to" if figures[0] != figures[-1] else "ended as it began, at"
        sentences.append(f"{label} {went} {figures[-1]}.")
    sentences.append(f"Endings found: {endings.count_found(session)}.")
    sentences.append(f"Seen in all games: {endings.share_seen(session)}.")
    turns = turning_points(session)[-IN_BRIEF:] if plain else []
    return [Notice(" ".join(sentences)), *([GaugeTable("Turning points", turns)] if turns else [])]


def recap(session: Session) -> Iterator[Block]:
    game, scenario = session.game, session.scenario
    rolls = [line for point in game.points for line in point.lines if isinstance(line, RollLine) and line.dice]
    entered = game.point.standing.tallies.visits.keys() & scenario.scenes.keys()
    figures = [Gauge("Decisions", str(len(game.points) - 1))]
    if rolls:
        figures.append(Gauge("Rolls", f"{sum(roll.good for roll in rolls)} of {len(rolls)} went your way"))
    figures += [
        Gauge("Scenes seen", f"{len(entered)} of {len(scenario.scenes)}"),
        Gauge("In all games", endings.share_seen(session)),
        Gauge("Endings found", endings.count_found(session)),
        Gauge("Seed", str(game.seed)),
    ]
    yield Banner("This game")
    yield GaugeTable("", figures)
    if scenario.rules.full_reserve:
        yield sparkline(session)
    if turns := turning_points(session):
        yield GaugeTable("Turning points", turns)
