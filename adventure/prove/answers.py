"""The answers to a writer's own questions, in words and as data."""

from collections.abc import Iterator
from typing import Any

from adventure.core.problems import Place, printable, quoted
from adventure.core.sheet import FLAG, TEXT
from adventure.core.wording import some
from adventure.prove import telling
from adventure.prove.entering import Entering, Possible
from adventure.prove.meetings import Meeting, Meetings
from adventure.story.model import Scenario

CONTEXT = 30  # characters on either side of a name


def happening_line(answer: str, condition: str, scene: str | None) -> str:
    what = f"makes {quoted(condition, 200)} true" + (f" on entering {quoted(scene)}" if scene else "")
    sentences = {
        "yes": f"Yes: a play {what}.",
        "no": f"No: no play {what}. That is proved, over every choice and roll.",
        "not settled": f"Not settled: no play that was tried {what}, but a rare one might.",
    }
    return telling.filled(sentences[answer])


def worth_telling(inquiry: Entering) -> list[Possible]:
    """All of the story's own values, and those of the rule book's that can have changed."""
    return [
        each for each in inquiry.possible if not (each.is_the_books and each.settled and each.values == {each.start})
    ]


def entering_lines(inquiry: Entering, scene: str, given: str | None) -> Iterator[str]:
    where = quoted(scene) + (f" with {quoted(given, 200)}" if given else "")
    if inquiry.answer != "yes":
        proved = inquiry.answer == "no"
        yield telling.filled(f"No play enters {where}." if proved else f"No play that was tried enters {where}.")
        return
    yield telling.filled(f"On entering {where}:")
    if not (possible := worth_telling(inquiry)):
        yield "The story has no values that can change."
    flags = [each for each in possible if each.formula.type == FLAG and each.settled]
    for heading, values in (("Always true", {1}), ("Never true", {0}), ("True or false", {0, 1})):
        if names := [each.name for each in flags if each.values == values]:
            yield ""
            yield f"{heading}:"
            yield from telling.listing(names)
    if others := [each for each in possible if each.formula.type != FLAG or not each.settled]:
        yield ""
        width = min(30, max(len(each.name) for each in others))
        for each in others:
            yield telling.filled(f"{each.name:{width}}  {values_in_words(each)}", hang=width + 2)


def values_in_words(each: Possible) -> str:
    values = sorted(each.values)
    if each.formula.type == TEXT and not each.listed:
        return "any of many texts"
    if each.formula.type.name != "number":
        words = ", ".join(json_like(value_data(each, value)) for value in values)
    elif each.listed or len(values) < 2:
        words = ", ".join(runs(values))
    else:
        low, high = f"{values[0]}{' or less' * (-1 in each.open)}", f"{values[-1]}{' or more' * (1 in each.open)}"
        words = f"as low as {low}, as high as {high}"
    if not each.settled:
        return f"{words or 'nothing'} so far; not settled"
    return words or "cannot be worked out"


def runs(numbers: list[int]) -> Iterator[str]:
    """Sorted numbers, with three or more in a row written as a range."""
    first = 0
    for place, number in enumerate(numbers):
        if number + 1 not in numbers:
            yield from [f"{numbers[first]} to {number}"] if place > first + 1 else map(str, numbers[first : place + 1])
            first = place + 1


def value_data(each: Possible, value: Any) -> Any:
    value_type = each.formula.type
    return bool(value) if value_type == FLAG else value_type.words[value] if value_type.words else value


def json_like(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value) or "''"


def entering_data(inquiry: Entering) -> dict[str, Any]:
    data: dict[str, dict[str, Any]] = {}
    for each in inquiry.possible if inquiry.answer == "yes" else ():
        values = sorted(each.values)
        data[each.name] = {"settled": each.settled}
        if each.listed:
            data[each.name]["values"] = [value_data(each, value) for value in values]
        elif values and each.formula.type != TEXT:
            data[each.name]["least"] = None if -1 in each.open else values[0]
            data[each.name]["most"] = None if 1 in each.open else values[-1]
    return {"answer": inquiry.answer, "values": data}


def meetings_lines(inquiry: Meetings) -> Iterator[str]:
    """The names with the most first meetings come last, where they stay on the screen."""
    scenario, found, previous = inquiry.scenario, inquiry.found(), None
    for name, meetings in sorted(found.items(), key=lambda item: len(item[1])):
        also = f" (also {', '.join(inquiry.names[name])})" if inquiry.names[name] else ""
        outcome = f"first met in {some(len(meetings), 'place')}" if meetings else "no play shows it"
        yield printable(f"{name}{also}: {outcome}")
        for meeting in meetings:
            file, line, column = meeting.where
            doubt = "" if meeting.certain else " (not settled)"
            yield printable(f"  {file}:{line + 1}:{column + 1}:{doubt} {around(scenario, meeting.where, name)}")
            if meeting.evidence:
                yield from telling.evidence_lines(meeting.evidence, previous)
                previous = meeting.evidence
        yield ""
    several = sum(len(meetings) > 1 for meetings in found.values())
    if found:
        yield f"{some(len(found), 'name')}, of which {several:,} can first be met in more than one place."
    else:
        yield "The prose has no proper name that is not in the journal. To ask about a word, put it after --names."


def around(scenario: Scenario, where: Place, name: str) -> str:
    """The writer's words on either side of a place."""
    lines = scenario.notes.sources.get(where.name, [])
    line = lines[where.line] if where.line < len(lines) else ""
    start, end = max(0, where.column - CONTEXT), where.column + len(name) + CONTEXT
    return f"{'...' * bool(line[:start].strip())}{line[start:end].strip()}{'...' * bool(line[end:].strip())}"


def meetings_data(inquiry: Meetings) -> dict[str, Any]:
    def data(meeting: Meeting) -> dict[str, Any]:
        play = telling.evidence_data(meeting.evidence, None) if meeting.evidence else {}
        return {**telling.place_data(meeting.where), "settled": meeting.certain, **play}

    found = inquiry.found()
    return {"names": {name: {"also": inquiry.names[name], "first": list(map(data, found[name]))} for name in found}}
