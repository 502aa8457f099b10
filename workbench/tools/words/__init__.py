"""The words that an author may use in a game, each with a sentence."""

from .vocabulary import Word, sentence_for, words_of

__all__ = ["Word", "sentence_for", "words_of"]
