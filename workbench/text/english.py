"""English grammar helpers: plurals, verb agreement, negation, possessives and lists."""

import re
from collections.abc import Sequence

from rulewright.dsl.diagnostics import Diagnostic

# A phrase that starts with any other word is treated as the name of something: "enemy turn".
VERBS = frozenset(
    """activate add advance aim assign attack balance bank bid blast block boost break bring build buy
    call capture carry cast catch check choose claim clear collect compare count cross cut deal
    declare defeat defend destroy discard dismiss do downgrade draft draw drink drive drop earn end
    enhance enter equip evaluate exchange explore fight fill find finish fire flip fly force fuse
    gain gather give go guide halt have heal hit hold interact invoke jump kill knock lay leap learn
    leave load look lose lower make mark mix mount move open pass pay perform pick place play pull
    push put raise recover recruit reduce refill remove reroll rest return reveal ride roll score
    scout search sell send set settle shield shoot shove shuffle slide soak spawn spend stack start
    steal step stop strike stun summon swap take threaten throw trade try turn use wear wield win
    wound""".split()
)
_SLIPS = (
    (r"\b(the|this|first|last|new|same) the\b", r"\1"),
    (r"\bthe (?=(?:this|your?|its?|an?|The)\b)", ""),
    (r"\b(?:one|each) the\b", "the"),
    (r"\b(\w+) the \1\b", r"the \1"),
    (r"\b(?:at|on|in) that space\b(?!’)", "there"),
)
_IRREGULAR = {"is": "are", "has": "have", "does": "do", "goes": "go"}


def is_verb(words: Sequence[str]) -> bool:
    """Whether a phrase is an order, as `turn over` is and `turn of` isn't."""
    if list(words[1:2]) in (["the"], ["a"], ["an"]):
        return True
    return words[0].casefold() in VERBS and list(words[1:2]) != ["of"] and list(words) != ["turn"]


def with_s(word: str) -> str:
    """A noun's plural, or a verb's third person."""
    if word == "have":
        return "has"
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x", "z", "o")) else "s")


def without_s(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if re.search("..[^aeiou]ies$", verb):
        return f"{verb[:-3]}y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes")) else verb.removesuffix("s")


def stated(subject: str, verb: str, rest: Sequence[str] = ()) -> str:
    return " ".join([subject, without_s(verb) if subject == "you" else verb, *rest])


def denied(subject: str, verb: str, rest: Sequence[str] = ()) -> str:
    if verb == "is":
        return stated(subject, verb, ["not", *rest])
    if verb.endswith("s"):
        return stated(subject, "does", ["not", without_s(verb), *rest])
    return f"it is not so that {stated(subject, verb, rest)}"


def possessive(owner: str) -> str:
    return {"you": "your", "it": "its"}.get(owner, f"{owner}’s")


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def ordinal(number: int) -> str:
    endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def severities_of(diagnostics: Sequence[Diagnostic]) -> str:
    """Such as "1 error, 2 warnings"."""
    errors = sum(found.severity == "error" for found in diagnostics)
    counts = {"error": errors, "warning": len(diagnostics) - errors}
    return ", ".join(count(number, noun) for noun, number in counts.items() if number)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def tidied(text: str) -> str:
    """Authors write "the" where they like, and so does the wording. What is in quotes stays as it is."""
    pieces = re.split("(“[^”]*”)", text)
    for pattern, replacement in _SLIPS:
        pieces[::2] = [re.sub(pattern, replacement, piece) for piece in pieces[::2]]
    return "".join(pieces)
