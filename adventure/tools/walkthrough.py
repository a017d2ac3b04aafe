"""A walkthrough: one play of a scenario, written down so that it can be replayed. It is also a bug report."""

import os
import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import yaml

from adventure.core.files import write_atomically
from adventure.core.problems import Place, Where
from adventure.core.wording import harmless
from adventure.engine import stepping
from adventure.engine.events import Entered, Event
from adventure.engine.nodes import End, Entry, Fail, Lot, Menu, Question
from adventure.engine.program import Program
from adventure.engine.stepping import Move, State
from adventure.game.game import Game, Point
from adventure.game.log import Chosen, Fault, in_words
from adventure.load.yaml.traps import CONTROL
from adventure.rules.steps import Face, Manner, Offer

FORMAT = 1
SUFFIX = ".walk"
FOLDER = "walkthroughs"
WIDTH = 76
UNDECIDED = "undecided"  # a last `take`, where play stopped at an offer that a replay would pass over
EDITED = "The story was edited during this game, so some of its steps are missing."
HEADER = "# A Tin Soul walkthrough. Read it with: adventure test --show THIS_FILE\n"


class Step(NamedTuple):
    """`kind` is `choose`, `roll`, `draw`, `take` or `answer`. The rest belong to `choose`, and `gives` to `roll`."""

    kind: str
    value: str
    scene: str = ""
    label: str = ""
    upfront: str = ""
    gives: str = ""
    where: Where = Place("")


@dataclass
class Walkthrough:
    """With no `ending` it stops short. `text` is the approved paragraphs, if any. `about` is the writer's own note."""

    scenario: str
    seed: int
    rules: Mapping[str, str]
    steps: list[Step] = field(default_factory=list)
    ending: str = ""
    text: list[str] | None = None
    about: str = ""


def name_of(scenario: Path) -> str:
    path = Path(os.path.abspath(scenario))
    return harmless(path.name if path.is_dir() else path.stem)


def folder_of(scenario: Path) -> Path:
    """Where a scenario keeps its walkthroughs. Single files may share a folder, so each has its own inside."""
    return scenario / FOLDER if scenario.is_dir() else scenario.parent / FOLDER / scenario.stem


def paragraph(text: str) -> str:
    """Spacing is not part of what is approved, so that the file can be wrapped."""
    return " ".join(text.split())


def goes_without_saying(state: State, move_id: str) -> bool:
    """Letting a good roll stand. Leaving it out makes a walkthrough the same whether or not the player was asked."""
    return isinstance(state.step, Offer) and state.step.manner is Manner.QUIET and move_id == state.moves[0].id


class Recorder:
    """Writes down a game, a point at a time. `shown` keeps each paragraph's line breaks."""

    def __init__(self, program: Program, seed: int, rules: Mapping[str, str]) -> None:
        self.program = program
        self.walkthrough = Walkthrough(name_of(program.scenario.path), seed, dict(rules))
        self.shown: list[str] = []
        self.scenes: set[str] = set()
        self.last: Point | None = None

    def add(self, point: Point) -> None:
        before, ids, lines = self.last, list(point.steps), point.lines
        if not before:
            state = self.absorb(*stepping.begin(self.program))
        elif isinstance(before.state.node, Question):
            words = ids.pop(0) if lines and isinstance(lines[0], Chosen) else ""
            self.walkthrough.steps.append(Step("answer", words))
            state = self.absorb(*stepping.answer(self.program, before.state, words))
        else:
            state = before.state
            lines = lines[1:] if ids and goes_without_saying(state, ids[0]) else lines
        for place, move_id in enumerate(ids):
            move = next((move for move in state.moves if move.id == move_id), None)
            if not move:
                self.walkthrough.about = EDITED
                break
            self.note(state, move, asked=not place)
            state = self.absorb(*stepping.apply(self.program, state, move))
        self.shown += [words for line in lines if not isinstance(line, Fault) and (words := in_words(line).strip())]
        self.walkthrough.ending = point.state.node.scene.id if isinstance(point.state.node, End) else ""
        self.last = point

    def absorb(self, state: State, events: Iterable[Event]) -> State:
        self.scenes.update(event.scene.id for event in events if isinstance(event, Entered))
        return state

    def note(self, state: State, move: Move, asked: bool) -> None:
        steps, source = self.walkthrough.steps, move.source
        if isinstance(source, Entry):
            assert isinstance(state.node, Menu)
            steps.append(Step("choose", move.id, state.node.scene.id, source.choice.written))
        elif isinstance(source, Face):
            steps.append(Step("roll", move.id, gives=source.degree))
        elif isinstance(source, Lot):
            steps.append(Step("draw", move.id))
        elif goes_without_saying(state, move.id):
            return
        elif asked or not steps or steps[-1].kind != "choose":
            steps.append(Step("take", move.id))
        elif move is not state.moves[0]:
            steps[-1] = steps[-1]._replace(upfront=move.id)

    def finished(self, text: bool) -> Walkthrough:
        if self.last and self.last.state.step and goes_without_saying(self.last.state, self.last.state.moves[0].id):
            self.walkthrough.steps.append(Step("take", UNDECIDED))
        self.walkthrough.text = self.shown if text else None
        return self.walkthrough


def write_walkthrough(game: Game, path: Path, rules: Mapping[str, str], text: bool = True) -> None:
    """Writes the game so far, replacing any file at `path`. `rules` are its overrides; `text` approves its words."""
    recorder = Recorder(game.program, game.seed, rules)
    for point in game.points:
        recorder.add(point)
    walkthrough = recorder.finished(text)
    if isinstance(node := game.point.state.node, Fail):
        walkthrough.about = f"Recorded at an error[{node.problem.code}]: {node.problem.message}"
    save(walkthrough, path)


def save(walkthrough: Walkthrough, path: Path) -> None:
    write_atomically(path, written(walkthrough).encode(errors="replace"))


def written(walkthrough: Walkthrough) -> str:
    head = {"format": FORMAT, "scenario": walkthrough.scenario, "about": walkthrough.about}
    keys = {**head, "seed": walkthrough.seed, "rules": dict(walkthrough.rules), "ending": walkthrough.ending}
    parts = [HEADER, dumped({key: value for key, value in keys.items() if value not in ("", {})}, flow=False)]
    parts += ["steps:\n", *(f"  - {dumped(keys_of(step), flow=True)}" for step in walkthrough.steps)]
    if walkthrough.text is not None:
        parts += ["text: |\n", "\n".join(textwrap.indent(wrapped(words), "  ") + "\n" for words in walkthrough.text)]
    return "".join(parts)


def keys_of(step: Step) -> dict[str, str]:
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
    """A block of text in YAML has no escapes, so what it cannot hold gives way to a mark."""
    return str(yaml.reader.Reader.NON_PRINTABLE.sub("\ufffd", words))
