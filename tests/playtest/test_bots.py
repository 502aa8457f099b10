"""How well the bots play, and that they play fair. RULEWRIGHT_LONG=1 adds the proofs that take minutes."""

import io
import os
import sys
from itertools import accumulate, islice

import pytest
from test_dragon_battle import DRAGONS, NAMES, card_at, exchange, legal_plans, pick, pile, soak_of

from rulewright.compiler import load
from rulewright.runtime import RuleFault
from rulewright.workbench.bots import BOTS, answers

THINKING = ["greedy", "search"]
long = pytest.mark.skipif(
    not os.environ.get("RULEWRIGHT_LONG"), reason="takes minutes; set RULEWRIGHT_LONG=1"
)

HUNT = """
game "Hunt", language 1:
    players: 1
    uses: paths
    board: 9 by 3
    setup:
        choose hero from Hero: set hero.controller to player 1
        set hunter to the first of (Hero where it.controller is not nothing)
        put hunter on a2
        put Boar on i2
    play:
        repeat 4 times: turn
        lose
kind Hero is a Piece:
    vigour: number
kind Beast is a Piece:
    life: number = 3
hero Ann:
    vigour: 1
hero Bob:
    vigour: 9
beast Boar
state:
    hunter: Hero or nothing
phase turn:
    choose:
        option "Rest": say "Zzz"
        option "Charge":
            move hunter up to 3
            may choose target from Beast where distance from it to hunter <= 1: lower target.life by 2
rule "Felled":
    as soon as (beast: Beast).life <= 0: remove beast from play
rule "Supper":
    as soon as Boar is not in play: win
hint "Be vigorous": sum of (Hero in play).vigour
"""
SHELLS = """
game "Shells", language 1:
    players: 1
    setup:
        put every Shell in cups
        shuffle cups
    play:
        choose guess from [1, 2, 3], asking "Which cup?": set cup to guess
        choose call from [1, 2, 3], asking "What will the die show?":
            if item cup of cups is Pea and call is a random number from 1 to 3: win
        lose
kind Shell
shell Pea
shell Husk:
    copies: 2
state:
    cups: pile of Shell, hidden
    cup: number = 1
hint "Peek", if item cup of cups is Pea: 500
"""


def played(game, bot, seed, *settings):
    state = game.start(seed, *settings)
    list(answers(state, BOTS[bot](seed)))
    return state


def wins(game, bot, games, *settings):
    return sum(played(game, bot, seed, *settings).outcome.result == "won" for seed in range(games))


@pytest.mark.parametrize("bot", THINKING)
def test_it_looks_through_steps_to_an_objective_two_rules_away(compile_rules, bot):
    assert wins(compile_rules(HUNT), bot, 3) == 3


def test_random_play_misses_that_objective(compile_rules):
    assert wins(compile_rules(HUNT), "random", 50) == 0


def test_characters_are_taken_at_random_whatever_the_hints_say(compile_rules):
    game = compile_rules(HUNT)
    assert {BOTS["greedy"](seed)(game.start(1)) for seed in range(20)} == {0, 1}


@pytest.mark.parametrize("bot", THINKING)
def test_secrets_and_dice_to_come_make_no_difference(compile_rules, bot):
    game = compile_rules(SHELLS)
    assert len({tuple(answers(game.start(truth), BOTS[bot](7))) for truth in range(30)}) == 1


@pytest.mark.parametrize("bot", THINKING)
def test_a_rivals_hand_makes_no_difference(bot):
    game = load("kuhn-poker")
    start = game.start(1)
    worlds = {repr(world.view(1)["piles"]): world for world in (start.sample(0, seed) for seed in range(9))}
    assert len(worlds) == 2
    for seed in range(4):
        assert len({BOTS[bot](seed)(world) for world in worlds.values()}) == 1


