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
rules: $rules$summary
$options$character
# Whatever the story must remember, each with its starting value.
variables:
  knocked: false
$variables$lost_route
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

$waiting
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
CHECKED_WAIT = Template("""\
      # $help
      - choice: Wait in the rain, and keep your nerve
$check
        outcomes:
          success:
            text: At last somebody comes to put the cat out.
            goto: inside
          failure:
            text: The rain finds a seam. The door stays shut.
""")
PLAIN_WAIT = """\
      # A choice can have choices of its own. They come together at its `then`.
      - choice: Wait in the rain
        text: A cat comes to share the step.
        choices:
          - choice: Make room
            text: It takes all of it.
          - choice: Hold your ground
            text: It sits on your foot.
        then:
          set:
            luck: roll(2d6)
          goto:
            - if: luck >= 7
              goto: inside
            - stay
"""
LOST_ROUTE = "\n# The scene that play goes to if the rules take the character away from the player.\nlost: gone\n"
LOST_SCENE = """
  gone:
    title: Nobody There
    text: By morning, whatever is standing at the door is not you.
    ending: defeat
"""


def starter(game: Book, name: str, schema_file: str) -> str:
    """The text of a new scenario, with the check that suits a first story best, if the book has any."""
    check = max(samples.checks(game), key=merit, default=None)
    waiting = PLAIN_WAIT
    if check:
        form = game.checks[check.kind]
        about = comment(form.help) or "The rules decide this one."
        waiting = CHECKED_WAIT.substitute(help=about, check=check_lines(check, form.fields))
    can_lose = bool(check and check.can_lose)
    title = " ".join(word[0].upper() + word[1:] for word in re.split(r"[\s_-]+", printable(name)) if word)
    options = commented(samples.settings(game.option_fields), game.option_fields, "  ")
    character = commented(samples.settings(game.character_fields), game.character_fields, "  ")
    return STORY.substitute(
        schema=quote(schema_file, errors="replace"),
        title=typed(title or "Untitled"),
        rules=typed(game.id),
        summary=f"  # {comment(game.summary).rstrip('.')}." if game.summary else "",
        options=f"\noptions:\n{options}" if options else "",
        character=f"\ncharacter:\n  name: Ash\n{character}" if character or game.checks else "",
        variables="" if check else "  luck: 0\n",
        waiting=waiting,
        lost_route=LOST_ROUTE if can_lose else "",
        lost_scene=LOST_SCENE if can_lose else "",
    )


def comment(words: str) -> str:
    """A book's words, as they can follow a `#`."""
    return " ".join(printable(words).split())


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
        about = comment(fields[name].help + known)
        lines.append(f"{indent}{name}: {typed(value)}{f'  # {about}' if about else ''}\n")
    return "".join(lines)


def typed(value: object) -> str:
    """A value as one line of YAML."""
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, width=2**30).strip()[1:-1]
