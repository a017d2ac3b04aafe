"""Carries a writer's comments over from a walkthrough's file to its rewritten text."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import yaml

from adventure.game.walkthrough import HEADER, NOWHERE, WrittenStep
from adventure.load.yaml.parsing import event_source


class Comment(NamedTuple):
    """A comment and its line. It is `alone` if nothing else is on that line."""

    line: int
    words: str
    alone: bool


def with_comments(old: str, new: str, steps: Sequence[WrittenStep]) -> str:
    """The `new` text, with each comment of the `old` beside the key or step that it was beside before.

    `steps` are those of the new text, with their places in the old. The comments of one that has gone pass to the next.
    """
    lines = new.removesuffix("\n").split("\n")
    places = line_map(old, new, steps)
    starts = sorted(places)
    runs_on = {line_of(event) for event in events_in(new) if is_long_quotation(event)}
    above: dict[int, list[str]] = defaultdict(list)
    beside: dict[int, str] = {}
    for comment in comments_in(old):
        if comment.words == HEADER.strip():
            continue
        # One at the end of a line belongs to what has begun by then, and one on its own to what comes next.
        index = bisect_right(starts, comment.line) - (not comment.alone)
        owner = places[starts[index]] if 0 <= index < len(starts) else None
        if owner is not None and not comment.alone and owner not in beside and owner not in runs_on:
            beside[owner] = comment.words
        else:
            later = (places[start] for start in starts[max(0, index) :])
            above[next((line for line in later if line is not None), len(lines))].append(comment.words)
    kept = []
    for number, line in enumerate(lines):
        indent = line.removesuffix(line.lstrip())
        kept += [indent + words for words in above[number]]
        kept.append(f"{line}  {beside[number]}" if number in beside else line)
    return "\n".join([*kept, *above[len(lines)]]) + "\n"


def line_map(old: str, new: str, steps: Sequence[WrittenStep]) -> dict[int, int | None]:
    """For the line on which each old key or step begins, the line where it is now, or None if it has gone."""
    (old_keys, old_steps), (new_keys, new_steps) = starts_in(old), starts_in(new)
    places: dict[int, int | None] = dict.fromkeys(old_steps)
    places |= {line: new_keys.get(key) for key, line in old_keys.items()}
    for step, line in reversed(list(zip(steps, new_steps, strict=True))):
        if step.where is not NOWHERE:
            places[step.where.line] = line
    return places


def events_in(text: str) -> Iterator[Any]:
    return iter(event_source(text), None)


def starts_in(text: str) -> tuple[dict[str, int], list[int]]:
    """The line of each of a walkthrough's own keys, and of each step."""
    keys: dict[str, int] = {}
    steps = []
    depth, key, at_key = 0, "", True
    for event in events_in(text):
        if isinstance(event, yaml.NodeEvent) and depth == 1:
            if at_key:
                key = getattr(event, "value", "").lower()
                keys[key] = line_of(event)
            at_key = not at_key
        elif isinstance(event, yaml.NodeEvent) and depth == 2 and key == "steps":
            steps.append(line_of(event))
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
    return keys, steps


def is_long_quotation(event: Any) -> bool:
    """Whether a value runs on from its first line, so that no comment can follow there."""
    return getattr(event, "style", "|") != "|" and event.end_mark.line > event.start_mark.line


def line_of(event: Any) -> int:
    return int(event.start_mark.line)


def comments_in(text: str) -> Iterator[Comment]:
    """A `#` begins a comment wherever it is outside a value."""
    lines = text.split("\n")
    after_values = [0] * len(lines)  # for each line, the column at which its last value ends
    for event in events_in(text):
        start, end = event.start_mark, event.end_mark
        if getattr(event, "value", ""):
            opens_block = event.style in ("|", ">")  # and that line may have a comment
            for number in range(start.line + opens_block, min(end.line + 1, len(lines))):
                after_values[number] = end.column if number == end.line else len(lines[number])
    for number, (line, column) in enumerate(zip(lines, after_values, strict=True)):
        found = line.find("#", column)
        if found >= 0:
            yield Comment(number, line[found:].rstrip(), alone=not line[:found].strip())
