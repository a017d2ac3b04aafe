"""One study, laid out as a report."""

from collections.abc import Iterator, Sequence

from adventure.core.wording import some
from adventure.load.keys import RANKS
from adventure.playtest.conditions import conditions
from adventure.playtest.names import Names
from adventure.playtest.study import Study
from adventure.playtest.summary import Spread, key_decisions, lengths, rank_odds, reserve_by_decision, reserve_on_entry
from adventure.reports.figures import percent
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
WORDS_READ = "Words read"


def chance_cell(study: Study, chance: float) -> Percent:
    return Percent(chance, study.interval(chance))


def way_of_playing(study: Study) -> str:
    if study.brief.goal:
        return f"{study.policy.name} play toward {study.brief.goal}"
    return f"{study.policy.name} play"


def method_in_words(study: Study, names: Names) -> str:
    """How the figures were found, and so how far they can be trusted."""
    runs = f"{some(study.sample.runs, 'play')} (seed {study.brief.seed})"
    if study.exact:
        words = f"Exact, except for figures with a 95% interval or marked as sampled, which come from {runs}."
    else:
        words = f"Sampled from {runs}{', until interrupted' if study.interrupted else ''}, with 95% intervals."
    if study.given_up:
        words += (
            f" {percent(study.given_up)} of them were given up in a loop and might yet have ended,"
            " so the chance of each ending is a lower bound."
        )
    if study.too_big:
        words += f" The exact analysis {names.excuse(study.too_big)}."
    if study.unsolved:
        words += (
            f" The search for the best play {names.excuse(study.unsolved)}."
            " This is the best way of playing that was found, so its chance of the goal is a lower bound."
        )
    return words


def headlines(study: Study) -> dict[str, Cell]:
    """The figures to read first, by label."""
    figures: dict[str, Cell] = {}
    if study.brief.goal:
        figures["Goal, at least" if study.unsolved else "Goal"] = chance_cell(study, study.goal_chance)
    for rank, chance in rank_odds(study).items():
        figures[rank.capitalize()] = chance_cell(study, chance)
    figures["Lost at some point"] = chance_cell(study, study.figures.lost)
    figures["Never ends"] = chance_cell(study, max(0, study.figures.unfinished - study.given_up))
    if study.given_up:
        figures["Given up in a loop"] = chance_cell(study, study.given_up)
    words, decisions = lengths(study)
    interval = decisions.interval if decisions and not study.exact else None
    figures["Decisions"] = None if study.decisions is None else Number(study.decisions, interval)
    figures[WORDS_READ] = Number(words.mean, words.interval, places=0) if words else None
    return figures


def endings_in_order(study: Study) -> list[str]:
    """The endings' ids, from the best rank to the worst, and the likeliest first within a rank."""
    endings = study.scenario.endings
    places = {rank: place for place, rank in enumerate(RANKS)}
    return sorted(
        endings, key=lambda id: (places.get(endings[id].ending or "", len(RANKS)), -study.figures.endings[id])
    )


def report(study: Study, names: Names, findings: Sequence[Finding], *, subtitle: str, full: bool) -> Report:
    """The report of one study. Only a `full` one lists every scene, choice and degree."""
    paragraphs = [method_in_words(study, names), *conditions([study], names)]
    sections = [
        Section("Overview", [Headlines(list(headlines(study).items())), *map(Prose, paragraphs)]),
        Section("Endings", list(ending_chart(study, names))),
        Section("The decisions that matter most", list(decision_table(study, names))),
        Section("Findings", [Findings(findings)] if findings else []),
        Section("The self", list(reserve_charts(study))),
        Section("Length", list(length_in_words(study))),
        Section("What gets seen", list(coverage_tables(study, names) if full else least_seen(study))),
    ]
    return Report(study.scenario.title, subtitle, [section for section in sections if section.blocks])


def chance_series(study: Study, chances: Sequence[float]) -> Series:
    return Series("chance", chances, None if study.exact else [study.interval(chance) for chance in chances])


def ending_chart(study: Study, names: Names) -> Iterator[Block]:
    if endings := endings_in_order(study):
        labels = [f"{study.scenario.endings[ending].ending}: {names.ending(ending)}" for ending in endings]
        chances = [study.figures.endings[ending] for ending in endings]
        yield Bars("Chance of each ending", labels, [chance_series(study, chances)])


