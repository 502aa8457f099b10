"""Reports a pack's thing that lacks a field which its kind `needs` or `expects`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulewright.dsl.diagnostics import Diagnostic, Mistake, suggestion
from rulewright.dsl.tree import Line, Run, flatten, keys_of, span_of, split

from .. import ir
from ..declare.kinds import is_demand
from ..declare.syntax import header_of
from ..ir.code import walk_of
from ..ir.graphs import reachable
from ..ir.walk import locals_in, nodes, statements
from ..memo import per_object
from ..model import Decl, Kind, ThingDef, Unit
from ..model.types import Tag
from ..stages.signatures import ActionDef
from ..stages.things import kind_in
from ..stages.wired import Wired

_SEVERITIES = {"needs": "error", "expects": "warning"}
_SIGNS = ("rules", "reactions", "used", "acting")
_TRIGGERS = ("when", "before", "after", "instead of")


def omissions(program: Wired) -> Iterator[Diagnostic]:
    """The program is wired, but not yet optimised."""
    evidence = _Evidence(program)
    for block in (decl for decl in program.declared.top_lines() if decl.line.starts("kind")):
        for line in filter(is_demand, block.line.block):
            try:
                yield from _unmet(program.declared.kind(block.line.run[1].text), block.inner(line), evidence)
            except Mistake as mistake:
                yield mistake.diagnostic("error")


def _unmet(kind: Kind, decl: Decl, evidence: "_Evidence") -> Iterator[Diagnostic]:
    header = header_of(decl, "if", "unless", "saying")
    verb, name = header.head[0].key, keys_of(header.head[1:])
    if kind.field(name) is None and name != "reactions":
        close = suggestion(name, (each.name for each in kind.all_fields()))
        raise Mistake("unknown", f"{kind.name} has no field `{name}`.", decl.span, close)
    conditions, excuses = (
        [evidence.sign(kind, run) for run in split(header.options.get(option, ()), "or")]
        for option in ("if", "unless")
    )
    saying = "".join(item.text for item in header.options.get("saying", ()) if item.sort == "text")
    also = [("The game asks for it here.", decl.span)]
    for thing_def in kind.all_thing_defs():
        if name == "reactions":
            message = f"This doesn't say where {thing_def.name} must be for it to apply."
            hint = saying or "Put `, if this is in ...` before the colon."
            places = [clause.span for clause in _unplaced_reactions(thing_def)]
        else:
            message = f"{thing_def.name} {'needs' if verb == 'needs' else 'has no'} `{name}`."
            hint = saying or f"Add a line `{name}: ...` under it."
            is_lacking = thing_def.decl.unit.sort == "pack" and not evidence.shows(thing_def, name)
            places = [thing_def.decl.span] if is_lacking else []
        applies = places and (not conditions or any(evidence.shows(thing_def, each) for each in conditions))
        if applies and not any(evidence.shows(thing_def, each) for each in excuses):
            for place in places:
                yield Mistake("missing", message, place, hint, also).diagnostic(_SEVERITIES[verb])


class _Evidence:
    """What packs say about their things."""

    def __init__(self, program: Wired) -> None:
        self._program = program
        packs = {
            file.name: unit for file, unit in program.declared.units_by_file.items() if unit.sort == "pack"
        }
        self._bodies: list[tuple[Unit, ir.Routine, list[ir.Expr | ir.Stmt]]] = []
        if packs:
            for routine, body in program.bodies.items():
                # A pack's lines may be added to one of the game's effects.
                if not packs.keys().isdisjoint(files := _files_of(body)):
                    homes = {packs[each] for each in files if each in packs}
                    self._bodies += [(unit, routine, walk_of(body).nodes) for unit in homes]

    def sign(self, kind: Kind, run: Run) -> str:
        name = keys_of(run)
        if name not in _SIGNS and not kind.field(name) and not self._actions(name):
            hint = "Name a field or an action, or write `rules`, `reactions`, `used` or `acting`."
            raise Mistake("unknown", f"I don't know what `{name}` stands for here.", span_of(run), hint)
        return name

    def shows(self, thing_def: ThingDef, sign: str) -> bool:
        if sign == "rules":
            return any(each.rules for each in (thing_def, *thing_def.models))
        if sign == "reactions":
            rules = [rule for each in (thing_def, *thing_def.models) for rule in each.rules]
            return bool(rules) and all(_reaches_out(rule, thing_def.name) for rule in rules)
        field = thing_def.kind.field(sign)
        if field is not None:
            given = {*thing_def.settings, *thing_def.cells, *(each.field for each in thing_def.amendments)}
            if sign in given or field.default_for(thing_def.kind) is not field.default_decl:
                return True
        # What a thing says of itself is no use of it.
        lines = (each for decl in (thing_def.decl, *thing_def.rules) for each in decl.line.walk())
        own = {(each.span.source, each.span.line) for each in lines if sign == "used"}
        bodies = (
            found
            for unit, routine, found in self._bodies
            if thing_def.decl.unit in unit.sees and (routine.span.source, routine.span.line) not in own
        )
        return any(self._is_in(thing_def, sign, found) for found in bodies)

    def _actions(self, name: str) -> list[ActionDef]:
        return [action for action in self._program.actions if action.name == name]

    def _is_in(self, thing_def: ThingDef, sign: str, found: list[ir.Expr | ir.Stmt]) -> bool:
        if sign == "used":
            return any(thing_def.number in _things_in(node) for node in found if isinstance(node, ir.Const))
        code = [node for node in found if isinstance(node, ir.Call)]
        if sign == "acting":
            return any(thing_def.number in _named_by(call.actor, found) for call in code if call.actor)
        routines = [action.routine for action in self._actions(sign)]
        named = [_named_by(call.args[0], found) for call in code if call.routine in routines and call.args]
        # A part that names nothing is worked out in play, and may be anything.
        return any(not things or thing_def.number in things for things in named)


@per_object
def _files_of(body: ir.Body) -> set[str]:
    return {statement.span.source.name for statement in statements(body)}


def _reaches_out(rule: Decl, name: str) -> bool:
    """Whether it may apply while its thing is out of play: each clause speaks of the thing itself."""
    return all(_is_placed(clause, name) for clause in _clauses_of(rule))


def _clauses_of(rule: Decl) -> tuple[Line, ...]:
    line = rule.line
    return line.block if line.starts("rule") and "anywhere" not in keys_of(line.run) else (line,)


def _is_placed(clause: Line, name: str) -> bool:
    return any(item.key in ("this", "anywhere", "hint") or item.text == name for item in flatten(clause.run))


def _unplaced_reactions(thing_def: ThingDef) -> Iterator[Line]:
    """A pack's clauses that name no place, but act on their thing or answer what happens to its owner."""
    # An effect that speaks of its thing may be what puts it in play.
    if any(_says_this(each.line) for each in thing_def.settings.values()):
        return
    owner = thing_def.settings.get("owner")
    owners = {item.text for line in owner.line.block for item in line.run} if owner else set()
    for clause in (
        each for rule in thing_def.rules if rule.unit.sort == "pack" for each in _clauses_of(rule)
    ):
        if any(map(clause.starts, _TRIGGERS)) and not _is_placed(clause, thing_def.name):
            pairs = pairwise(flatten(clause.run))
            if _says_this(clause) or any(
                item.text in owners and before.key != "by" for before, item in pairs
            ):
                yield clause


def _says_this(line: Line) -> bool:
    return any(item.key == "this" for each in line.walk() for item in flatten(each.run))


def _named_by(value: ir.Expr, found: list[ir.Expr | ir.Stmt]) -> set[int]:
    """The things that a value mentions, itself or through the names that its routine gives."""
    given = [(each.local, each.value) for each in found if isinstance(each, ir.Assign)]
    given += [(each.item, each.source) for each in found if isinstance(each, ir.ForEach)]
    names = reachable(locals_in([value]), lambda name: locals_in(v for local, v in given if local is name))
    values = [value, *(each for local, each in given if local in names)]
    return {thing for node in nodes(values) for thing in _things_in(node)}


def _things_in(node: ir.Expr | ir.Stmt) -> Sequence[int]:
    if kind := kind_in(node):
        return kind.numbers
    if isinstance(node, ir.Const) and node.value and node.type.shape in ("thing", "*thing"):
        return tuple(node.value) if node.type.tag is Tag.LIST else (node.value,)
    return ()
