"""A child's turn, which is all pictures, and the hand-over before and after it."""
