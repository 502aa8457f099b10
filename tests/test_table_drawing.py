"""What the terminal table draws, and when."""

import re

import pytest
from rich.cells import cell_len

from rulewright.compiler import load
from rulewright.workbench.session.scene import Scene
from rulewright.workbench.session.status import Status
from rulewright.workbench.terminal.screen import Screen
from rulewright.workbench.text.console import Terminal

YARD = """
game "Yard", language 1:
    players: 2
    map:
        | G . # G
        | H . . .
    legend:
        G: put a spare Guard on here
        H: put Hana on here
        "#":
            set here.symbol to "#"
            set here.walled to yes
    setup:
        put Coin on a2
        set d2.controller to Blue
        put [Jab, "Jab 2", Feint] in Hana.hand
        put Lunge in Hana.deck
        shuffle Hana.deck
        put Nap in Idris.hand
    play:
        repeat:
            choose there from [b1, b2], asking "Where to?"
            put Hana on there
            choose, asking "And then?":
                option "Wait": say "Time passes"
                option "Shout": add 1 to alarm
player Red
player Blue:
    symbol: "x"
kind Space:
    walled: yes/no
kind Card:
    power: number = 1, shown
kind Foe:
    health: number = 7, shared, shown
kind Hero:
    health: number = 5, shown
    hand: pile of Card, shown
    deck: pile of Card, hidden, shown
kind Loot
loot Coin
foe Guard:
    copies: 2
    symbol: "G"
    colour: "red"
hero Hana:
    symbol: "H"
hero Idris
card Jab:
    copies: 2
    text: "A quick blow."
card Feint:
    power: 3
    text: "Look left."
card Lunge
card Nap
state:
    alarm: number, shown
    unlisted: number = 9
"""


@pytest.fixture(scope="module")
def yard(compile_rules):
    return compile_rules(YARD)


@pytest.fixture
def table(capsys, monkeypatch):
    """`table(width)` gives a function that draws a state's decision and returns the text."""
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setenv("LINES", "100")

    def sit(width=80):
        monkeypatch.setenv("COLUMNS", str(width))
        screen = Screen(Terminal())

        def draw(state, look_at=None):
            scene = Scene(state.view(state.decision.player))
            if look_at:
                screen.look_at(scene, look_at)
            else:
                screen.draw(scene, Status())
                screen.offer(scene, "")
            return capsys.readouterr().out

        return draw

    return sit


