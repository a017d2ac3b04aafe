"""Reads the declarations under `variables`, and the lines of `set` that change them."""

import re
from collections.abc import Collection, Iterator
from itertools import chain

from adventure.core import operators
from adventure.core.expressions import TRUTH
from adventure.core.formula import Effect, Formula, constant, reading, within
from adventure.core.grammar import KEYWORDS
from adventure.core.limits import TEXT_LIMIT, WORD_LIMIT
from adventure.core.problems import Problem, listed, now_called, quoted, suggestion
from adventure.core.sheet import FLAG, NUMBER, NUMBER_LIMIT, TEXT, Sheet, Slot, SlotKind, ValueType, spelled
from adventure.load import keys
from adventure.load.read_rolls import DICE_INSERT, RollReader
from adventure.load.read_text import TextReader
from adventure.load.reader import FieldReader
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq, is_empty
from adventure.rules.fields import LABEL, ListOf
from adventure.rules.in_force import Rules
from adventure.story.beats import Assignment, DiceRoll
from adventure.story.model import Variable
from adventure.story.page import plain
from adventure.story.slots import variable_key
from adventure.story.text import INSERT, Words

NUMERAL = re.compile(r"[-+]?\d[\d.,]*")
BARE_STEP = re.compile(r"(\+|[-+]=)\s*(\w.*)")  # as in `coins: +1`
TOO_LONG = f"a text variable holds up to {TEXT_LIMIT:,} characters; use a passage"
PADDED = re.compile(r"[-+]?0\d{1,11}|\+\d{1,12}")  # with a zero or a sign that a number does not keep
SLOT_COST = 6  # what a variable or a member of a set counts for, in values


