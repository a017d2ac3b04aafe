"""Dice notation, such as `2d6+1`, `4dF`, `2d20kh1`, `5d10>=8` or `d6!2`, and every way that such dice can fall."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from math import comb, prod
from typing import NamedTuple, TypeAlias

from adventure.core.formula import COMPARISONS, BadArithmetic
from adventure.core.problems import quoted, suggestion

MOST_DICE, MOST_SIDES, DEEPEST_EXPLOSION = 50, 1000, 10
MOST_THROWS = 2000  # different results of one roll
MOST_SHOWN_THROWS = 500  # past this many, a roll shows its total and not each die
WORK_LIMIT = 1_000_000  # partial sums, for one roll

TERM = re.compile(
    r"(?P<sign>[-+]|^)(?:(?P<count>\d{1,9})?d(?P<die>\d{1,9}|f|%|\(\w+\))(?P<explodes>!\d{0,9})?"
    r"(?:(?P<keep>[kd][hl])(?P<kept>\d{1,9})?)?(?:(?P<test>[<>]=?|=)(?P<target>-?\d{1,9}))?|(?P<number>\d{1,9}))"
)
EXAMPLES = "write dice as in `d10`, `2d6+1`, `4dF`, `2d20kh1`, `5d10>=8` or `d6!2`"


class BadDice(BadArithmetic):
    """The notation cannot be read, or asks for more than the limits allow."""


class DieFace(NamedTuple):
    """One side of a die. `weight` says how many of the die's sides are like it."""

    value: int
    shown: str
    weight: int = 1


NamedDice: TypeAlias = Mapping[str, tuple[DieFace, ...]]
FUDGE = (DieFace(-1, "-1"), DieFace(0, "0"), DieFace(1, "1"))


class Pool(NamedTuple):
    """Some dice of one kind. `faces` are lowest first, each with what it adds to the total: its value, or successes."""

    sign: int
    size: int
    faces: tuple[tuple[DieFace, int], ...]
    kept: int
    keeps_highest: bool
    counts_successes: bool


class Details(NamedTuple):
    """What a rule wants to know of a throw besides its total. `showing` are values to count the dice of."""

    highest: bool = False
    lowest: bool = False
    showing: tuple[int, ...] = ()


class Throw(NamedTuple):
    """One way that the dice fall. `is_sum` says that `shown` does not end with the total. Details are of kept dice."""

    weight: int
    total: int
    shown: str
    is_sum: bool
    highest: int
    lowest: int
    showing: tuple[int, ...]


class Tally(NamedTuple):
    """All that is remembered of the dice thrown so far. `places` has each pool's faces, if they are to be shown."""

    total: int
    places: tuple[tuple[int, ...], ...]
    extremes: tuple[int, ...]  # the highest and the lowest; empty until a die is kept
    showing: tuple[int, ...]


def tidied(notation: str) -> str:
    """The notation in its usual letter case, with no spaces."""
    return re.sub(r"df(?![^(]*\))", "dF", "".join(notation.lower().split()))


def parsed(notation: str, named: NamedDice) -> tuple[list[Pool], int]:
    """The pools, and the number that is added to them."""
    text, place = tidied(notation).lower().replace("+-", "-").replace("--", "+"), 0
    pools, added = [], 0
    while place < len(text) <= 200 and (term := TERM.match(text, place)):
        sign = -1 if term["sign"] == "-" else 1
        if term["number"]:
            added += sign * int(term["number"])
        else:
            pools.append(pool_of(term, sign, named))
        place = term.end()
    if place < len(text) or not pools:
        raise BadDice(f"{quoted(notation)} cannot be read as dice; {EXAMPLES}")
    if sum(pool.size for pool in pools) > MOST_DICE:
        raise BadDice(f"{quoted(notation)} is over {MOST_DICE} dice; throw fewer")
    return pools, added


def pool_of(term: re.Match[str], sign: int, named: NamedDice) -> Pool:
    size, sides = int(term["count"] or 1), die_of(term["die"], named)
    if term["explodes"] and not 0 < int(term["explodes"][1:] or 0) <= DEEPEST_EXPLOSION:
        raise BadDice(f"say how many times a die may explode, from 1 to {DEEPEST_EXPLOSION}, as in `d6!2`")

    def worth(side: DieFace) -> int:
        if not term["test"]:
            return side.value
        return int(COMPARISONS["==" if term["test"] == "=" else term["test"]](side.value, int(term["target"])))

    faces = []
    for chain, weight in explosions(sides, int((term["explodes"] or "!0")[1:])):
        face = DieFace(sum(side.value for side in chain), added_up([side.shown for side in chain]), weight)
        faces.append((face, sum(map(worth, chain))))
    if len(faces) > MOST_THROWS:
        raise BadDice(f"this die has over {MOST_THROWS:,} results; let it explode fewer times")
    faces.sort(key=lambda pair: pair[0].value)
    keep = term["keep"] or "dl"
    number = min(size, int(term["kept"] or bool(term["keep"])))
    kept = number if keep[0] == "k" else size - number
    return Pool(sign, size, tuple(faces), kept, keep in ("kh", "dl"), bool(term["test"]))


def die_of(die: str, named: NamedDice) -> tuple[DieFace, ...]:
    if die == "f":
        return FUDGE
    if die[0] == "(":
        if die[1:-1] not in named:
            cure = suggestion(die[1:-1], named, "list its faces under `dice` in the rule book")
            raise BadDice(f"no die is called {quoted(die[1:-1])}; {cure}")
        return named[die[1:-1]]
    sides = 100 if die == "%" else int(die)
    if not 0 < sides <= MOST_SIDES:
        raise BadDice(f"a die cannot have {sides:,} sides; give it 1 to {MOST_SIDES:,}")
    return tuple(DieFace(value, str(value)) for value in range(1, sides + 1))


