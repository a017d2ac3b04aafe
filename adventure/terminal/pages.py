"""The character sheet, the help and the recap, as blocks that either front can show."""

from collections.abc import Iterator
from contextlib import suppress

from adventure.core.formula import BadArithmetic
from adventure.core.sheet import Sheet, spelled
from adventure.game.log import Change, Chosen, Ending, Heading, RollLine
from adventure.game.session import Notice, Session
from adventure.rules.display import Gauge
from adventure.rules.steps import Moment
from adventure.story.model import Scenario
from adventure.terminal import commands, menu_view
from adventure.terminal.front import Banner, Block, Table, Topic, Trail

TRAIL_LENGTH = 26
TURNS_SHOWN, TURNS_IN_BRIEF = 6, 3
ODDS = (
    "A choice's percentage is the chance that its first roll succeeds. What you are told that you will or could "
    "lose is the rules' doing. The story may have consequences of its own."
)
MENU_KEYS = (
    Gauge("up, down", "Highlight a choice and see its odds"),
    Gauge("enter", "Take it"),
    Gauge("1 to 9", "Take a choice by its number"),
    Gauge("s", "Sacrifice in place of the roll, where that is shown"),
    Gauge("m", "All of the commands below, as a menu"),
)
PLAIN_KEYS = (
    Gauge("a number", "Take that choice"),
    Gauge("2s", "Take choice 2 and sacrifice in place of its roll, where that is offered"),
    Gauge("odds N", "A choice's odds by degree, and what is at stake"),
)


def banner(session: Session) -> Banner:
    scenario = session.scenario
    rules = "".join(f", {key}={value}" for key, value in session.rules.items())
    parts = [f"by {scenario.author}" if scenario.author else "", f"{scenario.rules.book.title} rules{rules}"]
    return Banner(scenario.title, " · ".join(filter(None, parts)))


def sheet(scenario: Scenario, values: Sheet) -> Iterator[Block]:
    rules = scenario.rules
    yield Banner(rules.character.get("name") or "Character sheet", rules.book.summary)
    stage = [Gauge("Stage", spelled(rules.stage.value(values), rules.stage.type))] if rules.full_reserve else []
    if gauges := [*rules.display.status(values), *stage]:
        yield Table("", gauges)
    if shown := [menu_view.gauge(variable, values) for variable in scenario.variables.values() if variable.show]:
        yield Table("The story", shown)
    with suppress(BadArithmetic):  # a bonus that cannot be worked out is reported when it is rolled
        yield from (Table(title, gauges) for title, gauges in rules.display.sections(values).items() if gauges)


def help_page(scenario: Scenario, plain: bool, debug: bool) -> Iterator[Block]:
    yield Banner(f"The rules: {scenario.rules.book.title}", scenario.rules.book.summary)
    yield from (Topic(title, words) for title, words in scenario.rules.display.help().items())
    yield Topic("The odds", ODDS)
    yield Topic("Luck", "The dice are fixed for each game. If you undo and try the same thing, you get the same roll.")
    yield Banner("How to play", "The game is saved after every decision.")
    listed = [
        Gauge(f"{command.name} {command.takes}".strip() if plain else command.key, command.does)
        for command in commands.available(debug)
    ]
    yield Table("", [*(PLAIN_KEYS if plain else MENU_KEYS), *listed])


def trail(session: Session) -> Trail:
    """The self over the game, as the status line shows it."""
    scenario, points = session.scenario, session.game.points
    places = sorted({step * (len(points) - 1) // (TRAIL_LENGTH - 1) for step in range(TRAIL_LENGTH)})
    standings = (points[place].standing for place in places)
    sheets = [scenario.sheet, *(standing.state.sheet for standing in standings if not standing.gone)]
    gauges = [scenario.rules.display.status(each)[0] for each in sheets]
    return Trail(gauges[0].label, [gauge.have for gauge in gauges], gauges[0].full)


def endings_found(session: Session) -> str:
    """The one in hand counts even if it could not be saved."""
    endings, found = session.scenario.endings, set(session.folder.endings())
    found |= {line.scene for line in session.game.point.lines if isinstance(line, Ending) and not session.debugged}
    return f"{len(found & endings.keys())} of {len(endings)}"


def brief_recap(session: Session, plain: bool) -> Iterator[Block]:
    """Short enough to leave the story's last words in sight. Plain mode stops here, so it tells a little more."""
    made, own = len(session.game.points) - 1, ""
    if session.scenario.rules.full_reserve:
        label, figures, _ = trail(session)
        went = f"went from {figures[0]} to" if figures[0] != figures[-1] else "ended as it began, at"
        own = f" {label} {went} {figures[-1]}."
    yield Notice(f"{made} decision{'s' * (made != 1)}.{own} Endings found: {endings_found(session)}.")
    if plain and (turns := turning_points(session, TURNS_IN_BRIEF)):
        yield Table("Turning points", turns)


def recap(session: Session) -> Iterator[Block]:
    game, scenario = session.game, session.scenario
    rolls = [line for point in game.points for line in point.lines if isinstance(line, RollLine) and line.dice]
    seen = game.point.standing.tallies.visits.keys() & scenario.scenes.keys()
    yield Banner("This game")
    yield Table(
        "",
        [
            Gauge("Decisions", str(len(game.points) - 1)),
            *([Gauge("Rolls", f"{sum(roll.good for roll in rolls)} of {len(rolls)} went your way")] if rolls else []),
            Gauge("Scenes seen", f"{len(seen)} of {len(scenario.scenes)}"),
            Gauge("Endings found", endings_found(session)),
            Gauge("Seed", str(game.seed)),
        ],
    )
    if scenario.rules.full_reserve:
        yield trail(session)
    if turns := turning_points(session, TURNS_SHOWN):
        yield Table("Turning points", turns)


def turning_points(session: Session, most: int) -> list[Gauge]:
    """One for each choice at most. The latest of each kind of event comes first, and then whatever else was latest."""
    own = session.scenario.rules.reserve.reads
    turns: dict[int, tuple[Moment | Change, str]] = {}
    cause, choice, at_choices = "", 0, True
    for record in session.records:
        for line in record.lines:
            known = turns[choice][0] if choice in turns else None
            if (isinstance(line, Chosen) and at_choices) or (isinstance(line, Heading) and not cause):
                cause, choice = line.words, choice + 1
            elif isinstance(line, Moment):
                turns[choice] = line, cause
            elif isinstance(line, Change) and line.key in own and not (line.cause or isinstance(known, Moment)):
                turns[choice] = line._replace(before=known.before) if known else line, cause
        at_choices = record.at != "check"  # a re-roll belongs to the choice that began its check
    events = {line.title: choice for choice, (line, _) in turns.items() if isinstance(line, Moment)}.values()
    moved = (choice for choice, (line, _) in turns.items() if isinstance(line, Moment) or line.before != line.after)
    kept = sorted(sorted(moved, key=lambda choice: choice in events)[-most:])
    return [
        Gauge(line.title if isinstance(line, Moment) else f"{line.label} {line.before} → {line.after}", cause)
        for line, cause in map(turns.__getitem__, kept)
    ]
