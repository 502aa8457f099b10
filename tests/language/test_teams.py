"""Teams, and places from first to last."""

import pytest
from feature_games import labels, pick

from rulewright.compiler import resume, save
from rulewright.workbench.bots import greedy_bot, search_bot
from rulewright.workbench.session.scene import Scene, verdict_in_words

GAME = """\
game "Sides", language 1:
    players: {players}
    {header}
    play:
        may "Start": say "Start"
{play}

kind Player:
    coins: number = 0

action (seat: Player) goes:
    seat may "Pass": say "Pass"

{more}
"""
TWO = "teams: Us, Them"
SEATS = [f"Player {number}" for number in range(1, 7)]


@pytest.fixture
def started(compile_rules):
    def start(play, header="", more="", players=4):
        lines = "\n".join(f"        {line}" for line in play.split("\n"))
        game = compile_rules(GAME.format(players=players, header=header, play=lines, more=more))
        return pick(game.start(1), "Start")

    return start


def giving(field, *amounts):
    return "".join(f"set (player {seat}).{field} to {each}\n" for seat, each in enumerate(amounts, 1))


TIED = giving("score", 5, 5, 5, 4) + giving("coins", 1, 2, 2, 9)


@pytest.mark.parametrize(
    ("play", "winners", "ranks"),
    [
        ("win", (0, 1, 2, 3), (1, 1, 1, 1)),
        ("player 3 wins", (2,), (2, 2, 1, 2)),
        (giving("score", 5, 9, 5, 1) + "finish by score", (1,), (2, 1, 2, 4)),
        (giving("score", 9, 2, 5, 1) + "remove player 1 from play\nfinish by score", (2,), (4, 2, 1, 3)),
        ("player 2 loses\nplayer 1 goes\nplayer 4 loses\nplayer 1 goes\nplayer 1 loses", (2,), (2, 4, 1, 3)),
        ("[player 2, player 4] lose\nplayer 1 goes\nplayer 1 loses", (2,), (2, 3, 1, 3)),
        (
            "player 4 finishes\nplayer 1 goes\nplayer 2 loses\nplayer 1 goes\nplayer 1 finishes",
            (3,),
            (2, 4, 3, 1),
        ),
        ("player 4 finishes\nplayer 2 finishes", (3,), (3, 2, 3, 1)),
        ("for each seat in reversed Player: seat finishes", (3,), (4, 3, 2, 1)),
        ("[player 4, player 2] finish", (1, 3), (3, 1, 3, 1)),
        ("simultaneously:\n    for each seat in Player: seat finishes", (0, 1, 2, 3), (1, 1, 1, 1)),
        (giving("score", 1, 0, 7, 3) + "player 2 finishes\nfinish by score", (1,), (4, 1, 2, 3)),
        (TIED + "finish by score, then by it.coins", (1, 2), (3, 1, 1, 4)),
        (TIED + "finish by score, then by the lowest it.coins", (0,), (1, 2, 2, 4)),
        (TIED + "finish by score, then by it.coins, then by position of it in Player", (2,), (3, 2, 1, 4)),
        ("player 2 finishes\nplayer 1 goes\nplayer 4 wins", (3,), (3, 2, 3, 1)),
    ],
)
def test_each_ending_gives_places(started, play, winners, ranks):
    state = started(play)
    while state.decision is not None:
        pick(state, "Pass")
    assert (state.outcome.winners, state.outcome.ranks) == (winners, ranks)
    assert state.view(0)["ranks"] == state.view(0)["outcome"]["ranks"] == list(ranks)


def test_those_whom_one_check_sends_out_share_a_place(started):
    rule = 'rule "Home": as soon as (seat: Player).coins > 0: seat finishes'
    play = "simultaneously:\n    for each seat in [player 1, player 3]: add 1 to seat.coins\n"
    play += "add 1 to (player 4).coins"
    assert started(play, more=rule).outcome.ranks == (1, 4, 1, 3)


def test_a_seat_that_has_finished_has_a_place_and_no_more_turns(started, tmp_path):
    state = started("player 2 finishes\nrepeat:\n    for each seat in Player: seat goes")
    save(state, tmp_path / "save.json")
    state = resume(tmp_path / "save.json").state
    assert state.view(0)["ranks"] == [None, 1, None, None]
    assert [each.value for each in Scene(state.view(0)).things["Player 2"].figures] == ["1st"]
    assert [pick(state, "Pass").decision.player for _ in range(4)] == [2, 3, 0, 2]


def test_a_campaign_adds_up_points_for_places(compile_rules):
    game = compile_rules("""
        game "Laps", language 1:
            players: 3
            play:
                while any Player: choose seat from Player: seat finishes
        scenario Lap:
            exits: Lap
        state:
            laps: number = 0, lasting
        campaign Cup:
            first: Lap
            afterwards:
                for each seat in Player: add 4 - place of seat to seat.score
                add 1 to laps
                if laps is 2: finish by score
    """)
    state = pick(game.start(1, "Cup"), "Player 3", "Player 1", "Player 1", "Player 2")
    assert (state.outcome.scores, state.outcome.ranks) == ((2 + 3, 1 + 2, 3 + 1), (1, 3, 2))


