"""`adventure script`: a scenario's prose as a manuscript."""

import argparse
import sys
from pathlib import Path

from adventure.cli.map import chapter_called
from adventure.cli.reporting import output_path, write_output
from adventure.cli.scenarios import add_book, add_scenario, locate, refusal
from adventure.core.problems import ScenarioError
from adventure.load.loader import load
from adventure.tools.manuscript import Manuscript, is_manuscript
from adventure.tools.occurrences import KeptFiles


def manuscript_path(text: str) -> Path:
    return output_path(text, is_manuscript)


def arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    parser.add_argument("--chapter", metavar="NAME", help="print this chapter alone")
    parser.add_argument("--counts", action="store_true", help="print only the word counts")
    parser.add_argument("--out", type=manuscript_path, metavar="FILE", help="write it to a file, as UTF-8")
    add_book(parser)


def run(args: argparse.Namespace) -> int:
    files = KeptFiles()
    try:
        scenario = load(locate(args.scenario), dict(args.rule), files=files)
    except ScenarioError as error:
        raise refusal(error) from None
    chapters = dict.fromkeys(scene.chapter for scene in scenario.scenes.values())
    chapter = None if args.chapter is None else chapter_called(args.chapter, chapters)
    text = Manuscript(scenario, files.trees).markdown(chapter, args.counts)
    if args.out:
        write_output(args.out, text, is_manuscript)
    else:
        sys.stdout.buffer.write(text.encode())  # Markdown is read as UTF-8, whatever the locale
    return 0
