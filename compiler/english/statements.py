"""Renders blocks of statements as lines of text. Narration, prompts and hints are left out."""

from functools import partial

from attrs import evolve

from rulewright.dsl.tree import Line, Run, find, flatten, keys_of, starts

from ..declare.comments import is_explained
from ..lower.temporary_rules import is_timer
from ..model import Rule, types
from ..phrases.reading import Reading
from .built_ins import shape_of
from .choices import choice_of, item_of, label_in
from .clauses import clause_steps
from .comments import comment_on
from .expressions import Renderer
from .grammar import (
    YOU,
    Clause,
    Joined,
    Noun,
    Part,
    Quantity,
    Sort,
    Words,
    words,
)
from .layout import Step, Text, laid_out
from .nouns import local_noun
from .options import condition_of, moment_of, told_parts, with_options
from .realiser import sentence

_PLAIN = {"otherwise": "otherwise", "simultaneously": "all at once", "finally": "whatever happens"}
_WHOEVER_ACTS = Noun("one", after=("acting",))


def statements(renderer: Renderer, lines: tuple[Line, ...]) -> list[Text]:
    """The block of an effect, an action or a value."""
    return [*laid_out(_steps(renderer, lines), 0)]


def clauses(renderer: Renderer, lines: tuple[Line, ...]) -> list[Text]:
    return [*laid_out(clause_steps(renderer.acted_by(_WHOEVER_ACTS), lines, _steps), 0)]


def rule_text(renderer: Renderer, rule: Rule) -> list[Text]:
    """Its clauses, and then what packs put in their place for a while. An `internal` rule has no text."""
    if rule.is_internal:
        return []
    program = renderer.readings.program
    comment = comment_on(program, rule) if is_explained(program.declared, rule) else ""
    said = [Text(comment, style="note")] if comment else clauses(renderer, rule.lines)
    for exemption in rule.exemptions:
        when = Joined(tuple(condition_of(renderer, word, run) for word, run in exemption.conditions.items()))
        instead = clauses(renderer, exemption.lines)
        then = "this applies instead" if instead else "ignore this rule"
        said.append(Text(sentence(words("but", when, ",", then), ":" if instead else ".")))
        said += [evolve(each, depth=each.depth + 1) for each in instead]
    return said


def _name_in(line: Line) -> str:
    return (line.run[1].items or line.run[1:2])[0].text


def _uses(name: str, lines: list[Line] | tuple[Line, ...]) -> int:
    heads = (
        part for top in lines for line in top.walk() if not line.starts("say") for part in told_parts(line)
    )
    return sum(item.text == name and item.sort == "word" for head in heads for item in flatten(head))


def _steps(renderer: Renderer, block: tuple[Line, ...], in_menu: bool = False) -> tuple[Step, ...]:
    steps: list[Step] = []
    lines = _told_lines(renderer, block)
    for at, line in enumerate(lines):
        later = lines[at + 1 :]
        if line.starts("let"):
            renderer, said = _let(renderer, line, later)
            steps += [Step(said)] if said else []
        elif line.starts("as"):
            steps += _acting(renderer, line)
        elif line.starts("option") and len(told_parts(line)) == 1 and label_in(line.run[1:]) == "“…”":
            inner = _steps(renderer, line.block)
            steps += inner if len(inner) == 1 else [Step("do all of these", inner)]
        elif line.starts("for each"):
            steps += _for_each(renderer, line, in_menu)
        elif _is_a_choice(renderer, line):
            renderer, step = choice_of(renderer, line, _steps, partial(_steps, in_menu=True))
            steps.append(step)
        else:
            step = _step(renderer, line, in_menu)
            if (line.starts("give") or _gives_early(line)) and at and _gives_early(lines[at - 1]):
                step = evolve(step, part=words("otherwise,", step.part))
            is_empty = line.opens and line.run[0].key in ("if", "otherwise") and not step.steps
            # A test that only leads to narration is kept just when an `otherwise` needs it.
            if not is_empty or (later and later[0].starts("otherwise") and _steps(renderer, later[0].block)):
                steps.append(evolve(step, steps=(Step("do nothing"),)) if is_empty else step)
    return tuple(steps)


def _told_lines(renderer: Renderer, block: tuple[Line, ...]) -> list[Line]:
    """Without narration and looks, or the names that only those and prompts use."""
    lines: list[Line] = []
    for line in reversed(block):
        reading = renderer.readings.whole(line.run[3:]) if line.starts("let") else None
        is_plain = reading and not (reading.phrase and reading.phrase.is_statement) and not _is_rolled(line)
        if not _is_for_show(line) and not (is_plain and not _uses(_name_in(line), lines)):
            lines.insert(0, line)
    return lines


def _is_for_show(line: Line) -> bool:
    is_a_look = line.starts("set") and any(find(line.run, f". {each} to") > 0 for each in ("colour", "image"))
    return line.starts("say") or is_a_look


def _is_rolled(line: Line) -> bool:
    return any(item.key in ("random", "rolls", "shuffled") for item in flatten(line.run))


def _is_a_choice(renderer: Renderer, line: Line) -> bool:
    """A game's own phrase may have the word "may" too."""
    head = told_parts(line)[0]
    if head[0].key in ("if", "otherwise", "give", "while", "requires") or renderer.readings.whole(head):
        return False
    return any(item.key in ("choose", "chooses", "may") for item in head)


