"""The sheet of stand-ins lists every invented value, and each row changes only what it names."""

import csv

import pytest
from mistakes.authoring import small_game, write

from rulewright.compiler.pipeline import analyse_sound
from rulewright.compiler.project.sources import read_sources
from rulewright.compiler.query.facts import facts_of
from rulewright.workbench.tools.packs.scaffold import start_pack

ARMOURY = small_game(
    "choose item from every Item",
    """
    kind Item:
        price: number = 3, stand-in
        speed: number = 0, computed
        weight: number = 0
        use: effect
    item Shield, stand-in:
        copies: 4
        speed: 2
        weight: 6
        after setup: add 1 to total
    item Helmet, like Shield
    item Cloak, stand-in:
        use: add 2 to total
    kind Trap, stand-in:
        spring: effect: add 3 to total
    scenario Hall, stand-in:
        map:
            | x .
        legend:
            x: add 4 to total
    """,
)


def said(game, packs=()):
    return {each.key: each.gist for each in facts_of(analyse_sound(read_sources(game, packs)))}


def started(game, folder):
    start_pack(str(game), folder, "stand-ins")
    with (folder / "stand-ins.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))[1:]


def fill(folder, rows):
    with (folder / "stand-ins.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["name", "field", "was", "value", "notes"], *rows])


def differences(game, folder):
    before = said(game)
    return {key[1:]: now for key, now in said(game, [folder]).items() if now != before.get(key)}


@pytest.fixture
def armoury(tmp_path):
    return write(tmp_path / "armoury", ARMOURY)


def test_each_card_has_a_row_for_each_invented_number(armoury, tmp_path):
    given = {"copies": "4", "price": "3", "speed": "2", "weight": "6"}
    assert {tuple(row[:3]) for row in started(armoury, tmp_path / "box")} == {
        *((name, *each) for name in ("Shield", "Helmet") for each in given.items()),
        *(("Cloak", *each) for each in {"copies": "1", "price": "3", "weight": "0"}.items()),
    }


@pytest.mark.parametrize("field", ["copies", "price", "speed", "weight"])
@pytest.mark.parametrize("values", [{"Shield": "7"}, {"Helmet": "7"}, {"Shield": "7", "Helmet": "8"}])
def test_a_blank_row_keeps_its_value(armoury, tmp_path, field, values):
    folder = tmp_path / "box"
    rows = started(armoury, folder)
    fill(folder, [[*row[:3], values.get(row[0], "") * (row[1] == field), ""] for row in rows])
    found = {key: now.split()[0] for key, now in differences(armoury, folder).items()}
    assert found == {(name, field): value for name, value in values.items()}


def test_a_blank_row_does_not_follow_its_kind(armoury, tmp_path):
    folder = tmp_path / "box"
    started(armoury, folder)
    fill(folder, [["Item", "price", "3", "9", ""], ["Cloak", "price", "3", "", ""]])
    assert set(differences(armoury, folder)) == {("Item", "price"), ("Shield", "price"), ("Helmet", "price")}


def test_every_invented_effect_can_be_put_in(armoury, tmp_path):
    folder = tmp_path / "box"
    started(armoury, folder)
    lines = (folder / "effects.rules").read_text(encoding="utf-8").split("\n")
    text = "\n".join(line[2:] for line in lines[3:]).replace("add ", "add 1")
    write(folder, text, "effects.rules")
    changed = {("Shield", "rules"), ("Cloak", "use"), ("Trap", "spring"), ("Hall", "legend x")}
    assert set(differences(armoury, folder)) == changed


@pytest.mark.parametrize(
    "game",
    [
        *(pytest.param(large, marks=pytest.mark.slow) for large in ("crossroads", "crystal-quest")),
        "dragon-battle",
    ],
)
def test_every_row_of_a_shipped_game_can_be_filled_in(game, tmp_path):
    """Numbers go up by one, and all else is typed in as it stands."""
    folder = tmp_path / "box"
    rows = started(game, folder)
    numbers = {(name, field): str(int(was) + 1) for name, field, was, *_ in rows if was.isdigit()}
    invented = [each for each in facts_of(analyse_sound(read_sources(game))) if each.provenance == "stand-in"]
    wanted = {each.key[1:] for each in invented if each.given and each.text.isdigit() and each.sort != "kind"}
    assert {key for key in wanted if key[1] not in ("", "symbol")} <= numbers.keys()
    # Rules name a unique piece without saying which copy they mean.
    numbers = {key: now for key, now in numbers.items() if (key[1], now) != ("copies", "2")}
    fill(folder, [[*row[:3], numbers.get((row[0], row[1]), row[2] or row[4]), ""] for row in rows])
    found = {key if key[1] else ("", key[0]): now for key, now in differences(game, folder).items()}
    listed = {(name, field) for name, field, *_ in rows}
    assert {key: now.split()[0] for key, now in found.items() if key in listed} == numbers
