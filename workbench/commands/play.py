"""`rulewright play`."""

import secrets
import sys
from typing import Annotated

import typer

from rulewright.compiler.loading import load_sources
from rulewright.compiler.sources import read_sources
from rulewright.runtime import RuleFault, UsageError

from ..bots import BOTS
from ..checking import fault_diagnostic
from ..table import Table
from ..terminal import Terminal, report
from .common import FAULTY, GameName, Packs, reporting_mistakes

# Short enough to read out and type again.
_FRESH_SEEDS = 1_000_000_000


def play(
    game: GameName,
    packs: Packs = None,
    scenario: Annotated[str | None, typer.Option(metavar="NAME", help="By default the first.")] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="By default the fewest.")] = None,
    variants: Annotated[
        list[str] | None, typer.Option("--variant", metavar="NAME", help="Play a variant; repeatable.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same shuffles and dice.")] = None,
    bot: Annotated[str | None, typer.Option(metavar="NAME", help="Give every seat to a bot: random.")] = None,
) -> None:
    """Play at a table in the terminal."""
    if bot is not None and bot not in BOTS:
        raise UsageError(f'There is no bot called "{bot}". The bots are: {", ".join(BOTS)}.')
    with reporting_mistakes(as_json=False):
        sources = read_sources(game, packs or ())
        loaded = load_sources(sources)
    seed = secrets.randbelow(_FRESH_SEEDS) if seed is None else seed
    try:
        state = loaded.start(seed, scenario, players, variants=variants or (), narrate=True)
        table = Table(Terminal(), state, seed, lambda fault: str(fault_diagnostic(fault, sources)))
        if bot is None:
            table.play()
        else:
            table.watch(BOTS[bot](seed))
    except RuleFault as fault:
        report(f"{fault_diagnostic(fault, sources)}\n  The seed was {seed}.", sys.stderr)
        raise typer.Exit(FAULTY) from None
