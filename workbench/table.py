"""A game at the terminal: whose turn it is to look, what they are told, and what they answer."""

import sys
from collections.abc import Callable
from contextlib import suppress

from rulewright.runtime import RuleFault, State, limits

from .answers import Unclear, are_numbered, option_meant
from .bots import Bot, play_out
from .terminal import Left, Terminal, report


class Table:
    def __init__(
        self, terminal: Terminal, state: State, seed: int, explain: Callable[[RuleFault], str]
    ) -> None:
        self.terminal, self.state, self.seed, self.explain = terminal, state, seed, explain

    def play(self) -> None:
        told = 0
        with suppress(Left, KeyboardInterrupt):
            while decision := self.state.decision:
                story = self.state.story(decision.player, told)
                told += len(story)
                labels = [option.label for option in decision.options]
                listed = [f"{n}. {x}" for n, x in enumerate(labels, 1)] if are_numbered(labels) else labels
                self.terminal.show(*story, decision.prompt, *listed)
                try:
                    self.state.choose(option_meant(self.terminal.ask("> "), labels))
                except Unclear as unclear:
                    self.terminal.show(str(unclear))
                except RuleFault as fault:
                    report(self.explain(fault), sys.stdout)
            self.terminal.show(*self.state.story(0, told), str(self.state.outcome))

    def watch(self, bot: Bot) -> None:
        with suppress(Left):
            play_out(self.state, bot)
            unfinished = f"Unfinished after {limits.AUTOMATED_DECISIONS:,} decisions."
            self.terminal.show(
                f"Seed {self.seed}", *self.state.story(0), str(self.state.outcome or unfinished)
            )
