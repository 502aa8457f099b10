"""Text layout helpers that the map, the tracks and the cards share."""

from collections.abc import Iterable

from rich.color import Color, ColorParseError
from rich.style import Style
from rich.table import Table
from rich.text import Text

from ..session.scene import Figure
from ..text.console import plain

# Everyday names that Rich lacks, and the two that would vanish into a dark or a light background.
_COLOURS = {
    "black": "bright_black",
    "white": "default",
    "grey": "bright_black",
    "gray": "bright_black",
    "orange": "dark_orange",
    "brown": "orange4",
    "pink": "hot_pink",
    "gold": "gold3",
}
BAR = Text(" | ", "dim")


def coloured(colour: str) -> Style:
    """An author can name a colour and nothing else: no link, no concealed text."""
    try:
        return Style(color=Color.parse(_COLOURS.get(colour.casefold(), colour or "default")), bold=True)
    except (ColorParseError, ValueError):
        return Style(bold=True)


def figures_in_words(figures: Iterable[Figure], between: str = " ") -> list[Text]:
    """A yes is told by its name alone, and a no not at all."""
    return [
        plain(each.name, "bold")
        if each.value == "yes"
        else Text.assemble(plain(each.name), between, plain(each.reading, "bold"))
        for each in figures
        if each.value and not (each.blank and each.value == "no")
    ]


def flowed(items: Iterable[Text], width: int, between: Text = BAR) -> Text:
    """Breaks lines between items rather than inside them."""
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + between.cell_len + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], between, item)
        else:
            lines.append(item)
    return Text("\n").join(lines)


def hanging(head: Text, items: Iterable[Text], width: int) -> Table:
    """The items, in a block to the right of a heading."""
    table = Table.grid(padding=(0, 1, 0, 0))
    table.add_column(overflow="fold", max_width=width // 2)
    table.add_column(overflow="fold")
    table.add_row(head, flowed(items, width - min(head.cell_len, width // 2) - 1))
    return table
