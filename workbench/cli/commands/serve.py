"""`rulewright serve`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from rulewright.compiler import SaveError
from rulewright.compiler.saves.files import read_record
from rulewright.runtime import UsageError

from ...text.console import report
from .common import FAULTY, GameName, Packs, listing

_USUAL_PORT = 8642


def serve(
    game: GameName,
    packs: Packs = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help=f"By default {_USUAL_PORT}, or any that is free."),
    ] = None,
    saved: Annotated[
        Path | None, typer.Option("--resume", metavar="FILE", help="Offer this save first.")
    ] = None,
) -> None:
    """Play at a table in the browser, which follows your edits to the rules."""
    # Imported late: the other commands shouldn't wait for a web server to load.
    from ...web.app import Server
    from ...web.room import Room
    from ...web.rulebook import Rulebook

    try:
        title = read_record(saved).game if saved else None
    except SaveError as error:
        report(f"rulewright: {error}", sys.stderr)
        raise typer.Exit(FAULTY) from None
    rulebook = Rulebook(game, packs or [])
    if rulebook.problems:
        report(f"{listing(rulebook.problems)} A new game can start once they are mended.", sys.stderr)
    if rulebook.game is not None and title not in (None, rulebook.game.title):
        raise UsageError(f"{saved} is a save of {title}, not of {rulebook.game.title}.")
    room = Room(rulebook, saved)
    try:
        server = Server(room, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise UsageError(f"Port {port} can't be used: {error.strerror}. Try another --port.") from None
        server = Server(room, 0)
    report(f"The table is at {server.address}\nOpen that in a browser. Ctrl-C closes the table.")
    sys.stdout.flush()
    with suppress(KeyboardInterrupt):
        server.run()
    if room.save_file is not None:
        report(room.save_trouble or f"The game is saved in {room.save_file.path}.")
