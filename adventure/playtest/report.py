"""One study, laid out as a report."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from adventure.core.wording import some
from adventure.load.keys import UNRANKED
from adventure.playtest.conditions import conditions
from adventure.playtest.course_tables import flow_chart, sheet_tables
from adventure.playtest.findings import ranked
from adventure.playtest.names import Names
from adventure.playtest.stake_tables import check_table, decision_table, taker_tables
from adventure.playtest.study import Study
from adventure.playtest.summary import (
    Spread,
    endings_in_order,
    lengths,
    rank_odds,
    reserve_by_decision,
    reserve_on_entry,
)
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
PARTS = ("findings", "choices", "checks", "sheet", "scenes", "flow")  # that a report can list in full


class Presentation(NamedTuple):
    """How a report is to be laid out: the `PARTS` to list in full, and whether it is for the page."""

    subtitle: str
    listed: Collection[str] = ()
    page: bool = False

    def lists(self, part: str) -> bool:
        return part in self.listed

    @property
    def only_listed(self) -> bool:
        """Whether some parts were asked for by name, in place of the whole report."""
        return bool(self.listed) and set(self.listed) != set(PARTS)


def chance_cell(study: Study, chance: float) -> Percent:
    return Percent(chance, study.interval(chance))


def method_in_words(study: Study) -> str:
    """How the figures were found, and so how far they can be trusted."""
    runs = f"{some(study.sample.runs, 'play')} (seed {study.brief.seed})"
    if study.exact:
        words = "Exact, except for figures with a 95% interval or marked as sampled."
        words += f" Unless they say otherwise, those come from {runs}."
    else:
        words = f"Sampled from {runs}{', until interrupted' if study.interrupted else ''}, with 95% intervals."
    if study.given_up:
        words += (
            f" {percent(study.given_up)} of them were given up in a loop and might yet have ended,"
            " so the chance of each ending is a lower bound."
        )
    if study.unsolved:
        words += " This is the best way of playing that was found, so its chance of the goal is a lower bound."
    return words


def excuses(study: Study, names: Names) -> str:
    """Why the figures are not exact, or the play not the best."""
    stopped = {"The exact analysis": study.too_big, "The search for the best play": study.unsolved}
    return " ".join(f"{subject} {names.excuse(too_big)}." for subject, too_big in stopped.items() if too_big)


def headlines(study: Study, names: Names) -> dict[str, Cell]:
    """The figures to read first, by label."""
    figures: dict[str, Cell] = {}
    if study.brief.goal:
        figures["Goal, at least" if study.unsolved else "Goal"] = chance_cell(study, study.aim_chance)
    ranks = rank_odds(study, names.scenario)
    if list(ranks) != [UNRANKED]:
        figures |= {rank.capitalize(): chance_cell(study, chance) for rank, chance in ranks.items()}
    if names.scenario.rules.full_reserve:
        figures["Lost at some point"] = chance_cell(study, study.figures.lost)
    figures["Never ends"] = chance_cell(study, max(0, study.figures.unfinished - study.given_up))
    if study.given_up:
        figures["Given up in a loop"] = chance_cell(study, study.given_up)
    words, decisions = lengths(study)
    interval = decisions.interval if decisions and not study.exact else None
    figures["Decisions"] = None if study.decisions is None else Number(study.decisions, interval)
    figures[WORDS_READ] = Number(words.mean, words.interval, places=0) if words else None
    return figures


def report(
    study: Study, names: Names, presentation: Presentation, *, best: float | None, aimed: Mapping[str, float] | None
) -> Report:
    """The report of one study. `best` is the aim's chance under best play, and `aimed` that of each ending."""
    figures, lists = headlines(study, names), presentation.lists
    if best is not None and not study.brief.goal:
        figures[f"Best play's chance of {names.aim(study.aim)}"] = Percent(best)
    paragraphs = [method_in_words(study), excuses(study, names), *conditions([(study, names)])]
    overview = Section("Overview", [Headlines(list(figures.items())), *map(Prose, paragraphs)])
    choices = [*decision_table(study, names, lists("choices")), *taker_tables(study, names)]
    checks = list(check_table(study, names, lists("checks"))) if study.course or study.checks_exact else []
    seen = coverage_tables(study, names) if lists("scenes") else least_seen(study, names)
    parts = {
        "findings": Section("Findings", list(finding_blocks(study.findings, lists("findings"), presentation.page))),
        "flow": Section("How plays flow", list(flow_chart(study, names)) if lists("flow") else []),
        "choices": Section("The decisions that matter most", choices),
        "checks": Section("Checks", checks),
        "sheet": Section("The sheet", list(sheet_tables(study, names, lists("sheet")))),
        "scenes": Section("What gets seen", list(seen)),
    }
    if presentation.only_listed:
        nothing = "Nothing to list." if study.course else "Nothing to list, or it was not worked out."
        sections = [
            *(Section(each.title, each.blocks or [Prose(nothing)]) for part, each in parts.items() if lists(part)),
            Section("Endings", list(aimed_chart(study, names, aimed))),
            Section("What was tested", list(map(Prose, paragraphs))),
        ]
    else:
        opening = [parts["findings"], parts["flow"]]
        sections = [
            *([*opening, overview] if presentation.page else [overview, *opening]),
            Section("Endings", [*ending_chart(study, names), *aimed_chart(study, names, aimed)]),
            parts["choices"],
            parts["checks"],
            Section("The self", list(reserve_charts(study, names))),
            parts["sheet"],
            Section("Length", list(length_in_words(study))),
            parts["scenes"],
        ]
    return Report(names.scenario.title, presentation.subtitle, [section for section in sections if section.blocks])


