"""Playing at the terminal: answers, undo, faults, secrets, bots, and awkward consoles."""

import io
import os
import re
import subprocess
import sys

import pytest

from rulewright.compiler import load
from rulewright.runtime import limits
from rulewright.workbench import cli
from rulewright.workbench.terminal.answers import Unclear, option_meant
from rulewright.workbench.text.console import Terminal

PICNIC = """\
game "Picnic", language 1:
    players: 1
    play:
        repeat:
            choose, asking "What now?":
                option "Eat cake":
                    add 1 to slices
                    say "Slice {slices} is gone"
                option "Eat crisps": crunch
                option "Share": set (player 2).score to 1
                option "Go home": win
state:
    slices: number, shown
action crunch, quiet:
    let noise be a random number from 1 to 1000000
    say "Crunch {noise}"
"""
SPIES = """\
game "Spies", language 1:
    players: 2
    setup:
        put every Card in deck
        shuffle deck
        for each seat in Player: put the top of deck in seat.hand
    play:
        for each seat in Player:
            seat chooses:
                option "Nod": say "{seat} nods at {seat.hand}"
                option "Wink": say "{seat} winks"
        (player 2) wins
kind Card
card Dagger
card Poison
card Rope
kind Player:
    hand: pile of Card, secret, shown
state:
    deck: pile of Card, hidden
"""
ENDLESS = PICNIC.replace("set (player 2).score to 1", 'say "Shared"').replace(": win", ': say "No"')


