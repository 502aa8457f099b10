"""Formats the report of `verify` for the terminal."""

import textwrap

from attrs import evolve

from ...text.english import count, severities_of
from .counterexamples import Counterexample
from .report import Report

_MOST_LISTED = 15


def as_text(found: Report, lists_unreached: bool) -> str:
    cases, coverage = found.counterexamples, _coverage(found, lists_unreached) if found.ok else []
    result = severities_of([each.diagnostic for each in cases]) or "nothing amiss"
    summary = f"{count(found.plays, 'play')}, {count(found.decisions, 'decision')}: {result}."
    return "\n\n".join([*map(_counterexample, cases), *coverage, summary])


def _counterexample(found: Counterexample) -> str:
    if found.diagnostic.severity == "warning":
        return f"{evolve(found.diagnostic, related=())}\n  --out writes an example that shows it."
    story = ["  What happened:", *(f"    {line}" for line in found.story)] if found.story else []
    example = textwrap.indent(found.example.rstrip(), "    ")
    return "\n".join([str(found.diagnostic), *story, "  To see it again:", example])


def _coverage(found: Report, lists_unreached: bool) -> list[str]:
    parts = []
    for sort, tally in found.reach.items():
        if not tally.total:
            continue
        missing = [goal for goal in found.unreached if goal.sort == sort and lists_unreached]
        lines = [f"{goal.file}:{goal.line}: {goal.source}" if goal.file else goal.name for goal in missing]
        if len(lines) > _MOST_LISTED:
            lines[_MOST_LISTED:] = [f"and {len(lines) - _MOST_LISTED} more, which --json lists"]
        arranged = tally.reached - tally.in_play
        heading = f"Reached {tally.reached} of {tally.total} {sort} ({100 * tally.reached // tally.total}%)"
        heading += f", {arranged} of them only from examples." if arranged else "."
        parts.append("\n  ".join([f"{heading}{' Never reached:' * bool(lines)}", *lines]))
    return ["\n".join(parts)] if parts else []
