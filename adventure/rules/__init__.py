"""The three games, and the register through which the rest of the program finds them."""

from collections import UserDict
from pkgutil import resolve_name
from typing import Any

from adventure.rules.ruleset import RuleSet

__all__ = ["RULE_SETS", "RuleSet", "register"]


class Register(UserDict[str, Any]):
    """Each game by its id. One given by name is imported when it is asked for, so a story pays only for its own."""

    def __getitem__(self, name: str) -> type[RuleSet]:
        game = self.data[name]
        found: type[RuleSet] = resolve_name(game) if isinstance(game, str) else game
        return found


RULE_SETS = Register(
    third="adventure.rules.third:Third",
    pilot="adventure.rules.pilot:Pilot",
    battlebot="adventure.rules.battlebot:Battlebot",
)


def register(rules: type[RuleSet]) -> type[RuleSet]:
    RULE_SETS[rules.id] = rules
    return rules
