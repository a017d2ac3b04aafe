"""The front for screen readers, pipes and dumb terminals: text that is only added to, and a line of input at a time."""

import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from queue import Empty, SimpleQueue
from threading import Thread

from adventure.core.charset import can_write, in_ascii
from adventure.core.wording import harmless
from adventure.core.wrapping import wrap
from adventure.game import commands
from adventure.game.log import in_words
from adventure.game.views import (
    CANCEL,
    Banner,
    Block,
    Command,
    EntryView,
    GaugeTable,
    JournalNews,
    Listing,
    ListView,
    MenuRow,
    MenuView,
    Notice,
    PageView,
    Pause,
    QuestionView,
    Sparkline,
    Topic,
    View,
)
from adventure.game.watch import POLL_SECONDS
from adventure.rules.display import Gauge
from adventure.terminal.glyphs import PROSE_WIDTH

LEAVE, RELOAD = Command("leave"), Command("reload")
HOW_TO_ANSWER = 'To give a command\'s word as your answer, put it in quotation marks: "look".'
NUMBERED = re.compile(r"(\d{1,9})[.)]?\s*([a-z]*)")


def gauge_words(gauge: Gauge) -> str:
    if not gauge.style:
        return f"{gauge.label}: {gauge.text}" if gauge.text else gauge.label
    return f"{gauge.label}: {gauge.have}" + ("" if gauge.style == "token" else f" of {gauge.full}")


def words_of(block: Block) -> str:
    match block:
        case Notice():
            return f"Warning: {block.words}" if block.warning else block.words
        case Banner():
            return f"{block.title}\n{block.subtitle.replace(' · ', ', ')}".strip()
        case Topic():
            return f"{block.title}: {block.words}"
        case GaugeTable():
            gauges = [f"  {gauge_words(gauge).replace(' → ', ' to ')}" for gauge in block.gauges]
            return "\n".join([f"{block.title}:", *gauges] if block.title else gauges)
        case Sparkline():
            first, last = block.figures[0], block.figures[-1]
            return f"{block.label}: {first} at the start and {last} at the end, out of {block.full}"
        case Listing():
            return block.words
        case JournalNews():
            return f"[Journal: {', '.join(block.names)}]"
        case Pause():
            return ""
    return in_words(block)


def row_words(row: MenuRow, number: int) -> str:
    """A row of a menu, with all its terms on the first line."""
    if not row.command:
        return f"-. {row.label.plain} ({f'locked: {row.locked}' if row.locked else row.tag})"
    terms = [", ".join(filter(None, [row.tag, row.odds])), f"costs {row.price}" if row.price else "", row.cost]
    terms.append(f"{row.danger}!" if row.danger else "")
    for way in row.ways:
        danger = f", and {way.danger}!" if way.danger else ""
        terms.append(f"type {number}{way.key} to {way.label.lower()} {way.price}{danger}")
    terms.append("taken before" if row.taken_before else "")
    bracket = f" ({'; '.join(filter(None, terms))})" if any(terms) else ""
    will_be_asked = row.chances and row.tag and not row.odds.endswith(("%", "miss"))
    opening = row.chances.how if row.chances and will_be_asked else ""
    return "\n   ".join(filter(None, [f"{number}. {row.label.plain}{bracket}", row.about, opening, row.stakes]))


def odds_words(row: MenuRow, number: int) -> Iterator[str]:
    if chances := row.chances:
        yield f"{number}. {row.label.plain}: {chances.how}"
        for verdict, degrees in (("succeeds", chances.good), ("fails", chances.bad)):
            if degrees:
                yield f"   {verdict}: {', '.join(f'{degree} {chance}%' for degree, chance in degrees)}"
        yield from (f"   {stakes}" for stakes in row.all_stakes or filter(None, [row.stakes]))


def numbered(menu: MenuView, line: str) -> Command | None:
    """The command of the row that a line names, as in `2`, or `2s` for a way round its roll."""
    found, places = NUMBERED.fullmatch(line.lower()), menu.numbered
    if not (found and 1 <= int(found[1]) <= len(places)):
        return None
    row = menu.rows[places[int(found[1]) - 1]]
    ways = {word: way.command for way in row.ways for word in (way.key, way.command.way)}
    return ways.get(found[2]) if found[2] else row.command


def is_command(line: str) -> bool:
    """At a question: a command's bare name in lower case, or any command after a slash."""
    return line.startswith("/") or (line in commands.BY_NAME and not commands.BY_NAME[line].debug)


