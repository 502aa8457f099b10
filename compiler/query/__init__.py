"""What a game declares, in the forms that tools ask for."""
