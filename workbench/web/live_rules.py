"""The rules as their files now stand, and the last version of them that compiled."""

from collections.abc import Sequence

from rulewright.compiler.api.files import Sources, game_folder, pack_folder, read_sources
from rulewright.compiler.api.games import load_sources, rules_in, sources_of
from rulewright.dsl.diagnostics import Diagnostic, Place, RulesError
from rulewright.runtime import Game, UsageError

from ..session.errors import Refused
from ..tools.check.cached_check import validated


class LiveRules:
    """`game` is None until the rules have compiled once. `problems` are those of the files as they are.

    If `check` refuses the first rules that compile, they are `game` all the same, so that saves can open.
    """

    def __init__(self, name: str, packs: Sequence[str]) -> None:
        self._name, self._packs = name, packs
        # In the order of `Sources`: the game, then its packs.
        self.folders = [
            game_folder(name),
            *sorted((pack_folder(name, pack) for pack in packs), key=lambda path: (path.name, path)),
        ]
        self.problems: tuple[Diagnostic, ...] = ()
        self.game: Game | None = None
        self._refused: Game | None = None
        self._seen = self._contents()
        self.game = self._read()

    def has_changed(self) -> bool:
        before, self._seen = self._seen, self._contents()
        return before != self._seen

    def reread(self) -> Game | None:
        """The new game, if the rules are sound and not what they were."""
        try:
            game = self._read()
        except UsageError as error:
            self.problems = (Diagnostic("file", str(error), Place(str(self.folders[0]), 1, 1, 0, "")),)
            return None
        return None if game is self.game else game

    def sources(self) -> Sources:
        return read_sources(self._name, self._packs)

    def require_passed(self) -> None:
        if self._refused is not None and self._refused is self.game:
            raise Refused(
                "The rules have mistakes. Until they are mended, only a save can be played.", self.problems
            )

    def _read(self) -> Game | None:
        game = None
        try:
            sources = self.sources()
            is_same = self.game is not None and rules_in(sources) == rules_in(sources_of(self.game))
            game = self.game if is_same else load_sources(sources, traced=True)
            validated(sources)
        except RulesError as error:
            self.problems = error.diagnostics
            if self.game is not None:
                return None
            self._refused = game
            return game
        self.problems, self._refused = (), self._refused if game is not self.game else None
        return game

    def _contents(self) -> Sources | str:
        try:
            return self.sources()
        except (RulesError, UsageError) as error:
            return str(error)
