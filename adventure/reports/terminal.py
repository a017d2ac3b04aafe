"""A report in the terminal, or down a pipe."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from adventure.reports.colours import SERIES
from adventure.reports.figures import differs, interval_of, table_of
from adventure.reports.model import (
    Bars,
    Block,
    Findings,
    FlowChart,
    Headlines,
    Lines,
    Playthrough,
    PlaythroughLine,
    Prose,
    Report,
    Table,
)
from adventure.reports.text_charts import bar_lines, curve_lines
from adventure.reports.text_tables import DIFFERS, figure, table_lines
from adventure.reports.typesetter import Typesetter, padded

ACCENT, WARNING = SERIES[:2]


def _prose(typesetter: Typesetter, words: str, style: str = "") -> list[Text]:
    return typesetter.wrapped(typesetter.text(words, style), typesetter.measure) if words else []


def _headlines(typesetter: Typesetter, block: Headlines) -> Iterator[Text]:
    """The headline figures, in a column before their labels. Words too long for that go above."""
    values = [figure(typesetter, cell) for _, cell in block.figures]
    room = max((value.cell_len for value in values if value.cell_len <= typesetter.measure // 3), default=0)
    for (label, cell), value in zip(block.figures, values, strict=True):
        if value.cell_len > room:
            yield from _prose(typesetter, value.plain, "bold")
            value = Text()
        first = f"{padded(value, room, right=True).plain}{DIFFERS if differs(cell) else ' '} "
        words = Text.assemble(typesetter.text(label), " ", typesetter.text(interval_of(cell), "dim"))
        yield from typesetter.wrapped(words, typesetter.measure, first, "bold")


def _findings(typesetter: Typesetter, block: Findings) -> Iterator[Text]:
    for item in block.items:
        words = Text.assemble(typesetter.text(item.text), " ", typesetter.text(item.where, "dim"))
        mark = ("! ", f"bold {WARNING}") if item.warning else (typesetter.pick("• ", "- "), ACCENT)
        yield from typesetter.wrapped(words, typesetter.measure, *mark)


def _paragraph(typesetter: Typesetter, paragraph: PlaythroughLine) -> list[Text]:
    first, style = {
        "prose": ("", ""),
        "heading": ("", f"bold {ACCENT}"),
        "choice": (typesetter.pick("❯ ", "> "), "bold"),
        "aside": ("  ", "dim"),
    }[paragraph.role]
    return typesetter.wrapped(typesetter.text(paragraph.text, style), typesetter.measure, first, ACCENT)


def _passage(typesetter: Typesetter, passage: Playthrough) -> Iterator[Text]:
    yield from _prose(typesetter, passage.title, "bold")
    before = ""
    for paragraph in passage.paragraphs:
        if paragraph.role != "aside" or before not in ("aside", "choice"):
            yield Text()
        yield from _paragraph(typesetter, paragraph)
        before = paragraph.role


def _block(typesetter: Typesetter, block: Block) -> list[Text]:
    match block:
        case Prose():
            return _prose(typesetter, block.text)
        case Headlines():
            return list(_headlines(typesetter, block))
        case Findings():
            return list(_findings(typesetter, block))
        case Playthrough():
            return list(_passage(typesetter, block))
        case Table():
            body = table_lines(typesetter, block)
        case FlowChart():
            body = table_lines(typesetter, table_of(block))
        case Bars():
            body = bar_lines(typesetter, block)
        case Lines():
            body = curve_lines(typesetter, block)
    return _prose(typesetter, block.title, "bold") + body + _prose(typesetter, block.note, "dim")


def _heading(typesetter: Typesetter, title: str) -> list[Text]:
    rule = typesetter.pick("─", "-")
    lines = typesetter.wrapped(typesetter.text(title, f"bold {ACCENT}"), typesetter.measure, rule * 2 + " ", ACCENT)
    lines[-1].append(" " + rule * (typesetter.measure - lines[-1].cell_len - 1), ACCENT)
    return lines


def show(report: Report, console: Console | None = None, ascii_only: bool = False) -> None:
    """Prints a report, to standard output unless given a console."""
    typesetter = Typesetter(console or Console(), ascii_only)
    lines = _prose(typesetter, report.title, "bold") + _prose(typesetter, report.subtitle, "dim")
    for section in report.sections:
        if section.title:
            lines += [Text(), *_heading(typesetter, section.title)]
        for block in section.blocks:
            if body := _block(typesetter, block):
                lines += [Text(), *body]
    for line in lines:
        line.rstrip()
    typesetter.console.print(Text("\n").join(lines), soft_wrap=True)
