"""Renders blocks of statements and clauses as lines of text. Narration, prompts and hints are left out."""

import re
from collections.abc import Iterator

from attrs import evolve, field, frozen

from rulewright.dsl.accessors import PROVENANCES
from rulewright.dsl.tree import Line, Run, find, flatten, keys_of, split, starts
from rulewright.runtime import english

from ..declare.rules import CLAUSE_OPENINGS, is_hint
from ..lower.temporary_rules import is_timer
from ..model import Rule, types
from ..model.types import Type
from ..phrases.reading import Pattern
from .built_ins import shape_of
from .expressions import Renderer
from .grammar import (
    YOU,
    Aside,
    Clause,
    Joined,
    Logic,
    Noun,
    Part,
    Quantity,
    Share,
    Sort,
    Words,
    denied,
    opened,
    quantified,
    words,
)
from .nouns import is_person, item_word, local_noun
from .patterns import Event, words_outside
from .realiser import realised, sentence

_FOR_THE_TABLE = ("asking", "or", "as", *PROVENANCES)
_LONGEST_RUN_ON = 100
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
_LOOPS = {"in chosen order": "in any order", "at once": "choosing in secret and at the same time"}
_PLAIN = {"otherwise": "otherwise", "simultaneously": "all at once", "finally": "whatever happens"}
_WHOEVER_ACTS = Noun("one", after=("acting",))


@frozen
class Text:
    """`style` is "rule" for words made from the rules, "note" for an author's, or "flavour"."""

    words: str
    depth: int = 0
    label: str = ""
    style: str = "rule"
    stand_in: bool = field(default=False, eq=False)


@frozen
class _Step:
    """`joint` is what joins it to its steps when they all fit on one line."""

    part: Part
    steps: tuple["_Step", ...] = ()
    joint: str = ":"
    is_menu: bool = False


def statements(renderer: Renderer, lines: tuple[Line, ...]) -> list[Text]:
    """The block of an effect, an action or a value."""
    return [*_laid_out(_steps(renderer, lines), 0)]


def clauses(renderer: Renderer, lines: tuple[Line, ...]) -> list[Text]:
    return [*_laid_out(_clauses(renderer.acted_by(_WHOEVER_ACTS), lines), 0)]


def rule_text(renderer: Renderer, rule: Rule) -> list[Text]:
    """Its clauses, and then what packs put in their place for a while."""
    said = clauses(renderer, rule.lines)
    for exemption in rule.exemptions:
        when = Joined(tuple(_condition(renderer, word, run) for word, run in exemption.conditions.items()))
        instead = clauses(renderer, exemption.lines)
        then = "this applies instead" if instead else "ignore this rule"
        said.append(Text(sentence(words("but", when, ",", then), ":" if instead else ".")))
        said += [evolve(each, depth=each.depth + 1) for each in instead]
    return said


def _laid_out(steps: tuple[_Step, ...], depth: int) -> Iterator[Text]:
    for step in steps:
        whole = _run_on(step)
        yield Text(sentence(whole) if whole else sentence(step.part, ":"), depth)
        if not whole:
            yield from _laid_out(step.steps, depth + 1)


def _run_on(step: _Step) -> Part | None:
    """The step as one sentence, if that leaves no doubt about what depends on what."""
    if not step.steps:
        return step.part
    if any(each.steps for each in step.steps) or (step.is_menu and len(step.steps) > 1):
        return None
    inner = words(*(part for each in step.steps for part in (", then", each.part)))
    inner = Words(inner.parts[1:])
    is_short = len(step.steps) == 1 or len(realised(inner)) < _LONGEST_RUN_ON
    return words(step.part, step.joint, inner) if is_short else None


def _name_in(line: Line) -> str:
    return (line.run[1].items or line.run[1:2])[0].text


def _uses(name: str, lines: list[Line] | tuple[Line, ...]) -> int:
    heads = (part for top in lines for line in top.walk() if not line.starts("say") for part in _parts(line))
    return sum(item.text == name and item.sort == "word" for head in heads for item in flatten(head))


