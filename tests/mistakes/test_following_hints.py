"""Doing as a hint says must compile, and do what the author meant."""

import re
import textwrap

import pytest

from rulewright.compiler import RulesError, load
from rulewright.workbench.tools.examples import load_with_examples, run_examples

from .authoring import CRYPT, refusal, wording, write

pytestmark = pytest.mark.slow

HEADER = 'pack "Mine" for crypt, language 1\n'
CARDS = "card One\ncard Two\ncard Three\nkind Player:\n    purse: pile of Card\n"
# One is in the discards; the other cards are in the deck.
GIVEN = "given put One in discards"


def followed(tmp_path, rules, slip, steps, nth=0):
    """Runs an example, once the slip in the rules is replaced by the hint's nth wording."""
    game, pack = write(tmp_path / "crypt", CRYPT), tmp_path / "mine"
    [found] = refusal(game, [write(pack, HEADER + rules.replace("@", slip), "pack.rules")]).diagnostics
    offered = re.findall(r"(?:[Ww]rite|mean|as in) `([^`]*)`", found.hint)
    assert len(offered) > nth, wording(found)
    return proved(game, pack, rules.replace("@", offered[nth]), steps)


def proved(game, pack, rules, steps):
    example = 'example "Meant":\n' + textwrap.indent("\n".join(steps), "    ")
    write(pack, f"{HEADER}{rules}\n{example}\n", "pack.rules")
    [result] = run_examples(load_with_examples(game, [pack]), "Meant")
    assert result.passed, str(result)


@pytest.mark.parametrize(
    ("slip", "nth", "holds"),
    [
        ("[One, Two] is in discards", 0, False),
        ("[One, Two] is in discards", 1, True),
        ("[Two, Three] is in deck", 0, True),
        ("[Two, Three] is in discards", 1, False),
        ("One, Two is in discards", 1, True),
        ("One and Two are in discards", 0, False),
        ("Two and Three are in deck", 0, True),
        ("Two or One is in discards", 0, True),
        ("[One, Two] is not in discards", 0, False),
        ("[One, Two] is not in discards", 1, True),
        ("Zoë and Ghoul are in play", 0, True),
        ("[Zoë, One] is in play", 0, False),
        ("[Zoë, One] is in play", 1, True),
        ("Card is in play", 0, False),
        ("Card is in discards", 1, True),
        ("deck contains [Two, Three]", 0, True),
        ("deck contains [One, Two]", 0, False),
        ("Zoë is (a Hero)", None, True),
        ('gold > 1 and deck contains "Quick Jab"', 0, True),
        ("discards does not contain One", 0, False),
        ("(Monster in play) is empty", 0, False),
        ("(Monster in play) is not empty", 0, True),
        ("any discards", 0, True),
        ("no discards", 0, False),
        ("gold is 3 or less", 0, True),
        ("gold = 3 and Ghoul.health = 4", 0, True),
        ("Ghoul has 4 health", 0, True),
        ("Zoë is next to Ghoul", 0, True),
        ('Zoë is next to "Bone Lord"', 0, False),
        ("there is a quarry", 0, False),
        ("it is Zoë's turn", 0, False),
    ],
)
def test_a_condition(tmp_path, slip, nth, holds):
    before, slip = ("Zoë is ", slip.removeprefix("Zoë is ")) if nth is None else ("", slip)
    rules = f"{CARDS}action omen:\n    if {before}@: set gold to 50"
    followed(tmp_path, rules, slip, [GIVEN, "when omen", f"then gold is {50 if holds else 3}"], nth or 0)


