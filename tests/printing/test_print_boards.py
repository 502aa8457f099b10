"""Every shape of board reaches the page. The expected values are read off the survey's own maps."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.printing.board_svg import svg_of
from rulewright.workbench.tools.printing.book import book_of
from rulewright.workbench.tools.printing.drawing import Drawing, Spot

SURVEY = Path(__file__).parent.parent / "drawing" / "survey"


@pytest.fixture(scope="module")
def survey():
    return book_of(read_sources(SURVEY))


def board(survey, scenario, name=""):
    sheet = next(each for each in survey.sheets if each.title == scenario)
    return next(each for each in sheet.boards if each.name == name)


def drawn(drawing, sort):
    return ElementTree.fromstring(svg_of(drawing)).findall(f".//*[@class='{sort}']")


@pytest.mark.parametrize(
    ("scenario", "name", "spaces", "corners", "walls", "doors"),
    [
        ("Rooms", "", 11, 4, 1, 2),
        ("Cave", "", 11, 6, 3, 1),
        ("Columns", "", 6, 6, 3, 1),
        ("Garden", "", 2, 4, 0, 0),
        ("Overland", "Arena", 7, 6, 0, 0),
    ],
)
def test_a_grid_has_its_spaces_walls_and_doors(survey, scenario, name, spaces, corners, walls, doors):
    grid = board(survey, scenario, name)
    assert [len(each[0].get("points").split()) for each in drawn(grid, "space")] == [corners] * spaces
    assert (len(drawn(grid, "wall")), len(drawn(grid, "door"))) == (walls, doors)


def test_a_door_lies_between_its_spaces_and_marks_on_hexes_keep_their_places(survey):
    assert [each.at for each in board(survey, "Rooms").strokes if each.label == "D"] == [(1, 0.5), (2.5, 2)]
    assert [(each.name, each.marks) for each in board(survey, "Cave").spots if each.marks] == [("b1", ("~",))]


def test_pieces_face_their_way_and_big_figures_cover_their_spaces(survey):
    rooms = board(survey, "Rooms")
    pieces = {each.symbol: each for each in rooms.standees}
    assert (pieces["A"].at, pieces["A"].facing) == ((0, 0), 180)
    assert set(pieces["O"].covers) == {(2, 0), (3, 0), (2, 1), (3, 1)}
    assert pieces["T"].at == (1.5, 1)
    assert [each.get("transform") for each in drawn(rooms, "facing")] == ["rotate(180)"]
    assert len(drawn(rooms, "body")) == 1


def test_links_show_their_kind_direction_and_length(survey):
    coast = board(survey, "Overland", "Coast")
    assert (len(drawn(coast, "space")), len(drawn(coast, "link")), len(drawn(coast, "arrow"))) == (8, 11, 2)
    assert sorted(each.style for each in coast.strokes) in ([0] * 8 + [1] * 3, [0] * 3 + [1] * 8)
    assert sorted(each.label for each in coast.strokes) == ["1"] * 10 + ["3"]
    assert {"Road", "Ferry"} <= {said for _, said in survey.sheets[-1].legend}


def test_a_track_ends_and_a_ring_closes(survey):
    score, seasons = (board(survey, "Overland", name) for name in ("Score", "Seasons"))
    assert [each.name for each in score.spots] == [str(number) for number in range(25)]
    assert (len(drawn(score, "step")), len(drawn(seasons, "step"))) == (24, 5)
    assert [each.at for each in score.standees] == [score.spots[3].at]


def test_a_line_parts_two_tiles(book_for):
    more = """
        kind Space:
            room: number = 1
        scenario Inn:
            board: 3 by 2
            setup: for each spot in Space where it.column is 3: set spot.room to 2
    """
    [seam] = drawn(board(book_for(more), "Inn"), "seam")
    assert seam.get("d") == "M150,-50 150,50M150,50 150,150"


def test_corners_are_drawn_and_may_be_claimed(tmp_path):
    (tmp_path / "game.rules").write_text(
        """game "Boxes", language 1:
    players: 2
    uses: boards
    board: 2 by 2, with corners
    setup: put Hut on corner Northwest of a1
    play:
        player 1 chooses line from Edge
        set line.controller to player 1
piece Hut
""",
        encoding="utf-8",
    )
    book = book_of(read_sources(tmp_path))
    [grid] = book.sheets[0].boards
    assert (len(drawn(grid, "corner")), [each.at for each in grid.standees]) == (3 * 3, [(-0.5, -0.5)])
    assert [each.copies for each in book.counters if each.name == "Player 2"] == [2 * 3 * 2]
    # A 20 mm counter on an edge must clear those on its corners.
    assert book.pitch / 2 > 20


def test_names_on_a_board_stay_text():
    name = '</text><script>"&\x01'
    picture = ElementTree.fromstring(svg_of(Drawing("graph", (Spot((0, 0), name),), name=name)))
    assert name[:-1] in "".join(picture.itertext()) and not picture.findall(".//{*}script")
