"""Structural edits: set a field or a cell, paint a space, add or remove a line or a block.

Each gives the text edits that make its change and touch nothing else, or raises `EditError`. New text is
rules text, indented by four spaces; it is given the file's own indentation and line ends. Rows and
columns count from 0.
"""

import re
from os.path import commonprefix
from typing import TypeVar

from .accessors import PROVENANCES
from .diagnostics import Mistake
from .drawings import WALLS, is_positional, read_drawing
from .layout import indent_of
from .lossless import SyntaxTree
from .parser import syntax_tree
from .printing import INDENT, block, width_of
from .sheets import cells_in_row, parse_sheet, symbols_in_row
from .source import Source, Span, normalised
from .text_edits import EditError, TextEdit, append, applied, as_cell, replace, splice
from .tree import Line, Row, keys_of, span_of, split

_Item = TypeVar("_Item")
_NOTES = ("was", *PROVENANCES)


def set_field(parent: Line, name: str, value: str) -> list[TextEdit]:
    """Changes or adds `name: value` in a block. A provenance or a `was` after the old value stays."""
    tree, is_block = syntax_tree(parent.span.source), "\n" in value or value.startswith("|")
    field = field_in(parent, name)
    if not value.strip():
        raise EditError(f"`{name}` needs a value.")
    if field is None:
        return add_line(parent, block(name, value) if is_block else f"{name}: {value}")
    if len(field.block) == 1 and not (is_block or field.rows or field.block[0].opens):
        run = _sound(field.block[0]).run
        notes = (at for at in range(1, len(run) - 1) if run[at].key == "," and run[at + 1].key in _NOTES)
        return _checked(tree, replace(tree.written(span_of(run[: next(notes, None)])), value))
    colon, last = tree.colon(field).end, tree.logical_line(field.span).end
    lines = _indented(tree, value, _inner_margin(tree, field))
    edits = splice(tree.source, colon, last, "")
    return _checked(tree, edits + splice(tree.source, tree.line_break(last), tree.end(field), f"\n{lines}"))


def field_in(parent: Line, name: str) -> Line | None:
    found = (line for line in parent.block if line.opens and split(line.run))
    return next((line for line in found if keys_of(split(line.run)[0]) == name.casefold()), None)


def set_cell(table: Line | Source, row: int, column: int, value: str) -> list[TextEdit]:
    """In an inline table or a sheet. Every row counts, also those of headings and ruled lines."""
    value = normalised(value).strip()
    if isinstance(table, Source):
        return _set_sheet_cell(table, row, column, value)
    if re.search(r"[|\n]", value):
        raise EditError("A cell can't hold `|` or a line break.")
    return _fill(_at(cells_in_row(_at(list(table.rows), row, "row").span), column, "column"), value)


def paint_space(drawing: Line, row: int, column: int, symbol: str) -> list[TextEdit]:
    """Rows and columns are those of the space's name, so rows of edges don't count."""
    if not re.fullmatch(r"[^\s|]+", symbol):
        raise EditError("A symbol can't be empty, or hold a space or `|`.")
    if not is_positional(drawing):
        return _fill(_at(symbols_in_row(_at(list(drawing.rows), row, "row").span), column, "column"), symbol)
    try:
        drawn = read_drawing(drawing)
    except Mistake as mistake:
        raise EditError("Mend this map first.") from mistake
    in_columns = drawn.shape == "flat hexes"
    lines: dict[int, list[Span]] = {}
    for point, span in sorted(drawn.spaces.items()):
        lines.setdefault(point[0 if in_columns else 1], []).append(span)
    line, along = (column, row) if in_columns else (row, column)
    names = ("column", "row") if in_columns else ("row", "column")
    cell = _at(_at([lines[each] for each in sorted(lines)], line, names[0]), along, names[1])
    if drawn.edges is not None and symbol != "-" and not {*WALLS, "+"}.isdisjoint(symbol):
        raise EditError("In a map with edges, that would be read as a wall.")
    after = re.compile(" *").match(cell.source.text, cell.end)
    assert after is not None
    is_last = cell.source.text[after.end() : after.end() + 1] in ("", "\n")
    if not is_last and len(symbol) > len(cell.text) and len(symbol) >= after.end() - cell.start:
        raise EditError("There is no room for so long a symbol: the rest of the row must stay where it is.")
    return _fill(cell, symbol)


