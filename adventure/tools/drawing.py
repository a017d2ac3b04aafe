"""A story's map as an outline, as Mermaid and as DOT. A writer's words never become part of a diagram's syntax."""

import re
from collections.abc import Iterator

from adventure.core.problems import printable
from adventure.core.wrapping import columns, shortened, wrap
from adventure.tools.story_map import Stop, StoryMap, Way, percent

LABEL_WIDTH = 26
LABEL_LENGTH = 50
MERMAID_EDGES, MERMAID_LENGTH = 500, 50_000  # past these, Mermaid draws nothing unless its host raises them

FILLS = {"victory": "#cdeccd", "partial": "#fbeab8", "defeat": "#f4c9c5", "start": "#d3e4fa", "elsewhere": "#ffffff"}
PLAIN_FILL = "#f3f1ec"
# Anything that Mermaid or its Markdown could act on. It even finds `direction LR` inside a quoted label.
MERMAID_SIGNS = re.compile(r"[^\w ,'?!.]|_|(?<![^\W\d])\.|\.(?=\S)|(?<=direction) ", re.IGNORECASE)


def brief(text: str, most: int = LABEL_LENGTH) -> str:
    """A long label is cut between words, and keeps the mark that says which side of a check it is."""
    side = next((side for side in (" [success]", " [failure]") if text.endswith(side)), "")
    text = re.sub(" +", " ", printable(text.removesuffix(side)[:1000])).strip(" ")
    return shortened(text, most) + side


def kind_and_share(way: Way) -> list[str]:
    kind = [] if way.kind in ("goto", "storylet") else [way.kind]
    return kind + ([] if way.share is None else [percent(way.share)])


def outline(drawn: StoryMap, width: int) -> Iterator[str]:
    yield printable(drawn.title)
    yield from [drawn.note] if drawn.note else []
    chapters = drawn.chapters()
    for chapter, stops in chapters.items():
        yield ""
        if chapter or len(chapters) > 1:
            yield f"== {brief(chapter, 200) or 'No chapter'} =="
        for stop in stops:
            marks = f"({', '.join(stop.marks)})" if stop.marks else ""
            yield "  ".join(filter(None, [printable(stop.name), brief(stop.title, 200), marks]))
            for way in stop.ways:
                yield from outline_way(way, drawn.stops[way.to], stop, width)


def outline_way(way: Way, to: Stop, source: Stop, width: int) -> Iterator[str]:
    notes = kind_and_share(way) + ([to.ending] if to.ending else [])
    notes += [f"in {brief(to.chapter)}"] if to.chapter not in ("", source.chapter) else []
    head = f"  -> {printable(to.name)}" + (f" ({', '.join(notes)})" if notes else "")
    labels = [brief(label, max(LABEL_LENGTH, width - 17)) for label in way.labels]
    if len(labels) == 1 and columns(head) + columns(labels[0]) + 2 <= width:
        yield f"{head}: {labels[0]}"
    else:
        yield head
        yield from (f"       {label}" for label in labels)


def folded(lines: list[str]) -> list[str]:
    return [part for line in lines for part in wrap(line, LABEL_WIDTH)]


def stop_lines(stop: Stop) -> list[str]:
    return [brief(text) for text in (stop.name, stop.title, *stop.marks, *stop.calls) if text]


def way_lines(way: Way) -> list[str]:
    first, rest = way.labels[:1], way.labels[1:]
    others = [f"or {len(rest)} others"] if len(rest) > 1 else [f"or {label}" for label in rest]
    return folded([brief(text) for text in (" ".join(kind_and_share(way)), *first, *others) if text])


def look(stop: Stop) -> str:
    return stop.ending or ("start" if stop.start else "elsewhere" if stop.elsewhere else "")


def is_dashed(way: Way) -> bool:
    return way.kind != "goto"


def dot_text(*lines: str) -> str:
    escaped = (line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines)
    return '"' + "\\n".join(escaped) + '"'


def dot(drawn: StoryMap) -> Iterator[str]:
    names = {key: f"n{number}" for number, key in enumerate(drawn.stops)}
    heading = dot_text(*filter(None, [brief(drawn.title, 200), drawn.note]))
    yield "digraph story {"
    yield f'  graph [label={heading}, labelloc=t, fontname="Helvetica", fontsize=18]'
    yield f'  node [shape=box, style="rounded,filled", fillcolor="{PLAIN_FILL}", fontname="Helvetica", fontsize=12]'
    yield '  edge [color="#777777", fontname="Helvetica", fontsize=10]'
    for number, (chapter, stops) in enumerate(drawn.chapters().items()):
        if chapter:
            yield f"  subgraph cluster_{number} {{"
            yield f'    graph [label={dot_text(brief(chapter))}, labeljust=l, color="#aaaaaa", bgcolor="#fcfcfa"]'
        for stop in stops:
            shape = ", peripheries=2" if stop.ending else ", shape=hexagon" if stop.is_junction else ""
            fill = f', fillcolor="{FILLS[look(stop)]}"' if look(stop) else ""
            label = dot_text(*folded(stop_lines(stop)))
            yield f"{'  ' * (1 + bool(chapter))}{names[stop.key]} [label={label}{shape}{fill}]"
        if chapter:
            yield "  }"
    for stop in drawn.stops.values():
        for way in stop.ways:
            lines = way_lines(way)
            looks = {
                f"label={dot_text(*lines)}": lines,
                "style=dashed": is_dashed(way),
                f"penwidth={1 + 2 * (way.share or 0):.1f}": way.share,
            }
            given = ", ".join(key for key, holds in looks.items() if holds)
            yield f"  {names[stop.key]} -> {names[way.to]}" + (f" [{given}]" if given else "")
    yield "}"


def mermaid_text(*lines: str) -> str:
    return '"' + "<br>".join(MERMAID_SIGNS.sub(lambda sign: f"#{ord(sign[0])};", line) for line in lines) + '"'


def mermaid(drawn: StoryMap) -> Iterator[str]:
    names = {key: f"n{number}" for number, key in enumerate(drawn.stops)}
    yield "flowchart TD"
    yield f"  heading[{mermaid_text(*filter(None, [brief(drawn.title, 200) or 'Untitled', drawn.note]))}]"
    for number, (chapter, stops) in enumerate(drawn.chapters().items()):
        if chapter:
            yield f"  subgraph chapter{number} [{mermaid_text(brief(chapter) or '?')}]"
        for stop in stops:
            opens, closes = ("([", "])") if stop.ending else ("{{", "}}") if stop.is_junction else "()"
            label = mermaid_text(*stop_lines(stop) or ["?"])
            yield f"{'  ' * (1 + bool(chapter))}{names[stop.key]}{opens}{label}{closes}"
        if chapter:
            yield "  end"
    for stop in drawn.stops.values():
        for way in stop.ways:
            label = f"|{mermaid_text(*lines)}|" if any(lines := way_lines(way)) else ""
            yield f"  {names[stop.key]} {'-.->' if is_dashed(way) else '-->'}{label} {names[way.to]}"
    yield "  style heading fill:none,stroke:none,font-weight:bold"
    for name, fill in FILLS.items():
        if members := [names[key] for key, stop in drawn.stops.items() if look(stop) == name]:
            yield f"  classDef {name} fill:{fill},stroke:#555555,color:#111111"
            yield f"  class {','.join(members)} {name}"
