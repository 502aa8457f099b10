"""`rulewright test`."""

from typing import Annotated

import typer

from rulewright.runtime import UsageError

from ..examples import load_with_examples, run_examples
from ..terminal import report
from .common import FAULTY, AsJson, GameName, Packs, count, report_json, reporting_mistakes


def test(
    game: GameName,
    packs: Packs = None,
    only: Annotated[str, typer.Option(metavar="TEXT", help="Only examples with this in their name.")] = "",
    as_json: AsJson = False,
) -> None:
    """Run the game's examples."""
    with reporting_mistakes(as_json, "examples"):
        loaded = load_with_examples(game, packs or ())
    results = run_examples(loaded, only)
    if only and not results:
        raise UsageError(f'No example has "{only}" in its name.')
    failures = [result for result in results if not result.passed]
    if as_json:
        report_json(not failures, examples=results)
    else:
        summary = f"{count(len(results) - len(failures), 'example')} passed, {len(failures)} failed."
        report("\n\n".join([*map(str, failures), summary if results else f"{game} has no examples."]))
    raise typer.Exit(FAULTY if failures else 0)
