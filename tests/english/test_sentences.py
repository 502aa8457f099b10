"""What each form of rule reads as. The expected lines are written by hand, as a card would put them."""

import textwrap

import pytest

from rulewright.compiler import load

GAME = """\
game "Skirmish", language 1:
    players: 1
    uses: paths
    board: 3 by 3
    play: repeat: round

kind Fighter is a Piece:
    life: number = 4
    dazed: yes/no
    wounds: number = 0
    steps taken: number = 0
    spells: pile of Card
    squire: Fighter or nothing
    hand: pile of Card
    hp: number = 1, worded "Hit Points", icon "♥"
    lit: yes/no, worded "{this} has been lit"
kind Card:
    cost: number = 0
    play: effect
kind Ether is a Piece, worded "{this} tile"
kind ActionSet

state:
    deck: pile of Card, hidden
    discards: pile of Card
    party: list of Fighter
    penalty: number
    leader: Fighter or nothing
    live fighter: Fighter or nothing
    uses: number
    means: Card or nothing

phase round:
    for each card in deck: carry out card.play
    win
phase turn of (fighter: Fighter): fighter rests

action hit (victim: Fighter) for (amount: number): lower victim.life by amount down to 0
action zap (victim: Fighter) (amount: number), worded "strike {victim} with {amount} die(s)", icon "⚡":
    hit victim for amount
action stun one (targets: list of Fighter), singular:
    choose target from targets: set target.dazed to yes
action stun each (targets: list of Fighter), called stunning all, plural:
    for each target in targets: set target.dazed to yes
action knock down (victim: Fighter): set victim.dazed to yes
action (fighter: Fighter) rests: add 1 to fighter.life
value reach of (fighter: Fighter), gives number: 1
value foes, gives list of Fighter, plural: Fighter in play
value close (things: list of Piece), gives list of Piece, selecting: things in play
value (things: list of Piece) next to (others: list of Piece), gives list of Piece, selecting: things in play
value spells that reach a boss, gives list of Card: deck
test (fighter: Fighter) fears fire: no
test (fighter: Fighter) may flee: no
action burn (victim: Fighter) for (amount: number), worded "scorch {victim} for {amount} damage"
action summon (count: number) of (sort: Fighter): sort rests
action tire (victim: Fighter) (amount: number), worded "{victim} loses {amount} movement point(s)":
    victim rests
action hand out (sort: Fighter), worded "give everyone {a sort}": sort rests
action Knight wakes, worded "Knight wakes with a start": Knight rests
action gamble, gives number: give 3
test (amount: number) tells, worded "a blow gets through": amount > 0
value cards that (fighter: Fighter) lacks, gives list of Card: deck
phase muster the troops, worded "muster the troops": Knight rests

fighter Ogre:
    copies: 2
fighter Knight
ether Air:
    copies: 3
actionset Opening
variant "Play for keeps"

kind Trick:
    daily: yes/no
    use: effect
fighter Jester
trick Tumble of Jester:
    daily: yes
    use: Jester rests

card Puzzle:
    # It is hard to say. Authors write `hit`.
    rule "Riddle", explained:
        after round: win
    rule "For the screen", internal:
        change Knight.symbol: set it to "K"
"""

