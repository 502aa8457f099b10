"""Collects the pictures that a save needs, and has Typst draw them all at once."""

import json
from hashlib import sha256

from attrs import frozen

from ...session.scene import Json
from ..printing.typesetter import Typesetter

# Seven cards by five then come to just under 4,096 pixels, the most that the program's makers advise.
PIXELS_PER_INCH = 230
SHEET = (7, 5)
LARGEST_MILLIMETRES = 440


@frozen
class File:
    """Stands in the save for an address, until the file has been made and named."""

    at: int


class Files:
    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._wanted: dict[str | bytes, File] = {}

    def picture(self, sort: str, data: Json) -> File:
        return self._wanted.setdefault(json.dumps({"sort": sort} | data), File(len(self._wanted)))

    def rules(self, pdf: bytes) -> File:
        return self._wanted.setdefault(pdf, File(len(self._wanted)))

    def made(self) -> dict[File, tuple[str, bytes]]:
        """Each is named after its content, since the program never fetches an address twice."""
        pictures = {file: json.loads(each) for each, file in self._wanted.items() if isinstance(each, str)}
        drawn = self._typesetter.pngs("pictures.typ", [*pictures.values()], PIXELS_PER_INCH)
        found = {
            file: (data["sort"], png, "png")
            for (file, data), png in zip(pictures.items(), drawn, strict=True)
        }
        found |= {
            file: ("rules", each, "pdf") for each, file in self._wanted.items() if isinstance(each, bytes)
        }
        return {
            file: (f"{sort}-{sha256(content).hexdigest()[:12]}.{suffix}", content)
            for file, (sort, content, suffix) in found.items()
        }
