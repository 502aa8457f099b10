"""What a player is told on asking why not, why this number, why this line and why it is over."""

import io

import pytest
from asking import HERE, about_line, play, refusals, traced_game, vault, written

from rulewright.runtime import UsageError
from rulewright.runtime.reasons import withheld_from
from rulewright.workbench import cli
from rulewright.workbench.text.explaining import asked_for, why_not, why_over, why_value


def skirmish(*labels):
    return play(traced_game(HERE.parent / "tracing" / "skirmish.rules").start(1, narrate=True), *labels)


@pytest.mark.parametrize(
    ("label", "answer"),
    [
        ("Pull", "No Switch is beside you."),
        ("Pray", "Kit has no scars, and this takes 3."),
        ("Hide", "You are not small enough to hide."),
        ("bribe", "You have 1 card, and this takes 2."),
        ("haggle", "You have 1 card, and this takes 2."),
        ("feast", "Kit’s strength is 10, and this allows at most 7."),
        ("shout", "It can be done only once per turn, and that is used up."),
        ("sleep", "The rule “No rest near foes” forbids it: an Enemy is beside you (Ghoul 1 and Ghoul 2)."),
        ("read", "The rule “Too dark” forbids it."),
        ("Flee", "Kit’s strength is 10, and this allows at most 4; the gold is 1, and this takes 10."),
        ("Boast", "The gold is 1, which rules this out."),
    ],
)
def test_why_not_gives_the_deepest_unmet_condition(label, answer):
    assert why_not(vault("shout"), 0, label).text == answer


def test_why_not_has_each_line_on_the_way_down_as_its_source():
    sources = [line.source for line in why_not(vault(), 0, "Pray").sources]
    assert sources == ["give Kit.scars >= 3", "ready: actor is worthy", "requires deed.ready"]


def test_only_the_chooser_is_told_what_is_missing_and_only_of_that():
    state = skirmish()
    assert list(withheld_from(state, 0)) == ["rest", "shop", "Flee"] and not withheld_from(state, 1)
    with pytest.raises(UsageError):
        why_not(state, 0, "Pass")


def test_costs_that_can_only_be_paid_singly_and_a_rule_that_changes_a_test(tmp_path):
    game = written(
        tmp_path,
        """\
        game "Stall", language 1:
            players: 1
            play:
                choose:
                    offer splurge
                    offer boast
                    offer enter
                    option "Wait"
                    option "Leave"
        state:
            coins: number = 3
            hour: number = 23
        action pay (count: number): lower coins by count
        action splurge:
            costs pay 2
            costs pay 2
        action boast:
            requires can splurge
        action enter:
            requires the door is open
        test the door is open: yes
        rule "Curfew":
            change the door is open, if hour > 22: set it to no
        """,
    )
    assert {label: each.text for label, each in refusals(game.start(1, narrate=True), 0).items()} == {
        "splurge": "Its costs can’t all be paid.",
        "boast": "Its costs can’t all be paid.",
        "enter": "The hour is 23, and this allows at most 22 (the rule “Curfew”).",
    }


def test_a_number_has_its_history_and_the_sum_behind_each_change():
    found = why_value(vault("Taunt"), 0, "strength", "Kit")
    assert found.sentences() == [
        "10 at the start, less 2 from Mai (1, and 1 more from Knives).",
        "Mai hits Kit for 2: 10 to 8.",
    ]


def test_a_long_history_is_kept_short_and_still_adds_up():
    state = vault(*["Taunt", "Stumble", "Rest", "Rest", "Rest", "Rest"] * 10)
    found = why_value(state, 0, "strength", "Kit")
    assert found.text == (
        "10 at the start, less 20 in all from Mai, less 10 in all from Ghoul 1, "
        "less 10 in all from Ghoul 2, plus 40 in all during “Kit rests”."
    )
    assert len(found.details) == 5


def test_a_number_that_starts_afresh_has_only_this_turns_history():
    assert why_value(vault("stride"), 0, "steps").text.startswith("2 at the start of the turn, less 1 ")
    assert why_value(vault("stride", "End turn"), 0, "steps").text == (
        "2 at the start of the turn, and unchanged since."
    )


def test_modifiers_come_by_stage_and_a_computed_number_has_its_terms():
    state = vault("Taunt", "Curse")
    counts = state.fired.copy(), state.tried.copy()
    armour = "1 to begin with, plus 2 from Shield, times 2 from Blessing."
    assert why_value(state, 0, "armour", "Kit").text == armour
    vigour = why_value(state, 0, "vigour", "Kit")
    assert vigour.text == "8 for Kit’s strength, plus 6 for Kit’s armour, less 1 for Kit’s scars."
    assert f"Kit’s armour: {armour}" in vigour.sentences()
    assert (state.fired, state.tried) == counts
    with pytest.raises(UsageError):
        why_value(state, 0, "armour", "Nobody")


def test_a_line_names_the_card_and_rule_behind_it_and_has_their_source():
    state = skirmish("play Jab")
    damage, fall = about_line(state, "Orc takes 7"), about_line(state, "Orc is down")
    assert damage.text.startswith("This comes from Jab.")
    assert [each.text for each in damage.details] == [
        "Sword made it 3 instead of 1.",
        "Rage made it 6 instead of 3.",
        "Fury made it 7 instead of 6.",
        "It set off Down.",
    ]
    assert fall.text == "This comes from the rule “Down”, because Orc’s strength is 0. That comes from Jab."
    assert [line.source for line in fall.sources] == [
        'as soon as Orc.strength is 0: say "Orc is down"',
        "play: deal Ann.might to Orc",
    ]