@pytest.fixture
def play(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def play_rules(rules, *answers, options=("--seed", "1"), code=0, keyboard=None):
        (tmp_path / "game.rules").write_text(rules, encoding="utf-8")
        monkeypatch.setattr(sys, "stdin", keyboard or io.StringIO("".join(f"{line}\n" for line in answers)))
        exited = cli.main(["play", str(tmp_path), *options])
        out, err = capsys.readouterr()
        assert exited == code, err
        return out + err

    return play_rules


@pytest.mark.parametrize(
    ("answer", "labels", "index"),
    [
        ("2", ["Roll", "Stop"], 1),
        ("2.", ["Roll", "Stop"], 1),
        ("STOP", ["Roll", "Stop"], 1),
        ("r", ["Roll", "Stop"], 0),
        ("soldier", ["Soldier 2", "Soldier"], 1),
        ("gust", ["Play Tailwind", "Play Gust"], 1),
        ("a2", ["a2-a3", "b1-a2"], 0),
        ("2", ["2 Fire", "3 Water"], 1),
        ("3", ["1", "3", "4"], 1),
        ("1", ["10", "1"], 1),
        ("-1", ["0", "-1"], 1),
        ("t", ["1", "2", "Trashed"], 2),
        ("(", ["(pass)", "Play"], 0),
    ],
)
def test_answers_that_name_one_option(answer, labels, index):
    assert option_meant(answer, labels) == index


@pytest.mark.parametrize(
    ("answer", "labels"),
    [
        ("", ["Roll"]),
        ("0", ["Roll", "Stop"]),
        ("3", ["Roll", "Stop"]),
        ("-1", ["Roll", "Stop"]),
        ("9" * 5000, ["Roll", "Stop"]),
        ("play", ["Play Tailwind", "Play Gust"]),
        ("a1", ["a10", "b3"]),
        ("2", ["1", "3", "4"]),
        ("1", ["10", "20"]),
        ("3", ["1", "2", "Trashed"]),
        (".*", ["Roll"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_answers_that_do_not(answer, labels):
    with pytest.raises(Unclear):
        option_meant(answer, labels)


def test_a_game_is_played_to_its_end(play):
    out = play(PICNIC, "1", "eat cake", "go")
    assert "Seed 1." in out
    assert "What now?" in out and "1. Eat cake" in out and "4. Go home" in out
    assert re.findall(r"Slice \d", out) == ["Slice 1", "Slice 2"]
    assert out.endswith("Game over: you won. Score: 0.\n")


def test_a_mistyped_answer_asks_again(play):
    out = play(PICNIC, "7", "", "dance", "eat", "help", "1")
    assert '"7" is not an option' in out and '"dance" is not an option' in out
    assert '"eat" could be "Eat cake", "Eat crisps"' in out
    assert "take back the last answer" in out
    assert re.findall(r"Slice \d", out) == ["Slice 1"]


def test_a_piece_can_be_picked_by_its_space(play):
    rules = """\
game "Pond", language 1:
    players: 1
    board: 3 by 1
    play:
        put Frog on a1
        put Newt on c1
        choose catch from Animal
        say "Caught {catch}"
kind Animal is one of Frog, Newt
"""
    out = play(rules, "b1", "C1")
    assert '"b1" is not an option' in out and "Caught Newt" in out


def test_undo_goes_back_an_answer_at_a_time(play):
    out = play(PICNIC, "1", "1", "undo", "undo", "undo", "1")
    assert re.findall(r"slices: (\d)", out) == ["0", "1", "2", "1", "0", "1"]
    assert re.findall(r"Slice \d", out) == ["Slice 1", "Slice 2", "Slice 1"]
    assert out.count("There is nothing to undo.") == 1


def test_undo_does_not_roll_again(play):
    first, again, later = re.findall(r"Crunch \d+", play(PICNIC, "2", "undo", "2", "2"))
    assert first == again != later


@pytest.mark.parametrize("answers", [("quit", "4"), ()])
def test_quitting_and_the_end_of_input_leave_cleanly(play, answers):
    assert play(PICNIC, *answers).endswith("You left the game. Its seed was 1.\n")


def test_ctrl_c_leaves_cleanly(play):
    class Interrupted(io.StringIO):
        def readline(self):
            raise KeyboardInterrupt

    assert play(PICNIC, keyboard=Interrupted()).endswith("You left the game. Its seed was 1.\n")


def test_play_goes_on_after_a_fault(play):
    out = play(PICNIC, "1", "share", "1", "undo", "go")
    assert "game.rules:10:" in out and 'option "Share": set (player 2).score to 1' in out
    assert re.findall(r"Slice \d", out) == ["Slice 1", "Slice 2"]
    assert 'Took back "Eat cake"' in out
    assert out.endswith("Game over: you won. Score: 0.\n")


def test_a_fault_before_the_first_decision_is_located(play):
    out = play(PICNIC.replace("    play:", "    setup: set (player 2).score to 1\n    play:"), code=1)
    assert "game.rules:3:" in out


def test_the_scenario_players_and_variants_are_the_ones_asked_for(play):
    rules = """\
game "Fete", language 1:
    players: 1 to 3
    play:
        say "{number of Player} came"
        lose
scenario Field
scenario Barn:
    text: "It smells of hay."
variant Rain:
    text: "All are wet."
variant Wind
variant Snow
"""
    out = play(
        rules, options=["--scenario", "barn", "--players", "3", "--variant", "Rain", "--variant", "Wind"]
    )
    assert "Barn: It smells of hay.\nRain: All are wet.\nWind\n" in out
    assert "3 came" in out and "Snow" not in out
    assert out.endswith("Game over: you lost.\n")


def test_each_seat_sees_only_its_own_secrets(play, monkeypatch):
    monkeypatch.setattr(Terminal, "wipe", lambda terminal: print("<wiped>"))
    first, second = play(SPIES, "", "nod", "", "wink").split("<wiped>")
    mine, yours = (set(re.findall("Dagger|Poison|Rope", screen)) for screen in (first, second))
    assert len(mine) == len(yours) == 1 and mine != yours
    assert second.strip().startswith("Only Player 2 should look now.")
    assert "Player 1 nods at something hidden" in second and "Player 1's hand: 1 hidden" in second
    assert "Game over: Player 2 won." in second


def test_nothing_secret_is_shown_until_the_player_is_ready(play, capsys, tmp_path):
    typed, screens = iter(["\n", "nod\n", "\n", "quit\n"]), []

    class Keyboard(io.StringIO):
        def readline(self):
            screens.append(capsys.readouterr().out)
            return next(typed)

    play(SPIES, keyboard=Keyboard())
    state = load(tmp_path).start(1)
    first, second = ({"Dagger", "Poison", "Rope"} & state.view(seat)["things"].keys() for seat in (0, 1))
    assert len(first) == len(second) == 1
    # What was printed before each line was read.
    assert [set(re.findall("Dagger|Poison|Rope", each)) for each in screens] == [set(), first, set(), second]
    assert "Only Player 1 should look" in screens[0] and "Only Player 2 should look" in screens[2]


def test_undo_hands_the_screen_back(play):
    out = play(SPIES, "", "nod", "", "undo")
    assert re.findall(r"Only (Player \d)", out) == ["Player 1", "Player 2", "Player 1"]


def test_a_terminal_is_cleared_between_seats(play, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
    _, after = play(SPIES, "", "nod").split("\x1b[2J\x1b[3J")
    assert "Only Player 2" in after and not re.search("Dagger|Poison|Rope", after)


def test_open_hands_need_no_hand_over(play):
    out = play(SPIES.replace("secret, ", ""), "wink", "wink")
    assert "should look" not in out
    assert out.count("Player 1 winks") == 1 and "Game over" in out


def test_a_bot_repeats_its_game_from_the_printed_seed(play):
    rules = ENDLESS.replace("repeat:", "repeat 30 times:")
    first = play(rules, options=["--bot", "random"])
    seed = int(re.search(r"Seed (\d+)", first)[1])
    assert first.endswith("Game over: a draw.\n")
    assert play(rules, options=["--bot", "random", "--seed", str(seed)]) == first
    other = play(rules, options=["--bot", "random", "--seed", str(seed + 1)])
    assert other.splitlines()[1:] != first.splitlines()[1:]


def test_a_bot_gives_up_on_an_endless_game(play):
    out = play(ENDLESS, options=["--bot", "random", "--seed", "1"])
    assert len(re.findall(r"^(Slice|Crunch|Shared|No)\b", out, re.MULTILINE)) == limits.AUTOMATED_DECISIONS
    assert out.endswith("The game is unfinished after 20,000 decisions.\n")


def test_a_bot_stops_at_a_fault(play):
    out = play(PICNIC.replace(": win", ': say "No"'), options=["--bot", "random", "--seed", "5"], code=1)
    assert "game.rules:10:" in out and "The seed was 5." in out


def _process(tmp_path, rules, *options, **environment):
    (tmp_path / "game.rules").write_text(rules, encoding="utf-8")
    command = [sys.executable, "-P", "-m", "rulewright.workbench", "play", str(tmp_path), *options]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=os.environ | environment)


def test_a_console_that_is_not_utf8(tmp_path):
    rules = PICNIC.replace("Eat cake", "Eat gâteau 🍰").replace(
        "    play:", "    board: 2 by 1\n    setup: put Ant on a1\n    play:"
    )
    rules += 'kind Bug\nbug Ant:\n    symbol: "🐜"\n'
    process = _process(tmp_path, rules, PYTHONIOENCODING="ascii")
    out, err = process.communicate(b"\xff\xfe\n4\n", timeout=120)
    assert (process.returncode, err) == (0, b"")
    assert b"Eat g?teau" in out and b"A Ant" in out and b"you won" in out


@pytest.mark.parametrize("options", [(), ("--bot", "random")])
def test_a_closed_pipe(tmp_path, options):
    with _process(tmp_path, ENDLESS, *options) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait(timeout=120)) == (b"", 0)


def test_a_later_seat_may_make_its_sealed_choice_first(play):
    rules = """\
game "Bids", language 1:
    players: 2
    play:
        for each seat in Player, at once:
            seat chooses amount from numbers from 1 to 9
            say "{seat} bids {amount}"
"""
    told = play(rules, "", "seat 3", "seat 2", "", "7", "", "3")
    assert "That seat has nothing to choose now." in told
    assert "Player 1 bids 3\nPlayer 2 bids 7" in told


CURIO = """\
game "Curios", language 1:
    players: 1
    play:
        repeat:
            choose, asking "What now?":
                for each curio in Curio: offer rub curio, as "Rub {curio}"
                option "Wait"
                option "Leave": win
kind Curio:
    ready: yes/no = no, computed
    magic: effect
state:
    wishes: number = 2
action rub (curio: Curio):
    requires curio.ready
    carry out curio.magic
curio Brick
curio Lamp:
    ready: wishes > 0
    magic:
        choose prize from ["Gold", "Fame"], asking "Which wish?"
        lower wishes by 1
"""


def test_a_prompt_says_which_card_asks_even_after_an_undo(play):
    out = play(CURIO, "Rub Lamp", "Gold", "undo", "Fame", "Rub Lamp", "quit")
    assert out.count("Which wish?") == out.count("For Lamp. Which wish?") == 3
    assert "For Lamp. What now?" not in out


def test_what_can_never_be_used_is_not_listed_as_missing(play):
    out = play(CURIO, "Rub Lamp", "Gold", "Rub Lamp", "Gold", "why", "quit")
    assert "Rub Lamp: " in out and "Rub Brick" not in out
