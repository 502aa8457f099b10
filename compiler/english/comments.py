"""What an author's comment says to players."""

import re
from collections.abc import Collection

from rulewright.dsl.source import comment_above

from ..model import Decl


def for_players(decl: Decl, parts: Collection[str] = ()) -> str:
    """A sentence that quotes code is for authors, unless all that it quotes is among the `parts`."""
    sentences = re.split(r"(?<=[.?!]) (?=[A-Z`])", comment_above(decl.span))
    kept = (each for each in sentences if set(re.findall("`([^`]*)`", each)) <= set(parts))
    said = re.sub(r"\b([Tt]he) actor\b", r"\1 one acting", " ".join(kept))
    return re.sub("`([^`]*)`", r"(\1)", said)
