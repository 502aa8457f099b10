"""Tiny games in which player 2 must guess one of three secrets, and wins only if right."""

import textwrap

_SIGNS = "kind Sign is one of Rock, Paper, Scissors\n"
_BOX = "kind Box:\n    code: number = 0, hidden\nbox Safe\n"
_BID = "kind Player:\n    bid: number = 0, hidden\n"
_BIDS = _BID + "action (seat: Player) bids (amount: number): set seat.bid to amount\n"
_THROWS = f"""{_SIGNS}kind Player:
    sign: Sign or nothing, hidden
action (seat: Player) throws (thrown: Sign): set seat.sign to thrown
"""
_HAND = """kind Card:
    rank: number
table of Card:
    | name  | rank |
    | Ace   | 1    |
    | Deuce | 2    |
    | Trey  | 3    |
kind Player:
    hand: pile of Card, secret
    stash: pile of Card, secret
    pick: Card or nothing
state:
    deck: pile of Card, hidden
    discards: pile of Card
action (seat: Player) picks (card: Card): set seat.pick to card
action (seat: Player) takes (card: Card): put card in seat.hand
"""
_CHOOSE = "player 1 chooses amount from numbers from 1 to 3\n"
_CHOOSE_CARD = "put every Card in (player 1).hand\nplayer 1 chooses card from (player 1).hand\n"
_WAYS = ("low", "middling", "high")
_ROLL = "a random number from 1 to 3"


def guessing(declarations, hiding, secret, options="numbers from 1 to 3"):
    play = f"""{hiding}
player 2 chooses guess from {options}, asking "Guess"
if guess is {secret}: player 2 wins
otherwise: player 1 wins"""
    header = 'game "Guess", language 1:\n    players: 2\n    play:\n'
    return f"{header}{textwrap.indent(play, ' ' * 8)}\n{declarations}"


