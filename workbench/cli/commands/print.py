"""`rulewright print`."""

from pathlib import Path
from typing import Annotated

import typer

from rulewright.compiler.api.files import read_sources
from rulewright.runtime import UsageError

from ...text.console import report
from ...tools.check.cached_check import validated
from ...tools.outputs import document
from ...tools.printing import html, pdf
from ...tools.printing.blocks import Part
from ...tools.printing.book import book_of, changes_only
from ...tools.printing.typesetter import require_typst, typesetting
from .common import GameName, Packs
from .kits import images_for, report_losses, reporting_faults

Out = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A .pdf or .html file. By default GAME.html, here.")
]


def print(
    game: GameName,
    packs: Packs = None,
    out: Out = None,
    paper: Annotated[pdf.Paper, typer.Option(case_sensitive=False, help="For a PDF.")] = pdf.Paper.a4,
    only: Annotated[list[Part] | None, typer.Option(help="Leave out the other parts; repeatable.")] = None,
    changed: Annotated[bool, typer.Option("--changed", help="Only what the packs add or change.")] = False,
) -> None:
    """Write a kit to print and play: cards, counters, boards, dice and rules."""

    if changed and not packs:
        raise UsageError("--changed prints what packs change, so it needs a --pack.")
    out = out or Path(f"{Path(game).resolve().stem}{'-changes' * changed}.html")
    is_pdf = out.suffix.lower() == ".pdf"
    if is_pdf:
        require_typst()
    elif out.suffix.lower() not in (".html", ".htm"):
        raise UsageError(
            f"This writes a PDF or a web page, so its name must end in .pdf or .html, unlike `{out}`."
        )
    elif only and Part.boards in only:
        raise UsageError("Only a PDF has boards to play on. Add `--out kit.pdf`.")
    sources = validated(read_sources(game, packs or ()))
    file = document(out, pdf.SIGNATURE if is_pdf else html.SIGNATURE, "print", "--out")
    with reporting_faults():
        book = changes_only(sources, is_pdf) if changed else book_of(sources)
    book = book.only(only or list(Part))
    book = book if is_pdf else book.as_a_page()
    contents = book.contents()
    if not contents:
        return report("There is nothing to print, so no file was written.")
    images = images_for(book, game, packs or ())
    if is_pdf:
        with typesetting(images) as typesetter:
            file.write(pdf.pdf_of(typesetter, book, paper))
        report_losses(typesetter)
        advice = "Print it at 100%, on both sides, turning on the long edge."
    else:
        file.write(html.html_of(book, images))
        advice = (
            "Open it in a browser, and print it at 100%. For backs, boards and dice, use `--out kit.pdf`."
        )
    report(f"Wrote {out}: {', '.join(contents)}.\n{advice}")
