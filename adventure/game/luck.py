"""Luck is fixed: a roll is a hash of the seed and of where it is made, so undoing or reloading never changes it."""

from collections.abc import Sequence
from hashlib import blake2b

from adventure.engine.stepping import Move


def luck(below: int, *occasion: object) -> int:
    """A number under `below`. The same occasion lands at the same height whatever `below` is."""
    digest = blake2b("\0".join(map(str, occasion)).encode()).digest()
    return int.from_bytes(digest) * below >> 8 * len(digest)


def thrown(moves: Sequence[Move], *occasion: object) -> Move:
    height = luck(sum(move.weight for move in moves), *occasion)
    for move in moves:
        height -= move.weight
        if height < 0:
            break
    return move
