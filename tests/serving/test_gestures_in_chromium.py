"""Few gestures: routes, drops and several cards, on a laptop and a phone."""

import random
from pathlib import Path

import pytest

from .screen import (
    LAPTOP,
    PHONE,
    begin,
    button,
    click_what_is_lit,
    drop,
    expect,
    figure,
    lift,
    log,
    middle,
    moved,
    on_map,
    option,
    settled,
    square,
)

ROOT = Path(__file__).parents[2]
ERRAND = Path(__file__).parent / "errand"
ENEMY = '.map .piece:is([data-keys*="Soldier"], [data-keys*="Bender"], [data-keys*="Zuko"])'
SMALL_GAMES = ["tic-tac-toe", "connect-four", "kuhn-poker"]
OTHER_GAMES = sorted({each.parent.name for each in ROOT.glob("games/*/*.rules")} - {"std", *SMALL_GAMES})


class Fighter:
    """Sees only the screen. It hits with each card that can, walks up to an enemy if none is near, and
    keeps the rest. Each click is one gesture, and so is each drag, even one that comes to nothing."""

    def __init__(self, page):
        self.page, self.gestures = page, 0

    def act(self):
        page = self.page
        is_at_menu = page.locator('#turn [data-label="End turn"]').count()
        if page.locator("#confirm").count():
            self.pick()
        elif not is_at_menu:
            self.click(
                self.first(f"{ENEMY}.lit", "#turn .declines", ".map .lit", "#hand .lit", "#turn .option")
            )
        elif not (self.hit() or self.walk()):
            self.click(self.first('#turn [data-label^="End turn: "]', '#turn [data-label="End turn"]'))

    def first(self, *selectors):
        found = [each for each in map(self.page.locator, selectors) if each.count()]
        assert found, self.page.locator("#turn").inner_text()
        return found[0].first

    def click(self, locator):
        self.gestures += 1
        moved(self.page, lambda: locator.click(force=True))

    def pick(self):
        while self.page.locator("#confirm").is_disabled():
            self.gestures += 1
            self.page.locator("#hand .card.lit:not(.picked)").last.click()
            settled(self.page)
        self.click(self.page.locator("#confirm"))

    def hit(self):
        """With a card that attacks; or beside an enemy, with any."""
        page, cards = self.page, self.page.locator("#hand .card.lit")
        cards = cards if self.is_beside_enemy() else cards.filter(has_text="Attack")
        if not cards.count():
            return False
        self.gestures += 1
        lift(page, cards.first)
        if (targets := page.locator(f"{ENEMY}.lit")).count():
            moved(page, lambda: drop(page, targets.first))
            return True
        page.mouse.up()
        settled(page)
        return False

    def walk(self):
        reachable = self.page.locator(".map .space.reachable:not(.risky)")
        spots, enemies = spots_of(reachable), spots_of(self.page.locator(ENEMY))
        near = [at for at, spot in enumerate(spots) if gap(spot, enemies) == 1]
        if self.is_beside_enemy() or not near:
            return False
        own = self.own_spots()
        there = reachable.nth(min(near, key=lambda at: gap(spots[at], own))).element_handle()
        self.gestures += 1
        lift(self.page, self.page.locator("#hand .card.lit").last)
        moved(self.page, lambda: drop(self.page, there))
        return True

    def own_spots(self):
        return spots_of(self.page.locator(".map .piece.acting"))

    def is_beside_enemy(self):
        return gap(self.own_spots()[0], spots_of(self.page.locator(ENEMY))) == 1


def spots_of(locator):
    return locator.evaluate_all("all => all.map(it => it.dataset.at.split(' ').map(Number))")


def gap(spot, others):
    """In squares, each 100 units wide."""
    return min(round(max(abs(spot[0] - x), abs(spot[1] - y)) / 100) for x, y in others)


def test_three_rounds_of_escape_prince_zuko(serve, visit):
    table = serve("crossroads")
    table.start("", "", scenario="Escape Prince Zuko")
    table.choose("Toph", "f8", "Aang", "d8")
    page = visit(table)
    settled(page)
    fighter, for_heroes = Fighter(page), 0
    while log(page).count("A new round began") <= 3:
        state, before = table.table.session.state, fighter.gestures
        fighter.act()
        if not state.decision.for_team:
            for_heroes += fighter.gestures - before
    story = log(page)
    assert sum(line.endswith("turn began") for line in story) == 7
    assert sum(line.startswith(("Aang attacked", "Toph attacked")) for line in story) >= 15
    assert for_heroes <= 6 * 6


def test_a_route_is_shown_with_its_cost_and_danger_and_is_taken_in_one_drag(serve, visit):
    page = visit(serve(ERRAND), pace="paced")
    begin(page)
    page.mouse.move(*middle(on_map(page, "c1")))
    expect(page.locator("#preview")).to_contain_text("2 steps to c1, using 2 of 4")
    page.mouse.move(*middle(on_map(page, "b2")))
    expect(page.locator("#preview.risky")).to_contain_text("The nettles sting")
    lift(page, on_map(page, "Scout"))
    moved(page, lambda: drop(page, on_map(page, "c3")))
    assert log(page)[-1] == "Scout moved to c3" and "The nettles sting" not in log(page)

    # The guard's two ways to one square are no reason to stop.
    option(page, "Wait")
    assert log(page)[-1] == "Guard moved to e3"
    expect(page.locator("#turn h2")).to_have_text("What now?")


