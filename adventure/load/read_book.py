"""Reads a rule book's tree into a `Book`: the keys that it gives stories, its lists, its checks and its verbs."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from adventure.core.dice import MOST_SIDES, DieFace
from adventure.core.expressions import TRUTH
from adventure.core.formula import constant
from adventure.core.limits import WORD_LIMIT
from adventure.core.problems import Problem, Where, quoted
from adventure.core.sheet import FLAG, NUMBER_LIMIT
from adventure.load import book_keys as keys
from adventure.load.read_book_values import BookValueReader
from adventure.load.yaml.diagnostics import Abandoned, Diagnostics
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq, is_empty
from adventure.rules import fields as kinds
from adventure.rules.book import (
    CAST,
    Book,
    Clause,
    Definition,
    Fallbacks,
    Group,
    Key,
    Keys,
    Mechanic,
    Phrase,
    Source,
    Values,
    fields_of,
)
from adventure.rules.book_expressions import BUILT_IN
from adventure.rules.fields import Amount, Dice, Field, Kind, ListOf, MapOf, Record, Whole, Word, defaults
from adventure.rules.step_compiler import RESERVED
from adventure.rules.terms import BONUS_KIND

PLAIN_KINDS: dict[str, Kind] = {
    "yes_no": kinds.YES_NO,
    "label": kinds.LABEL,
    "name": kinds.NAME,
    "condition": kinds.CONDITION,
    "prose": kinds.PROSE,
    "cast": kinds.CAST_ID,
    "bonuses": BONUS_KIND,
}
# The types that each section's keys can have. Those of a check or a verb can have any.
SETTINGS = ("number", "yes_no", "label", "name", "dice")
TYPES_IN = {"options": SETTINGS, "character": (*SETTINGS, "bonuses"), "cast": SETTINGS, "lists": SETTINGS}
# The keys that a scenario has already, beside those of each section.
TAKEN = {
    "options": ("book", "policy"),
    "character": ("name",),
    "cast": ("name", "hit", "miss"),
    "lists": ("title", "help"),
    "checks": ("type",),
    "verbs": ("if", "do"),
}
MEMBER = {"help": Field(kinds.LABEL, "What it is.", ""), "title": Field(kinds.LABEL, "What players see.", "")}
PASS_OR_FAIL: Fallbacks = {"success": None, "failure": None}


class BookReader:
    """Reports every fault that it can, and then raises `Abandoned`."""

    def __init__(self, files: Diagnostics, tree: Node) -> None:
        self.files = files
        self.reader = BookValueReader(files)
        self.faults = files.faults
        self.top = self.reader.clause(tree, keys.BOOK)
        self.dice = {name: self.die(faces) for name, faces in self.top["dice"].items()}
        self.members = {name: self.member_nodes(clause) for name, clause in self.top["lists"].items()}
        self.degrees: dict[str, Fallbacks] = dict(self.top["degrees"])

    def book(self, file: Path, built_in: bool) -> Book:
        top = self.top
        lists = {name: self.list_group(name, clause) for name, clause in top["lists"].items()}
        lists[CAST] = (
            self.group(top["cast"], self.keys(top["cast"]["keys"], "cast")) if top["cast"] else Group({}, {}, {})
        )
        if "down" in (*lists[CAST].sheet, *lists[CAST].definitions) and top["cast"]["strike"]:
            where = top["cast"].where
            spared = defaults(keys.STEP) | {"if": Source("foe.down", where), "result": Source("none", where)}
            top["cast"]["strike"].insert(0, Clause(spared, where))
        book = Book(
            id=file.stem,
            file=str(file),
            top=top,
            options=self.keys(top["options"], "options"),
            character=self.group(top, self.keys(top["character"], "character")),
            lists=lists,
            tables=top["tables"],
            dice=self.dice,
            degrees=self.degrees,
            check_types=self.checks(lists),
            verb_types={name: self.mechanic(clause, "verbs") for name, clause in top["verbs"].items()},
            sources=dict(self.files.sources),
            built_in=built_in,
        )
        self.refuse_clashes(book)
        if self.files.faults > self.faults:
            raise Abandoned
        return book

    def die(self, faces: tuple[Clause, ...]) -> tuple[DieFace, ...]:
        if not 0 < len(faces) <= MOST_SIDES:
            where = faces[0].where if faces else self.top.where
            raise Problem("bad-value", f"a die has 1 to {MOST_SIDES:,} faces; list them, as in `[0, 0, 1]`", where)
        weights: dict[tuple[int, str], int] = {}
        for face in faces:
            like = face["value"], face["shown"] or str(face["value"])
            weights[like] = weights.get(like, 0) + face["weight"]
        return tuple(DieFace(value, shown, weight) for (value, shown), weight in weights.items())

    def member_nodes(self, clause: Clause) -> dict[str, Node | None] | None:
        node = clause["members"]
        if node is None:
            return None
        pairs = self.reader.pairs(node) if isinstance(node, Map) else [(item, None) for item in self.reader.items(node)]
        members: dict[str, Node | None] = {}
        for key, value in pairs:
            name = self.reader.scalar(key, "a name")
            members[".".join(self.reader.checked_name(part, key) for part in name.split("."))] = value
        if not 0 < len(members) <= WORD_LIMIT:
            raise Problem("bad-value", f"a list has 1 to {WORD_LIMIT:,} members; name each once", node.where)
        return members

    def list_group(self, name: str, clause: Clause) -> Group:
        own = self.keys(clause["keys"], "lists")
        fields, members = {**MEMBER, **fields_of(own)}, self.members[name]
        if members is None:
            return self.group(clause, own)
        read: dict[str, Values] = {}
        for member, node in members.items():
            read[member] = self.reader.attempt(self.reader.clause, node, fields, "help") or kinds.defaults(fields)
        return self.group(clause, own)._replace(members=read)

    def group(self, clause: Clause, own: Keys) -> Group:
        definitions: dict[str, Definition] = {}
        for section in ("values", "workings", "texts"):
            for (name, parameters, where), body in clause[section].items():
                if name in clause["sheet"] or name in definitions:
                    self.files.report("duplicate", f"{quoted(name)} already has a meaning; rename one", where)
                if section == "values" and len(parameters) > (clause is self.top):
                    message = "a story can pass one thing to a value, and none to a member's; move this to `workings`"
                    self.files.report("conflict", message, where)
                definitions[name] = Definition(parameters, body, section == "values", where)
        return Group(own, clause["sheet"], definitions)

    def keys(self, clauses: Mapping[str, Clause], section: str) -> Keys:
        found = {}
        for name, clause in clauses.items():
            try:
                if name in TAKEN.get(section, ()):
                    raise Problem("conflict", f"`{name}` already has a meaning here; rename it", clause.where)
                found[name] = self.key(clause, section)
            except Problem as problem:
                self.files.record(problem)
        return found

    def key(self, clause: Clause, section: str) -> Key:
        if clause["required"] and section in ("options", "lists"):
            raise Problem("conflict", f"a key under `{section}` cannot be required; give it a `default`", clause.where)
        if clause["keys"]:
            return self.record_key(clause, section)
        kind, member_of = self.kind(clause, section)
        default: Any = {} if kind == BONUS_KIND else None
        if isinstance(kind, Word) and not member_of:
            default = kind.words[0]
        otherwise = None
        if clause["for_each"]:
            otherwise = self.default(clause["default"], kind) if clause["default"] else None
            kind, default = MapOf(Word(self.closed_list(clause["for_each"], clause.where)), kind), {}
        elif clause["list"] or isinstance(clause["default"], Seq):
            kind, default = ListOf(kind), ()
        if clause["default"] and not clause["for_each"]:
            default = self.default(clause["default"], kind)
        if clause["default_from"] and (section != "options" or not isinstance(kind, Whole)):
            raise Problem("conflict", "only an option that is a number has `default_from`; use `default`", clause.where)
        late = section == "character" and clause["type"] == "bonuses"
        field = Field(kind, clause["help"], default, clause["required"], late)
        return Key(field, member_of, default_from=clause["default_from"], otherwise=otherwise)

    def record_key(self, clause: Clause, section: str) -> Key:
        if section in TYPES_IN:
            raise Problem("conflict", "only a check's or a verb's key has `keys`; make each a key itself", clause.where)
        parts = self.keys(self.reader.value(clause["keys"], keys.KEYS), "parts")
        kind = Record(fields_of(parts), next(iter(parts), ""))
        return Key(Field(kind, clause["help"], None, clause["required"]), parts=parts)

    def kind(self, clause: Clause, section: str) -> tuple[Kind, str]:
        """The kind of one value, and the list that it is a member of."""
        if isinstance(words := clause["one_of"], Scalar):
            name = self.reader.known(words, self.members, "list")
            is_plain_key = section in ("checks", "verbs") and not (clause["list"] or clause["for_each"])
            is_open = self.members[name] is None and is_plain_key
            return kinds.NAME if is_open else Word(self.closed_list(name, words.where)), name
        if words:
            if not (found := tuple(dict.fromkeys(self.reader.value(words, ListOf(keys.NAME))))):
                raise Problem("bad-value", "`one_of` needs some words; list them, as in `[easy, hard]`", words.where)
            return Word(found), ""
        default = clause["default"]
        is_flag = isinstance(default, Scalar) and default.text.lower() in TRUTH
        name = clause["type"] or ("yes_no" if is_flag else "number")
        if name not in TYPES_IN.get(section, keys.TYPES):
            raise Problem("conflict", f"a key under `{section}` cannot be `{name}`; move it to a check", clause.where)
        if name == "dice":
            return Dice(self.dice, clause["examples"]), ""
        if name != "number":
            return PLAIN_KINDS[name], ""
        high = NUMBER_LIMIT if clause["max"] is None else clause["max"]
        if section in TYPES_IN:
            kind: Whole | Amount = Whole(min(0, high) if clause["min"] is None else clause["min"], high)
        else:
            kind = Amount(-NUMBER_LIMIT if clause["min"] is None else clause["min"], high)
        if kind.low > kind.high:
            raise Problem("conflict", "this `min` is above its `max`; change one", clause.where)
        return kind, ""

    def closed_list(self, name: str, where: Where) -> tuple[str, ...]:
        members = self.members[self.reader.look_up(name, self.members, "list", where)]
        if members is None:
            raise Problem("conflict", f"only a check or a verb can add to `{name}`; give the list `members`", where)
        return tuple(members)

    def default(self, node: Node, kind: Kind) -> Any:
        """A book's defaults are plain values, where a story could write an expression."""
        match kind:
            case Amount(low, high):
                return constant(self.reader.whole(node, low, high))
            case ListOf(item):
                return tuple(self.default(each, item) for each in self.reader.items(node))
            case kinds.CONDITION:
                return constant(int(self.reader.yes_no(node)), FLAG)
            case kinds.PROSE | kinds.CAST_ID | MapOf() if not is_empty(node):
                raise Problem("conflict", "only a story can give this key a value; remove the `default`", node.where)
        return self.reader.value(node, kind)

    def checks(self, lists: Mapping[str, Group]) -> dict[str, Mechanic]:
        """A check for each member of a list gives way to one that is written out under the member's name."""
        written: Mapping[str, Clause] = self.top["checks"]
        found: dict[str, Mechanic] = {}
        for name, clause in written.items():
            if not isinstance(clause["degrees"], Phrase):
                self.degrees[f"`{name}` checks"] = clause["degrees"] or PASS_OR_FAIL
                clause["degrees"] = Phrase((f"`{name}` checks",), clause.where)
            mechanic = self.mechanic(clause, "checks")
            if not (each := clause["each"]):
                found[name] = mechanic
                continue
            self.closed_list(each.text, each.where)
            for member, values in (lists[each.text].members or {}).items():
                found.setdefault(member, mechanic._replace(help=values["help"] or mechanic.help, member=member))
        return found

    def mechanic(self, clause: Clause, section: str) -> Mechanic:
        return Mechanic(clause, self.keys(clause["keys"], section), clause["help"])

    def refuse_clashes(self, book: Book) -> None:
        own, top = book.character, self.top
        self.refuse_names({name: clause.where for name, clause in own.sheet.items()}, RESERVED)
        self.refuse_names({name: each.where for name, each in own.definitions.items() if not each.parameters}, RESERVED)
        functions = [*BUILT_IN, "min", "max", "capital", "visits"]
        for places in (
            {name: each.where for name, each in own.definitions.items() if each.parameters},
            {name: table.where for name, table in book.tables.items()},
            {name: clause.where for name, clause in top["lists"].items()},
        ):
            self.refuse_names(places, functions)
            functions += places
        self.refuse_names({name: clause.where for name, clause in top["lists"].items()}, (CAST, "cast"))
        self.refuse_names({name: clause.where for name, clause in top["verbs"].items()}, ("strike", "disengage"))
        for name, verb in book.verb_types.items():
            if verb.keys and name not in verb.keys:
                message = f"a story writes `{name}: VALUE`, so one of this verb's keys is `{name}`; rename one"
                self.files.report("missing-key", message, verb.clause.where)

    def refuse_names(self, places: Mapping[str, Where], taken: Collection[str]) -> None:
        for name, where in places.items():
            if name in taken:
                self.files.report("conflict", f"`{name}` already has a meaning in a rule book; rename it", where)
