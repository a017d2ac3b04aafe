"""The forms that a report can take, and the files that it is written to, for the commands that make one."""

import argparse
import json
import os
import sys
from pathlib import Path

from adventure.cli import Refusal
from adventure.core.charset import lacks_glyphs
from adventure.core.files import Recogniser, check_replaceable, typed_path, write_atomically
from adventure.core.problems import printable
from adventure.reports.model import Report
from adventure.reports.signature import is_report_page


def output_path(text: str, made_by_us: Recogniser) -> Path:
    """A file that may be written. It is checked as the command line is read, so that no long calculation is wasted."""
    path = typed_path(text)
    try:
        if not path.parent.is_dir():
            raise argparse.ArgumentTypeError(f"there is no folder {printable(str(path.parent))!r}")
        check_replaceable(path, made_by_us)
    except OSError as error:
        raise argparse.ArgumentTypeError(printable(f"cannot write {path}: {error.strerror}")) from None
    if not os.access(path.parent, os.W_OK):
        raise argparse.ArgumentTypeError(printable(f"cannot write {path}: its folder is read-only"))
    return path


def write_output(path: Path, text: str, made_by_us: Recogniser) -> None:
    """Writes a file as UTF-8, whole or not at all, and says so."""
    try:
        write_atomically(path, text.encode(), made_by_us)
    except OSError as error:
        raise Refusal(printable(f"adventure: cannot write {path}: {error.strerror}")) from None
    print(printable(f"Wrote {path}"), file=sys.stderr)


def page_path(text: str) -> Path:
    if not text.lower().endswith((".html", ".htm")):
        raise argparse.ArgumentTypeError(f"name a file that ends in .html, not {printable(text)!r}")
    return output_path(text, is_report_page)


def add_formats(parser: argparse.ArgumentParser) -> None:
    printed = parser.add_mutually_exclusive_group()
    printed.add_argument("--json", action="store_true", help="print the figures as JSON")
    printed.add_argument("--csv", action="store_true", help="print the report as one table for a spreadsheet")
    parser.add_argument("--html", type=page_path, metavar="FILE", help="write the report as one self-contained page")


def deliver(report: Report, data: object, args: argparse.Namespace) -> None:
    """Prints or writes a report in the forms that were asked for. `data` is what `--json` prints."""
    if args.html:
        from adventure.reports.page import as_html

        write_output(args.html, as_html(report), is_report_page)
    if args.json:
        print(json.dumps(data, indent=2))
    elif args.csv:
        from adventure.reports.tidy import as_csv

        sys.stdout.flush()
        sys.stdout.buffer.write(as_csv(report))
    elif not args.html:
        from adventure.reports.terminal import show

        show(report, ascii_only=lacks_glyphs())
