"""What a report calls the parts of a story: the writer's own words, wherever there are some."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from adventure.core.problems import Problem, Where
from adventure.engine.program import Program
from adventure.solve.budget import TooBig
from adventure.solve.figures import CoverageKey
from adventure.story.model import Choice, Trial, once_key, once_per_key, visits_key
from adventure.story.page import plain
from adventure.story.text import Text

LABEL_LENGTH = 60
CULPRITS_NAMED = 8


def place(where: Where) -> str:
    return f"{Path(where.name).name}:{where.line + 1}"


class Names:
    def __init__(self, program: Program) -> None:
        self.scenario = program.scenario
        self.choices: dict[CoverageKey, Choice] = {
            CoverageKey(scene.id, choice.id): choice
            for scene in self.scenario.scenes.values()
            for choice in program.choices(scene)
        }

    def words(self, text: Text, written: str) -> str:
        """As they would read at the start of the story."""
        try:
            words = plain(text, self.scenario.sheet) or written
        except Problem:
            words = written
        return words if len(words) <= LABEL_LENGTH else words[: LABEL_LENGTH - 3] + "..."

    def ending(self, scene_id: str) -> str:
        scene = self.scenario.scenes[scene_id]
        title = self.words(scene.title, scene.written)
        obvious = title.lower().replace(" ", "_") == scene_id.lower()
        return title if obvious else f"{title} ({scene_id})" if title else scene_id

    def label(self, sight: CoverageKey) -> str:
        choice = self.choices[sight._replace(degree="")]
        return self.words(choice.label, choice.written)

    def choice(self, sight: CoverageKey) -> str:
        """Or a scene's own check."""
        return f'"{self.label(sight)}" in {sight.scene}' if sight.choice else f"the check in {sight.scene}"

    def where(self, sight: CoverageKey) -> str:
        owner = self.choices[sight._replace(degree="")] if sight.choice else self.scenario.scenes[sight.scene]
        return place(owner.beat.where)

    def trials(self) -> Iterator[tuple[CoverageKey, Trial]]:
        for scene in self.scenario.scenes.values():
            if scene.trial:
                yield CoverageKey(scene.id), scene.trial
            for choice in scene.choices:
                if isinstance(choice, Choice) and choice.trial:
                    yield CoverageKey(scene.id, choice.id), choice.trial

    @cached_property
    def slots(self) -> dict[str, str]:
        names = {visits_key(scene): f"visits({scene})" for scene in self.scenario.scenes}
        for sight, choice in self.choices.items():
            if choice.once or choice.once_per:
                keys = once_key(sight.scene, sight.choice), once_per_key(sight.scene, sight.choice)
                names |= dict.fromkeys(keys, f"whether {self.choice(sight)} is spent")
        for variable in self.scenario.variables.values():
            words = variable.formula.type.words if variable.formula.type.name == "set" else ()
            for number, slot in enumerate(variable.slots):
                names[slot.key] = f"{words[number]} in {variable.name}" if words else variable.name
        return names

    def slot(self, key: str) -> str:
        return self.slots.get(key) or self.scenario.slots[key].label or key

    def culprits(self, too_big: TooBig) -> dict[str, int]:
        return {self.slot(key): count for key, count in too_big.culprits.items() if not key.startswith("@")}

    def cause(self, too_big: TooBig) -> str:
        """A clause that names what made an analysis too big, if anything stands out."""
        culprits = [f"{name} ({count:,} values)" for name, count in self.culprits(too_big).items()]
        more = f" and {len(culprits) - CULPRITS_NAMED} more" if len(culprits) > CULPRITS_NAMED else ""
        return f", where it had to keep apart {', '.join(culprits[:CULPRITS_NAMED])}{more}" if culprits else ""

    def excuse(self, too_big: TooBig) -> str:
        return f"passed its budget of {too_big.limit} at {too_big.scene}{self.cause(too_big)}"
