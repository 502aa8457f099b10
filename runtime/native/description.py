"""Restates a game's `Schema`, and a position, as the plain data that the C runtime reads."""

import ctypes
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from ..decision import Decision, Options
from ..ops import EMPTY
from ..schema import THING_SHAPES, Choice, Field, Schema
from ..state import State
from ..wording import parts_of, shapes_in
from .manifest import Manifest

_OTHER, _THING, _EFFECT = range(3)
_SIGNS = {"won": 1, "lost": -1}
_ONE_RULE = ("score", "last space", "seats", "winners", "confidants", "ranks", "teams", "team scores")
_MANY_RULES = ("hint", "targets", "verdicts", "win", "lose", "wins", "fields", "standing", "foes", "margins")


def samples_in_python(schema: Schema, manifest: Manifest) -> bool:
    """Most hidden values are dealt by playing the past again, which only Python keeps."""
    return schema.secrets is not None or len(manifest.pooled_fields) < len(schema.hidden_fields)


def description(
    schema: Schema, manifest: Manifest, constants: list[list[Any]], choices: list[Choice]
) -> SimpleNamespace:
    """See `description.h`."""
    numbers = {slot[0]: at for at, slot in enumerate(manifest.slots)}
    fresh, atlas, things = schema.new_state(), schema.topologies.atlas, range(schema.size)
    fresh.start_lasting_fields()
    fresh.start_fields()

    def listed(fields: list[Field]) -> list[tuple[Any, ...]]:
        return [(numbers[each.attribute], _shape(each.shape), each.hidden) for each in fields]

    def rules(keyword: str) -> list[str]:
        return [check.routine for check in schema.checks if check.keyword == keyword]

    is_copied = [schema.things[each].copies > 1 and schema.first_copy[each] == each for each in things]
    about = [schema.fields_about(each) if is_copied[each] else ([], []) for each in things]
    kin = {choice: at for at, choice in reversed(list(enumerate(choices)))}
    spent = {check.message: check.routine for check in schema.checks if check.keyword == "spent"}
    return SimpleNamespace(
        empty=EMPTY,
        size=schema.size,
        first_space=schema.first_space,
        places=len(schema.sight),
        first_seat=schema.first_seat,
        place_at=manifest.place_at,
        held=manifest.held,
        bytes=manifest.bytes,
        slots=[(*slot[1:], getattr(fresh, slot[0])) for slot in manifest.slots],
        constants=constants,
        choices=[
            (at, kin[each], *_choice(each), spent.get(each.prompt, 0)) for at, each in enumerate(choices)
        ],
        frame_shapes=[_shapes(schema.frame_shapes.get(name, ())) for name in manifest.routines],
        piles=[(pile.owner, pile.lasting, list(pile.stock)) for pile in schema.piles],
        sight=schema.sight,
        holds_from=[each.start for each in schema.holds],
        holds_to=[each.stop for each in schema.holds],
        piles_of=[schema.piles_of.get(each, EMPTY) for each in things],
        has_secrets=schema.has_secrets,
        has_hidden_fields=bool(schema.hidden_fields),
        samples_in_python=samples_in_python(schema, manifest),
        pooled_fields=manifest.pooled_fields,
        revealed_fields=manifest.revealed_fields,
        hideable=schema.hideable,
        can_hide=[each in schema.can_hide for each in things],
        unseen_piles=schema.unseen_piles,
        secret_piles=schema.secret_piles,
        own_fields=[listed(own) for own, _ in about],
        pointing_fields=[listed(pointing) for _, pointing in about],
        pointing_at_hideable=listed(schema.pointing_at_hideable),
        relations=listed(schema.relations),
        keeps_score=schema.keeps_score,
        verdict_signs=[_SIGNS.get(schema.verdicts.get(each, ""), 0) for each in things],
        is_plain=bool(atlas.is_plain),
        first_cell=atlas.first_cell,
        columns=atlas.columns,
        column_of=atlas.column,
        row_of=atlas.row,
        first_copies=schema.first_copy,
        play_areas=schema.in_play,
        decision_class=Decision,
        options_class=Options,
        **{f"{name}_word": _word_of(each, name) for each in (Decision, Options) for name in each.__slots__},
        **{name: numbers[name] for name in ("controller", "team", "score", "verdict")},
        **{f"{each.replace(' ', '_')}_rule": [0, *rules(each)][-1] for each in _ONE_RULE},
        **{f"{each}_rules": rules(each) for each in _MANY_RULES},
    )


def _word_of(holder: type, slot: str) -> int:
    """Which word of an instance holds that slot, found by looking."""
    instance, mark = holder(), object()
    setattr(instance, slot, mark)
    words = memoryview(ctypes.string_at(id(instance), holder.__basicsize__)).cast("P")
    return list(words).index(id(mark))


def _choice(choice: Choice) -> tuple[Any, ...]:
    """An option of a menu starts with the number of its label, which has no shape."""
    return (
        choice.prompt,
        _shape(choice.shape),
        choice.by_name,
        bool(choice.decline),
        _shapes(shapes_in(choice.prompt)),
        [_shapes(("", *shapes_in(label))) for label in choice.labels],
        [_shapes(("", *shapes)) for shapes in choice.carries],
    )


def _shapes(shapes: tuple[str, ...]) -> tuple[Any, ...]:
    return tuple(map(_shape, shapes))


def _shape(shape: str) -> Any:
    if shape.startswith("*"):
        return [_shape(shape[1:])]
    if shape.startswith("("):
        return _shapes(parts_of(shape))
    return _THING if shape in THING_SHAPES else _EFFECT if shape == "effect" else _OTHER


def flattened(
    state: State, manifest: Manifest, scenario: int, choice: int, serial_of: Callable[[object], int]
) -> tuple[Any, ...]:
    """See `py_adopt` in `module.c`. `scenario` stands for its topology, and `choice` for its decision's."""
    chance, decision = state.chance, state.decision
    picks = state.picks.items() if state.schema.has_secrets else ()
    return (
        (chance.a, chance.b, chance.c, chance.counter) if chance else (),
        scenario,
        state.depth,
        state.mixes,
        state.asks_forced_choices,
        state.setup.seats,
        state.setup.variants,
        (choice, decision.player, decision.for_team, decision.options.values, decision.details)
        if decision
        else (),
        [(*frame, serial_of(frame)) for frame in state.frames],
        [(thing, mix, list(known), list(known.values())) for thing, (mix, known) in picks],
        state.place,
        state.contents,
        state.known,
        state.mix,
        [getattr(state, slot[0]) for slot in manifest.slots],
        [each for _, pools, _, _ in manifest.pooled_fields for each in _sharing(state, manifest, pools)],
    )


def _sharing(state: State, manifest: Manifest, slot: int) -> list[tuple[int, int, int]]:
    """Each owner of a pool, with the first that holds the very same list."""
    pools, firsts = getattr(state, manifest.slots[slot][0]), dict[int, int]()
    return [(slot, owner, firsts.setdefault(id(pool), owner)) for owner, pool in enumerate(pools) if pool]
