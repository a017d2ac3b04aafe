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


@pytest.fixture
def ford(tmp_path):
    """A story with stakes, a journal and two chapters, in a copy that a test may edit."""
    shutil.copy(FERRY.with_name("ford.yaml"), tmp_path)
    return tmp_path / "ford.yaml"
