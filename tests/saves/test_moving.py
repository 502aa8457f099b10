"""After errata a save keeps its old rules, or moves to the new ones and says how."""

import pytest
from saving import TO_THE_STRAIT, VOYAGE, VOYAGE_RULES, answer, edited, future, views

from rulewright.compiler import SaveError, load
from rulewright.compiler.saves import dumps, loads

DUEL = """
game "Duel", language 1:
    players: 1
    play:
        shuffle deck
        may heal 1
        choose foe from Foe, asking "Whom?"
        add a random number from 1 to 6 to foe.harm
        may heal 2
        choose, asking "Last?":
            option "Flee": lose
            option "Strike": add 3 to Orc.harm
kind Foe:
    harm: number = 0, shown
foe Orc
foe Troll
kind Card
card Axe
card Bow
card Club
state:
    life: number = 5, shown
    armour: number = 0
    deck: pile of Card = [Axe, Bow, Club], shown
action heal (amount: number): add amount to life
"""


@pytest.fixture(scope="module")
def duel(compile_rules):
    return answer(compile_rules(DUEL).start(4), "Skip", "Troll", "Heal 2")


@pytest.fixture(scope="module")
def strait():
    return answer(load(VOYAGE).start(1, "Voyage"), *TO_THE_STRAIT)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("foe Orc\n", "foe Imp\nfoe Orc\n"),
        ("[Axe, Bow, Club]", "[Club, Axe, Bow]"),
        ("        may heal 1\n", "        choose only from [Axe]\n        may heal 1\n"),
        ("add amount to life", "\n    add amount to life\n    add 1 to heals\nstate:\n    heals: number"),
    ],
    ids=["another option", "another order", "a choice of one", "a new field"],
)
def test_errata_that_leave_the_past_alone_move_by_replay(compile_rules, duel, old, new):
    game = compile_rules(edited(edited(DUEL, old, new), "add 3", "add 30"))
    found = loads(dumps(duel), game)
    assert (found.how, found.game) == ("replayed", game)
    assert "moved to the current rules" in found.account
    view, was = found.state.view(0), duel.view(0)
    assert (view["piles"], view["things"]["Troll"]) == (was["piles"], was["things"]["Troll"])
    assert view["fields"]["life"] == 7
    # The next save holds the new rules, and dice that the new rules' own shuffle would not give.
    again = loads(dumps(found.state))
    assert (again.how, views(again.state)) == ("exact", views(found.state))
    assert answer(again.state, "Strike").view(0)["things"]["Orc"]["fields"]["harm"] == 30


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (
            "        may heal 1\n",
            "        may heal 9\n        may heal 1\n",
            '"Skip" would not be offered among',
        ),
        (
            "        may heal 1\n",
            "        may heal 1\n        may heal 1\n",
            'in place of the question "Whom?"',
        ),
        ("        add a", '        choose other from Foe, asking "Whom?"\n        add a', "after answer 2"),
        ("        may heal 2\n", "        may heal 2\n        may heal 2\n", 'the question "Last?"'),
        ("foe Troll", "foe Ogre", '"Troll" would not be an option'),
        ("add amount to life", "add 2 * amount to life", "the life would be different after answer 3"),
        (
            "        may heal 2",
            "        add 1 to armour\n        may heal 2",
            "the armour would be different",
        ),
        ("from 1 to 6", "from 11 to 16", "a roll could not have come out"),
        ("[Axe, Bow, Club]", "[Axe, Bow]", "different things would have been shuffled"),
        ("add amount to life", "set (player 2).score to 1", "a rule would fail"),
    ],
)
def test_m18_an_old_choice_never_lands_on_another_option(compile_rules, duel, old, new, why):
    game = compile_rules(edited(DUEL, old, new))
    found = loads(dumps(duel), game)
    assert found.how == "restarted"
    assert why in found.account
    assert 'So "Duel" starts again under the current rules.' in found.account
    assert views(found.state) == views(game.start(4))
    assert views(loads(dumps(duel)).state) == views(duel)


def test_a_campaign_falls_back_only_to_its_last_boundary(compile_rules, strait):
    game = compile_rules(edited(VOYAGE_RULES, "add stake to gold", "add 2 * stake to gold"))
    found = loads(dumps(answer(strait.copy(), "Gamble", "2")), game)
    assert found.how == "restarted"
    assert 'So "Strait" starts again under the current rules, with the campaign as it stood' in found.account
    assert "no place" not in found.account
    assert views(found.state) == views(strait)
    # The bargain of the first scenario still raises the toll.
    assert views(answer(found.state, "Plan")) == views(answer(strait.copy(), "Plan"))
    assert future(loads(dumps(found.state)).state) == future(found.state)


def test_what_the_new_rules_drop_or_add_is_told(compile_rules, strait):
    rules = edited(VOYAGE_RULES, "until the end of campaign", "until the end of scenario")
    rules = edited(rules, "blessed: yes/no, lasting", "blessed: yes/no")
    rules = edited(edited(rules, "Lamp, Chart]", "Lamp, Oar]"), "card Chart", "card Oar")
    found = loads(dumps(strait), compile_rules(rules))
    assert found.how == "restarted"
    for lost in ("`phase turn of (seat: Player): until the end of campaign`", "the blessed", "Chart in"):
        assert lost in found.account.partition("have no place for")[2]
    assert sum(len(pile["things"]) for pile in found.state.view(0)["piles"] if pile["name"] != "crew") == 5


def test_a_save_whose_scenario_is_gone_is_refused(compile_rules, strait):
    with pytest.raises(SaveError, match='no scenario called "Strait"'):
        loads(dumps(strait), compile_rules(edited(VOYAGE_RULES, "Strait", "Channel")))


def test_a_save_of_another_game_is_refused(duel):
    with pytest.raises(SaveError, match="a save of Duel, not of Seafarers"):
        loads(dumps(duel), load(VOYAGE))


def test_a_pack_that_is_left_out_is_named(tmp_path):
    (tmp_path / "extra.rules").write_text(
        "pack Extra for Seafarers, language 1\ncard Oar\n", encoding="utf-8"
    )
    state = answer(load(VOYAGE, [tmp_path / "extra.rules"]).start(1, "Harbour"), "Plan")
    found = loads(dumps(state), load(VOYAGE))
    assert found.how == "replayed"
    assert "without the pack extra" in found.account
