"""`adventure rename`: gives a scene, a variable or a word a new name everywhere."""

import argparse
import os
from pathlib import Path

from adventure.cli import Refusal
from adventure.cli.scenarios import add_book, add_scenario, locate
from adventure.cli.uses import described, indexed, subjects_called
from adventure.core.files import typed_path, write_atomically
from adventure.core.problems import printable, quoted
from adventure.core.wording import some
from adventure.tools.occurrences import NameIndex, Subject
from adventure.tools.renaming import RENAMABLE, SAVED_KINDS, CannotRename, Renaming

KINDS = {kind.split()[0]: kind for kind in RENAMABLE}


def arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    parser.add_argument(
        "old",
        metavar="OLD",
        help="a scene, variable, word, choice's id, journal entry or passage; or VARIABLE.WORD or SCENE.ID",
    )
    parser.add_argument("new", metavar="NEW", help="its new name")
    parser.add_argument("--kind", choices=KINDS, help="which is meant, where several things have the name")
    parser.add_argument("--dry-run", action="store_true", help="say what would change, and write nothing")
    add_book(parser)


def run(args: argparse.Namespace) -> int:
    if locate(args.scenario) != typed_path(args.scenario):
        raise Refusal("adventure: that is a shipped story; copy it, and give the copy's path", 2)
    index = indexed(args.scenario, dict(args.rule))
    subject = the_one_called(args.old, KINDS.get(args.kind), index)
    new = args.new.rpartition(".")[2] if subject.kind in ("word", "choice") else args.new
    renaming = Renaming(index, subject, new)
    try:
        files = renaming.files(dict(args.rule))
    except CannotRename as reason:
        raise Refusal(printable(f"adventure: nothing was changed, because {reason}")) from None
    if not args.dry_run:
        write_all({Path(name).resolve(): data for name, data in files.items()})
    places = f"{some(len(renaming.occurrences), 'place')} in {some(len(files), 'file')}"
    did = "Would rename" if args.dry_run else "Renamed"
    print(printable(f"{did} {described(subject, index)} to {quoted(new, 80)}: {places}."))
    if subject.kind in SAVED_KINDS and not args.dry_run:
        print("Its `was` lets saves and walkthroughs follow.")
    return 0


def the_one_called(name: str, kind: str | None, index: NameIndex) -> Subject:
    subjects = [subject for subject in subjects_called(name, index) if kind in (None, subject.kind)]
    if len(subjects) == 1:
        return subjects[0]
    if not subjects:
        raise Refusal(printable(f"adventure: no {kind} is called {quoted(name)}; leave out --kind"), 2)
    ways = [full if (full := index.in_full(each)) != name else f"--kind {each.kind.split()[0]}" for each in subjects]
    meanings = " or ".join(f"{described(each, index)} ({way})" for each, way in zip(subjects, ways, strict=True))
    raise Refusal(printable(f"adventure: say whether you mean {meanings}"), 2)


def write_all(files: dict[Path, bytes]) -> None:
    """Writes every file, or puts back those that it has written."""
    for path in files:
        if not os.access(path, os.W_OK):
            raise Refusal(printable(f"adventure: nothing was changed, because {path} is read-only"))
    before = {}
    try:
        for path, data in files.items():
            before[path] = path.read_bytes()
            write_atomically(path, data)
    except BaseException:
        for path, data in before.items():
            if path.read_bytes() != data:
                write_atomically(path, data)
        raise
