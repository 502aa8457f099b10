"""The grammar has no conflicts."""

from lark import Lark

from rulewright.dsl.parser import GRAMMAR


def test_the_grammar_has_no_conflicts_or_colliding_terminals():
    parser = Lark(GRAMMAR.read_text(encoding="utf-8"), parser="lalr", lexer="basic", strict=True)
    assert len(parser.parse("players: 2\nplay: win\n").children) == 2
