"""Sets each block of the running text as lines of the screen."""

from rich.text import Text

from adventure.core.wrapping import wrap_styled
from adventure.game.log import Change, Chosen, Ending, Fault, Heading, RollLine, TurningPoint
from adventure.game.views import Banner, Block, GaugeTable, JournalNews, Listing, Notice, Pause, Sparkline, Topic
from adventure.rules.steps import Moment
from adventure.story.text import Paragraph
from adventure.terminal.look import BAD, GOOD, QUIET, Look

NARROWEST_COLUMN = 24
NAMES_IN_NEWS = 4
RANKS = {"victory": "a victory", "partial": "a partial victory", "defeat": "a defeat"}


def spaced(before: Block | None, block: Block) -> bool:
    """Whether a blank line comes between two blocks. A decision, its rolls and their changes read as one group."""
    if isinstance(block, JournalNews):
        return False
    return not (isinstance(before, Chosen | RollLine | Change) and isinstance(block, RollLine | Change))


def lines_of(block: Block, look: Look) -> list[Text]:
    text, glyphs = look.text, look.glyphs
    match block:
        case Paragraph() if block.note:
            side = text(f"  {glyphs.side} ", look.accent)
            return look.wrapped(look.paragraph(block), side, side)
        case Paragraph():
            return prose(block, look)
        case Heading() if block.opens_chapter:
            return chapter_heading(block.words, look)
        case JournalNews():
            return journal_news(block, look)
        case Heading():
            return heading(block.words, look)
        case Chosen():
            return look.wrapped(text(block.words, "bold"), text(f"{glyphs.pointer} ", look.accent))
        case RollLine():
            return roll(block, look)
        case Change():
            return change(block, look)
        case Moment():
            return moment(block, look)
        case Ending():
            title = look.centred(text(block.title, "bold"))
            rank = look.centred(text(RANKS[block.rank], QUIET)) if block.rank in RANKS else []
            return [look.rule(glyphs.heavy), *look.centred(text("THE END")), *title, *rank, look.rule(glyphs.heavy)]
        case TurningPoint() | Pause():
            return []
        case Fault():
            words = "The story cannot go on from here. This is a fault in the story, and nothing that you did."
            return [*lines_of(Notice(words, True), look), *look.wrapped(text(block.message, QUIET), "  ")]
        case Notice() if block.warning:
            return look.wrapped(text(block.words, "bold"), text("! ", f"bold {BAD}"))
        case Notice():
            return look.wrapped(text(block.words, QUIET), text(f"{glyphs.mark} ", look.accent))
        case Banner() if block.opens:
            subtitle = look.centred(text(block.subtitle, QUIET)) if block.subtitle else []
            return [*look.centred(text(block.title.upper(), "bold")), *subtitle, look.rule(glyphs.heavy)]
        case Banner():
            subtitle = look.wrapped(text(block.subtitle, QUIET)) if block.subtitle else []
            return [*look.wrapped(text(block.title, "bold")), look.rule(glyphs.heavy), *subtitle]
        case Topic():
            return [*look.wrapped(text(block.title, "bold")), *look.wrapped(text(block.words), "  ")]
        case GaugeTable():
            return table(block, look)
        case Sparkline():
            return sparkline(block, look)
        case Listing():
            return [line for words in block.words.split("\n") for line in listed(words, look)]


def prose(paragraph: Paragraph, look: Look) -> list[Text]:
    """Where the writer has set out lines, one that runs over is indented, so that it is not taken for the next."""
    return wrap_styled(look.paragraph(paragraph), look.width, hang=2 if "\n" in paragraph.plain else 0)


def listed(words: str, look: Look) -> list[Text]:
    """A quoted line of source is cut and not wrapped, so that the caret stays under its place."""
    line = look.text(words)
    if not words.lstrip(" 0123456789").startswith("|"):
        return look.wrapped(line)
    line.truncate(look.width)
    return [line]


def heading(words: str, look: Look) -> list[Text]:
    rule = look.glyphs.rule
    *lines, last = look.wrapped(look.text(words, "bold"), look.text(f"{rule * 2} ", look.accent))
    tail = look.width - last.cell_len - 1
    return [*lines, Text.assemble(last, " ", look.text(rule * tail, look.accent)) if tail > 0 else last]


def chapter_heading(words: str, look: Look) -> list[Text]:
    """In capitals, set into a double rule."""
    return banded(look.text(words.upper(), "bold"), look.glyphs.double, look.accent, look)


def banded(words: Text, fill: str, colour: str, look: Look) -> list[Text]:
    """Words in the middle of a line that is otherwise filled with one mark."""
    lines = []
    for line in look.wrapped(words, width=look.width - 8):
        left, odd = divmod(look.width - line.cell_len - 4, 2)
        lines.append(Text.assemble((fill * left, colour), "  ", line, "  ", (fill * (left + odd), colour)))
    return lines


