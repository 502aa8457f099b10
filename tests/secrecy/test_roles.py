"""Who is asked doesn't give away a hidden role: in views, stories, samples, reasons, or at the tables."""

import io
import re
from collections import Counter
from functools import cache

import pytest
from whole_games import WHOLE_GAMES

from rulewright.compiler.loading import load_sources
from rulewright.compiler.project.sources import read_sources
from rulewright.workbench import cli
from rulewright.workbench.session.session import Session
from rulewright.workbench.text.explaining import why_told
from rulewright.workbench.web.page_json import _play

VILLAGE = """
game "Village", language 1:
    players: 4
    setup:
        {deal}
    play:
        {night}
        player 1 chooses suspect from Player, asking "Who is the wolf?"
        if {test}: player 1 wins
        otherwise: player 2 wins
kind Role
role Wolf
role Villager:
    copies: 3
kind Crop is one of Barley, Oats
kind Player:
    {field}
state:
    deck: pile of Role, hidden
    trampled: Crop or nothing
action (seat: Player) tramples (crop: Crop): set trampled to crop
phase night of (seat: Player):
    {phase}
"""
TRAMPLE = 'seat chooses crop from Crop, asking "Trample": seat tramples crop'
FLAG = {"field": "wolf: yes/no, hidden", "test": "suspect.wolf", "phase": TRAMPLE}
MARK = FLAG | {"deal": "set (a random Player).wolf to yes"}
CARD = {
    "field": "hand: pile of Role, secret",
    "deal": "put shuffled Role in deck\n        for each seat in Player: put top of deck in seat.hand",
    "test": "Wolf is in suspect.hand",
    "phase": TRAMPLE,
}
EACH = "for each seat in Player:\n            "
VILLAGES = {
    "a filtered list": MARK | {"night": f"for each seat in Player where it.wolf:\n            {TRAMPLE}"},
    "a test": MARK | {"night": f"{EACH}if seat.wolf:\n                {TRAMPLE}"},
    "a phase under a test": MARK | {"night": f"{EACH}if seat.wolf: night of seat"},
    "a requirement": MARK | {"night": f"{EACH}night of seat", "phase": f"requires seat.wolf\n    {TRAMPLE}"},
    "an action with a requirement": MARK
    | {
        "night": f"{EACH}seat prowls",
        "phase": f'say "No"\naction (seat: Player) prowls:\n    requires seat.wolf\n    {TRAMPLE}',
    },
    "an action with a requirement, which keeps a secret of its own": MARK
    | {
        "field": "wolf: yes/no, hidden\n    goal: Crop or nothing, hidden",
        "night": f"{EACH}seat prowls",
        "phase": 'say "No"\naction (seat: Player) prowls:\n    requires seat.wolf\n'
        '    seat chooses crop from Crop, asking "Trample"\n    set seat.goal to crop\n'
        "    seat tramples Oats",
    },
    "a name": FLAG
    | {
        "deal": 'say "Dusk"',
        "night": "let wolf be a random Player\n        set wolf.wolf to yes\n        night of wolf",
    },
    "the actor": MARK
    | {
        "night": "as first of (Player where it.wolf):\n            choose crop from Crop: actor tramples crop"
    },
    "dealt numbers": {
        "field": "rank: number = 0, hidden",
        "deal": "let ranks be shuffled [0, 0, 0, 1]\n"
        "        for each seat in Player: set seat.rank to item (position of seat in Player) of ranks",
        "night": f"{EACH}if seat.rank is 1: night of seat",
        "test": "suspect.rank is 1",
        "phase": TRAMPLE,
    },
    "a card": CARD | {"night": f"{EACH}if Wolf is in seat.hand: night of seat"},
    "a card found by a search": CARD | {"night": "night of first of (Player where Wolf is in it.hand)"},
}
every_village = pytest.mark.parametrize("name", VILLAGES)


@pytest.fixture(scope="module")
def village(compile_rules):
    return cache(lambda name: compile_rules(VILLAGE.format(**VILLAGES[name])))


def nights(game):
    """A game for each rival of player 1's as the wolf, in which player 1 has been dealt the same."""
    groups = {}
    for seed in range(80):
        state = game.start(seed, narrate=True)
        if state.decision.player:
            groups.setdefault(repr(state.view(0)["piles"]), {}).setdefault(state.decision.player, state)
    states = max(groups.values(), key=len)
    assert sorted(states) == [1, 2, 3]
    return states


def wolves(state):
    """By what an accusation would bring."""
    state = state.copy()
    if state.decision.prompt != "Who is the wolf?":
        state.choose(0)
    trials = [state.copy() for _ in range(4)]
    for seat, trial in enumerate(trials):
        trial.choose(seat)
    return [seat for seat, trial in enumerate(trials) if trial.outcome.result == "won"]


@every_village
def test_only_the_wolfs_own_view_says_who_is_asked(village, name):
    states = nights(village(name))
    for wolf, state in states.items():
        assert state.view(0) == states[1].view(0)
        assert [state.view(seat)["decision"]["player"] for seat in range(4)] == [
            wolf if seat == wolf else None for seat in range(4)
        ]


