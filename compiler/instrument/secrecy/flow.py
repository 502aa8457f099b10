"""The data and control dependence graph of locals, hidden fields, rolls and answers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ... import ir
from ...ir.code import Code
from ...ir.ops import Op
from ...ir.signatures import Trait
from ...ir.walk import arguments, blocks_of, children, has_trait, statements
from ...memo import memoised, per_object
from ...model import Field, types
from ...model.types import Tag
from ...stages.wired import Wired

# The cards in secret piles, and those in hidden ones.
HANDS, DECKS = "hands", "decks"
# A routine stands for its result, and in a tuple for its being called. A number is the `id` of a roll.
Vertex = ir.Local | Field | ir.Routine | tuple[ir.Routine] | int | str
Edges = dict[Vertex, set[Vertex]]

_NO_INPUTS: frozenset[Vertex] = frozenset()
_PILES = {"secret": HANDS, "hidden": DECKS}


class Guard(NamedTuple):
    """A test that a statement stands under, or after if it `leaves` the block early."""

    test: ir.Expr
    statement: ir.Stmt
    leaves: bool = False


Guards = tuple[Guard, ...]


def is_open(field: Field) -> bool:
    return not (field.is_hidden or field.is_bookkeeping or field.is_unlisted or "internal" in field.flags)


def is_told(statement: ir.Stmt) -> bool:
    return isinstance(statement, ir.Note) and statement.sort is ir.NoteSort.TOLD


def bare(value: ir.Expr) -> ir.Expr:
    """Without the checks on a single thing."""
    while has_trait(value, Trait.CAST) and value.op is not Op.NARROW_ALL:
        value = value.args[0]
    return value


def terms(value: ir.Expr) -> list[ir.Expr]:
    """The parts of a sum or a list, which the whole gives away."""
    value = bare(value)
    if has_trait(value, Trait.TERMS):
        return [term for arg in value.args for term in terms(arg)]
    return [value]


def parts_in(statement: ir.Stmt, code: Code) -> list[tuple[ir.Routine, ir.Local, ir.Expr]]:
    """For a call: each routine that it may reach, with each of that one's parts and the value given."""
    if not isinstance(statement, ir.Call):
        return []
    return [
        (target, *pair)
        for target in code.targets(statement.routine)
        for pair in arguments(statement, target).items()
    ]


def guards_within(statement: ir.Stmt, guards: Guards) -> Guards:
    match statement:
        case ir.ForEach(source=ir.Prim(op=Op.NUMBERS) as turns):
            # As in `repeat amount times`.
            return (*guards, Guard(turns, statement))
    return (*guards, Guard(statement.test, statement)) if isinstance(statement, ir.If | ir.While) else guards


def guards_after(statement: ir.Stmt, guards: Guards) -> Guards:
    if isinstance(statement, ir.If) and not statement.otherwise:
        then = [each for each in statement.then if not isinstance(each, ir.Trace)]
        if len(then) == 1 and isinstance(then[0], ir.Return):
            return (*guards, Guard(statement.test, statement, leaves=True))
    return guards


def guarded(body: ir.Body, guards: Guards = ()) -> Iterator[tuple[ir.Stmt, Guards]]:
    for statement in body:
        yield statement, guards
        for block in blocks_of(statement):
            yield from guarded(block, guards_within(statement, guards))
        guards = guards_after(statement, guards)


def closure(start: Iterable[Vertex], *maps: Edges) -> set[Vertex]:
    found, new = set[Vertex](), set(start)
    while new:
        found |= new
        new = set[Vertex]().union(*[edges[each] for edges in maps for each in new if each in edges]) - found
    return found


def reversed_edges(*maps: Edges) -> Edges:
    turned: Edges = defaultdict(set)
    for edges in maps:
        for vertex, others in edges.items():
            for other in others:
                turned[other].add(vertex)
    return turned


