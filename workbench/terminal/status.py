"""Draws the clocks, the objective's parts and the cards on show."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from rich.console import RenderableType
from rich.text import Text

from rulewright.runtime.english import capital

from ..session.scene import Scene, cards_on_show
from ..session.status import Clock, Goal, Status
from ..text.console import plain
from .cards import cards_table
from .layout import hanging

_LONGEST_BAR = 12
_BOXES = {True: "[x]", False: "[ ]", None: "[?]"}


def status_lines(status: Status, width: int) -> Iterator[RenderableType]:
    for at, (_, goals) in enumerate(groupby(status.goals, attrgetter("way"))):
        yield hanging(plain("Or:" if at else "To win:", "bold"), [*map(_goal, goals)], width)
    yield from map(_clock, status.clocks)


def card_lines(scene: Scene, width: int) -> dict[str, RenderableType]:
    """By key, each card on show that has anything to say. The tracks give its name and what it is."""
    pieces = (scene.things[key] for key in cards_on_show(scene.view).values())
    return {piece.key: cards_table([piece], width) for piece in pieces if piece.text}


def _goal(goal: Goal) -> Text:
    return plain(f"{_BOXES[goal.is_met]} {goal.text}{f' ({goal.progress})' * bool(goal.progress)}")


def _clock(clock: Clock) -> Text:
    has_bar = clock.rises and 0 <= clock.value <= clock.mark <= _LONGEST_BAR
    bar = f"[{'#' * clock.value:.<{clock.mark}}] " if has_bar else ""
    label = capital(f"{clock.owner} {clock.label}".strip())
    return Text.assemble(plain(f"{label}: ", "bold"), f"{bar}{clock.value}, {clock.meaning}")
