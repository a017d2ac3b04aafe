"""What a check will or could do to the character, as sentences."""

from collections.abc import Iterator

from adventure.core.sheet import Sheet
from adventure.engine.odds import Prospect
from adventure.story.model import Scenario


def stakes(scenario: Scenario, prospect: Prospect, sheet: Sheet) -> str:
    """They end in `!` if the character may be lost."""
    rules, phrases = scenario.rules, list(changes(scenario, prospect, sheet))
    falls = [bool(rules.lost.value(result.sheet)) for result in prospect.results]
    if grave := any(falls) and not rules.lost.value(sheet):
        phrases.append((all(falls), rules.to_fall))
    order = sorted((True, False), key=lambda sure: grave and sure == all(falls))  # the fall comes last
    groups = ((sure, [words for certain, words in phrases if certain == sure]) for sure in order)
    told = ". ".join(f"You {'will' if sure else 'could'} {listed(words)}" for sure, words in groups if words)
    return told and told + ("!" if grave else ".")


def changes(scenario: Scenario, prospect: Prospect, sheet: Sheet) -> Iterator[tuple[bool, str]]:
    """Each with whether it is certain. The self comes first."""
    rules = scenario.rules
    for key in sorted(prospect.stakes, key=lambda key: key not in rules.reserve.reads):
        slot, (least, most) = scenario.slots[key], prospect.stakes[key]
        if slot.label:
            amounts = [most] * (most > 0) + [least] * (least < 0)
            yield (
                least == most,
                either([rules.display.stake(slot, sheet[key], sheet[key] + amount) for amount in amounts]),
            )
    tolls = [result.toll for result in prospect.results]
    for toll in dict.fromkeys(filter(None, tolls)):
        yield all(tolls), f"lose {toll.amount} {scenario.slots[toll.key].label} to {toll.name}"


def either(phrases: list[str]) -> str:
    """Two that differ only in their verb share the rest: "win or lose a Cyberpoint"."""
    verb, _, rest = phrases[0].partition(" ")
    return " or ".join([verb, phrases[1]] if phrases[1:] and phrases[1].partition(" ")[2] == rest else phrases)


def listed(phrases: list[str]) -> str:
    return ", and ".join(filter(None, [", ".join(phrases[:-1]), phrases[-1]]))
