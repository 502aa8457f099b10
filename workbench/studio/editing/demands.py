"""What a kind `needs` or `expects` of a pack's things, and what the game `require`s of them."""

import re

from attrs import frozen

from rulewright.compiler.api.rules import Analysis, Field, Kind, Tag, block_text, header_of, is_demand
from rulewright.dsl.tree import keys_of, split


@frozen
class Demand:
    """It holds for a thing that gives none of `excuses`, and one of `given` if there are any."""

    field: Field
    given: list[str]
    excuses: list[str]
    # A value that its hint offers, as rules.
    example: str


def demands_on(program: Analysis, kind: Kind) -> list[Demand]:
    names, found = {each.name for each in kind.lineage}, []
    for block in program.declared.top_lines():
        if block.line.starts("kind") and block.line.run[1:] and block.line.run[1].text in names:
            for line in filter(is_demand, block.line.block):
                header = header_of(block.inner(line), "if", "unless", "saying")
                if field := kind.field(keys_of(header.head[1:])):
                    given, excuses = (
                        [keys_of(sign) for sign in split(header.options.get(option, ()), "or")]
                        for option in ("if", "unless")
                    )
                    hint = "".join(
                        each.text for each in header.options.get("saying", ()) if each.sort == "text"
                    )
                    name = re.escape(field.name)
                    example = re.search(rf"(?i)`{name}:(?: |`, such as `)([^`]+)`", hint)
                    is_about_fields = all(map(kind.field, given))
                    found.append(
                        Demand(field, given * is_about_fields, excuses, example[1] if example else "")
                    )
    return found


def checks_on(program: Analysis, kind: Kind) -> str:
    """The conditions of each `require` that is about every thing of the kind."""
    checks = _checks(program)
    return "\n".join(text for text in checks if any(f": {each.name})" in text for each in kind.lineage))


def is_counted(program: Analysis, field: Field) -> bool:
    """Whether a `require` counts the things that have this yes/no, so that one more would break it."""
    if field.type.tag is not Tag.TRUTH or field.kind is None:
        return False
    count = rf"number of \(?(every )?{re.escape(field.kind.name)} where .*\bit\.{re.escape(field.name)}\b"
    return any(re.search(count, text) for text in _checks(program))


def _checks(program: Analysis) -> list[str]:
    return [
        block_text(each.line.block) for each in program.declared.top_lines() if each.line.starts("require")
    ]


def is_required(field: Field, kind: Kind) -> bool:
    """Whether the language itself gives it no starting value."""
    of = field.type
    has_no_blank = of.tag in (Tag.NUMBER, Tag.TEXT, Tag.MAP, Tag.THING) and not of.optional
    return field.default_for(kind) is None and (has_no_blank or "computed" in field.flags)
