"""stops.py [PYTHON]: how many turns stop at "more" on a screen of 80 by 24, in a first play and in the same again.

Each story is played to its end by always taking the first row. PYTHON is another release's, to compare with.
"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "terminal"))

from ttys import Terminal


def play(story):
    """The turns, those of them that stopped, and the stops."""
    turns = stopped = stops = 0
    with Terminal("play", story, "--seed", 1) as terminal:
        screen = terminal.prompted()
        while True:
            turns += 1
            stopped += "to read on" in screen
            while "to read on" in screen:
                stops += 1
                screen = terminal.prompted(" ")
            if "Play again" in screen:
                return turns, stopped, stops
            screen = terminal.prompted("1")


if __name__ == "__main__":
    sys.executable = sys.argv[1] if sys.argv[1:] else sys.executable
    with tempfile.TemporaryDirectory() as home:
        os.environ["ADVENTURE_HOME"] = home
        os.chdir(home)
        Path("settings.json").write_text('{"pauses": false}')
        for story in ("candor", "queenright", "salvage-value"):
            for occasion in ("first play", "again"):
                print("{:14} {:11} {} turns, {} stopped, {} stops".format(story, occasion, *play(story)), flush=True)
