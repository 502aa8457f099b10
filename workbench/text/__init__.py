"""Text for people: English grammar, safe output and templates."""
