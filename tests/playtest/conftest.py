import json

import pytest
import yaml

from adventure.cli import main

ENDINGS = {"won": {"ending": "victory"}, "half": {"ending": "partial"}, "gone": {"ending": "defeat"}}


@pytest.fixture
def playtest(capsys):
    def run(*args):
        assert main(["playtest", *map(str, args), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def story(tmp_path):
    def write(scenes, **top):
        whole = {"title": "Test", "rules": "third", "lost": "gone", **top, "scenes": scenes | ENDINGS}
        (path := tmp_path / "story.yaml").write_text(yaml.safe_dump(whole, sort_keys=False))
        return path

    return write
