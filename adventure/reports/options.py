"""The rule options that a report was made under, in words."""

from collections.abc import Sequence
from pathlib import Path

from adventure.core.wording import as_typed
from adventure.rules.book import Book
from adventure.rules.in_force import Rules


def options_in_force(compared: Sequence[Rules]) -> str:
    """The rule book and every option's value. An option that differs between the compared rules gives each value."""
    by_book: dict[str, list[Rules]] = {}
    for rules in compared:
        if rules.book.check_types or rules.options:  # or the story has no rules to speak of
            by_book.setdefault(book_in_words(rules.book), []).append(rules)
    options = {book: options_in_words(each) for book, each in by_book.items()}
    if len(options) > 1 and len(set(options.values())) == 1:
        return f"Rule books: {' and '.join(options)}. {next(iter(options.values()))}"
    return " ".join(f"Rule book: {book}. {words}" for book, words in options.items())


def book_in_words(book: Book) -> str:
    """A book's title, and the name of its file unless it is built in."""
    return book.title if book.built_in else f"{book.title} ({Path(book.file).name})"


def options_in_words(compared: Sequence[Rules]) -> str:
    options = []
    for key in dict.fromkeys(key for rules in compared for key in rules.options):
        values = dict.fromkeys(as_typed(rules.options.get(key)) for rules in compared)
        options.append(f"{key}={' / '.join(values)}")
    return f"Rule options: {', '.join(options)}." if options else "These rules have no options."