VALUES = {
    "a rolled field": guessing(_BOX, f"set Safe.code to {_ROLL}", "Safe.code"),
    "a field worked out from a roll": guessing(_BOX, f"set Safe.code to 10 * ({_ROLL})", "Safe.code / 10"),
    "a field counted up to a choice": guessing(
        _BID, _CHOOSE + "repeat amount times: add 1 to (player 1).bid", "(player 1).bid"
    ),
    "a field made from another": guessing(
        _BOX + "box Chest", f"set Safe.code to {_ROLL}\nset Chest.code to 4 - Safe.code", "Chest.code"
    ),
    "a rolled field of one copy": guessing(
        _BOX + "box Chest:\n    copies: 2", f"set Chest.code to {_ROLL}", "Chest.code"
    ),
    "one of a shuffled list": guessing(
        _BOX, "let codes be shuffled [1, 2, 3]\nset Safe.code to item 1 of codes", "Safe.code"
    ),
    "a hidden list": guessing(
        "kind Player:\n    dice: list of number, hidden",
        "set (player 1).dice to 2 rolls of [1, 2, 3]",
        "first of (player 1).dice",
    ),
    "a field set under a roll": guessing(
        _BOX,
        f"let roll be {_ROLL}\nif roll is 1: set Safe.code to 3\notherwise: set Safe.code to roll - 1",
        "Safe.code",
    ),
    "a mark on a random thing": guessing(
        "kind Cup:\n    has pea: yes/no, hidden\ncup Left\ncup Middle\ncup Right",
        "set (a random Cup).has pea to yes",
        "first of (Cup where it.has pea)",
        "Cup",
    ),
    "a roll in a name": guessing("", f"let code be {_ROLL}", "code"),
    "a roll that an action gives": guessing(
        f"action think, gives number: give {_ROLL}", "let code be think", "code"
    ),
    "a chosen field": guessing(_BID, _CHOOSE + "set (player 1).bid to amount", "(player 1).bid"),
    "a bid": guessing(_BIDS, _CHOOSE + "player 1 bids amount", "(player 1).bid"),
    "a bid passed on": guessing(
        _BIDS + 'action (seat: Player) seals (sum: number), told as "{seat} seals {sum}": seat bids sum',
        _CHOOSE + "player 1 seals amount",
        "(player 1).bid",
    ),
    "a bid paid from a hidden purse": guessing(
        "kind Player:\n    coins: number = 4, hidden\n"
        "action (seat: Player) stakes (amount: number): lower seat.coins by amount",
        _CHOOSE + "player 1 stakes amount",
        "(player 1).coins",
    ),
    "an offered bid": guessing(
        _BIDS,
        "player 1 chooses:\n    for each amount in numbers from 1 to 3: offer player 1 bids amount",
        "(player 1).bid",
    ),
    "a number in a name": guessing("", _CHOOSE, "amount"),
    "a thing in a name": guessing(_SIGNS, "player 1 chooses sign from Sign", "sign", "Sign"),
    "a name set by a menu": guessing(
        "",
        "let code be 0\nplayer 1 chooses:\n"
        + "".join(f'    option "Number {n}": set code to {n}\n' for n in (1, 2, 3)),
        "code",
    ),
    "a throw from a menu": guessing(
        _THROWS,
        "player 1 chooses:\n"
        + "".join(f"    offer player 1 throws {sign}\n" for sign in ("Rock", "Paper", "Scissors")),
        "(player 1).sign",
        "Sign",
    ),
    "a choice among actions": guessing(
        _BID + "".join(f"action go {way}: set (player 1).bid to {n}\n" for n, way in enumerate(_WAYS, 1)),
        "player 1 chooses:\n" + "".join(f"    offer go {way}\n" for way in _WAYS),
        "(player 1).bid",
    ),
    "a bid that a rule stores": guessing(
        _BID + 'action (seat: Player) bids (amount: number)\nrule "Sealed":\n'
        "    after seat bids amount: set seat.bid to amount",
        _CHOOSE + "player 1 bids amount",
        "(player 1).bid",
    ),
    "an internal field": guessing("state:\n    code: number, internal", f"set code to {_ROLL}", "code"),
    "a secret kept through other choices": guessing(
        _BIDS,
        _CHOOSE + 'player 1 bids amount\nrepeat 3 times:\n    player 2 may "Ponder": say "Hmm"',
        "(player 1).bid",
    ),
    "a field copied from the deck": guessing(
        _HAND + _BOX, "put every Card in deck\nshuffle deck\nset Safe.code to (top of deck).rank", "Safe.code"
    ),
    "the rank of a card in hand": guessing(_HAND, _CHOOSE_CARD + "let rank be card.rank", "rank"),
}
CARDS = {
    "a chosen card": guessing(_HAND, _CHOOSE_CARD, "card.rank"),
    "a card put face down": guessing(_HAND, _CHOOSE_CARD + "put card in deck", "(top of deck).rank"),
    "a card put aside": guessing(
        _HAND, _CHOOSE_CARD + "put card in (player 1).stash", "(top of (player 1).stash).rank"
    ),
    "a card in a field": guessing(_HAND, _CHOOSE_CARD + "player 1 picks card", "(player 1).pick.rank"),
    "an offered card": guessing(
        _HAND,
        "put every Card in (player 1).hand\nplayer 1 chooses:\n"
        "    for each card in (player 1).hand: offer player 1 picks card",
        "(player 1).pick.rank",
    ),
    "a shuffled open pile": guessing(
        _HAND, "put every Card in discards\nshuffle discards\nput discards on deck", "(top of deck).rank"
    ),
    "a shuffled open pile, dealt out": guessing(
        _HAND,
        "put every Card in discards\nshuffle discards\nrepeat 3 times: player 1 takes top of discards",
        "(top of (player 1).hand).rank",
    ),
    "an open pile, picked from at random until it is empty": guessing(
        _HAND,
        "put every Card in discards\nrepeat 3 times: put a random discards on deck",
        "(top of deck).rank",
    ),
    "a shuffled list of cards": guessing(
        _HAND, "for each card in shuffled Card: put card in deck", "(top of deck).rank"
    ),
    "a card offered from the box": guessing(
        _HAND,
        "player 1 chooses:\n    for each card in Card: offer player 1 takes card",
        "(top of (player 1).hand).rank",
    ),
    "a card chosen from the box": guessing(
        _HAND, "player 1 chooses card from Card\nplayer 1 takes card", "(top of (player 1).hand).rank"
    ),
    "the first of two cards chosen from an unshuffled deck": guessing(
        _HAND,
        "put every Card in deck\nplayer 1 chooses 2 cards from deck\nput cards in (player 1).hand",
        "(top of (player 1).hand).rank",
    ),
    "a random card in a name": guessing(
        _HAND, "let card be a random Card\nplayer 1 takes card", "(top of (player 1).hand).rank"
    ),
}
GAMES = VALUES | CARDS
