"""Looks ahead on a sample, so that one gesture can answer several of a seat's decisions."""
