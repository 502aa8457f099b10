"""Rewrites of the IR: optimisations, and the checks that enforce the limits."""
