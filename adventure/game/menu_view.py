"""A decision as a menu: each choice with its odds and stakes, and the status line."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from adventure.core.formula import BadArithmetic
from adventure.core.sheet import FLAG, NUMBER, NUMBER_LIMIT, Sheet, spelled
from adventure.engine.forecast import FirstCheck, Forecast, Forecaster
from adventure.engine.nodes import Attempt, Entry
from adventure.engine.stepping import State
from adventure.game.points import Item, Point
from adventure.game.stakes import StakesWriter, percent
from adventure.game.views import Chances, Command, DegreeOdds, MenuRow, MenuView, UpfrontWay
from adventure.rules.display import Gauge
from adventure.rules.steps import Option, Result, Roll
from adventure.rules.unfolding import explored
from adventure.story.model import Scenario, Variable

LOOKED_AT = 20  # steps of a check, for the player's own roll


class MenuWriter:
    """Writes the menu for one point of a game. `glosses` gives the player's words for checks and degrees."""

    def __init__(self, forecaster: Forecaster, point: Point, glosses: Mapping[str, str]) -> None:
        self.forecaster = forecaster
        self.scenario = forecaster.program.scenario
        self.point = point
        self.state = point.state
        self.glosses = glosses
        self.stakes = StakesWriter(self.scenario, point.state.sheet)
        self.forecasts = {move.id: forecaster.forecast(self.state, move) for move in self.state.moves}

    def menu(self) -> MenuView:
        sheet, foes = self.state.sheet, foes_at(self.state)
        return MenuView(
            rows=[self.row(item) for item in self.point.items],
            prompt=self.point.prompt,
            start=self.start(),
            status=status(self.scenario, sheet, fighting=bool(foes)),
            foes=[gauge for foe in foes for gauge in self.scenario.rules.display.foe_status(foe, sheet)],
        )

    def start(self) -> int:
        """The first choice, or at an offer the answer that carries the choice out without losing the character."""
        if not self.state.step:
            return next(place for place, item in enumerate(self.point.items) if item.move)
        forecasts = list(self.forecasts.values())
        safe = [forecast for forecast in forecasts if not forecast.sure_to_lose]
        if not safe or (safe[0] is forecasts[0] and forecasts[0].chance):
            return 0
        return forecasts.index(max(safe, key=lambda forecast: forecast.chance or 0))

    def row(self, item: Item) -> MenuRow:
        if not item.move:
            return MenuRow(item.label, locked=item.detail)
        forecast = self.forecasts[item.move.id]
        stakes = self.stakes.stakes(forecast)
        row = MenuRow(
            label=item.label,
            command=Command("choose", item.move.id),
            price=item.price,
            cost="" if item.price else stakes.cost,
            danger=self.stakes.danger(forecast),
            about=item.detail,
            stakes=stakes.line,
            all_stakes=stakes.lines,
        )
        try:
            if forecast.first and isinstance(item.move.source, Option):
                return self.answer_row(row, forecast, forecast.first, item.move.source)
            return self.check_row(row, forecast, forecast.first) if forecast.first else row
        except BadArithmetic:  # the fault is reported if play comes to it
            return row

    def check_row(self, row: MenuRow, forecast: Forecast, first: FirstCheck) -> MenuRow:
        """The row of a choice that leads to a check."""
        label, prospect = first.attempt.check.label, first.prospect
        row = row._replace(tag=self.glosses.get(label, label))
        if prospect.offer:
            answers = [self.terms(forecast, option) for option in prospect.offer.options]
            stakes = " ".join(filter(None, [row.stakes, *answers]))
            return row._replace(odds=prospect.offer.brief, chances=Chances(prospect.note), stakes=stakes)
        source = forecast.move.source
        is_own = isinstance(source, Entry) and first.attempt.choice is source.choice
        return row._replace(
            odds=odds_of(forecast) + ("" if first.attempt.trial else " to miss"),
            chances=self.chances(forecast, first),
            ways=[self.way(forecast, option) for option in prospect.upfront] if is_own else (),
        )

    def terms(self, forecast: Forecast, option: Option) -> str:
        """One of the answers to the offer that a check will open with. The first is left out if it risks nothing."""
        if not forecast.after.step:
            return ""
        answered = forecast.by_way_of(option)
        if option.id == forecast.after.moves[0].id:
            words = ", ".join(
                self.stakes.in_the_storys_words(answered.futures[0]) if len(answered.futures) == 1 else ()
            )
            return f"{option.label}: {words}." if words else ""
        terms = [option.price, odds_of(answered) if answered.chance != 1 else ""]
        return f"{option.label}: {', '.join(filter(None, terms)) or 'free'}."

    def way(self, forecast: Forecast, option: Option) -> UpfrontWay:
        round_it = forecast.by_way_of(option)
        return UpfrontWay(
            command=Command("choose", forecast.move.id, way=option.id),
            key=option.id[0],
            label=option.label,
            price=option.price,
            odds=odds_of(round_it),
            danger=self.stakes.danger(round_it),
        )

    def answer_row(self, row: MenuRow, forecast: Forecast, first: FirstCheck, option: Option) -> MenuRow:
        """The row of an answer to one of the rules' offers."""
        if isinstance(option.then, Result):
            verdict = "succeeds" if forecast.chance else "fails"
            event = f" {option.then.moment.title}." if option.then.moment else ""
            return row._replace(odds=verdict, chances=Chances(f"If you choose this, the check {verdict}.{event}"))
        about = " ".join(filter(None, [row.about, self.reason_to_roll_again(first)]))
        return row._replace(odds=odds_of(forecast), chances=self.chances(forecast, first), about=about)

    def reason_to_roll_again(self, first: FirstCheck) -> str:
        """What there is to gain from another roll, if the one in hand is already a success."""
        standing = self.state.moves[0].source
        if not (isinstance(standing, Option) and isinstance(standing.then, Result)):
            return ""
        degree, attempt = standing.then.degree, first.attempt
        if not first.goes_well(degree):
            return ""
        order = list(attempt.check.degrees)
        better = [each for each in order[: order.index(degree)] if attempt.played[each] != attempt.played[degree]]
        chance = sum((first.prospect.degrees.get(each, Fraction(0)) for each in better), Fraction(0))
        if not chance:
            return "You have succeeded, and no other roll would go better here."
        return f"You have succeeded, but there is a {percent(chance)}% chance of doing better."

    def chances(self, forecast: Forecast, first: FirstCheck) -> Chances:
        prospect, roll = first.prospect, first.prospect.roll
        if not roll:
            return Chances(prospect.note if prospect.offer else f"No roll: {prospect.note}.")
        sides: dict[bool, dict[str, Fraction]] = {True: defaultdict(Fraction), False: defaultdict(Fraction)}
        for degree, chance in prospect.degrees.items():
            good = first.goes_well(degree)
            if first.attempt.trial and not self.scenario.rules.plays_degrees:
                degree = "success" if good else "failure"
            sides[good][self.glosses.get(degree, degree)] += chance
        passes, fails = (
            [DegreeOdds(name, percent(chance)) for name, chance in side.items()] for side in sides.values()
        )
        return Chances(how_rolled(roll), success=float(forecast.chance or 0), good=passes, bad=fails)


