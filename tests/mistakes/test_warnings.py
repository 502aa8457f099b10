"""Rules that compile, but can hardly be what their author meant."""

import pytest

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench import cli
from rulewright.workbench.tools.check.diagnose import check_game

from .authoring import marks, small_game, tidy, unmarked, write

PLAY = """
    may "Wait": say "Time passes"
    put every Event in events
    carry out (the top of events).happens
    if scenario.objective: win
    if total > 9: lose
"""
VOCABULARY = """
    kind Monster:
        level: number
        flying: yes/no
        angry: yes/no
    monster Rat:
        level: 1
    monster Bat:
        level: 2
        flying: yes
    kind Ghost is a Monster
    kind Event:
        happens: effect
    kind Omen:
        happens: effect
    state:
        events: pile of Event
        gold: number
    event Noon:
        happens:
            add 1 to total
            set Rat.angry to yes
    kind Scenario:
        objective: yes/no, computed: total > 5
    test (monster: Monster) is huge: monster.level > 5
    campaign Saga:
        first: Cellar
    scenario Cellar:
        exits: Attic
    scenario Attic
"""


def spawning(selector):
    return f"event Dusk:\n    happens:\n        »for each monster in {selector}: add monster.level to total«"


def hunting(choice, refusal):
    return f"event Dusk:\n    happens:\n        {choice}\n        hunt prey\n" + (
        f"action hunt (prey: Monster):\n    {refusal}\n    add 1 to total"
        if refusal.startswith("requires")
        else f"action hunt (prey: Monster): add 1 to total\nrule Mercy: {refusal}"
    )


def growling(call, clause):
    action = "action growl at (prey: Monster), called growl: add 1 to total"
    return f"event Dusk:\n    happens: {call}\n{action}\nrule Echo:\n    {clause}: add 1 to total"


CASES = {
    "a choice offers what a rule forbids": (
        hunting("»choose prey from Monster", "cannot hunt Bat"),
        "idle-option",
    ),
    "a choice offers what the action refuses": (
        hunting("»may choose prey from Monster", "requires prey.angry"),
        "idle-option",
    ),
    "a choice that heeds the rule": (
        hunting("choose prey from Monster where can hunt it", "cannot hunt Bat"),
        None,
    ),
    "a rule that forbids every option alike": (
        hunting("choose prey from Monster", "cannot hunt prey, if total > 3"),
        None,
    ),
    "M3 no value is so high": (spawning("Monster where it.level > 2"), "matches-nothing"),
    "M3 no one thing has both": (spawning("Monster where it.flying and it.level is 1"), "matches-nothing"),
    "M3 through a test": (spawning("Monster where it.angry and it is huge"), "matches-nothing"),
    "M3 a kind with no things": (spawning("Ghost where it.angry"), "matches-nothing"),
    "a filter that matches": (unmarked(spawning("Monster where it.flying and it.level is 2")), None),
    "a filter that may come to match": (unmarked(spawning("Monster where it.angry")), None),
    "M4 an objective that never holds": ("»scenario Roof:\n    objective: no", "never-won"),
    "M4 an objective that nothing moves": ("»scenario Roof:\n    objective: gold >= 3", "never-won"),
    "M4 no way to lose": (
        '»scenario Roof:\n    play:\n        may "Wait": add 1 to total\n        win',
        "never-lost",
    ),
    "M4 another scenario's rule wins nothing": (
        "»scenario Roof:\n    objective: no\nscenario Yard:\n    as soon as total is 1: win",
        "never-won",
    ),
    "a scenario's own way to win": (
        "scenario Roof:\n    objective: no\n    as soon as total is 1: win",
        None,
    ),
    "M4 an action that nothing does": ("»action storm: add 1 to total", "unreached"),
    "an action that an example shows off": (
        'action storm: add 1 to total\nexample "Storm":\n    when storm\n    then total is 1',
        None,
    ),
    "M4 an event in no deck": ("»omen Comet:\n    happens: add 1 to total", "unreached"),
    "M4 a rule on a thing that is never placed": (
        "kind Relic\n»relic Orb:\n    after setup: add 1 to total",
        "unreached",
    ),
    "M4 a step that nothing leads to": ("»scenario Roof:\n    exits: Attic", "unreached"),
    "a step joined to the campaign": ("scenario Roof:\n    exits: Attic\nadd Roof to exits of Cellar", None),
    "a shown field of things that are never in play": (
        "kind Jar:\n    »beans: number = 0, shown\njar Big\nrule Filling: after setup: add 1 to Big.beans",
        "unreached",
    ),
    "the same, in the pile that the hint gives": (
        "kind Jar:\n    beans: number = 0, shown\njar Big\nrule Filling: after setup: add 1 to Big.beans\n"
        "state:\n    table: pile of Jar = Jar, in play, shown",
        None,
    ),
    "an actor where nobody acts": (growling("growl at Rat", "»after growl, if actor is Bat"), "no-actor"),
    "an actor who sometimes acts": (growling("as Bat: growl at Rat", "after growl, if actor is Bat"), None),
    "a rule that needs no actor": (growling("growl at Rat", "after growl, if prey is Rat"), None),
    "a step that nobody is there to do": (
        "action scare (monster: Monster): set monster.angry to yes\naction flinch: scare actor\n"
        "rule Fright:\n    as soon as total > 3:\n        »flinch",
        "no-actor",
    ),
    "a scenario that stands alone": ("scenario Roof", None),
}


@pytest.mark.parametrize(("addition", "code"), CASES.values(), ids=CASES)
def test_a_warning_comes_only_where_it_is_certain(tmp_path, addition, code):
    text = small_game(PLAY, tidy(VOCABULARY) + addition)
    found = check_game(read_sources(write(tmp_path, text)))
    assert [(each.severity, each.code, each.place.line) for each in found] == [
        ("warning", code, line) for line, _ in marks(text)
    ]


def test_a_warning_does_not_fail_the_check(tmp_path, capsys):
    assert cli.main(["check", str(write(tmp_path, small_game('may "Wait": say "Time passes"\nwin')))]) == 0
    assert "Trial can never be lost. [never-lost]" in capsys.readouterr().out


def test_a_game_cannot_lean_on_what_only_its_examples_declare(tmp_path):
    write(tmp_path, "this file is for examples\naction cheat: win\n", "examples.rules")
    [found] = check_game(read_sources(write(tmp_path, small_game("cheat"))))
    assert (found.severity, found.place.source_line.strip()) == ("error", "cheat")


def test_mistakes_in_rules_and_in_examples_come_in_one_run(tmp_path):
    write(tmp_path, 'this file is for examples\nexample "One":\n    then totl is 1\n', "examples.rules")
    found = check_game(read_sources(write(tmp_path, small_game("winn"))))
    assert [each.place.source_line.strip() for each in found] == ["then totl is 1", "winn"]
