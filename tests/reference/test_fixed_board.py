"""Moves, spaces and lines that are worked out in advance are those that the reference interpreter finds."""

from random import Random

import pytest

from rulewright.compiler.loading import compile_cached
from rulewright.compiler.project.sources import read_sources

from .side_by_side import Both

RULES = """
game "Hoppers", language 1:
    players: 2
    board: 4 by 3
    uses: lines
    play:
        set a1.controller to Up
        set d3.controller to Down
        repeat:
            turn of Up
            turn of Down

kind Player:
    slide: Direction or nothing
    hops: list of Direction

player Up:
    slide: East
    hops: [South, Southeast, North]
player Down:
    hops: [Northwest, West, South]

kind Space:
    visits: number = 0

phase turn of (mover: Player):
    mover chooses:
        option "Pass"
        for each start in Space where it.controller is mover:
            if mover.slide is not nothing:
                for each goal in the ray from start going mover.slide:
                    if goal.controller is nothing: offer mover goes from start to goal
            for each way in mover.hops:
                let goal be the space way of start
                if goal is not nothing and goal.row > 1 and goal.visits < 2:
                    offer mover goes from start to goal, as "Hop to {goal}"
            for each way in mover.hops:
                let over be the space way of start
                if over is not nothing and over.controller is not nothing:
                    let goal be the space way of over
                    if goal is not nothing: offer mover goes from start to goal, as "Jump to {goal}"
            let below be the space South of start
            if below is nothing: option "Rest on {start}": add 1 to start.visits
            otherwise: offer mover goes from start to below, as "Drop"
        for each across in [0, 1, 4, 5]:
            for each down in [0, 2, 3, 4]:
                let spot be the space at column across row down
                if spot is not nothing and (spot completes a line of 2 or mover is Up):
                    option "Mark {spot}": add 1 to spot.visits

action (mover: Player) goes from (start: Space) to (goal: Space):
    add 1 to goal.visits
    set goal.controller to mover
    if goal.visits is 1: set start.controller to nothing
"""
TWO_BOARDS = 'scenario "Wide":\n    board: 6 by 3\nscenario "Tall":\n    board: 4 by 5\n'


@pytest.mark.parametrize("more", ["", TWO_BOARDS], ids=["one board", "two boards"])
def test_moves_on_a_board(tmp_path, more):
    (tmp_path / "game.rules").write_text(RULES + more, encoding="utf-8")
    sources = read_sources(tmp_path)
    both = Both(sources)
    for seed, scenario in enumerate(both.game.scenarios * 3):
        assert both.play(Random(seed), 30, scenario).decisions == 30
    for table in ("MOVES_BY_START", "BOARD_LINES_2"):
        assert (table in compile_cached(sources).source) == (not more)
