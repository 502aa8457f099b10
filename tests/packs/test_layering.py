"""What is left when several packs add to, replace and remove the same thing, and what a replacement keeps."""

from pathlib import Path

import pytest
from mistakes.authoring import edited, refusal, tidy, total, wording, write

from rulewright.compiler import load, resume
from rulewright.workbench.tools.examples import load_with_examples, run_examples

from .conftest import MARKET
from .test_tools import changes

pytestmark = pytest.mark.slow


def holds(market, packs, condition):
    """Asked by a pack that needs all the others."""
    needs = ", ".join(f'"{each.name}"' for each in packs)
    text = (
        f'pack "Proof" for market, language 1:\n    needs: {needs}\nexample "Proof":\n    then {condition}\n'
    )
    asking = write(market.parent / "proof", text, "pack.rules")
    [result] = run_examples(load_with_examples(market, [*packs, asking]), "Proof")
    return result.passed


# An addition, a replacement, what they change, and its value with the replacement alone and with both.
LAYERS = {
    "effect": (
        "add to setup of Morning: note 7",
        "change scenario Morning:\n    setup: note 8",
        "total",
        8,
        87,
    ),
    "list": (
        "add Cheese to partners of Apple",
        "change card Apple:\n    partners: []",
        "number of Apple.partners",
        0,
        1,
    ),
    "state": ("add 7 to queue", "change state:\n    queue: 8", "queue", [8], [8, 7]),
    "pile": ("add Cheese to shelf", "change state:\n    shelf: Apple", "number of shelf", 2, 3),
    "map": (
        "add Cart to map of Morning",
        "change scenario Morning:\n    map:\n        | . . .\n        | . . .",
        "number of (Space where it.wall)",
        0,
        1,
    ),
}


@pytest.mark.parametrize("name", ["A", "Z"])
@pytest.mark.parametrize(("adding", "replacing", "what", "alone", "both"), LAYERS.values(), ids=LAYERS)
def test_a_replacement_replaces_what_its_author_saw(market, pack, name, adding, replacing, what, alone, both):
    for link in ("needs", "follows"):
        packs = [pack("More", adding), pack(name, replacing, f'{link}: "More"')]
        assert holds(market, packs, f"{what} is {alone}")
    assert holds(market, [pack("More", adding), pack(name, replacing)], f"{what} is {both}")
    assert holds(
        market, [pack("More", adding, f'needs: "{name}"'), pack(name, replacing)], f"{what} is {both}"
    )


def test_a_replacement_reaches_through_a_pack_between(market, pack):
    adding, replacing = LAYERS["effect"][:2]
    packs = [
        pack("More", adding),
        pack("Most", "", 'needs: "More"'),
        pack("Errata", replacing, 'needs: "Most"'),
    ]
    assert holds(market, packs, "total is 8")


def test_a_pack_keeps_its_own_addition(market, pack):
    assert holds(market, [pack("Errata", "\n".join(LAYERS["effect"][:2]))], "total is 87")


def test_a_replacement_undoes_a_needed_removal(market, pack):
    packs = [
        pack("Less", "remove 1 from queue"),
        pack("Errata", "change state:\n    queue: 1, 5", 'needs: "Less"'),
    ]
    assert holds(market, packs, "queue is [1, 5]")


@pytest.mark.parametrize("name", ["A", "Z"])
@pytest.mark.parametrize(
    ("other", "left"), [("remove 1 from queue", [2]), ("change state:\n    queue: 9", [9])]
)
def test_strangers_may_both_take_an_item_out(market, pack, name, other, left):
    assert holds(market, [pack("Less", "remove 1 from queue"), pack(name, other)], f"queue is {left}")


@pytest.mark.parametrize("name", ["A", "Z"])
def test_removing_a_thing_that_a_stranger_adds_to_shows_both(market, pack, name):
    packs = [pack("More", "add Apple to partners of Cheese"), pack(name, "remove card Cheese")]
    [found] = refusal(market, packs).diagnostics
    assert {found.place.file, found.related[0].place.file} == {str(each / "pack.rules") for each in packs}


def test_was_counts_what_a_needed_pack_added(market, pack):
    more = pack("More", "add 7 to queue")
    saw = pack("Errata", "change state:\n    queue: 8, was 1, 2, 7", 'needs: "More"')
    assert holds(market, [more, saw], "queue is [8]")
    missed = pack("Errata", "change state:\n    queue: 8, was 1, 2", 'needs: "More"')
    [found] = refusal(market, [more, missed]).diagnostics
    assert "`1, 2, 7`" in found.hint and found.related[0].place.file == str(more / "pack.rules")


