"""The other spellings of an action that is marked `singular` or `plural`: `stun one ...`, `stun all ...`."""

from collections.abc import Iterator

from attrs import evolve

from rulewright.dsl.diagnostics import Mistake

from ..model import Decl
from ..stages.phrase import Phrase, is_list

# By an action's option, the words that may stand before its list.
QUANTIFIERS = {
    "singular": (("one", "of"), ("one",), ("a",), ("an",), ()),
    "plural": (("each", "of"), ("all", "of"), ("each",), ("all",), ("every",), ()),
}


def other_spellings(declared: list[Phrase], number: str, decl: Decl) -> Iterator[Phrase]:
    """The action's fullest phrase, with each other word of that number before its list."""
    parts = declared[0].parts
    at = next((at for at, part in enumerate(parts) if is_list(part)), None)
    if at is None:
        raise Mistake("option", f"Only an action with a list among its parts can be {number}.", decl.span)
    said = next(words for words in QUANTIFIERS[number] if parts[:at][at - len(words) :] == words)
    for words in QUANTIFIERS[number]:
        spelling = (*parts[: at - len(said)], *words, *parts[at:])
        if spelling not in [each.parts for each in declared] and any(isinstance(p, str) for p in spelling):
            implied = evolve(declared[0], parts=spelling, yielding=True, implied=True, for_copies=False)
            yield evolve(implied, needs_plural=number == "plural" and not words)
