"""The command as a process: its version, its streams and its signals."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import adventure
from adventure.cli import main

INPUTS = Path(__file__).parents[1] / "inputs"
CLEAN, BROKEN = INPUTS / "clean.yaml", INPUTS / "refused" / "misspelt_scene.yaml"
COMMAND = [sys.executable, "-m", "adventure"]
pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses Unix pipes and signals")


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    Path("wrong.walk").write_text("format: 1\nsteps:\n  - choose: No such thing\n")


def test_the_version_is_the_changelogs_latest(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"Tin Soul {adventure.__version__}\n"
    changelog = (INPUTS.parents[1] / "CHANGELOG.md").read_text("utf-8")
    assert changelog.split("\n## ")[1].split()[0] == adventure.__version__


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["check", "--quick", CLEAN, BROKEN], 1),
        (["check", "--quick", CLEAN], 0),
        (["test", CLEAN, "--show", "wrong.walk"], 1),
        (["map", CLEAN, "--dot"], 0),
        (["play", CLEAN], 0),
    ],
)
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_pipe_that_nobody_reads_changes_no_status(arguments, status, unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, *arguments], input=b"", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, b"")


@pytest.mark.parametrize(
    ("arguments", "closing", "status"),
    [(["check", BROKEN], ">&-", 1), (["play", CLEAN], "<&- >&-", 0), (["map", "nowhere"], "2>&-", 2)],
)
def test_a_closed_stream_gives_no_traceback(arguments, closing, status):
    done = subprocess.run(["sh", "-c", f'"$@" {closing}', "sh", *COMMAND, *arguments], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")


@pytest.mark.parametrize("module", ["argparse", "yaml", "adventure.game.session"])
def test_ctrl_c_during_an_import_is_silent(module):
    program = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, args: event == "import" and args[0] == {module!r} and signal.raise_signal(signal.SIGINT))
from adventure.cli import main
sys.exit(main(["play", "minus-four"]))
"""
    done = subprocess.run([sys.executable, "-c", program], input=b"", capture_output=True)
    assert done.returncode in (130, -signal.SIGINT)
    assert done.stderr == b""


@pytest.mark.parametrize("command", ["play", "check", "map", "test", "playtest"])
def test_the_home_of_an_unknown_user_is_only_a_name(command, capsys):
    assert main([command, "~no-such-user/a"]) == 2
    assert "there is no scenario called `~no-such-user/a`" in capsys.readouterr().err


def test_a_scenario_whose_name_starts_with_a_dash_follows_two_dashes():
    Path("-a.yaml").write_bytes(CLEAN.read_bytes())
    assert main(["check", "--quick", "--", "-a.yaml"]) == 0