@pytest.mark.parametrize(
    ("play", "result", "winners"),
    [
        ("player 3 wins", "won", (0, 2)),
        ("Them wins", "lost", (1, 3)),
        ("Them lose", "won", (0, 2)),
        ("as player 2: actor wins", "lost", (1, 3)),
        ("as player 1: actor loses\n(player 3).team wins", "won", (0, 2)),
        ("player 1 loses\nplayer 2 loses\nplayer 4 loses", "won", (0, 2)),
        ("[Us, Them] lose", "lost", ()),
        ("player 1 finishes\nplayer 2 finishes\nplayer 4 finishes", "lost", (1, 3)),
        (giving("score", 3, 5, 3, 0) + "finish by score", "won", (0, 2)),
        (giving("score", 3, 5, 3, 0) + "add 2 to Them.score\nfinish by score", "lost", (1, 3)),
        (giving("score", 3, 5, 3, 0) + "add 1 to Them.score\nfinish by score", "draw", ()),
        (giving("coins", 3, 2, 0, 2) + "finish by score, then by it.coins", "lost", (1, 3)),
        ("set Us.flags to 1\nfinish by score, then by it.flags", "won", (0, 2)),
        ("set (player 3).team to Them\nplayer 2 wins", "lost", (1, 2, 3)),
        ("set (player 3).team to nothing\nplayer 1 wins", "won", (0,)),
    ],
)
def test_partners_share_a_result(started, play, result, winners):
    outcome = started(play, TWO, "kind Team:\n    flags: number = 0").outcome
    assert (outcome.result, outcome.winners) == (result, winners)
    assert outcome.ranks == tuple(1 if seat in winners or not winners else 2 for seat in range(4))


def test_a_team_plays_on_while_one_of_it_is_left(started):
    play = """\
player 1 loses
if any partners of player 3 or opponents of player 2 is not [player 3] or Us.members is not [player 3]: tie
if partner of player 2 is not player 4 or player before player 2 is not player 4: tie
if Us is not in play or player 1 is not a partner of player 3 or player 1 is a partner of player 1: tie
Us chooses:
    option "Give up": player 3 loses
    option "Go on": tie"""
    state = started(play, TWO)
    assert state.decision.player == 2
    assert pick(state, "Give up").outcome.winners == (1, 3)


def test_three_teams_are_placed_by_score(started):
    play = giving("score", 1, 2, 3, 1, 2, 0) + 'add 7 to "Team 3".score\nfinish by score'
    outcome = started(play, "teams: 3", players=6).outcome
    assert outcome.teams == (("Team 1", (0, 3), 2), ("Team 2", (1, 4), 4), ("Team 3", (2, 5), 10))
    assert (outcome.scores, outcome.ranks) == ((1, 2, 10, 1, 2, 7), (3, 2, 1, 3, 2, 1))
    assert verdict_in_words(outcome, SEATS) == (
        "Game over: Team 3 (Player 3, Player 6) won. Places are 1st Team 3, 2nd Team 2, 3rd Team 1. "
        "Scores are Team 1: 2, Team 2: 4, Team 3: 10."
    )


@pytest.mark.parametrize(
    "teams",
    [
        "team Fox\nteam Hounds",
        "kind Team is one of Fox, Hounds",
        "kind Team:\n    lives: number = 1\nteam Fox\nteam Hounds",
    ],
)
def test_one_plays_against_many(started, teams):
    play = (
        "for each seat in Player: set seat.team to (if seat is player 2 then Fox else Hounds)\nplayer 2 loses"
    )
    assert started(play, more=teams).outcome.teams == (("Hounds", (0, 2, 3), 1), ("Fox", (1,), -1))


def test_a_game_keeps_a_team_of_its_own(started):
    own = "kind Team:\n    score: number = 4\nteam Red\nkind Player:\n    team: Team = Red"
    state = started("set (player 1).score to (player 2).team.score\nfinish by score", more=own)
    assert state.outcome[1:] == ((4, 0, 0, 0), (0,), (1, 2, 2, 2), ())


@pytest.mark.parametrize("bot", [greedy_bot, search_bot])
@pytest.mark.parametrize(
    ("header", "bad", "good"),
    [
        (TWO, "player 1 wins", "player 4 wins"),
        (TWO, giving("score", 2, 3, 2, 0), giving("score", 2, 0, 2, 9)),
        ("", giving("score", 9, 7, 8, 8), giving("score", 20, 2, 1, 0)),
        ("", "player 1 finishes\nplayer 3 finishes", "player 1 finishes\nplayer 3 loses"),
    ],
)
def test_a_bot_plays_for_its_team_and_its_place(started, bot, header, bad, good):
    options = (f'    option "{name}":\n{block}' for name, block in (("Bad", bad), ("Good", good)))
    blocks = "\n".join(each.strip("\n").replace("\n", "\n        ") for each in options)
    state = started(f"player 2 chooses:\n{blocks}\nfinish by score", header)
    assert {labels(state)[bot(seed)(state)] for seed in range(4)} == {"Good"}
