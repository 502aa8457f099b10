"""What `print` and `export` share."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import typer

from rulewright.compiler.api.files import game_folder, pack_folder
from rulewright.runtime import RuleFault

from ...text.console import report
from ...tools.printing.blocks import Book
from ...tools.printing.images import Images, images_named
from ...tools.printing.typesetter import Typesetter
from .common import FAULTY

_MOST_NAMED = 20


@contextmanager
def reporting_faults() -> Iterator[None]:
    try:
        yield
    except RuleFault as fault:
        report(str(fault), sys.stderr)
        raise typer.Exit(FAULTY) from None


def images_for(book: Book, game: str, packs: Sequence[str]) -> Images:
    names = book.image_names()
    images = images_named(names, [game_folder(game), *(pack_folder(game, pack) for pack in packs)])
    for name in (name for name in names if name not in images):
        report(
            f"The image `{name}` is left out: it is not a PNG, JPEG, GIF or WebP file of the game's.",
            sys.stderr,
        )
    return images


def report_losses(typesetter: Typesetter) -> None:
    for name in typesetter.unreadable:
        report(f"The image `{name}` is left out: the file is damaged.", sys.stderr)
    if missing := sorted(typesetter.missing):
        named = ", ".join(f"{each} (U+{ord(each):04X})" for each in missing[:_MOST_NAMED])
        named += f" and {len(missing) - _MOST_NAMED} more" * (len(missing) > _MOST_NAMED)
        report(
            f"No font on this computer has {named}, so each is shown as □. Install a font that has.",
            sys.stderr,
        )
