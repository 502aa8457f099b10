"""A project's mistakes and warnings, for the page."""

import re
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from rulewright.compiler.api.rules import ThingDef
from rulewright.dsl.diagnostics import Diagnostic, Place, RulesError
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.sheets import is_sheet
from rulewright.dsl.tree import split
from rulewright.runtime.english import capital

from ..session.scene import Json
from ..web.reasons_json import problems_as_json
from .editing.draft import Draft
from .editing.forms import explanation, named
from .editing.slots import slot_of
from .workspace import Workspace, with_short_names


def problems_in(workspace: Workspace, diagnostics: Iterable[Diagnostic]) -> list[Json]:
    found = with_short_names(workspace, diagnostics)
    problems = []
    for problem, diagnostic in zip(problems_as_json(found), found, strict=True):
        problem |= {"severity": diagnostic.severity}
        thing = _written_at(workspace, diagnostic.place)
        if diagnostic.code == "require":
            thing = thing or _behind(workspace, diagnostic)
            problem |= {"hint": _unmet(workspace, diagnostic), "isPlain": True}
        if thing:
            is_scenario = thing.kind.descends_from("Scenario", "Board")
            problem |= {"form": {"name": thing.name, "kind": thing.kind.name, "isScenario": is_scenario}}
        problems.append(problem)
    return problems


def _unmet(workspace: Workspace, diagnostic: Diagnostic) -> str:
    """What a `require` found, and then the comment above it, which may say what to do."""
    advice = [
        explanation(each.line.span)
        for each in workspace.outline.declared.top_lines()
        if "require" in (item.key for item in each.line.run[:2])
        and diagnostic.message in (item.text for item in each.line.run[1:3])
    ]
    return " ".join(filter(None, [_in_english(diagnostic.hint), *advice[-1:]]))


def _in_english(found: str) -> str:
    """Leaves out a finding that is too involved to word."""
    names: dict[str, str] = {}
    said = []
    for finding in found.removeprefix("Found: ").removesuffix(".").split("; "):
        asked, _, value = finding.rpartition(" is ")
        if asked.startswith("number of "):
            said.append(f"the count is {value}")
        elif field := re.fullmatch(r"(\w+)\.([\w ]+)", asked):
            said.append(f"{names.get(field[1], field[1])}’s {field[2]} is {value}")
        elif re.fullmatch(r"\w+", asked):
            names[asked] = value
        elif re.fullmatch(r"[\w ]+", asked) and asked != "it":
            said.append(f"{asked}: {value}")
    about = " and ".join(name for name in names.values() if not any(name in each for each in said))
    if not said:
        return f"That is not so for {about}." if about else ""
    return capital(f"for {about}, " * bool(about) + ", and ".join(said) + ".")


def _behind(workspace: Workspace, diagnostic: Diagnostic) -> ThingDef | None:
    """The thing that fails a `require`; or, if it owns any of the project's things, the newest of those."""
    draft = Draft(workspace)
    places = [diagnostic.place, *(each.place for each in diagnostic.related)]
    things = named(draft, draft.declared.thing_defs)
    for place, thing in product(places, things):
        span = thing.decl.span
        if span.line == place.line and Path(span.source.path).as_posix().endswith(f"/{place.file}"):
            owners = (
                (each, slot_of(draft.program, each, "owner")) for each in things if draft.owns(each.decl)
            )
            owned = [each for each, owner in owners if owner and owner.value == thing.name]
            return max(owned, key=lambda each: each.decl.span.start, default=thing)
    return None


def _written_at(workspace: Workspace, place: Place) -> ThingDef | None:
    """The thing that the project declares or changes there, unless only its text can be mended."""
    if place.file not in workspace.files or is_sheet(place.file):
        return None
    tree = syntax_tree(workspace.source(place.file))
    above = [each for each in tree.lines if each.run and each.span.line <= place.line]
    if tree.mistakes or not above:
        return None
    head = split(above[-1].run)[0]
    head = head[1:] if head and head[0].key == "change" else head
    try:
        declared = workspace.outline.declared
    except RulesError:
        return None
    thing = declared.names.get(head[1].text) if head[1:] else None
    return thing if isinstance(thing, ThingDef) and head[0].key == thing.kind.name.lower() else None


def _problems(workspace: Workspace) -> Json:
    return {"problems": problems_in(workspace, workspace.diagnostics)}


REQUESTS = {"problems": _problems}
