"""A scenario's title and blurb, read without loading its scenes."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml

from adventure.load.loader import files_of


class Cover(NamedTuple):
    title: str
    blurb: str
    rules: str


def cover(path: Path) -> Cover:
    """Stops as soon as it has them all. Whatever is wrong with the file is reported when the story is opened."""
    found: dict[str, str] = {}
    depth, top = 0, []
    with suppress(OSError, yaml.YAMLError), files_of(path)[0].open("rb") as file:
        for event in yaml.parse(file, yaml.CBaseLoader):
            if depth == 1 and isinstance(event, yaml.NodeEvent):
                top.append(getattr(event, "value", ""))  # keys and values by turns
                if len(top) % 2 == 0 and top[-2].lower() in Cover._fields:
                    found[top[-2].lower()] = top[-1]
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if len(found) == len(Cover._fields):
                break
    title, blurb, rules = (" ".join(found.get(key, "").split()) for key in Cover._fields)
    return Cover(title or path.stem, blurb, rules.lower())
