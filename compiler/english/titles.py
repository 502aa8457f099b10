"""What reports call a game's rules, phrases and effects."""

from rulewright.runtime.english import capital

from ..declare.titles import field_title, rule_title
from ..model import Field, Kind, Rule, ThingDef, types
from ..model.kinds import kind_word
from ..stages.declarations import Declarations
from .nouns import field_words, thing_word
from .phrases import heading_of


def titles_in_words(declared: Declarations) -> dict[str, str]:
    """By the title of each routine, which is in the words of the rules as they are typed."""
    found = {each.routine.title: heading_of(each) for each in declared.callables(with_columns=False)}
    found |= {rule_title(rule): _rule_in_words(rule) for rule in declared.rules}
    for field in (each for each in declared.fields if each.is_routine and each.kind):
        assert field.kind is not None
        holders: list[ThingDef | Kind] = [*field.kind.family(), *field.kind.all_thing_defs()]
        found |= {field_title(field, each): _field_in_words(field, each) for each in holders}
    return found


def _rule_in_words(rule: Rule) -> str:
    if rule.named:
        is_owned = isinstance(rule.owner, ThingDef) and rule.owner.name != rule.name
        return f"{rule.name} ({_holder_in_words(rule.owner)})" if rule.owner and is_owned else rule.name
    return capital(_holder_in_words(rule.owner)) if rule.owner else "The general rules"


def _field_in_words(field: Field, holder: ThingDef | Kind) -> str:
    """A card with one effect is known by its name alone."""
    kind = holder.kind if isinstance(holder, ThingDef) else holder
    if kind.name == "Game":
        return "The course of play" if field.name == "play" else capital(field_words(field))
    is_alone = [each for each in kind.all_fields() if each.type == types.EFFECT] == [field]
    whose = capital(_holder_in_words(holder))
    return whose if is_alone else f"{whose} ({field_words(field)})"


def _holder_in_words(holder: ThingDef | Kind) -> str:
    return thing_word(holder) if isinstance(holder, ThingDef) else f"each {kind_word(holder)}"
