"""The base class of a generated game that keeps values secret."""

from typing import Self, cast

from .at_once import waiting_seats
from .ops import EMPTY
from .resampling import resampled
from .secret_tracking import SecretTracker


class SecretiveState(SecretTracker):
    __slots__ = ()

    @property
    def waiting(self) -> list[int]:
        return waiting_seats(self)

    def sample(self, player: int, seed: int) -> Self:
        if self.schema.secrets is None or self.past is None:
            return super().sample(player, seed)
        twin = cast(Self, resampled(self, self._seat(player), seed))
        twin.seed, twin.loaded_dice = seed, EMPTY
        twin.history = (twin.copy(),)
        return twin
