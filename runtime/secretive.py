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
        secrets, seat, decision = self.schema.secrets, self._seat(player), self.decision
        if secrets is None or self.past is None:
            return super().sample(seat, seed)
        is_rivals = secrets.sifts_hands and decision is not None and decision.player != seat
        is_rivals |= self.has_sealed and self.schema.has_secrets
        if not is_rivals and self.is_open():
            return super().sample(seat, seed)
        twin = cast(Self, resampled(self, seat, seed, secrets.with_cards or is_rivals))
        twin.seed, twin.loaded_dice = seed, EMPTY
        twin.history = (twin.copy(),)
        return twin
