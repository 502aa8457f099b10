import pytest
from form_editing import Project, rules

from rulewright.dsl.drawings import read_drawing
from rulewright.dsl.grids import SIDES, Grid
from rulewright.dsl.map_edits import redraw
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.source import Source
from rulewright.dsl.text_edits import applied
from rulewright.workbench.session.errors import Refused

MINE, STAIRS = {"thing": "Mine"}, {"thing": "The Stairs"}
DRAWINGS = {
    "squares": "map:\n    | a . B1\n    | . # .",
    "hexes": "map, hexes:\n    | a . .\n    |  . - .\n    | . . b",
    "flat hexes": "map, flat hexes:\n    | a   .\n    |   .   .\n    | .   b\n    |   .   .",
    "hexagon": "map, hexes:\n    |  . .\n    | . a .\n    |  . .",
    "walls": "map, with edges:\n    | a | .\n    |    ---\n    | . D .",
    "hex walls": "map, hexes, with edges:\n    | a   . | .\n    |  /\n    |   .   .   .",
}


def redrawn(text, change):
    source = Source("map.rules", "map.rules", text + "\n")
    [line] = syntax_tree(source).lines
    return applied(source, redraw(line, change(Grid.of(read_drawing(line))))).typed.removesuffix("\n")


@pytest.mark.parametrize("text", DRAWINGS.values(), ids=DRAWINGS)
def test_a_map_that_grows_and_shrinks_on_any_side_is_as_it_was(text):
    for side in SIDES:
        grown = redrawn(text, lambda grid, side=side: grid.resized(side, True))
        assert grown.count(".") > text.count(".")
        assert redrawn(grown, lambda grid, side=side: grid.resized(side, False)) == text


def test_a_wall_is_drawn_into_the_authors_own_frame():
    text = rules("""
        map, with edges:
            | +---+---+
            | | . | . |
            # The corridor.
            | +   +---+
            | | .   . |
            | +---+---+
        """)

    def change(grid):
        edges = {at: each for at, each in grid.edges.items() if at not in [(1, 0), (2, 1)]}
        return Grid(grid.shape, grid.spaces, edges | {(0, 1): "|", (1, 2): "D"})

    assert redrawn(text, change) == rules("""
        map, with edges:
            | +---+---+
            | | .   . |
            # The corridor.
            | +---+   +
            | | . D . |
            | +---+---+
        """)


@pytest.mark.slow
def test_a_blank_scenario_is_painted_and_given_figures():
    project = Project("foe Imp:\n    life: 1\n")
    project.edit("things/create", kind="Scenario", name="Mine")
    project.edit("maps/resize", map=MINE, side="right", grows=True)
    project.edit("maps/paint", map=MINE, symbol="#", spaces=[[0, 0], [1, 0]])
    project.edit("maps/paint", map=MINE, piece="Rat", spaces=[[0, 1]])
    for at in ([2, 0], [3, 0]):
        project.edit("maps/paint", map=MINE, piece="Imp", spaces=[at])
    for at in ([2, 1], [3, 1]):
        project.edit("maps/paint", map=MINE, piece="Ogre", spaces=[at])
    project.edit("maps/ground", map=MINE, symbol="=", label="A gate\nwin", marks=["solid"], on_edges=False)
    assert project.text() == rules("""
        foe Imp:
            life: 1
            copies: 2

        scenario Mine:
            rounds: 3
            goal: no
            map:
                | # # I I
                | r * . O
            legend:
                r: put a spare Rat on here
                I: put a spare Imp on here
                O: put Ogre on here
                # A gate win.
                "=":
                    set here.solid to yes
                    set here.symbol to "="
            foes:
                Rat starts with 4
        """)
    assert project.errors() == []
    project.edit("things/delete", name="Imp")
    assert "| # # . ." in project.text() and "Imp" not in project.text()
    project.edit("maps/paint", map=MINE, symbol=".", spaces=[[0, 1]])
    assert "Rat" not in project.text() and "foes" not in project.text()


def test_no_more_of_the_games_figures_are_placed_than_there_are():
    project = Project()
    with pytest.raises(Refused, match="only 2 of “Rat”"):
        project.edit("maps/paint", map=STAIRS, symbol="r", spaces=[[1, 0], [0, 1]])
    project.edit("maps/paint", map=STAIRS, symbol="r", spaces=[[1, 0], [0, 1]], left=[[0, 0]])
    assert 'space a1: ".", was "r"' in project.text("errata.rules")


