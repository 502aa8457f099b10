"""Upper bounds on the length of each list, so that only those that may be long are measured in play."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rulewright.runtime import limits

from .. import ir
from ..ir.code import Code
from ..ir.ops import Op
from ..ir.signatures import Trait
from ..ir.walk import Node, nodes
from ..memo import memoised
from ..model import Field
from ..model.types import Tag, Type
from ..stages.wired import Wired

# Stands for a list that nothing but the limit keeps in bounds.
UNBOUNDED = limits.LIST + 1
# Widening: a bound that keeps rising during the fixed-point iteration depends on itself.
_MOST_RISES = 6
# A large number of things is rounded up, so that one more card seldom changes the code.
_MOST_EXACT, _ROUNDED_TO = 64, 32
_ALL_DIFFERENT = {Op.MEMBERS, Op.CONTENTS, Op.MARKED, Op.WITHIN, Op.GROWING, Op.EDGES, Op.CORNERS}

# A routine holds its result.
_Holder = ir.Local | Field | ir.Routine
# A holder, with 0 for its own length or 1 for that of each list inside it.
_Bound = tuple[_Holder, int]
# A holder is given a value, or with 1 an item of it. None is a value of which nothing is known.
_Assignment = tuple[_Holder, ir.Expr | None, int]


def depth_of(of: Type) -> int:
    """0 for anything but a list, 1 for a plain list, 2 for a list of lists."""
    return 0 if of.tag is not Tag.LIST else 1 + (depth_of(of.item) if of.item else 0)


class ListLengths:
    def __init__(self, program: Wired, code: Code) -> None:
        self._program, self._code = program, code
        self._running = {action.running for action in program.actions}
        found_in = memoised(_assignments_in, code)
        assignments = [each for routine in code for each in found_in(routine)]
        for field in (field for field in program.fields if field.type.tag is Tag.LIST):
            starts = set(program.starts.all_of(field))
            assignments += [(field, ir.Const(field.type, start or ()), 0) for start in starts]
        self._most = {(holder, level): 0 for holder, _, _ in assignments for level in (0, 1)}
        self._asked: set[_Bound] = set()
        rules = [
            ((holder, level), value, level + inward)
            for holder, value, inward in assignments
            for level in range(min(2, depth_of(value.type) - inward) if value else 2)
        ]
        self._settle(rules)

    def _settle(self, rules: list[tuple[_Bound, ir.Expr | None, int]]) -> None:
        """Goes round the rules in order, and passes over one whose inputs haven't risen since its turn."""
        rises, stale = Counter[_Bound](), set(range(len(rules)))
        readers: dict[_Bound, set[int]] = defaultdict(set)
        while stale:
            risen: set[_Bound] = set()
            for at in filter(stale.__contains__, range(len(rules))):
                stale.remove(at)
                key, value, level = rules[at]
                self._asked.clear()
                length = self.of(value, level) if value else UNBOUNDED
                for asked in self._asked:
                    readers[asked].add(at)
                if length > self._most[key]:
                    rises[key] += key not in risen
                    risen.add(key)
                    self._most[key] = length if rises[key] <= _MOST_RISES else UNBOUNDED
                    stale |= readers[key]

    def _bound(self, holder: _Holder, level: int) -> int:
        self._asked.add((holder, level))
        return self._most.get((holder, level), UNBOUNDED)

    def of(self, items: ir.Expr, level: int = 0) -> int:
        """At level 1, the most for each list inside it."""
        is_deep_enough = depth_of(items.type) > level if level else items.type.tag is Tag.LIST
        return min(UNBOUNDED, self._of(items, level)) if is_deep_enough else 0

    def in_all(self, items: ir.Expr) -> int:
        """Counting the items of the lists inside it."""
        total = 1
        for level in range(depth_of(items.type)):
            total *= max(1, self.of(items, level))
        return total

    def _of(self, items: ir.Expr, level: int) -> int:
        match items:
            case ir.Prim():
                return self._made(items, level)
            case ir.Local() as holder:
                return self._bound(holder, level)
            case ir.Const(value=values) if level:
                return max((self._of(ir.Const(items.type, each), level - 1) for each in values), default=0)
            case ir.Const(value=values):
                return len(values)
            case ir.Read(field=field) if field in self._running:
                return limits.NESTED_EVENTS
            case ir.Read(field=field) if field.most_items and not level:
                return _rounded_up(field.most_items)
            case ir.Read(field=field):
                return self._bound(field, level)
            case ir.Apply(routine=routine):
                return max(self._bound(each, level) for each in self._code.targets(routine))
            case ir.Query(op=Op.EACH) if level:
                return self.of(items.body, level - 1)
            case ir.Query():
                return self.of(items.source, level)
        return UNBOUNDED

    def _made(self, items: ir.Prim, level: int) -> int:
        op, args = items.op, items.args
        if op in _ALL_DIFFERENT:
            return _most_different(items.type)
        match op, args:
            case Op.LIST, _:
                return max((self.of(arg, level - 1) for arg in args), default=0) if level else len(args)
            case Op.JOIN, _:
                lengths = [self.of(arg, level) for arg in args]
                return max(lengths) if level else sum(lengths)
            case Op.VARIANTS, _:
                return len(self._program.declared.things_of("Variant"))
            case Op.TAKE, (source, ir.Const(value=count)) if not level:
                return min(self.of(source), max(0, int(count)))
            case _ if Trait.SUBLIST in op.traits:
                return self.of(args[0], level)
            case _ if Trait.DEDUPLICATES in op.traits:
                return min(self.of(args[0], level), _most_different(items.type))
            case Op.TABLE, _:
                return self.of(items.detail_as(ir.Table).value, level)
            case Op.REPLACED, (source, _, new):
                return max(self.of(source, level), self.of(new, level - 1) if level else 0)
            case Op.IF, (_, one, other):
                return max(self.of(one, level), self.of(other, level))
            case Op.ITEM | Op.FIRST | Op.LAST, (source, *_):
                return self.of(source, level + 1)
            case Op.FLATTEN, (lists,):
                return self.of(lists, level + 1) * (1 if level else self.of(lists))
            case Op.REPEATED, (_, source) if level:
                return self.of(source, level)
            case Op.REPEATED, (ir.Const(value=count), source):
                return max(0, int(count)) * self.of(source)
            case Op.ROLL, (count, _):
                return max(0, int(count.value)) if isinstance(count, ir.Const) else limits.DICE
            case Op.NUMBERS, (ir.Const(value=lowest), ir.Const(value=highest)):
                return max(0, int(highest - lowest + 1))
            case Op.ONE_OR_NONE, _:
                return 1
            case Op.ENDS | Op.BEARINGS, _:
                return 2
            case Op.PASSAGES, _:
                return 2 if level else self._program.declared.atlas.most_passages
            case Op.NEIGHBOURS | Op.SIDES | Op.COMPASS | Op.EDGES_OF | Op.EDGES_BETWEEN, _:
                return self._program.declared.atlas.most_neighbours
            case Op.RAY | Op.LINES | Op.CROSSED, _:
                times = 4 if op is Op.CROSSED or (op is Op.LINES and not level) else 1
                return self._program.declared.atlas.longest_side * times
        return UNBOUNDED