def decision_table(study: Study, names: Names) -> Iterator[Block]:
    rows: list[list[Cell]] = [
        [each.choice, each.scene, Number(100 * each.gain)] for each in key_decisions(study, names)
    ]
    if rows:
        note = "The gain is in percentage points of the goal, against playing at random there and well after."
        yield Table("", ["Best choice", "Scene", "Gain"], rows, note)


def reserve_charts(study: Study) -> Iterator[Block]:
    rules, steps = study.scenario.rules, reserve_by_decision(study)
    if not rules.full_reserve:
        return
    if len(steps) > 1:
        yield Lines(
            title=f"{rules.reserve_name} over the course of a play (sampled)",
            x=range(1, len(steps) + 1),
            series=[Series("mean", [step.mean for step in steps], [(step.low, step.high) for step in steps])],
            x_label="decision",
            y_label=rules.reserve_name,
            percent=False,
            band_name="middle 80% of the plays still going",
            note=f"Only the first {COURSE_LIMIT} decisions are shown." if len(steps) == COURSE_LIMIT else "",
        )
    if study.figures.left:
        amounts = range(rules.full_reserve, -1, -1)
        chances = [study.figures.left.get(amount, 0) for amount in amounts]
        yield Bars(f"{rules.reserve_name} at the ending", list(map(str, amounts)), [chance_series(study, chances)])


def range_in_words(amount: Spread, noun: str) -> str:
    most = some(amount.high, noun)
    return f"{amount.low:,} to {most}" if amount.low < amount.high else most


def length_in_words(study: Study) -> Iterator[Block]:
    words, decisions = lengths(study)
    if words and decisions:
        yield Prose(
            f"The middle 80% of the sampled plays that end "
            f"make {range_in_words(decisions, 'decision')} and read {range_in_words(words, 'word')}."
        )


def seen_cell(study: Study, key: CoverageKey) -> Percent:
    return Percent(*study.seen(key))


def least_seen(study: Study) -> Iterator[Block]:
    seen = {id: seen_cell(study, CoverageKey(id)) for id, scene in study.scenario.scenes.items() if not scene.ending}
    rarest = sorted(seen, key=lambda id: seen[id].value)[:SHORT_LIST]
    if rarest:
        note = "--full lists every scene, choice and degree."
        yield Table("The least seen scenes", ["Scene", "Seen"], [[id, seen[id]] for id in rarest], note)


def coverage_tables(study: Study, names: Names) -> Iterator[Block]:
    """Every scene, choice and degree."""
    yield scene_table(study)
    if names.choices:
        rows: list[list[Cell]] = [[names.label(key), key.scene, seen_cell(study, key)] for key in names.choices]
        yield Table("Choices", ["Choice", "Scene", "Taken"], rows, shaded=True)
    by_degrees: dict[tuple[str, ...], list[CoverageKey]] = {}
    for key, trial in names.trials():
        by_degrees.setdefault(tuple(trial.check.degrees), []).append(key)
    for degrees, checks in by_degrees.items():
        yield degree_table(study, names, degrees, checks)


def scene_table(study: Study) -> Table:
    rules, scenes = study.scenario.rules, study.scenario.scenes
    columns: dict[str, Sequence[Cell]] = {"Scene": list(scenes)}
    if any(scene.chapter for scene in scenes.values()):
        columns["Chapter"] = [scene.chapter for scene in scenes.values()]
    columns["Seen"] = [seen_cell(study, CoverageKey(id)) for id in scenes]
    if rules.full_reserve:
        columns[f"{rules.reserve_name} on entry"] = [reserve_on_entry(study, id) for id in scenes]
    return Table("Scenes", list(columns), list(zip(*columns.values(), strict=True)), shaded=True)


def degree_table(study: Study, names: Names, degrees: Sequence[str], checks: Sequence[CoverageKey]) -> Table:
    """Checks that have the same degrees. A degree that none of them ever gives has no column."""
    times = study.figures.times
    given = [degree for degree in degrees if any(check._replace(degree=degree) in times for check in checks)]
    rows = []
    for check in checks:
        row: list[Cell] = [names.choice(check), Number(study.cost(check), places=2)]
        for degree in given:
            key = check._replace(degree=degree)
            row.append(seen_cell(study, key) if key in times else None)
        rows.append(row)
    reserve = study.scenario.rules.reserve_name
    return Table(
        title=f"Checks graded {degrees[0]} to {degrees[-1]}",
        columns=["Check", "Cost", *given],
        rows=rows,
        note=f"The chance that a play gets each degree. The cost is in {reserve}, for each play.",
        shaded=True,
    )
