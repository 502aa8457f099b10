"""Adds the calls by which a `SecretiveState` follows each secret: see its methods of the same names."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from rulewright.dsl.source import Span
from rulewright.runtime import secret_tracking
from rulewright.runtime.wording import WHOLE_LINE

from ... import ir
from ...analysis.fields import written_field
from ...ir.code import Code
from ...ir.ops import Op
from ...ir.walk import Node, contains_chance, rewrite_children
from ...model import Field, types
from ...model.types import Tag
from .flow import (
    HANDS,
    Guards,
    Vertex,
    bare,
    closure,
    guarded,
    guards_after,
    guards_within,
    parts_in,
    reversed_edges,
)
from .summary import SecrecyAnalysis


class SecrecyHooks:
    def __init__(self, found: SecrecyAnalysis, code: Code) -> None:
        self.found, self.flow, self.code = found, found.flow, code
        self._keys: dict[Vertex, int] = {}
        self._called = {
            each.routine
            for routine in code
            for each, _ in guarded(code[routine])
            if isinstance(each, ir.Call)
        }
        self._followed = self._worth_following()

    def bodies(self) -> dict[ir.Routine, ir.Body]:
        return {routine: self._block(self.code[routine], routine, ()) for routine in self.code}

    def _worth_following(self) -> set[Vertex]:
        """The names on the way from a secret to a gap in the story, or to who is asked."""
        flow, wanted = self.flow, set[Vertex]()
        needs: dict[Vertex, set[Vertex]] = {}
        for routine in self.code:
            for statement, guards in guarded(self.code[routine]):
                for target, inputs in self._learning(statement, routine, guards):
                    needs.setdefault(target, set()).update(inputs)
                if isinstance(statement, ir.Ask) and id(statement) in self.found.seats.veiled:
                    wanted |= self._about(statement.chooser, guards)
                for _, inputs, _ in self._gaps(statement, routine, guards):
                    wanted |= inputs
        origins = (each for each in closure(wanted, needs) if each in flow.asks or not self._is_name(each))
        return closure(wanted, needs) & closure(origins, reversed_edges(needs))

    def _is_name(self, vertex: Vertex) -> bool:
        return isinstance(vertex, ir.Local | tuple) or vertex in self._called

    def _about(self, value: ir.Expr, guards: Guards) -> frozenset[Vertex]:
        """What a seat must know to know the value here."""
        return self.flow.inputs(value, *(each.test for each in self.found.seats.singling_out(value, guards)))

    def _learning(
        self, statement: ir.Stmt, routine: ir.Routine, guards: Guards
    ) -> Iterator[tuple[Vertex, frozenset[Vertex]]]:
        flow = self.flow
        match statement:
            case ir.Assign(local=local, value=value) | ir.ForEach(item=local, source=value):
                deciding = flow.tested(guards) if local in flow.reassigned else frozenset()
                yield local, self._about(value, guards) | deciding
            case ir.Return(value=ir.Expr() as value) if routine in self._called:
                yield routine, flow.inputs(value) | flow.tested(guards)
            case ir.Call():
                for target, param, arg in parts_in(statement, self.flow.code):
                    is_picked = isinstance(arg, ir.Const) and param in self.found.parts.veiled[target]
                    plain = (
                        self._about(arg, guards) if param in self.found.seats.suspects else flow.inputs(arg)
                    )
                    yield param, plain | (flow.tested(guards) if is_picked else frozenset())
                if statement.routine in flow.sealed_whole:
                    yield (statement.routine,), flow.tested(guards)
                for result in statement.results:
                    yield result, frozenset([statement.routine])

    def _gaps(
        self, statement: ir.Stmt, routine: ir.Routine, guards: Guards
    ) -> Iterator[tuple[int, frozenset[Vertex], ir.Expr]]:
        """Each gap that may be secret, with its sources and any seat's thing that knows it regardless."""
        parts = self.found.parts
        if isinstance(statement, ir.Note) and parts.is_own_line(statement, routine):
            if routine in self.flow.sealed_whole:
                yield WHOLE_LINE, frozenset([(routine,)]), ir.NOBODY
            for at, gap in enumerate(statement.wording.values):
                inputs, one = self.flow.inputs(gap), bare(gap)
                is_suspect = one in self.found.seats.suspects and one not in parts.opens[routine]
                if not parts.veiled[routine].isdisjoint(inputs):
                    yield at, self._about(one, guards) if is_suspect else inputs, ir.NOBODY
                elif is_suspect:
                    yield at, self._about(one, guards), one

    def _block(self, body: ir.Body, routine: ir.Routine, guards: Guards) -> ir.Body:
        result: list[ir.Stmt] = []
        for statement in body:
            result += self._statement(statement, routine, guards)
            guards = guards_after(statement, guards)
        return tuple(result)

    def _statement(self, statement: ir.Stmt, routine: ir.Routine, guards: Guards) -> Iterator[ir.Stmt]:
        span, found = statement.span, self.found
        learning = [pair for pair in self._learning(statement, routine, guards) if pair[0] in self._followed]
        results = statement.results if isinstance(statement, ir.Call) else ()
        early = [self._learn(span, self._key(key), inputs) for key, inputs in learning if key not in results]
        match statement:
            case ir.Assign(local=local, value=ir.Prim(op=Op.UNSEAL, args=(_, _, chooser))) if early:
                early = [ir.Do(span, Op.LEARN_ANSWER, (self._key(local), chooser))]
        inside = guards_within(statement, guards)
        keeper = _keeper_of(statement)
        new = rewrite_children(
            statement, lambda each: self._rolling(each, keeper) if isinstance(each, ir.Expr) else each
        )
        match statement:
            case ir.If(then=then, otherwise=otherwise):
                yield evolve(
                    new,
                    then=self._block(then, routine, inside),
                    otherwise=self._block(otherwise, routine, inside),
                )
            case ir.ForEach(body=body) | ir.While(body=body) | ir.Catch(body=body):
                yield evolve(new, body=(*early, *self._block(body, routine, inside)))
            case ir.Ask():
                yield from self._ask(statement, new, guards)
            case _:
                gaps = list(self._gaps(statement, routine, guards))
                unveiled = (
                    each
                    for each in found.parts.shown_by(statement, routine)
                    if all(each is not g[2] for g in gaps)
                )
                yield from (told for each in dict.fromkeys(unveiled) for told in self._telling(span, each))
                yield from early
                if written_field(statement) in found.secrecy.drawn:
                    yield ir.Do(span, Op.CONCEAL)
                yield new
                yield from (
                    self._learn(span, self._key(key), inputs) for key, inputs in learning if key in results
                )
                for at, inputs, knower in gaps:
                    yield ir.Do(span, Op.VEIL, (ir.number(at), self._sources(inputs), knower))
                near, things = found.parts.gaps_near_figures(statement, routine)
                for at in near:
                    listed = ir.Prim(
                        types.list_of(self.flow.program.declared.kind("Thing").type), Op.LIST, tuple(things)
                    )
                    yield ir.Do(span, Op.VEIL_NEAR, (ir.number(at), listed))

    def _ask(self, ask: ir.Ask, new: ir.Ask, guards: Guards) -> Iterator[ir.Stmt]:
        is_veiled = id(ask) in self.found.seats.veiled
        if is_veiled:
            yield self._learn(ask.span, ir.number(secret_tracking.ASKED), self._about(ask.chooser, guards))
        is_secret = ask.site.sealed or ask.answer in self.found.secret_answers
        yield evolve(new, site=evolve(ask.site, secret=is_secret, veiled=is_veiled))
        if ask.answer in self._followed:
            yield ir.Do(ask.span, Op.LEARN_ANSWER, (self._key(ask.answer), ask.chooser))

    def _telling(self, span: Span, value: ir.Expr) -> Iterator[ir.Stmt]:
        secrecy = self.found.secrecy
        if isinstance(value, ir.Local) and value.type.tag is not Tag.RECORD:
            if value in secrecy.names or (value in self._followed and not self.flow.may_hide(value.type)):
                yield ir.Assign(span, value, ir.Prim(value.type, Op.TELL_NAME, (self._key(value), value)))
        elif isinstance(value, ir.Read) and value.field in secrecy.drawn:
            if self.flow.rolls.keys().isdisjoint(self.flow.inputs(value.owner)):
                at = ir.number(secrecy.drawn.index(value.field))
                yield ir.Do(span, Op.TELL_FIELD, (at, value.owner or ir.NOBODY))

    def _rolling(self, value: Node, keeper: ir.Expr) -> Node:
        if id(value) in self.found.sources and isinstance(value, ir.Prim):
            return ir.Prim(value.type, Op.IN_SECRET, (ir.Prim(value.type, Op.LATER, (value,)), keeper))
        new: Node = rewrite_children(value, lambda each: self._rolling(each, keeper))
        if isinstance(new, ir.Read) and new.field in self.found.secrecy.drawn:
            return ir.Prim(new.type, Op.CONSULTED, (new,))
        return new

    def _learn(self, span: Span, key: ir.Const, inputs: Iterable[Vertex]) -> ir.Stmt:
        return ir.Do(span, Op.LEARN, (key, self._sources(inputs)))

    def _key(self, vertex: Vertex) -> ir.Const:
        return ir.number(self._keys.setdefault(vertex, len(self._keys) + 1))

    def _sources(self, inputs: Iterable[Vertex]) -> ir.Expr:
        keys = set()
        for each in inputs:
            if self._is_name(each):
                keys |= {self._key(each).value} if each in self._followed else set()
                continue
            for secret in self.found.ambient(each) if isinstance(each, ir.Routine) else [each]:
                is_field = isinstance(secret, Field)
                keys.add(
                    secret_tracking.HIDDEN_VALUES
                    if is_field
                    else secret_tracking.HANDS
                    if secret == HANDS
                    else secret_tracking.CHANCE
                )
        return ir.Const(types.list_of(types.NUMBER), tuple(sorted(keys)))


def _keeper_of(statement: ir.Stmt) -> ir.Expr:
    """The thing whose secret field it sets, and whose controller therefore sees its rolls."""
    if isinstance(statement, ir.Store) and "secret" in statement.field.flags:
        if statement.owner is not None and not contains_chance(statement.owner):
            return statement.owner
    return ir.NOBODY
