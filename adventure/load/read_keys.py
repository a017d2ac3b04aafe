"""Reads lists and mappings, and explains the keys that do not belong in them."""

import re
from collections.abc import Collection, Iterable

from adventure.core.codes import SILENCEABLE
from adventure.core.letters import as_declared, names_in
from adventure.core.problems import Problem, listed, nearest, quoted
from adventure.load.keys import CHOICE, SCENE
from adventure.load.read_values import WHOLE, ValueReader
from adventure.load.yaml import traps
from adventure.load.yaml.diagnostics import Diagnostics
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq, Spoiled, is_empty
from adventure.rules import fields as kinds
from adventure.rules.fields import Fields
from adventure.story.notes import Silence

NULLS = ("~", "null", "Null", "NULL")
TAKEN_AS_TYPED = (kinds.PROSE, kinds.LABEL, kinds.NAME, kinds.CAST_ID, kinds.Plain("route"), kinds.Plain("expression"))
PARENTS = ("scenes", "variables", "set", "outcomes", "cases", "check", "ask")
# Keys that writers reach for, or put in the wrong place.
ADVICE = {
    **dict.fromkeys(["success", "failure"], "indent it under `outcomes:`"),
    **dict.fromkeys(["against", "target"], "indent it under `check:`, beside the check's `type:`"),
    **dict.fromkeys(["condition", "when", "requires"], "write `if`"),
    **dict.fromkeys(["next", "jump"], "write `goto`"),
    "then": "write `goto` for a scene, or `text` for words",
    **dict.fromkeys(["cost", "costs", "pay"], "on a choice, write `price`"),
    "menu": "write `goto: {menu: ...}`",
    "choices": "line it up with the `text:` above; to go on after the choices, use `then`",
    **dict.fromkeys(
        ["join", "use", "sequence", "cycle", "shuffle"], "it goes on a passage, so indent it under `text:`"
    ),
    "elif": "put another `if` under `else:`",
    "else": "use `locked` to say why a choice is shut, or put `if` and `else` under `text:`",
    "introduces": "it goes on a passage, so under `text:` write `- text:` with `introduces:` lined up below it",
    "always": "it goes at the top of a file, not indented; here, write `assume`",
    "ending": "only a scene can end the story, so `goto` one that has it",
}
SCENE_SIGNS = ("text", "choices", "ending")


