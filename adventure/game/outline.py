"""What a save notes about its story, so that a later edit can be told from what was there before."""

from adventure.core.wording import as_typed
from adventure.game.records import Outline
from adventure.load.read_text import fingerprint
from adventure.story.beats import Choice
from adventure.story.model import Scenario
from adventure.story.slots import once_key, once_per_key


def outline_of(scenario: Scenario) -> Outline:
    rules = scenario.rules
    variables = [variable for variable in scenario.variables.values() if variable.slots]
    return Outline(
        options={"rules": rules.book.id} | {name: as_typed(value) for name, value in rules.options.items()},
        words={each.name: each.formula.type.words for each in variables if each.formula.type.words},
        labels={key: choice.written for key, choice in spendable_choices(scenario).items()},
        passages={key: tuple(map(fingerprint, each.written)) for key, each in scenario.varying.items()},
    )


def spendable_choices(scenario: Scenario) -> dict[str, Choice]:
    """The choices that are `once` or `once_per`, by the key of the slot that says whether they are spent."""
    choices = {}
    for scene in scenario.scenes.values():
        for choice in scene.every_choice():
            if isinstance(choice, Choice) and choice.once:
                choices[once_key(scene.id, choice.id)] = choice
            if isinstance(choice, Choice) and choice.once_per:
                choices[once_per_key(scene.id, choice.id)] = choice
    return choices
