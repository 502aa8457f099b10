"""The shipped games' kits hold all that play uses."""

import random
from collections import Counter
from functools import cache

import pytest
from reading import Kit

from rulewright.compiler import load
from rulewright.compiler.project.sources import read_sources
from rulewright.runtime.hooks import Observer
from rulewright.workbench.tools.printing.blocks import Part, Row
from rulewright.workbench.tools.printing.board_svg import svg_of
from rulewright.workbench.tools.printing.book import book_of

pytestmark = pytest.mark.slow
LARGE = ["crossroads", "crystal-quest", "dragon-battle"]


@cache
def book(game):
    return book_of(read_sources(game))


def named(entries, title):
    return next(each for each in entries if each.title == title)


class Moves(Observer):
    def __init__(self):
        self.things = set()

    def on_move(self, thing, place, on_top):
        self.things |= {thing} if place else set()


@pytest.mark.parametrize("name", [*LARGE, "spring-tide", "euchre", "havannah", "oshi-zumo", "kuhn-poker"])
def test_all_that_random_play_puts_anywhere_is_in_the_kit(name):
    game, moves, claimed, choices = load(name), Moves(), Counter(), random.Random(1)
    for scenario in game.scenarios:
        state = game.start(seed=1, scenario=scenario, players=game.players[-1])
        moves.things |= {thing for thing in range(game.schema.first_space) if state.place[thing]}
        state.observer = moves
        for _ in range(400):
            if state.decision:
                state.choose(choices.randrange(len(state.decision.options)))
        spaces = (state.view(0)["board"] or {"spaces": {}})["spaces"].values()
        claimed |= Counter(filter(None, (each["fields"].get("controller") for each in spaces)))
    used = Counter(game.schema.things[thing].name for thing in moves.things) + claimed
    printed = Counter()
    for each in book(name).counters:
        printed[each.name] += each.copies
    printed += Counter({each.title: each.copies for each in book(name).cards if each.thing})
    assert used and not used - printed


@pytest.mark.parametrize("name", LARGE)
def test_no_text_leaves_its_card(name):
    assert Kit(book(name).only([Part.cards])).strays(book(name).game) == []


def test_playing_cards_have_their_suits():
    jack, ace = (named(book("euchre").cards, title) for title in ("Jack of Hearts", "Ace of Spades"))
    assert (jack.symbol, ace.symbol) == ("♥", "♠") and jack.colour != ace.colour


def test_dragon_battle_has_its_headings():
    card, dragon = (
        named(book("dragon-battle").cards, "Fire Lance"),
        named(book("dragon-battle").sheets, "Duskmaw"),
    )
    headings = [each.cells for each in card.blocks + dragon.blocks if isinstance(each, Row) and each.heading]
    assert headings == [("Level", "1", "2", "3", "4"), ("Tier", "1", "2", "3")]


def test_crossroads_has_its_numerals():
    counters = book("crossroads").counters
    assert [(each.numeral, each.is_hidden) for each in counters if each.name == "Lock"] == [
        (n, False) for n in "123456"
    ]
    for element in ("Air", "Water", "Earth", "Fire"):
        assert [(each.numeral, each.is_hidden) for each in counters if each.name == element] == [
            (n, True) for n in "123"
        ]


def test_crystal_quest_has_its_crystals_dice_tiles_and_gifts():
    kit = book("crystal-quest")
    assert [named(kit.counters, hue).copies for hue in "Red Blue Green Yellow Purple White".split()] == [
        20
    ] * 6
    assert [side.symbol for side in named(kit.dice, "Face").cube] == "✸ ✸✸ ◆ ◆◆ ✿ ✿✿".split()
    assert 'class="seam"' in svg_of(named(kit.sheets, "Stop, Thief").boards[0])
    assert len(named(kit.mats, "Meadow").boards[0].spots) == 49
    assert "hangs from a key ring" in named(kit.cards, "Legendary armour").blocks[0].words
