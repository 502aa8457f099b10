"""The language's own statements, clauses and expressions as forms, each with a sentence for newcomers.

In braces is what a gap takes. `while` and `repeat:` are read but not offered: they can run for ever.
"""

import re

from rulewright.compiler.api.rules import Level, Scope, Tag, Type, types

from .forms import Form, Gap, key_of
from .nodes import Want
from .outline import Sort

_CONDITION = {"if {test}:": "Only when something is so. | condition when check"}
_FOR_EACH = {"for each NAME in {things}:": "Does something for each of them in turn. | every all loop"}
_LINES = {
    Sort.EFFECT: {
        **_CONDITION,
        "otherwise:": "What happens when the line above didn't. | else",
        "otherwise if {test}:": "Another case, for when the line above didn't happen. | else",
        "if you do:": "What happens when the offer above is taken.",
        **_FOR_EACH,
        "choose NAME from {things}:": "A player picks one, and something is done with it. | pick select",
        "choose:": "A player picks one of several things to do. | menu either or options",
        "may {action}": "The player may do it, or decline. | optional",
        "may {label}:": "The player may do several things, or decline. | optional",
        "{thing} may {action}": "Someone else may do it, or decline. | optional",
        "as {thing}:": "Someone else does it. | actor",
        "repeat {number} times:": "Does something several times. | again twice",
        "until the end of {event}:": "A rule that lasts for a while. | temporary lasting",
        "until the start of {event}:": "A rule that lasts for a while. | temporary lasting",
        "at the end of {event}:": "Does something later. | delay",
        "at the start of {event}:": "Does something later. | delay next",
        "add {number} to {counter}": "Makes a number bigger. | increase raise gain more extra",
        "lower {counter} by {number} down to {zero}": "Makes a number smaller. | decrease reduce subtract",
        "set {counter} to {number}": "Gives a number a new value. | change",
        "set {flag} to {test}": "Turns something on or off. | change",
        "set {reference} to {like}": "Makes it stand for something else. | change",
        "put {movable} on {space}": "Moves something straight to a space. | place",
        "put {movable} on {pile}": "Moves something to the top of a pile. | place",
        "put {movable} in {pile}": "Moves something to the bottom of a pile. | place",
        "remove {movable} from play": "Takes something off the table. | destroy",
        "shuffle {pile}": "Mixes a pile.",
        "reveal {things}": "Shows everyone something hidden.",
        "let NAME be {number}": "Works out a number once, for the lines after it. | remember roll",
        "let NAME be {thing}": "Picks something out once, for the lines after it. | remember",
        "say {message}": "Tells the players something. | story narrate message",
        "simultaneously:": "Several things happen at one moment. | together",
    },
    Sort.CLAUSE: {
        "after {event}:": "Does something each time that this has happened. | whenever end trigger",
        "before {event}:": "Does something just before this happens. | start trigger",
        "as soon as {test}:": "Does something at the moment when this becomes true. | if once trigger",
        "when {event}:": "Changes how much it does, or to whom, as it happens. | modify bonus",
        "instead of {event}:": "Something else happens in its place. | replace",
        "cannot {event}": "Forbids it. | never prevent stop immune",
        "change {quantity}:": "Makes a number higher or lower while the rule applies. | modify bonus",
    },
    Sort.MODIFIER: {
        "add {number}": "Makes it bigger. | increase more",
        "subtract {number}": "Makes it smaller. | decrease less",
        "set it to {number}": "Gives it this value.",
        "set it to {test}": "Turns it on or off.",
        "multiply by {number}": "Multiplies it. | double",
        "divide by {number}": "Divides it, and rounds down. | halve",
        "at least {number}": "It is never less than this. | minimum",
        "at most {number}": "It is never more than this. | maximum",
    },
    Sort.MENU: {
        "offer {action}": "One thing that the player can pick.",
        "option {label}:": "A named entry, which may do several things.",
        **_CONDITION,
        **_FOR_EACH,
    },
}
_OPTIONS = {
    "if {test}": "Only when something is so. | condition",
    "unless {test}": "Not when something is so. | except",
    "during {event}": "Only while that is going on. | while",
    "asking {message}": "Words the question. | prompt",
    "in chosen order": "The player picks the order.",
}
_TESTS = {
    "{number} >= {number}": "Compares two numbers. | is at least more reaches",
    "{number} <= {number}": "Compares two numbers. | is at most fewer less",
    "{number} > {number}": "Compares two numbers. | is more than above",
    "{number} < {number}": "Compares two numbers. | is less than fewer below",
    "{number} is exactly {number}": "The two numbers are the same. | equals",
    "{test} and {test}": "Both are so. | also",
    "{test} or {test}": "At least one is so. | either",
    "not {test}": "It is not so. | unless opposite",
    "any {things}": "There is at least one. | some exists",
    "no {things}": "There is none. | gone",
    "{thing} is {like}": "They are the same one.",
    "{thing} is not {like}": "They are different ones.",
    "{thing} is a {kind}": "It is of that kind.",
    "{thing} is in {things}": "It is one of those. | among",
    "{thing} is in play": "It is on the table. | alive",
    "{thing} is not in play": "It is off the table. | gone dead defeated",
    "{pile} is empty": "The pile has run out.",
    "{pile} is not empty": "The pile has something in it.",
    "during {event}": "That is going on. | while",
    "yes": "Always so. | true on",
    "no": "Never so. | false off",
}
_NUMBERS = {
    "number of {things}": "How many there are. | count",
    "{number} + {number}": "The two added up. | plus add",
    "{number} - {number}": "The first less the second. | minus subtract",
    "{number} * {number}": "The two multiplied. | times double",
    "{number} / {number}": "The first divided by the second, rounded down. | half",
    "a random number from {one} to {six}": "Rolls a die. | dice roll chance",
    "distance from {thing} to {thing}": "How many steps apart they are. | far range",
}
# These give some of their list, or one of it.
_SELECTIONS = {
    "{things} where {its test}": "Only those for which something is so. | that which filter",
    "{things} and {things}": "Both together. | also plus",
    "{things} without {things}": "The first, leaving out the second. | except but",
    "{things} in play": "Those that are on the table.",
    "every {things}": "All of them, those in the box too. | all",
    "{things} at {space}": "Those that stand on a space. | on",
    "{things} with the lowest {its number}": "Those with the least. | weakest fewest",
    "{things} with the highest {its number}": "Those with the most. | strongest",
}
_PICKS = {
    "a spare {things}": "A copy from the box. | new another",
    "a random {things}": "One, picked by chance.",
    "the first of {things}": "The first one.",
    "the top of {pile}": "The top one of a pile.",
}


