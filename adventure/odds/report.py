"""The whole report on a book: the exhibits that it asks for, and then general ones for each of its checks."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from adventure.core.formula import BadArithmetic
from adventure.core.problems import Problem, ScenarioError, Where
from adventure.load.book_odds import exhibits_of
from adventure.load.books import is_built_in
from adventure.odds.exhibits import Exhibitor
from adventure.odds.general import CheckStudy
from adventure.odds.trials import Laboratory, Setup, TooMuchWork
from adventure.reports.model import Block, Finding, Findings, Headlines, Prose, Report, Section
from adventure.reports.options import options_in_force
from adventure.rules.book import Clause
from adventure.rules.in_force import Unplayable


def report_on(laboratory: Laboratory) -> Report:
    """Raises `ScenarioError` for a fault in the book's own exhibits."""
    book, rules = laboratory.book, laboratory.rules_for(laboratory.base)
    writer, asked = SectionWriter(laboratory), exhibits_of(book)
    sections = [Section(title, writer.blocks(exhibits, laboratory.base)) for title, exhibits in asked.items()]
    studied: set[int] = set()  # a check for each of a list is studied once
    for kind, mechanic in book.check_types.items():
        # The built-in books' exhibits cover their own checks.
        if id(mechanic.clause) not in studied and not is_built_in(Path(mechanic.clause.where.name)):
            studied.add(id(mechanic.clause))
            sections.append(Section(kind.replace("_", " ").capitalize(), writer.general(kind)))
    if remarks := rules.display.remarks():
        sections.insert(0, Section("", [Findings([Finding(remark, warning=True) for remark in remarks])]))
    subtitle = [f"{book.summary}." if book.summary else "", options_in_force([rules]), "Every figure is exact."]
    return Report(f"{book.title}: the odds", " ".join(subtitle).strip(), [each for each in sections if each.blocks])


class SectionWriter:
    """Draws exhibits, and says why in place of any that cannot be drawn."""

    def __init__(self, laboratory: Laboratory) -> None:
        self.laboratory = laboratory
        self.exhibitor = Exhibitor(laboratory)

    def general(self, kind: str) -> list[Block]:
        study = CheckStudy(self.exhibitor, kind)
        blocks: list[Block] = []
        with self.explaining(blocks, None):
            exhibits = list(study.exhibits())
            blocks += self.blocks(exhibits, study.setup)
        return blocks

    def blocks(self, exhibits: Iterable[Clause], setup: Setup) -> list[Block]:
        blocks: list[Block] = []
        for exhibit in exhibits:
            with self.explaining(blocks, exhibit.where):
                for leaf, own_setup in self.exhibitor.leaves(exhibit, setup, {}):
                    with self.explaining(blocks, leaf.where, f"“{self.exhibitor.title(leaf, own_setup)}”"):
                        add(blocks, self.exhibitor.block(leaf, own_setup))
        return blocks

    @contextmanager
    def explaining(self, blocks: list[Block], where: Where | None, name: str = "A table") -> Iterator[None]:
        """A house rule may take away what an exhibit of the book beneath it needs. That is nobody's mistake."""
        book = self.laboratory.book
        self.laboratory.allow_more()
        try:
            yield
        except TooMuchWork:
            blocks.append(Prose(f"{name} is left out, since under these rules it has too many states to work out."))
        except (Problem, Unplayable, BadArithmetic) as fault:
            if isinstance(fault, Problem) and where and where.name == book.file and not book.built_in:
                raise ScenarioError([fault], book.sources) from None
            cause = fault.message if isinstance(fault, Problem) else str(fault)
            blocks.append(Prose(f"{name} is left out, since under these rules {cause.partition(';')[0]}."))


def add(blocks: list[Block], block: Block | None) -> None:
    """Figures that follow one another are set together."""
    if isinstance(block, Headlines) and blocks and isinstance(last := blocks[-1], Headlines):
        blocks[-1] = Headlines([*last.figures, *block.figures])
    elif block:
        blocks.append(block)
