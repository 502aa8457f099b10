"""Each limit allows what it promises, and refuses one more with a message that names the line."""

import signal
import sys
from pathlib import Path

import pytest

from rulewright.compiler import load
from rulewright.compiler.pipeline import compiler_limits
from rulewright.dsl.source import top_of
from rulewright.runtime import RuleFault

from .authoring import assert_points_at_marks, marks, refusal, small_game, total, wording, write

LARGEST_NUMBER = 2**53 - 1
TRAIL = "state:\n    trail: list of number"
MOST_BYTES = 500_000_000
MOST_SECONDS = 60


@pytest.fixture(autouse=True)
def caps():
    """A limit that fails to act runs into these, in place of hanging or filling the machine."""
    if sys.platform != "linux":
        yield
        return
    import resource

    usual = resource.getrlimit(resource.RLIMIT_AS)
    in_use = int(Path("/proc/self/statm").read_text("ascii").split()[0]) * resource.getpagesize()
    handler = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("No limit stopped this."))
    resource.setrlimit(resource.RLIMIT_AS, (in_use + MOST_BYTES, usual[1]))
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    resource.setrlimit(resource.RLIMIT_AS, usual)
    signal.signal(signal.SIGVTALRM, handler)


def nested(opening, depth, innermost):
    """Blocks nested this deep in an action, whose own block is the first."""
    lines = ["action dig:", *(opening.format(level) for level in range(1, depth)), innermost]
    return small_game("dig", "\n".join("    " * level + line for level, line in enumerate(lines)))


def square_map(columns, rows):
    return "map:\n" + f"    | {' '.join('.' * columns)}\n" * rows


def cards(*copies):
    thing_defs = "".join(f'card "Design {at}":\n    copies: {count}\n' for at, count in enumerate(copies))
    play = "put every Card in deck\nshuffle deck\nset total to number of deck"
    return small_game(play, f"kind Card\nstate:\n    deck: pile of Card, hidden\n{thing_defs}")


def chain(length, calls=1, last="add 1 to total"):
    steps = [f"action step{at}:\n" + f"    step{at + 1}\n" * calls for at in range(1, length)]
    return small_game("step1", "".join(steps) + f"action step{length}:\n    {last}")


def countdown(depth):
    rest = "action count from (left: number):\n    add 1 to total\n    if left > 1: count from left - 1"
    return small_game(f"count from {depth}", rest)


def padded(text, size):
    return text + "#" + "x" * (size - len(text.encode()) - 1)


