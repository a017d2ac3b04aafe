"""The character sheet, the help and the recap, as blocks that either front can show."""

from collections.abc import Iterator
from contextlib import suppress

from adventure.play.log import Change, Chosen, Heading, Throw
from adventure.play.session import Session
from adventure.rules.ruleset import Gauge
from adventure.rules.sheet import Sheet
from adventure.rules.steps import Moment
from adventure.scenario.model import Scenario
from adventure.scenario.operators import BadArithmetic
from adventure.scenario.text import spelled
from adventure.terminal import ballots, commands
from adventure.terminal.front import Banner, Block, Table, Topic, Trail

TRAIL_LENGTH = 32
TURNS_SHOWN = 5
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
    parts = [f"by {scenario.author}" if scenario.author else "", f"{scenario.rules.title} rules{rules}"]
    return Banner(scenario.title, " · ".join(filter(None, parts)))


def sheet(scenario: Scenario, values: Sheet) -> Iterator[Block]:
    rules = scenario.rules
    yield Banner(rules.character.get("name") or "Character sheet", rules.summary)
    yield Table("", [*rules.status(values), Gauge("Stage", spelled(rules.stage.value(values), rules.stage.sort))])
    if shown := [ballots.gauge(variable, values) for variable in scenario.variables.values() if variable.show]:
        yield Table("The story", shown)
    with suppress(BadArithmetic):  # a bonus that cannot be worked out is reported when it is rolled
        yield from (Table(title, gauges) for title, gauges in rules.details(values).items() if gauges)


def help_page(scenario: Scenario, plain: bool, debug: bool) -> Iterator[Block]:
    yield Banner(f"The rules: {scenario.rules.title}", scenario.rules.summary)
    yield from (Topic(title, words) for title, words in scenario.rules.help().items())
    yield Topic("Luck", "The dice are fixed for each game. If you undo and try the same thing, you get the same roll.")
    yield Banner("How to play", "The game is saved after every decision.")
    listed = [
        Gauge(f"{command.name} {command.takes}".strip() if plain else command.key, command.does)
        for command in commands.available(debug)
    ]
    yield Table("", [*(PLAIN_KEYS if plain else MENU_KEYS), *listed])


def recap(session: Session) -> Iterator[Block]:
    game, scenario = session.game, session.scenario
    rolls = [line for point in game.points for line in point.lines if isinstance(line, Throw) and line.dice]
    seen = game.point.standing.counters.visits.keys() & scenario.scenes.keys()
    found = session.folder.endings().keys() & scenario.endings.keys()
    yield Table(
        "This game",
        [
            Gauge("Decisions", str(len(game.points) - 1)),
            *([Gauge("Rolls", f"{sum(roll.good for roll in rolls)} of {len(rolls)} went your way")] if rolls else []),
            Gauge("Scenes seen", f"{len(seen)} of {len(scenario.scenes)}"),
            Gauge("Endings found", f"{len(found)} of {len(scenario.endings)}"),
            Gauge("Seed", str(game.seed)),
        ],
    )
    last = len(game.points) - 1
    places = sorted({step * last // (TRAIL_LENGTH - 1) for step in range(TRAIL_LENGTH)})
    standings = (game.points[place].standing for place in places)
    sheets = [scenario.sheet, *(standing.state.sheet for standing in standings if not standing.gone)]
    rules = scenario.rules
    yield Trail(rules.reserve_name, [rules.reserve.value(each) for each in sheets], rules.full_reserve)
    if turns := turning_points(session):
        yield Table("Turning points", turns)


def turning_points(session: Session) -> list[Gauge]:
    """The decisions that led to an event, and then the latest of those that changed the self."""
    own = session.scenario.rules.reserve.reads
    turns: list[tuple[bool, int, Gauge]] = []
    cause, at_choices = "", True
    for record in session.records:
        for line in record.lines:
            if (isinstance(line, Chosen) and at_choices) or (isinstance(line, Heading) and not cause):
                cause = line.words
            elif isinstance(line, Moment):
                turns.append((True, len(turns), Gauge(line.title, cause)))
            elif isinstance(line, Change) and line.key in own:
                turns.append((False, len(turns), Gauge(f"{line.label} {line.before} → {line.after}", cause)))
        at_choices = record.at != "check"  # a re-roll belongs to the choice that began its check
    return [gauge for _, _, gauge in sorted(sorted(turns)[-TURNS_SHOWN:], key=lambda turn: turn[1])]
