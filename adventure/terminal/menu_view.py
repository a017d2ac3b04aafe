"""A decision as a menu: each choice with its odds and stakes, and the status line."""

from fractions import Fraction

from adventure.core.formula import BadArithmetic
from adventure.core.sheet import NUMBER, Sheet, spelled
from adventure.engine import odds
from adventure.engine.nodes import Attempt, Entry
from adventure.engine.odds import Prospect
from adventure.engine.program import Program
from adventure.engine.stepping import State
from adventure.game.points import Item, Point
from adventure.rules.check import Check
from adventure.rules.display import Gauge
from adventure.rules.steps import Option, Pending, Result
from adventure.rules.unfolding import unfolded
from adventure.story.model import Scenario, Variable
from adventure.terminal.front import Ballot, Chances, Row, Way
from adventure.terminal.stakes import stakes


def percent(chance: Fraction) -> str:
    """Only what is certain reads as 0 or 100."""
    if 0 < chance < Fraction(1, 1000) or Fraction(999, 1000) < chance < 1:
        return "<0.1" if chance < 0.5 else ">99.9"
    return f"{float(100 * chance):.1f}".removesuffix(".0")


def ballot(program: Program, point: Point) -> Ballot:
    scenario, state = program.scenario, point.state
    checks = [state.node.check] if isinstance(state.node, Attempt) else []
    checks += [
        move.source.choice.trial.check
        for move in state.moves
        if isinstance(move.source, Entry) and move.source.choice.trial
    ]
    foes = dict.fromkeys(check.against for check in checks if check.against)
    return Ballot(
        [row(program, state, item) for item in point.items],
        point.prompt,
        status(scenario, state.sheet, bool(foes)),
        [gauge for foe in foes for gauge in scenario.rules.display.foe_status(foe, state.sheet)],
    )


def status(scenario: Scenario, sheet: Sheet, fighting: bool) -> list[Gauge]:
    """Lists and words are left to the character sheet."""
    numbers = (each for each in scenario.variables.values() if each.show and each.formula.type == NUMBER)
    own = scenario.rules.display.status(sheet, fighting)
    return [*own, *(gauge(variable, sheet) for variable in numbers)]


def gauge(variable: Variable, sheet: Sheet) -> Gauge:
    try:
        value, value_type = variable.formula.value(sheet), variable.formula.type
    except BadArithmetic:
        return Gauge(variable.show, "?")
    slot = variable.slots[0] if variable.slots else None
    if slot and value_type == NUMBER and slot.is_bar:
        return Gauge(variable.show, have=value, full=slot.high, style="bar")
    return Gauge(variable.show, ("yes" if value else "no") if value_type.name == "flag" else spelled(value, value_type))


def row(program: Program, state: State, item: Item) -> Row:
    if not item.move:
        return Row(item.label, locked=item.detail)
    plain, scenario, source = Row(item.label, price=item.price, about=item.detail), program.scenario, item.move.source
    try:
        if isinstance(source, Option):
            assert isinstance(state.node, Attempt)
            return option_row(scenario, state.node.check, state.sheet, source, plain)
        prospect = odds.of_move(program, state, item.move)
        if not prospect:
            return plain
        ways = tuple(way(scenario, prospect.check, option) for option in prospect.upfront)
        shown = prospect.offer.brief if prospect.offer else f"{percent(prospect.success)}%"
        chances = chances_of(scenario, prospect, state.sheet)
        return plain._replace(tag=prospect.check.label, odds=shown, chances=chances, ways=ways)
    except BadArithmetic:  # the fault is reported if play comes to it
        return plain


def foreseen(check: Check, option: Option, sheet: Sheet | None = None) -> Prospect:
    """The price of a further roll is already paid, and so is not among its stakes."""
    paid = option.then.sheet if isinstance(option.then, Pending) or not sheet else sheet
    return odds.prospect(check, paid, unfolded(option.then))


def option_row(scenario: Scenario, check: Check, sheet: Sheet, option: Option, plain: Row) -> Row:
    prospect = foreseen(check, option, sheet)
    if isinstance(option.then, Result):
        verdict, cost = "succeeds" if prospect.success else "fails", stakes(scenario, prospect, sheet)
        notable = grave(cost) if option.price or prospect.results[0].toll else cost  # or the price and prompt say it
        event = f" {option.then.moment.title}." if option.then.moment else ""
        chances = Chances(f"If you choose this, the check {verdict}.{event}", stakes=cost, notable=notable)
        return plain._replace(odds=verdict, chances=chances)
    chances = chances_of(scenario, prospect, option.then.sheet)
    return plain._replace(odds=f"{percent(prospect.success)}%", chances=chances)


def way(scenario: Scenario, check: Check, option: Option) -> Way:
    last = f", and {scenario.rules.to_fall}" if scenario.rules.lost.value(option.then.sheet) else ""
    return Way(option.id, option.label, option.price + last, f"{percent(foreseen(check, option).success)}%")


def degree_played(scenario: Scenario, check: Check, degree: str) -> str:
    return degree if scenario.rules.plays_degrees else "success" if check.succeeds(degree) else "failure"


def chances_of(scenario: Scenario, prospect: Prospect, sheet: Sheet) -> Chances:
    check, roll = prospect.check, prospect.roll
    if prospect.offer:
        ways = "; or ".join(offered(check, option) for option in prospect.offer.options[1:])
        how = f"{prospect.note} You may {ways}."
        return Chances(how, notable=how)
    cost = stakes(scenario, prospect, sheet)
    if not roll:
        return Chances(f"No roll: {prospect.note}.", stakes=cost, notable=grave(cost))
    degrees: dict[str, Fraction] = {}
    for degree, chance in prospect.degrees.items():
        played = degree_played(scenario, check, degree)
        degrees[played] = degrees.get(played, 0) + chance
    dice = " ".join([roll.dice, *(f"{amount:+} {label}" for label, amount in roll.modifiers)])
    return Chances(
        f"{dice}, needs {roll.needs}" if roll.needs else dice,
        prospect.success,
        tuple((degree, percent(chance)) for degree, chance in degrees.items() if check.succeeds(degree)),
        tuple((degree, percent(chance)) for degree, chance in degrees.items() if not check.succeeds(degree)),
        cost,
        grave(cost),
    )


def offered(check: Check, option: Option) -> str:
    chance = foreseen(check, option).success
    terms = ", ".join(filter(None, [option.price, f"{percent(chance)}%" if chance < 1 else ""]))
    return option.label[:1].lower() + option.label[1:] + (f" ({terms})" if terms else "")


def grave(cost: str) -> str:
    return cost if cost.endswith("!") else ""
