"""Costs are paid whole or not at all, and an action that is backed out of never happened.

An action that pays a cost is also an ordinary action, which does as much as it can. So its caller says,
just before the call, whether this run is a payment; if so, whatever falls short raises `UNPAID`.
"""

from .. import ir
from ..ir import read
from ..ir.graphs import reachable
from ..ir.ops import Op
from ..ir.signatures import Level
from ..ir.walk import Node, bare, contains_chance, is_prim, rewrite_statements, statements
from ..lower.declining import on_backing_out
from ..model import types
from ..model.types import TRUTH, Tag
from ..stages.lowered import Action, Lowered
from .blocks import Blocks
from .escape_analysis import EscapeAnalysis, Fate


def make_costs_whole(program: Lowered, blocks: Blocks) -> None:
    priced = [action for action in program.actions if action.costs]
    if priced:
        _Costs(program, blocks, priced).rewrite()


def drop_markers(blocks: Blocks) -> None:
    for routine in blocks.holding(_is_marker, ir.Do):
        blocks.rewrite_statements(routine, lambda node: () if _is_marker(node) else node)


def _is_marker(node: Node) -> bool:
    return isinstance(node, ir.Do) and node.op.level is Level.PLACEHOLDER


def _calls_in(body: ir.Body) -> list[ir.Call]:
    return [each for each in statements(body) if isinstance(each, ir.Call)]


