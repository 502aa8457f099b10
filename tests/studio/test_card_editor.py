import pytest
from form_editing import HERE, Project, rules

from rulewright.compiler.api.files import GAMES
from rulewright.compiler.api.games import expecting_edits
from rulewright.workbench.session.errors import Refused
from rulewright.workbench.studio.workspace import Workspace

BLOCK = """
    # My best card.
    card Zap:
      cost: 1, original   # too cheap?
      play: score 2
    """
TABLE = """
    table of Foe:
        | name | life |
        | Imp  | 1    |
        | Bat  | 12   |
    """
FROM_SHEET = """
    table of Foe, from "foes.csv":
        column "HP" is life
        ignore column "Artist"
    """
SHEET = "My foes;;\r\nName;HP;Artist\r\nImp;1;Ann\r\nBat;2\r\n"


def test_a_value_in_a_block_keeps_comments_marks_and_indents():
    project = Project(BLOCK)
    project.set("card", "Zap", "cost", 3)
    project.set("card", "Zap", "target", "Rat")
    assert project.text() == rules("""
        # My best card.
        card Zap:
          cost: 3, original   # too cheap?
          play: score 2
          target: Rat
        """)


def test_a_value_in_a_table_goes_in_its_cell_or_in_a_new_column():
    project = Project(TABLE)
    project.set("foe", "Imp", "life", 10)
    project.set("foe", "Bat", "copies", 4)
    assert project.text() == rules("""
        table of Foe:
            | name | life | copies |
            | Imp  | 10   |        |
            | Bat  | 12   | 4      |
        """)


def test_a_value_in_a_sheet_keeps_its_title_separator_and_line_ends():
    project = Project(FROM_SHEET, foes_csv=SHEET)
    project.set("foe", "Bat", "life", 7)
    project.set("foe", "Imp", "title", 'The "Red"; or not')
    assert project.text("foes.csv") == (
        'My foes;;\r\nName;HP;Artist;title\r\nImp;1;Ann;"The ""Red""; or not"\r\nBat;7;;\r\n'
    )


def test_identical_rows_stay_copies_of_one_thing():
    project = Project(FROM_SHEET, foes_csv="Name,HP\nImp,1\nImp,1\n")
    project.set("foe", "Imp", "life", 2)
    assert project.text("foes.csv") == "Name,HP\nImp,2\nImp,2\n"
    project.set("foe", "Imp", "copies", 3)
    assert project.text("foes.csv") == "Name,HP,copies\nImp,2,3\n"


@pytest.mark.slow
@pytest.mark.parametrize("text", ['" win #', '"Quoted"', "a | b", "back\\", "x, stand-in", "1, was 2", "-"])
def test_a_text_stays_text_wherever_it_is_written(text):
    project = Project(BLOCK + TABLE + FROM_SHEET, foes_csv="Name,HP\nElf,1\n")
    for sort, name in [("card", "Zap"), ("foe", "Imp"), ("foe", "Elf"), ("card", "Jab")]:
        project.set(sort, name, "flavour", text)
        assert project.value(name, "flavour") == text


def test_a_line_break_cannot_start_a_rule():
    project = Project(BLOCK)
    project.set("card", "Zap", "tags", ['a"\n    after setup: win', "b, c"])
    assert project.value("Zap", "tags") == ['a" after setup: win', "b, c"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("cost", "3"),
        ("cost", True),
        ("cost", 2**60),
        ("copies", 0),
        ("target", "Jab"),
        ("tags", "a"),
        ("play", 1),
    ],
)
def test_a_value_that_the_field_cannot_hold_is_refused(field, value):
    with pytest.raises(Refused):
        Project(BLOCK).set("card", "Zap", field, value)


@pytest.mark.slow
def test_a_blank_thing_has_what_its_kind_needs_and_goes_into_a_deck():
    project = Project()
    project.edit("things/create", kind="Card", name="Big Zap")
    project.edit("things/create", kind="Foe", name="Imp")
    [deck] = project.ask("things/form", name="Big Zap")["lists"]
    project.edit("things/enlist", name="Big Zap", key=deck["key"], holds=True)
    assert project.text() == rules("""
        card "Big Zap":
            cost: 1
            play: score 1

        foe Imp:
            life: 2
            symbol: "I"

        add to table (foe: Foe) at level (level: number):
            | foe | level | bite |
            | Imp | 1     | 1    |
            | Imp | 2     | 3    |

        add "Big Zap" to deck
        """)
    assert project.errors() == []
    for name in ("Big Zap", "Imp"):
        project.edit("things/delete", name=name)
    assert project.text() == ""


@pytest.mark.parametrize("name", ["", "jab", "Card", 'a"b', "yes", "Rat 2"])
def test_a_name_that_cannot_be_used_is_refused(name):
    with pytest.raises(Refused):
        Project().edit("things/create", kind="Card", name=name)


