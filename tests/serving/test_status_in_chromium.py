"""The strip over the table, and the moment between two scenarios."""

from pathlib import Path

from .screen import expect, option
from .test_gestures_in_chromium import faults_seen_by_axe

KEEP = Path(__file__).parents[1] / "in_sight" / "keep.rules"


def test_the_strip_follows_play_and_a_win_is_announced_until_play_goes_on(serve, visit):
    table = serve(KEEP)
    table.start("", "")
    table.choose("Wait", "Divine", "Fight", "Fight", "Dig")
    page = visit(table)
    strip, banner = page.locator("#brief"), page.locator("#interlude")
    expect(strip.locator(".gauge.lost")).to_have_text("Hours gone1lose at 3")
    expect(strip.locator(".gauge.lost .full")).to_have_count(1)
    expect(strip.locator(".goals .met")).to_have_count(1)
    expect(strip.locator(".on-show")).to_contain_text("Add 1 to the hours gone.")
    assert faults_seen_by_axe(page) == []
    expect(banner).to_have_count(0)
    option(page, "Dig")
    expect(banner).to_contain_text("Day: won")
    expect(banner).to_contain_text("Next: Night")
    assert faults_seen_by_axe(page) == []
    option(page, "Wait")
    expect(banner).to_have_count(0)
    strip.locator(".gauge.lost").click()
    expect(page.locator(".sheet")).to_contain_text("0 at the start")
