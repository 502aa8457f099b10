"""Combines the secrecy analyses: what in a game is secret, and what the runtime must be told of it."""

from attrs import Factory, define

from ... import ir
from ...ir.code import Code
from ...ir.graphs import reachable
from ...ir.ops import Op
from ...ir.walk import Node, is_prim, locals_in, nodes, statements
from ...memo import per_object
from ...model import Field
from ...stages.wired import Wired
from .flow import DECKS, HANDS, DataFlow, Vertex, bare, closure, is_open, reversed_edges
from .held_values import held_sources
from .secret_choosers import SecretChoosers
from .visibility import Visibility


@define
class Secrecy:
    """The module's `Secrets`, if it `is_kept`; see the runtime's schema."""

    is_kept: bool = False
    drawn: list[Field] = Factory(list)
    sets: list[Field] = Factory(list)
    names: set[ir.Local] = Factory(set)
    holders: set[ir.Routine] = Factory(set)
    with_cards: bool = False
    outlasts_names: bool = False
    sifts_hands: bool = False
    remembers_cards: bool = False
    beyond_fields: bool = False
    inspected: tuple[int, ...] = ()
    # For each hidden field that is only dealt out from a shuffled list, the field that keeps that list.
    pools: dict[Field, Field] = Factory(dict)


