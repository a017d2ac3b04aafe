"""Rewrites a save in the names that its story has now."""

from collections.abc import Iterator
from typing import Any

from adventure.core.sheet import SlotKind
from adventure.engine.addresses import Frame, LuckSite
from adventure.game.records import Edits, Name, PointRecord, SaveFile
from adventure.game.renames import Renames
from adventure.game.saved_names import SlotName
from adventure.game.values import Values
from adventure.story.slots import visits_key


class Migration:
    """A save's keys, each with what it becomes under some renames. `slots` has the present name for each key."""

    def __init__(self, renames: Renames) -> None:
        self.renames = renames
        self.values = Values(renames.scenario)
        saved = renames.saved
        journal = renames.scenario.journal
        self.entries = {old: entry.id for entry in journal.values() for old in entry.was if old not in journal}
        self.slots = {key: self.slot(name) for key, name in saved.slots.items()}
        self.sites = {key: self.site(site).key for key, site in saved.sites.items()}
        self.passages = {key: self.passage(key) for key in saved.showings}
        self.renamed = {old: new for old, new in renames.found.items() if renames.carried(old) != new}

    def save(self) -> SaveFile:
        header, records = self.renames.save
        keys = self.passages | {key: name.key for key, name in self.slots.items()}
        if not self.renamed and all(old == new for old, new in keys.items()):
            return self.renames.save
        return SaveFile(header._replace(edits=self.edits(header.edits)), list(self.records(records)))

    def slot(self, name: SlotName) -> SlotName:
        if name.is_choice:
            _, owner, member = self.renames.now(Name("choice", name.owner, name.member))
        elif name.kind is SlotKind.VARIABLE:
            _, owner, member = self.renames.now(Name("word" if name.member else "variable", name.owner, name.member))
        elif name.kind is SlotKind.KNOWN:
            return name._replace(owner=self.entries.get(name.owner, name.owner))
        else:
            return name
        return SlotName(name.kind, owner, member)

    def site(self, site: LuckSite) -> LuckSite:
        if not site.choice:
            return site._replace(scene=self.renames.scene(site.scene))
        _, scene, choice = self.renames.now(Name("choice", site.scene, site.choice))
        return site._replace(scene=scene, choice=choice)

    def passage(self, key: str) -> str:
        name = self.renames.saved.passages[key]
        return self.renames.passages.get(key) or name._replace(owner=self.renames.scene(name.owner)).key

    def choice_within(self, scene: str, choice: str) -> str:
        """A choice's present id, unless it has left the scene."""
        now = self.renames.now(Name("choice", scene, choice))
        return now.member if now.owner == self.renames.scene(scene) else choice

    def frame(self, frame: Frame) -> Frame:
        back = frame.back
        choice = self.choice_within(back.scene, back.choice) if back.choice else ""
        return frame._replace(back=back._replace(scene=self.renames.scene(back.scene), choice=choice))

    def edits(self, edits: Edits) -> Edits:
        former = {new: old for old, new in edits.renamed} | {new: old for old, new in self.renamed.items()}
        luck = {new: edits.luck.get(old, old) for old, new in self.sites.items()}
        keys = {old: new.key for old, new in self.slots.items()} | self.passages
        keys |= {visits_key(scene): visits_key(self.renames.scene(scene)) for scene in self.renames.saved.scenes}
        return Edits(
            renamed=tuple((old, new) for new, old in former.items()),
            luck={now: first for now, first in luck.items() if now != first},
            aside={keys.get(key, key): value for key, value in edits.aside.items()},
            abandoned=edits.abandoned,
        )

    def records(self, records: list[PointRecord]) -> Iterator[PointRecord]:
        scene = self.renames.scene
        words = {
            (new.owner, old.member): new.member for old, new in self.renamed.items() if old.kind == "word"
        }  # by the variable's present name
        seen: set[str] = set()
        filled: set[str] = set()
        for before, record in zip([None, *records], records, strict=False):
            values = {}
            for key, value in record.values.items():
                slot = self.slots[key]
                # A name that got its `was` late has been saved as new meanwhile. That blank must not hide the old.
                is_blank = key not in seen and slot.key in filled and self.values.is_start(slot.key, value)
                if not is_blank:
                    values[slot.key] = respelt(value, self.values.variable_of(slot.key), words)
            seen.update(record.values)
            filled.update(values)
            yield record._replace(
                scene=scene(record.scene),
                calls=tuple(map(self.frame, record.calls)),
                steps=self.steps(record, before),
                values=values,
                tries={self.sites[key]: count for key, count in record.tries.items()},
                told={self.passages[key]: told for key, told in record.told.items()},
                visits={scene(key): count for key, count in record.visits.items()},
            )

    def steps(self, record: PointRecord, before: PointRecord | None) -> tuple[str, ...]:
        """A record's moves. The decision comes first, and of the rest a storylet that was drawn goes by its scene."""
        steps = [self.renames.scene(step) if step in record.visits else step for step in record.steps]
        if steps and before and not record.debug_command:
            decision = record.steps[0]
            steps[0] = self.choice_within(before.scene, decision) if before.at == "choices" else decision
        return tuple(steps)


def respelt(value: Any, variable: str, words: dict[tuple[str, str], str], depth: int = 2) -> Any:
    """A saved value with its words brought up to date. A `once_per` holds a list of words, or of sets of them."""
    if isinstance(value, list) and depth:
        return [respelt(each, variable, words, depth - 1) for each in value]
    return words.get((variable, value), value) if isinstance(value, str) else value
