"""Text written by hand takes its numbers through braces, and a pack is told when it leaves one behind."""

import json

import pytest

from rulewright.compiler import load
from rulewright.compiler.api.files import read_sources
from rulewright.workbench.cli import main
from rulewright.workbench.tools.printing.book import book_of

GAME = """\
game "Armoury", language 1:
    players: 1
    play:
        choose blade from Blade
        carry out blade.swing
        roar
        win

state:
    purse: number = 7
    noise: number
value toll, gives number: 4
action roar, worded "make 1 noise": add 1 to noise

kind Blade:
    dice: number = 1
    weight: number = 3
    swing: effect
blade Sabre:
    text: "Roll {dice} die(s)."
    flavour: "Shiny."
blade Club:
    copies: 2
    text: "Gain 2. {T}: {copies} club(s), {purse} coin(s), a toll of {toll}, and {Sabre.dice} like a Sabre."
    swing: add 2 to purse
blade Pike:
    flavour: "Long."
    swing: add 5 to purse
"""


@pytest.fixture
def armoury(tmp_path):
    def write(pack="", game=GAME):
        for name, file, text in (
            ("game", "game", game),
            ("pack", "pack", f'pack "P" for Armoury, language 1\n{pack}'),
        ):
            (tmp_path / name).mkdir(exist_ok=True)
            (tmp_path / name / f"{file}.rules").write_text(text, encoding="utf-8")
        return tmp_path / "game", tmp_path / "pack"

    return write


def texts(game, pack):
    schema = load(game, [pack]).schema
    return {name: schema.text_of(number) for number, name in enumerate(schema.keys)}


def warnings(capsys, game, pack):
    main(["check", str(game), "--pack", str(pack), "--json"])
    found = json.loads(capsys.readouterr().out)["diagnostics"]
    return [
        (each["code"], each["place"]["line"]) for each in found if each["code"] in ("stale-text", "text-slot")
    ]


def test_braces_are_filled_and_those_that_name_nothing_stay(armoury):
    said = texts(*armoury())
    assert said["Sabre"] == "Shiny.\nRoll 1 die."
    assert said["Club"] == "Gain 2. {T}: 2 clubs, 7 coins, a toll of 4, and 1 like a Sabre."
    assert said["Pike"] == "Long.\nAdd 5 to the purse."


def test_texts_follow_a_pack(armoury):
    said = texts(*armoury("change blade Sabre: dice: 2\nchange blade Pike:\n    swing: add 6 to purse"))
    assert (said["Sabre"], said["Pike"]) == ("Shiny.\nRoll 2 dice.", "Long.\nAdd 6 to the purse.")
    assert said["Club"].endswith("and 2 like a Sabre.")


@pytest.mark.parametrize(
    ("pack", "lines"),
    [
        ("change blade Sabre: dice: 2", []),
        ("change blade Sabre: weight: 2", [2]),
        ('change blade Sabre: colour: "red"', []),
        ("change blade Club:\n    swing: add 3 to purse", [3]),
        ('change blade Club:\n    swing: add 3 to purse\n    text: "Gain 3."', []),
        ('change blade Club:\n    swing: add 3 to purse\n    text: ""', []),
        ("change blade Club:\n    after roar: add 1 to purse", [3]),
        ("change blade Pike:\n    swing: add 3 to purse", []),
        ("replace action roar: add 2 to noise", [2]),
        ('replace action roar, worded "make 2 noise": add 2 to noise', []),
    ],
)
def test_a_pack_is_told_of_a_text_that_it_leaves_behind(armoury, capsys, pack, lines):
    assert warnings(capsys, *armoury(pack)) == [("stale-text", line) for line in lines]


def test_a_slip_in_braces_is_pointed_out(armoury, capsys):
    game = GAME.replace("Roll {dice}", "Roll {wieght}")
    assert warnings(capsys, *armoury(game=game)) == [("text-slot", 20)]


def test_a_game_may_have_its_own_field_called_flavour(armoury):
    game = 'game "Armoury", language 1:\n    players: 1\n    play: win\n'
    game += "kind Ice:\n    flavour: number = 2\nice Cone\n"
    assert texts(*armoury(game=game))["Cone"] == ""


