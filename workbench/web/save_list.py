"""The saves that the lobby offers."""

from contextlib import suppress
from pathlib import Path

from rulewright.compiler.api.files import Storage
from rulewright.compiler.api.games import SaveError, SaveFile, rules_of
from rulewright.runtime import Game

from ..session.autosave import own_saves
from ..session.scene import Json

_MOST_OFFERED = 8


def saves_of(game: Game, named: Path | None, storage: Storage) -> list[Json]:
    """The file that was named on the command line, then the newest in the user's own folder."""
    own = own_saves(game.title, storage)
    rules, saves = rules_of(game.origin), list[Json]()
    for path in dict.fromkeys([named, *own] if named else own):
        with suppress(SaveError):
            record = SaveFile(path, storage).read()
            if record.game == game.title:
                saves.append(
                    {
                        "file": str(path),
                        "written": storage.status(path).modified,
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
