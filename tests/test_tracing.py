"""The traced build: the same games, what fired in them, and why."""

import random
import textwrap
from pathlib import Path

import pytest

from rulewright.compiler.loading import load_sources
from rulewright.compiler.project.sources import read_sources
from rulewright.runtime import UsageError
from rulewright.runtime.reasons import why_not, why_told, why_value
from rulewright.runtime.tracing import points_of
from rulewright.workbench.tools.examples import run_examples

HERE = Path(__file__).parent


def traced_game(location, with_examples=False):
    return load_sources(read_sources(location), with_examples, traced=True)


@pytest.fixture(scope="module")
def skirmish():
    return traced_game(HERE / "tracing" / "skirmish.rules")


@pytest.fixture(scope="module")
def bluff():
    return traced_game(HERE / "tracing" / "bluff.rules")


def play(state, *labels):
    for label in labels:
        state.choose([option.label for option in state.decision.options].index(label))
    return state


def explained(state, seat, told):
    return why_told(state, seat, state.story(seat or 0).index(told))


def counts(game, state, source):
    """How often the last point on a line fired, and was only tried."""
    at = max(at for at, point in enumerate(points_of(game)) if point.source.startswith(source))
    return state.fired[at], state.tried[at]


@pytest.mark.parametrize("name", ["kuhn-poker", "pig", HERE / "tracing" / "skirmish.rules"])
def test_a_traced_build_plays_the_same_games(name):
    plain, traced = load_sources(read_sources(name)), traced_game(name)
    for seed in range(8):
        narrate, chance = seed % 2 == 0, random.Random(seed)
        one, other = plain.start(seed, narrate=narrate), traced.start(seed, narrate=narrate)
        for _ in range(40):
            assert (other.view(0), other.story(0)) == (one.view(0), one.story(0))
            if one.decision is None:
                break
            assert other.sample(1, seed).view(0) == one.sample(1, seed).view(0)
            index = chance.randrange(len(one.decision.options))
            one.choose(index)
            other = other.copy()
            other.choose(index)
        assert all(why_told(other, 0, line) for line in range(len(other.story(0))))


def test_the_languages_own_examples_pass_when_traced():
    results = run_examples(
        traced_game(HERE / "language" / "rules" / "combinations.rules", with_examples=True)
    )
    assert results and [str(result) for result in results if not result.passed] == []


def test_points_include_what_nothing_can_reach(skirmish):
    own = {(point.sort, point.source): point for point in points_of(skirmish) if point.origin == "game"}
    assert ("action", 'action never used: say "Never"') in own
    assert ("branch", 'if 1 > 2: say "Impossible"') in own
    spare = own["effect", 'play: say "Dust"']
    assert (spare.owner, spare.provenance, spare.file) == ("Relic", "stand-in", "skirmish/skirmish.rules")
    assert own["cannot", "cannot rest, if Ann.strength > 3"].rule == "No idling"


def test_trials_and_copies_do_not_count_as_firing(skirmish):
    state = skirmish.start(1)
    assert counts(skirmish, state, "cannot rest") == (0, 1)
    play(state.copy(), "play Jab")
    assert counts(skirmish, state, "play: deal") == (0, 0)
    play(state, "play Jab")
    assert counts(skirmish, state, "play: deal") == (1, 0)
    assert counts(skirmish, state, "change Ann.might: add 2")[0] == 1
    assert state.acted[skirmish.schema.keys.index("Jab")] == 1
    assert state.acted[skirmish.schema.keys.index("Relic")] == 0
    play(state, "Nap anyway")
    assert counts(skirmish, state, "cannot rest")[0] == 1


def test_m8_three_rules_at_the_start_of_a_round_show_their_order(skirmish):
    state = skirmish.start(1, narrate=True)
    assert state.story(0)[:4] == ["A round begins", "Drums", "Dawn", "Fog"]
    rules = explained(state, 0, "A round begins")[-1].details
    assert [rule.title for rule in rules] == ['rule "Drums"', 'rule "Dawn"', 'rule "Fog" of "Field"']
    assert 'before rule "Dawn"' in rules[0].text
    assert "follow general rules" in rules[2].text


