"""`rulewright print`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rulewright.compiler.api.files import game_folder, pack_folder, read_sources
from rulewright.runtime import RuleFault, UsageError

from ...text.console import report
from ...tools.check.cached_check import validated
from ...tools.outputs import web_page
from ...tools.printing.blocks import Part
from ...tools.printing.book import book_of, changes_only
from ...tools.printing.html import SIGNATURE, html_of, images_in
from .common import FAULTY, GameName, Packs


def print(
    game: GameName,
    packs: Packs = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default GAME.html, here.")] = None,
    only: Annotated[list[Part] | None, typer.Option(help="Leave out the other parts; repeatable.")] = None,
    changed: Annotated[bool, typer.Option("--changed", help="Only what the packs add or change.")] = False,
) -> None:
    """Write cards, scenario sheets and a rules reference, to print from a browser."""

    if changed and not packs:
        raise UsageError("--changed prints what packs change, so it needs a --pack.")
    sources = validated(read_sources(game, packs or ()))
    out = out or Path(f"{Path(game).resolve().stem}{'-changes' * changed}.html")
    page = web_page(out, SIGNATURE, "print", "--out")
    try:
        book = changes_only(sources) if changed else book_of(sources)
    except RuleFault as fault:
        report(str(fault), sys.stderr)
        raise typer.Exit(FAULTY) from None
    book = book.only(only or list(Part))
    contents = book.contents()
    if not contents:
        return report("There is nothing to print, so no file was written.")
    images = images_in(book, [game_folder(game), *(pack_folder(game, pack) for pack in packs or ())])
    for name in (name for name, url in images.items() if not url):
        report(
            f"The image `{name}` is left out: it is not a PNG, JPEG, GIF or WebP file of the game's.",
            sys.stderr,
        )
    page.write(html_of(book, images))
    report(f"Wrote {out}: {', '.join(contents)}.\nOpen it in a browser, and print it at 100%.")
