"""`adventure schema`: prints or writes the format's JSON Schema."""

import argparse
import json
import sys

from adventure.cli.scenarios import opened_book
from adventure.core.files import typed_path, write_atomically
from adventure.core.problems import printable
from adventure.tools.book_schema import book_schema
from adventure.tools.schema import is_our_schema, schema_text


def arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--rules", metavar="BOOK", help="for stories under this rule book alone, a name or a path")
    which.add_argument("--book", action="store_true", help="for a rule book's own file")
    parser.add_argument("--out", type=typed_path, metavar="FILE", help="write it to this file, or renew it there")


def run(args: argparse.Namespace) -> int:
    if args.book:
        text = json.dumps(book_schema(), indent=1) + "\n"
    else:
        text = schema_text(opened_book(args.rules) if args.rules else None)
    if args.out:
        write_atomically(args.out, text.encode(), is_our_schema)
        print(printable(f"Wrote {args.out}"), file=sys.stderr)
    else:
        print(text, end="")
    return 0