def _gives_early(line: Line) -> bool:
    return line.starts("if") and bool(line.block) and line.block[-1].starts("give")


def _step(renderer: Renderer, line: Line, in_menu: bool) -> Step:
    head = told_parts(line)[0]
    is_frame = head[0].key in ("if", "otherwise")
    if line.starts("until"):
        inner = clause_steps(renderer, line.block, _steps)
    elif line.opens and not is_frame and renderer.readings.whole(head):
        # The game's own action is given the block, and may have anyone carry it out.
        inner = _steps(renderer.acted_by(YOU), line.block)
    else:
        inner = _steps(renderer, line.block, in_menu and is_frame)
    takes_comma = is_frame or head[0].key in ("until", "while", "finally", "at")
    return Step(
        with_options(renderer, _statement(renderer, head, line), line), inner, "," if takes_comma else ":"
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
        return moment_of(renderer, run)
    if key == "repeat" and len(run) > 2 and not isinstance(times := renderer.run(run[1:-1]), str):
        return words("repeat as many times as", times)
    if key == "option":
        return label_in(rest)
    if starts(run, "carry out"):
        return Clause(renderer.doer, "carry", ("out", renderer.run(run[2:])))
    if key == "end":
        return Clause(None, "end", ("the", " ".join(item.text for item in rest)))
    if key == "give":
        reading = renderer.readings.whole(rest)
        if reading and reading.phrase and reading.phrase.is_statement:
            return words(renderer.run(rest), ", and that gives the result")
        if reading and reading.value.type == types.TRUTH and len(rest) > 1:
            return words("it holds just if", renderer.run(rest))
        return {"yes": "it holds", "no": "it does not hold"}.get(keys_of(rest)) or Clause(
            Noun("result"), "be", (renderer.run(rest),)
        )
    leads = {"offer": "", "requires": "only if", "costs": "as a cost,"}
    return words(leads[key], renderer.run(rest)) if key in leads else renderer.run(run)


def _let(renderer: Renderer, line: Line, later: list[Line]) -> tuple[Renderer, Part | None]:
    name, reading = _name_in(line), renderer.readings.whole(line.run[3:])
    of = reading.value.type if reading else types.NUMBER
    noun, said = local_noun(name, of), renderer.run(line.run[3:])
    if reading is None or (reading.phrase and reading.phrase.is_statement):
        action = renderer.readings.at(line.run[3:])
        said = said if action else words(*(item.text for item in line.run[3:]))
        joint = (";",) if isinstance(said, Clause) and said.subject else (",", "and")
        return renderer, words(said, *joint, "call the result", noun) if _uses(name, later) else said
    is_read_at_once = later and later[0].run[0].key not in ("set", "add", "lower", "remove", "while", "until")
    if is_read_at_once and _uses(name, later) == 1 == _uses(name, [evolve(later[0], block=())]):
        return renderer.naming({name: said}), None
    return renderer.naming({name: noun}), words("let", noun, "be", said)


def _acting(renderer: Renderer, line: Line) -> tuple[Step, ...]:
    if keys_of(line.run) == "as nothing":
        steps = _steps(renderer.acted_by("nobody"), line.block)
        if all(each.starts("carry out") or each.starts("say") for each in line.block):
            return steps
        return (Step("with nobody as the cause", steps, ","),) if steps else ()
    actor = renderer.run(line.run[1:])
    if isinstance(actor, Noun) and actor.after:
        return (Step(words("acting as", actor), _steps(renderer.acted_by(YOU), line.block)),)
    return _steps(renderer.acted_by(actor, is_doer=True), line.block)


def _for_each(renderer: Renderer, line: Line, in_menu: bool) -> tuple[Step, ...]:
    head = told_parts(line)[0]
    name, quantity = head[2].text, Quantity.A if in_menu else Quantity.EACH
    each, item = item_of(renderer, name, head[4:], quantity)
    body = [inner for inner in line.block if not inner.starts("say")]
    if len(body) == 1 and not body[0].opens and len(told_parts(line)) == 1 and _uses(name, body) == 1:
        # "Each Hero draws 1", where the item is simply one of the statement's parts.
        run = told_parts(body[0])[0]
        call = renderer.readings.whole(run[body[0].starts("offer") :])
        if call and _can_stand_in(renderer, call, name, each) and len(told_parts(body[0])) == 1:
            # As a single thing, so that `push one enemy` doesn't turn "each" into "a".
            each = evolve(each, sort=Sort.SINGLE) if isinstance(each, Noun) else each
            return _steps(renderer.naming({name: each}), tuple(body), in_menu)
    inner = _steps(renderer.naming({name: item}), line.block, in_menu)
    said = with_options(renderer, words("for", each), line)
    return (Step(said, inner, ",", is_menu=in_menu),) if inner else ()


def _can_stand_in(renderer: Renderer, call: Reading, name: str, each: Part) -> bool:
    """Whether `each` can take the place of the item: as a part of the statement, or the owner of a flag."""
    parts = call.parts
    if (
        shape_of(call) == "set _ to _"
        and keys_of(parts[1].run) in ("yes", "no")
        and renderer.field_in(parts[0])
    ):
        parts = parts[0].parts
    own = next((part for part in parts if len(part.run) == 1 and part.run[0].text == name), None)
    if own is None or isinstance(each, Words):
        return False
    return isinstance(each, Noun) or own.value.type.item is None
