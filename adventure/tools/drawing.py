"""A story's map as an outline, as Mermaid and as DOT. A writer's words never become part of a diagram's syntax."""

import codecs
import re
from collections.abc import Iterator

from adventure.core.problems import printable
from adventure.core.wrapping import columns, shortened, wrap
from adventure.load.keys import UNRANKED
from adventure.tools.story_map import MapEdge, MapNode, StoryMap, percent

LABEL_WIDTH = 26
LABEL_LENGTH = 50
NOTE_WIDTH = 70
MERMAID_EDGES, MERMAID_LENGTH = 500, 50_000  # past these, Mermaid draws nothing unless its host raises them

FILLS = {
    "victory": "#cdeccd",
    "partial": "#fbeab8",
    "defeat": "#f4c9c5",
    "unranked": "#e4dcf2",
    "start": "#d3e4fa",
    "elsewhere": "#ffffff",
}
PLAIN_FILL = "#f3f1ec"
DOT_SHAPES = {"scene": "", "ending": ", peripheries=2", "junction": ", shape=hexagon"}
MERMAID_SHAPES = {"scene": ("(", ")"), "ending": ("([", "])"), "junction": ("{{", "}}")}
# Anything that Mermaid or its Markdown could act on. It even finds `direction LR` inside a quoted label.
MERMAID_SIGNS = re.compile(r"[^\w ,'?!.]|_|(?<![^\W\d])\.|\.(?=\S)|(?<=direction) ", re.IGNORECASE)
MAP_OPENING = re.compile(
    r"digraph story \{\n  graph \[label="
    r"|flowchart TD\n  heading\["
    r"|.*\n(Odds under .*\n(.+\n)*)?\n(== .* ==\n.*(  \(\w.*\)\n|\n  -> )|.*  \(start[,)])"  # an outline's first scene
)


def one_line(text: str, most: int = LABEL_LENGTH) -> str:
    """A label cut between words. It keeps the mark that says which side of a check it is."""
    side = next((side for side in (" [success]", " [failure]") if text.endswith(side)), "")
    text = re.sub(" +", " ", printable(text.removesuffix(side)[:1000])).strip(" ")
    return shortened(text, most) + side


def kind_and_share(edge: MapEdge) -> list[str]:
    kind = [] if edge.kind in ("goto", "storylet") else [edge.kind]
    return kind + ([] if edge.share is None else [percent(edge.share)])


def note_lines(story: StoryMap, width: int = NOTE_WIDTH) -> list[str]:
    return [line for note in story.notes for line in wrap(printable(note), width)]


def is_map(head: bytes) -> bool:
    """Whether a file that begins with these bytes is a map, in any of its three forms."""
    encoding = "utf-16" if head.startswith(codecs.BOM_UTF16_LE) else "utf-8-sig"  # as PowerShell's `>` writes it
    return bool(MAP_OPENING.match(head.decode(encoding, "replace").replace("\r\n", "\n")))


def outline(story: StoryMap, width: int) -> Iterator[str]:
    yield printable(story.title)
    yield from note_lines(story, width)
    chapters = story.chapters()
    for chapter, nodes in chapters.items():
        yield ""
        if chapter or len(chapters) > 1:
            yield f"== {one_line(chapter, 200) or 'No chapter'} =="
        for node in nodes:
            marks = f"({', '.join(node.marks)})" if node.marks else ""
            yield "  ".join(filter(None, [printable(node.name), one_line(node.title, 200), marks]))
            for edge in node.edges:
                yield from outline_edge(edge, story.nodes[edge.to], node, width)


def outline_edge(edge: MapEdge, to: MapNode, source: MapNode, width: int) -> Iterator[str]:
    notes = kind_and_share(edge) + (["ending" if to.ending == UNRANKED else to.ending] if to.ending else [])
    notes += [f"in {one_line(to.chapter)}"] if to.chapter not in ("", source.chapter) else []
    head = f"  -> {printable(to.name)}" + (f" ({', '.join(notes)})" if notes else "")
    labels = [one_line(label, max(LABEL_LENGTH, width - 17)) for label in edge.labels]
    if len(labels) == 1 and columns(head) + columns(labels[0]) + 2 <= width:
        yield f"{head}: {labels[0]}"
    else:
        yield head
        yield from (f"       {label}" for label in labels)


def folded(lines: list[str]) -> list[str]:
    return [part for line in lines for part in wrap(line, LABEL_WIDTH)]


