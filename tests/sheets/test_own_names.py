"""A game's own things may have names that the library or the board uses too."""

import pytest

from rulewright.compiler import RulesError, load
from rulewright.compiler.saves import dumps, loads
from rulewright.workbench import cli
from rulewright.workbench.tools.examples import run_examples

from .designing import deck, design, values

NAMES = ["North", "Won", "Lost", "Game", "Player", "Space", "Scenario", "Thing", "Direction", "Piece", "a1"]

WINDS = """
    game "Winds", language 1:
        players: 2
        uses: paths
        board: 3 by 3
        setup:
            put North in hand
            put Won in hand
            put [Game, a1, "Player"] in hand
            put Pawn on b2
        play:
            choose card from hand: set kept to card
            choose way from [North, East]: set heading to way
            put Pawn on space heading of Pawn.space
            for each seat in Player: add 1 to seats
            may "Go home": put Pawn on a1
            if kept is Won and heading is North: win
            lose

    state:
        hand: pile of Card, shown
        kept: Card or nothing, shown
        heading: Direction = North, shown
        ways: list of Direction
        seats: number
        cheers: number

    kind Card
    kind Marker is a Piece
    marker Pawn
    kind Space:
        wet: yes/no

    card North
    card Won
    card Game
    card Player
    card Piece
    card Space
    card a1

    value up of (n: number), gives Direction: if n > 0 then North else South

    rule "Cheer":
        after scenario, if verdict is Won: add 1 to cheers

    example "Each name is what its place needs":
        when the game starts
        given set heading to North.opposite
        then heading is South
        given set ways to [North, South]
        given add North to ways
        given remove North from ways
        then ways is [South, North] and number of (ways without North) is 1
        given set heading to North
        then heading is North or East
        then (up of 1) is North and North is in ways and (Pawn is a Marker)
        pick "Won"
        pick "North"
        then Pawn.space is b1
        then seats is 2
        then North is in hand and a1 is in hand
        pick "Go home"
        then Pawn.space is a1
        then verdict is Won
        then cheers is 1
"""


def pick(state, label):
    state.choose([str(option) for option in state.decision.options].index(label))


def test_a_sheets_cards_may_have_the_librarys_names(tmp_path):
    assert deck(design(tmp_path, "\n".join(["name", *NAMES]))) == NAMES
    state = load(tmp_path).start()
    assert state.view(0)["piles"][0]["things"] == NAMES
    pick(state, "Wait")
    assert state.outcome.result == "won"
    assert cli.main(["print", str(tmp_path), "--out", str(tmp_path / "cards.html")]) == 0


def test_a_cell_means_the_one_of_its_fields_kind(tmp_path):
    sheet = 'name,pair,way,ways,pairs\nNorth,North,North,"North, South","North, Won"\n'
    sheet += "Won,North,East,North,North\n"
    design(tmp_path, sheet, "pair: Card\nway: Direction\nways: list of Direction\npairs: list of Card")
    assert values(tmp_path, "ways") == {"North": ["North", "South"], "Won": ["North"]}
    assert values(tmp_path, "pairs") == {"North": ["North", "Won"], "Won": ["North"]}


def test_types_settle_which_is_meant(compile_rules):
    [result] = run_examples(compile_rules(WINDS, examples=True))
    assert result.passed, str(result)


@pytest.mark.parametrize(("card", "result"), [("Won", "won"), ("North", "lost"), ("a1", "lost")])
def test_a_save_keeps_namesakes_apart(compile_rules, card, result):
    state = compile_rules(WINDS).start(1)
    pick(state, card)
    pick(state, "North")
    state = loads(dumps(state)).state
    assert len(set(state.schema.keys) - {"Winds"}) == len(state.schema.keys) - 2
    assert state.view(0)["things"][state.view(0)["fields"]["kept"]]["kind"] == "Card"
    pick(state, "Go home")
    assert state.outcome.result == result


def test_seats_and_members_may_be_the_four_winds(compile_rules):
    game = """
        game "Bridge", language 1:
            players: 2
            play:
                South chooses wind from [East, West]: set prevailing to wind
                if prevailing is West: South wins
                North wins
        kind Wind is one of East, West
        player North
        player South
        state:
            prevailing: Wind = East
    """
    state = compile_rules(game).start()
    assert state.decision.player == 1
    pick(state, "West")
    assert state.outcome.scores[1] > state.outcome.scores[0]


def test_a_packs_name_leaves_the_games_text_as_it_read(tmp_path):
    more = 'rule Opening:\n    after setup:\n        let way be North\n        say "Going {way.opposite}"'
    game, pack = design(tmp_path / "game", "name\nLamp\n", more=more), tmp_path / "pack"
    pack.mkdir()
    (pack / "pack.rules").write_text("pack More for Sheet, language 1\ncard North\n", encoding="utf-8")
    state = load(game, [pack]).start(narrate=True)
    assert "Going South" in state.story(0) and state.view(0)["piles"][0]["things"] == ["Lamp", "North"]


def test_a_game_cannot_have_two_of_its_own(tmp_path):
    with pytest.raises(RulesError, match="already something called `North`"):
        load(design(tmp_path, "name\nNorth\n", more="element North"))
