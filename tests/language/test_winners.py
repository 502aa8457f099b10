"""Any set of seats can win or lose, and a seat can leave play."""

import pytest
from feature_games import labels, pick

from rulewright.compiler import RulesError
from rulewright.workbench.bots import greedy_bot, search_bot
from rulewright.workbench.session.scene import verdict_in_words

GAME = """\
game "Seats", language 1:
    players: {players}
    play:
        may "Start": say "Start"
{play}

kind Player:
    life: number = 2
    red: yes/no

action (seat: Player) goes:
    seat may "Pass": say "Pass"

{more}
"""


@pytest.fixture
def started(compile_rules):
    def start(play, more="", players=4):
        lines = "\n".join(f"        {line}" for line in play.split("\n"))
        return pick(compile_rules(GAME.format(players=players, play=lines, more=more)).start(1), "Start")

    return start


def seats_asked(state, most=8):
    asked = []
    while state.decision is not None and len(asked) < most:
        asked.append(state.decision.player)
        state.choose(labels(state).index("Pass"))
    return asked


@pytest.mark.parametrize(
    "play",
    [
        "for each seat in [player 2, player 4]: seat wins",
        "[player 4, player 2] win",
        "player 2 and player 4 win",
        "player 2 wins\nplayer 4 wins",
        'player 2 wins\nsay "And"\nplayer 4 wins',
        "for each pair in numbers from 1 to 2: [player (2 * pair)] win",
        "simultaneously:\n    if yes: player 2 wins\n    if yes: player 4 wins",
        "set (player 2).red to yes\nset (player 4).red to yes\n"
        "for each seat in Player: if seat.red: seat wins",
        "for each seat in [player 2, player 4]:\n    add 1 to seat.life\n    seat wins",
        "set (player 2).life to 3\nset (player 4).life to 3\n"
        "for each seat in Player:\n    add 1 to seat.life\n    if seat.life > 3: seat wins",
        "[player 1, player 3] lose",
    ],
)
def test_two_seats_win_together(started, play):
    state = started(play)
    assert state.outcome[:3] == ("lost", (-1, 1, -1, 1), (1, 3))
    assert state.view(0)["outcome"]["winners"] == [1, 3]


ENDINGS = """
action crown (seat: Player):
    say "Hail, {seat}"
    seat wins
action honour (seat: Player): crown seat
action knock out (seat: Player):
    set seat.red to yes
    seat loses
"""
HURT = "simultaneously:\n    for each seat in {}: lower seat.life by 2\ntie"
DEAD = 'rule "Dead": as soon as (seat: Player).life <= 0: '


@pytest.mark.parametrize(
    ("play", "rule", "winners"),
    [
        ("for each seat in [player 2, player 4]: crown seat", "", (1, 3)),
        ("honour player 2\ncrown player 4", "", (1, 3)),
        ("for each seat in Player: knock out seat", "", ()),
        (HURT.format("[player 2, player 4]"), DEAD + "honour seat", (1, 3)),
        (HURT.format("Player"), DEAD + "knock out seat", ()),
    ],
)
def test_an_action_that_ends_in_a_win_or_a_loss_counts_as_that_line(started, play, rule, winners):
    assert started(play, ENDINGS + rule).outcome.winners == winners


def test_a_loop_of_turns_ends_with_the_first_win(started):
    state = started("for each seat in Player:\n    seat goes\n    if seat is not player 1: seat wins")
    assert seats_asked(state) == [0, 1]
    assert state.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("play", "result", "winners"),
    [
        ("win", "won", (0, 1, 2, 3)),
        ("lose", "lost", ()),
        ("tie", "draw", ()),
        ("player 1 wins", "won", (0,)),
        ("player 3 loses\nwin", "won", (0, 1, 3)),
        ("remove player 3 from play\nwin", "won", (0, 1, 2, 3)),
        ("Player lose", "lost", ()),
        ("remove Player from play\nwin", "lost", ()),
        ("finish by score", "draw", ()),
        ("set (player 2).score to 1\nset (player 3).score to 1\nfinish by score", "lost", (1, 2)),
        (
            "set (player 2).score to 9\nset (player 3).score to 1\nplayer 2 loses\nfinish by score",
            "lost",
            (2,),
        ),
    ],
)
def test_each_ending_names_its_winners(started, play, result, winners):
    outcome = started(play).outcome
    assert (outcome.result, outcome.winners) == (result, winners)


