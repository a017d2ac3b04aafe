"""`adventure` with no command: the title menu."""

import argparse


def add_plain(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help="plain text and typed commands, for screen readers")


def arguments(parser: argparse.ArgumentParser) -> None:
    add_plain(parser)


def run(args: argparse.Namespace) -> int:
    from adventure.terminal import sitting

    with sitting.front(args.plain) as front:
        return sitting.from_title(front)
