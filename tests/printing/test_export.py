"""`rulewright export --to tts`. The engine's own setup, from the same seed, says what should lie where."""

import json
import re
import struct
from collections import Counter
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument
from tts_format import check, everything_in

from rulewright.compiler import load
from rulewright.workbench import cli
from rulewright.workbench.tools.printing.typesetter import typesetting
from rulewright.workbench.tools.tabletop import objects

FAIR = Path(__file__).with_name("fair")
SEED = 5


def export(game, folder, *more):
    return cli.main(["export", *map(str, (game, "--to", "tts", "--out", folder, *more))])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "new folder"
    assert export(FAIR, folder, "--seed", SEED, "--players", 3) == 0
    return folder


@pytest.fixture(scope="module")
def save(folder):
    return json.loads((folder / "fair.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def state():
    return load(FAIR).start(seed=SEED, players=3)


def named(save, name):
    return [each for each in save["ObjectStates"] if each["Nickname"] == name]


def place(state):
    return state["Transform"]["posX"], state["Transform"]["posZ"]


def size_of(folder, url):
    png = (folder / url.rpartition("/")[2]).read_bytes()
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


def test_it_follows_the_save_format(save):
    check(save)


def test_each_address_is_a_file_of_the_right_shape(save, folder):
    urls = set(re.findall(r'U(?:RL|rl)": "([^"]+)"', json.dumps(save)))
    assert urls == {file.resolve().as_uri() for file in folder.iterdir() if file.suffix != ".json"}
    assert all(max(size_of(folder, url)) <= 4096 for url in urls if url.endswith(".png"))
    for each in everything_in(save["ObjectStates"]):
        for sheet in each.get("CustomDeck", {}).values():
            width, height = size_of(folder, sheet["FaceURL"])
            assert (width / sheet["NumWidth"]) / (height / sheet["NumHeight"]) == pytest.approx(
                63 / 88, abs=0.002
            )
        if "CustomImage" in each:
            assert len(set(size_of(folder, each["CustomImage"]["ImageURL"]))) == 1


def test_every_component_is_there_once(save):
    found = Counter((each["Name"], each["Nickname"]) for each in everything_in(save["ObjectStates"]))
    wanted = {
        **{("Card", "Pot"): 6, ("Card", "Rug"): 5, ("Card", "Curse"): 1},
        **{("Custom_Tile", name): 1 for name in ("Gate 1", "Gate 2", "Bear", "Sign", "Board", "Pond")},
        **{("Custom_Tile", "Acorn"): 3, ("Custom_Tile", "Ruby"): 12, ("Custom_Tile", "Player 2"): 36},
        **{("Custom_Dice", "Die: Omen"): 3, ("Die_20", "Die: 1 to 20"): 1, ("Die_4", "Die: 0, 0, 1, 5"): 1},
        **{("Die_10", "Die: 0 to 99"): 2, ("Custom_PDF", "Rules"): 1, ("HandTrigger", ""): 3},
    }
    assert {key: found[key] for key in wanted} == wanted


def test_piles_lie_as_setup_left_them(save, state):
    schema = state.schema
    piles = {
        schema.place_name(at): [schema.things[each].name for each in state.contents[at]]
        for at in range(schema.size, len(schema.sight))
    }
    [deck], [junk] = named(save, "deck"), named(save, "junk")
    assert (deck["Transform"]["rotZ"], junk["Transform"]["rotZ"]) == (180, 0)
    assert [each["Nickname"] for each in deck["ContainedObjects"]] == piles["deck"]
    assert [each["Nickname"] for each in junk["ContainedObjects"]] == piles["junk"][::-1]
    cards = [each for each in save["ObjectStates"] if each["Name"] == "Card"]
    for seat, zone in enumerate((each for each in save["ObjectStates"] if each["Name"] == "HandTrigger"), 1):
        x, z = place(zone)
        held = [each["Nickname"] for each in cards if abs(place(each)[0] - x) < 7.5 and place(each)[1] == z]
        assert held == piles[f"Player {seat}'s hand"]
    assert [each["Counter"]["value"] for seat in (1, 2) for each in named(save, f"Player {seat}: Coins")] == [
        7,
        0,
    ]


def test_pieces_stand_on_their_spaces(save, state):
    [board] = named(save, "Board")
    # The board is 12 spaces by 3, and its picture has a margin of 0.06 of a space.
    unit = 2 * board["Transform"]["scaleX"] / 12.12

    def space(name):
        [piece] = [each for each in named(save, name) if each["Name"] == "Custom_Tile"]
        x, z = (one - other for one, other in zip(place(piece), place(board), strict=True))
        return round(x / unit + 6.5, 1), round(2 - z / unit, 1)

    view = state.view(0)
    turns = {
        each["place"]: each["fields"]["turn"] for each in view["things"].values() if each["name"] == "Gate"
    }
    assert (space(f"Gate {turns['a1']}"), space(f"Gate {turns['l1']}")) == ((1, 1), (12, 1))
    assert (space("Sign"), space("Player 2")) == ((12, 3), (1, 3))
    # Facing East from d2, it covers c2, d2, c3 and d3.
    assert (space("Bear"), named(save, "Bear")[0]["Transform"]["rotY"]) == ((3.5, 2.5), 270)


def test_nothing_shows_a_hidden_numeral(save):
    [pouch] = named(save, "pouch")
    images = [each["CustomImage"] for each in pouch["ContainedObjects"]]
    assert [len({each[side] for each in images}) for side in ("ImageURL", "ImageSecondaryURL")] == [1, 3]
    assert {(each["Nickname"], each["Description"]) for each in pouch["ContainedObjects"]} == {("Acorn", "")}


def test_a_dies_picture_follows_the_programs_template():
    faces = [{"symbol": letter, "name": "", "colour": "#000000", "image": ""} for letter in "ABCDEF"]
    with typesetting({}) as typesetter:
        page = PdfDocument(typesetter.pdf("pictures.typ", [{"sort": "die", "faces": faces}]))[0]
    cell, text = page.get_width() / 3, page.get_textpage()
    rows = [
        [text.get_text_bounded(x * cell, y * cell, (x + 1) * cell, (y + 1) * cell).strip() for x in range(3)]
        for y in (2, 1, 0)
    ]
    # Faces 2, 4 and 5 lie over 1, 3 and 6.
    assert rows == [["", "", ""], ["B", "D", "E"], ["A", "C", "F"]]


def test_a_name_is_not_read_as_markup():
    assert (
        "["
        not in objects.thing("Bag", "[b]x[/b]", "[FF0000]y")["Nickname"] + objects.bag("[i]", [])["Nickname"]
    )


@pytest.mark.parametrize(
    "more", [("--scenario", "Nowhere"), ("--players", "9"), ("--base-url", "here"), ("--to", "vassal")]
)
def test_wrong_usage_writes_nothing(tmp_path, more):
    assert export("pig", tmp_path / "out", *more) == 2 and not [*tmp_path.iterdir()]


def test_a_save_of_the_users_is_not_replaced(tmp_path):
    (tmp_path / "pig.json").write_text('{"SaveName": "Mine"}', encoding="utf-8")
    assert (
        export("pig", tmp_path),
        export("pig", tmp_path / "pig.json"),
        export("pig", tmp_path / "a" / "b"),
    ) == (2, 2, 2)
    assert [file.read_text(encoding="utf-8") for file in tmp_path.iterdir()] == ['{"SaveName": "Mine"}']


@pytest.mark.slow
def test_another_scenario_replaces_the_save_and_images_may_be_hosted(tmp_path):
    survey = FAIR.parent.parent / "drawing" / "survey"
    assert export(survey, tmp_path, "--scenario", "Cave") == 0
    assert export(survey, tmp_path, "--scenario", "Overland", "--base-url", "https://example.org/kit/") == 0
    save = json.loads((tmp_path / "survey.json").read_text(encoding="utf-8"))
    check(save)
    boards = {each["Nickname"]: each for each in save["ObjectStates"] if each["Locked"] and each["Nickname"]}
    assert boards.keys() == {"Coast", "Score", "Seasons", "Arena"}
    assert re.fullmatch(r"https://example.org/kit/board-\w+.png", boards["Coast"]["CustomImage"]["ImageURL"])
