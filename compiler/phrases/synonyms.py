"""Everyday words that games use for the same thing, so that a hint can give this game's own."""

_GROUPS = (
    "kill killed slay slain die dead destroy destroyed defeat defeated knock knocked eliminate eliminated",
    "deal damage hurt harm injure wound hit",
    "heal cure restore recover mend",
    "spawn summon invoke",
    "walk move step travel",
    "push shove",
)


def synonyms_of(word: str) -> list[str]:
    """The others that mean much the same."""
    forms = {word.casefold(), word.casefold().removesuffix("s")}
    group = next((words for words in map(str.split, _GROUPS) if forms.intersection(words)), [])
    return [each for each in group if each not in forms]
