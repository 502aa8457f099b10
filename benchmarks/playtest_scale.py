"""How `playtest` scales: two processes against one, and the peak memory of ten times the games.

    python benchmarks/playtest_scale.py [GAME] [--scenario NAME] [--games 60] [--memory-games 300]

Each run is the whole command, as a user would type it, with the compiled game already in the cache. The
first figure is wall-clock time, so it needs two idle cores. Memory is read with `wait4`, which Windows lacks.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

SPEED_UP = 1.7
MEMORY = 1.2


class Run(NamedTuple):
    seconds: float
    megabytes: float
    report: str


def playtest(settings: list[str], games: int, bot: str, jobs: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-P", "-m", "rulewright.workbench", "playtest", *settings]
        command += ["--no-native", "--json"]
        command += ["--games", str(games), "--bot", bot, "--jobs", str(jobs)]
        start = time.perf_counter()
        with subprocess.Popen(
            [*command, "--report", Path(folder, "report.html")], stdout=subprocess.PIPE
        ) as run:
            assert run.stdout is not None
            report = run.stdout.read().decode("utf-8")
            _, status, usage = os.wait4(run.pid, 0)
    if status or json.loads(report)["games"] != games:
        sys.exit("The playtest failed.")
    # macOS counts in bytes, and Linux in kilobytes.
    return Run(
        time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), report
    )


def row(measure: str, figures: Iterable[str], ratio: float, target: str, is_met: bool) -> str:
    return f"| {measure} | {' | '.join(figures)} | {ratio:.2f} | {target}, {'met' if is_met else 'missed'} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures how playtest scales.")
    parser.add_argument("game", nargs="?", default="crossroads", metavar="GAME")
    parser.add_argument("--scenario", help="by default every one")
    parser.add_argument("--games", type=int, default=60, help="by the greedy bot, for speed")
    parser.add_argument(
        "--memory-games", type=int, default=300, help="by the random bot; then ten times as many"
    )
    arguments = parser.parse_args()
    settings = [arguments.game, *(["--scenario", arguments.scenario] if arguments.scenario else [])]
    games, few = arguments.games, arguments.memory_games
    playtest(settings, 1, "random", 1)

    one, two = (playtest(settings, games, "greedy", jobs) for jobs in (1, 2))
    if one.report != two.report:
        sys.exit("Two processes gave other results than one.")
    small, large = (playtest(settings, count, "random", 1) for count in (few, 10 * few))
    speed_up, growth = one.seconds / two.seconds, large.megabytes / small.megabytes
    print("| Measure | Before | After | Ratio | Target |\n|---|---|---|---|---|")
    times = (f"{run.seconds:.1f} s" for run in (one, two))
    print(
        row(
            f"{games:,} games: one process, then two",
            times,
            speed_up,
            f"at least {SPEED_UP}",
            speed_up >= SPEED_UP,
        )
    )
    sizes = (f"{run.megabytes:.0f} MB" for run in (small, large))
    print(
        row(
            f"Peak memory: {few:,} games, then {10 * few:,}",
            sizes,
            growth,
            f"at most {MEMORY}",
            growth <= MEMORY,
        )
    )


if __name__ == "__main__":
    main()
