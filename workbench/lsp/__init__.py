"""The language server. Only `server.py`, `workspace.py` and `positions.py` know the protocol."""
