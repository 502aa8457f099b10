"""A scenario's own numbers, such as an alarm, which its rules raise, lower and test."""

import re

from rulewright.dsl.parser import quoted
from rulewright.dsl.printing import block
from rulewright.dsl.source import Source
from rulewright.dsl.text_edits import EditError
from rulewright.dsl.tree import Line, text_of

from ...session.scene import Json
from . import editing
from .outline import Address, line_at, root_of

_NAME = re.compile(r"[^\W\d_]{1,20}( [^\W\d_]{1,20}){0,3}")


def listed(scenario: Line, at: int) -> list[Json]:
    return [
        {"address": (at, inner, index), "name": text_of(line.run)}
        for inner, state in enumerate(scenario.block)
        if _is_state(state)
        for index, line in enumerate(state.block)
        if line.has_one_value and line.block[0].starts("number")
    ]


def added(source: Source, scenario: Address, name: str) -> Source:
    name = " ".join(name.split())
    if not _NAME.fullmatch(name):
        raise EditError("Name a counter with up to four words, such as Alarm or Locks open.")
    line = f"{name.lower()}: number, shown, worded {quoted(name)}"
    lines = line_at(root_of(source), scenario).block
    at = next((at for at, each in enumerate(lines) if _is_state(each)), None)
    if at is None:
        return editing.inserted(source, (*scenario, len(lines)), block("state", line))
    return editing.inserted(source, (*scenario, at, len(lines[at].block)), line)


def removed(source: Source, address: Address) -> Source:
    is_last = len(line_at(root_of(source), address[:-1]).block) == 1
    return editing.removed(source, address[:-1] if is_last else address)


def _is_state(line: Line) -> bool:
    return line.starts("state") and len(line.run) == 1
