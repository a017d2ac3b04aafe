"""A walkthrough: one play of a scenario, written down so that it can be replayed. It is also a bug report."""

import os
import textwrap
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

import yaml

from adventure.core.files import write_atomically
from adventure.core.problems import Place, Where
from adventure.core.wording import harmless
from adventure.engine import stepping
from adventure.engine.nodes import End, Fail
from adventure.engine.program import Program
from adventure.engine.trace import Folding, OffTrace, StepKind, TraceStep, following, is_quiet, replay
from adventure.game.game import Game
from adventure.game.log import Chosen, Ending, Fault, Heading, in_words
from adventure.game.points import Point
from adventure.load.books import BOOK, portable
from adventure.load.yaml.traps import CONTROL
from adventure.story.text import Paragraph

FORMAT = 1
SUFFIX = ".walk"
FOLDER = "walkthroughs"
WIDTH = 76
NOWHERE = Place("")
UNDECIDED = "undecided"  # a last `take`, where play stopped at an offer that a replay would pass over
EDITED = "The story was edited during this game, so some of its steps are missing."
HEADER = "# A Tin Soul walkthrough. Read it with: adventure test --show THIS_FILE\n"


class WrittenStep(NamedTuple):
    """One step as a walkthrough file has it, perhaps typed by a writer. `kind` is the value of a `StepKind`.

    `scene`, `label` and `upfront` belong to a `choose`, and `gives` to a `roll`.
    """

    kind: str
    value: str
    scene: str = ""
    label: str = ""
    upfront: str = ""
    gives: str = ""
    where: Where = NOWHERE


@dataclass
class Walkthrough:
    """What a walkthrough file holds.

    With no `ending` it stops short. `text` is the approved paragraphs, if any. `about` is the writer's own note.
    `source` is the text that it was read from.
    """

    scenario: str
    seed: int
    rules: Mapping[str, str]
    steps: list[WrittenStep] = field(default_factory=list)
    ending: str = ""
    text: list[str] | None = None
    about: str = ""
    source: str = field(default="", compare=False)


def name_of(scenario: Path) -> str:
    path = Path(os.path.abspath(scenario))
    return harmless(path.name if path.is_dir() else path.stem)


def folder_of(scenario: Path) -> Path:
    """Where a scenario keeps its walkthroughs. Single files may share a folder, so each has its own inside."""
    return scenario / FOLDER if scenario.is_dir() else scenario.parent / FOLDER / scenario.stem


def paragraph(text: str) -> str:
    """A paragraph on one line. Spacing is not part of what is approved, so that the file can be wrapped."""
    return " ".join(text.split())


def written_steps(trace: Iterable[TraceStep], places: Iterable[Where] = ()) -> list[WrittenStep]:
    """A trace as a walkthrough holds it. `places` says where each of its steps was read from, if anywhere.

    What goes without saying is left out, so a walkthrough is the same whether or not the player was asked.
    """
    steps: list[WrittenStep] = []
    for step, where in zip(trace, chain(places, repeat(NOWHERE)), strict=False):
        if step.folding is Folding.WITH_CHOICE:
            steps[-1] = steps[-1]._replace(upfront=step.id)
        elif not step.folding:
            kind = step.kind.value
            steps.append(WrittenStep(kind, step.id, scene=step.scene, label=step.label, gives=step.degree, where=where))
    return steps


