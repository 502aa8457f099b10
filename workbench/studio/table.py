"""The table beside the editors. It follows the project, and its bots move when the page asks."""

from pathlib import Path, PurePosixPath

from rulewright.compiler.api.files import MemoryStorage, Sources, Storage

from ..session.scene import Json
from ..session.snapshots import lines_told
from ..tools.packs.scaffold import added_scenarios
from ..tools.printing.images import data_urls
from ..web.api import handle
from ..web.live_rules import LiveRules
from ..web.page_json import page
from ..web.table import WebTable
from .catalogue import NOWHERE
from .checking import problems_in
from .project_files import PICTURE_SUFFIXES
from .workspace import Workspace


class _ProjectRules(LiveRules):
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        super().__init__(str(workspace.game), [])
        # With no folder to write in, the sandbox gives its examples to the page, which has undo.
        self.folders = [NOWHERE / "no folder"]

    def sources(self) -> Sources:
        return self.workspace.sources


class StudioTable:
    """Each request gives the `page`, and whether a bot has a move to make."""

    def __init__(self, workspace: Workspace, storage: Storage) -> None:
        self._rules = _ProjectRules(workspace)
        self._table = WebTable(self._rules, storage=storage)
        self.root = workspace.root

    @staticmethod
    def opened(workspace: Workspace, saves: dict[str, str] | None = None) -> "StudioTable":
        """`saves` are those that the page has kept, the oldest first."""
        files = {Path(path): text.encode(errors="replace") for path, text in (saves or {}).items()}
        return StudioTable(workspace, MemoryStorage(files))

    @property
    def workspace(self) -> Workspace:
        return self._rules.workspace

    def save(self) -> Json:
        """The game's latest save, for the page to keep."""
        file = self._table.autosave.file
        return {"path": str(file.path), "text": file.storage.read(file.path).decode()} if file else {}

    def follow(self, workspace: Workspace) -> Json:
        """Moves to this version of the project. The reply also has its pictures, as data URLs."""
        if workspace is not self._rules.workspace:
            self._rules.workspace = workspace
            if game := self._rules.reread():
                self._table.reload(game)
                if self._table.session is None and self._table.sandbox is None:
                    # With no game under way there is nothing to report, and a notice would cover the lobby.
                    self._table.notice = ""
            self._table.touch()
        if self._rules.problems:
            return self._reply()
        sources = workspace.sources
        others = (name for folder in (sources.game, *sources.packs) for name in folder.other_files)
        names = [name for name in others if PurePosixPath(name).suffix.lower() in PICTURE_SUFFIXES]
        return self._reply() | {"pictures": data_urls(workspace.pictures(names))}

    def ask(self, name: str, body: Json) -> Json:
        if name == "start":
            # It means the same after an edit has reloaded the rules, which it may have had to wait for.
            body = body | {"turn": self._table.turn}
        reply = handle(self._table, name, body)
        reply = reply() if callable(reply) else reply
        if name == "lobby" and self._rules.workspace.sources.packs and not self._rules.problems:
            own = added_scenarios(self._rules.workspace.sources)
            reply["scenarios"].sort(key=lambda each: each["name"] not in own)
        if "tableId" in reply:
            return self._reply(reply) | {"reply": reply}
        return {"reply": reply}

    def step(self) -> Json:
        """`lines` is how much of the story to let people read, if nobody but bots is playing."""
        table, lines = self._table, 0
        session, search = table.session, table.bot_move()
        if session and search:
            told = lines_told(session.state)
            table.finish_bot_move(table.turn, search)
            lines = 0 if session.people else lines_told(session.state) - told
        return self._reply() | {"lines": lines}

    def _reply(self, shown: Json | None = None) -> Json:
        shown = shown or page(self._table)
        # The page keeps the saves, so the path would mislead.
        shown["saveFile"] = None
        shown["mistakes"] = problems_in(self.workspace, self._rules.problems)
        shown["faults"] = problems_in(self.workspace, self._table.faults)
        return {
            "page": shown,
            "hasBotMove": self._table.bot_move() is not None,
        }