class LanguageForms:
    def __init__(self, scope: Scope) -> None:
        declared = scope.declared
        thing, space = declared.kind("Thing"), declared.kind("Space")
        number, tight = Want("value", types.NUMBER), Level.PHRASE
        self._gaps = {
            "test": Gap(Want("value", types.TRUTH)),
            "number": Gap(number),
            "zero": Gap(Want("fixed", name="0")),
            "one": Gap(Want("fixed", name="1")),
            "six": Gap(Want("fixed", name="6")),
            "thing": Gap(Want("value", thing.type, level=tight)),
            "things": Gap(Want("value", thing.list_type)),
            "movable": Gap(Want("value", thing.type)),
            "space": Gap(Want("value", space.type, level=tight)),
            "pile": Gap(Want("value", Type(Tag.PILE, thing), level=tight)),
            "like": Gap(Want("value", level=tight), "like"),
            "its test": Gap(Want("value", types.TRUTH), "item"),
            "its number": Gap(number, "item"),
            "counter": Gap(Want("place", types.NUMBER)),
            "flag": Gap(Want("place", types.TRUTH)),
            "reference": Gap(Want("place", thing.type)),
            "label": Gap(Want("fixed", name='"Do this"')),
            "message": Gap(Want("fixed", name='"Your words"')),
            **{role: Gap(Want(role)) for role in ("kind", "action", "event", "quantity")},
        }
        self.lines = {sort: self._forms(forms) for sort, forms in _LINES.items()}
        self.options = self._forms(_OPTIONS)
        self.values = [
            *self._forms(_TESTS, types.TRUTH),
            *self._forms(_NUMBERS, types.NUMBER),
            *self._forms(_SELECTIONS, thing.list_type, selects=True),
            *self._forms(_PICKS, thing.type, selects=True),
            *self._forms({"neighbours of {thing}": "The spaces around it. | adjacent"}, space.list_type),
            *self._forms({"nothing": "No one, and no thing. | none nobody"}, types.NOTHING),
        ]

    def _forms(self, table: dict[str, str], gives: Type | None = None, selects: bool = False) -> list[Form]:
        forms = []
        for template, told in table.items():
            pieces = re.findall(r"\{[^}]*\}|[^\s{]+", template.removesuffix(":"))
            parts = tuple(self._gaps[each[1:-1]] if each[0] == "{" else each for each in pieces)
            about, _, aliases = told.partition(" | ")
            forms.append(
                Form(parts, key_of(parts), about, gives, selects, template[-1] == ":", aliases=aliases)
            )
        return forms
