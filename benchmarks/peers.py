"""peers.py [--storm-14]: Tin Soul beside inkjs, inkcpp and Storm, on the same generated stories. Needs npm.

The peers are installed in benchmarks/.peers. Storm takes many minutes and 5 GB on 14 flags, so that is left out
unless it is asked for.
"""

import json
import subprocess
import sys
import tempfile

from timing import ADVENTURE, HERE, generated, isolate, timed

PEERS = HERE / ".peers"
PYTHON = PEERS / "bin" / "python"
INKJS = PEERS / "node_modules" / ".bin" / "inkjs-compiler"
RUNS = 200_000

STORM = """
import json, sys, stormpy
names = ["machine", "home", "exile", "hidden", "alone"]
program = stormpy.parse_prism_program(sys.argv[1])
questions = stormpy.parse_properties(";".join(f'P=? [F "{name}"]' for name in names), program)
model = stormpy.build_model(program, questions)
start = model.initial_states[0]
print(json.dumps({n: stormpy.model_checking(model, q).get_value(start) for n, q in zip(names, questions)}))
"""
INKCPP = """
import collections, json, random, sys, inkcpp_py as ink
ink.compile_json(sys.argv[1], sys.argv[1] + ".bin")
story, runs, endings = ink.Story.from_file(sys.argv[1] + ".bin"), int(sys.argv[2]), collections.Counter()
for _ in range(runs):
    variables = story.new_globals()
    runner = story.new_runner(variables)
    variables.seed = ink.Value(random.randrange(1, 2**31))
    text = runner.getall()
    while runner.has_choices():
        runner.choose(random.randrange(runner.num_choices()))
        text = runner.getall()
    endings[text.split()[-1]] += 1 / runs
print(json.dumps(endings))
"""


def install():
    if not INKJS.exists():
        subprocess.run([sys.executable, "-m", "venv", PEERS], check=True)
        subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "stormpy", "inkcpp-py"], check=True)
        subprocess.run(["npm", "install", "--silent", "--prefix", PEERS, "inkjs"], check=True)


def show(job, ours, peer, theirs, gap=None):
    agreement = "" if gap is None else f"  odds differ by {gap:.0e}"
    print(f"{job:40} {ours}  {peer:7} {theirs} {theirs.seconds / ours.seconds:6.1f}x{agreement}", flush=True)


def gap(ours, theirs):
    odds = json.loads(theirs.output.splitlines()[-1])
    return max(abs(chance - odds[ending]) for ending, chance in json.loads(ours.output)["endings"].items())


def main(folder):
    install()
    isolate(folder)
    for scenes in (2000, 20_000):
        story, runs = generated(folder, scenes, 8), 3 if scenes == 2000 else 1
        ink = timed([INKJS, "-o", story / "story.json", story / "story.ink"], runs)
        for job, command in (("first prompt", ["play", "--new"]), ("check --quick", ["check", "--quick"])):
            show(f"{job}, {scenes:,} scenes", timed([*ADVENTURE, *command, story / "story.yaml"], runs), "inkjs", ink)

    story = generated(folder, 2000, 8)
    ours = timed([*ADVENTURE, "playtest", story / "story.yaml", "--runs", RUNS, "--quick", "--json"], 3)
    theirs = timed([PYTHON, "-c", INKCPP, story / "story.json", RUNS])
    show(f"{RUNS:,} plays, 2,000 scenes", ours, "inkcpp", theirs, gap(ours, theirs))

    for flags in (8, 14):
        story, job = generated(folder, 200, flags), f"exact odds, 200 scenes, {flags} flags"
        ours = timed([*ADVENTURE, "playtest", story / "story.yaml", "--quick", "--json"], 3)
        if flags == 8 or "--storm-14" in sys.argv:
            theirs = timed([PYTHON, "-c", STORM, story / "dtmc.prism"], 3 if flags == 8 else 1)
            show(job, ours, "Storm", theirs, gap(ours, theirs))
        else:
            print(f"{job:40} {ours}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
