"""One version of a project, with what the compiler makes of it. Each result is worked out once, on demand."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path

from attrs import evolve

from rulewright.compiler.api.files import DISK, PACK_FILE, Project, ProjectFinder, Sources, game_folder
from rulewright.compiler.api.rules import Analysis, analyse
from rulewright.dsl.diagnostics import Diagnostic, Place, RulesError
from rulewright.dsl.source import Source
from rulewright.dsl.text_edits import EditError, TextEdit, applied

from ..lsp.analysis import full_check
from ..session.scene import Json
from ..tools.check.cached_check import remember_pass
from ..tools.printing.images import Images, images_named
from .project_files import Files, storage_with


class Workspace:
    """A pack for `game`, or the game itself if `root` is its folder. `files` go by their paths from `root`.

    `root` need not exist: the files stand in for all that is there. Whatever needs the compiler raises
    `RulesError` if the rules can't be read that far.
    """

    def __init__(self, game: str | Path, files: Files, root: Path = Path("/projects/my-pack")) -> None:
        self.game, self.files, self.root = game_folder(game).resolve(), dict(files), root.resolve()
        self.is_pack = self.root != self.game
        self.project = Project("pack" if self.is_pack else "game", self.root, self.root.is_file())
        self.finder = ProjectFinder(DISK if self.project.is_one_file else storage_with(self.root, self.files))

    @cached_property
    def sources(self) -> Sources:
        """The library, the game, the packs that the project needs, and the project."""
        return self.finder.sources_of(self.project, self.game)

    @cached_property
    def outline(self) -> Analysis:
        """Every declaration and starting value, but no block. It is quick, and goes on past mistakes."""
        return analyse(self.sources, with_examples=False, keep_readings=True, with_checks=True, only=set())

    @cached_property
    def analysis(self) -> Analysis:
        """The same with every block and its readings, which takes several times as long."""
        return analyse(self.sources, with_examples=False, keep_readings=True, with_checks=True)

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """What `rulewright check` finds. It raises nothing."""
        try:
            found = full_check(self.project, self.sources)
        except RulesError as error:
            return list(error.diagnostics)
        if all(each.severity != "error" for each in found):
            remember_pass(self.sources)
        return found

    def is_out_of_date(self) -> bool:
        """Whether the game, or another pack, has changed on disk since it was read."""
        try:
            return "sources" in vars(self) and self.sources != self.finder.sources_of(self.project, self.game)
        except RulesError:
            return True

    @property
    def folders(self) -> list[Path]:
        """The game's, then each pack's."""
        firsts = (pack.rules[0] for pack in self.sources.packs)
        packs = [Path(file.path).parents[file.name.count("/") - 1] for file in firsts]
        return [self.game, *sorted(packs, key=lambda folder: folder == self.root)]

    def pictures(self, names: Iterable[str]) -> Images:
        """Leaves out any that is missing, or is no picture."""
        return images_named(names, self.folders, self.finder.storage)

    @property
    def main_file(self) -> str:
        """Where a new declaration goes, unless it has a better place."""
        rules = sorted(name for name in self.files if name.lower().endswith(".rules"))
        usual = PACK_FILE if self.is_pack else "game.rules"
        return usual if usual in rules or not rules else rules[0]

    def source(self, name: str) -> Source:
        """One of the project's files. It is empty if there is no such file yet."""
        return Source(str(self.root / name), f"{self.root.name}/{name}", self.files.get(name, ""))

    def name_of(self, path: str) -> str | None:
        """The name in `files` for a `Source.path`, `Place.file` or `TextEdit.file`, if it has one."""
        return Path(path).relative_to(self.root).as_posix() if Path(path).is_relative_to(self.root) else None

    def changed(self, edits: Iterable[TextEdit]) -> Json:
        """The reply to a request for a change: the new text of each file that the edits touch."""
        edits, files = list(edits), {}
        for path in dict.fromkeys(edit.file for edit in edits):
            name = self.name_of(path)
            if name is None:
                raise EditError("That belongs to the game, so it can't be edited here. Change it by errata.")
            files[name] = applied(self.source(name), edits).typed
        return {"files": files}

    def with_files(self, files: Mapping[str, str | None]) -> "Workspace":
        """The next version, as for a change in several steps. None deletes a file."""
        kept = {name: text for name, text in {**self.files, **files}.items() if text is not None}
        return Workspace(self.game, kept, self.root)


def with_short_names(workspace: Workspace, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """A place in the project goes by its name in `files`, and any other by its path from the game's name."""

    def short(place: Place) -> Place:
        path, games = Path(place.file), workspace.game.parent
        outside = path.relative_to(games).as_posix() if path.is_relative_to(games) else path.name
        return evolve(place, file=workspace.name_of(place.file) or outside) if path.is_absolute() else place

    return [relocated(each, short) for each in diagnostics]


def relocated(diagnostic: Diagnostic, moved: Callable[[Place], Place]) -> Diagnostic:
    related = tuple(evolve(each, place=moved(each.place)) for each in diagnostic.related)
    return evolve(diagnostic, place=moved(diagnostic.place), related=related)
