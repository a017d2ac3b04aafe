"""`adventure map`: a scenario's scenes as an outline or a diagram."""

import argparse
import shutil
import sys

from adventure.cli import Refusal
from adventure.cli.scenarios import add_rule, add_scenario, opened, tangled
from adventure.core.problems import listed, printable, quoted, suggestion
from adventure.tools import drawing
from adventure.tools.map_views import add_odds, only, overview, untangle
from adventure.tools.story_map import StoryMap, story_map


def arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--mermaid", action="store_true", help="print a Mermaid flowchart in place of the outline")
    form.add_argument("--dot", action="store_true", help="print DOT, for Graphviz, in place of the outline")
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--chapter", metavar="NAME", help="draw this chapter alone, with its ways in and out")
    part.add_argument("--overview", action="store_true", help="draw only the chapters and the endings")
    parser.add_argument("--odds", action="store_true", help="add how often random play sees each scene and way")
    add_rule(parser)


def run(args: argparse.Namespace) -> int:
    scenario = opened(args.scenario, dict(args.rule))
    drawn = story_map(scenario)
    chapter = None if args.chapter is None else chapter_called(args.chapter, drawn)
    if args.odds:
        from adventure.playtest.traffic import scene_traffic
        from adventure.solve.budget import TooBig  # these bring in numpy

        try:
            traffic = scene_traffic(scenario)
        except TooBig as too_big:
            raise tangled(too_big.limit) from None
        add_odds(drawn, traffic.seen, traffic.shares)
        drawn.note = f"Odds under random play, {'exact' if traffic.exact else 'sampled'}"
    if args.mermaid or args.dot:
        untangle(drawn)
    drawn = overview(drawn) if args.overview else only(drawn, chapter) if chapter else drawn
    width = shutil.get_terminal_size((100, 24)).columns
    lines = (
        drawing.mermaid(drawn) if args.mermaid else drawing.dot(drawn) if args.dot else drawing.outline(drawn, width)
    )
    text = "\n".join(lines)
    if args.mermaid or args.dot:
        sys.stdout.buffer.write(f"{text}\n".encode())  # both are read as UTF-8, whatever the locale
    else:
        print(text)
    edges = sum(len(stop.ways) for stop in drawn.stops.values())
    if args.mermaid and (edges > drawing.MERMAID_EDGES or len(text) > drawing.MERMAID_LENGTH):
        print(
            "adventure: this is more than Mermaid draws by default; try --chapter, --overview or --dot", file=sys.stderr
        )
    return 0


def chapter_called(name: str, drawn: StoryMap) -> str:
    chapters = [chapter for chapter in drawn.chapters() if chapter]
    if found := [each for each in chapters if each == name] or [c for c in chapters if c.lower() == name.lower()]:
        return found[0]
    cure = suggestion(name, chapters, f"use {listed(chapters)}") if chapters else "this scenario has none"
    raise Refusal(printable(f"adventure: no chapter is called {quoted(name)}; {cure}"), 2)