@every_village
def test_the_story_names_the_wolf_only_to_the_wolf(village, name):
    for wolf, state in nights(village(name)).items():
        state.choose(1)
        assert state.story(0)[-1] == "something hidden trampled Oats"
        assert state.story(wolf)[-1] == f"Player {wolf + 1} trampled Oats"


@every_village
def test_samples_ask_their_own_wolf_whoever_the_true_one_is(village, name):
    states, asked = nights(village(name)), Counter()
    for seed in range(20):
        samples = [state.sample(0, seed) for state in states.values()]
        (wolf,) = {sample.decision.player for sample in samples}
        assert all(wolves(sample) == [wolf] and sample.view(0) == states[1].view(0) for sample in samples)
        asked[wolf] += 1
    assert sorted(asked) == [1, 2, 3]


@every_village
def test_samples_by_day_have_one_wolf_and_the_wolf_knows_who(village, name):
    states = nights(village(name))
    assert all(wolves(states[2].sample(2, seed)) == [2] for seed in range(5))
    for state in states.values():
        state.choose(0)
    for seed in range(10):
        first, *others = (wolves(state.sample(0, seed)) for state in states.values())
        assert len(first) == 1 and others == [first, first]


def test_a_seat_that_has_just_played_a_card_openly_is_named_when_asked_about_it(compile_rules):
    text = WHOLE_GAMES["tricks"].replace(
        ": put card on table", ':\n    seat may "Knock": say "Knock"\n    put card on table'
    )
    state = compile_rules(
        text + 'rule "No":\n    cannot seat plays Club, if no (seat.hand where it is Club)\n'
    ).start(1)
    state.choose(0)
    assert state.view(1)["decision"] == {"player": 0}


LONG_NIGHT = """
game "Trial", language 1:
    players: 6
    setup: set (a random Player).wolf to yes
    play:
        repeat 40 times:
            player 1 may "Talk": say "Talk"
        player 1 chooses suspect from Player
        set suspect.tried to yes
        for each seat in Player where it.wolf: seat may "Howl": say "A howl"
kind Player:
    wolf: yes/no, hidden unless tried
    tried: yes/no
"""


def test_after_a_long_day_and_a_trial_samples_still_ask_their_own_wolf(compile_rules):
    game, states = compile_rules(LONG_NIGHT), {}
    for seed in range(30):
        state = game.start(seed)
        for index in [0] * 40 + [1]:
            state.choose(index)
        states[state.decision.player] = state
    asked = [[states[wolf].sample(0, seed).decision.player for seed in range(30)] for wolf in (2, 5)]
    # Player 1 was not asked, and player 2 was cleared.
    assert asked[0] == asked[1] and set(asked[0]) == {2, 3, 4, 5}


def write(tmp_path):
    (tmp_path / "game.rules").write_text(VILLAGE.format(**VILLAGES["a test"]), encoding="utf-8")
    return load_sources(read_sources(tmp_path), traced=True)


def test_the_reasons_are_the_same_whoever_the_wolf_is(tmp_path):
    states = nights(write(tmp_path))
    for state in states.values():
        state.choose(0)
    assert len({repr(why_told(state, 0, 0)) for state in states.values()}) == 1


def test_the_terminal_hands_the_screen_to_everybody_in_turn(tmp_path, monkeypatch, capsys):
    for wolf, state in nights(write(tmp_path)).items():
        answers = [line for seat in range(4) for line in ("", "Oats" if seat == wolf else "")]
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join([*answers, "", "quit", ""])))
        assert cli.main(["play", str(tmp_path), "--seed", str(state.seed)]) == 0
        turns = re.split(r"Only Player (\d) should look now", capsys.readouterr().out)
        assert turns[1::2] == ["1", "2", "3", "4", "1"]
        assert ["Trample" in screen for screen in turns[2:10:2]] == [seat == wolf for seat in range(4)]
        assert "something hidden trampled Oats" in turns[-1]


def test_the_browser_hands_the_screen_to_everybody_in_turn(tmp_path):
    game, shown = write(tmp_path), {}
    for wolf, state in nights(game).items():
        session, viewers = Session(game, state, [""] * 4), []
        for seat in range(4):
            viewers.append(session.viewer)
            session.reveal()
            assert (_play(session)["decision"] is not None) == (seat == wolf)
            if seat == wolf:
                session.choose(1)
            else:
                assert _play(session) == shown.setdefault(seat, _play(session))
            assert _play(session)["waiting"] == {"for": f"Player {(seat + 1) % 4 + 1}", "why": "person"}
            session.hand_over()
        assert viewers == [0, 1, 2, 3] and _play(session)["decision"]["prompt"] == "Who is the wolf?"


def test_the_browser_does_not_say_which_bot_is_thinking(tmp_path):
    game = write(tmp_path)
    session = Session(game, nights(game)[2], ["", "greedy", "greedy", "greedy"])
    assert _play(session)["waiting"] == {"for": "Somebody", "why": "bot"}
