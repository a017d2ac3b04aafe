"""The Third rules in a player's words, under the options in force."""

from typing import TYPE_CHECKING

from adventure.rules.third.checks import CYBERPOINT_CAP, SAVE_THRESHOLD

if TYPE_CHECKING:
    from adventure.rules.third import Third

GLOSSES = {
    "incomplete": "a bare success",
    "damaging": "a failure: it does not stop them",
    "grazing": "a failure: only a scratch",
    "destructive": "a failure: it wrecks something else",
}


def topics(rules: "Third") -> dict[str, str]:
    options = rules.options
    dice = "3d6 (a six counts 0)" if options["dice"] == "3d6" else f"a {options['dice']}"
    living, fighting = f"roll your Humanity or under on {dice}", f"roll over your Humanity on {dice}"
    if options["dice"] == "1d6":
        living = "roll the die, add your Humanity modifier and reach Fair (0)"
        fighting = "roll the die, with the Humanity modifier reversed, and reach Good (+1)"
    failure, hit = ("Only an abysmal failure", "a brilliant hit") if rules.extreme else ("Failure", "a hit")
    fall = "It falls at 0." if options["foe_at_zero"] == "falls" else "At 0 it cannot miss, and any hit destroys it."

    told = {
        "Humanity": "You are a Third, an android passing as human. The more Humanity you have, the better you live "
        f"and the worse you fight. {'You play on even at 0.' if rules.plays_on else 'At 0 you are lost.'}",
        "Living": f"For a non-combat check, {living}. {failure} costs 1 Humanity. "
        "Telepresence, your mind in the network, rolls the same way, or as combat when it is destructive.",
        "Fighting": f"For combat, {fighting}. A miss costs nothing, and any hit destroys an ordinary robot. "
        f"A foe with Humanity strikes back after your roll, and {hit} by either of you takes 1 from the other. {fall}",
    }
    if rules.plays_degrees:
        told["Degrees in living"] = (
            "Outstanding, great, good, adequate and incomplete all succeed, though incomplete only just. "
            "Failure, terrible and abysmal fail."
        )
        told["Degrees in fighting"] = (
            "Only brilliant, devastating and solid count as hits. Damaging and grazing touch the target without "
            "stopping it, and destructive wrecks something else, so they fail, like a miss or a misfire."
        )
    if options["dice"] == "1d6":
        told["The die"] = (
            "A 2 counts -1, a 3 or 4 counts 0 and a 5 counts +1. A 6 is rolled again for +2 or +3, and a 1 for -2 "
            "or -3. Your modifier is +1 at Humanity 10 or 9, and drops by one for every two points below that."
        )
    if options["sacrifice"]:
        told["Sacrifice"] = "In place of most non-combat rolls you may pay 1 Humanity, even your last, and succeed."
    if rules.has_cyberpoints:
        told["Cyberpoints"] = (
            "After any roll you may spend one to roll again. Only the last roll counts. The best throw of the dice "
            f"gains you a Cyberpoint and the worst loses one. You can hold {CYBERPOINT_CAP}."
        )
    if options["saving_throws"]:
        told["Saving throws"] = (
            f"At Humanity {rules.scaled(SAVE_THRESHOLD)} or less your old programming may call. "
            "Make a non-combat roll, with no sacrifice. If you fail, you are lost."
        )
    return told
