"""Packs change a game by name, in a defined order, and read nothing outside their folders."""

import itertools

import pytest
from mistakes.authoring import (
    assert_points_at_marks,
    labels,
    refusal,
    total,
    wording,
    write,
)

from rulewright.compiler import RulesError, load
from rulewright.compiler.loading import compile_cached
from rulewright.compiler.project.sources import read_sources


def card(game, name):
    return game.start().view(0)["things"][name]["fields"]


def changing_cost(cost):
    return f"change card Apple:\n    cost: {cost}"


def appending(name, digit):
    return f'rule "{name}":\n    after bell: note {digit}'


def test_a_pack_adds_things_and_leaves_the_game_alone(market, pack):
    extra = pack("Extra", "card Dates, like Apple:\n    cost: 8\nadd Dates to partners of Apple")
    game = load(market, [extra])
    assert sorted(labels(game.start())) == ["Apple", "Bread", "Cheese", "Dates"]
    assert card(game, "Dates")["cost"] == 8
    assert card(game, "Apple")["partners"] == ["Bread", "Dates", "Dates 2"]
    assert sorted(labels(load(market).start())) == ["Apple", "Bread", "Cheese"]


@pytest.mark.parametrize(("name", "was"), [("Apple", 3), ("Bread", 1), ("Cheese", 5)])
def test_was_guards_a_value_from_a_field_a_default_or_a_table(market, pack, name, was):
    errata = pack("Errata", f"change card {name}:\n    cost: 7, was {was}")
    assert card(load(market, [errata]), name)["cost"] == 7
    error = refusal(market, [pack("Errata", f"change card {name}:\n    cost: 7, was »4")])
    assert_points_at_marks(error, pack.texts["Errata"], errata / "pack.rules")
    assert f"is {was}, not 4" in error.diagnostics[0].message


def test_a_pack_changes_the_number_of_copies(market, pack):
    game = load(market, [pack("More", "change card Apple:\n    copies: 3, was 2")])
    assert [key for key in game.start().view(0)["things"] if "Apple" in key] == [
        "Apple",
        "Apple 2",
        "Apple 3",
    ]


@pytest.mark.parametrize(
    ("body", "order"),
    [
        ("", 12),
        (appending("Third", 3), 123),
        ('rule "Early", before rule "First":\n    after bell: note 3', 312),
        ('replace rule "First":\n    after bell: note 7', 72),
        ('remove rule "First"', 2),
    ],
    ids=["empty", "added", "placed", "replaced", "removed"],
)
def test_rules_keep_their_order(market, pack, body, order):
    assert total(load(market, [pack("Rules", body)]).start()) == order


def test_the_order_in_which_packs_are_given_makes_no_difference(market, pack):
    packs = [
        pack("Alpha", appending("A", 3) + "\ncard Dates\n" + changing_cost(6), 'follows: "Gamma"'),
        pack("Beta", appending("B", 4) + "\ncard Eggs\nadd Eggs to partners of Apple"),
        pack("Gamma", appending("C", 5) + "\ncard Figs\n" + changing_cost(9)),
    ]
    modules = {compile_cached(read_sources(market, order)).source for order in itertools.permutations(packs)}
    assert len(modules) == 1
    game = load(market, packs)
    digits = str(total(game.start()))
    assert digits.startswith("12") and sorted(digits) == list("12345")
    assert digits.index("5") < digits.index("3")
    assert card(game, "Apple")["cost"] == 6


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (changing_cost(6), changing_cost(9)),
        ('replace rule "First":\n    after bell: note 7', 'remove rule "First"'),
        ("card Dates", "card Dates"),
        (appending("Third", 3), appending("Third", 4)),
    ],
    ids=["field", "rule", "new thing", "new rule"],
)
def test_a_conflict_shows_both_packs(market, pack, one, other):
    packs = [pack("One", one), pack("Other", other)]
    [found] = refusal(market, packs).diagnostics
    places = [found.place, *(each.place for each in found.related)]
    assert sorted(place.file for place in places) == [str(each / "pack.rules") for each in packs]
    assert all(place.line >= 3 for place in places)


@pytest.mark.parametrize("link", ["needs", "follows"])
def test_the_later_pack_wins_once_it_says_so(market, pack, link):
    packs = [pack("Later", changing_cost("6, was 9"), f'{link}: "Sooner"'), pack("Sooner", changing_cost(9))]
    assert card(load(market, packs), "Apple")["cost"] == 6


def test_packs_may_change_different_fields_of_one_thing(market, pack):
    packs = [pack("One", changing_cost(6)), pack("Other", "change card Apple:\n    partners: Cheese")]
    fields = card(load(market, packs), "Apple")
    assert (fields["cost"], fields["partners"]) == (6, ["Cheese"])


def test_a_followed_pack_may_be_absent(market, pack):
    assert card(load(market, [pack("Later", changing_cost(6), 'follows: "Sooner"')]), "Apple")["cost"] == 6


