"""`rulewright serve`."""

import errno
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from rulewright.compiler.api.games import SaveFile, expecting_edits
from rulewright.runtime import UsageError

from ...text.console import report
from .common import GameName, Packs, listing

if TYPE_CHECKING:
    from ...web.links import Link

_USUAL_PORT = 8642
_PORTS_TRIED = 10
# By which halves are dark.
_HALVES = " ▄▀█"
_MARGIN = 4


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
    share: Annotated[
        bool, typer.Option("--share", help="Print a link and a QR code for each seat, on the local network.")
    ] = False,
    address: Annotated[
        str | None,
        typer.Option(metavar="IP", help="With --share: which of this computer's addresses to use."),
    ] = None,
) -> None:
    """Play at a table in the browser, which follows your edits; and edit in the studio."""
    # Imported late, so that `rulewright --help` doesn't load the web server.
    from ...studio.processes import StudioProcesses
    from ...web.links import links_to
    from ...web.live_rules import LiveRules
    from ...web.network import address_to_share, local_addresses
    from ...web.server import Server
    from ...web.table import WebTable
    from ...web.visitor import HOST

    if address is not None and not share:
        raise UsageError("--address goes with --share. Without that, only this computer can open the table.")
    shared_at = address_to_share(address) if share else None
    title = SaveFile(saved).read().game if saved else None
    rules = LiveRules(game, packs or [])
    if rules.problems:
        report(f"{listing(rules.problems)} A new game can start once they are mended.", sys.stderr)
    if rules.game is not None and title not in (None, rules.game.title):
        raise UsageError(f"{saved} is a save of {title}, not of {rules.game.title}.")
    table, studio = WebTable(rules, saved), StudioProcesses(rules.folders, Path.cwd())
    # Links name the port, so a shared table takes the same one each time if it can.
    for tried in [*range(_USUAL_PORT, _USUAL_PORT + _PORTS_TRIED), 0] if port is None else [port]:
        try:
            server = Server(table, tried, studio.handle, shared_at)
            break
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise UsageError(f"This computer doesn't have the address {shared_at}.") from None
            if port is not None or not tried:
                raise UsageError(
                    f"Port {tried} can't be used: {error.strerror}. Try another --port."
                ) from None
    if table.sharing:
        _print_links(links_to(table.sharing, rules.game))
        report(f"To be the host from another device (keep this to yourself): {table.sharing.link_for(HOST)}")
        if address is None and (others := local_addresses()[1:]):
            report(f"If a phone can't open its link, try --address {' or --address '.join(others)}.")
    report(f"The table is at {server.address}\nOpen that in a browser. Ctrl-C closes the table.")
    report(f"To make or edit a pack, open the studio: {server.address}studio")
    sys.stdout.flush()
    with closing(studio), suppress(KeyboardInterrupt):
        server.serve_forever()
    if table.autosave.file is not None:
        report(table.autosave.error or f"The game is saved in {table.autosave.file.path}.")


def _print_links(links: "list[Link]") -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for link in links:
        report(f"{link.name}: {link.address}")
        with suppress(UnicodeEncodeError):
            _HALVES.encode(console.encoding)
            # A camera needs dark on light, whatever the terminal's own colours are.
            console.print("\n".join(_drawn(link.modules)), style="#000000 on #ffffff", soft_wrap=True)
        report("")


def _drawn(modules: list[list[bool]]) -> list[str]:
    """Two rows to a line, inside a light margin."""
    side = len(modules) + 2 * _MARGIN

    def is_dark(row: int, column: int) -> bool:
        return 0 <= row < len(modules) and 0 <= column < len(modules) and modules[row][column]

    return [
        "".join(
            _HALVES[2 * is_dark(row, at) + is_dark(row + 1, at)] for at in range(-_MARGIN, side - _MARGIN)
        )
        for row in range(-_MARGIN, side - _MARGIN, 2)
    ]
