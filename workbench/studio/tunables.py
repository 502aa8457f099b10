"""The numbers that a playtest may tune: named values, and those written in the lines of effects and rules."""

from collections.abc import Iterator

from attrs import frozen

from rulewright.compiler.api.rules import Fact, Key, facts_of, is_hint
from rulewright.dsl.source import Span
from rulewright.dsl.text_edits import replace
from rulewright.dsl.tree import flatten, span_of
from rulewright.runtime.english import capital

from ..session.errors import Refused
from ..session.scene import Json
from ..tools.playtest.sweeps import Number, named_numbers, number_at, number_of
from . import errata
from .editing.draft import Draft
from .editing.setting import checked_for, set_value, slot_in
from .editing.slots import slot_at
from .workspace import Workspace

_GROUPS = ("In this scenario", "In the rest of your pack", "In the rest of the game")


@frozen
class Tunable:
    """One that is in a line has a `span`, and "…" in its place in the `name`."""

    key: Key
    name: str
    value: int
    fact: Fact
    span: Span | None = None

    def number(self, workspace: Workspace) -> Number:
        if self.span:
            return number_at(workspace.sources, self.name, self.span)
        return number_of(workspace.sources, self.fact)


def tunable_at(workspace: Workspace, key: Key) -> Tunable:
    found = next((each for each in _tunables(workspace) if each.key == tuple(key)), None)
    if found is None:
        raise Refused(f"There is no number called “{' '.join(key[1:]).strip()}” now.")
    return found


def numbers(workspace: Workspace, scenario: str) -> Json:
    """Those that might be tuned for a scenario: its own first, and then the project's."""
    groups: dict[str, list[Json]] = {group: [] for group in _GROUPS}
    for each in _tunables(workspace):
        fact = each.fact
        is_own = workspace.is_pack and _is_in(workspace, fact.span)
        group = _GROUPS[0 if fact.scenario else 1 if is_own else 2]
        is_far = workspace.is_pack and group == _GROUPS[2]
        is_idle = (is_far or each.value == 1) if fact.part == "copies" else is_far and each.value == 0
        if fact.scenario in ("", scenario) and not is_idle:
            groups[group].append({"key": each.key, "name": each.name, "value": each.value, "group": group})
    return {"numbers": [each for group in groups.values() for each in group]}


def adopt(workspace: Workspace, key: Key, value: int) -> Json:
    found, draft = tunable_at(workspace, key), Draft(workspace)
    if found.span is None:
        slot = slot_in(draft, key)
        set_value(draft, slot, checked_for(draft, slot, value))
        return draft.reply()
    copied = {} if _is_in(workspace, found.span) else errata.copy_in(workspace, found.fact.key)["files"]
    workspace = workspace.with_files(copied) if copied else workspace
    span = tunable_at(workspace, key).span
    assert span is not None
    return {"files": copied | workspace.changed(replace(span, str(value)))["files"]}


def _is_in(workspace: Workspace, span: Span) -> bool:
    return workspace.name_of(span.source.path) is not None


def _tunables(workspace: Workspace) -> Iterator[Tunable]:
    program = workspace.outline
    facts = facts_of(program)
    named = [
        fact
        for fact in named_numbers(facts).values()
        if (fact.given or fact.text != "0") and slot_at(program, fact.key)
    ]
    keys = {fact.key for fact in named}
    for fact in facts:
        is_near = fact.scenario or (workspace.is_pack and _is_in(workspace, fact.span))
        if is_near and fact.given and fact.key not in keys and not fact.part.startswith("legend "):
            yield from _in_lines(fact)
    yield from (Tunable(fact.key, " ".join(fact.key[1:]).strip(), int(fact.text), fact) for fact in named)


def _in_lines(fact: Fact) -> Iterator[Tunable]:
    tops = [*fact.lines, *(line for rule in fact.rules for line in rule.lines if not is_hint(line))]
    lines = (line for top in tops for line in top.walk() if not line.broken)
    found = (
        (line, item)
        for line in lines
        for item in flatten(line.run)
        if item.sort == "number" and item.span.text.isdecimal()
    )
    holder = fact.part if fact.subject == fact.scenario else fact.subject
    for count, (line, item) in enumerate(found, 1):
        whole, span = span_of(line.run), item.span
        said = f"{whole.text[: span.start - whole.start]}…{whole.text[span.end - whole.start :]}"
        key = fact.sort, fact.subject, f"{fact.part} #{count}"
        yield Tunable(key, f"{capital(holder)}: {' '.join(said.split())}", int(span.text), fact, span)
