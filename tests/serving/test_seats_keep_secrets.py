"""Two games that differ only in one seat's secrets send the same bytes to everybody else."""

import itertools
import json
import random
import re

import pytest

from rulewright.compiler import load
from rulewright.runtime.pieces import SPECTATOR

from .guests import Party

RANKS = ("Jack", "Queen", "King")
VILLAGE = """
game "Village", language 1:
    players: 3
    setup:
        set (a random Player).wolf to yes
    play:
        for each seat in Player where it.wolf:
            seat chooses gait from Gait, asking "How do you prowl?"
            set seat.gait to gait
            seat chooses crop from Crop, asking "What do you trample?"
            set trampled to crop
        player 1 chooses suspect from Player, asking "Who is the wolf?"
        if suspect.wolf: player 1 wins
        otherwise: player 2 wins
kind Crop is one of Barley, Oats
kind Gait is one of Creep, Run
kind Player:
    wolf: yes/no, hidden
    gait: Gait or nothing, hidden
state:
    trampled: Crop or nothing, shown
"""


def pry(guest, things=(), fields=()):
    """Asks all that a page can ask."""
    for line in range(len(guest.story) + 1):
        guest.post("snapshot", line=line)
    for thing in things:
        guest.post("look", thing=thing)
    for thing, name in fields:
        guest.post("why-value", thing=thing, name=name)
    guest.post("why-line", line=max(0, len(guest.story) - 1))
    guest.post("offers")


def card_of(state, seat):
    (card,) = (rank for rank in RANKS if rank in state.view(seat)["things"])
    return card


@pytest.mark.slow
def test_a_card_that_is_folded_is_never_sent_to_anybody_else(serve):
    game = load("kuhn-poker")
    deals = {tuple(card_of(game.start(seed), seat) for seat in (0, 1)): seed for seed in range(40)}
    sent = []
    for rivals_card in ("Jack", "King"):
        party = Party(serve, "kuhn-poker", "", "", seed=deals["Queen", rivals_card])
        first, second = party.seats
        first.do("hint")
        for mover, label in ((first, "Bet"), (second, "Pass")):
            mover.choose(label)
            party.settle()
            for guest in (first, party.watcher):
                pry(guest, (*RANKS, "Player 2"), [(rank, "rank") for rank in RANKS])
        first.post("why-over")
        assert first.page["ending"] and rivals_card in second.everything()
        assert not re.search("Jack|Queen|King", "".join(party.host.pushed + party.watcher.pushed))
        sent.append([first.everything(), party.watcher.everything()])
    assert sent[0] == sent[1]


def test_a_sealed_bid_is_not_sent_before_it_is_revealed(serve):
    sent = []
    for bid in ("3", "41"):
        party = Party(serve, "oshi-zumo", "", "")
        first, second = party.seats
        first.choose(bid)
        party.settle()
        pry(second, ["Player 1"])
        # The first seat's own question is still the game's, but it has been answered.
        assert first.page["waiting"] == {"for": "Player 2", "why": "seat"}
        assert first.post("choose", option=0)[0] == first.post("offers")[0] == 400
        sent.append([second.everything(), party.watcher.everything()])
    assert sent[0] == sent[1]


@pytest.mark.slow
def test_nothing_tells_who_is_asked_in_secret_or_how_far_they_have_got(serve, tmp_path):
    (tmp_path / "village").mkdir()
    (tmp_path / "village" / "game.rules").write_text(VILLAGE.lstrip(), encoding="utf-8")
    game = load(tmp_path / "village")
    seeds = {game.start(seed).decision.player: seed for seed in range(30)}
    sent = []
    for wolf, moves in ((1, ["Creep"]), (2, ["Run", "undo", "Creep", "undo", "Run"])):
        party = Party(serve, tmp_path / "village", "", "", "", seed=seeds[wolf])
        villager = party.seats[0]
        for move in moves:
            party.seats[wolf].do("undo") if move == "undo" else party.seats[wolf].choose(move)
            party.settle()
        assert villager.page["waiting"] == {"for": "somebody", "why": "seat"}
        pry(villager, ["Player 2", "Player 3"], [("Player 2", "wolf"), ("Player 3", "gait")])
        assert (
            villager.post("undo")[0]
            == villager.post("hint")[0]
            == villager.post("choose", option=0)[0]
            == 400
        )
        party.seats[wolf].choose("Oats")
        party.settle()
        assert villager.page["decision"]["prompt"] == "Who is the wolf?"
        villager.choose("Player 1")
        party.settle()
        party.seats[wolf].do("undo")
        party.settle()
        assert villager.proposal["by"] is None
        hosts = re.sub(r'"saveFile":"[^"]*"', "", party.host.everything())
        sent.append([villager.everything(), party.watcher.everything(), hosts])
    assert sent[0] == sent[1]


@pytest.mark.slow
def test_in_a_hand_of_euchre_no_page_names_a_card_that_its_seat_has_not_seen(serve):
    party, chance = Party(serve, "euchre", "", "", "", ""), random.Random(1)
    session = party.served.table.session
    schema = session.state.schema
    watching = [*enumerate(party.seats), (SPECTATOR, party.watcher), (SPECTATOR, party.host)]
    unseen = {guest: set(schema.hideable) for _, guest in watching}
    for _ in itertools.takewhile(lambda _: session.state.decision, range(14)):
        for seat, guest in watching:
            unseen[guest] -= {card for card in schema.hideable if session.state.knows(seat, card)}
        (mover,) = (guest for guest in party.seats if guest.options)
        mover.do("choose", option=chance.randrange(len(mover.options)))
        party.settle()
    for seat, guest in watching:
        hidden = [schema.keys[card] for card in unseen[guest] if not session.state.knows(seat, card)]
        pry(guest)
        assert hidden and not [card for card in hidden if json.dumps(card)[1:-1] in guest.everything()]


def test_the_link_of_a_bots_seat_only_watches(serve):
    party = Party(serve, "kuhn-poker", "", "random")
    assert party.seats[1].page["viewer"] is None
    assert not re.search("Jack|Queen|King", party.seats[1].everything())


def test_the_hosts_sandbox_is_dealt_afresh_and_the_seats_wait(serve):
    party = Party(serve, "kuhn-poker", "", "", seed=918273645)
    before = party.seats[0].page["table"]
    assert party.host.do("arrange")["mode"] == "arranging"
    assert party.served.table.sandbox.state.seed not in (918273645, 918273646)
    page = party.seats[0].catch_up()
    assert (page["table"], page["decision"], page["waiting"]["for"]) == (before, None, "the host")
    assert party.seats[0].post("choose", option=0)[0] == 400
    party.host.do("close-sandbox")
    assert party.seats[0].options == ["Pass", "Bet"]


def test_a_guest_gets_only_the_pictures_on_its_table(serve, duel):
    for name in ("knight.png", "spoiler.png"):
        (duel / name).write_bytes(b"\x89PNG\r\n\x1a\n" + b"\0" * 16)
    party = Party(serve, duel, "", "")

    def status(name):
        return party.served.request("GET", f"/picture?name={name}&token={party.seats[0].token}")[0]

    assert (status("knight.png"), status("spoiler.png")) == (200, 404)


def test_a_fault_is_shown_to_the_host_alone(serve, duel):
    party = Party(serve, duel, "", "")
    player = party.seats[0]
    status, reply = player.post("choose", option=player.options.index("Fumble"))
    assert (status, reply["problems"]) == (400, [])
    assert "lowest of" in json.dumps(party.host.catch_up()["faults"])
    party.settle()
    assert "game.rules" not in player.everything() and ".json" not in player.everything()
