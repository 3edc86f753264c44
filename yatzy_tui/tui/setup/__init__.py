"""The set-up: who plays, and by which rules."""