def how_rolled(roll: Roll) -> str:
    """A roll's dice and target. One that only sets an opponent's figure gives way to the player's own that follows."""
    if roll.by and not roll.faces[0].degree:
        later = (step for _, step in explored(roll, LOOKED_AT) if isinstance(step, Roll) and not step.by)
        own = next(later, None)
        return f"{dice_of(own)} against {roll.by}'s {dice_of(roll)}" if own else f"{roll.by}'s {dice_of(roll)}"
    return f"{dice_of(roll)}, needs {roll.needs}" if roll.needs else dice_of(roll)


def dice_of(roll: Roll) -> str:
    return " ".join([roll.dice, *(f"{amount:+} {label}" for label, amount in roll.modifiers)])


def odds_of(forecast: Forecast) -> str:
    return "" if forecast.chance is None else f"{percent(forecast.chance)}%"


def foes_at(state: State) -> list[str]:
    """Those whom the check in hand, or any choice's, is against."""
    checks = [state.node.check] if isinstance(state.node, Attempt) else []
    for move in state.moves:
        if isinstance(move.source, Entry) and move.source.choice.trial:
            checks.append(move.source.choice.trial.check)
    return list(dict.fromkeys(check.against for check in checks if check.against))


def status(scenario: Scenario, sheet: Sheet, fighting: bool) -> list[Gauge]:
    """The gauges of the status line. Lists and words are left to the character sheet."""
    numbers = (each for each in scenario.variables.values() if each.show and each.formula.type == NUMBER)
    return [*scenario.rules.display.status(sheet, fighting), *(gauge(variable, sheet) for variable in numbers)]


def gauge(variable: Variable, sheet: Sheet) -> Gauge:
    """A variable that is on the character sheet, with its limit if it has one."""
    try:
        value, value_type = variable.formula.value(sheet), variable.formula.type
    except BadArithmetic:
        return Gauge(variable.show, "?")
    slot = variable.slots[0] if variable.slots and value_type == NUMBER else None
    if slot and slot.is_bar:
        return Gauge(variable.show, have=value, full=slot.high, style="bar")
    if slot and slot.high < NUMBER_LIMIT:
        return Gauge(variable.show, f"{value} of {slot.high}")
    if value_type == FLAG:
        return Gauge(variable.show, "yes" if value else "no")
    return Gauge(variable.show, spelled(value, value_type))
