"""Renders expressions as English. The author's own words stay; only the notation is translated."""

import re

from attrs import evolve, frozen

from rulewright.compiler.api.rules import (
    ActionDef,
    Analysis,
    Field,
    Kind,
    Level,
    Pattern,
    Reading,
    Scope,
    ValueDef,
    ir,
    is_parameter,
    types,
    with_article,
)
from rulewright.dsl.source import Source
from rulewright.dsl.tree import Item, Run, keys_of, text_of

from ..english import denied, is_verb, listed, possessive, stated, with_s, without_s
from ..glossary import form_of

_TEMPLATES = {
    "(number) < (number)": "{0} is less than {1}",
    "(number) <= (number)": "{0} is at most {1}",
    "(number) > (number)": "{0} is more than {1}",
    "(number) >= (number)": "{0} is at least {1}",
    "(number) * (number)": "{0} × {1}",
    "(number) / (number)": "{0} ÷ {1} (rounded down)",
    "(number) - (number)": "{0} − {1}",
    "- (number)": "−{0}",
    "if (test) then (value) else (value)": "{1} if {0}, or else {2}",
    "all items of (lists)": "all of {0}",
    "(number) times (thing)": "{0} × {1}",
    "actor": "{actor}",
}
_DEFINITE = re.compile(
    r"(number|sum|lowest|highest|first|top|last|bottom|position|distance|neighbours|absolute|difference) "
)
_FILTERS = re.compile(r".*\) (where|with the|ordered by|in play$|at \(space\)$|among)")
_SPACES = {"here": "this space", "there": "that space"}


@frozen
class Voice:
    """What `this` and `actor` are called."""

    this: str = "this"
    actor: str = "you"


class Readings:
    """How the compiler read each stretch of text. `mentioned` gathers the phrases that were worded."""

    def __init__(self, program: Analysis) -> None:
        self.program = program
        self.mentioned: dict[ActionDef | ValueDef, None] = {}
        self._found: dict[tuple[Source, int], tuple[Run, Reading | Pattern, Scope]] = {}
        for entry in sorted(program.lexicon.readings or (), key=lambda entry: len(entry[0])):
            self._found[entry[0][0].span.source, entry[0][0].span.start] = entry

    def at(self, run: Run) -> tuple[Run, Reading | Pattern, Scope] | None:
        """The longest that starts where this run does, and ends within it."""
        entry = self._found.get((run[0].span.source, run[0].span.start)) if run else None
        return entry if entry and entry[0][-1].span.end <= run[-1].span.end else None

    def whole(self, run: Run) -> Reading | None:
        entry = self.at(run)
        return entry[1] if entry and isinstance(entry[1], Reading) and len(entry[0]) == len(run) else None

    def mention(self, target: ActionDef | ValueDef | Field | None) -> None:
        if isinstance(target, ActionDef | ValueDef):
            self.mentioned[target] = None


