"""What the compiler tells the runtime about a native library."""

from typing import NamedTuple


class Manifest(NamedTuple):
    """`routines` names its entries. Each of `slots` has a field's attribute, offset, width, first owner (-1 for
    the game), number of owners, and whether it lasts. `constants` has, for each unit of C, the Python
    expressions that give its constants. `held` is how many values at the start of a position may be lists.
    See `description.h` for `pooled_fields`.
    """

    routines: list[str]
    slots: list[tuple[str, int, int, int, int, bool]]
    constants: list[list[str]]
    pooled_fields: list[tuple[int, int, int, bool]]
    held: int
    place_at: int
    bytes: int
