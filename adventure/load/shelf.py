"""The scenarios that ship with the game."""

from importlib import import_module
from pathlib import Path

from adventure.core.files import files_in
from adventure.load.loader import MAIN_FILE, main_file_of


def content() -> Path:
    """The folder that `content/` was installed as."""
    return Path(next(iter(import_module("adventure.content").__path__)))


def is_scenario(path: Path) -> bool:
    return path.is_file() or main_file_of(path).is_file()


def stories() -> dict[str, Path]:
    return {file.parent.name: file.parent for file in sorted(content().glob(f"*/{MAIN_FILE}"))}


def tutorials() -> dict[str, Path]:
    return {file.stem: file for file in files_in(content() / "tutorials", ".yaml")}


def shipped() -> dict[str, Path]:
    """Every story and tutorial, by its id."""
    return stories() | tutorials()
