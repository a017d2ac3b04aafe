"""Gives each choice and sequel an id that is its own within its scene, and looks up the ids that a writer uses."""

from collections import ChainMap, Counter
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from adventure.core.expressions import Function
from adventure.core.formula import Formula, reading
from adventure.core.problems import Problem, Where, now_called, quoted, suggestion
from adventure.core.sheet import FLAG
from adventure.load.read_text import fingerprint
from adventure.load.reader import FieldReader
from adventure.load.yaml.nodes import Map, Node, Seq, as_written
from adventure.story.beats import Choice
from adventure.story.model import Scene
from adventure.story.slots import once_key


class Holder(NamedTuple):
    """What holds some choices: words that tell it from the other holders in its scene, and those that it once had."""

    words: str
    former: tuple[str, ...] = ()

    def within(self, words: str) -> "Holder":
        return Holder(f"{self.words}/{words}", tuple(f"{old}/{words}" for old in self.former))


SCENE_ITSELF = Holder("")


class MenuReference(NamedTuple):
    """An id as a writer has used it, in the scene `here`."""

    written: str
    here: str
    where: Where


class ChoiceIds:
    """The ids within scenes.

    A choice with no `id` is known by its label, so that it can be moved. Where a nested one shares its label with
    another in the scene, it is known by its holder too. `asked` has each scene and id that `chosen` asks about.
    """

    def __init__(self, reader: FieldReader, scene_ids: Collection[str]) -> None:
        self.reader = reader
        self.scene_ids = scene_ids
        self.scene = ""
        self.scene_node: Node | None = None
        self.labels: Counter[str] | None = None  # of this scene's choices, counted when first needed
        self.taken: dict[str, Where] = {}  # this scene's ids
        self.twins: Counter[str] = Counter()  # how often each made-up id has come again here
        self.local: dict[str, None] = {}  # the ids that the writer has given to this scene's choices
        self.qualified: dict[str, None] = {}  # those of every scene, as `SCENE.ID`
        self.asked: set[tuple[str, str]] = set()
        self.menus_used: list[MenuReference] = []

    def enter(self, scene: str, node: Node | None) -> None:
        """Starts on a scene or, with an empty id, on what belongs to none."""
        self.scene, self.scene_node = scene, node
        self.labels, self.taken, self.local = None, {}, {}
        self.twins.clear()
        names = ChainMap(self.local, self.qualified)
        self.reader.redefine("chosen", Function(partial(self.chosen, scene), names, "choice", within=(scene,)))

    def split(self, written: str, here: str) -> tuple[str, str]:
        """The scene and the id that `ID` or `SCENE.ID` stands for."""
        for place, char in enumerate(written):
            if char == "." and written[:place] in self.scene_ids:
                return written[:place], written[place + 1 :]
        return here, written

    def chosen(self, here: str, written: str) -> Formula:
        """Whether a choice has been taken, which is what the slot of a `once` remembers."""
        scene, choice = self.split(written, here)
        self.asked.add((scene, choice))
        return reading(once_key(scene, choice), FLAG)

    def menu(self, node: Node) -> tuple[str, str]:
        """The scene and the id that a `menu` names. They are checked once every scene has been read."""
        written = self.reader.label(node)
        self.menus_used.append(MenuReference(written, self.scene, node.where))
        scene, menu = self.menu_named(self.menus_used[-1])
        if written != menu:
            self.reader.files.note_name("scene", scene, "reached", node, spelled=scene, after=menu)
        if menu:
            self.reader.files.note_name("choice", menu, "reached", node, words=(scene,), spelled=menu)
        return scene, menu

    def menu_named(self, reference: MenuReference) -> tuple[str, str]:
        written, here, _ = reference
        return (written, "") if written in self.scene_ids else self.split(written, here)

    def given(self, name: str, where: Where, is_choice: bool) -> str:
        """Takes an id that the writer has given."""
        if name in self.taken:
            message = f"the id {quoted(name)} is already on line {self.taken[name].line + 1} in this scene; change one"
            self.reader.report("duplicate", message, where)
        self.taken[name] = where
        if is_choice:
            self.local[name] = self.qualified[f"{self.scene}.{name}"] = None
        return name

    def made(self, name: str, where: Where) -> str:
        """Takes a made-up id, numbered if its twin has come before."""
        unique = name
        while unique in self.taken:
            self.twins[name] += 1
            unique = f"{name}-{self.twins[name] + 1}"
        self.taken[unique] = where
        return unique

    def of_label(self, label: str, holder: Holder) -> str:
        """What a choice with this label and no `id` is known by."""
        if holder is SCENE_ITSELF:
            return fingerprint(label)
        if self.labels is None:
            self.labels = Counter(labels_in(self.scene_node))
        return fingerprint(f"{holder.words}/{label}" if self.labels[label] > 1 else label)

    def former(self, label: str, was: list[str], holder: Holder) -> list[str]:
        """What a choice may have been known by, other than its present label alone."""
        names = [*was, *map(fingerprint, was)]
        if holder is not SCENE_ITSELF:
            names += [fingerprint(f"{holder.words}/{words}") for words in (label, *was)]
            names += [fingerprint(f"{old}/{label}") for old in holder.former]
        return names

    def unknown_menus(self, scenes: Mapping[str, Scene]) -> Iterator[Problem]:
        """A problem for each `menu` that names something with no choices."""
        menus = {scene.id: menus_of(scene) for scene in scenes.values()} if self.menus_used else {}
        for reference in self.menus_used:
            scene, menu = self.menu_named(reference)
            if menu in menus.get(scene, ()):
                continue
            if renamed := self.renamed(reference.written):
                message = renamed
            elif menu:
                known = [*self.scene_ids, *filter(None, menus.get(scene, ()))]
                cure = suggestion(menu, known, "name a scene, or the `id` of a choice or beat that has `choices`")
                message = f"no choices are under {quoted(reference.written)}; {cure}"
            else:
                message = f"{quoted(scene)} has no choices of its own; use `goto`, or name the `id` of what holds them"
            yield Problem("unknown-scene", message, reference.where)

    def renamed(self, written: str) -> str:
        """What to say if a reference begins with a scene's former id."""
        old = written.partition(".")[0]
        new = self.reader.renamed.get(("scene", old))
        return now_called(old, new) if new else ""

    def unknown_choice(self, written: str, known: Collection[str], where: Where) -> Problem:
        """What is wrong with a `chosen` that names no choice."""
        if renamed := self.renamed(written):
            return Problem("unknown-scene", renamed, where)
        elsewhere = next((name for name in self.qualified if name.endswith(f".{written}")), None)
        if elsewhere:
            cure = f"outside its own scene, write {quoted(f'chosen({elsewhere})', 100)}"
        else:
            cure = suggestion(written, known, "give the choice that `id`")
        return Problem("unknown-name", f"no choice here has the id {quoted(written)}; {cure}", where)

    def is_remembered(self, scene: Scene, choice: Choice) -> bool:
        """Whether a game needs to know that a choice has been taken."""
        return choice.once or (scene.id, choice.id) in self.asked


def menus_of(scene: Scene) -> set[str]:
    """The ids of whatever holds choices in a scene, other than outcomes."""
    return set() if scene.ending else {at.owner for at in scene.placed if at.beat.choices and not at.degree}


def labels_in(node: Node | None) -> Iterator[str]:
    """The label of each choice that is written in a beat, however deeply."""
    if isinstance(node, Seq):
        for item in node.items:
            yield from labels_in(item)
    elif isinstance(node, Map):
        if label := node.get("choice"):
            yield as_written(label)
        outcomes = node.get("outcomes")
        for _, outcome in outcomes.pairs.values() if isinstance(outcomes, Map) else ():
            yield from labels_in(outcome)
        yield from labels_in(node.get("choices"))
        yield from labels_in(node.get("then"))
