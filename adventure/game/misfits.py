"""What a save holds that the edited story has no place for, and the sentences that tell the player."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from adventure.core.problems import printable
from adventure.core.sheet import SlotKind
from adventure.engine.program import Program
from adventure.game.records import Header, SaveFile
from adventure.game.saved_names import SavedNames, SlotName
from adventure.game.values import Totals, Values
from adventure.story.beats import Choice
from adventure.story.model import Scenario
from adventure.story.slots import visits_key

LONGEST_QUOTE = 60


class Misfit(NamedTuple):
    """Something saved that play cannot use. `stand_in` is the value that it uses instead, if there is one.

    `sentence` is empty if the game is none the worse.
    """

    stand_in: Any
    sentence: str


class MisfitFinder:
    """Compares a save, already in today's names, with the story. `labels` has the spent choices' labels by key."""

    def __init__(self, program: Program, save: SaveFile, labels: dict[str, str]) -> None:
        self.scenario = program.scenario
        self.values = Values(program.scenario)
        self.saved = SavedNames(save)
        self.labels = labels
        self.outline = save.header.outline

    def misfits(self, totals: Totals) -> dict[str, Misfit]:
        """The misfits at one point of the game, by the key of their slot or passage."""
        return dict([*self.slots(totals), *self.passages(totals), *self.scenes(totals)])

    def slots(self, totals: Totals) -> Iterator[tuple[str, Misfit]]:
        for key, saved in totals.values.items():
            slot = self.values.slots.get(key)
            if not slot:
                name = self.saved.slots[key]
                matters = bool(saved) if name.is_choice else any(totals.latest_first(key))
                yield key, Misfit(None, self.gone(name, saved) if matters else "")
            elif (now := self.values.saved(key, self.values.restored(slot, totals))) != saved:
                yield key, Misfit(now, self.altered(key, saved, now))

    def gone(self, name: SlotName, saved: Any) -> str:
        if name.is_choice:
            label = quote(self.label(name))
            scene = self.scenario.scenes.get(name.owner)
            if scene and any(
                isinstance(choice, Choice) and choice.id == name.member for choice in scene.every_choice()
            ):
                was_spent = name.key in self.outline.labels or not self.outline.options  # or only `chosen` asked
                return f"You had used up the choice {label}, and it can now be taken again." if was_spent else ""
            return f"You had used up the choice {label}. It cannot be found, so it may come up again in other words."
        if name.kind is SlotKind.KNOWN:
            return f"The journal no longer has {quote(name.owner)}."
        if name.member:
            held = "held" if saved else "once held"
            return f"{quote(name.owner)} {held} {quote(name.member)}, which the story no longer has."
        return f"{quote(name.owner)} was {shown(saved)}, and the story no longer keeps it."

    def altered(self, key: str, saved: Any, now: Any) -> str:
        slot = self.values.slots[key]
        if slot.kind is SlotKind.ONCE_PER:
            if isinstance(saved, list) and all(each in now for each in saved):  # only their order has changed
                return ""
            return f"You had used up the choice {quote(self.label(self.saved.slots[key]))}, and it may come up again."
        name = quote(slot.label or slot.name)
        return f"{name} was {shown(saved)}, which the story no longer allows, so it is now {shown(now)}."

    def label(self, name: SlotName) -> str:
        taken = self.saved.taken.get((name.owner, name.member))
        return self.labels.get(name.key) or (taken.label if taken else name.member)

    def passages(self, totals: Totals) -> Iterator[tuple[str, Misfit]]:
        varying = self.scenario.varying
        for key in totals.told.keys() - varying.keys():
            owner = self.saved.passages[key].owner
            unseen = (each for name, each in varying.items() if name not in totals.told)
            # Its scene may have been renamed without `was`, and then any unseen passage could be this one.
            restarts = any(each.owner == owner or owner not in self.scenario.scenes for each in unseen)
            sentence = (
                f"A passage of {quote(owner)} that changes as you reread it cannot be found, and may start again."
            )
            yield key, Misfit(None, sentence if restarts else "")

    def scenes(self, totals: Totals) -> Iterator[tuple[str, Misfit]]:
        """A lost count of visits matters only if the story asks about some scene that seems not to have had any."""
        counted = (slot.owner for slot in self.scenario.slots.values() if slot.kind is SlotKind.VISITS)
        matters = any(scene not in totals.visits for scene in counted)
        for scene in sorted(totals.visits.keys() - self.scenario.scenes.keys()):
            sentence = f"The scene {quote(scene)} cannot be found, so your visits to it no longer count."
            yield visits_key(scene), Misfit(None, sentence if matters else "")


def rule_changes(scenario: Scenario, header: Header, options: dict[str, str]) -> Iterator[str]:
    """A sentence for each way in which the rules, whose `options` these are, differ from a save's."""
    before, rules = header.outline.options, scenario.rules
    if before.get("rules", rules.book.id) != rules.book.id:
        yield f"It is now played under the {rules.book.title} rules."
        return
    for name, value in options.items():
        if before.get(name, value) != value:
            yield f"The rule {quote(name)} is now {value}, not {before[name]}."
    if rules.full_reserve and header.scale not in (0, rules.full_reserve):
        label = rules.display.status(scenario.sheet)[0].label
        yield f"{label} is now out of {rules.full_reserve}, not {header.scale}."


def quote(words: str) -> str:
    cut = words if len(words) <= LONGEST_QUOTE else words[: LONGEST_QUOTE - 3] + "..."
    return f"“{printable(cut)}”"


def shown(saved: Any) -> str:
    """A saved value, in a sentence."""
    if isinstance(saved, bool):
        return "yes" if saved else "no"
    if isinstance(saved, int):
        return f"{saved:,}"
    return quote(saved) if isinstance(saved, str) else "something else"
