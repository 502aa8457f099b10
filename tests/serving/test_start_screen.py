"""The list of saves, playing again, and what a game does when its rules are edited."""

from pathlib import Path

import pytest

from rulewright.compiler import resume


def saves(table):
    return table.do("lobby")["saves"]


def test_a_save_says_who_played_each_seat_and_what_they_control(serve, duel):
    table = serve(duel)
    table.start("", "greedy")
    table.choose("Use Jab")
    assert saves(serve(duel))[0]["seats"] == [
        {"name": "Player 1", "bot": "", "pieces": ["Knight"]},
        {"name": "Player 2", "bot": "greedy", "pieces": []},
    ]


def test_a_game_of_bots_is_saved_as_it_goes(serve):
    table = serve("tic-tac-toe")
    table.start("", "")
    file = table.choose("b2")["saveFile"]
    table.do("resume", file=file, seating=["random", "random"], migrate=False)
    table.page(lambda page: len(page["story"]) > 1)
    table.stop()
    assert len(resume(file, narrate=True).state.story(0)) > 1


@pytest.mark.slow
def test_every_save_is_listed_and_a_finished_one_is_marked_and_can_be_deleted(serve, tmp_path):
    table = serve("tic-tac-toe")
    files = []
    for _ in range(9):
        table.start("", "")
        files.append(table.do("choose", option=0)["saveFile"])
    assert table.choose("a3", "b1", "b3", "c1")["ending"]
    assert {save["file"]: save["isOver"] for save in saves(table)} == {
        file: file == files[-1] for file in files
    }

    assert table.do("delete-save", file=files[0])["mode"] == "playing"
    assert table.do("delete-save", file=files[-1])["mode"] == "lobby"
    assert sorted(map(str, Path(files[0]).parent.iterdir())) == sorted(files[1:-1])
    other = tmp_path / "elsewhere.json"
    other.write_bytes(Path(files[1]).read_bytes())
    assert table.post("delete-save", file=str(other))[0] == 400 and other.exists()


SCENARIOS = 'scenario "Dawn":\n    text: "Early"\nscenario "Dusk":\n    text: "Late"\n\nkind Fighter'


@pytest.mark.slow
def test_playing_again_starts_from_the_same_choices(serve, duel, edit):
    edit("kind Fighter", SCENARIOS)
    table = serve(duel)
    table.start("", "random", scenario="Dusk")
    assert table.do("lobby")["last"] == {"scenario": "Dusk", "variants": [], "seating": ["", "random"]}


@pytest.mark.slow
def test_a_game_whose_scenario_was_renamed_says_that_it_keeps_its_rules_until_it_can_follow(
    serve, duel, edit
):
    edit("kind Fighter", SCENARIOS)
    table = serve(duel)
    table.start("", "", scenario="Dusk")

    def notice_after(old, new):
        turn = table.table.turn
        edit(old, new)
        return table.page(lambda page: page["turn"] != turn)["notice"]

    assert "keeps the rules that it had" in notice_after('"Dusk"', '"Night"')
    assert "keeps the rules that it had" in notice_after("wound Ogre by 2", "wound Ogre by 4")
    assert "goes on from the same position" in notice_after('"Night"', '"Dusk"')
    assert table.choose("Use Jab")["story"][0]["text"] == "Ogre loses 5"


def test_the_result_at_one_screen_shows_no_folded_card_even_after_an_undo(serve):
    table = serve("kuhn-poker")
    table.start("", "")
    table.do("look-now")
    table.choose("Bet")
    table.do("hand-over")
    table.do("look-now")
    page = table.choose("Pass")
    assert page["ending"] and not any(rank in str(page) for rank in ("Jack", "Queen", "King"))
    assert table.do("undo")["mode"] == "curtain"
