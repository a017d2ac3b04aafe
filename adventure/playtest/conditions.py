"""What a report was made under, in the game's own terms: the rule options in force and the way of playing."""

from collections.abc import Sequence

from adventure.playtest.names import Names
from adventure.playtest.players import POLICIES
from adventure.playtest.sensible import Sensible
from adventure.playtest.study import Study
from adventure.reports.options import options_in_force
from adventure.rules.in_force import Rules
from adventure.solve.policies import Random
from adventure.story.model import Scenario


def policy_in_words(name: str, scenario: Scenario) -> str:
    """What one of the named policies does in this story."""
    rules = scenario.rules
    sentences = [f"The {name} player {POLICIES[name].summary.format(reserve=rules.reserve_name)}."]
    if name == Random.name and rules.display.habit():
        sentences.append(rules.display.habit())
    if name == Sensible.name and rules.book.check_types:
        sentences.append(sensible_in_checks(rules))
    if any(beat.ask for scene in scenario.scenes.values() for beat in scene.beats()):
        sentences.append("At a question it types nothing, and keeps the default answer.")
    return " ".join(sentences)


def sensible_in_checks(rules: Rules) -> str:
    words = "In a check it pays nothing before the roll, and afterwards takes the likeliest way to pass."
    if rules.full_reserve:
        words += f" It gives up part of the self ({rules.reserve_name}) for that only while over a quarter is left."
    return words


def player_in_words(study: Study, names: Names) -> str:
    """What a study's player does, with any goal and any choices that are always taken."""
    goal = study.brief.goal
    if not goal:
        words = policy_in_words(study.policy, names.scenario)
    elif study.unsolved:
        words = f"The player aims at {goal}, in a way learned from sampled plays."
    else:
        words = f"The best player aims at {goal}, knowing the whole story but not the dice."
    if forced := [names.choice(key) for key in study.brief.forced]:
        words += f" Always taken when offered: {', '.join(forced)}."
    return words


def conditions(studies: Sequence[tuple[Study, Names]]) -> list[str]:
    """The paragraphs that every report of these studies carries."""
    players = dict.fromkeys(player_in_words(study, names) for study, names in studies)
    return [options_in_force([names.scenario.rules for _, names in studies]), *players]
