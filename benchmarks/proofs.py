"""proofs.py [PART...]: `check` on common shapes, beside Storm, beside 0.1.0, and on stories full of facts.

The parts are `usual`, `storm`, `stories`, `facts` and `large`; all run by default. 0.1.0 and its stories come from
this repository's history, and Storm is installed in benchmarks/.peers.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import ADVENTURE, HERE, STORIES, isolate, released, timed

PYTHON = HERE / ".peers" / "bin" / "python"
STORM = "import sys, stormpy; print(stormpy.build_symbolic_model(stormpy.parse_prism_program(sys.argv[1])).nr_states)"


def checked(story, runs=3):
    """The timing of a check, and its verdict."""
    timing = timed([*ADVENTURE, "check", story, "--json"], runs, statuses=(0, 1, 3))
    return timing, json.loads(timing.output)["verdict"]


def usual(folder):
    for story in [*sorted(folder.glob("usual/*.yaml")), HERE.parent / "tests/inputs/verdicts/last_lock"]:
        print(f"{story.stem:28}", *checked(story), flush=True)


def large(folder):
    for story in sorted(folder.glob("large/*.yaml")):
        print(f"{story.stem:28}", *checked(story, runs=1), flush=True)


def storm(folder):
    if not PYTHON.exists():
        subprocess.run([sys.executable, "-m", "venv", PYTHON.parents[1]], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "stormpy"], check=True)
    ours, verdict = checked(folder / "usual/hub40.yaml")
    theirs = timed([PYTHON, "-c", STORM, folder / "usual/hub40.prism"])
    print(f"{'hub40':28} {ours} {verdict}  Storm {theirs} {theirs.seconds / ours.seconds:5.1f}x", flush=True)


def stories(folder):
    old, totals = released(folder), [0, 0]
    timed([*ADVENTURE, "check", "minus-four"], cwd=old)  # for its bytecode
    for name in STORIES:
        story = old / "adventure/content" / name
        (ours, verdict), theirs = checked(story), timed([*ADVENTURE, "check", story], 3, cwd=old)
        print(f"{name:28} {ours} {verdict}  0.1.0 {theirs} {theirs.seconds / ours.seconds:5.1f}x", flush=True)
        totals = [totals[0] + ours.seconds, totals[1] + theirs.seconds]
    print(f"{'all three':28} {totals[0]:7.2f} s  0.1.0 {totals[1]:7.2f} s {totals[1] / totals[0]:5.1f}x", flush=True)


def facts(folder):
    for name in STORIES:
        story = released(folder) / "adventure/content" / name
        made = timed([sys.executable, HERE / "make_stated.py", story, folder / name]).output.strip()
        print(f"{name:28}", *checked(folder / name), f" with {made}", flush=True)
        print(f"{name:28}", timed([*ADVENTURE, "explore", story, "--names"]), "explore --names", flush=True)


PARTS = {part.__name__: part for part in (usual, storm, stories, facts, large)}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        isolate(scratch)
        timed([sys.executable, HERE / "make_shapes.py", scratch])
        timed([*ADVENTURE, "check", "minus-four"])  # for its bytecode
        for part in sys.argv[1:] or PARTS:
            PARTS[part](Path(scratch))
