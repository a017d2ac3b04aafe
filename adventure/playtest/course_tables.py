"""The parts of a report on the course of a play: the values on the sheet, and the flow through the chapters."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

from adventure.core.sheet import FLAG, NUMBER, Slot, SlotKind
from adventure.core.wording import some
from adventure.playtest.course import Course, ValueCourse
from adventure.playtest.names import Names
from adventure.playtest.study import Study
from adventure.playtest.summary import endings_in_order
from adventure.reports.figures import percent
from adventure.reports.model import Block, Cell, FlowChart, FlowStage, Lines, Number, Percent, Series, Table

USUAL_VALUES = 8
SOURCES_NAMED = 3
MOST_CURVES = 6  # on one chart
UNFINISHED = "unfinished"


def flow_chart(study: Study, names: Names) -> Iterator[Block]:
    course, endings = study.course, names.scenario.endings
    if not course or not course.stages:
        return
    reached = [ending for _, ending in course.routes]
    ends = [ending for ending in (*endings_in_order(study, names.scenario), "") if ending in reached]
    stage_place = {stage: place for place, stage in enumerate(course.stages, 1)}  # after the start
    end_place = {ending: place for place, ending in enumerate(ends, 1 + len(course.stages))}
    links: dict[tuple[int, int, str], float] = defaultdict(float)
    for (passed, ending), share in course.routes.items():
        rank = endings[ending].ending if ending else UNFINISHED
        for source, target in pairwise([0, *map(stage_place.__getitem__, passed), end_place[ending]]):
            links[source, target, rank or ""] += share
    stages = [FlowStage("The start", Percent(1))]
    for stage in course.stages:
        share = sum(share for (passed, _), share in course.routes.items() if stage in passed)
        stages.append(FlowStage(stage, Percent(share)))
    for ending in ends:
        if ending:
            stages.append(
                FlowStage(
                    names.title(ending) or ending, Percent(study.chance_of([ending])), endings[ending].ending or ""
                )
            )
        else:
            stages.append(FlowStage("No ending", Percent(study.figures.unfinished), UNFINISHED))
    kind = "Chapters" if course.by_chapter else "Scenes"
    note = f"Sampled from {some(course.plays, 'play')}. {kind} are in the order in which they are usually first met."
    yield FlowChart(f"Through the {kind.lower()} to the endings", stages, links, note)


def sheet_tables(study: Study, names: Names, every: bool) -> Iterator[Block]:
    """The numbers that change, or with `every` all the values, with their curves."""
    if not (course := study.course):
        return
    slots = [names.scenario.slots[key] for key, each in course.values.items() if each.changes]
    slots = [slot for slot in slots if not is_bookkeeping(slot, names)]
    slots.sort(key=lambda slot: not slot.label)  # those that the player sees come first
    numbers = [slot for slot in slots if slot.type == NUMBER and not slot.captions]
    shown = numbers if every else numbers[:USUAL_VALUES]
    note = f"Means of {some(course.plays, 'sampled play')}, at some of their decisions."
    note += " A play that has ended keeps its last value."
    if shown:
        more = "" if every else " --list sheet gives every value, its curve, and where it is earned and spent."
        yield number_table(shown, course, names, note + more)
    if not every:
        return
    if numbers:
        if (sources := source_table(numbers, course, names)).rows:
            yield sources
        yield from curves(numbers, course, names)
    if flags := [slot for slot in slots if slot.type == FLAG and not slot.captions]:
        yield flag_table(flags, course, names)
    if words := [slot for slot in slots if slot.type.words or slot.captions]:
        rows: list[list[Cell]] = [
            [heading(slot, names), slot.show(slot.start), words_at_end(slot, course.values[slot.key])] for slot in words
        ]
        yield Table("Values in words (sampled)", ["Value", "Start", "At the end, by share of plays"], rows)


def heading(slot: Slot, names: Names) -> str:
    """A value's name. One that is neither the writer's nor on the player's sheet says whose it is."""
    is_unseen = slot.kind is SlotKind.RULES and not slot.label
    return names.value(slot.key) + " (the book's, hidden)" * is_unseen


def is_bookkeeping(slot: Slot, names: Names) -> bool:
    """Whether it is a value that a rule book keeps from both the player and the story."""
    value = names.scenario.rules.display.sheet_values.get(slot.key)
    return value is not None and not slot.label and value.clause["story"] == "hidden"


def waypoints(course: Course) -> list[int]:
    """A few decisions spread along a play, counted from 0."""
    length = len(next(iter(course.values.values())).by_decision)
    return sorted({length * quarter // 4 for quarter in (1, 2, 3)} - {0})


def number_table(slots: list[Slot], course: Course, names: Names, note: str) -> Table:
    rows: list[list[Cell]] = []
    for slot in slots:
        value = course.values[slot.key]
        amounts = [value.by_decision[step] for step in waypoints(course)]
        amounts.append(value.mean_at_end)
        cells: list[Cell] = [Number(amount, places=2) for amount in amounts]
        for by_scene in (value.earned, value.spent):
            cells.append(Number(sum(by_scene.values()), places=2) if value.earned or value.spent else None)
        rows.append([heading(slot, names), slot.start, *cells])
    steps = [f"At {step + 1}" for step in waypoints(course)]
    return Table("Numbers over a play", ["Value", "Start", *steps, "End", "Earned", "Spent"], rows, note)


def flag_table(slots: list[Slot], course: Course, names: Names) -> Table:
    rows: list[list[Cell]] = []
    for slot in slots:
        value = course.values[slot.key]
        shares = [slot.start, *(value.by_decision[step] for step in waypoints(course)), value.mean_at_end]
        rows.append([heading(slot, names), *map(Percent, shares)])
    columns = ["Value", "Start", *(f"At {step + 1}" for step in waypoints(course)), "End"]
    return Table(
        "Flags over a play",
        columns,
        rows,
        "The share of sampled plays in which each is true, at some of their decisions.",
        shaded=True,
    )


def source_table(slots: list[Slot], course: Course, names: Names) -> Table:
    def greatest(amounts: Mapping[str, float]) -> str:
        return ", ".join(f"{scene} {amount:.2f}" for scene, amount in list(amounts.items())[:SOURCES_NAMED])

    values = [(heading(slot, names), course.values[slot.key]) for slot in slots]
    rows = [
        [name, greatest(value.earned), greatest(value.spent)] for name, value in values if value.earned or value.spent
    ]
    note = "The scenes that raise and lower each number most, in a mean sampled play."
    return Table("Where it is earned and spent", ["Value", "Earned in", "Spent in"], rows, note)


def curves(slots: list[Slot], course: Course, names: Names) -> Iterator[Block]:
    """The mean of each number by decision. Those of like size share a chart."""
    series = [Series(heading(slot, names), course.values[slot.key].by_decision) for slot in slots]
    series.sort(key=lambda each: -max(abs(value or 0) for value in each.values))
    for first in range(0, len(series), MOST_CURVES):
        charted = series[first : first + MOST_CURVES]
        if len(charted[0].values) > 1:
            title = f"{', '.join(each.name for each in charted)} (sampled)"
            steps = range(1, len(charted[0].values) + 1)
            yield Lines(title, steps, charted, x_label="decision", y_label="mean", percent=False, folded=True)


def words_at_end(slot: Slot, value: ValueCourse) -> str:
    by_share = sorted(value.at_end.items(), key=lambda item: -item[1])
    return ", ".join(f"{slot.show(word)} {percent(share, 0)}" for word, share in by_share)
