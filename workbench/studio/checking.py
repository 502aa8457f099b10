"""A project's mistakes and warnings, for the page."""

from collections.abc import Iterable
from pathlib import Path

from rulewright.dsl.diagnostics import Diagnostic

from ..session.scene import Json
from ..web.reasons_json import problems_as_json
from .workspace import Workspace


def problems_in(workspace: Workspace, diagnostics: Iterable[Diagnostic]) -> list[Json]:
    """A place in the project goes by its name in `files`, and any other by its path from the game's name."""
    diagnostics = list(diagnostics)
    problems = problems_as_json(diagnostics)
    for problem, diagnostic in zip(problems, diagnostics, strict=True):
        problem["severity"] = diagnostic.severity
        for place in (problem["place"], *(each["place"] for each in problem["related"])):
            path, games = Path(place["file"]), workspace.game.parent
            shortened = path.relative_to(games).as_posix() if path.is_relative_to(games) else path.name
            place["file"] = workspace.name_of(place["file"]) or shortened
    return problems


def _problems(workspace: Workspace) -> Json:
    return {"problems": problems_in(workspace, workspace.diagnostics)}


REQUESTS = {"problems": _problems}