def add_line(parent: Line | Source, text: str) -> list[TextEdit]:
    """Adds a line, a row or a whole block at the end of a block or a file."""
    if isinstance(parent, Source):
        tree, end = syntax_tree(parent), len(parent.text)
        breaks = len(parent.text) - len(parent.text.rstrip("\n")) if parent.text else 2
        lines = _indented(tree, text, tree.margin(tree.lines[0]) if tree.lines else "")
        return _checked(tree, splice(parent, end, end, "\n" * (2 - breaks) + lines + "\n"))
    tree = syntax_tree(_sound(parent).span.source)
    margin, end = _inner_margin(tree, parent), tree.end(parent)
    edits = [] if parent.opens else append(tree.written(parent.span), ":")
    if parent.block and tree.is_inline(parent.block[0]):
        edits += _moved_below(tree, parent, margin)
    return _checked(tree, edits + splice(tree.source, end, end, "\n" + _indented(tree, text, margin)))


def insert_before(line: Line | Row, text: str) -> list[TextEdit]:
    """Above the line's own comments."""
    tree = syntax_tree(line.span.source)
    if tree.is_inline(line):
        raise EditError("Put this on a line of its own first.")
    start = tree.start(line)
    return _checked(tree, splice(tree.source, start, start, _indented(tree, text, tree.margin(line)) + "\n"))


def remove_line(line: Line | Row) -> list[TextEdit]:
    """With its block, and the comments beside and directly above it."""
    tree = syntax_tree(line.span.source)
    source, end = tree.source, tree.end(line)
    if tree.is_inline(line):
        start = len(source.text[: tree.written(line.span).start].rstrip(" \t"))
        last = tree.logical_line(line.span).end
        return _checked(
            tree, splice(source, start, last, "") + splice(source, tree.line_break(last), end, "")
        )
    start = tree.start(line)
    # One of the blank lines round a block goes with it.
    has_gap = source.text.startswith("\n\n", end) and (not start or source.text.endswith("\n\n", 0, start))
    return _checked(tree, splice(source, start, min(end + 1 + has_gap, len(source.text)), ""))


def rewrite(span: Span, text: str) -> list[TextEdit]:
    """Touches only the stretch that differs."""
    old = span.text
    head = len(commonprefix([old, text]))
    tail = len(commonprefix([old[head:][::-1], text[head:][::-1]]))
    edits = splice(span.source, span.start + head, span.end - tail, text[head : len(text) - tail])
    return _checked(syntax_tree(span.source), edits)


def unfold(parent: Line) -> list[TextEdit]:
    """Gives what follows its colon a line of its own."""
    tree = syntax_tree(parent.span.source)
    if not (parent.block and tree.is_inline(parent.block[0])):
        return []
    return _checked(tree, _moved_below(tree, parent, _inner_margin(tree, parent)))


def with_its_comments(line: Line) -> str:
    """What `remove_line` takes away, as the text that puts it somewhere else."""
    tree = syntax_tree(line.span.source)
    above = "" if tree.is_inline(line) else tree.source.text[tree.start(line) : tree.written(line.span).start]
    # The file's own step of indentation becomes the four spaces that new text has.
    step = indent_of(_deeper(tree, "") + "x")

    def in_steps(margin: re.Match[str]) -> str:
        depth, rest = divmod(len(margin[0]), step)
        return INDENT * depth + " " * min(rest, len(INDENT) - 1)

    comments = [each.strip() for each in above.split("\n")[:-1]]
    return "\n".join([*comments, re.sub(r"(?m)^ +", in_steps, tree.excerpt(line))])


