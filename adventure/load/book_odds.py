"""The `odds` section of a rule book: the tables and charts that its designer wants to see."""

from collections.abc import Mapping

from adventure.core.problems import Problem, ScenarioError, listed
from adventure.load.book_keys import DOTTED, EXHIBITS, EXPRESSION, LATER, NAME, TEXT
from adventure.load.read_book_values import BookValueReader
from adventure.load.yaml.nodes import Node
from adventure.load.yaml.tree import Files
from adventure.rules.book import Book, Clause
from adventure.rules.fields import LABEL, YES_NO, Field, Fields, ListOf, MapOf, Record, Whole

AS_A_STORY_WRITES = MapOf(DOTTED, LATER)
MEASURES: Fields = {
    "chance": Field(EXPRESSION, "Shows the chance that this holds at the end."),
    "mean": Field(EXPRESSION, "Shows the mean of this at the end."),
    "change": Field(EXPRESSION, "Shows the mean change in this, from the start to the end."),
    "count": Field(EXPRESSION, "Shows the mean number of turns after which this holds. `true` counts them all."),
}
TRIAL: Fields = {
    "options": Field(AS_A_STORY_WRITES, "Options, as a story would set them."),
    "character": Field(AS_A_STORY_WRITES, "The character, as a story would give it."),
    "foe": Field(AS_A_STORY_WRITES, "The keys of one cast member, whose id is `foe`."),
    "sheet": Field(MapOf(DOTTED, EXPRESSION), "Values to put on the sheet before the first turn."),
    "check": Field(LABEL, "The check that is made at each turn."),
    "verb": Field(LABEL, "The verb that is done at each turn, in place of a check."),
    "keys": Field(AS_A_STORY_WRITES, "The check's or the verb's keys."),
    "answers": Field(ListOf(NAME), "The answers that the player prefers, in order. The default is to follow `habit`."),
    "turns": Field(EXPRESSION, "How many turns are taken. The default is 1, or no limit if there is an `until`."),
    "until": Field(EXPRESSION, "Turns stop once this holds."),
    "only": Field(EXPRESSION, "The figure is left blank unless this holds at the start."),
    **MEASURES,
    "given": Field(EXPRESSION, "Only the ends at which this holds are measured."),
    "otherwise": Field(LABEL, "What is shown when there are none."),
    "places": Field(Whole(0, 6), "The number of decimal places. The default is 1."),
}
AXIS: Fields = {
    "heading": Field(LABEL, "What the rows are.", ""),
    "vary": Field(DOTTED, "What takes each value, such as `options.dice`, `keys.target` or `sheet.core`.", ""),
    "over": Field(LATER, "The values: a list, or two expressions as in `1..10`."),
    "label": Field(TEXT, "How each is shown, from `value`."),
    "narrows": Field(YES_NO, "`true`: when the option has been changed, only its new value is shown.", False),
    "cases": Field(MapOf(LABEL, Record(TRIAL)), "In place of `over`: each label, with what it changes."),
}
TITLES: Fields = {
    "say": Field(TEXT, "A paragraph."),
    "figure": Field(TEXT, "One figure, with these words after it."),
    "table": Field(TEXT, "A table with this title. With nothing to measure, its columns are the degrees."),
    "chart": Field(TEXT, "A line for each column, along the rows or, with no rows, along the turns."),
    "bars": Field(TEXT, "A bar of degrees for each row."),
    "show": Field(EXHIBITS, "Further exhibits, which share the keys beside this."),
}
EXHIBIT: Fields = {
    **TITLES,
    "if": Field(EXPRESSION, "It is shown only when this holds."),
    "each": Field(Record(AXIS, "over"), "It is shown once for each of these, known as `each`."),
    "rows": Field(Record(AXIS, "over"), "What changes from row to row, known as `row`."),
    "columns": Field(Record(AXIS, "over"), "What changes from column to column, known as `column`."),
    "across": Field(LABEL, "What a chart calls its turns."),
    "note": Field(TEXT, "A line below it."),
    **TRIAL,
}


def exhibits_of(book: Book) -> Mapping[str, tuple[Clause, ...]]:
    """The exhibits of each section. They are read apart from the book, since play has no use for them."""
    files = Files()
    files.sources |= book.sources
    reader = BookValueReader(files)

    def exhibit(node: Node) -> Clause:
        clause = reader.clause(node, EXHIBIT, "say")
        if sum(clause[key] is not None for key in TITLES) != 1:
            raise Problem("missing-key", f"an exhibit has just one of {listed(TITLES)}; write one", clause.where)
        for axis in filter(None, (clause["each"], clause["rows"], clause["columns"])):
            if bool(axis["over"]) == bool(axis["cases"]):
                raise Problem("missing-key", "this takes either `over` or `cases`; write one of them", axis.where)
        return clause

    def exhibits(node: Node) -> tuple[Clause, ...]:
        return reader.all_or_none([reader.attempt(exhibit, item) for item in reader.items(node)])

    reader.readers[EXHIBITS] = exhibits
    with files.collecting():
        sections = {title: reader.attempt(exhibits, node) or () for title, node in book.top["odds"].items()}
        if not files.problems:
            return sections
    raise ScenarioError(files.problems, files.sources)
