"""`rulewright check`."""

from typing import Annotated

import typer

from rulewright.compiler.api.files import read_sources

from ...text.console import report
from ...tools.check.cached_check import check_and_remember
from ...tools.provenance import origin_lines, origins_of
from .common import FAULTY, AsJson, GameName, Packs, listing, report_json, reporting_mistakes


def check(
    game: GameName,
    packs: Packs = None,
    provenance: Annotated[
        bool, typer.Option("--provenance", help="List what is printed, ruled and stood in.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Report every mistake in the rules, and set up each scenario."""
    with reporting_mistakes(as_json, *["provenance"] * provenance):
        sources = read_sources(game, packs or ())
        origins = origins_of(sources) if provenance else []
        diagnostics = check_and_remember(sources)
    ok = all(found.severity != "error" for found in diagnostics)
    if as_json:
        report_json(ok, diagnostics, **({"provenance": origins} if provenance else {}))
    else:
        subject = f"{game} with {', '.join(packs)}" if packs else game
        verdict = listing(diagnostics) if diagnostics else f"{subject}: no mistakes found."
        report("\n".join([*origin_lines(origins), verdict]))
    raise typer.Exit(0 if ok else FAULTY)
