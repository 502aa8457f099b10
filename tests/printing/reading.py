"""Reads a kit's PDF back with PDFium. Lengths are in millimetres from the top left."""

from functools import cache
from itertools import product

import pypdfium2

from rulewright.workbench.tools.printing.pdf import Paper, pdf_of
from rulewright.workbench.tools.printing.typesetter import typesetting

POINTS = 72 / 25.4
CARDS, COUNTERS = (3, 3, 63, 88), (9, 12, 20, 20)


class Kit:
    def __init__(self, book, paper=Paper.a4, images=None):
        with typesetting(images or {}) as self.typesetter:
            self.bytes = pdf_of(self.typesetter, book, paper)
        self.document = pypdfium2.PdfDocument(self.bytes)
        self._texts = cache(lambda page: self.document[page].get_textpage())
        self.width, self.height = (each / POINTS for each in self.document[0].get_size())
        self.starts = {
            each.get_title(): each.get_dest().get_index()
            for each in self.document.get_toc()
            if not each.level
        }

    def pages(self, part):
        first = self.starts[part]
        return range(
            first, min((each for each in self.starts.values() if each > first), default=len(self.document))
        )

    def text(self, page, left=0, top=0, right=999, bottom=999):
        edges = (left, self.height - bottom, right, self.height - top)
        found = self._texts(page).get_text_bounded(*(each * POINTS for each in edges))
        return " ".join(found.replace("\u200b", "").split())

    def cells(self, across, down, width, height):
        """Of a grid in the middle of the page, in reading order."""
        left, top = (self.width - across * width) / 2, (self.height - down * height) / 2
        corners = ((left + x * width, top + y * height) for y, x in product(range(down), range(across)))
        return [(x, y, x + width, y + height) for x, y in corners]

    def both_sides(self, part, grid):
        """The text of each front, and of what lies behind it when the sheet is turned on its long edge."""
        pairs = [
            (self.text(page, x, y, u, v), self.text(page + 1, self.width - u, y, self.width - x, v))
            for page in self.pages(part)[::2]
            for x, y, u, v in self.cells(*grid)
        ]
        return [pair for pair in pairs if any(pair)]

    def strays(self, source):
        """Text that runs into a card's frame, or into its foot, which starts with its `source`."""
        found = []
        for page, (x, y, u, v) in product(self.pages("Cards")[::2], self.cells(*CARDS)):
            frames = [(x, y, x + 3, v), (u - 3, y, u, v), (x, y, u, y + 3), (x, v - 3, u, v)]
            found += [self.text(page, *each) for each in frames]
            foot = self.text(page, x, v - 6.5, u, v - 3)
            found += [foot] * bool(set(foot.removeprefix(source)) - set("0123456789 of·†stand-in"))
        return [*filter(None, found)]
