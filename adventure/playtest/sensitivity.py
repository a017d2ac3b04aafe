"""Does this mechanic matter? Each setting is varied alone, and ranked by its effect on three players."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import sqrt
from typing import Any, NamedTuple

from adventure.core.problems import ScenarioError
from adventure.core.wording import some
from adventure.playtest.conditions import policy_in_words
from adventure.playtest.jobs import is_quick
from adventure.playtest.names import Names
from adventure.playtest.overwrites import play_alike
from adventure.playtest.scheduler import Job, Scheduler
from adventure.playtest.settings import Setting
from adventure.playtest.side_solves import ROUGH_RUNS
from adventure.playtest.source import StorySource
from adventure.playtest.study import Brief, Detail, Watcher, endings_of, portion, study_of, with_player
from adventure.reports.model import Block, Cell, Percent, Points, Prose, Report, Section, Table
from adventure.reports.options import options_in_force
from adventure.solve.best_play import best_chance
from adventure.solve.budget import Budget, TooBig
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.outcomes import Z
from adventure.story.model import Scenario

PLAYERS = ("random", "sensible", "best")
LOST = "lost"  # under random play
LEAST_EFFECT = 0.0005
PROBE_SECONDS = 6  # to find out whether the story is quick to solve
OWN_SECONDS = 40  # for each of the solves of the story as it is written
PATIENCE = 4  # times what the story itself took, for each variant


class Estimate(NamedTuple):
    """A chance, with the number of plays that it was sampled from, or 0 if it is exact."""

    chance: float
    plays: int = 0

    @property
    def variance(self) -> float:
        return self.chance * (1 - self.chance) / self.plays if self.plays else 0


Chances = dict[str, Estimate]  # by player, and for `LOST`


class VariedValue(NamedTuple):
    """One value of a setting, and what it changes in each of the chances that are known."""

    value: str
    changes: dict[str, Points]


class VariedSetting(NamedTuple):
    """A setting with the values that were tried."""

    setting: Setting
    values: list[VariedValue]

    def effect(self, *figures: str) -> float:
        """The greatest change in any of these figures that sampling cannot explain."""
        changes = (each.changes[name] for each in self.values for name in figures if name in each.changes)
        return max((abs(change.value) for change in changes if change.differs), default=0)

    def is_tried_by(self, figures: Sequence[str]) -> bool:
        return all(name in each.changes for each in self.values for name in figures)


class Sensitivity(NamedTuple):
    """The story's own chances, the settings from the weightiest down, and those that there was no time for."""

    aim: str
    own: Chances
    varied: list[VariedSetting]
    not_reached: list[str]


def chances_of(players: Sequence[str], source: StorySource, brief: Brief, watcher: Watcher, budget: Budget) -> Chances:
    """The aim's chance for each of some players. Best play has none if it is too big to solve."""
    scenario = source.scenario
    liveness = Liveness(Model(scenario, brief.forced))
    chances: Chances = {}
    for player in players:
        if player == "best":
            watcher.stage("Finding the best play")
            with suppress(TooBig):
                aim = endings_of(scenario, brief.aim(scenario))
                chances[player] = Estimate(best_chance(liveness, aim, portion(budget, 1)))
            continue
        playing = replace(brief, policy=player, detail=Detail.ENDINGS)
        study = study_of(with_player(liveness, playing, watcher, portion(budget, 0.7)), watcher)
        if study.interrupted:
            raise KeyboardInterrupt
        plays = 0 if study.exact else study.sample.runs
        chances[player] = Estimate(study.aim_chance, plays)
        if player == "random":
            chances[LOST] = Estimate(float(study.figures.lost), plays)
    return chances


def screened(
    own: Chances, base: StorySource, source: StorySource, brief: Brief, watcher: Watcher, budget: Budget
) -> Chances:
    """The chances under random play: all of `own` for a start that is never looked at, and none for one refused."""
    try:
        scenario = source.scenario
    except ScenarioError:
        return {}
    if source.rules == base.rules and makes_no_difference(base.scenario, scenario):
        return own
    return chances_of(["random"], source, brief, watcher, budget)


