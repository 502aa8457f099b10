"""Counts in the tools' reports."""

from collections.abc import Sequence

from rulewright.dsl.diagnostics import Diagnostic


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def severities_of(diagnostics: Sequence[Diagnostic]) -> str:
    """Such as "1 error, 2 warnings"."""
    errors = sum(found.severity == "error" for found in diagnostics)
    counts = {"error": errors, "warning": len(diagnostics) - errors}
    return ", ".join(count(number, noun) for noun, number in counts.items() if number)
