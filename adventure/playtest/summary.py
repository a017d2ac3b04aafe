"""A study's figures as plain data, which is what `--json` prints."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from itertools import accumulate
from math import sqrt
from typing import Any, NamedTuple

from adventure.load.keys import RANKS
from adventure.playtest.conditions import player_in_words
from adventure.playtest.names import Names
from adventure.playtest.study import Interval, Study, Z
from adventure.reports.model import Finding
from adventure.solve.figures import CoverageKey

KEY_DECISIONS = 8
LEAST_GAIN = 0.0005


class Spread(NamedTuple):
    """A sampled amount: its mean with a confidence interval, and its 10th and 90th percentiles."""

    mean: float
    interval: Interval
    low: int
    high: int


class KeyDecision(NamedTuple):
    """A choice that best play takes, and how much likelier it makes the goal than choosing at random there."""

    scene: str
    choice: str
    gain: float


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


def rank_odds(study: Study) -> dict[str, float]:
    endings = study.scenario.endings.values()
    return {rank: sum(study.figures.endings[scene.id] for scene in endings if scene.ending == rank) for rank in RANKS}


def key_decisions(study: Study, names: Names) -> list[KeyDecision]:
    """The decisions that matter most to the goal, the greatest first."""
    points = []
    for (key, option), gain in sorted(study.stakes.items(), key=lambda item: -item[1])[:KEY_DECISIONS]:
        label = names.label(key) if key._replace(degree="") in names.choices else ""
        if gain >= LEAST_GAIN:
            points.append(KeyDecision(key.scene, ": ".join(filter(None, [label, option])), gain))
    return points


def reserve_on_entry(study: Study, scene: str) -> float | None:
    """The mean reserve as a scene is entered. None if it never is."""
    times = study.figures.times.get(CoverageKey(scene))
    return study.figures.reserve[scene] / times if times else None


def what_was_tested(study: Study, names: Names) -> dict[str, Any]:
    return {
        "title": study.scenario.title,
        "rules": study.scenario.rules.book.id,
        "options": study.scenario.rules.options,
        "policy": study.policy.name,
        "player": player_in_words(study, names),
        "choose": [{"scene": key.scene, "choice": key.choice, "label": names.label(key)} for key in study.model.forced],
    }


def as_data(study: Study, names: Names, findings: Sequence[Finding]) -> dict[str, Any]:
    scenario, figures, brief = study.scenario, study.figures, study.brief
    words, decisions = lengths(study)
    endings = {ending: figures.endings[ending] for ending in scenario.endings}
    data: dict[str, Any] = what_was_tested(study, names) | {
        "method": "exact" if study.exact else "sampled",
        "runs": study.sample.runs,
        "seed": brief.seed,
        "endings": endings,
        "ranks": rank_odds(study),
        "unfinished": figures.unfinished,
        "lost": figures.lost,
        "decisions": study.decisions,
        "words": words and words.mean,
        "sampled": ["words", "reserve.by_decision"] if study.exact else ["everything"],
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
            "chance": study.goal_chance,
            "lower_bound": study.unsolved is not None,
            "decisions": [each._asdict() for each in key_decisions(study, names)],
        }
    data["reserve"] = {
        "name": scenario.rules.reserve_name,
        "full": scenario.rules.full_reserve,
        "at_ending": {left: chance for left, chance in sorted(figures.left.items()) if chance},
        "by_decision": [step.mean for step in reserve_by_decision(study)],
    }
    return data | {"findings": [asdict(each) for each in findings], "scenes": scene_data(study, names)}


def scene_data(study: Study, names: Names) -> dict[str, Any]:
    def seen(key: CoverageKey) -> dict[str, Any]:
        chance, interval = study.seen(key)
        return {"seen": chance, "interval": interval} if interval else {"seen": chance}

    found: dict[str, Any] = {
        scene: seen(CoverageKey(scene)) | {"reserve": reserve_on_entry(study, scene), "choices": {}}
        for scene in study.scenario.scenes
    }
    for key in names.choices:
        found[key.scene]["choices"][key.choice] = {"label": names.label(key)} | seen(key)
    for key, trial in names.trials():
        degrees = (key._replace(degree=degree) for degree in trial.check.degrees)
        owner = found[key.scene]
        if key.choice:  # a check under `then` is listed among the choices, by its place
            owner = owner["choices"].setdefault(key.choice, {"label": names.choice(key)})
        owner["degrees"] = {each.degree: seen(each) for each in degrees if each in study.figures.times}
        owner["cost"] = study.cost(key)
    return found
