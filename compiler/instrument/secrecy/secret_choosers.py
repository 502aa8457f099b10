"""Finds the choices whose chooser is picked out by a secret, such as a hidden role."""

from collections import defaultdict

from ... import ir
from ...analysis.call_graph import components
from ...ir.code import Code
from ...ir.walk import nodes, statements
from ...model import Field, Kind
from ...model.types import Tag
from .flow import (
    HANDS,
    DataFlow,
    Edges,
    Guard,
    Guards,
    Vertex,
    closure,
    guarded,
    parts_in,
    reversed_edges,
)


class SecretChoosers:
    """`veiled` has the `id` of each such choice, and `suspects` the names that may hold its chooser."""

    def __init__(self, flow: DataFlow, code: Code) -> None:
        self._flow = flow
        self.veiled: set[int] = set()
        self.suspects: set[Vertex] = set()
        # Whether a card in a hand may be what picks a chooser out.
        self.by_hand = False
        seated = _seated_kinds(flow, code)
        roles = [each for each in flow.program.fields if each.is_hidden and _may_be_a_role(each, seated)]
        has_hands = any("secret" in each.flags and not each.is_hidden for each in flow.program.fields)
        self._roles = self._in_hands = set[Vertex]()
        if not (roles or has_hands):
            return
        # A roll or an answer that is kept as a role is as secret; one that says who starts is not.
        kept = closure(roles, flow.data) & {*flow.rolls, *flow.asks}
        # A routine's part is secret only in some of its calls, which `suspects` follows.
        made: Edges = {each: inputs - flow.given[each] for each, inputs in flow.data.items()}
        decided: Edges = {
            each: on for each, on in flow.control.items() if each in flow.reassigned or each in code
        }
        onward = reversed_edges(made, decided)
        self._roles, self._in_hands = closure([*roles, *kept, HANDS], onward), closure([HANDS], onward)
        self._asked: dict[ir.Routine, set[ir.Expr]] = defaultdict(set)
        # By part, whether every caller has already asked that seat openly.
        self._is_open: dict[ir.Local, bool] = {}
        callees_first = [each for group in components(code.calls) for each in group]
        for routine in callees_first:
            self._asked[routine] = self._asked_in(code[routine])
        for routine in reversed(callees_first):
            self._find(routine)

    def singling_out(self, value: ir.Expr, guards: Guards) -> list[Guard]:
        """The tests of a secret that are about this very thing."""
        flow, one = self._flow, self._flow.same(value)
        return [
            guard
            for guard in guards
            if one.type.tag is Tag.THING
            and not self._roles.isdisjoint(flow.inputs(guard.test))
            and any(isinstance(each, ir.Expr) and flow.same(each) == one for each in nodes([guard.test]))
            and not self._asks_either_way(guard, one)
        ]

    def _asks_either_way(self, guard: Guard, seat: ir.Expr) -> bool:
        test = guard.statement
        branches = (test.then, test.otherwise) if isinstance(test, ir.If) else ()
        return all(seat in self._asked_in(branch) for branch in branches)

    def _find(self, routine: ir.Routine) -> None:
        flow = self._flow
        # The seats that have been asked openly, each with the tests that stood over that choice.
        asked: list[tuple[ir.Expr, Guards]] = [
            (each, ()) for each in (routine.actor, *routine.params) if each and self._is_open.get(each)
        ]
        for statement, guards in guarded(flow.code[routine]):
            if isinstance(statement, ir.Ask):
                seat = flow.same(statement.chooser)
                if not _is_among(seat, guards, asked) and self._is_secret(seat, guards):
                    self.veiled.add(id(statement))
                    self.suspects |= flow.inputs(seat) & {routine.actor, *routine.params}
                else:
                    is_offer = guards and flow.inputs(guards[-1].test) <= flow.inputs(statement.options)
                    asked.append((seat, guards[:-1] if is_offer else guards))
            for _, param, value in parts_in(statement, self._flow.code):
                seat = flow.same(value)
                is_open = _is_among(seat, guards, asked)
                self._is_open[param] = is_open and self._is_open.get(param, True)
                if not is_open and (seat in self._asked[routine] or seat in self.suspects):
                    self.suspects.update([param] if self._is_secret(seat, guards) else [])

    def _is_secret(self, seat: ir.Expr, guards: Guards) -> bool:
        inputs = self._flow.inputs(seat)
        tests = [each.test for each in self.singling_out(seat, guards)]
        is_secret = bool(tests) or not self._roles.isdisjoint(inputs) or not self.suspects.isdisjoint(inputs)
        self.by_hand |= is_secret and not self._in_hands.isdisjoint(self._flow.inputs(seat, *tests))
        return is_secret

    def _asked_in(self, body: ir.Body) -> set[ir.Expr]:
        asked = set()
        for statement in statements(body):
            if isinstance(statement, ir.Ask):
                asked.add(self._flow.same(statement.chooser))
            if isinstance(statement, ir.Call):
                asked |= {each for each in self._asked[statement.routine] if isinstance(each, ir.Const)}
            given = (
                arg
                for target, param, arg in parts_in(statement, self._flow.code)
                if param in self._asked[target]
            )
            asked.update(map(self._flow.same, given))
        return asked


def _is_among(seat: ir.Expr, guards: Guards, asked: list[tuple[ir.Expr, Guards]]) -> bool:
    return any(seat == other and guards[: len(over)] == over for other, over in asked)


def _seated_kinds(flow: DataFlow, code: Code) -> set[Kind]:
    """The players, and the kinds whose things a player may control."""
    program = flow.program
    controller = program.declared.core_field("controller")
    stores = code.of_class(ir.Store)
    kinds = {each.owner.type.kind for each in stores if each.field is controller and each.owner}
    kinds |= {program.declared.thing_def_of(thing).kind for thing in program.starts.given[controller]}
    return {program.declared.kind("Player"), *filter(None, kinds)} - {program.declared.kind("Thing")}


def _may_be_a_role(field: Field, seated: set[Kind]) -> bool:
    if field.is_stance:
        return False
    kinds = filter(None, (field.kind, (field.type.item or field.type).kind))
    return any(kind.is_a(other) or other.is_a(kind) for kind in kinds for other in seated)
