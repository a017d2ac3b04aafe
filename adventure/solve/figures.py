"""What an analysis finds out about a story, whether exactly or by sampling."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from adventure.engine.nodes import Attempt, Enter, Menu, Node
from adventure.solve.layout import Layout


class CoverageKey(NamedTuple):
    """Something that a player may come across: a scene, one of its choices, or a degree of one of its checks.

    A scene's own check has an empty `choice`.
    """

    scene: str
    choice: str = ""
    degree: str = ""


def check_of(node: Attempt) -> CoverageKey:
    """The choice or scene that a check belongs to. A foe's strike counts towards the choice that provoked it."""
    return CoverageKey(node.scene.id, node.owner)


def coverage_at(node: Node) -> Iterator[CoverageKey]:
    """What can be met at a node, in the order of a menu's moves, or of a check's degrees."""
    if isinstance(node, Enter) and not node.resumes:
        yield CoverageKey(node.scene.id)
    elif isinstance(node, Menu):
        yield from (CoverageKey(node.scene.id, entry.choice.id) for entry in node.entries)
    elif isinstance(node, Attempt) and node.trial:
        yield from (CoverageKey(node.scene.id, node.owner, degree) for degree in node.check.degrees)


def repeatable(layout: Layout) -> set[CoverageKey]:
    """What one play might meet more than once."""
    seen, again, once = set[CoverageKey](), set[CoverageKey](), set[tuple[str, str]]()
    for node in layout.nodes:
        for key in coverage_at(node):
            if key in seen or node in layout.looped:
                again.add(key)
            seen.add(key)
        if isinstance(node, Menu):
            once.update((node.scene.id, entry.choice.id) for entry in node.entries if entry.choice.once)
    return {key for key in again if key[:2] not in once}


def tally() -> defaultdict[Any, float]:
    return defaultdict(float)


@dataclass
class Figures:
    """A story's figures. Each is for one play: a chance, or an expected amount."""

    endings: defaultdict[str, float] = field(default_factory=tally)
    faults: defaultdict[str, float] = field(default_factory=tally)  # plays stopped by the scenario's errors
    endless: float = 0
    lost: float = 0
    decisions: float = 0  # in plays that end; a play that does not end adds none
    times: defaultdict[CoverageKey, float] = field(default_factory=tally)
    seen: defaultdict[CoverageKey, float] = field(default_factory=tally)  # at least once
    unsure: set[CoverageKey] = field(default_factory=set)  # those whose `seen` the exact analysis could not give
    reserve: defaultdict[str, float] = field(default_factory=tally)  # summed over each scene's entries
    left: defaultdict[int, float] = field(default_factory=tally)  # the chance of each reserve at an ending
    cost: defaultdict[CoverageKey, float] = field(default_factory=tally)  # reserve lost to each check and its outcome

    @property
    def unfinished(self) -> float:
        return self.endless + sum(self.faults.values())
