"""Writes a printout as one HTML file, which needs no script and fetches nothing."""

from pathlib import Path

from ...text.templating import templates_in
from .blocks import Book
from .board_svg import svg_of
from .card_layout import faces_of, square_side
from .images import Images, data_urls

SIGNATURE = '<!DOCTYPE html>\n<meta name="generator" content="rulewright print">'
_CARDS_ON_A_PAGE = 9


def html_of(book: Book, pictures: Images) -> str:
    images = data_urls(pictures)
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
