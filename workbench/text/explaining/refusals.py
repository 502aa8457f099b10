"""Why a menu left something out."""

from rulewright.compiler.api.rules import Op, Step, free_locals, ir, statements
from rulewright.runtime import State, UsageError
from rulewright.runtime.reasons import withheld_from
from rulewright.runtime.tracing import Withheld, named_in

from .conditions import UNSEEN, Conditions, Finding
from .explanation import Explanation, sentence
from .spots import UNWORKABLE
from .viewpoint import Viewpoint


def why_not(state: State, seat: int | None, label: str) -> Explanation:
    """For one of the labels that `withheld_from` gives."""
    view = Viewpoint(state, seat)
    withheld = withheld_from(view.state, view.seat).get(label)
    if withheld is None or view.state.decision is None:
        raise UsageError("That is not among the things that are unavailable.")
    named = named_in(withheld.names, view.seat)
    secrets = view.schema.secrets
    if view.seat is not None and secrets is not None and secrets.holders:
        # A name may hold another seat's secret. What the label shows is known.
        named = {
            name: value for name, value in named.items() if name == "actor" or value in withheld.label.values
        }
    player, actor = view.state.setup.seats[view.state.decision.player], named.get("actor", 0)
    view.you = {actor if actor and view.state.controller[actor] in (0, player) else player}
    found = _finding(view, withheld, named)
    return Explanation(sentence(found.text), found.sources)


def _finding(view: Viewpoint, withheld: Withheld, named: dict[str, object]) -> Finding:
    conditions = Conditions(view)
    if action := next((each for each in view.book.program.actions if each.key == withheld.action), None):
        own = (*action.spoken_params, *filter(None, [action.allowed.actor]))
        return conditions.refusal(action, {each: named[each.name] for each in own if each.name in named})
    assert withheld.line is not None
    test = next(each for each in view.book.tests_at(withheld.line) if _offers(each))
    names = {each: named[each.name] for each in free_locals((test.test,)) if each.name in named}
    try:
        holds = view.evaluator.value(test.test, names)
    except UNWORKABLE:
        # With an `otherwise`, the seat can't tell which way the test went.
        return UNSEEN if test.otherwise else conditions.unmet(Step(test, False, names))
    step = Step(test, holds, names)
    return (conditions.settled(step) if holds else None) or conditions.unmet(step)


def _offers(test: ir.If) -> bool:
    return any(isinstance(each, ir.Do) and each.op is Op.APPEND for each in statements((test,)))
