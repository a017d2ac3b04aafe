"""Reads scenes, and checks that each has a way on."""

import re
from collections.abc import Iterator

from adventure.core import operators
from adventure.core.formula import ALWAYS, Formula, constant
from adventure.core.problems import Problem, Where
from adventure.core.sheet import FLAG
from adventure.load import keys
from adventure.load.choice_ids import SCENE_ITSELF
from adventure.load.read_beats import BeatReader
from adventure.load.read_nesting import NestingReader
from adventure.load.yaml.nodes import Node, Scalar, as_written
from adventure.rules.fields import LABEL, NAME, Amount, ListOf
from adventure.story.beats import Beat, StoryletMenu
from adventure.story.model import Scene, Storylet

STORYLET_KEYS = ("if", "weight", "once", "label")


class SceneReader:
    """Reads one scene at a time."""

    def __init__(self, beats: BeatReader) -> None:
        self.beats = beats
        self.reader = beats.reader
        self.texts = beats.texts
        self.nesting = NestingReader(beats)

    def scene(self, node: Node, key: Scalar, chapter: str) -> Scene:
        reader, beats, attempt = self.reader, self.beats, self.reader.attempt
        faults = reader.files.faults
        self.texts.owner, self.texts.size = key.text, 0
        beats.ids.enter(key.text, node)
        if type(node) is Scalar and " " in node.text and not re.match(r"\w+:\S", node.text):
            raise Problem("bad-value", "a scene has keys; put these words after `text:`, on a line below", node.where)
        given = reader.keys(node, keys.SCENE, "a scene")
        get = given.get
        scene = Scene(
            id=key.text,
            chapter=attempt(reader.label, get("chapter")) or chapter,
            title=attempt(self.texts.text, get("title")) or (),
            written=as_written(given["title"]) if "title" in given else "",
            beat=self.nesting.beat(given, key.where, SCENE_ITSELF),
            interrupt=attempt(beats.legs, get("interrupt"), None, False) or (),
            lost=attempt(beats.goto, get("lost"), True) or (),
            ending=attempt(reader.word, get("ending"), keys.ENDINGS),
            storylet=self.storylet(given, key),
            was=attempt(reader.value, get("was"), ListOf(LABEL)) or (),
            hint=attempt(reader.label, get("hint")) or "",
        )
        if "hint" in given and "ending" not in given:
            reader.report("conflict", "a `hint` is for an ending; move it to one", given["hint"].where)
        if scene.ending and scene.title:
            self.texts.facts.refuse_order(scene.title, "an ending's title", given["title"].where)
        if reader.files.faults == faults:  # or else a fault already reported may be the cause
            self.check_ways_on(scene)
        return scene

    def check_ways_on(self, scene: Scene) -> None:
        report, then = self.reader.report, scene.beat.then
        for at in scene.placed:
            if not at.degree:
                self.beats.refuse_disengage(at.beat)
        if scene.ending:
            if then:
                message = "an ending stops the story, so its `then` never plays; move it to the scene before"
                report("conflict", message, then[0].beat.where)
            elif scene.choices:
                message = "an ending stops the story, so its choices are never shown; move them to the scene before"
                self.reader.warnings.append(Problem("unreachable-choice", message, scene.choices[0].beat.where))
            return
        for at in scene.placed:
            if at.beat.choices and at.beat.trial:
                self.report_both(at.beat.trial.where, is_scene=at.beat is scene.beat)
        if scene.interrupt and not scene.choices:
            message = "`interrupt` comes before choices, and there are none; use `goto`"
            report("conflict", message, scene.interrupt[0].where)
        if then or not scene.choices:  # or else whatever has no route comes back to the menu
            for where, message in loose_ends(scene.beat, "this scene"):
                report("no-way-on", message, where)
        routes = [scene.interrupt] if then and scene.choices else [scene.interrupt, scene.beat.goto]
        if not scene.choices:
            routes += [at.beat.goto for at in scene.placed[1:] if not at.choice]
        for leg in (leg for route in routes for leg in route or () if leg.kind == "stay"):
            report("conflict", "`stay` returns to the choices after one is taken; name a scene here", leg.where)

    def report_both(self, where: Where, is_scene: bool) -> None:
        if is_scene:
            message = "a scene has `choices` or a `check`, not both; move the check into a choice"
        else:
            message = "a beat has `choices` or a `check`, not both; put the choices in an outcome, or under `then`"
        self.reader.report("conflict", message, where)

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


def loose_ends(beat: Beat, name: str) -> Iterator[tuple[Where, str]]:
    """Each place where play runs off the end of a beat, with what to say of it. `name` is what to call the beat."""
    if beat.goto:
        return
    if beat.then:
        yield from loose_ends(beat.then[-1].beat, "this beat")
    elif beat.choices:
        for choice in beat.choices:
            if not isinstance(choice, StoryletMenu) or choice.call:
                yield from loose_ends(choice.beat, "this choice")
    elif beat.trial:
        for degree in ("success", "failure"):
            yield from loose_ends(beat.trial.outcomes[degree], f"`{degree}`")
    elif name == "this scene":
        yield beat.where, "this scene leads nowhere; give it `choices`, a `goto` or an `ending`"
    else:
        yield beat.where, f"{name} leads nowhere; give it, or its scene, a `goto`"
