"""`rulewright verify`."""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from attrs import evolve

from rulewright.compiler.project.sources import read_sources
from rulewright.runtime import UsageError

from ...text.console import report
from ...text.english import count
from ...tools.check.cached_check import validated
from ...tools.outputs import Destination
from .common import FAULTY, AsJson, GameName, Packs, report_json, reporting_mistakes, severities_of

if TYPE_CHECKING:
    from ...tools.verify.counterexamples import Counterexample
    from ...tools.verify.report import Report

_MOST_LISTED = 15


def verify(
    game: GameName,
    packs: Packs = None,
    scenario: Annotated[str | None, typer.Option(metavar="NAME", help="Only this one.")] = None,
    decisions: Annotated[int, typer.Option(metavar="N", min=0, help="How long to search.")] = 5_000,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed searches afresh.")] = 1,
    out: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write the failing examples to this new file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play the game in many ways, looking for faults, leaks and dead ends."""
    # Imported late: Hypothesis is slow to load.
    from ...tools.verify.report import verify_game

    file = None if out is None else Destination(Path(out), "verify", "Name a new file.")
    if file is not None:
        file.require_free()
        if not file.path.parent.is_dir():
            raise UsageError(f"There is no folder called `{file.path.parent}`.")
    with reporting_mistakes(as_json, "counterexamples", "unreached"):
        found = verify_game(validated(read_sources(game, packs or ())), decisions, seed, scenario)
    cases = found.counterexamples
    if as_json:
        report_json(
            found.ok,
            [each.diagnostic for each in cases],
            counterexamples=[{"story": each.story, "example": each.example} for each in cases],
            plays=found.plays,
            decisions=found.decisions,
            reach=found.reach,
            unreached=found.unreached,
        )
    else:
        reach = _reach(found, lists_the_rest=scenario is None) if found.ok else []
        report("\n\n".join([*map(_counterexample, cases), *reach, _summary(found)]))
    if file is not None and cases:
        file.write("\n".join(["this file is for examples\n", *(each.example for each in cases)]))
    raise typer.Exit(0 if found.ok else FAULTY)


def _counterexample(found: Counterexample) -> str:
    if found.diagnostic.severity == "warning":
        return f"{evolve(found.diagnostic, related=())}\n  --out writes an example that shows it."
    story = ["  What happened:", *(f"    {line}" for line in found.story)] if found.story else []
    example = textwrap.indent(found.example.rstrip(), "    ")
    return "\n".join([str(found.diagnostic), *story, "  To see it again:", example])


def _reach(found: Report, lists_the_rest: bool) -> list[str]:
    parts = []
    for sort, tally in found.reach.items():
        if not tally.total:
            continue
        missing = [goal for goal in found.unreached if goal.sort == sort and lists_the_rest]
        lines = [f"{goal.file}:{goal.line}: {goal.source}" if goal.file else goal.name for goal in missing]
        if len(lines) > _MOST_LISTED:
            lines[_MOST_LISTED:] = [f"and {len(lines) - _MOST_LISTED} more, which --json lists"]
        arranged = tally.reached - tally.in_play
        heading = f"Reached {tally.reached} of {tally.total} {sort} ({100 * tally.reached // tally.total}%)"
        heading += f", {arranged} of them only from examples." if arranged else "."
        parts.append("\n  ".join([f"{heading}{' Never reached:' * bool(lines)}", *lines]))
    return ["\n".join(parts)] if parts else []


def _summary(found: Report) -> str:
    result = severities_of([each.diagnostic for each in found.counterexamples]) or "nothing amiss"
    return f"{count(found.plays, 'play')}, {count(found.decisions, 'decision')}: {result}."
