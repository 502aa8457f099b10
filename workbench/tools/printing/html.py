"""Writes a printout as one HTML file, which needs no script and fetches nothing."""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from ...text.looks import picture_in
from ...text.templating import templates_in
from .blocks import Book
from .board_svg import svg_of
from .card_layout import faces_of, square_side

SIGNATURE = '<!DOCTYPE html>\n<meta name="generator" content="rulewright print">'
_CARDS_ON_A_PAGE = 9


def html_of(book: Book, images: dict[str, str]) -> str:
    environment = templates_in(Path(__file__).with_name("templates"))
    environment.globals |= {
        "square_side": square_side,
        "svg_of": lambda drawing: svg_of(drawing, images),
        "sort_of": lambda block: type(block).__name__,
    }
    faces = [face for entry in book.cards for face in faces_of(entry) * entry.copies]
    pages = [faces[at : at + _CARDS_ON_A_PAGE] for at in range(0, len(faces), _CARDS_ON_A_PAGE)]
    # A picture is embedded once, however many cards show it.
    classes = {name: f"image-{at}" for at, name in enumerate(images)}
    return SIGNATURE + environment.get_template("book.html.j2").render(
        book=book, pages=pages, images=images, classes=classes
    )


def images_in(book: Book, folders: Sequence[Path]) -> dict[str, str]:
    """By name, as data URLs. One that can't be found is empty."""
    names = dict.fromkeys(entry.image for entry in (*book.cards, *book.counters) if entry.image)
    found = {name: picture_in(folders, name) for name in names}
    return {
        name: f"data:{each[1]};base64,{b64encode(each[0]).decode()}" if each else ""
        for name, each in found.items()
    }
