"""Reuses the last compile's work on each block and routine: see "Compiling again" in docs/architecture.md."""

from .functions import memoised, never_reuse, per_object
from .history import phase, remembering

__all__ = ["memoised", "never_reuse", "per_object", "phase", "remembering"]
