"""What a kind `needs` or `expects` of a pack's things."""

import re

from attrs import frozen

from rulewright.compiler.api.rules import Analysis, Field, Kind, Tag, header_of, is_demand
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


def is_required(field: Field, kind: Kind) -> bool:
    """Whether the language itself gives it no starting value."""
    of = field.type
    has_no_blank = of.tag in (Tag.NUMBER, Tag.TEXT, Tag.MAP, Tag.THING) and not of.optional
    return field.default_for(kind) is None and (has_no_blank or "computed" in field.flags)
