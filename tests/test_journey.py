"""The Journey of Crossroads of Destiny: whole games, the Encounters' secrets, and a fan's additions."""

import io
import itertools
import os
import random
import re
import shutil
import sys
from functools import cache
from pathlib import Path

import pytest

from rulewright.compiler import load
from rulewright.runtime import limits
from rulewright.workbench import cli
from rulewright.workbench.tools.check.conditions import broken_checks
from rulewright.workbench.tools.check.setups import set_up
from rulewright.workbench.tools.examples import load_with_examples

LONG = os.environ.get("RULEWRIGHT_LONG") == "1"
JOURNEYS = 200 if LONG else 10
GAME = Path(__file__).parent.parent / "games" / "crossroads"
RECOVERING, FOCUSING = "A Day in Ba Sing Se", "The King of Omashu"

TRIALS = """\
pack "Trials" for crossroads, language 1

# Random players seldom win a Challenge.
variant Walkover:
    instead of round:
        choose:
            option "Win":
                for each bonus in bonuses: set bonus.met to yes
                win
            option "Lose": lose
"""
MISTAKES = """\
pack "With mistakes" for crossroads, language 1

add "Dead End" to exits of "The Fire Temple"
scenario "Dead End", like "Escape Prince Zuko":
    exits: []
uprising "Short Stack", like "The Prison Rig":
    card number: 17
    rewards by height: 1, 2
focusing "Nowhere Next", like "The Lion Turtle":
    card number: 18
    exits: []
recovering "Same Number", like "The Painted Lady"
"""


