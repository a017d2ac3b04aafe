"""`adventure play`."""

import argparse
import random
import textwrap

from adventure.cli.scenarios import add_rule, add_scenario, opened
from adventure.engine import odds
from adventure.engine.program import Program
from adventure.play.game import Game
from adventure.play.log import in_words


def arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    parser.add_argument("--new", action="store_true", help="start again, keeping the previous game")
    parser.add_argument("--seed", type=int, metavar="N", help="start again with this luck")
    parser.add_argument("--plain", action="store_true", help="plain text and typed commands")
    add_rule(parser)


def run(args: argparse.Namespace) -> int:
    program = Program(opened(args.scenario, dict(args.rule)))
    game = Game(program, random.randrange(10**6) if args.seed is None else args.seed)
    point = game.begin()
    while True:
        for line in point.lines:
            print("\n" + "\n".join(textwrap.fill(part, 76) for part in in_words(line).split("\n")))
        if point.over:
            return 0
        print(f"\n{point.prompt}".rstrip())
        items = {str(number): item for number, item in enumerate((item for item in point.items if item.move), 1)}
        for number, item in items.items():
            assert item.move
            prospect = odds.of_move(program, point.state, item.move)
            print(f"{number}. {item.label.plain}", f"({float(prospect.success):.0%})" if prospect else "")
        try:
            while (words := input("> ").strip()).removesuffix("s") not in items and items:
                print("Type a number.")
        except EOFError:
            return 0
        upfront = "sacrifice" if words.endswith("s") else ""
        point = game.choose(items[words.removesuffix("s")], upfront) if items else game.answer(words)
