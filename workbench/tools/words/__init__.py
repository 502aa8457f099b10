"""`rulewright words`: the vocabulary that an author may use in a game, each word with a description."""

from .vocabulary import Word, words_of

__all__ = ["Word", "words_of"]
