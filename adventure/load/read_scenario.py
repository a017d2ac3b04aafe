"""Reads a scenario's top level: its files' sections, and the slots of its sheet."""

import re
from collections.abc import Mapping
from pathlib import Path

from adventure.core.expressions import Function
from adventure.core.languages import language_of
from adventure.core.limits import SCENE_LIMIT
from adventure.core.problems import Place, Problem, Where, quoted
from adventure.core.sheet import Slot
from adventure.core.wording import harmless
from adventure.load import keys
from adventure.load.choice_ids import ChoiceIds
from adventure.load.read_beats import BeatReader
from adventure.load.read_facts import FactReader
from adventure.load.read_journal import JournalReader
from adventure.load.read_rules import RulesReader, Section
from adventure.load.read_scenes import SceneReader
from adventure.load.read_text import TextReader
from adventure.load.read_variables import VariableReader
from adventure.load.reader import FieldReader
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.nodes import Map, Node, Scalar, as_written
from adventure.load.yaml.tree import Files
from adventure.rules.in_force import Unplayable
from adventure.story.beats import Assignment, Beat, Choice, StoryletMenu
from adventure.story.journal import known
from adventure.story.model import Scenario, Scene
from adventure.story.notes import Notes
from adventure.story.slots import FALL_SLOTS, once_per_slot, once_slot, roll_slot, visits_slot

NOUNS = {  # for what each section declares
    "scenes": "scene",
    "variables": "variable",
    "cast": "cast member",
    "passages": "passage",
    "journal": "journal entry",
}
MAIN_ONLY = keys.SCENARIO.keys() - keys.PART.keys()
STORYLET_COST = 8  # for each one that a draw or an offer can find
LANGUAGE_TAG = re.compile(r"[a-zA-Z]{2,3}(?:-[a-zA-Z0-9]{1,8}){0,4}")


