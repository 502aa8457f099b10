"""A project's mistakes and warnings, for the page."""

from collections.abc import Iterable

from rulewright.dsl.diagnostics import Diagnostic

from ..session.scene import Json
from ..web.reasons_json import problems_as_json
from .workspace import Workspace, with_short_names


def problems_in(workspace: Workspace, diagnostics: Iterable[Diagnostic]) -> list[Json]:
    found = with_short_names(workspace, diagnostics)
    return [
        problem | {"severity": diagnostic.severity}
        for problem, diagnostic in zip(problems_as_json(found), found, strict=True)
    ]


def _problems(workspace: Workspace) -> Json:
    return {"problems": problems_in(workspace, workspace.diagnostics)}


REQUESTS = {"problems": _problems}
