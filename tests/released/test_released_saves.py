"""Saves that release 0.1.0 wrote. If one stops opening, mend the code: players hold such files."""

import json

import pytest
from released import LARGE, SAVES, archive, piles_in, positions

from rulewright.compiler import resume, save
from rulewright.workbench.bots import answers, random_bot


def saves():
    for game in sorted(path.stem for path in SAVES.glob("*.json")):
        for name in positions(game):
            yield pytest.param(game, name, id=f"{game}: {name}", marks=[pytest.mark.slow] * (game in LARGE))


def without_later_keys(now, then):
    """A later version may add keys to a view, but not things, fields or spaces."""
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [without_later_keys(*pair) for pair in zip(now, then, strict=True)]
    if not (isinstance(now, dict) and isinstance(then, dict)):
        return now
    kept = {key: without_later_keys(now[key], then[key]) for key in then if key in now}
    named = (key for key in ("things", "fields", "spaces") if isinstance(kept.get(key), dict))
    return kept | {key: now[key] | kept[key] for key in named}


def without_echoes(views, state):
    """For a card with no `text` the release showed its source, where there is now English."""
    schema = state.schema
    unwritten = {key for key, thing in zip(schema.keys, schema.things, strict=True) if not thing.text}
    for view in views:
        for key in unwritten & view["things"].keys():
            del view["things"][key]["text"]
    return views


@pytest.mark.parametrize(("game", "name"), list(saves()))
def test_a_released_save_opens_whole_and_plays_to_its_end(game, name, tmp_path):
    path, then = tmp_path / "game.json", positions(game)[name]
    path.write_bytes(archive(game)[f"{name}.json"])
    found = resume(path)
    state, decision = found.state, found.state.decision
    assert found.how == "exact"
    assert piles_in(state) == then["piles"]
    assert (decision and decision.player, decision and decision.prompt) == (then["player"], then["prompt"])
    assert (decision and [option.key for option in decision.options]) == then["options"]
    views = without_echoes(json.loads(archive(game)[f"{name}.views.json"]), state)
    assert without_later_keys([state.view(seat) for seat in range(state.players)], views) == views

    save(state, path)
    boundary = json.loads(path.read_bytes())["boundary"]
    assert (boundary and {key: boundary.get(key) for key in ("next", "fields")}) == then["campaign"]
    assert piles_in(resume(path).state) == then["piles"]

    list(answers(state, random_bot(1)))
    assert state.outcome is not None
