"""Draws the README's pictures by running the game in a pseudo-terminal. Run it with `make pictures`."""

import io
import os
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent.parent / "tests" / "terminal"))

from ttys import Terminal  # noqa: E402

COLOURS = ["1c1e24", "ef6f6c", "8fce7f", "e8c468", "74a8f0", "c998e8", "67cdd8", "d9dbe0"]
THEME = TerminalTheme((28, 30, 36), (217, 219, 224), [tuple(bytes.fromhex(colour)) for colour in COLOURS])
# rich's own template fetches a font.
TEMPLATE = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>
.{unique_id}-matrix {{ font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
.{unique_id}-title {{ font: 18px sans-serif; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}<g class="{unique_id}-matrix">{matrix}</g></g>
</svg>
"""


def colour(name):
    name = name.replace("brown", "yellow").replace("bright", "bright_")
    return f"#{name}" if all(char in "0123456789abcdef" for char in name) else name


def save(terminal, rows, name, title):
    console = Console(file=io.StringIO(), width=terminal.screen.columns, record=True, force_terminal=True)
    for row in rows:
        line = Text(no_wrap=True)
        for cell in (terminal.screen.buffer[row][x] for x in range(terminal.screen.columns)):
            line.append(cell.data, " ".join([colour(cell.fg), *["bold"] * cell.bold, *["italic"] * cell.italics]))
        console.print(Text.assemble(*merged(line)))
    console.save_svg(str(HERE / name), title=title, theme=THEME, code_format=TEMPLATE, unique_id="screen")


def merged(line):
    """Runs of one style, so that words are drawn whole."""
    runs = []
    for span in line.spans:
        if runs and runs[-1][1] == span.style:
            runs[-1][0] += line.plain[span.start : span.end]
        else:
            runs.append([line.plain[span.start : span.end], span.style])
    return map(tuple, runs)


def play():
    with Terminal("play", "candor", "--seed", 1, columns=78, rows=22) as terminal:
        shown = terminal.prompted()
        while "o odds" not in shown:
            shown = terminal.prompted(" " if "to read on" in shown else "1")
        save(terminal, range(22), "play.svg", "adventure")


def playtest():
    arguments = "playtest", "candor", "--compare", "dice=d10,d12,d20,3d6,1d6"
    with Terminal(*arguments, columns=78, rows=200) as terminal:
        terminal.status()
        lines = terminal.screen.display
        first = next(row for row, line in enumerate(lines) if "How plays end" in line)
        last = next(
            row for row, line in enumerate(lines) if row > first and line.startswith("──") and " " in line.strip()
        )
        save(terminal, range(first, last - 1), "playtest.svg", " ".join(["adventure", *arguments]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ADVENTURE_HOME"] = home
        play()
        playtest()
