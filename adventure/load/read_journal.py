"""Reads the entries under `journal`."""

from adventure.core.problems import Problem, quoted
from adventure.core.sheet import FLAG
from adventure.load import keys
from adventure.load.read_text import TextReader
from adventure.load.yaml.nodes import Map, Node, Scalar, is_empty
from adventure.rules.fields import LABEL, ListOf
from adventure.story.journal import JournalEntry
from adventure.story.text import Text, Vary, walk

NAME_LIMIT = 200  # characters


class JournalReader:
    """Reads entries. It comes after the scenes, since an entry must know whether anything introduces it."""

    def __init__(self, texts: TextReader) -> None:
        self.texts = texts
        self.reader = texts.reader

    def entry(self, node: Node, key: Scalar) -> JournalEntry:
        reader, attempt = self.reader, self.reader.attempt
        entry = reader.name(key)
        if type(node) is Scalar and not is_empty(node):
            message = "an entry of the journal has keys; put these words after `name:` or `text:`, on a line below"
            raise Problem("bad-value", message, node.where)
        self.texts.owner, self.texts.size = f"journal:{entry}", 0
        silences = len(reader.silences)
        given = reader.keys(node, keys.JOURNAL_ENTRY, "an entry of the journal")
        silenced = any(silence.code == "not-introduced" for silence in reader.silences[silences:])
        for name in ("if", "under"):
            if name in given and "text" not in given:
                message = f"an entry with no `text` is never shown, so `{name}` does nothing; add `text`, or remove it"
                reader.report("conflict", message, given[name].where)
        also = reader.items(given["also"]) if "also" in given else []
        return JournalEntry(
            id=entry,
            name=attempt(self.name, given.get("name")) or entry.replace("_", " ").strip().capitalize() or entry,
            also=tuple(filter(None, (attempt(self.name, each) for each in also))),
            under=attempt(reader.label, given.get("under")) or "",
            test=attempt(reader.formula, given.get("if"), FLAG),
            text=attempt(self.text, given.get("text")),
            introduced=entry in self.texts.facts.introduced,
            silenced=silenced,
            was=attempt(reader.value, given.get("was"), ListOf(LABEL)) or (),
            where=node.where if isinstance(node, Map) else key.where,
        )

    def name(self, node: Node) -> str:
        name = self.reader.label(node)
        if "${" in name:
            raise Problem("bad-value", "a name is fixed words; put what changes in the entry's `text`", node.where)
        if not any(char.isalnum() for char in name):
            raise Problem("bad-value", f"{quoted(name)} has no letter or digit; write the name as shown", node.where)
        if len(name) > NAME_LIMIT:
            raise Problem("too-big", f"a name has up to {NAME_LIMIT} characters; put the rest in `text`", node.where)
        return name

    def text(self, node: Node) -> Text:
        text = self.texts.aside(node, "the journal")
        for passage in walk(text):
            if isinstance(passage, Vary):
                message = f"the journal can be read at any time, so it cannot have a `{passage.mode}`; use `if` or `by`"
                raise Problem("conflict", message, node.where)
        return text
