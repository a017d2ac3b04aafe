"""Several reports of one kind as one, with their figures side by side."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from adventure.reports.figures import table_of, written
from adventure.reports.model import Bars, Block, Cell, Findings, Headlines, Lines, Prose, Report, Section, Table

MOST_POINTS = 24  # of a curve, past which only every fifth is given
MOST_COLUMNS = 6  # of figures, past which the reports share columns and have a row each


def merged(reports: Mapping[str, Report], title: str, subtitle: str) -> Report:
    """`reports` are by their labels. A table that is the same in all of them is only named."""
    titles = dict.fromkeys(section.title for report in reports.values() for section in report.sections)
    sections, alike = [], []
    for heading in titles:
        blocks = {
            label: [block for section in report.sections if section.title == heading for block in section.blocks]
            for label, report in reports.items()
        }
        shown = list(remarks(blocks))
        for tables in matched({label: list(tables_among(each)) for label, each in blocks.items()}):
            first = next(iter(tables.values()))
            if first.title and len(tables) == len(reports) and len(set(map(as_read, tables.values()))) == 1:
                alike.append(first.title)
            else:
                shown.append(joined(tables))
        sections.append(Section(heading, shown))
    sections.append(Section("No difference", [Prose(f"{'; '.join(alike)}.")] if alike else []))
    return Report(title, subtitle, [section for section in sections if section.blocks])


def remarks(blocks: Mapping[str, Sequence[Block]]) -> Iterator[Block]:
    """The prose and findings, each once, with the labels of the reports that have it unless all do."""
    holders: dict[str, list[str]] = {}
    for label, each in blocks.items():
        texts = [block.text for block in each if isinstance(block, Prose)]
        texts += [item.text for block in each if isinstance(block, Findings) for item in block.items]
        for text in texts:
            holders.setdefault(text, []).append(label)
    for text, labels in holders.items():
        yield Prose(text if len(labels) == len(blocks) else f"{', '.join(labels)}: {text}")


def tables_among(blocks: Sequence[Block]) -> Iterator[Table]:
    for block in blocks:
        if isinstance(block, Headlines):
            yield Table("", ["", ""], [[label, cell] for label, cell in block.figures])
        elif isinstance(block, Bars):
            yield replace(table_of(block), note=block.note)
        elif isinstance(block, Lines):
            table, step = table_of(block), 1 if len(block.x) <= MOST_POINTS else 5
            yield replace(
                table,
                rows=[row for row, x in zip(table.rows, block.x, strict=True) if step == 1 or x % step == 0],
                note=block.note,
            )
        elif isinstance(block, Table):
            yield block


def matched(tables: Mapping[str, list[Table]]) -> list[dict[str, Table]]:
    """The tables that answer one question: by their titles or, where those name a value, by their places."""
    common = set.intersection(*({table.title for table in each} for each in tables.values()))
    odd = [[table.columns[0] for table in each if table.title not in common] for each in tables.values()]
    by_place = all(corners == odd[0] for corners in odd)
    groups: dict[tuple[str | None, int], dict[str, Table]] = {}
    for label, each in tables.items():
        names = [None if by_place and table.title not in common else table.title for table in each]
        for place, (name, table) in enumerate(zip(names, each, strict=True)):
            groups.setdefault((name, names[:place].count(name)), {})[label] = table
    return list(groups.values())


def as_read(table: Table) -> tuple[tuple[str, ...], ...]:
    return tuple(table.columns), *(tuple(map(written, row)) for row in table.rows)


def joined(tables: Mapping[str, Table]) -> Table:
    """One table with every row and column of these, each figure under its report's label."""
    cells = {
        (label, written(row[0]), column): cell
        for label, table in tables.items()
        for row in table.rows
        for column, cell in zip(table.columns[1:], row[1:], strict=True)
    }
    first = next(iter(tables.values()))
    longest_first = sorted(tables.values(), key=lambda table: -len(table.rows))  # so that a longer scale stays in order
    names = dict.fromkeys(written(row[0]) for table in longest_first for row in table.rows)
    columns = dict.fromkeys(column for table in tables.values() for column in table.columns[1:])
    rows: list[list[Cell]]
    if len(columns) == 1 or len(columns) * len(tables) <= MOST_COLUMNS:
        pairs = [(label, column) for column in columns for label in tables if column in tables[label].columns[1:]]
        headings = [label if len(columns) == 1 or column == label else f"{column}, {label}" for label, column in pairs]
        rows = [[name, *(cells.get((label, name, column)) for label, column in pairs)] for name in names]
    else:
        headings = list(columns)
        rows = [
            [f"{name}, {label}", *(cells.get((label, name, each)) for each in columns)]
            for name in names
            for label in tables
        ]
    return Table(
        title=" / ".join(dict.fromkeys(table.title for table in tables.values())),
        columns=[first.columns[0], *headings],
        rows=[row for row in rows if any(cell is not None for cell in row[1:])],
        note=" ".join(dict.fromkeys(table.note for table in tables.values())).strip(),
        shaded=first.shaded,
    )