class _Graph:
    """`data` and `control` lead from a vertex to what it depends on; `offered` from an answer to its list."""

    def __init__(self) -> None:
        self.data: Edges = defaultdict(set)
        self.control: Edges = defaultdict(set)
        # The part of `data` that leads from a routine's parts to its callers.
        self.given: Edges = defaultdict(set)
        self.offered: Edges = defaultdict(set)
        self.asks: dict[Vertex, ir.Ask] = {}
        self.rolls: dict[Vertex, ir.Prim] = {}
        self.stores: dict[Field, list[ir.Store]] = defaultdict(list)
        self._inputs: dict[int, tuple[ir.Expr, frozenset[Vertex]]] = {}

    def piles(self, pile: ir.Expr) -> frozenset[Vertex]:
        raise NotImplementedError

    def inputs(self, *values: ir.Expr | None) -> frozenset[Vertex]:
        found = _NO_INPUTS
        for value in values:
            if value is not None and value.__class__ is not ir.Const:
                if (known := self._inputs.get(id(value))) is None:
                    known = self._inputs[id(value)] = (value, self._inputs_of(value))
                if own := known[1]:
                    found = found | own if found else own
        return found

    def tested(self, guards: Iterable[Guard]) -> frozenset[Vertex]:
        return self.inputs(*(guard.test for guard in guards if not guard.leaves))

    def _inputs_of(self, value: ir.Expr) -> frozenset[Vertex]:
        if isinstance(value, ir.Local):
            return frozenset([value])
        inner = self.inputs(*(each for each in children(value) if isinstance(each, ir.Expr)))
        match value:
            case ir.Read() if value.field.is_hidden:
                return inner | {value.field}
            case ir.Apply():
                return inner | {value.routine}
            case ir.Query():
                return inner - {value.item}
            case ir.Prim(op=Op.UNSEAL, args=(values, *_)):
                return self.inputs(values)
            case ir.Prim(op=Op.COUNT | Op.SOME, args=(ir.Prim(op=Op.CONTENTS, args=(pile,)),)):
                return self.inputs(pile)
            case ir.Prim(op=Op.CONTENTS, args=(pile,)):
                return inner | self.piles(pile)
            case ir.Prim(op=Op.EQ | Op.NE, args=(ir.Prim(op=Op.PLACE, args=(ir.Const(),)), pile)):
                return inner | self.piles(pile)
            case ir.Prim(op=op) if op.uses_chance:
                self.rolls[id(value)] = value
                return inner | {id(value)}
        return inner


class DataFlow(_Graph):
    """The graph of the whole program."""

    def __init__(self, program: Wired, code: Code) -> None:
        super().__init__()
        self.program, self.code = program, code
        # The value of each name that is set in just one place.
        self.only: dict[ir.Expr, ir.Expr] = {}
        self.reassigned: set[ir.Local] = set()
        self._hideable = [types.thing(kind) for kind in program.declared.hideable_kinds]
        self.positions = [each for each in program.fields if each.is_position]
        self._unseen = [each for each in program.fields if each.type.tag is Tag.PILE and _sights(each)]
        self.running = {action.running for action in program.actions}
        self.sealed_whole = _sealed_whole(program, code)
        told = [(routine, each) for routine in code for each in code[routine] if is_told(each)]
        lines = [(routine, each.wording.template) for routine, each in told if isinstance(each, ir.Note)]
        tellings = Counter(template for _, template in lines)
        self._with_own_lines = {routine for routine, template in lines if tellings[template] == 1}
        graph_of = memoised(_graph_of, self)
        for routine in code:
            once, again = assignments_in(code[routine])
            self.only |= {local: value for local, value in once.items() if local not in routine.params}
            self.reassigned |= again | {param for param in routine.params if param in once}
            self._join(graph_of(routine, id(code[routine])))

    def _join(self, parts: dict[str, Any]) -> None:
        for name, part in parts.items():
            whole = getattr(self, name)
            if not isinstance(whole, defaultdict):
                whole.update(part)
                continue
            for key, more in part.items():
                if isinstance(more, set):
                    whole[key] |= more
                else:
                    whole[key] += more

    def is_called_unseen(self, routine: ir.Routine) -> bool:
        """A line of its own tells that it was called, and so all that led to it but for its parts."""
        return routine in self.sealed_whole or routine not in self._with_own_lines

    def same(self, value: ir.Expr) -> ir.Expr:
        """The value, or the name or constant that it is another name for."""
        value = bare(value)
        other = bare(self.only.get(value, value)) if isinstance(value, ir.Local) else value
        return self.same(other) if other is not value and isinstance(other, ir.Local | ir.Const) else value

    def may_hide(self, of: types.Type) -> bool:
        return any(types.overlap(of.item or of, each) for each in self._hideable)

    def may_stand_unseen(self, of: types.Type) -> bool:
        return any(each.kind and types.overlap(of.item or of, each.kind.type) for each in self.positions)

    def stands_unseen(self, of: types.Type) -> bool:
        return any(each.kind and of.tag is Tag.THING and of.of.is_a(each.kind) for each in self.positions)

    def is_a_whereabouts(self, of: types.Type) -> bool:
        """Whether such a value might tell where a thing stands."""
        kind = (of.item or of).kind
        return kind is not None and self.program.declared.is_among(kind, "Space", "Direction")

    def piles(self, pile: ir.Expr) -> frozenset[Vertex]:
        """HANDS and DECKS, if the pile may be such a one."""
        if pile.type.tag is not Tag.PILE:
            return frozenset()
        if isinstance(pile, ir.Const):
            at = pile.value - self.program.declared.kind("Thing").end
            return _sights(self.program.declared.piles[at][0]) if at >= 0 else frozenset()
        if isinstance(pile, ir.Read):
            return _sights(pile.field)
        if isinstance(pile, ir.Local) and pile in self.only:
            return self.piles(self.only[pile])
        alike = (each for each in self._unseen if types.overlap(each.type, pile.type))
        return frozenset().union(*map(_sights, alike))


