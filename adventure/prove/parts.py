"""The parts of a story as the writer wrote them, and for each node the conditions on which it shows one."""

from collections.abc import Iterator
from typing import NamedTuple

from adventure.core import operators
from adventure.core.formula import ALWAYS, Formula
from adventure.core.problems import Place, Problem, Where, quoted
from adventure.engine.nodes import Attempt, End, Enter, Menu, Node, Say
from adventure.prove.reading import scene_code
from adventure.solve.texts import both, offers_reason, texts_at
from adventure.story.model import Scenario, Scene
from adventure.story.text import Case, Marked, Passage, Pick, Styled, Text, Vary, Words, walk

PASSAGE = "unreachable-passage"
REQUIRED = ("success", "failure")


class Part(NamedTuple):
    """Known by its place, so that it is one part wherever calls and aliases repeat it.

    `code` is the warning that it earns if no play reaches it. One with no code only holds others.
    """

    code: str
    place: Place
    name: str = ""


class Cue(NamedTuple):
    """A node shows `part` when `test` holds on arrival or, at a check, when it gives one of `degrees`."""

    part: Part
    test: Formula = ALWAYS
    degrees: frozenset[str] = frozenset()


def part_at(code: str, where: Where, name: str = "") -> Part:
    return Part(code, Place(where.name, where.line, where.column), name)


def first_words(text: Text) -> Words | None:
    return next((each for each in walk(text) if isinstance(each, Words) and each.source.strip()), None)


class Parts:
    """`holders` gives the parts that each lies inside: it needs no warning unless one of them is reached."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.messages: dict[Part, str] = {}
        self.holders: dict[Part, set[Part]] = {}
        self.shows: dict[Passage, dict[Part, Formula]] = {}
        self.after_a_fall = set(scenario.destinations(scenario.lost))
        self.blows: dict[int, Part] = {}
        for foe, blows in scenario.blows.items():
            for blow, beat in blows.items():
                if beat.text and (words := first_words(beat.text)):
                    message = f"no play shows this `{blow}` of {quoted(foe)}; let the foe strike, or remove it"
                    self.blows[id(beat.text)] = self.note(part_at(PASSAGE, words.where, "blow"), message)

    def note(self, part: Part, message: str, holder: Part | None = None) -> Part:
        self.messages.setdefault(part, message)
        self.holders.setdefault(part, set()).update([holder] if holder else [])
        return part

    def problem(self, part: Part) -> Problem:
        return Problem(part.code, self.messages[part], part.place)

    def scene(self, scene: Scene) -> Part:
        code, name = scene_code(scene), quoted(scene.id)
        what = f"no play reaches the ending {name}" if scene.ending else f"no play comes to {name}"
        if scene.id in self.after_a_fall:
            why = f"though `lost` names it; if no play should be lost that way, give it `ignore: [{code}]`"
        else:
            why = "though a route or tag names it; check the conditions on the way there"
        return self.note(part_at(code, scene.where), f"{what}, {why}")

    def cues(self, node: Node) -> Iterator[Cue]:
        if isinstance(node, End) or (isinstance(node, Enter) and not node.scene.ending):
            yield Cue(self.scene(node.scene))
        elif isinstance(node, Menu):
            yield from self.choices(node)
        elif isinstance(node, Attempt) and node.trial:
            yield from self.degrees(node)
        elif isinstance(node, Say) and id(node.text) in self.blows:
            yield Cue(self.blows[id(node.text)])
        for text, when in texts_at(node):
            yield from (Cue(part, both(when, test)) for part, test in self.within(text).items())

    def choices(self, menu: Menu) -> Iterator[Cue]:
        # Held by the scene, so that choices which an `interrupt` always forestalls are reported.
        scene, locks = self.scene(menu.scene), {id(text): when for text, when in texts_at(menu)}
        for choice, _, available, _ in menu.entries:
            cause = "its `if` never holds here" if choice.test else "this scene's menu is never shown"
            offered = self.offer_words(menu, choice.beat.where) or quoted(choice.written, 60)
            message = f"no play is offered {offered}, because {cause}; change the condition, or remove the choice"
            part = self.note(part_at("unreachable-choice", choice.beat.where), message, scene)
            yield Cue(part, available)
            if choice.locked and (words := first_words(choice.locked)):
                message = "no play sees this choice locked; remove `locked`, or tighten the `if`"
                yield Cue(self.note(part_at(PASSAGE, words.where, "locked"), message, part), locks[id(choice.locked)])

    def offer_words(self, menu: Menu, where: Where) -> str:
        tags = (getattr(item, "tag", "") for item in menu.scene.choices if item.beat.where is where)
        return f"a storylet tagged {quoted(tag)}" if (tag := next(tags, "")) else ""

    def degrees(self, node: Attempt) -> Iterator[Cue]:
        assert node.trial
        check = node.check
        if words := first_words(check.prose):
            yield Cue(tried := part_at("", words.where, "check"))
            message = "no play is offered this boost; raise the difficulty, or remove the reason"
            yield Cue(self.note(part_at(PASSAGE, words.where, "reason"), message, tried), offers_reason(check))
        for written, beat in node.trial.outcomes.items() if self.scenario.rules.plays_degrees else ():
            if written not in REQUIRED:
                yield Cue(tried := part_at("", beat.where, "check"))
                message = f"no play gets `{written}` from this {check.label} check; remove it, or change the odds here"
                degrees = frozenset(degree for degree in check.degrees if written in check.fallbacks(degree))
                part = self.note(part_at("unreachable-degree", beat.where, written), message, tried)
                yield Cue(part, degrees=degrees)

    def within(self, text: Text) -> dict[Part, Formula]:
        """The conditional passages of a text, each with all that must hold for it to be shown."""
        found: dict[Part, Formula] = {}
        for passage in text:
            if not isinstance(passage, Words):
                if passage not in self.shows:
                    self.shows[passage] = self.inside(passage)
                for part, test in self.shows[passage].items():
                    add(found, part, test)
        return found

    def inside(self, passage: Pick | Vary | Styled | Marked) -> dict[Part, Formula]:
        if isinstance(passage, Styled | Marked):
            return self.within(passage.text)
        if isinstance(passage, Vary):
            return self.within(tuple(each for item in passage.items for each in item))
        if not passage.cases:
            return {}
        pick = part_at("", passage.cases[0].where, "cases")
        found = {pick: ALWAYS}
        others = [case.test for case in passage.cases if case.test]
        for case in passage.cases:
            # The cases of a `by` never overlap, so only the `else` depends on the others.
            when = case.test or (operators.negation(operators.any_of(*others)) if others else ALWAYS)
            if first_words(case.text):
                add(found, self.case(case, pick), when)
            for part, test in self.within(case.text).items():
                add(found, part, both(when, test))
        return found

    def case(self, case: Case, pick: Part) -> Part:
        cause = "its condition never holds" if case.test else "what stands before this `else` always holds"
        message = f"no play shows this passage, because {cause} here; change the condition, or remove the passage"
        return self.note(part_at(PASSAGE, case.where, "if" if case.test else "else"), message, pick)


def add(found: dict[Part, Formula], part: Part, test: Formula) -> None:
    known = found.setdefault(part, test)
    if ALWAYS in (known, test):
        found[part] = ALWAYS
    elif known is not test:  # kept flat, since one text can use a passage any number of times
        found[part] = operators.any_of(*(known.args if known.op == "or" else [known]), test)
