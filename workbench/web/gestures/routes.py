"""Where a piece that is moved a step at a time can get to, and by which way."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.runtime.wording import Note

from .trial import Trial

_MOST_STEPS_TRIED = 1_500


class Route(NamedTuple):
    # After the last step, and after stopping there if that is asked.
    trial: Trial
    piece: int
    spaces: tuple[int, ...] = ()
    # The lines that tell of the steps themselves.
    steps: tuple[Note, ...] = ()
    # How many other lines were told while the move went on.
    dangers: int = 0
    # The number in the prompt after the last step, such as the points left; None if it doesn't ask again.
    left: int | None = None


def is_step(trial: Trial) -> bool:
    """Whether the prompt is about a piece on the map, and every answer is a space."""
    first_space = trial.state.schema.first_space
    named = [trial.named_by(index) for index in trial.options if index != trial.declining]
    return trial.is_on_map(trial.subject) and all(len(each) == 1 and each[0] >= first_space for each in named)


def routes_from(start: Trial) -> Iterator[Route]:
    """The safest and then the cheapest come first. Staying put is one, if it is offered."""
    piece, tried = start.subject, 0
    waiting = [(0, 0, 0, Route(start, piece, left=points_left(start)))]
    # By space, the dangers met and points left of each route there that no other beats.
    reached: dict[int, list[tuple[int, int]]] = {start.state.place[piece]: [(0, points_left(start))]}

    def is_beaten(space: int, dangers: int, left: int) -> bool:
        return any(met <= dangers and points >= left for met, points in reached.get(space, ()))

    while waiting:
        route = heapq.heappop(waiting)[-1]
        here = route.trial
        if route.left is None:
            yield route
            continue
        if here.declining is not None and (stopped := here.after(here.declining)):
            yield route._replace(trial=stopped)
        for index in sorted(here.options, key=lambda index: _stride(here, piece, index)):
            if index == here.declining or tried >= _MOST_STEPS_TRIED:
                continue
            (space,) = here.named_by(index)
            if is_beaten(space, route.dangers, route.left - 1) or not (there := here.after(index)):
                continue
            tried += 1
            told = there.notes[len(here.notes) :]
            step = tuple(note for note in told if space in note.values)[:1]
            left = points_left(there) if there.asks_as(start) and there.subject == piece else None
            # What follows the last step may be all the rest of the turn.
            dangers = route.dangers + (0 if left is None else len(told) - len(step))
            if not is_beaten(space, dangers, -1 if left is None else left):
                reached.setdefault(space, []).append((dangers, -1 if left is None else left))
                onward = Route(there, piece, (*route.spaces, space), route.steps + step, dangers, left)
                heapq.heappush(waiting, (dangers, -(left or 0), tried, onward))


def points_left(trial: Trial) -> int:
    """With no number in the prompt, each step counts as one point of very many."""
    return sum(trial.numbers) if trial.numbers else _MOST_STEPS_TRIED - len(trial.keys)


def _stride(trial: Trial, piece: int, index: int) -> int:
    """Straight steps are tried first, so that a route doesn't zigzag."""
    grid, here = trial.state.topology, trial.state.place[piece]
    return sum(
        abs(grid.column[space] - grid.column[here]) + abs(grid.row[space] - grid.row[here])
        for space in trial.named_by(index)
    )
