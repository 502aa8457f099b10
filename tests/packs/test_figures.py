"""Errata that name a number as the card prints it, where a table gives that number."""

import re

import pytest
from mistakes.authoring import refusal, small_game, wording, write

from rulewright.compiler.pipeline import analyse_sound
from rulewright.compiler.project.sources import read_sources
from rulewright.compiler.query.facts import facts_of

from .test_changes import proof

LAIR = small_game(
    "choose foe from every Enemy",
    """
    state:
        depth: number = 1
    kind Figure:
        might: number = 0, computed
    figure Knight:
        might: 3
    kind Enemy is a Figure:
        might = attack of this at level depth
        fury: number = 2 * attack of this at level depth, computed
    table (enemy: Enemy) at level (level: number):
        attack: number
        | enemy       | level | attack |
        | Goblin      | 1     | 3      |
        | Goblin      | 2     | 4      |
        | Goblin      | 3     | 4      |
        | Dark Wizard | 1     | 5      |
    enemy Goblin
    enemy "Dark Wizard"
    enemy Giant:
        might: 9
        fury: 9
    kind Spell:
        level: number = 2
        powers: list of number
        power: number = item this.level of this.powers, computed
    spell Lance:
        powers: 3, 4, 6
    """,
)
GOBLIN = "[attack of Goblin at level 1, attack of Goblin at level 2, attack of Goblin at level 3]"
SHEET = "change values:\n    | name | field | was | value |\n"


@pytest.fixture
def lair(tmp_path):
    return write(tmp_path / "market", LAIR)


@pytest.mark.parametrize(
    ("body", "condition"),
    [
        ("change enemy Goblin:\n    attack: 2, was 3", f"{GOBLIN} is [2, 4, 4] and Goblin.might is 2"),
        ("change Goblin:\n    Attack: 2, was 3, errata", f"{GOBLIN} is [2, 4, 4]"),
        ("change enemy Goblin:\n    might: 2, was 3", f"{GOBLIN} is [2, 4, 4]"),
        ("change enemy Goblin:\n    attack at level 3: 6, was 4", f"{GOBLIN} is [3, 4, 6]"),
        ("change enemy Goblin:\n    level 2 attack: 6", f"{GOBLIN} is [3, 6, 4]"),
        ("change enemy Goblin:\n    attack (level 2): 6\n    might at level 3: 7", f"{GOBLIN} is [3, 6, 7]"),
        ("change enemy Goblin at level 2:\n    attack: 6, was 4", f"{GOBLIN} is [3, 6, 4]"),
        (f"{SHEET}    | Goblin | attack | 3 | 2 |", f"{GOBLIN} is [2, 4, 4]"),
        (
            'change enemy "Dark Wizard":\n    attack: 1',
            '"Dark Wizard".might is 1 and "Dark Wizard".fury is 2',
        ),
        ("change enemy Giant:\n    attack: 8, was 9", "Giant.might is 8"),
        ("change figure Knight:\n    attack: 4, was 3", "Knight.might is 4"),
        ("change enemy Giant:\n    might: 8", "Giant.might is 8"),
        ("change enemy Goblin:\n    might: attack of this at level depth + 1", "Goblin.might is 4"),
    ],
)
def test_a_figure_is_changed_where_the_game_keeps_it(lair, pack, body, condition):
    result = proof(lair, pack("Errata", body), f"then {condition}")
    assert result.passed, str(result)


@pytest.mark.parametrize(
    ("line", "levels", "figures"),
    [
        ("attack: 1", [1, 2, 3], [1, 1, 1]),
        ("might: 1", [1, 2, 3], [1, 1, 1]),
        ("attack: 5, was 4", [2, 3], [3, 5, 5]),
        ("attack: 5, was 9", [1, 2, 3], [5, 5, 5]),
        ("attack at level 7: 5", [1, 2, 3], [5, 5, 5]),
    ],
)
def test_a_figure_of_several_rows_is_told_its_wordings(lair, pack, line, levels, figures):
    [found] = refusal(lair, [pack("Errata", f"change enemy Goblin:\n    {line}")]).diagnostics
    assert "3 at level 1, 4 at level 2, 4 at level 3" in found.message and "has changed" not in wording(found)
    offered = found.hint.split("\n")[1:]
    assert [int(re.search(r"level (\d)", each)[1]) for each in offered] == levels
    followed = pack("Errata", "\n".join(["change enemy Goblin:", *offered]))
    assert proof(lair, followed, f"then {GOBLIN} is {figures}").passed


