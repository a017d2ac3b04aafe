"""What an edit changed: the differences between two versions of a story, beyond its headline figures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from adventure.playtest.comparison import Compared, seen_cells, stands_apart
from adventure.playtest.names import Names
from adventure.playtest.settings import settings_of
from adventure.playtest.stakes import ranked_checks
from adventure.reports.model import Block, Cell, Number, Points, Prose, Section, Table
from adventure.solve.figures import CoverageKey

USUAL_SHIFTS = 10
USUAL_NAMES = 8


class Shift(NamedTuple):
    """A chance that differs between the versions."""

    what: str
    before: Number
    after: Number

    @property
    def change(self) -> float:
        return self.after.value - self.before.value


def parts_of(names: Names) -> dict[CoverageKey, str]:
    """Every scene and choice, in words."""
    scenes = names.scenario.scenes.values()
    found = {CoverageKey(scene.id): f"the {'ending' if scene.ending else 'scene'} {scene.id}" for scene in scenes}
    return found | {key: names.choice(key) for key in names.choices}


def edits(old: Names, new: Names) -> dict[str, list[str]]:
    """What has been added and removed, and the settings and ranks that have changed."""
    before, after = parts_of(old), parts_of(new)
    owns = [{each.name: each.own for each in settings_of(names.scenario)} for names in (old, new)]
    for own, names in zip(owns, (old, new), strict=True):
        own |= {f"the rank of {id}": scene.ending or "" for id, scene in names.scenario.endings.items()}
    changed = (name for name, value in owns[1].items() if owns[0].get(name, value) != value)
    return {
        "added": [words for key, words in after.items() if key not in before],
        "removed": [words for key, words in before.items() if key not in after],
        "changed": [f"{name} from {owns[0][name]} to {owns[1][name]}" for name in changed],
    }


def shifts(old: Compared, new: Compared) -> list[Shift]:
    """The scenes, choices and checks whose chances have moved by a point or more, the greatest first."""
    found = []
    for key, words in parts_of(new.names).items():
        before, after = seen_cells([old, new], key)
        is_ending = not key.choice and key.scene in new.names.scenario.endings
        if isinstance(before, Number) and isinstance(after, Number) and after.differs and not is_ending:
            found.append(Shift(f"{'Takes' if key.choice else 'Sees'} {words}", before, after))
    passed = {check.key: check.passed for check in ranked_checks(old.study, old.names)}
    for check in ranked_checks(new.study, new.names):
        if check.key in passed and stands_apart(check.passed, passed[check.key]):
            found.append(Shift(f"Passes {new.names.choice(check.key)}", passed[check.key], check.passed))
    return sorted(found, key=lambda shift: -round(abs(shift.change), 9))


def listed_names(words: Sequence[str], every: bool) -> str:
    shown = words if every else words[:USUAL_NAMES]
    return "; ".join(shown) + (f"; and {len(words) - len(shown)} more" if len(shown) < len(words) else "")


def change_blocks(old: Compared, new: Compared, every: bool) -> Iterator[Block]:
    for kind, words in edits(old.names, new.names).items():
        if words:
            yield Prose(f"{kind.capitalize()}: {listed_names(words, every)}.")
    moved = shifts(old, new)
    rows: list[list[Cell]] = [
        [shift.what, shift.before, replace(shift.after, differs=False), Points(shift.change)]
        for shift in (moved if every else moved[:USUAL_SHIFTS])
    ]
    note = "A check's figure is its pass rate when tried."
    if len(rows) < len(moved):
        note += f" --list scenes gives all {len(moved):,}."
    if rows:
        yield Table("The greatest shifts", ["A play", "Before", "After", "Change"], rows, note, folded=None)
    else:
        yield Prose("Of the scenes, choices and checks in both versions, none has moved by a point or more.")


def changes_section(old: Compared, new: Compared, every: bool) -> Section:
    return Section("What changed", list(change_blocks(old, new, every)))


def changes_data(old: Compared, new: Compared) -> dict[str, Any]:
    moved = [{"what": each.what, "before": each.before.value, "after": each.after.value} for each in shifts(old, new)]
    return edits(old.names, new.names) | {"shifts": moved}
