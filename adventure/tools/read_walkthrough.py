"""Reads a walkthrough, with the scenario reader's limits and its kind of messages."""

import re
from pathlib import Path

from adventure.core.limits import TEXT_LIMIT
from adventure.core.problems import Place, Problem, ScenarioError, listed, quoted
from adventure.game.walkthrough import FORMAT, Walkthrough, WrittenStep, paragraph
from adventure.load.books import BOOK
from adventure.load.reader import FieldReader
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.nodes import Node, Scalar
from adventure.load.yaml.tree import Files
from adventure.rules.fields import LABEL, Field, Fields, ListOf, MapOf, Record, Whole
from adventure.story.page import BLANK_LINE

SIZE_LIMIT = 8 * 2**20
STEP_LIMIT = 20_000
SEED = re.compile(r"-?[0-9]{1,4000}")

KINDS = {"choose": ("scene", "label", "with"), "roll": ("gives",), "draw": (), "take": (), "answer": ()}
STEP: Fields = {
    "choose": Field(LABEL, "A choice's id or its label."),
    "scene": Field(LABEL, "The scene that the choice belongs to."),
    "label": Field(LABEL, "The choice's words."),
    "with": Field(LABEL, "What is paid in place of the roll."),
    "roll": Field(LABEL, "How the dice fell."),
    "gives": Field(LABEL, "The roll's degree."),
    "draw": Field(LABEL, "The storylet that was drawn."),
    "take": Field(LABEL, "What the player took of the rules' offer."),
    "answer": Field(LABEL, "What the player typed."),
}
WALKTHROUGH: Fields = {
    "format": Field(Whole(1, FORMAT), "The version of the walkthrough format.", required=True),
    "scenario": Field(LABEL, "The scenario's name."),
    "about": Field(LABEL, "A note for whoever reads it."),
    "seed": Field(Whole(), "The game's seed."),
    BOOK: Field(LABEL, "The rule book that was used in place of the story's own."),
    "rules": Field(MapOf(LABEL, LABEL), "Rule options that were overridden."),
    "ending": Field(LABEL, "The ending that it must reach."),
    "steps": Field(ListOf(Record(STEP)), "Every decision and roll, in order."),
    "text": Field(LABEL, "The approved text."),
}


def read_walkthrough(path: Path) -> Walkthrough:
    """The walkthrough in a file. Raises `ScenarioError`."""
    files = Files()
    with files.collecting():
        walkthrough = WalkthroughReader(files).walkthrough(files.parse(str(path), contents(path)))
        if not files.problems:
            walkthrough.source = "\n".join(files.sources[str(path)])
            return walkthrough
    raise ScenarioError(files.problems, files.sources)


def contents(path: Path) -> bytes:
    where = Place(str(path))
    try:
        if not path.is_file():
            raise Problem("unreadable", "there is no such file; check its name and folder", where)
        if path.stat().st_size > SIZE_LIMIT:
            raise Problem("too-big", "this walkthrough is over 8 MB; record a shorter one", where)
        return path.read_bytes()
    except OSError as error:
        raise Problem("unreadable", f"the file cannot be read ({error}); check its permissions", where) from None


class WalkthroughReader:
    """Turns a walkthrough's YAML into a `Walkthrough`, and reports whatever is wrong with it."""

    def __init__(self, files: Files) -> None:
        self.reader = FieldReader(files)

    def walkthrough(self, tree: Node) -> Walkthrough:
        reader, attempt = self.reader, self.reader.attempt
        reader.refuse_newer(tree, FORMAT, "walkthrough")
        given = reader.keys(tree, WALKTHROUGH, "a walkthrough")
        get = given.get
        attempt(reader.whole, given["format"], 1, FORMAT)
        book = {BOOK: attempt(reader.scalar, given[BOOK]) or ""} if BOOK in given else {}
        return Walkthrough(
            attempt(reader.scalar, get("scenario")) or "",
            attempt(self.seed, get("seed")) or 0,
            book | (attempt(self.rules, get("rules")) or {}),
            attempt(self.steps, get("steps")) or [],
            attempt(reader.scalar, get("ending")) or "",
            attempt(self.text, get("text")),
            attempt(reader.prose, get("about")) or "",
        )

    def seed(self, node: Node) -> int:
        if not SEED.fullmatch(text := self.reader.scalar(node, "a number")):
            raise Problem("bad-value", f"{quoted(text)} is not a seed; use a whole number", node.where)
        return int(text)

    def rules(self, node: Node) -> dict[str, str]:
        reader = self.reader
        return {
            key.text: value.text
            if isinstance(value, Scalar)
            else f"[{', '.join(map(reader.scalar, reader.items(value)))}]"
            for key, value in reader.pairs(node)
        }

    def text(self, node: Node) -> list[str]:
        return list(filter(None, map(paragraph, BLANK_LINE.split(self.reader.scalar(node, "text")))))

    def steps(self, node: Node) -> list[WrittenStep]:
        items = self.reader.items(node)
        if len(items) > STEP_LIMIT:
            raise Problem("too-big", f"this has over {STEP_LIMIT:,} steps; record a shorter walkthrough", node.where)
        return [step for item in items if (step := self.reader.attempt(self.step, item))]

    def step(self, node: Node) -> WrittenStep:
        reader, reported = self.reader, len(self.reader.files.problems)
        nodes = reader.keys(node, STEP, "a step")
        if len(reader.files.problems) > reported:
            raise Abandoned
        given = {key: reader.prose(value) for key, value in nodes.items()}
        if set(given) == {"gives"}:
            given["roll"] = ""  # any roll with this degree
        kinds = [kind for kind in KINDS if kind in given]
        if len(kinds) != 1:
            message = f"a step has exactly one of {listed(KINDS)}; start each step with `- `"
            raise Problem("conflict" if kinds else "missing-key", message, node.where)
        [kind] = kinds
        for key in given:
            if key != kind and key not in KINDS[kind]:
                raise Problem("conflict", f"`{key}` does not go with `{kind}`; remove it", nodes[key].where)
        if any(len(value) > TEXT_LIMIT for value in given.values()):
            raise Problem("too-big", f"this is over {TEXT_LIMIT:,} characters; shorten it", node.where)
        scene, label, upfront, gives = (given.get(key, "") for key in ("scene", "label", "with", "gives"))
        return WrittenStep(
            kind, given[kind], scene=scene, label=label, upfront=upfront.lower(), gives=gives.lower(), where=node.where
        )