@pytest.mark.parametrize(
    ("body", "condition"),
    [
        ("change enemy Goblin:\n    fury: 1", "Goblin.fury is 1 and Giant.fury is 9"),
        ("change kind Enemy:\n    might: 1", "Goblin.might is 1 and Giant.might is 1"),
        (f"{SHEET}    | Goblin | fury | | 1 |", "Goblin.fury is 1"),
        ("change spell Lance:\n    power: 5", "Lance.power is 5"),
    ],
)
def test_a_value_that_would_bypass_the_table_takes_a_rule(lair, pack, body, condition):
    [found] = refusal(lair, [pack("Errata", body)]).diagnostics
    assert "is worked out from" in found.message
    clause = re.search(r"put `(.*)` under a `rule`", found.hint)[1]
    assert proof(lair, pack("Errata", f'rule "Mine":\n    {clause}'), f"then {condition}").passed


def test_a_figure_from_a_list_is_told_the_list(lair, pack):
    [found] = refusal(lair, [pack("Errata", "change spell Lance:\n    power: 5, was 4")]).diagnostics
    line = re.search(r"Write `(.*)`", found.hint)[1]
    followed = pack("Errata", f"change spell Lance:\n    {line}")
    assert proof(lair, followed, "then Lance.powers is [3, 5, 6] and Lance.power is 5").passed


ROWS = "add to table (enemy: Enemy) at level (level: number):\n    | enemy | level | attack |\n"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f"{ROWS}    | Giant | 1 | 2 |", "never used"),
        (f"enemy Orc:\n    might: 5\n{ROWS}    | Orc | 1 | 2 |", "never used"),
        ("enemy Orc:\n    attack: 5", "add to table (enemy: Enemy) at level (level: number):"),
        ("change kind Enemy:\n    attack: 5", "change table (enemy: Enemy) at level (level: number):"),
        ("change enemy Giant:\n    attack at level 2: 5", "Write `attack: 5`"),
        ("change enemy Goblin:\n    attack at level 2: 5, was 3", "is 4, not 3"),
        ("change enemy Goblin:\n    atack: 2, was 3", "Did you mean `attack`"),
        ('change enemy Goblin at level 2:\n    symbol: "G"', "No table gives"),
        ("change enemy Dark Wizard:\n    attack: 2", '"Dark Wizard"'),
    ],
)
def test_what_a_table_would_contradict_is_refused(lair, pack, body, words):
    [found] = refusal(lair, [pack("Errata", body)]).diagnostics
    assert words in wording(found)


def test_a_line_and_a_row_for_one_cell_clash(lair, pack):
    packs = [
        pack("One", "change enemy Goblin:\n    attack: 2, was 3"),
        pack("Other", f"{SHEET}    | Goblin / 1 | attack | | 1 |"),
    ]
    assert [each.code for each in refusal(lair, packs).diagnostics] == ["conflict"]


@pytest.mark.slow
def test_the_goblin_of_crystal_quest(tmp_path):
    header = 'pack "Errata" for crystal-quest, language 1\n'
    folder = write(tmp_path / "e", header + "change enemy Goblin:\n    attack: 2, was 3\n", "pack.rules")
    before, after = (table_of(packs) for packs in ([], [folder]))
    assert {key: (before[key], now) for key, now in after.items() if now != before[key]} == {
        ("table row", "Goblin / 1", "attack"): ("3", "2")
    }


def table_of(packs):
    return {each.key: each.text for each in facts_of(analyse_sound(read_sources("crystal-quest", packs)))}
