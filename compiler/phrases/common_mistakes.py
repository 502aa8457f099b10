"""Error messages for a few mistakes that newcomers often make."""

from rulewright.dsl.diagnostics import Mistake, rewording
from rulewright.dsl.tree import Item, Run, inner_runs, span_of, text_of

from .scope import Scope

_FOREIGN_WORDS = {"else": "otherwise", "elif": "otherwise if", "return": "give", "break": "stop repeating"}
_SKIPPING = "To pass over one turn of a loop, put the rest of its lines under an `if`."
_MOST_WORDS_IN_A_NAME = 6


def slip_in(run: Run, scope: Scope, is_statement: bool) -> Mistake | None:
    is_skip = text_of(run).casefold() in ("skip", "continue", "next")
    if is_statement and (is_skip or run[0].key in _FOREIGN_WORDS):
        hint = _SKIPPING if is_skip else f"Write `{_FOREIGN_WORDS[run[0].key]}`."
        return Mistake("unknown", f"No line starts with `{run[0].text}`.", run[0].span, hint)
    if run[-1].key == ".":
        return Mistake("character", "A line doesn't end with a full stop.", run[-1].span, "Take it out.")
    slips = (_slip_at(inner[at:], scope) for inner in inner_runs(run) for at in range(len(inner)))
    return next(filter(None, slips), None)


def _slip_at(run: Run, scope: Scope) -> Mistake | None:
    first, keys = run[0], [item.key for item in run[:2]]
    if keys == ["/", "/"]:
        return Mistake(
            "character", "`//` means nothing here.", span_of(run[:2]), "A comment starts with `#`."
        )
    if keys == ["=", "="]:
        return Mistake("character", "`==` means nothing here.", span_of(run[:2]), rewording(run[:2], "is"))
    if [item.sort for item in run[:3:2]] == ["number", "number"] and keys[1] == ".":
        message = f"`{text_of(run[:3])}` isn't a whole number."
        return Mistake("number", message, span_of(run[:3]), "Numbers are whole, and written in plain digits.")
    if keys == ["it", "is"] and len(run) > 3 and run[2].key.endswith("'s") and run[3].key == "turn":
        if slip := _slip_at(run[2:], scope):
            return Mistake(slip.code, slip.message, span_of(run[:4]), slip.hint)
    if first.key.endswith("'s") and len(run) > 1 and _is_named(first.text[:-2], scope):
        who = first.text[:-2]
        if keys[1] == "turn":
            hint = f"Write `during turn of {who}`; or in an example, `{who} is choosing`."
            return Mistake("phrase", "This is asked another way.", span_of(run[:2]), hint)
        hint = f"Write `{who}.{run[1].text}`."
        return Mistake("unknown", "A field is written with a dot.", span_of(run[:2]), hint)
    if first.key == "are" and "are" not in scope.vocabulary.words:
        hint = "Write `is` for one. For a whole list, write `any ... where ...` or `no ... where ...`."
        return Mistake("unknown", "No test uses `are`.", first.span, hint)
    return _unquoted_name(run, scope)


def _is_named(word: str, scope: Scope) -> bool:
    return word in scope.names or word.casefold() in (*scope.declared.folded_names, "actor")


def _unquoted_name(run: Run, scope: Scope) -> Mistake | None:
    for size in range(min(len(run), _MOST_WORDS_IN_A_NAME), 1, -1):
        words: tuple[Item, ...] = run[:size]
        name = text_of(words)
        if all(item.sort == "word" for item in words) and name in scope.declared.names:
            return Mistake(
                "name", "A name of several words goes in quotes.", span_of(words), f'Write `"{name}"`.'
            )
    return None
