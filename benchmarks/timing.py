"""Times whole processes, for the other benchmarks. Linux only."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
ADVENTURE = [sys.executable, "-m", "adventure"]
RELEASE = "55e166e"  # 0.1.0
STORIES = ("candor", "queenright", "salvage-value")


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    output: str

    def __str__(self):
        return f"{self.seconds:7.2f} s {self.megabytes:6,.0f} MB"


def timed(command, runs=1, cwd=None, statuses=(0,)):
    """The run of median time. Every process gets an empty standard input."""
    timings = []
    for _ in range(runs):
        started = time.perf_counter()
        arguments = list(map(str, command))
        child = subprocess.Popen(arguments, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, cwd=cwd)
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        if os.waitstatus_to_exitcode(status) not in statuses:
            sys.exit(f"{' '.join(arguments)} failed:\n{output[-2000:]}")
        timings.append(Timing(time.perf_counter() - started, usage.ru_maxrss / 1024, output))
    return sorted(timings)[runs // 2]


def isolate(folder):
    """Keeps saves out of the user's data folder, and gives the code its bytecode as an installed copy has."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.update(ADVENTURE_HOME=f"{folder}/home", PYTHONPYCACHEPREFIX=f"{folder}/bytecode")
    for command in ("play", "check", "playtest", "odds", "map", "test"):
        timed([*ADVENTURE, command, "--help"])


def generated(folder, scenes, flags):
    story = Path(folder, f"{scenes}-{flags}")
    timed([sys.executable, HERE / "make_story.py", scenes, flags, story])
    return story


def released(folder):
    """0.1.0's files, from which `python -m adventure` runs it."""
    old = folder / "released"
    if not old.exists():
        old.mkdir()
        archive = subprocess.run(["git", "archive", RELEASE], cwd=HERE.parent, capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", old], input=archive.stdout, check=True)
        (old / "content").rename(old / "adventure/content")
    return old
