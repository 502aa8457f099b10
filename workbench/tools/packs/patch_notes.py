"""Formats a diff as text for the terminal, or as patch notes in Markdown."""

import re
from collections.abc import Iterator

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import read_units
from rulewright.dsl.diagnostics import Report

from ..examples import Result
from .diff import Change

_HEADINGS = {"changed": "Changed", "added": "New", "removed": "Removed"}


def as_text(changes: list[Change], failures: list[Result]) -> Iterator[str]:
    for change in changes:
        yield change.summary
        yield from (f"    {line}" for line in change.details)
    yield f"\n{_affected(changes)}" if changes else "Nothing changes."
    if failures:
        yield "\nExamples that now fail:"
        yield from (f"  {each.name} ({each.file}:{each.line})" for each in failures)


def as_markdown(title: str, changes: list[Change], failures: list[Result]) -> Iterator[str]:
    yield f"# {_escaped(title)}\n"
    for sort, heading in _HEADINGS.items():
        listed = [change for change in changes if change.change == sort]
        if listed:
            yield f"## {heading}\n"
            for change in listed:
                yield f"- {_escaped(change.summary)}"
                if change.details:
                    fence = "`" * max(
                        3, 1 + max(map(len, re.findall("`*", change.reads_before + change.reads_after)))
                    )
                    yield from (f"  {line}" for line in (f"{fence}diff", *change.details, fence))
            yield ""
    yield _escaped(_affected(changes)) if changes else "Nothing changes."
    if failures:
        yield "\n## Examples that now fail\n"
        yield from (f"- {_escaped(each.name)}" for each in failures)


def _affected(changes: list[Change]) -> str:
    named = ", ".join(dict.fromkeys(name for change in changes for name in change.scenarios))
    if all(change.scenarios for change in changes):
        return f"Scenarios affected: {named}."
    return f"Scenarios affected: any{f', and above all {named}' if named else ''}."


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&#|~!])", r"\\\1", text)


def title_of(sources: Sources) -> str:
    units = [unit for unit in read_units(sources, Report(), False).units if unit.sort != "library"]
    game, *packs = [f"{unit.name}, version {unit.version}" if unit.version else unit.name for unit in units]
    return f"{game}: {'; '.join(packs) or 'changes'}"
