"""A fault, or a failed `require`, leads with the line that its author can mend."""

import pytest
from mistakes.authoring import marks, small_game, write

from rulewright.compiler import load
from rulewright.compiler.project.sources import read_sources
from rulewright.runtime import RuleFault
from rulewright.workbench.tools.check.diagnose import check_game

ARENA = small_game(
    """
    choose card from [Wait, Rest]
    carry out card.play
    for each foe in every Foe: add attack of foe at level 1 to total
    """,
    """
    kind Card:
        play: effect
    card Wait
    card Rest
    kind Foe
    foe Rat
    kind Blank
    blank Spacer:
        copies: 5
    kind Scenario:
        track length: number = 4
    state:
        quarry: Foe or nothing
        prize: number = 1
    table (foe: Foe) at level (level: number):
        attack: number
        | foe | level | attack |
        | Rat | 1     | 1      |
    action divide by (parts: number): set total to 6 / parts
    action share among (parts: number):
        choose bonus from [1, 2]
        choose extra from [1, 2]
        divide by parts
    scenario Gate
    scenario Tower
    require "The track needs its blanks": scenario.track length <= number of every Blank
    require "The prize is small": prize < 5
    example "Waiting":
        when carry out Wait.play
        then total is 0
    """,
)
FAULTS = {
    "at once": "change card Wait:\n    play: »divide by 0",
    "after a choice": "change card Wait:\n    play:\n        »share among 0\n        add 1 to total",
    "after a choice in its last line": "change card Wait:\n    play: »share among 0",
    "in a branch": "change Wait:\n  play:\n    if total > 0: share among 1\n    otherwise: »share among 0",
    "in an added line": "add to play of Wait:\n    »share among 0",
}


@pytest.fixture
def arena(tmp_path):
    return write(tmp_path / "market", ARENA)


def marked_line(pack, name):
    [(line, _)] = marks(pack.texts[name])
    return line


def fault_in(game):
    state = game.start()
    with pytest.raises(RuleFault) as caught:
        while state.decision:
            state.choose(0)
    return caught.value


@pytest.mark.parametrize("body", [*FAULTS.values(), "»foe Wolf"], ids=[*FAULTS, "a thing with no row"])
def test_a_fault_leads_with_the_packs_line(arena, pack, body):
    folder = pack("Mine", body)
    for _cached in range(2):
        fault = fault_in(load(arena, [folder]))
        assert (fault.file, fault.line) == (str(folder / "pack.rules"), marked_line(pack, "Mine"))
        assert str(fault).startswith(f"{fault.file}:") and str(arena / "game.rules") in str(fault)


def test_a_pack_comes_before_one_that_it_needs(arena, pack):
    more = pack("More", "action split (parts: number): share among parts")
    errata = pack("Errata", "change card Wait:\n    play: »split 0", 'needs: "More"')
    fault = fault_in(load(arena, [more, errata]))
    assert (fault.file, fault.line) == (str(errata / "pack.rules"), marked_line(pack, "Errata"))


def test_a_games_line_comes_before_the_librarys(tmp_path):
    piles = "kind Card\nkind Coin\ncard Ace\nstate:\n    deck: pile of Card = Ace\n    purse: pile of Coin"
    text = small_game(
        "choose n from [1, 2]\n»take n from deck into purse reshuffling deck", piles, "uses: cards"
    )
    fault = fault_in(load(write(tmp_path, text)))
    assert (fault.file, fault.line) == (str(tmp_path / "game.rules"), marks(text)[0][0])


@pytest.mark.parametrize(
    "command",
    [
        ["play", "--bot", "random", "--seed", "1"],
        ["test"],
        ["playtest", "--games", "4", "--bot", "random"],
        ["verify"],
    ],
    ids=lambda command: command[0],
)
def test_every_command_leads_with_the_packs_line(arena, pack, run, command):
    body = "change card Wait:\n    play: »share among 0\nchange card Rest:\n    play: carry out Wait.play\n"
    steps = '    when carry out Wait.play\n    pick "1", "1"\n    then total is 0'
    folder = pack("Mine", f'{body}replace example "Waiting":\n{steps}')
    _, out = run(command[0], arena, "--pack", folder, *command[1:])
    own, games = f"{folder / 'pack.rules'}:{marked_line(pack, 'Mine')}:", str(arena / "game.rules")
    assert own in out and out.index(own) < out.index(games), out


@pytest.mark.parametrize(
    "body",
    [
        "change scenario Abbey:\n    »track length: 6",
        "change scenario Gate:\n    »track length: 6",
        "change kind Scenario:\n    »track length: 6",
        "change values:\n    | name | field | value |\n    | Abbey | track length | »6 |",
        "change state:\n    »prize: 9",
        "change blank Spacer:\n    »copies: 3",
    ],
)
def test_a_failed_requirement_blames_the_change(arena, pack, body):
    packs = [pack("More", "scenario Abbey"), pack("Errata", body, 'needs: "More"')]
    found = [each for each in check_game(read_sources(arena, packs)) if each.code == "require"]
    assert [(each.place.file, each.place.line) for each in found] == [
        (str(packs[1] / "pack.rules"), marked_line(pack, "Errata"))
    ]


def test_an_innocent_change_is_not_blamed(arena, pack):
    more = pack("More", "»scenario Abbey:\n    track length: 6")
    errata = pack("Errata", "change kind Scenario:\n    track length: 5\nchange blank Spacer:\n    copies: 5")
    [found] = [each for each in check_game(read_sources(arena, [more, errata])) if each.code == "require"]
    assert (found.place.file, found.place.line) == (str(more / "pack.rules"), marked_line(pack, "More"))
