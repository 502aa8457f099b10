"""Changes to the fields of things, of kinds and of the game."""

from rulewright.dsl.accessors import name_in, no_block, not_broken, words_in
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.drawings import MAP_OPTIONS
from rulewright.dsl.tree import Line, Run, keys_of, split, text_of

from ...model import Decl, ThingDef, types
from ..builder import Declarer
from ..graphs import declare_routes, is_route
from ..maps import is_map
from ..rules import is_rule
from ..syntax import header_of, kind_named, look_up, thing_of_kind
from .claims import are_strangers, claim, comes_before, conflict
from .figures import change_figure_on_line
from .formulas import refuse_bypass
from .guards import guard_field, guard_spelling, without_guard
from .holders import (
    SETTINGS,
    Holder,
    current_amendments,
    current_setting,
    field_called,
    layers_of,
    thing_named,
)
from .lists import outlasting
from .maps import change_space, is_space


def change_holder(declared: Declarer, decl: Decl) -> None:
    """In `change enemy Goblin at level 1:`, the words after the name pick a row of a table."""
    header = header_of(decl)
    holder, row = _holder(declared, decl, header.head[1:])
    if not decl.line.block:
        hint = "Add a colon, and lines such as `copies: 1`."
        raise Mistake("block", "This doesn't say what changes.", decl.span, hint)
    for line in decl.line.block:
        with declared.report.attempt():
            not_broken(line)
            _change_line(declared, holder, row, header.decl.inner(line))


def _change_line(declared: Declarer, holder: Holder, row: Run, decl: Decl) -> None:
    line = decl.line
    if line.starts("replace rule") or line.starts("remove rule"):
        hint = "Move it out of this block, to the start of a line."
        raise Mistake("change", "A rule is changed by its name alone, wherever it is.", line.span, hint)
    if isinstance(holder, ThingDef) and is_rule(line) and not row:
        holder.rules.append(decl)
    elif isinstance(holder, ThingDef) and is_space(line) and not row:
        _change_layer(declared, holder, decl)
    elif isinstance(holder, ThingDef) and line.starts("map ,") and is_map(line) and line.rows and not row:
        set_field(declared, holder, "map", header_of(decl, *MAP_OPTIONS).decl, ())
    elif isinstance(holder, ThingDef) and holder in declared.boards() and not line.opens:
        set_field(declared, holder, "board", decl.inner(Line(line.run, line.span, True, (line,))), ())
    elif isinstance(holder, ThingDef) and holder in declared.boards() and is_route(declared, holder, decl):
        holder.routes.append(decl)
        declare_routes(declared, [decl])
    elif not line.opens:
        raise Mistake("colon", "I expected a field, a colon, and its new value.", line.span)
    else:
        field = header_of(decl)
        new, was = without_guard(field.decl)
        name = change_figure_on_line(declared, holder, field.head, row, new, was)
        if name is not None:
            set_field(declared, holder, name or words_in(field.head, line.span, "a field"), new, was)


def set_field(declared: Declarer, holder: Holder, name: str, decl: Decl, was: Run) -> None:
    if isinstance(holder, ThingDef):
        return _set_on_thing(declared, holder, name, decl, was)
    field = field_called(declared, holder, name, decl.unit, decl.span)
    what = f"`{name}` of {types.with_article(holder.name)}" if holder else f"`{name}`"
    claim(declared.claims, holder or field, name, decl, what)
    old = field.default_for(holder) if holder else field.default_decl
    if holder is not None:
        refuse_bypass(declared, holder, field, old, decl, was)
    if was:
        guard_field(declared, field, old, field.amendments, decl, was, what)
    declared.replaced[decl] = old
    field.amendments = outlasting(declared, field.amendments, name, decl)
    if holder is None or holder is field.kind:
        field.default_decl = decl
    if holder is not None and (holder is not field.kind or name in holder.defaults):
        holder.defaults[name] = decl


