"""Copies the game's effects and rules into the project, where the sentence builder can change them."""

import re
from collections.abc import Mapping

from rulewright.compiler.api.english import label_of
from rulewright.compiler.api.rules import Decl, Fact, Key, ThingDef, block_text, unmarked
from rulewright.dsl.accessors import PROVENANCES
from rulewright.dsl.edits import field_in
from rulewright.dsl.parser import as_name, lex, quoted, syntax_tree, unescape
from rulewright.dsl.printing import block
from rulewright.dsl.tree import Line, spelling_of

from ...session.errors import Refused
from ...session.scene import Json
from .draft import Draft, trail_to
from .setting import ERRATA_FILE, add_change, change_blocks, change_header
from .slots import fields_of, setting_of, slot_of

_MARKING = re.compile(rf', *(?:{"|".join(PROVENANCES)})(?: +(?:in +)?"[^"\n]*")?(?= *(?:[:,#]|$))')


def blocks_in(draft: Draft, thing: ThingDef) -> list[Json]:
    """The thing's effects, formulas and rules, with the place of each that the project has rewritten."""
    sort, found = thing.kind.name.lower(), []
    for field in (each for each in fields_of(thing.kind) if each.is_routine):
        decl = setting_of(draft.program, thing, field)
        if decl and not draft.owns(decl) and slot_of(draft.program, thing, field.name) is None:
            found.append(_block_json((sort, thing.name, field.name), label_of(field), decl.line.block))
    rules = [each for each in draft.declared.rules if each.owner is thing and not each.is_temporary]
    for rule in (each for each in rules if each.named):
        place = trail_to(rule.decl.span)[0] if draft.owns(rule.decl) else None
        if place is None or place.starts("replace"):
            found.append(_block_json(("rule", rule.name, ""), rule.name, rule.lines, draft.place_of(place)))
    bare = [each for each in rules if not each.named and not each.lines[0].starts("hint")]
    places = [trail_to(each.decl.span)[0] for each in bare if draft.owns(each.decl)]
    place = next((each for each in places if each.starts("replace")), None)
    if lines := tuple(each.lines[0] for each in bare if place or not draft.owns(each.decl)):
        found.append(_block_json((sort, thing.name, "rules"), "Rules", lines, draft.place_of(place)))
    return found


def rewrite(draft: Draft, fact: Fact, file: str = ERRATA_FILE, provenance: str = "errata") -> Line:
    """Says the fact again in the project. Gives the line whose block now holds it."""
    sort, subject, part = fact.key
    if draft.file_of(fact.span) and (trail := trail_to(fact.span)):
        return trail[0]
    if (
        fact.form != "block"
        or part.startswith("legend ")
        or (sort, part) in (("kind", "rules"), ("game", "rules"))
    ):
        raise Refused("This can only be changed in the text.")
    if sort == "rule":
        header = draft.declare(block(f"replace rule {quoted(subject)}", fact.text), file, provenance)
    elif part == "rules":
        header = draft.declare(block(f"replace rules of {as_name(subject)}", fact.text), file, provenance)
    elif not part:
        header = draft.declare(block(f"replace {sort} {subject}", fact.text), file, provenance)
    elif file == ERRATA_FILE:
        header = add_change(draft, sort, subject, as_field(part, fact.text))
    else:
        header = draft.declare(
            block(change_header(sort, subject), as_field(part, fact.text)), file, provenance
        )
    copy_inner_phrases(draft, fact.text, draft.file_of(header.span) or "")
    draft.require_sound("This uses parts of the game that a pack can't, so it can't be rewritten here.")
    return draft.now(header)


def restore(draft: Draft, key: Key, line: Line) -> None:
    """Takes back a rewriting that starts on that line."""
    if not any(map(line.starts, ("change", "replace"))):
        raise Refused("This is the project's own, so there is nothing to go back to.")
    inner = (field_in(each, key[2]) for each in change_blocks(draft, key[0], key[1]))
    draft.remove(line if line.starts("replace") else next(filter(None, inner), line))


def as_field(name: str, text: str) -> str:
    """On one line, if it is one plain statement."""
    is_short = "\n" not in text and not any(token == ":" for token in lex(text))
    return f"{name}: {text}" if is_short else block(name, text)


def excerpt(decl: Decl, names: Mapping[str, str]) -> str:
    """The line, its block and their comments, with those names changed and no provenance."""
    text = syntax_tree(decl.span.source).excerpt(trail_to(decl.span)[-1])
    return "\n".join(renamed(_unmarked(line), names) for line in text.split("\n"))


def renamed(line: str, names: Mapping[str, str]) -> str:
    for token in reversed(list(lex(line))):
        name = unescape(token[1:-1]) if token.type == "TEXT" else str(token)
        if token.type in ("TEXT", "WORD") and name in names:
            line = line[: token.start_pos] + as_name(names[name]) + line[token.end_pos :]
    return line


def copy_inner_phrases(draft: Draft, text: str, file: str = "") -> None:
    """A pack can't use the game's `internal` phrases, so it gets a copy of each that the text uses."""
    inner = [each.decl for each in draft.program.lexicon.phrases if each.internal and each.decl]
    waiting = [each for each in dict.fromkeys(inner) if not draft.owns(each) and not each.in_library]
    waiting = [each for each in waiting if trail_to(each.span)[0].span == each.span]
    have = [spelling_of(unmarked(line.run)[0]) for line in draft.top_lines() if unmarked(line.run)]
    texts = [text]
    for said in texts:
        for decl in [each for each in waiting if _is_used(each, said)]:
            waiting.remove(decl)
            if spelling_of(unmarked(decl.line.run)[0]) not in have:
                texts.append(excerpt(decl, {}))
                draft.declare(texts[-1], file)


def _is_used(phrase: Decl, text: str) -> bool:
    """Whether a line has its words in order, with anything in place of its parts."""
    head = unmarked(phrase.line.run)[0][1:]
    pattern = r"\W+".join(".+" if item.items else re.escape(item.text) for item in head if item.sort != "[")
    plain = re.sub(r'"[^"\n]*"', "name", re.sub(r"(?i)\bthe\b", "", text))
    return re.search(rf"(?<!\w){pattern}(?!\w)", plain, re.IGNORECASE) is not None


def _unmarked(line: str) -> str:
    commas = {token.start_pos for token in lex(line) if token == ","}
    return _MARKING.sub(lambda found: "" if found.start() in commas else found[0], line)


def _block_json(key: Key, label: str, lines: tuple[Line, ...], place: Json | None = None) -> Json:
    return {"key": key, "label": label, "text": block_text(lines), "place": place}
