"""Answers a player's "Why?" about a traced game, with only what their seat may know.

The seat `None` sees everything.
"""

from .endings import why_over
from .events import asked_for, why_told
from .explanation import Explanation
from .refusals import why_not
from .values import why_value

__all__ = ["Explanation", "asked_for", "why_not", "why_over", "why_told", "why_value"]