@pytest.mark.parametrize(
    ("given", "use"),
    [
        ("card Dates", "add »Dates to partners of Apple"),
        ("action haggle: note 8", 'rule "Use":\n    after bell: »haggle'),
        ("kind Fruit is a Card", "»fruit Fig"),
        ("state:\n    tax: number", 'rule "Use":\n    after bell: note »tax'),
        ("kind Card:\n    weight: number = 2", "change card Apple:\n    »weight: 3"),
        (appending("Third", 3), 'remove rule »"Third"'),
    ],
    ids=["thing", "action", "kind", "state", "field", "rule"],
)
def test_m5_using_a_pack_without_needing_it_names_the_pack(market, pack, given, use):
    base = pack("Base", given)
    for header in ((), ('follows: "Base"',)):
        user = pack("User", use, *header)
        error = refusal(market, [base, user])
        assert_points_at_marks(error, pack.texts["User"], user / "pack.rules")
        assert 'needs: "Base"' in wording(error.diagnostics[0])
    assert load(market, [base, pack("User", use, 'needs: "Base"')]).start().decision is not None


@pytest.mark.parametrize(
    ("body", "header", "words"),
    [
        ("change card »Aple:\n    cost: 2", (), "`Apple`"),
        ("change card Apple:\n    »cots: 2", (), "`cost`"),
        ('change card Apple:\n    cost: »"two"', (), "number"),
        ("»change card Apple«", (), ""),
        ('remove rule »"Frist"', (), "First"),
        ("»remove Apple«", (), "remove card"),
        ("add Bread to »partnres« of Apple", (), "`partners`"),
        ("»add Bread to cost of Apple«", (), "list"),
        ("»card Apple«:\n    cost: 2", (), "Apple"),
        ('rule "Peek":\n    after bell: »audit', (), "audit"),
        ("change card Apple:\n    »margin: 2", (), "inner part"),
        ('rule "Peek":\n    after bell: »note Apple.margin«', (), "inner part"),
        ("", ('needs: »"Missing"',), "Missing"),
        ("", ('»need: "Other"',), "needs"),
        ("", ("»players: 5",), "needs"),
    ],
)
def test_a_mistake_in_a_pack_gives_one_located_message(market, pack, body, header, words):
    folder = pack("Wrong", body, *header)
    error = refusal(market, [folder])
    assert_points_at_marks(error, pack.texts["Wrong"], folder / "pack.rules")
    assert words in wording(error.diagnostics[0])


def test_a_pack_for_another_game_is_refused(pack):
    [found] = refusal("pig", [pack("Extra", "")]).diagnostics
    assert "not for Pig" in found.message


def test_packs_that_need_each_other_are_both_shown(market, pack):
    error = refusal(market, [pack("One", "", 'needs: "Other"'), pack("Other", "", 'needs: "One"')])
    assert len(error.diagnostics) == 1
    assert 'pack "One"' in str(error) and 'pack "Other"' in str(error)


@pytest.mark.parametrize(
    "addition",
    [
        "action note (count: number) * (scale: number) + (rest: number): tie",
        "value total * (scale: number), gives number: 0",
        "action choose card from (cards: list of Card): tie",
        "card digit",
        "card apple\ncard BREAD",
        "kind Bell\nbell Total",
        "state:\n    digit: number = 7",
        "kind Player:\n    cost: number = 7",
    ],
)
def test_a_pack_never_changes_how_the_games_text_reads(market, pack, addition):
    """It may be refused, but then the blame is its own."""
    folder = pack("Rival", addition)
    try:
        state = load(market, [folder]).start()
    except RulesError as error:
        assert {found.place.file for found in error.diagnostics} == {str(folder / "pack.rules")}
    else:
        assert total(state) == 12
        assert {"Apple", "Bread", "Cheese"} <= set(labels(state))


def test_a_pack_never_changes_how_another_packs_text_reads(market, pack):
    old = pack("Old", 'rule "Old":\n    after bell: note price of Apple')
    new = pack("New", "action note price of (card: Card): tie")
    assert total(load(market, [old, new]).start()) == total(load(market, [old]).start()) == 123


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        pytest.skip("this system allows no links")


@pytest.mark.parametrize("name", ["more.rules", "cards.csv"])
def test_a_link_out_of_the_folder_is_refused_unread(tmp_path, market, pack, name):
    folder = pack("Nosy", "")
    link(folder / name, write(tmp_path / "outside", "private words", name) / name)
    error = refusal(market, [folder])
    assert [found.place.file for found in error.diagnostics] == [str(folder / name)]
    assert "private" not in str(error).replace(str(tmp_path), "")


def test_a_linked_folder_is_not_entered(tmp_path, market, pack):
    folder = pack("Nosy", "")
    link(folder / "inner", write(tmp_path / "outside", "card Dates"))
    assert "Dates" not in labels(load(market, [folder]).start())


@pytest.mark.parametrize("absolute", [False, True])
def test_a_table_comes_only_from_the_packs_own_folder(tmp_path, market, pack, absolute):
    write(tmp_path, "name\nDates\n", "outside.csv")
    path = (tmp_path / "outside.csv").as_posix() if absolute else "../outside.csv"
    folder = pack("Nosy", f'table of Card, from »"{path}"')
    assert_points_at_marks(refusal(market, [folder]), pack.texts["Nosy"], folder / "pack.rules")