def words(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_the_map_has_coordinates_symbols_stacks_and_marks(yard, table):
    lines = table(40)(yard.start()).splitlines()
    top = lines.index("     a  b  c  d")
    assert lines[top + 1 : top + 3] == ["  1  G [.] #  G", "  2  H+[.] .  x"]


def test_the_legend_names_what_is_on_the_map(yard, table):
    out = table()(yard.start())
    for entry in ("H Hana: health 5", "C Coin", "x Blue", "# walled", "[ ] offered", "+ a2: Hana, Coin"):
        assert entry in out
    assert out.count("health 7") == 1


def test_tracks_and_piles_show_what_is_marked_shown_and_in_play(yard, table):
    out = table()(yard.start())
    assert "alarm: 0" in out
    assert "Hana's hand: Jab x2, Feint | deck: 1 hidden" in out
    assert {"power", "Jab x2 1 A quick blow.", "Feint 3 Look left."} <= set(words(out))
    assert not re.search("unlisted|Lunge|Idris|Nap", out)


def test_piles_that_start_empty_are_not_drawn(compile_rules, table):
    rules = re.sub(r" +put .* in Hana\.(hand|deck)\n", "", YARD)
    assert "Hana's" not in table()(compile_rules(rules).start())


def test_a_small_step_draws_only_what_changed(yard, table):
    draw, state = table(), yard.start()
    draw(state)
    state.choose(1)
    moved = draw(state)
    assert "  2  C  H  .  x" in moved
    assert not re.search("alarm|Jab", moved)
    state.choose(1)
    assert "alarm: 1" in draw(state)
    state.choose(1)
    draw(state)
    assert words(draw(state)) == ["", "And then? (Red)", "1. Wait 2. Shout"]


def test_looking_at_a_space_gives_its_figures(compile_rules, table):
    game = compile_rules(YARD + "kind Space:\n    seeds: number = 3, shown\n")
    assert "a2: seeds 3" in table()(game.start(), look_at="a2")


def test_looking_at_things_keeps_secrets(yard, table):
    draw, state = table(), yard.start()
    assert "Feint 3 Look left." in words(draw(state, look_at="feint"))
    assert "Guard x2 7" in words(draw(state, look_at="guard 1"))
    assert draw(state, look_at="deck") == "Hana's deck: 1 hidden\n"
    assert draw(state, look_at="lunge") == 'You can see nothing called "lunge".\n'
    assert draw(state, look_at="c1") == "c1: walled\n"


def test_options_about_things_say_what_and_where_they_are(compile_rules, table):
    menu = """choose:
                for each foe in Foe: option "Hit {foe}": win
                option "Play {Feint}": win
            choose there from"""
    out = table()(compile_rules(YARD.replace("choose there from", menu)).start())
    assert words(out)[-3:] == [
        "1. Hit Guard 1 (at a1)",
        "2. Hit Guard 2 (at d1)",
        "3. Play Feint 3 Look left.",
    ]
    assert "  1 [G] .  # [G]" in out
    assert out.count("Look left.") == 1


def test_copies_that_differ_are_told_apart_without_colour(compile_rules, table):
    sides = """set Guard.controller to Red
        set "Guard 2".controller to Blue
        set "Guard 2".health to 2
        put Coin"""
    out = table()(compile_rules(YARD.replace("put Coin", sides).replace("shared, ", "")).start())
    assert "G1 Guard (Red): health 7" in out and "G2 Guard (Blue): health 2" in out
    assert any(line.startswith("1 G1 [.] # G2") for line in words(out))


def test_a_token_shows_no_zero(compile_rules, table):
    rules = YARD.replace("kind Loot\nloot Coin", "kind Token:\n    worth: number = 0, shown\ntoken Coin")
    assert "worth" not in table()(compile_rules(rules).start())
    assert "Coin: worth 2" in table()(compile_rules(rules.replace("number = 0", "number = 2")).start())


def test_a_cards_lines_and_a_short_sentence_read_as_prose(compile_rules, table):
    more = """
kind Card:
    play: effect
card Rally:
    play: may add 1 to alarm, as "Shout", or "Hush"
kind Scenario:
    aim: text = "Get out.", shown
    rounds: number = 3, shown
"""
    out = table()(compile_rules(YARD.replace("Feint] in", "Rally] in") + more).start())
    assert "You may add 1 to the alarm." in out and "Hush" not in out
    assert "aim: Get out." in words(out)


def test_options_that_are_numbers_get_no_second_number(table):
    state = load("connect-four").start()
    for _ in range(6):
        state.choose(0)
    assert words(table()(state))[-4:] == [
        "1 2 3 4 5 6 7",
        "",
        "Which column does Red drop a disc in? (Red)",
        "[2] [3] [4] [5] [6] [7]",
    ]


def test_a_wide_map_is_drawn_in_bands(compile_rules, table):
    game = compile_rules("""
        game "Road", language 1:
            players: 1
            board: 30 by 1
            play:
                choose there from [a1, ad1]
        """)
    lines = words(table(80)(game.start()))
    headings = " ".join(line for line, below in zip(lines, lines[1:], strict=False) if below.startswith("1 "))
    assert headings.split() == [*"abcdefghijklmnopqrstuvwxyz", "aa", "ab", "ac", "ad"]
    assert "".join(lines).count("[.]") == 2


def test_authors_text_is_not_markup_or_escapes(compile_rules, table, monkeypatch):
    nasty = "[blink]:cake:\x1b]0;x\x07[/oops]"
    rules = YARD.replace("A quick blow.", nasty).replace("Where to?", nasty).replace('"H"', '"\x1bc"')
    game = compile_rules(rules.replace('"red"', '"conceal link file:x"'))
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    out = re.sub("\x1b\\[[0-3](;39)?m", "", table()(game.start()))
    assert out.count("[blink]:cake:\\x1b]0;x\\x07[/oops]") == 2
    assert all(line.isprintable() for line in out.splitlines())


@pytest.mark.parametrize("width", [40, 80])
def test_many_figures_fit_the_width_and_none_is_lost(compile_rules, table, width):
    names = [
        "ferocity",
        "endurance",
        "cunning",
        "swiftness",
        "patience",
        "brilliance",
        "stubbornness",
        "charm",
    ]
    fields = "".join(f"    {name}: number = {101 + at}, shown\n" for at, name in enumerate(names))
    out = table(width)(compile_rules(YARD.replace("kind Card:\n", f"kind Card:\n{fields}")).start())
    assert max(map(cell_len, out.splitlines())) <= width
    assert re.findall(r"10\d", out) == [str(number) for number in range(101, 109)] * 2


BOXES = """
game "Boxes", language 1:
    players: 1
    uses: boards
    board: 2 by 1, with corners
    play:
        put Hut on "a1 NW"
        set "a1/b1".blocked to yes
        choose spot from ["b1 SE", "b1/E"]: win
piece Hut
"""


def test_a_board_with_corners_has_a_spot_for_each_side_and_corner(compile_rules, table):
    lines = [line[:15].rstrip() for line in table()(compile_rules(BOXES).start()).splitlines()]
    top = lines.index("  H  -  +  -  +")
    assert lines[top + 2 : top + 5 : 2] == ["  |  a1 #  b1 *", "  +  -  +  -  *"]


def test_an_advance_is_told_in_one_line(compile_rules):
    game = compile_rules("""
        game "Race", language 1:
            players: 1
            uses: boards
            setup: put Car on "Road 1"
            play:
                advance Car by 3
                may "Stop": win
        board Road: track of 9
        piece Car
    """)
    assert game.start(narrate=True).story(0) == ["Car moved to Road 4"]
