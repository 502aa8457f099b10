"""`rulewright serve`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from rulewright.compiler.api.games import SaveFile, expecting_edits
from rulewright.runtime import UsageError

from ...text.console import report
from .common import GameName, Packs, listing

_USUAL_PORT = 8642


@expecting_edits()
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
    """Play at a table in the browser, which follows your edits; and edit in the studio."""
    # Imported late, so that `rulewright --help` doesn't load the web server.
    from ...studio.studio import studio_on_disk
    from ...web.live_rules import LiveRules
    from ...web.server import Server
    from ...web.table import WebTable

    title = SaveFile(saved).read().game if saved else None
    rules = LiveRules(game, packs or [])
    if rules.problems:
        report(f"{listing(rules.problems)} A new game can start once they are mended.", sys.stderr)
    if rules.game is not None and title not in (None, rules.game.title):
        raise UsageError(f"{saved} is a save of {title}, not of {rules.game.title}.")
    table, studio = WebTable(rules, saved), studio_on_disk(rules.folders, Path.cwd()).handle
    try:
        server = Server(table, _USUAL_PORT if port is None else port, studio)
    except OSError as error:
        if port is not None:
            raise UsageError(f"Port {port} can't be used: {error.strerror}. Try another --port.") from None
        server = Server(table, 0, studio)
    report(f"The table is at {server.address}\nOpen that in a browser. Ctrl-C closes the table.")
    report(f"To make or edit a pack, open the studio: {server.address}studio")
    sys.stdout.flush()
    with suppress(KeyboardInterrupt):
        server.serve_forever()
    if table.autosave.file is not None:
        report(table.autosave.error or f"The game is saved in {table.autosave.file.path}.")
