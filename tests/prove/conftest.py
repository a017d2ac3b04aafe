"""A desk to write stories on, and `check` as a function."""

import json
from pathlib import Path

import pytest

from adventure.cli import main


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path / "home"))
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")


@pytest.fixture
def checked(capsys):
    def run(source, *options):
        if not isinstance(source, Path):
            Path("story.yaml").write_bytes(source if isinstance(source, bytes) else source.encode())
        status = main(["check", str(source) if isinstance(source, Path) else "story.yaml", "--json", *options])
        [result] = json.loads(capsys.readouterr().out)["scenarios"]
        assert status == {"proved": 0, "not searched": 0, "failed": 1, "not proved": 3}[result["verdict"]]
        assert result["passed"] == (status == 0)
        return result

    return run
