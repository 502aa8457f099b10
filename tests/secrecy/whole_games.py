"""Small games of several rounds, each with its own way to keep and to give up a secret."""

SEALED_BIDS = """
game "Bids", language 1:
    players: 2
    play:
        simultaneously:
            for each seat in Player:
                seat chooses amount from numbers from 0 to 3
                seat bids amount
        for each seat in Player: set seat.score to seat.bid
        finish by score
kind Player:
    bid: number = 0, hidden
action (seat: Player) bids (amount: number):
    set seat.bid to amount
"""
AUCTION = """
game "Auction", language 1:
    players: 3
    play:
        repeat 30 times:
            for each seat in Player:
                seat chooses amount from numbers from 0 to 40
                seat bids amount
            for each seat in Player: say "{seat} had bid {seat.bid}"
            let winner be first of (Player with the highest it.bid)
            winner chooses prize from [1, 2], asking "Prize"
            add prize + winner.bid to winner.score
        finish by score
kind Player:
    bid: number = 0, hidden
action (seat: Player) bids (amount: number): set seat.bid to amount
"""
# Nothing is ever said of the bids, or of the charm that is rolled at the start.
DUEL = """
game "Duel", language 1:
    players: 2
    setup: set Idol.charm to a random number from 1 to 6
    play:
        repeat 50 times:
            for each seat in Player:
                seat chooses amount from numbers from 1 to 3
                seat bids amount
            if (player 1).bid > (player 2).bid: add 1 to (player 1).score
            otherwise if (player 2).bid > (player 1).bid: add 1 to (player 2).score
        add Idol.charm to (player 1).score
        finish by score
kind Relic:
    charm: number = 0, hidden
relic Idol
kind Player:
    bid: number = 0, hidden
action (seat: Player) bids (amount: number): set seat.bid to amount
"""
TRAITOR = """
game "Traitor", language 1:
    players: 2
    setup: set (a random Knight).traitor to yes
    play:
        repeat 40 times:
            for each seat in Player:
                seat chooses:
                    option "Wait": say "{seat} waits"
                    for each knight in Knight where not it.tried:
                        option "Try {knight}": set knight.tried to yes
        finish by score
kind Knight:
    traitor: yes/no, hidden unless tried
    tried: yes/no
knight Kay
knight Bors
knight Tor
knight Lot
"""
HIGHER_OR_LOWER = """
game "Higher", language 1:
    players: 2
    play:
        player 1 chooses code from numbers from 1 to 20
        repeat 3 times:
            player 2 chooses guess from numbers from 1 to 20
            if guess is code: player 2 wins
            otherwise if guess < code: say "Higher than {guess}"
            otherwise: say "Lower than {guess}"
        say "It was {code}"
        player 2 may "Sulk": say "Hmph"
        set (player 1).score to code
        finish by score
"""
LIARS = """
game "Liars", language 1:
    players: 2
    play:
        repeat 3 times:
            for each seat in Player: set seat.dice to 2 rolls of [1, 2, 3, 4, 5, 6]
            player 1 chooses claim from numbers from 2 to 12
            player 1 claims claim
            player 2 chooses:
                option "Doubt":
                    say "Player 1 had {(player 1).dice}"
                    if sum of (player 1).dice < claim: add 1 to (player 2).score
                option "Believe": add 1 to (player 1).score
        finish by score
kind Player:
    dice: list of number, hidden
action (seat: Player) claims (total: number)
"""
SHIPS = """
game "Ships", language 1:
    players: 2
    board: 3 by 3
    play:
        player 1 chooses 2 berths from Space
        for each berth in berths: player 1 moors at berth
        repeat 4 times:
            player 2 chooses target from Space where not it.shot
            player 2 fires at target
        finish by score
kind Space:
    ship: yes/no, hidden unless shot
    shot: yes/no
action (seat: Player) moors at (berth: Space): set berth.ship to yes
action (seat: Player) fires at (target: Space):
    set target.shot to yes
    if target.ship: add 1 to seat.score
"""
PRIZES = """
game "Prizes", language 1:
    players: 2
    setup:
        put Low in (player 1).hand
        put High in (player 2).hand
    play:
        repeat 3 times:
            player 1 chooses one from (player 1).hand
            player 2 chooses other from (player 2).hand
            put one and other on table
            if one.rank > other.rank: add 1 to (player 1).score
            otherwise: add 1 to (player 2).score
        finish by score
kind Card:
    rank: number
kind Low is a Card
kind High is a Card
table of Low:
    | name  | rank |
    | One   | 1    |
    | Three | 3    |
    | Five  | 5    |
table of High:
    | name | rank |
    | Two  | 2    |
    | Four | 4    |
    | Six  | 6    |
kind Player:
    hand: pile of Card, secret
state:
    table: pile of Card
"""
TRICKS = """
game "Tricks", language 1:
    players: 2
    setup:
        put every Card in deck
        shuffle deck
        for each seat in Player: put top 4 of deck in seat.hand
    play:
        repeat 4 times:
            player 1 chooses lead from (player 1).hand
            player 1 plays lead
            let alike be (player 2).hand where it is like lead
            player 2 chooses reply from (if any alike then alike else (player 2).hand)
            player 2 plays reply
            if reply is like lead: add 1 to (player 2).score
        finish by score
kind Card
card Heart:
    copies: 4
card Club:
    copies: 4
card Spade:
    copies: 4
kind Player:
    hand: pile of Card, secret
state:
    deck: pile of Card, hidden
    table: pile of Card
action (seat: Player) plays (card: Card): put card on table
"""
WHOLE_GAMES = {
    "sealed bids": SEALED_BIDS,
    "auction": AUCTION,
    "duel": DUEL,
    "traitor": TRAITOR,
    "higher or lower": HIGHER_OR_LOWER,
    "liars": LIARS,
    "ships": SHIPS,
    "prizes": PRIZES,
    "tricks": TRICKS,
}