def _most_different(items: Type) -> int:
    if not (kind := items.held):
        return UNBOUNDED
    return len(kind.linked) if kind.name == "Space" else _rounded_up(len(kind.linked))


def _rounded_up(size: int) -> int:
    return size if size <= _MOST_EXACT else size + -size % _ROUNDED_TO


def _assignments_in(code: Code, routine: ir.Routine) -> list[_Assignment]:
    return [each for node in nodes(code[routine]) for each in _assignments(routine, node, code)]


def _assignments(routine: ir.Routine, node: Node, code: Code) -> Iterator[_Assignment]:
    match node:
        case ir.Prim() | ir.Local() | ir.Const():
            pass
        case ir.Assign(local=local, value=value) if local.type.tag is Tag.LIST:
            yield local, value, 0
        case ir.Store(field=field, value=value) if field.type.tag is Tag.LIST:
            yield field, value, 0
        case ir.Return(value=ir.Expr() as value) if value.type.tag is Tag.LIST:
            yield routine, value, 0
        case (
            ir.ForEach(item=local, source=source)
            | ir.Query(item=local, source=source)
            | ir.Ask(answer=local, options=source)
        ) if local.type.tag is Tag.LIST:
            yield local, source, 1
        case ir.Do(op=Op.APPEND, args=(ir.Local() as local, _)):
            yield local, None, 0
        case ir.Apply() | ir.Call():
            for callee in code.targets(node.routine):
                given = zip(callee.params, node.args, strict=False)
                yield from ((param, arg, 0) for param, arg in given if param.type.tag is Tag.LIST)
            results = node.results if isinstance(node, ir.Call) else ()
            for local in (each for each in results if each.type.tag is Tag.LIST):
                yield local, ir.Apply(local.type, node.routine, None, ()) if len(results) == 1 else None, 0