def makes_no_difference(base: Scenario, other: Scenario) -> bool:
    """Whether two stories differ only in the starts of slots that nothing reads before it overwrites them."""
    unstarted = [{key: slot._replace(start=0) for key, slot in each.slots.items()} for each in (base, other)]
    changed = {key for key in base.slots if base.sheet[key] != other.sheet.get(key)}
    if not changed or unstarted[0] != unstarted[1]:
        return False
    model = Model(other)
    liveness = Liveness(model)
    read = set().union(*(liveness.uses(node)[0] for node in model.layout.nodes)) | other.rules.stage.reads
    if changed & {*liveness.at(model.program.start), *(read - model.changing), *other.rules.stage.reads}:
        return False
    # A key of the rules may do more than fill a slot, which the same luck would show.
    return all(base.slots[key].owner for key in changed) or play_alike([base, other], "random")


def change(before: Estimate, after: Estimate) -> Points:
    difference = after.chance - before.chance
    error = Z * sqrt(before.variance + after.variance) if difference else 0
    interval = (difference - error, difference + error) if error else None
    return Points(difference, interval, differs=abs(difference) >= max(LEAST_EFFECT, error))


def sensitivity(source: StorySource, brief: Brief, settings: Sequence[Setting], scheduler: Scheduler) -> Sensitivity:
    probe = Budget(min(PROBE_SECONDS, scheduler.left / 10), scheduler.megabytes)
    if not brief.runs and not brief.thorough and not is_quick(source, brief, probe):
        brief = replace(brief, runs=ROUGH_RUNS)
    own, took = timed(Job("", partial(chances_of, PLAYERS[:1], source, brief)), scheduler)
    others, others_took = timed(Job("", partial(chances_of, PLAYERS[1:], source, brief)), scheduler)
    own |= others
    varied = [VariedSetting(setting, [VariedValue(value, {}) for value in setting.others]) for setting in settings]

    def vary(work: Callable[..., Chances], tries: list[tuple[Setting, VariedValue]], usual: float) -> list[str]:
        """Adds to each value's changes, and names the settings that there was no time for."""
        jobs = [
            Job(f"{setting.name}={each.value}: ", partial(of_variant, work, source, setting, each.value, brief))
            for setting, each in tries
        ]
        results = scheduler.run(jobs, least=1 + PATIENCE * usual, usual=usual)
        for (_, each), chances in zip(tries, results, strict=True):
            each.changes.update({name: change(own[name], chance) for name, chance in (chances or {}).items()})
        return [setting.name for (setting, _), chances in zip(tries, results, strict=True) if chances is None]

    def ranked() -> list[VariedSetting]:
        tried = [VariedSetting(setting, [each for each in values if each.changes]) for setting, values in varied]
        tried.sort(key=lambda each: (-round(each.effect(*PLAYERS), 9), -round(each.effect(LOST), 9)))
        return [each for each in tried if each.values]

    # Random play is much the quickest, so it screens every setting before the other players try any. They begin with
    # the rules' options, which may give them means that random play never uses.
    every = [(setting, each) for setting, values in varied for each in values]
    not_reached = vary(partial(screened, own, source), every, took)
    rest = [(setting, each) for setting, values in ranked() for each in values if "sensible" not in each.changes]
    rest.sort(key=lambda pair: pair[0].option != "--rule")
    vary(partial(chances_of, list(others)), rest, others_took)
    return Sensitivity(brief.aim(source.scenario), own, ranked(), list(dict.fromkeys(not_reached)))


def timed(job: Job[Chances], scheduler: Scheduler) -> tuple[Chances, float]:
    """The result of a job on the story as it is written, and the seconds that it took."""
    budget = Budget(max(0, min(OWN_SECONDS, scheduler.left / 4)), scheduler.megabytes)
    scheduler.watcher.topic = job.topic
    return job.work(scheduler.watcher, budget), budget.spent


def of_variant(
    work: Callable[..., Chances], base: StorySource, setting: Setting, value: str, *arguments: object
) -> Chances:
    """Makes the variant only when its turn comes, since a source keeps its story in memory."""
    return work(setting.applied(base, value), *arguments)


