"""Names under which saves keep what a rule remembers. They are made of the author's words alone."""

import re

from rulewright.dsl.source import Span

_TOP_LINE = re.compile(r"[^\s#]")
_DECLARED = re.compile(r'(?:(?:change|replace) )?((?:[^",:#“]|["“][^"”]*["”]|(?<=\w):(?=[^()]*\)))*)', re.I)


def saved_name(span: Span, words: str) -> str:
    """Such as `rule "Wounds": once per campaign`: the top-level declaration, then the words inside it."""
    text = span.source.text
    start = text.rfind("\n", 0, span.start) + 1
    while start and not _TOP_LINE.match(text, start):
        start = text.rfind("\n", 0, start - 1) + 1
    declared = _DECLARED.match(text[start:].partition("\n")[0])
    return " ".join(f"{declared[1].strip() if declared else ''}: {words}".split())
