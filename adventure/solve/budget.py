"""How much an analysis may use, and what it raises when it cannot give an exact answer."""

import time
from collections.abc import Mapping
from enum import Enum

from adventure.solve.columns import Ints, distinct

SECONDS = 60
MEGABYTES = 2000


class Shortage(Enum):
    """What an analysis ran out of. More of the first two can be asked for, and more of the rest would not help."""

    TIME = "time"
    MEMORY = "memory"
    LAPS = "laps"
    KNOWLEDGE = "knowledge"  # the answer hangs on something that the analysis does not follow


class TooBig(Exception):
    """An analysis has stopped. `limit` is what it passed or, where `KNOWLEDGE` ran out, what the answer hangs on.

    `culprits` gives how many values each slot had there, the widest first.
    """

    def __init__(
        self,
        limit: str,
        scene: str = "",
        columns: Mapping[str, Ints] | None = None,
        shortage: Shortage = Shortage.KNOWLEDGE,
    ) -> None:
        super().__init__(limit)
        self.limit = limit
        self.scene = scene
        self.shortage = shortage
        widths = {key: len(distinct([column], len(column))[0]) for key, column in (columns or {}).items()}
        widest_first = sorted(widths.items(), key=lambda item: -item[1])
        self.culprits = {key: width for key, width in widest_first if width > 1}


class Budget:
    """Time and memory for some work. Time is the processor's, so that a busy machine gives an idle one's answer."""

    def __init__(self, seconds: float = SECONDS, megabytes: float = MEGABYTES) -> None:
        self.seconds = seconds
        self.megabytes = megabytes
        self.started = time.thread_time()

    @property
    def spent(self) -> float:
        return time.thread_time() - self.started

    @property
    def left(self) -> float:
        return self.seconds - self.spent

    def passed(self, size: float = 0, seconds: float = 0) -> str:
        """The limit that is passed, if any, by holding `size` bytes or by working for `seconds` more."""
        if size > self.megabytes * 2**20:
            return f"{self.megabytes:,g} MB"
        return f"{self.seconds:g} seconds" if seconds > self.left else ""

    def too_big(self, limit: str, scene: str = "", columns: Mapping[str, Ints] | None = None) -> TooBig:
        """The exception for a limit that `passed` has given."""
        return TooBig(limit, scene, columns, Shortage.MEMORY if limit.endswith("MB") else Shortage.TIME)