def test_a_new_thing_takes_the_next_number_of_a_series():
    rows = "".join(f"    | Imp{'s' * n} | {n} |\n" for n in range(1, 7))
    project = Project(f"kind Page:\n    folio: number\ntable of Page:\n    | name | folio |\n{rows}")
    project.edit("things/create", kind="Page", name="Last")
    assert project.text().endswith("page Last:\n    folio: 7")


def test_a_rename_follows_the_name_but_not_a_text_that_looks_like_it():
    project = Project(TABLE + 'card Zap:\n        target: Imp\n        flavour: "Imp"\n')
    project.edit("things/rename", name="Imp", to="Red Imp")
    assert (project.value("Zap", "target"), project.value("Zap", "flavour")) == ("Red Imp", "Imp")


def test_a_thing_that_a_rule_names_is_not_deleted():
    with pytest.raises(Refused, match="still used"):
        Project(TABLE + "card Zap:\n        play: score Imp.life\n").edit("things/delete", name="Imp")


def test_a_row_can_become_a_block():
    project = Project(FROM_SHEET, foes_csv=SHEET)
    project.edit("things/unfold", name="Imp")
    assert project.text("foes.csv") == "My foes;;\r\nName;HP;Artist\r\nBat;2\r\n"
    assert project.text().endswith("foe Imp:\n    life: 1")


def test_the_sheet_and_the_picture_show_the_new_value():
    project = Project(BLOCK)
    project.set("card", "Zap", "cost", 4)
    sheet = project.ask("cards/sheet", kind="Card")
    assert sheet["columns"] == ["Cost"]
    assert [(row["name"], row["slots"][0]["value"]) for row in sheet["rows"]] == [
        ("Zap", 4),
        ("Jab", 1),
        ("Kick", 2),
    ]
    [face] = project.ask("cards/picture", name="Zap")["faces"]
    figures, text = face["blocks"]
    assert (figures["figures"][0]["value"], text["words"]) == ("4", "Score 2.")


def test_a_game_of_ones_own_is_changed_in_place():
    project, text = Project(), (HERE / "cellar/game.rules").read_text(encoding="utf-8")
    project.workspace = Workspace(HERE / "cellar", {"game.rules": text}, HERE / "cellar")
    project.set("card", "Jab", "cost", 6)
    project.set("table row", "Rat / 2", "bite", 8)
    project.edit("things/enlist", name="Kick", key=["game", "", "deck"], holds=True)
    project.edit("maps/paint", map={"thing": "The Stairs"}, symbol="#", spaces=[[0, 1]])
    changes = {
        "cost: 1,": "cost: 6,",
        "| 2     | 3 ": "| 2     | 8 ",
        "= Jab": "= Jab, Kick",
        "| . * .": "| # * .",
    }
    for old, new in changes.items():
        text = text.replace(old, new)
    assert project.workspace.files == {"game.rules": text}


@pytest.mark.slow
def test_a_copy_has_what_the_games_starter_shows_that_a_packs_card_needs():
    """Dragon Battle's Deck always has 16 cards, so a new one takes another's place."""
    project = Project(game="dragon-battle")
    project.edit("things/create", kind="Card", name="Ember", model="Fire Lance")
    assert (project.value("Ember", "replaces"), project.errors()) == ("Fire Lance", [])


GUILD = """
    kind Mage
    kind Wand:
        first: yes/no
    kind Charm:
        wards: Foe or nothing
    mage Ada
    wand Oak of Ada:
        first: yes
    charm Bell:
        wards: Ogre
    require "A Mage has one first Wand": number of (Wand where it.first and it.owner is (mage: Mage)) is 1
    require "A Charm wards a Foe": (charm: Charm).wards is not nothing
    """


@pytest.mark.parametrize(("kind", "model"), [("Mage", ""), ("Charm", ""), ("Wand", "Oak")])
def test_a_new_thing_or_a_copy_meets_what_the_game_requires(kind, model):
    project = Project(GUILD)
    project.edit("things/create", kind=kind, name="Zed", model=model)
    assert project.errors() == []


@pytest.mark.slow
@pytest.mark.long
@pytest.mark.parametrize("game", sorted(each.parent.name for each in GAMES.glob("*/game.rules")))
def test_every_new_thing_and_copy_in_a_shipped_game_checks(game):
    project, faults = Project(game=game), {}
    empty = project.workspace
    kinds = [each for each in project.ask("cards/kinds")["kinds"] if each["mayGrow"]]
    with expecting_edits():
        for kind in kinds + project.ask("maps/list")["kinds"]:
            for model in ("", *kind["things"][:1]):
                project.workspace, owner = empty, next(iter(kind["owners"]), "")
                project.edit("things/create", kind=kind["name"], name="Zed", model=model, owner=owner)
                faults[kind["name"], model] = project.errors()
    assert {made: errors for made, errors in faults.items() if errors} == {}
