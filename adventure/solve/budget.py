"""How much an exact analysis may use before it gives way to sampling."""

import time
from collections.abc import Mapping

from adventure.solve.columns import Ints, distinct

SECONDS = 60
MEGABYTES = 2000


class TooBig(Exception):
    """`culprits` gives how many values each slot had where the analysis stopped, the widest first."""

    def __init__(self, limit: str, scene: str = "", columns: Mapping[str, Ints] | None = None) -> None:
        super().__init__(limit)
        self.limit = limit
        self.scene = scene
        widths = {key: len(distinct([column], len(column))[0]) for key, column in (columns or {}).items()}
        self.culprits = dict(sorted(((k, n) for k, n in widths.items() if n > 1), key=lambda item: -item[1]))


class Budget:
    """Time is the process's own, so that a busy machine gives the same answer as an idle one."""

    def __init__(self, seconds: float = SECONDS, megabytes: float = MEGABYTES) -> None:
        self.seconds = seconds
        self.megabytes = megabytes
        self.started = time.thread_time()

    @property
    def spent(self) -> float:
        return time.thread_time() - self.started

    def passed(self, size: float = 0) -> str:
        """The limit that has been passed, if any, by the time so far or by holding `size` bytes."""
        if size > self.megabytes * 2**20:
            return f"{self.megabytes:,g} MB"
        return f"{self.seconds:g} seconds" if self.spent > self.seconds else ""
