"""Text placed by line and column."""

from collections import defaultdict

from rich.text import Text


class Canvas:
    def __init__(self) -> None:
        # By line and column: where the text that covers it starts, and that text.
        self._lines: dict[int, dict[int, tuple[int, Text]]] = defaultdict(dict)

    def put(self, line: int, column: int, text: Text) -> None:
        """Whatever it overlaps is taken away whole."""
        cells, columns = self._lines[line], range(column, column + text.cell_len)
        for start, old in [cells[at] for at in columns if at in cells]:
            for at in range(start, start + old.cell_len):
                cells.pop(at, None)
        cells.update(dict.fromkeys(columns, (column, text)))

    def is_free(self, line: int, columns: range) -> bool:
        return self._lines.get(line, {}).keys().isdisjoint(columns)

    def drawn(self) -> Text:
        used = [line for line, cells in self._lines.items() if cells]
        return Text("\n").join(map(self._line, range(min(used, default=0), max(used, default=-1) + 1)))

    def _line(self, line: int) -> Text:
        drawn, end = Text(), 0
        for column, (start, text) in sorted(self._lines[line].items(), key=lambda cell: cell[0]):
            if column == start:
                drawn.append(" " * (start - end)).append(text)
                end = start + text.cell_len
        return drawn