@frozen
class Renderer:
    readings: Readings
    voice: Voice = Voice()

    def acted_by(self, actor: str) -> "Renderer":
        return evolve(self, voice=evolve(self.voice, actor=actor))

    def run(self, run: Run) -> str:
        """Any stretch of a line: what the compiler read as expressions, and the words between them."""
        pieces, at = [], 0
        while at < len(run):
            pieces += _the_before(run, at)
            entry = self.readings.at(run[at:])
            if entry and isinstance(entry[1], Reading):
                pieces.append(self.of(entry[1]))
                at += len(entry[0])
            else:
                pieces.append(self._item(run[at]))
                at += 1
        return re.sub(r"(\S+) \. ", lambda found: f"{possessive(found[1])} ", " ".join(pieces))

    def plain(self, run: Run) -> str:
        return " ".join(self._item(item) for item in run)

    def of(self, reading: Reading) -> str:
        phrase, run = reading.phrase, reading.run
        if field := _field_name(reading):
            if _is_flag(reading):
                return stated(*self._flag(reading))
            owner, inner = self.of(reading.parts[0]), _unbracketed(reading.parts[0])
            # In "the barn of the seat's seeds", the seeds would be the seat's.
            ends_in_another = inner.phrase and inner.parts and inner.parts[-1].run[-1] is inner.run[-1]
            if ends_in_another and inner.parts[-1].value.type != types.NUMBER:
                return f"the {field} of {owner}"
            return f"{possessive(owner)} {field}"
        if phrase is None:
            return self._unphrased(reading)
        if phrase.decl is None:
            return self._built_in(reading, form_of(phrase))
        self.readings.mention(phrase.target)
        if isinstance(phrase.target, Field) and phrase.target.type != types.TRUTH:
            return f"the {text_of(run)}"
        if phrase.decl.unit.name == "core" and phrase.written in ("win", "lose", "tie"):
            return f"you {phrase.written}"
        said, target = self._as_written(reading), phrase.target
        if (
            isinstance(target, ActionDef)
            and target.decl.line.starts("phase")
            and isinstance(phrase.parts[0], str)
        ):
            is_named = not is_verb(said.split()) and target.spoken_params == target.routine.params
            return f"carry out the {said}" if is_named else said
        return said

    def denial(self, reading: Reading) -> str:
        reading = _unbracketed(reading)
        if _is_flag(reading):
            return denied(*self._flag(reading))
        phrase = reading.phrase
        if phrase and phrase.target and not isinstance(phrase.parts[0], str):
            self.readings.mention(phrase.target)
            subject, verb, *rest = self._pieces(reading)
            return denied(subject, verb, rest)
        if phrase and phrase.written == "any (list)":
            return self._presence(reading.parts[0], some=False)
        said = self.of(reading)
        if (
            phrase
            and phrase.target
            and not reading.parts
            and (found := re.search(r" (is|has|are|have) ", said))
        ):
            return f"{said[: found.end()]}not {said[found.end() :]}"
        return f"not ({said})" if " " in said else f"not {said}"

    def kind_listed(self, reading: Reading | None) -> Kind | None:
        """The kind of `Enemy in play where ...`, which can be spoken of as "an Enemy in play that..."."""
        while (
            reading and reading.phrase and not reading.phrase.decl and _FILTERS.match(form_of(reading.phrase))
        ):
            if reading.run[0] is not reading.parts[0].run[0]:
                return None
            reading = reading.parts[0]
        if reading and _unbracketed(reading) is not reading and not self.of(reading).startswith("("):
            return self.kind_listed(_unbracketed(reading))
        named = (
            self.readings.program.declared.names.get(reading.run[0].text)
            if reading and len(reading.run) == 1
            else None
        )
        return named if isinstance(named, Kind) else None

    def _built_in(self, reading: Reading, form: str) -> str:
        parts = reading.parts
        if form == "not (test)":
            return self.denial(parts[0])
        if form == "set (field) to (value)" and _is_flag(parts[0]) and keys_of(parts[1].run) in ("yes", "no"):
            owner, verb, rest = self._flag(parts[0])
            return stated(owner, verb, ["now" if parts[1].run[0].key == "yes" else "no longer", *rest])
        if form == "set (field) to (value)" and _is_flag(parts[0]):
            return f"{self.of(parts[0])} just when {self.of(parts[1])}"
        if form in ("(test) and (test)", "(test) or (test)") and reading.value.type != types.TRUTH:
            return listed([self.of(each) for each in _joined(reading)], form.split()[1])
        if form in ("any (list)", "no (list)", "(pile) is empty"):
            assert reading.phrase is not None
            return self._presence(parts[0], form == "any (list)" or "not" in reading.phrase.parts)
        if form in _TEMPLATES:
            said = _TEMPLATES[form].format(*map(self.of, parts), actor=self.voice.actor)
            return re.sub("^you is ", "you are ", said)
        if form == "number of (list)":
            return self._count(parts[0])
        said = self._as_written(reading)
        if form.startswith("put ") and self.kind_listed(parts[0]):
            return said.replace("put ", "put every ", 1)
        if form == "a random (list)" and not self.kind_listed(parts[0]):
            return said.replace("a random ", "a random pick from ", 1)
        if form.endswith("where (test)"):
            said = _relative(said) if parts[0].run[0] is reading.run[0] else f"each {said}"
        said = re.sub(
            r"\b((?:with|by|then) the (?:lowest|highest)|ordered by|then) (?:its|the) (?!\w+’s)", r"\1 ", said
        )
        return f"the {said}" if _DEFINITE.match(form) else said

    def _presence(self, items: Reading, some: bool) -> str:
        items = _unbracketed(items) if not re.search(r" (and|or) ", self.of(items)) else items
        said, first = self.of(items), items.parts[0] if items.parts else None
        if _field_name(items) or (not items.parts and said.startswith("the ")):
            return f"{said} is {'not ' * some}empty"
        if first and first.run == items.run[:1] and first.cost and said.startswith(("the ", "a ", "an ")):
            # One thing where a list is wanted: `any blaze under Water`.
            return f"{self.of(first)} is {'not ' * (not some)}{said.removeprefix(self.of(first)).strip()}"
        if re.match(r"\(?(the|your|its|this) ", said):
            return f"there is {'one' if some else 'none'} of {said}"
        said = said.removeprefix("every ")
        if any(word.islower() and word.endswith("s") for word in said.partition(" that ")[0].split()[:2]):
            return f"there are {'no ' * (not some)}{said}"
        return f"there is {('at least one' if some else 'no')} {said}"

    def _count(self, items: Reading) -> str:
        said = self.of(items)
        if kind := self.kind_listed(items):
            said = said.replace(kind.name, with_s(kind.name), 1).replace(" that is ", " that are ", 1)
        elif _field_name(items) or (not items.parts and said.startswith("the ")):
            return f"the size of {said}"
        return f"the number of {said}"

    def _as_written(self, reading: Reading) -> str:
        pieces = self._pieces(reading)
        opens_with_gap = reading.parts and reading.parts[0].run[0] is reading.run[0]
        if reading.value.type in (types.TRUTH, types.ACTION):
            return stated(pieces[0], pieces[1], pieces[2:]) if opens_with_gap else " ".join(pieces)
        if pieces[-2:] == ["of", "you"] and len(reading.parts) == 1:
            return " ".join(["your", *pieces[:-2]])
        return " ".join(pieces)

    def _pieces(self, reading: Reading) -> list[str]:
        """Its words and its parts, in the order written."""
        parts = {part.run[0].span.start: part for part in reading.parts}
        pieces, at = [], 0
        while at < len(reading.run):
            part = parts.get(reading.run[at].span.start)
            pieces += [*_the_before(reading.run, at), self.of(part) if part else self._item(reading.run[at])]
            if part and part.level in (Level.SUM, Level.PRODUCT) and part.run[-1] is not reading.run[-1]:
                pieces[-1] = f"({pieces[-1]})" if reading.phrase and reading.phrase.decl else pieces[-1]
            at += len(part.run) if part else 1
        return pieces

    def _unphrased(self, reading: Reading) -> str:
        first = reading.run[0]
        if first.key == "can" and isinstance(reading.value, ir.Apply):
            actions = self.readings.program.declared.actions
            self.readings.mention(next(each for each in actions if each.allowed is reading.value.routine))
            words = self._pieces(reading)[1:]
            if reading.parts and reading.parts[0].run[0] is reading.run[1]:
                return " ".join([words[0], "can", without_s(words[1]), *words[2:]])
            return f"it is possible to {' '.join(words)}"
        if len(reading.run) > 1:
            said = self.plain(reading.run)
            return f"it is {said}" if first.key == "during" else said
        if first.sort == "[":
            return listed([self.of(part) for part in reading.parts]) or "none"
        if first.sort == "(":
            inner = reading.parts[0]
            is_plain = inner.level >= Level.PHRASE or (inner.level == Level.LIST and len(inner.run) <= 3)
            return self.of(inner) if is_plain else f"({self.of(inner)})"
        if first.sort == "text" and reading.value.type == types.TEXT:
            return f"“{first.text}”"
        is_named = isinstance(reading.value, ir.Const) or first.text in self.readings.program.declared.names
        if (
            first.sort != "word"
            or is_named
            or first.span.text.startswith("(")
            or first.key in ("this", "it", *_SPACES)
        ):
            return self._item(first)
        return f"the {first.text}"

    def _item(self, item: Item) -> str:
        if (is_parameter(item) or item.sort == "word") and item.span.text.startswith("("):
            # `(hero: Hero)`, for which the compiler may have put just the name.
            name, _, kind = (each.strip(' "') for each in item.span.text[1:-1].partition(":"))
            return with_article(kind) + f" (the {name})" * (
                name.casefold() not in (kind.casefold(), *_SPACES)
            )
        if item.sort in ("(", "["):
            return f"({self.run(item.items)})"
        if item.sort == "ordinal":
            return item.span.text
        return {"this": self.voice.this, "actor": self.voice.actor, **_SPACES}.get(item.key, item.text)

    def _flag(self, reading: Reading) -> tuple[str, str, list[str]]:
        """A yes/no field as subject, verb and the rest."""
        owner, name = self.of(reading.parts[0]), _field_name(reading)
        of = reading.parts[0].value.type.kind
        field = of.field(name.casefold()) if of else None
        if field and "computed" in field.flags and not name.endswith(("y", "ed", "en")):
            return f"{possessive(owner)} {name}", "is", ["met"]
        return owner, "is", [name]


