"""What the compiler tells the runtime about a native library."""

from typing import NamedTuple


class Manifest(NamedTuple):
    # The names of its entries.
    routines: list[str]
    # For each field: its attribute, offset, width, first owner (-1 for the game), owners, and if it lasts.
    slots: list[tuple[str, int, int, int, int, bool]]
    # For each unit of C, the Python expressions that give its constants.
    constants: list[list[str]]
    # See `description.h`.
    pooled_fields: list[tuple[int, int, int, bool]]
    # Each hidden field that another can reveal, and that one.
    revealed_fields: list[tuple[int, int]]
    # How many values at the start of a position may be lists.
    held: int
    place_at: int
    bytes: int
