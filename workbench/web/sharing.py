"""What a shared table holds besides its game: links, who is here, and an undo that awaits consent."""

import secrets
from collections import Counter, defaultdict

from attrs import Factory, define

from rulewright.runtime.pieces import SPECTATOR

from ..session.errors import Refused
from ..session.shared import SharedSession, TakeBack
from .feed import Feed
from .tokens import KeptFile
from .visitor import HOST, Visitor


@define
class Proposal:
    """The game stands still until every other person has agreed, or one refuses."""

    wanted: TakeBack
    agreed: set[int]
    id: str = Factory(lambda: secrets.token_hex(8))


class Sharing:
    """`address` is where other devices find the table."""

    def __init__(self, file: KeptFile, address: str) -> None:
        self._file, self.kept, self._address = file, file.read(), address
        self.feeds: defaultdict[Visitor, Feed] = defaultdict(Feed)
        # How many pages each has open.
        self.present: Counter[Visitor] = Counter()
        self.proposal: Proposal | None = None

    def link_for(self, visitor: Visitor) -> str:
        # After the #, a browser sends the token nowhere by itself.
        return f"{self._address}#{self.kept.token_of(visitor)}"

    def seat_of(self, visitor: Visitor, session: SharedSession | None) -> int:
        """Whoever has the link of a bot's seat, or of one that isn't in this game, watches."""
        seat = self.kept.hosts_seat if visitor.is_host else visitor.seat
        return seat if seat is not None and session is not None and seat in session.people else SPECTATOR

    def is_here(self, seat: int) -> bool:
        return bool(self.present[Visitor(seat=seat)] or (self.kept.hosts_seat == seat and self.present[HOST]))

    def seat_host(self, seat: int | None) -> None:
        if seat is not None and self.present[Visitor(seat=seat)]:
            raise Refused("Somebody is in that seat.")
        self.kept.hosts_seat = seat

    def tell(self, seat: int, notice: str) -> None:
        for visitor in (Visitor(seat=seat), *[HOST] * (self.kept.hosts_seat == seat)):
            self.feeds[visitor].tell(notice)

    def tell_guests(self, notice: str) -> None:
        for visitor, feed in self.feeds.items():
            if not visitor.is_host:
                feed.tell(notice)

    def write(self) -> None:
        try:
            self._file.write(self.kept)
        except OSError as error:
            problem = f"{self._file.path} can't be written: {error.strerror}."
            self.feeds[HOST].tell(f"{problem} So if the server stops, everybody will need a new link.")

    def require_no_proposal(self) -> None:
        if self.proposal is not None:
            raise Refused("Play waits until the undo is agreed or refused.")

    def propose(self, session: SharedSession, wanted: TakeBack) -> None:
        self.require_no_proposal()
        if wanted.needs_consent:
            self.proposal = Proposal(wanted, {wanted.seat})
        else:
            session.take_back(wanted)

    def vote(self, session: SharedSession, seat: int, proposal_id: str, agrees: bool) -> None:
        """The seat that asked can withdraw, by not agreeing."""
        proposal = self.proposal
        if seat not in session.people:
            raise Refused("Only the players have a say.")
        if proposal is None or proposal.id != proposal_id:
            raise Refused("That undo is already settled.")
        asker = proposal.wanted.seat
        proposal.agreed.add(seat)
        if agrees and not proposal.agreed.issuperset(session.people):
            return
        self.proposal = None
        if not agrees:
            if seat != asker:
                self.tell(asker, "The others would rather play on.")
            return
        try:
            session.take_back(proposal.wanted)
        except Refused as refusal:
            self.tell(asker, str(refusal))
