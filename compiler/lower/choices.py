"""Lowers `choose` and `may`. Several things are chosen one at a time, so that each decision stays small."""

import re

from attrs import evolve

from rulewright.dsl.diagnostics import Mistake, rewording
from rulewright.dsl.tree import Line, Run, find, flatten, keys_of, span_of, split, starts, text_of
from rulewright.runtime.wording import COMMAND

from .. import ir
from ..declare.syntax import says_actor
from ..ir.ops import Op
from ..ir.walk import is_prim, nodes
from ..model import types
from ..model.kinds import kind_word
from ..model.types import NUMBER, TEXT, Tag, Type
from ..phrases.foreign_syntax import reads
from ..phrases.overloads import fitted
from ..phrases.reader import read_statement
from .commands import in_full, lower_command
from .context import Context
from .cursor import Cursor
from .declining import declined
from .interpolation import said_by, wording_in
from .menus import Menu, ask, label_of
from .subsets import Subset

_LIKE_AT_ONCE = ("simultaneously", "together", "secretly", "secret", "once", "time", "parallel")
_CHOOSE_HINT = "Write `choose card from ...`, `choose 2 cards from ...` or `choose up to 2 cards from ...`."


def is_choice(line: Line) -> bool:
    return line.starts("choose") or any(item.key in ("chooses", "may") for item in line.run)


def lower_choice(line: Line, cursor: Cursor) -> ir.Body:
    context = cursor.context
    context.require_action(line.span)
    run, *options = split(line.run)
    verb = next((at for at, item in enumerate(run) if item.key in ("choose", "chooses", "may")), None)
    if verb is None:
        raise Mistake("phrase", "I can't read this choice.", line.span, _CHOOSE_HINT)
    chooser = context.scope.actor
    before: ir.Body = ()
    if verb:
        value = context.value(run[:verb], context.declared.new_actor().type, line.span)
        if value.type.kind and context.declared.team_kind in value.type.kind.lineage:
            value = _speaker_for(value, context)
        chooser = value
        if not isinstance(value, ir.Local) or run[verb].key == "may":
            chooser = ir.Local(value.type, "chooser")
            before = (ir.Assign(line.span, chooser, value),)
    choice = _Choice(line, cursor, chooser, _options(options))
    run = run[verb:]
    if "such" in choice.options and (
        find(run, "from") < 0 or (run[0].key == "may" and run[1].key != "choose")
    ):
        hint = "For an action or an option, put `if ...:` on the line above."
        raise Mistake(
            "option", "`such that` narrows a choice from a list.", span_of(choice.options["such"]), hint
        )
    if run[0].key == "may" and not starts(run, "may choose"):
        if verb and not context.declared.as_released:
            _refuse_other_actor(evolve(line, run=run[1:]), line.run[:verb], value, context)
        return (*before, *choice.may(run[1:]))
    if "as" in choice.options:
        raise Mistake(
            "option", "`as` labels an action after `may` or `offer`.", span_of(choice.options["as"])
        )
    optional = run[0].key == "may"
    rest = run[1 + optional :]
    return (*before, *(choice.from_list(rest, optional) if rest or optional else choice.menu()))


def _speaker_for(team: ir.Expr, context: Context) -> ir.Expr:
    declared = context.declared
    present = fitted(team, team.type.present(), declared)
    return ir.Apply(declared.kind("Thing").type, declared.core_value("speaker"), ir.NOBODY, (present,))


def _refuse_other_actor(deed: Line, who: Run, chooser: ir.Expr, context: Context) -> None:
    """In `Rangi may "Riposte": deal 1 to actor`, a player means the attacker, but Rangi is acting."""
    doers, actor = context.program.doers, context.scope.actor
    if actor in doers and chooser not in (actor, doers[actor]) and says_actor(deed):
        name = text_of(who)
        other = "put `let other be actor` on the line above, and write `other`"
        for word, value in context.scope.names.items():
            if isinstance(value, ir.Prim) and value.op is Op.SAME and value.detail == word:
                other = f"write `{word}`"
        hint = f"For {name}, write `{name}` in place of `actor`.\nFor whoever was acting before, {other}."
        message = f"Under `{name} may`, `actor` could be {name} or whoever was acting before."
        raise Mistake("ambiguous", message, deed.span, hint)


