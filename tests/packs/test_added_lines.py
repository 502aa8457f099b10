"""Lines that a pack adds to an effect are shown wherever the effect is."""

import pytest
from mistakes.authoring import small_game, write

from rulewright.compiler import load

GAME = small_game(
    "choose card from deck: carry out card.play",
    """
    kind Card:
        play: effect
    state:
        deck: pile of Card = Spark, Dud
    card Spark:
        play: add 1 to total
    card Dud
    """,
)
PACK = """
pack "Brighter" for sparks, language 1
add to play of Spark:
    add 20 to total
add to play of Dud:
    add 300 to total
"""


@pytest.fixture
def folders(tmp_path):
    return write(tmp_path / "sparks", GAME), write(tmp_path / "brighter", PACK, "pack.rules")


def test_at_the_table(folders):
    things = load(folders[0], [folders[1]]).start().view(0)["things"]
    assert things["Spark"]["text"] == "Add 1 to the total.\nAdd 20 to the total."
    assert things["Dud"]["text"] == "Add 300 to the total."


def test_on_paper(folders, run, tmp_path):
    out = tmp_path / "cards.html"
    run("print", folders[0], "--pack", folders[1], "--only", "cards", "--out", out)
    page = out.read_text(encoding="utf-8")
    assert [f"Add {amount} to the total." in page for amount in (1, 20, 300)] == [True] * 3