class _Costs:
    def __init__(self, program: Lowered, blocks: Blocks, priced: list[Action]) -> None:
        self.program = program
        self.blocks = blocks
        self.priced = priced
        self.fates = EscapeAnalysis(blocks)
        self.paying = program.add_bookkeeping("paying", TRUTH)
        self.trying = program.add_bookkeeping("trying to pay", TRUTH)
        self.payments = self._payments()
        self.fallible = self._fallible()

    def rewrite(self) -> None:
        for action in self.priced:
            self._require_parts(action)
            backing_out = (ir.Raise(action.routine.span, ir.BACKED_OUT),)
            if body := on_backing_out(action.body, backing_out, action.key):
                action.body, action.is_revocable = body, True
        for routine in self.payments:
            if routine in self.fallible and not self.program.cases_of(routine):
                self._make_strict(routine)
        for action in self.priced:
            if self._may_go_unpaid(action):
                self._pay_together(action)

    def _require_parts(self, action: Action) -> None:
        """Just before the test that each payment is allowed, which would fault on a part that is missing."""
        paid = {self.blocks.actions[call.routine].allowed: call.routine for call in _calls_in(action.costs)}
        action.requires = tuple(
            ir.all_of([self._parts_there(paid[test.routine], test.args), test])
            if isinstance(test, ir.Apply) and test.routine in paid
            else test
            for test in action.requires
        )

    def _payments(self) -> list[ir.Routine]:
        """The actions that `costs` lines name, and the actions and effects that those go on to."""
        return reachable(
            (call.routine for action in self.priced for call in _calls_in(action.costs)),
            lambda each: [*self.program.cases_of(each), *(call.routine for call in self._parts_of(each))],
        )

    def _parts_of(self, routine: ir.Routine) -> list[ir.Call]:
        return _calls_in(self.blocks.body_of(routine))

    def _fallible(self) -> set[ir.Routine]:
        """The payments that may fall short although they are allowed."""
        self.fallible = set()
        while more := [each for each in self.payments if each not in self.fallible and self._may_fail(each)]:
            self.fallible.update(more)
            # Whichever case is run must take the word that it is a payment.
            self.fallible.update(case for each in more for case in self.program.cases_of(each))
        return self.fallible

    def _may_fail(self, routine: ir.Routine) -> bool:
        body, action = self.blocks.body_of(routine), self.blocks.actions.get(routine)
        return (
            any(self._needs(each, routine) != ir.YES for each in statements(body))
            or any(call.routine in self.fallible for call in self._parts_of(routine))
            or not self.fallible.isdisjoint(self.program.cases_of(routine))
            or on_backing_out(body, (), action.key if action else "") is not None
            or (action is not None and self._may_go_unpaid(action))
        )

    def _may_go_unpaid(self, action: Action) -> bool:
        calls = _calls_in(action.costs)
        return len(calls) > 1 or any(call.routine in self.fallible for call in calls)

    def _needs(self, statement: ir.Stmt, routine: ir.Routine) -> ir.Expr:
        """What must hold, just before the statement, for it to be done in full."""
        own = self.blocks.actions.get(routine)
        match statement:
            case ir.Do(op=Op.IN_FULL, args=(test,), detail=unless_required):
                # An action's own `requires` may allow a debt.
                return ir.YES if unless_required and own and self._has_requirements(own) else test
            case _ if self.blocks.is_library(statement.span):
                return ir.YES
            case ir.Call(routine=called, args=args):
                action, there = self.blocks.actions.get(called), self._parts_there(called, args)
                if action is None or not self._is_refusable(action) or contains_chance(*args):
                    return there
                spoken = args[: len(action.spoken_params)]
                allowed = ir.any_of(
                    [*map(_is_nil, filter(_is_amount, spoken)), is_allowed(action, statement)]
                )
                return ir.all_of([there, allowed])
            case ir.Do(op=Op.PUT, args=(thing, place, _)):
                return ir.all_of([_all_there((thing,)), _is_unspent(thing, place)])
            case ir.Assign(local=name, value=things) | ir.ForEach(item=name, source=things):
                if statement.span.text.casefold().startswith(("let", "for")):
                    there = _all_there((things,))
                    return there if there != ir.YES and self._is_spent(name, routine) else ir.YES
        return ir.YES

    def _parts_there(self, routine: ir.Routine, args: tuple[ir.Expr, ...]) -> ir.Expr:
        """A list that is only to be chosen from may be short."""
        parts = (arg for at, arg in enumerate(args) if Fate.CHOSEN not in self.fates.of_part(routine, at))
        return _all_there(tuple(parts))

    def _is_spent(self, name: ir.Local, routine: ir.Routine) -> bool:
        """Rather than only looked at, or chosen from."""
        fate = self.fates.of(name, self.blocks.body_of(routine))
        return Fate.CHOSEN not in fate and bool(fate & (Fate.PUT_AWAY | Fate.ENTERS_PLAY))

    def _has_requirements(self, action: Action) -> bool:
        return any(line.starts("requires") for line in action.body_decl.line.block)

    def _is_refusable(self, action: Action) -> bool:
        """The library's own `requires` lines only say when there is nothing to do."""
        demands = not self.blocks.is_library(action.decl.span) and any(
            test != ir.YES for test in action.requires
        )
        return demands or any(clause.stage == "cannot" for clause in action.clauses)

    def _make_strict(self, routine: ir.Routine) -> None:
        span, action, is_cost = routine.span, self.blocks.actions.get(routine), ir.Local(TRUTH, "is cost")
        taking = (ir.Assign(span, is_cost, read(self.paying)), ir.Store(span, self.paying, None, ir.NO))

        def strict(statement: ir.Stmt) -> ir.Body:
            needed = self._needs(statement, routine)
            short = ir.all_of([is_cost, ir.negated(needed)])
            check = () if needed == ir.YES else (ir.If(statement.span, short, (_unpaid(statement),)),)
            return (*check, *self._as_payment(statement, is_cost))

        body = self.blocks.body_of(routine)
        giving_up = (ir.If(span, is_cost, (ir.Raise(span, ir.UNPAID),)),)
        if action is None or not action.is_revocable:
            body = on_backing_out(body, giving_up, action.key if action else "") or body
        if action is None:
            self.program.bodies[routine] = (*taking, *rewrite_statements(body, strict))
        else:
            action.body, action.is_cost = rewrite_statements(body, strict), is_cost
            action.opening += taking

    def _as_payment(self, statement: ir.Stmt, is_cost: ir.Expr) -> ir.Body:
        if isinstance(statement, ir.Call) and statement.routine in self.fallible:
            return (ir.Store(statement.span, self.paying, None, is_cost), statement)
        return (statement,)

    def _pay_together(self, action: Action) -> None:
        """Whether all can be paid is found by paying them on a copy of the game."""
        span, actor, costs = action.routine.span, action.routine.actor, list[ir.Stmt]()
        for at, cost in enumerate(action.costs):
            if at and isinstance(cost, ir.Call):
                allowed = is_allowed(self.blocks.actions[cost.routine], cost)
                refused = ir.negated(ir.all_of([self._parts_there(cost.routine, cost.args), allowed]))
                costs.append(ir.If(cost.span, refused, (_unpaid(cost),)))
            costs += self._as_payment(cost, ir.YES)
        action.costs, action.may_go_unpaid = tuple(costs), True
        trial = self.program.add_routine(
            f"try paying for {action.routine.name}", action.routine.title, action.decl, action.spoken_params
        )
        ending = ir.Local(types.ENDINGS, "ending")
        trial.actor, trial.fixed_signature = actor, True
        self.program.bodies[trial] = (
            ir.Store(span, self.trying, None, ir.YES),
            ir.Hold(span, (ir.Catch(span, action.costs, ending),), silent=True),
            ir.Do(span, Op.REPORT, (ir.negated(ir.includes(ending, ir.UNPAID)),)),
        )
        assert actor is not None
        can_pay = ir.test(Op.SUCCEEDS, ir.Block(types.EFFECT, trial, trial.params), actor)
        # A trial inside a trial is needless: the outer one goes on to pay.
        action.can_pay = ir.any_of([read(self.trying), can_pay])


