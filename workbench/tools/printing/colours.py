"""The colours of a printout, each as "#rrggbb"."""

INK, PAPER, WHITE = "#26231f", "#faf6ec", "#ffffff"
# For decks and seats that have no colour of their own, so that they can be told apart.
DECK_COLOURS = ("#33578f", "#9a4a32", "#3f7550", "#6d4590", "#94701c", "#24747c", "#93385f", "#515a69")
SEAT_COLOURS = ("#c2412f", "#3669b8", "#4a8f4c", "#ecc23f", "#7650a8", "#e08432", "#ec93b4", "#3db1c0")


def mixed(colour: str, other: str, share: float) -> str:
    """`share` of the first, and the rest of the other."""
    parts = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(one * share + two * (1 - share)):02x}" for one, two in parts)


def ink_on(colour: str) -> str:
    red, green, blue = _channels(colour)
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else WHITE


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