def explosions(sides: tuple[DieFace, ...], depth: int) -> Iterator[tuple[tuple[DieFace, ...], int]]:
    """Each run of sides that a die can give, with its weight. The highest throws again, `depth` times at most."""
    top = max(sides, key=lambda side: side.value)
    weight_of_top = sum(side.weight for side in sides if side.value == top.value)
    whole = sum(side.weight for side in sides)
    for times in range(depth + 1):
        for side in sides:
            if side.value < top.value or times == depth:
                yield (*[top] * times, side), weight_of_top**times * side.weight * whole ** (depth - times)


def throws(notation: str, named: NamedDice, details: Details) -> list[Throw]:
    """Every different throw, from the lowest total up. Raises `BadDice`."""
    pools, added = parsed(notation, named)
    different = prod(comb(pool.size + len(pool.faces) - 1, pool.size) for pool in pools)
    shows_dice = different <= MOST_SHOWN_THROWS or sum(pool.size for pool in pools) == 1
    tallies = {Tally(added, (), (), (0,) * len(details.showing)): 1}
    for pool in pools:
        tallies = with_pool(tallies, pool, details, shows_dice)
        if len(tallies) > MOST_THROWS:
            raise too_many()
    found = []
    for tally, weight in sorted(tallies.items()):
        highest, lowest = tally.extremes or (0, 0)
        shown, is_sum = each_die(pools, tally, added) if shows_dice else (summary(tally, details), False)
        found.append(Throw(weight, tally.total, shown, is_sum, highest, lowest, tally.showing))
    return found


def with_pool(before: dict[Tally, int], pool: Pool, details: Details, shows_dice: bool) -> dict[Tally, int]:
    """Adds a pool by dynamic programming: for each face in turn, the kept end first, how many of the dice show it."""
    partial = {(tally._replace(places=(*tally.places, ())), 0): weight for tally, weight in before.items()}
    done: dict[Tally, int] = defaultdict(int)
    places = range(len(pool.faces))
    work = 0
    for place in reversed(places) if pool.keeps_highest else places:
        work += len(partial) * (pool.size + 1)
        if work > WORK_LIMIT:
            raise too_many()
        face, worth = pool.faces[place]
        grown: dict[tuple[Tally, int], int] = defaultdict(int)
        for ((tally, thrown), weight), times in product(partial.items(), range(pool.size + 1)):
            if thrown + times > pool.size:
                continue
            kept = max(0, min(times, pool.kept - thrown))
            if kept:
                tally = with_kept(tally, face.value, kept, details)._replace(
                    total=tally.total + pool.sign * worth * kept
                )
            if shows_dice and times:
                tally = tally._replace(
                    places=(*tally.places[:-1], tuple(sorted([*tally.places[-1], *[place] * times])))
                )
            ways = weight * comb(pool.size - thrown, times) * face.weight**times
            if thrown + times == pool.size:
                done[tally] += ways
            else:
                grown[tally, thrown + times] += ways
        partial = grown
    return done


def with_kept(tally: Tally, value: int, dice: int, details: Details) -> Tally:
    highest, lowest = tally.extremes or (value, value)
    extremes = max(highest, value) if details.highest else 0, min(lowest, value) if details.lowest else 0
    counts = zip(details.showing, tally.showing, strict=True)
    return tally._replace(extremes=extremes, showing=tuple(count + dice * (each == value) for each, count in counts))


def too_many() -> BadDice:
    return BadDice("these dice can fall in too many ways to work out; throw fewer, or smaller ones")


def each_die(pools: list[Pool], tally: Tally, added: int) -> tuple[str, bool]:
    """A throw as its dice, and whether that is a sum which still needs its total."""
    terms, is_sum = [], len(pools) > 1 or bool(added)
    for pool, places in zip(pools, tally.places, strict=True):
        faces = [pool.faces[place] for place in places]
        kept = faces[pool.size - pool.kept :] if pool.keeps_highest else faces[: pool.kept]
        if pool.counts_successes:
            successes = sum(worth for _, worth in kept)
            result = f"{successes} success{'' if successes == 1 else 'es'}"
        else:
            result = added_up([face.shown for face, _ in kept]) or "0"
            is_sum |= len(kept) > 1 or "+" in result
        if faces and (pool.counts_successes or pool.kept < pool.size):
            result = f"{', '.join(face.shown for face, _ in faces)} gives {result}"
        terms.append(f"{'-' if pool.sign < 0 else '+'} {result}")
    if added:
        terms.append(f"{'-' if added < 0 else '+'} {abs(added)}")
    return " ".join(terms).removeprefix("+ "), is_sum


def added_up(shown: list[str]) -> str:
    return "+".join(shown).replace("+-", "-")


def summary(tally: Tally, details: Details) -> str:
    """A throw of too many dice to list, as its total and whatever else the rule looks at."""
    highest, lowest = tally.extremes or (0, 0)
    notes = [f"highest {highest}"] * details.highest + [f"lowest {lowest}"] * details.lowest
    notes += [f"{count} showing {value}" for value, count in zip(details.showing, tally.showing, strict=True)]
    return f"{tally.total} ({', '.join(notes)})" if notes else str(tally.total)
