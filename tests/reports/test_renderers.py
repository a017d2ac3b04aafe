import csv
import io
import math
import random
import re
import sys
from argparse import Namespace
from html.parser import HTMLParser

import pytest
from rich.cells import cell_len
from rich.console import Console
from sample_report import sample_report

from adventure.cli.reporting import deliver
from adventure.reports import page, terminal, tidy
from adventure.reports.figures import written
from adventure.reports.model import (
    Bars,
    Findings,
    Headlines,
    Lines,
    Number,
    Percent,
    Playthrough,
    Report,
    Section,
    Series,
    Table,
)

MARKUP = ["[/] [b]x :skull:", r"$5 or $\bad{ _a", '<i a="b">&amp;</svg>', "=1+2", "#010203"]


def alone(*blocks):
    return Report("", "", [Section("", blocks)])


def printed(report, width=80, ascii_only=False, **console):
    out = io.StringIO()
    terminal.show(report, Console(file=out, width=width, _environ={}, **console), ascii_only)
    return out.getvalue()


def rows_of(report):
    return list(csv.DictReader(io.StringIO(tidy.as_csv(report).decode("utf-8-sig"))))


class Page(HTMLParser):
    def __init__(self, report):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        self.feed(page.as_html(report))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture(scope="module")
def plain_page():
    return Page(sample_report("Gate"))


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (Percent(0), "0%"),
        (Percent(-1e-16), "0%"),
        (Percent(1 - 1e-15), "100%"),
        (Percent(0.00004), "<0.1%"),
        (Percent(0.99996), ">99.9%"),
        (Percent(0.125, places=0), "13%"),
        (Number(math.inf), "never"),
        (Number(math.nan), ""),
        (12345, "12,345"),
        (2.0, "2.0"),
        (1e20, "1.00e+20"),
        (None, ""),
    ],
)
def test_how_a_figure_is_written(cell, words):
    assert written(cell) == words


@pytest.mark.parametrize("words", MARKUP)
def test_a_writers_text_stays_text(words, plain_page):
    report = sample_report(words)
    assert printed(report, 120).count(words) == printed(sample_report("Zq"), 120).count("Zq")
    shown = Page(report)
    assert shown.tags == plain_page.tags
    assert sum(text.count(words) for text in shown.texts) == sum(text.count("Gate") for text in plain_page.texts)
    assert rows_of(report)[0]["text"].removeprefix("'") == words


def test_control_codes_reach_no_output():
    report = sample_report("a\x1b[31m\x07\x9b\u202e\r\ud800b")
    for output in (printed(report), tidy.as_csv(report).decode(), page.as_html(report)):
        assert not re.search("[\x1b\x07\x9b\u202e\r\ud800]", output)


@pytest.mark.parametrize("words", ["=1+2", "+1", "-cmd", "@SUM(A1)", " =1", "\t=1", "\n=1"])
def test_a_spreadsheet_finds_no_formula(words):
    cells = [cell for row in rows_of(sample_report(words)) for cell in row.values()]
    assert {cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))} == {"-3.25"}


def test_csv_keeps_full_figures_with_their_intervals_and_marks():
    table = Table(
        "Endings", ["Ending", "d10", "3d6"], [["Café, late", Percent(1 / 3, (0.3, 0.4)), Number(2, differs=True)]]
    )
    assert tidy.as_csv(alone(table)).startswith(b"\xef\xbb\xbfsection,table,row,column,value,")
    assert [list(row.values())[1:9] for row in rows_of(alone(table))[1:]] == [
        ["Endings", "Café, late", "d10", "0.333333333333", "probability", "0.3", "0.4", ""],
        ["Endings", "Café, late", "3d6", "2", "number", "", "", "yes"],
    ]


def test_the_page_needs_nothing_from_elsewhere(plain_page):
    assert not {"link", "img", "image"} & set(plain_page.tags) and plain_page.tags.count("script") == 1
    ids = [value for name, value in plain_page.attributes if name == "id"]
    links = {value for name, value in plain_page.attributes if name.endswith(("href", "src"))}
    assert len(ids) == len(set(ids)) and links <= {f"#{name}" for name in ids}


