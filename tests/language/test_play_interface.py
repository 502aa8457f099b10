"""What the language promises, as a program sees it through `Game` and `State`."""

from pathlib import Path
from textwrap import dedent

import pytest
from feature_games import field, labels, pick

from rulewright.compiler import load
from rulewright.compiler.project.sources import read_sources
from rulewright.runtime import RuleFault
from rulewright.workbench.tools.check.diagnose import check_game

RULES = """
game "Interface", language 1:
    players: 2 to 3
    board: 2 by 1
    setup: put every Card in hand
    play:
        repeat: turn

player "North Seat":
    text: "Goes first"
kind Hero:
    life: number = 3, shown
    mood: number = 0
hero Ann
kind Card
card Axe
card Coin:
    copies: 2
kind Size is one of Small, Large
state:
    hand: pile of Card
    count: number, shown
    gauge: number
    nobody: Hero or nothing
    anything held: Thing or nothing
    blanks: list of number
table (size: Size):
    price: number
    | size  | price |
    | Small | 1     |

value doubled, gives number, shown: count * 2
rule "Tough":
    change Ann.life, if count > 0: add 10

action deal (amount: number) to (victim: Hero), told as "{victim} takes {amount}": lower victim.life by amount
action wave at (hero: Hero)
action whisper, quiet
action drop (card: Card): remove card from play
action echo
action ping
action pong
rule "Echo":
    after echo: echo
rule "Ping":
    after ping: pong
rule "Pong":
    after pong: ping
rule "Up":
    as soon as gauge is 1: set gauge to 2
rule "Down":
    as soon as gauge is 2: set gauge to 1

phase turn:
    choose:
        option "Count": add 1 to count
        option "Roll": set count to a random number from 1 to 1000000
        option "Tell":
            deal 2 to Ann
            wave at Ann
            whisper
            say "{Ann} has {Ann.life} {{life}}, and {hand}"
        option "Ask":
            choose card from hand, asking "Drop which of {number of hand}?": drop card
        option "Menu":
            choose:
                for each card in hand: offer drop card
        option "Forced":
            choose value from [7]: set count to value
        option "Twins":
            choose:
                option "Same": set count to 1
                option "Same": set count to 2
        option "Win": win
        option "Lose": lose
        option "Run out": end scenario
        option "Echo": echo
        option "Ping": ping
        option "Seesaw": set gauge to 1
        option "Field of nothing": set nobody.mood to 1
        option "Nothing as a part": wave at nobody
        option "Narrower kind":
            set anything held to Axe
            wave at anything held
        option "Missing row": set count to price of Large
        option "Off the board": set count to distance from Ann to a1
        option "No such item": set count to item 1 of blanks
        option "Divide": set count to 1 / gauge
"""


@pytest.fixture(scope="module")
def game(compile_rules):
    return compile_rules(RULES)


def test_narration(game):
    state = pick(game.start(seed=1, narrate=True), "Tell")
    assert state.story(0) == ["Ann takes 2", "wave at Ann", "Ann has 1 {life}, and Axe, Coin and Coin"]


def test_a_prompt_is_worded_by_the_rules(game):
    assert pick(game.start(seed=1), "Ask").decision.prompt == "Drop which of 3?"


def test_a_forced_choice_is_taken_unasked_unless_the_header_says_so(game, compile_rules):
    assert field(pick(game.start(seed=1), "Forced"), "count") == 7
    asking = compile_rules(RULES.replace("    board:", "    forced choices: asked\n    board:"))
    assert labels(pick(asking.start(seed=1), "Forced")) == ["7"]


def test_a_view_shows_values_as_rules_read_them(game):
    view = pick(game.start(seed=1), "Count").view(0)
    assert (view["fields"]["doubled"], sorted(view["shown"])) == (2, ["count", "doubled"])
    assert (view["things"]["Ann"]["fields"]["life"], view["things"]["Ann"]["shown"]) == (13, ["life"])


