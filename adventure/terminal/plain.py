"""The front for screen readers, pipes and dumb terminals: text that is only added to, and a line of input at a time."""

import re
import shutil
import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from queue import Empty, SimpleQueue
from threading import Thread

from adventure.core.charset import can_write, in_ascii
from adventure.core.wording import harmless
from adventure.core.wrapping import wrap
from adventure.game.log import in_words
from adventure.game.session import Notice
from adventure.game.watch import POLL_SECONDS
from adventure.rules.display import Gauge
from adventure.terminal import commands
from adventure.terminal.front import (
    Ballot,
    Banner,
    Block,
    Edited,
    Leave,
    Listing,
    Picked,
    Row,
    Table,
    Topic,
    Trail,
    Typed,
)
from adventure.terminal.glyphs import PROSE_WIDTH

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
        case Table():
            gauges = [f"  {gauge_words(gauge).replace(' → ', ' to ')}" for gauge in block.gauges]
            return "\n".join([f"{block.title}:", *gauges] if block.title else gauges)
        case Trail():
            first, last = block.figures[0], block.figures[-1]
            return f"{block.label}: {first} at the start and {last} at the end, out of {block.full}"
        case Listing():
            return block.words
    return in_words(block)


def row_words(row: Row, number: int) -> str:
    if row.locked:
        return f"-. {row.label.plain} (locked: {row.locked})"
    terms = [", ".join(filter(None, [row.tag, row.odds])), f"costs {row.price}" if row.price else ""]
    terms += [f"{number}{way.key} to {way.label.lower()} {way.price}" for way in row.ways]
    bracket = f" ({'; '.join(filter(None, terms))})" if any(terms) else ""
    lines = [f"{number}. {row.label.plain}{bracket}", row.about, row.chances.notable if row.chances else ""]
    return "\n   ".join(filter(None, lines))


def odds_words(row: Row, number: int) -> Iterator[str]:
    if chances := row.chances:
        yield f"{number}. {row.label.plain}: {chances.how}"
        for verdict, degrees in (("succeeds", chances.good), ("fails", chances.bad)):
            if degrees:
                yield f"   {verdict}: {', '.join(f'{degree} {chance}%' for degree, chance in degrees)}"
        if chances.stakes:
            yield f"   {chances.stakes}"


class Plain:
    plain = True

    def __init__(self) -> None:
        self.accent = ""
        self.edited: Callable[[], bool] | None = None
        self.echoed = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        self.started = False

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

    def show(self, *blocks: Block) -> None:
        for block in blocks:
            self.write(words_of(block), wrapped=not isinstance(block, Listing))

    page = show

    def flush(self) -> None:
        sys.stdout.flush()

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

    def waited(self, watching: bool) -> str:
        if not self.edited:
            return sys.stdin.readline()
        while not (watching and self.edited()):
            try:
                return self.lines.get(timeout=POLL_SECONDS).decode(sys.stdin.encoding, "replace")
            except Empty:
                continue
        raise Edited

    def read(self, watching: bool = False) -> str:
        # In a pipe nothing echoes what was typed, and the record of the choice stands in for the prompt.
        print("> " if self.echoed else "", end="", flush=True)
        try:
            line = self.waited(watching) if sys.stdin else ""
        except KeyboardInterrupt:
            line = ""
        if not line:
            print("\n" * self.echoed, end="")
            raise Leave
        return line.lstrip("\ufeff").strip()

    def offer(self, ballot: Ballot) -> None:
        lines, numbers = [ballot.prompt] if ballot.prompt else [], {row: n for n, row in enumerate(ballot.numbered, 1)}
        for place, row in enumerate(ballot.rows):
            lines += [f"{row.group}:"] if row.group else []
            lines.append(row_words(row, numbers.get(place, 0)))
        self.write("\n".join(lines))

    def decide(self, ballot: Ballot) -> Picked | Typed:
        if gauges := [*ballot.status, *ballot.foes]:
            self.write(f"[{'. '.join(map(gauge_words, gauges))}]")
        self.offer(ballot)
        while True:
            line = self.read(watching=True)
            command = commands.typed(line)
            if command.command == "odds":
                self.odds(ballot, command.argument)
            elif picked := self.numbered(ballot, line):
                return picked
            elif line and not NUMBERED.fullmatch(line.lower()):
                return command
            else:
                self.write(f"Type a number from 1 to {len(ballot.numbered)} as it is listed, or help.")

    def numbered(self, ballot: Ballot, line: str) -> Picked | None:
        found, numbered = NUMBERED.fullmatch(line.lower()), ballot.numbered
        if not (found and 1 <= int(found[1]) <= len(numbered)):
            return None
        place = numbered[int(found[1]) - 1]
        ways = {"": ""} | {word: way.id for way in ballot.rows[place].ways for word in (way.key, way.id)}
        return Picked(place, ways[found[2]]) if found[2] in ways else None

    def odds(self, ballot: Ballot, wanted: str) -> None:
        rows = ((number, ballot.rows[place]) for number, place in enumerate(ballot.numbered, 1))
        lines = [line for number, row in rows if wanted in ("", str(number)) for line in odds_words(row, number)]
        self.write("\n".join(lines) or "There is no check there.")

    def answer(self, prompt: str, default: str) -> str | Typed:
        """A command's bare name, in lower case, is still a command. Anything else is the answer."""
        self.write(prompt + (f" (Press Enter for {default}.)" if default else ""))
        line = self.read(watching=True)
        if line in commands.BY_NAME and not commands.BY_NAME[line].debug:
            return Typed(line)
        return commands.typed(line[1:]) if line.startswith("/") else line or default

    def pick(self, ballot: Ballot, *above: Block, leaving: str = "back") -> int | None:
        self.show(*above)
        self.offer(ballot)
        while True:
            self.write(f"Type a number, or {leaving}.")
            line = self.read()
            if picked := self.numbered(ballot, line):
                return picked.row
            if commands.typed(line).command == "quit":
                raise Leave
            if line.lower() == leaving or (not line and leaving == "back"):
                return None

    def enter(self, prompt: str, default: str = "") -> str:
        """What has a default takes it, so that a script's next line is never swallowed."""
        if default:
            return default
        self.write(prompt)
        return self.read()