def _steps(renderer: Renderer, block: tuple[Line, ...], in_menu: bool = False) -> tuple[_Step, ...]:
    steps: list[_Step] = []
    lines = [line for line in block if not line.starts("say")]
    for at, line in enumerate(lines):
        later = lines[at + 1 :]
        if line.starts("let"):
            renderer, said = _let(renderer, line, later)
            steps += [_Step(said)] if said else []
        elif line.starts("as"):
            steps += _acting(renderer, line)
        elif line.starts("option") and len(_parts(line)) == 1 and _label(line.run[1:]) == "“…”":
            inner = _steps(renderer, line.block)
            steps += inner if len(inner) == 1 else [_Step("do all of these", inner)]
        elif line.starts("for each"):
            steps += _for_each(renderer, line, in_menu)
        elif any(item.key in ("choose", "chooses", "may") for item in _parts(line)[0]):
            renderer, step = _choice(renderer, line)
            steps.append(step)
        else:
            step = _step(renderer, line, in_menu)
            is_empty = line.opens and line.run[0].key in ("if", "otherwise") and not step.steps
            # A test that only leads to narration is kept just when an `otherwise` needs it.
            if not is_empty or (later and later[0].starts("otherwise") and _steps(renderer, later[0].block)):
                steps.append(evolve(step, steps=(_Step("do nothing"),)) if is_empty else step)
    return tuple(steps)


def _parts(line: Line) -> list[Run]:
    head, *options = split(line.run) or [line.run]
    return [head, *(each for each in options if each[0].key not in _FOR_THE_TABLE)]


def _with_options(renderer: Renderer, said: Part, line: Line) -> Part:
    options = [part for each in _parts(line)[1:] for part in (",", _option(renderer, each))]
    return words(said, *options) if options else said


def _step(renderer: Renderer, line: Line, in_menu: bool) -> _Step:
    head = _parts(line)[0]
    is_frame = head[0].key in ("if", "otherwise")
    if line.starts("until"):
        inner = _clauses(renderer, line.block)
    elif line.opens and not is_frame and renderer.readings.whole(head):
        # The game's own action is given the block, and may have anyone carry it out.
        inner = _steps(renderer.acted_by(YOU), line.block)
    else:
        inner = _steps(renderer, line.block, in_menu and is_frame)
    takes_comma = is_frame or head[0].key in ("until", "while", "finally", "at")
    return _Step(
        _with_options(renderer, _statement(renderer, head, line), line), inner, "," if takes_comma else ":"
    )


def _statement(renderer: Renderer, run: Run, line: Line) -> Part:
    key, rest = run[0].key, run[1:]
    if keys_of(run) == "if you do":
        return "if you do" if renderer.doer is None and renderer.actor == YOU else "if so"
    if keys_of(run) in _PLAIN:
        return _PLAIN[keys_of(run)]
    if starts(run, "otherwise if"):
        return words("otherwise, if", renderer.run(run[2:]))
    if key == "until" or is_timer(line):
        return _moment(renderer, run)
    if key == "repeat" and len(run) > 2 and not isinstance(times := renderer.run(run[1:-1]), str):
        return words("repeat as many times as", times)
    if key == "option":
        return _label(rest)
    if starts(run, "carry out"):
        return Clause(renderer.doer, "carry", ("out", renderer.run(run[2:])))
    if key == "end":
        return Clause(None, "end", ("the", " ".join(item.text for item in rest)))
    if key == "give":
        reading = renderer.readings.whole(rest)
        if reading and reading.value.type == types.TRUTH and len(rest) > 1:
            return words("it holds just if", renderer.run(rest))
        return {"yes": "it holds", "no": "it does not hold"}.get(keys_of(rest)) or Clause(
            Noun("result"), "be", (renderer.run(rest),)
        )
    leads = {"offer": "", "requires": "only if", "costs": "as a cost,"}
    return words(leads[key], renderer.run(rest)) if key in leads else renderer.run(run)


def _event(renderer: Renderer, run: Run, used: set[str] | None = None) -> Event:
    entry = renderer.readings.at(run)
    assert entry is not None and isinstance(entry[1], Pattern)
    return Event(renderer, entry[1], used or ())


def _moment(renderer: Renderer, run: Run) -> Part:
    """`until the end of turn`, `at the 2nd start of round` or `at the end of the next turn of actor`."""
    of = find(run, "of") + 1
    is_next = run[of].key == "next" and renderer.readings.at(run[of + 1 :]) is not None
    said = _event(renderer, run[of + is_next :]).happening()
    opening, *count, end = (item.span.text.casefold() for item in run[: of - 1])
    is_next |= count in ([], ["next"]) and end == "start"
    nth = [each for each in count if each != "next"] or ["next"] * is_next
    if isinstance(said, Noun):
        said = evolve(said, before=(*nth, *said.before), quantity=Quantity.THE)
        return words(opening, "the", end, "of", said, "from now" * (nth not in ([], ["next"])))
    return words(
        opening.replace("at", ""),
        "just",
        "before" if end == "start" else "after",
        "the",
        *nth or ["next"],
        "time that",
        said,
    )


