"""Tracks which rules, cards and branches play has covered."""

from attrs import frozen

from rulewright.runtime import Game
from rulewright.runtime.schema import HIDDEN
from rulewright.runtime.tracing import Point, TracedState, points_of

from ..card_kinds import cards_in

SORTS = ("rules", "cards", "branches")


@frozen
class Goal:
    """Something to reach: a line of the rules, or a card, which has no line."""

    sort: str
    name: str
    file: str = ""
    line: int = 0
    source: str = ""


@frozen
class _Evidence:
    """Any of the points, or any of the things. An `idle` thing has no effects, and need only be seen."""

    points: list[int]
    things: range = range(0)
    idle: bool = False


class Coverage:
    """`missing` is what has not been reached at all; `missing_in_play`, not from the start of a real game."""

    def __init__(self, game: Game, playable: Game) -> None:
        self.goals: dict[Goal, _Evidence] = {}
        points = {at: point for at, point in enumerate(points_of(game)) if _is_authors(point)}
        for at, point in points.items():
            sort = "branches" if point.sort in ("branch", "loop") else "rules"
            file = game.source_map.paths.get(point.file, point.file)
            goal = Goal(sort, point.title, file, point.line, point.source.strip())
            self.goals.setdefault(goal, _Evidence([])).points.append(at)
        self._add_cards(game, playable, points)
        self.missing = dict(self.goals)
        self.missing_in_play = dict(self.goals)
        self._watched: dict[bool, tuple[list[int], list[int], list[int]]] = {}

    def _add_cards(self, game: Game, playable: Game, points: dict[int, Point]) -> None:
        schema, real = game.schema, {thing.name for thing in playable.schema.things}
        owned: dict[str, list[int]] = {}
        for at, point in points.items():
            owned.setdefault(point.owner, []).append(at)
        active_kinds = {thing.kind for thing in schema.things if thing.name in owned or thing.kind in owned}
        for number in cards_in(schema):
            name, kind, copies, *_ = schema.things[number]
            if name in real:
                things = range(number, number + copies)
                self.goals[Goal("cards", name)] = _Evidence(
                    owned.get(name, []), things, kind not in active_kinds
                )

    def covers_more(self, state: TracedState, arranged: bool) -> bool:
        """A quick look, which misses cards that only had to be seen."""
        if arranged not in self._watched:
            wanted = self._wanted(arranged).values()
            self._watched[arranged] = (
                [point for each in wanted for point in each.points],
                [thing for each in wanted for thing in each.things],
                [thing for each in wanted for thing in each.things if not each.points],
            )
        points, things, plain_things = self._watched[arranged]
        counted = (
            (state.fired, points),
            (state.tried, points),
            (state.acted, things),
            (state.handled, plain_things),
        )
        return any(any(map(counts.__getitem__, wanted)) for counts, wanted in counted)

    def record(self, state: TracedState, arranged: bool) -> None:
        for goal, evidence in list(self._wanted(arranged).items()):
            has_run = any(state.fired[point] or state.tried[point] for point in evidence.points)
            if has_run or any(_was_used(state, thing, evidence) for thing in evidence.things):
                self._watched.clear()
                self.missing.pop(goal, None)
                if not arranged:
                    del self.missing_in_play[goal]

    def _wanted(self, arranged: bool) -> dict[Goal, _Evidence]:
        return self.missing if arranged else self.missing_in_play


def _is_authors(point: Point) -> bool:
    # A `requires` counts its refusals, and it is no failing that there were none.
    return point.origin in ("game", "pack") and point.sort != "requires"


def _was_used(state: TracedState, thing: int, evidence: _Evidence) -> bool:
    """A card with rules of its own must have run one; it is not enough to have been drawn."""
    if state.acted[thing] or evidence.points:
        return bool(state.acted[thing])
    place = state.place[thing]
    is_seen = state.schema.sight[place] != HIDDEN if evidence.idle else state.schema.in_play[place]
    return bool(state.handled[thing]) or is_seen
