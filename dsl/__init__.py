"""Reading `.rules` text into an outline of lines and runs of words."""