class VariableReader:
    """Reads variables and their assignments. `writable` has the values of the rules that `set` may change."""

    def __init__(self, reader: FieldReader, texts: TextReader, rules: Rules) -> None:
        self.reader = reader
        self.texts = texts
        self.rules = rules
        self.writable = rules.writable()
        self.variables: dict[str, Variable] = {}
        self.slots = {slot.key: slot for slot in rules.slots()}
        self.dice = RollReader(reader, rules.book.dice, self.slots)
        self.typed: list[tuple[str, Scalar]] = []  # values that may have been meant as text, and their variables

    def declare_all(self, declared: dict[str, tuple[Scalar, Node]], starts: dict[str, Node]) -> None:
        """Declares each variable. `starts` overrides starts. Named expressions come last, to use any other."""
        scope = self.reader.scope
        scope.later = {name for name, (_, node) in declared.items() if isinstance(node, Map) and node.get("means")}
        for name, (key, node) in sorted(declared.items(), key=lambda item: item[0] in scope.later):
            if variable := self.reader.attempt(self.declare, node, key, starts.get(name)):
                self.variables[name] = variable
                self.slots.update((slot.key, slot) for slot in variable.slots)
                scope.own[name] = variable.formula
                self.reader.files.spend(SLOT_COST * len(variable.slots), key.where)
            else:
                scope.faulty.add(name)

    def declare(self, node: Node, key: Scalar, start: Node | None) -> Variable:
        reader, name = self.reader, self.reader.name(key)
        if name.lower() in (*KEYWORDS, "true", "false") or name.isdecimal() or name in self.writable:
            cure = "set its start under `character`, or rename it" if name in self.writable else "rename it"
            raise Problem("conflict", f"`{name}` already has a meaning; {cure}", key.where)
        given = self.declaration(node, key, start)
        show = reader.label(given["show"]) if "show" in given else ""
        if show.lower() in TRUTH:
            show = name.replace("_", " ").capitalize() if TRUTH[show.lower()] else ""
        announced = show
        if "quiet" in given and reader.yes_no(given["quiet"]):
            announced = ""
            if not show:
                message = "`quiet` is for a variable on the sheet; add `show`, or remove it"
                reader.report("conflict", message, given["quiet"].where)
        slots: tuple[Slot, ...] = ()
        if "means" in given:
            formula = reader.formula(given["means"], None)
        elif "set_of" in given:
            value_type = self.word_type("set", given["set_of"])
            slots = self.member_slots(name, value_type, given.get("start"), announced)
            formula = operators.set_of(value_type, [reading(slot.key, FLAG) for slot in slots])
        else:
            # `was` forces the long form on a renamed variable, which must not gain a floor by it.
            bounded = isinstance(node, Map) and given.keys() != {"start", "was"}
            slot = self.slot(variable_key(name), given, bounded, key)
            self.note_typed(name, given.get("start"), slot.type)
            slots = (slot._replace(label=announced),)
            formula = reading(slot.key, slot.type)
        words = given.get("one_of") or given.get("set_of")
        return Variable(
            name=name,
            formula=formula,
            slots=tuple(slot._replace(kind=SlotKind.VARIABLE, owner=name) for slot in slots),
            show=show,
            quiet=announced != show,
            was=reader.value(given["was"], ListOf(LABEL)) if "was" in given else (),
            where=key.where,
            words_were=self.former_words(words) if words else {},
        )

    def declaration(self, node: Node, key: Scalar, start: Node | None) -> dict[str, Node]:
        """The keys of a declaration in its long form, with `start` in place of its own."""
        reader = self.reader
        if isinstance(node, Seq):
            raise Problem(
                "bad-value", "a variable cannot be a bare list; write `one_of:` or `set_of:` before it", node.where
            )
        given: dict[str, Node] = {"start": node}
        if isinstance(node, Map):
            faults = reader.files.faults
            given = reader.keys(node, keys.DECLARATION, "a variable")
            if reader.files.faults > faults:  # its kind is in doubt, and a wrong guess would fault its every use
                raise Abandoned
        if start:
            self.keep_kind(start, given)
            given["start"] = start
        bound = "max" if "max" in given else "min"
        kinds = [kind for kind in ("one_of", "set_of", "means", bound) if kind in given]
        if len(kinds) > 1 or ("means" in given and "start" in given):
            raise Problem(
                "conflict", f"{listed([*kinds, 'start'][:2], 'and')} cannot go together; remove one", key.where
            )
        return given

    def member_slots(self, name: str, value_type: ValueType, start: Node | None, show: str) -> tuple[Slot, ...]:
        """A flag for each word that a set can hold."""
        held = self.members(start, value_type) if start else ()
        slots = []
        for place, word in enumerate(value_type.words):
            slot = Slot(variable_key(name, word), int(word in held), FLAG, low=0, high=1, member=word)
            if show:
                slot = slot._replace(label=f"{show}: {value_type.word_shown(place)}", captions=("gone", "gained"))
            slots.append(slot)
        return tuple(slots)

    def note_typed(self, name: str, node: Node | None, value_type: ValueType) -> None:
        """Notes a flag or a number that would not print as it is typed."""
        if isinstance(node, Scalar):
            is_word = node.text.lower() in TRUTH and node.text.lower() not in ("true", "false")
            if (value_type == FLAG and is_word) or (value_type == NUMBER and PADDED.fullmatch(node.text)):
                self.typed.append((name, node))

    def not_as_typed(self) -> Iterator[Problem]:
        """A warning for each variable that is given `NO` or `007`, and that the player then sees as `false` or `7`."""
        for name, node in dict(reversed(self.typed)).items():
            variable = self.variables.get(name)
            if not variable:
                continue
            is_number = variable.formula.type == NUMBER
            if variable.formula in self.texts.printed or (is_number and variable.show):
                shown = str(int(node.text)) if is_number else spelled(TRUTH[node.text.lower()], FLAG)
                kind = "a number" if is_number else "a flag"
                cure = f"if it is text, start `{name}` in quotes, as in `'{node.text}'`; if not, write `{shown}`"
                yield Problem("not-as-typed", f"`{node.text}` is {kind}, and prints as `{shown}`; {cure}", node.where)

    def keep_kind(self, override: Node, given: dict[str, Node]) -> None:
        """Makes an override read as the kind of value that it replaces, since it changes only the start."""
        start = given.get("start")
        if not isinstance(override, Scalar) or not given.keys().isdisjoint(("one_of", "set_of", "means")):
            return
        if not isinstance(start, Scalar) or (start.plain and NUMERAL.fullmatch(start.text)):
            self.reader.whole(override)
            override.style = ""
        elif start.plain and start.text.lower() in TRUTH:
            self.reader.yes_no(override)
            override.style = ""
        else:
            override.style = "'"

    def word_type(self, name: str, node: Node) -> ValueType:
        """The type of a `one_of` or a `set_of`."""
        entries = self.reader.value(node, keys.WORDS)
        words = tuple(entry["word"] for entry in entries)
        if len(words) > WORD_LIMIT:
            raise Problem("too-big", f"this lists over {WORD_LIMIT:,} words; split it between variables", node.where)
        if not words or len(set(words)) < len(words):
            raise Problem("bad-value", "this needs a list of different words; give each once", node.where)
        for word, item in zip(words, self.reader.items(node), strict=True):
            written = item.get("word") if isinstance(item, Map) else item
            self.reader.files.note_name("word", word, "declared", written or item, words=words, body=item)
        shown = tuple(entry["show"] or entry["word"].replace("_", " ") for entry in entries)
        if any("${" in each for each in shown):
            raise Problem("bad-value", "a word's `show` is fixed words; use `by` in a text for more", node.where)
        return ValueType(name, words, shown if any(entry["show"] for entry in entries) else (), self.texts.language)

    def former_words(self, node: Node) -> dict[str, str]:
        """Each name that a word has under `was`, with the word."""
        entries = self.reader.value(node, keys.WORDS)
        taken = {entry["word"] for entry in entries}
        former = {}
        for entry in entries:
            for old in entry["was"] or ():
                if old in taken:
                    raise Problem(
                        "conflict", f"`was` names {quoted(old)}, which is still in use; remove one", node.where
                    )
                taken.add(old)
                former[old] = entry["word"]
        return former

    def members(self, node: Node, value_type: ValueType) -> list[str]:
        """The different words of a list that a set is given."""
        words = set(value_type.words)
        members = [self.word(item, words, "member of this set", value_type) for item in self.reader.items(node)]
        return list(dict.fromkeys(members))

    def word(self, node: Node, words: Collection[str], noun: str, value_type: ValueType) -> str:
        """A word that a variable is given."""
        word = self.reader.look_up(self.reader.scalar(node, f"a {noun}'s name"), words, noun, node.where)
        self.reader.files.note_name("word", word, "set", node, words=value_type.words)
        return word

    def slot(self, key: str, given: dict[str, Node], bounded: bool, name: Scalar) -> Slot:
        """The slot of a word, a flag, a text or a number. A `bounded` number stops at 0 unless it has a `min`."""
        reader, start = self.reader, given.get("start")
        if "one_of" in given:
            value_type = self.word_type("word", given["one_of"])
            words = value_type.words
            place = words.index(self.word(start, words, "word of this variable", value_type)) if start else 0
            return Slot(key, place, value_type, 0, len(words) - 1)
        if isinstance(start, Scalar) and "min" not in given and "max" not in given:
            if start.empty:
                reader.prose(start)
                raise Problem("bad-value", f"`{name.text}` has no starting value; give it 0, false or ''", name.where)
            if start.plain and start.text.lower() in TRUTH:
                return Slot(key, int(reader.yes_no(start)), FLAG, 0, 1)
            if not (start.plain and NUMERAL.fullmatch(start.text)):
                if len(start.text) > TEXT_LIMIT:
                    raise Problem("too-big", TOO_LONG, start.where)
                return Slot(key, reader.label(start), TEXT)
        floor = 0 if bounded else -NUMBER_LIMIT
        low = reader.whole(given["min"]) if "min" in given else floor
        high = reader.whole(given["max"], low) if "max" in given else NUMBER_LIMIT
        return Slot(key, reader.whole(start, low, high) if start else max(low, min(0, high)), NUMBER, low, high)

    def assignments(self, node: Node) -> dict[str, Assignment]:
        """The lines of a `set`, by the name that each changes."""
        sets = {}
        for name, (key, value) in self.reader.caseless(node, self.variables).items():
            if assignment := self.reader.attempt(self.assignment, value, key, name):
                sets[name] = assignment
                self.reader.files.note_name("variable", name, "set", key)
        return sets

    def assignment(self, node: Node, key: Scalar, name: str) -> Assignment:
        reader, variable = self.reader, self.variables.get(name)
        can_be_set = bool(variable.slots) if variable else name in self.writable
        if not can_be_set:
            if key.text in reader.scope.faulty:
                raise Abandoned
            if reader.scope.find(key.text):
                raise Problem("conflict", f"`{name}` can be read but not set; set what it depends on", key.where)
            if key.text in reader.scope.renamed:
                raise Problem("unknown-name", now_called(key.text, reader.scope.renamed[key.text]), key.where)
            cure = suggestion(key.text, chain(self.writable, self.variables), "declare it under `variables`")
            raise Problem("unknown-name", f"no variable is called {quoted(key.text)}; {cure}", key.where)
        if is_empty(node):
            reader.prose(node)
            raise Problem("bad-value", f"`{name}` is given no value; write one after the colon", key.where)
        value_type = variable.formula.type if variable else self.writable[name].type
        if value_type != TEXT and isinstance(node, Scalar) and (step := BARE_STEP.fullmatch(node.text)):
            whole = quoted(f"{name} {step[1][0]} {step[2]}")
            raise Problem("expression", f"{quoted(node.text)} does not say what to change; write {whole}", node.where)
        if not variable:
            written = reader.formula(node, value_type, name)
            effect = self.rules.story_effect(name, written)
            return Assignment((effect,), written, node.where, self.rolls(node, value_type))
        slot = variable.slots[0]
        if value_type == TEXT:
            written = text_formula(self.texts.words(node))
        elif value_type.name == "set" and isinstance(node, Seq):
            written = operators.holding(value_type, self.members(node, value_type))
        else:
            written = reader.formula(node, value_type, name)
            self.note_typed(name, node, value_type)
        if value_type.name == "set":
            reader.files.spend(len(value_type.words) * (SLOT_COST if isinstance(node, Seq) else 1) // 2, node.where)
            members = zip(variable.slots, written.args, variable.formula.args, strict=True)
            effects = tuple(Effect(each.key, new) for each, new, old in members if new is not old)
        elif value_type == NUMBER:
            effects = (Effect(slot.key, within(written, slot.low, slot.high)),)
        else:
            effects = (Effect(slot.key, written),)
        return Assignment(effects, written, node.where, self.rolls(node, value_type))

    def rolls(self, node: Node, value_type: ValueType) -> tuple[DiceRoll, ...]:
        """The dice in an expression that has just been read."""
        if value_type == TEXT or not isinstance(node, Scalar):
            return ()
        _, parsed = self.reader.compiled[node.text, value_type]
        if not parsed.rolls:
            return ()
        rolls = self.dice.rolls(list(parsed.rolls.values()), node.where)
        for found in DICE_INSERT.finditer(node.text):
            if compiled := self.reader.compiled.get((found[1], NUMBER)):
                self.reader.files.note_expression(compiled[1], node, node.text, found.end())
        return rolls


def text_formula(words: Words) -> Formula:
    """Prose as a text variable holds it: on one line, with no emphasis."""
    marks = tuple(constant(INSERT, TEXT) for _ in words.inserts)
    line = plain((Words(words.source, marks, words.where),), Sheet())
    if len(line) > TEXT_LIMIT:
        raise Problem("too-big", TOO_LONG, words.where)
    first, *rest = line.split(INSERT)
    pieces: list[str | Formula] = [first]
    for insert, after in zip(words.inserts, rest, strict=True):
        pieces += [insert, after]
    return operators.joined(pieces)
