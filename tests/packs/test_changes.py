"""Each thing that a pack can change, and what it is told when it gets that wrong."""

import pytest
from mistakes.authoring import assert_points_at_marks, refusal, total, wording, write

from rulewright.compiler import load
from rulewright.workbench.tools.examples import load_with_examples, run_examples

SIZES = "table (card: Card) in size (size: Size):"
WALLS = "Space where it.wall"

CHANGES = {
    "kind": ("change kind Card:\n    cost: 4, was 1", "Bread.cost is 4 and Apple.cost is 3"),
    "state": ("change state:\n    tax rate: 5, was 2", "tax rate is 5"),
    "unsaid": ("change state:\n    total: 5, was 0", "total is 5"),
    "game": ("change game:\n    setup: note 4", "total is 4"),
    "marked": (
        "change card Apple:\n    cost, errata: 4, was 3\n    copies: 1, was 2, errata",
        "Apple.cost is 4",
    ),
    "inherited": ("card Pear, like Apple\nchange card Pear:\n    cost: 4, was 3", "Pear.cost is 4"),
    "worked out": ("change state:\n    tax rate: 9 / 2 + 7 modulo 4", "tax rate is 7"),
    "deck": ("card Dates\nadd Dates to shelf", "shelf.cost is [1, 1] and Dates is in shelf"),
    "out of a deck": ("remove Bread from shelf", "shelf is empty"),
    "list": ("add 3, 4 to queue\nremove 1 from queue", "queue is [2, 3, 4]"),
    "out of a field": ("remove Bread from partners of Apple", "no Apple.partners"),
    "enumeration": ("size Huge", "Size is [Small, Large, Huge]"),
    "exit": ("scenario Noon\nadd Noon to exits of Morning", "Morning.exits is [Evening, Noon]"),
    "no thing": ("remove card Cheese", "Card.cost is [3, 3, 1]"),
    "cell": (
        f"change {SIZES}\n    | card | size | weight |\n    | Apple | Large | 5, was 2 |",
        "weight of Apple in size Large is 5 and stock of Apple in size Large is 20 "
        "and weight of Apple in size Small is 1",
    ),
    "row": (
        f"add to {SIZES}\n    | card | size | weight | stock |\n    | Bread | Small | 6 | 7 |",
        "stock of Bread in size Small is 7",
    ),
    "space": ('change scenario Morning:\n    space a2: "#", was "."\n    space b1: .', f"({WALLS}) is [a2]"),
    "named map": ('change map Stalls:\n    space c2: "#"', f"({WALLS}) is [b1, c2]"),
    "redrawn": ("change map Stalls:\n    | # .", f"({WALLS}) is [a1] and number of Space is 2"),
    "layer": ("add Cart to map of Morning", f"({WALLS}) is [b1, a2]"),
    "later layer": (
        'add Cart to map of Morning\nchange scenario Morning:\n    space a2 of layer 2: ".", was "#"',
        f"({WALLS}) is [b1]",
    ),
    "value": ("replace value price of (card: Card): card.cost * 2", "price of Apple is 6"),
    "any values": (
        "change values:\n    | name | field | was | value |\n    | Apple | cost | 3 | 9 |\n"
        "    | Card | cost | 1 | 8 |\n"
        "    | Apple / Large | stock | 20 | 7 |\n    | | tax rate | 2 | 6 |\n"
        "    | | lucky numbers | 3, 7 | 4, 5 |\n"
        "    | Cheese | cost | 5 | |",
        "Card.cost is [9, 9, 8, 5] and stock of Apple in size Large is 7 "
        "and tax rate is 6 and lucky numbers is [4, 5]",
    ),
}


def proof(market, folder, *steps):
    write(folder, 'example "Proof":\n' + "".join(f"    {step}\n" for step in steps), "proof.rules")
    [result] = run_examples(load_with_examples(market, [folder]), "Proof")
    return result


@pytest.mark.parametrize(("body", "condition"), CHANGES.values(), ids=CHANGES)
def test_a_change_takes_effect(market, pack, body, condition):
    result = proof(market, pack("Errata", body), f"then {condition}")
    assert result.passed, str(result)


def test_a_scenarios_change_to_a_shared_map_is_its_own(market, pack):
    folder = pack("Errata", CHANGES["space"][0])
    assert proof(market, folder, "scenario: Evening", f"then ({WALLS}) is [b1]").passed


