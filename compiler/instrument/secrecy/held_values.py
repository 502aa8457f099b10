"""Finds the rolls and answers that are held in locals, and not yet public, when another seat is asked."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from attrs import Factory, define

from ... import ir
from ...analysis.call_graph import components
from ...ir.code import Code
from ...ir.ops import Op
from ...ir.walk import arguments, blocks_of, children, statements
from ...memo import memoised
from ...model import Field
from ...model.types import Tag
from .flow import DECKS, HANDS, DataFlow, Vertex, closure, is_open, is_told
from .visibility import Visibility

# Who is asked, as far as the routine at hand can tell. None is somebody else.
Asker = ir.Expr | None


@define(eq=False)
class _Secret:
    """A value that came from `sources`, and that `keeper` chose. A routine's `part` may be one."""

    sources: frozenset[Vertex] = frozenset()
    keeper: Asker = None
    part: ir.Local | None = None
    # The runtime follows a card that lies out of sight by itself, but not what is copied from it.
    is_card: bool = False
    # It is the branch that play took, which any visible step gives away.
    is_branch: bool = False


# Each secret that is still untold, with who has been asked since it was made.
Untold = dict[_Secret, frozenset[Asker]]


@define
class _Summary:
    askers: set[Asker] = Factory(set)
    # Whether it does something visible before it asks anybody.
    shows: bool = False
    tells: set[ir.Local] = Factory(set)
    holds: dict[ir.Local, set[Asker]] = Factory(dict)
    gives: set[_Secret] = Factory(set)


def held_sources(flow: DataFlow, parts: Visibility, code: Code, has_rivals: bool) -> set[Vertex]:
    summaries: dict[ir.Routine, _Summary] = defaultdict(_Summary)
    held: set[Vertex] = set()
    walked = memoised(_walked, flow, parts, summaries, has_rivals)
    for group in components(code.calls):
        # A routine that calls itself needs its own summary.
        for turn, routine in product(
            range(2 if len(group) > 1 or group[0] in code.calls[group[0]] else 1), group
        ):
            summaries[routine], more = walked((routine, turn), id(code[routine]))
            held |= more
    return held


def _walked(
    flow: DataFlow,
    parts: Visibility,
    summaries: dict[ir.Routine, _Summary],
    has_rivals: bool,
    key: tuple[ir.Routine, int],
    _: int,
) -> tuple[_Summary, set[Vertex]]:
    """It is given the `id` of the body, as `flow._graph_of` is."""
    walk = _Walk(flow, parts, key[0], summaries, has_rivals)
    return walk.summary, walk.held


