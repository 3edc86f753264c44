"""A game in progress: who plays, the dice cup, the move log and take-back."""