def _let(renderer: Renderer, line: Line, later: list[Line]) -> tuple[Renderer, Part | None]:
    name, reading = _name_in(line), renderer.readings.whole(line.run[3:])
    of = reading.value.type if reading else types.NUMBER
    noun, said = local_noun(name, of), renderer.run(line.run[3:])
    if reading is None or (reading.phrase and reading.phrase.is_statement):
        action = renderer.readings.at(line.run[3:])
        said = said if action else words(*(item.text for item in line.run[3:]))
        return renderer, words(said, ", and call the result", noun) if _uses(name, later) else said
    is_rolled = any(item.key in ("random", "rolls", "shuffled") for item in flatten(line.run))
    if not _uses(name, later) and not is_rolled:
        return renderer, None
    is_read_at_once = later and later[0].run[0].key not in ("set", "add", "lower", "remove", "while", "until")
    if is_read_at_once and _uses(name, later) == 1 == _uses(name, [evolve(later[0], block=())]):
        return renderer.naming({name: said}), None
    return renderer.naming({name: noun}), words("let", noun, "be", said)


def _acting(renderer: Renderer, line: Line) -> tuple[_Step, ...]:
    if keys_of(line.run) == "as nothing":
        return _steps(renderer.acted_by("nobody"), line.block)
    actor = renderer.run(line.run[1:])
    if isinstance(actor, Noun) and actor.after:
        return (_Step(words("acting as", actor), _steps(renderer.acted_by(YOU), line.block)),)
    return _steps(renderer.acted_by(actor, is_doer=True), line.block)


def _item(renderer: Renderer, name: str, source: Run, quantity: Quantity) -> tuple[Part, Noun]:
    """One or each of a list, and what to call it from then on: "that Enemy", or by its name."""
    reading = renderer.readings.whole(source)
    of: Type = (reading.value.type.element or reading.value.type) if reading else types.NUMBER
    while reading and shape_of(reading) == "reversed _" and quantity is Quantity.A:
        reading = reading.parts[0]
    items = renderer.listed(reading) if reading else renderer.run(source)
    is_spelt_out = isinstance(items, Joined) and quantity is Quantity.EACH
    said = Share(quantity, items) if is_spelt_out else quantified(items, quantity)
    own = local_noun(name, of)
    head = said.head if isinstance(said, Noun) and said.quantity is quantity else item_word(of)
    is_taken = any(
        isinstance(each, Noun) and each.head == head for key, each in renderer.names.items() if key != name
    )
    if head in ("thing", "piece") and isinstance(said, Share | Joined):
        return said, own
    if not is_taken or own.head == head:
        referent = name if of.kind else None
        said = evolve(said, referent=referent) if isinstance(said, Noun) else said
        return said, Noun(head, Quantity.THAT, referent=referent, is_person=is_person(of))
    return words(said, Aside((own,))), own


def _for_each(renderer: Renderer, line: Line, in_menu: bool) -> tuple[_Step, ...]:
    head = _parts(line)[0]
    name, quantity = head[2].text, Quantity.A if in_menu else Quantity.EACH
    each, item = _item(renderer, name, head[4:], quantity)
    body = [inner for inner in line.block if not inner.starts("say")]
    if len(body) == 1 and not body[0].opens and len(_parts(line)) == 1 and _uses(name, body) == 1:
        # "Each Hero draws 1", where the item is simply one of the statement's parts.
        run = _parts(body[0])[0]
        call = renderer.readings.whole(run[body[0].starts("offer") :])
        is_part = call and any(len(part.run) == 1 and part.run[0].text == name for part in call.parts)
        if is_part and len(_parts(body[0])) == 1 and not isinstance(each, Words):
            return _steps(renderer.naming({name: each}), tuple(body), in_menu)
    inner = _steps(renderer.naming({name: item}), line.block, in_menu)
    return (_Step(_with_options(renderer, words("for", each), line), inner, ","),) if inner else ()


