"""Finds what each name in a save is called in the story as it is now.

A name is followed if the story gives it under `was`, if an earlier rename has been taken back, or if exactly one new
name is a correction of it and of no other. Any other name is left as it is, in case the writer puts it back.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

from adventure.core.problems import Problem
from adventure.core.sheet import SlotKind
from adventure.engine.program import Program
from adventure.game.log import in_words
from adventure.game.outline import spendable_choices
from adventure.game.records import Name, SaveFile
from adventure.game.saved_names import SavedNames
from adventure.game.spelling import is_correction, is_respelling, same_words, words_in
from adventure.game.values import Totals, Values
from adventure.load.read_text import fingerprint
from adventure.story.beats import Choice
from adventure.story.page import plain
from adventure.story.text import Text, Words, walk

MOST_PAIRS = 40_000  # past this the story has been rewritten, not corrected
SHOWINGS_READ = 5
WORDS_FOUND = 0.8  # the share of a passage's words that show it to have been in the transcript

Old = TypeVar("Old")
New = TypeVar("New")


def paired(olds: Collection[Old], news: Collection[New], match: Callable[[Old, New], bool]) -> dict[Old, New]:
    """The pairs in which each matches the other and nothing else."""
    if len(olds) * len(news) > MOST_PAIRS:
        return {}
    matches = {old: [new for new in news if match(old, new)] for old in olds}
    claimed = [new for found in matches.values() for new in found]
    return {old: found[0] for old, found in matches.items() if len(found) == 1 and claimed.count(found[0]) == 1}


class Renames:
    """What each name in a save is called in the story now.

    `found` gives the present name of each saved one that the story still has, and `passages` likewise by key.
    `doubtful` are the words that were followed on their spelling alone, in a save that does not list the old words.
    """

    def __init__(self, program: Program, save: SaveFile) -> None:
        self.program = program
        self.scenario = program.scenario
        self.save = save
        self.saved = SavedNames(save)
        self.former = {new: old for old, new in save.header.edits.renamed}
        self.declared = dict(self.declared_names())
        self.found: dict[Name, Name] = {}
        self.doubtful: list[Name] = []
        self.passages: dict[str, str] = {}
        self.labels: dict[Name, str] = {}  # as typed, for the choices that can be spent
        self.follow_owners()
        self.follow_words()
        self.follow_choices()
        self.follow_passages()

    def now(self, name: Name) -> Name:
        """A name as the story has it, or else as it was, under its owner's present name."""
        return self.found.get(name) or self.carried(name)

    def scene(self, scene: str) -> str:
        return self.now(Name("scene", scene)).owner

    def carried(self, name: Name) -> Name:
        owner = Name("variable" if name.kind == "word" else "scene", name.owner)
        return name._replace(owner=self.found.get(owner, owner).owner) if name.member else name

    def declared_names(self) -> Iterator[tuple[Name, Name]]:
        """Each name that the story gives under `was`, with what it is now."""
        for scene in self.scenario.scenes.values():
            yield from ((Name("scene", old), Name("scene", scene.id)) for old in scene.was)
        for name, variable in self.scenario.variables.items():
            yield from ((Name("variable", old), Name("variable", name)) for old in variable.was)
            yield from ((Name("word", name, old), Name("word", name, new)) for old, new in variable.words_were.items())

    def choices(self, scene: str) -> dict[Name, Choice]:
        found = self.scenario.scenes.get(scene)
        return {Name("choice", scene, choice.id): choice for choice in self.program.choices(found)} if found else {}

    def words(self, variable: str) -> tuple[str, ...]:
        found = self.scenario.variables.get(variable)
        return found.formula.type.words if found else ()

    def in_story(self, name: Name) -> Name | None:
        """The name itself if the story has it, or else the one that gives it under `was`."""
        if name.kind == "choice":
            choices = self.choices(name.owner)
            renamed = (new for new, choice in choices.items() if name.member in choice.was)
            return name if name in choices else next(renamed, None)
        if name.kind == "word":
            return name if name.member in self.words(name.owner) else self.declared.get(name)
        known = self.scenario.scenes if name.kind == "scene" else self.scenario.variables
        return name if name.owner in known else self.declared.get(name)

    def follow(self, names: Iterable[Name]) -> list[Name]:
        """Finds each name that needs no guess, and gives the rest."""
        missing = []
        for name in dict.fromkeys(names):
            earlier: Name | None = name
            tried = set()
            while earlier and earlier not in tried and name not in self.found:
                tried.add(earlier)
                if now := self.in_story(self.carried(earlier)):
                    self.found[name] = now
                earlier = self.former.get(earlier)
            if name not in self.found:
                missing.append(name)
        return missing

    def follow_owners(self) -> None:
        slots = self.saved.slots.values()
        scenes = {*self.saved.scenes, *(slot.owner for slot in slots if slot.is_choice)}
        scenes |= {passage.owner for passage in self.saved.passages.values()}
        self.follow(Name("scene", scene) for scene in scenes)
        self.follow(Name("variable", slot.owner) for slot in slots if slot.kind is SlotKind.VARIABLE)

    def follow_words(self) -> None:
        outline = self.save.header.outline
        saved = {name: list(words) for name, words in outline.words.items()}
        whole = set(saved)  # the variables whose every old word is known
        for key, slot in self.saved.slots.items():
            if slot.kind is SlotKind.VARIABLE and slot.member:
                saved.setdefault(slot.owner, []).append(slot.member)
                whole.add(slot.owner)
            elif slot.kind is SlotKind.VARIABLE and self.words(self.now(Name("variable", slot.owner)).owner):
                held = (record.values.get(key) for record in self.save.records)
                saved.setdefault(slot.owner, []).extend(word for word in held if isinstance(word, str))
        for variable, words in saved.items():
            names = [Name("word", variable, word) for word in words]
            if not (missing := self.follow(names)):
                continue
            owner, known = self.now(Name("variable", variable)).owner, set(map(self.now, names))
            new = [name for word in self.words(owner) if (name := Name("word", owner, word)) not in known]
            for old, now in paired(missing, new, lambda old, now: is_correction(old.member, now.member)).items():
                self.found[old] = now
                if variable not in whole and set(old.member.lower()) != set(now.member.lower()):
                    self.doubtful.append(old)

    def follow_choices(self) -> None:
        """A label that is the same counts before one that is near, and the same scene before another."""
        for key, slot in self.saved.slots.items():
            if slot.is_choice:
                self.labels[Name("choice", slot.owner, slot.member)] = self.save.header.outline.labels.get(key, "")
        saved = [*self.labels, *(Name("choice", *taken) for taken in self.saved.taken)]
        missing = self.follow(saved)
        if not missing:
            return
        slots = self.scenario.slots
        spendable = {
            Name("choice", slots[key].owner, choice.id): choice
            for key, choice in spendable_choices(self.scenario).items()
        }
        for alike in (same_words, is_correction):
            for scene in dict.fromkeys(name.owner for name in missing):
                here = [name for name in missing if name.owner == scene]
                self.pair_choices(here, self.choices(self.scene(scene)), alike)
            self.pair_choices([name for name in missing if name in self.labels], spendable, alike)

    def pair_choices(self, olds: list[Name], choices: dict[Name, Choice], alike: Callable[[str, str], bool]) -> None:
        def match(old: Name, new: Name) -> bool:
            choice = choices[new]
            if old.member in (choice.id, *choice.was):
                return True
            if written := self.labels.get(old):
                return alike(written, choice.written)
            taken = self.saved.taken.get((old.owner, old.member))
            return bool(taken and alike(taken.label, self.label_then(choice, taken.place)))

        known = set(self.found.values())
        new = [name for name in choices if name not in known]
        self.found |= paired([name for name in olds if name not in self.found], new, match)

    def label_then(self, choice: Choice, place: int) -> str:
        """A choice's label as it would have been shown at a point of the saved game."""
        if all(isinstance(passage, Words) and not passage.inserts for passage in choice.label):
            return choice.written
        values = Values(self.scenario)
        sheet = values.sheet(Totals(self.save.records, values).after(place + 1))
        with suppress(Problem):
            return plain(choice.label, sheet)
        return choice.written

    def follow_passages(self) -> None:
        varying = self.scenario.varying
        missing = {}
        for key, name in self.saved.passages.items():
            carried = name._replace(owner=self.scene(name.owner))
            if carried.key in varying:
                self.passages[key] = carried.key
            elif key in self.saved.showings:
                missing[key] = carried

        def moved(old: str, new: str) -> bool:
            return missing[old]._replace(owner=varying[new].owner).key == new

        def mended(old: str, new: str) -> bool:
            return missing[old].owner == varying[new].owner and self.resembles(old, new)

        for match in (mended, moved, self.resembles):
            known = set(self.passages.values())
            olds = [key for key in missing if key not in self.passages]
            self.passages |= paired(olds, [key for key in varying if key not in known], match)

    def resembles(self, old: str, new: str) -> bool:
        """Whether a passage has half of the old one's items, or half of the old one's showings read as its items do."""
        now = self.scenario.varying[new]
        before = set(self.save.header.outline.passages.get(old, ())) - {fingerprint("")}
        if before and 2 * len(before & set(map(fingerprint, now.written))) >= len(before):
            return True
        found = 0
        showings = self.saved.showings[old][:SHOWINGS_READ]
        for place in showings:
            record = self.save.records[place]
            shown = set(words_in(" ".join(map(in_words, record.lines))))
            index = record.told[old][1]
            nearby = now.passage.items[max(0, index - 1) : index + 2]  # an item may have been added or cut
            found += any(was_shown(item, shown) for item in nearby)
        return 2 * found >= len(showings)


def was_shown(item: Text, shown: set[str]) -> bool:
    """Whether some passage of an item is among the words that were shown, but for slips of typing."""
    for passage in walk(item):
        words = words_in(passage.source) if isinstance(passage, Words) else []
        found = sum(word in shown or any(is_respelling(word, other) for other in shown) for word in words)
        if words and found >= WORDS_FOUND * len(words):
            return True
    return False
