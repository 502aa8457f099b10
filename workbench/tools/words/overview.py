"""Formats the overview that `words` gives with no term: about a screen of the game's own words."""

import re
import textwrap
from collections.abc import Iterator

from .listing import HEADINGS, WIDTH
from .uses import Uses
from .vocabulary import LANGUAGE, Word

_MOST_SHOWN = 18
_SORTS = ("action", "value", "test", "phase", "kind", "symbol")


def overview(words: list[Word], uses: Uses, own: list[str]) -> Iterator[str]:
    """`own` names the game and its packs, as against the libraries."""
    for sort in _SORTS:
        group = [word for word in words if word.sort == sort and word.origin in own]
        if not group:
            continue
        group.sort(key=lambda word: -uses.in_content(word))
        entries = [re.sub(r":[^()]*\)", ")", word.phrase) for word in group[:_MOST_SHOWN]]
        if len(group) > _MOST_SHOWN:
            entries.append(f"and {len(group) - _MOST_SHOWN} more")
        yield from ("Kinds of thing" if sort == "kind" else HEADINGS[sort], *_in_rows(entries), "")
    shared = dict.fromkeys(word.origin for word in words if word.origin not in (*own, LANGUAGE))
    yield "For what each means, and a line that uses it, add to the command:"
    yield "  a word or its start, a name, or a whole line"
    sorts = ", ".join(f"{sort}s" for sort in HEADINGS if sort != "thing")
    yield from textwrap.wrap(f"a sort: {sorts}", WIDTH, initial_indent="  ", subsequent_indent="    ")
    yield f"  a library, or the language's own words: {', '.join([*shared, LANGUAGE])}"


def _in_rows(entries: list[str]) -> list[str]:
    """Never breaks a phrase."""
    rows = [f"  {entries[0]}"]
    for entry in entries[1:]:
        if len(f"{rows[-1]} | {entry}") > WIDTH:
            rows.append(f"  {entry}")
        else:
            rows[-1] += f" | {entry}"
    return rows