def node_lines(node: MapNode) -> list[str]:
    return [one_line(text) for text in (node.name, node.title, *node.marks, *node.calls) if text]


def edge_lines(edge: MapEdge) -> list[str]:
    first, rest = edge.labels[:1], edge.labels[1:]
    others = [f"or {len(rest)} others"] if len(rest) > 1 else [f"or {label}" for label in rest]
    return folded([one_line(text) for text in (" ".join(kind_and_share(edge)), *first, *others) if text])


def fill_name(node: MapNode) -> str:
    """The node's key in `FILLS`, if it has one."""
    if node.ending in FILLS:
        return node.ending
    if node.start:
        return "start"
    return "elsewhere" if node.elsewhere else ""


def shape_name(node: MapNode) -> str:
    if node.ending:
        return "ending"
    return "junction" if node.is_junction else "scene"


def is_dashed(edge: MapEdge) -> bool:
    return edge.kind != "goto"


def dot_text(*lines: str) -> str:
    escaped = (line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines)
    return '"' + "\\n".join(escaped) + '"'


def dot(story: StoryMap) -> Iterator[str]:
    names = {key: f"n{number}" for number, key in enumerate(story.nodes)}
    heading = dot_text(*filter(None, [one_line(story.title, 200), *note_lines(story)]))
    yield "digraph story {"
    yield f'  graph [label={heading}, labelloc=t, fontname="Helvetica", fontsize=18]'
    yield f'  node [shape=box, style="rounded,filled", fillcolor="{PLAIN_FILL}", fontname="Helvetica", fontsize=12]'
    yield '  edge [color="#777777", fontname="Helvetica", fontsize=10]'
    for number, (chapter, nodes) in enumerate(story.chapters().items()):
        if chapter:
            yield f"  subgraph cluster_{number} {{"
            yield f'    graph [label={dot_text(one_line(chapter))}, labeljust=l, color="#aaaaaa", bgcolor="#fcfcfa"]'
        for node in nodes:
            shape = DOT_SHAPES[shape_name(node)]
            fill = f', fillcolor="{FILLS[fill_name(node)]}"' if fill_name(node) else ""
            label = dot_text(*folded(node_lines(node)))
            yield f"{'  ' * (1 + bool(chapter))}{names[node.key]} [label={label}{shape}{fill}]"
        if chapter:
            yield "  }"
    for node in story.nodes.values():
        for edge in node.edges:
            lines = edge_lines(edge)
            attributes = [f"label={dot_text(*lines)}"] if lines else []
            if is_dashed(edge):
                attributes.append("style=dashed")
            if edge.share:
                attributes.append(f"penwidth={1 + 2 * edge.share:.1f}")
            given = ", ".join(attributes)
            yield f"  {names[node.key]} -> {names[edge.to]}" + (f" [{given}]" if given else "")
    yield "}"


def mermaid_text(*lines: str) -> str:
    return '"' + "<br>".join(MERMAID_SIGNS.sub(lambda sign: f"#{ord(sign[0])};", line) for line in lines) + '"'


def mermaid(story: StoryMap) -> Iterator[str]:
    names = {key: f"n{number}" for number, key in enumerate(story.nodes)}
    yield "flowchart TD"
    yield f"  heading[{mermaid_text(one_line(story.title, 200) or 'Untitled', *note_lines(story))}]"
    for number, (chapter, nodes) in enumerate(story.chapters().items()):
        if chapter:
            yield f"  subgraph chapter{number} [{mermaid_text(one_line(chapter) or '?')}]"
        for node in nodes:
            opens, closes = MERMAID_SHAPES[shape_name(node)]
            label = mermaid_text(*node_lines(node) or ["?"])
            yield f"{'  ' * (1 + bool(chapter))}{names[node.key]}{opens}{label}{closes}"
        if chapter:
            yield "  end"
    for node in story.nodes.values():
        for edge in node.edges:
            label = f"|{mermaid_text(*lines)}|" if any(lines := edge_lines(edge)) else ""
            yield f"  {names[node.key]} {'-.->' if is_dashed(edge) else '-->'}{label} {names[edge.to]}"
    yield "  style heading fill:none,stroke:none,font-weight:bold"
    for name, fill in FILLS.items():
        if members := [names[key] for key, node in story.nodes.items() if fill_name(node) == name]:
            yield f"  classDef {name} fill:{fill},stroke:#555555,color:#111111"
            yield f"  class {','.join(members)} {name}"
