"""How well the bots play. Prints the tables of docs/benchmarks.md.

python benchmarks/bots.py hints [--bot strong] [--games 720] [--keep]    Crossroads, with its hints taken out
python benchmarks/bots.py rivals [--bot strong] [--games 100]            against OpenSpiel's MCTS bot
"""

import argparse
import importlib
import re
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from attrs import evolve

from rulewright.compiler import load
from rulewright.compiler.api.files import Sources, read_sources
from rulewright.compiler.api.games import load_sources
from rulewright.dsl.source import Source
from rulewright.runtime import Game, State
from rulewright.workbench.bots import BOTS, answers
from rulewright.workbench.tools.playtest.plan import Plan

FIRST_SEED = 10_001
HINT = re.compile(r'^( *)hint ".*\n(\1 .*\n)*', re.MULTILINE)
# For each game, the label of our option for one of OpenSpiel's moves.
LABELS: dict[str, Callable[[str], str]] = {
    "connect-four": lambda move: str(int(move[1:]) + 1),
    "breakthrough": lambda move: f"{move[0]}{9 - int(move[1])}-{move[2]}{9 - int(move[3])}",
}


def without_hints(sources: Sources) -> Sources:
    files = tuple(Source(each.path, each.name, HINT.sub("", each.text)) for each in sources.game.rules)
    return evolve(sources, game=evolve(sources.game, rules=files))


def challenges(bot: str, games: int, keeps_hints: bool, seed: int) -> None:
    """The same deals as `rulewright playtest` makes."""
    sources = read_sources("crossroads")
    game = load_sources(sources if keeps_hints else without_hints(sources), native=True)
    things = game.schema.things
    names = [name for name, number in game.schema.scenarios.items() if things[number].kind == "Scenario"]
    plan, won = Plan((), tuple(names), tuple(game.players), (), bot, seed, games), Counter[str]()
    began = time.process_time()
    for deal in map(plan.deal, range(games)):
        state = game.start(deal.seed, deal.scenario, deal.players)
        for _ in answers(state, BOTS[bot](deal.seed)):
            pass
        won[deal.scenario] += bool(state.outcome and state.outcome.result == "won")
    print("; ".join(f"{name} {won[name]}" for name in names))
    print(f"`{bot}` won {won.total()} of {games}, in {(time.process_time() - began) / games:.3f} s a game.")


def match(game: Game, name: str, bot: str, seed: int, simulations: int, seconds: list[float]) -> float:
    """Gives 1 if our bot wins, and a half for a draw. Adds each side's time and number of moves."""
    pyspiel: Any = importlib.import_module("pyspiel")
    theirs, seat = pyspiel.load_game(name.replace("-", "_")), seed % 2
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    # The exploration and the solver are those of OpenSpiel's own example.
    rival, ours = (
        pyspiel.MCTSBot(theirs, evaluator, 2, simulations, 1_000, True, seed, False),
        BOTS[bot](seed),
    )
    board, state = theirs.new_initial_state(), game.start(seed)
    while state.decision is not None:
        actions, is_ours = _actions(name, board, state), state.decision.player == seat
        began = time.process_time()
        index = ours(state) if is_ours else actions.index(rival.step(board))
        seconds[0 if is_ours else 2] += time.process_time() - began
        seconds[1 if is_ours else 3] += 1
        state.choose(index)
        board.apply_action(actions[index])
    return float(board.returns()[seat] + 1) / 2


def _actions(name: str, board: Any, state: State) -> list[int]:
    assert state.decision is not None
    by_label = {LABELS[name](board.action_to_string(each)): each for each in board.legal_actions()}
    return [by_label[option.label] for option in state.decision.options]


def rivals(bot: str, games: int) -> None:
    """OpenSpiel's simulations are adjusted after each game, so that its moves take as long as ours."""
    for name in LABELS:
        game, results, simulations, total = load(name, native=True), [], 100, [0.0] * 4
        for seed in range(-4, games):
            seconds = [0.0] * 4
            result = match(game, name, bot, seed + 4, simulations, seconds)
            ratio = seconds[0] / seconds[1] / (seconds[2] / seconds[3])
            simulations = max(2, round(simulations * ratio ** (1 if seed < 0 else 0.25)))
            if seed >= 0:
                results.append(result)
                total = [one + other for one, other in zip(total, seconds, strict=True)]
        times = f"{1000 * total[0] / total[1]:.1f} ms a move against {1000 * total[2] / total[3]:.1f} ms"
        print(f"{name}: `{bot}` won {results.count(1)} and drew {results.count(0.5)} of {games}, at {times}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures how well a bot plays.")
    parser.add_argument("measure", choices=("hints", "rivals"))
    parser.add_argument("--bot", choices=BOTS, default="strong")
    parser.add_argument("--games", type=int)
    parser.add_argument("--keep", action="store_true", help="keep the hints")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    given = parser.parse_args()
    if given.measure == "hints":
        challenges(given.bot, given.games or 720, given.keep, given.seed)
    else:
        rivals(given.bot, given.games or 100)


if __name__ == "__main__":
    main()