def in_chosen_order(
    line: Line, options: list[Run], item: ir.Local, source: ir.Expr, body: ir.Body, context: Context
) -> ir.Body:
    if keys_of(options[0]) != "in chosen order":
        message = "After a comma here you can write `in chosen order` or `at once`."
        hint = "For sealed choices that are revealed together, write `at once`."
        is_near = not {item.key for item in options[0]}.isdisjoint(_LIKE_AT_ONCE)
        raise Mistake("option", message, span_of(options[0]), hint * is_near)
    context.require_action(line.span)
    choice = _Choice(line, Cursor((), context), context.scope.actor, _options(options[1:]))
    waiting = ir.Local(source.type, "waiting")
    noun = item.name if context.declared.as_released else _noun_for(item.name, item.type)
    pick = choice.ask_among(choice.options_in(waiting), item, f"choose the next {noun}", decline="")
    one_fewer = ir.Assign(line.span, waiting, ir.without_item(waiting, item))
    loop = ir.While(line.span, ir.test(Op.SOME, waiting), (pick, one_fewer, *body))
    return (ir.Assign(line.span, waiting, source), loop)


def at_once(line: Line, options: list[Run], item: ir.Local, source: ir.Expr, context: Context) -> ir.Body:
    """Elaboration splits the loop in two. Its span is the option's, since it is no loop of turns."""
    context.require_action(line.span)
    if options[1:]:
        raise Mistake("option", "Nothing but a colon follows `at once`.", span_of(options[1]))
    body = context.with_locals(item).sealed().block(line)
    asks = [each for each in nodes(body) if isinstance(each, ir.Ask)]
    if item.type.kind is context.declared.kind("Player") and asks:
        if all(each.chooser is context.scope.actor for each in asks):
            hint = f"Write `{item.name} chooses ...` or `{item.name} may ...`."
            raise Mistake(
                "ambiguous", f"This asks whoever is acting, and not `{item.name}`.", asks[0].span, hint
            )
    opening, closing = (ir.Do(line.span, Op.SEALING, (each,)) for each in (ir.YES, ir.NO))
    return (ir.Hold(line.span, (opening, ir.ForEach(span_of(options[0]), item, source, body), closing)),)


def _options(parts: list[Run]) -> dict[str, Run]:
    for part in parts:
        if part[0].key == "usually":
            if text_of(part).casefold() not in ("usually the first", "usually first"):
                hint = "Offer the usual answer first, and write `usually the first`."
                raise Mistake("option", "Only the first answer can be the usual one.", span_of(part), hint)
        elif part[0].key not in ("asking", "or", "as") and not starts(part, "such that"):
            hint = 'After a comma here you can write `such that ...`, `asking "..."`, `usually the first`,'
            hint += ' or `or "..."` to name the way of declining.'
            raise Mistake("option", "This can't be said about a choice.", span_of(part), hint)
    conditions = [part for part in parts if part[0].key == "such"]
    if len(conditions) > 1:
        raise Mistake(
            "duplicate", "`such that` is said twice.", span_of(conditions[1]), "Join them with `and`."
        )
    return {part[0].key: part[1:] or part for part in parts}


def _is_a_range(run: Run) -> bool:
    """As in `1 to 4`."""
    return find(run, "to") == 1 and run[0].sort == "number"


def _lists_by_name(things: ir.Expr) -> bool:
    """Whether the list is of a whole kind, or some of it, picked with no regard to where things lie."""
    for node in nodes([things]):
        if is_prim(node, Op.CONTENTS, Op.PLACE):
            return False
        if isinstance(node, ir.Local | ir.Apply | ir.Read) and node.type.element is not None:
            return False
    return True