def _the_before(run: Run, at: int) -> list[str]:
    between = run[at].span.source.text[run[at - 1].span.end : run[at].span.start] if at else ""
    return ["the"] * ("the" in between.partition("#")[0].casefold().split())


def _field_name(reading: Reading) -> str:
    rest = reading.run[len(reading.parts[0].run) :] if len(reading.parts) == 1 and not reading.phrase else ()
    is_field = rest and rest[0].key == "." and reading.parts[0].run[0] is reading.run[0]
    return text_of(rest[1:]) if is_field else ""


def _is_flag(reading: Reading) -> bool:
    return reading.value.type == types.TRUTH and bool(_field_name(reading))


def _joined(reading: Reading) -> list[Reading]:
    """The items of `a and b and c`."""
    first, last = reading.parts
    return [*_joined(first), last] if first.phrase is reading.phrase else [first, last]


def _unbracketed(reading: Reading) -> Reading:
    is_bracket = len(reading.run) == 1 and reading.run[0].sort == "(" and reading.parts
    return _unbracketed(reading.parts[0]) if is_bracket else reading


def _relative(said: str) -> str:
    """ "Enemy where it is close" becomes "Enemy that is close"."""
    head, _, test = said.partition(" where ")
    if " where " in test or " or " in test:
        return said
    if test.startswith("its "):
        return f"{head} whose {test.removeprefix('its ').replace(' and its ', ' and whose ')}"
    if re.match(r"it (?!is (not so|possible|during))", test):
        return f"{head} that {re.sub(' and it (?=is (?!not so|possible|during)|does )', ' and ', test[3:])}"
    return said
