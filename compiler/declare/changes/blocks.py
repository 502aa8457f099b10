"""Replacing or removing what has a block of its own: rules, actions, values, examples and checks."""

from attrs import evolve

from rulewright.dsl.accessors import PROVENANCES, name_in, no_block
from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.tree import Item, Run, span_of, spelling_of, split, starts, text_of

from ...model import Decl, Exemption, Rule
from ...model.wordings import Looks
from ...stages.signatures import ActionDef, ValueDef
from ..builder import Declarer
from ..comments import Commented, lines_of, says_explained
from ..rules import CONDITIONS, read_rule, rule_named
from ..syntax import header_of, needs_unit
from ..wordings import LOOKS, looks_in, names_in
from .claims import claim

_ROUTINE_WORDS = ("action", "phase", "value", "test")
_CHECK_WORDS = ("example", "always", "require")
BLOCK_WORDS = ("rule", *_ROUTINE_WORDS, *_CHECK_WORDS)
# The options that a replacement may give an action anew. One of a group replaces the group.
_OPTION_GROUPS = (("once per", "at most"), ("told as", "quiet"))


def change_block(declared: Declarer, decl: Decl) -> None:
    line = decl.line
    removes, word = line.starts("remove"), line.run[1].key if len(line.run) > 1 else ""
    if word not in BLOCK_WORDS:
        hint = f'It replaces: {", ".join(BLOCK_WORDS)}. For a thing, write `change card "Name":`.'
        raise Mistake("change", "A pack can't replace this.", decl.span, hint)
    if removes:
        no_block(line)
    new = decl.inner(evolve(line, run=line.run[1:]))
    if word == "rule":
        _change_rule(declared, new, removes)
    elif word in _CHECK_WORDS:
        _change_check(declared, new, removes)
    elif removes:
        hint = "To forbid an action, write a rule with `cannot`."
        raise Mistake("change", "Other rules may use this, so it can only be replaced.", decl.span, hint)
    else:
        _replace_routine(declared, new)


def replace_body(declared: Declarer, target: ActionDef | ValueDef, decl: Decl) -> None:
    claim(declared.claims, target, "", decl, target.routine.title)
    target.body_decl = decl
    target.routine.span, target.routine.provenance = decl.span, decl.provenance


def _change_rule(declared: Declarer, decl: Decl, removes: bool) -> None:
    head, *parts = split(decl.line.run)
    rule = rule_named(declared, decl.unit, head[1:], decl.span)
    if not removes and _only_explains(decl):
        return _explain_anew(declared, rule, decl)
    claim(declared.claims, rule, "", decl, f'the rule "{rule.name}"')
    conditions = [part for part in parts if part[0].key in CONDITIONS]
    others = [part for part in parts if part not in conditions]
    new = read_rule(declared, _with_header(decl, head, others), rule.owner)
    if conditions:
        _refuse_new_options(declared, rule, new)
        options = header_of(_with_header(decl, head, conditions), *CONDITIONS).options
        rule.exemptions.append(Exemption(new.decl, options, new.lines))
        return
    rule.lines, rule.exemptions = new.lines, []
    if not removes:
        rule.decl = new.decl
        rule.anywhere = new.anywhere or (rule.anywhere and not declared.as_released)
        kept = [] if declared.as_released and new.neighbours else rule.neighbours
        rule.neighbours = new.neighbours + [each for each in kept if not _is_overruled(each, new)]


def _is_overruled(neighbour: tuple[str, Run], new: Rule) -> bool:
    side, name = neighbour
    return any(side == other or spelling_of(name) == spelling_of(run) for other, run in new.neighbours)


def _refuse_new_options(declared: Declarer, rule: Rule, new: Rule) -> None:
    """Lines that stand in for a while take the rule's place as it is."""
    own, asked = ([(side, spelling_of(run)) for side, run in each.neighbours] for each in (rule, new))
    if (new.anywhere > rule.anywhere or any(each not in own for each in asked)) and not declared.as_released:
        message = "Where a rule applies, and its place in the order, can't depend on a condition."
        hint = "Remove the rule under this condition, and give the new lines a rule of their own."
        raise Mistake("option", message, new.decl.span, hint)


def _with_header(decl: Decl, head: Run, options: list[Run]) -> Decl:
    run = head
    for option in options:
        run += (Item("symbol", ",", ",", option[0].span), *option)
    return decl.inner(evolve(decl.line, run=run))


