"""The one table of commands. It feeds the keys, the typed words, the help and the list of commands."""

from typing import NamedTuple

from adventure.terminal.front import Typed


class Command(NamedTuple):
    name: str
    key: str
    does: str
    takes: str = ""
    debug: bool = False


COMMANDS = (
    Command("undo", "u", "Take back a decision", "N"),
    Command("history", "h", "Go back to any earlier decision"),
    Command("sheet", "c", "Character sheet"),
    Command("look", "l", "Read the latest passage again"),
    Command("recap", "R", "Look back over this game"),
    Command("help", "?", "The rules of this game, and the keys"),
    Command("save", "S", "Save under a name", "NAME"),
    Command("load", "L", "Load a save or an earlier game", "NAME"),
    Command("transcript", "t", "Write the story so far as Markdown", "FILE"),
    Command("walkthrough", "w", "Write a walkthrough or bug report", "FILE"),
    Command("rerolls", "r", "Switch re-roll offers: always, or only when needed"),
    Command("new", "N", "Start again, keeping this game"),
    Command("title", "T", "Go to the title menu"),
    Command("quit", "q", "Save and quit"),
    Command("jump", "J", "Go to a scene", "SCENE", debug=True),
    Command("set", "=", "Set a value", "NAME VALUE", debug=True),
    Command("force", "F", "Fix the degree of the next roll", "DEGREE", debug=True),
    Command("why", "W", "Show why choices are hidden", debug=True),
    Command("values", "V", "Show every value", debug=True),
)
BY_NAME = {command.name: command for command in COMMANDS}
SYNONYMS = {"back": "undo", "character": "sheet", "status": "sheet", "rules": "help", "exit": "quit", "restart": "new"}


def available(debug: bool) -> list[Command]:
    return [command for command in COMMANDS if debug or not command.debug]


def typed(line: str) -> Typed:
    """A command by its name or its key. An unknown word comes back as it is, to be refused by name."""
    word, _, argument = line.strip().partition(" ")
    by_key = next((command.name for command in COMMANDS if command.key == word), word.lower())
    return Typed(SYNONYMS.get(by_key, by_key), argument.strip())
