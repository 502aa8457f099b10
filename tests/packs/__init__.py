"""Packs: what they can change, and the tools around them."""
