"""What can be told without playing: scenes that no route leads to, unused names, and the story's size."""

import re
from collections.abc import Iterator
from functools import cached_property

from adventure.core.problems import Problem, quoted
from adventure.core.reaching import reached
from adventure.prove.scales import bare_numbers
from adventure.prove.verdict import Counts
from adventure.story.beats import Choice
from adventure.story.counting import written_words
from adventure.story.habits import habits_in
from adventure.story.model import Scenario, Scene
from adventure.story.text import INSERT, Passage, Pick, Text, Words, walk

OTHER_INSERT = re.compile(r"(?<!\$)\{ *(\w+) *\}|\$(\w+)")


def scene_code(scene: Scene) -> str:
    return "unreachable-ending" if scene.ending else "unreachable-scene"


def first_words(text: Text) -> Words | None:
    return next((each for each in walk(text) if isinstance(each, Words) and each.source.strip()), None)


class Reading:
    """A scenario as it is written."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.beats = list(scenario.every_beat())
        self.shared = list(scenario.shared_beats())
        items = (item for scene in scenario.scenes.values() for item in scene.every_choice())
        self.choices = [item for item in items if isinstance(item, Choice)]
        self.trials = [trial for scene in scenario.scenes.values() for trial in scene.trials().values()]

    def leads_to(self, scene: Scene) -> Iterator[str]:
        return self.scenario.destinations(link.leg for link in self.scenario.links(scene))

    @cached_property
    def connected(self) -> set[str]:
        """The scenes that some chain of routes leads to, whatever their conditions."""
        scenario = self.scenario
        found = {scenario.start, *(scene for beat in self.shared for scene in scenario.destinations(beat.call))}
        return reached(found, lambda scene: self.leads_to(scenario.scenes[scene]))

    @cached_property
    def passages(self) -> list[Passage]:
        texts = [text for scene in self.scenario.scenes.values() for text in scene.texts()]
        return list(walk(tuple(passage for text in (*texts, *self.scenario.shared_texts()) for passage in text)))

    def counts(self) -> Counts:
        words = written_words(self.passages)
        return Counts(words, len(self.scenario.scenes), len(self.choices), len(self.trials), len(self.scenario.endings))

    def failed_inserts(self) -> Iterator[Problem]:
        """Other engines insert a value with `{name}` or `$name`."""
        for passage in self.passages:
            if type(passage) is Words and ("{" in passage.source or "$" in passage.source):
                for found in OTHER_INSERT.finditer(passage.source):
                    if (name := found[1] or found[2]) in self.scenario.variables:
                        message = f"{quoted(found[0])} prints as typed; write `${{{name[:40]}}}` to show its value"
                        yield Problem("not-inserted", message, passage.where)

    def other_markup(self) -> Iterator[Problem]:
        for passage in self.passages:
            if type(passage) is Words:
                for typed, cure in dict.fromkeys(habits_in(passage.source.replace(INSERT, "…"), self.scenario.scenes)):
                    yield Problem("other-markup", f"{quoted(typed)} prints as typed; {cure}", passage.where)

    def skipped_openings(self) -> Iterator[Problem]:
        """The opening text of each scene that every route passes over, on its way to a menu."""
        scenario = self.scenario
        scenes = [scene for scene in scenario.scenes.values() if scene.id in self.connected]
        legs = [link.leg for scene in scenes for link in scenario.links(scene)]
        legs += (leg for beat in self.shared for leg in beat.call or ())
        opened = {scenario.start, *scenario.destinations(leg for leg in legs if leg.menu is None)}
        for scene in scenes:
            if scene.id not in opened and (words := first_words(scene.beat.text or ())):
                message = (
                    f"no play shows the opening text of {quoted(scene.id)}, because every route to it names a `menu`; "
                    "add a plain `goto` to the scene, or remove the text"
                )
                yield Problem("unreachable-passage", message, words.where)

    def warnings(self) -> Iterator[Problem]:
        scenario = self.scenario
        strays = [scene for scene in scenario.scenes.values() if scene.id not in self.connected]
        mentioned = {after: scene.id for scene in strays for after in self.leads_to(scene) if after != scene.id}
        for scene in strays:
            name = quoted(scene.id)
            if scene.id in mentioned:
                message = f"only scenes that play never comes to, such as {quoted(mentioned[scene.id])}, lead to {name}"
                message += "; connect one of them"
            elif scene.storylet:
                message = f"nothing draws or offers {name}; use its tag in a `draw` or `offer`, or remove it"
            else:
                message = f"no route leads to {name}; add a `goto` to it, or remove it"
            yield Problem(scene_code(scene), message, scene.where)
        for name, where in scenario.notes.unused.items():
            if name in scenario.variables and scenario.variables[name].where is where:
                message = f"nothing reads the variable {quoted(name)}; test it or show it somewhere, or remove it"
            else:
                message = f"nothing uses the passage {quoted(name)}; add `use: {name[:40]}` to a text, or remove it"
            yield Problem("unused-variable", message, where)
        yield from scenario.notes.warnings
        yield from self.skipped_openings()
        yield from self.failed_inserts()
        yield from self.other_markup()
        if scenario.rules.scaled_names():
            yield from bare_numbers(scenario, self.beats, (p for p in self.passages if type(p) is Pick))
