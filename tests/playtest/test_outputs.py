"""The files that a report is written to, and the surroundings that it must follow or ignore."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from adventure.cli import main, playtest

HERE = Path(__file__).parent
GATE = str(HERE.parent / "examples" / "tram_gate.yaml")


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_html_replaces_a_page_from_the_first_release(newline, story, tmp_path):
    page = tmp_path / "page.html"
    page.write_bytes((HERE / "released_page.html").read_bytes().replace(b"\n", newline))
    for _ in range(2):
        assert main(["playtest", str(story({"start": {"goto": "won"}})), "--html", str(page)]) == 0
        assert "<h1>Test</h1>" in page.read_text("utf-8")


@pytest.mark.parametrize(("option", "name"), [("--html", "index.html"), ("--record", "mine.walk")])
def test_anybody_elses_file_is_refused_before_the_work_starts(option, name, tmp_path, monkeypatch):
    monkeypatch.setattr(playtest, "Request", None)
    (path := tmp_path / name).write_text(mine := '<!DOCTYPE html>\n<html lang="en">\n<head></head>My site</html>')
    with pytest.raises(SystemExit) as refused:
        main(["playtest", GATE, "--read", "home", option, str(path)])
    assert (refused.value.code, path.read_text()) == (2, mine)


def test_a_failed_write_leaves_the_old_page(tmp_path, monkeypatch, capsys):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (page := tmp_path / "page.html").write_bytes(old := (HERE / "released_page.html").read_bytes())
    monkeypatch.setattr(os, "fsync", full)
    assert main(["playtest", GATE, "--read", "home", "--html", str(page)]) == 1
    assert "No space" in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), page.read_bytes()) == ([page], old)


@pytest.mark.parametrize("command", [["playtest"], ["playtest", "--read", "won"], ["map"]])
@pytest.mark.parametrize(("name", "value"), [("ADVENTURE_ASCII", "1"), ("TERM", "linux")])
def test_reports_keep_to_ascii_when_the_screen_would(command, name, value, story, monkeypatch, capsys):
    monkeypatch.setenv(name, value)
    assert main([*command, str(story({"start": {"goto": "won"}}, title="Café “Ørn”"))]) == 0
    out = capsys.readouterr().out
    assert out.isascii()
    assert 'Cafe "Orn"' in out


def test_the_users_matplotlib_settings_do_not_reach_the_page(tmp_path):
    assert main(["playtest", GATE, "--html", str(tmp_path / "clean.html")]) == 0
    (tmp_path / "matplotlibrc").write_text("font.size: 40\naxes.facecolor: red\ntext.usetex: True\nnonsense: 1\n")
    environment = os.environ | {"MPLBACKEND": "module_that_is_gone", "MATPLOTLIBRC": str(tmp_path)}
    command = [sys.executable, "-m", "adventure", "playtest", GATE, "--html", "page.html"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert done.stderr == "Wrote page.html\n"
    assert (tmp_path / "page.html").read_bytes() == (tmp_path / "clean.html").read_bytes()