def journal_news(news: JournalNews, look: Look) -> list[Text]:
    names = ", ".join(news.names[:NAMES_IN_NEWS])
    more = f" and {len(news.names) - NAMES_IN_NEWS} more" if len(news.names) > NAMES_IN_NEWS else ""
    return look.wrapped(look.text(f"Journal: {names}{more}", QUIET), look.text(f"  {look.glyphs.pen} ", look.accent))


def roll(line: RollLine, look: Look) -> list[Text]:
    text, glyphs = look.text, look.glyphs
    pieces = [] if line.shown.startswith(f"{line.check} ") else [text(line.check, QUIET)]
    if line.dice:
        pieces.append(text(line.throw, QUIET))
        pieces += [text(f"needs {line.needs}", QUIET)] if line.needs else []
        pieces.append(
            Text.assemble(text("rolled " if line.shown[:1].isdigit() else "", QUIET), text(line.shown, "bold"))
        )
    else:
        pieces.append(text(line.shown, QUIET))
    if line.degree:
        mark, colour = (glyphs.good, GOOD) if line.good else (glyphs.bad, BAD)
        pieces.append(text(f"{mark} {line.degree}", f"bold {colour}"))
    pieces += [text(line.gloss, QUIET)] if line.gloss else []
    return look.flowed(pieces, look.dot, text(f"  {glyphs.die} ", look.accent))


def change(line: Change, look: Look) -> list[Text]:
    text, glyphs = look.text, look.glyphs
    mark, before = glyphs.mark, f"{line.before} → " if line.before else ""
    if line.is_holding:
        mark, before = glyphs.up if line.after == "gained" else glyphs.down, ""
    elif all(len(figure) < 12 and figure.removeprefix("-").isdecimal() for figure in (line.before, line.after)):
        mark = glyphs.up if int(line.after) > int(line.before) else glyphs.down
    label = f"{line.cause.capitalize()}: {line.label}" if line.cause else line.label
    limit = f" of {line.limit}" if line.limit else ""
    words = Text.assemble(text(label), " ", text(before, QUIET), text(line.after, "bold"), text(limit, QUIET))
    words.rstrip()
    return look.wrapped(words, text(f"  {mark} ", look.accent))


def moment(line: Moment, look: Look) -> list[Text]:
    """The title in spaced capitals, set into a band: solid for a fall or a return, and hatched for a passing mishap."""
    title, colour = line.title.upper(), GOOD if line.kind == "redeemed" else BAD
    fill = look.glyphs.bar[0] if line.kind in ("lost", "redeemed") else look.glyphs.hatch
    wide = " ".join(title)
    band = banded(look.text(wide if len(wide) + 8 <= look.width else title, "bold"), fill, colour, look)
    return [*band, *(look.centred(look.text(line.text, "italic")) if line.text else [])]


def table(block: GaugeTable, look: Look) -> list[Text]:
    lines = look.wrapped(look.text(block.title, "bold")) if block.title else []
    labels = [look.text(gauge.label, QUIET if gauge.text or gauge.style else "") for gauge in block.gauges]
    readings = [look.reading(gauge, counted=True) for gauge in block.gauges]
    paired = [label.cell_len for label, reading in zip(labels, readings, strict=True) if reading]
    spare = look.width - 4 - max((reading.cell_len for reading in readings), default=0)
    column = min(max(look.width // 2 - 2, spare), max(paired, default=0))
    # Sentences beside a wide column would be squeezed to a few words a line.
    room = look.width - column - 4
    stacked = room < NARROWEST_COLUMN and 2 * sum(reading.cell_len > room for reading in readings) > len(labels)
    for label, reading in zip(labels, readings, strict=True):
        if stacked or label.cell_len > column or not reading:
            lines += look.wrapped(label, "  ")
            label = Text()
        if reading and stacked:
            lines += look.wrapped(reading, "    ")
        elif reading:
            lines += look.wrapped(reading, Text.assemble("  ", label, " " * (column - label.cell_len + 2)))
    return lines


def sparkline(block: Sparkline, look: Look) -> list[Text]:
    heights = look.glyphs.heights
    top = len(heights) - 1
    line = "".join(heights[max(0, min(top, -(-figure * top // max(1, block.full))))] for figure in block.figures)
    pieces = [look.text(line, look.accent), look.text(f"{block.figures[0]} → {block.figures[-1]}")]
    return [*look.wrapped(look.text(block.label, "bold")), *look.flowed(pieces, "  ", "  ")]
