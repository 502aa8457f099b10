"""`rulewright diff`."""

import os
import sys
from typing import Annotated

import typer

from rulewright.compiler.api.files import GAMES, Location, read_sources, shipped_games
from rulewright.dsl.diagnostics import Diagnostic, RulesError
from rulewright.runtime import UsageError

from ...text.console import report
from ...tools.examples import Result
from ...tools.packs.diff import changes_between, newly_failing
from ...tools.packs.patch_notes import as_markdown, as_text, title_of
from .common import FAULTY, AsJson, GameName, Packs, listing, report_json, reporting_mistakes


def diff(
    game: GameName,
    newer: Annotated[
        str | None, typer.Argument(metavar="[NEWER]", help="Another version of the game.")
    ] = None,
    packs: Packs = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Write patch notes.")] = False,
    as_json: AsJson = False,
) -> None:
    """Say what packs, or a newer version, change in a game."""
    if newer is None and not packs:
        raise UsageError(
            "Name something to compare with: a pack after --pack, or a newer version of the game."
        )
    if markdown and as_json:
        raise UsageError("Choose --markdown or --json, not both.")
    with reporting_mistakes(as_json, "changes", "examples"):
        old, new = read_sources(_older(game, newer)), read_sources(newer or game, packs or ())
        changes = changes_between(old, new)
    failures: list[Result] = []
    diagnostics: tuple[Diagnostic, ...] = ()
    try:
        failures = newly_failing(old, new)
    except RulesError as error:
        diagnostics = error.diagnostics
    if as_json:
        report_json(not diagnostics, diagnostics, changes=changes, examples=failures)
    else:
        lines = as_markdown(title_of(new), changes, failures) if markdown else as_text(changes, failures)
        report("\n".join(lines))
        if diagnostics:
            report(f"\nThe examples can't be run:\n\n{listing(diagnostics)}", sys.stderr)
    raise typer.Exit(FAULTY if diagnostics else 0)


def _older(game: str, newer: str | None) -> Location:
    """`diff pig ./pig` can only mean the shipped game and the copy."""
    is_copy = newer is not None and os.path.realpath(newer) == os.path.realpath(game) and newer != game
    return GAMES / game if is_copy and game in shipped_games() else game
