"""commands.py: every command on a tutorial, each story, and a generated story ten times a story's size."""

import tempfile

from timing import ADVENTURE, generated, isolate, timed

from adventure.load import shelf

COMMANDS = [
    "play --new",
    "check --quick",
    "check",
    "playtest --quick",
    "playtest",
    "playtest --goal victory",
    "playtest --runs 100000",
    "playtest --read victory",
    "playtest --html page.html",
    "map",
    "map --odds",
]


def main(folder):
    isolate(folder)
    tutorial = next(iter(shelf.tutorials()))
    scenarios = {name: name for name in (tutorial, *shelf.stories())}
    scenarios["2,000 scenes"] = generated(folder, 2000, 8) / "story.yaml"
    print(f"| Command | {' | '.join(scenarios)} |\n|---|{'--:|' * len(scenarios)}")
    for command in [*COMMANDS, "test"]:
        verb, *options = command.split()
        cells = []
        for name, scenario in scenarios.items():
            if verb == "test" and name != scenario:
                cells.append("")
                continue
            timing = timed([*ADVENTURE, verb, scenario, *options], cwd=folder)
            cells.append(f"{timing.seconds:.1f} s, {timing.megabytes:.0f} MB")
        print(f"| `{command}` | {' | '.join(cells)} |", flush=True)
    for command in ("odds third", "odds pilot", "odds battlebot", "new story", "schema", "--help"):
        print(f"{command:16} {timed([*ADVENTURE, *command.split()], cwd=folder)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
