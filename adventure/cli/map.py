"""`adventure map`: a scenario's scenes as an outline or a diagram."""

import argparse
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from adventure.cli import Refusal
from adventure.cli.reporting import output_path, write_output
from adventure.cli.scenarios import add_rule, add_scenario, opened, tangled
from adventure.core import charset
from adventure.core.problems import listed, printable, quoted, suggestion
from adventure.reports.options import options_in_force
from adventure.story.model import Scenario
from adventure.tools import drawing
from adventure.tools.map_views import add_odds, fold_common_calls, one_chapter, overview
from adventure.tools.story_map import StoryMap, story_map

FILE_WIDTH = 100


def map_path(text: str) -> Path:
    return output_path(text, drawing.is_map)


def arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--mermaid", action="store_true", help="print a Mermaid flowchart in place of the outline")
    form.add_argument("--dot", action="store_true", help="print DOT, for Graphviz, in place of the outline")
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--chapter", metavar="NAME", help="draw this chapter alone, with its ways in and out")
    part.add_argument("--overview", action="store_true", help="draw only the chapters and the endings")
    parser.add_argument("--odds", action="store_true", help="add how often random play sees each scene and way")
    parser.add_argument("--out", type=map_path, metavar="FILE", help="write it to a file, as UTF-8")
    add_rule(parser)


def run(args: argparse.Namespace) -> int:
    scenario = opened(args.scenario, dict(args.rule))
    story = story_map(scenario)
    chapter = None if args.chapter is None else chapter_called(args.chapter, story.chapters())
    if args.odds:
        work_out_odds(story, scenario)
    if args.mermaid or args.dot:
        fold_common_calls(story)
    if args.overview:
        story = overview(story)
    elif chapter:
        story = one_chapter(story, chapter)

    if args.mermaid:
        lines = drawing.mermaid(story)
    elif args.dot:
        lines = drawing.dot(story)
    else:
        lines = drawing.outline(story, FILE_WIDTH if args.out else shutil.get_terminal_size((FILE_WIDTH, 24)).columns)
    text = "".join(f"{line}\n" for line in lines)

    if args.out:
        write_output(args.out, text, drawing.is_map)
    elif args.mermaid or args.dot:
        sys.stdout.buffer.write(text.encode())  # both are read as UTF-8, whatever the locale
    else:
        sys.stdout.write(charset.in_ascii(text) if charset.lacks_glyphs() else text)
    edges = sum(len(node.edges) for node in story.nodes.values())
    if args.mermaid and (edges > drawing.MERMAID_EDGES or len(text) > drawing.MERMAID_LENGTH):
        advice = "adventure: this is more than Mermaid draws by default; try --chapter, --overview or --dot"
        print(advice, file=sys.stderr)
    return 0


def work_out_odds(story: StoryMap, scenario: Scenario) -> None:
    # These bring in numpy, which a map without odds does not need.
    from adventure.cli.progress import Progress
    from adventure.playtest.conditions import policy_in_words
    from adventure.playtest.traffic import scene_traffic
    from adventure.solve.budget import TooBig

    try:
        with Progress() as progress:
            traffic = scene_traffic(scenario, progress)
    except TooBig as too_big:
        raise tangled(too_big.limit) from None
    add_odds(story, traffic)
    story.notes = [
        f"Odds under random play, {'exact' if traffic.exact else 'sampled'}",
        options_in_force([scenario.rules]),
        policy_in_words("random", scenario),
    ]


def chapter_called(name: str, known: Iterable[str]) -> str:
    """The chapter with this name, or failing that with this name in another letter case."""
    chapters = [chapter for chapter in known if chapter]
    if name in chapters:
        return name
    for chapter in chapters:
        if chapter.casefold() == name.casefold():
            return chapter
    cure = suggestion(name, chapters, f"use {listed(chapters)}") if chapters else "this scenario has none"
    raise Refusal(printable(f"adventure: no chapter is called {quoted(name)}; {cure}"), 2)
