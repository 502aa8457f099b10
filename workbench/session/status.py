"""What a player must keep in sight: the numbers that end the game, the objective, and the last verdict.

The first two come from routines that only a traced build has. Such a build notices each look at a secret, so
whatever a seat couldn't work out for itself is left out.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from attrs import frozen

from rulewright.runtime import RuleFault, State
from rulewright.runtime.pieces import EVERYONE
from rulewright.runtime.schema import Check
from rulewright.runtime.tracing import TracedState
from rulewright.runtime.wording import Note, tell

from .scene import Json

# How the core library tells a campaign's scenarios.
_VERDICTS = {"{name} was won": "won", "{name} was lost": "lost"}
_NEXT_SCENARIO = "{who}play scenario {name}"
# A verdict is news for so many lines of the story.
_LINES_OF_NEWS = 60


@frozen
class Clock:
    """The game is won or lost when this number reaches the `mark`. The game's own has no `owner`."""

    owner: str
    name: str
    label: str
    value: int
    mark: int
    rises: bool
    result: str
    # Such as "lose at 3".
    meaning: str


@frozen
class Goal:
    """One part of a `way` to win. `is_met` is None where this seat can't tell."""

    way: int
    text: str
    is_met: bool | None
    progress: str


@frozen
class Status:
    clocks: tuple[Clock, ...] = ()
    goals: tuple[Goal, ...] = ()


@frozen
class Verdict:
    """How a campaign's scenario ended, at that `line` of the story. What came of it is told `until` another.

    `ways` are where play may go, and `next` is where it went, once it has.
    """

    line: int
    scenario: str
    result: str
    reason: str
    until: int
    ways: tuple[str, ...]
    next: str


def status_of(state: State, seat: int, view: Json) -> Status:
    """`view` is that seat's."""
    if not isinstance(state, TracedState) or not state.scenario:
        return Status()
    gauges = _Gauges(state, seat, view)
    clocks = [
        clock for each in state.schema.checks if each.keyword == "clock" for clock in gauges.clocks(each)
    ]
    goals = [goal for each in state.schema.checks if each.keyword == "goal" for goal in gauges.goals(each)]
    nearest = sorted(clocks, key=lambda each: abs(each.mark - each.value), reverse=True)
    kept = {(each.owner, each.name): each for each in nearest}.values()
    return Status(tuple(each for each in dict.fromkeys(clocks) if each in kept), tuple(goals))


def verdict_in(state: State, seat: int) -> Verdict | None:
    """The latest, while it is news and the campaign goes on."""
    schema, log = state.schema, state.log or []
    if state.outcome is not None or state.setup.first not in schema.campaigns:
        return None
    told = [at for at, note in enumerate(log) if note.sort == "told"]
    recent = range(len(told) - 1, max(-1, len(told) - _LINES_OF_NEWS), -1)
    line = next((each for each in recent if is_a_verdict(state, log[told[each]])), None)
    if line is None:
        return None
    note = log[told[line]]
    starts = (at for at in range(told[line], len(log)) if log[at].template == _NEXT_SCENARIO)
    start = next(starts, len(log))
    ways = next(each for each in schema.named_fields(0) if each.name == "ways on").read(state, 0)
    return Verdict(
        line,
        schema.keys[note.values[0]],
        _VERDICTS[note.template],
        tell(schema, log[told[line - 1]], seat) if line else "",
        bisect_left(told, start),
        tuple(schema.keys[each] for each in ways),
        schema.keys[log[start].values[-1]] if start < len(log) else "",
    )


def is_a_verdict(state: State, note: Note) -> bool:
    return note.template in _VERDICTS and note.values[0] in state.schema.scenarios.values()


class _Gauges:
    def __init__(self, state: TracedState, seat: int, view: Json) -> None:
        self._state, self._seat, self._view = state.unnarrated(), seat, view
        self._schema = state.schema
        # Looks at cards are noticed only while there is a log.
        self._state.log = []

    def clocks(self, check: Check) -> Iterator[Clock]:
        head, name, label = check.message.split("\n", 2)
        result, when, whose = head.split()
        seats = self._state.setup.seats
        for owner in seats if whose == "seat" else [int(whose)]:
            figures = self._read(check, owner if whose == "seat" else seats[0])
            key = self._schema.keys[owner] if owner else ""
            holder = self._view["things"].get(key) if owner else self._view
            if (
                figures
                and holder
                and holder.get("in_play", True)
                and not self._is_put_away(owner, name, holder)
            ):
                value, mark, rises = figures
                meaning = f"{'win' if result == 'won' else 'lose'} {when} {mark}"
                yield Clock(key, name, label, value, mark, bool(rises), result, meaning)

    def goals(self, check: Check) -> Iterator[Goal]:
        about, scenario, way, key = check.message.split(" ", 3)
        if int(scenario) in (0, self._state.scenario) and (text := self._schema.rules_texts().get(key)):
            match self._read(check):
                case [0, left, whole] if 0 < left <= whole:
                    yield Goal(int(way), text, False, f"{whole - left} of {whole}")
                case [0, left] if left > 0:
                    yield Goal(int(way), text, False, f"{left} to go")
                case [is_met, *_]:
                    yield Goal(int(way), text, bool(is_met), "" if is_met else self._first_number(int(about)))
                case _:
                    yield Goal(int(way), text, None, "")

    def _read(self, check: Check, *parts: int) -> Any:
        """None if it looks at anything that the seat doesn't know, or has no meaning yet."""
        state = self._state
        state.witnesses, state.steps, state.depth = EVERYONE, 0, 0
        try:
            figures = self._schema.routines[check.routine](state, parts)
        except RuleFault:
            return None
        return figures if state.witnesses >> self._seat & 1 else None

    def _is_put_away(self, owner: int, name: str, holder: Json) -> bool:
        """Its author has said when to show it, and that is not now."""
        is_declared = any(each.name == name and each.shown for each in self._schema.named_fields(owner))
        return is_declared and name not in holder["shown"]

    def _first_number(self, thing: int) -> str:
        """Of the piece that a goal is about, such as what life it has left."""
        name = self._schema.things[thing].name
        for each in self._view["things"].values():
            numbers = [field for field in each["shown"] if type(each["fields"][field]) is int]
            if each["name"] == name and each["place"] and each["in_play"] and numbers:
                value, label = each["fields"][numbers[0]], each.get("labels", {}).get(numbers[0], numbers[0])
                return f"{label} {value}" if value else ""
        return ""
