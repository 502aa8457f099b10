"""What an author's comment says to players."""

import re
from collections.abc import Collection

from rulewright.dsl.source import comment_above

from ..declare.comments import Commented, commented
from ..lower.text_slots import filled
from ..model import Decl, Rule, ThingDef
from ..query.analysis import Analysis


def comment_on(program: Analysis, target: Commented) -> str:
    decl = commented(program.declared, target)
    if isinstance(target, Rule):
        return for_players(program, decl, owner=target.owner if isinstance(target.owner, ThingDef) else None)
    return for_players(program, decl, [each.name for each in target.routine.params])


def for_players(
    program: Analysis, decl: Decl, parts: Collection[str] = (), owner: ThingDef | None = None
) -> str:
    """A sentence that quotes code is for authors, unless all that it quotes is among the `parts`."""
    sentences = re.split(r"(?<=[.?!]) (?=[A-Z`{])", comment_above(decl.span))
    kept = (each for each in sentences if set(re.findall("`([^`]*)`", each)) <= set(parts))
    said = re.sub(r"\b([Tt]he) actor\b", r"\1 one acting", " ".join(kept))
    return filled(program.lowered, owner or program.declared.game_def, re.sub("`([^`]*)`", r"(\1)", said))