class ScenarioReader:
    """Reads one scenario from its files' trees, with any overrides from the command line."""

    def __init__(self, files: Files, rules: Mapping[str, str], starts: Mapping[str, str]) -> None:
        self.files = files
        self.reader = FieldReader(files)
        self.sections: dict[str, Section] = {name: {} for name in (*NOUNS, "old_saves")}
        self.rules = RulesReader(self.reader, files, rules=rules, starts=starts, sections=self.sections)
        self.chapters: dict[str, str] = {}
        self.always: list[Node] = []  # each file's

    def scenario(self, path: Path, trees: list[Node], typed_facts: Mapping[str, str]) -> Scenario:
        reader, attempt = self.reader, self.reader.attempt
        top = self.gather(trees)
        self.always += [
            Scalar(harmless(text), "'", Place(option), Place(option)) for option, text in typed_facts.items()
        ]
        rules, members, late = self.rules.rules_in_force(self.rules.book(path, top["rules"]), top)
        reader.cast_ids = members
        scene_ids = self.sections["scenes"]
        reader.scope.given = {
            **rules.readable(),
            "visits": Function(reader.visits, scene_ids, "scene"),
            "known": Function(known, self.sections["journal"], "journal entry"),
        }
        ids = ChoiceIds(reader, scene_ids)
        ids.enter("", None)
        facts = FactReader(reader, self.sections["journal"])
        language = attempt(self.language, top.get("language")) or "en"
        texts = TextReader(reader, self.sections["passages"], facts, language_of(language))
        reader.read_prose = lambda node: texts.aside(node, "a reason")
        variables = VariableReader(reader, texts, rules)
        variables.declare_all(self.sections["variables"], self.rules.start_overrides)
        for name, node in late.items():
            rules.character[name] = (
                attempt(reader.value, node, rules.book.character_fields[name].kind) or rules.character[name]
            )
        for name, (key, _) in texts.named.items():
            attempt(lambda node, name=name: texts.use(name, node), key)
        beats = BeatReader(variables, rules, ids)
        blows = {foe: self.blows(beats, foe, given) for foe, given in members.items()}
        hooks = self.hooks(beats, top)
        read_scene = SceneReader(beats).scene
        read = (attempt(read_scene, node, key, self.chapters[name]) for name, (key, node) in scene_ids.items())
        scenes = {scene.id: scene for scene in read if scene}
        ids.enter("", None)
        lost = attempt(beats.goto, top.get("lost"), True) or ()
        read_entry = JournalReader(texts).entry
        entries = (attempt(read_entry, node, key) for key, node in self.sections["journal"].values())
        journal = {entry.id: entry for entry in entries if entry}
        always = tuple(fact for node in self.always for fact in facts.facts(node))
        old_saves = self.old_saves(variables)
        slots = [*self.slots(beats, scenes), *(entry.slot for entry in journal.values())]
        warnings = [*reader.warnings, *variables.not_as_typed()]
        unused = {
            name: key.where
            for section, used in (("variables", reader.used), ("passages", texts.used))
            for name, (key, _) in self.sections[section].items()
            if name not in used and not (name in variables.variables and variables.variables[name].show)
        }
        start = attempt(reader.known, top.get("start"), scene_ids, "scene", "unknown-scene", "reached")
        scenario = Scenario(
            path,
            title=attempt(reader.label, top["title"]) or "",
            blurb=attempt(reader.label, top.get("blurb")) or "",
            author=attempt(reader.label, top.get("author")) or "",
            rules=rules,
            variables=variables.variables,
            blows=blows,
            scenes=scenes,
            start=start or next(iter(scene_ids)),
            lost=lost,
            slots={slot.key: slot for slot in slots},
            notes=Notes(self.files.sources, reader.silences, reader.expressions, unused, warnings),
            language=language,
            hooks=hooks,
            journal=journal,
            always=always,
            old_saves=old_saves,
            varying=beats.texts.varying,
        )
        self.cross_check(scenario, beats, top.get("character", top["rules"]).where)
        return scenario

    def old_saves(self, variables: VariableReader) -> dict[str, Assignment]:
        """What each variable is in a game that was saved before the story had it."""
        reader, lines = self.reader, {}
        for name, (key, node) in self.sections["old_saves"].items():
            is_variable = reader.attempt(reader.known, key, self.sections["variables"], "variable")
            if is_variable and (line := reader.attempt(variables.assignment, node, key, name)):
                lines[name] = line
                if line.rolls:
                    reader.report("conflict", "an old game cannot throw dice; give it a fixed value", line.where)
        return lines

    def gather(self, trees: list[Node]) -> dict[str, Node]:
        """Pools the files' sections, and gives the main file's keys."""
        reader = self.reader
        if not isinstance(trees[0], Map):
            message = "this is not a scenario; start it with lines for `title:`, `rules:` and `scenes:`"
            raise Problem("missing-key", message, trees[0].where)
        reader.refuse_newer(trees[0], keys.FORMAT, "scenario")
        top = reader.keys(trees[0], keys.SCENARIO, "a scenario")
        reader.attempt(reader.whole, top.get("format"), 1, keys.FORMAT)
        for tree in trees:
            given = top if tree is trees[0] else reader.attempt(self.part, tree) or {}
            chapter = reader.attempt(reader.label, given.get("chapter"))
            chapter = chapter or ("" if given is top else Path(tree.where.name).stem)
            self.always += [given["always"]] if "always" in given else []
            for name, section in self.sections.items():
                for key, node in reader.attempt(reader.pairs, given.get(name)) or ():
                    if not key.text.strip():
                        reader.report("bad-value", "this has no name; write one before the colon", key.where)
                    if key.text in section:
                        first = section[key.text][0].where
                        message = f"{quoted(key.text)} is already on line {first.line + 1} of {first.name}; rename one"
                        reader.report("duplicate", message, key.where)
                    section.setdefault(key.text, (key, node))
                    if name in NOUNS:
                        self.note_declaration(NOUNS[name], key, node)
                    if name == "scenes":
                        self.chapters[key.text] = chapter
        if len(self.chapters) > SCENE_LIMIT:
            raise self.files.too_big(f"the scenario has over {SCENE_LIMIT:,} scenes; split it", trees[0].where)
        if not self.chapters:
            if self.files.problems:
                raise Abandoned
            raise Problem(
                "missing-key",
                "a scenario needs `scenes`; put a line `scenes:`, not indented, above the first",
                trees[0].where,
            )
        return top

    def note_declaration(self, noun: str, key: Scalar, node: Node) -> None:
        """Notes a name, and those that it has had, so that a use of one of them can be told the new one."""
        self.files.note_name(noun, key.text, "declared", key, body=node)
        if isinstance(node, Map) and "was" in node.pairs:
            for old in self.reader.items(node.pairs["was"][1]):
                self.reader.renamed[noun, as_written(old)] = key.text
                if noun == "variable":
                    self.reader.scope.renamed[as_written(old)] = key.text

    def language(self, node: Node) -> str:
        tag = self.reader.label(node).replace("_", "-")
        if not LANGUAGE_TAG.fullmatch(tag):
            message = f"{quoted(tag)} is not a language's code; write one such as `fr`, `ja` or `pt-BR`"
            raise Problem("bad-value", message, node.where)
        return tag

    def part(self, tree: Node) -> dict[str, Node]:
        given = self.reader.keys(tree, {**keys.PART, **dict.fromkeys(MAIN_ONLY, keys.PART["chapter"])}, "this file")
        for name in MAIN_ONLY & given.keys():
            message = f"`{name}` belongs in scenario.yaml; move it there, or move this file out of the folder"
            self.reader.report("unknown-key", message, given[name].where)
        return given

    def blows(self, beats: BeatReader, foe: str, given: dict[str, Node]) -> dict[str, Beat]:
        beats.texts.owner = f"cast:{foe}"
        read = {
            key: self.reader.attempt(beats.short_beat, given.get(key), keys.DEEDS, f"a foe's `{key}`")
            for key in keys.BLOWS
        }
        blows = {key: beat for key, beat in read.items() if beat}
        for verb in (verb for beat in blows.values() for verb in beat.verbs or () if verb.name == "strike"):
            self.reader.report(
                "conflict", "one blow cannot start another; put `strike` in a scene or outcome", verb.where
            )
        return blows

    def hooks(self, beats: BeatReader, top: dict[str, Node]) -> dict[str, Beat]:
        hooks = {}
        for name in keys.HOOKS:
            beats.texts.owner = f"hook:{name}"
            if beat := self.reader.attempt(beats.short_beat, top.get(name), keys.HOOK, f"`{name}`"):
                beats.refuse_disengage(beat)
                hooks[name] = beat
        return hooks

    def slots(self, beats: BeatReader, scenes: dict[str, Scene]) -> list[Slot]:
        slots = [*beats.rules.slots(), *FALL_SLOTS, *map(roll_slot, range(beats.variables.dice.most))]
        slots += [slot for variable in beats.variables.variables.values() for slot in variable.slots]
        slots += [visits_slot(scene) for scene in self.reader.counted]
        for scene in scenes.values():
            for choice in scene.every_choice():
                if isinstance(choice, Choice) and beats.ids.is_remembered(scene, choice):
                    slots.append(once_slot(scene.id, choice.id))
                if isinstance(choice, Choice) and choice.once_per:
                    slots.append(once_per_slot(scene.id, choice.id))
        return slots

    def cross_check(self, scenario: Scenario, beats: BeatReader, character: Where) -> None:
        """What can be checked only once everything has been read."""
        reader = self.reader
        sound = not self.files.problems  # a faulty scene may be what hides a tag, a list's member or a verb
        named_by_scenes = ["tag", *(name for name, group in scenario.rules.book.lists.items() if group.members is None)]
        wanted = [(word, function.words or (), function.noun, where) for word, function, where in reader.mentions]
        wanted += [(tag, scenario.tagged, "tag", where) for tag, where in beats.tags_used]
        for tag, where in beats.tags_used:  # or storylets that all draw one another would grow with the square
            self.files.spend(STORYLET_COST * len(scenario.tagged.get(tag, ())), where)
        for word, names, noun, where in wanted:
            if word not in names and noun == "choice":
                if sound:
                    reader.record(beats.ids.unknown_choice(word, names, where))
            elif word not in names and (sound or noun not in named_by_scenes):
                code = "unknown-scene" if noun in ("scene", "tag") else "unknown-name"
                reader.attempt(reader.known, Scalar(word, "", where, where), names, noun, code)
        for problem in beats.ids.unknown_menus(scenario.scenes) if sound else ():
            reader.record(problem)
        items = (item for scene in scenario.scenes.values() for item in scene.every_choice())
        for tag in dict.fromkeys(item.tag for item in items if isinstance(item, StoryletMenu)):
            for scene, storylet in scenario.tagged.get(tag, ()):
                if scene.title and storylet.written == scene.written:
                    what, cure = "a title that is offered as a label", "give the scene a `label`"
                    beats.texts.facts.refuse_introductions(storylet.label, what, cure, scene.where)
        renamed: list[tuple[tuple[str, ...], Mapping[str, object], Where]] = [
            *((scene.was, scenario.scenes, scene.where) for scene in scenario.scenes.values() if scene.was),
            *((each.was, scenario.variables, each.where) for each in scenario.variables.values()),
            *((each.was, scenario.journal, each.where) for each in scenario.journal.values()),
        ]
        for was, current, where in renamed:
            for name in (name for name in was if name in current):
                reader.report("conflict", f"`was` names {quoted(name)}, which is still in use; rename that too", where)
        try:
            if sound:
                scenario.rules.review({verb.name for verb in beats.verbs_used})
            if sound and not scenario.rules.book.built_in:
                from adventure.rules.proofreading import compile_all

                compile_all(scenario.rules, scenario.sheet, [(verb.name, verb.given) for verb in beats.verbs_used])
        except Unplayable as fault:
            reader.report("missing-key", str(fault), character)
