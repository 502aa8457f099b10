"""The one random generator and shuffle. Both are frozen: a seed must give the same game for ever."""

from typing import Final

_MASK: Final = 0xFFFFFFFF
_SPAN: Final = 0x100000000
_WARM_UP_ROUNDS: Final = 12


class Chance:
    """sfc32, seeded as its author seeds it from 64 bits."""

    __slots__ = ("a", "b", "c", "counter")

    def __init__(self, seed: int, warm_up_rounds: int = _WARM_UP_ROUNDS) -> None:
        self.a = 0
        self.b = seed & _MASK
        self.c = (seed >> 32) & _MASK
        self.counter = 1
        for _ in range(warm_up_rounds):
            self.next()

    def copy(self) -> "Chance":
        twin = Chance(0, 0)
        twin.a, twin.b, twin.c, twin.counter = self.a, self.b, self.c, self.counter
        return twin

    def next(self) -> int:
        b = self.b
        c = self.c
        drawn = (self.a + b + self.counter) & _MASK
        self.counter = (self.counter + 1) & _MASK
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & _MASK
        self.c = (((c << 21) | (c >> 11)) + drawn) & _MASK
        return drawn

    def below(self, count: int) -> int:
        """A number from 0 to count - 1, each equally likely."""
        if count <= _SPAN:
            drawn = self.next()
            # The first test nearly always settles it, without a division.
            while drawn + count > _SPAN and drawn >= _SPAN - _SPAN % count:
                drawn = self.next()
            return drawn % count
        span = _SPAN * _SPAN
        while True:
            drawn = (self.next() << 32) | self.next()
            if drawn < span - span % count:
                return drawn % count

    def shuffled(self, items: list[int]) -> list[int]:
        """Fisher-Yates, from the last position down."""
        mixed = items.copy()
        for last in range(len(mixed) - 1, 0, -1):
            other = self.below(last + 1)
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed
