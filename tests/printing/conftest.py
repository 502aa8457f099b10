import textwrap
from pathlib import Path

import pytest

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.printing.book import book_of

SKIRMISH = """\
game "Skirmish", language 1:
    players: 1
    uses: paths
    play: repeat: round

legend:
    "#":
        set here.wall to yes
        set here.symbol to "#"

kind Space:
    wall: yes/no
kind Fighter is a Piece:
    life: number
    dazed: yes/no
kind Card:
    cost: number = 0
    play: effect

state:
    deck: pile of Card

phase round:
    for each card in deck: carry out card.play
    win

# Life never drops below 0.
action hit (victim: Fighter) for (amount: number), told as "{actor} attacks {victim}":
    lower victim.life by amount down to 0
action (fighter: Fighter) rests: add 1 to fighter.life
value reach of (fighter: Fighter), gives number: 1
test (fighter: Fighter) fears fire: no

fighter Ogre:
    life: 7
    copies: 2
    symbol: "Og"
fighter Knight, stand-in:
    life: 4

table (fighter: Fighter) at level (level: number):
    attack: number
    | fighter | level | attack |
    | Ogre    | 1     | 2      |
    | Ogre    | 2     | 5      |
    | Knight  | 1     | 3      |

card Jab:
    copies: 3
    cost: 1, stand-in
    play: hit Knight for 2
card Nap:
    play: Knight rests

map Cellar:
    | # #

scenario Bridge:
    map:
        | O . .
        | . . .
    legend:
        O: put a spare Ogre on here
    setup:
        lay Cellar at b2
        put Knight on a random [b1, c1, a2]
"""


@pytest.fixture
def skirmish(tmp_path):
    """`skirmish(more)` writes a small game with more rules added, and gives its folder."""

    def write(more=""):
        (tmp_path / "skirmish").mkdir(exist_ok=True)
        (tmp_path / "skirmish" / "game.rules").write_text(SKIRMISH + textwrap.dedent(more), encoding="utf-8")
        return tmp_path / "skirmish"

    return write


@pytest.fixture(scope="module")
def book_for(tmp_path_factory):
    def make(more=""):
        file = tmp_path_factory.mktemp("skirmish") / "game.rules"
        file.write_text(SKIRMISH + textwrap.dedent(more), encoding="utf-8")
        return book_of(read_sources(file))

    return make


@pytest.fixture(scope="session")
def fair():
    """The book of a game with one of every sort of component."""
    return book_of(read_sources(Path(__file__).with_name("fair")))
