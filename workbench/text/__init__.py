"""Text for people: the English renderer, grammar, safe console output, tables and HTML templates."""
