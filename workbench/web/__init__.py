"""The table in the browser. Its HTTP routes are private."""
