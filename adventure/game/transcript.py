"""The game so far as Markdown. Every word in it is escaped, so nothing that a writer or player typed is markup."""

import re
from collections.abc import Iterator, Sequence

from adventure.core.wording import harmless
from adventure.game.game import Game
from adventure.game.log import Chosen, Ending, Heading, Line, in_words
from adventure.game.records import LeftBehind
from adventure.rules.steps import Moment
from adventure.story.text import Paragraph, Span

# Marks that act anywhere, those that start a block, and what some renderers turn into a link or an emoji.
# The colon in a time of day is neither.
MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$^{}@]|^[-+=]|:(?=\S)(?!\d\d?\b)|(?<=[wW]{3})\.")
NUMBERED = re.compile(r"^(\d+)([.)])")
# Emphasis is held as control codes, which no text has, until the escaping is done.
OPEN, CLOSE, BOLD_OPEN, BOLD_CLOSE = "\x02", "\x03", "\x04", "\x05"
# Stars count as emphasis only between a space and a word. Elsewhere it takes `<em>`.
STARRABLE = re.compile(r'(?<![^\s"“(])\x02(?=\w)([^\x03\n]*?)(?:(?<=\w)\x03(?![\w\x02])|(?<=[.,!?])\x03(?!\S))')
BOLD_STARRABLE = re.compile(STARRABLE.pattern.replace("x02", "x04").replace("x03", "x05"))


def escaped(words: str) -> str:
    lines = (NUMBERED.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", line.strip())) for line in words.split("\n"))
    return "\\\n".join(filter(None, lines))


def prose(paragraph: Paragraph) -> str:
    marked = escaped("".join(map(with_marks, paragraph.spans)))
    marked = STARRABLE.sub(r"*\1*", marked).replace(OPEN, "<em>").replace(CLOSE, "</em>")
    return BOLD_STARRABLE.sub(r"**\1**", marked).replace(BOLD_OPEN, "<strong>").replace(BOLD_CLOSE, "</strong>")


def with_marks(span: Span) -> str:
    words = harmless(span.words)
    words = f"{OPEN}{words}{CLOSE}" if span.emphasis else words
    return f"{BOLD_OPEN}{words}{BOLD_CLOSE}" if span.bold else words


def block(line: Line) -> str:
    match line:
        case Heading():
            return f"## {one_line(line.words)}"
        case Paragraph() if line.note:
            return "> " + prose(line).replace("\n", "\n> ")
        case Paragraph():
            return prose(line)
        case Chosen():
            return f"**\\>** {one_line(line.words)}"
        case Moment():
            return f"### {one_line(line.title)}\n\n{one_line(line.text)}".rstrip()
        case Ending():
            return f"## {one_line(in_words(line))}"
    return f"> {one_line(in_words(line).removeprefix('[').removesuffix(']'))}"


def one_line(words: str) -> str:
    return escaped(" ".join(harmless(words).split()))


def blocks(game: Game, abandoned: Sequence[LeftBehind]) -> Iterator[str]:
    scenario = game.program.scenario
    yield f"# {one_line(scenario.title)}"
    author = f"By {scenario.author}. " if scenario.author else ""
    yield one_line(f"{author}Played under the {scenario.rules.book.title} rules, with seed {game.seed}")
    for count in range(len(game.points) + 1):
        for after, lines in abandoned:
            if min(after, len(game.points)) == count:
                yield from map(block, lines)
                yield "> The story was changed here, and play went on from an earlier place."
        yield from (block(line) for point in game.points[count : count + 1] for line in point.lines)


def transcript(game: Game, abandoned: Sequence[LeftBehind] = ()) -> str:
    return "\n\n".join(blocks(game, abandoned)) + "\n"
