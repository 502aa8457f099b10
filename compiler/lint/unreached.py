"""Warns of dead rules: unused actions, things that never enter the game, and unreachable scenarios."""

from collections.abc import Iterator
from typing import Any

from rulewright.dsl.diagnostics import Mistake

from .. import ir
from ..analysis.const_eval import ConstEvaluator
from ..ir.graphs import reachable
from ..ir.ops import Op
from ..ir.walk import Node, is_a_move
from ..memo import per_object
from ..model import Decl, Kind, ThingDef, types
from ..model.types import Tag
from ..stages.declarations import Declarations
from ..stages.things import kind_in
from ..stages.wired import Wired

# These only look at a thing.
_LOOKS = (Op.EQ, Op.NE, Op.IN_PLAY)
_ALWAYS_THERE = ("Game", "Scenario", "Campaign", "Variant", "Player")


def unreached(program: Wired, evaluator: ConstEvaluator, used_by_examples: set[str]) -> Iterator[Mistake]:
    def is_on_offer(name: str, decl: Decl) -> bool:
        """A game may keep a word for its packs to use, and shows that it means to with an example."""
        return decl.in_library or (decl.unit.sort == "game" and name in used_by_examples)

    for action in program.actions:
        if not is_on_offer(action.routine.title, action.decl):
            if action.routine not in evaluator.code and action.allowed not in evaluator.code:
                hint = "No card, rule or other action uses it"
                hint += ", so the rules about it never apply" * bool(action.clauses)
                yield Mistake("unreached", "Nothing ever does this.", action.decl.span, f"{hint}.")
    named, listed = _mentioned(program, evaluator)
    listed |= {each.number for each in program.declared.thing_defs if is_on_offer(each.name, each.decl)}
    yield from _things(program.declared, named | listed)
    yield from _never_shown(program, evaluator)
    yield from _campaign_steps(program, named)


def _mentioned(program: Wired, evaluator: ConstEvaluator) -> tuple[set[int], set[int]]:
    """The things that rules name, and those that they reach through a kind or a field."""
    owners = {each.routine: each.rule.owner for action in program.actions for each in action.clauses}
    owners |= {each.routine: each.rule.owner for each in program.watchers}
    named: set[int] = set()
    listed: set[int] = set()
    all_kinds: set[Kind] = set()
    for routine, found in evaluator.nodes.items():
        things, kinds, in_tables = _mentions_in(found)
        owner = owners.get(routine)
        named |= things.difference(owner.numbers) if isinstance(owner, ThingDef) else things
        listed |= in_tables
        all_kinds |= kinds
    listed.update(*(kind.numbers for kind in all_kinds if kind.name != "Thing"))
    for field in program.fields:
        listed.update(each for stock in program.starts.stock[field].values() for each in stock)
        for value in program.starts.all_of(field) if "thing" in field.type.shape else ():
            listed.update(_things_in(value, field.type))
    return named, listed


@per_object
def _mentions_in(found: list[Node]) -> tuple[set[int], set[Kind], set[int]]:
    """The things that are named, the kinds that are listed, and the things that tables give."""
    looks = (node for node in found if isinstance(node, ir.Prim) and node.op in _LOOKS)
    compared = {id(arg) for node in looks for arg in node.args}
    things, kinds, in_tables = set[int](), set[Kind](), set[int]()
    for node in [node for node in found if id(node) not in compared]:
        if isinstance(node, ir.Const):
            things.update(_things_in(node.value, node.type))
        elif kind := kind_in(node):
            kinds.add(kind)
        elif isinstance(node, ir.Prim) and isinstance(node.detail, ir.Lookup):
            in_tables.update(each for _, value in node.detail.rows for each in _things_in(value, node.type))
    return things, kinds, in_tables


def _things_in(value: Any, of: types.Type) -> list[int]:
    if of.tag is Tag.LIST and of.item:
        return [each for item in value or () for each in _things_in(item, of.item)]
    return [value] if of.tag is Tag.THING and value else []


def _things(declared: Declarations, mentioned: set[int]) -> Iterator[Mistake]:
    models = {model for thing_def in declared.thing_defs for model in thing_def.models}
    chosen = [declared.kind(name) for name in _ALWAYS_THERE]
    for thing_def in declared.thing_defs:
        fields = filter(None, map(thing_def.kind.field, thing_def.settings))
        acts = thing_def.rules or any(field.type == types.EFFECT for field in fields)
        if acts and thing_def not in models and not any(map(thing_def.kind.is_a, chosen)):
            if mentioned.isdisjoint(thing_def.numbers):
                hint = "Put it in a pile or on the map: until then, what it says never happens."
                yield Mistake(
                    "unreached", f"Nothing brings {thing_def.name} into the game.", thing_def.decl.span, hint
                )


def _never_shown(program: Wired, evaluator: ConstEvaluator) -> Iterator[Mistake]:
    moved = [node.args[0].type for node in evaluator.code.of_class(ir.Do) if is_a_move(node)]
    placed = {each.held for each in moved} | {field.type.of for field, _ in program.declared.piles}
    placed |= {program.declared.kind(name) for name in ("Space", *_ALWAYS_THERE)}
    placed.add(program.declared.team_kind)
    for field in program.fields:
        kind = field.kind
        if kind and "shown" in field.flags and field in evaluator.changing and kind.all_thing_defs():
            if not any(other and (kind.overlaps(other)) for other in placed):
                message = f"No {kind.name} is ever in play, so the table can't show `{field.name}`."
                pile = f"table: pile of {kind.name} = {kind.name}, in play, shown"
                hint = f"Put them on a map, or under `state:` write `{pile}`."
                yield Mistake("unreached", message, field.decl.span, hint)


def _campaign_steps(program: Wired, named: set[int]) -> Iterator[Mistake]:
    exits = program.declared.kind("Scenario").fields["exits"]
    firsts = [*program.starts.given[program.declared.kind("Campaign").fields["first"]].values()]
    if not firsts:
        return
    reached = set(reachable([*firsts, *named], lambda step: program.starts.given[exits].get(step, ())))
    for scenario in program.declared.things_of("Scenario"):
        has_own_exits = program.starts.given[exits].get(scenario.number) and not any(
            each.settings.get("exits") is scenario.settings.get("exits") for each in scenario.models
        )
        if has_own_exits and scenario.number not in reached:
            hint = (
                f'Write `add "{scenario.name}" to exits of "An Earlier Scenario"`, or take away its `exits`.'
            )
            yield Mistake("unreached", f"No campaign leads to {scenario.name}.", scenario.decl.span, hint)
