"""A scenario's prose as Markdown for a proofreader, in reading order, with its conditions as asides.

It is made from the files' trees and not from the loaded story, since a proofreader needs each condition as typed.
"""

import re
from collections.abc import Iterable, Iterator

from adventure.core.wording import harmless, some
from adventure.game.transcript import escaped, prose
from adventure.load.prose import with_line_breaks
from adventure.load.read_nesting import is_passage
from adventure.load.read_text import MARKUP
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq, as_written, is_empty
from adventure.rules import fields as kinds
from adventure.story.counting import written_words
from adventure.story.model import Scenario, Scene
from adventure.story.page import set_out
from adventure.story.text import INSERT, STAR, Paragraph, Passage, Text, walk
from adventure.tools.reading_order import reading_order

TITLE_MARK = "<!-- A Tin Soul manuscript -->"
VARYING = {
    "sequence": "In turn, staying on the last",
    "cycle": "In turn, round and round",
    "random": "One at random",
    "shuffle": "Each once, at random",
}
FOREWORDS = {"locked": "While locked", "stakes": "At stake"}  # what the player reads before a beat's prose
AFTERWORDS = {"turning_point": "In the recap", "hint": "Hint"}
WAYS_BACK = {"stay": "the same choices again", "return": "where this scene was called from"}
YES = ("true", "yes", "on")
ELSEWHERE = "Outside the scenes"

Blocks = list[str]  # paragraphs of Markdown


def is_manuscript(head: bytes) -> bool:
    return head.startswith(TITLE_MARK.encode())


def code(text: str) -> str:
    text = harmless(" ".join(text.split()))
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{ticks}{text}{ticks}" if len(ticks) == 1 else f"{ticks} {text} {ticks}"


def one_line(text: str) -> str:
    return escaped(harmless(" ".join(text.split())))


def aside(words: str) -> str:
    return f"*({words})*"


def under(words: str, blocks: Blocks) -> Blocks:
    """Some blocks with an aside that covers just them."""
    if not blocks:
        return []
    if len(blocks) == 1 and "\n" not in blocks[0] and not blocks[0].startswith(("-", ">", "1.")):
        return [f"{aside(words)} {blocks[0]}"]
    return [aside(words), "\n".join(f"> {line}".rstrip() for line in "\n\n".join(blocks).split("\n"))]


def item(marker: str, blocks: Blocks) -> str:
    first, *rest = "\n\n".join(blocks).split("\n")
    return "\n".join([f"{marker} {first}", *(f"{' ' * len(marker)} {line}".rstrip() for line in rest)])


def keys_of(node: Node | None) -> dict[str, Node]:
    pairs = node.pairs.items() if isinstance(node, Map) else ()
    return {name.lower(): value for name, (_, value) in pairs if not is_empty(value)}


def entries_of(node: Node | None) -> dict[str, Node]:
    return {name: value for name, (_, value) in node.pairs.items()} if isinstance(node, Map) else {}


def items_of(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, Seq) else [node] if node else []