def test_a_copy_of_a_scenario_has_rules_of_its_own():
    project = Project()
    project.edit("things/create", kind="Scenario", name="Mine", model="The Stairs")
    assert project.text() == rules("""
        scenario Mine:
            rounds: 3
            map:
                | r . #
                | . * .
            legend:
                r: put a spare Rat on here
            foes: Rat starts with 4
            goal: points >= prize
            rule "Draught (Mine)":
                # It helps a little.
                after setup: score lucky number

        value lucky number, gives number, internal: 7
        """)


def test_painting_the_games_map_makes_errata():
    project = Project()
    project.edit("maps/paint", map=STAIRS, symbol="#", spaces=[[1, 0], [0, 1]])
    project.edit("maps/paint", map=STAIRS, symbol=".", spaces=[[1, 0]])
    assert project.text("errata.rules") == 'change scenario "The Stairs":\n    space a2: "#", was "."'
    project.edit("maps/resize", map=STAIRS, side="right", grows=False)
    project.edit("maps/paint", map=STAIRS, symbol="#", spaces=[[1, 0]])
    assert (
        project.text("errata.rules")
        == 'change scenario "The Stairs":\n    map:\n        | r #\n        | # *'
    )


def test_a_scenario_that_is_like_another_gets_a_map_of_its_own():
    project = Project('scenario Mine, like "The Stairs"\n')
    project.edit("maps/paint", map=MINE, symbol="#", spaces=[[1, 0]])
    assert project.text() == 'scenario Mine, like "The Stairs":\n    map:\n        | r # #\n        | . * .'


@pytest.mark.slow
def test_edges_and_outlines_of_hexes_and_tracks():
    project, hut = Project(game="marsh"), {"name": "Hut"}
    edges = {each["name"]: each["at"] for each in project.ask("maps/view", map=hut)["edges"]}
    project.edit("maps/paint", map=hut, symbol="|", edges=[edges["b1/a2"]])
    project.edit("maps/paint", map=hut, symbol="D", edges=[edges["b1/c1"]])
    project.edit("maps/reshape", name="Tide", form="track from # to #", numbers=[0, 20])
    project.edit("maps/reshape", name="Pool", form="hexagon of # hexes", numbers=[3])
    assert project.text("errata.rules") == rules(r"""
        change map Hut, hexes, with edges:
            | .   . D .
            |    \
            |   .   .   .

        change board Tide:
            track from 0 to 20

        change scenario Pool:
            board: hexagon of 3 hexes
        """)
    project.edit("things/create", kind="Scenario", name="Mine")
    project.edit("maps/start", name="Mine")
    project.edit("maps/paint", map=MINE, piece="Frog", spaces=[[2, 1]])
    assert project.text() == rules("""
        scenario Mine:
            map, hexes:
                |  . .
                | . F .
                |  . .
            legend:
                F: put Frog on here
        """)
    assert project.errors() == []


@pytest.mark.slow
def test_places_and_links():
    project = Project(game="marsh")
    project.edit("maps/place", board="Fen", kind="Space", name="Old Keep", at=[4, 1])
    for end in ("Inn", "Mill"):
        project.edit("maps/link", board="Fen", kind="Road", start="Old Keep", end=end)
    project.edit("maps/move", name="Mill", at=[2, 2])
    for name in ("Old Keep-Mill", "Inn-Mill"):
        project.edit("maps/remove", board="Fen", name=name)
    graph = project.ask("maps/of", name="Fen")["graph"]
    assert {each["name"] for each in graph["links"]} == {"Old Keep-Inn", "Mill-Weir"}
    spots = {each["name"]: tuple(each["at"]) for each in graph["places"]}
    assert (spots["Old Keep"], spots["Mill"]) == ((4, 1), (2, 2))
    project.edit("maps/remove", board="Fen", name="Old Keep")
    assert "Keep" not in project.text() + project.text("errata.rules")
    assert project.errors() == []


@pytest.mark.parametrize("game", ["marsh", "ogre"], ids=["with boards", "without"])
@pytest.mark.parametrize(
    ("form", "part"), [("5 by 5 hexes", "outline"), ("ring of 12", "outline"), ("places", "graph")]
)
def test_a_new_board_checks_and_opens_in_its_editor(game, form, part):
    project = Project(game=game)
    project.edit("maps/board", name="Old Road", form=form)
    assert project.ask("maps/of", name="Old Road")[part] and project.errors() == []
