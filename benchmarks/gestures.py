"""Counts the gestures that the greedy bot's moves would take at the browser table.

    python benchmarks/gestures.py

Three rounds of Escape Prince Zuko are played first, so that what the screen makes easy has no say in the
moves. They are then made again, each time with the click or drag that gets furthest.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.compiler.api.files import MemoryStorage
from rulewright.runtime import State
from rulewright.workbench.bots import bot_named
from rulewright.workbench.session.snapshots import unnarrated
from rulewright.workbench.web.decision_json import options_json
from rulewright.workbench.web.gestures.plain import plain_answer
from rulewright.workbench.web.gestures.trial import position_of
from rulewright.workbench.web.live_rules import LiveRules
from rulewright.workbench.web.looking_ahead import aim, offers, pick
from rulewright.workbench.web.table import WebTable
from rulewright.workbench.web.visitor import HOST

ROUNDS = 3
LOOKS_AHEAD = 12
NEW_ROUND = "A new round began"


class Move(NamedTuple):
    position: object
    prompt: str = ""
    key: str = ""
    cards: Sequence[str] = ()


def position(state: State) -> object:
    asked = state.decision and (state.decision.prompt, [each.key for each in state.decision.options])
    return position_of(state), asked


def greedy_moves(state: State) -> list[Move]:
    moves, bot, schema = [], bot_named("greedy")(1), state.schema
    while state.decision and state.story(0).count(NEW_ROUND) <= ROUNDS:
        index = plain_answer(state)
        index = bot(unnarrated(state)) if index is None else index
        option = options_json(state, state.decision)[index]
        named = [key for click in option["clicks"] for key in click]
        cards = [key for key in named if state.place[schema.keys.index(key)] >= schema.size]
        moves.append(Move(position(state), state.decision.prompt, option["key"], cards))
        state.choose(index)
    return [*moves, Move(position(state))]


def reach(state: State, keys: Sequence[str], moves: list[Move]) -> int:
    """How many of the moves those answers make."""
    state = unnarrated(state)
    for key in keys:
        assert state.decision is not None
        state.choose([each.key for each in state.decision.options].index(key))
    reached = position(state)
    return next((at for at, move in enumerate(moves) if move.position == reached), 0)


def single_gestures(table: WebTable, moves: list[Move]) -> Iterator[Sequence[str]]:
    offered = offers(table, HOST)
    beyond = offered["beyond"] or {"keys": [], "options": []}
    later = {each["key"] for each in beyond["options"]}
    targets = [plan["target"] for plan in offered["plans"]]
    yield [moves[0].key]
    yield from (each["keys"] for each in offered["shortcuts"])
    yield from (plan["keys"] for plan in offered["plans"] if targets.count(plan["target"]) == 1)
    state, seat = table.in_sight(HOST)
    for move in moves[:LOOKS_AHEAD]:
        if move.key in later:
            yield [*beyond["keys"], move.key]
        things = zip(move.cards, map(state.schema.keys.index, move.cards), strict=True)
        cards = [key for key, it in things if state.knows(seat, it) and state.place[it] >= state.schema.size]
        if cards or move is moves[0] or move.key in later:
            plans = aim(table, HOST, cards[0] if cards else "", "" if cards else move.key)["plans"]
            yield from (plan["keys"] for plan in plans)


def best_gesture(table: WebTable, moves: list[Move]) -> tuple[Sequence[str], int]:
    """Its answers, and what it counts as: each card of several is a click, and so is "Confirm"."""
    selection = offers(table, HOST)["selection"]
    if selection is None:
        coming = {move.key for move in moves[:LOOKS_AHEAD]}
        likely = (keys for keys in single_gestures(table, moves) if coming.issuperset(keys[-2:]))
        return max(likely, key=lambda keys: reach(table.playing.state, keys, moves)), 1
    cards: list[str] = []
    while selection["more"] and moves[len(cards)].cards and moves[len(cards)].prompt == moves[0].prompt:
        cards += moves[len(cards)].cards
        selection = pick(table, HOST, cards)
    return selection["keys"], len(cards) + 1


def main() -> None:
    table = WebTable(LiveRules("crossroads", []), storage=MemoryStorage())
    turns = answers = gestures = 0
    for players in (2, 3, 4):
        for seed in "12":
            table.start("Escape Prince Zuko", [""] * players, [], seed)
            table.playing.autosave = table.playing.snapshots = None
            moves = greedy_moves(table.playing.state.copy())
            while (state := table.playing.state).decision and len(moves) > 1:
                keys, count = best_gesture(table, moves)
                table.choose(HOST, [each.key for each in state.decision.options].index(keys[0]), keys[1:])
                made = reach(table.playing.state, [], moves)
                assert made > 0
                if NEW_ROUND in state.story(0) and not state.decision.for_team:
                    answers, gestures = answers + made, gestures + count
                del moves[:made]
            turns += sum(line.endswith("turn began") for line in state.story(0)) - bool(state.decision)
    print(f"{turns} turns: {answers / turns:.1f} answers and {gestures / turns:.1f} gestures a turn")


if __name__ == "__main__":
    main()
