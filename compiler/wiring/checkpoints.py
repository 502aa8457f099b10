"""`as soon as`: a checkpoint follows each change that one of the conditions could notice."""

from .. import ir
from ..graph import reachable
from ..model import Field, Kind, Program, Watcher, read
from ..types import ENDINGS, TRUTH, Type
from ..walk import Node, nodes, rewrite_all

_PLACE_OPS = ("space", "location", "place", "known")


def wire_checkpoints(program: Program, watchers: list[Watcher]) -> None:
    wiring = _Checkpoints(program, watchers)
    for routine in list(program.routines):
        if routine not in wiring.counting:
            routine.body = rewrite_all(routine.body, wiring.after)
    wiring.build()


class _Checkpoints:
    def __init__(self, program: Program, watchers: list[Watcher]) -> None:
        self.program = program
        self.watchers = watchers
        decl = program.game.header
        self.held = program.add_bookkeeping("checkpoints held", decl, TRUTH, lasting=True)
        self.checkpoint = program.add_routine("checkpoint", "", decl)
        self.checkpoint.actor = None
        program.checkpoint = self.checkpoint
        self.fields: set[Field] = set()
        # The kinds whose places matter, and those of which it matters only whether they are in play.
        self.kinds: set[Kind] = set()
        self.kinds_in_play: set[Kind] = set()
        # A list of lasting rules is in no fit state to be looked at while it is being counted down.
        clauses = (clause for event in program.events for clause in event.clauses)
        self.counting = {clause.routine for clause in clauses if clause.stage.startswith("count")}
        conditions = [watcher.watched for watcher in watchers]
        called = reachable(node.routine for node in nodes(conditions) if isinstance(node, ir.Apply))
        self._notice([*conditions, *(statement for routine in called for statement in routine.body)])

    def _notice(self, roots: list[Node]) -> None:
        narrowed: set[int] = set()
        for node in nodes(roots):
            of: Type | None = None
            if isinstance(node, ir.Read):
                self.fields.add(node.field)
            elif (
                isinstance(node, ir.Query) and node.op == "where" and node.type.item != node.source.type.item
            ):
                # `Hero at space` looks at a space's contents, but only at the Heroes among them.
                narrowed.add(id(node.source))
                of = node.type.item
            elif isinstance(node, ir.Prim) and node.op == "in_play":
                self.kinds_in_play.add(node.args[0].type.of)
            elif isinstance(node, ir.Prim) and node.op in _PLACE_OPS:
                of = node.args[0].type
            elif isinstance(node, ir.Prim) and node.op == "contents" and id(node) not in narrowed:
                of = node.type.item
            if of is not None and of.kind is not None:
                self.kinds.add(of.kind)

    def after(self, node: Node) -> Node | ir.Body:
        if isinstance(node, ir.Hold):
            return self._holding(node)
        if not isinstance(node, ir.Store | ir.Do | ir.Call | ir.Together):
            return node
        check = ir.Call(node.span, self.checkpoint, None)
        match node:
            case ir.Together(body=body):
                return (*(each for each in body if each != check), *((check,) if check in body else ()))
            case ir.Call(routine=routine) if routine in self.counting:
                if any(
                    isinstance(each, ir.Store) and each.field in self.fields for each in nodes(routine.body)
                ):
                    return (node, check)
            case ir.Store(field=field) | ir.Do(op="reset" | "restore", detail=field) if field in self.fields:
                return (node, check)
            case ir.Do(op="put" | "put_all" | "shuffle" | "reveal" | "show", args=(things, *_)):
                if _overlaps(things, self.kinds):
                    return (node, check)
                ends_relations = any("while in play" in field.flags for field in self.fields)
                if node.op.startswith("put") and (ends_relations or _overlaps(things, self.kinds_in_play)):
                    return _if_crossing(node, check)
        return node

    def build(self) -> None:
        span = self.checkpoint.span
        again = ir.Local(TRUTH, "again")
        ending, pending = ir.Local(ENDINGS, "ending"), ir.Local(ENDINGS, "pending")
        undecided: ir.Expr = ir.test("==", read(self.program.core_field("verdict")), ir.NOBODY)
        if self.program.kind("Campaign").all_designs():
            on_the_table = ir.test("!=", read(self.program.core_field("scenario")), ir.NOBODY)
            undecided = ir.all_of([undecided, on_the_table])
        lapses = tuple(ir.Call(span, watcher.routine, None, (ir.NO, ir.NO)) for watcher in self.watchers)
        scan = self._first_due()
        # An `end` waits until every clause has had its turn, so that a win is never missed.
        one_round = (
            ir.Assign(span, again, ir.YES),
            ir.Catch(span, (ir.Call(span, scan, None, (), (again,)),), ending),
            ir.Assign(span, pending, ir.endings(pending, ending)),
            ir.If(span, ir.negated(ir.all_of([again, undecided])), (ir.Break(span),)),
            *lapses,
        )
        self.checkpoint.body = (
            ir.If(span, ir.any_of([read(self.held), ir.negated(undecided)]), (ir.Return(span),)),
            ir.Store(span, self.held, None, ir.YES),
            ir.Assign(span, pending, ir.NO_ENDING),
            ir.While(span, ir.YES, one_round),
            ir.Store(span, self.held, None, ir.NO),
            ir.go_on_ending(span, pending),
        )

    def _first_due(self) -> ir.Routine:
        """Fires the first clause that is due, in order of priority, and gives whether there was one."""
        routine = self.program.add_routine("fire first due", "", self.program.game.header, (), TRUTH)
        span, fired = routine.span, ir.Local(TRUTH, "fired")
        routine.actor = None
        for watcher in self.watchers:
            firing = ir.Call(span, watcher.routine, None, (ir.YES, ir.YES), (fired,))
            routine.body += (firing, ir.If(span, fired, (ir.Return(span, ir.YES),)))
        routine.body += (ir.Return(span, ir.NO),)
        return routine

    def _holding(self, hold: ir.Hold) -> ir.Body:
        span = hold.span
        if not self.watchers:
            return hold.body
        outer = ir.Local(TRUTH, "held")
        release: list[ir.Stmt] = [ir.Store(span, self.held, None, outer)]
        if hold.silent:
            release += [
                ir.Call(span, watcher.routine, None, (ir.YES, ir.NO))
                for watcher in self.watchers
                if not watcher.priority
            ]
        else:
            release.append(ir.Call(span, self.checkpoint, None))
        take = (ir.Assign(span, outer, read(self.held)), ir.Store(span, self.held, None, ir.YES))
        return (*take, *ir.with_cleanup(span, hold.body, tuple(release)))


def _overlaps(things: ir.Expr, kinds: set[Kind]) -> bool:
    kind = (things.type.item or things.type).kind
    return kind is not None and any(kind.is_a(other) or other.is_a(kind) for other in kinds)


def _if_crossing(put: ir.Do, check: ir.Stmt) -> ir.Body:
    """Checks only if the thing enters or leaves play."""
    if not isinstance(put.args[0], ir.Local | ir.Const) or put.op != "put":
        return (put, check)
    in_play, before = ir.test("in_play", put.args[0]), ir.Local(TRUTH, "was in play")
    return (
        ir.Assign(put.span, before, in_play),
        put,
        ir.If(put.span, ir.test("!=", in_play, before), (check,)),
    )
