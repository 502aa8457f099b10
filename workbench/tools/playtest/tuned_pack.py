"""Writes the pack that gives a tuned number its new value."""

from rulewright.compiler.api.files import PACK_FILE, Sources
from rulewright.compiler.api.rules import analyse_sound, facts_of
from rulewright.dsl.printing import block
from rulewright.dsl.table_edits import table_rows

from ..packs.scaffold import Files
from ..packs.stand_ins import is_plain, restatements
from ..scratch_pack import header_over
from .scope import facts_in
from .sweeps import Number


def pack_for(given: Sources, number: Number, value: int) -> Files:
    before, program = facts_in(given), analyse_sound(number.setting(value))
    differing = [
        fact for fact in facts_of(program) if fact.key in before and before[fact.key].gist != fact.gist
    ]
    # What merely takes the value from a kind will take it from the pack too.
    changed = [fact for fact in differing if fact.given] or differing
    rows = [
        [*(("", fact.subject) if fact.sort == "value" else fact.key[1:]), before[fact.key].text, fact.text]
        for fact in filter(is_plain, changed)
    ]
    parts = [block("change values", *table_rows([["name", "field", "was", "value"], *rows]))] * bool(rows)
    parts += [text for fact in changed if not is_plain(fact) for text in restatements([fact], program)]
    about = " ".join(changed[0].key[1:]).strip() if rows else number.name
    header = header_over(given, f"{about} at {value}", "version: 1")
    return {PACK_FILE: "\n\n".join([header, "this file is errata", *parts]) + "\n"}
