"""Renders statements and clauses as English sentences. Narration, prompts and hints are left out."""

import re
from collections.abc import Iterator

from attrs import evolve, field, frozen

from rulewright.compiler.api.rules import CLAUSE_OPENINGS, Rule, is_hint, is_timer, with_article
from rulewright.dsl.accessors import PROVENANCES
from rulewright.dsl.tree import Line, Run, find, keys_of, split, starts

from ..english import capital, stated, tidied
from .expressions import Renderer
from .patterns import PatternWording

_FOR_THE_TABLE = ("asking", "or", "as", *PROVENANCES)
_LONGEST_RUN_ON = 100
_MODIFIERS = {
    "set it to": "{0} is {1}",
    "add": "add {1} to {0}",
    "subtract": "subtract {1} from {0}",
    "remove": "remove {1} from {0}",
    "multiply by": "multiply {0} by {1}",
    "divide by": "divide {0} by {1}, rounding down",
    "at least": "{0} is at least {1}",
    "at most": "{0} is at most {1}",
}
_LOOPS = {"in chosen order": "in any order", "at once": "choosing in secret and at the same time"}
_PLAIN = {
    "if you do": "if you do",
    "otherwise": "otherwise",
    "simultaneously": "all at once",
    "finally": "whatever happens",
    "as nothing": "with no one acting",
}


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

    words: str
    steps: tuple["_Step", ...] = ()
    joint: str = ":"
    is_menu: bool = False


def statements(renderer: Renderer, lines: tuple[Line, ...]) -> list[Text]:
    """The block of an effect, an action or a value."""
    return [*_laid_out(_steps(renderer, lines), 0)]


def clauses(renderer: Renderer, lines: tuple[Line, ...]) -> list[Text]:
    return [*_laid_out(_clauses(renderer.acted_by("the actor"), lines), 0)]


def rule_text(renderer: Renderer, rule: Rule) -> list[Text]:
    """Its clauses, and then what packs put in their place for a while."""
    said = clauses(renderer, rule.lines)
    for exemption in rule.exemptions:
        when = " and ".join(_condition(renderer, word, run) for word, run in exemption.conditions.items())
        instead = clauses(renderer, exemption.lines)
        said.append(
            Text(tidied(f"But {when}, {'this applies instead:' if instead else 'ignore this rule.'}"))
        )
        said += [evolve(each, depth=each.depth + 1) for each in instead]
    return said


def _laid_out(steps: tuple[_Step, ...], depth: int) -> Iterator[Text]:
    for step in steps:
        whole = _run_on(step)
        yield Text(capital(tidied(f"{whole}." if whole else f"{step.words}:")), depth)
        if not whole:
            yield from _laid_out(step.steps, depth + 1)


def _run_on(step: _Step) -> str:
    """The step as one sentence, if that leaves no doubt about what depends on what."""
    if not step.steps:
        return step.words
    inner = ", then ".join(each.words for each in step.steps)
    is_short = len(step.steps) == 1 or (len(inner) < _LONGEST_RUN_ON and not step.is_menu)
    if any(each.steps for each in step.steps) or not is_short:
        return ""
    return f"{step.words}{step.joint} {inner}"


def _steps(renderer: Renderer, lines: tuple[Line, ...], in_menu: bool = False) -> tuple[_Step, ...]:
    steps: list[_Step] = []
    # From the end, so that a test that only led to narration is kept just when an `otherwise` needs it.
    for line in reversed([line for line in lines if not line.starts("say")]):
        head, *options = _parts(line)
        is_menu = head[-1].key in ("choose", "chooses")
        is_frame = line.opens and head[0].key in ("if", "otherwise", "for")
        if line.starts("until"):
            inner = _clauses(renderer, line.block)
        else:
            acting = renderer.acted_by("you") if line.starts("as") else renderer
            inner = _steps(acting, line.block, is_menu or (in_menu and is_frame))
        if is_frame and not inner:
            if not (steps and steps[0].words.startswith("otherwise")):
                continue
            inner = (_Step("do nothing"),)
        words = ", ".join([_statement(renderer, head, line), *(_option(renderer, each) for each in options)])
        if in_menu and line.starts("for"):
            words = words.replace("for each", "for any one", 1)
        takes_comma = is_frame or head[0].key in ("until", "while", "finally", "at")
        steps.insert(0, _Step(words, inner, "," if takes_comma else ":", is_menu))
    return tuple(steps)


def _parts(line: Line) -> list[Run]:
    head, *options = split(line.run)
    return [head, *(each for each in options if each[0].key not in _FOR_THE_TABLE)]


def _condition(renderer: Renderer, word: str, run: Run) -> str:
    return f"during the {renderer.plain(run)}" if word == "during" else f"{word} {renderer.run(run)}"


def _option(renderer: Renderer, run: Run) -> str:
    if starts(run, "during"):
        return _condition(renderer, "during", run[1:])
    if starts(run, "despite rule"):
        return f"despite the rule “{run[-1].text}”"
    return _LOOPS.get(keys_of(run)) or renderer.run(run)


