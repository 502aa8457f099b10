"""A small game, and a way to write packs for it."""

import pytest
from mistakes.authoring import small_game, tidy, write

from rulewright.workbench import cli

# Each rule appends its digit to `total`, which so records the order in which they ran.
MARKET = small_game(
    "bell\nchoose card from Card",
    """
    kind Card:
        cost: number = 1
        partners: list of Card
        margin: number = 1, internal
    card Apple:
        copies: 2
        cost: 3
        partners: Bread
    card Bread
    table of Card:
        | name   | cost |
        | Cheese | 5    |
    action bell: say "Ding"
    action note (digit: number): set total to total * 10 + digit
    action audit, internal: note 9
    value price of (card: Card), gives number: card.cost
    rule "First":
        after bell: note 1
    rule "Second":
        after bell: note 2
    kind Size is one of Small, Large
    table (card: Card) in size (size: Size):
        weight: number
        stock: number
        | card  | size  | weight, printed in "Sizes" | stock, stand-in |
        | Apple | Small | 1                          | 10              |
        | Apple | Large | 2                          | 20              |
    value lucky numbers, gives list of number, stand-in: [3, 7]
    state:
        tax rate: number = 2, stand-in
        shelf: pile of Card = Bread
        queue: list of number = [1, 2]
    kind Space:
        wall: yes/no
    legend:
        "#": set here.wall to yes
    map Stalls:
        | . # .
        | . . .
    map Cart:
        | . . .
        | # . .
    scenario Morning:
        map: Stalls
        exits: Evening
    scenario Evening:
        map: Stalls
    example "An Apple costs 3":
        then Apple.cost is 3
    example "There are four cards":
        then number of Card is 4
    """,
)


@pytest.fixture
def market(tmp_path):
    return write(tmp_path / "market", MARKET)


@pytest.fixture
def pack(tmp_path):
    def write_pack(name, body, *header):
        lines = "".join(f"    {line}\n" for line in header)
        text = f'pack "{name}" for market, language 1{":" * bool(header)}\n{lines}\n{tidy(body)}\n'
        write_pack.texts[name] = text
        return write(tmp_path / name, text, "pack.rules")

    write_pack.texts = {}
    return write_pack


@pytest.fixture
def run(capsys):
    """Runs a command, and gives its exit code and all that it printed."""

    def run_command(*arguments):
        code = cli.main([str(each) for each in arguments])
        return code, "".join(capsys.readouterr())

    return run_command