def test_a_replaced_action_keeps_the_rules_about_it(market, pack):
    assert total(load(market, [pack("Errata", "replace action bell: note 9")]).start()) == 912


def test_two_packs_add_lines_to_one_effect(market, pack):
    packs = [pack(name, f"add to setup of Morning: note {digit}") for name, digit in (("B", 8), ("A", 7))]
    game = load(market, packs)
    assert [total(game.start(scenario=name)) for name in ("Morning", "Evening")] == [7812, 12]


def test_two_packs_may_both_drop_an_example(market, pack):
    packs = [pack(name, 'remove example "An Apple costs 3"') for name in ("One", "Other")]
    assert [each.name for each in load_with_examples(market, packs).schema.examples] == [
        "There are four cards"
    ]


def test_a_pack_changes_the_number_of_players(market, pack):
    assert load(market, [pack("Crowd", "change game:\n    players: 1 to 3, was 1")]).players == range(1, 4)


@pytest.mark.parametrize(
    ("body", "morning", "evening"),
    [
        ('replace rule "First", if scenario is Evening:\n    after bell: note 7', 12, 72),
        ('remove rule "First", unless scenario is Evening', 2, 12),
    ],
)
def test_a_rule_is_replaced_only_while_the_condition_holds(market, pack, body, morning, evening):
    game = load(market, [pack("Errata", body)])
    assert [total(game.start(scenario=name)) for name in ("Morning", "Evening")] == [morning, evening]


def test_the_later_of_two_conditions_wins(market, pack):
    packs = [
        pack("Sooner", 'replace rule "First", if tax rate is 2:\n    after bell: note 7'),
        pack(
            "Later",
            'replace rule "First", if scenario is Evening:\n    after bell: note 8',
            'follows: "Sooner"',
        ),
    ]
    game = load(market, packs)
    assert [total(game.start(scenario=name)) for name in ("Morning", "Evening")] == [72, 82]


def test_a_condition_also_suspends_a_clause_about_its_own_thing(market, pack):
    adding = """
        action weigh (card: Card): note 5
        rule "Weighing": after bell: weigh Plum
        card Plum:
            rule "Heavy": after weigh this: note 6
    """
    lighter = pack("Lighter", 'remove rule "Heavy", if scenario is Evening', 'needs: "Plums"')
    game = load(market, [pack("Plums", adding), lighter])
    assert [total(game.start(scenario=name)) for name in ("Morning", "Evening")] == [1256, 125]


def results(market, folder):
    return {each.name: each.passed for each in run_examples(load_with_examples(market, [folder]))}


def test_errata_supersede_the_example_that_they_break(market, pack):
    change = "change card Apple:\n    cost: 4\n"
    assert results(market, pack("Errata", change))["An Apple costs 3"] is False
    superseded = pack("Errata", change + 'replace example "An Apple costs 3":\n    then Apple.cost is 4')
    assert results(market, superseded) == {"An Apple costs 3": True, "There are four cards": True}
    removed = pack("Errata", change + 'remove example "An Apple costs 3"')
    assert results(market, removed) == {"There are four cards": True}


def test_a_games_example_does_not_count_a_packs_things(market, pack):
    assert results(market, pack("More", "card Dates"))["There are four cards"]
    assert not results(market, pack("More", "change card Apple:\n    copies: 3"))["There are four cards"]


@pytest.mark.parametrize(
    ("body", "words", "shows_the_game"),
    [
        ("change state:\n    tax rate: 5, was »3", "is 2, not 3", True),
        ("change state:\n    tax rate: »1 / 0", "divided by 0", False),
        ("change state:\n    »tax rat: 5", "`tax rate`", False),
        ("change kind Card:\n    cost: 5, was »3", "is 1, not 3", True),
        (
            f"change {SIZES}\n    | card | size | weight |\n    | Apple | Large | 5, was »3 |",
            "is 2, not 3",
            True,
        ),
        (f"change {SIZES}\n    | card | size | weight |\n    | »Bread | Large | 5 |", "add to table", True),
        (
            f"add to {SIZES}\n    | card | size | weight | stock |\n    | »Apple | Large | 5 | 1 |",
            "same keys",
            True,
        ),
        ("»change table (card: Card) by size (size: Size)«:\n    | card |", "in size", False),
        ('change scenario Morning:\n    space a1: "#", was »"#"', 'is ".", not "#"', True),
        ('change scenario Morning:\n    space »d9: "#"', "a1 to c2", True),
        ('change scenario Morning:\n    space a1: »"?"', "legend", False),
        ('change map »Stals:\n    space a1: "#"', "`Stalls`", False),
        ('legend:\n    »"#": note 1', "already use", True),
        ("remove »Cheese from partners of Apple", "isn't in", False),
        ("»add Huge to Size«", "size Huge", False),
        ("replace »action bel«: note 9", "action bell", False),
        ("replace »action audit«: note 9", "inner part", True),
        ("replace »action win«: note 9", "inner part", True),
        ('»change rule "First"«:\n    after bell: note 1', "replace rule", False),
        ("change values:\n    | name | field | value |\n    | »Aple | cost | 1 |", "`Apple`", False),
        ("change values:\n    | name | field | value |\n    | Apple | »cots | 1 |", "`cost`", False),
    ],
)
def test_a_wrong_change_is_located(market, pack, body, words, shows_the_game):
    folder = pack("Wrong", body)
    error = refusal(market, [folder])
    assert_points_at_marks(error, pack.texts["Wrong"], folder / "pack.rules")
    [found] = error.diagnostics
    assert words in wording(found)
    assert bool(found.related) == shows_the_game