def test_the_rules_that_a_line_set_off_are_in_order_and_none_is_bookkeeping():
    assert about_line(skirmish(), "A round begins").sentences()[1:] == [
        "It set off Drums, Dawn and Fog, in that order."
    ]
    assert "Counting blows" not in repr(about_line(vault("Taunt"), "Mai hits Kit for 2"))
    assert about_line(vault("Rest"), "Kit feels better").text == "This is part of “Kit rests”."


def test_a_surprising_move_shows_the_tie_and_who_broke_it():
    found = about_line(skirmish("Pass", "Bob"), "Orc moved to d1", seat=1)
    assert [each.text for each in found.details] == [
        "Ann has 2, Bob has 2: Ann and Bob tie for the lowest.",
        "Asked “Whom does it chase?”, the team chose “Bob” over “Ann”.",
        "“d1” was the only answer to “Move Orc (1 left)”.",
    ]
    assert not any(line.file.startswith("std/") for line in found.sources)


def test_a_prompt_says_which_card_or_rule_it_is_for(tmp_path, monkeypatch, capsys):
    game = written(
        tmp_path,
        """\
        game "Duel", language 1:
            players: 1
            play:
                aim
                carry out Lunge.play
        kind Card:
            play: effect
        card Lunge:
            play: aim
        action aim: choose height from numbers from 1 to 2
        """,
    )
    state = game.start(1, narrate=True)
    assert asked_for(state, 0) == ""
    assert asked_for(play(state, "1"), 0) == "For Lunge"
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nwhy\n"))
    assert cli.main(["play", str(tmp_path)]) == 0 and ": For Lunge." in capsys.readouterr().out


def test_like_figures_are_told_apart_but_keep_their_labels_and_keys():
    state = vault("Stumble", "Command")
    assert state.story(0) == ["Ghoul 1 hits Kit for 1", "Ghoul 2 hits Kit for 1"]
    assert [tuple(each) for each in state.decision.options] == [("Ghoul 1", "Ghoul"), ("Ghoul 2", "Ghoul 2")]
    assert play(state, "Ghoul 1").decision.prompt == "Where does Ghoul 1 go?"
    numbers = {key: thing["number"] for key, thing in state.view(0)["things"].items() if "number" in thing}
    assert numbers == {"Ghoul": 1, "Ghoul 2": 2}


def test_an_attempt_that_a_rule_or_an_immunity_stops_has_its_line():
    state = vault("Brawl", "Curse")
    stopped = [f"The rule “Honour among foes” prevented this: Ghoul {n} hits Mai for 1" for n in (1, 2)]
    assert state.story(0) == [*stopped, "This had no effect: Mai is hexed"]
    assert about_line(state, stopped[0]).text == "This comes from the rule “Honour among foes”."


def test_a_quiet_action_and_an_unmet_requirement_have_no_such_line(compile_rules):
    game = compile_rules("""
        game "Hush", language 1:
            players: 1
            play:
                whisper
                shop
        state:
            coins: number
        action whisper, quiet
        action shop:
            requires coins > 0
        rule "Closed":
            cannot whisper
            cannot shop
        """)
    assert game.start(1, narrate=True).story(0) == []


def test_the_end_names_its_rule_condition_or_choice():
    assert (
        why_over(vault(*["Taunt"] * 5), 0).text
        == "The rule “Collapse” ended it, because Kit’s strength is 0."
    )
    assert why_over(vault("Give up"), 0).text == "It ended because Player 1 chose “Give up”."
    assert why_over(skirmish("Pass", "Bob", "Pass", "Pass"), 0).text == "Play has run its course."
    with pytest.raises(UsageError):
        why_over(vault(), 0)


@pytest.mark.parametrize(
    ("ending", "because"),
    [
        ("if lead > 5: win\n    otherwise: lose", "the lead is at most 5"),
        ("if lead > 5 or lead < 3: win", "the lead is less than 3"),
        ("while lead < 4: add 1 to lead\n    win", "the lead is at least 4"),
    ],
)
def test_an_end_in_the_games_own_play_gives_the_test_that_led_there(tmp_path, ending, because):
    block = f"    {ending}".replace("    ", "        ")
    text = f'game "Race", language 1:\n    players: 1\n    play:\n{block}\nstate:\n    lead: number = 2\n'
    assert why_over(written(tmp_path, text).start(1, narrate=True), 0).text == f"It ended because {because}."


def test_the_terminal_answers_all_three_and_says_why_it_is_over(monkeypatch, capsys):
    typed = ["why not bribe", "why source", "Taunt", "why is Kit's strength 8?", "why Mai hits", "why pigs"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join([*typed, "why", *["Taunt"] * 4, ""])))
    assert cli.main(["play", str(HERE / "vault.rules"), "--seed", "1"]) == 0
    shown = " ".join(capsys.readouterr().out.split())
    for answer in (
        "Ghoul 1 at a2 | Ghoul 2 at b2",
        "bribe: You have 1 card, and this takes 2.",
        "requires number of actor.hand >= count",
        "10 at the start, less 2 from Mai (1, and 1 more from Knives).",
        "Mai hits Kit for 2: This happened because Player 1 chose “Taunt”.",
        'No number, line of the story or missing action has the words "pigs".',
        "read: The rule “Too dark” forbids it.",
        "The rule “Collapse” ended it, because Kit’s strength is 0. Game over: you lost.",
    ):
        assert answer in shown
