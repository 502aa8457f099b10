"""The part of a page that only a shared table has: who is here, and an undo that awaits consent."""

from rulewright.runtime.pieces import SPECTATOR

from ..session.scene import Json
from ..session.seats import pieces_of
from ..session.shared import SharedSession
from .sharing import Proposal, Sharing
from .table import WebTable
from .visitor import Visitor

_MOST_LINES = 6


def sharing_json(table: WebTable, sharing: Sharing, visitor: Visitor) -> Json:
    """`seat` is the one that the visitor holds, although a bot may be playing it."""
    session, game = table.shared, table.session.game if table.session else table.rules.game
    names = [game.schema.keys[seat] for seat in game.schema.seats] if game else []
    seats = [
        {
            "name": name,
            "bot": session.seating[seat] if session else "",
            "pieces": pieces_of(session.state, seat) if session else [],
            "isHere": sharing.is_here(seat),
        }
        for seat, name in enumerate(names[: session.state.players if session else None])
    ]
    proposal, seat = sharing.proposal, table.seat_of(visitor)
    return {
        "seat": sharing.kept.hosts_seat if visitor.is_host else visitor.seat,
        "seats": seats,
        "undo": _undo(session, proposal, seat, names) if session and proposal else None,
    }


def _undo(session: SharedSession, proposal: Proposal, seat: int, names: list[str]) -> Json:
    """It tells no answer: only the lines that would go from the reader's own story."""
    wanted = proposal.wanted
    lines = session.lines_undone(wanted, seat)
    awaited = [names[each] for each in session.people if each not in proposal.agreed]
    return {
        "id": proposal.id,
        "by": None if wanted.is_anonymous else names[wanted.seat],
        "isYours": seat == wanted.seat,
        "mustAnswer": seat != SPECTATOR and seat not in proposal.agreed,
        "awaited": [] if wanted.is_anonymous else awaited,
        "lines": lines[:_MOST_LINES],
        "moreLines": max(0, len(lines) - _MOST_LINES),
    }