class PlainFront:
    """Prints each view, and reads lines until one of them makes a command."""

    plain = True

    def __init__(self) -> None:
        self.edited: Callable[[], bool] | None = None
        self.echoed = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        self.started = False

    def ask(self, view: View) -> Command:
        self.show(view.blocks)
        match prompt := view.prompt:
            case MenuView():
                return self.decide(prompt)
            case QuestionView():
                return self.answer(prompt)
            case ListView():
                return self.pick(prompt)
            case EntryView():
                return self.enter(prompt)
            case PageView():
                self.show(prompt.blocks)
                return prompt.then
        return LEAVE

    def close(self, view: View) -> None:
        self.show(view.blocks)

    def write(self, words: str, wrapped: bool = True) -> None:
        words = harmless(words)
        if not can_write(words):
            words = in_ascii(words)
        if wrapped and sys.stdout.isatty():  # a pipe's reader does its own wrapping
            width = max(20, min(PROSE_WIDTH, shutil.get_terminal_size().columns - 1))
            hangs = "\n" in words or re.match(r"[-\d]+\. ", words)  # a list, or lines that a writer has set out
            words = "\n".join(wrap(words, width, hang=3 if hangs else 0))
        print("\n" * self.started + words)
        self.started = True

    def show(self, blocks: Sequence[Block]) -> None:
        for block in blocks:
            self.write(words_of(block), wrapped=not isinstance(block, Listing))

    @cached_property
    def lines(self) -> "SimpleQueue[bytes]":
        """Under `--watch` a thread does the waiting. It reads unbuffered, so it holds no lock when play ends."""

        def read() -> None:
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
                while line := keyboard.readline():
                    lines.put(line)
            lines.put(b"")

        lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=read, daemon=True).start()
        return lines

    def waited(self, watching: bool) -> str | None:
        """The next line, or None if the story is edited first."""
        if not self.edited:
            return sys.stdin.readline()
        while not (watching and self.edited()):
            try:
                return self.lines.get(timeout=POLL_SECONDS).decode(sys.stdin.encoding, "replace")
            except Empty:
                continue
        return None

    def read(self, cancel: Command | None = None) -> str | Command:
        """A line, or the command that came in its place. Ctrl-C leaves, unless there is a prompt to `cancel`."""
        # In a pipe nothing echoes what was typed, and the record of the choice stands in for the prompt.
        print("> " if self.echoed else "", end="", flush=True)
        command = LEAVE
        try:
            line = self.waited(watching=not cancel) if sys.stdin else ""
        except KeyboardInterrupt:
            line, command = "", cancel or LEAVE
        if line is None:
            return RELOAD
        if not line:
            print("\n" if self.echoed else "", end="")
            return command
        return line.lstrip("\ufeff").strip()

    def offer(self, menu: MenuView) -> None:
        lines = [menu.prompt] if menu.prompt else []
        numbers = {place: number for number, place in enumerate(menu.numbered, 1)}
        for place, row in enumerate(menu.rows):
            lines += [f"{row.group}:"] if row.group else []
            lines.append(row_words(row, numbers.get(place, 0)))
        self.write("\n".join(lines))

    def decide(self, menu: MenuView) -> Command:
        if gauges := [*menu.status, *menu.foes]:
            self.write(f"[{'. '.join(map(gauge_words, gauges))}]")
        self.offer(menu)
        while isinstance(line := self.read(), str):
            typed = commands.typed(line)
            if typed.name in ("odds", "o"):
                self.odds(menu, typed.argument)
            elif command := numbered(menu, line):
                return command
            elif line and not NUMBERED.fullmatch(line.lower()):
                return Command("type", line)
            else:
                self.write(f"Type a number from 1 to {len(menu.numbered)} as it is listed, or help.")
        return line

    def odds(self, menu: MenuView, wanted: str) -> None:
        rows = ((number, menu.rows[place]) for number, place in enumerate(menu.numbered, 1))
        lines = [line for number, row in rows if wanted in ("", str(number)) for line in odds_words(row, number)]
        self.write("\n".join(lines) or "There is no check there.")

    def answer(self, question: QuestionView) -> Command:
        default = f" (Press Enter for {question.default}.)" if question.default else ""
        self.write(question.prompt + default)
        if question.takes_words:
            self.write(HOW_TO_ANSWER)
        line = self.read()
        if not isinstance(line, str):
            return line
        if is_command(line):
            return Command("type", line.removeprefix("/") or "help")
        is_quoted = line[:1] + line[-1:] in ('""', "''", "“”") and is_command(line[1:-1])
        return Command("answer", line[1:-1] if is_quoted else line)

    def pick(self, listed: ListView) -> Command:
        self.show(listed.above)
        self.offer(listed.menu)
        while True:
            self.write(f"Type a number, or {listed.leaving}.")
            line = self.read(listed.cancel)
            if not isinstance(line, str):
                return line
            if command := numbered(listed.menu, line):
                return command
            if commands.typed(line).name == "quit":
                return LEAVE
            if line.lower() == listed.leaving or (not line and listed.leaving == "back"):
                return listed.cancel

    def enter(self, entry: EntryView) -> Command:
        """What has a default takes it, so that a script's next line is never swallowed."""
        if entry.default:
            return Command(entry.command, entry.default)
        self.write(entry.prompt)
        line = self.read(CANCEL)
        if isinstance(line, str):
            return Command(entry.command, line) if line else CANCEL
        return line
