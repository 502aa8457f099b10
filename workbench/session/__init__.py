"""A game at a table: seats, undo, autosave, and what each seat is shown."""
