"""A hint keeps to its time, can be cancelled, and doesn't advise giving up something free."""

import itertools

import pytest

from rulewright.compiler import load
from rulewright.workbench.bots.hint import hint
from rulewright.workbench.web.api import handle

DRAWING = """
game "Drawing", language 1:
    players: 1
    setup: put every Card in deck
    play:
        repeat 70 times:
            choose count from reversed numbers from 0 to 2, asking "How many?"{marked}
            say "{{count}} drawn"
        win
kind Card
card Ace
state:
    deck: pile of Card, hidden
"""


@pytest.mark.slow
def test_a_search_stops_soon_after_its_time_is_up():
    """Left alone, the solver looks at the clock a million times in this position."""
    looks = itertools.count()
    state = load("dragon-battle").start(1)
    assert hint(state, lambda: next(looks) / 200) in range(len(state.decision.options))
    assert next(looks) < 300


def test_with_no_time_at_all_there_is_still_an_answer():
    for name in ("tic-tac-toe", "kuhn-poker", "pig"):
        state = load(name).start(1)
        assert hint(state, lambda: 1) in range(len(state.decision.options))


def test_an_amount_that_seems_to_make_no_difference_is_the_first(compile_rules):
    for marked in ("", ", usually the first"):
        assert hint(compile_rules(DRAWING.format(marked=marked)).start(1), lambda: 0) == 0


def test_a_hint_is_dropped_when_it_is_cancelled_or_asked_for_again_or_the_seat_moves(serve):
    served = serve("connect-four")
    served.start("", "")
    for name in ("cancel-hint", "hint", "choose"):
        search = handle(served.table, "hint", {"turn": served.table.turn})
        handle(served.table, name, {"turn": served.table.turn, "option": 0})
        assert search() == {"option": None}
