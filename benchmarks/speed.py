"""Rulewright and OpenSpiel, measured side by side. Prints the tables of docs/benchmarks.md.

    python benchmarks/speed.py [GAME ...] [--plain] [--seconds 0.2] [--passes 25]

Both sides run the same loop: start a game, then until it is over get the legal moves, draw one the
same way, and make it. Only players' moves are counted, though dice and setup are timed too.
"""

import argparse
import gc
import importlib
import itertools
import platform
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.compiler import load
from rulewright.runtime import Game, State, UsageError
from rulewright.workbench.tools.check.setups import single_scenarios

# Does a little work, and gives how many moves or copies that was.
Work = Callable[[], int]

CLASSICS = {
    "tic-tac-toe": "tic_tac_toe",
    "connect-four": "connect_four",
    "breakthrough": "breakthrough",
    "pig": "pig",
}
# With their targets.
PLAYED_OUT = {"connect-four": 4, "breakthrough": 2}
LARGE = {"crossroads": (1.5, 15), "crystal-quest": (0.6, 6)}
PYTHON_PEER = "python_tic_tac_toe"
# Random play may never end a large game.
MOST_DECISIONS = 1_000
BATCH = 20


class Row(NamedTuple):
    """Each build is to reach its target times the peer's rate."""

    section: str
    game: str
    ours: Callable[[Game], Work]
    theirs: Callable[[], Work]
    plain_target: float | None
    native_target: float | None


def rows() -> Iterator[Row]:
    for name, peer in CLASSICS.items():
        section = "Moves a second, against OpenSpiel's C++ stepped from Python"
        yield Row(section, name, stepping, partial(peer_stepping, peer), 0.5, 1.5)
    for name in PLAYED_OUT:
        section = "Moves a second in whole playouts, against OpenSpiel all in C++"
        yield Row(
            section, name, playing_out, partial(peer_playing_out, CLASSICS[name]), None, PLAYED_OUT[name]
        )
    for name in LARGE:
        section = "Decisions a second, against the moves of OpenSpiel's Python tic-tac-toe"
        yield Row(section, name, touring, partial(peer_stepping, PYTHON_PEER), *LARGE[name])
    for name in LARGE:
        section = "Copies a second of a game in progress, against that tic-tac-toe's `clone`"
        target = 1 if name == "crossroads" else None
        yield Row(section, name, copying, peer_cloning, target, target)
    for name in LARGE:
        section = "Samples a second of a game in progress, against the same `clone`"
        yield Row(section, name, sampling, peer_cloning, None, None)


def stepping(game: Game) -> Work:
    draw, seeds = random.Random(1).random, itertools.count()

    def play() -> int:
        moves = 0
        for _ in range(BATCH):
            state = game.start(next(seeds))
            while (decision := state.decision) is not None:
                state.choose(int(draw() * len(decision.options)))
                moves += 1
        return moves

    return play


def playing_out(game: Game) -> Work:
    opening, seeds = game.start(1), itertools.count()
    return lambda: sum(opening.copy().play_out(next(seeds), MOST_DECISIONS) for _ in range(BATCH))


def touring(game: Game) -> Work:
    """One game of each scenario, with the numbers of players in turn."""
    draw, seeds, counts = random.Random(1).random, itertools.count(), itertools.cycle(game.players)

    def play() -> int:
        moves = 0
        for scenario in single_scenarios(game):
            state, last = game.start(next(seeds), scenario, next(counts)), moves + MOST_DECISIONS
            while (decision := state.decision) is not None and moves < last:
                state.choose(int(draw() * len(decision.options)))
                moves += 1
        return moves

    return play


def in_progress(game: Game) -> list[State]:
    """Each scenario after 50 random decisions, or as near as it lasts."""
    chance, states = random.Random(1), []
    for scenario in single_scenarios(game):
        latest = state = game.start(1, scenario, game.players[-1])
        for _ in range(50):
            if state.decision is not None:
                latest = state.copy()
                state.choose(chance.randrange(len(state.decision.options)))
        states.append(latest)
    return states


def copying(game: Game) -> Work:
    states = in_progress(game)
    return lambda: len([state.copy() for state in states])


def sampling(game: Game) -> Work:
    states, seeds = in_progress(game), itertools.count()
    return lambda: len([state.sample(0, next(seeds)) for state in states])


def peer_game(name: str) -> Any:
    # OpenSpiel has no type stubs. Importing its Python games registers them.
    importlib.import_module("open_spiel.python.games")
    return importlib.import_module("pyspiel").load_game(name)


def peer_stepping(name: str) -> Work:
    game, draw = peer_game(name), random.Random(1).random

    def play() -> int:
        moves = 0
        for _ in range(BATCH):
            state = game.new_initial_state()
            while not state.is_terminal():
                actions = state.legal_actions()
                state.apply_action(actions[int(draw() * len(actions))])
                moves += 1
        return moves

    # A loop apart, so that games without chance don't pay to ask about it. Pig's die is fair, so its
    # faces are drawn as moves are, which is quicker than `chance_outcomes`.
    def play_with_dice() -> int:
        moves = 0
        for _ in range(BATCH):
            state = game.new_initial_state()
            while not state.is_terminal():
                if not state.is_chance_node():
                    moves += 1
                actions = state.legal_actions()
                state.apply_action(actions[int(draw() * len(actions))])
        return moves

    return play_with_dice if game.max_chance_outcomes() else play