@per_object
def assignments_in(body: ir.Body) -> tuple[dict[ir.Local, ir.Expr], set[ir.Local]]:
    """The value of each local that it sets just once; and those that it sets more often."""
    assigns = [each for each in statements(body) if isinstance(each, ir.Assign)]
    again = {local for local, times in Counter(each.local for each in assigns).items() if times > 1}
    return {each.local: each.value for each in assigns if each.local not in again}, again


def _graph_of(whole: DataFlow, routine: ir.Routine, _: int) -> dict[str, Any]:
    """It is given the `id` of the body, since a roll is known by its own, and an equal body has others."""
    graph = _RoutineGraph(whole)
    graph.add(routine)
    return {name: part for name, part in vars(graph).items() if part is not whole and part}


class _RoutineGraph(_Graph):
    def __init__(self, whole: DataFlow) -> None:
        super().__init__()
        self._whole = whole

    def piles(self, pile: ir.Expr) -> frozenset[Vertex]:
        return self._whole.piles(pile)

    def add(self, routine: ir.Routine) -> None:
        self.data[routine] |= set(self._whole.code.cases(routine).values())
        for statement, guards in guarded(self._whole.code[routine]):
            match statement:
                case ir.Assign(local=local, value=value):
                    self.data[local] |= self.inputs(value)
                    if local in self._whole.reassigned:
                        self.control[local] |= self.tested(guards)
                case ir.Do(op=Op.APPEND, args=(ir.Local() as items, value)):
                    self.data[items] |= self.inputs(value)
                    self.control[items] |= self.inputs(*(guard.test for guard in guards))
                case ir.ForEach(item=item, source=source):
                    self.data[item] |= self.inputs(source)
                case ir.Ask():
                    self.asks[statement.answer] = statement
                    self.offered[statement.answer] |= self.inputs(statement.options)
                case ir.Return(value=value):
                    self.data[routine] |= self.inputs(value)
                    self.control[routine] |= self.tested(guards)
                case ir.Store(field=field) if field.is_hidden:
                    self.stores[field].append(statement)
                    self.data[field] |= self.inputs(statement.owner, statement.value)
                    self.control[field] |= {*self.tested(guards), (routine,)}
                case ir.Call():
                    self._add_call(routine, statement, guards)
                case ir.CarryOut():
                    for block in statement.blocks:
                        self.control[block,] |= {*self.tested(guards), (routine,)}

    def _add_call(self, caller: ir.Routine, call: ir.Call, guards: Guards) -> None:
        for result in call.results:
            self.data[result].add(call.routine)
        for target in self._whole.code.targets(call.routine):
            if self._whole.is_called_unseen(target):
                self.control[target,] |= {*self.tested(guards), (caller,)}
            for param, arg in arguments(call, target).items():
                self.data[param] |= self.inputs(arg)
                self.given[param] |= self.inputs(arg)
                if isinstance(arg, ir.Const) and param is not target.actor:
                    self.control[param] |= self.tested(guards)


def _sealed_whole(program: Wired, code: Code) -> set[ir.Routine]:
    """Actions whose very names are the secret: they do nothing but give one hidden field different values."""
    setting: dict[Field, dict[ir.Routine, ir.Expr]] = defaultdict(dict)
    for action in (each.routine for each in program.actions if each.told is None and each.routine in code):
        match [each for each in code[action] if not isinstance(each, ir.Note | ir.Trace | ir.Assign | ir.If)]:
            case [ir.Store(field=field, value=ir.Const() as value)] if field.is_hidden:
                setting[field][action] = value
    return {action for values in setting.values() if len(set(values.values())) > 1 for action in values}


def _sights(pile: Field) -> frozenset[Vertex]:
    return frozenset(vertex for flag, vertex in _PILES.items() if flag in pile.flags)
