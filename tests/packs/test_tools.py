"""`diff`, `new` and `check --provenance`."""

import csv
import json

import pytest
from mistakes.authoring import edited, write

from rulewright.compiler import load

from .conftest import MARKET
from .test_changes import CHANGES


def changes(run, *arguments):
    code, out = run("diff", *arguments, "--json")
    assert code == 0, out
    return json.loads(out)


@pytest.mark.parametrize(
    ("body", "summaries"),
    [
        ("change card Apple:\n    copies: 1", ["Apple: 2 copies → 1"]),
        ("change card Cheese:\n    cost: 6", ["Cheese: cost 5 → 6"]),
        ("change card Cheese:\n    cost: 2 + 3", []),
        ("change card Bread:\n    cost: 6", ["Bread: cost 1 → 6"]),
        (CHANGES["kind"][0], ["Kind Card: cost 1 → 4"]),
        (CHANGES["state"][0], ["Game: tax rate 2 → 5"]),
        (CHANGES["cell"][0], ["Apple / Large: weight 2 → 5"]),
        (CHANGES["space"][0], ['Morning: map b1 "#" → ".", a2 "." → "#"']),
        (CHANGES["exit"][0], ["Morning: exits Evening → Evening, Noon", "New scenario: Noon"]),
        ("remove card Cheese", ["Removed card: Cheese"]),
        ('remove rule "First"', ["Removed rule: First"]),
        (
            'replace rule "First":\n    after bell: note 7',
            ['Rule "First": "After a bell, note 1." → "After a bell, note 7."'],
        ),
        (CHANGES["value"][0], ['Value "price of (card)": "The Card’s cost." → "The Card’s cost × 2."']),
        ('hint "Rich": total', []),
    ],
)
def test_a_diff_says_it_in_players_words(run, market, pack, body, summaries):
    assert [
        each["summary"] for each in changes(run, market, "--pack", pack("Errata", body))["changes"]
    ] == summaries


def test_a_diff_names_the_scenarios_and_the_examples_that_now_fail(run, market, pack):
    code, out = run("diff", market, "--pack", pack("Errata", CHANGES["space"][0]))
    assert code == 0 and "Scenarios affected: Morning." in out and "fail" not in out
    report = changes(run, market, "--pack", pack("Errata", "change card Apple:\n    cost: 4"))
    assert [each["name"] for each in report["examples"]] == ["An Apple costs 3"]
    assert report["changes"][0]["scenarios"] == []


def test_reformatting_and_moving_are_no_change(run, market, tmp_path):
    moved = 'rule "Second":\n    after bell: note 2\n'
    text = edited(
        MARKET,
        (moved, ""),
        ("after bell: note 1", "After the  bell:   # a comment\n\n        note 1"),
        ("table of Card:\n    | name   | cost |\n    | Cheese | 5    |", "card Cheese, errata:\n    cost: 5"),
        ("| Apple | Small | 1 ", '|"Apple"|small|1'),
        ("| . # .", "|  .  #  ."),
    )
    newer = write(tmp_path / "newer", text)
    write(newer / "more", moved, "rules.rules")
    assert run("diff", market, newer) == (0, "Nothing changes.\n")


def test_two_versions_of_a_game_are_compared(run, market, tmp_path):
    newer = write(tmp_path / "newer", edited(MARKET, ("note 2", "note 3"), ("| 20 ", "| 21 ")))
    assert [each["subject"] for each in changes(run, market, newer)["changes"]] == ["Second", "Apple / Large"]


def test_patch_notes_keep_names_as_text(run, market, pack):
    folder = pack("Odd", 'card "<b>*Dates*</b>":\n    text: "```\x1b[31m"', "version: 2")
    code, out = run("diff", market, "--pack", folder, "--markdown")
    assert code == 0 and out.startswith("# Trial: Odd, version 2\n")
    assert r"- New card: \<b\>\*Dates\*\</b\>" in out and "````diff" in out and "\x1b" not in out


