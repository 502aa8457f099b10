"""Small games in which play tells a seat something about what it can't see."""

_CARDS = """
kind Suit is one of Clubs, Diamonds, Hearts, Spades
kind Card:
    suit: Suit
    rank: number
card "{{rank}} of {{suit}}" for each suit in Suit and rank in numbers from 1 to {ranks}
kind Player:
    hand: pile of Card, secret, shown
state:
    deck: pile of Card = Card, hidden
    table: pile of Card, shown
action (seat: Player) plays (card: Card): put card on table
"""


def _dealt(name, players, ranks, each, rules):
    return f"""
game "{name}", language 1:
    players: {players}
    setup:
        shuffle deck
        for each seat in Player: put top {each} of deck in seat.hand
    play:{rules}{_CARDS.format(ranks=ranks)}"""


def tricks(players, ranks, each):
    """Player 1 always leads, and the others must follow suit."""
    play = f"""
        repeat {each} times:
            player 1 chooses lead from (player 1).hand
            player 1 plays lead
            for each seat in Player without player 1:
                let alike be seat.hand where it.suit is lead.suit
                seat chooses card from (if any alike then alike else seat.hand)
                seat plays card
        finish by score"""
    return _dealt("Tricks", players, ranks, each, play)


# A player who can't match the suit draws one card.
SHEDDING = _dealt(
    "Shedding",
    2,
    4,
    3,
    """
        put top of deck on table
        repeat 5 times:
            for each seat in Player:
                seat chooses card from seat.hand where it.suit is (top of table).suit: seat plays card
                otherwise: put top of deck in seat.hand
                seat may "Wave": say "{seat} waves"
        finish by score""",
)
# A player may ask only for a rank that they hold.
ASKING = _dealt(
    "Asking",
    2,
    6,
    3,
    """
        repeat 3 times:
            for each seat in Player:
                seat chooses wish from seat.hand.rank
                let found be number of ((player after seat).hand where it.rank is wish)
                say "{seat} asks for {wish} and hears {found}"
                seat may "Wave": say "{seat} waves"
        finish by score""",
)
DRAFT = """
game "Draft", language 1:
    players: 3
    uses: cards
    setup:
        shuffle deck
        for each seat in Player: put top 4 of deck in seat.hand
    play:
        repeat 4 times:
            for each seat in Player, at once:
                seat chooses card from seat.hand
                put card in seat.kept
            pass Player.hand along
        for each seat in Player: set seat.score to sum of seat.kept.rank
        finish by score
kind Player:
    kept: pile of Card, secret, shown
""" + _CARDS.format(ranks=5)
MASTERMIND = """
game "Mastermind", language 1:
    players: 1
    setup: set code to 4 rolls of [1, 2, 3, 4, 5, 6]
    play:
        repeat 8 times:
            let (guess: list of number) be []
            repeat 4 times:
                choose peg from [1, 2, 3, 4, 5, 6]
                add peg to guess
            let black be number of ((numbers from 1 to 4) where item it of guess is item it of code)
            let white be 4 - number of (guess without code) - black
            say "{black} black, {white} white"
            if black is 4: win
        reveal code
        lose
state:
    code: list of number, hidden
"""
FUGITIVE = """
game "Fugitive", language 1:
    players: 2
    board: 5 by 5
    uses: paths
    setup:
        put Runner on c3
        put Hound on a1
    play:
        repeat 3 times:
            repeat 3 times:
                Runner chooses there from neighbours of Runner
                say "The ticket is for {(there.column + there.row) modulo 2}"
                Runner flees to there
                as Hound: move Hound at least 1 and at most 1
                if any Fugitive at Hound.space: player 2 wins
            reveal Runner
        player 1 wins
kind Fugitive is a Piece:
    space is secret
fugitive Runner:
    controller: player 1
piece Hound:
    controller: player 2
action (runner: Fugitive) flees to (there: Space): step runner from runner.space to there
"""
LIARS_DICE = """
game "Liar's Dice", language 1:
    players: 3
    play:
        let seat be player 1
        repeat:
            for each one in Player: set one.dice to one.cups rolls of [1, 2, 3, 4, 5, 6]
            set claim to 0
            let bidder be seat
            repeat:
                seat may choose higher from numbers from claim + 1 to 30, or "Liar": set claim to higher
                otherwise: stop repeating
                set bidder to seat
                set seat to player after seat
            reveal Player.dice
            let loser be (if sum of (all items of Player.dice) >= claim then seat else bidder)
            lower loser.cups by 1
            if loser.cups is 0: loser loses
            set seat to player after loser
kind Player:
    cups: number = 3, shown
    dice: list of number, secret
state:
    claim: number, shown
"""
PROGRAMS = """
game "Programs", language 1:
    players: 3
    play:
        repeat 2 times:
            for each seat in Player, at once:
                seat chooses up to 2 moves from Move
                set seat.program to moves
            player 1 may "Wave": say "Player 1 waves"
            for each seat in Player:
                for each move in seat.program: seat goes move
        finish by score
kind Move is one of Left, Right, Ahead
kind Player:
    program: list of Move, secret
action (seat: Player) goes (move: Move), told as "{seat} goes {move}":
    if move is Ahead: add 1 to seat.score
"""
AUCTION = """
game "Auction", language 1:
    players: 4
    setup: for each seat in Player: set seat.goal to a random number from 1 to 3
    play:
        repeat 3 times:
            for each seat in Player, at once:
                seat chooses amount from numbers from 0 to seat.coins
                lower seat.coins by amount
                set seat.bid to amount
            reveal Player.bid
            for each seat in Player with the highest it.bid: add 1 to seat.lots
        for each seat in Player where it.lots is it.goal: set seat.score to 1
        finish by score
kind Player:
    coins: number = 20, shown
    lots: number = 0, shown
    bid: number = 0, secret
    goal: number = 0, secret
"""
# Each sees every hand but their own.
FIREWORKS = """
game "Fireworks", language 1:
    players: 2
    setup:
        shuffle deck
        for each seat in Player:
            put top 3 of deck in seat.hand
            show seat.hand to player after seat
    play:
        for each seat in Player:
            let other be player after seat
            seat chooses hue from Hue
            set other.hint to (numbers from 1 to 3) where (item it of other.hand).hue is hue
kind Hue is one of Red, Green, Blue
kind Card:
    hue: Hue
card "{hue} {n}" for each hue in Hue and n in numbers from 1 to 6
kind Player:
    hand: pile of Card, hidden
    hint: list of number, shown
state:
    deck: pile of Card = Card, hidden
"""
FLEETS = """
game "Fleets", language 1:
    players: 2
    uses: figures
    board: 3 by 3
    setup: put Buoy on c3
    play:
        Sloop chooses way from [North, East]
        turn Sloop to face way
        Sloop chooses spot from Space where Sloop fits on it
        put Sloop on spot
        turn Buoy right
        repeat 2 times:
            player 2 chooses target from Space
            if any Ship at target: say "A hit"
        reveal Sloop
kind Ship is a Figure:
    space is secret
ship Sloop:
    controller: player 1
    shape:
        | @
        | x
piece Buoy:
    facing: North
"""
# Cards that were played are shuffled back before anybody is asked again.
REDEALING = _dealt(
    "Redealing",
    2,
    4,
    3,
    """
        repeat 2 times:
            for each seat in Player, at once:
                seat chooses 2 cards from seat.hand
                put cards on table
            say "Played: {table}"
            put table in deck
            shuffle deck
            for each seat in Player: put top 2 of deck in seat.hand""",
)
DEDUCTION_GAMES = {
    "fireworks": FIREWORKS,
    "fleets": FLEETS,
    "redealing": REDEALING,
    "voids": tricks(3, 4, 4),
    "shedding": SHEDDING,
    "asking": ASKING,
    "draft": DRAFT,
    "mastermind": MASTERMIND,
    "fugitive": FUGITIVE,
    "liar's dice": LIARS_DICE,
    "programs": PROGRAMS,
    "sealed auction": AUCTION,
}