def test_cards_are_picked_and_unpicked_and_the_usual_amount_can_be_changed(serve, visit):
    page = visit(serve(ERRAND))
    begin(page)
    option(page, "Trade")
    for name, label in (("Apple", "1 of 2 picked"), ("Bread", "Confirm 2"), ("Apple", "1 of 2 picked")):
        page.locator("#hand .card", has_text=name).click()
        expect(page.locator("#confirm")).to_have_text(label)
    page.locator("#hand .card", has_text="Cheese").click()
    moved(page, button(page, "Confirm 2").click)
    assert log(page)[-2:] == ["Scout traded Bread and Cheese", "Scout took 3"]
    moved(page, button(page, "Change").click)
    option(page, "1")
    expect(figure(page, "Scout", "coins")).to_have_text("1")


def test_a_phone_has_it_all_in_sight_and_can_pinch_and_pan(serve, visit):
    page = visit(serve(ERRAND), PHONE)
    begin(page)
    option(page, "Gamble")
    expect(page.locator("#rolls .total")).to_have_text("6 in all")
    for part in (".map", "#turn h2", '[data-label="Wait"]', "#rolls .dice", "#undo", "#hand .card >> nth=0"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    was = on_map(page, "a1").bounding_box()
    assert was["width"] >= 25
    # They would cover the corner square.
    expect(button(page, "Zoom in")).to_be_hidden()

    touch = page.context.new_cdp_session(page)

    def swipe(*fingers):
        before = page.locator(".map > svg").get_attribute("viewBox")
        for kind, at in (("touchStart", 0), ("touchMove", 1)):
            points = [{"id": id, "x": finger[at][0], "y": finger[at][1]} for id, finger in enumerate(fingers)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator(".map > svg")).not_to_have_attribute("viewBox", before)

    # A finger has had no preview, so a risky route waits for a second tap.
    page.touchscreen.tap(*middle(on_map(page, "b2")))
    expect(page.locator("#preview.risky")).to_be_visible()
    assert "The nettles sting" not in log(page)
    button(page, "Pick another").tap()

    x, y = middle(on_map(page, "c2"))
    swipe([(x - 30, y), (x - 60, y)], [(x + 30, y), (x + 60, y)])
    assert on_map(page, "a1").bounding_box()["width"] == pytest.approx(2 * was["width"], rel=0.01)
    expect(button(page, "Zoom out")).to_be_visible()
    left = on_map(page, "c2").bounding_box()["x"]
    swipe([(x, y), (x + 50, y)])
    assert on_map(page, "c2").bounding_box()["x"] == pytest.approx(left + 50, abs=1)


def faults_seen_by_axe(page):
    axe = next(
        filter(
            Path.exists,
            (each / "node_modules/axe-core/axe.min.js" for each in (ROOT / "frontend", *ROOT.parents)),
        )
    )
    page.evaluate(axe.read_text("utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], [node["html"][:150] for node in each["nodes"][:3]]) for each in serious]


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_axe_finds_nothing_serious(serve, visit, device):
    page = visit(serve(ERRAND), device)
    expect(button(page, "Start")).to_be_visible()
    assert faults_seen_by_axe(page) == []
    begin(page)
    option(page, "Gamble")
    assert faults_seen_by_axe(page) == []
    square(page, "Guard")
    expect(page.locator(".sheet .close-up")).to_be_visible()
    assert faults_seen_by_axe(page) == []


@pytest.mark.parametrize(
    ("game", "device"),
    [
        pytest.param(
            game,
            device,
            id=f"{game}-{name}",
            marks=[] if game in SMALL_GAMES and device is PHONE else pytest.mark.long,
        )
        for game in (*SMALL_GAMES, *OTHER_GAMES)
        for name, device in (("laptop", LAPTOP), ("phone", PHONE))
    ],
)
def test_a_game_is_played_to_its_end(serve, visit, game, device):
    table, chance = serve(game), random.Random(1)
    # A campaign comes first in the list, and is many games.
    table.start(*[""] * table.table.game.players[0], scenario=table.table.game.scenarios[-1])
    page, answers = visit(table, device), 0
    while (
        page.wait_for_selector("#curtain, #table:not([data-turn=''])") and not page.locator(".ending").count()
    ):
        if page.locator("#curtain").count():
            page.locator("#curtain button").click()
            settled(page)
        else:
            click_what_is_lit(page, chance)
            if (answers := answers + 1) == 3:
                assert faults_seen_by_axe(page) == []
    assert table.table.session.state.outcome is not None
    expect(page.locator(".ending")).to_be_in_viewport()
