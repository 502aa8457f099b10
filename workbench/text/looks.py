"""Validates a thing's `colour` and `image` for use in a web page, and draws the built-in icons."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from rulewright.compiler.api.files import DISK, Storage, read_other_file
from rulewright.dsl.diagnostics import Mistake

_COLOURS = {
    "red": "#c2412f",
    "orange": "#e08432",
    "yellow": "#ecc23f",
    "gold": "#cfa22e",
    "green": "#4a8f4c",
    "cyan": "#3db1c0",
    "blue": "#3669b8",
    "purple": "#7650a8",
    "magenta": "#ae3f8f",
    "pink": "#ec93b4",
    "brown": "#85603e",
    "white": "#fbfaf5",
    "grey": "#8a8d8f",
    "gray": "#8a8d8f",
    "black": "#2b2d31",
}
# Told by their first bytes. No SVG, which may hold script.
_PICTURES = {
    "image/png": (0, b"\x89PNG\r\n\x1a\n"),
    "image/jpeg": (0, b"\xff\xd8\xff"),
    "image/gif": (0, b"GIF8"),
    "image/webp": (8, b"WEBP"),
}
SVG = "image/svg+xml"
_ICON = "icon:"
ICON_CREDIT = "From Game Icons, by Lorc, Delapouite and others, under Creative Commons Attribution 3."
# Dark with a light rim, so that it shows on any colour.
_ICON_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-24 -24 560 560">'
    '<path d="{0}" fill="#fbf6e9" stroke="#fbf6e9" stroke-width="36" stroke-linejoin="round"/>'
    '<path d="{0}" fill="#26241f"/></svg>'
)


@cache
def _icons() -> dict[str, str]:
    """By name, each one's outline. They are from game-icons.net, under CC BY 3.0."""
    return dict(json.loads(Path(__file__).with_name("icons.json").read_text(encoding="utf-8")))


def is_an_icon(image: str) -> bool:
    return image.startswith(_ICON) and image.removeprefix(_ICON) in _icons()


def css_colour(colour: str) -> str:
    """As "#rrggbb", or "" for anything that is not a colour."""
    colour = colour.strip().casefold()
    return colour if re.fullmatch("#[0-9a-f]{6}", colour) else _COLOURS.get(colour, "")


def picture_in(folders: Sequence[Path], name: str, storage: Storage = DISK) -> tuple[bytes, str] | None:
    """The file and its media type. `folders` are the game's and then its packs'; the last has its way."""
    if is_an_icon(name):
        return _ICON_SVG.format(_icons()[name.removeprefix(_ICON)]).encode(), SVG
    for folder in reversed(folders):
        with suppress(Mistake):
            data = read_other_file(folder, name.replace("\\", "/"), storage) or b""
            for media_type, (offset, signature) in _PICTURES.items():
                if data.startswith(signature, offset):
                    return data, media_type
    return None