@pytest.mark.parametrize(("players", "others"), [(2, ["Player 2"]), (3, ["Player 2", "Player 3"])])
def test_seats_that_the_game_does_not_name_are_numbered(game, players, others):
    things = game.start(seed=1, players=players).view(0)["things"]
    assert [name for name, thing in things.items() if thing["kind"] == "Player"] == ["North Seat", *others]


def test_a_game_without_scenarios_has_one_of_its_own_name(game):
    assert game.scenarios == ("Interface",)


@pytest.mark.parametrize(
    ("move", "result", "score"), [("Win", "won", 1), ("Lose", "lost", -1), ("Run out", "draw", 0)]
)
def test_a_team_shares_its_outcome(game, move, result, score):
    state = pick(game.start(seed=1, players=3), move)
    assert (state.decision, state.outcome) == (
        None,
        (result, (score,) * 3, (0, 1, 2) if result == "won" else (), (1, 1, 1), ()),
    )


def test_options_that_read_alike_have_their_own_keys(game):
    state = pick(game.start(seed=1), "Twins")
    assert len({option.key for option in state.decision.options}) == 2
    state.choose(1)
    assert field(state, "count") == 2


@pytest.mark.parametrize("move", [None, "Ask", "Menu"])
def test_keys_survive_new_cards_and_options(game, compile_rules, move):
    grown = RULES.replace("card Axe", "card Adze:\n    copies: 3\ncard Axe")
    grown = grown.replace('        option "Count"', '        option "New"\n        option "Count"')
    old, new = (
        {
            str(option): option.key
            for option in pick(each.start(seed=1), *filter(None, [move])).decision.options
        }
        for each in (game, compile_rules(grown))
    )
    assert old.items() < new.items()


@pytest.mark.parametrize(
    ("move", "rules"), [("Echo", ["Echo"]), ("Ping", ["Ping", "Pong"]), ("Seesaw", ["Up", "Down"])]
)
def test_m6_a_loop_is_stopped_and_named_and_the_game_is_kept(game, move, rules):
    state = pick(game.start(seed=1), "Roll", "Count")
    untouched = state.copy()
    with pytest.raises(RuleFault) as raised:
        pick(state, move)
    assert all(f'rule "{rule}"' in raised.value.message for rule in rules)
    assert state.view(0) == untouched.view(0)
    assert pick(state, "Roll").view(0) == pick(untouched, "Roll").view(0)


@pytest.mark.parametrize(
    ("move", "line"),
    [
        ("Field of nothing", "set nobody.mood"),
        ("Nothing as a part", "wave at nobody"),
        ("Narrower kind", "wave at anything held"),
        ("Missing row", "price of Large"),
        ("Off the board", "distance from Ann"),
        ("No such item", "item 1 of blanks"),
        ("Divide", "1 / gauge"),
    ],
)
def test_a_fault_names_its_line_and_changes_nothing(game, move, line):
    state = pick(game.start(seed=1), "Count")
    before = state.view(0)
    with pytest.raises(RuleFault) as raised:
        pick(state, move)
    assert line in RULES.lstrip("\n").splitlines()[raised.value.line - 1]
    assert state.view(0) == before


SCORED = """
    game "Roads", language 1:
        players: 3
        play:
            set (player 1).score to 4
            set (player 2).score to 3
            choose:
                option "Count": finish by score
                option "Race": player 3 wins
                option "Slip":
                    set share to 0
                    tie
    state:
        share: number = 1
"""
LONGEST_ROAD = 'rule "Longest road": change (seat: Player).score, if seat is player 2: add 2 / share\n'


def test_the_outcome_has_the_scores_as_rules_change_them(compile_rules):
    state = compile_rules(dedent(SCORED) + LONGEST_ROAD).start()
    assert pick(state.copy(), "Count").outcome[:3] == ("lost", (4, 5, 0), (1,))
    assert pick(state.copy(), "Race").outcome[:3] == ("lost", (-1, -1, 1), (2,))
    with pytest.raises(RuleFault):
        pick(state, "Slip")
    assert pick(state, "Count").outcome.scores == (4, 5, 0)


