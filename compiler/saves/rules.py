"""The rules inside a save. They are compiled from its own text: no name in a save is ever opened."""

from pathlib import PureWindowsPath

from rulewright.dsl import limits
from rulewright.dsl.diagnostics import RulesError
from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.source import Source
from rulewright.runtime import Game, UsageError
from rulewright.runtime.state import GameSetup

from ..loading import load_sources
from ..project.sources import Folder, Sources, is_for_examples
from .record import Damaged, File, Files, Rules, SaveError

_MOST_FILES = 5_000


def sources_of(game: Game | GameSetup) -> Sources:
    return _unpacked(game.origin)[0]


def rules_of(origin: object) -> Rules:
    """`origin` is what the compiler noted on a game."""
    return rules_in(*_unpacked(origin))


def rules_in(sources: Sources, with_examples: bool = False) -> Rules:
    def files(folder: Folder) -> Files:
        played = [each for each in folder.rules if with_examples or not is_for_examples(each)]
        return Files(folder.name, [File(each.name, each.text) for each in (*played, *folder.sheets)])

    packs = sorted(map(files, sources.packs), key=lambda pack: pack.name)
    return Rules(files(sources.library), files(sources.game), packs, with_examples, sources.as_released)


def game_for(rules: Rules, traced: bool = False) -> Game:
    folders = [rules.library, rules.game, *rules.packs]
    if sum(len(folder.files) for folder in folders) > _MOST_FILES:
        raise Damaged(f"This save holds more than {_MOST_FILES:,} files of rules.")
    library, game, *packs = map(_folder, folders)
    try:
        return load_sources(Sources(library, game, tuple(packs), rules.as_released), rules.examples, traced)
    except RulesError as error:
        raise SaveError(f"The rules in this save don't compile.\n{error.diagnostics[0]}") from None
    except Exception as error:
        # The compiler relies on its own library, but a save may bring any text under that name.
        raise SaveError("The standard library in this save is not one that Rulewright can use.") from error


def _unpacked(origin: object) -> tuple[Sources, bool]:
    if not isinstance(origin, tuple):
        raise UsageError("Only a game that came from `load` can be saved.")
    return origin


def _folder(saved: Files) -> Folder:
    rules, sheets = list[Source](), list[Source]()
    for file in saved.files:
        path, text = PureWindowsPath(file.name), file.text.encode(errors="replace").decode()
        if path.root or ".." in path.parts or not file.name.startswith(f"{saved.name}/"):
            raise Damaged(f"This save names a file outside itself: {file.name[:100]!r}.")
        # The limit is on a file as it was read; a letter may take three times the room in UTF-8.
        if len(file.text) > limits.FILE_BYTES:
            raise Damaged(f"A file of rules in this save is longer than {limits.FILE_BYTES:,} characters.")
        source = Source(f"(in the save) {file.name}", file.name, text)
        (sheets if is_sheet(file.name) else rules).append(source)
    if not rules:
        raise Damaged("Part of the rules is missing from this save.")
    return Folder(saved.name, tuple(rules), tuple(sheets))
