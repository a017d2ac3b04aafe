"""The small, commented scenario that a writer begins from. Its rules are filled in from the rule book's tables."""

import re
from fractions import Fraction
from string import Template
from urllib.parse import quote

import yaml

from adventure.core.problems import printable
from adventure.rules.book import Book, Values
from adventure.rules.fields import Fields, Word
from adventure.tools import samples
from adventure.tools.samples import TriedCheck

FAIR = Fraction(3, 5)
MOST_WORDS = 6  # of an option's values, to list in its comment

STORY = Template("""\
# yaml-language-server: $$schema=$schema
# The line above lets your editor complete keys and show their help.
# A line that starts with # is a note to yourself. Indent with spaces, never tabs.

title: $title
rules: $rules  # $summary.
$options
character:
  name: Ash
$character
# Whatever the story must remember, each with its starting value.
variables:
  knocked: false
$lost_route
# Play starts at the first scene.
scenes:
  door:
    title: The Door
    # After a | you can type freely. A blank line starts a new paragraph.
    text: |
      The door is shut, and the rain is getting into everything.

      There is a light on *somewhere* inside.
    choices:
      # With no goto, play comes back to these choices.
      - choice: Knock
        once: true
        text: Footsteps come close, and stop.
        set:
          knocked: true

      - choice: Say why you came
        if: knocked
        text: A bolt slides back.
        goto: inside

      # $check_help
      - choice: Wait in the rain, and keep your nerve
$check
        outcomes:
          success:
            text: At last somebody comes to put the cat out.
            goto: inside
          failure:
            text: The rain finds a seam. The door stays shut.

      - choice: Walk away
        goto: street

  inside:
    title: In from the Rain
    text:
      - There is a stove, and a chair beside it.
      - if: knocked
        text: Somebody has put out a second cup.
        else: Nobody asks who you are.
    ending: victory

  street:
    title: Another Night
    text: There will be other doors.
    ending: partial
$lost_scene""")
LOST_ROUTE = "\n# The scene that play goes to if the rules take the character away from the player.\nlost: gone\n"
LOST_SCENE = """
  gone:
    title: Nobody There
    text: By morning, whatever is standing at the door is not you.
    ending: defeat
"""


def starter(game: Book, name: str, schema_file: str) -> str:
    """The text of a new scenario, with the check that suits a first story best."""
    check = max(samples.checks(game), key=merit, default=None)
    story = STORY.template if check else re.sub(r" +# \$check_help\n.*?\n\n", "", STORY.template, flags=re.DOTALL)
    can_lose = bool(check and check.can_lose)
    title = " ".join(word[0].upper() + word[1:] for word in re.split(r"[\s_-]+", printable(name)) if word)
    options = commented(samples.settings(game.option_fields), game.option_fields, "  ")
    return Template(story).substitute(
        schema=quote(schema_file, errors="replace"),
        title=typed(title or "Untitled"),
        rules=game.id,
        summary=game.summary,
        options=f"\noptions:\n{options}" if options else "",
        character=commented(samples.settings(game.character_fields), game.character_fields, "  "),
        check_help=game.checks[check.kind].help if check else "",
        check=check_lines(check, game.checks[check.kind].fields) if check else "",
        lost_route=LOST_ROUTE if can_lose else "",
        lost_scene=LOST_SCENE if can_lose else "",
    )


def merit(check: TriedCheck) -> tuple[bool, bool, Fraction]:
    """A key for sorting first checks. The best can go either way, puts the self at stake, and is about fair."""
    chance = check.prospect.success
    unfairness = abs(chance - FAIR) if check.given else Fraction(0)  # one that takes no numbers cannot be tuned
    return 0 < chance < 1, check.can_lose, -unfairness


def check_lines(check: TriedCheck, fields: Fields) -> str:
    if not check.given:
        return f"        check: {check.kind}"
    return f"        check:\n          type: {check.kind}\n{commented(check.given, fields, ' ' * 10)}".rstrip()


def commented(values: Values, fields: Fields, indent: str) -> str:
    """A line of YAML for each value, with its help as a comment."""
    lines = []
    for name, value in values.items():
        kind = fields[name].kind
        known = f" One of: {', '.join(kind.words)}." if isinstance(kind, Word) and len(kind.words) <= MOST_WORDS else ""
        lines.append(f"{indent}{name}: {typed(value)}  # {fields[name].help}{known}\n")
    return "".join(lines)


def typed(value: object) -> str:
    """A value as one line of YAML."""
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, width=2**30).strip()[1:-1]
