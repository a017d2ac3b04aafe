"""playtests.py [PART...]: `playtest` beside 0.1.0, for each scene, and on stories too big to solve.

The parts are `stories`, `scenes`, `usual` and `large`; all run by default. 0.1.0 and its stories come from this
repository's history. peers.py sets the playtester beside inkcpp and Storm.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

from make_shapes import best_of_calendar, best_of_hub
from timing import ADVENTURE, HERE, STORIES, generated, isolate, released, timed

from adventure.load.loader import load
from adventure.solve import exact
from adventure.solve.budget import Budget, TooBig
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.policies import Random

# Sacrifices win the deck and the shop for sure, and the meters need no roll.
BEST = {"hub12": best_of_hub(12), "hub40": best_of_hub(40), "calendar30": best_of_calendar(30)}


def stories(folder):
    """`--quick` gives the report that 0.1.0 did. Without it, best play and a weaker start are solved too."""
    old = released(folder)
    timed([*ADVENTURE, "playtest", "minus-four"], cwd=old)  # for its bytecode
    for options in [], ["--goal", "victory"]:
        totals = [0, 0, 0]
        for name in STORIES:
            command = [*ADVENTURE, "playtest", old / "adventure/content" / name, *options]
            quick, whole, theirs = timed([*command, "--quick"], 3), timed(command), timed(command, 3, cwd=old)
            print(f"{name:14} {' '.join(options):15} --quick {quick}  default {whole}  0.1.0 {theirs}", flush=True)
            totals = [total + each.seconds for total, each in zip(totals, (quick, whole, theirs), strict=True)]
        print(f"all three: --quick {totals[2] / totals[0]:.1f}x, default {totals[2] / totals[1]:.1f}x", flush=True)


def solving(path):
    """The processor seconds that the exact analysis takes to finish or to give up, and which it did."""
    model = Model(load(path))
    started = time.process_time()
    try:
        exact.solve(Liveness(model), Random(model), Budget())
    except TooBig:
        return time.process_time() - started, "too big"
    return time.process_time() - started, "exact"


def scenes(folder):
    seconds, verdict = solving(generated(folder, 2000, 8) / "story.yaml")
    print(f"2,000 scenes: {verdict}, {seconds / 2:.1f} ms a scene", flush=True)


def usual(folder):
    for path in sorted((folder / "usual").glob("*.yaml")):
        seconds, verdict = solving(path)
        aiming = timed([*ADVENTURE, "playtest", path, "--goal", "victory", "--quick", "--json"])
        found, best = json.loads(aiming.output)["goal"]["chance"], BEST.get(path.stem, 1)
        print(f"{path.stem:12} {verdict} in {seconds:.1f} s  --goal {aiming} {found:6.1%} of {best:6.1%}", flush=True)


def large(folder):
    for path in sorted((folder / "large").glob("*.yaml")):
        timing = timed([*ADVENTURE, "playtest", path, "--json"])
        print(f"{path.stem:12} {timing} {json.loads(timing.output)['runs']:,} plays", flush=True)


PARTS = {part.__name__: part for part in (stories, scenes, usual, large)}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        isolate(scratch)
        timed([sys.executable, HERE / "make_shapes.py", scratch])
        for part in sys.argv[1:] or PARTS:
            PARTS[part](Path(scratch))
