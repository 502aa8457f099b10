"""`rulewright test`."""

from typing import Annotated

import typer

from rulewright.compiler.api.files import read_sources
from rulewright.compiler.api.games import load_sources
from rulewright.runtime import UsageError

from ...text.console import report
from ...text.english import count
from ...tools.check.cached_check import validated
from ...tools.examples import run_examples
from ...tools.mutate import Mutation, mutate_game
from .common import FAULTY, AsJson, GameName, Packs, report_json, reporting_mistakes


def test(
    game: GameName,
    packs: Packs = None,
    only: Annotated[str, typer.Option(metavar="TEXT", help="Only examples with this in their name.")] = "",
    mutate: Annotated[
        bool, typer.Option("--mutate", help="Change the rules, and list what no example notices.")
    ] = False,
    sample: Annotated[int | None, typer.Option(metavar="N", min=1, help="How many changes; 100.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Picks the changes; 1.")] = None,
    printed: Annotated[bool, typer.Option("--printed", help="Change only printed rules.")] = False,
    as_json: AsJson = False,
) -> None:
    """Run the game's examples."""
    if not mutate and (printed or sample is not None or seed is not None):
        raise UsageError("--sample, --seed and --printed go with --mutate.")
    with reporting_mistakes(as_json, "examples"):
        sources = validated(read_sources(game, packs or ()), to_play=False)
        loaded = load_sources(sources, with_examples=True)
    results = run_examples(loaded, only)
    if only and not results:
        raise UsageError(f'No example has "{only}" in its name.')
    failures = [result for result in results if not result.passed]
    if mutate and not failures:
        found = mutate_game(sources, sample or 100, 1 if seed is None else seed, printed, only)
        if as_json:
            report_json(True, examples=results, mutants=found.mutants)
        else:
            report(_unnoticed(found, printed))
    elif as_json:
        report_json(not failures, examples=results)
    else:
        summary = f"{count(len(results) - len(failures), 'example')} passed, {len(failures)} failed."
        report("\n\n".join([*map(str, failures), summary if results else f"{game} has no examples."]))
    raise typer.Exit(FAULTY if failures else 0)


def _unnoticed(found: Mutation, printed: bool) -> str:
    if not found.mutants:
        return f"There are no {'printed ' * printed}rules to change."
    missed = [each for each in found.mutants if each.noticed_by is None]
    listed = [f"{each.place}: every example passes {each.change}\n{each.place.excerpt()}" for each in missed]
    tried = len(found.mutants)
    summary = f"The examples noticed {tried - len(missed)} of {count(tried, 'change')}"
    return "\n\n".join(
        [*listed, f"{summary}, drawn from {found.sites}." if tried < found.sites else f"{summary}."]
    )
