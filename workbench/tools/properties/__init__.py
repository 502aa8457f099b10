"""Properties that must hold in every game. Each checks a position, unchanged, and returns any violation."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

from rulewright.compiler.api.games import dumps, loads
from rulewright.runtime import Game, RuleFault, State, limits

from ...bots import BOTS
from ..check.conditions import broken_checks
from .leaks import SAMPLES, leak_in_step, leak_in_view
from .noninterference import VARIATIONS, leak_between_twins
from .violations import Violation, engine_bug, violation_from

MOST_OPTIONS_TRIED = 12
_SHORT_GAMES = 12
_SHORT_GAME = 400
_BOT_GAME = 2_000


def any_violation(state: State, is_just_set_up: bool) -> Violation | None:
    if is_just_set_up:
        return failed_check(state, "require")
    return at_each_decision(state) or on_inspection(state) or endless(state)


def at_each_decision(state: State) -> Violation | None:
    if state.decision is None:
        return None
    if state.outcome is not None or not state.decision.options:
        return engine_bug("dead-end", "The game is unfinished, but offers no choice.")
    return failed_check(state, "always")


def failed_check(state: State, keyword: str) -> Violation | None:
    try:
        for breach in broken_checks(state, keyword):
            check = breach.check
            file = state.setup.source_map.paths.get(check.file, check.file)
            return Violation(keyword, f'"{check.message}" does not hold: {breach.found}.', file, check.line)
    except RuleFault as fault:
        return violation_from(fault)
    return None


def on_inspection(state: State, turn: int | None = None) -> Violation | None:
    """The dearer properties. With a `turn`, just one of the seats, samples and options is tried."""

    def some(cases: Iterable[int]) -> list[int]:
        every = list(cases)
        return every if turn is None or not every else [every[turn % len(every)]]

    options = some(range(min(len(state.decision.options), MOST_OPTIONS_TRIED)) if state.decision else ())
    found = [_misplaced(state), _confusable(state), *(_copy_differs(state, index) for index in options[:1])]
    for seat in some(range(state.players)):
        for seed in SAMPLES if turn is None else [SAMPLES[turn // 13 % len(SAMPLES)]]:
            found += [
                leak_in_view(state, seat, seed),
                *(leak_in_step(state, seat, seed, at) for at in options),
            ]
        variations = VARIATIONS if turn is None else [VARIATIONS[turn // 101 % len(VARIATIONS)]]
        found += [leak_between_twins(state, seat, each) for each in variations]
    return next(filter(None, found), None)


def _misplaced(state: State) -> Violation | None:
    """Each thing lies just where it is thought to, so none is duplicated or lost."""
    lying = Counter((thing, place) for place, things in enumerate(state.contents) for thing in things)
    thought = Counter((thing, place) for thing, place in enumerate(state.place) if place)
    for thing, place in (lying - thought) + (thought - lying):
        name, where = state.schema.keys[thing], state.schema.place_name(place)
        how = "lost from" if thought[thing, place] > lying[thing, place] else "duplicated in"
        return engine_bug("conservation", f"{name} has been {how} {where}.")
    return None


def _confusable(state: State) -> Violation | None:
    if state.decision is not None and not all(option.label.strip() for option in state.decision.options):
        return Violation("label", f'An option of "{state.decision.prompt}" has no label.', clue=('option "',))
    return None


def _copy_differs(state: State, index: int) -> Violation | None:
    before, one = fingerprint(state), state.copy()
    other = one.copy()
    try:
        one.choose(index)
        other.choose(index)
    except RuleFault:
        return None
    if fingerprint(one) != fingerprint(other) or fingerprint(state) != before:
        return engine_bug("copy", "A copy of the game does not play on like the original.")
    return None


def fingerprint(state: State) -> str:
    fields = [getattr(state, field.attribute) for field in state.schema.fields if field.attribute]
    asked = state.decision and (state.decision.player, state.decision.options.values)
    return repr((state.contents, state.known, fields, state.frames, asked, state.outcome))


def save_differs(game: Game, state: State) -> Violation | None:
    """`state` must come from `game.start`. Resuming replays its choices, so this tests replay too."""
    resumed = loads(dumps(state), game)
    if resumed.how != "exact" or _views(resumed.state) != _views(state):
        return engine_bug("save", "A saved game does not resume as it was.")
    return None


def _views(state: State) -> Any:
    return json.dumps([state.view(seat) for seat in range(state.players)])


def endless(state: State) -> Violation | None:
    """A campaign may retry its scenarios for ever, so they are judged when played alone."""
    if state.setup.first in state.schema.campaigns or not seems_stuck(state, _SHORT_GAME):
        return None
    if _ends(state, "greedy", 0, _BOT_GAME) or _ends(state, "random", 0, limits.AUTOMATED_DECISIONS):
        return None
    message = f"From here the game is still unfinished after {limits.AUTOMATED_DECISIONS:,} decisions."
    hint = "Neither random play nor a bot can end it. Is it a dead end, where nobody can win or lose?"
    return Violation("endless", message, hint=hint)


def seems_stuck(state: State, patience: int) -> bool:
    return not any(_ends(state, "random", seed, patience) for seed in range(_SHORT_GAMES))


def _ends(state: State, bot_name: str, seed: int, patience: int) -> bool:
    state, bot = state.copy(), BOTS[bot_name](seed)
    state.log = state.history = None
    try:
        for _ in range(patience):
            if state.decision is None:
                return True
            state.choose(bot(state))
    except RuleFault:
        # That is another property's business.
        return True
    return False
