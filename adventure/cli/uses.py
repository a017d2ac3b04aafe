"""`adventure uses`: where a name is declared, set and read."""

import argparse
from collections.abc import Mapping

from adventure.cli import Refusal
from adventure.cli.scenarios import add_book, add_scenario, locate, refusal
from adventure.core.problems import ScenarioError, listed, printable, quoted, suggestion
from adventure.tools.occurrences import KINDS, NameIndex, Subject

ROLES = {"declared": "Declared", "reached": "Reached from", "set": "Set", "read": "Read"}
SHOWN = 90  # characters of a line


def arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    parser.add_argument(
        "name", metavar="NAME", help=f"a {', '.join(KINDS[:-1])} or {KINDS[-1]}; or VARIABLE.WORD or SCENE.ID"
    )
    add_book(parser)


def run(args: argparse.Namespace) -> int:
    index = indexed(args.scenario, dict(args.rule))
    print("\n\n".join("\n".join(map(printable, listing(index, each))) for each in subjects_called(args.name, index)))
    return 0


def indexed(scenario: str, rules: Mapping[str, str]) -> NameIndex:
    try:
        return NameIndex(locate(scenario), rules)
    except ScenarioError as error:
        raise refusal(error) from None


def subjects_called(name: str, index: NameIndex) -> list[Subject]:
    """Raises `Refusal` if there are none."""
    if subjects := index.called(name):
        return subjects
    cure = suggestion(name, (subject.name for subject in index.subjects()), "name a scene, a variable or a word")
    raise Refusal(printable(f"adventure: nothing in this story is called {quoted(name)}; {cure}"), 2)


def described(subject: Subject, index: NameIndex) -> str:
    owners = index.owners(subject) if subject.kind == "word" else subject.words
    return f"the {subject.kind} {quoted(subject.name, 80)}" + (f" of {listed(owners, 'and')}" if owners else "")


def listing(index: NameIndex, subject: Subject) -> list[str]:
    occurrences = index.occurrences(subject)
    lines = ["T" + described(subject, index)[1:]]
    for role, heading in ROLES.items():
        places = dict.fromkeys(each.where[:2] for each in occurrences if each.use.role == role)
        if places:
            lines.append("Introduced" if (subject.kind, role) == ("journal entry", "set") else heading)
        elif subject.kind == "variable" and role in ("set", "read"):
            lines.append(f"Never {role}")
        for file, line in places:
            words = index.sources[file][line].strip()
            start = max(0, min(words.find(subject.name) - SHOWN // 2, len(words) - SHOWN))
            lines.append(f"  {file}:{line + 1}: {'...' * (start > 0)}{words[start : start + SHOWN]}")
    return lines
