"""Splits each `for each ..., at once` into a loop that only asks, and a loop that does the rest.

The first is a slice of the block: its choices and what they need. It seals each answer, and each value and
test that it works out, in a list. The second has the block's own shape, and unseals them in the same order.
"""

from functools import partial

from attrs import Factory, define, evolve

from rulewright.dsl.diagnostics import Mistake, Report
from rulewright.dsl.source import Span

from .. import ir
from ..ir.ops import Op
from ..ir.signatures import State
from ..ir.walk import (
    Node,
    assigned_in,
    bound_by,
    breaks_out,
    contains,
    contains_chance,
    is_a_move,
    is_do,
    is_prim,
    locals_in,
    nodes,
    rewrite_statements,
    statements,
    substitute,
)
from ..model import Field, types
from ..model.types import NUMBER, TRUTH, Tag
from .blocks import Blocks

# What one statement may change and another may read.
Part = ir.Local | Field | State
# The parts that are not up to date until the second loop, each with the line that changes it.
Stale = dict[Part, ir.Stmt]


def split_choices(blocks: Blocks, report: Report) -> bool:
    """Gives whether there was any such loop."""

    def split(routine: ir.Routine, node: Node) -> Node:
        if isinstance(node, ir.Hold) and node.body and _is_sealing(node.body[0]):
            opening, loop, closing = node.body
            assert isinstance(loop, ir.ForEach)
            found = blocks.found[routine]
            before = found[: next(at for at, each in enumerate(found) if each is opening)]
            outer = {*routine.params, *(each for each in before if isinstance(each, ir.Local))}
            with report.attempt():
                return evolve(node, body=(opening, *_split(loop, outer, blocks), closing))
        return node

    routines = blocks.holding(_is_sealing, ir.Do)
    for routine in routines:
        blocks.rewrite_statements(routine, partial(split, routine))
    return bool(routines)


def _is_sealing(node: Node) -> bool:
    return is_do(node, Op.SEALING)


def _split(loop: ir.ForEach, outer: set[ir.Local], blocks: Blocks) -> ir.Body:
    """`outer` has the names that were made outside the loop."""
    if not contains(loop.body, ir.Ask):
        hint = "Write its `chooses` or `may` lines here, and not inside an action that it does."
        hint += "\nIf nobody chooses, put the loop under `simultaneously:`."
        raise Mistake("placement", "This block has no choice of its own to make at once.", loop.span, hint)
    try:
        return _Splitter(loop, outer, blocks, acts_in_private=False).loops()
    except Mistake:
        return _Splitter(loop, outer, blocks, acts_in_private=True).loops()


@define
class _Envelope:
    """The values that one name takes, in order, and how many of them have been taken out."""

    values: ir.Local
    opened: ir.Local
    lines: list[ir.Stmt] = Factory(list)