def test_a_diff_needs_something_to_compare_with(run, market):
    assert run("diff", market)[0] == 2


@pytest.mark.parametrize("kind", ["scenario", "expansion", "errata", "stand-ins"])
def test_a_new_pack_checks_tests_and_plays(run, market, tmp_path, kind):
    for game in (market, "pig"):
        folder = tmp_path / f"my “{kind}” {game == 'pig'}"
        assert run("new", game, folder, "--kind", kind)[0] == 0
        for command in (["check"], ["test"], ["play", "--bot", "random", "--seed", "1"]):
            code, out = run(*command, game, "--pack", folder)
            assert code == 0, out


def test_new_never_overwrites(run, market, tmp_path):
    folder = write(tmp_path / "mine", "precious", "pack.rules")
    for target in (folder, folder / "pack.rules"):
        code, out = run("new", market, target)
        assert code == 2 and "already exists" in out
    assert [(path.name, path.read_text(encoding="utf-8")) for path in folder.iterdir()] == [
        ("pack.rules", "precious")
    ]


def test_an_owner_fills_in_the_sheet_of_stand_ins(run, market, tmp_path):
    folder = tmp_path / "box"
    run("new", market, folder, "--kind", "stand-ins")
    with (folder / "stand-ins.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {(row["name"], row["field"], row["was"]) for row in rows} == {
        ("", "tax rate", "2"),
        ("Apple / Small", "stock", "10"),
        ("Apple / Large", "stock", "20"),
        ("", "lucky numbers", "[3, 7]"),
    }
    # As Excel saves it where the comma is the decimal mark.
    lines = [
        "My box",
        "",
        "Name;Field;Was;Value;Notes",
        ";tax rate;2;9;café",
        "Apple / Small;stock;10;;",
        ";;;;",
    ]
    (folder / "stand-ins.csv").write_bytes("\r\n".join(lines).encode("cp1252"))
    assert load(market, [folder]).start().view(0)["fields"]["tax rate"] == 9
    origins = json.loads(run("check", market, "--pack", folder, "--provenance", "--json")[1])["provenance"]
    assert [each["provenance"] for each in origins if each["part"] == "tax rate"] == ["printed"]


def test_a_name_in_the_sheet_is_no_formula(run, tmp_path):
    game = write(tmp_path / "odd", MARKET + 'card "=1+1", stand-in:\n    cost: -2\n')
    run("new", game, tmp_path / "box", "--kind", "stand-ins")
    sheet = tmp_path / "box" / "stand-ins.csv"
    text = sheet.read_text(encoding="utf-8-sig")
    assert '"""=1+1""",cost,-2,,' in text
    sheet.write_text(text.replace("cost,-2,,", "cost,-2,4,"), encoding="utf-8")
    assert load(game, [tmp_path / "box"]).start().view(0)["things"]["=1+1"]["fields"]["cost"] == 4


def test_provenance_is_listed_by_file_column_and_value(run, tmp_path):
    text = (
        MARKET + 'card Figs, stand-in:\n    cost: 4, printed in "Prices"\n    partners: Bread, ruling "R2"\n'
    )
    game = write(tmp_path / "marked", text)
    origins = json.loads(run("check", game, "--provenance", "--json")[1])["provenance"]
    found = {(each["subject"], each["part"]): (each["provenance"], each["source"]) for each in origins}
    assert found["Figs", ""] == ("stand-in", "")
    assert found["Figs", "cost"] == ("printed", "Prices")
    assert found["Figs", "partners"] == ("ruling", "R2")
    assert found["Apple / Small", "weight"] == ("printed", "Sizes")
    assert found["Apple / Small", "stock"] == ("stand-in", "")
    assert found["First", ""] == ("original", "")
    out = run("check", game, "--provenance")[1]
    assert (
        out.index("Printed")
        < out.index("card Figs: cost 4  [Prices]")
        < out.index("Rulings")
        < out.index("Stand-ins")
    )