# Each is a game at a limit, and the `total` that it must reach.
ALLOWED = {
    "file of 2 MB": (padded(small_game("set total to 1"), 2_000_000), 1),
    "16 nested ifs": (nested("if total < {}:", 16, "add 1 to total"), 1),
    "16 nested repeats": (nested("repeat 2 times:", 16, "add 1 to total"), 2**15),
    "16 nested whiles": (nested("while total < 3:", 16, "add 1 to total"), 3),
    "16 nested loops over lists": (nested("for each n{} in [1, 2]:", 16, "add n1 to total"), 3 * 2**14),
    "16 nested loops round a choice": (
        nested("for each n{} in [7]:", 16, "choose n from [5, 6]\n" + " " * 64 + "add n to total"),
        5,
    ),
    "16 nested choices": (nested("choose n{} from [5, 6]:", 16, "set total to n1 + n15"), 10),
    "16 nested offers": (nested('may "Go on {}":', 16, "add 1 to total"), 1),
    "50 nested brackets": (small_game(f"set total to {'(' * 50}7{')' * 50}"), 7),
    "50 levels of phrases": (small_game(f"set total to {'(1 + ' * 48}0{')' * 48}"), 48),
    "a list of 199 words": (small_game(f"set total to sum of [{', '.join('1' * 97)}]"), 97),
    "a condition of 199 words": (small_game(f"if {' and '.join(['total < 1'] * 49)}: add 1 to total"), 1),
    "27 alternatives in one expression": (
        small_game("set total to " + "if total > 0 then 1 else " * 27 + "2"),
        2,
    ),
    "200 otherwise-ifs": (
        small_game(
            "if total is 1: tie\n" + "otherwise if total is 2: tie\n" * 200 + "otherwise: add 1 to total"
        ),
        1,
    ),
    "40 choices in a row": (
        small_game("".join(f"choose n{at} from [1, 2]\nadd n{at} to total\n" for at in range(40))),
        40,
    ),
    "10,000 copies of a card": (cards(10_000), 10_000),
    "10,000 cards of 500 designs": (cards(*[20] * 500), 10_000),
    "board of 100 by 100": (small_game("set total to number of Space", header="board: 100 by 100"), 10_000),
    "map of 100 by 100": (
        small_game("set total to distance from a1 to cv100", header=square_map(100, 100)),
        99,
    ),
    "16 players": (small_game("set total to number of Player").replace("players: 1", "players: 16"), 16),
    "1,000 dice": (small_game("set total to sum of 1000 rolls of [2, 2]"), 2000),
    "largest number": (small_game(f"set total to {LARGEST_NUMBER - 1}\nadd 1 to total"), LARGEST_NUMBER),
    "lowest number": (small_game(f"set total to -{LARGEST_NUMBER}"), -LARGEST_NUMBER),
    "a list of 25,000 items": (
        small_game("repeat 25000 times: add 1 to trail\nset total to number of trail", TRAIL),
        25_000,
    ),
    "10,000 options": (small_game("choose n from numbers from 1 to 10000\nset total to n"), 1),
    "events 90 deep by recursion": (countdown(90), 90),
    "events 90 deep by a chain": (chain(90), 1),
    "900,000 steps": (small_game("repeat 900000 times: add 1 to total"), 900_000),
    "many steps with decisions between": (
        small_game('repeat 3 times:\n    may "Go on": repeat 400000 times: add 1 to total'),
        1_200_000,
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", ALLOWED)
def test_a_game_at_the_limit_plays(tmp_path, name):
    text, expected = ALLOWED[name]
    state = load(write(tmp_path, text)).start(seed=1)
    while state.decision is not None:
        state.choose(0)
    assert total(state) == expected


# Each is a game past a limit, and the figure that the message must give.
REFUSED = {
    "file over 2 MB": ("»" + padded(small_game("tie"), 2_000_001), "2,000,000"),
    "17 nested loops": (
        nested("repeat 2 times:", 17, "add 1 to total").replace(" " * 64 + "repeat", " " * 64 + "»repeat"),
        "16",
    ),
    "300 nested blocks": (
        nested("if total < {}:", 300, "tie").replace("if total < 16:", "»if total < 16:"),
        "16",
    ),
    "blocks nested on one line": (small_game("»" + "if total < 1: " * 1000 + "tie«"), "16"),
    "51 nested brackets": (small_game(f"set total to {'(' * 50}»(1{')' * 51}"), "50"),
    "5,000 nested brackets": (small_game(f"set total to {'[' * 50}»{'[' * 4950}1{']' * 5000}"), "50"),
    "expression 60 deep without brackets": (small_game(f"»if {'not ' * 60}total is 1«: tie"), "50"),
    "phrase of 201 words": (small_game(f"»set total to 1{' + 1' * 99}«"), "200"),
    "phrase of 20,000 words": (small_game(f"»set total to 1{' + 1' * 10_000}«"), "200"),
    "header of 300 words": (small_game("tie", f"»action{' go' * 300}«: tie"), "200"),
    "10,001 copies": (cards("»10001"), "10,000"),
    "10,001 cards": (cards(10_000, 1).replace('card "Design 1"', '»card "Design 1"«'), "10,000"),
    "17 players": (small_game("tie").replace("players: 1", "players: 2 to »17"), "16"),
    "board of 101 columns": (small_game("tie", header="board: »101 by 100"), "100"),
    "board of 101 rows": (small_game("tie", header="board: 100 by »101"), "100"),
    "map of 101 columns": (small_game("tie", header=square_map(101, 1).replace("|", "»|")), "100"),
    "map of 101 rows": (small_game("tie", header=square_map(1, 100) + "    »| .\n"), "100"),
    "number too large": (small_game(f"set total to »{2**53}"), f"{LARGEST_NUMBER:,}"),
    "number of 5,000 digits": (small_game(f"set total to »{'9' * 5000}"), f"{LARGEST_NUMBER:,}"),
    "starting value too large": (
        small_game("tie", f"state:\n    hoard: number = »{2**52} * 4«"),
        f"{LARGEST_NUMBER:,}",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_game_past_the_limit_is_refused(tmp_path, name):
    text, figure = REFUSED[name]
    error = refusal(write(tmp_path, text))
    assert_points_at_marks(error, text, tmp_path / "game.rules")
    assert figure in wording(error.diagnostics[0])
    assert len(str(error)) < 1000


ECHO = """
    »action ping: add 1 to total
    »action pong: add 1 to total
    rule "Echo":
        »after ping: pong
    rule "Reply":
        »after pong: ping
"""
SEESAW = """
    rule "Up":
        »as soon as total is 1: set total to 2
    rule "Down":
        »as soon as total is 2: set total to 1
"""
SELF_MODIFYING = """
    »value bonus, gives number: 1
    rule "Compound":
        »change bonus: add bonus
"""
DOUBLING = """
    »value paths from (level: number), gives number:
        »if level is 0 then 1 else (paths from (level - 1)) + (paths from (level - 1))
"""

# Each is a game that passes a limit in play, with a mark on each line that may be blamed; and what the
# fault must say.
FAULTS = {
    "1,001 dice": (small_game("»set total to sum of 1001 rolls of [1, 2]"), ["1,000"]),
    "adding past the largest number": (
        small_game(f"set total to {LARGEST_NUMBER}\n»add 1 to total"),
        ["9,007"],
    ),
    "lowering past the lowest number": (
        small_game(f"set total to -{LARGEST_NUMBER}\n»lower total by 1"),
        ["9,007"],
    ),
    "counting on from the largest number": (
        small_game("»add 1 to hoard", f"state:\n    hoard: number = {LARGEST_NUMBER}"),
        ["9,007"],
    ),
    "doubling a field for ever": (small_game("set total to 1\nrepeat:\n    »add total to total"), ["9,007"]),
    "squaring for ever": (small_game("let n be 2\nrepeat:\n    »set n to n * n"), ["9,007"]),
    "doubling for ever": (small_game("let n be 2\nrepeat:\n    »add n to n"), ["9,007"]),
    "a large number by way of a name": (
        small_game(f"»let n be {LARGEST_NUMBER} + 5\n»set total to n"),
        ["9,007"],
    ),
    "a large number by way of a part": (
        small_game(f"»bank {LARGEST_NUMBER} + 5000", "»action bank (n: number): set total to n"),
        ["9,007"],
    ),
    "10,001 options": (small_game("»choose n from numbers from 1 to 10001"), ["10,000"]),
    "10,001 options in a menu": (
        small_game('»choose:\n    »for each n in numbers from 1 to 10001: option "{n}": tie'),
        ["10,000"],
    ),
    "events 101 deep": (
        countdown(101).replace("action count", "»action count").replace("if left", "»if left"),
        ["100", "count from"],
    ),
    "a chain of 400 actions": (
        chain(400).replace("action", "»action").replace("    step", "    »step"),
        ["100"],
    ),
    "a rule that sets itself off": (
        small_game("ping", '»action ping: add 1 to total\nrule "Echo":\n    »after ping: ping'),
        ["100", "Echo"],
    ),
    "two rules that set each other off": (small_game("ping", ECHO), ["100", "Echo", "Reply"]),
    "two conditions that undo each other": (
        small_game("set total to 1", SEESAW),
        ["1,000,000", "Up", "Down"],
    ),
    "a modifier that reads its own value": (
        small_game("set total to bonus", SELF_MODIFYING),
        ["100", "Compound"],
    ),
    "an effect that carries itself out": (
        small_game(
            "carry out Loop.play", "kind Card:\n    »play: effect\ncard Loop:\n    »play: carry out this.play"
        ),
        ["100", "Loop"],
    ),
    "an endless loop": (small_game("»repeat: set total to 1"), ["1,000,000"]),
    "an endless while": (small_game("»while total is 0: set total to 0"), ["1,000,000"]),
    "an endless loop of forced choices": (
        small_game("»repeat:\n    »choose n from [1]\n    set total to n"),
        ["1,000,000"],
    ),
    "an endless loop that grows a list": (small_game("»repeat: set trail to trail and [1]", TRAIL), [",000"]),
    "an endless loop that makes lasting rules": (
        small_game("»repeat:\n    »until the end of scenario:\n        change total: add 1"),
        [",000"],
    ),
    "an endless loop that makes delayed rules": (
        small_game("»repeat:\n    »at the end of scenario: add 1 to total"),
        [",000"],
    ),
    "an endless loop that rolls pools": (
        small_game("»repeat: set total to sum of 1000 rolls of [1, 2]"),
        [",000"],
    ),
    "an endless loop that sums a long list": (
        small_game("set trail to numbers from 1 to 10000\n»repeat: set total to sum of trail", TRAIL),
        [",000"],
    ),
    "shuffling a large deck 400 times": (
        cards(5000).replace("shuffle deck", "»repeat 400 times: shuffle deck"),
        [",000"],
    ),
    "a list of 25,001 items": (small_game("»repeat 25001 times: add 1 to trail", TRAIL), ["25,000"]),
    "an enormous count": (small_game(f"»repeat {LARGEST_NUMBER} times: set total to 1"), ["1,000,000"]),
    "an enormous range": (
        small_game(f"»set total to number of numbers from 1 to {LARGEST_NUMBER}"),
        ["1,000,000"],
    ),
    "an enormous multiset": (
        small_game(f"»set total to number of ({LARGEST_NUMBER} times North)"),
        ["1,000,000"],
    ),
    "a list that doubles": (
        small_game("let all be [1]\n»repeat 60 times: set all to all and all"),
        ["25,000"],
    ),
    "16 wide nested loops": (nested("»for each n{} in Direction:", 16, "set total to 1"), ["1,000,000"]),
    "calls that double at each of 40 levels": (
        chain(40, 2, "set total to 1").replace("action", "»action").replace("    step", "    »step"),
        ["1,000,000"],
    ),
    "a value that doubles its work": (
        small_game("set total to paths from 45", DOUBLING),
        ["1,000,000", "paths from"],
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_passing_a_limit_in_play_is_a_located_fault(tmp_path, name):
    text, words = FAULTS[name]
    game = load(write(tmp_path, text))
    with pytest.raises(RuleFault) as caught:
        game.start(seed=1)
    fault = caught.value
    assert fault.file == str(tmp_path / "game.rules"), str(fault)
    assert fault.line in [line for line, _columns in marks(text)], str(fault)
    assert [word for word in words if word not in str(fault)] == [], str(fault)


@pytest.mark.slow
def test_a_menu_of_10000_options_can_be_listed(tmp_path):
    text = small_game('choose:\n    for each n in numbers from 1 to 10000: option "Bid {n}": set total to n')
    options = load(write(tmp_path, text)).start().view(0)["decision"]["options"]
    assert [option["label"] for option in options] == [f"Bid {n}" for n in range(1, 10_001)]


def test_a_file_full_of_mistakes_gives_a_bounded_report(tmp_path):
    assert len(refusal(write(tmp_path, small_game("tie", "what; is; this\n" * 5000))).diagnostics) == 100


def test_one_thread_leaving_the_compiler_takes_no_room_from_another():
    usual = sys.getrecursionlimit()
    first, second = (compiler_limits(top_of("game.rules")) for _ in range(2))
    first.__enter__()
    second.__enter__()
    raised = sys.getrecursionlimit()
    first.__exit__(None, None, None)
    assert sys.getrecursionlimit() == raised
    second.__exit__(None, None, None)
    assert sys.getrecursionlimit() == usual
