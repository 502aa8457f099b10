"""A book as one HTML file, which needs no script and fetches nothing."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulewright.runtime.grid import space_name

from .blocks import Book
from .fitting import faces_of, square_side

SIGNATURE = '<!DOCTYPE html>\n<meta name="generator" content="rulewright print">'
_CARDS_ON_A_PAGE = 9



def html_of(book: Book) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates"), encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "square_side": square_side,
        "letters": lambda column: space_name(column, 1)[:-1],
        "sort_of": lambda block: type(block).__name__,
    }
    faces = [face for entry in book.cards for face in faces_of(entry) * entry.copies]
    pages = [faces[at : at + _CARDS_ON_A_PAGE] for at in range(0, len(faces), _CARDS_ON_A_PAGE)]
    # A picture is embedded once, however many cards show it.
    images = dict.fromkeys(entry.image for entry in (*book.cards, *book.counters) if entry.image)
    numbers = {image: at for at, image in enumerate(images)}
    return SIGNATURE + environment.get_template("book.html.j2").render(book=book, pages=pages, images=numbers)