def _replace_routine(declared: Declarer, decl: Decl) -> None:
    """The header is repeated as it was, so that the parts keep their names. Options stay unless restated."""
    head, *parts = split(decl.line.run)
    header = header_of(_with_header(decl, head, [part for part in parts if part[0].key in PROVENANCES]))
    heads = {each: split(each.decl.line.run)[0] for each in declared.callables(with_columns=False)}
    same = [each for each, head in heads.items() if spelling_of(head) == spelling_of(header.head)]
    same.sort(key=lambda each: each.decl.unit not in decl.unit.sees)
    written, span = text_of(header.head[1:]), span_of(header.head)
    if not same:
        if any(item.key in declared.broken_words for item in header.head[1:]):
            raise AlreadyReported
        close = suggestion(text_of(header.head), map(text_of, heads.values()))
        hint = close or "Copy its first line from the game, up to the first comma."
        raise Mistake("unknown", f"There is no {header.head[0].key} `{written}`.", span, hint)
    target, home = same[0], same[0].decl.unit
    if home not in decl.unit.sees:
        raise needs_unit(span, written, home)
    if home.sort == "library" or not any(
        phrase.target is target and phrase.is_seen_by(decl.unit) for phrase in declared.phrases
    ):
        message = f"`{written}` is an inner part of {home.name}, so it can't be replaced."
        raise Mistake(
            "change", message, span, "Write a rule about it instead.", [("It is here.", target.decl.span)]
        )
    if _only_explains(decl):
        return _explain_anew(declared, target, decl)
    _restate_options(target, decl)
    replace_body(declared, target, header.decl)


def _only_explains(decl: Decl) -> bool:
    return says_explained(decl) and not decl.line.opens


def _explain_anew(declared: Declarer, target: Commented, decl: Decl) -> None:
    for part in split(decl.line.run)[1:]:
        if part[0].key not in ("explained", *PROVENANCES):
            hint = "To change more, end the line with a colon, and write the whole of its new block."
            raise Mistake("option", "With no block, this gives only a new comment.", span_of(part), hint)
    declared.claims["comment", lines_of(target).span] = {"": decl}


def _restate_options(target: ActionDef | ValueDef, decl: Decl) -> None:
    """Other rules rely on the rest of its options, so those may only be repeated."""
    head, *parts = split(decl.line.run)
    free = [option for group in _OPTION_GROUPS for option in group] if isinstance(target, ActionDef) else []
    free += LOOKS
    restated = [part for part in parts if any(starts(part, option) for option in free)]
    own = [spelling_of(part) for part in split(target.decl.line.run)]
    for part in parts:
        if part not in restated and part[0].key not in PROVENANCES and spelling_of(part) not in own:
            hint = "Stop this line at the first comma: what follows it stays as it is."
            also = [("It is declared here.", target.decl.span)]
            raise Mistake("option", f"A pack can't change `{part[0].text}`.", span_of(part), hint, also)
    options = header_of(_with_header(decl, head, restated), *free).options
    new = looks_in(options, names_in(target))
    old = target.looks
    target.looks = Looks(
        new.wording or old.wording,
        new.icon or old.icon,
        bool(old.wording and not new.wording),
        new.is_explained,
    )
    for group in _OPTION_GROUPS:
        if isinstance(target, ActionDef) and options.keys() & group:
            target.options = {key: run for key, run in target.options.items() if key not in group}
            target.options |= {key: run for key, run in options.items() if key in group}


def _change_check(declared: Declarer, decl: Decl, removes: bool) -> None:
    word = decl.line.run[0].key
    name = name_in(header_of(decl).head[1:], decl.span, f"the {word}")
    if not (declared.with_examples if word == "example" else declared.with_checks):
        return
    pending = declared.examples if word == "example" else declared.checks
    named = {each.line.run[1].text: each for each in pending if each.line.starts(word) and each.line.run[1:]}
    earlier = declared.claims.get((word, name.text), {}).get("")
    # Two packs may each have their reason to drop it.
    if earlier is not None and name.text not in named:
        return
    if removes:
        declared.claims[word, name.text] = {"": decl}
    else:
        claim(declared.claims, (word, name.text), "", decl, f'the {word} "{name.text}"')
    old = named.get(name.text)
    if old is None and not declared.with_examples:
        return
    if old is None:
        raise Mistake(
            "unknown", f'There is no {word} "{name.text}".', name.span, suggestion(name.text, named)
        )
    if earlier is None and old.unit not in decl.unit.sees | decl.unit.follows:
        raise needs_unit(name.span, name.text, old.unit)
    at = pending.index(old)
    pending[at : at + 1] = [] if removes else [decl]
