"""Explains the errors that come of a file, or a line, that was written for another tool."""

import re
from pathlib import Path

from adventure.core.problems import Place, Problem, quoted
from adventure.story.habits import habits_in

GUIDE = "run `adventure new`, and see “Coming from ink or Twine” in the writer's guide"
FORMATS = {".ink": "an ink story", ".twee": "a Twine story", ".tw": "a Twine story", ".yarn": "a Yarn script"}
OPENINGS = {
    "an ink story": re.compile(r"(?m)^={2,} *\w+ *=*$|^VAR \w+ *="),
    "a Twine story": re.compile(r"(?m)^:: *\S|<tw-storydata"),
}
ABOUT_NOTATION = ("yaml", "needs-quotes", "unknown-key", "missing-key", "bad-value", "unknown-scene")


def explained(path: Path, problems: list[Problem], sources: dict[str, list[str]]) -> list[Problem]:
    """The problems of a load that has failed, each with the cure for the habit that caused it, if one did."""
    text = "\n".join(sources.get(str(path), [])[:2000])
    if text and not re.search(r"(?mi)^scenes *:", text):
        found = (kind for kind, opening in OPENINGS.items() if opening.search(text))
        if kind := FORMATS.get(path.suffix.lower()) or next(found, ""):
            return [Problem("yaml", f"this is {kind}, and a scenario is YAML; {GUIDE}", Place(str(path)))]
    return [with_cure(problem, sources) for problem in problems]


def with_cure(problem: Problem, sources: dict[str, list[str]]) -> Problem:
    name, line, column = problem.where
    lines = sources.get(name, [])
    if problem.code not in ABOUT_NOTATION or line >= len(lines):
        return problem
    typed = lines[line][:1000]
    opening = re.match(r" *(?:- +)?(?:(\w+): +)?", typed)
    assert opening
    value = typed[opening.end() :]
    if opening[1] == "goto" and value.startswith(("->", "[[")):
        return Problem(problem.code, "a `goto` takes a scene's id alone; remove the signs around it", problem.where)
    if value.startswith("{") and "|" not in value:  # ordinary YAML
        return problem
    for habit in habits_in(value, ()):
        if column >= opening.end() and (value.startswith(habit.typed) or problem.code == "needs-quotes"):
            message = f"{quoted(habit.typed)} is another tool's markup; {habit.cure}"
            return Problem(problem.code, message, problem.where)
    return problem
