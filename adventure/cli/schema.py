"""`adventure schema`: prints or writes the format's JSON Schema."""

import argparse
import sys

from adventure.core.files import typed_path, write_atomically
from adventure.core.problems import printable
from adventure.load.books import BUILT_IN, built_in
from adventure.tools.schema import is_our_schema, schema_text


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=str.lower, choices=BUILT_IN, help="for this rule book alone (default: all)")
    parser.add_argument("--out", type=typed_path, metavar="FILE", help="write it to this file, or renew it there")


def run(args: argparse.Namespace) -> int:
    text = schema_text(built_in(args.rules) if args.rules else None)
    if args.out:
        write_atomically(args.out, text.encode(), is_our_schema)
        print(printable(f"Wrote {args.out}"), file=sys.stderr)
    else:
        print(text, end="")
    return 0