def _set_sheet_cell(source: Source, row: int, column: int, value: str) -> list[TextEdit]:
    sheet = parse_sheet(source)
    cells = _at(sheet.rows, row, "row")
    last = _at(cells, len(cells) - 1, "cell")
    if last.fault:
        raise EditError(last.fault)
    if column < len(cells):
        return replace(_at(cells, column, "column"), value)
    # Some spreadsheets leave out the empty cells at the end of a row.
    _at(max(sheet.rows, key=len), column, "column")
    end = source.text.index('"', last.end) + 1 if last.is_quoted else last.end
    added = sheet.separator * (column + 1 - len(cells)) + as_cell(source, value)
    return splice(source, end, end, added if value else "")


def _fill(cell: Span, value: str) -> list[TextEdit]:
    """Takes up or gives back the padding after it, so that the later columns stay where they are."""
    source, text = cell.source, cell.source.text
    if value == cell.text:
        return []
    start = cell.start if cell.text else min(text.rindex("|", 0, cell.start) + 2, cell.start)
    end = len(text) - len(text[cell.end :].lstrip(" "))
    if text[end : end + 1] in ("", "\n"):
        # A last cell that is empty needs its closing bar.
        return splice(source, start, cell.end, value or "|")
    had = end - (cell.end if cell.text else start)
    spaces = max(min(had, 1), width_of(text[start:end]) - width_of(value))
    return splice(source, start, end - min(had, spaces), value + " " * (spaces - had))


def _moved_below(tree: SyntaxTree, parent: Line, margin: str) -> list[TextEdit]:
    """Gives what follows the parent's colon a line of its own."""
    source, inner = tree.source, tree.written(parent.block[0].span)
    edits = splice(source, tree.colon(parent).end, inner.start, f"\n{margin}")
    for later in re.compile(r"\n([ \t]*)(?=\S)").finditer(source.text, inner.start, tree.end(parent)):
        edits += splice(source, *later.span(1), _deeper(tree, later[1]))
    return edits


def _inner_margin(tree: SyntaxTree, parent: Line) -> str:
    inner: list[Line | Row] = [*parent.block[:1], *parent.rows[:1]]
    if inner and not tree.is_inline(inner[0]):
        return tree.margin(inner[0])
    return _deeper(tree, tree.margin(parent))


def _deeper(tree: SyntaxTree, margin: str) -> str:
    """By the step of the file's first block."""
    first = next((line for line in tree.logical_lines if line.depth), None)
    if first is None:
        return margin + INDENT
    if "\t" in tree.source.line(first.tokens[0].line or 1)[: (first.tokens[0].column or 1) - 1]:
        return "\t" + margin
    return margin + " " * (first.margin - tree.logical_lines[0].margin)


def _indented(tree: SyntaxTree, text: str, margin: str) -> str:
    margins, lines = [margin], []
    for line in text.strip("\n").split("\n"):
        depth, rest = divmod(indent_of(line), len(INDENT))
        while len(margins) <= depth:
            margins.append(_deeper(tree, margins[-1]))
        lines.append(margins[depth] + " " * rest + line.strip() if line.strip() else "")
    return "\n".join(lines)


def _checked(tree: SyntaxTree, edits: list[TextEdit]) -> list[TextEdit]:
    mistakes = syntax_tree(applied(tree.source, edits)).mistakes
    if len(mistakes) > len(tree.mistakes):
        known = {each.message for each in tree.mistakes}
        raise EditError(next((each for each in mistakes if each.message not in known), mistakes[0]).message)
    return edits


def _sound(line: Line) -> Line:
    if line.broken:
        raise EditError(f"Mend line {line.span.line} first.")
    return line


def _at(items: list[_Item], at: int, what: str) -> _Item:
    if not 0 <= at < len(items):
        raise EditError(f"There is no such {what}.")
    return items[at]
