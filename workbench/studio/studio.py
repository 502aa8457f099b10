"""The one door to the studio, for `serve` and for the Web Worker alike."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar

from rulewright.compiler.api.files import Sources
from rulewright.dsl.diagnostics import RulesError

from ..session.errors import Refused
from ..session.scene import Json
from ..web.arguments import call
from . import catalogue, folders
from .catalogue import NOWHERE, Catalogue, name_of
from .dispatch import answer, handler_in, refusing
from .folders import Folders
from .project_files import files_in, require_plain
from .workspace import Workspace, with_short_names

if TYPE_CHECKING:
    from .playtest import Playtest, Tune
    from .table import StudioTable

_T = TypeVar("_T")
_MOST_WORKSPACES, _MOST_PAGES = 3, 4


class Studio:
    """It answers one request at a time. A request's body has three parts, of which each needs only some.

    `fields` are the handler's arguments. `project` is one version of a project; with no `files` it is the
    game as it stands. `page` tells one tab's table and playtest from another's.
    """

    def __init__(
        self,
        games: Catalogue,
        own: Folders | None = None,
        prepare: Callable[[Sources, str], None] = lambda *_: None,
    ) -> None:
        """`prepare` may fill the cache with what the "table" or "sentences" are about to need."""
        self._catalogue, self._folders, self._prepare = games, own, prepare
        self._lock = Lock()
        self._workspaces: list[Workspace] = []
        self._tables: dict[str, StudioTable] = {}
        self._playtests: dict[str, Playtest | Tune] = {}

    def handle(self, name: str, body: Any) -> Json:
        """Raises `Refused`."""
        if not isinstance(body, dict) or not isinstance(fields := body.get("fields", {}), dict):
            raise Refused("A request is a JSON object.")
        module, _, request = name.partition("/")
        with self._lock, refusing():
            if module == "catalogue":
                return call(handler_in(catalogue.REQUESTS, request), self._catalogue, fields)
            if module == "folders" and self._folders:
                return call(handler_in(folders.REQUESTS, request), self._folders, fields)
            try:
                with refusing():
                    return self._about_a_project(name, body, fields)
            except Refused as refusal:
                table = self._tables.get(str(body.get("page")))
                if refusal.problems and (table or "project" in body):
                    workspace = table.workspace if table else self._workspace(body)
                    refusal.problems = tuple(with_short_names(workspace, refusal.problems))
                raise

    def folder_in(self, body: Json) -> Path | None:
        """That of the request's project, if it has one on the disk."""
        project = body.get("project")
        id = project.get("id") if isinstance(project, dict) else None
        with self._lock:
            return self._folders.folder(str(id)) if id and self._folders else None

    def admit(self, folder: Path) -> None:
        """Takes it for a project, on the word of another `Studio`."""
        if self._folders:
            self._folders.admit(folder)

    def _about_a_project(self, name: str, body: Json, fields: Json) -> Json:
        module, _, request = name.partition("/")
        if module == "table":
            return self._at_table(request, body, fields)
        if name in ("playtest/start", "playtest/step"):
            return self._in_playtest(request, body, fields)
        workspace = self._workspace(body)
        if module == "sentences":
            self._prepared(workspace, module)
        return answer(workspace, name, fields)

    def _at_table(self, request: str, body: Json, fields: Json) -> Json:
        # Imported late, as in `_in_playtest`: a worker that serves only the editors needs neither.
        from .table import StudioTable

        page = str(body.get("page"))
        table = self._tables.get(page)
        if request == "follow":
            workspace = self._workspace(body)
            self._prepared(workspace, "table")
            if table is None or table.root != workspace.root:
                table = _kept(self._tables, page, call(StudioTable.opened, workspace, fields))
            return table.follow(workspace)
        if table is None:
            raise Refused("This table has been put away. Load the page again.")
        if request == "save":
            return table.save()
        return table.step() if request == "step" else table.ask(request.removeprefix("ask/"), fields)

    def _in_playtest(self, request: str, body: Json, fields: Json) -> Json:
        from .playtest import start

        page = str(body.get("page"))
        if request == "start":
            _kept(self._playtests, page, call(start, self._workspace(body), fields))
        if page not in self._playtests:
            raise Refused("This playtest has been put away. Start another.")
        return self._playtests[page].step()

    def _prepared(self, workspace: Workspace, module: str) -> None:
        # The request itself reports any mistakes.
        with suppress(RulesError):
            self._prepare(workspace.sources, module)

    def _workspace(self, body: Json) -> Workspace:
        project = body.get("project")
        if not isinstance(project, dict):
            raise Refused("The request lacks `project`.")
        return call(Studio._opened, self, project)

    def _opened(
        self, game: str, id: str = "", folder: str = "", files: dict[str, str] | None = None
    ) -> Workspace:
        location = self._catalogue.game(game)
        if files is None:
            root, files = location, files_in(location) if location.is_dir() else {}
        elif id and self._folders:
            root = self._folders.folder(id)
        else:
            root = Path.resolve(NOWHERE / require_plain(folder).replace("/", "-"))
        same = (
            each for each in self._workspaces if (each.game, each.root, each.files) == (location, root, files)
        )
        found = next(same, None)
        if found is None or (self._folders and found.is_out_of_date()):
            found = Workspace(location, files, root)
            self._workspaces = [found, *self._workspaces[: _MOST_WORKSPACES - 1]]
        return found


def studio_on_disk(named: Sequence[Path], home: Path) -> Studio:
    """For `serve`, whose command named a game's folder and then its packs'."""
    game, *packs = named
    games = Catalogue([game], {name_of(game): packs})
    return Studio(games, Folders(games, packs, home))


def _kept(held: dict[str, _T], page: str, new: _T) -> _T:
    held.pop(page, None)
    held[page] = new
    for old in list(held)[:-_MOST_PAGES]:
        del held[old]
    return new
