"""The `adventure` command. Each subcommand is a module with `arguments(parser)` and `run(args)`, imported on use."""

from collections.abc import Sequence

INTERRUPTED = 130  # the status by which shells report Ctrl-C


class Refusal(Exception):
    """Ends the command with a message. Status 1 blames a scenario, save or test, and 2 the command line."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command line, and returns its exit status."""
    try:
        from adventure.cli.dispatch import dispatch  # here, so that a Ctrl-C during any import is caught

        return dispatch(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
