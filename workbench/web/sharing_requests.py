"""The requests that only a shared table has."""

from ..session.errors import Refused
from ..session.scene import Json
from .links import links_to
from .sharing import Sharing
from .table import WebTable
from .visitor import Visitor


def links(table: WebTable) -> Json:
    session = table.session
    game, players = (session.game, session.state.players) if session else (table.game, None)
    return {
        "links": [
            link._asdict() | {"code": ["".join("01"[dark] for dark in row) for row in link.modules]}
            for link in links_to(_sharing(table), game, players)
        ]
    }


def new_link(table: WebTable, seat: int | None = None) -> None:
    """The old one stops working. With no seat, it is the spectators' link."""
    _sharing(table).kept.renew(Visitor(seat=_checked(table, seat)))


def sit(table: WebTable, seat: int | None = None) -> None:
    """The host takes a seat, or with none watches."""
    _sharing(table).seat_host(_checked(table, seat))


def consent(table: WebTable, visitor: Visitor, proposal: str, agrees: bool) -> None:
    if table.shared is None:
        raise Refused("No game is being shared.")
    _sharing(table).vote(table.shared, table.seat_of(visitor), proposal, agrees)


def _sharing(table: WebTable) -> Sharing:
    if table.sharing is None:
        raise Refused("This table isn't shared. Start it with `rulewright serve --share`.")
    return table.sharing


def _checked(table: WebTable, seat: int | None) -> int | None:
    game = table.session.game if table.session else table.game
    if seat is not None and seat not in range(len(game.schema.seats)):
        raise Refused("There is no such seat.")
    return seat
