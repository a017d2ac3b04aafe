"""The names that a save holds. It writes them as keys, and this is the one place where a key is taken apart."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from adventure.core.sheet import SlotKind
from adventure.engine.addresses import LuckSite
from adventure.game.log import Chosen
from adventure.game.records import SaveFile
from adventure.story.slots import once_key, once_per_key, variable_key
from adventure.story.text import known_key

SITE = re.compile(r"(.*)/(strike|draw|roll):([^/]+)")
PASSAGE = re.compile(r"(.*)/([0-9a-f]{8}(?:/[0-9]{1,7})?)")
MOST_SLASHES = 100


class SlotName(NamedTuple):
    """What a saved value belongs to, in the terms of a `Slot`. One of the rules' own has its key as its `owner`."""

    kind: SlotKind
    owner: str
    member: str = ""

    @property
    def key(self) -> str:
        if self.kind is SlotKind.KNOWN:
            return known_key(self.owner)
        make = {SlotKind.VARIABLE: variable_key, SlotKind.ONCE: once_key, SlotKind.ONCE_PER: once_per_key}
        return make[self.kind](self.owner, self.member) if self.kind in make else self.owner

    @property
    def is_choice(self) -> bool:
        return self.kind in (SlotKind.ONCE, SlotKind.ONCE_PER)


class PassageName(NamedTuple):
    """A varying passage: the scene or named passage that owns it, and a fingerprint of its words."""

    owner: str
    fingerprint: str

    @property
    def key(self) -> str:
        return f"{self.owner}/{self.fingerprint}"


class TakenChoice(NamedTuple):
    """A choice as the transcript has it: its label as shown, and the index of the point where it was offered."""

    label: str
    place: int


class SavedNames:
    """Every scene, slot, luck site, varying passage and choice that a save mentions."""

    def __init__(self, save: SaveFile) -> None:
        records = save.records
        self.scenes = {scene for record in records for scene in (record.scene, *record.visits) if scene}
        self.scenes |= {call.back.scene for record in records for call in record.calls}
        self.slots = {key: self.slot(key) for key in {key: None for record in records for key in record.values}}
        self.sites = {key: self.site(key) for key in {key for record in records for key in record.tries}}
        self.showings: dict[str, list[int]] = defaultdict(list)  # the points at which each passage was shown
        for place, record in enumerate(records):
            for key in record.told:
                self.showings[key].append(place)
        self.passages = {key: passage(key) for key in [*self.showings, *save.header.outline.passages]}
        self.taken: dict[tuple[str, str], TakenChoice] = {}  # by scene and id
        for place, (before, record) in enumerate(pairwise(records)):
            if before.at == "choices" and record.steps and not record.debug_command:
                label = record.lines[0].words if record.lines and isinstance(record.lines[0], Chosen) else ""
                self.taken[before.scene, record.steps[0]] = TakenChoice(label, place)

    def slot(self, key: str) -> SlotName:
        prefix, _, rest = key.partition(":")
        if prefix == "var":
            name, _, member = rest.partition("/")
            return SlotName(SlotKind.VARIABLE, name, member)
        if prefix == "known":
            return SlotName(SlotKind.KNOWN, rest)
        if prefix in ("once", "once_per") and "/" in rest:
            return SlotName(SlotKind(prefix), *self.scene_and_choice(rest))
        return SlotName(SlotKind.RULES, key)

    def site(self, key: str) -> LuckSite:
        if found := SITE.fullmatch(key):
            return LuckSite(*self.scene_and_choice(found[1]), kind=found[2], subject=found[3])
        return LuckSite(*self.scene_and_choice(key))

    def scene_and_choice(self, path: str) -> tuple[str, str]:
        """The two parts of `scene/choice`, either of which may itself hold a slash."""
        parts = path.split("/", MOST_SLASHES)
        cuts = range(len(parts) - 1, 0, -1)
        cut = next((cut for cut in cuts if "/".join(parts[:cut]) in self.scenes), len(parts) - 1)
        return "/".join(parts[:cut]), "/".join(parts[cut:])


def passage(key: str) -> PassageName:
    found = PASSAGE.fullmatch(key)
    return PassageName(found[1], found[2]) if found else PassageName(key, "")
