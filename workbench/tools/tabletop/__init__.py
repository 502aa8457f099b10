"""`export --to tts`: a save for Tabletop Simulator."""
