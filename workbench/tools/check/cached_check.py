"""Runs `check` before other commands, and caches a pass so that unchanged rules are checked once."""

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.games import fingerprint, key_for, recall, store
from rulewright.dsl.diagnostics import Diagnostic, RulesError

from .diagnose import check_game, checker_digest


def validated(sources: Sources, to_play: bool = True) -> Sources:
    """The same sources, if `check` passes them. Otherwise raises `RulesError` with its errors.

    Rules that aren't `to_play`, such as those that are only tested, may be over at once. So may rules with
    no choice in them at all: they are a game of pure luck, or just cards to print.
    """
    if recall(_receipt(sources)) is not None:
        return sources
    allowed = ["no-choices"] if to_play else ["no-choices", "over-at-once"]
    if errors := [
        each for each in check_and_remember(sources) if each.severity == "error" and each.code not in allowed
    ]:
        raise RulesError(errors)
    return sources


def check_and_remember(sources: Sources) -> list[Diagnostic]:
    """All that `check` reports. A pass is noted, so that the next command needn't check again."""
    diagnostics = check_game(sources)
    if all(each.severity != "error" for each in diagnostics):
        remember_pass(sources)
    return diagnostics


def remember_pass(sources: Sources) -> None:
    store(_receipt(sources), b"")


def _receipt(sources: Sources) -> str:
    return key_for("passed", checker_digest(), fingerprint(sources, with_examples=True))