class Manuscript:
    """Sets out one scenario. A named passage is printed, and its words counted, where it is first used."""

    def __init__(self, scenario: Scenario, trees: list[Node]) -> None:
        self.scenario = scenario
        self.top = keys_of(trees[0])
        self.sections: dict[str, dict[str, Node]] = {"scenes": {}, "passages": {}, "journal": {}, "cast": {}}
        for given in map(keys_of, trees):
            for name, section in self.sections.items():
                section |= entries_of(given.get(name))
        self.printed: set[str] = set()
        self.counted: set[Passage] = set()

    def markdown(self, only: str | None = None, counts_only: bool = False) -> str:
        """`only` names the one chapter to print."""
        chapters = reading_order(self.scenario)
        if only is not None:
            chapters = {only: chapters[only]}
        counts = {scene.id: self.count(scene.texts()) for scenes in chapters.values() for scene in scenes}
        shared = self.count(self.scenario.shared_texts()) if only is None else 0
        blocks = [TITLE_MARK, f"# {one_line(self.scenario.title)}"]
        if not counts_only:
            blocks += [one_line(words) for words in (self.scenario.author, self.scenario.blurb) if words]
            for chapter, scenes in chapters.items():
                blocks += [f"## {one_line(chapter)}"] if chapter else []
                blocks += [block for scene in scenes for block in self.scene(scene)]
            if only is None and (others := self.elsewhere()):
                blocks += [f"## {ELSEWHERE}", *others]
        return "\n\n".join([*blocks, "## Word counts", self.table(chapters, counts, shared)]) + "\n"

    def count(self, texts: Iterable[Text]) -> int:
        passages = [each for each in walk(tuple(each for text in texts for each in text)) if each not in self.counted]
        self.counted.update(passages)
        return written_words(passages)

    def table(self, chapters: dict[str, list[Scene]], counts: dict[str, int], shared: int) -> str:
        rows = ["| Chapter | Scene | Words |", "|---|---|--:|"]
        for chapter, scenes in chapters.items():
            if len(chapters) > 1 or chapter:
                total = sum(counts[scene.id] for scene in scenes)
                rows.append(
                    f"| **{one_line(chapter) or 'No chapter'}** | {some(len(scenes), 'scene')} | **{total:,}** |"
                )
            rows += [f"| | {one_line(scene.id)} | {counts[scene.id]:,} |" for scene in scenes]
        rows += [f"| **{ELSEWHERE}** | | **{shared:,}** |"] if shared else []
        rows.append(f"| **In all** | {some(len(counts), 'scene')} | **{sum(counts.values()) + shared:,}** |")
        return "\n".join(rows)

    def scene(self, scene: Scene) -> Blocks:
        given = keys_of(self.sections["scenes"][scene.id])
        title = self.text(given.get("title"))
        is_plain = isinstance(given.get("title"), Scalar) and len(title) == 1
        blocks = [f"### {title[0]} · {code(scene.id)}" if is_plain else f"### {code(scene.id)}"]
        blocks += [] if is_plain else under("Title", title)
        if scene.storylet:
            test = f", if {self.typed(given['if'])}" if "if" in given else ""
            blocks.append(aside(f"A storylet of {', '.join(map(code, scene.storylet.tags))}{test}"))
            blocks += under("Offered as", self.text(given.get("label")))
        blocks += self.beat(given)
        return [*blocks, aside(f"The end: {scene.ending}".removesuffix(": unranked"))] if scene.ending else blocks

    def elsewhere(self) -> Blocks:
        blocks: Blocks = []
        for name in self.scenario.hooks:
            blocks += under(name.replace("_", " each ").capitalize(), self.short_beat(self.top[name]))
        for name, node in self.sections["cast"].items():
            for blow, verb in (("hit", "hits"), ("miss", "misses")):
                blocks += under(f"When {code(name)} {verb}", self.short_beat(keys_of(node).get(blow)))
        for name, node in self.sections["journal"].items():
            given = keys_of(node)
            test = f", if {self.typed(given['if'])}" if "if" in given else ""
            blocks += under(
                f"Journal: {one_line(self.scenario.journal[name].name)}{test}", self.text(given.get("text"))
            )
        for name, node in self.sections["passages"].items():
            if name not in self.printed:
                blocks += under(f"The passage {code(name)}, which nothing uses", self.text(node))
        return blocks

    def typed(self, node: Node) -> str:
        return code(as_written(node))

    def short_beat(self, node: Node | None) -> Blocks:
        return self.beat(keys_of(node)) if isinstance(node, Map) else self.text(node)

    def beat(self, given: dict[str, Node]) -> Blocks:
        blocks = self.remarks(given, FOREWORDS) + self.text(given.get("text"))
        for name, value in entries_of(given.get("set")).items():
            variable = self.scenario.variables.get(name)
            if variable and variable.formula.type.name == "text":
                blocks += under(f"{code(name)} becomes", self.text(value))
        blocks += self.remarks(given, AFTERWORDS)
        blocks += under("The player is asked", self.text(keys_of(given.get("ask")).get("prompt")))
        blocks += self.way("Calls", given.get("call")) + self.way("Before the choices, goes to", given.get("interrupt"))
        blocks += [self.choice(keys_of(node)) for node in items_of(given.get("choices")) if isinstance(node, Map)]
        if "check" in given:
            blocks += self.check(given["check"])
            for degree, node in keys_of(given.get("outcomes")).items():
                blocks += under(one_line(degree.capitalize()), self.short_beat(node))
        for node in items_of(given.get("then")):
            if isinstance(node, Map) and is_passage(node):
                blocks += self.text(node)
                continue
            test = keys_of(node).get("if")
            sequel = self.short_beat(node)
            blocks += under(f"If {self.typed(test)}", sequel) if test else sequel
        return blocks + self.way("Goes to", given.get("goto"))

    def remarks(self, given: dict[str, Node], headings: dict[str, str]) -> Blocks:
        return [block for key, words in headings.items() for block in under(words, self.text(given.get(key)))]

    def choice(self, given: dict[str, Node]) -> str:
        notes = [f"if {self.typed(given['if'])}"] if "if" in given else []
        notes += ["once"] if "once" in given and as_written(given["once"]).lower() in YES else []
        notes += [f"once for each {self.typed(given['once_per'])}"] if "once_per" in given else []
        notes += [
            f"for {code(as_written(amount) + ' ' + name)}" for name, amount in entries_of(given.get("price")).items()
        ]
        label = (
            self.text(given["choice"]) if "choice" in given else [aside(f"Any {self.typed(given['offer'])} storylet")]
        )
        opening = ["**Choice:**", *([aside(", ".join(notes))] if notes else [])]
        if len(label) == 1:
            opening.insert(1, label.pop())
        return item("-", [" ".join(opening), *label, *self.beat(given)])

    def check(self, node: Node) -> Blocks:
        given = keys_of(node)
        kind = as_written(given.get("type", node)).lower()
        fields = self.scenario.rules.book.checks[kind].fields
        reasons = [text for name in fields if name in given for text in prose_in(given[name], fields[name].kind)]
        return [
            aside(f"A {code(kind)} check"),
            *(block for text in reasons for block in under("Reason", self.text(text))),
        ]

    def way(self, words: str, node: Node | None) -> Blocks:
        route = self.route(node) if node else ""
        return [aside(f"{words} {route}")] if route else []

    def route(self, node: Node) -> str:
        if isinstance(node, Scalar):
            if node.text.lower() in WAYS_BACK and node.text not in self.scenario.scenes:
                return WAYS_BACK[node.text.lower()]
            return self.typed(node) if node.text else ""
        if isinstance(node, Seq):
            return ", or else ".join(filter(None, map(self.route, node.items)))
        given = keys_of(node)
        words = "".join(self.route(given[key]) for key in ("goto", "call") if key in given)
        words += f"the choices of {self.typed(given['menu'])}" if "menu" in given else ""
        words += f"any {self.typed(given['draw'])} storylet" if "draw" in given else ""
        words += f" if {self.typed(given['if'])}" if "if" in given else ""
        return ", or else ".join(filter(None, [words, self.route(given["else"]) if "else" in given else ""]))

    def text(self, node: Node | None) -> Blocks:
        if isinstance(node, Scalar):
            return self.paragraphs(with_line_breaks(node, self.scenario.notes.sources.get(node.where.name, [])))
        if isinstance(node, Map):
            return self.passage(keys_of(node))
        return [block for each in items_of(node) for block in self.text(each)]

    def paragraphs(self, source: str) -> Blocks:
        """Prose, with each inserted value as `‹its expression›`."""
        values = []

        def mark(found: re.Match[str]) -> str:
            if found[1]:
                return STAR if found[1] == "*" else "$"
            values.append(f"‹{' '.join((found[2] or '').split())}›")
            return INSERT

        marked = MARKUP.sub(mark, source)
        return [prose(Paragraph(tuple(spans))) for spans in set_out(marked, values, keep_spaces=False)]

    def passage(self, given: dict[str, Node]) -> Blocks:
        blocks = self.text(given.get("text")) + under("A note", self.text(given.get("note")))
        for mode, words in VARYING.items():
            if mode in given:
                items = [self.text(each) or [aside("Nothing")] for each in items_of(given[mode])]
                blocks += [aside(words), *(item(f"{number}.", each) for number, each in enumerate(items, 1))]
        for case, node in entries_of(given.get("cases")).items():
            blocks += under(f"If {self.typed(given['by'])} is {code(case)}", self.text(node))
        if "lines" in given:
            blocks += self.lines(given["lines"])
        if "use" in given:
            blocks += self.named(as_written(given["use"]))
        joins = "join" in given and as_written(given["join"]).lower() in (*YES, "tight")
        notes = [f"if {self.typed(given['if'])}"] if "if" in given else []
        notes += ["running on"] if joins else []
        if notes:
            words = ", ".join(notes)
            blocks = under(words[0].upper() + words[1:], blocks or [aside("Nothing")])
        return blocks + under("Otherwise, running on" if joins else "Otherwise", self.text(given.get("else")))

    def lines(self, node: Node) -> Blocks:
        if isinstance(node, Scalar):
            lines = [line for each in node.text.split("\n") for line in self.paragraphs(each)]
        else:
            lines = self.text(node)
        return lines if any("\n" in line for line in lines) else ["\\\n".join(lines)] if lines else []

    def named(self, name: str) -> Blocks:
        if name in self.printed or name not in self.sections["passages"]:
            return [aside(f"The passage {code(name)}, as above")]
        self.printed.add(name)
        return under(f"The passage {code(name)}", self.text(self.sections["passages"][name]))


def prose_in(node: Node, kind: kinds.Kind) -> Iterator[Node]:
    """The story's own words among the values of a check."""
    match kind:
        case kinds.PROSE:
            yield node
        case kinds.ListOf(each):
            yield from (text for value in items_of(node) for text in prose_in(value, each))
        case kinds.Record(fields, short):
            given = keys_of(node) if isinstance(node, Map) else {short: node}
            yield from (text for name in fields if name in given for text in prose_in(given[name], fields[name].kind))
