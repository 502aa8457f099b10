"""Plays as people do: by clicking and typing in real Chromium."""

import base64
import json
import random

from rulewright.compiler import resume
from rulewright.runtime.english import listed

from .screen import (
    begin,
    button,
    click_what_is_lit,
    expect,
    figure,
    log,
    moved,
    option,
    square,
)

ONE_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
HAND_FITS = "[...document.querySelectorAll('.near')].every((it) => it.scrollWidth <= it.clientWidth)"
MARKUP = "<img src=x onerror=document.title=1>"


def require_log_to_match_the_save(page, table):
    story = resume(table.table.autosave.file.path, table.table.game, narrate=True).state.story(0)
    assert log(page) == story[-300:]


def test_the_dragon_battle_is_played_to_its_end(serve, visit):
    table = serve("dragon-battle")
    page, chance, clicked = visit(table), random.Random(1), set()
    begin(page)
    while not page.locator(".ending").count():
        assert page.evaluate(HAND_FITS)
        clicked.add(click_what_is_lit(page, chance))
    assert "#felt .card.lit" in clicked
    result = resume(table.table.autosave.file.path, table.table.game).state.outcome.result
    expect(page.locator(".ending")).to_contain_text(f"you {result}")
    require_log_to_match_the_save(page, table)


def test_crossroads_is_played_through_an_enemy_turn(serve, visit):
    table = serve("crossroads")
    page, chance, clicked = visit(table), random.Random(1), set()
    begin(page, "Escape Prince Zuko")
    expect(page.locator("#brief")).to_contain_text("Leave no Soldier or Bender on the map.")
    while page.locator("#lines li", has_text="A new round began").count() < 2:
        clicked.add(click_what_is_lit(page, chance))
    assert {".map .space.lit", "#felt .card.lit"} <= clicked
    require_log_to_match_the_save(page, table)
    page.locator("#lines li", has_text="The Challenge token was").last.click()
    expect(page.locator(".sheet")).to_contain_text("crossroads/rules/")

    button(page, "Close").click()
    moved(page, button(page, "Sandbox").click)
    page.locator(".map .piece[data-keys='[\"Zuko\"]']").dispatch_event("click")
    spaces = table.page()["table"]["boards"][0]["spaces"]
    # From the bottom: the first is where Zuko starts, which an example need not say.
    free = next(space["key"] for space in spaces[::-1] if not space["symbol"] and not space["things"])
    moved(page, lambda: square(page, free))
    expect(page.locator("#turn")).to_contain_text("A turn that was under way isn't taken up again.")
    moved(page, button(page, "Play from here").click)
    click_what_is_lit(page, chance)
    button(page, "Save as example").click()
    page.get_by_label("Name").fill("Zuko in the middle")
    button(page, "Save").click()
    expect(page.locator(".sheet pre")).to_contain_text(f'given put "Zuko" on {free}')


def test_crystal_quest_is_played_until_dice_are_rolled(serve, visit):
    table = serve("crystal-quest")
    page, chance, clicked = visit(table), random.Random(1), set()
    begin(page, "The First Book")
    while not page.locator("#rolls .die").count():
        if ".map .space.lit" in clicked and page.locator('[data-label="End turn"]').count():
            option(page, "End turn")
        elif page.locator('[data-label="Move"]').count():
            option(page, "Move")
        else:
            clicked.add(click_what_is_lit(page, chance))
    faces = page.locator("#rolls .dice").last.get_attribute("aria-label")
    expect(page.locator("#lines")).to_contain_text(f"rolled {listed(faces.split(', '))}")
    require_log_to_match_the_save(page, table)


def test_a_move_of_two_clicks_a_column_and_a_double_click(serve, visit):
    page = visit(serve("breakthrough"))
    begin(page)
    square(page, "c2")
    expect(page.locator(".map .space.lit")).to_have_count(3)
    moved(page, lambda: square(page, "d3"))
    expect(page.locator("#lines li span")).to_have_text(["Black moved a pawn from c2 to d3"])

    page = visit(serve("connect-four"))
    begin(page)
    expect(page.locator("#turn .option")).to_have_text(list("abcdefg"))
    moved(page, lambda: page.locator(".map .square").nth(3).dblclick(delay=150))
    moved(page, lambda: square(page, "a3"))
    expect(page.locator("#lines li span")).to_have_text(
        ["Red dropped a disc on d6", "Yellow dropped a disc on a6"]
    )