def test_a_line_opens_to_its_causes_across_a_pause(skirmish):
    state = play(skirmish.start(1, narrate=True), "play Jab")
    chain = explained(state, 0, "Orc takes 7")
    assert [reason.source for reason in chain[-4:]] == [
        "for each card in Ann.hand: offer play card",
        "carry out card.play",
        "play: deal Ann.might to Orc",
        'action deal (amount: number) to (victim: Mover), told as "{victim} takes {amount}":',
    ]
    assert [each.text for each in chain[-2].details] == [
        "might of Ann goes from 1 to 3",
        "might of Ann goes from 3 to 6",
    ]
    assert [each.title for each in chain[-1].details] == ['rule "Fury"', 'rule "Down"']
    assert [reason.title for reason in explained(state, 0, "Orc is down")[-2:]] == [
        chain[-1].title,
        'rule "Down"',
    ]


def test_m17_a_surprising_move_shows_the_tie_and_who_broke_it(skirmish):
    state = play(skirmish.start(1, narrate=True), "Pass", "Bob")
    details = [each.text for link in explained(state, 1, "Orc moves to d1") for each in link.details]
    assert "Ann has 2, Bob has 2: Ann, Bob tie for the lowest" in details
    assert '"Whom does it chase?": The team chose Bob from Ann, Bob' in details
    assert '"Move Orc (1 left)": d1 was the only option' in details


def test_a_number_shows_its_base_and_modifiers_by_stage(skirmish):
    state = skirmish.start(1, narrate=True)
    before = state.fired.copy()
    assert [(each.sort, each.title, each.text) for each in why_value(state, 0, "might", "Ann")] == [
        ("base", "`might`", "1"),
        ("change", 'rule "Sword"', "might of Ann goes from 1 to 3"),
        ("change", 'rule "Rage"', "might of Ann goes from 3 to 6"),
    ]
    assert [each.text for each in why_value(state, 0, "strength", "Bob")] == ["5"]
    assert state.fired == before
    with pytest.raises(UsageError):
        why_value(state, 0, "might", "Nobody")


def test_a_menu_says_what_each_missing_entry_lacks(skirmish):
    state = play(skirmish.start(1, narrate=True), "shout")
    assert {each.text: [lack.source for lack in each.details] for each in why_not(state, 0)} == {
        "rest": ["cannot rest, if Ann.strength > 3"],
        "shop": ["costs pay 3", "requires gold >= coins"],
        "shout": ["action shout, once per round"],
        "Flee": ['option "Flee", if Ann.strength < 2: lose'],
    }
    assert why_not(state, 1) == []


def everything_explained(state, seat):
    story = [why_told(state, seat, line) for line in range(len(state.story(seat)))]
    return story, why_not(state, seat), why_value(state, seat, "threat")


def test_reasons_tell_a_seat_nothing_that_it_cannot_know(bluff):
    """The second seat sees the same game whichever card the first holds, and whatever it does with it."""
    seen = {0: set(), 1: set()}
    for seed in range(12):
        for sign in ("Rock", "Paper"):
            state = play(bluff.start(seed, narrate=True), sign)
            for seat, found in seen.items():
                found.add(repr(everything_explained(state, seat)))
    assert len(seen[1]) == 1 and "hidden" in seen[1].pop()
    assert len(seen[0]) == 4
    assert [each.source for each in explained(state, 0, "An eyebrow moves")[-2:]] == [
        "carry out card.twitch",
        'twitch: say "An eyebrow moves"',
    ]


def test_an_untraced_game_is_refused(tmp_path):
    (tmp_path / "game.rules").write_text(
        textwrap.dedent("""\
            game "Plain", language 1:
                players: 1
                play: say "Hello"
            """),
        encoding="utf-8",
    )
    with pytest.raises(UsageError, match="tracing"):
        why_told(load_sources(read_sources(tmp_path)).start(narrate=True), 0, 0)
