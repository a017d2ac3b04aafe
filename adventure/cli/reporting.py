"""The forms that a report can take, for the commands that make one."""

import argparse
import json
import sys
from pathlib import Path

from adventure.cli import Refusal
from adventure.core.files import typed_path
from adventure.core.problems import printable
from adventure.reports.model import Report


def page_path(text: str) -> Path:
    """Checked as the command line is read, so that no long calculation is wasted."""
    path = typed_path(text)
    if path.suffix.lower() not in (".html", ".htm"):  # `--html story.yaml` must not overwrite the story
        raise argparse.ArgumentTypeError(f"name a file that ends in .html, not {printable(text)!r}")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {printable(str(path.parent))!r}")
    return path


def add_formats(parser: argparse.ArgumentParser) -> None:
    printed = parser.add_mutually_exclusive_group()
    printed.add_argument("--json", action="store_true", help="print the figures as JSON")
    printed.add_argument("--csv", action="store_true", help="print the report as one table for a spreadsheet")
    parser.add_argument("--html", type=page_path, metavar="FILE", help="write the report as one self-contained page")


def deliver(report: Report, data: object, args: argparse.Namespace) -> None:
    """`data` is what `--json` prints."""
    if args.html:
        from adventure.reports.page import as_html

        try:
            args.html.write_text(as_html(report), "utf-8")
        except OSError as error:
            raise Refusal(printable(f"adventure: cannot write {args.html}: {error.strerror}")) from None
        print(printable(f"Wrote {args.html}"), file=sys.stderr)
    if args.json:
        print(json.dumps(data, indent=2))
    elif args.csv:
        from adventure.reports.tidy import as_csv

        sys.stdout.flush()
        sys.stdout.buffer.write(as_csv(report))
    elif not args.html:
        from adventure.reports.terminal import show

        show(report)
