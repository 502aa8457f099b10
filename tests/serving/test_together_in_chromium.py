"""The start screen, the curtain and a shared table, in real Chromium."""

from rulewright.compiler import resume

from .guests import eventually
from .screen import PHONE, begin, button, click_what_is_lit, expect, log, moved, option, settled

SLEEP = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def answer(page):
    """Declines if it can, and otherwise takes the last option, which in a menu ends the turn."""
    page.wait_for_selector("#table:not([data-turn='']) #turn :is(.option, #confirm)", state="attached")
    if page.locator("#confirm").count():
        return click_what_is_lit(page, None)
    options = page.locator("#turn :not(.later) > .option:visible")
    if not options.count():
        page.locator("#turn summary").first.click()
    moved(page, options.last.click)


def test_three_browsers_play_one_journey(serve, visit):
    table = serve("crossroads", shared_at="127.0.0.1")
    host = visit(table)
    phones = [visit(table, PHONE), visit(table, PHONE)]
    for number, phone in enumerate(phones, 2):
        phone.goto(host.get_by_label(f"Link for Player {number}").input_value())
    expect(phones[0].get_by_text("You are Player 2.")).to_be_visible()
    host.get_by_role("listitem", name="Player 1").get_by_role("button", name="Play here").click()
    expect(host.locator(".links .presence")).to_have_text(["You", "Here", "Here", "Away"])
    expect(host.get_by_label("Players")).to_have_value("3")
    begin(host, "Journey")
    pages = [host, *phones]

    def play_until(is_done):
        while not is_done(session := table.table.session):
            answer(pages[session.asked])

    def all_agree():
        story = table.table.session.state.story
        for seat, page in enumerate(pages):
            eventually(lambda seat=seat, page=page: log(page)[-5:] == story(seat)[-5:])

    # Until the third seat has had a turn with its Hero.
    play_until(lambda session: session.asked == 2 and session.state.decision.options.choice.labels)
    play_until(lambda session: session.asked == 0)
    phones[1].evaluate(SLEEP, True)
    expect(button(host, "Seats (1 away)")).to_be_visible()
    answer(host)
    phones[1].evaluate(SLEEP, False)
    all_agree()
    assert not phones[0].locator("#turn .option").count() and not button(phones[0], "Games").count()

    before = log(host)
    phones[0].reload()
    settled(phones[0])
    button(phones[0], "Undo").click()
    for page in (host, phones[1]):
        expect(page.get_by_role("heading", name="Player 2 asks to take back a move")).to_be_focused()
        button(page, "Allow it").click()
    eventually(lambda: log(host) != before)
    assert table.table.session.asked == 1

    table.stop()
    expect(phones[1].get_by_text("The server has stopped")).to_be_visible()
    table = serve("crossroads", port=table.server.port, shared_at="127.0.0.1")
    for page in pages:
        expect(page.get_by_text("The server has stopped")).to_be_hidden()
    play_until(lambda session: session.asked == 2)
    all_agree()
    assert resume(table.table.autosave.file.path, table.table.game).state.decision.player == 2


def test_enter_twice_stops_at_the_curtain_and_the_start_screen_remembers(serve, visit):
    table = serve("kuhn-poker")
    page = visit(table)
    button(page, "Start").click()
    button(page, "I am Player 1: show the table").click()
    option(page, "Bet")
    button(page, "Hand over to Player 2").press("Enter")
    expect(page.get_by_role("heading", name="Only Player 2 should look now")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(button(page, "I am Player 2: show the table")).to_be_focused()
    assert table.table.session.is_hidden
    page.keyboard.press("Enter")
    option(page, "Pass")

    button(page, "Play again").click()
    expect(page.get_by_text("Finished games (1)")).to_be_visible()
    expect(button(page, "Resume")).to_have_count(0)
    page.locator(".new").get_by_label("Player 2").select_option("random")
    button(page, "Start").click()
    option(page, "Pass")
    button(page, "Games").click()
    expect(page.locator(".new").get_by_label("Player 2")).to_have_value("random")
    page.locator(".finished > summary").click()
    oldest = page.locator(".finished .save").last
    oldest.locator("summary").click()
    count = page.locator(".save").count()
    button(oldest, "Delete").click()
    button(oldest, "Delete for good").click()
    expect(page.locator(".save")).to_have_count(count - 1)
