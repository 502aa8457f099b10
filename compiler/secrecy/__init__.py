"""Finds what carries a secret, and adds the statements that keep it. A game with none is left as it is."""

from ..graph import Calls
from ..model import Program
from .picks import note_picks

__all__ = ["keep_secrets"]


def keep_secrets(program: Program, calls: Calls) -> None:
    note_picks(program, calls)
