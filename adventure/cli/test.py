"""`adventure test`: replays walkthroughs, shows what has changed, and approves it on request."""

import argparse
import shutil
import textwrap
from collections.abc import Iterable
from pathlib import Path

from adventure.cli import Refusal
from adventure.cli.scenarios import SCENARIO_HELP, add_book, locate, opened
from adventure.core.files import files_in, typed_path, write_atomically
from adventure.core.problems import ScenarioError, excerpt, listed, printable, quoted
from adventure.core.wording import harmless, some
from adventure.engine.program import Program
from adventure.game.walkthrough import FOLDER, SUFFIX, folder_of, wrapped, written
from adventure.load import shelf
from adventure.load.loader import main_file_of, root_of
from adventure.tools.comments import with_comments
from adventure.tools.read_walkthrough import read_walkthrough
from adventure.tools.replay import Remark, Replay, replay

MOST_LINES = 60


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help=f"{SCENARIO_HELP}; it can be left out before a file")
    parser.add_argument("files", metavar="FILE", nargs="*", help=f"walkthroughs (default: all in its {FOLDER} folder)")
    add_book(parser)
    parser.add_argument("--show", action="store_true", help="print each replay as a player would read it")
    parser.add_argument("--approve", action="store_true", help="accept the changes, rewriting the walkthroughs")
    parser.add_argument("--with-text", action="store_true", help="with --approve: add the text where there is none")


def run(args: argparse.Namespace) -> int:
    if args.with_text and not args.approve:
        raise Refusal("adventure: --with-text goes with --approve", 2)
    alone = args.scenario.lower().endswith(SUFFIX)
    scenario = None if alone else root_of(locate(args.scenario))
    named = [typed_path(file) for file in ([args.scenario, *args.files] if alone else args.files)]
    files = kept_by(scenario) if scenario and not named else named
    tester = Tester(args)
    if scenario:
        tester.program(scenario, dict(args.rule))  # a broken scenario is reported once
    failed = sum(not tester.test(file, scenario) for file in files)
    print(f"\n{len(files) - failed} passed, {failed} failed.")
    if scenario and not named:
        print(coverage(tester.program(scenario, dict(args.rule)), tester.scenes))
    if tester.approvable:
        print("If the changes are what you meant, run this again with --approve.")
    return 1 if failed else 0


def kept_by(scenario: Path) -> list[Path]:
    folder = folder_of(scenario)
    files = files_in(folder, SUFFIX)
    if not files:
        cure = f"move one there, or press w while you play and give it the name {folder / 'first'}{SUFFIX}"
        raise Refusal(printable(f"adventure: there are no {SUFFIX} files in {folder}; {cure}"))
    for file in files:
        if not file.resolve().is_relative_to((scenario if scenario.is_dir() else scenario.parent).resolve()):
            raise Refusal(printable(f"adventure: {file} is a link out of the scenario's folder; copy the file in"))
    return files


def scenario_of(file: Path, name: str) -> Path:
    """The scenario that keeps this file, or else the one that it names: beside it, here, or shipped."""
    folder = file.absolute().parent
    if folder.name == FOLDER and main_file_of(folder.parent).is_file():
        return folder.parent
    if name and Path(name).name == name and name != ".." and len(name.encode()) < 250:  # a name, never a path
        homes = [folder.parent.parent] if folder.parent.name == FOLDER else []
        near = [home / f"{name}{suffix}" for home in (*homes, folder, Path()) for suffix in ("", ".yaml", ".yml")]
        if found := next(filter(shelf.is_scenario, near), shelf.shipped().get(name)):
            return found
    cure = "name it first: adventure test SCENARIO FILE"
    raise Refusal(printable(f"adventure: cannot find the scenario {quoted(name)} for {file}; {cure}"), 2)


def coverage(program: Program, seen: set[str]) -> str:
    scenes, endings = program.scenario.scenes, program.scenario.endings
    missed = [ending for ending in endings if ending not in seen]
    reached = f"{len(seen)} of {len(scenes)} scenes and {len(endings) - len(missed)} of {len(endings)} endings"
    return printable(f"They reach {reached}." + (f" None ends at {listed(missed)}." if missed else ""))


class Tester:
    """Replays walkthroughs and prints their verdicts. Each scenario is loaded once for each set of rules."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.programs: dict[tuple[Path, frozenset[tuple[str, str]]], Program] = {}
        self.scenes: set[str] = set()
        self.approvable = False

    def program(self, scenario: Path, rules: dict[str, str]) -> Program:
        key = scenario, frozenset(rules.items())
        if key not in self.programs:
            self.programs[key] = Program(opened(str(scenario), rules))
        return self.programs[key]

    def test(self, file: Path, scenario: Path | None) -> bool:
        try:
            walkthrough = read_walkthrough(file)
            walkthrough.rules = {**walkthrough.rules, **dict(self.args.rule)}
            program = self.program(scenario or scenario_of(file, walkthrough.scenario), dict(walkthrough.rules))
        except (ScenarioError, Refusal) as error:
            print(printable(f"FAILED    {file}"), textwrap.indent(str(error), "  "), sep="\n")
            return False
        result = replay(program, walkthrough)
        self.scenes |= result.scenes
        if self.args.show:
            print("".join(f"{harmless(wrapped(words))}\n\n" for words in result.shown), end="")
        wants_text = self.args.with_text and walkthrough.text is None
        approved = bool(self.args.approve and not result.stopped and (wants_text or not result.passed))
        if approved:
            if wants_text:
                result.today.text = result.shown
            text = with_comments(walkthrough.source, written(result.today), result.today.steps)
            write_atomically(file, text.encode(errors="replace"))
        self.approvable |= not (result.passed or result.stopped or approved)
        verdict = "approved" if approved else "ok" if result.passed else "FAILED"
        print(printable(f"{verdict:<9} {file}: {outcome(result)}"))
        report(result, program)
        return approved or result.passed


def outcome(result: Replay) -> str:
    today = result.today
    count = sum(step.kind == "choose" for step in today.steps)
    where = "an error" if result.fault else f"ends at {quoted(today.ending)}" if today.ending else "stops short"
    return f"{where} after {some(count, 'choice')}"


def report(result: Replay, program: Program) -> None:
    show(map(remarked, result.changes))
    show(result.diff)
    if result.obstacle:
        show([remarked(result.obstacle), "The replay cannot go on. Mend that step, or record the walkthrough again."])
    if result.fault:
        print(textwrap.indent(excerpt(result.fault, program.scenario.notes.sources), "  "))


def remarked(remark: Remark) -> str:
    return f"line {remark.step.where.line + 1}: {remark.message}" if remark.step else remark.message


def show(lines: Iterable[str]) -> None:
    every, width = list(lines), max(40, min(100, shutil.get_terminal_size((100, 24)).columns))
    for line in every[:MOST_LINES]:
        print(textwrap.fill(printable(line), width, initial_indent="  ", subsequent_indent="    "))
    if len(every) > MOST_LINES:
        print(f"  and {len(every) - MOST_LINES} more lines")
