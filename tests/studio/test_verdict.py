"""Wilson's intervals: 1 of 30 gives 1% to 17%, 15 of 30 gives 33% to 67%, and 2 of 10 gives 6% to 51%."""

import pytest

from rulewright.workbench.studio.verdict import against_the_game, among_rivals
from rulewright.workbench.tools.playtest.findings import Rate


def rate(won, games, name="all", unfinished=0):
    return Rate(name, games + unfinished, won, games - won, 0, unfinished, None, (0, 1), False)


@pytest.mark.parametrize(
    ("won", "games", "words"),
    [
        (1, 30, "Too hard"),
        (15, 30, "Fair"),
        (29, 30, "Too easy"),
        (2, 10, "Probably too hard"),
        (8, 10, "Probably too easy"),
        (3, 6, "Perhaps fair"),
        (2, 2, "Too early to say"),
    ],
)
def test_the_words_are_no_surer_than_the_interval(won, games, words):
    assert against_the_game(rate(won, games)).words == words


def test_a_doubt_is_spelt_out():
    account = against_the_game(rate(2, 10)).account
    assert "between 6% and 51%" in account and "could also be fair" in account


def test_a_bot_that_never_won_proves_little():
    assert "People may find a way" in against_the_game(rate(0, 30)).account


def test_unfinished_games_are_not_losses():
    assert against_the_game(rate(0, 0, unfinished=9)) is None
    assert against_the_game(rate(15, 30, unfinished=200)).words == "Fair"


def test_among_rivals_only_the_wins_count():
    assert among_rivals([rate(10, 900, "Red"), rate(90, 900, "Blue")]).words == "Tilted to Blue"
    assert among_rivals([rate(200, 900, "Red"), rate(200, 900, "Blue")]).words == "Even"
    assert among_rivals([rate(0, 9, "Red"), rate(0, 9, "Blue")]) is None
