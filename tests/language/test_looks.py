"""What a view tells a table to draw."""

RULES = """
    game "Looks", language 1:
        players: 1
        play: may "Go on": win
    kind Token
    token Coin:
        symbol: "c"
    rule "Gilt":
        change Coin.symbol, if scenario is Vault: set it to "C"
    campaign Tour:
        first: Vault
    scenario Vault:
        state:
            locks: number = 2, shown
    scenario Street:
        text: "Outside."
"""


def test_a_scenarios_own_field_is_shown_only_there(compile_rules):
    game = compile_rules(RULES)
    assert [game.start(scenario=name).view(0)["shown"] for name in ("Vault", "Street")] == [["locks"], []]


def test_a_rule_may_change_a_symbol(compile_rules):
    game = compile_rules(RULES)
    coins = [game.start(scenario=name).view(0)["things"]["Coin"] for name in ("Vault", "Street")]
    assert [coin["fields"]["symbol"] for coin in coins] == ["C", "c"]


def test_the_campaign_being_played_is_in_play(compile_rules):
    game = compile_rules(RULES)
    tours = [game.start(scenario=name).view(0)["things"]["Tour"] for name in ("Tour", "Vault")]
    assert [tour["in_play"] for tour in tours] == [True, False]


def test_a_view_has_a_spaces_computed_flags(compile_rules):
    game = compile_rules(
        RULES + "        board: 2 by 1\n    kind Space:\n        kerb: yes/no = this.column is 2, computed\n"
    )
    spaces = game.start(scenario="Street").view(0)["board"]["spaces"]
    assert [space["fields"]["kerb"] for space in spaces.values()] == [False, True]


def test_a_field_is_in_view_even_if_its_kind_has_map_in_its_name(compile_rules):
    game = compile_rules(
        RULES + "    kind Roadmap is one of Coast\n    state:\n        route: Roadmap = Coast, shown\n"
    )
    assert game.start(scenario="Street").view(0)["fields"]["route"] == "Coast"
