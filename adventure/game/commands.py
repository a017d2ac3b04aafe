"""The one table of commands. It feeds the keys, the typed words, the help and the list of commands."""

from typing import NamedTuple

from adventure.game.views import Command
from adventure.story.model import Scenario


class CommandSpec(NamedTuple):
    """A command that a player can type or press the key of. `takes` names its argument."""

    name: str
    key: str
    does: str
    takes: str = ""
    debug: bool = False


COMMANDS = (
    CommandSpec("undo", "u", "Take back a decision", "N"),
    CommandSpec("history", "h", "Go back to any earlier decision"),
    CommandSpec("sheet", "c", "Character sheet"),
    CommandSpec("look", "l", "Read the latest passage again"),
    CommandSpec("recap", "R", "Look back over this game"),
    CommandSpec("help", "?", "The rules of this game, and the keys"),
    CommandSpec("save", "S", "Save under a name", "NAME"),
    CommandSpec("load", "L", "Load a save or an earlier game", "NAME"),
    CommandSpec("transcript", "t", "Write the story so far as Markdown", "FILE"),
    CommandSpec("walkthrough", "w", "Write a walkthrough or bug report", "FILE"),
    CommandSpec("rerolls", "r", "Switch re-roll offers: always, or only when needed"),
    CommandSpec("new", "N", "Start again, keeping this game"),
    CommandSpec("title", "T", "Go to the title menu"),
    CommandSpec("quit", "q", "Save and quit"),
    CommandSpec("journal", "n", "The journal: goals, people and things"),
    CommandSpec("redo", "U", "Make again a decision that you took back"),
    CommandSpec("skip", "f", "Run on as you chose before, until something is new"),
    CommandSpec("endings", "e", "The endings, and how much you have seen"),
    CommandSpec("pauses", "P", "Switch the pause before a roll or an ending"),
    CommandSpec("jump", "J", "Go to a scene", "SCENE", debug=True),
    CommandSpec("set", "=", "Set a value", "NAME VALUE", debug=True),
    CommandSpec("force", "F", "Fix the degree of the next roll", "DEGREE", debug=True),
    CommandSpec("why", "W", "Show why choices are hidden", debug=True),
    CommandSpec("values", "V", "Show every value", debug=True),
)
BY_NAME = {command.name: command for command in COMMANDS}
BY_KEY = {command.key: command.name for command in COMMANDS}
SYNONYMS = {"back": "undo", "character": "sheet", "status": "sheet", "rules": "help", "exit": "quit", "restart": "new"}


def available(debug: bool) -> list[CommandSpec]:
    return [command for command in COMMANDS if debug or not command.debug]


def of_use(scenario: Scenario, debug: bool) -> list[CommandSpec]:
    """The commands that are worth listing in a story."""
    has_checks = bool(scenario.rules.book.checks)
    wanted = {"rerolls": has_checks, "force": has_checks, "journal": bool(scenario.journal)}
    return [command for command in available(debug) if wanted.get(command.name, True)]


def typed(line: str) -> Command:
    """A command by its name or its key. An unknown word comes back as it is, to be refused by name."""
    word, _, argument = line.strip().partition(" ")
    name = BY_KEY.get(word, word.lower())
    return Command(SYNONYMS.get(name, name), argument.strip())