class Recorder:
    """Writes down a game, a point at a time.

    `shown` is every paragraph with its line breaks, and `story` those of them that are the writer's words.
    """

    def __init__(self, program: Program, seed: int, rules: Mapping[str, str]) -> None:
        self.program = program
        self.walkthrough = Walkthrough(name_of(program.scenario.path), seed, portable(rules, program.scenario.path))
        self.trace: list[TraceStep] = []
        self.shown: list[str] = []
        self.story: list[str] = []
        self.last: Point | None = None

    def add(self, point: Point) -> None:
        state = self.last.state if self.last else stepping.begin(self.program)[0]
        steps: list[TraceStep] = []
        with suppress(OffTrace):
            for transition in replay(self.program, state, following(point.steps)):
                steps.append(transition.step)
        if len(steps) < len(point.steps):
            self.walkthrough.about = EDITED
        self.trace += steps
        self.last = point
        decision = steps[0] if steps else None
        for line in point.lines:
            unsaid = isinstance(line, Chosen) and decision and decision.folding
            if unsaid or isinstance(line, Fault) or not (words := in_words(line).strip()):
                continue
            self.shown.append(words)
            offered = decision and decision.kind is StepKind.TAKE
            if isinstance(line, Paragraph | Heading | Ending) or (isinstance(line, Chosen) and not offered):
                self.story.append(words)

    def finished(self, text: bool, places: Iterable[Where] = ()) -> Walkthrough:
        """The walkthrough so far, with its `text` if that is wanted."""
        walkthrough = self.walkthrough
        walkthrough.steps = written_steps(self.trace, places)
        walkthrough.text = self.shown if text else None
        if self.last and is_quiet(self.last.state):
            walkthrough.steps.append(WrittenStep("take", UNDECIDED))
        if self.last and isinstance(self.last.state.node, End):
            walkthrough.ending = self.last.state.node.scene.id
        return walkthrough


def write_walkthrough(game: Game, path: Path, rules: Mapping[str, str], text: bool = True) -> None:
    """Writes the game so far, replacing any file at `path`. `rules` are its overrides; `text` approves its words."""
    save(walkthrough_of(game, rules, text), path)


def walkthrough_of(game: Game, rules: Mapping[str, str], text: bool = True) -> Walkthrough:
    recorder = Recorder(game.program, game.seed, rules)
    for point in game.points:
        recorder.add(point)
    walkthrough = recorder.finished(text)
    if isinstance(node := game.point.state.node, Fail):
        walkthrough.about = f"Recorded at an error[{node.problem.code}]: {node.problem.message}"
    return walkthrough


def save(walkthrough: Walkthrough, path: Path) -> None:
    write_atomically(path, written(walkthrough).encode(errors="replace"))


def written(walkthrough: Walkthrough) -> str:
    """The text of a walkthrough's file."""
    head = {"format": FORMAT, "scenario": walkthrough.scenario, "about": walkthrough.about, "seed": walkthrough.seed}
    options = dict(walkthrough.rules)
    keys = {**head, BOOK: options.pop(BOOK, ""), "rules": options, "ending": walkthrough.ending}
    parts = [HEADER, dumped({key: value for key, value in keys.items() if value not in ("", {})}, flow=False)]
    parts += ["steps:\n", *(f"  - {dumped(keys_of(step), flow=True)}" for step in walkthrough.steps)]
    if walkthrough.text is not None:
        parts += ["text: |\n", "\n".join(textwrap.indent(wrapped(words), "  ") + "\n" for words in walkthrough.text)]
    return "".join(parts)


def keys_of(step: WrittenStep) -> dict[str, str]:
    details = {"label": step.label, "with": step.upfront, "gives": step.gives}
    scene = {"scene": step.scene} if step.scene else {}
    own = {step.kind: CONTROL.sub("\ufffd", step.value)}
    return scene | own | {key: value for key, value in details.items() if value}


def dumped(keys: Mapping[str, object], flow: bool) -> str:
    return yaml.safe_dump(keys, default_flow_style=flow, allow_unicode=True, sort_keys=False, width=2**30)


def wrapped(words: str) -> str:
    lines = filter(None, map(paragraph, spelled_out(words).split("\n")))
    return "\n".join(textwrap.fill(line, WIDTH, break_long_words=False, break_on_hyphens=False) for line in lines)


def spelled_out(words: str) -> str:
    """Words that a block of YAML can hold. It has no escapes, so anything else gives way to a mark."""
    return str(yaml.reader.Reader.NON_PRINTABLE.sub("\ufffd", words))
