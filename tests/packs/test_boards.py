"""Packs that change boards of hexes, places and tracks, and what `diff` says of them."""

import json

import pytest
from mistakes.authoring import tidy, write

COAST = """
game "Coast", language 1:
    players: 1
    uses: boards
    legend:
        "#": set here.symbol to "#"
    play: may "Wait": win
kind Road is an Edge
board Shore:
    places: Harbour, Mill, Isle
    roads: Harbour to Mill to Isle
board Score: track from 0 to 9
scenario Cave:
    map, hexes, with edges:
        | .   .   .
        |
        |   . | #   .
"""
NEW_MAP = """
change scenario Cave:
    map, hexes, with edges:
        | .   .   #
        |
        |   . | #   .
"""
CASES = {
    'change scenario Cave:\n    space b2: ".", was "#"': ['Cave: map b2 "#" → "."'],
    NEW_MAP: ['Cave: map c1 "." → "#"'],
    "change board Score: track from 0 to 5": ["Score: board track from 0 to 9 → track from 0 to 5"],
    'remove road "Harbour-Mill"': ["Removed road: Harbour-Mill"],
    "change board Shore:\n    roads: Isle to Harbour": ["New road: Isle-Harbour"],
    'change road "Mill-Isle":\n    one way: yes': ["Mill-Isle: leads Mill to Isle → Mill to Isle, one way"],
}


@pytest.mark.parametrize("body", CASES, ids=range(len(CASES)))
def test_a_diff_tells_a_change_to_a_board(run, tmp_path, body):
    game = write(tmp_path / "coast", COAST)
    pack = write(tmp_path / "pack", f'pack "More" for coast, language 1\n{tidy(body)}\n', "pack.rules")
    code, out = run("diff", game, "--pack", pack, "--json")
    assert (code, [each["summary"] for each in json.loads(out)["changes"]]) == (0, CASES[body])
