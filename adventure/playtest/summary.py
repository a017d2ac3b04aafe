"""A study's figures as plain data, which is what `--json` prints."""

from bisect import bisect_left
from collections import Counter
from dataclasses import asdict
from itertools import accumulate
from math import sqrt
from typing import Any, NamedTuple

from adventure.load.keys import ENDINGS, RANKS
from adventure.playtest.conditions import player_in_words
from adventure.playtest.findings import ranked
from adventure.playtest.names import Names
from adventure.playtest.stakes import ranked_checks, ranked_decisions
from adventure.playtest.study import Detail, Study
from adventure.reports.model import Interval, Number
from adventure.solve.figures import CoverageKey
from adventure.solve.outcomes import Z
from adventure.story.model import Scenario

KEY_DECISIONS = 8
LEAST_GAIN = 0.0005


class Spread(NamedTuple):
    """A sampled amount: its mean with a confidence interval, and its 10th and 90th percentiles."""

    mean: float
    interval: Interval
    low: int
    high: int


def spread(counts: Counter[int]) -> Spread | None:
    """Sums up how many plays had each value. None if there were none."""
    if not (total := counts.total()):
        return None
    mean = sum(value * count for value, count in counts.items()) / total
    variance = sum((value - mean) ** 2 * count for value, count in counts.items()) / max(1, total - 1)
    error = Z * sqrt(variance / total)
    values = sorted(counts)
    cumulative = list(accumulate(counts[value] for value in values))
    low, high = (values[bisect_left(cumulative, share * total)] for share in (0.1, 0.9))
    return Spread(mean, (mean - error, mean + error), low, high)


def lengths(study: Study) -> tuple[Spread | None, Spread | None]:
    """The length of the sampled plays that end, in words and in decisions, unless the longest were cut short."""
    if study.cut_short:
        return None, None
    return spread(study.sample.words), spread(study.sample.decisions)


def reserve_by_decision(study: Study) -> list[Spread]:
    """The reserve at each decision, for as long as a tenth of the plays last."""
    steps: dict[int, Counter[int]] = {}
    for (decision, left), plays in sorted(study.sample.course.items()):
        steps.setdefault(decision, Counter())[left] = plays
    common = [counts for counts in steps.values() if counts.total() >= study.sample.runs / 10]
    return list(filter(None, map(spread, common)))


def ranks_of(scenario: Scenario) -> dict[str, list[str]]:
    """The ranks that a story's endings have, from the best, each with its endings."""
    endings = scenario.endings.values()
    ranks = {rank: [scene.id for scene in endings if scene.ending == rank] for rank in ENDINGS}
    return {rank: ids for rank, ids in ranks.items() if ids}


def rank_odds(study: Study, scenario: Scenario) -> dict[str, float]:
    return {rank: study.chance_of(endings) for rank, endings in ranks_of(scenario).items()}


def endings_in_order(study: Study, scenario: Scenario) -> list[str]:
    """The endings' ids, from the best rank to the worst, and the likeliest first within a rank."""
    by_rank = ranks_of(scenario).values()
    return [id for ids in by_rank for id in sorted(ids, key=lambda id: -study.chance_of([id]))]


def reserve_on_entry(study: Study, scene: str) -> float | None:
    """The mean reserve as a scene is entered. None if it never is."""
    times = study.figures.times.get(CoverageKey(scene))
    return study.figures.reserve[scene] / times if times else None


def rules_tested(scenario: Scenario) -> dict[str, Any]:
    return {"title": scenario.title, "rules": scenario.rules.book.id, "options": scenario.rules.options}


def what_was_tested(study: Study, names: Names) -> dict[str, Any]:
    return rules_tested(names.scenario) | {
        "policy": study.policy,
        "player": player_in_words(study, names),
        "choose": [{"scene": key.scene, "choice": key.choice, "label": names.label(key)} for key in study.brief.forced],
    }


