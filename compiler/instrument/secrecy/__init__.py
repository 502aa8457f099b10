"""Finds what carries a secret, and adds the statements that keep it. A game with none is left as it is."""

from ...analysis.call_graph import Calls, reachable
from ...model import Program
from .findings import Findings, Secrecy
from .hooks import Hooks
from .picks import note_picks
from .pools import keep_pools

__all__ = ["Secrecy", "keep_secrets"]


def keep_secrets(program: Program, calls: Calls) -> Secrecy:
    """Only play is analysed: an example may set a hidden field to anything."""
    if "start" not in program.entries:
        return Secrecy()
    played = reachable([program.entries["start"]])
    found = Findings(program, played)
    secrecy = found.secrecy
    if secrecy.is_kept:
        Hooks(found, played).add()
    else:
        secrecy = Secrecy(pools=keep_pools(found, played))
    note_picks(program, calls, found.has_rivals)
    return secrecy