class _Splitter:
    """If it `acts_in_private`, an item changes its own secrets while it chooses."""

    def __init__(self, loop: ir.ForEach, outer: set[ir.Local], blocks: Blocks, acts_in_private: bool) -> None:
        self.loop, self.blocks, self.acts_in_private = loop, blocks, acts_in_private
        self.item = loop.item
        self.keeper: ir.Expr = loop.item if loop.item.type.tag is Tag.THING else ir.NOBODY
        self.outer = outer
        self.envelopes: list[tuple[ir.Local, _Envelope]] = []
        # The names that hold only what came out of the item's own secret piles.
        self.private: set[ir.Local] = set()
        # Until a choice that may be declined, the size of a pile tells nothing of the answers.
        self.counts_are_open = True

    def loops(self) -> ir.Body:
        span, body = self.loop.span, self.loop.body
        first = next(at for at, each in enumerate(body) if contains([each], ir.Ask))
        # What comes before every choice, such as drawing a card, is done for all before anybody is asked.
        start = max((at + 1 for at in range(first) if not self._is_quiet(body[at])), default=0)
        preparing, prepared = list(body[:start]), list[ir.Stmt]()
        for local in dict.fromkeys(each.local for each in body[:start] if isinstance(each, ir.Assign)):
            if local not in self.outer:
                sealing, unsealing = self._sealed(local, span)
                preparing, prepared = [*preparing, *sealing], [*prepared, *unsealing]
        asking, doing = self._block((*prepared, *body[start:]), {}, set(), False)
        passes = self._without_unread([tuple(preparing), asking, doing])
        items = ir.Local(self.loop.source.type, "choosing")
        read = set(locals_in([statement for each in passes for statement in each]))
        emptied = (
            ir.Assign(span, each, ir.blank(each.type))
            for _, envelope in self.envelopes
            for each in (envelope.values, envelope.opened)
            if envelope.values in read
        )
        loops = [ir.ForEach(span, self.item, items, each) for each in passes if each]
        return (ir.Assign(span, items, self.loop.source), *emptied, *map(self._apart, loops))

    def _apart(self, loop: ir.ForEach) -> ir.Stmt:
        """Gives the loop names of its own, so that analyses don't mix up the loops."""
        shared = {each for _, envelope in self.envelopes for each in (envelope.values, envelope.opened)}
        own = assigned_in([loop]) - self.outer - shared
        renamed: ir.Stmt = substitute(loop, {each: ir.Local(each.type, each.name) for each in own})
        return renamed

    def _block(
        self, body: ir.Body, stale: Stale, defined: set[ir.Local], asks_later: bool
    ) -> tuple[ir.Body, ir.Body]:
        """Gives the statements of each loop. Updates `stale`."""
        last = max((at for at, each in enumerate(body) if contains([each], ir.Ask)), default=-1)
        asking, doing, defined = list[ir.Stmt](), list[ir.Stmt](), defined.copy()
        for at, statement in enumerate(body):
            if asks_later or at <= last:
                early, late = self._statement(statement, stale, defined, asks_later or at < last)
            else:
                early, late = (), (statement,)
            asking += early
            doing += late
            defined |= _always_set(statement)
        return tuple(asking), tuple(doing)

    def _statement(
        self, statement: ir.Stmt, stale: Stale, defined: set[ir.Local], asks_later: bool
    ) -> tuple[ir.Body, ir.Body]:
        span, steers = statement.span, contains([statement], ir.Ask) or breaks_out((statement,))
        match statement:
            case ir.Break():
                return (statement,), (statement,)
            case ir.Do(op=Op.IN_FULL):
                return (), ()
            case _ if _is_idle(statement):
                return (), (statement,)
            case ir.Ask():
                self._require_fresh(statement, stale, span)
                self._note_private(statement.answer, statement.options)
                self.counts_are_open &= not (statement.site.decline or statement.site.labels)
                sealing, unsealing = self._sealed(statement.answer, span, statement.chooser)
                return (evolve(statement, site=evolve(statement.site, sealed=True)), *sealing), unsealing
            case ir.Assign(local=local, value=ir.Local() | ir.Const()) if self._is_early(statement, stale):
                self._note_private(local, statement.value)
                return (statement,), (statement,)
            case _ if not steers and self._is_early(statement, stale):
                if isinstance(statement, ir.Assign):
                    self._note_private(statement.local, statement.value)
                changed, lasting = self._changed_by(statement), defined | _always_set(statement)
                pairs = [
                    self._sealed(each, span) for each in locals_in([statement]) if each in changed & lasting
                ]
                sealed, unsealed = ([line for pair in pairs for line in pair[side]] for side in (0, 1))
                return (statement, *sealed), tuple(unsealed)
            case ir.If() | ir.While() | ir.ForEach() | ir.Hold() if steers or self._can_steer(
                statement, stale
            ):
                return self._compound(statement, stale, defined, asks_later)
            case _ if self.acts_in_private and self._is_private(statement, stale):
                return (statement,), ()
        cause = self._cause(statement, stale) if self._is_quiet(statement) else None
        stale.update(dict.fromkeys(self._changed_by(statement) - stale.keys(), cause or statement))
        return (), (statement,)

    def _compound(
        self,
        statement: ir.If | ir.While | ir.ForEach | ir.Hold,
        stale: Stale,
        defined: set[ir.Local],
        asks_later: bool,
    ) -> tuple[ir.Body, ir.Body]:
        span = statement.span
        if isinstance(statement, ir.Hold):
            asking, doing = self._block(statement.body, stale, defined, asks_later)
            return asking, (evolve(statement, body=doing),)
        if not isinstance(statement, ir.If):
            # A later turn of a loop starts as an earlier one ended.
            self._block(statement.body, stale, defined, True)
        head = _head_of(statement)
        self._require_fresh(head, stale, span)
        name = ir.Local(head.type, "holds" if head.type == TRUTH else "listed")
        sealing, unsealing = self._sealed(name, span)
        openings = (ir.Assign(span, name, head), *sealing), unsealing
        if isinstance(statement, ir.If):
            other = stale.copy()
            then = self._block(statement.then, stale, defined, asks_later)
            otherwise = self._block(statement.otherwise, other, defined, asks_later)
            stale.update(other | stale)
            sides = [(*openings[at], ir.If(span, name, then[at], otherwise[at])) for at in (0, 1)]
        elif isinstance(statement, ir.ForEach):
            self._note_private(statement.item, head)
            bodies = self._block(statement.body, stale, defined, True)
            sides = [(*openings[at], evolve(statement, source=name, body=bodies[at])) for at in (0, 1)]
        else:
            bodies = self._block(statement.body, stale, defined, True)
            leaving = ir.If(span, ir.negated(name), (ir.Break(span),))
            sides = [(ir.While(span, ir.YES, (*openings[at], leaving, *bodies[at])),) for at in (0, 1)]
        return sides[0], sides[1]

    def _sealed(self, local: ir.Local, span: Span, chooser: ir.Expr | None = None) -> tuple[ir.Body, ir.Body]:
        """The lines that put the name's value away, and those that take it out. An answer has a `chooser`."""
        values = ir.Local(types.list_of(local.type), f"sealed {local.name}")
        opened = ir.Local(NUMBER, f"opened {local.name}")
        sealing = (ir.Assign(span, values, ir.with_item(values, local)),)
        value = ir.Prim(local.type, Op.UNSEAL, (values, opened, chooser or self.keeper), chooser is not None)
        unsealing = (
            ir.Assign(span, local, value),
            ir.Assign(span, opened, ir.numeric(Op.ADD, opened, ir.number(1))),
        )
        self.envelopes.append((local, _Envelope(values, opened, [*sealing, *unsealing])))
        return sealing, unsealing

    def _without_unread(self, passes: list[ir.Body]) -> list[ir.Body]:
        """Seals only what the last loop reads."""
        inside = nodes(passes[-1])
        mentions = [each for each in inside if isinstance(each, ir.Local)]
        for each in inside:
            if isinstance(each, ir.Assign):
                mentions.remove(each.local)
        in_first = set(locals_in(passes[0]))
        unread = {
            id(line)
            for local, envelope in self.envelopes
            if local not in mentions and envelope.values not in in_first
            for line in envelope.lines
        }
        return [rewrite_statements(each, lambda line: () if id(line) in unread else line) for each in passes]

    def _is_quiet(self, statement: ir.Stmt) -> bool:
        """Whether it does nothing that is left once the block is over."""
        inside = statements((statement,))
        return not contains_chance(statement) and all(_is_idle(each) or self._names(each) for each in inside)

    def _names(self, statement: ir.Stmt) -> bool:
        if isinstance(statement, ir.Assign):
            return statement.local not in self.outer
        is_listing = is_do(statement, Op.APPEND)
        return is_listing or isinstance(statement, ir.If | ir.While | ir.ForEach | ir.Break)

    def _is_early(self, statement: ir.Stmt, stale: Stale) -> bool:
        only_names = all(map(self._names, statements((statement,)))) and not contains_chance(statement)
        return only_names and stale.keys().isdisjoint(self._read_by(statement))

    def _can_steer(self, statement: ir.If | ir.While | ir.ForEach | ir.Hold, stale: Stale) -> bool:
        """Whether the first loop can go into it, and has a reason to."""
        if isinstance(statement, ir.Hold | ir.While):
            return False
        head = _head_of(statement)
        return not contains_chance(head) and stale.keys().isdisjoint(self._read_by(head))

    def _require_fresh(self, needed: Node, stale: Stale, span: Span) -> None:
        hint = "Make every choice first, and do this after the last. Or split the loop in two."
        if contains_chance(needed):
            hint = "Roll on a line of its own with `let`, before the block's first choice."
            raise Mistake("placement", "Chance can't be part of a choice that is made at once.", span, hint)
        if blamed := self._cause(needed, stale):
            message = "Others could see this happen, so it must wait until all have chosen."
            if contains_chance(blamed):
                message = "Chance can't come between choices that are made at once."
            raise Mistake("placement", message, blamed.span, hint, [("But this depends on it.", span)])

    def _cause(self, reader: Node, stale: Stale) -> ir.Stmt | None:
        """The line that it would have to wait for."""
        read = self._read_by(reader)
        return next((line for part, line in stale.items() if part in read), None)

    def _is_private(self, statement: ir.Stmt, stale: Stale) -> bool:
        if contains_chance(statement) or not stale.keys().isdisjoint(self._read_by(statement)):
            return False
        if isinstance(statement, ir.Store):
            return "hidden" in statement.field.flags and statement.owner is self.item
        if is_a_move(statement) and self.counts_are_open:
            return self._is_own(statement.args[0]) and self._is_own_pile(
                statement.args[1], "hidden", "secret"
            )
        return False

    def _note_private(self, local: ir.Local, value: ir.Expr) -> None:
        if self._is_own(value):
            self.private.add(local)
        else:
            self.private.discard(local)

    def _is_own(self, things: ir.Expr) -> bool:
        """Whether they all lie in the item's secret piles."""
        match things:
            case ir.Prim(op=Op.CONTENTS, args=(pile,)):
                return self._is_own_pile(pile, "secret")
            case ir.Prim(op=Op.JOIN | Op.LIST, args=args):
                return all(map(self._is_own, args))
            case ir.Prim(args=(first, *_)) | ir.Query(source=first) if things.op is not Op.EACH:
                return self._is_own(first)
            case ir.Const(value=value):
                return not value
        return things in self.private

    def _is_own_pile(self, pile: ir.Expr, *sights: str) -> bool:
        return (
            isinstance(pile, ir.Read) and pile.owner is self.item and not pile.field.flags.isdisjoint(sights)
        )

    def _reached(self, root: Node) -> list[Node]:
        """Its nodes, and those of all that it calls."""
        own = nodes([root])
        routines = self.blocks.reached_from(self.blocks.called_in(own))
        inner = (node for routine in routines for node in self.blocks.found.get(routine, ()))
        return [*own, *(node for node in inner if not isinstance(node, ir.Local))]

    def _read_by(self, root: Node) -> set[Part]:
        read: set[Part] = set()
        for node in self._reached(root):
            if isinstance(node, ir.Local | ir.Read):
                read.add(node.field if isinstance(node, ir.Read) else node)
            elif isinstance(node, ir.Prim) and not is_prim(node, Op.OPTIONS, Op.AS_SEEN_BY):
                read |= node.op.reads & {State.PLACES}
        return read

    def _changed_by(self, root: ir.Stmt) -> set[Part]:
        changed: set[Part] = {*assigned_in([root])}
        for node in self._reached(root):
            if isinstance(node, ir.Store):
                changed.add(node.field)
            elif isinstance(node, ir.Do):
                changed |= node.op.writes & {State.PLACES}
        listing = (each for each in statements((root,)) if is_do(each, Op.APPEND))
        return changed.union(*(locals_in(each.args[:1]) for each in listing))


def _is_idle(statement: ir.Stmt) -> bool:
    return isinstance(statement, ir.Mark) or is_do(statement, Op.DECLINE, Op.IN_FULL)


def _head_of(statement: ir.If | ir.While | ir.ForEach) -> ir.Expr:
    return statement.source if isinstance(statement, ir.ForEach) else statement.test


def _always_set(statement: ir.Stmt) -> set[ir.Local]:
    if isinstance(statement, ir.If):
        one, other = (set().union(*map(_always_set, each)) for each in (statement.then, statement.otherwise))
        return one & other
    return set() if isinstance(statement, ir.ForEach) else set(bound_by(statement))
