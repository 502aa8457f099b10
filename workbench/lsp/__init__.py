"""The language server. Only `server.py`, `desk.py` and `pages.py` know the protocol."""
