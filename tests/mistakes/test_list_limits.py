"""Going over a list counts for what it costs, and no way of making a list passes the limit."""

from pathlib import Path

import pytest

from rulewright.compiler import load, resume
from rulewright.runtime import RuleFault

from .authoring import marks, small_game, total, write

STATE = """\
kind Card:
    power: number = 1
card Pawn:
    copies: 900
state:
    deck: pile of Card
    ys: list of number
    words: list of text
    pawns: list of Card
    rows: list of list of number
value same as (items: list of number), gives list of number: items
"""
# The length is worked out in play, so that the compiler can't know it.
LONG = "set total to 25000\nlet xs be numbers from 1 to total\n"
MANY_PAWNS = "put every Card in deck\nset pawns to 27 times (every Card)\n"
# Each goes over some hundreds of items at least, so 200,000 turns of it are far more than 1,000,000 steps.
DEAR = {
    "without": (LONG, "set ys to xs without reversed xs"),
    "without one": (LONG, "set ys to xs without 25000"),
    "contains all": (LONG, "if xs contains all of xs: add 1 to total"),
    "is in": (LONG, "if total is in xs: set total to 0"),
    "position": (LONG, "set total to position of 25000 in xs"),
    "sum": (LONG, "set total to sum of xs"),
    "highest": (LONG, "set total to highest of same as xs"),
    "different": (LONG, "set ys to different xs"),
    "reversed": (LONG, "set ys to reversed xs"),
    "first": (LONG, "set ys to first 24000 of xs"),
    "equal": (LONG + "set ys to reversed reversed xs\n", "if xs is ys: add 1 to total"),
    "join": (LONG, "set ys to xs and []"),
    "where": (LONG, "set ys to xs where it < 0"),
    "any": (LONG, "if any xs where it < 0: add 1 to total"),
    "ordered": (LONG, "set ys to xs ordered by 0 - it"),
    "for each": (LONG, "for each x in xs: set total to x"),
    "among": (LONG, "set ys to xs among xs"),
    "texts": (
        'set words to 12000 times ["a", "b"]\n',
        "if words contains all of reversed words: add 1 to total",
    ),
    "copies": (MANY_PAWNS, "set total to number of (pawns without 900 times Pawn)"),
    "a forced choice": (
        "let ways be 25000 times North\n",
        "choose way from ways\n    if way is South: add 1 to total",
    ),
    "a pile": ("put every Card in deck\n", "set total to number of (deck where it.power > total)"),
    "a pile in a pile": (
        "put first 100 of every Card in deck\n",
        "set total to number of (one in deck where any (deck where it.power > one.power + total))",
    ),
    "a whole pile moved": ("put every Card in deck\n", "put deck in deck"),
    "lists of lists": (
        LONG + "set rows to [x] for each x in xs\n",
        "set total to number of (rows without reversed rows)",
    ),
    "different lists": (LONG + "set rows to [x] for each x in xs\n", "set rows to different rows"),
    "a list among lists": (LONG + "set rows to [x] for each x in xs\n", "if [0] is in rows: add 1 to total"),
}
TOO_LONG = {
    "and": "set total to number of (xs and xs)",
    "and, kept": "set ys to xs and xs",
    "and, with one more": "set total to number of ([0] and xs)",
    "and, handed on": "set ys to same as (xs and [0])",
    "add": "add xs to xs",
    "all items of": "set total to number of all items of [xs, xs]",
    "times": "set total to number of (2 times xs)",
    "times a thing": "set total to number of (25001 times North)",
    "numbers": "set ys to numbers from 0 to total",
    "a list of lists": "set rows to [xs, xs]",
    "the same list for each": "set rows to (first 10 of xs) for each x in xs",
    "lists added": "repeat 2 times: set rows to rows and [xs]",
    "three deep": "set total to number of (2 times [[xs]])",
}
ALLOWED = {
    "up to the limit": ("set total to number of ((first 24999 of xs) and [0])", 25_000),
    "lists up to the limit": ("set total to number of all items of (2 times [first 12500 of xs])", 25_000),
    "counting past it": ("set total to 0\nfor each n in numbers from 1 to 30000: add 1 to total", 30_000),
    "a short list beside a long one": (
        "set ys to first 3 of xs\nset total to 0\nrepeat 100000 times: add sum of ys to total",
        600_000,
    ),
    "a small pile in a large box": (
        "put first 3 of every Card in deck\nset total to 0\n"
        "repeat 100000 times: add number of (deck where it.power > 0) to total",
        300_000,
    ),
    "different lists": ("set total to number of different [[1, 2], [2, 1], [1, 2]]", 2),
    "many lists taken out": (
        "set rows to [x modulo 20] for each x in first 50 of xs\n"
        "set total to sum of all items of (rows without first 47 of rows)",
        8 + 9 + 10,
    ),
}


def fault_in(folder, play):
    text = small_game(play, STATE)
    with pytest.raises(RuleFault) as caught:
        load(write(folder, text)).start(seed=1)
    assert caught.value.line in [line for line, _ in marks(text)], str(caught.value)
    return caught.value.message


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name != "without")) for name in DEAR]
)
def test_a_list_counts_for_its_length(tmp_path, name):
    before, line = DEAR[name]
    assert "1,000,000 steps" in fault_in(tmp_path, f"{before}»repeat 200000 times:\n    »{line}")


@pytest.mark.parametrize("name", TOO_LONG)
def test_no_list_passes_the_limit(tmp_path, name):
    assert "25,000 items" in fault_in(tmp_path, f"{LONG}»{TOO_LONG[name]}")


def test_copies_of_a_long_list_are_stopped_before_they_fill_the_memory(tmp_path):
    assert "1,000,000 steps" in fault_in(tmp_path, f"{LONG}»set rows to reversed xs for each x in xs")


@pytest.mark.parametrize("name", ALLOWED)
def test_honest_work_is_not_refused(tmp_path, name):
    play, expected = ALLOWED[name]
    assert total(load(write(tmp_path, small_game(LONG + play, STATE))).start(seed=1)) == expected


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("number of (spaces joined to [a1] through (every Space))", 100 * 100),
        # From the middle of an edge to the far edge, any of the three forward steps will do.
        ("number of (first steps for Bob toward (Space where it.row is 100))", 3),
    ],
)
@pytest.mark.slow
def test_the_library_can_search_the_largest_board(tmp_path, value, expected):
    play = f"put Bob on space at column 50 row 1\nset total to {value}"
    text = small_game(play, "piece Bob", "uses: paths\nboard: 100 by 100")
    assert total(load(write(tmp_path, text)).start(seed=1)) == expected


def test_a_save_from_before_these_limits_still_opens():
    """Its rules join two lists of 30,000, go over them at length, and then add the answer 2."""
    state = resume(Path(__file__).parents[1] / "saves/format-1/long-lists.json").state
    assert total(state) == 60_002
