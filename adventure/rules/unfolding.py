"""The one walk through the inside of a check, from which the menu's odds and a book's proof-reading both come."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from adventure.rules.steps import Offer, Pending, Result, Roll, Step

NEGLIGIBLE = Fraction(1, 10**9)
UNFOLDING_LIMIT = 2000  # rolls and offers, for one figure on a menu


def unfolded(then: Pending | Result) -> Step:
    return then.step() if isinstance(then, Pending) else then


def ways_on(step: Roll | Offer) -> dict[Pending | Result, int]:
    """Each different place that a step leads to, with the weight of the faces, or count of answers, that go there."""
    weights: dict[Pending | Result, int] = defaultdict(int)
    if isinstance(step, Roll):
        for face in step.faces:
            weights[face.then] += face.weight
    else:
        for option in step.options:
            weights[option.then] += 1
    return weights


def explored(first: Step, limit: int) -> Iterator[tuple[Pending | None, Step]]:
    """Every step that can follow, by any face and any answer, each once, breadth first. The first has no `Pending`."""
    seen: set[Pending] = set()
    queue: list[Pending | None] = [None]
    for pending in queue:
        step = pending.step() if pending else first
        yield pending, step
        for then in () if isinstance(step, Result) else ways_on(step):
            if isinstance(then, Pending) and then not in seen and len(seen) < limit:
                seen.add(then)
                queue.append(then)


def left_alone(first: Step) -> dict[Result, Fraction]:
    """How a step can end if the player spends nothing more on it.

    The chances are exact unless the check can roll again without end. Then what is left over is under one in a billion,
    or else the limit has been reached.
    """
    results: dict[Result, Fraction] = defaultdict(Fraction)
    under_way, unfoldings = [(first, Fraction(1))], 0
    while sum(chance for _, chance in under_way) > NEGLIGIBLE and unfoldings < UNFOLDING_LIMIT:
        following: dict[Pending | Result, Fraction] = defaultdict(Fraction)
        for step, chance in under_way:
            if isinstance(step, Result):
                results[step] += chance
                continue
            weights = ways_on(step) if isinstance(step, Roll) else {step.options[0].then: 1}
            whole = sum(weights.values())
            for then, weight in weights.items():
                following[then] += chance * weight / whole
        unfoldings += sum(isinstance(step, Roll | Offer) for step, _ in under_way)
        under_way = [(unfolded(then), chance) for then, chance in following.items()]
    for step, chance in under_way:
        if isinstance(step, Result):
            results[step] += chance
    return results
