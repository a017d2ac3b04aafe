import json

import pytest
import yaml

from adventure.cli import main

ENDINGS = {"won": {"ending": "victory"}, "half": {"ending": "partial"}, "gone": {"ending": "defeat"}}


@pytest.fixture
def is_quick():
    """Whether a file's tests want only the odds."""
    return True


@pytest.fixture
def playtest(is_quick, capsys):
    def run(*args):
        quick = ["--quick"] if is_quick and "--thorough" not in args else []
        assert main(["playtest", *map(str, args), *quick, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def story(tmp_path):
    def write(scenes, **top):
        whole = {"title": "Test", "rules": "third", "lost": "gone", **top, "scenes": scenes | ENDINGS}
        (path := tmp_path / "story.yaml").write_text(yaml.safe_dump(whole, sort_keys=False))
        return path

    return write
