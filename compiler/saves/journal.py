"""Turns a state into the journal of steps that led to it, and a journal back into a state."""

from collections import OrderedDict
from threading import Lock
from typing import Any

from rulewright.runtime import State, UsageError
from rulewright.runtime.state import GameSetup

from .record import Journal
from .replay import Diverged, Replay

Link = tuple[Any, ...]

# Replays that stand where recent saves were made, by the identity of the history that led there. With
# them, saving at every decision replays each choice only once.
_recent: OrderedDict[int, tuple[Link, Replay, Replay]] = OrderedDict()
_recent_lock = Lock()
_MOST_RECENT = 32


def replay_to(state: State) -> Replay:
    """A replay that has just reached this state."""
    indexes: list[int] = []
    link = state.history
    with _recent_lock:
        while link is not None and len(link) == 2 and id(link) not in _recent:
            indexes.append(link[0])
            link = link[1]
        known = _recent.get(id(link))
    if link is None or len(link) == 1:
        raise UsageError("Only a game that was started or resumed can be saved, and not a sample of one.")
    table, scribe = (each.at(each.state) for each in known[1:]) if known else _at_root(state, link)
    for index in reversed(indexes):
        _answer(table, scribe, index)
        _pass_forced_choices(table, scribe)
    if scribe.names.state(scribe.state) != scribe.names.state(state):
        raise UsageError("This state was changed other than by `choose`, so it can't be saved.")
    if state.history:
        with _recent_lock:
            _recent[id(state.history)] = (state.history, table, scribe)
            while len(_recent) > _MOST_RECENT:
                _recent.popitem(last=False)
    return scribe


def replay_journal(
    setup: GameSetup, seed: int, journal: Journal, to_play: bool, checking: bool = False
) -> Replay:
    """A replay at the end of the journal. `to_play` makes it fit to be settled. Raises `Diverged`."""
    choices = [(at, step) for at, step in enumerate(journal.steps) if step.key is not None]
    replay = Replay(setup, seed, merges=to_play and not choices, narrate=to_play and setup.narrate)
    replay.expect(journal.steps)
    replay.open(journal.boundary)
    if replay.restored and replay.restored.lost:
        raise Diverged(f"the rules have no place for {replay.restored.lost[0]}")
    for at, step in choices:
        keys = replay.keys()
        if len(replay.steps) != at or step.key not in keys:
            raise Diverged(f'step {at + 1}, "{step.key}", is not an option')
        if checking and step.chose is not None and replay.names.digest(replay.state) != step.digest:
            raise Diverged(f"the table is different at step {at + 1}")
        replay.merges_copies = to_play and at == choices[-1][0]
        replay.answer(keys.index(step.key), step.chose is not None, step.digest)
    if replay.expected:
        raise Diverged("a roll or shuffle is left over")
    return replay


def undo_by_replay(state: State) -> tuple[State, str] | None:
    """The game before its last answer, and that answer's label. It can't go back past a boundary."""
    journal = replay_to(state).journal()
    for at, step in reversed(list(enumerate(journal.steps))):
        if step.chose is not None:
            replay = replay_journal(
                state.setup, state.seed, Journal(journal.boundary, journal.steps[:at]), True
            )
            if replay.state.decision is not None and _is_asked(replay):
                labels = {option.key: option.label for option in replay.state.decision.options}
                return replay.settled(), labels.get(step.chose, step.chose)
    return None


def has_answers(state: State) -> bool:
    """Whether `undo_by_replay` has anything to take back."""
    return bool(state.history) and any(step.chose is not None for step in replay_to(state).steps)


def _at_root(state: State, root: Link) -> tuple[Replay, Replay]:
    """`table` offers the options that the history's indexes refer to; `scribe` those that a save names."""
    table = Replay(state.setup, state.seed, merges=True)
    if root:
        position, boundary, steps = root
        scribe = replay_journal(state.setup, state.seed, Journal(boundary, steps), to_play=False)
        return table.at(position), scribe.at(scribe.state)
    scribe = Replay(state.setup, state.seed)
    table.open(None)
    scribe.open(None)
    _pass_forced_choices(table, scribe)
    return table, scribe


def _answer(table: Replay, scribe: Replay, index: int) -> None:
    assert table.state.decision is not None and scribe.state.decision is not None
    value = table.state.decision.options.values[index]
    scribe.answer(scribe.state.decision.options.values.index(value), _is_asked(table))
    table.state.choose(index)


def _pass_forced_choices(table: Replay, scribe: Replay) -> None:
    while table.state.decision is not None and not _is_asked(table):
        _answer(table, scribe, 0)


def _is_asked(table: Replay) -> bool:
    decision = table.state.decision
    return decision is not None and (len(decision.options) > 1 or table.state.asks_forced_choices)
