"""play.py [RUNS]: how soon the game is ready and answers a key, in a pseudo-terminal. Linux only.

Each figure is a median. The first prompt is set against `import rich.console, prompt_toolkit`, run by turns with it.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect

BASELINE = ["-c", "import rich.console, prompt_toolkit; print('ready'); input()"]
PROMPT = rb"help|to read on|quit|ready|for the menu"  # the last words that each kind of prompt draws
VOCABULARY = "the a of gate tram rain she walks under again nothing counter Tuesday kettle quietly hand door"


def story(folder, scenes, words):
    """A ring of scenes that never ends. Each has `words` of prose, a check and two other choices."""
    chance = random.Random(1)

    def prose(count):
        return " ".join(chance.choices(VOCABULARY.split(), k=count))

    parts = ["title: Ring\nrules: pilot\ncharacter: {issues: [naivete]}\nvariables:\n  laps: {start: 0, show: Laps}\n"]
    parts += [f"  flag{number}: false\n" for number in range(60)] + ["scenes:\n"]
    for number in range(scenes):
        onward = f"s{(number + 1) % scenes}"
        parts.append(
            f"  s{number}:\n    title: Scene {number}\n    text: {prose(words - 40)}\n    choices:\n"
            f"      - choice: Try {prose(4)}\n        check: {{type: force, target: 3}}\n        goto: {onward}\n"
            f"        set: {{laps: laps + 1, flag{number % 60}: true}}\n"
            f"        outcomes:\n          success: {prose(12)}\n          failure: {prose(12)}\n"
            f"      - choice: Ask {prose(4)}\n        check: {{type: technology, target: 4}}\n        goto: {onward}\n"
            f"        outcomes:\n          success: Yes.\n          failure: No.\n"
            f"      - choice: Go {prose(3)}\n        if: not flag{number % 60}\n        goto: {onward}\n"
        )
    path = Path(folder, f"ring{scenes}.yaml")
    path.write_text("".join(parts))
    return path


class Run:
    def __init__(self, arguments, rows=24):
        self.child = pexpect.spawn(sys.executable, arguments, dimensions=(rows, 80), timeout=60)
        self.started = time.perf_counter()
        self.child.delaybeforesend = self.child.delayafterread = None
        self.child.expect(PROMPT)
        self.ready = time.perf_counter() - self.started, self.cpu()

    def cpu(self):
        return int(Path(f"/proc/{self.child.pid}/schedstat").read_text().split()[0]) / 1e9

    def megabytes(self):
        status = Path(f"/proc/{self.child.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def timed(self, act, wanted=PROMPT):
        while self.child.expect([rb"(?s).+", pexpect.TIMEOUT], timeout=0.005) == 0:
            pass
        cpu, wall = self.cpu(), time.perf_counter()
        act()
        self.child.expect(wanted)
        return time.perf_counter() - wall, self.cpu() - cpu

    def key(self, key, wanted=PROMPT):
        return self.timed(lambda: self.child.send(key), wanted)

    def close(self):
        self.child.sendeof()
        self.child.expect(pexpect.EOF)


def medians(samples):
    return [1000 * statistics.median(column) for column in zip(*samples, strict=True)]


def first_prompt(name, arguments, runs):
    base, ours = [], []
    for _ in range(runs + 1):  # the first of each fills the bytecode cache
        for samples, command in ((base, BASELINE), (ours, ["-m", "adventure", *map(str, arguments)])):
            run = Run(command)
            samples.append(run.ready)
            megabytes = run.megabytes()
            run.close()
    (base_wall, base_cpu), (wall, cpu) = medians(base[1:]), medians(ours[1:])
    ratios = f"{wall / base_wall:5.2f}x {cpu / base_cpu:5.2f}x"
    print(f"{name:34} {wall:6.0f} {cpu:6.0f} {base_wall:9.0f} {ratios} {megabytes:5.0f}")


def keys(path):
    run = Run(["-m", "adventure", "play", str(path), "--seed", "1"], rows=60)  # tall, so that no turn pauses
    arrows = [run.key("\x1b[B", "❯".encode()) for _ in range(20)]
    decisions = [run.key("1") for _ in range(1025)]
    print(f"\n{'A key, in ms (target: 30)':34}   wall    CPU   slowest")
    rows = {"arrow": arrows, "decisions 1 to 50": decisions[:50], "decisions 976 to 1,025": decisions[-50:]}
    for name, samples in (rows | {"undo at 1,025": [run.key("u") for _ in range(10)]}).items():
        wall, cpu = medians(samples)
        print(f"{name:34} {wall:6.1f} {cpu:6.1f} {1000 * max(samples)[0]:9.1f}")
    print(f"Peak memory after 1,025 decisions: {run.megabytes():.0f} MB (target: 100)")
    run.close()


def reloads(path, runs):
    run = Run(["-m", "adventure", "play", str(path), "--new", "--watch"], rows=60)
    for _ in range(30):
        run.key("1")
    text = path.read_text()
    wall, cpu = medians([run.timed(lambda: path.write_text(text)) for _ in range(runs)])
    print(
        f"\nFrom saving a 100-scene story to its new menu under --watch: {wall:.0f} ms, {cpu:.0f} of CPU (target: 200)"
    )
    run.close()


def main(runs):
    from adventure.load import shelf

    with tempfile.TemporaryDirectory() as folder:
        # An installed copy has its bytecode, so this one is given some too.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.pop("ADVENTURE_HOME", None)  # a player's start-up includes finding the data folder
        os.environ.update(
            XDG_DATA_HOME=folder, PYTHONPYCACHEPREFIX=f"{folder}/bytecode", TERM="xterm", LC_ALL="C.UTF-8"
        )
        long = story(folder, 250, 140)
        print(f"{'First prompt, in ms (target: 2x)':34}   wall    CPU  baseline   wall    CPU    MB")
        first_prompt("title menu", [], runs)
        for name in [*list(shelf.tutorials())[:1], *shelf.stories()]:
            first_prompt(name, ["play", name, "--new"], runs)
        first_prompt("35,000 words in 250 scenes", ["play", long, "--new"], runs)
        keys(long)
        print()
        first_prompt("the same, resumed at decision 1,015", ["play", long], runs)
        reloads(story(folder, 100, 140), runs)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 9)
