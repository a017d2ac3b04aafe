"""Whole-number arithmetic on bits, where each bit is a binary decision diagram over the bits of a state."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from oxidd.bcdd import BCDDFunction

from adventure.core.intervals import combined

States: TypeAlias = BCDDFunction  # a set of states, as the function that is true of them
Method = TypeVar("Method", bound=Callable[..., Any])

CASE_LIMIT = 1024  # values of one operand that are taken one at a time
CARRY_LIMIT = 2**14  # what a diagram of a product or a quotient may have to remember


class Inexact(Exception):
    """A value that has no diagram of a workable size. The search then assumes nothing about it."""


class BitVector(NamedTuple):
    """A number in each state: `low`, plus the bits as a binary numeral, the least first. It never passes `high`."""

    bits: tuple[States, ...]
    low: int
    high: int

    @property
    def span(self) -> int:
        return self.high - self.low


def fixed(value: int) -> BitVector:
    return BitVector((), value, value)


def remembered(circuit: Method) -> Method:
    """The same sum, such as `gold + 1`, is written in many places. `functools.cache` would keep the diagrams alive."""

    @wraps(circuit)
    def recall(self: "Circuits", *operands: Any) -> Any:
        key = circuit, *operands
        if key not in self.results:
            self.results[key] = circuit(self, *operands)
        return self.results[key]

    return cast(Method, recall)


class Circuits:
    """The textbook's adders, comparators and dividers. They never overflow, since a result has the bits it needs."""

    def __init__(self, everything: States) -> None:
        self.true = everything
        self.false = ~everything
        self.results: dict[tuple[Any, ...], Any] = {}

    def of_flag(self, flag: States) -> BitVector:
        return fixed(1) if flag == self.true else fixed(0) if flag == self.false else BitVector((flag,), 0, 1)

    def padded(self, bits: Sequence[States], width: int) -> tuple[States, ...]:
        return (*bits[:width], *[self.false] * (width - len(bits)))

    def numeral(self, value: int, width: int) -> tuple[States, ...]:
        return tuple([self.true if value >> place & 1 else self.false for place in range(width)])

    def ripple(self, a: Sequence[States], b: Sequence[States], width: int) -> tuple[States, ...]:
        """The low bits of a sum."""
        bits, carry = [], self.false
        for x, y in zip(self.padded(a, width), self.padded(b, width), strict=True):
            differ = x ^ y
            bits.append(differ ^ carry)
            carry = differ.ite(carry, x)
        return tuple(bits)

    @remembered
    def above(self, number: BitVector, base: int, width: int) -> tuple[States, ...]:
        """The low bits of `number - base`."""
        if number.low == base:
            return self.padded(number.bits, width)
        return self.ripple(number.bits, self.numeral(number.low - base, width), width)

    def between(self, number: BitVector, low: int, high: int) -> BitVector:
        """The same number, which is known to lie within other bounds."""
        return BitVector(self.above(number, low, (high - low).bit_length()), low, high)

    def aligned(self, a: BitVector, b: BitVector) -> Iterator[tuple[States, States]]:
        """The bits of two numbers over one base, in pairs."""
        low, high = min(a.low, b.low), max(a.high, b.high)
        return zip(self.between(a, low, high).bits, self.between(b, low, high).bits, strict=True)

    @remembered
    def add(self, a: BitVector, b: BitVector) -> BitVector:
        bits = self.ripple(a.bits, b.bits, (a.span + b.span).bit_length()) if a.bits and b.bits else a.bits + b.bits
        return BitVector(bits, a.low + b.low, a.high + b.high)

    def negated(self, a: BitVector) -> BitVector:
        flipped = BitVector(tuple(~bit for bit in a.bits), -a.low - (1 << len(a.bits)) + 1, -a.low)
        return self.between(flipped, -a.high, -a.low)

    @remembered
    def less(self, a: BitVector, b: BitVector) -> States:
        if a.high < b.low or a.low >= b.high:
            return self.true if a.high < b.low else self.false
        less = self.false
        for x, y in self.aligned(a, b):
            less = (x ^ y).ite(y, less)
        return less

    def equal(self, a: BitVector, b: BitVector) -> States:
        if a.high < b.low or b.high < a.low:
            return self.false
        same = self.true
        for x, y in self.aligned(a, b):
            same &= x.equiv(y)
        return same

    def select(self, test: States, a: BitVector, b: BitVector) -> BitVector:
        if test in (self.true, self.false):
            return a if test == self.true else b
        bits = tuple([test.ite(x, y) for x, y in self.aligned(a, b)])
        return BitVector(bits, min(a.low, b.low), max(a.high, b.high))

    def least(self, a: BitVector, b: BitVector) -> BitVector:
        return self.between(self.select(self.less(b, a), b, a), min(a.low, b.low), min(a.high, b.high))

    def greatest(self, a: BitVector, b: BitVector) -> BitVector:
        return self.between(self.select(self.less(a, b), b, a), max(a.low, b.low), max(a.high, b.high))

    @remembered
    def clamp(self, a: BitVector, low: int, high: int) -> BitVector:
        return self.greatest(self.least(a, fixed(high)), fixed(low))

    def cases(self, number: BitVector) -> Iterator[tuple[int, States]]:
        """Each value that a number can have, with the states in which it does."""
        if number.span >= CASE_LIMIT:
            raise Inexact
        for value in range(number.low, number.high + 1):
            if (states := self.equal(number, fixed(value))) != self.false:
                yield value, states

    def by_cases(self, op: str, a: BitVector, b: BitVector, work: Callable[[BitVector, int], BitVector]) -> BitVector:
        """A product, quotient or remainder, worked out for each value of the second operand."""
        if min(a.span + 1, max(-b.low, b.high)) * (b.span + 1) > CARRY_LIMIT:
            raise Inexact
        result = None
        for value, states in self.cases(b):
            result = self.select(states, work(a, value), result) if result else work(a, value)
        assert result
        low, high = combined(op, [(a.low, a.high), (b.low, b.high)])
        return self.clamp(result, low, high)

    def product(self, a: BitVector, b: BitVector) -> BitVector:
        return self.by_cases("*", *((a, b) if a.span > b.span else (b, a)), self.times)

    def quotient(self, a: BitVector, b: BitVector) -> BitVector:
        return self.by_cases("//", a, b, lambda dividend, divisor: self.divided(dividend, divisor)[0])

    def remainder(self, a: BitVector, b: BitVector) -> BitVector:
        return self.by_cases("%", a, b, lambda dividend, divisor: self.divided(dividend, divisor)[1])

    def times(self, a: BitVector, factor: int) -> BitVector:
        if factor < 0:
            return self.negated(self.times(a, -factor))
        width = (a.span * factor).bit_length()
        bits = self.numeral(0, width)
        for shift in range(factor.bit_length()):
            if factor >> shift & 1:
                bits = self.ripple(bits, [*[self.false] * shift, *a.bits], width)
        return BitVector(bits, a.low * factor, a.high * factor)

    def divided(self, a: BitVector, divisor: int) -> tuple[BitVector, BitVector]:
        """The quotient and the remainder, by long division. Play stops before it would use those of a zero divisor."""
        if not divisor:
            return fixed(0), fixed(0)
        if divisor < 0:
            quotient, remainder = self.divided(self.negated(a), -divisor)
            return quotient, self.negated(remainder)
        if not a.bits:
            return fixed(a.low // divisor), fixed(a.low % divisor)
        low, high = a.low // divisor, a.high // divisor
        rest, digits = fixed(0), []
        for bit in reversed(self.between(a, low * divisor, a.high).bits):
            rest = BitVector((bit, *rest.bits), 0, 2 * rest.high + 1)
            goes = ~self.less(rest, fixed(divisor))
            digits.append(goes)
            reduced = self.select(goes, self.add(rest, fixed(-divisor)), rest)
            rest = self.between(reduced, 0, min(rest.high, divisor - 1))
        return BitVector(self.padded(digits[::-1], (high - low).bit_length()), low, high), rest
