"""A winning game of each Challenge and mission, kept as its seed and the keys of its answers.

    python tests/wins/recorded_wins.py [GAME ...]

After a change to the rules, this has a bot find a new win for each record that no longer is one.
"""

import json
import sys
from pathlib import Path

from rulewright.compiler import load
from rulewright.workbench.bots import search_bot

GAMES = ("crossroads", "crystal-quest")
SEEDS = range(1, 31)


def path_of(name):
    return Path(__file__).with_name(f"{name}.json")


def records_of(name):
    return json.loads(path_of(name).read_text(encoding="utf-8"))


def scenarios_of(game):
    """Without campaigns and Encounters, which are of other kinds."""
    schema = game.schema
    return [name for name, number in schema.scenarios.items() if schema.things[number].kind == "Scenario"]


def replayed(game, scenario, record):
    """The result, or where the record stops fitting the rules."""
    state = game.start(record["seed"], scenario, record["players"])
    for number, key in enumerate(record["answers"], 1):
        keys = [option.key for option in state.decision.options] if state.decision else []
        if key not in keys:
            return f'answer {number}, "{key}", is not offered'
        state.choose(keys.index(key))
    return state.outcome.result if state.outcome else "unfinished"


def new_win(game, scenario):
    for seed in SEEDS:
        state, bot, keys = game.start(seed, scenario), search_bot(seed), []
        while state.decision is not None and len(keys) < 2_000:
            index = bot(state)
            keys.append(state.decision.options[index].key)
            state.choose(index)
        if state.outcome and state.outcome.result == "won":
            return {"players": state.players, "seed": seed, "answers": keys}
    sys.exit(f"The bot lost {scenario} in all {len(SEEDS)} games.")


def write(name, records):
    lines = (
        f"{json.dumps(key)}: {json.dumps(record, separators=(',', ':'))}" for key, record in records.items()
    )
    path_of(name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def mend(name):
    game, old = load(name), records_of(name)
    records = {scenario: old[scenario] for scenario in scenarios_of(game) if scenario in old}
    for scenario in scenarios_of(game):
        if scenario not in records or replayed(game, scenario, records[scenario]) != "won":
            records[scenario] = new_win(game, scenario)
            print(f"{name}: a new win of {scenario}", flush=True)
        write(name, records)


if __name__ == "__main__":
    for game_name in sys.argv[1:] or GAMES:
        mend(game_name)
