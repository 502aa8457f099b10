"""The sentence builder: reads rules into gaps, offers what fits each, and writes the choice back."""

from .requests import REQUESTS as REQUESTS