@pytest.mark.parametrize("bot", THINKING)
@pytest.mark.parametrize("fidget", ["set lamp to not lamp", "add 1 to coins"])
def test_free_actions_do_not_hold_up_a_turn_that_costs_to_end(compile_rules, bot, fidget):
    game = compile_rules(f"""
        game "Fidget", language 1:
            players: 1
            play:
                repeat 3 times: turn
        state:
            lamp: yes/no
            coins: number
        phase turn:
            repeat:
                choose:
                    option "Fidget": {fidget}
                    option "End turn": stop repeating
            lower coins by 50
        hint "Coins": coins
    """)
    state = game.start(1)
    assert len(list(answers(state, BOTS[bot](1)))) < 150
    assert state.outcome is not None


@pytest.mark.parametrize("bot", THINKING)
def test_it_weighs_dice_by_more_than_one_throw(compile_rules, bot):
    game = compile_rules("""
        game "Wager", language 1:
            players: 1
            play:
                choose:
                    option "Safe": set team.score to 30
                    option "Wild": set team.score to a random [0, 0, 0, 0, 0, 40]
                win
    """)
    # Judged by one throw, Wild would be taken one time in six.
    assert sum(BOTS[bot](seed)(game.start(1)) for seed in range(60)) <= 2


@pytest.mark.parametrize("bot", THINKING)
@pytest.mark.parametrize("afterwards", ["", 'say "Down again"'])
def test_it_does_not_give_up_because_going_on_gains_nothing_yet(compile_rules, bot, afterwards):
    game = compile_rules(f"""
        game "Climb", language 1:
            players: 1
            play:
                choose grip from [1, 2]: climb
                {afterwards}
        state:
            height: number
        phase climb:
            repeat:
                choose:
                    option "Up": add 1 to height up to 3
                    option "Stop": finish with height
        action finish with (reached: number):
            if reached * reached is 9: win
            lose
    """)
    assert wins(game, bot, 5) == 5


@pytest.mark.parametrize("bot", THINKING)
def test_it_sometimes_takes_a_card_that_gains_nothing_in_sight(compile_rules, bot):
    game = compile_rules("""
        game "Market", language 1:
            players: 1
            play:
                may choose card from market: put card in bag
                choose: option "Go on": shuffle bag
                choose:
                    option "Left": win
                    option "Right": win
        kind Card
        card Silver
        state:
            market: pile of Card = Silver
            bag: pile of Card, hidden
    """)
    assert {BOTS[bot](seed)(game.start(1)) for seed in range(20)} == {0, 1}


@pytest.mark.parametrize("bot", THINKING)
def test_it_wins_a_scenario_though_the_next_starts_further_from_its_goal(compile_rules, bot):
    game = compile_rules("""
        game "Stairs", language 1:
            players: 1
            play:
                repeat 3 times:
                    choose climb from [0, 1]: add climb to height
                lose
        kind Scenario:
            summit: number
        state:
            height: number
        campaign Tour:
            first: Hill
            afterwards: if verdict is Lost: lose
        scenario Hill:
            summit: 1
            exits: Peak
        scenario Peak:
            summit: 3
        rule "Top":
            as soon as height >= scenario.summit: win
    """)
    assert wins(game, bot, 5, "Tour") == 5


def test_search_finds_actions_that_pay_only_together(compile_rules):
    game = compile_rules("""
        game "Siege", language 1:
            players: 1
            setup: set luck to a random number from 1 to 6
            play:
                repeat 3 times: turn
                lose
        kind Plan:
            secret: number = 0, hidden
        plan Map
        state:
            luck: number
            wall: number = 15
            actions: number = 2, per turn
            loaded: yes/no, per turn
        phase turn:
            while actions > 0:
                choose:
                    option "Throw": lower wall by 1
                    option "Load": set loaded to yes
                    option "Fire", if loaded: lower wall by 5
                lower actions by 1
        rule "Breach":
            as soon as wall <= 0: win
    """)
    assert (wins(game, "greedy", 5), wins(game, "search", 5)) == (0, 5)


def test_a_fault_in_a_hint_names_its_line(compile_rules):
    game = compile_rules(HUNT + 'hint "Broken": 1 / (Boar.life - 3)\n')
    with pytest.raises(RuleFault) as caught:
        played(game, "greedy", 1)
    assert (caught.value.rule, caught.value.line) == ('hint "Broken"', HUNT.count("\n"))


