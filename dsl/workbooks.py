"""Converts an .xlsx workbook to the CSV text of each worksheet, which is what saves and the cache hold."""

import csv
import datetime
import io
import warnings
import zipfile
from functools import lru_cache
from typing import Any

from . import limits
from .diagnostics import Mistake
from .source import normalised, top_of

# Stands for a formula whose result the file doesn't hold. Like a spreadsheet's own error values, it is
# a mistake only in a column that is used.
NO_RESULT = "#UNCALCULATED!"

_MOST_CELLS = 1_000_000
_Grid = list[list[str]]


@lru_cache(maxsize=8)
def worksheets_in(path: str, data: bytes) -> dict[str, str]:
    """By title, without the empty ones."""
    try:
        _check_unpacked_size(path, data)
        with warnings.catch_warnings():
            # openpyxl warns of each feature that it would lose in writing the file again.
            warnings.simplefilter("ignore")
            return _Workbook(path).texts(data)
    except Mistake:
        raise
    except Exception:
        # A damaged file can fail anywhere in openpyxl, which has no exception of its own for that.
        message = "This isn't an .xlsx workbook, or it is damaged, or it has a password."
        hint = "Open it in a spreadsheet, and save it again as .xlsx or as CSV UTF-8, with no password."
        raise Mistake("file", message, top_of(path), hint) from None


def _check_unpacked_size(path: str, data: bytes) -> None:
    """zipfile unpacks no more than a part's stated size, if it is packed in the usual way."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.filelist
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile
    if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
        raise _too_big(path, f"Unpacked, a workbook can hold at most {limits.WORKBOOK_BYTES:,} bytes.")


def _too_big(path: str, message: str) -> Mistake:
    return Mistake("limit", message, top_of(path), "Save the worksheet that you need as CSV UTF-8.")


class _Workbook:
    def __init__(self, path: str) -> None:
        self._path = path
        self._cells_left = _MOST_CELLS
        self._letters_left = limits.FILE_BYTES

    def texts(self, data: bytes) -> dict[str, str]:
        # Imported late: it takes longer than loading a cached game.
        from openpyxl import load_workbook

        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        texts = {sheet.title: self._text(self._grid(sheet)) for sheet in book.worksheets}
        return {normalised(title): text for title, text in texts.items() if text}

    def _grid(self, sheet: Any) -> _Grid:
        from openpyxl.utils import coordinate_to_tuple, range_boundaries
        from openpyxl.xml.functions import iterparse

        # Some programs state the wrong size, and others the largest possible.
        sheet.reset_dimensions()
        grid = []
        for row in sheet.iter_rows():
            self._spend(cells=len(row) or 1)
            grid.append([_shown(cell) for cell in row])
        # The read-only mode, whose work is bounded, tells neither of these.
        with sheet._get_source() as part:
            for _, element in iterparse(part):
                tag = element.tag.rpartition("}")[2]
                if tag == "mergeCell":
                    self._merge(grid, *range_boundaries(element.get("ref")))
                elif tag == "c" and _has_no_result(element):
                    row, column = coordinate_to_tuple(element.get("r"))
                    grid[row - 1][column - 1] = NO_RESULT
                elif tag == "row":
                    element.clear()
        return grid

    def _merge(self, grid: _Grid, left: int, top: int, right: int, bottom: int) -> None:
        """Every cell that it covers has its value. Alone across a row, it is a caption and no data."""
        rows = grid[top - 1 : bottom]
        self._spend(cells=len(rows) * right)
        if rows and (value := "".join(rows[0][left - 1 : left])):
            is_caption = right > left and sum(map(bool, rows[0])) == 1
            for row in rows:
                row += [""] * (right - len(row))
                row[left - 1 : right] = ["" if is_caption else value] * (right - left + 1)

    def _text(self, grid: _Grid) -> str:
        while grid and not any(grid[-1]):
            grid.pop()
        width = max((at + 1 for row in grid for at, cell in enumerate(row) if cell), default=0)
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        for row in grid:
            if sum(map(len, row)) > self._letters_left:
                # Cells may share one long text, so a row is measured before it is spelt out.
                self._spend(letters=sum(map(len, row)))
            self._spend(letters=writer.writerow(map(_as_typed, [*row, *[""] * width][:width])))
        return text.getvalue()

    def _spend(self, cells: int = 0, letters: int = 0) -> None:
        self._cells_left -= cells
        self._letters_left -= letters
        if min(self._cells_left, self._letters_left) < 0:
            most = f"{_MOST_CELLS:,} cells and {limits.FILE_BYTES:,} letters"
            raise _too_big(self._path, f"A workbook can hold at most {most}.")


def _as_typed(text: str) -> str:
    # Excel writes a carriage return like this, and openpyxl leaves it so.
    return normalised(text.replace("_x000D_", "\r"))


def _has_no_result(cell: Any) -> bool:
    return cell.find("{*}f") is not None and not cell.findtext("{*}v") and cell.get("t") != "str"


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and "%" in cell.number_format:
        return f"{value * 100:.15g}%"
    if isinstance(value, float):
        # A spreadsheet shows 15 digits, so a formula's 2.9999999999999996 is 3.
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value)
