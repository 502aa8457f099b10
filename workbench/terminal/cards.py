"""Sets out things with their figures and text: the cards of a pile, and the options of a decision."""

from collections import Counter
from collections.abc import Iterable

from attrs import frozen
from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from ..session.scene import Figure, Piece, Scene
from ..text.console import plain, plain_lines
from .answers import are_numbered
from .layout import figures_in_words, flowed

_NARROWEST_NAME = 16
_NARROWEST_TEXT = 30
_SHORTEST_HEADING = 4


@frozen
class Face:
    """What can be read on a card. Copies that read the same have equal faces."""

    name: str
    figures: tuple[Figure, ...]
    text: str

    @staticmethod
    def of(piece: Piece) -> "Face":
        return Face(piece.name, piece.figures, piece.text)

    @property
    def says_anything(self) -> bool:
        return bool(self.text) or not all(figure.blank for figure in self.figures)


@frozen
class _Row:
    number: str
    label: str
    face: Face


def cards_table(pieces: Iterable[Piece], width: int) -> RenderableType:
    faces = Counter(map(Face.of, pieces))
    return _table([_Row(" ", f"{face.name}{f' x{n}' * (n > 1)}", face) for face, n in faces.items()], width)


def options_table(scene: Scene, width: int) -> RenderableType:
    """An option that is about a thing comes with where that thing stands, or else what it says."""
    numbered, digits = are_numbered(scene.labels), len(str(len(scene.labels)))
    rows = []
    for number, (label, subject) in enumerate(zip(scene.labels, scene.subjects, strict=True), 1):
        face = Face.of(subject) if subject else Face(label, (), "")
        if subject and subject.place in scene.squares:
            # The legend has its figures, and its text would be repeated at every step.
            label, face = f"{label} (at {subject.place})", Face(label, (), "")
        rows.append(_Row(f" {number:>{digits}}." if numbered else " ", label, face))
    if any(row.face.says_anything for row in rows):
        return _table(rows, width)
    if not numbered:
        return flowed([plain(f"  [{row.label}]") for row in rows], width, Text())
    entries = [Text.assemble((row.number, "bold"), " ", plain(row.label)) for row in rows]
    widest = max(entry.cell_len for entry in entries)
    for entry in entries:
        entry.pad_right(min(widest, width) - entry.cell_len)
    return flowed(entries, width, Text("  "))


def _table(rows: list[_Row], width: int) -> Table:
    figures = [figure for row in rows for figure in row.face.figures]
    telling = {figure.name for figure in figures if not figure.blank}
    names = list(dict.fromkeys(figure.name for figure in figures if figure.name in telling))
    values = [{each.name: each.reading or "-" for each in row.face.figures} for row in rows]
    has_text = any(row.face.text for row in rows)
    longest = max(plain(row.label).cell_len for row in rows)
    room = width - len(rows[0].number) - 1 - _NARROWEST_TEXT * has_text
    columns = _columns(names, values, room - longest) or _columns(names, values, room - _NARROWEST_NAME)
    in_words = bool(names) and not columns
    table = Table(
        box=None, padding=(0, 1, 0, 0), pad_edge=False, show_header=bool(columns), header_style="dim"
    )
    table.add_column(style="bold", no_wrap=True)
    left = room - sum(across + 1 for _, across in columns) - _NARROWEST_TEXT * (in_words and not has_text)
    table.add_column(overflow="fold", width=min(longest + 1, max(left - 1, _NARROWEST_NAME - 1)))
    for heading, across in columns:
        table.add_column(heading, width=across)
    if has_text or in_words:
        table.add_column(overflow="fold")
    for row, own in zip(rows, values, strict=True):
        cells = [plain(own.get(name, "")) for name in names if columns]
        words = [Text(", ").join(figures_in_words(row.face.figures))] * in_words + [
            plain_lines(row.face.text)
        ]
        cells += [Text("\n").join(filter(None, words))] * (has_text or in_words)
        table.add_row(Text(row.number), plain(row.label), *cells)
    return table


def _columns(names: list[str], values: list[dict[str, str]], room: int) -> list[tuple[Text, int]]:
    """A heading and a width for each figure, or nothing if they can't fit side by side."""
    headings = {name: plain(name).plain.split() for name in names}
    needed = {name: max(plain(own.get(name, "")).cell_len for own in values) for name in names}

    def across(name: str) -> int:
        return max(needed[name], *map(cell_len, headings[name]))

    # Headings are shortened only while they must be, starting with the one that wastes most.
    wasteful = sorted(names, key=lambda name: across(name) - needed[name])
    while sum(across(name) + 1 for name in names) + 1 > room:
        if not wasteful:
            return []
        name = wasteful.pop()
        headings[name] = [_shortened(word) for word in headings[name]]
    return [(Text(" ".join(headings[name])), across(name)) for name in names]


def _shortened(word: str) -> str:
    return word if len(word) <= _SHORTEST_HEADING + 2 else f"{word[:_SHORTEST_HEADING]}."
