"""`rulewright verify`."""

from pathlib import Path
from typing import Annotated

import typer

from rulewright.compiler.api.files import read_sources
from rulewright.runtime import UsageError

from ...text.console import report
from ...tools.check.cached_check import validated
from ...tools.outputs import Destination
from .common import FAULTY, AsJson, GameName, Packs, report_json, reporting_mistakes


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
    # Imported late, so that `rulewright --help` doesn't load Hypothesis.
    from ...tools.verify.report import verify_game
    from ...tools.verify.text_report import as_text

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
        report(as_text(found, lists_unreached=scenario is None))
    if file is not None and cases:
        file.write("\n".join(["this file is for examples\n", *(each.example for each in cases)]))
    raise typer.Exit(0 if found.ok else FAULTY)
