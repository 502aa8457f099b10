"""A save resumes exactly, at any decision, whatever a later compiler does differently."""

import json
import random

import pytest
from saving import TO_THE_STRAIT, VOYAGE, answer, edited, future, views

from rulewright.compiler import load, resume, save
from rulewright.compiler.saves import dumps, loads
from rulewright.compiler.saves.journal import undo_by_replay
from rulewright.runtime import RuleFault, State, UsageError
from rulewright.runtime.chance import Chance

ROPES = """
game "Ropes", language 1:
    players: 1
    play:
        choose rope from hand
        put rope in spent
        choose, asking "Which?":
            for each card in hand: option "Drop one": put card in spent
        choose, asking "And now?":
            option "Roll": add a random number from 1 to 1000000 to total
            option "Break": set (player 2).score to 1
        choose, asking "And then?":
            option "Roll": add a random number from 1 to 1000000 to total
            option "Break": set (player 2).score to 1
kind Card
card Rope:
    copies: 3
card Lamp
state:
    hand: pile of Card = [Rope, "Rope 2", "Rope 3", Lamp], shown
    spent: pile of Card, shown
    total: number, shown
"""


@pytest.fixture(scope="module")
def voyage():
    return load(VOYAGE)


@pytest.mark.parametrize("seed", range(4))
def test_a_campaign_resumed_at_every_decision_is_the_same_game(voyage, seed):
    never_saved = voyage.start(seed, "Voyage", narrate=True)
    state, picks = never_saved.copy(), random.Random(seed)
    while True:
        text = dumps(state)
        assert text == dumps(never_saved)
        state = loads(text, voyage, narrate=True).state
        assert views(state) == views(never_saved)
        for seat in (0, 1):
            story = state.story(seat)
            assert story == never_saved.story(seat)[len(never_saved.story(seat)) - len(story) :]
            assert state.sample(seat, 5).contents == never_saved.sample(seat, 5).contents
        if state.decision is None:
            break
        index = picks.randrange(len(state.decision.options))
        state.choose(index)
        never_saved.choose(index)
    assert state.outcome == never_saved.outcome


def test_a_save_needs_no_file_but_itself(compile_rules, tmp_path):
    game = compile_rules(ROPES)
    state = answer(game.start(3), "Lamp")
    save(state, tmp_path / "ropes.json")
    found = resume(tmp_path / "ropes.json")
    assert (found.how, found.game.title) == ("exact", "Ropes")
    assert future(found.state, 0) == future(state, 0)
    assert views(answer(found.state, "Roll")) == views(answer(state, "Roll"))


def test_a_boundary_is_in_the_authors_words_and_replaces_what_came_before(voyage):
    state = answer(voyage.start(1, "Voyage"), *TO_THE_STRAIT)
    content = json.loads(dumps(state))
    boundary = content["boundary"]
    ((bargain,),) = [value for name, value in boundary["rules"].items() if name.endswith("end of campaign")]
    assert boundary["next"] == "Strait"
    assert bargain.keys() == {"times to go", "start number", "actor", "seat", "bonus"}
    assert boundary["rules"]["action pray: once per campaign"] == [0]
    # 5 to start, 1 at customs, 10 brought, and two tolls of 1 and the bargain's bonus.
    assert boundary["fields"][""]["gold"] == 5 + 1 + 10 - 2 * (1 + bargain["bonus"])
    assert boundary["fields"][""]["motto"] == "Home"
    assert [step for step in content["steps"] if "chose" in step] == []
    assert "Pray" not in [option.label for option in loads(dumps(state)).state.decision.options]


def test_chance_is_saved_by_name(voyage):
    state = answer(voyage.start(1, "Harbour"), "Gamble")
    deck, wind, *dice, stakes = [s["chance"] for s in json.loads(dumps(state))["steps"] if "chance" in s]
    assert sorted(deck) == ["Chart", "Lamp", "Rope", "Rope 2", "Rope 3"]
    assert [wind, [7, *dice]] == [state.view(0)["fields"][name] for name in ("wind", "log")]
    assert sorted(stakes) == [1, 2]