class _Walk:
    def __init__(
        self,
        flow: DataFlow,
        parts: Visibility,
        routine: ir.Routine,
        summaries: dict[ir.Routine, _Summary],
        has_rivals: bool,
    ) -> None:
        self.flow, self.parts, self.routine = flow, parts, routine
        self.summaries, self.has_rivals = summaries, has_rivals
        self.summary = _Summary()
        self.held: set[Vertex] = set()
        self._made: dict[object, _Secret] = {each: _Secret(part=each) for each in routine.params}
        self._names: dict[Vertex, set[_Secret]] = {each: {self._made[each]} for each in routine.params}
        self._silent: dict[frozenset[Vertex], set[_Secret]] = defaultdict(set)
        self._is_repeating = False
        # What a choice of several things works out for itself. A sample plays such a choice from its start.
        lines = statements(flow.code[routine])
        choices = {each.span for each in lines if isinstance(each, ir.Ask)}
        self._picking = {each.local for each in lines if isinstance(each, ir.Assign) and each.span in choices}
        untold: Untold = dict.fromkeys(self._made.values(), frozenset())
        self._block(flow.code[routine], untold, [])

    def _block(self, body: ir.Body, untold: Untold, deciding: list[_Secret]) -> bool:
        """Updates `untold`, and gives whether play can go on after the block."""
        for statement in body:
            if isinstance(statement, ir.Trace) or (isinstance(statement, ir.Note) and not is_told(statement)):
                continue
            if (
                isinstance(statement, ir.Store)
                and not is_open(statement.field)
                and not statement.field.is_hidden
            ):
                self._keep(statement, untold)
                continue
            if isinstance(statement, ir.If):
                self._branches(statement, untold, deciding)
            elif isinstance(statement, ir.While | ir.ForEach):
                self._loop(statement, untold, deciding)
            elif blocks_of(statement):
                self._block(blocks_of(statement)[0], untold, deciding)
            else:
                self._simple(statement, untold, deciding)
            if isinstance(statement, ir.Return | ir.Raise):
                return False
        return True

    def _keep(self, store: ir.Store, untold: Untold) -> None:
        """An `internal` field, or a rule that lasts a while, keeps a value beyond this routine."""
        field = store.field
        is_running = field in self.flow.running
        if self.has_rivals and not is_running and (field.is_bookkeeping or field.decl.unit.sort != "library"):
            for vertex in self.flow.inputs(store.value):
                named = (
                    self._names.get(vertex, ())
                    if isinstance(vertex, ir.Local)
                    else self._use(store.value, untold)
                )
                for each in (each for each in named if each in untold):
                    self._hold(each, [None], vertex if isinstance(vertex, ir.Local) else store.value)

    def _branches(self, statement: ir.If, untold: Untold, deciding: list[_Secret]) -> None:
        # That there was a card to choose is no secret.
        tested = [each for each in self._use(statement.test, untold) if each.part is None]
        is_offer = any(isinstance(each, ir.Ask) for each in statement.then)
        tested = [each for each in tested if not (each.is_card and is_offer)]
        ends = []
        for at, block in enumerate(blocks_of(statement)):
            inner = untold.copy()
            branch = self._derived((id(statement), at), tested, inner)
            for each in branch:
                each.is_branch = True
            if self._block(block, inner, branch or deciding):
                ends.append({each: asked for each, asked in inner.items() if each not in branch})
        untold.clear()
        for end in ends:
            untold.update({each: asked | untold.get(each, frozenset()) for each, asked in end.items()})

    def _loop(self, loop: ir.While | ir.ForEach, untold: Untold, deciding: list[_Secret]) -> None:
        was_repeating = self._is_repeating
        listed = self._use(loop.source, untold) if isinstance(loop, ir.ForEach) else []
        for is_again in (False,) if was_repeating else (False, True):
            self._is_repeating = was_repeating or is_again
            if isinstance(loop, ir.ForEach):
                # To tell one item is not to tell the rest.
                if listed and any(map(self._may_ask, statements(loop.body))):
                    self._note_use(listed, untold, loop.source)
                self._names[loop.item] = set(self._derived(id(loop), listed, untold))
            else:
                self._use(loop.test, untold)
            self._block(loop.body, untold, deciding)
        self._is_repeating = was_repeating

    def _may_ask(self, statement: ir.Stmt) -> bool:
        if isinstance(statement, ir.Call):
            return any(self.summaries[each].askers for each in self.flow.code.targets(statement.routine))
        return isinstance(statement, ir.Ask | ir.CarryOut)

    def _simple(self, statement: ir.Stmt, untold: Untold, deciding: list[_Secret]) -> None:
        match statement:
            case ir.Assign(local=local, value=ir.Prim(op=Op.UNSEAL, args=(sealed, _, chooser), detail=True)):
                for answer in closure(self.flow.inputs(sealed), self.flow.data) & self.flow.asks.keys():
                    self._answered(self.flow.asks[answer], local, self.flow.same(chooser), untold)
            case ir.Assign(local=local, value=ir.Prim(op=Op.UNSEAL)):
                self._names[local] = set()
            case ir.Assign(local=local, value=value):
                made = self._use(value, untold)
                if local in self.flow.reassigned:
                    made += self._derived(id(statement), deciding, untold)
                is_replaced = local not in self.flow.reassigned or not deciding
                self._names[local] = {*made, *(() if is_replaced else self._names.get(local, ()))}
            case ir.Ask():
                self._ask(statement, untold)
            case ir.Call():
                self._call(statement, untold)
            case ir.CarryOut():
                asks = any(self.summaries[block].askers for block in statement.blocks)
                self._asking({self.flow.same(statement.actor)} if asks else set(), untold)
            case ir.Return(value=ir.Expr() as value):
                self.summary.gives.update(each for each in self._use(value, untold) if each.part is None)
            case _:
                values = statement.wording.values if isinstance(statement, ir.Note) else children(statement)
                for each in values:
                    if isinstance(each, ir.Expr):
                        self._use(each, untold)
                is_change = isinstance(statement, ir.Store) and is_open(statement.field)
                shown = self.parts.shown_by(statement, self.routine)
                if shown or is_change or is_told(statement):
                    self._tell(shown, untold)

    def _ask(self, ask: ir.Ask, untold: Untold) -> None:
        chooser = self.flow.same(ask.chooser)
        shown = self._use(ask.options, untold) + [
            each for gap in ask.details for each in self._use(gap, untold)
        ]
        for each in shown:
            if each.keeper is None and not each.is_card and not self.has_rivals:
                untold.pop(each, None)
        self._asking({chooser}, untold)
        self._names[ask.answer] = set()
        # The runtime knows that an answer is secret for as long as it is sealed.
        if not ask.site.sealed:
            self._answered(ask, ask.answer, chooser, untold)

    def _answered(self, ask: ir.Ask, name: ir.Local, chooser: ir.Expr, untold: Untold) -> None:
        flow = self.flow
        # Partners may talk, unless the rules set one player against another by name.
        is_player = chooser.type.kind is flow.program.declared.kind("Player") and not isinstance(
            chooser, ir.Read
        )
        if self.has_rivals or is_player:
            is_card = HANDS in closure(flow.offered[ask.answer], flow.data)
            secret = self._made.setdefault(
                id(ask), _Secret(frozenset([ask.answer]), chooser, is_card=is_card)
            )
            self._names[name], untold[secret] = {secret}, frozenset()

    def _call(self, call: ir.Call, untold: Untold) -> None:
        secrets = {id(arg): self._use(arg, untold) for arg in call.args}
        results: set[_Secret] = set()
        for target in self.flow.code.targets(call.routine):
            summary, given = self.summaries[target], arguments(call, target)
            outer: dict[Asker, Asker] = {param: self.flow.same(arg) for param, arg in given.items()}
            for param, askers in summary.holds.items():
                for each in secrets.get(id(given.get(param)), ()):
                    self._hold(each, {_outside(asker, outer) for asker in askers}, given[param])
            if summary.shows:
                self._tell([given[each] for each in summary.tells if each in given], untold)
            self._asking({_outside(asker, outer) for asker in summary.askers}, untold)
            for each in summary.gives if call.results else ():
                made = _Secret(each.sources, _outside(each.keeper, outer), is_card=each.is_card)
                results.add(self._made.setdefault((id(call), each.sources), made))
        untold.update(dict.fromkeys(results, frozenset()))
        for result in call.results:
            self._names[result] = results | self._names.get(result, set())

    def _asking(self, askers: set[Asker], untold: Untold) -> None:
        self.summary.askers |= askers
        for each in untold if askers else ():
            untold[each] |= askers
            if each.is_branch and not each.is_card and _is_kept_from(each, askers):
                # One branch that asks is told apart from the others by its asking.
                self._silent[each.sources].add(each)
                self.held |= each.sources if len(self._silent[each.sources]) > 1 else set()

    def _tell(self, values: list[ir.Expr], untold: Untold) -> None:
        self.summary.shows |= not self.summary.askers
        told = [
            each for value in values if isinstance(value, ir.Local) for each in self._names.get(value, ())
        ]
        for each in (*told, *(each for each in untold if each.is_branch)):
            if untold.pop(each, None) == frozenset() and each.part is not None:
                self.summary.tells.add(each.part)

    def _use(self, value: ir.Expr, untold: Untold) -> list[_Secret]:
        """Gives the untold secrets that the value is made from."""
        found: list[_Secret] = []
        for vertex in self.flow.inputs(value):
            if isinstance(vertex, ir.Local):
                named = [each for each in self._names.get(vertex, ()) if each in untold]
                self._note_use(named, untold, vertex)
                found += named
            elif isinstance(vertex, int | str | Field):
                made = _Secret(frozenset([vertex]), is_card=vertex in (HANDS, DECKS))
                found.append(self._made.setdefault((id(value), vertex), made))
                untold[found[-1]] = frozenset()
        return found

    def _note_use(self, secrets: list[_Secret], untold: Untold, holder: ir.Expr) -> None:
        for each in secrets:
            self._hold(each, untold.get(each, ()), holder)

    def _hold(self, secret: _Secret, askers: Iterable[Asker], holder: ir.Expr) -> None:
        if secret.part is not None:
            self.summary.holds.setdefault(secret.part, set()).update(askers)
        elif _is_kept_from(secret, askers):
            is_followed = secret.is_card and (
                holder.type.tag is Tag.RECORD or self.flow.may_hide(holder.type)
            )
            is_followed |= secret.sources == {HANDS} and holder in self._picking
            self.held |= set() if is_followed else secret.sources

    def _derived(self, key: object, secrets: list[_Secret], untold: Untold) -> list[_Secret]:
        """Secrets with the same sources, which are told apart from them."""
        made = [
            self._made.setdefault(
                (key, each.sources, each.part), _Secret(each.sources, each.keeper, each.part, each.is_card)
            )
            for each in secrets
        ]
        untold.update(dict.fromkeys(made, frozenset()))
        return made


def _is_kept_from(secret: _Secret, askers: Iterable[Asker]) -> bool:
    return any(asker is None or asker != secret.keeper for asker in askers)


def _outside(asker: Asker, outer: dict[Asker, Asker]) -> Asker:
    return asker if isinstance(asker, ir.Const) else outer.get(asker)
