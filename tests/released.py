"""What release 0.1.0 did, as `pinned/record.py` wrote it down, and the means to do the same again."""

import atexit
import io
import json
import lzma
import math
import os
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import redirect_stdout
from functools import cache
from hashlib import blake2b
from pathlib import Path
from unittest.mock import patch

import pytest

from adventure.cli import main

RELEASE = "55e166e"
PINNED = Path(__file__).parent / "pinned"


@cache
def pinned(name):
    data = (PINNED / name).read_bytes()
    return json.loads(lzma.decompress(data) if name.endswith(".xz") else data)


@cache
def first_edition():
    """The stories as 0.1.0 shipped them, unpacked from the repository's history."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    try:
        archive = subprocess.run(
            ["git", "archive", RELEASE, "content"], cwd=PINNED.parents[1], capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("the first edition's stories are only in the repository's history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder / "content"


def scenario(story):
    """The argument that names a story. No shipped one asks a question, so `ferry` is pinned beside them."""
    return str(PINNED / "ferry.yaml") if story == "ferry" else story


def rule_arguments(rules):
    return [word for rule in rules for word in ("--rule", rule)]


def play_arguments(play):
    return ["play", scenario(play["story"]), "--seed", play["seed"], *rule_arguments(play["rules"])]


def keyboard_of(lines):
    return io.StringIO("".join(f"{line}\n" for line in lines))


def output_of(*arguments, keyboard=None, screen=None):
    """What a command prints. It must succeed."""
    screen = screen or io.StringIO()
    with redirect_stdout(screen), patch("sys.stdin", keyboard or io.StringIO()):
        status = main([str(argument) for argument in arguments])
    assert status == 0, screen.getvalue()[-3000:]
    return screen.getvalue()


def resumed(save, home):
    """Puts a save where 0.1.0 kept it, and plays on. Returns its transcript, and what is printed after that."""
    story, folder = scenario(save["story"]), save["story"]
    if story != save["story"]:
        folder += "-" + blake2b(os.fsencode(Path(story).resolve()), digest_size=5).hexdigest()
    file, transcript = home / "saves" / folder / "game-20260101-000000-00000000.json", home / "transcript.md"
    file.parent.mkdir(parents=True)
    file.write_text(save["file"], "utf-8")
    if save["settings"]:
        (home / "settings.json").write_text(save["settings"], "utf-8")
    lines = [f"transcript {transcript}", *save["typed"]]
    if save["place"] == "question":
        lines[0] = "/" + lines[0]
    if save["place"] == "ending":  # a finished game is not resumed, but it can be loaded
        lines.insert(0, ("/" if save["story"] == "ferry" else "") + f"load {file}")
    output = output_of("play", story, keyboard=keyboard_of(lines))
    assert "Warning:" not in output
    return transcript.read_text("utf-8"), output.partition(f"{transcript.name}\n")[2]


def exact_figures(playtest):
    """The figures in `playtest --json` that owe nothing to sampling."""
    kept = {key: playtest[key] for key in ("endings", "ranks", "unfinished", "lost", "decisions")}
    return figures_of(kept | {"at_ending": playtest["reserve"]["at_ending"]})


def figures_of(tables, path=()):
    """Nested JSON as one level, keyed by `section / table / row / column`."""
    if not isinstance(tables, dict):
        return {" / ".join(path): tables}
    return {key: figure for name, part in tables.items() for key, figure in figures_of(part, (*path, name)).items()}


def assert_same_figures(figures, released):
    """Every released figure is still there. There may be new ones beside them."""

    def same(now, before):
        if isinstance(now, int | float) and isinstance(before, int | float):
            return math.isclose(now, before, rel_tol=1e-9, abs_tol=1e-10)
        return now == before

    changed = [key for key, before in released.items() if not same(figures.get(key), before)]
    lines = [f"{key}: {figures.get(key, 'missing')}, was {released[key]}" for key in changed[:30]]
    assert not changed, "\n".join([f"{len(changed)} of {len(released)} figures differ", *lines])
