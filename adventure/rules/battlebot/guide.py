"""The Battlebot rules in a player's words, under the options in force."""

from typing import TYPE_CHECKING

from adventure.rules import reach

if TYPE_CHECKING:
    from adventure.rules.battlebot import Battlebot


def topics(rules: "Battlebot") -> dict[str, str]:
    every = rules.decay_every
    decay = (
        f"Core drops by 1 after every {f'{every} checks' if every > 1 else 'check'}, of Core or of Spirit, "
        "won or lost. “Decay in” counts the checks until the next drop."
    )
    after = "you may still stress" if rules.options["stress_after_boost"] else "it is too late to stress"
    return {
        "Core": "You are a Battlebot. Core is for what you were built to do, and is never rolled: "
        "if it reaches the difficulty, you succeed.",
        "Stress": "When Core falls short you may force a success, and lose as much Core as you were short. "
        "Usually you must have that much to lose.",
        "Boost": "When Core falls short and you have a reason to care, you may add a Spirit roll to it. "
        f"If the boost fails, {after}.",
        "Spirit": "Spirit is for everything that you were not built to do. Roll its die and reach the difficulty. "
        f"Every failed Spirit roll, a boost included, grows it a step: {', '.join(rules.spirit_names)}.",
        "Spirit's degrees": reach.GUIDE,
        **({"Decay": decay} if every else {}),
        "Meltdown": "At Core 0 the check in hand keeps its result, and then you are lost.",
    }
