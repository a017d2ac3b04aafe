"""A scenario's title and blurb, read without loading its scenes."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml

from adventure.core.limits import SIZE_LIMIT
from adventure.load.loader import files_of
from adventure.load.yaml.decoding import as_text
from adventure.load.yaml.parsing import event_source


class Cover(NamedTuple):
    """What the title menu shows of a story."""

    title: str
    blurb: str
    rules: str


def cover(path: Path) -> Cover:
    """A scenario's cover, as far as it can be read. What is wrong with the file is reported when it is opened."""
    found: dict[str, str] = {}
    with suppress(OSError, yaml.YAMLError), files_of(path)[0].open("rb") as file:
        nodes = top_level_nodes(as_text(file.read(SIZE_LIMIT)))
        for key in nodes:
            value = next(nodes, "")
            if key.lower() in Cover._fields:
                found[key.lower()] = " ".join(value.split())
            if len(found) == len(Cover._fields):
                break
    return Cover(found.get("title") or path.stem, found.get("blurb", ""), found.get("rules", "").lower())


def top_level_nodes(text: str) -> Iterator[str]:
    """The keys and values of a file's outermost mapping, by turns. Anything but a scalar comes as empty text."""
    depth = 0
    for event in iter(event_source(text), None):
        if depth == 1 and isinstance(event, yaml.NodeEvent):
            yield event.value if isinstance(event, yaml.ScalarEvent) else ""
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
