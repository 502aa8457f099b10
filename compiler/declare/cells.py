"""Parses a table's cell by its field's type. In a sheet, only effects and computed fields hold rules."""

import re
import unicodedata
from contextlib import suppress

from rulewright.dsl import limits
from rulewright.dsl.accessors import PROVENANCES
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.parser import parse_cell, parse_fragment
from rulewright.dsl.sheets import SheetCell, as_code, stripped
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, word_item
from rulewright.dsl.workbooks import NO_RESULT

from ..model import Cell, ThingDef, Unit
from ..model.types import MAP, NUMBER, TEXT, TRUTH, Tag, Type
from ..stages.declarations import Declarations
from .syntax import look_up, unknown_name

DASHES = ("-", "--", "–", "—", "−")

_YES = ("yes", "y", "x", "1", "1.0", "true", "wahr", "vrai", "×", "✓", "✔", "☑", "✅")
_NO = ("no", "n", "0", "0.0", "false", "falsch", "faux", "☐", *DASHES)
_ERROR_VALUE = re.compile(r"#(?:N/A|NAME\?|ERROR!|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)|Err:5\d\d")
# Spreadsheets save 4 as 4.0 or 4,00. Three digits after the mark could be thousands.
_WHOLE_NUMBER = re.compile(r"(?:\+|([-−–]))? ?([0-9]+)(?:[.,](?:0|00|0{4,}))?")
_PLAIN_NUMBER = re.compile("0|[1-9][0-9]{0,8}")
_DOUBTFUL_NUMBER = re.compile(r"\(\d+\)|\d+[-/]\d+(?:[-/]\d+)?|[-−]?\d[\d., ']*[., ']\d+(?:[eE][-+]?\d+)?")
_PLAIN_DIGITS = "Write a whole number in plain digits, with `-` in front if it is below 0."
_QUOTATION = r'["“„][^"“”„]*["“”]'
_LIST_ITEM = re.compile(rf"(?:{_QUOTATION}|[^,;\n])+")
_MARKING = re.compile(rf", *({'|'.join(PROVENANCES)})(?: +(?:in +)?{_QUOTATION} *)?$", re.IGNORECASE)
# Without one of these, several words in a cell for things can only be a name.
_PHRASE_SIGNS = re.compile(r'["“„\[(]|\b(?:every|and|without|times|player|the)\b|^\w+$', re.IGNORECASE)


def cell_text(cell: Span) -> str:
    """A name or a heading, without any quotes round it."""
    if isinstance(cell, SheetCell):
        text = cell.value[1:-1] if re.fullmatch(_QUOTATION, cell.value) else cell.value
        return re.sub(r" *\n\s*", " ", text).replace("’", "'")
    text = cell.text.replace('""', '"').replace("’", "'")
    return text[1:-1] if len(text) > 1 and text[0] in '"“' and text[-1] in '"”' else text


def text_item(cell: Span) -> Item:
    """The cell as if it were written in quotes."""
    return Item("text", cell_text(cell), "", cell)


def check_result(cell: Span) -> None:
    """A formula that failed leaves a code in its cell, which is nobody's text."""
    if isinstance(cell, SheetCell) and cell.value == NO_RESULT:
        hint = "Open the file in a spreadsheet and save it again, so that the result is stored."
        raise Mistake("value", "This cell has a formula that has never been worked out.", cell, hint)
    if isinstance(cell, SheetCell) and _ERROR_VALUE.fullmatch(cell.value):
        message = f"This cell holds `{cell.value}`, the spreadsheet's sign that a formula failed."
        raise Mistake(
            "value", message, cell, "Mend the formula, or put `'` before text that starts with + or =."
        )


def run_in(declared: Declarations, cell: Cell, of: Type | None, computed: bool) -> Run:
    """The cell as it would be written after a field's colon."""
    span, unit = cell.span, cell.decl.unit
    if of and of.tag is Tag.NUMBER and _PLAIN_NUMBER.fullmatch(span.text):
        return (Item("number", span.text, "", span),)
    check_result(span)
    if of == TEXT or (isinstance(span, SheetCell) and not computed):
        return _as_data(declared, unit, span, of)
    # A `|` row is part of the rules, so it may hold either.
    could_be_data = of in (NUMBER, TRUTH) if computed else not re.search(r'["“„\[(]', span.text)
    if could_be_data and not declared.as_released:
        with suppress(Mistake, AlreadyReported):
            return _as_data(declared, unit, span, of)
    return _as_rules(declared, unit, span, of)


def effect_in(cell: Span) -> tuple[Line, ...]:
    check_result(cell)
    if cell.text in DASHES:
        return ()
    return parse_cell(cell) if isinstance(cell, SheetCell) else (Line(parse_fragment(cell), cell),)


def _holds_things(of: Type | None) -> bool:
    return of is not None and Tag.THING in (of.tag, (of.element or of).tag)


def _as_rules(declared: Declarations, unit: Unit, span: Span, of: Type | None) -> Run:
    if _holds_things(of) and look_up(declared, unit, cell_text(span)):
        return (text_item(span),)
    if of == TRUTH and span.text.casefold() in ("true", "false"):
        return _truth(span)
    if of == NUMBER and _WHOLE_NUMBER.fullmatch(span.text):
        return _number(span)
    if of == NUMBER and _DOUBTFUL_NUMBER.fullmatch(span.text):
        raise _not_a_number(span)
    return _uncut(span)


def _uncut(span: Span) -> Run:
    if isinstance(span, SheetCell) and "#" in re.sub(_QUOTATION, "", span.value):
        hint = "Move the note to a column of its own."
        raise Mistake("value", "`#` starts no comment in this cell.", span, hint)
    return parse_fragment(span)


