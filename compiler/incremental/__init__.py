"""Passes over what an edit can't have changed, by the cache on disk. A mistake is never taken from it."""
