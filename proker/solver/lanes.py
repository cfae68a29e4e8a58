"""A column of numbers side by side in one big integer, so that arithmetic runs at C speed."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from struct import Struct


class Lanes:
    """The layout of such columns, which are plain integers.

    They add, subtract and scale with the ordinary operators. A lane may be out of range in
    between, but must be from 0 to `largest` by the time that maximum() or numbers() sees it.
    """

    def __init__(self, count: int, largest: int) -> None:
        self.width = self.width_for(largest)
        self._layout = Struct(f"{self.width}s" * count)
        self._guard_bit = 8 * self.width - 1
        self.ones = self.column([self.lane(1, self.width)] * count)
        self._guards = self.ones << self._guard_bit

    @staticmethod
    def width_for(largest: int) -> int:
        """In bytes, with one bit to spare above the number."""
        return largest.bit_length() // 8 + 1

    @staticmethod
    def lane(number: int, width: int) -> bytes:
        return number.to_bytes(width)

    @staticmethod
    def column(lanes: Iterable[bytes]) -> int:
        return int.from_bytes(b"".join(lanes))

    def numbers(self, column: int) -> list[int]:
        return list(map(int.from_bytes, self.split(column)))

    def number(self, column: int, lane: int) -> int:
        below = 8 * (self._layout.size - (lane + 1) * self.width)
        return column >> below & (1 << self._guard_bit) - 1

    def counted(self, column: int) -> dict[int, int]:
        """How many lanes hold each number."""
        return {int.from_bytes(it): count for it, count in Counter(self.split(column)).items()}

    def split(self, column: int) -> tuple[bytes, ...]:
        return self._layout.unpack(column.to_bytes(self._layout.size))

    def maximum(self, columns: Iterable[int]) -> int:
        return reduce(self.larger, columns)

    def larger(self, first: int, second: int) -> int:
        # A lane's spare bit survives the subtraction just where the first is not the smaller.
        difference = (first | self._guards) - second
        survivors = difference & self._guards
        if not survivors:
            return second
        if survivors == self._guards:
            return first
        return second + (difference & (survivors - (survivors >> self._guard_bit)))