def test_the_keyboard_is_enough_on_a_tablet(serve, visit):
    page = visit(serve("tic-tac-toe"))
    page.set_viewport_size({"width": 768, "height": 1024})
    page.get_by_label("Seed").press("Enter")
    expect(page.locator("#lobby")).to_be_hidden()
    for keys in (["m", "ArrowRight", "ArrowDown", "Enter"], ["ArrowUp", "Enter"], ["u"], ["m", "Space"]):
        moved(page, lambda keys=keys: [page.keyboard.press(key) for key in keys])
    expect(page.locator("#lines li span")).to_have_text(["Crosses marked b2", "Noughts marked a1"])
    page.keyboard.press("h")
    expect(page.locator(".map .hinted.square")).to_have_count(1)
    for part in (".map svg", "#turn", "#story"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_hand_over_leaves_no_card_in_the_page(serve, visit):
    page = visit(serve("kuhn-poker"))
    button(page, "Start").click()
    button(page, "I am Player 1: show the table").click()
    card = page.locator("#felt .card-name").inner_text()
    option(page, "Bet")
    button(page, "Hand over to Player 2").click()
    expect(page.locator("#curtain")).to_be_visible()
    assert card not in page.content()
    button(page, "I am Player 2: show the table").click()
    assert page.locator("#felt .card-name").inner_text() != card and card not in page.content()


def test_a_bot_takes_a_seat_and_an_old_tab_changes_nothing(serve, visit):
    table = serve("tic-tac-toe")
    page = visit(table)
    page.get_by_label("Noughts").select_option("search")
    begin(page)
    stale = visit(table)
    # This tab is sent one page, and no news after it.
    event = f"data: {json.dumps(table.page(lambda page: page.get('decision')))}\n\n"
    stale.route("**/api/events", lambda route: route.fulfill(body=event, content_type="text/event-stream"))
    stale.reload()
    expect(stale.locator(".map .space.lit")).to_have_count(9)
    square(page, "a1")
    # Against a corner, only the centre doesn't lose.
    story = ["Crosses marked a1", "Noughts marked b2"]
    expect(page.locator("#lines li span")).to_have_text(story)
    square(stale, "c3")
    expect(stale.locator("#notice")).to_contain_text("already moved on")
    assert [line["text"] for line in table.page()["story"]] == story


def test_why_steps_pictures_and_markup(serve, visit, duel):
    (duel / "knight.png").write_bytes(base64.b64decode(ONE_PIXEL))
    page = visit(serve(duel), pace="stepped")
    begin(page)
    expect(page.locator("#hand .card", has_text=MARKUP)).to_contain_text("<b>Bold</b> & brave")
    expect(page.locator("#side .marker img")).to_have_js_property("naturalWidth", 1)

    figure(page, "Knight", "armour").click()
    expect(page.locator(".sheet .answer")).to_contain_text("1 to begin with, plus 2 from")
    button(page, "Close").click()
    page.get_by_text("Not available (1)").click()
    button(page, "Berserk").click()
    expect(page.locator(".sheet .answer")).to_contain_text("rage is 0, and this takes 50.")
    expect(page.get_by_text("requires rage >= 50")).to_be_hidden()
    page.get_by_text("Show the source").click()
    expect(page.get_by_text("requires rage >= 50")).to_be_visible()
    button(page, "Close").click()

    page.locator("#hand .card", has_text=MARKUP).click()
    expect(page.locator("#turn .caption")).to_have_text("Ogre loses 2")
    for line, place in (("The Ogre rolls", "d3"), ("stamps on d2", "d2"), ("stamps on d1", "d1")):
        button(page, "Next").click()
        expect(page.locator("#turn .caption")).to_contain_text(line)
        expect(page.get_by_role("button", name=f"Ogre at {place}")).to_be_visible()
    button(page, "Skip").click()
    page.locator("#lines li", has_text="Ogre loses 2").click()
    expect(page.locator(".sheet")).to_contain_text("when wound Ogre by amount, if rage is 0: add 1 to amount")
    assert page.title() == "Duel" and page.locator("img[src=x]").count() == 0


def test_edits_reach_the_table_and_a_mistake_stops_nothing(serve, visit, duel, edit):
    page = visit(serve(duel), pace="paced")
    begin(page)
    option(page, "Use Jab")
    edit("<b>Bold</b> & brave", "Reworded")
    expect(page.locator("#notice")).to_contain_text("goes on from the same position")
    expect(page.locator("#hand")).to_contain_text("Reworded")
    expect(figure(page, "Ogre", "health")).to_have_text("6")

    edit("wound Ogre by 1", "wuond Ogre by 5")
    line = (duel / "game.rules").read_text("utf-8").partition("wuond")[0].count("\n") + 1
    expect(page.locator("#problems")).to_contain_text(f"game.rules:{line}")
    expect(page.locator("#problems mark")).to_have_text("wuond")
    option(page, "Use Jab")
    expect(figure(page, "Ogre", "health")).to_have_text("4")

    moved(page, lambda: edit("wuond", "wound"))
    expect(page.locator("#problems")).to_be_hidden()
    option(page, f"Use {MARKUP}")
    expect(page.locator(".ending")).to_have_text("Game over: you won.")
    expect(page.locator(".why-over")).to_contain_text("because")


def test_a_game_goes_on_after_the_server_restarts(serve, visit, duel):
    table = serve(duel)
    page = visit(table)
    begin(page)
    option(page, "Use Jab")
    option(page, "Walk")
    table.stop()
    expect(page.locator("#notice")).to_contain_text("The server has stopped")
    serve(duel, port=table.server.port)
    button(page, "Resume").click()
    expect(page.locator(".map .space.lit")).to_have_count(3)
    expect(figure(page, "Ogre", "health")).to_have_text("6")
    moved(page, button(page, "Undo").click)
    moved(page, button(page, "Undo").click)
    expect(figure(page, "Ogre", "health")).to_have_text("9")
    expect(button(page, "Undo")).to_be_disabled()