def test_a_table_lines_up_its_digits():
    rows = [["home", Percent(0.625, differs=True), 1200], ["lost", Percent(0.05), 7]]
    assert printed(alone(Table("Endings", ["Ending", "Odds", "Words"], rows))).splitlines()[1:] == [
        "Endings",
        "Ending    Odds  Words",
        "─────────────────────",
        "home    62.5%*  1,200",
        "lost     5.0%       7",
    ]


def test_a_wide_table_continues_below_with_every_figure_whole():
    table = Table("", ["Row", *"abcdefghijkl"], [["first", *(Percent(n / 16) for n in range(1, 13))]])
    shown = printed(alone(table), 40)
    assert re.findall(r"[\d.]+%", shown) == [written(cell) for cell in table.rows[0][1:]]
    assert shown.count("first") == 3


def test_bars_are_in_proportion_and_the_smallest_still_shows():
    lines = printed(alone(Bars("", ["a", "b", "c", "d"], [Series("", [0.6, 0.3, 0.0001, 0])])), ascii_only=True)
    assert [line.partition("%")[2].strip() for line in lines.splitlines()[1:]] == ["#" * 50, "#" * 25, "|", ""]


def test_a_curve_runs_from_corner_to_corner():
    lines = printed(alone(Lines("", [0, 10], [Series("", [0, 1])])), 40, ascii_only=True).splitlines()[1:]
    assert lines[0].startswith("100% +") and lines[0].endswith("*") and len(lines[0]) == 40
    assert lines[12].startswith("  0% +*") and lines[14].split() == ["0", "2", "4", "6", "8", "10"]


def test_colour_only_on_a_terminal_that_wants_it():
    colour = re.compile(r"\x1b\[[\d;]*38;")
    assert "\x1b" not in printed(sample_report())
    assert colour.search(printed(sample_report(), force_terminal=True, color_system="256"))
    assert not colour.search(printed(sample_report(), force_terminal=True, color_system="256", no_color=True))


def test_output_that_is_not_unicode_gets_ascii(monkeypatch):
    monkeypatch.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), "ascii"))
    deliver(sample_report("Naïve “café” — 東"), None, Namespace(html=None, json=False, csv=False))
    assert out.buffer.getvalue().startswith(b'Naive "cafe" -- ?\n')


def any_report(luck):
    def words():
        return " ".join(
            luck.choices(["a", "東京", "x" * 50, "café", "two\nlines", "tram"], k=luck.choice([0, 1, 2, 12]))
        )

    def value():
        return luck.choice([None, 0, 1, luck.random(), 1e-9, 12345.6])

    def cell():
        return luck.choice([words(), value(), Percent(luck.random(), (0.1, 0.9), luck.random() < 0.5)])

    size, count = luck.choice([0, 1, 2, 7]), luck.choice([0, 1, 3, 9])
    band = luck.choice([None, [luck.choice([None, (0, 1)]) for _ in range(size)]])
    series = [Series(words(), [value() for _ in range(size)], band) for _ in range(count)]
    return alone(
        Table(words(), [words() for _ in range(count + 1)], [[cell() for _ in range(count + 1)] for _ in range(size)]),
        Bars(words(), [words() for _ in range(size)], series, *(luck.random() < 0.5 for _ in range(3))),
        Lines(
            words(), sorted(luck.sample(range(-5, 900), size)), series, words(), words(), luck.random() < 0.5, words()
        ),
        Headlines([(words(), cell()) for _ in range(size)]),
        Findings([]),
        Playthrough(words(), []),
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_report_fits_the_terminal(seed):
    luck = random.Random(seed)
    report, width = any_report(luck) if seed > 3 else sample_report(), luck.choice([40, 41, 60, 80, 120])
    assert max(map(cell_len, printed(report, width).splitlines()), default=0) <= width
    plain = printed(report, width, ascii_only=True)
    assert re.sub("[東京]", "", plain).isascii()  # as on the game's screen, a script with no stand-ins is kept
    assert max(map(cell_len, plain.splitlines()), default=0) <= width
    assert all(None not in row for row in rows_of(report))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(10))
def test_any_report_makes_a_page_without_a_warning(seed):
    assert Page(any_report(random.Random(seed))).tags.count("figure") == 3
