"""`check --provenance`: lists which rules and values are printed, rulings or stand-ins."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from attrs import frozen

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import analyse_sound, facts_of
from rulewright.dsl.accessors import PROVENANCES

_TITLES = {
    "printed": "Printed: as in the rulebook or on the components",
    "ruling": "Rulings: readings of what the rulebook leaves unclear",
    "stand-in": "Stand-ins: invented, in place of what is only in the box",
    "errata": "Errata",
    "original": "Original",
}


@frozen
class Origin:
    """`source` is the rulebook's section or the ruling's id, if one is named."""

    provenance: str
    source: str
    sort: str
    subject: str
    part: str
    value: str
    file: str
    line: int


def origins_of(sources: Sources) -> list[Origin]:
    origins = [
        Origin(
            fact.provenance.split()[0],
            fact.provenance.partition('"')[2].removesuffix('"'),
            fact.sort,
            fact.subject,
            fact.part,
            fact.text,
            fact.span.source.path,
            fact.span.line,
        )
        for fact in facts_of(analyse_sound(sources))
        if fact.given and fact.part not in ("owner", "symbol", "colour")
    ]
    return sorted(origins, key=lambda each: (PROVENANCES.index(each.provenance), each.file, each.line))


def origin_lines(origins: list[Origin]) -> Iterator[str]:
    """By provenance, then by file, with a line for each subject."""
    for provenance, title in _TITLES.items():
        own = [each for each in origins if each.provenance == provenance]
        if own:
            yield f"{title} ({len(own)})"
            for file, in_file in groupby(own, key=lambda each: each.file):
                subjects: dict[tuple[str, str, str], list[Origin]] = defaultdict(list)
                for each in in_file:
                    subjects[each.sort, each.subject, each.source].append(each)
                yield from (f"  {file}", *map(_subject_line, subjects.values()))
            yield ""


def _subject_line(group: list[Origin]) -> str:
    first = group[0]
    parts = [
        f"{each.part} {each.value}" if _is_short(each.value) else each.part for each in group if each.part
    ]
    line = f"  {first.line:>5}  {first.sort} {first.subject}".rstrip()
    return line + f": {'; '.join(parts)}" * bool(parts) + f"  [{first.source}]" * bool(first.source)


def _is_short(value: str) -> bool:
    return len(value) <= 12 and " " not in value.replace(", ", "")
