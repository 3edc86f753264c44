"""The solver, and what it makes possible: tips, computer players and the review."""