def sensitivity_report(found: Sensitivity, names: Names, subtitle: str) -> Report:
    scenario = names.scenario
    players = [policy_in_words(name, scenario) for name in PLAYERS[:2]]
    players.append(f"The best player aims at {found.aim}, knowing the whole story but not the dice.")
    method = [Prose(words) for words in (method_in_words(found), options_in_force([scenario.rules]), *players)]
    sections = [Section("What matters", list(ranking_blocks(found, names))), Section("Method", method)]
    return Report(scenario.title, subtitle, sections)


def ranking_blocks(found: Sensitivity, names: Names) -> Iterator[Block]:
    figures = [name for name in PLAYERS if name in found.own] + [LOST] * bool(names.scenario.rules.full_reserve)
    rows: list[list[Cell]] = [["As written", "", *(Percent(found.own[name].chance) for name in figures)]]
    idle = []
    for varied in found.varied:
        if not varied.effect(*figures):
            idle.append(varied)
            continue
        for value, changes in varied.values:
            cells = [Points(changes[name].value) if name in changes else None for name in figures]
            rows.append([f"{varied.setting.name}={value}", varied.setting.own, *cells])
    note = (
        f"The chance of {names.aim(found.aim)} for each player, and each setting's change to it in percentage points."
    )
    if LOST in figures:
        note += " Lost is the chance of being lost at some point, under random play."
    yield Table("", ["Setting", "Own value", *map(str.capitalize, figures)], rows, note, folded=False)
    amount = "beyond sampling's margin" if any(each.plays for each in found.own.values()) else "of 0.05 points or more"
    if tried := [each for each in idle if each.is_tried_by(figures)]:
        yield Prose(f"No change {amount}: {with_values(tried)}.")
    if untried := [each for each in idle if not each.is_tried_by(figures)]:
        yield Prose(
            f"No change {amount} under random play, with no time for all the other players: {with_values(untried)}. "
            "Name some in --only."
        )
    if found.not_reached:
        yield Prose(
            f"Not all tried in the time: {', '.join(found.not_reached)}. Add --seconds, or name some in --only."
        )


def with_values(settings: Sequence[VariedSetting]) -> str:
    return "; ".join(f"{each.setting.name}={' or '.join(value for value, _ in each.values)}" for each in settings)


def method_in_words(found: Sensitivity) -> str:
    changes = [each for varied in found.varied for value in varied.values for each in value.changes.items()]
    margin = max((each.interval[1] - each.value for _, each in changes if each.interval), default=0)
    plays = max(each.plays for each in found.own.values())
    words = "Each setting was changed alone. "
    if margin or plays:
        each = f" from {some(plays, 'play')} each" if plays else " where a solve was too big"
        words += f"Random and sensible play are sampled{each}. "
        words += f"A change is good to ±{100 * margin:.1f} points (95%). " if margin else ""
        words += "--thorough solves them exactly. " if plays == ROUGH_RUNS and "best" in found.own else ""
    else:
        words += "Random and sensible play are exact. "
    words += "Best play is exact." if "best" in found.own else "Best play was too big to solve in the time and memory."
    if not all(varied.is_tried_by(list(found.own)) for varied in found.varied):
        words += (
            " A blank is where the time or memory ran out: random play tried the settings first, and the other players "
            "then took the rules' options and the weightiest of the rest."
        )
    return words


def sensitivity_data(found: Sensitivity) -> dict[str, Any]:
    def value_data(varied: VariedValue) -> dict[str, Any]:
        chances = {name: found.own[name].chance + each.value for name, each in varied.changes.items()}
        intervals = {name: each.interval for name, each in varied.changes.items() if each.interval}
        return chances | {"change_intervals": intervals}

    return {
        "aim": found.aim,
        "own": {name: estimate.chance for name, estimate in found.own.items()},
        "sampled": [name for name, estimate in found.own.items() if estimate.plays],
        "settings": [
            {
                "name": varied.setting.name,
                "option": varied.setting.option,
                "own": varied.setting.own,
                "effect": varied.effect(*PLAYERS),
                "values": {each.value: value_data(each) for each in varied.values},
            }
            for varied in found.varied
        ],
        "not_reached": found.not_reached,
    }
