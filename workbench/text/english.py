"""Counts in the tools' reports."""

from collections.abc import Sequence

from rulewright.dsl.diagnostics import Diagnostic


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def percent(share: float) -> str:
    """Never rounds to all or none when it isn't."""
    return "<1%" if 0 < share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def percent_range(interval: tuple[float, float]) -> str:
    return " to ".join(map(percent, interval))


def severities_of(diagnostics: Sequence[Diagnostic]) -> str:
    """Such as "1 error, 2 warnings"."""
    errors = sum(found.severity == "error" for found in diagnostics)
    counts = {"error": errors, "warning": len(diagnostics) - errors}
    return ", ".join(count(number, noun) for noun, number in counts.items() if number)
