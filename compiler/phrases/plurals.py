"""Singular and plural: `stun close Enemy` is about one, and `stun close Enemies` about them all."""

from __future__ import annotations

from .. import ir
from ..ir.ops import Op
from ..ir.walk import is_prim
from ..model.types import Tag
from ..stages.phrase import YIELDING, is_list
from ..stages.signatures import ActionDef
from .reading import Reading


def agreeing(readings: list[Reading]) -> list[Reading]:
    """A plural action takes a line from the other actions of its own game or pack, if the list is plural."""
    kept = [each for each in readings if not (each.phrase and each.phrase.needs_plural) or _has_plural(each)]
    # `stun every Enemy` has its own spelling, and is not `stun (every Enemy)`.
    spelled = {each.phrase.target for each in kept if each.phrase and "every" in each.phrase.words}
    kept = [
        each
        for each in kept
        if not (each.phrase and each.phrase.needs_plural and each.phrase.target in spelled)
    ]
    homes = {_home(each) for each in kept if _is_plural_action(each)}
    return [each for each in kept if _is_plural_action(each) or _home(each) not in homes]


def cost_for_copies(parts: tuple[Reading, ...]) -> int:
    """A phrase that is `for copies` wins where a list is just the name of a thing with several."""
    for part in parts:
        value = part.value
        if part.phrase is None and not part.parts and value.type.tag is Tag.LIST:
            if isinstance(value, ir.Const) and len(value.value) > 1:
                return -YIELDING - sum(each.cost % YIELDING for each in parts) - 1
    return 0


def _home(call: Reading) -> object:
    return call.phrase and call.phrase.decl and call.phrase.decl.unit


def _is_plural_action(call: Reading) -> bool:
    target = call.phrase and call.phrase.target
    return isinstance(target, ActionDef) and "plural" in target.options


def _has_plural(call: Reading) -> bool:
    assert call.phrase is not None
    return is_plural(
        next(part for slot, part in zip(call.phrase.slots, call.parts, strict=True) if is_list(slot))
    )


def is_plural(reading: Reading) -> bool:
    """A list has the number of its head word: `Enemies` in `close Enemies where it.stunned`."""
    phrase, parts, first = reading.phrase, reading.parts, reading.run[0]
    if phrase is not None and phrase.plural:
        return True
    if phrase is None and not parts:
        return isinstance(reading.value, ir.Local) and first.key.endswith("s")
    if phrase is not None and phrase.decl is None and phrase.words == {"every"}:
        return True
    if is_prim(reading.value, Op.TAKE):
        return True
    if (phrase is not None and phrase.infix == "and") or (len(reading.run) == 1 and first.sort == "["):
        # `Zuko and Azula` are both meant, but `Air and Water` may be only what there is to choose from.
        return len(parts) > 1 and any(is_plural(each) or _is_individual(each) for each in parts)
    head = next((each for each in parts if each.value.type.tag is Tag.LIST), None)
    return head is not None and is_plural(head)


def _is_individual(reading: Reading) -> bool:
    value = reading.value
    if isinstance(value, ir.Const):
        return len(value.value) == 1 if value.type.tag is Tag.LIST else not value.any_copy
    return value.type.tag is Tag.THING or (is_prim(value, Op.LIST, Op.ONE_OR_NONE))
