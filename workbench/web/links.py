"""The links of a shared table, with their QR codes."""

from typing import NamedTuple

from rulewright.runtime import Game

from .sharing import Sharing
from .visitor import WATCHER, Visitor


class Link(NamedTuple):
    name: str
    seat: int | None
    address: str

    @property
    def modules(self) -> list[list[bool]]:
        """The QR code's rows, true for dark, with no margin."""
        # Imported late: the static site shares no table, and doesn't ship the library.
        import segno

        return [[bool(module) for module in row] for row in segno.make_qr(self.address, error="l").matrix]


def links_to(sharing: Sharing, game: Game | None, players: int | None = None) -> list[Link]:
    """For each seat, or the first `players` of them, and then for spectators."""
    names = [game.schema.keys[seat] for seat in game.schema.seats[:players]] if game else []
    seats = [Link(name, seat, sharing.link_for(Visitor(seat=seat))) for seat, name in enumerate(names)]
    return [*seats, Link("Spectators", None, sharing.link_for(WATCHER))]