def is_allowed(action: Action, call: ir.Call) -> ir.Expr:
    return ir.apply(action.allowed, call.args[: len(action.spoken_params)], call.actor)


def _all_there(parts: tuple[ir.Expr, ...]) -> ir.Expr:
    """Whether there are enough for each `a random ...`, `top of ...` and `top 3 of ...`."""
    tests: list[ir.Expr] = []
    for part in (bare(each) for each in parts if not each.type.optional):
        if not isinstance(part, ir.Prim) or not part.args or part.args[0].type.shape != "*thing":
            continue
        source, *rest = part.args
        if is_prim(source, Op.SHUFFLED):
            source = source.args[0]
        if contains_chance(source, *rest):
            continue
        if part.op is Op.TAKE:
            tests.append(ir.test(Op.GE, ir.count(source), rest[0]))
        elif part.op in (Op.RANDOM_ITEM, Op.FIRST, Op.LAST):
            tests.append(ir.test(Op.SOME, source))
    return ir.all_of(tests)


def _is_unspent(thing: ir.Expr, place: ir.Expr) -> ir.Expr:
    """What already lies in the discards or the box can't be given up again. A deck may be reordered."""
    pile = place.field if isinstance(place, ir.Read) and place.type.tag is Tag.PILE else None
    is_discards = pile is not None and pile.flags <= {"shown", "lasting"}
    if not ir.is_plain(bare(thing)) or not (is_discards or place == ir.NOBODY):
        return ir.YES
    lying = ir.Prim(types.NUMBER if pile is None else place.type, Op.PLACE, (thing,))
    return ir.YES if contains_chance(place) else ir.test(Op.NE, lying, place)


def _unpaid(statement: ir.Stmt) -> ir.Stmt:
    return ir.Raise(statement.span, ir.UNPAID)


def _is_amount(part: ir.Expr) -> bool:
    return part.type.tag is Tag.LIST or (part.type.tag is Tag.NUMBER and not isinstance(bare(part), ir.Const))


def _is_nil(amount: ir.Expr) -> ir.Expr:
    """To pay none of something is to pay it in full, even if the action refuses to."""
    if amount.type.tag is Tag.LIST:
        return ir.negated(ir.test(Op.SOME, amount))
    return ir.test(Op.EQ, amount, ir.number(0))