@pytest.mark.parametrize(
    "leaving", ["player 2 loses", "remove player 2 from play", "as player 2: remove actor from play"]
)
@pytest.mark.parametrize(
    "turns",
    [
        "repeat:\n    for each seat in Player: seat goes",
        "repeat:\n    for each seat in players from player 1: seat goes",
        "let seat be player 1\nrepeat:\n    seat goes\n    set seat to the player after seat",
    ],
)
def test_the_others_play_on_without_a_seat(started, leaving, turns):
    assert seats_asked(started(f"{leaving}\n{turns}"), 6) == [0, 2, 3, 0, 2, 3]


def test_a_seat_that_leaves_in_the_round_has_no_turn_in_it(started):
    state = started("for each seat in Player:\n    seat goes\n    if seat is player 1: player 3 loses")
    assert seats_asked(state) == [0, 1, 3]
    assert state.outcome.winners == (0, 1, 3)


def test_a_seat_out_of_play_has_no_rules_and_makes_no_choice_for_the_team(started):
    play = """\
remove player 1 from play
player 2 goes
set (player 2).score to number of every Player * 10 + number of Player
if player 1 is not in play: may "Pass": finish by score"""
    state = started(play, "kind Player:\n    after goes: add 1 to this.life")
    assert seats_asked(state) == [1, 1]
    assert state.outcome.scores[1] == 43
    things = state.view(1)["things"]
    assert [things[f"Player {seat}"]["fields"]["life"] for seat in (1, 2)] == [2, 3]
    assert [things[f"Player {seat}"]["in_play"] for seat in (1, 2)] == [False, True]


def test_the_last_one_left_wins(started):
    state = started("player 1 loses\nplayer 2 goes\nplayer 3 loses\nplayer 2 goes", players=3)
    assert seats_asked(state) == [1]
    assert state.outcome[:3] == ("lost", (-1, 1, -1), (1,))


@pytest.mark.parametrize(
    ("rule", "winners"),
    [
        ('rule "End":\n    as soon as (seat: Player).life is 0: seat loses', ()),
        ("kind Player:\n    as soon as this.life is 0: this loses", ()),
        ('rule "End":\n    as soon as (seat: Player).life is 0: seat wins', (0, 1)),
    ],
)
def test_a_rule_that_holds_for_both_at_once_names_both(started, rule, winners):
    play = "simultaneously:\n    for each seat in Player: lower seat.life by 2\nplayer 1 goes"
    assert started(play, rule, players=2).outcome.winners == winners


def test_a_games_own_words_take_precedence(started):
    own = """\
state:
    absent seats: number
    winning seats: number
action (seat: Player) loses: add 1 to absent seats
action (seats: list of Thing) win: add 1 to winning seats
action crown (seat: Player): add 5 to seat.score
rule "Pity":
    after loses: crown seat
    after seat loses: add 10 * absent seats + 100 * winning seats to seat.score
"""
    state = started("Player win\nplayer 2 loses\nfinish by score", own)
    assert state.outcome[:3] == ("lost", (0, 115, 0, 0), (1,))


@pytest.mark.parametrize(
    ("written", "winners"),
    [
        ("as player 2: lose", (0, 2, 3)),
        ("as player 2: win", (1,)),
        ("player 2 lose", (0, 2, 3)),
        ("[player 2, player 4] wins", (1, 3)),
        ("Player where it is not player 1 loses", (0,)),
        ("player wins", (2,)),
        ("player loses", (0, 1, 3)),
    ],
)
def test_following_a_hint_does_what_the_author_meant(started, written, winners):
    def played(line):
        return started(f'as player 3:\n    say "Third"\n    {line}').outcome.winners

    try:
        assert played(written) == winners
    except RulesError as error:
        (mistake,) = error.diagnostics
        assert played(mistake.hint.split("`")[1]) == winners


@pytest.mark.parametrize(
    ("play", "words"),
    [
        ("[player 1, player 3] win", "Player 1 and Player 3 won"),
        ("player 2 loses", "Player 1 and Player 3 won"),
    ],
)
def test_the_table_names_the_winners(started, play, words):
    outcome = started(play, players=3).outcome
    assert verdict_in_words(outcome, ["Player 1", "Player 2", "Player 3"]).startswith(f"Game over: {words}.")


@pytest.mark.parametrize("bot", [greedy_bot, search_bot])
@pytest.mark.parametrize(
    ("bad", "good"), [("player 2 loses", 'say "On"'), ("player 1 wins", "[player 2, player 3] win")]
)
def test_a_bot_plays_for_its_own_seat(started, bot, bad, good):
    play = (
        f'player 2 chooses:\n    option "Bad": {bad}\n    option "Good": {good}\nplayer 1 goes\nplayer 3 goes'
    )
    state = started(play, players=3)
    assert {labels(state)[bot(seed)(state)] for seed in range(5)} == {"Good"}
