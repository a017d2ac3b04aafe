"""Following routes from scene to scene."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def reached(starts: Iterable[T], onward: Callable[[T], Iterable[T]]) -> set[T]:
    """The starts, and all that they lead to."""
    found = set(starts)
    stack = list(found)
    while stack:
        new = set(onward(stack.pop())) - found
        found |= new
        stack += new
    return found