def replace_clauses(declared: Declarer, decl: Decl) -> None:
    """`replace rules of Gust:`, or `remove`: the clauses that stand in a thing under no rule's name."""
    header = header_of(decl)
    if len(header.head) != 4:
        hint = f'Write `{decl.line.run[0].key} rules of "Name"`.'
        raise Mistake("change", "I can't tell whose rules these are.", decl.span, hint)
    if decl.line.starts("remove"):
        no_block(decl.line)
    thing_def = thing_named(declared, decl.unit, header.head[3])
    claim(declared.claims, thing_def, "rules", decl, f"the rules of {thing_def.name}")
    bare = [
        each for each in thing_def.rules if not each.line.starts("rule") and comes_before(each, decl.unit)
    ]
    if not bare:
        hint = 'A rule with a name is changed by `replace rule "Name":`. To add one, write it under `change`.'
        raise Mistake("change", f"{thing_def.name} has no rules of its own without a name.", decl.span, hint)
    for line in (line for line in decl.line.block if not line.broken and not is_rule(line)):
        hint = "A clause starts with a word such as `cannot`, `change`, `when` or `after`."
        raise Mistake("clause", "I expected a clause here.", line.span, hint)
    new = [header.decl.inner(line) for line in decl.line.block if not line.broken]
    thing_def.rules = [each for each in thing_def.rules if each not in bare] + new


def remove_thing(declared: Declarer, decl: Decl) -> None:
    no_block(decl.line)
    head = header_of(decl).head
    if len(head) != 3:
        hint = 'Write `remove card "Name"`, `remove rule "Name"` or `remove "New" from exits of "Old"`.'
        raise Mistake("change", "I can't tell what to remove.", decl.span, hint)
    thing_def = thing_of_kind(declared, decl.unit, head[2], kind_named(declared, decl.unit, head[1]))
    if thing_def.decl.in_library:
        raise Mistake("change", f"{thing_def.name} is part of the language.", decl.span)
    claim(declared.claims, thing_def, "", decl, thing_def.name)
    for each in thing_def.amendments:
        if are_strangers(each.decl, decl) and not declared.as_released:
            raise conflict(decl, each.decl, thing_def.name)
    thing_def.kind.thing_defs.remove(thing_def)
    if namesake := declared.namesakes.pop(thing_def.name, None):
        declared.names[thing_def.name] = namesake
    else:
        del declared.names[thing_def.name]
        declared.folded_names[thing_def.name.casefold()].remove(thing_def.name)
    declared.report.mentions[thing_def.name] = (f"{thing_def.name} is removed here.", decl.span)


def _holder(declared: Declarer, decl: Decl, named: Run) -> tuple[Holder, Run]:
    """With the words that follow its name."""
    if keys_of(named) == "state":
        return None, ()
    if keys_of(named) == "game":
        return declared.game_def, ()
    if len(named) == 1 and isinstance(look_up(declared, decl.unit, named[0].text), ThingDef):
        return thing_named(declared, decl.unit, named[0]), ()
    if len(named) < 2:
        raise Mistake("change", "I can't tell what to change.", decl.span, 'Write `change card "Name":`.')
    if named[0].key == "kind":
        return kind_named(declared, decl.unit, named[1]), named[2:]
    kind = kind_named(declared, decl.unit, named[0])
    if look_up(declared, decl.unit, text_of(named[1:])):
        name_in(named[1:], decl.span, types.with_article(kind.name))
    return thing_of_kind(declared, decl.unit, named[1], kind), named[2:]


def _set_on_thing(declared: Declarer, thing_def: ThingDef, name: str, decl: Decl, was: Run) -> None:
    what = f"`{name}` of {thing_def.name}"
    if name == "legend":
        for part in (part for line in decl.line.block for part in split(line.run)):
            symbol, where = part[0].text, f"the legend of {thing_def.name}"
            claim(declared.claims, thing_def, f"legend {symbol}", decl, f"`{symbol}` in {where}")
        thing_def.legend.append(decl)
        return
    claim(declared.claims, thing_def, name, decl, what)
    if name == "map":
        added = [each for each in thing_def.layers if are_strangers(each, decl) and not declared.as_released]
        thing_def.layers = [decl, *added]
        return
    field = None if name in SETTINGS else thing_def.kind.field(name)
    old = current_setting(declared, thing_def, name)
    if field is not None:
        refuse_bypass(declared, thing_def, field, old, decl, was)
    if was and field is not None:
        guard_field(declared, field, old, current_amendments(declared, thing_def, name), decl, was, what)
    elif was and name in SETTINGS:
        guard_spelling(declared, old, decl.unit, was, what, SETTINGS[name])
    declared.replaced[decl] = old
    thing_def.amendments = outlasting(declared, thing_def.amendments, name, decl)
    thing_def.cells.pop(name, None)
    thing_def.settings[name] = decl


def _change_layer(declared: Declarer, thing_def: ThingDef, decl: Decl) -> None:
    if not declared.is_among(thing_def.kind, "Scenario", "Game") and thing_def not in declared.boards():
        raise Mistake("map", f"{thing_def.name} has no map.", decl.span)
    thing_def.layers = change_space(declared, thing_def, layers_of(declared, thing_def), decl)
