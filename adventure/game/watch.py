"""Notices when a scenario's files have been saved."""

from pathlib import Path

from adventure.game.saves import Stamp, stamp_at
from adventure.load.loader import files_of

POLL_SECONDS = 0.025


class Watch:
    """Make it before loading the scenario, so that no edit slips in between."""

    def __init__(self, scenario: Path) -> None:
        self.scenario = scenario
        self.loaded = self.seen = self.stamps()

    def stamps(self) -> dict[Path, Stamp | None]:
        return {file: stamp_at(file) for file in files_of(self.scenario)}

    def changed(self) -> bool:
        """True once for each edit, when two looks agree that the editor has finished writing."""
        before, self.seen = self.seen, self.stamps()
        if self.seen != before or self.seen == self.loaded:
            return False
        self.loaded = self.seen
        return True
