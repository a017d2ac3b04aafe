"""Every error and warning that a scenario can earn. The reader, the checker, the manual and the tests share it."""

from typing import NamedTuple


class ProblemCode(NamedTuple):
    """One kind of problem: whether it is an `error` or a `warning`, and what the manual says of it."""

    severity: str
    meaning: str


def error(meaning: str) -> ProblemCode:
    return ProblemCode("error", meaning)


def warning(meaning: str) -> ProblemCode:
    return ProblemCode("warning", meaning)


CODES = {
    # Reading the file
    "unreadable": error("The file cannot be opened, or lies outside the scenario's folder."),
    "encoding": error("The file is not saved as UTF-8."),
    "control-character": error("Text holds a control character."),
    "yaml": error("The file is not well-formed YAML."),
    "tab": error("A line is indented with a tab."),
    "needs-quotes": error("YAML would trip on this text, or silently drop some of it."),
    "duplicate": error("A key, scene, variable, choice or case is written twice."),
    "too-big": error("The scenario is past one of the format's limits."),
    "newer-format": error("The scenario needs a newer Tin Soul."),
    # Keys, names and values
    "unknown-key": error("This key has no meaning here."),
    "missing-key": error("A required key is not there."),
    "bad-value": error("The value is not of the kind that this key takes."),
    "conflict": error("These keys or values cannot go together."),
    "unknown-scene": error("No scene has this id or tag."),
    "unknown-name": error("No variable, cast member, passage or word has this name."),
    "wrong-degree": error("This check does not have that degree."),
    "expression": error("The expression cannot be read."),
    "wrong-type": error("The expression mixes kinds of value, or gives the wrong kind."),
    "no-way-on": error("A scene or route can leave the story with nowhere to go."),
    # Found by playing
    "dead-end": error("A play can reach a scene where no choice is available."),
    "endless": error("A play can reach a point from which no ending can be reached."),
    "arithmetic": error("A play can divide by zero, or push a product or a text past its limit."),
    "no-lost-route": error("The character can be lost where there is no `lost` route."),
    "bad-call": error("A play can return with no call open, or nest calls too deeply."),
    "untrue": error("A play can break an `assume` or a line of `always`."),
    "not-introduced": error("A play can show a name from the journal before it is known."),
    # Warnings
    "unreachable-scene": warning("No route leads to this scene, or no play takes one."),
    "unreachable-ending": warning("No play reaches this ending."),
    "unreachable-choice": warning("No play is offered this choice."),
    "unreachable-degree": warning("No play gets this degree."),
    "unreachable-passage": warning("No play shows this passage."),
    "idle-fact": warning("A fact is constant, or follows from the `if` beside it."),
    "unused-variable": warning("Nothing reads this variable or uses this named passage."),
    "not-inserted": warning("Text has `{name}` or `$name` for a variable, which prints as typed."),
    "other-markup": warning("Text has markup from ink, Twine or ChoiceScript, which prints as typed."),
    "dropped-quotes": warning("A sentence is in double quotes, which YAML did not need and does not show."),
    "not-as-typed": warning("A value such as `007` or `NO` is a number or a flag, and prints differently."),
    "set-above-text": warning("Dice are thrown in a `set` above a `text` that reads them. The text is shown first."),
    "bare-humanity": warning("Humanity is compared with or set to a number that other dice would change."),
}
WARNINGS = tuple(code for code, entry in CODES.items() if entry.severity == "warning")
SILENCEABLE = (*WARNINGS, "not-introduced")  # Bet and Max are also words