def _as_data(declared: Declarations, unit: Unit, span: Span, of: Type | None) -> Run:
    if of == TEXT:
        text = span.value.replace("’", "'") if isinstance(span, SheetCell) else cell_text(span)
        return (Item("text", text, "", span),)
    if (_holds_things(of) or of == MAP) and look_up(declared, unit, cell_text(span)):
        return (text_item(span),)
    code = as_code(span)
    marking = _MARKING.search(code)
    # In a list, a last item such as `Original` is more likely one of the list.
    is_item = marking and of and of.element and (of.item == TEXT or look_up(declared, unit, marking[1]))
    if marking and marking.start() and not (is_item and code[: marking.start()].rstrip()[-1:] not in ']"”'):
        return (*_as_data(declared, unit, stripped(span, 0, marking.start()), of), *marking_in(span))
    if of is None or of == NUMBER:
        return _number(span)
    if of == TRUTH:
        return _truth(span)
    if of.element:
        return _list(declared, unit, span, of.element)
    if of.optional and span.text.casefold() in (*DASHES, "none"):
        return (word_item("nothing", span),)
    return _named(declared, unit, span, of)


def marking_in(cell: Span) -> Run:
    """The comma and the provenance at its end, if it has them."""
    found = _MARKING.search(as_code(cell))
    return parse_fragment(cell.part(*found.span())) if found else ()


def whole_number(text: str) -> int | None:
    found = _WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", text) if text.isdecimal() else text)
    return (-1 if found[1] else 1) * int(found[2][:20]) if found else None


def _number(span: Span) -> Run:
    number = whole_number(span.text)
    if number is None:
        raise _not_a_number(span)
    if abs(number) > limits.NUMBER:
        raise Mistake("limit", f"A number can be at most {limits.NUMBER:,}.", span)
    digits = Item("number", str(abs(number)), "", span)
    return (Item("symbol", "-", "-", span), digits) if number < 0 else (digits,)


def _not_a_number(span: Span) -> Mistake:
    text, hint = cell_text(span), _PLAIN_DIGITS
    message = f"This cell needs a whole number, but it holds `{text}`."
    if re.fullmatch(r"\d{4}-\d\d-\d\d.*|\d+[-/.]\d+[-/.]\d+|\d+-[A-Z][a-z]{2}", text):
        hint = (
            "The spreadsheet may have turned it into a date. Format the column as numbers, and type it again."
        )
    elif re.fullmatch(r"[-+]?[\d.,]+[eE][-+]?\d+", text):
        hint = "Format the column as plain numbers, not as scientific ones, and save the sheet again."
    elif re.fullmatch(r"[-−]?\d{1,3}([., ']\d{3})+|\(\d+\)|\d+[-/]\d+", text):
        message = f"I can't be sure what number `{text}` is."
    elif text.casefold() in (*DASHES, "n/a", "na", "none"):
        hint = "Type 0; or leave the cell empty, for the field's starting value."
    elif re.fullmatch(r"=?[\d (]+[+*×][\d ()+*×]+", text):
        hint = "Type the result. To keep it as it stands, make the field `text`; to work it out, `computed`."
    elif not _DOUBTFUL_NUMBER.fullmatch(text):
        hint += "\nIf the column holds more than numbers, make its field `text`."
    return Mistake("number", message, span, hint)


def truth_in(text: str) -> bool | None:
    # The second character asks for a tick to be drawn as an emoji.
    said = text.casefold().removesuffix("\ufe0f")
    return said in _YES if said in _YES or said in _NO else None


def _truth(span: Span) -> Run:
    truth = truth_in(span.text)
    if truth is None:
        hint = "For yes, type yes, Y, x, 1 or TRUE. For no, type no, N, -, 0 or FALSE."
        raise Mistake("value", f"This cell needs yes or no, but it holds `{cell_text(span)}`.", span, hint)
    word = "yes" if truth else "no"
    return (word_item(word, span),)


def _list(declared: Declarations, unit: Unit, span: Span, item: Type) -> Run:
    code = as_code(span)
    if span.text in DASHES or (item != TEXT and span.text.casefold() == "none"):
        return (Item("[", "", "", span),)
    if item.element:
        return _uncut(span)
    if item == NUMBER and re.fullmatch(r"\d{1,3}(,\d{3})+", code):
        hint = "Put a space after each comma for several numbers, or leave the commas out for one."
        raise Mistake("number", f"I can't be sure whether `{code}` is one number or several.", span, hint)
    edge = int(re.fullmatch(r"\[[^\[\]]*\]", code) is not None)
    found = _LIST_ITEM.finditer(code, edge, len(code) - edge)
    parts = [part for each in found if (part := stripped(span, *each.span())).text]
    items: list[Item] = []
    for part in parts:
        items += [Item("symbol", ",", ",", part.part(0, 0))] * bool(items)
        items += (text_item(part),) if item == TEXT else _as_data(declared, unit, part, item)
    # Outside brackets, one name stands for all its copies, and one phrase may be the whole list.
    is_bare = item.tag is Tag.THING and len(parts) == 1 and not edge
    return tuple(items) if is_bare else (Item("[", "", "", span, tuple(items)),)


def _named(declared: Declarations, unit: Unit, span: Span, of: Type) -> Run:
    """For a name that isn't declared as it stands: a copy's, a seat's, a space's, or a slip."""
    name = text_item(span)
    thing_def, _, copy = name.text.rpartition(" ")
    if copy.isdigit() and isinstance(look_up(declared, unit, thing_def), ThingDef):
        return (name,)
    if _PHRASE_SIGNS.search(span.text):
        return _uncut(span)
    raise unknown_name(declared, unit, name, str(of.present()))