def as_data(study: Study, names: Names, every_finding: bool) -> dict[str, Any]:
    scenario, figures, brief = names.scenario, study.figures, study.brief
    words, decisions = lengths(study)
    endings = {ending: figures.endings[ending] for ending in scenario.endings}
    data: dict[str, Any] = what_was_tested(study, names) | {
        "method": "exact" if study.exact else "sampled",
        "runs": study.sample.runs,
        "seed": brief.seed,
        "endings": endings,
        "ranks": dict.fromkeys(RANKS, 0) | rank_odds(study, scenario),
        "unfinished": figures.unfinished,
        "lost": figures.lost,
        "decisions": study.decisions,
        "words": words and words.mean,
        "sampled": sampled_fields(study),
        "intervals": {"words": words and words.interval},
    }
    if not study.exact:
        data["interrupted"] = study.interrupted
        data["given_up"] = study.given_up
        data["intervals"] |= {
            "endings": {ending: study.interval(chance) for ending, chance in endings.items()},
            "unfinished": study.interval(figures.unfinished),
            "lost": study.interval(figures.lost),
            "decisions": decisions and decisions.interval,
        }
    if too_big := study.too_big or study.unsolved:
        data["too_big"] = {"limit": too_big.limit, "scene": too_big.scene, "variables": names.culprits(too_big)}
    if brief.goal:
        data["goal"] = {
            "aim": brief.goal,
            "chance": study.aim_chance,
            "lower_bound": study.unsolved is not None,
            "decisions": key_decisions(study, names),
        }
    data["reserve"] = {
        "name": scenario.rules.reserve_name,
        "full": scenario.rules.full_reserve,
        "at_ending": {left: chance for left, chance in sorted(figures.left.items()) if chance},
        "by_decision": [step.mean for step in reserve_by_decision(study)],
    }
    if brief.detail >= Detail.OUTCOMES:
        data |= {"aim": study.aim, "menus": menu_data(study, names), "checks": check_data(study, names)}
        data["sheet"] = sheet_data(study, names)
    findings, left_out = ranked(study.findings, every_finding)
    data |= {"findings": [asdict(each) for each in findings], "findings_left_out": left_out}
    return data | {"scenes": scene_data(study, names)}


def sampled_fields(study: Study) -> list[str]:
    if not study.exact:
        return ["everything"]
    fields = ["words", "reserve.by_decision"]
    if study.course:
        fields += ["sheet"] + ["menus"] * (not study.options_exact) + ["checks.swing"] * (not study.checks_exact)
    return fields


def key_decisions(study: Study, names: Names) -> list[dict[str, Any]]:
    """The decisions that matter most to the goal, each by the option that is most often best there."""
    found = []
    for decision in ranked_decisions(study)[:KEY_DECISIONS]:
        if decision.gain >= LEAST_GAIN:
            found.append({"scene": decision.scene, "choice": names.option(decision.best.key), "gain": decision.gain})
    return found


def figure_data(name: str, figure: Number | None) -> dict[str, Any]:
    """A figure, and its interval if it is sampled."""
    interval = {f"{name}_interval": figure.interval} if figure and figure.interval else {}
    return {name: figure and figure.value} | interval


def menu_data(study: Study, names: Names) -> list[dict[str, Any]]:
    return [
        {
            "scene": decision.scene,
            "gain": decision.gain,
            "options": [
                {"choice": each.key.owner.choice, "label": names.option(each.key), "taken": each.taken}
                | figure_data("worth", each.worth)
                | {"change": each.change.value}
                for each in decision.options
            ],
        }
        for decision in ranked_decisions(study)
    ]


def check_data(study: Study, names: Names) -> list[dict[str, Any]]:
    return [
        {"scene": check.key.scene, "choice": check.key.choice, "label": names.choice(check.key), "tries": check.tries}
        | figure_data("passed", check.passed)
        | figure_data("swing", check.swing)
        for check in ranked_checks(study, names)
    ]


def sheet_data(study: Study, names: Names) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, course in study.course.values.items() if study.course else ():
        slot = names.scenario.slots[key]
        found[names.value(key)] = entry = {"start": slot.show(slot.start) if slot.type.words else slot.start}
        if slot.type.words:
            entry["at_end"] = {slot.type.words[value]: share for value, share in course.at_end.items()}
        else:
            entry |= asdict(course) | {"mean_at_end": course.mean_at_end}
        if slot.captions:
            entry["captions"] = dict(enumerate(slot.captions, slot.low))
    return found


def scene_data(study: Study, names: Names) -> dict[str, Any]:
    def seen(key: CoverageKey) -> dict[str, Any]:
        chance, interval = study.seen(key)
        return {"seen": chance, "interval": interval} if interval else {"seen": chance}

    found: dict[str, Any] = {
        scene: seen(CoverageKey(scene)) | {"reserve": reserve_on_entry(study, scene), "choices": {}}
        for scene in names.scenario.scenes
    }
    for key in names.choices:
        found[key.scene]["choices"][key.choice] = choice = {"label": names.label(key)} | seen(key)
        if key in study.outcomes.takers:
            choice["endings"] = study.outcomes.takers[key]
            if key in study.outcomes.plays:
                choice["endings_sampled_from"] = study.outcomes.plays[key]
    for key, trial in names.trials():
        degrees = (key._replace(degree=degree) for degree in trial.check.degrees)
        owner = found[key.scene]
        if key.choice:  # a check under `then` is listed among the choices, by its place
            owner = owner["choices"].setdefault(key.choice, {"label": names.choice(key)})
        owner["degrees"] = {each.degree: seen(each) for each in degrees if each in study.figures.times}
        owner["cost"] = study.cost(key)
    return found