class _Choice:
    def __init__(self, line: Line, cursor: Cursor, chooser: ir.Expr, options: dict[str, Run]) -> None:
        self.line = line
        self.span = line.span
        self.cursor = cursor
        self.context = cursor.context
        self.chooser = chooser
        self.options = options
        self.usually_first = "usually" in options

    def menu(self) -> ir.Body:
        if not self.line.block:
            raise Mistake("unfinished", "There is nothing to choose from here.", self.span, _CHOOSE_HINT)
        menu = Menu(self.context, self.chooser, self.span)
        building = menu.read(self.line.block, self.context)
        nothing_offered = self.cursor.otherwise(self.cursor.take("otherwise"))
        return menu.finish(building, self._prompt("choose"), nothing_offered, self.usually_first)

    def may(self, run: Run) -> ir.Body:
        context = self.context.within(self.context.scope.acting(self.chooser))
        allowed: ir.Expr = ir.YES
        before: ir.Body = ()
        if len(run) == 1 and run[0].sort == "text":
            label, body = wording_in(run, context, self.span, is_label=True), context.block(self.line)
        else:
            reading = read_statement(run, context.scope, self.span)
            label = ir.Wording(TEXT, COMMAND + ir.literal(text_of(run)))
            if isinstance(reading.value, ir.Invoke):
                call, action = reading.value, context.program.action_of(reading.value.action)
                parts = zip(call.args, action.spoken_params, strict=True)
                naming = [ir.Assign(self.span, ir.Local(arg.type, part.name), arg) for arg, part in parts]
                before, args = tuple(naming), tuple(each.local for each in naming)
                reading = evolve(reading, value=evolve(call, args=args))
                label, allowed = label_of(action, args), ir.apply(action.allowed, args, self.chooser)
            body = lower_command(reading, self.line, context)
        label = (
            wording_in(self.options["as"], context, self.span, is_label=True)
            if "as" in self.options
            else label
        )
        done = self.cursor.take("if you do")
        body += self.context.block(done) if done else ()
        otherwise = self.cursor.otherwise(self.cursor.take("otherwise"))
        accepted = ir.Local(types.TRUTH, "accepted")
        menu = Menu(self.context, self.chooser, self.span)
        entries = (
            *menu.add(label, (ir.Assign(self.span, accepted, ir.YES),), self.span),
            *menu.add(ir.Wording(TEXT, ir.literal(self._decline("Skip"))), (), self.span),
        )
        asking = menu.finish(entries, self._prompt("do this?"), (), self.usually_first)
        return (
            *before,
            ir.Assign(self.span, accepted, ir.NO),
            *ir.when(self.span, allowed, asking),
            ir.If(self.span, accepted, body, (declined(self.span), *otherwise)),
        )

    def from_list(self, run: Run, optional: bool) -> ir.Body:
        at = find(run, "from")
        if at < 1 or run[at - 1].sort != "word":
            raise Mistake("phrase", "I can't read this choice.", self.span, _CHOOSE_HINT)
        name, count = run[at - 1].text, run[: at - 1]
        if name.casefold() in ("number", "numbers") and _is_a_range(run[at + 1 :]):
            hint = f"Write `amount from numbers from {text_of(run[at + 1 :])}`."
            raise Mistake("phrase", "A choice needs a name, and then a list.", span_of(run), hint)
        self._refuse_condition_in(run[at + 1 :], name)
        source, of = self.context.items(run[at + 1 :], self.span)
        self._refuse_other_counts(count, name)
        if keys_of(count) in ("", "a", "an"):
            if "such" in self.options:
                item = ir.Local(of, name)
                source = ir.where(item, source, self._condition(item))
            return self._one(ir.Local(of, name), source, optional)
        if "such" in self.options:
            return self._subset(ir.Local(source.type, name), source, count, optional)
        if optional:
            raise Mistake(
                "phrase",
                "`may choose` takes one thing.",
                span_of(count),
                "Write `choose up to ...`, or add `, such that ...`.",
            )
        return self._several(ir.Local(source.type, name), of, source, count)

    def options_in(self, source: ir.Expr) -> ir.Expr:
        return ir.derived(Op.OPTIONS, source, self.chooser)

    def ask_among(
        self, options: ir.Expr, answer: ir.Local, prompt: str, decline: str, by_name: bool = False
    ) -> ir.Stmt:
        if answer.type.tag not in (Tag.THING, Tag.NUMBER, Tag.TEXT):
            hint = "Choose it a step at a time, or list the options under `choose:`."
            if answer.type.tag is Tag.PILE:
                hint = (
                    "This lists several piles. To choose from one, say whose it is, as in `actor.hand`."
                    "\nTo choose from all that is in them, put `all items of` in front."
                )
            raise Mistake("type", f"A player can't choose {answer.type.spoken} all at once.", self.span, hint)
        options = ir.derived(Op.OR_DECLINE, options) if decline else options
        site = ir.Site(
            "", answer.type.label_shape, decline, by_name=by_name, usually_first=self.usually_first
        )
        return ask(self.context, site, self._prompt(prompt), self.chooser, options, answer, self.span)

    def _one(self, answer: ir.Local, source: ir.Expr, optional: bool) -> ir.Body:
        """With nothing chosen, the block is skipped; if there is none, so is the rest of this one."""
        span, offered = self.span, ir.Local(source.type, "offered")
        decline = self._decline("None") if optional else ""
        asking = self.ask_among(
            offered, answer, self._request(answer.name, answer.type), decline, _lists_by_name(source)
        )
        body, otherwise = self._branches(answer)
        offering, any_offered = ir.Assign(span, offered, self.options_in(source)), ir.test(Op.SOME, offered)
        if not optional:
            needed = () if otherwise else (in_full(span, any_offered),)
            return (offering, *needed, ir.If(span, any_offered, (asking, *body), otherwise))
        return (
            offering,
            ir.If(span, any_offered, (asking,), (ir.Assign(span, answer, ir.DECLINED),)),
            ir.If(span, ir.test(Op.NE, answer, ir.DECLINED), body, (declined(span), *otherwise)),
        )

    def _several(self, chosen: ir.Local, of: Type, source: ir.Expr, count: Run) -> ir.Body:
        span = self.span
        if self.line.opens:
            raise Mistake(
                "colon", "Choosing several takes no block: the list is there for the lines after it.", span
            )
        left, answer, most = ir.Local(source.type, "left"), ir.Local(of, "pick"), ir.Local(NUMBER, "most")
        unlimited, flexible = keys_of(count) in ("any", "any number of"), starts(count, "up to")
        start: list[ir.Stmt] = [ir.Assign(span, left, source), ir.Assign(span, chosen, ir.blank(chosen.type))]
        goes_on: list[ir.Expr] = [ir.test(Op.SOME, left)]
        if not unlimited:
            start.append(ir.Assign(span, most, self.context.value(count[2 * flexible :], NUMBER, span)))
            goes_on.append(ir.test(Op.LT, ir.count(chosen), most))
        decline = self._decline("Done") if unlimited or flexible else ""
        if not decline:
            start.append(in_full(span, ir.test(Op.GE, ir.count(left), most)))
        stopping = (ir.If(span, ir.test(Op.SOME, chosen), (), (declined(span),)), ir.Break(span))
        step = (
            self.ask_among(
                self.options_in(left),
                answer,
                self._request(chosen.name, of, is_one=False),
                decline,
                _lists_by_name(source),
            ),
            *(ir.when(span, ir.test(Op.EQ, answer, ir.DECLINED), stopping) if decline else ()),
            ir.Assign(span, chosen, ir.with_item(chosen, answer)),
            ir.Assign(span, left, ir.without_item(left, answer)),
        )
        self.context.assignable.add(chosen)
        self.cursor.context = self.context.with_locals(chosen)
        return (*start, ir.While(span, ir.all_of(goes_on), step))

    def _subset(self, chosen: ir.Local, source: ir.Expr, count: Run, optional: bool) -> ir.Body:
        """If nothing fits, the block is skipped; if there is none, so is the rest of this one."""
        sizes: tuple[ir.Expr, ...] = (ir.number(0),)
        exact: ir.Body = ()
        if starts(count, "up to"):
            sizes += (self.context.value(count[2:], NUMBER, self.span),)
        elif keys_of(count) not in ("any", "any number of"):
            size = ir.Local(NUMBER, "size")
            sizes, exact = (
                (size, size),
                (ir.Assign(self.span, size, self.context.value(count, NUMBER, self.span)),),
            )
        subset = Subset(self.span, chosen, source, self._condition(chosen), sizes)
        self.context.assignable.add(chosen)
        body, otherwise = self._branches(chosen)

        def asking(usable: ir.Expr, pick: ir.Local, decline: str) -> ir.Stmt:
            prompt = self._request(chosen.name, pick.type, is_one=False)
            return self.ask_among(self.options_in(usable), pick, prompt, decline, _lists_by_name(source))

        done, none = ("Done", self._decline("None")) if optional else (self._decline("Done"), "")
        return (*exact, *subset.lower(asking, done, none, body, otherwise))

    def _branches(self, chosen: ir.Local) -> tuple[ir.Body, ir.Body]:
        """What is done with the choice, and what is done without one."""
        inner = self.context.with_locals(chosen)
        body = inner.block(self.line) if self.line.opens else inner.lower_block(self.cursor.rest(), inner)
        return body, self.cursor.otherwise(self.cursor.take("otherwise"))

    def _condition(self, chosen: ir.Local) -> ir.Expr:
        return self.context.with_locals(chosen).reading_only().condition(self.options["such"][1:], self.span)

    def _refuse_other_counts(self, count: Run, name: str) -> None:
        test = self.options.get("such", ())
        said = f" {' '.join(item.key for item in flatten(test))} "
        is_foreign = starts(count, "at least") or keys_of(count) == "some" or _is_a_range(count)
        if is_foreign and not reads(count, self.context.scope, is_statement=False):
            least = count[-1].text if starts(count, "at least") else count[0].text.replace("some", "1")
            most = f"up to {text_of(count[2:])}" if _is_a_range(count) else "any"
            hint = f"Write `{most} {name} from ..., such that number of {name} >= {least}`."
            raise Mistake("phrase", "This is said another way.", span_of(count), hint)
        if not count and (f" sum of {name} " in said or f" number of {name} " in said) and name.endswith("s"):
            hint = f"For several, write `choose any {name} from ...`."
            raise Mistake("phrase", "This chooses just one.", self.span, hint)
        if (
            " it " in said
            and "it" not in self.context.scope.names
            and not re.search(" (where|with|by) ", said)
        ):
            item = next(item for item in flatten(test) if item.key == "it")
            raise Mistake(
                "name", f"Here what is chosen is called `{name}`.", item.span, rewording((item,), name)
            )

    def _refuse_condition_in(self, run: Run, name: str) -> None:
        """`choose any cards from hand where sum of cards.value is 7`."""
        is_free = name not in self.context.scope.names and name not in self.context.scope.vocabulary.words
        for words in ("such that", "so that", "where", "if", "with", "whose", "totalling", "totaling"):
            at = find(run, words)
            test = run[at + len(words.split()) :]
            is_about_all = is_free and name.endswith("s") and any(item.text == name for item in test)
            if at > 0 and (is_about_all or words not in ("where", "if", "with")):
                if not reads(run, self.context.scope, is_statement=False):
                    is_a_test = is_about_all or words.endswith("that")
                    meant = text_of(test) if is_a_test else f"sum of {name}.value is 7"
                    hint = f"Write `{text_of(run[:at])}, such that {meant}`."
                    message = "A condition on what is chosen comes after a comma."
                    raise Mistake("phrase", message, span_of(run[at:]), hint)

    def _request(self, name: str, of: Type, is_one: bool = True) -> str:
        if self.context.program.declared.as_released:
            return f"choose {name}"
        return f"choose {{:a {_noun_for(name * is_one, of)}}}"

    def _prompt(self, default: str) -> ir.Wording:
        if "asking" in self.options:
            return wording_in(self.options["asking"], self.context, self.span)
        return said_by(self.chooser, ir.Wording(TEXT, default))

    def _decline(self, default: str) -> str:
        run = self.options.get("or")
        if run is not None and (len(run) != 1 or run[0].sort != "text" or not run[0].text):
            raise Mistake("text", "I expected a label in double quotes here.", span_of(run))
        return run[0].text if run else default


def _noun_for(name: str, of: Type) -> str:
    """What a prompt asks for: "target", or its kind's word if the name is that kind's or is no noun."""
    kind = (
        next((each for each in of.of.lineage if each.name.casefold() == name), of.kind) if of.kind else None
    )
    is_noun = name not in ("", "it", "one", "other", "here", "there") and not name.endswith("ed")
    if is_noun and not (kind and kind.name.casefold() == name):
        return name
    return kind_word(kind) if kind else "number" if of == NUMBER else "word"
