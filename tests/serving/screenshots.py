"""Pictures of the browser table in mid-play.

python -m tests.serving.screenshots                   # the manual's picture
python -m tests.serving.screenshots FOLDER GAME...    # those games, on a laptop and a phone
"""

import shutil
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from rulewright.workbench.bots import bot_named
from rulewright.workbench.session.snapshots import unnarrated

from .conftest import Served
from .screen import LAPTOP, PATIENCE, PHONE, settled

DOCS = Path(__file__).parents[2] / "docs"
# The scenario, how many answers a bot gives first, and an option at which it then stops.
POSITIONS = {
    "crossroads": ("The Crystal Catacombs", 40, "End turn"),
    "crystal-quest": ("Something in the Drains", 70, None),
    "euchre": (None, 12, None),
    "havannah": (None, 14, None),
    "kuhn-poker": (None, 1, None),
    "oshi-zumo": (None, 1, None),
}


def play_a_while(served, game):
    table, bot = served.table, bot_named("greedy")(1)
    scenario, answers, last = POSITIONS.get(game, (None, 4, None))
    served.start(*[""] * table.game.players[0], scenario=scenario or table.game.scenarios[-1])
    session = table.playing
    while session.state.decision is not None:
        while not session.is_viewers_choice:
            session.hand_over()
        session.reveal()
        if answers <= 0 and (last is None or last in map(str, session.shown.decision.options)):
            return
        session.choose(bot(unnarrated(session.shown)))
        answers -= 1


def photograph(browser, game, devices):
    served = Served(game)
    try:
        play_a_while(served, game)
        for path, device in devices.items():
            page = browser.new_page(reduced_motion="reduce", **device)
            page.set_default_timeout(PATIENCE)
            page.goto(served.server.address)
            settled(page)
            page.screenshot(path=path)
            page.close()
    finally:
        served.stop()


def main(folder=None, *games):
    with (
        tempfile.TemporaryDirectory() as home,
        patch("platformdirs.user_data_path", return_value=Path(home)),
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        if folder is None:
            photograph(browser, "crossroads", {DOCS / "browser-table.png": LAPTOP})
        for game in games:
            devices = {Path(folder, f"{game}-laptop.png"): LAPTOP, Path(folder, f"{game}-phone.png"): PHONE}
            photograph(browser, game, devices)


if __name__ == "__main__":
    main(*sys.argv[1:])
