"""A report in the terminal, or down a pipe."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from adventure.reports.colours import SERIES
from adventure.reports.figures import differs, interval_of
from adventure.reports.model import Bars, Block, Findings, Headlines, Lines, Paragraph, Passage, Prose, Report, Table
from adventure.reports.pen import Pen, padded
from adventure.reports.text_charts import bar_lines, curve_lines
from adventure.reports.text_tables import DIFFERS, figure, table_lines

ACCENT, WARNING = SERIES[:2]


def _prose(pen: Pen, words: str, style: str = "") -> list[Text]:
    return pen.wrapped(pen.text(words, style), pen.measure) if words else []


def _headlines(pen: Pen, block: Headlines) -> Iterator[Text]:
    """Figures go in a column before their labels. Words too long for that go above."""
    values = [figure(pen, cell) for _, cell in block.figures]
    room = max((value.cell_len for value in values if value.cell_len <= pen.measure // 3), default=0)
    for (label, cell), value in zip(block.figures, values, strict=True):
        if value.cell_len > room:
            yield from _prose(pen, value.plain, "bold")
            value = Text()
        first = f"{padded(value, room, right=True).plain}{DIFFERS if differs(cell) else ' '} "
        words = Text.assemble(pen.text(label), " ", pen.text(interval_of(cell), "dim"))
        yield from pen.wrapped(words, pen.measure, first, "bold")


def _findings(pen: Pen, block: Findings) -> Iterator[Text]:
    for item in block.items:
        words = Text.assemble(pen.text(item.text), " ", pen.text(item.where, "dim"))
        mark = ("! ", f"bold {WARNING}") if item.warning else (pen.pick("• ", "- "), ACCENT)
        yield from pen.wrapped(words, pen.measure, *mark)


def _paragraph(pen: Pen, paragraph: Paragraph) -> list[Text]:
    first, style = {
        "prose": ("", ""),
        "heading": ("", f"bold {ACCENT}"),
        "choice": (pen.pick("❯ ", "> "), "bold"),
        "aside": ("  ", "dim"),
    }[paragraph.role]
    return pen.wrapped(pen.text(paragraph.text, style), pen.measure, first, ACCENT)


def _passage(pen: Pen, passage: Passage) -> Iterator[Text]:
    yield from _prose(pen, passage.title, "bold")
    before = ""
    for paragraph in passage.paragraphs:
        if paragraph.role != "aside" or before not in ("aside", "choice"):
            yield Text()
        yield from _paragraph(pen, paragraph)
        before = paragraph.role


def _block(pen: Pen, block: Block) -> list[Text]:
    match block:
        case Prose():
            return _prose(pen, block.text)
        case Headlines():
            return list(_headlines(pen, block))
        case Findings():
            return list(_findings(pen, block))
        case Passage():
            return list(_passage(pen, block))
        case Table():
            body = table_lines(pen, block)
        case Bars():
            body = bar_lines(pen, block)
        case Lines():
            body = curve_lines(pen, block)
    return _prose(pen, block.title, "bold") + body + _prose(pen, block.note, "dim")


def _heading(pen: Pen, title: str) -> list[Text]:
    rule = pen.pick("─", "-")
    lines = pen.wrapped(pen.text(title, f"bold {ACCENT}"), pen.measure, rule * 2 + " ", ACCENT)
    lines[-1].append(" " + rule * (pen.measure - lines[-1].cell_len - 1), ACCENT)
    return lines


def show(report: Report, console: Console | None = None, ascii_only: bool = False) -> None:
    """Prints to standard output unless given a console. ASCII is also chosen when the output is not Unicode."""
    pen = Pen(console or Console(), ascii_only)
    lines = _prose(pen, report.title, "bold") + _prose(pen, report.subtitle, "dim")
    for section in report.sections:
        if section.title:
            lines += [Text(), *_heading(pen, section.title)]
        for block in section.blocks:
            if body := _block(pen, block):
                lines += [Text(), *body]
    for line in lines:
        line.rstrip()
    pen.console.print(Text("\n").join(lines), soft_wrap=True)