EFFECTS = {
    # Orders, subjects and agreement
    "hit Knight for 2": ["Hit Knight for 2."],
    'say "Zzz"\nKnight rests': ["Knight rests."],
    "actor rests": ["You rest."],
    "as Knight:\n    may hit Knight for 1": ["Knight may hit Knight for 1."],
    "zap Knight 1\nzap Knight 2": ["⚡ Strike Knight with 1 die.", "⚡ Strike Knight with 2 dice."],
    "add 1 to Knight.hp": ["Add 1 to Knight’s ♥ Hit Points."],
    # One, each and none
    "stun one close Ogre": ["Stun a close Ogre."],
    "stun all of foes next to Air": ["Stun each foe next to an Air tile."],
    "stun each party": ["Stun each Fighter in the party."],
    "if no spells that reach a boss: win": ["If no spell reaches a boss, you win."],
    "if deck is not empty and no Fighter in play: win": [
        "If the deck is not empty and there is no Fighter in play, you win."
    ],
    "if number of Knight.hand >= 2: win": ["If there are at least 2 Cards in Knight’s hand, you win."],
    "if Knight.wounds is 1: win": ["If Knight has exactly 1 wound, you win."],
    "if leader is nothing: win": ["If there is no leader, you win."],
    "if any every ActionSet: win": ["If there is an Action Set, you win."],
    "for each fighter in party: fighter rests": ["Each Fighter in the party rests."],
    "for each fighter in Fighter in play:\n    knock down fighter\n    fighter rests": [
        "For each Fighter in play, knock it down, then it rests."
    ],
    "for each fighter in party: stun one fighter": ["Stun each Fighter in the party."],
    "for each fighter in party: set fighter.dazed to yes": ["Each Fighter in the party is now dazed."],
    "as nothing: hit Knight for 1": ["With nobody as the cause, hit Knight for 1."],
    # Conditions
    "if Knight may flee: win": ["If Knight may flee, you win."],
    "if Knight.life <= 2 and not Knight.dazed: win": [
        "If Knight’s life is at most 2 and Knight is not dazed, you win."
    ],
    "if not (Knight.dazed or Knight fears fire): win": [
        "If Knight is not dazed and does not fear fire, you win."
    ],
    "if deck is empty and (Knight.dazed or penalty > 1): win": [
        "If the deck is empty, and either Knight is dazed or the penalty is more than 1, you win."
    ],
    "if not Knight.lit: win": ["If Knight has not been lit, you win."],
    'if Knight.dazed: say "Ow"\notherwise: win': ["If Knight is dazed, do nothing.", "Otherwise, you win."],
    # Arithmetic
    "hit Knight for (this.cost + 1) * 2": ["Hit Knight for (this Card’s cost + 1) × 2."],
    "hit Knight for penalty - (Knight.life - 1)": ["Hit Knight for the penalty − (Knight’s life − 1)."],
    "hit Knight for the highest of [Knight.life, 1] + penalty": [
        "Hit Knight for (Knight’s life, but at least 1) + the penalty."
    ],
    "hit Knight for the highest of [Knight.life, 1 + penalty]": [
        "Hit Knight for (the higher of Knight’s life and (1 + the penalty))."
    ],
    "hit Knight for (the top of deck).cost": ["Hit Knight for the cost of the top Card of the deck."],
    "hit Knight for the highest of (party.life and [1])": [
        "Hit Knight for the highest of the lives of the Fighters in the party and 1."
    ],
    "hit Knight for the sum of party.wounds + 1": [
        "Hit Knight for (the total of the wounds of the Fighters in the party) + 1."
    ],
    "hit Knight for -penalty": ["Hit Knight for minus the penalty."],
    "hit Knight for item penalty of [2, 4]": [
        "Hit Knight for the number in 2 and 4 (at the position given by the penalty)."
    ],
    "set penalty to gamble": ["Gamble, and set the penalty to the result."],
    # Counting
    "summon 2 of Ogre\nsummon 1 of Knight": ["Summon 2 Ogres.", "Summon Knight."],
    "tire Knight 1\ntire Knight 2": ["Knight loses 1 movement point.", "Knight loses 2 movement points."],
    "zap Knight penalty": ["⚡ Strike Knight with as many dice as the penalty."],
    "burn Knight for penalty": ["Scorch Knight for damage equal to the penalty."],
    "hand out Ogre": ["Give everyone an Ogre."],
    "if Knight.wounds > 0: win": ["If Knight has at least 1 wound, you win."],
    "if uses >= 5: win": ["If there are at least 5 uses, you win."],
    "if not penalty > 5: win": ["If the penalty is at most 5, you win."],
    "if Knight.spells is empty: win": ["If Knight has no spells, you win."],
    "if no (party where not it.dazed): win": ["If each Fighter in the party is dazed, you win."],
    "if no (party where it.spells is empty): win": ["If each Fighter in the party has a spell, you win."],
    # Names and nouns
    "if penalty tells: Knight wakes": ["If a blow gets through, Knight wakes with a start."],
    'if "Play for keeps" is in play: win': ["If the variant “Play for keeps” is in play, you win."],
    "if means is this: win": ["If the means is this Card, you win."],
    "put cards that actor lacks in discards": ["Put the Cards that you lack in the discards."],
    "add 1 to Knight.squire.steps taken": ["Add 1 to the steps taken of Knight’s squire."],
    "choose fighter from party\nset live fighter to fighter": [
        "Choose a Fighter in the party.",
        "Set the live fighter to that Fighter.",
    ],
    "choose card from deck\nchoose other from discards\nput other in Knight.hand\nput card in discards": [
        "Choose a Card in the deck.",
        "Choose a Card in the discards (the other Card).",
        "Put the other Card in Knight’s hand.",
        "Put that Card in the discards.",
    ],
    "choose card from different deck\nput card in discards": [
        "Choose a Card in the deck.",
        "Put that Card in the discards.",
    ],
    "choose square from Space where no Ogre at it\nput Knight on square": [
        "Choose a space that there is no Ogre on.",
        "Put Knight on that space.",
    ],
    # Piles
    "put the top 2 of deck in discards": ["Put the top 2 Cards of the deck in the discards."],
    "put the top penalty of deck in discards": [
        "Put as many Cards from the top of the deck as the penalty in the discards."
    ],
    "put this in deck": ["Put this Card at the bottom of the deck."],
    # Choices
    'choose foe from Fighter in play where it.life > 1, asking "Whom?"\nset foe.dazed to yes': [
        "Choose a Fighter in play whose life is more than 1.",
        "That Fighter is now dazed.",
    ],
    "choose up to 2 cards from Knight.hand\nput cards in discards": [
        "Choose up to 2 Cards in Knight’s hand.",
        "Put the chosen Cards in the discards.",
    ],
    'may hit Knight for 1, or "Skip"\nif you do: Knight rests': [
        "You may hit Knight for 1.",
        "If you do, Knight rests.",
    ],
    'choose:\n    for each fighter in party: offer fighter rests\n    option "Quit": lose': [
        "Choose one:",
        "  A Fighter in the party rests.",
        "  “Quit”: you lose.",
    ],
    "may Knight rests": ["Knight may rest."],
    "choose:\n    for each one in party:\n        offer one rests\n        offer knock down one": [
        "Choose one:",
        "  For a Fighter in the party:",
        "    That Fighter rests.",
        "    Knock down that Fighter.",
    ],
    'let x be 1\nlet y be x\nchoose, asking "{y}?":\n    option "Hit Knight for 1": hit Knight for 1': [
        "Choose one:",
        "  Hit Knight for 1.",
    ],
    'set Knight.colour to "red"\nKnight rests': ["Knight rests."],
    "Knight chooses card from deck: shuffle discards": [
        "Knight chooses a Card in the deck; then shuffle the discards."
    ],
    # Time
    "until the end of round:\n    change reach of actor: add 2": [
        "Until the end of the round, your reach is increased by 2."
    ],
    "at the end of the next round: win": ["At the end of the next round, you win."],
    "at the 2nd start of round: win": ["At the start of the 2nd round from now, you win."],
}
CLAUSES = {
    "when hit Knight for amount by an Ogre, once per round: add 1 to amount": (
        "When an Ogre hits Knight, once per round, add 1 to the amount."
    ),
    "after hit victim for 3: victim rests": "After someone hits a victim for 3, it rests.",
    "after zap (one: Ogre) amount by (other: Fighter): one rests": (
        "After a Fighter strikes an Ogre with dice, that Ogre rests."
    ),
    "before round, unless Knight.dazed: Knight rests": (
        "Before the round, unless Knight is dazed, Knight rests."
    ),
    "after turn of Knight: win": "After Knight’s turn, you win.",
    "after turn of fighter: win": "After each turn, you win.",
    "before muster the troops: win": "Before you muster the troops, you win.",
    "after knock down Knight: win": "After Knight is knocked down, you win.",
    "when burn Knight for amount: add 1 to amount": "When Knight is scorched, add 1 to the damage.",
    "change Knight.life, if Knight.dazed:\n        add 1\n        at most 3": (
        "If Knight is dazed, Knight’s life is increased by 1 and is never more than 3."
    ),
    "change (fighter: Fighter).life, if fighter.lit:\n        add 1\n        at most 3": (
        "If a Fighter has been lit, its life is increased by 1 and is never more than 3."
    ),
    "instead of Knight rests: win": "When Knight would rest, instead you win.",
    "cannot Knight rests, during round": "Knight cannot rest during the round.",
    "cannot hit Knight for amount": "Nobody can hit Knight.",
    "cannot step an Ogre from here to there, if any Air at there": (
        "An Ogre cannot step onto a space if there is an Air tile on that space."
    ),
    "change Knight fears fire: set it to no": "Knight does not fear fire.",
    "change (fighter: Fighter).life, if fighter.dazed: at most 3": (
        "A Fighter’s life is never more than 3 if that Fighter is dazed."
    ),
    "as soon as (fighter: Fighter).life is 0: lose": "As soon as a Fighter’s life is 0, you lose.",
}


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    cards = [
        f"card Effect{at}:\n    play:\n{textwrap.indent(each, ' ' * 8)}" for at, each in enumerate(EFFECTS)
    ]
    cards += [f"card Rule{at}:\n    {each}" for at, each in enumerate(CLAUSES)]
    file = tmp_path_factory.mktemp("skirmish") / "game.rules"
    file.write_text("\n".join([GAME, *cards]), encoding="utf-8")
    schema = load(file).schema
    return {name: schema.text_of(number).splitlines() for number, name in enumerate(schema.keys)}


@pytest.mark.parametrize(("at", "effect"), list(enumerate(EFFECTS)))
def test_an_effect_becomes_sentences(texts, at, effect):
    assert texts[f"Effect{at}"] == EFFECTS[effect]


@pytest.mark.parametrize(("at", "clause"), list(enumerate(CLAUSES)))
def test_a_clause_becomes_a_sentence(texts, at, clause):
    assert texts[f"Rule{at}"] == [CLAUSES[clause]]


def test_what_a_thing_owns_and_no_pile_holds_is_told_with_it(texts):
    assert texts["Jester"] == ["Tumble (daily): Jester rests."]


def test_an_explained_rule_gives_its_comment_and_an_internal_one_nothing(texts):
    assert texts["Puzzle"] == ["Riddle: It is hard to say."]
