"""`adventure rules`: lists the built-in rule books, or prints one."""

import argparse
import sys

from adventure.cli.scenarios import BOOK_HELP, opened_book
from adventure.core.files import typed_path, write_atomically
from adventure.core.problems import printable
from adventure.load.books import BUILT_IN, built_in


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("book", metavar="BOOK", nargs="?", help=f"{BOOK_HELP}, which is checked and printed")
    parser.add_argument("--out", type=typed_path, metavar="FILE", help="write it to this new file")


def run(args: argparse.Namespace) -> int:
    if not args.book:
        for book in map(built_in, BUILT_IN):
            print(f"{book.id:<11}{book.summary}")
        print("\nRead one with: adventure rules NAME")
        return 0
    book = opened_book(args.book)
    text = "\n".join(book.sources[book.file]).rstrip("\n") + "\n"
    if args.out:
        write_atomically(args.out, text.encode(), lambda head: False)
        print(printable(f"Wrote {args.out}"), file=sys.stderr)
    else:
        print(text, end="")
    return 0
