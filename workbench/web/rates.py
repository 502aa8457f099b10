"""Limits how fast each guest of a shared table may ask for things."""

import time
from collections.abc import Callable, Hashable

# A page may fetch a snapshot for each line of a long turn, and then look ahead as the pointer moves.
BURST = 400
A_SECOND = 40
_MOST_REMEMBERED = 1_000


class Rates:
    """A token bucket for each key."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        # What was left, and when. The one that was used longest ago is first.
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def allows(self, key: Hashable, cost: int) -> bool:
        now = self._clock()
        left, then = self._buckets.pop(key, (BURST, now))
        left = min(BURST, left + (now - then) * A_SECOND)
        self._buckets[key] = (left - cost if left >= cost else left, now)
        if len(self._buckets) > _MOST_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return left >= cost