def test_removing_a_thing_that_is_still_named_shows_both_places(market, pack):
    folder = pack("Less", "remove card Bread")
    for found in refusal(market, [folder]).diagnostics:
        assert found.place.file == str(market / "game.rules") and "Bread" in found.place.source_line
        assert [each.place.file for each in found.related] == [str(folder / "pack.rules")]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *((CHANGES[name][0],) * 2 for name in ("game", "value", "redrawn")),
        (
            CHANGES["cell"][0],
            "change values:\n    | name | field | value |\n    | Apple / Large | weight | 7 |",
        ),
        ("change card Cheese:\n    cost: 2", "remove card Cheese"),
        (CHANGES["named map"][0], CHANGES["redrawn"][0]),
        ('change scenario Morning:\n    space a1: "#"',) * 2,
        ('change scenario Morning:\n    space a1: "#"', "change scenario Morning:\n    map: Cart"),
        ("change scenario Morning:\n    map: Cart", 'change scenario Morning:\n    space a1: "#"'),
        ("legend:\n    X: note 1",) * 2,
    ],
)
def test_two_packs_that_change_one_thing_are_both_shown(market, pack, one, other):
    packs = [pack("One", one), pack("Other", other)]
    [found] = refusal(market, packs).diagnostics
    assert found.code == "conflict"
    assert {found.place.file, *(each.place.file for each in found.related)} == {
        str(each / "pack.rules") for each in packs
    }


def test_two_packs_may_change_different_spaces_and_cells(market, pack):
    packs = [
        pack("One", f'change scenario Morning:\n    space a1: "#"\n{CHANGES["cell"][0]}'),
        pack(
            "Other",
            f'change scenario Morning:\n    space c1: "#"\nchange {SIZES}\n'
            "    | card | size | stock |\n    | Apple | Large | 1 |",
        ),
    ]
    spaces = load(market, packs).start().view(0)["board"]["spaces"]
    assert [name for name, space in spaces.items() if space["fields"]["wall"]] == ["a1", "b1", "c1"]


@pytest.mark.parametrize(
    ("least", "fits"), [("1", True), ("1.10.0", True), ("1.9", True), ("1.11", False), ("2", False)]
)
def test_a_pack_may_need_a_least_version(market, pack, least, fits):
    packs = [pack("Base", "", "version: 1.10"), pack("User", "", f'needs: "Base" version {least}')]
    if fits:
        assert load(market, packs).title == "Trial"
    else:
        [found] = refusal(market, packs).diagnostics
        assert "is version 1.10" in found.message and found.related


def test_a_mistake_in_a_sheet_names_its_row_and_column(market, pack):
    folder = pack("Sheet", 'table of Card, from "cards.csv"')
    write(folder, 'My cards\n\nName;Text;Cost\nDates;"Two\nlines";1\nEggs;;cheap\n', "cards.csv")
    [found] = refusal(market, [folder]).diagnostics
    assert found.message.startswith("In row 5, column C: ")


def test_a_replaced_action_keeps_every_condition_however_short_the_original(market, pack):
    conditions = "    requires total >= 0\n    requires tax rate > 0\n    requires tax rate > 100\n"
    silenced = pack("Silence", f'replace action bell:\n{conditions}    say "Dong"')
    assert total(load(market, [silenced]).start()) == 0
