"""A study's figures as plain data, which is what `--json` prints."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from math import sqrt
from typing import Any, NamedTuple

from adventure.load.keys import RANKS
from adventure.playtest.conditions import player_in_words
from adventure.playtest.names import Names
from adventure.playtest.study import Interval, Study, Z
from adventure.reports.model import Finding
from adventure.solve.figures import CoverageKey

TURNING_POINTS = 8
LEAST_GAIN = 0.0005


class Spread(NamedTuple):
    """Of a sampled amount: its mean with a confidence interval, and where the middle 80% of plays lie."""

    mean: float
    interval: Interval
    low: int
    high: int


def spread(counts: Counter[int]) -> Spread | None:
    if not (total := counts.total()):
        return None
    mean = sum(value * count for value, count in counts.items()) / total
    error = Z * sqrt(sum((value - mean) ** 2 * count for value, count in counts.items()) / max(1, total - 1) / total)
    below, ends = 0, []
    for value in sorted(counts):
        ends += [value for share in (0.1, 0.9) if below < share * total <= below + counts[value]]
        below += counts[value]
    return Spread(mean, (mean - error, mean + error), *ends)


def lengths(study: Study) -> tuple[Spread | None, Spread | None]:
    """In words and in decisions."""
    return (None, None) if study.cut_short else (spread(study.sample.words), spread(study.sample.decisions))


def course(study: Study) -> list[Spread]:
    """The reserve at each decision, for as long as a tenth of the plays last."""
    steps: dict[int, Counter[int]] = {}
    for (decision, left), plays in sorted(study.sample.course.items()):
        steps.setdefault(decision, Counter())[left] = plays
    return [each for counts in steps.values() if counts.total() >= study.sample.runs / 10 and (each := spread(counts))]


def ranks(study: Study) -> dict[str, float]:
    endings = study.scenario.endings.values()
    return {rank: sum(study.figures.endings[scene.id] for scene in endings if scene.ending == rank) for rank in RANKS}


def turning_points(study: Study, names: Names) -> list[tuple[str, str, float]]:
    """The scene, the words and the gain of each."""
    points = []
    for (sight, option), gain in sorted(study.stakes.items(), key=lambda item: -item[1])[:TURNING_POINTS]:
        label = names.label(sight) if sight.choice else ""
        points.append((sight.scene, f"{label}: {option}" if label and option else label or option, gain))
    return [point for point in points if point[2] >= LEAST_GAIN]


def reserve_on_entry(study: Study, scene: str) -> float | None:
    times = study.figures.times.get(CoverageKey(scene))
    return study.figures.reserve[scene] / times if times else None


def what_was_tested(study: Study, names: Names) -> dict[str, Any]:
    return {
        "title": study.scenario.title,
        "rules": study.scenario.rules.id,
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
        "ranks": ranks(study),
        "unfinished": figures.unfinished,
        "lost": figures.lost,
        "decisions": study.decisions,
        "words": words and words.mean,
        "sampled": ["words", "reserve.by_decision"] if study.exact else ["everything"],
        "intervals": {"words": words and words.interval},
    }
    if not study.exact:
        data["interrupted"] = study.interrupted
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
            "decisions": [
                {"scene": scene, "choice": words, "gain": gain} for scene, words, gain in turning_points(study, names)
            ],
        }
    data["reserve"] = {
        "name": scenario.rules.reserve_name,
        "full": scenario.rules.full_reserve,
        "at_ending": {left: chance for left, chance in sorted(figures.left.items()) if chance},
        "by_decision": [step.mean for step in course(study)],
    }
    return data | {"findings": [asdict(each) for each in findings], "scenes": scenes(study, names)}


def scenes(study: Study, names: Names) -> dict[str, Any]:
    def seen(sight: CoverageKey) -> dict[str, Any]:
        chance, interval = study.seen(sight)
        return {"seen": chance, "interval": interval} if interval else {"seen": chance}

    found: dict[str, Any] = {
        scene: seen(CoverageKey(scene)) | {"reserve": reserve_on_entry(study, scene), "choices": {}}
        for scene in study.scenario.scenes
    }
    for sight in names.choices:
        found[sight.scene]["choices"][sight.choice] = {"label": names.label(sight)} | seen(sight)
    for sight, trial in names.trials():
        degrees = (sight._replace(degree=degree) for degree in trial.check.degrees)
        owner = found[sight.scene]["choices"][sight.choice] if sight.choice else found[sight.scene]
        owner["degrees"] = {each.degree: seen(each) for each in degrees if each in study.figures.times}
        owner["cost"] = study.figures.cost.get(sight, 0)
    return found