class KeyReader(ValueReader):
    """A reader of lists and mappings, as well as single values."""

    def __init__(self, files: Diagnostics) -> None:
        super().__init__(files)
        self.silences: list[Silence] = []
        self.tables: dict[int, tuple[Fields, list[str]]] = {}

    def items(self, node: Node) -> list[Node]:
        return [item for item in (node.items if isinstance(node, Seq) else [node]) if not is_empty(item)]

    def pairs(self, node: Node) -> Iterable[tuple[Scalar, Node]]:
        if isinstance(node, Map):
            return node.pairs.values()
        if isinstance(node, Seq):
            if node.flow and not node.items:
                return ()
            self.mislay(node)
            remedy = "use braces in place of the brackets" if node.flow else "remove the dashes"
            raise Problem("bad-value", f"this takes `key: value` lines, not a list; {remedy}", node.where)
        text = self.scalar(node)
        if node.empty or (node.plain and text in NULLS):
            return ()
        self.mislay(node)
        if node.plain and re.match(r"[\w.]+:\S", text):
            raise traps.tight_colon(text, node.where)
        if found := re.fullmatch(r"(\w+) *([-+]?)= *(.+)", text[:80]):
            value = f"{found[1]} {found[2]} {found[3]}" if found[2] else found[3]
            remedy = f"write `{found[1]}: {value}` on the next line, indented"
        elif found := re.fullmatch(r"(\w+) *[-+] *\w+", text[:80]):
            remedy = f"write `{found[1]}: {found[0]}` on the next line, indented"
        else:
            remedy = "put each key on an indented line of its own, with `: ` after it"
        raise Problem("bad-value", f"this takes `key: value` lines, not {quoted(text)}; {remedy}", node.where)

    def mislay(self, node: Node) -> None:
        """Notes the names that a faulty value may have been meant to declare."""
        if isinstance(node, Scalar):
            self.files.mislaid.update(names_in(node.text[:1000]))
        elif isinstance(node, Map):
            self.files.mislaid.update(node.pairs)
        else:
            self.files.mislaid.update(name for item in node.items if isinstance(item, Map) for name in item.pairs)

    def caseless(self, node: Node, own: Collection[str] = ()) -> dict[str, tuple[Scalar, Node]]:
        """A mapping by lower-case key, apart from the scenario's `own` names."""
        found: dict[str, tuple[Scalar, Node]] = {}
        for key, value in self.pairs(node):
            name = as_declared(key.text, own)
            if name not in own:
                name = name.lower()
            if name in found and isinstance(node, Map) and found[name][0].text not in node.merged:
                self.record(traps.duplicate(key, found[name][0]))
            else:
                found[name] = key, value
        return found

    def keys(self, node: Node, fields: Fields, what: str) -> dict[str, Node]:
        """The values of a mapping, by lower-case key. A key with nothing after it counts as absent."""
        found: dict[str, Node] = {}
        faults, parent = self.files.faults, ""
        pairs = node.pairs if type(node) is Map and node.pairs.keys() <= fields.keys() else self.caseless(node)
        for name, (key, value) in pairs.items():
            if name not in fields:
                if parent and not nearest(name, fields):
                    if parent not in found:  # one message serves all the lines that belong under it
                        message = (
                            f"`{parent}` has nothing under it; indent {quoted(key.text)}, and any more of its lines"
                        )
                        self.report("unknown-key", message, key.where)
                    found[parent] = Spoiled(key.where)
                    self.files.mislaid.add(key.text)
                elif (meant := self.unknown_key(key, value, node, fields, what)) and meant not in pairs:
                    # Reading on as if it were spelt right spares the writer the errors that would follow from it.
                    found[meant] = Spoiled(value.where) if isinstance(value, Scalar) else value
            elif (
                type(value) is not Scalar
                or value.style
                or (value.text and value.text not in NULLS)
                or (value.text and fields[name].kind in TAKEN_AS_TYPED)
            ):
                found[name] = value
            elif fields[name].kind in (kinds.PROSE, kinds.LABEL):
                self.attempt(self.prose, value)  # it may only look empty, because YAML took its words for a comment
            elif name in PARENTS:
                parent = name
        if "ignore" in found and isinstance(node, Map):
            codes = [self.attempt(self.word, item, SILENCEABLE) for item in self.items(found["ignore"])]
            self.silences += [Silence(code, node.where, node.end) for code in codes if code]
        for name in self.required(fields):
            if name not in found:
                if self.files.faults == faults:
                    hint = fields[name].help[0].lower() + fields[name].help[1:].rstrip(".")
                    self.report("missing-key", f"{what} needs `{name}`; add it ({hint})", node.where)
                found[name] = Spoiled(node.where)
        return found

    def refuse_newer(self, tree: Node, newest: int, noun: str) -> None:
        """Comes first, because a newer format's keys would otherwise be reported as mistakes."""
        for key, value in self.pairs(tree):
            number = value.text if isinstance(value, Scalar) and key.text.lower() == "format" else ""
            if WHOLE.fullmatch(number) and int(number) > newest:
                message = f"this {noun} is format {number}, and this Tin Soul reads up to {newest}; upgrade Tin Soul"
                raise Problem("newer-format", message, value.where)

    def required(self, fields: Fields) -> list[str]:
        if id(fields) not in self.tables:  # keeping the table keeps its id from being used again
            self.tables[id(fields)] = fields, [name for name, field in fields.items() if field.required]
        return self.tables[id(fields)][1]

    def unknown_key(self, key: Scalar, value: Node, owner: Node, fields: Fields, what: str) -> str | None:
        """Reports it, and gives the key that was probably meant."""
        assert isinstance(owner, Map)
        meant, first = nearest(key.text, fields), key is next(iter(owner.pairs.values()))[0]
        self.files.mislaid.add(key.text)
        wordy = isinstance(value, Scalar) and "text" in fields and (" " in key.text or not key.text.islower())
        alone = len(owner.pairs) == 1
        passage = (
            alone and "cases" in fields and isinstance(value, Scalar) and key.text not in {*SCENE, *CHOICE, *ADVICE}
        )
        if key.text[:1] in "-–—•" and meant:
            self.report("yaml", "an entry of a list starts with a plain dash and a space; write `- `", key.where)
        elif "choice" in fields and first and not meant and not owner.get("choice") and not key.text.islower():
            self.report(
                "unknown-key", "a choice starts with its own key; write `- choice: ` before its label", key.where
            )
        elif wordy and owner.flow and not first and not meant:
            self.record(traps.comma_in_braces(key, None))
        elif "title" not in fields and ((wordy and (alone or not (meant or owner.flow))) or (passage and not meant)):
            self.record(self.colon_in(key, value, owner.flow))
            return None
        else:
            if meant:
                cure = f"did you mean `{meant}`?"
            elif key.text.lower() in ADVICE:
                cure = ADVICE[key.text.lower()]
            elif key.text.lower().startswith("if "):
                cure = f"put the colon straight after it, as in {quoted('if: ' + key.text[3:])}"
            elif not fields:
                cure = "remove it"
            elif "title" in fields and isinstance(value, Map) and any(map(value.get, SCENE_SIGNS)):
                cure = "if it is a scene, line it up with the other scenes under `scenes`"
            else:
                cure = f"check its indentation, or use {listed(fields)}"
                self.mislay(value if isinstance(value, Map) else key)
            self.report("unknown-key", f"{what} has no key {quoted(key.text)}; {cure}", key.where)
        return meant
