"""Lets `check` pass over what an edit can't have changed. Only a finding of no mistakes is ever reused."""
