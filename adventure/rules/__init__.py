"""The three games, and the register through which the rest of the program finds them."""

from adventure.rules.battlebot import Battlebot
from adventure.rules.pilot import Pilot
from adventure.rules.ruleset import RuleSet
from adventure.rules.third import Third

__all__ = ["RULE_SETS", "Battlebot", "Pilot", "RuleSet", "Third", "register"]

RULE_SETS: dict[str, type[RuleSet]] = {}


def register(rules: type[RuleSet]) -> type[RuleSet]:
    RULE_SETS[rules.id] = rules
    return rules


register(Third)
register(Pilot)
register(Battlebot)