@pytest.mark.parametrize("seat", [0, 1])
def test_search_loses_tic_tac_toe_to_no_line_of_play(seat):
    bot, waiting, scores = BOTS["search"](seat), [load("tic-tac-toe").start(1)], []
    while waiting:
        state = waiting.pop()
        if state.decision is None:
            scores.append(state.outcome.scores[seat])
            continue
        for index in [bot(state)] if state.decision.player == seat else range(len(state.decision.options)):
            waiting.append(state.copy())
            waiting[-1].choose(index)
    assert len(scores) > 50 and set(scores) == {0, 1}


def test_search_blocks_four_in_a_row():
    state = load("connect-four").start(1)
    pick(state, 3, 1, 3, 7, 3)
    assert str(state.decision.options[BOTS["search"](1)(state)]) == "3"


def best_score(levels, held, dragon):
    """Brute force on the arithmetic alone: each card that Soaks loses one Level."""
    hand = {name: card_at(name, levels[name]) for name in held}
    soaks = list(
        accumulate(sorted((soak_of(card, dragon, ()) for card in hand.values()), reverse=True), initial=0)
    )
    damages = [
        damage
        for *_, tier, damage in (exchange(plan, hand, dragon) for plan in legal_plans(hand, True))
        if tier
    ]
    needed = [count for count, soak in enumerate(soaks) if damages and soak >= min(damages)]
    return ("won", (sum(levels.values()) - needed[0],)) if needed else ("lost", (0,))


def winnable_battles(size):
    game = load("dragon-battle")
    for seed in range(100):
        scenario = list(DRAGONS)[seed % 4]
        state = game.start(seed, scenario, variants=["Choose the time penalty"])
        pick(state, 9 - size)
        view = state.view(0)
        levels = {name: view["things"][name]["fields"]["level"] for name in NAMES}
        best = best_score(levels, pile(view, "hand"), DRAGONS[scenario])
        if best[0] == "won":
            yield state, best


@pytest.mark.parametrize(("size", "count"), [(5, 2), pytest.param(7, 4, marks=long)])
@pytest.mark.slow
def test_search_matches_brute_force_on_the_dragon_battle(size, count):
    battles = list(islice(winnable_battles(size), count))
    assert len(battles) == count
    for state, best in battles:
        list(answers(state, BOTS["search"](1)))
        assert (state.outcome.result, state.outcome.scores) == best


@long
def test_the_ladder_on_crossroads():
    game, scenarios = load("crossroads"), ("The Drill", "The Crystal Catacombs", "Sozin's Comet")
    won = {bot: [wins(game, bot, 12, scenario, 2) for scenario in scenarios] for bot in BOTS}
    assert sum(won["random"]) < sum(won["greedy"]) < sum(won["search"]) <= sum(won["strong"])


def test_a_bot_takes_one_seat_at_the_table_and_undo_passes_its_moves(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("a1\nundo\nundo\n" + "1\n" * 9))
    code, out, _ = run("play", "tic-tac-toe", "--seat", "2=search", "--seed", 1)
    # The centre is the only answer to a corner that doesn't lose.
    assert code == 0 and out.count("Noughts marked b2") == 2
    assert 'Took back "a1"' in out and "There is nothing to undo" in out and "Noughts won" in out


def test_a_seated_bots_hand_is_never_shown(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("quit\n"))
    _, out, _ = run("play", "kuhn-poker", "--seat", "1=greedy", "--seed", 3)
    assert "Player 1's hand: 1 hidden" in out and "should look now" not in out


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--seat", "search"], "such as 2=search"),
        (["--seat", "2=genius"], "random, greedy, search"),
        (["--seat", "3=random"], "from 1 to 2"),
        (["--seat", "0=random"], "from 1 to 2"),
        (["--seat", "1=random", "--seat", "2=random"], "use --bot"),
        (["--seat", "1=random", "--bot", "random"], "--seat alone"),
    ],
)
def test_wrong_seats(run, options, words):
    code, _, err = run("play", "tic-tac-toe", *options)
    assert code == 2 and words in err