def _statement(renderer: Renderer, run: Run, line: Line) -> str:
    key, rest = run[0].key, run[1:]
    if keys_of(run) == "if you do" and renderer.voice.actor != "you":
        return "if so"
    if keys_of(run) in _PLAIN:
        return _PLAIN[keys_of(run)]
    if key == "until" or is_timer(line):
        of = find(run, "of") + 1
        is_next = run[of].key == "next" and renderer.readings.at(run[of + 1 :]) is not None
        noun = PatternWording(renderer, run[of + is_next :], line).noun()
        if is_next:
            opening, _, rest_of_it = noun.partition(" ")
            noun = f"{opening} next {rest_of_it}" if opening in ("the", "your") else f"the next {noun}"
        return f"{renderer.run(run[:of])} {noun}"
    if starts(run, "for each"):
        return f"for each {_one_of(renderer, run[2].text, run[4:], 'in')}"
    if key == "let":
        name, value = (run[1].items or run[1:2])[0].text, renderer.readings.whole(run[3:])
        if value and value.phrase and value.phrase.is_statement:
            return f"{renderer.of(value)}, and call the result the {name}"
        named = renderer.plain(run[1].items[:1] or run[1:2]) if name in ("here", "there") else f"the {name}"
        return f"let {named} be {renderer.run(run[3:])}"
    if key == "option":
        return _label(rest)
    if key in ("offer", "give", "requires", "costs", "end"):
        leads = {"give": "the result is ", "requires": "only if ", "costs": "as a cost, ", "end": "end the "}
        return leads.get(key, "") + renderer.run(rest)
    verb = next((at for at, item in enumerate(run) if item.key in ("choose", "chooses", "may")), None)
    said = renderer.run(run) if verb is None else _choice(renderer, run[:verb], run[verb:])
    before = line.span.source.line(line.span.line)[: line.span.column - 1]
    return f"the {said}" if before.casefold().split()[-1:] == ["the"] else said


def _choice(renderer: Renderer, chooser: Run, run: Run) -> str:
    who = renderer.run(chooser) or renderer.voice.actor
    optional = run[0].key == "may"
    if optional and not starts(run, "may choose"):
        if len(run) == 2 and run[1].sort == "text":
            return f"{who} may choose {_label(run[1:])}"
        return f"{who} may {renderer.run(run[1:])}"
    verb = f"{who} may choose" if optional else "choose" if who == "you" else stated(who, "chooses")
    rest = run[1 + optional :]
    if not rest:
        return f"{verb} one"
    source = find(rest, "from")
    if source == 1:
        return f"{verb} {with_article(_one_of(renderer, rest[0].text, rest[2:], 'from'))}"
    return f"{verb} {renderer.run(rest)}"


def _one_of(renderer: Renderer, name: str, source: Run, link: str) -> str:
    name = "space" if name in ("here", "there") else name
    kind = renderer.kind_listed(renderer.readings.whole(source))
    if kind is None:
        return f"{name} {link} {renderer.run(source)}"
    return renderer.run(source) + f" (the {name})" * (name.casefold() != kind.name.casefold())


def _label(run: Run) -> str:
    label = "".join(item.text for item in run if item.sort == "text")
    return re.sub(r"\{([^{}]*)\}", r"(\1)", f"“{label}”")


def _clauses(renderer: Renderer, lines: tuple[Line, ...]) -> tuple[_Step, ...]:
    steps = (_clause(renderer, line) for line in lines if not is_hint(line))
    return tuple(step for step in steps if step)


def _clause(renderer: Renderer, line: Line) -> _Step | None:
    opening = next(words for words in CLAUSE_OPENINGS if line.starts(words))
    head, *options = _parts(line)
    run, terms = head[len(opening.split()) :], [_option(renderer, each) for each in options]
    if opening in ("cannot", "allow"):
        said = PatternWording(renderer, run, line).forbidden("cannot" if opening == "cannot" else "may")
        return _Step(", ".join([said, *terms]))
    if opening == "change":
        said = _modifiers(renderer, PatternWording(renderer, run, line), line.block)
        return _Step(", ".join([said, *terms]))
    steps = _steps(renderer, line.block)
    if not steps and opening != "instead of":
        return None
    when = (
        f"as soon as {renderer.run(run)}"
        if opening == "as soon as"
        else PatternWording(renderer, run, line).after(opening)
    )
    instead = ["instead"] * when.endswith(", instead")
    words = ", ".join([when.removesuffix(", instead"), *terms, *instead])
    return _Step(words, steps or (_Step("nothing happens"),), ":" if terms or instead else ",")


def _modifiers(renderer: Renderer, subject: PatternWording, lines: tuple[Line, ...]) -> str:
    said: list[str] = []
    for line in lines:
        opening = next(words for words in _MODIFIERS if line.starts(words))
        amount = line.run[len(opening.split()) :]
        if opening == "set it to" and keys_of(amount) in ("yes", "no"):
            said.append(subject.holding(amount[0].key == "yes"))
        else:
            said.append(_MODIFIERS[opening].format("it" if said else subject.value(), renderer.run(amount)))
    return "; ".join(said)
