"""The scenarios that ship with the game."""

from importlib import import_module
from pathlib import Path

from adventure.load.loader import MAIN_FILE


def content() -> Path:
    return Path(next(iter(import_module("adventure.content").__path__)))


def is_scenario(path: Path) -> bool:
    return path.is_file() or (path / MAIN_FILE).is_file()


def stories() -> dict[str, Path]:
    return {file.parent.name: file.parent for file in sorted(content().glob(f"*/{MAIN_FILE}"))}


def tutorials() -> dict[str, Path]:
    return {file.stem: file for file in sorted(content().glob("tutorials/*.yaml"))}


def shipped() -> dict[str, Path]:
    return stories() | tutorials()
