"""`adventure schema`: prints the format's JSON Schema."""

import argparse

from adventure.rules import RULE_SETS
from adventure.tools.schema import schema_text


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=str.lower, choices=RULE_SETS, help="for this rule set alone (default: all)")


def run(args: argparse.Namespace) -> int:
    print(schema_text(RULE_SETS.get(args.rules)), end="")
    return 0
