"""A bad board gets one error, at the text that is wrong."""

import pytest

from rulewright.compiler.project.sources import read_sources
from rulewright.dsl.formatting import formatted
from rulewright.dsl.source import Source
from rulewright.workbench.tools.check.diagnose import check_game

PLACES = "board W:\n    places: Harbour, Mill\n"
OGRE = "figure Knight\nfigure Ogre:\n    shape:\n        | @ x\n"
LEGEND = "legend:\n    O: put Ogre on here\n    K: put Knight on here\n"


def scenario(*lines):
    return "scenario S:\n" + "".join(f"    {'    ' * line.startswith('|')}{line}\n" for line in lines)


# The text, with « and » round what is to be blamed; and some words of the message or its hint.
CASES = {
    "a link to nowhere": (PLACES + "    links: Harbour to «Mil»", "Did you mean `Mill`"),
    "a link in a table": (PLACES + "table of Edge:\n    | from | to |\n    | Mill | «Ford» |", "places:"),
    "a link under a place": (PLACES + "space Ford:\n    links: Mill, «Keep»", "no place"),
    "a link to itself": (PLACES + "    links: Mill to «Mill»", "to itself"),
    "a corner that is declared": ("«corner Jail»", "with corners"),
    "corners that grow": (scenario("«board»: 5 by 5, with corners, growing"), "can't have corners"),
    "a place that is a number": ("board V:\n    places: «1», Mill", 'in quotes: "1"'),
    "neighbours for links": (PLACES + "space Ford:\n    «neighbours»: Mill", "`links:`"),
    "a link with a dash": (PLACES + "    links: «Harbour - Mill»", "Harbour to Mill"),
    "a link of no kind": (PLACES + "    «roads»: Harbour to Mill", "kind Road is an Edge"),
    "a link to a piece": (PLACES + "    links: Mill to «Ann»\npiece Ann", "not a place"),
    "a link between boards": (PLACES + "board V:\n    places: Isle\n    links: «Isle to Mill»", "one board"),
    "a place on two boards": (PLACES + "board V:\n    places: «Mill»", "already on W"),
    "a place on none": ("«space Rome»", "on no board"),
    "a board with no shape": ("«board W»", "needs a shape"),
    "a track with no name": (scenario("«board»: track of 5"), "board Road: track of 5"),
    "past the end of a track": ('board T: track of 3\npiece Ann\naction go: put Ann on «"T 4"»', '"T 3"'),
    "a hole": (
        scenario("map, hexes:", "| . - .", "|  . . .", 'setup: set «b1».symbol to "x"'),
        "no space b1",
    ),
    "a short row of hexes": (scenario("map, hexes:", "| . . .", "|  . . .", "| . «.»", "|  . . ."), "ragged"),
    "a row that isn't shifted": (scenario("map, hexes:", "| . . .", "| «.» . ."), "out of line"),
    "a gap in a row": (scenario("map, hexes:", "| . . . .", "|  .   «.» ."), "Write `-`"),
    "hexes unannounced": (scenario("map:", "| . . .", "«|  . . .»"), "map, hexes:"),
    "walls unannounced": (scenario("map:", "| . «|» .", "| .   ."), "map, with edges:"),
    "a misspelt shape": (scenario("map, «hexs»:", "| . . ."), "hexes"),
    "no row for edges": (scenario("map, with edges:", "| . | .", "| «.»   ."), "a row for edges"),
    "a short row with edges": (scenario("map, with edges:", "| . | .", "|", "| «.»"), "ragged"),
    "a map of another shape": (scenario("board: 3 by 2 hexes", "«map»:", "| . ."), "its board has hexes"),
    "a layer off the board": (
        scenario("board: 2 by 1 hexes", "map, hexes:", "| . . «K»") + OGRE + LEGEND,
        "off the board",
    ),
    "overlapping figures": (
        scenario("map:", "| O K .") + OGRE + LEGEND.replace("put Knight on here", "«put Knight on here»"),
        "overlap",
    ),
    "a figure over the rim": (
        scenario("map:", "| K . O") + OGRE + LEGEND.replace("put Ogre on here", "«put Ogre on here»"),
        "hang off the board",
    ),
    "North on hexes in rows": (
        scenario("board: 2 by 2 hexes", "setup: put Ann on a1") + "«piece Ann»:\n    facing: North",
        "faces a way",
    ),
    "growing without tiles": (scenario("«board»: 3 by 3, growing"), "uses: tiles"),
}
HEADER = """\
game "G", language 1:
    players: 1
    uses: figures
    play:
        may "Win": win
        lose
"""


@pytest.mark.parametrize("name", CASES)
def test_the_mistake_is_located_and_explained(tmp_path, name):
    marked, words = CASES[name]
    text = HEADER + marked + "\n"
    (tmp_path / "game.rules").write_text(text.replace("«", "").replace("»", ""), encoding="utf-8")
    (found,) = check_game(read_sources(tmp_path))
    before = text[: text.index("«")].split("\n")
    assert (found.place.line, found.place.column) == (len(before), len(before[-1]) + 1), found
    assert found.severity == "error" and words in str(found), found


@pytest.mark.parametrize("option", ["hexes", "with edges"])
def test_the_formatter_leaves_each_symbol_where_it_is(option):
    text = f"map Cave, {option}:\n    |   .   .\n    | .   .\n"
    assert formatted(Source("cave.rules", "cave.rules", text)) == text