def peer_playing_out(name: str) -> Work:
    """Its rollouts don't say how long they were, so each counts as the mean length of a random game."""
    pyspiel, game, rollouts = importlib.import_module("pyspiel"), peer_game(name), 10 * BATCH
    play = peer_stepping(name)
    moves = sum(play() for _ in range(100)) * rollouts // (100 * BATCH)
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    # Python can reach the evaluator only through a search, here of one simulation.
    bot = pyspiel.MCTSBot(game, evaluator, 1, 1, 100, False, 1, False)
    opening = game.new_initial_state()

    def play_out() -> int:
        bot.mcts_search(opening)
        return moves

    return play_out


def peer_cloning() -> Work:
    state = peer_game(PYTHON_PEER).new_initial_state()
    for square in (4, 0, 8):
        state.apply_action(square)
    return lambda: len([state.clone() for _ in range(BATCH)])


def rate_of(work: Work, seconds: float) -> float:
    gc.collect()
    done, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds or not done:
        done += work()
    return done / spent


def rates_of(sides: list[Work], seconds: float, passes: int) -> list[list[float]]:
    """Each side's rate in each pass. They take turns to go first, so that drift hits all alike."""
    rates: dict[Work, list[float]] = {work: [] for work in sides}
    for work in sides:
        rate_of(work, seconds / 4)
    for number in range(passes):
        for work in sides[number % len(sides) :] + sides[: number % len(sides)]:
            rates[work].append(rate_of(work, seconds))
    return list(rates.values())


def cells(ours: list[float], theirs: list[float], target: float | None) -> list[str]:
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    ratio = statistics.median(ratios)
    verdict = "" if target is None else f"{target:g}, {'met' if ratio >= target else 'missed'}"
    return [
        f"{statistics.median(ours):,.0f}",
        f"{ratio:.2f} ({min(ratios):.2f} to {max(ratios):.2f})",
        verdict,
    ]


def print_tables(wanted: list[Row], builds: list[bool], seconds: float, passes: int) -> None:
    games = {name: [load(name, native=native) for native in builds] for name in {row.game for row in wanted}}
    # Otherwise the collection before each pass would take longer than the pass.
    gc.freeze()
    print(f"{processor()}, {platform.python_implementation()} {platform.python_version()}, ", end="")
    print(f"OpenSpiel {version('open_spiel')}. Medians of {passes} passes of {seconds:g} s of CPU time.")
    headings = ["Game", "OpenSpiel"]
    for native in builds:
        headings += ["Native" if native else "Plain", "Ratio (range)", "Target"]
    for section, group in itertools.groupby(wanted, key=lambda row: row.section):
        print(f"\n### {section}\n\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
        for row in group:
            theirs, *ours = rates_of([row.theirs(), *map(row.ours, games[row.game])], seconds, passes)
            found = [row.game, f"{statistics.median(theirs):,.0f}"]
            for rates, target in zip(ours, (row.plain_target, row.native_target), strict=False):
                found += cells(rates, theirs, target)
            print(f"| {' | '.join(found)} |", flush=True)


def processor() -> str:
    about = Path("/proc/cpuinfo")
    lines = about.read_text(encoding="utf-8").splitlines() if about.is_file() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return names[0] if names else platform.processor() or platform.machine()


def main() -> None:
    names = [*CLASSICS, *LARGE]
    parser = argparse.ArgumentParser(description="Measures random play against OpenSpiel's.")
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of {', '.join(names)}; by default all")
    parser.add_argument("--plain", action="store_true", help="leave out the native builds")
    parser.add_argument("--seconds", type=float, default=0.2, help="CPU time for each side in each pass")
    # Many short passes: on a shared machine, all sides of a pass then meet the same noise.
    parser.add_argument("--passes", type=int, default=25)
    arguments = parser.parse_args()
    for name in arguments.games:
        if name not in names:
            parser.error(f"there is no benchmark for {name}; choose from {', '.join(names)}")
    if not 0 < arguments.seconds < float("inf") or arguments.passes < 1:
        parser.error("--seconds and --passes must be above 0")
    try:
        importlib.import_module("pyspiel")
    except ImportError:
        parser.error("OpenSpiel is not installed: pip install open_spiel")
    wanted = [row for row in rows() if row.game in (arguments.games or names)]
    if not arguments.plain:
        print("Native builds that are not yet cached take about a minute.", file=sys.stderr)
    try:
        print_tables(
            wanted, [False] if arguments.plain else [False, True], arguments.seconds, arguments.passes
        )
    except UsageError as error:
        parser.error(f"{error}\nTo do without native builds, add --plain.")


if __name__ == "__main__":
    main()
