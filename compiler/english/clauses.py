"""Renders the clauses of a rule."""

from rulewright.dsl.tree import Line, keys_of

from ..declare.rules import CLAUSE_OPENINGS, is_hint
from .expressions import Renderer
from .grammar import (
    Aside,
    Clause,
    Logic,
    Noun,
    Part,
    denied,
    words,
)
from .layout import Step, StepsOf
from .options import event_at, option_of, told_parts, with_options
from .patterns import words_outside

_MODIFIERS = {
    "set it to": "",
    "at least": "never less than",
    "at most": "never more than",
    "add": "increased by",
    "subtract": "reduced by",
    "remove": "",
    "multiply by": "multiplied by",
    "divide by": "divided by",
}


def clause_steps(renderer: Renderer, lines: tuple[Line, ...], steps_of: StepsOf) -> tuple[Step, ...]:
    steps = (_clause(renderer, line, steps_of) for line in lines if not is_hint(line))
    return tuple(step for step in steps if step)


def _clause(renderer: Renderer, line: Line, steps_of: StepsOf) -> Step | None:
    opening = next(each for each in CLAUSE_OPENINGS if line.starts(each))
    run = told_parts(line)[0][len(opening.split()) :]
    if opening == "as soon as":
        steps = steps_of(renderer, line.block)
        if not steps:
            return None
        return Step(with_options(renderer, words(opening, renderer.run(run)), line), steps, ",")
    told = [part for each in line.walk() if not each.starts("say") for part in told_parts(each)]
    event = event_at(renderer, run, words_outside(run, told))
    if opening in ("cannot", "allow"):
        said = event.forbidden(is_allowed=opening == "allow")
    else:
        said = event.value() if opening == "change" else event.happening("would" * (opening == "instead of"))
    inside = renderer.naming(event.names)
    inside = inside.acted_by(event.actor) if event.actor else inside
    terms = [option_of(inside, each) for each in told_parts(line)[1:]]
    if opening in ("cannot", "allow", "change"):
        said = _modifiers(inside, said, line.block, event.is_about_a_list) if opening == "change" else said
        if opening == "change" and terms and len(line.block) > 1:
            # A plain "if" at the end would seem to be about the last modifier only.
            return Step(words(*(part for each in terms for part in (each, ",")), said))
        return Step(words(said, *(part for at, each in enumerate(terms) for part in ("," * bool(at), each))))
    steps = steps_of(inside, line.block)
    if not steps and opening != "instead of":
        return None
    if isinstance(said, Noun):
        when = words("at the start of" if opening == "when" else opening, said)
    else:
        when = words(opening.replace("instead of", "when"), said)
    instead = ["instead"] * (opening == "instead of" and not isinstance(said, Noun))
    whole = words(when, *(part for each in (*terms, *instead) for part in (",", each)))
    return Step(whole, steps or (Step("nothing happens"),), "" if instead else ",")


def _modifiers(renderer: Renderer, value: Part, lines: tuple[Line, ...], is_list: bool) -> Part:
    said: list[Part] = []
    for line in lines:
        opening = next(each for each in _MODIFIERS if line.starts(each))
        run = line.run[len(opening.split()) :]
        amount = renderer.run(run)
        if isinstance(value, Clause):
            said.append(
                {"yes": value, "no": denied(value)}.get(keys_of(run)) or words(value, "just if", amount)
            )
        elif is_list and opening != "set it to":
            said.append(
                Clause(value, "include", (amount, "too" * (opening == "add")), is_denied=opening != "add")
            )
        else:
            rounding = [Aside(("rounded down",))] * (opening == "divide by")
            said.append(Clause(value, "be", (_MODIFIERS[opening], amount, *rounding)))
    return said[0] if len(said) == 1 else Logic(tuple(said), "and")