@pytest.mark.parametrize(
    ("body", "condition"),
    [
        ("change kind Card:\n    cost: 4\nchange card Bread:\n    cost: 2, was 1", "Bread.cost is 2"),
        (
            "card Pear, like Apple\nchange Apple:\n    cost: 4\nchange Pear:\n    cost: 2, was 3",
            "Pear.cost is 2",
        ),
        ("change card Apple:\n    cost: 2, was 1 + 2", "Apple.cost is 2"),
        ("change card Bread:\n    partners: Cheese, was []", "Bread.partners is [Cheese]"),
    ],
)
def test_was_is_the_value_that_the_author_saw(market, pack, body, condition):
    assert holds(market, [pack("Errata", body)], condition)


PLUM = """
    card Plum:
        rule "Ripe", anywhere, before rule "Sweet", after rule "Sour": after bell: note 4
        rule "Sweet", anywhere: after bell: note 5
        rule "Sour", anywhere: after bell: note 3
        after weigh this: note 1
    action weigh (card: Card), once per scenario, gives number: give 1
"""


@pytest.mark.parametrize(
    ("options", "order"),
    [("", 12375), (", anywhere", 12375), (', before rule "Sweet"', 12375), (', after rule "Sweet"', 12573)],
)
def test_a_replaced_rule_keeps_the_options_that_it_does_not_restate(market, pack, options, order):
    errata = pack("Errata", f'replace rule "Ripe"{options}:\n    after bell: note 7', 'needs: "Plums"')
    assert total(load(market, [pack("Plums", PLUM), errata]).start()) == order


def test_a_condition_takes_no_new_options(market, pack):
    errata = pack(
        "Errata", 'replace rule "First", after rule "Second", if total is 0:\n    after bell: note 7'
    )
    assert "can't depend on a condition" in refusal(market, [errata]).diagnostics[0].message


WEIGHING = '\nrule "Weighing":\n    before bell:\n        repeat 3 times: weigh Plum'


@pytest.mark.parametrize(
    ("body", "weighed"),
    [
        ("replace action weigh (card: Card), once per scenario, gives number: give 2", "1"),
        ("replace action weigh (card: Card): give 2", "1"),
        ("replace action weigh (card: Card), at most 2 times per scenario: give 2", "11"),
        ("replace rules of Plum:\n    after weigh this: note 9", "9"),
        ("remove rules of Plum", ""),
    ],
)
def test_an_actions_limit_and_a_cards_clauses_can_be_replaced(market, pack, body, weighed):
    packs = [pack("Plums", PLUM), pack("Errata", body + WEIGHING, 'needs: "Plums"')]
    assert total(load(market, packs).start()) == int(f"{weighed}12345")


def test_what_a_value_gives_is_fixed(market, pack):
    errata = pack("Errata", 'replace value price of (card: Card), gives text: "free"')
    assert "can't change `gives`" in wording(refusal(market, [errata]).diagnostics[0])


@pytest.mark.parametrize(
    ("old", "new", "summary"),
    [
        ('"Sour", anywhere', '"Sour"', 'Rule "Sour": options in Plum, anywhere → in Plum'),
        (
            'rule "First"',
            'rule "First", after rule "Second"',
            'Rule "First": options none → after rule "Second"',
        ),
        ("action bell", "action bell, quiet", 'Action "bell": options none → quiet'),
        ("action bell", "action bell, once per scenario", 'Action "bell": options none → once per scenario'),
        ("Card = Bread", "Card = Bread, hidden", "Game: field shelf pile of Card → pile of Card, hidden"),
        ("cost: number = 1", "cost: number = 1, lasting", "Kind Card: field cost number → number, lasting"),
        (
            "players: 1",
            "players: 1\n    forced choices: asked",
            "Game Trial: forced choices automatic → asked",
        ),
        ("players: 1", "players: 1\n    starts with: Evening", "Game Trial: starts with none → Evening"),
        ("card Fig", "card Fig, like Plum", "Fig: like none → Plum"),
    ],
)
def test_a_diff_shows_every_option_that_affects_play(run, tmp_path, old, new, summary):
    text = MARKET + tidy(PLUM) + "card Fig\n"
    versions = write(tmp_path / "old", text), write(tmp_path / "new", edited(text, (old, new)))
    assert [each["summary"] for each in changes(run, *versions)["changes"]] == [summary]


def test_a_diff_shows_the_options_of_a_new_rule(run, market, pack):
    found = changes(run, market, "--pack", pack("Plums", PLUM))["changes"]
    assert "New rule: Sweet (in Plum, anywhere)" in [each["summary"] for each in found]


def test_a_released_save_keeps_its_packs_as_they_were_played():
    """Its errata replace an effect (300) over an added line (20), drop an `anywhere`, leave a blank row
    under a changed one (7), and bypass a table (9)."""
    found = resume(Path(__file__).with_name("errata-format-1.json"))
    assert (found.how, total(found.state)) == ("exact", 32079)