def finding_blocks(found: Sequence[Finding], every: bool, page: bool = False) -> Iterator[Block]:
    """The greatest findings. The rest are listed too, or counted, or on the page folded away."""
    given, left_out = ranked(found, every and not page)
    if given:
        yield Findings(given)
    if left_out and page:
        rest = [[each.text, each.where] for each in ranked(found, True)[0] if each not in given]
        yield Table("Smaller findings", ["Finding", "Where"], rest, folded=True)
    elif left_out:
        yield Prose(f"--list findings gives {some(left_out, 'smaller one')} too.")


def chance_series(study: Study, chances: Sequence[float]) -> Series:
    return Series("chance", chances, None if study.exact else [study.interval(chance) for chance in chances])


def ending_bars(title: str, endings: Sequence[str], series: Series, names: Names, note: str = "") -> Bars:
    ranks = [names.scenario.endings[ending].ending or "" for ending in endings]
    prefixes = ["" if rank == UNRANKED else f"{rank}: " for rank in ranks]
    labels = [prefix + names.ending(ending) for prefix, ending in zip(prefixes, endings, strict=True)]
    return Bars(title, labels, [series], note=note, ranks=ranks)


def ending_chart(study: Study, names: Names) -> Iterator[Block]:
    if endings := endings_in_order(study, names.scenario):
        chances = [study.figures.endings[ending] for ending in endings]
        yield ending_bars("Chance of each ending", endings, chance_series(study, chances), names)


def aimed_chart(study: Study, names: Names, aimed: Mapping[str, float] | None) -> Iterator[Block]:
    if aimed is not None:
        endings = endings_in_order(study, names.scenario)
        series = Series("chance", [aimed.get(ending) for ending in endings])
        note = "Exact." + " A blank was not solved in the time and memory." * (len(aimed) < len(endings))
        yield ending_bars("Each ending, for a player who aims at it", endings, series, names, note)


def reserve_charts(study: Study, names: Names) -> Iterator[Block]:
    rules, steps = names.scenario.rules, reserve_by_decision(study)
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


def least_seen(study: Study, names: Names) -> Iterator[Block]:
    seen = {id: seen_cell(study, CoverageKey(id)) for id, scene in names.scenario.scenes.items() if not scene.ending}
    rarest = sorted(seen, key=lambda id: seen[id].value)[:SHORT_LIST]
    if rarest:
        note = "--list scenes gives every scene, choice and degree."
        yield Table("The least seen scenes", ["Scene", "Plays that see it"], [[id, seen[id]] for id in rarest], note)


def coverage_tables(study: Study, names: Names) -> Iterator[Block]:
    """Every scene, choice and degree."""
    yield scene_table(study, names)
    if names.choices:
        rows: list[list[Cell]] = [[names.label(key), key.scene, seen_cell(study, key)] for key in names.choices]
        yield Table("Choices", ["Choice", "Scene", "Plays that take it"], rows, shaded=True)
    by_degrees: dict[tuple[str, ...], list[CoverageKey]] = {}
    for key, trial in names.trials():
        by_degrees.setdefault(tuple(trial.check.degrees), []).append(key)
    for degrees, checks in by_degrees.items():
        yield degree_table(study, names, degrees, checks)


def scene_table(study: Study, names: Names) -> Table:
    rules, scenes = names.scenario.rules, names.scenario.scenes
    columns: dict[str, Sequence[Cell]] = {"Scene": list(scenes)}
    if any(scene.chapter for scene in scenes.values()):
        columns["Chapter"] = [scene.chapter for scene in scenes.values()]
    columns["Plays that see it"] = [seen_cell(study, CoverageKey(id)) for id in scenes]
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
    reserve = names.scenario.rules.reserve_name
    return Table(
        title=f"Share of all plays that get each degree, {degrees[0]} to {degrees[-1]}",
        columns=["Check", "Cost per play", *given],
        rows=rows,
        note="Plays that never try a check count too; --list checks gives how often it is passed when tried. "
        f"The cost is in {reserve}.",
        shaded=True,
    )
