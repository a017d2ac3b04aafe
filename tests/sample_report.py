"""A report with one of everything. `words` is put wherever a writer's text can go."""

from adventure.reports.model import (
    Bars,
    Finding,
    Findings,
    Headlines,
    Lines,
    Number,
    Percent,
    Playthrough,
    PlaythroughLine,
    Prose,
    Report,
    Section,
    Series,
    Table,
)


def sample_report(words="The Tram Gate"):
    endings = [words, "Home before the lamps are lit, with nobody the wiser", "Scrapped"]
    odds = Series("d10", [0.62, 0.3796, 0.0004], [(0.6, 0.64), (0.36, 0.4), (0.0, 0.001)])
    other = Series(words, [0.5, 0.25, 0.25])
    steps = list(range(21))
    self_left = Series(words, [1 - x / 30 for x in steps], [(1 - x / 21, 1 - x / 90) for x in steps])
    rows = [
        [words, "victory", Percent(0.62, (0.6, 0.64)), Percent(0.5, differs=True), 1200, Number(-3.25, places=2)],
        [endings[1], words, Percent(0.0004, (0, 0.001)), Percent(1), 7, None],
    ]
    story = [
        PlaythroughLine(words, "heading"),
        PlaythroughLine(
            "The new gate hums. It has thanked everyone ahead of you by name, and it has not been wrong yet."
        ),
        PlaythroughLine(words, "choice"),
        PlaythroughLine("d10: 4, good", "aside"),
        PlaythroughLine(words),
    ]
    summary = [
        Headlines([("lost at some point", Percent(0.123, (0.11, 0.13))), (words, 14.3), ("words", 5400)]),
        Prose(words),
        Findings([Finding(words, words, warning=True), Finding("Nobody fails the check at the gate.", "gate.yaml:12")]),
        Table(words, ["Ending", words, "d10", "3d6", "Words read", "Change"], rows, note=words),
    ]
    charts = [
        Bars(words, endings, [odds], note=words),
        Bars("Grouped", endings, [odds, other]),
        Bars("Stacked", endings, [odds, other], stacked=True),
        Lines(words, steps, [self_left], words, words, band_name=words),
        Lines(
            "Two curves",
            steps,
            [Series(words, [x * x for x in steps]), Series("b", [None, *range(0, 200, 10)])],
            percent=False,
        ),
    ]
    return Report(
        words, words, [Section(words, summary), Section("Charts", charts), Section("Read", [Playthrough(words, story)])]
    )
