"""Reads scenes and their choices."""

import re

from adventure.core import operators
from adventure.core.formula import ALWAYS, Formula, constant
from adventure.core.problems import Problem
from adventure.core.sheet import FLAG
from adventure.load import keys
from adventure.load.read_beats import BeatReader
from adventure.load.read_text import fingerprint
from adventure.load.yaml.nodes import Map, Node, Scalar, Spoiled, as_written
from adventure.rules.fields import LABEL, NAME, Amount, ListOf
from adventure.story.model import Choice, Route, Scene, Storylet, StoryletMenu

STORYLET_KEYS = ("if", "weight", "once", "label")
RARE_KEYS = ("id", "locked", "once", "once_per", "was")


class SceneReader:
    def __init__(self, beats: BeatReader) -> None:
        self.beats = beats
        self.reader = beats.reader
        self.texts = beats.texts

    def scene(self, node: Node, key: Scalar, chapter: str) -> Scene:
        reader, beats, attempt = self.reader, self.beats, self.reader.attempt
        faults = reader.files.faults
        self.texts.owner, self.texts.size = key.text, 0
        if type(node) is Scalar and " " in node.text and not re.match(r"\w+:\S", node.text):
            raise Problem("bad-value", "a scene has keys; put these words after `text:`, on a line below", node.where)
        given = reader.keys(node, keys.SCENE, "a scene")
        get = given.get
        scene = Scene(
            key.text,
            attempt(reader.label, get("chapter")) or chapter,
            attempt(self.texts.text, get("title")) or (),
            as_written(given["title"]) if "title" in given else "",
            beats.beat(given, key.where),
            attempt(self.choices, get("choices")) or (),
            beats.trial(given),
            attempt(beats.legs, get("interrupt"), None, False) or (),
            attempt(beats.goto, get("lost"), True) or (),
            attempt(reader.word, get("ending"), keys.RANKS),
            self.storylet(given, key),
            attempt(reader.value, get("was"), ListOf(LABEL)) or (),
        )
        if scene.ending and scene.title:
            self.texts.facts.refuse_order(scene.title, "an ending's title", given["title"].where)
        if reader.files.faults == faults:  # or else a fault already reported may be the cause
            self.check_ways_on(scene)
        return scene

    def check_ways_on(self, scene: Scene) -> None:
        report, trial = self.reader.report, scene.trial
        for owner in (scene, *scene.choices):
            self.beats.refuse_disengage(owner.beat)
        if scene.ending:
            return
        if scene.choices and trial:
            report(
                "conflict", "a scene has `choices` or a `check`, not both; move the check into a choice", trial.where
            )
        if scene.interrupt and not scene.choices:
            report(
                "conflict", "`interrupt` comes before choices, and there are none; use `goto`", scene.interrupt[0].where
            )
        if not (scene.choices or scene.beat.goto or trial):
            report("no-way-on", "this scene leads nowhere; give it `choices`, a `goto` or an `ending`", scene.where)
        routes: list[Route] = [scene.beat.goto or (), scene.interrupt]
        for degree, outcome in trial.outcomes.items() if trial else ():
            routes.append(outcome.goto or ())
            if not (outcome.goto or scene.beat.goto) and degree in ("success", "failure"):
                report("no-way-on", f"`{degree}` leads nowhere; give it, or its scene, a `goto`", outcome.where)
        for leg in (leg for route in routes for leg in route if leg.kind == "stay"):
            report("conflict", "`stay` returns to the choices after one is taken; name a scene here", leg.where)

    def storylet(self, given: dict[str, Node], key: Scalar) -> Storylet | None:
        reader, attempt, get = self.reader, self.reader.attempt, given.get
        if "tags" not in given:
            for name in STORYLET_KEYS:
                if name in given:
                    message = f"on a scene, `{name}` is for storylets; add `tags`, or move it into a choice or passage"
                    reader.report("conflict", message, given[name].where)
            return None
        tests: list[Formula] = []
        if attempt(reader.yes_no, get("once")):
            tests.append(operators.binary("==", reader.visits(key.text), constant(0)))
        if test := attempt(reader.formula, get("if"), FLAG):
            tests.append(test)
        label = get("label") or get("title") or key
        words = attempt(self.texts.aside, label, "a label") if "label" in given else attempt(self.texts.text, label)
        return Storylet(
            tuple(dict.fromkeys(attempt(reader.value, given["tags"], ListOf(NAME)) or ())),
            operators.all_of(*tests) if tests else ALWAYS,
            attempt(reader.amount, get("weight"), Amount(0)) or constant(1),
            words or (),
            as_written(label),
        )

    def choices(self, node: Node) -> tuple[Choice | StoryletMenu, ...]:
        choices: dict[str, Choice | StoryletMenu] = {}
        for item in self.reader.items(node):
            offers = isinstance(item, Map) and "choice" not in item.pairs and item.get("offer")
            faults = self.reader.files.faults
            choice = self.reader.attempt(self.offer, item) if offers else self.reader.attempt(self.choice, item)
            if choice and self.reader.files.faults == faults:
                identity = choice.id if isinstance(choice, Choice) else f"offer:{choice.tag}"
                if identity in choices:
                    cure = "join their conditions in one `offer`" if offers else "give one a different `id`"
                    message = (
                        f"saves could not tell this from the choice on line {choices[identity].beat.where.line + 1}"
                    )
                    self.reader.report("duplicate", f"{message}; {cure}", item.where)
                choices[identity] = choice
        return tuple(choices.values())

    def choice(self, node: Node) -> Choice:
        reader, attempt = self.reader, self.reader.attempt
        if isinstance(node, Scalar) and not re.match(r"\w+:\S", reader.scalar(node)):
            raise Problem("bad-value", "a choice has keys; write `- choice: ` before its label", node.where)
        given = reader.keys(node, keys.CHOICE, "a choice")
        get, written = given.get, as_written(given["choice"])
        if not written and not isinstance(given["choice"], Spoiled):
            raise Problem("bad-value", "this choice has no words; give it a label", given["choice"].where)
        if "locked" in given and "if" not in given:
            reader.report(
                "conflict", "`locked` says why the `if` fails, and there is none; add one", given["locked"].where
            )
        label = attempt(self.texts.aside, given["choice"], "a label") or ()
        test = attempt(reader.formula, get("if"), FLAG)
        beat, trial = self.beats.beat(given, node.where, test), self.beats.trial(given)
        if given.keys().isdisjoint(RARE_KEYS):
            return Choice(fingerprint(written), label, written, beat, test, trial=trial)
        was = [" ".join(name.split()) for name in attempt(reader.value, get("was"), ListOf(LABEL)) or ()]
        return Choice(
            (attempt(reader.label, get("id")) and as_written(given["id"])) or fingerprint(written),
            label,
            written,
            beat,
            test,
            attempt(self.texts.aside, get("locked"), "a reason"),
            bool(attempt(reader.yes_no, get("once"))),
            attempt(self.once_per, get("once_per")),
            trial,
            # It may have been known by an id or by its label, and giving it an id must not lose it either.
            (*was, *map(fingerprint, was), *([fingerprint(written)] if "id" in given else [])),
        )

    def once_per(self, node: Node) -> str:
        name = self.reader.known(node, self.beats.variables.variables, "variable")
        self.reader.used.add(name)
        return name

    def offer(self, node: Node) -> StoryletMenu:
        reader = self.reader
        given = reader.keys(node, keys.OFFER, "an `offer`")
        tag = reader.name(given["offer"])
        self.beats.tags_used.append((tag, given["offer"].where))
        call = "as" in given and reader.word(given["as"], ("goto", "call")) == "call"
        if "goto" in given and not call:
            raise Problem(
                "conflict",
                "an offer goes to the storylet picked; add `as: call` to go on afterwards",
                given["goto"].where,
            )
        test = reader.attempt(reader.formula, given.get("if"), FLAG)
        return StoryletMenu(tag, call, test, self.beats.beat(given, node.where, test))