def test_a_compiler_that_merges_other_options_opens_it(compile_rules, monkeypatch):
    game = compile_rules(edited(ROPES, "choose rope from hand", "choose rope from Rope"))
    # The choice of a Rope makes itself, and the second "Drop one" is the Lamp.
    state = answer(game.start(1), "Drop one (2)")
    assert state.view(0)["piles"][1]["things"] == ["Rope", "Lamp"]
    text, expected = dumps(state), views(state)
    distinct = State.distinct
    for merging in (lambda things: sorted(things, reverse=True), lambda things: [max(things)]):

        def merged(state, things, chooser, merging=merging):
            merges = state.observer is None or state.observer.merges_copies
            return merging(things) if merges else distinct(state, things, chooser)

        monkeypatch.setattr(State, "distinct", merged)
        assert views(loads(text).state) == expected


def test_a_compiler_that_numbers_things_otherwise_opens_it(compile_rules, monkeypatch):
    game = compile_rules(ROPES)
    state = answer(game.start(1), "Lamp", "Roll")
    text = dumps(state)
    renumbered = compile_rules(edited(ROPES, "kind Card\n", "kind Spare is one of A, B\nkind Card\n"))
    assert renumbered.schema.keys.index("Lamp") != game.schema.keys.index("Lamp")
    monkeypatch.setattr("rulewright.compiler.saves.resuming.game_for", lambda rules: renumbered)
    found = loads(text)
    assert (found.how, found.state.view(0)["piles"]) == ("exact", state.view(0)["piles"])


def test_the_dice_in_a_save_count_and_not_the_generator(compile_rules, monkeypatch):
    state = answer(compile_rules(ROPES).start(1), "Lamp", "Roll")
    text = dumps(state)
    monkeypatch.setattr(Chance, "below", lambda _, count: 0)
    assert views(loads(text).state) == views(state)


def test_a_fault_after_resuming_returns_to_the_last_decision(compile_rules):
    game = compile_rules(ROPES)
    original = answer(game.start(1), "Lamp")
    state = loads(dumps(original), game).state
    for _ in range(2):
        with pytest.raises(RuleFault, match="no player 2"):
            answer(state, "Break")
        assert views(state) == views(original)
        assert dumps(answer(state, "Roll")) == dumps(answer(original, "Roll"))


def test_answers_can_be_taken_back_as_far_as_the_boundary(voyage):
    start = answer(voyage.start(1, "Voyage"), *TO_THE_STRAIT)
    later = answer(start.copy(), "Gamble", "2")
    state, label = undo_by_replay(loads(dumps(later), voyage).state)
    assert label == "2"
    state, label = undo_by_replay(state)
    assert label == "Gamble"
    assert future(state) == future(start)
    assert undo_by_replay(state) is None


def test_saving_changes_nothing_and_branches_stay_apart(voyage):
    state = answer(voyage.start(2, "Voyage"), "0")
    before, text = future(state), dumps(state)
    branches = [answer(state.copy(), label) for label in ("Gamble", "Bargain")]
    for branch in branches:
        assert future(loads(dumps(branch), voyage).state) == future(branch)
    assert (future(state), dumps(state)) == (before, text)


@pytest.mark.parametrize("seed", [-5, 2**70 + 3])
def test_any_seed_is_kept(voyage, seed):
    state = voyage.start(seed, "Voyage")
    assert future(loads(dumps(state), voyage).state) == future(state)


def test_a_sample_is_refused(voyage):
    with pytest.raises(UsageError, match="sample"):
        dumps(answer(voyage.start(1, "Voyage").sample(0, 1), "0"))


def test_m15_any_scenario_starts_from_a_stated_campaign_state(tmp_path):
    pack = """\
pack "Trial" for Seafarers, language 1
campaign "Try the Strait", like Voyage:
    first: Strait
    setup:
        set gold to 40
        put Chart in (player 2).hand
"""
    (tmp_path / "trial.rules").write_text(pack, encoding="utf-8")
    state = load(VOYAGE, [tmp_path]).start(1, "Try the Strait")
    view = state.view(1)
    assert (view["scenario"], view["fields"]["gold"]) == ("Strait", 40)
    assert view["things"]["Chart"]["place"] == "Player 2's hand"
    # It goes on as the Voyage does, which plays a lost scenario again, and it saves with its pack.
    state = loads(dumps(answer(state, "Plan", "Plan", "Founder"))).state
    assert (state.view(0)["scenario"], state.view(0)["fields"]["gold"]) == ("Strait", 38)
    assert answer(state, "Plan", "Plan", "Sail on").view(0)["scenario"] == "Island"
