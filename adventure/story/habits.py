"""Markup from ink, Twine and ChoiceScript, which is only text here, and what to write in its place."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from adventure.core.problems import quoted

# Each pattern is bounded, since it is tried on a stranger's prose.
FORK = re.compile(r"(?<!\$)\{ *(?P<test>[^{}|:'\"\n]{1,80}):(?P<yes>[^{}|]{0,400})(?:\|(?P<no>[^{}|]{0,400}))?\}")
ALTERNATIVES = re.compile(r"(?<!\$)\{(?P<sign>[&~!]?)[^{}|:]{0,400}\|[^{}]{0,800}\}")
LINK = re.compile(r"\[\[(?P<link>[^\[\]\n]{1,200})\]\]")
GLUE = re.compile(r"(?m)^ *<>(?= *[\w,.])|(?<=[\w,.]) ?<> *$")
DIVERT = re.compile(r"(?m)(?P<lead>^ *|[.!?\"”*\]] *)?-> *(?P<to>[^\W\d][\w.]{0,80}) *$")
MACRO = re.compile(
    r"<<(?:set|if|goto|print|link)\b[^<>\n]{0,200}>>|\((?:set|if|go-to|goto|print): *[$\"'][^\n]{0,200}?\)"
)
COMMAND = re.compile(r"(?m)^ *(?:~ *\w+ *[-+]?=[^\n]{1,80}|\*(?:set|goto|if|choice|fake_choice)\b[^*\n]{0,80}$)")
MODES = {"": "sequence", "!": "sequence", "&": "cycle", "~": "shuffle"}
SIGNS = re.compile(r"[{~]|\[\[|<[<>]|->|\(\S+:|^ *\*", re.MULTILINE)


class Habit(NamedTuple):
    """Another tool's markup as it was typed, and what to do about it."""

    typed: str
    cure: str


def habits_in(text: str, scenes: Collection[str]) -> Iterator[Habit]:
    if not SIGNS.search(text):
        return
    for found in FORK.finditer(text):
        if found["no"] is not None or re.fullmatch(r"(?:not )?[a-z_][\w.]*(?: *[<>=!]=? *\w+)?", found["test"].strip()):
            yield Habit(found[0], fork_cure(found))
    for found in ALTERNATIVES.finditer(text):
        yield Habit(found[0], f"write a passage with `{MODES[found['sign']]}:`, and each item on a line below it")
    for found in LINK.finditer(text):
        yield Habit(found[0], link_cure(found["link"]))
    if GLUE.search(text):
        yield Habit("<>", "give the passage that continues the paragraph `join: true`")
    for found in DIVERT.finditer(text):
        if found["to"] in ("END", "DONE"):
            yield Habit(f"-> {found['to']}", "to end the story, `goto` a scene with an `ending`")
        elif found["to"] in scenes or (found["lead"] is not None and found["to"].islower() and found["to"][-1] != "."):
            yield Habit(f"-> {found['to']}", f"write {quoted('goto: ' + found['to'], 90)}, lined up with `text`")
    for found in (*MACRO.finditer(text), *COMMAND.finditer(text)):
        yield Habit(found[0].strip(), "use the keys `set`, `if`, `goto` and `choices`, outside the text")


def fork_cure(found: re.Match[str]) -> str:
    yes, no = ("'" + " ".join((side or "").split()).replace("'", "''") + "'" for side in (found["yes"], found["no"]))
    insert = f"${{{yes} if {found['test'].strip()} else {no}}}"
    return f"write `{insert}`" if len(insert) < 100 else "write a passage with `if`, `text` and `else`"


def link_cure(link: str) -> str:
    """Twine writes a link as `label->target`, `target<-label`, `label|target` or its target alone."""
    parts = [part.strip() for part in re.split(r"->|<-|\|", link)]
    label, target = (parts[-1], parts[0]) if "<-" in link else (parts[0], parts[-1])
    return f"under `choices`, write {quoted('- choice: ' + label, 60)} with {quoted('goto: ' + target, 60)}"
