"""`adventure new`: starts a scenario, with its schema beside it. It never overwrites anything."""

import argparse
import os
from pathlib import Path

from adventure.cli import Refusal
from adventure.core.files import typed_path
from adventure.core.problems import printable
from adventure.core.shell import command_line
from adventure.game.walkthrough import name_of
from adventure.load.books import GAMES, built_in
from adventure.load.loader import MAIN_FILE, YAML_SUFFIXES, files_of, main_file_of
from adventure.tools.schema import schema_text
from adventure.tools.starter import starter


def arguments(parser: argparse.ArgumentParser) -> None:
    games = "; ".join(f"{game.id}: {game.summary.lower()}" for game in map(built_in, GAMES))
    parser.add_argument("name", metavar="NAME", help="the folder to make, or a name ending in .yaml for a single file")
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=GAMES,
        default=GAMES[0],
        help=f"the rule book (default: %(default)s). {games.replace('%', '%%')}",
    )


def run(args: argparse.Namespace) -> int:
    if not args.name.strip():
        raise Refusal("adventure: the scenario needs a name, as in: adventure new night-shift", 2)
    path, game = typed_path(args.name), built_in(args.rules)
    if path.name.lower() == MAIN_FILE:
        path = path.parent
    if path.suffix.lower() in YAML_SUFFIXES:
        name, story, schema = path.stem, path, path.with_suffix(".schema.json")
        owner = main_file_of(path.parent)
        if owner.exists():
            raise refusal(f"{path} would become a chapter of {owner}; make it in another folder")
    else:
        name = name_of(path) if path.is_dir() else path.name
        story, schema = path / MAIN_FILE, path / "schema.json"
    # A folder's other YAML files would all be read as chapters of the new story.
    for taken in (story, schema, *files_of(path)):
        if os.path.lexists(taken):
            raise refusal(f"{taken} already exists, and nothing was changed; pick another name")
    create({story: starter(game, name, schema.name), schema: schema_text(game)})
    typed = command_line(path)
    print(printable(f"Started a {game.title} scenario in {story}. Open it in a text editor, and try:"), end="\n\n")
    for command in ("play --watch", "check", "map"):
        print(printable(f"  adventure {command} {typed}"))
    return 0


def refusal(message: str) -> Refusal:
    return Refusal(printable(f"adventure: {message}"))


def create(files: dict[Path, str]) -> None:
    """Writes all the files or none, so that a full disk leaves nothing in the way of a second try."""
    made = []
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                made.append(path)
                file.write(text)
    except OSError:
        for path in made:
            path.unlink()
        raise