@pytest.mark.parametrize(("more", "shown"), [("", [["score"], ["score"], []]), (LONGEST_ROAD, [[], [], []])])
def test_a_score_is_shown_once_there_is_one_unless_a_rule_changes_it(compile_rules, more, shown):
    things = compile_rules(dedent(SCORED) + more).start().view(0)["things"]
    assert [things[f"Player {seat}"]["shown"] for seat in (1, 2, 3)] == shown


def test_a_starting_value_may_name_any_seat_that_is_always_taken(compile_rules):
    state = compile_rules(dedent(SCORED) + "    dealer: Player = player 3\n").start()
    assert field(state, "dealer") == "Player 3"


def test_a_shown_field_keeps_its_own_value_where_its_rule_needs_an_actor(compile_rules):
    game = compile_rules("""
        game "Shop", language 1:
            players: 1
            play: as player 1: choose paid from [price, 0]: win
        state:
            price: number = 4, shown
        rule "Discount": change price, if actor.controller is player 1: subtract 1
    """)
    state = game.start()
    assert (field(state, "price"), str(state.decision.options[0])) == (4, "3")


def test_a_campaign_tells_how_each_scenario_ended(compile_rules):
    game = compile_rules("""
        game "Saga", language 1:
            players: 1
            play: if scenario is Gate: lose
        campaign Descent:
            first: Gate
        scenario Gate:
            exits: Tomb
        scenario Tomb:
            play: win
    """)
    assert game.start(1, "Descent", narrate=True).story(0) == ["Gate was lost", "Tomb was won"]


def test_m14_a_value_by_player_count_is_checked_for_every_count(tmp_path):
    rules = """
        game "Waves", language 1:
            players: 1 to 3
            setup: set enemies to wave for (number of Player) heroes
            play: may finish by score
        state:
            enemies: number
        table for (heroes: number) heroes:
            wave: number
            | heroes | wave |
            | 1      | 2    |
            | 3      | 5    |
    """
    (tmp_path / "game.rules").write_text(dedent(rules), encoding="utf-8")
    (diagnostic,) = check_game(read_sources(tmp_path))
    assert "for 2 players" in diagnostic.hint


def test_rules_of_one_level_follow_the_header_file_and_then_the_others_by_name(compile_rules):
    def rule(number):
        return f'rule "Rule {number}":\n    after tick: add {number} to trace\n'

    header = 'game "Files", language 1:\n    players: 1\n    play: tick\naction tick\n'
    state = "state:\n    trace: list of number\n"
    game = compile_rules(header + rule(1), {"z.rules": rule(3) + state, "a.rules": rule(2)})
    assert field(game.start(seed=1), "trace") == [1, 2, 3]


def test_the_first_game_in_the_reference_plays_as_it_reads(compile_rules):
    reference = (Path(__file__).parents[2] / "docs" / "language.md").read_text(encoding="utf-8")
    game = compile_rules(reference.split("```rules\n")[1].split("```")[0])
    results = set()
    for seed in range(40):
        state = game.start(seed=seed)
        while state.decision is not None:
            seat = state.view(0)["things"][f"Player {state.decision.player + 1}"]
            assert seat["fields"]["score"] < 4
            pick(state, "Roll again")
        one, other = state.outcome.scores
        assert state.outcome.result == ("won" if one > other else "lost" if one < other else "draw")
        results.add(state.outcome.result)
    assert results == {"won", "lost", "draw"}


def test_a_playout_answers_at_random_and_stops_where_it_is_told():
    opening = load("tic-tac-toe").start(1)
    part = opening.copy()
    assert part.play_out(7, 3) == 3 and len(part.decision.options) == 6
    results = []
    for seed in range(2_000):
        state = opening.copy()
        assert 5 <= state.play_out(seed, 100) <= 9
        results.append(state.outcome.result)
    # Under uniformly random play the first seat wins 737 games in 1,260, and 160 are drawn.
    assert results.count("won") / 2_000 == pytest.approx(737 / 1_260, abs=0.04)
    assert results.count("draw") / 2_000 == pytest.approx(160 / 1_260, abs=0.03)
