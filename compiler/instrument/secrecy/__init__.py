"""Information-flow analysis of secrets, and the calls that track them in play. Other games are untouched."""

from ...ir.code import Code
from ...stages.wired import Wired
from .hooks import SecrecyHooks
from .picks import note_picks
from .pools import keep_pools
from .summary import Secrecy, SecrecyAnalysis

__all__ = ["Secrecy", "keep_secrets"]


def keep_secrets(program: Wired, code: Code) -> tuple[Code, Secrecy]:
    """Only play is analysed: an example may set a hidden field to anything."""
    if "start" not in program.entries:
        return code, Secrecy()
    played = code.from_roots([program.entries["start"]])
    found = SecrecyAnalysis(program, played)
    secrecy = found.secrecy
    if secrecy.is_kept:
        code = code.replacing(SecrecyHooks(found, played).bodies())
    else:
        code, pools = keep_pools(found, code)
        secrecy = Secrecy(pools=pools)
    return note_picks(program.declared, code, found.has_rivals), secrecy
