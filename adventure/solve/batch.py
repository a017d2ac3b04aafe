"""Many states at one node."""

from collections.abc import Sequence

import numpy as np

from adventure.solve.columns import Columns, Flags, Ints, joined, taken

PHASE = "@phase"  # inside a check: 1 more than the phase's number. Elsewhere 0.


class Batch:
    """Some states, as a column for each slot. Each has a tag, by which whoever sent it knows it again."""

    __slots__ = ("columns", "tags")

    def __init__(self, columns: Columns, tags: Ints) -> None:
        self.columns = columns
        self.tags = tags

    def __len__(self) -> int:
        return len(self.tags)

    def __getitem__(self, key: str) -> Ints:
        return self.columns[key]

    def take(self, rows: Ints | Flags) -> "Batch":
        return Batch(taken(self.columns, rows), self.tags[rows])

    def with_value(self, changes: Columns) -> "Batch":
        return Batch(self.columns | changes, self.tags)

    def only(self, keys: Sequence[str]) -> "Batch":
        """These slots. One that was dropped and matters again is about to be overwritten, so any value will do."""
        return Batch({key: self.columns[key] if key in self.columns else self.zeros() for key in keys}, self.tags)

    def zeros(self) -> Ints:
        return np.zeros(len(self), np.int32)

    def join(self, others: Sequence["Batch"]) -> "Batch":
        """These states and the others, with the slots that all of them have."""
        every = [self, *others]
        shared = [key for key in self.columns if all(key in batch.columns for batch in others)]
        return Batch({key: joined([batch[key] for batch in every]) for key in shared}, joined([b.tags for b in every]))
