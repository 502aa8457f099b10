"""The options `out of` and `while`, which say how and when a `shown` field or value is displayed."""

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.tree import Run, span_of

from ..model import types
from ..model.types import Tag, Type

DISPLAYS = ("out of", "while")
_EXAMPLES = {"out of": "out of 10", "while": "while alarm > 0"}


def displays_in(options: dict[str, Run], of: Type) -> dict[str, Run]:
    """Their expressions are read later, once every phrase is known."""
    found = {option: options[option] for option in DISPLAYS if option in options}
    for option, run in found.items():
        if len(run) == 1 and run[0].key == option.split()[-1]:
            hint = f"Write, say, `{_EXAMPLES[option]}`."
            raise Mistake("unfinished", f"Something must follow `{option}`.", span_of(run), hint)
        if "shown" not in options:
            message = f"`{option}` is about what the table displays."
            raise Mistake("option", message, span_of(run), "Put `shown,` before it.")
        if of.tag in (Tag.PILE, Tag.EFFECT) or (option == "out of" and of != types.NUMBER):
            hint = "Show a `value` that gives the `number of` its things." * (of.element is not None)
            raise Mistake("option", f"`{option}` doesn't apply to {of.spoken}.", span_of(run), hint)
    return found
