"""From the wired intermediate form to Python source."""
