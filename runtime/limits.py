"""Limits on a game in play."""

from typing import Final

NUMBER: Final = 2**53 - 1
DICE: Final = 1_000
LIST: Final = 25_000
OPTIONS: Final = 10_000
NESTED_EVENTS: Final = 100
STEPS: Final = 1_000_000
AUTOMATED_DECISIONS: Final = 20_000
