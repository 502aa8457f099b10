"""A decision as JSON: its options, and what to click for each."""

import re
from collections.abc import Iterable
from typing import Any

from rulewright.runtime import Decision, State
from rulewright.runtime.decision import DECLINED
from rulewright.runtime.lattice import LATTICES
from rulewright.runtime.reasons import withheld_from
from rulewright.runtime.wording import shapes_in, things_in

from ..session.scene import Json
from ..text.explaining import asked_for


def question(state: State, decision: Decision) -> Json:
    """For the seat that chooses."""
    about = _known(state, decision.player, decision.options.choice.prompt, decision.details)
    return {
        "prompt": decision.prompt,
        "cause": asked_for(state, decision.player),
        "about": [state.schema.keys[thing] for thing in about],
        "options": options_json(state, decision),
        "withheld": [*withheld_from(state, decision.player)],
    }


def options_json(state: State, decision: Decision) -> list[Json]:
    """Each of an option's `clicks` lists keys, any one of which will do."""
    choice, values = decision.options.choice, decision.options.values
    about = [[state.schema.keys[each] for each in things_named(state, decision, value)] for value in values]
    in_all = set(about[0]).intersection(*about) if len(about) > 1 else set()
    return [
        {
            "key": option.key,
            "label": option.label,
            "declines": not choice.labels and value == DECLINED,
            "clicks": _line(state, decision, value) or [[key] for key in keys if key not in in_all],
        }
        for option, value, keys in zip(decision.options, values, about, strict=True)
    ]


def keys_in(asked: Json) -> list[str]:
    return [key for option in asked["options"] for click in option["clicks"] for key in click]


def things_named(state: State, decision: Decision, value: Any) -> list[int]:
    """Only what the label names: an option may carry more, which the chooser is not told."""
    choice = decision.options.choice
    if choice.labels:
        return _known(state, decision.player, choice.labels[value[0]], value[1:])
    return [] if value == DECLINED else _known(state, decision.player, f"{{{choice.shape}}}", [value])


def _known(state: State, seat: int, template: str, values: Iterable[Any]) -> list[int]:
    gaps = zip(shapes_in(template), values, strict=False)
    things = dict.fromkeys(thing for shape, value in gaps for thing in things_in(shape, value))
    return [thing for thing in things if thing > 0 and state.knows(seat, thing)]


def _line(state: State, decision: Decision, value: Any) -> list[list[str]]:
    """A number, where the prompt asks for a column or a row, is chosen by any space in it."""
    asked_for = re.search(r"\b(column|row)\b", decision.prompt.casefold())
    if decision.options.choice.shape != "number" or asked_for is None:
        return []
    grid = state.topology
    numbers = grid.column if asked_for[1] == "column" else grid.row
    grids = (
        spaces for board, spaces in zip(grid.boards, grid.spaces_of, strict=True) if board.shape in LATTICES
    )
    first = next(filter(None, grids), [])
    spaces = [state.schema.keys[space] for space in first if numbers[space] == value]
    return [spaces] if spaces else []
