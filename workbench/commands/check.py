"""`rulewright check`."""

import typer

from rulewright.compiler.sources import read_sources

from ..checking import check_game
from ..terminal import report
from .common import FAULTY, AsJson, GameName, Packs, listing, report_json, reporting_mistakes


def check(game: GameName, packs: Packs = None, as_json: AsJson = False) -> None:
    """Report every mistake in the rules, and set up each scenario."""
    with reporting_mistakes(as_json):
        diagnostics = check_game(read_sources(game, packs or ()))
    ok = all(found.severity != "error" for found in diagnostics)
    if as_json:
        report_json(ok, diagnostics)
    else:
        report(listing(diagnostics) if diagnostics else f"{game}: no mistakes found.")
    raise typer.Exit(0 if ok else FAULTY)
