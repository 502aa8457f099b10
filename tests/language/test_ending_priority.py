"""Only the language's own endings make an `as soon as` clause wait for the ordinary ones."""

RULES = """
    game "Purse", language 1:
        players: 1
        play: set alarm to yes
    state:
        alarm: yes/no
        gold: number = 5
    action lose (amount: number): lower gold by amount
    rule "Robbed":
        as soon as alarm: lose 2
    rule "Counted":
        as soon as alarm: set (player 1).score to gold
"""


def test_a_games_own_action_called_lose_keeps_its_place_in_the_order(compile_rules):
    assert compile_rules(RULES).start().outcome.scores == (3,)