@pytest.mark.parametrize(
    ("line", "slip", "outcome"),
    [
        ("for each seat in Player: put Two in @", "Player.purse", "Two is in (player 1).purse"),
        ("as player 1: put Two in @", "Player.purse", "Two is in (player 1).purse"),
        ("as Zoë: put Two in @", "Hero.hand", "Two is in Zoë.hand"),
        ("as Zoë: put Two in @", "hand", "Two is in Zoë.hand"),
        ("as Zoë: set gold to number of @", "Hero.hand", "gold is 0"),
        ("put Two in @", "Zoë", "Two is in Zoë.hand"),
        ("put Zoë on @", "Ghoul", "Zoë.space is b2"),
        ("as Zoë: set @ to 2", "Hero.health", "Zoë.health is 2"),
        ("as Zoë: lower @ by 2", "health", "Zoë.health is 7"),
        ("as player 1: add 2 to @", "Player.score", "(player 1).score is 2"),
        ("@", "move Two to discards", "the top of discards is Two"),
        ("@", "discard Two", "the top of discards is Two"),
        ("as Zoë: @", "draw 2", "number of Zoë.hand is 2"),
        ("as Zoë: @", "draw a card", "number of Zoë.hand is 1"),
        ("@", "put all cards in deck on discards", "deck is empty and number of discards is 8"),
        ("@", "double gold", "gold is 6"),
        ("@", "gold += 2", "gold is 5"),
        ("@", "subtract 1 from gold", "gold is 2"),
        ("@", "raise gold by 9 up to 5", "gold is 5"),
        ("@", "Zoë deals 2 to Ghoul", "Ghoul.health is 2"),
        ("@", "every Monster deals 2 to Zoë", "Zoë.health is 5"),
        ("@", "deal 2 damage to Ghoul", "Ghoul.health is 2"),
        ('deal 2 to "@"', "Bone Lrod", '"Bone Lord".health is 5'),
        ("deal 2 to @", "BoneLord", '"Bone Lord".health is 5'),
        ("deal @ to Ghoul", "1d1", "Ghoul.health is 3"),
        ("@ add 1 to gold", "repeat until gold is 9:", "gold is 9"),
        ("set gold to @", "Ghoul's health", "gold is 4"),
    ],
)
def test_a_statement(tmp_path, line, slip, outcome):
    followed(tmp_path, f"{CARDS}action omen:\n    {line}", slip, [GIVEN, "when omen", f"then {outcome}"])


DEAL = "when deal 9 to Ghoul"


@pytest.mark.parametrize(
    ("rules", "slip", "steps"),
    [
        (
            "@\n    when deal amount to Ghoul: set amount to 1",
            'rule "Thick skin":',
            [DEAL, 'when deal 5 to "Bone Lord"', 'then Ghoul.health is 3 and "Bone Lord".health is 2'],
        ),
        ('replace rule "@":\n    cannot deal', "Thick skins", [DEAL, "then Ghoul.health is 4"]),
        ("@ add amount to gold", "action deal (n: number) to (victim: Fighter):", [DEAL, "then gold is 6"]),
        ("@ 7", "value menace of (monster: Monster), gives number:", ["then menace of Ghoul is 7"]),
        ("@\n    cost: 5", 'card "Quick Jab":', ['then "Quick Jab".cost is 5 and number of every Card is 5']),
        ("@\n    health: 5", "monster Ghoul:", ["then Ghoul.health is 5"]),
        (
            "kind Card:\n    @ add 1 to gold\ncard Dud",
            "play: effect:",
            ["when carry out Dud.play", "then gold is 4"],
        ),
        ("kind Fighter:\n    @", "armour: number = 5", ["then Zoë.armour is 5"]),
        ("kind Hero:\n    @", "armour: number = 5, shown", ["then Zoë.armour is 5 and Ghoul.armour is 0"]),
        ("@", "kind Element is one of Fire, Air", ["then every Element is [Fire, Water, Air]"]),
        (
            'action (hero: Hero) passes: add 1 to gold\nrule "No passing":\n    @',
            "hero cannot pass, if gold > 3",
            ["when Zoë passes", "when Zoë passes", "then gold is 4"],
        ),
        ('rule "Broke":\n    @ set gold to 7', "when gold is 0:", ["when set gold to 0", "then gold is 7"]),
        ('rule "Ouch":\n    @ add 1 to gold', "whenever deal amount to Ghoul:", [DEAL, "then gold is 4"]),
    ],
)
def test_a_declaration(tmp_path, rules, slip, steps):
    followed(tmp_path, rules, slip, steps)