SUMMED_UP = GAME.replace(
    "    swing: effect\n",
    """\
    reach: number = 0, computed
    swing: effect
    text = "{dice} die(s). Reach {reach}."
""",
).replace('    flavour: "Long."\n', '    flavour: "Long."\n    reach: 2\n')


def test_a_kinds_text_sums_up_and_the_rules_follow(armoury):
    said = texts(*armoury("blade Stick\nchange blade Pike: dice: 3", SUMMED_UP))
    assert said["Pike"] == "Long.\n3 dice. Reach 2.\nAdd 5 to the purse."
    assert said["Stick"] == "1 die."
    assert said["Club"].startswith("Gain 2.") and "Add 2" not in said["Club"]


@pytest.mark.parametrize(
    ("blade", "line"), [("Pike", "1 die. Reach 2. Add 5 to the purse."), ("Sabre", "Roll 1 die.")]
)
def test_the_story_quotes_all_that_a_card_says(armoury, blade, line):
    game, _ = armoury(game=SUMMED_UP.replace("        roar\n", '        say "Swung: {blade.text}"\n'))
    state = load(game).start(1, narrate=True)
    state.choose([str(each) for each in state.decision.options].index(blade))
    assert f"Swung: {line}" in state.story(0)


def test_a_quiet_field_is_left_out(armoury):
    game = GAME.replace("swing: effect", "swing: effect, quiet")
    assert texts(*armoury(game=game))["Pike"] == "Long."


@pytest.mark.parametrize(
    ("pack", "lines"), [("add Pike to rack of Duel", []), ("remove Sabre from rack of Duel", [2])]
)
def test_adding_to_a_scenarios_list_leaves_its_text_standing(armoury, capsys, pack, lines):
    game = (
        GAME
        + 'kind Scenario:\n    rack: list of Blade\nscenario Duel:\n    text: "Win."\n    rack: Sabre, Club\n'
    )
    assert warnings(capsys, *armoury(pack, game)) == [("stale-text", line) for line in lines]


EXPLAINED = """\
game "Armoury", language 1:
    players: 1
    play:
        brawl
        win
state:
    noise: number
    echo: number = 2
value din, gives number: 3
value hush, gives number: 1
action bang, internal: add din + hush + echo to noise
# Make {din} noise(s), and then some.
action brawl, explained: bang
# Noise never passes {din}.
rule "Quiet", explained:
    as soon as noise > din: set noise to din
"""
ANEW = "# Make a racket.\nreplace action brawl, explained\n"


def reference(game, pack):
    sections = book_of(read_sources(game, [pack])).reference
    return {each.title: [block.words for block in each.blocks] for part in sections.values() for each in part}


@pytest.mark.parametrize(
    ("pack", "brawl", "quiet"),
    [
        ("", "Make 3 noises, and then some.", ["Noise never passes 3."]),
        ("replace value din: 1", "Make 1 noise, and then some.", ["Noise never passes 1."]),
        ('replace action brawl: add 4 to noise\nremove rule "Quiet"', "Add 4 to the noise.", None),
        (f'{ANEW}# At most {{din}}.\nreplace rule "Quiet", explained', "Make a racket.", ["At most 3."]),
    ],
)
def test_an_explained_comment_follows_a_pack(armoury, pack, brawl, quiet):
    said = reference(*armoury(pack, EXPLAINED))
    assert (said["Brawl"], said.get("Quiet")) == ([brawl], quiet)


@pytest.mark.parametrize(
    ("pack", "lines"),
    [
        ("replace value din: 1", []),
        ("replace value hush: 5", [2]),
        ("change state:\n    echo: 5", [3]),
        (f"replace value hush: 5\n{ANEW}", []),
    ],
)
def test_a_pack_is_told_of_a_comment_that_it_leaves_behind(armoury, capsys, pack, lines):
    assert warnings(capsys, *armoury(pack, EXPLAINED)) == [("stale-text", line) for line in lines]


def test_a_new_comment_leaves_the_lines_as_they_were(armoury):
    game, pack = armoury(ANEW, EXPLAINED)
    assert load(game, [pack]).start(1).view(0)["fields"]["noise"] == 3


def test_a_slip_in_a_comment_is_pointed_out(armoury, capsys):
    assert warnings(capsys, *armoury(game=EXPLAINED.replace("Make {din}", "Make {hsuh}"))) == [
        ("text-slot", 13)
    ]
