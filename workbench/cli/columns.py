"""Plain tables that are never wrapped, so that they can be pasted and read by scripts."""

from collections.abc import Sequence

from rich.cells import cell_len


def columns(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The first column and the last are set left, and those between them right."""
    widths = [max(map(cell_len, cells)) for cells in zip(headings, *rows, strict=True)]
    lines = []
    for first, *middle, last in (headings, *rows):
        cells = [cell.rjust(width) for cell, width in zip(middle, widths[1:], strict=False)]
        lines.append("  ".join([first + " " * (widths[0] - cell_len(first)), *cells, last]).rstrip())
    return "\n".join(lines)