@cache
def crossroads():
    return load("crossroads")


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    """The README's pack, one with a shortcut, and one with some mistakes."""
    (sample,) = re.findall(r"```rules\n(.*?)```", (GAME / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    folders = [tmp_path_factory.mktemp("pack") for _ in range(3)]
    for folder, text in zip(folders, (sample, TRIALS, MISTAKES), strict=True):
        (folder / "pack.rules").write_text(text, encoding="utf-8")
    return folders


@pytest.fixture(scope="module")
def bare_game(tmp_path_factory):
    """Without its examples, which take longer to compile than its rules."""
    folder = tmp_path_factory.mktemp("games") / "crossroads"
    return shutil.copytree(GAME, folder, ignore=shutil.ignore_patterns("examples"))


@pytest.fixture(scope="module")
def with_packs(bare_game, packs):
    """Only this kind of build has the `always` and `require` checks."""
    return load_with_examples(bare_game, packs)


def labels(state):
    return [option.label for option in state.decision.options]


def pick(state, *answers):
    for answer in answers:
        state.choose(labels(state).index(answer))


def tracker(state):
    fields = state.view(0)["things"]["Journey"]["fields"]
    return fields["experience"], fields["dominance"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_journeys_end_at_the_last_battle(players):
    for seed in range(JOURNEYS):
        state, chance = crossroads().start(seed, players=players), random.Random(seed)
        for _ in range(limits.AUTOMATED_DECISIONS):
            if state.decision is None:
                break
            state.choose(chance.randrange(len(state.decision.options)))
        view = state.view(0)
        assert view["scenario"] == "Sozin's Comet", seed
        assert (state.outcome.result == "won") == view["things"]["Ozai"]["fields"]["defeated"], seed


@pytest.mark.slow
def test_winning_journeys_keep_their_invariants_and_reach_the_ends_of_both_tracks(with_packs):
    ends = []
    for seed in range(3):
        state = with_packs.start(seed, "Journey", 2 + seed % 3, variants=["Walkover"])
        chance = random.Random(seed)
        while state.decision is not None:
            assert [each.check.message for each in broken_checks(state, "always")] == []
            wanted = ["Win"] if "Win" in labels(state) else labels(state)
            pick(state, chance.choice([label for label in wanted if label != "Dead End"]))
        assert state.outcome.result == "won"
        ends.append(tracker(state))
    assert 20 in {experience for experience, _ in ends}
    assert 0 in {dominance for _, dominance in ends}


def answers_for(state, *favourites):
    """A whole game in which each answer is the first favourite on offer, or else the first option."""
    answers = []
    while state.decision is not None:
        offered = labels(state)
        answers.append(next((label for label in favourites if label in offered), offered[0]))
        pick(state, answers[-1])
    return answers


@pytest.fixture
def terminal(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def play(answers, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(answers) + "\n"))
        assert cli.main(["play", *arguments]) == 0
        return capsys.readouterr().out

    return play


def assert_in_order(told, *passages):
    for passage in passages:
        assert passage in told
        told = told.split(passage, 1)[1]


@pytest.mark.long
def test_a_journey_is_begun_at_the_terminal_put_away_and_then_won(bare_game, packs, terminal):
    answers = answers_for(load(bare_game, packs[:2]).start(1, variants=["Walkover"]), "Win")
    evening = answers.index("The King of Omashu") + 1
    game = [str(bare_game), *(f"--pack={folder}" for folder in packs[:2])]
    assert_in_order(
        terminal(answers[:evening], *game, "--variant=Walkover", "--seed=1", "--save=journey.json"),
        "experience 0/20 | dominance 20",
        "Experience rose by 3, to 3",
        "Which card does Aang add to their deck?",
        "Dominance fell by 4, to 16",
        "Who joins Team Avatar?",
        "Does Aang remove a card for good?",
        "The King of Omashu: A cackling old king",
    )
    assert_in_order(
        terminal(answers[evening:], "--resume=journey.json"),
        # Two Challenges, won with their tracks of 3 and 4 spaces empty, and 4 Dominance at stake in each.
        "experience 7/20 | dominance 12",
        "allies:",
        "Admiral Zhao's archers are waiting",
        "The Crystal Catacombs: ",
        "Sozin's Comet: ",
        "Game over: you won.",
    )


@pytest.mark.skipif(not LONG, reason="It draws the table hundreds of times. Set RULEWRIGHT_LONG=1.")
def test_every_turn_of_a_journey_is_played_at_the_terminal(terminal):
    answers = answers_for(crossroads().start(1), "End turn", "Keep the rest")
    assert_in_order(
        terminal(answers, "crossroads", "--seed=1", "--save=journey.json"),
        "Escape Prince Zuko is lost",
        "Sozin's Comet: ",
        "Game over: you lost.",
    )


def encounter(name, seed=1):
    state = crossroads().start(seed, name, narrate=True)
    pick(state, "Aang", "Katara")
    return state


def tiles_seen(state, seat=0):
    """Each tile on the board by its space, as its element and its number, or None for a hidden one."""
    things = state.view(seat)["things"].values()
    return {
        thing["place"]: (thing["name"], thing["fields"].get("numeral"))
        for thing in things
        if thing["kind"] == "Tile" and thing["in_play"]
    }


def true_tiles(state):
    """The same with every number, read from the state itself."""
    schema = state.schema
    (field,) = (field for field in schema.fields if field.name == "numeral")
    return {
        schema.place_name(state.place[tile]): (schema.things[tile].name, field.read(state, tile))
        for tile in field.owners
    }


def test_recovering_shows_a_miss_to_every_seat_and_then_leaves_no_trace_of_it():
    state = encounter(RECOVERING)
    truth = true_tiles(state)
    other = next(space for space in truth if truth[space][1] != truth["a1"][1])
    removed = next(space for space in truth if space not in ("a1", other))
    face_down = {space: (element, None) for space, (element, _) in truth.items()}
    pick(state, "Aang")
    assert tiles_seen(state) == face_down
    pick(state, "a1", other)
    assert (
        tiles_seen(state, 0) == tiles_seen(state, 1) == face_down | {"a1": truth["a1"], other: truth[other]}
    )
    pick(state, removed)
    del face_down[removed]
    assert tiles_seen(state, 0) == tiles_seen(state, 1) == face_down
    # The only number that stands alone in the story is the removed tile's.
    assert re.findall(r"\b\d\b", " ".join(state.story(1))) == [str(truth[removed][1])]


def test_a_tile_shows_its_number_on_the_board_only_while_it_is_face_up():
    state = encounter(FOCUSING)
    element, numeral = true_tiles(state)["a1"]
    pick(state, "a1")
    symbols = {
        thing["place"]: thing["fields"]["symbol"]
        for thing in state.view(1)["things"].values()
        if thing["kind"] == "Tile"
    }
    assert symbols.pop("a1") == f"{numeral}{element[0].lower()}"
    assert set(symbols.values()) == {"a", "w", "e", "f"}


@pytest.mark.parametrize("name", [RECOVERING, FOCUSING])
def test_an_encounter_looks_the_same_whatever_its_hidden_numbers_are(name):
    state, chance, other_worlds = encounter(name), random.Random(1), 0
    while state.decision is not None:
        seat = state.decision.player
        sample = state.sample(seat, chance.getrandbits(32))
        other_worlds += true_tiles(sample) != true_tiles(state)
        assert [sample.view(each) for each in (0, 1)] == [state.view(each) for each in (0, 1)]
        assert true_tiles(sample.sample(seat, 9)) == true_tiles(state.sample(seat, 9))
        state.choose(chance.randrange(len(state.decision.options)))
    assert other_worlds > 5


def test_focusing_tells_the_same_story_until_the_tiles_are_turned_over():
    stories, deals = set(), set()
    for seed in range(4):
        state = encounter(FOCUSING, seed)
        deals.add(tuple(sorted(true_tiles(state).items())))
        pick(state, "a1", "a2", "Aang", "b1", "c1", "c2", "b2", "a1", "a2")
        stories.add(re.sub("Air|Water|Earth|Fire", "", " ".join(state.story(0))))
    assert (len(deals), len(stories)) == (4, 1)


def test_focusing_samples_every_deal_that_fits_the_flips_and_no_other():
    state = encounter(FOCUSING)
    truth = true_tiles(state)
    air, water = ([space for space in truth if truth[space][0] == element] for element in ("Air", "Water"))
    pick(state, air[0], air[1])
    samples = [true_tiles(state.sample(0, seed)) for seed in range(60)]
    # Two flips leave one number for the third Air tile, and say nothing about Water.
    assert all(sample[space] == truth[space] for sample in samples for space in air)
    deals = {tuple(sample[space][1] for space in water) for sample in samples}
    assert deals == set(itertools.permutations((1, 2, 3)))


@pytest.mark.slow
def test_the_readmes_pack_adds_a_hero_an_ally_an_encounter_and_a_challenge(with_packs):
    state = with_packs.start(1, variants=["Walkover"])
    pick(state, "Piandao", "d8", "Toph", "f8", "Lose", "The Fortuneteller")
    while "Win" not in labels(state):
        state.choose(0)
    view = state.view(0)
    (hand,) = (
        pile["things"] for pile in view["piles"] if (pile["owner"], pile["name"]) == ("Piandao", "hand")
    )
    assert view["scenario"] == "Earth Rumble"
    assert len(hand) == 5
    assert {view["things"][card]["name"] for card in hand} <= {"Measured Cut", "Flourish"}
    offered = set()
    for seed in range(30):
        trial = state.sample(0, seed)
        pick(trial, "Win")
        while trial.decision.prompt != "Who joins Team Avatar?":
            trial.choose(0)
        offered.update(labels(trial))
    assert "Aunt Wu" in offered


@pytest.mark.parametrize(
    ("scenario", "complaints"),
    [
        ("The Fortuneteller", []),
        ("Earth Rumble", []),
        ("Dead End", ["A Challenge on the Journey needs `exits`, unless it is the last battle"]),
        ("Short Stack", ["An Uprising needs a reward for each height from 1 to 6, though it may be 0"]),
        ("Nowhere Next", ["An Encounter's `exits` must name the Challenge that comes next"]),
        ("Same Number", ["Each Encounter needs a card number of its own"]),
    ],
)
@pytest.mark.slow
def test_a_fans_mistake_is_refused_in_the_games_own_words(with_packs, scenario, complaints):
    state = set_up(with_packs, scenario, None, 1)
    assert [each.check.message for each in broken_checks(state, "require")] == complaints
