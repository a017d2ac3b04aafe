import shutil

import pytest
from game.sittings import FERRY


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def ferry(tmp_path):
    """A copy that a test may edit."""
    shutil.copy(FERRY, tmp_path)
    return tmp_path / FERRY.name
