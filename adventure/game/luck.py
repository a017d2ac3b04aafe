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


def shuffled(count: int, times: int, *occasion: object) -> int:
    """The item that is dealt after so many others, from a pack that is shuffled anew whenever it runs out."""

    def order(lap: int) -> list[int]:
        return sorted(range(count), key=lambda item: luck(2**64, *occasion, lap, item))

    lap, place = divmod(times, count)
    if count <= 2:  # any new order would show one item twice running
        return order(0)[place]
    items = order(lap)
    if lap and items[0] == order(lap - 1)[-1]:
        items[:2] = items[1], items[0]
    return items[place]
