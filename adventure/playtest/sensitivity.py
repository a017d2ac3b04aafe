"""Does this mechanic matter? Each setting is varied alone, and ranked by its effect on three players."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from typing import Any, NamedTuple

from adventure.core.problems import ScenarioError
from adventure.core.wording import some
from adventure.playtest.conditions import policy_in_words
from adventure.playtest.jobs import ROUGH_RUNS, bare_study, best_odds, is_quick
from adventure.playtest.names import Names
from adventure.playtest.overwrites import play_alike
from adventure.playtest.scheduler import Job, Scheduler
from adventure.playtest.settings import Setting
from adventure.playtest.source import StorySource
from adventure.playtest.study import Brief, Watcher, Z, portion
from adventure.reports.model import Block, Cell, Percent, Points, Prose, Report, Section, Table
from adventure.reports.options import options_in_force
from adventure.solve.budget import Budget
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.story.model import Scenario

PLAYERS = ("random", "sensible", "best")
LOST = "lost"  # under random play
LEAST_EFFECT = 0.0005
PROBE_SECONDS = 6  # to find out whether the story is quick to solve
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


class Sensitivity(NamedTuple):
    """The story's own chances, the settings from the weightiest down, and those that there was no time for."""

    aim: str
    own: Chances
    varied: list[VariedSetting]
    not_reached: list[str]


def chances_of(source: StorySource, brief: Brief, with_best: bool, watcher: Watcher, budget: Budget) -> Chances:
    """The aim's chance for each player. It has none if the story refuses the source's values."""
    try:
        source.scenario  # noqa: B018
    except ScenarioError:
        return {}
    chances: Chances = {}
    for policy in PLAYERS[:2]:
        study = bare_study(source, replace(brief, policy=policy), watcher, portion(budget, 0.5))
        if study.interrupted:
            raise KeyboardInterrupt
        plays = 0 if study.exact else study.sample.runs
        chances[policy] = Estimate(study.aim_chance, plays)
        chances.setdefault(LOST, Estimate(float(study.figures.lost), plays))
    if with_best and (best := best_odds(source, brief, watcher, portion(budget, 1))) is not None:
        chances["best"] = Estimate(best)
    return chances


def varied_chances(
    own: Chances, base: StorySource, source: StorySource, brief: Brief, watcher: Watcher, budget: Budget
) -> Chances:
    """As `chances_of`, but with no solving for a start that the story never looks at."""
    try:
        if source.rules == base.rules and makes_no_difference(base.scenario, source.scenario):
            return own
    except ScenarioError:
        return {}
    return chances_of(source, brief, "best" in own, watcher, budget)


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
    before = scheduler.left
    [own] = scheduler.run([Job("", partial(chances_of, source, brief, True))], most=min(60, before / 3))
    if not own:
        if scheduler.interrupted:
            raise KeyboardInterrupt
        own = scheduler.alone(Job("", partial(chances_of, source, brief, False)))
    tries = [(setting, value) for setting in settings for value in setting.others]
    jobs = [
        Job(f"{setting.name}={value}: ", partial(varied_chances, own, source, setting.applied(source, value), brief))
        for setting, value in tries
    ]
    took = before - scheduler.left if before < float("inf") else 0
    varied = {setting.name: VariedSetting(setting, []) for setting in settings}
    not_reached = []
    for (setting, value), chances in zip(
        tries, scheduler.run(jobs, least=1 + PATIENCE * took, usual=took), strict=True
    ):
        if chances is None:
            not_reached.append(setting.name)
        elif chances:
            changes = {name: change(own[name], chance) for name, chance in chances.items()}
            varied[setting.name].values.append(VariedValue(value, changes))
    ranking = [each for each in varied.values() if each.values]
    ranking.sort(key=lambda each: (-round(each.effect(*PLAYERS), 9), -round(each.effect(LOST), 9)))
    return Sensitivity(brief.aim(source.scenario), own, ranking, list(dict.fromkeys(not_reached)))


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
    if idle:
        amount = (
            "beyond sampling's margin" if any(each.plays for each in found.own.values()) else "of 0.05 points or more"
        )
        tried = "; ".join(f"{each.setting.name}={' or '.join(value for value, _ in each.values)}" for each in idle)
        yield Prose(f"No change {amount}: {tried}.")
    if found.not_reached:
        yield Prose(
            f"Not all tried in the time: {', '.join(found.not_reached)}. Add --seconds, or name some in --only."
        )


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
    if "best" not in found.own:
        return words + "Best play was too big to solve in the time and memory."
    missing = any("best" not in value.changes for varied in found.varied for value in varied.values)
    return words + "Best play is exact" + (", and blank where it was too big to solve." if missing else ".")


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
