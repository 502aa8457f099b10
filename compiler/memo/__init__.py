"""Reuses the last compile's work on each block and routine: see docs/architecture.md."""

from .functions import as_before, memoised, never_reuse, per_decl, per_line, per_object
from .history import apart, aside, expecting_edits, phase, remembering

__all__ = [
    "apart",
    "as_before",
    "aside",
    "expecting_edits",
    "memoised",
    "never_reuse",
    "per_decl",
    "per_line",
    "per_object",
    "phase",
    "remembering",
]
