"""How cost grows with the board: ratios of CPU time on ten times the area, each size in a fresh process."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rulewright.compiler import load
from rulewright.compiler.cache import CACHE_VARIABLE
from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.check.diagnose import check_game

# The usual Crossroads map, ten times its area, and ten times that.
SIDES = (9, 30, 95)
DECISIONS, PASSES = 60, 3
MEASURES = ("`check`", "`load` and start", f"{DECISIONS} random decisions, with a view of each")

_PACK = """\
pack "Wide" for crossroads, language 1
scenario Wide:
    difficulty: 1
    map:
{rows}
    legend:
        S: put a spare Soldier on here
        Z: put Zhao on here
    enemies:
        Soldier has strength 16 or 12 with two players
        Zhao has strength 18 or 14 with two players
    aim: "Defeat the Soldiers."
    objective: Soldier is defeated
    dominance: 1
"""


def write_pack(folder: Path, side: int) -> None:
    """Heroes in one corner, Enemies in the others, and a pillar in every ninth space."""
    cells = {(x, y): "#" for x in range(3, side - 1, 3) for y in range(3, side - 1, 3)}
    cells |= {(x, y): "*" for x in (0, 1) for y in (0, 1)}
    cells |= {(side - 1, 0): "S", (0, side - 1): "S", (side - 1, side - 1): "Z"}
    rows = (f"        | {' '.join(cells.get((x, y), '.') for x in range(side))}" for y in range(side))
    (folder / "pack.rules").write_text(_PACK.format(rows="\n".join(rows)), encoding="utf-8")


def times_for(side: int) -> list[float]:
    with tempfile.TemporaryDirectory() as pack:
        write_pack(Path(pack), side)
        clock = [time.process_time()]
        assert not check_game(read_sources("crossroads", [pack]))
        clock.append(time.process_time())
        state, chance = load("crossroads", [pack]).start(seed=1, scenario="Wide"), random.Random(1)
        clock.append(time.process_time())
        for _ in range(DECISIONS):
            assert state.decision is not None
            state.view(0)
            state.choose(chance.randrange(len(state.decision.options)))
        clock.append(time.process_time())
    return [later - earlier for earlier, later in zip(clock, clock[1:], strict=False)]


def measured(side: int) -> list[float]:
    with tempfile.TemporaryDirectory() as empty:
        environment = {**os.environ, CACHE_VARIABLE: empty}
        return list(
            json.loads(subprocess.check_output([sys.executable, __file__, str(side)], env=environment))
        )


def main() -> None:
    passes = [[measured(side) for side in SIDES] for _ in range(PASSES)]
    steps = range(1, len(SIDES))
    print(f"| Measure | {' | '.join(f'{SIDES[at]}² against {SIDES[at - 1]}²' for at in steps)} |")
    print("|---" * len(SIDES) + "|")
    for row, name in enumerate(MEASURES):
        ratios = (statistics.median(each[at][row] / each[at - 1][row] for each in passes) for at in steps)
        print(f"| {name} | {' | '.join(f'{ratio:.1f}' for ratio in ratios)} |")


if __name__ == "__main__":
    print(json.dumps(times_for(int(sys.argv[1])))) if sys.argv[1:] else main()
