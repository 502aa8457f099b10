"""What a native build of Crossroads costs, and what it saves a playtest."""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

from attrs import evolve

from rulewright.compiler import load
from rulewright.compiler.api.files import game_folder
from rulewright.workbench.tools.playtest.plan import Plan
from rulewright.workbench.tools.playtest.runner import prepare, versions_of
from rulewright.workbench.tools.playtest.worker import collector_for, games_for, play_batch

# A number in one Challenge's rules. It is in the C, as those on cards are not.
EDIT = ("challenges/04-the-blue-spirit.rules", "as soon as alarm >= 3", "as soon as alarm >= 4")
GAMES, BATCH = 36, 3


def loading(game: str, native: bool, cache: Path) -> tuple[float, float]:
    """In a fresh process: the CPU time, the C compiler's included, and the largest process's megabytes."""
    command = [sys.executable, __file__, game, "native" * native]
    environment = os.environ | {"RULEWRIGHT_CACHE": str(cache)}
    seconds, megabytes = json.loads(subprocess.check_output(command, env=environment))
    return seconds, megabytes


def load_once(game: str, native: str) -> None:
    began = time.process_time()
    load(game, native=bool(native))
    own, children = (resource.getrusage(each) for each in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    seconds = time.process_time() - began + children.ru_utime + children.ru_stime
    print(json.dumps([seconds, max(own.ru_maxrss, children.ru_maxrss) / 1024]))


def building() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        game = shutil.copytree(game_folder("crossroads"), Path(scratch, "game"))
        caches = [Path(scratch, name) for name in ("plain", "native")]
        plain, _ = loading(str(game), False, caches[0])
        first, _ = loading("pig", True, caches[1])
        whole, megabytes = loading(str(game), True, caches[1])
        file, old, new = game / EDIT[0], *EDIT[1:]
        assert old in file.read_text("utf-8")
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
        again, _ = loading(str(game), True, caches[1])
    print(f"| A cold plain load | {plain:.1f} s | |\n| The first build on a machine | {first:.1f} s | |")
    print(f"| A build, in {megabytes:.0f} MB | {whole:.1f} s | {whole / plain:.1f} |")
    print(f"| After a one-line edit | {again:.1f} s | {again / plain:.1f} |")


def playing() -> None:
    plan = prepare(
        Plan(versions_of("crossroads", [], [], None, 1), (), (), (), "greedy", 1, GAMES, native=True)
    )
    challenges = evolve(plan, scenarios=plan.scenarios[:12])
    for name, is_traced in (("with its report", True), ("results only", False)):
        seconds = [0.0, 0.0]
        # The two take turns, so that both meet the same noise.
        for first, native in product(range(0, GAMES, BATCH), (False, True)):
            own = evolve(challenges, native=native, is_traced=is_traced)
            games_for(own), collector_for(own)
            began = time.process_time()
            play_batch(own, range(first, first + BATCH))
            seconds[native] += (time.process_time() - began) / GAMES
        times = f"{seconds[0]:.3f} s, {seconds[1]:.3f} s"
        print(f"| A greedy game, {name} | {times} | {seconds[0] / seconds[1]:.1f} |")


if __name__ == "__main__":
    if sys.argv[1:]:
        load_once(*sys.argv[1:])
    else:
        print("| Measure | Time | Ratio |\n|---|---|---|")
        building()
        playing()
