"""The saves that the lobby offers."""

import os
from contextlib import suppress
from pathlib import Path

from rulewright.compiler import SaveError
from rulewright.compiler.saves.files import read_record
from rulewright.compiler.saves.rules import rules_of
from rulewright.runtime import Game

from ..session.autosave import own_saves
from ..session.scene import Json

_MOST_OFFERED = 8


def saves_of(game: Game, named: Path | None) -> list[Json]:
    """The file that was named on the command line, then the newest in the user's own folder."""
    own = sorted(own_saves(game.title), key=_written, reverse=True)
    rules, saves = rules_of(game.origin), list[Json]()
    for path in dict.fromkeys([named, *own] if named else own):
        with suppress(SaveError):
            record = read_record(path)
            if record.game == game.title:
                saves.append(
                    {
                        "file": str(path),
                        "written": _written(path),
                        "scenario": record.scenario,
                        "stage": record.boundary.next if record.boundary else None,
                        "players": record.players,
                        "answers": sum(step.chose is not None for step in record.steps),
                        "hasOtherRules": record.rules != rules,
                    }
                )
        if len(saves) == _MOST_OFFERED:
            break
    return saves


def _written(path: Path) -> float:
    try:
        return os.path.getmtime(path)
    except OSError:
        return 0
