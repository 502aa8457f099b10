"""`rulewright print`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from attrs import evolve

from rulewright.compiler.project.sources import game_folder, pack_folder, read_sources
from rulewright.runtime import RuleFault, UsageError

from ...text.console import report
from ...text.english import count
from ...tools.check.cached_check import validated
from ...tools.outputs import web_page
from .common import FAULTY, GameName, Packs, reporting_mistakes


class Part(StrEnum):
    cards = "cards"
    scenarios = "scenarios"
    rules = "rules"


def print_game(
    game: GameName,
    packs: Packs = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default GAME.html, here.")] = None,
    only: Annotated[list[Part] | None, typer.Option(help="Leave out the other parts; repeatable.")] = None,
    changed: Annotated[bool, typer.Option("--changed", help="Only what the packs add or change.")] = False,
) -> None:
    """Write cards, scenario sheets and a rules reference, to print from a browser."""
    # Imported late, so that the other commands start sooner.
    from ...tools.printing import book as books
    from ...tools.printing.html import SIGNATURE, html_of, images_in

    if changed and not packs:
        raise UsageError("--changed prints what packs change, so it needs a --pack.")
    with reporting_mistakes(False):
        sources = validated(read_sources(game, packs or ()))
        out = out or Path(f"{Path(game).resolve().stem}{'-changes' * changed}.html")
        page = web_page(out, SIGNATURE, "print", "--out")
        try:
            book = books.book_of(sources)
            book = books.changed(books.book_of(evolve(sources, packs=())), book) if changed else book
        except RuleFault as fault:
            report(str(fault), sys.stderr)
            raise typer.Exit(FAULTY) from None
    parts = only or list(Part)
    book = book if Part.cards in parts else evolve(book, cards=(), counters=())
    book = book if Part.scenarios in parts else evolve(book, sheets=())
    book = book if Part.rules in parts else evolve(book, reference={})
    counts = {
        "card": sum(each.copies for each in book.cards),
        "counter": sum(each.copies for each in book.counters),
        "scenario sheet": len(book.sheets),
    }
    contents = [count(number, noun) for noun, number in counts.items() if number]
    contents += ["a rules reference"] * any(book.reference.values()) + ["a list of changes"] * bool(
        book.notes
    )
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
