"""Plain tables that are never wrapped, so that they can be pasted and read by scripts."""

import io
import sys
from collections.abc import Sequence

from rich.console import Console
from rich.table import Table

from .console import plain


def table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The first column and the last are set left, and those between them right."""
    grid = Table.grid(padding=(0, 2))
    for at in range(len(headings)):
        grid.add_column(justify="right" if 0 < at < len(headings) - 1 else "left")
    for row in (headings, *rows):
        grid.add_row(*map(plain, row))
    lines = Console(file=io.StringIO(), width=sys.maxsize).render_lines(grid, pad=False)
    return "\n".join("".join(segment.text for segment in line).rstrip() for line in lines)
