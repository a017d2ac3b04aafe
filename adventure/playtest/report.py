"""One study, laid out as a report."""

from collections.abc import Iterator, Sequence

from adventure.core.wording import some
from adventure.load.keys import RANKS
from adventure.playtest.conditions import conditions
from adventure.playtest.names import Names
from adventure.playtest.study import Study
from adventure.playtest.summary import Spread, course, lengths, ranks, reserve_on_entry, turning_points
from adventure.reports.model import (
    Bars,
    Block,
    Cell,
    Finding,
    Findings,
    Headlines,
    Lines,
    Number,
    Percent,
    Prose,
    Report,
    Section,
    Series,
    Table,
)
from adventure.solve.figures import CoverageKey
from adventure.solve.sampling import COURSE_LIMIT

SHORT_LIST = 6


def chance(study: Study, value: float) -> Percent:
    return Percent(value, study.interval(value))


def way_of_playing(study: Study) -> str:
    if study.brief.goal:
        return f"{study.policy.name} play toward {study.brief.goal}"
    return f"{study.policy.name} play"


def method(study: Study, names: Names) -> str:
    """How far the figures can be trusted."""
    runs = f"{some(study.sample.runs, 'play')} (seed {study.brief.seed})"
    if study.exact:
        words = f"Exact, except for figures with a 95% interval or marked as sampled, which come from {runs}."
    else:
        words = f"Sampled from {runs}{', until interrupted' if study.interrupted else ''}, with 95% intervals."
    if study.too_big:
        words += f" The exact analysis {names.excuse(study.too_big)}."
    if study.unsolved:
        words += (
            f" The search for the best play {names.excuse(study.unsolved)}."
            " This is the best way of playing that was found, so its chance of the goal is a lower bound."
        )
    return words


def headlines(study: Study) -> list[tuple[str, Cell]]:
    words, decisions = lengths(study)
    figures: list[tuple[str, Cell]] = []
    if study.brief.goal:
        figures.append(("Goal, at least" if study.unsolved else "Goal", chance(study, study.goal_chance)))
    figures += [(rank.capitalize(), chance(study, value)) for rank, value in ranks(study).items()]
    figures += [("Lost at some point", chance(study, study.figures.lost))]
    figures += [("Never ends", chance(study, study.figures.unfinished))]
    interval = None if study.exact or not decisions else decisions.interval
    figures.append(("Decisions", None if study.decisions is None else Number(study.decisions, interval)))
    return [*figures, ("Words read", Number(words.mean, words.interval, places=0) if words else None)]


def endings_in_order(study: Study) -> list[str]:
    endings = study.scenario.endings
    return sorted(endings, key=lambda id: (RANKS.index(endings[id].ending or ""), -study.figures.endings[id]))


def report(study: Study, names: Names, findings: Sequence[Finding], subtitle: str, full: bool) -> Report:
    """The report of one study. Only a `full` one lists every scene, choice and degree."""
    overview: list[Block] = [Headlines(headlines(study)), Prose(method(study, names))]
    overview += map(Prose, conditions([study], names))
    sections = [
        Section("Overview", overview),
        Section("Endings", list(ending_charts(study, names))),
        Section("The decisions that matter most", list(decisive(study, names))),
        Section("Findings", [Findings(findings)] if findings else []),
        Section("The self", list(the_self(study))),
        Section("Length", list(length(study))),
        Section("What gets seen", list(everything(study, names) if full else least_seen(study))),
    ]
    return Report(study.scenario.title, subtitle, [section for section in sections if section.blocks])


def ending_charts(study: Study, names: Names) -> Iterator[Block]:
    endings = endings_in_order(study)
    odds = [study.figures.endings[ending] for ending in endings]
    labels = [f"{study.scenario.endings[ending].ending}: {names.ending(ending)}" for ending in endings]
    band = None if study.exact else [study.interval(value) for value in odds]
    if endings:
        yield Bars("Chance of each ending", labels, [Series("chance", odds, band)])