def _choice(renderer: Renderer, line: Line) -> tuple[Renderer, _Step]:
    run = _parts(line)[0]
    at = next(at for at, item in enumerate(run) if item.key in ("choose", "chooses", "may"))
    who = renderer.run(run[:at]) if at else renderer.doer
    modal, rest = "may" * (run[at].key == "may"), run[at + 1 :]
    subject = who or (YOU if modal else None)
    inside = (
        renderer.acted_by(who, is_doer=True) if who and modal and not starts(rest, "choose") else renderer
    )
    if modal and not starts(rest, "choose"):
        said = (
            Clause(None, "choose", (_label(rest),))
            if len(rest) == 1 and rest[0].sort == "text"
            else inside.run(rest)
        )
        if isinstance(said, Clause) and said.subject in (None, subject):
            said = evolve(said, subject=subject, modal=modal)
        else:
            said = Clause(subject, "choose", ("that", said), modal)
        return renderer, _Step(_with_options(renderer, said, line), _steps(inside, line.block))
    rest = rest[bool(modal) :]
    if not rest:
        return renderer, _Step(
            Clause(subject, "choose", ("one",)), _steps(renderer, line.block, True), is_menu=True
        )
    source = find(rest, "from")
    name, count = rest[source - 1].text, rest[: source - 1]
    if keys_of(count) in ("", "a", "an"):
        chosen, item = _item(renderer, name, rest[source + 1 :], Quantity.A)
    else:
        chosen, item = _several(renderer, name, count, rest[source + 1 :])
    named = renderer.naming({name: item})
    said = _with_options(named, Clause(subject, "choose", (chosen,), modal), line)
    return renderer if line.opens else named, _Step(said, _steps(named, line.block), ", and")


def _several(renderer: Renderer, name: str, count: Run, source: Run) -> tuple[Part, Noun]:
    reading = renderer.readings.whole(source)
    assert reading is not None
    items = opened(renderer.listed(reading))
    number = "any number of" if count[0].key == "any" else renderer.run(count)
    head = item_word(reading.value.type)
    is_class = isinstance(items, Noun) and items.sort is Sort.CLASS and items.owner is None
    if isinstance(items, Noun) and is_class:
        head = items.head
    chosen = Noun(english.plural(head), sort=Sort.SET, plural=True, before=("chosen",))
    if isinstance(number, Noun):
        return words("as many of", items, "as", number), chosen
    if isinstance(items, Noun) and is_class:
        return evolve(items, count=number, plural=count[-1].text != "1"), chosen
    return words(realised(number).removesuffix(" of"), "of", items), chosen


def _label(run: Run) -> str:
    label = "".join(item.text for item in run if item.sort == "text")
    return "“" + re.sub(r"\{[^{}]*\}", "…", label) + "”"


def _condition(renderer: Renderer, word: str, run: Run) -> Part:
    if word != "during":
        return words(word, renderer.run(run))
    said = Event(renderer, renderer.readings.during(run)).happening()
    return words("during" if isinstance(said, Noun) else "while", said)


def _option(renderer: Renderer, run: Run) -> Part:
    if run[0].key in ("during", "if", "unless"):
        return _condition(renderer, run[0].key, run[1:])
    if starts(run, "despite rule"):
        return f"despite the rule “{run[-1].text}”"
    if run[0].key in ("once", "at") and find(run, "per") > 0:
        return " ".join(item.text for item in run)
    return _LOOPS.get(keys_of(run)) or renderer.run(run)


def _clauses(renderer: Renderer, lines: tuple[Line, ...]) -> tuple[_Step, ...]:
    steps = (_clause(renderer, line) for line in lines if not is_hint(line))
    return tuple(step for step in steps if step)


def _clause(renderer: Renderer, line: Line) -> _Step | None:
    opening = next(each for each in CLAUSE_OPENINGS if line.starts(each))
    run = _parts(line)[0][len(opening.split()) :]
    if opening == "as soon as":
        steps = _steps(renderer, line.block)
        return (
            _Step(_with_options(renderer, words(opening, renderer.run(run)), line), steps, ",")
            if steps
            else None
        )
    told = [part for each in line.walk() if not each.starts("say") for part in _parts(each)]
    event = _event(renderer, run, words_outside(run, told))
    if opening in ("cannot", "allow"):
        said = event.forbidden(is_allowed=opening == "allow")
    else:
        said = event.value() if opening == "change" else event.happening("would" * (opening == "instead of"))
    inside = renderer.naming(event.names)
    inside = inside.acted_by(event.actor) if event.actor else inside
    terms = [_option(inside, each) for each in _parts(line)[1:]]
    if opening in ("cannot", "allow", "change"):
        said = _modifiers(inside, said, line.block, event.is_about_a_list) if opening == "change" else said
        return _Step(words(said, *(part for at, each in enumerate(terms) for part in ("," * bool(at), each))))
    steps = _steps(inside, line.block)
    if not steps and opening != "instead of":
        return None
    if isinstance(said, Noun):
        when = words("at the start of" if opening == "when" else opening, said)
    else:
        when = words(opening.replace("instead of", "when"), said)
    instead = ["instead"] * (opening == "instead of" and not isinstance(said, Noun))
    whole = words(when, *(part for each in (*terms, *instead) for part in (",", each)))
    return _Step(whole, steps or (_Step("nothing happens"),), "" if instead else ",")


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
