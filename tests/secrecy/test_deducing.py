"""A sample fits all that the seat has seen, may be anything that does, and owes nothing to the truth."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

import pytest
from deduction_games import DEDUCTION_GAMES, tricks

from rulewright.compiler.saves import dumps, loads

pytestmark = pytest.mark.slow

RULES = DEDUCTION_GAMES | {"a whole deck": tricks(4, 13, 13)}
# The rival's only legal card is played without a decision, before the first.
FORCED = """
game "Forced", language 1:
    players: 2
    setup:
        shuffle deck
        put top 3 of deck in (player 2).hand
    play:
        player 2 chooses card from (player 2).hand where can player 2 plays it
        player 2 plays card
        player 1 may "Go on": tie
kind Card
card Heart:
    copies: 3
card Club:
    copies: 5
kind Player:
    hand: pile of Card, secret
state:
    deck: pile of Card = Card, hidden
    trick: pile of Card
action (seat: Player) plays (card: Card): put card in trick
rule "Follow hearts":
    cannot seat plays Club, if Heart is in seat.hand
"""


@pytest.fixture(scope="module")
def game(compile_rules):
    return cache(lambda name: compile_rules(RULES[name]))


def pick(state, *labels):
    for label in labels:
        state.choose([str(option) for option in state.decision.options].index(str(label)))
    return state


def pile(state, seat, name="hand"):
    piles = state.view(seat)["piles"]
    return next(
        each["things"] for each in piles if (each["name"], each["owner"]) == (name, f"Player {seat + 1}")
    )


def secret(state, seat, name):
    return state.view(seat)["things"][f"Player {seat + 1}"]["fields"][name]


def suit(card):
    return card.split()[-1]


def rank(card):
    return int(card.split()[0])


def positions(game, seeds):
    """Every decision of some random games."""
    for seed in seeds:
        state, random = game.start(seed, narrate=True), Random(seed)
        while state.decision is not None:
            yield state
            state.choose(random.randrange(len(state.decision.options)))


def voids_in(state):
    """By seat, the suits that it has failed to follow."""
    voids, led = {seat: set() for seat in range(state.players)}, None
    for line in state.story(0):
        seat = int(line.split()[1]) - 1
        led = led if seat else suit(line)
        voids[seat] |= {led} - {suit(line)}
    return voids


def test_a_card_that_was_forced_tells_of_a_void_and_of_nothing_more(compile_rules):
    game, hearts = compile_rules(FORCED), {"Club": set(), "Heart": set()}
    for seed in range(14):
        state = game.start(seed, narrate=True)
        hands = (pile(state.sample(0, each), 1) for each in range(40))
        hearts[suit(state.story(0)[0])] |= {sum("Heart" in card for card in hand) for hand in hands}
    assert hearts == {"Club": {0}, "Heart": {0, 1, 2}}


@pytest.mark.parametrize("name", ["voids", "a whole deck"])
def test_no_sample_gives_a_seat_a_suit_that_it_has_shown_out_of(game, name):
    checked = 0
    for state in positions(game(name), range(4)):
        voids = voids_in(state)
        for sample in (state.sample(state.decision.player, seed) for seed in range(4)):
            assert all(suit(card) not in voids[seat] for seat in voids for card in pile(sample, seat))
        checked += any(voids[seat] for seat in voids if seat != state.decision.player)
    assert checked > 5


def test_every_hand_that_a_void_allows_is_about_as_likely(game):
    state = next(
        each
        for each in positions(game("voids"), range(30))
        if each.decision.player == 0
        and len(pile(each, 0)) == 2
        and len(voids_in(each)[1]) == 1
        and not voids_in(each)[2]
    )
    unknown = [card for card in state.schema.keys if " of " in card and card not in state.view(0)["things"]]
    hands = set(combinations(sorted(card for card in unknown if suit(card) not in voids_in(state)[1]), 2))
    counts = Counter(tuple(sorted(pile(state.sample(0, seed), 1))) for seed in range(40 * len(hands)))
    # Each is expected 40 times, with a standard deviation of 6.
    assert set(counts) == hands and all(15 < count < 65 for count in counts.values())


def test_a_rival_is_offered_what_its_sampled_hand_allows(game):
    for state in positions(game("voids"), range(3)):
        if state.decision.player == 1:
            sample, led = state.sample(0, 1), suit(state.story(0)[-1])
            alike = [card for card in pile(sample, 1) if suit(card) == led]
            assert sorted(map(str, sample.decision.options)) == sorted(alike or pile(sample, 1))


def test_only_the_card_that_a_rival_drew_can_match_the_suit_that_it_lacked(game):
    drew = 0
    for seed in range(16):
        state = game("shedding").start(seed, narrate=True)
        while state.decision.player == 0:
            state.choose(0)
        if len(pile(state, 1)) == 4:
            led = suit(next(each["things"] for each in state.view(0)["piles"] if each["name"] == "table")[0])
            counts = {sum(suit(card) == led for card in pile(state.sample(0, n), 1)) for n in range(40)}
            seen = sum(suit(card) == led for card in state.view(0)["things"])
            assert counts == ({0, 1} if seen < 4 else {0})
            drew += 1
    assert drew > 2


def test_a_hand_fits_what_its_holder_asked_for_and_answered(game):
    for state in positions(game("asking"), range(3)):
        lines = [line.split() for line in state.story(0) if "asks" in line]
        for ranks in ([*map(rank, pile(state.sample(0, seed), 1))] for seed in range(5)):
            for _, asker, _, _, wish, _, _, found in lines:
                assert int(wish) in ranks if asker == "2" else ranks.count(int(wish)) == int(found)


def test_a_hand_that_was_passed_on_is_remembered_but_not_what_was_taken_from_it(game):
    state = game("draft").start(1)
    first = set(pile(state, 0))
    for _ in range(6):
        state.choose(0)
    passed = first - set(pile(state, 0, "kept"))
    samples = [state.sample(0, seed) for seed in range(30)]
    assert all(set(pile(each, 2)) < passed < {*pile(each, 2), *pile(each, 1, "kept")} for each in samples)
    assert len({frozenset(pile(each, 2)) for each in samples}) == 3


def test_a_card_that_was_shuffled_back_is_in_a_hand_only_if_it_could_have_been_drawn(game):
    state = game("redealing").start(1, narrate=True)
    for _ in range(4):
        state.choose(0)
    played = set(re.findall(r"\d of \w+", state.story(0)[0]))
    for seat in (0, 1):
        counts = {len(played.intersection(pile(state.sample(seat, n), 1 - seat))) for n in range(150)}
        assert len(played) == 4 and counts == {0, 1, 2}


def test_a_sample_after_a_new_deal_owes_nothing_to_a_card_that_a_rival_has_sealed(game):
    state = game("redealing").start(1)
    for _ in range(4):
        state.choose(0)
    twins = [pick(state.copy(), option) for option in state.decision.options]
    assert len({repr([each.sample(1, seed).contents for seed in range(5)]) for each in twins}) == 1


def test_a_hand_that_only_its_holder_cannot_see_fits_the_hints(game):
    for seed in range(4):
        state = pick(game("fireworks").start(seed), "Red")
        hands = [state.sample(1, n).view(0)["piles"][1]["things"] for n in range(30)]
        assert pile(state, 1) == [None] * 3
        for at, cards in enumerate(zip(*hands, strict=True), 1):
            hues = {"Red"} if at in secret(state, 1, "hint") else {"Green", "Blue"}
            assert {card.split()[0] for card in cards} == hues


def test_a_sample_may_stop_partway_through_the_sealed_choices_of_a_rival(compile_rules):
    selling = 'seat may "Sell": put card on table\n                otherwise: put card in seat.kept'
    game = compile_rules(RULES["draft"].replace("put card in seat.kept", selling))
    for state in positions(game, [1]):
        sample = state.sample(0, 1)
        assert sample.view(0) == state.view(0)
        sample.play_out(1, 100)
        assert sample.outcome is not None


def test_an_unseen_figure_shows_neither_its_facing_nor_what_it_covers(game):
    starts = (game("fleets").start(1, narrate=True) for _ in range(2))
    one, other = (pick(*each) for each in zip(starts, ("North", "East"), ("a1", "c2"), strict=True))
    assert (one.view(1), one.story(1)) == (other.view(1), other.story(1))
    assert one.view(1)["things"]["Buoy"]["facing"] == 90 and one.story(1)[-1] == "Buoy turned to face East"
    assert sorted(other.view(0)["things"]["Sloop"]["covers"]) == ["b2", "c2"]
    assert pick(other, "a1", "a2").view(1)["things"]["Sloop"]["facing"] == 90


def test_an_unseen_figure_may_lie_any_way_that_a_hit_allows(game):
    state = pick(game("fleets").start(1), "North", "b1", "b2")
    covers = {frozenset(state.sample(1, n).view(0)["things"]["Sloop"]["covers"]) for n in range(60)}
    assert covers == {frozenset(["b2", each]) for each in ("b1", "b3", "a2", "c2")}


def marks(guess, code):
    black = sum(one == other for one, other in zip(guess, code, strict=True))
    return black, (Counter(guess) & Counter(code)).total() - black


def code_in(state):
    (field,) = (each for each in state.schema.fields if each.name == "code")
    return tuple(field.read(state, 0))


@pytest.mark.parametrize("count", [1, 3])
def test_codes_are_just_those_that_fit_every_answer(game, count):
    guesses = [(1, 1, 2, 2), (3, 4, 4, 5), (6, 5, 3, 1)][:count]
    state = pick(game("mastermind").start(1), *(peg for guess in guesses for peg in guess))
    assert "code" in state.view(0)["unknown"] and "code" not in state.view(0)["fields"]
    codes = product(range(1, 7), repeat=4)
    fitting = {
        code for code in codes if all(marks(each, code) == marks(each, code_in(state)) for each in guesses)
    }
    drawn = {code_in(state.sample(0, seed)) for seed in range(100)}
    assert drawn <= fitting and len(drawn) >= min(len(fitting), 50)


def runner(state, seat=0):
    return state.view(seat)["things"]["Runner"]["place"]


def test_a_fugitive_is_seen_only_by_its_controller_until_it_is_revealed(game):
    state = pick(game("fugitive").start(1, narrate=True), "d4", "b1")
    assert (runner(state), runner(state, 1)) == ("d4", None)
    assert state.view(1)["things"]["Runner"]["unknown"] == ["space"]
    assert [state.view(seat)["board"]["spaces"]["d4"]["things"] for seat in (0, 1)] == [["Runner"], []]
    assert state.story(0)[1:] == ["Runner fled to d4", "Runner moved to d4", "Hound moved to b1"]
    assert state.story(1)[1:] == [each.replace("d4", "something hidden") for each in state.story(0)[1:]]
    pick(state, "e4", "a1", "e5", "a2")
    assert runner(state, 1) == "e5" and state.story(1)[-1] == "Runner is at e5"
    assert runner(pick(state, "d5"), 1) is None


def test_a_fugitive_that_is_moved_step_by_step_leaves_no_route_behind(compile_rules):
    walking = RULES["fugitive"].replace(
        "Runner flees to there", "as Runner: move Runner at least 2 and at most 2"
    )
    start = pick(compile_rules(walking).start(1, narrate=True), "d4")
    one, other = pick(start.copy(), "b3"), pick(start.copy(), "d3")
    assert (one.view(1), one.story(1)) == (other.view(1), other.story(1))
    ends = [pick(one, "b4"), pick(other, "e3")]
    places, others = ([runner(each.sample(1, seed)) for seed in range(40)] for each in ends)
    assert places == others and len(set(places)) > 10


def test_a_fugitive_may_be_wherever_the_tickets_allow(game):
    state = pick(game("fugitive").start(1), "d4", "b2", "d3", "c2")
    spaces, places = set(product(range(5), repeat=2)), {(2, 2)}
    for ticket, hound in ((0, (1, 1)), (1, (2, 1))):
        near = {(x, y) for x, y in spaces for a, b in places if max(abs(x - a), abs(y - b)) == 1}
        places = {each for each in near if sum(each) % 2 == ticket} - {hound}
    assert {runner(state.sample(1, seed)) for seed in range(200)} == {
        f"{'abcde'[x]}{y + 1}" for x, y in places
    }


def test_a_seat_keeps_its_own_dice_and_the_others_are_rolled_again(game):
    state = pick(game("liar's dice").start(1), 30, "Liar", 4)
    samples = [state.sample(1, seed) for seed in range(40)]
    assert all(secret(each, 1, "dice") == secret(state, 1, "dice") for each in samples)
    assert len({tuple(secret(each, 0, "dice")) for each in samples}) > 15


def test_a_sample_ignores_what_rivals_sealed_and_how_many_answers_they_gave(game):
    states = [pick(game("programs").start(1), *labels, "Left") for labels in (["Done"], ["Ahead", "Right"])]
    assert states[0].view(1) == states[1].view(1)
    drawn = [[pick(state.sample(1, seed), "Done", "Done") for seed in range(60)] for state in states]
    assert all(secret(each, 1, "program") == ["Left"] for each in drawn[0])
    one, other = ([tuple(secret(each, 0, "program")) for each in samples] for samples in drawn)
    assert one == other and {len(each) for each in one} == {0, 1, 2}


def test_bids_that_were_revealed_leave_the_other_secrets_open(game):
    state = pick(game("sealed auction").start(1), 3, 17, 0, 9, 2, 2, 11, 5)
    samples = [state.sample(0, seed) for seed in range(30)]
    assert all(each.view(0) == state.view(0) for each in samples)
    assert {secret(each, 1, "goal") for each in samples} == {1, 2, 3}


def test_a_resumed_game_remembers_as_much(game):
    state = next(
        each for each in positions(game("voids"), range(30)) if voids_in(each)[1] and voids_in(each)[2]
    )
    resumed = loads(dumps(state), game("voids")).state
    assert all(resumed.sample(0, seed).contents == state.sample(0, seed).contents for seed in range(10))


def test_a_sample_that_is_played_on_remembers_as_much(game):
    state = next(
        each
        for each in positions(game("a whole deck"), range(9))
        if voids_in(each)[1] and not each.decision.player
    )
    sample = state.sample(0, 1)
    sample.choose(0)
    hands = [pile(sample.sample(0, seed), 1) for seed in range(10)]
    assert all(suit(card) not in voids_in(state)[1] for hand in hands for card in hand)


@pytest.mark.parametrize("name", DEDUCTION_GAMES)
def test_a_sample_looks_the_same_to_its_seat_and_plays_to_the_end(game, name):
    for count, state in enumerate(positions(game(name), [2])):
        seat, other = count % state.players, (count + 1) % state.players
        if count < 8:
            sample = state.sample(seat, count)
            assert sample.view(seat) == state.view(seat) and sample.sample(other, 1).view(
                other
            ) == sample.view(other)
            sample.play_out(1, 1_000)
            assert sample.outcome is not None