def decisive(study: Study, names: Names) -> Iterator[Block]:
    rows: list[list[Cell]] = [[words, scene, Number(100 * gain)] for scene, words, gain in turning_points(study, names)]
    if rows:
        note = "The gain is in percentage points of the goal, against playing at random there and well after."
        yield Table("", ["Best choice", "Scene", "Gain"], rows, note)


def the_self(study: Study) -> Iterator[Block]:
    rules, steps = study.scenario.rules, course(study)
    if len(steps) > 1:
        yield Lines(
            f"{rules.reserve_name} over the course of a play (sampled)",
            range(1, len(steps) + 1),
            [Series("mean", [step.mean for step in steps], [(step.low, step.high) for step in steps])],
            "decision",
            rules.reserve_name,
            percent=False,
            band_name="middle 80% of the plays still going",
            note=f"Only the first {COURSE_LIMIT} decisions are shown." if len(steps) == COURSE_LIMIT else "",
        )
    if study.figures.left:
        amounts = range(rules.full_reserve, -1, -1)
        odds = [study.figures.left.get(left, 0) for left in amounts]
        band = None if study.exact else [study.interval(value) for value in odds]
        yield Bars(
            f"{rules.reserve_name} at the ending", [str(left) for left in amounts], [Series("chance", odds, band)]
        )


def between(amount: Spread, noun: str) -> str:
    return (f"{amount.low:,} to " if amount.low < amount.high else "") + some(amount.high, noun)


def length(study: Study) -> Iterator[Block]:
    words, decisions = lengths(study)
    if words and decisions:
        yield Prose(
            f"The middle 80% of the sampled plays that end "
            f"make {between(decisions, 'decision')} and read {between(words, 'word')}."
        )


def least_seen(study: Study) -> Iterator[Block]:
    scenes = [CoverageKey(scene.id) for scene in study.scenario.scenes.values() if not scene.ending]
    rows: list[list[Cell]] = [
        [sight.scene, Percent(*study.seen(sight))]
        for sight in sorted(scenes, key=lambda s: study.seen(s)[0])[:SHORT_LIST]
    ]
    if rows:
        yield Table("The least seen scenes", ["Scene", "Seen"], rows, "--full lists every scene, choice and degree.")


def everything(study: Study, names: Names) -> Iterator[Block]:
    rules, seen = study.scenario.rules, study.seen
    chapters = any(scene.chapter for scene in study.scenario.scenes.values())
    rows: list[list[Cell]] = [
        [
            scene.id,
            *[scene.chapter] * chapters,
            Percent(*seen(CoverageKey(scene.id))),
            reserve_on_entry(study, scene.id),
        ]
        for scene in study.scenario.scenes.values()
    ]
    yield Table(
        "Scenes", ["Scene", *["Chapter"] * chapters, "Seen", f"{rules.reserve_name} on entry"], rows, shaded=True
    )
    if names.choices:
        rows = [[names.label(sight), sight.scene, Percent(*seen(sight))] for sight in names.choices]
        yield Table("Choices", ["Choice", "Scene", "Taken"], rows, shaded=True)
    ladders: dict[tuple[str, ...], list[list[Cell]]] = {}
    for sight, trial in names.trials():
        met = [sight._replace(degree=degree) for degree in trial.check.degrees]
        row: list[Cell] = [names.choice(sight), Number(study.figures.cost.get(sight, 0), places=2)]
        row += [Percent(*seen(each)) if each in study.figures.times else None for each in met]
        ladders.setdefault(tuple(trial.check.degrees), []).append(row)
    for degrees, rows in ladders.items():
        used = [0, 1, *(2 + place for place in range(len(degrees)) if any(row[2 + place] for row in rows))]
        columns = ["Check", "Cost", *degrees]
        note = f"The chance that a play gets each degree. The cost is in {rules.reserve_name.lower()}, for each play."
        title = f"Checks graded {degrees[0]} to {degrees[-1]}"
        yield Table(title, [columns[i] for i in used], [[row[i] for i in used] for row in rows], note, shaded=True)
