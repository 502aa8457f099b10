"""`rulewright site`."""

from pathlib import Path
from typing import Annotated

import typer

from rulewright.compiler.api.files import (
    game_folder,
    own_packs,
    pack_folder,
)

from ...text.console import as_argument, report
from .common import Packs


def site(
    games: Annotated[
        list[str], typer.Argument(metavar="GAME...", help="Shipped games, or folders of your own.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier site.")],
    packs: Packs = None,
) -> None:
    """Write the studio as a static website, for people who have installed nothing."""
    # Imported late, so that `rulewright --help` doesn't load the studio.
    from ...site.writing import write_site

    folders = [game_folder(game) for game in dict.fromkeys(games)]
    found = [
        pack_folder(next((game for game in games if pack in own_packs(game)), games[0]), pack)
        for pack in packs or ()
    ]
    size = write_site(folders, found, out)
    report(f"Wrote the site to {out}: {size / 1e6:.1f} MB. Put that folder on any web server.")
    report(f"To try it here:\n  python3 -m http.server --bind 127.0.0.1 --directory {as_argument(str(out))}")
