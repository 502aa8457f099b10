"""Alchemical Crystal Quest's missions end without a fault, and its campaign joins them up."""

import json
import os
import random
import re

import pytest

from rulewright.compiler import load
from rulewright.workbench import cli
from rulewright.workbench.bots import BOTS, answers

CAMPAIGN = "The Dimming of the Isles"
MISSIONS = [
    "The First Book",
    "Something in the Drains",
    "Stop, Thief",
    "Let Sleeping Dogs Lie",
    "Overdue",
    "The Bigger They Are",
    "The Shooting Gallery",
    "Wash Day",
    "Master and Pet",
    "The Last Light",
]
GAMES = 100 if os.environ.get("RULEWRIGHT_LONG") == "1" else 2

# Ends a mission on request, so that a test can walk through the campaign.
SHORTCUTS = """\
pack "Shortcuts" for crystal-quest, language 1

deed "Succeed":
    ready: yes
    use: win

deed "Fail":
    ready: yes
    use: lose

deed "Have an adventure":
    ready: yes
    use:
        Flamel loses Flamel.crystals
        Flamel gains [Purple, Purple]
        Flamel receives a spare Dagger
        put Caponecoronilium in Flamel.spells
        set Flamel.level to 2
        wound Flamel by 3

deed "Meet a Nebulus":
    ready: yes
    use:
        remove Enemy from play
        put a spare Nebulus on the space North of actor.space
        for each item in actor.equipped: put item in actor.pack
        put Sword in actor.equipped
"""

# Not among the game's examples, which must hold for errata that make "Poisoned water" a rule about steps.
POISON = """\
this file is for examples

example "Poison wounds a wizard who is pushed into it":
    scenario: "Proving Ground"
    given turn a2 into "Poisoned Water"
    given put Durlo on a1
    when spawn 1 of Gamusino
    pick "a2"
    then Durlo.wounds is 2

example "Poison wounds an enemy that Flamel's spell sends into it":
    scenario: Arena
    given turn i1 into "Poisoned Water"
    given let enemy be bring Dummy to a8
    given dice Block, Block, Block
    when as Flamel: wield "Flamel's Spell"
    pick "i1"
    then enemy.wounds is 1
"""


@pytest.fixture(scope="module")
def game():
    return load("crystal-quest")


@pytest.fixture(scope="module")
def with_shortcuts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shortcuts")
    (folder / "pack.rules").write_text(SHORTCUTS, encoding="utf-8")
    return load("crystal-quest", packs=[folder])


def labels(state):
    return [str(option) for option in state.decision.options]


def reach(state, label):
    """Takes the first option of every decision that doesn't offer the label."""
    for _ in range(100):
        if label in labels(state):
            return
        state.choose(0)
    pytest.fail(f"{label} is never offered")


def pick(state, label):
    reach(state, label)
    state.choose(labels(state).index(label))


def test_the_campaign_is_the_default_and_every_mission_can_be_named(game):
    assert list(game.scenarios) == [CAMPAIGN, *MISSIONS]