class SecrecyAnalysis:
    """`sources` are the rolls and answers that a sample draws afresh."""

    def __init__(self, program: Wired, code: Code) -> None:
        self.flow = flow = DataFlow(program, code)
        self.parts = Visibility(flow, code)
        self.seats = SecretChoosers(flow, code)
        self.has_rivals = any(check.keyword == "wins" for check in program.checks)
        held = held_sources(flow, self.parts, code, self.has_rivals)
        origins = {*flow.asks, *flow.rolls, HANDS, DECKS}
        behind = {each: closure([each], flow.data, flow.control) for each in program.fields if each.is_hidden}
        drawn = [field for field, sources in behind.items() if not origins.isdisjoint(sources)]
        # The others may work out a secret that only open deeds change, but must not be handed it.
        worked_out = (
            each for each in behind if ("secret" in each.flags or each.is_stance) and flow.stores[each]
        )
        drawn += [each for each in worked_out if each not in drawn]
        self.dealt = [field for field in drawn if self._is_dealt(field)]
        filtered = [answer for answer, ask in flow.asks.items() if self._sifts_a_hand(ask)]
        is_kept = bool(held or self.seats.veiled or filtered or drawn != self.dealt or self._veils(code))
        sealed = [answer for answer, ask in flow.asks.items() if ask.site.sealed]
        inspected = self._inspected(code)
        remembers_cards = bool(filtered or inspected) or self._tells_of_hands(code)
        is_kept |= bool(sealed) or remembers_cards
        self.sources = held.union(*(behind[field] for field in drawn)) & origins
        # The runtime knows when a chooser is in fact a secret.
        self.secret_answers = self.sources & flow.asks.keys()
        self.sources |= {answer for answer, ask in flow.asks.items() if id(ask) in self.seats.veiled}
        with_cards = not {HANDS, DECKS}.isdisjoint(closure(self.sources, flow.data, flow.offered))
        with_cards |= bool(self.seats.veiled) and self.seats.by_hand
        # What the runtime follows by itself, a card out of sight, need not be grafted.
        onward = reversed_edges(flow.data, flow.control)
        names = closure([*self.sources - {HANDS, DECKS}, *held, *drawn, *sealed], onward)
        holding = closure(held & origins, onward)
        self.secrecy = Secrecy(
            is_kept,
            drawn,
            [field for field in drawn if self._is_a_set(field) and not field.is_stance],
            {each for each in names if isinstance(each, ir.Local) and not flow.may_hide(each.type)},
            {each for each in code if holding and not holding.isdisjoint(locals_in(code[each]))},
            with_cards,
            self._stores_any(holding, code),
            bool(filtered),
            remembers_cards,
            bool(held or flow.positions),
            inspected,
        )

    def pool_of(self, store: ir.Store) -> ir.Local | None:
        """The shuffled list of numbers that this deals one of."""
        match bare(store.value):
            case ir.Prim(op=Op.ITEM, args=args):
                for each in args:
                    made = self.flow.only.get(each) if isinstance(each, ir.Local) else None
                    if is_prim(made, Op.SHUFFLED) and made.type.shape == "*number":
                        assert isinstance(each, ir.Local)
                        return each
        return None

    def _is_dealt(self, field: Field) -> bool:
        flow = self.flow
        pools = [self.pool_of(store) for store in flow.stores[field]]
        if None in pools or not field.flags.isdisjoint(("lasting", "shared")) or "per" in field.options:
            return False
        if field.unless is None or "secret" in field.flags:
            return False
        shuffles = {id(flow.only[pool]) for pool in pools if pool}
        return closure([field], flow.data) & {*flow.asks, *flow.rolls, HANDS, DECKS} <= shuffles

    def _is_a_set(self, field: Field) -> bool:
        """Whether a secret decides only who gets which value, and not which values there are."""
        flow = self.flow
        values = closure(flow.inputs(*(store.value for store in flow.stores[field])), flow.data)
        rolls = (flow.rolls[each].op for each in values if each in flow.rolls)
        is_rolled = any(op in (Op.RANDOM_NUMBER, Op.ROLL) for op in rolls)
        constants = {store.value for store in flow.stores[field] if isinstance(store.value, ir.Const)}
        deciding = closure([*flow.control[field], *values], flow.control) if len(constants) != 1 else values
        return not is_rolled and flow.asks.keys().isdisjoint(deciding)

    def _sifts_a_hand(self, ask: ir.Ask) -> bool:
        """Whether the options, and not just their names, would be others with another hand."""
        flow = self.flow
        offered = closure(flow.offered[ask.answer], flow.data)
        if HANDS not in offered:
            return False
        whole: ir.Expr = ask.options
        while isinstance(whole := flow.only.get(whole, whole), ir.Prim) and whole.op in (
            Op.OPTIONS,
            Op.OR_DECLINE,
        ):
            whole = whole.args[0]
        is_plain = is_prim(whole, Op.CONTENTS)
        held = whole.type.item.kind if whole.type.item else None
        return not is_plain or (held is not None and held.has_copies())

    def _stores_any(self, holding: set[Vertex], code: Code) -> bool:
        """Whether an internal field, or a rule that lasts a while, may keep one of them."""
        running = {action.running for action in self.flow.program.actions}
        return bool(holding) and any(
            not (is_open(each.field) or each.field.is_hidden or each.field in running)
            and not holding.isdisjoint(self.flow.inputs(each.value))
            for each in code.of_class(ir.Store)
        )

    def _tells_of_hands(self, code: Code) -> bool:
        """Whether a rule looks into a hand that has not just been revealed, or shows one to some seats."""
        flow = self.flow
        has_hands = any("secret" in each.flags and not each.is_hidden for each in flow.program.fields)
        if not has_hands or flow.program.declared.players.stop <= 2:
            return False
        for routine in code:
            for node in code.nodes(routine):
                match node:
                    case ir.Do(op=Op.REVEAL, args=(ir.Prim(op=Op.CONTENTS),)):
                        break
                    case ir.Do(op=Op.SHOW | Op.PASS_ALONG):
                        return True
                    case ir.Query() | ir.Read() | ir.Apply() | ir.Prim(op=Op.IN | Op.EQ | Op.NE):
                        if HANDS in flow.inputs(node):
                            return True
        return _reshuffles(code)

    def _inspected(self, code: Code) -> tuple[int, ...]:
        declared, looked_into = self.flow.program.declared, set[Field | None]()
        first = declared.kind("Thing").end

        def field_of(pile: ir.Expr) -> Field | None:
            pile = self.flow.only.get(pile, pile)
            if isinstance(pile, ir.Const) and pile.value >= first:
                field: Field = declared.piles[pile.value - first][0]
                return field
            return pile.field if isinstance(pile, ir.Read) else None

        shuffled = {field_of(each.args[0]) for each in code.of_class(ir.Do) if each.op is Op.SHUFFLE}
        unshuffled = {field for field, _ in declared.piles if "hidden" in field.flags} - shuffled
        users = (each for each in code if _touches_piles(code.nodes(each))) if unshuffled else ()
        for node in (each for routine in users for each in code.nodes(routine)):
            match node:
                case ir.Query() | ir.Read() | ir.Apply() | ir.Prim(op=Op.IN | Op.EQ | Op.NE):
                    inside = nodes([node]) if DECKS in self.flow.inputs(node) else ()
                    looked_into.update(
                        field_of(each.args[0]) for each in inside if is_prim(each, Op.CONTENTS)
                    )
        fields = looked_into & unshuffled
        return tuple(
            at for at, (field, _) in enumerate(declared.piles, declared.linked(first)) if field in fields
        )

    def _veils(self, code: Code) -> bool:
        lines = ((line, each) for each in code if self.parts.veiled[each] for line in code[each])
        return any(
            not self.parts.veiled[routine].isdisjoint(self.flow.inputs(*line.wording.values))
            for line, routine in lines
            if isinstance(line, ir.Note) and self.parts.is_own_line(line, routine)
        )

    def ambient(self, vertex: Vertex) -> set[Vertex]:
        """The secrets that a value of the game looks at by itself."""
        return {
            each
            for each in closure([vertex], self.flow.data, self.flow.control)
            if isinstance(each, str | Field)
        }


@per_object
def _touches_piles(found: list[Node]) -> bool:
    return any(is_prim(node, Op.CONTENTS) for node in found)


def _reshuffles(code: Code) -> bool:
    """Whether a pile may be shuffled after the deal. The cards that went into it are then in no hand."""
    loops = (
        each for routine in code for each in code.nodes(routine) if isinstance(each, ir.While | ir.ForEach)
    )
    repeated = [each for loop in loops for each in statements(loop.body)]
    called = [
        target for each in repeated if isinstance(each, ir.Call) for target in code.targets(each.routine)
    ]
    repeated += (
        each for routine in reachable(called, code.calls.__getitem__) for each in statements(code[routine])
    )
    return any(isinstance(each, ir.Do) and each.op is Op.SHUFFLE for each in repeated)