@pytest.mark.parametrize(
    ("gap", "hit"),
    [
        ("(a Hero)", ["Zoë"]),
        ("((a Monster))", ["Ghoul"]),
        ("any Hero", ["Zoë"]),
        ("(any Monster)", ["Ghoul"]),
        ("(victim)", ["Zoë", "Ghoul"]),
        ("(anything)", ["Zoë", "Ghoul"]),
        ("a Hero or a Monster", ["Zoë", "Ghoul"]),
        ('(a Hero or "Bone Lord")', ["Zoë"]),
        ("victim by (a Monster)", ["Zoë"]),
        ("victim, unless during (turn of (a Hero))", ["Zoë", "Ghoul"]),
    ],
)
def test_brackets_in_a_pattern_change_nothing(tmp_path, gap, hit):
    rules = f'action hit (victim: Fighter): set victim.armour to 1\nrule "Ward":\n    cannot hit {gap}'
    spared = " and ".join(f"{name}.armour is {int(name not in hit)}" for name in ("Zoë", "Ghoul"))
    steps = ["when as Ghoul: hit Zoë", "when as Zoë: hit Ghoul", f"then {spared}"]
    proved(write(tmp_path / "crypt", CRYPT), tmp_path / "mine", rules, steps)


def test_a_list_leaves_out_what_is_nothing(tmp_path):
    steps = [
        "then [space North of a1, b1] is [b1] and [space North of a2, b1] is [a1, b1]",
        "then number of [quarry, Ghoul] is 1",
        'then "Quick Jab 2" is in [the top of discards, "Quick Jab"]',
    ]
    proved(write(tmp_path / "crypt", CRYPT), tmp_path / "mine", "", steps)


@pytest.mark.parametrize("name", ["fifth-hero", '"Fifth Hero"', '"fifth hero"', '"packs/fifth-hero/"'])
@pytest.mark.parametrize("link", ["needs", "follows"])
def test_a_pack_is_known_by_its_folder_too(tmp_path, link, name):
    change = "change state:\n    gold: {}\n"
    first = 'pack "Fifth Hero" for crypt, language 1\n' + change.format(5)
    second = f'pack "Errata" for crypt, language 1:\n    {link}: {name}\n' + change.format(6)
    packs = [write(tmp_path / "fifth-hero", first, "pack.rules"), write(tmp_path / "e", second, "pack.rules")]
    assert load(write(tmp_path / "crypt", CRYPT), packs).start().view(0)["fields"]["gold"] == 6


def test_a_pack_that_is_not_given_is_told_which_are(tmp_path):
    first = write(tmp_path / "one", 'pack "Fifth Hero" for crypt, language 1\n', "pack.rules")
    second = write(tmp_path / "two", f'{HEADER.strip()}:\n    needs: "5th Hero"\n', "pack.rules")
    [found] = refusal(write(tmp_path / "crypt", CRYPT), [first, second]).diagnostics
    assert '"Fifth Hero"' in found.hint


def test_a_repeated_example_is_replaced(tmp_path):
    game = write(tmp_path / "crypt", CRYPT + 'example "Rich":\n    then gold is 3\n')
    rules = HEADER + "change state:\n    gold: 4\n{}\n    then gold is 4\n"
    pack = write(tmp_path / "mine", rules.format('example "Rich":'), "pack.rules")
    with pytest.raises(RulesError) as caught:
        load_with_examples(game, [pack])
    write(pack, rules.format(re.search("`(.*)`", caught.value.diagnostics[0].hint)[1]), "pack.rules")
    assert [each.passed for each in run_examples(load_with_examples(game, [pack]))] == [True]