@pytest.mark.parametrize("mission", MISSIONS)
def test_random_games_end_without_a_fault(game, mission):
    for seed in range(GAMES):
        variants = ["Players run the enemies"] if seed % 2 else []
        state = game.start(seed, mission, players=4 - seed // 2 % 4, variants=variants)
        list(answers(state, BOTS["random"](seed)))
        assert state.outcome is not None, f"seed {seed} doesn't end"
        assert state.outcome.result in ("won", "lost")


@pytest.mark.slow
def test_the_campaign_runs_from_start_to_finish_in_the_terminal(capsys):
    arguments = ["play", "crystal-quest", "--variant", "The story goes on", "--bot", "random", "--seed", "1"]
    assert cli.main(arguments) == 0
    output = capsys.readouterr().out
    assert re.findall(r"^Mission: (.+)$", output, re.MULTILINE) == MISSIONS
    assert "Game over" in output


@pytest.mark.slow
def test_winning_each_mission_wins_the_campaign_and_meets_every_boss_and_book(with_shortcuts):
    state, played, met = with_shortcuts.start(1, CAMPAIGN), [], set()
    while state.decision is not None:
        reach(state, "Succeed")
        view = state.view(0)
        played.append(view["scenario"])
        met |= {name for name, thing in view["things"].items() if thing["in_play"]}
        pick(state, "Succeed")
    assert played == MISSIONS
    assert state.outcome.result == "won"
    bosses = "Spirit, Alexander, Megamusino, Norman, Super Spittle, Darkthony, Little Owen, Ignacius, Vince"
    assert met >= {*bosses.split(", "), "First Book", "Second Book", "Third Book", "Pet Store"}


@pytest.mark.parametrize(
    ("answers", "mission"), [(["Succeed"], MISSIONS[1]), (["Fail", "Try again"], MISSIONS[0])]
)
@pytest.mark.slow
def test_the_progress_sheet_goes_on_to_the_next_mission_or_the_retry(with_shortcuts, answers, mission):
    state = with_shortcuts.start(1, CAMPAIGN)
    pick(state, "Have an adventure")
    assert state.view(0)["things"]["Flamel"]["fields"]["wounds"] == 3
    for answer in answers:
        pick(state, answer)
    reach(state, "End turn")
    view = state.view(0)
    sheet = view["things"]["Flamel"]["fields"]
    held = {name for pile in view["piles"] if pile["owner"] == "Flamel" for name in pile["things"]}
    assert view["scenario"] == mission
    assert (sheet["level"], sheet["crystals"], sheet["wounds"]) == (2, ["Purple", "Purple"], 0)
    assert held >= {"Banana Hammer", "Dagger", "Caponecoronilium"}


@pytest.mark.slow
def test_giving_up_loses_the_campaign(with_shortcuts):
    state = with_shortcuts.start(1, CAMPAIGN)
    pick(state, "Fail")
    assert labels(state) == ["Try again", "Give up"]
    pick(state, "Give up")
    assert state.outcome.result == "lost"


def test_the_narration_says_how_a_tie_was_broken(game):
    state = game.start(1, MISSIONS[0], narrate=True)
    pick(state, "End turn")
    chance = random.Random(1)
    while not any(line == "Round 2" for line in state.story(0)):
        offered = labels(state)
        state.choose(offered.index("End turn") if "End turn" in offered else chance.randrange(len(offered)))
    story = "\n".join(state.story(0))
    assert "nearest first" in story
    assert re.search(r"Gamusino \d had several shortest routes, and took the straightest", story)


@pytest.mark.slow
def test_the_story_says_that_an_enemy_is_immune(with_shortcuts):
    state = with_shortcuts.start(1, MISSIONS[0], narrate=True)
    pick(state, "Meet a Nebulus")
    pick(state, "Attack with Sword")
    assert state.story(0)[-1] == "Nebulus 1 was immune to Sword"


def test_every_defence_has_a_line_that_says_how_it_went(game):
    state, chance = game.start(1, MISSIONS[0], narrate=True), random.Random(1)
    while state.decision:
        offered = labels(state)
        state.choose(offered.index("End turn") if "End turn" in offered else chance.randrange(len(offered)))
    story = "\n".join(state.story(0))
    hits = re.findall(r"(\d+) hits? got through to .*: (\d+) impacts? against (\d+) shield", story)
    blocks = re.findall(r"blocked the attack: (\d+) impacts? against (\d+) shield", story)
    assert hits and all(int(each) == int(impacts) - int(shields) for each, impacts, shields in hits)
    assert blocks and all(0 < int(impacts) <= int(shields) for impacts, shields in blocks)
    assert re.search(r"The attack on .* missed", story)


@pytest.mark.slow
def test_a_card_follows_a_pack_that_changes_it(tmp_path):
    pack = 'pack "Sharp" for crystal-quest, language 1\n\nchange weapon Sword: dice: 2\n'
    (tmp_path / "pack.rules").write_text(pack, encoding="utf-8")
    schema = load("crystal-quest", packs=[tmp_path]).schema
    sword, dagger = (schema.text_of(schema.keys.index(name)) for name in ("Sword", "Dagger"))
    assert "2 dice" in sword and "1 die" not in sword
    assert "1 die" in dagger


@pytest.mark.slow
def test_only_what_the_rulebook_prints_is_marked_printed(capsys):
    assert cli.main(["check", "crystal-quest", "--provenance", "--json"]) == 0
    origins = json.loads(capsys.readouterr().out)["provenance"]
    printed = [each for each in origins if each["provenance"] == "printed"]
    assert {each["subject"]: int(each["value"]) for each in printed if each["part"] == "life"} == {
        "Spirit": 15,
        "Alexander": 25,
        "Megamusino": 15,
        "Norman": 20,
        "Super Spittle": 15,
        "Darkthony": 10,
        "Spell Track": 10,
        "Weapon Track": 20,
        "Little Owen": 20,
        "Ignacius": 15,
        "Vince": 25,
    }
    assert [each["subject"] for each in printed if each["part"] == "price"] == ["Potion"]
    assert not [each for each in printed if each["part"] in ("text", "copies", "recipe", "players", "side")]


@pytest.mark.slow
def test_poisoned_water_wounds_those_who_are_moved_into_it(tmp_path, capsys):
    (tmp_path / "pack.rules").write_text('pack "Poison" for crystal-quest, language 1\n', encoding="utf-8")
    (tmp_path / "examples.rules").write_text(POISON, encoding="utf-8")
    assert cli.main(["test", "crystal-quest", "--pack", str(tmp_path), "--only", "Poison wounds"]) == 0
    assert "2 examples passed" in capsys.readouterr().out
