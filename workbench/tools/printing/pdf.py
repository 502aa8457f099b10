"""Writes a kit as a PDF."""

from enum import StrEnum

from rulewright.runtime.english import capital

from ...session.scene import Json
from .blocks import Book
from .tiling import pages_of
from .typesetter import Typesetter, breakable
from .typst_data import deck_of, die_of, entry_of, faces_of, sides_of

# A PDF's second line is a comment of any four bytes over 127. Ours tell `print` that it wrote the file.
SIGNATURE = "%PDF-1.7\n%ŕŵ\n"


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


_MILLIMETRES = {Paper.a4: (210.0, 297.0), Paper.letter: (215.9, 279.4)}


def pdf_of(typesetter: Typesetter, book: Book, paper: Paper = Paper.a4) -> bytes:
    document, opening = typesetter.pdf("kit.typ", _kit(typesetter, book, paper)), SIGNATURE.encode()
    is_as_expected = document.startswith(opening[:-5]) and document[len(opening) - 1] == opening[-1]
    return opening + document[len(opening) :] if is_as_expected else document


def _kit(typesetter: Typesetter, book: Book, paper: Paper) -> Json:
    faces = faces_of(typesetter, book.cards)
    decks = {name: at for at, name in enumerate(dict.fromkeys(face.deck for face in faces))}
    cards = sorted((decks[face.deck], at) for at, face in enumerate(faces) for _ in range(face.copies))
    mats = [
        [
            {
                "file": typesetter.drawing(piece.drawing, True, piece.window),
                "box": [piece.left, piece.top, piece.width, piece.height],
                "turned": piece.turned,
                "caption": breakable(piece.caption.replace("\n", " ")),
            }
            for piece in page
        ]
        for page in pages_of(book.mats, _MILLIMETRES[paper], book.pitch)
    ]
    return {
        "title": breakable(book.title),
        "paper": _MILLIMETRES[paper],
        "contents": [*map(capital, book.contents())],
        "notes": [*map(breakable, book.notes)],
        "reference": [
            (heading, [entry_of(typesetter, each) for each in entries])
            for heading, entries in book.reference.items()
            if entries
        ],
        "sheets": [entry_of(typesetter, each) for each in book.sheets],
        "records": [entry_of(typesetter, each) for each in book.records],
        "faces": [face.data for face in faces],
        "decks": [deck_of(name, book.game) for name in decks],
        "cards": [(face, deck) for deck, face in cards],
        "counters": [
            sides_of(typesetter, each, copy) for each in book.counters for copy in range(each.copies)
        ],
        "mats": mats,
        "dice": [die_of(typesetter, die) for die in book.dice if die.cube for _ in range(die.copies)],
    }
