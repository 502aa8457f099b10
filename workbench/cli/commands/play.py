"""`rulewright play`."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from rulewright.compiler.api.files import DISK, read_sources
from rulewright.compiler.api.games import SaveFile, dumps, load_sources, loads, sources_of
from rulewright.runtime import Game, RuleFault, State, UsageError
from rulewright.runtime.at_once import EarlyAnswer

from ...bots import BOTS, own_name
from ...session.autosave import Autosave, keep_original, new_file
from ...session.session import Session, fresh_seed
from ...terminal.table import Table
from ...text.console import Terminal, report
from ...tools.build import build_native
from ...tools.check.cached_check import validated
from ...tools.check.diagnose import fault_diagnostic, unmet_requirements
from ...tools.resume import open_save
from .common import FAULTY, Native, Packs, Players, Scenario, Variants


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help="A shipped game, a folder or a .rules file. A save needs none."),
    ] = None,
    packs: Packs = None,
    scenario: Scenario = None,
    players: Players = None,
    variants: Variants = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same shuffles and dice.")] = None,
    bot: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"Give every seat to a bot: {', '.join(BOTS)}.")
    ] = None,
    seats: Annotated[
        list[str] | None, typer.Option("--seat", metavar="N=BOT", help="Give one seat to a bot; repeatable.")
    ] = None,
    save_to: Annotated[
        Path | None, typer.Option("--save", metavar="FILE", help="Save in a new file after every answer.")
    ] = None,
    saved: Annotated[
        Path | None, typer.Option("--resume", metavar="FILE", help="Go on with a save, under its own rules.")
    ] = None,
    current_rules: Annotated[
        bool, typer.Option("--current-rules", help="Move the save to the rules of GAME and its packs.")
    ] = False,
    native: Native = False,
) -> None:
    """Play at a table in the terminal."""
    bot = None if bot is None else own_name(bot)
    seated = _seated(seats or [])
    if bot is not None and seated:
        raise UsageError("--bot takes every seat. For some seats only, use --seat alone.")
    if saved is None and current_rules:
        raise UsageError("--current-rules moves a save. Name it with --resume.")
    if saved is not None and (scenario, players, seed, variants or None) != (None,) * 4:
        raise UsageError("A save has its own scenario, players, variants and seed. Leave those options out.")
    if game is None and (saved is None or current_rules or packs):
        raise UsageError("Name the GAME: a shipped game, a folder or a .rules file.")
    # A bot's game is no reason to replace the players' own.
    path = save_to or (saved if bot is None else None)
    is_same_file = path is not None and saved is not None and DISK.real_path(path) == DISK.real_path(saved)
    source = SaveFile(saved) if saved else None
    file = source if is_same_file else new_file(path) if path else None
    if source is None:
        loaded, account = load_sources(validated(read_sources(game or "", packs or []))), ""
        loaded = _native(loaded) if native else loaded
        state = _started(loaded, seed, scenario, players, variants or [])
        early: Sequence[EarlyAnswer] = ()
    else:
        found, account = open_save(source, game, packs or [], current_rules)
        loaded, state, early = found.game, found.state, found.early
        if native:
            loaded = _native(loaded)
            state = loads(dumps(state), loaded, narrate=True).state
        if is_same_file and found.how != "exact":
            account += f" The save as it was is kept in {keep_original(source)}."
    if seated and not seated.keys() < set(range(state.players)):
        raise UsageError(
            f"--seat takes seats from 1 to {state.players}, and leaves one to you. To watch, use --bot."
        )
    if file is not None and not is_same_file:
        file.write(dumps(state, early).encode())
    seating = [seated.get(seat, bot or "") for seat in range(state.players)]
    autosave = Autosave(file)
    _run_table(Session(loaded, state, seating, autosave, early=early), autosave, account)


def _native(game: Game) -> Game:
    build_native(sources_of(game))
    return load_sources(sources_of(game), native=True)


def _seated(seats: list[str]) -> dict[int, str]:
    """The name of the bot at each seat, from 0."""
    seated = {}
    for seat in seats:
        found = re.fullmatch(r"\s*([0-9]{1,2})\s*=\s*(\w+)\s*", seat)
        if found is None:
            raise UsageError(f"--seat takes a seat's number and a bot, such as 2=search, not `{seat}`.")
        seated[int(found[1]) - 1] = own_name(found[2])
    return seated


def _started(
    game: Game, seed: int | None, scenario: str | None, players: int | None, variants: list[str]
) -> State:
    seed = fresh_seed() if seed is None else seed
    try:
        return game.start(seed, scenario, players, variants=variants, narrate=True)
    except RuleFault as fault:
        raise _failed(fault, game, seed) from None


def _run_table(session: Session, autosave: Autosave, account: str) -> None:
    game, state, seating = session.game, session.state, session.seating
    table = Table(Terminal(), session, autosave, lambda fault: _explained(fault, game))
    if account:
        table.catch_up(account)
    try:
        if session.people:
            table.play()
        else:
            table.watch(BOTS[seating[0]](state.seed))
    except RuleFault as fault:
        raise _failed(fault, game, state.seed) from None
    if autosave.error:
        raise typer.Exit(FAULTY)


def _explained(fault: RuleFault, game: Game) -> str:
    sources = sources_of(game)
    return "\n\n".join(map(str, [*unmet_requirements(sources), fault_diagnostic(fault, sources)]))


def _failed(fault: RuleFault, game: Game, seed: int) -> typer.Exit:
    report(f"{_explained(fault, game)}\n  The seed was {seed}.", sys.stderr)
    return typer.Exit(FAULTY)
