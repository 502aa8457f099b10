"""What a Web Worker runs, once it has unpacked the site's archive."""

import json
from pathlib import Path

from rulewright.compiler.api.games import expecting_edits

from ..studio.catalogue import Catalogue
from ..studio.studio import Studio
from .precompiled import Precompiled

GAMES, PRECOMPILED, PYTHON = "games", "precompiled", "python"


class Worker:
    def __init__(self, root: Path = Path("/site")) -> None:
        games = Catalogue(sorted((root / GAMES).iterdir()))
        self._studio = Studio(games, prepare=Precompiled(root / PRECOMPILED).adopt)

    def answer(self, name: str, body: str) -> str:
        """JSON in, and JSON out: a `value`, or else a `message` and any `problems`."""
        try:
            with expecting_edits():
                return json.dumps({"value": self._studio.handle(name, json.loads(body))})
        except Exception as error:
            # Imported late, with all the rest of the table.
            from ..web.api import error_reply

            return json.dumps(error_reply(error)[0])
